//! A relay that has forgotten a room can be told anything. None of it may change the match.

use noughts::app::room::{Claim, Event, Grant, MatchLog, Notice, Seat, Situation, View};

use crate::{
    CLASSIC, hello, secret,
    world::{GUEST, HOST, THIRD, World},
};

fn history(moves: &str) -> MatchLog {
    MatchLog::read(moves, CLASSIC).unwrap()
}

fn view(notice: Notice) -> View {
    let Notice::Room(view) = notice else { panic!("{notice}") };
    *view
}

/// Every history of up to four moves on four squares, and some with more matches.
fn lies() -> Vec<MatchLog> {
    let mut lies = vec![String::new()];
    for place in 0..41 {
        let start = lies[place].clone();
        lies.extend(
            "1245".chars().filter(|&it| !start.contains(it)).map(|it| format!("{start}{it}")),
        );
    }
    lies[0] = "-".into();
    lies.extend(
        ["14253", "14253/", "14253/5", "142596", "14257/", "142b", "1425b5"].map(String::from),
    );
    lies.iter().filter_map(|lie| MatchLog::read(lie, CLASSIC)).collect()
}

#[test]
fn no_lie_changes_adds_or_withdraws_a_move() {
    for truth in ["1", "14", "142", "1425"] {
        let played = World::after(CLASSIC, truth);
        for (liar, honest, seat) in [(HOST, GUEST, Seat::Host), (GUEST, HOST, Seat::Guest)] {
            let own = played.client(liar).kept().claim();
            for (lie, liar_is_first) in lies().iter().flat_map(|lie| [(lie, true), (lie, false)]) {
                let mut world = World::new(CLASSIC);
                world.storage = played.storage.clone();
                let self_made = Some(own.secret.seal(lie.through_last_of(!seat)));
                let claims = [own.seal, self_made].map(|seal| Claim {
                    history: lie.clone(),
                    seal,
                    wanted: 9,
                    ..own
                });
                if liar_is_first {
                    world.forge(&Claim { grant: None, ..claims[0].clone() });
                    world.forge(&claims[0]);
                }
                world.join(&[honest]);
                world.forge(&claims[0]);
                let now = view(world.forge(&claims[1])).history;

                // All that a lie can do is to make the liar's next move.
                let mut allowed = history(truth);
                if allowed.is_turn_of(seat)
                    && let Some(rest) = lie.to_string().strip_prefix(truth)
                {
                    rest.bytes().next().and_then(|digit| allowed.play(digit - b'0'));
                }
                assert_eq!(now, allowed, "{seat:?} said {lie} of {truth}");
                assert_eq!(world.moves(honest), allowed.to_string());
                assert_eq!(world.client(honest).situation(), Situation::FriendHere);
            }
        }
    }
}

#[test]
fn an_old_seal_brings_back_no_old_position() {
    let mut world = World::after(CLASSIC, "14");
    let old = world.client(HOST).kept().claim();
    world.play("2596");
    world.restart();
    world.forge(&Claim { history: history("143"), ..old });
    world.join(&[GUEST]);
    assert_eq!(view(world.forge(&hello(THIRD))).history, history("142596"));
}

#[test]
fn the_first_move_is_held_though_it_was_seen_before_sitting_down() {
    let mut world = World::new(CLASSIC);
    world.join(&[HOST]);
    world.play("5");
    world.join(&[GUEST]);
    world.restart();
    world.forge(&Claim { history: history("1"), ..world.client(HOST).kept().claim() });
    world.join(&[GUEST]);
    assert_eq!(view(world.forge(&hello(THIRD))).history, history("5"));
}

#[test]
fn a_watcher_who_returns_first_gets_no_seat() {
    for order in [[HOST, GUEST], [GUEST, HOST]] {
        let mut world = World::after(CLASSIC, "1");
        world.restart();
        let grant = Some(Grant::first(secret(THIRD).proof()));
        let grab = Claim {
            grant,
            history: history("19"),
            seal: Some(secret(THIRD).seal("1")),
            ..hello(THIRD)
        };
        world.forge(&grab);
        for tab in order {
            world.join(&[tab]);
            world.forge(&grab);
        }
        let seen = view(world.forge(&grab));
        assert_eq!(
            (seen.grant, seen.history, seen.seal),
            (Some(Grant::first(secret(GUEST).proof())), history("1"), None)
        );
        assert!(world.client(GUEST).can_move());
    }
}

#[test]
fn nobody_changes_the_game_alone_once_the_guest_has_moved() {
    for (liar, honest) in [(HOST, GUEST), (GUEST, HOST)] {
        let mut world = World::after(CLASSIC, "142");
        let lie = Claim { history: history("142e"), ..world.client(liar).kept().claim() };
        assert_eq!(view(world.forge(&lie)).history, history("142"));
        world.restart();
        world.forge(&lie);
        world.join(&[honest]);
        assert_eq!(view(world.forge(&lie)).history, history("142"));
    }
}

#[test]
fn only_the_host_gives_a_seat_and_never_that_of_a_connected_guest() {
    let mut world = World::after(CLASSIC, "14");
    let giving = |world: &World, tab| Claim {
        stance: hello(THIRD).stance,
        ..world.client(tab).kept().claim()
    };
    let guest = Some(Grant::first(secret(GUEST).proof()));
    world.forge(&hello(THIRD));
    assert_eq!(view(world.forge(&giving(&world, HOST))).grant, guest);
    world.act(HOST, Event::Woke);
    world.leave(GUEST);
    assert_eq!(view(world.forge(&giving(&world, THIRD))).grant, guest);
    assert_eq!(
        view(world.forge(&giving(&world, HOST))).grant.unwrap().guest,
        secret(THIRD).proof()
    );
}

#[test]
fn nothing_that_others_see_holds_a_secret() {
    let mut world = World::after(CLASSIC, "142");
    let claims = [hello(HOST), hello(GUEST), hello(THIRD)];
    let seen =
        claims.map(|claim| world.forge(&claim).to_string()).concat() + &world.room.fragment();
    assert!([HOST, GUEST].iter().all(|&it| !seen.contains(&secret(it).to_string())));
}

#[test]
fn a_browser_refuses_what_contradicts_it() {
    let mut world = World::after(CLASSIC, "142");
    let truth = view(world.forge(&hello(THIRD)));
    let other_moves =
        ["143", "152", "9", "1539"].map(|it| View { history: history(it), ..truth.clone() });
    for lie in other_moves {
        for tab in [HOST, GUEST] {
            let mut client = world.client(tab).clone();
            client.handle(Event::Received(&Notice::Room(lie.clone().into()).to_string()), 0);
            assert_eq!(client.situation(), Situation::Contradicted);
            assert_eq!(client.kept(), world.client(tab).kept());
            assert!(!client.can_move());
        }
    }
}
