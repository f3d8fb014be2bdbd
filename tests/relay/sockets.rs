//! `noughts serve` as a relay.

use std::{
    io::Read,
    process::{Command, Stdio},
};

use noughts::app::room::{Situation, limits};
use tungstenite::Message;

use crate::{
    hello, room,
    wire::{Pair, Server, dial, dial_from, get, refusal},
};

#[test]
fn a_match_outlives_the_relay_which_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_noughts"));
    program.args(["--no-open", "--port", "0"]).current_dir(&folder).stderr(Stdio::piped());
    let Server { port, mut process, .. } = Server::run(&mut program);
    let mut pair = Pair::seated(0, |room| dial(port, room));
    pair.play("142");

    process.0.kill().unwrap();
    let mut said = String::new();
    process.0.stdout.take().unwrap().read_to_string(&mut said).unwrap();
    process.0.stderr.take().unwrap().read_to_string(&mut said).unwrap();
    assert_eq!(said, "");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    pair.until(|client| client.situation() == Situation::Reconnecting);

    drop(process);
    let _again = Server::start(port, &[]);
    pair.play("53");
    assert_eq!(pair.clients.map(|client| client.status()), ["You win", "Friend wins"]);
}

#[test]
fn past_a_limit_one_is_refused_and_others_play_on() {
    let server = Server::start(0, &["--max-rooms", "1"]);
    let mut pair = Pair::seated(0, |room| dial(server.port, room));
    let claim = Message::text(hello(5).to_string());
    for (host, messages, code) in [
        (5, vec![claim.clone()], "full"),
        (0, vec![Message::text("x".repeat(limits::MESSAGE + 1))], "size"),
        (0, vec![Message::text("x".repeat(limits::MESSAGE))], "unreadable"),
        (0, vec![Message::binary(vec![1])], "unreadable"),
        (0, vec![Message::text("noughts/3")], "version"),
        (0, vec![claim; limits::RATE as usize + 1], "rate"),
        (0, vec![Message::Ping(Default::default()); limits::RATE as usize + 1], "rate"),
    ] {
        assert_eq!(refusal(dial(server.port, room(host)).unwrap(), messages), code);
    }
    pair.play("14253");
}

#[test]
fn only_its_own_pages_and_those_it_is_told_of_may_connect() {
    let id = room(0).to_string();
    let status = |server: &Server, origin: &str| dial_from(origin, server.port, &id).err();
    let strict = Server::start(0, &[]);
    let own = format!("http://127.0.0.1:{}", strict.port);
    assert_eq!(status(&strict, &own), None);
    for origin in ["https://a.example", "http://127.0.0.1", "null", &format!("{own}.a.example")] {
        assert_eq!(status(&strict, origin), Some(403), "{origin}");
    }
    assert_eq!(dial_from(&own, strict.port, &id[1..]).err(), Some(404));

    let told = Server::start(
        0,
        &["--allow-origin", "HTTPS://A.example:443/game/", "--allow-origin", "null"],
    );
    let origins = ["https://a.example", "null", "http://a.example", "https://a.example.b.example"];
    assert_eq!(origins.map(|origin| status(&told, origin)), [None, None, Some(403), Some(403)]);
    assert_eq!(status(&Server::start(0, &["--allow-origin", "*"]), "https://b.example"), None);
}

#[test]
fn the_page_names_its_relay_and_may_reach_it() {
    let server = Server::start(0, &["--proxy", "127.0.0.1"]);
    let page = get(server.port, "/", "Host: a.example:8");
    assert!(page.contains(r#"<meta name="relay" content="self">"#));
    assert!(page.contains("connect-src 'self' ws://a.example:8 wss://a.example:8\r\n"));
    assert!(page.contains("worker-src 'self' blob:;"));
    assert!(get(server.port, "/", "Host: a; script-src *").contains("connect-src 'self'\r\n"));
}

#[cfg(unix)]
#[test]
fn with_few_open_files_neither_requests_nor_sockets_crowd_out_the_other() {
    let script = r#"ulimit -n 64; exec "$0" --port 0 --no-open"#;
    let server =
        Server::run(Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_noughts")]));
    let dials = std::cell::Cell::new(0);
    let mut pair = Pair::seated(0, |room| {
        dials.set(dials.get() + 1);
        dial(server.port, room)
    });
    let _silent: Vec<_> = (0..30).map(|_| dial(server.port, room(1)).unwrap()).collect();
    assert_eq!(refusal(dial(server.port, room(1)).unwrap(), []), "full");
    let _stalled: Vec<_> = (0..100)
        .map(|_| std::net::TcpStream::connect(("127.0.0.1", server.port)).unwrap())
        .collect();
    assert!(get(server.port, "/", "Host: localhost").starts_with("HTTP/1.0 200"));
    pair.play("14253");
    assert_eq!(dials.get(), 2);
}
