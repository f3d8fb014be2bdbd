use noughts::app::room::{Client, Event, Kept, Mistyped, Relay, RoomId, Terms};

use crate::{CLASSIC, room, secret};

#[test]
fn an_invitation_is_read_however_it_was_passed_on() {
    for terms in Terms::ALL {
        let id = RoomId::new(secret(1), terms);
        let link = id.fragment();
        for sent in [
            link.to_uppercase(),
            format!("{link})."),
            format!("{link}%20"),
            format!("{link}&from=chat"),
            link,
        ] {
            assert_eq!(RoomId::invited_by(&sent), Some(Ok(id)), "{sent}");
        }
    }
    assert_eq!(RoomId::invited_by("#/join"), Some(Err(Mistyped)));
    assert_eq!(RoomId::invited_by("#/play?room=1"), None);
}

#[test]
fn any_one_slip_in_a_room_is_caught() {
    for id in (0..10).map(|host| room(host).to_string().into_bytes()) {
        let mut slips = Vec::new();
        for at in 0..id.len() {
            slips.push(id[..at].to_vec());
            slips.push([&id[..at], &id[at + 1..]].concat());
            slips.extend(b"0123456789abcdefo".map(|it| [&id[..at], &[it], &id[at + 1..]].concat()));
            let mut swapped = id.clone();
            swapped.swap(at, at.saturating_sub(1));
            slips.push(swapped);
        }
        for slip in slips.iter().filter(|&slip| *slip != id) {
            assert_eq!(RoomId::read(str::from_utf8(slip).unwrap()), Err(Mistyped));
        }
    }
}

#[test]
fn the_friend_is_sent_where_another_device_can_go() {
    const LAN: &str = "http://192.168.1.5:7373/";
    const RELAY: &str = "https://relay.example/";
    let (client, id) = (Client::new(Kept::host(CLASSIC, secret(0))), room(0));
    let nearby = format!("self {LAN}");
    for (content, page, socket, link, caveat) in [
        (
            "self",
            "http://127.0.0.1:7373/#/play",
            "ws://127.0.0.1:7373",
            "http://127.0.0.1:7373/",
            "--host 0.0.0.0",
        ),
        (
            "self",
            "http://[::1]:1/index.html?a",
            "ws://[::1]:1",
            "http://[::1]:1/index.html",
            "--host 0.0.0.0",
        ),
        ("self", "https://a.example/game/", "wss://a.example/game", "https://a.example/game/", ""),
        (&nearby, "http://localhost:7373/", "ws://localhost:7373", LAN, "same network"),
        (&nearby, "http://10.0.0.2:7373/", "ws://10.0.0.2:7373", "http://10.0.0.2:7373/", ""),
        (RELAY, "https://a.example/game", "wss://relay.example", "https://a.example/game", ""),
        (RELAY, "file:///home/game/index.html", "wss://relay.example", RELAY, ""),
        (
            "http://localhost:1",
            "http://localhost:2/",
            "ws://localhost:1",
            "http://localhost:2/",
            "--host 0.0.0.0",
        ),
    ] {
        let relay = Relay::read(content).unwrap();
        assert_eq!(relay.socket(page, id), format!("{socket}/relay/{id}"));
        let invitation = client.invitation(&relay, page);
        assert_eq!(invitation.link, format!("{link}#/join?room={id}"));
        assert!(
            invitation
                .caveat
                .map_or(caveat.is_empty(), |it| !caveat.is_empty() && it.contains(caveat)),
            "{page}"
        );
    }
    assert_eq!(Relay::read(""), None);
}

#[test]
fn a_relay_restarted_for_the_network_corrects_the_page() {
    let mut client = Client::new(Kept::host(CLASSIC, secret(0)));
    for event in [Event::Tick, Event::Opened, Event::Received("nearby http://10.0.0.2:7373/")] {
        client.handle(event, 0);
    }
    let invitation = client.invitation(&Relay::read("self").unwrap(), "http://127.0.0.1:7373/");
    assert!(invitation.link.starts_with("http://10.0.0.2:7373/#/join"));
}
