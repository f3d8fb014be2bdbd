//! `noughts serve` in public: whom it answers, what it tells them, and what its operator sees.

use std::{
    io,
    process::{Command, Stdio},
};

use crate::{
    hello, room,
    wire::{Pair, Server, Socket, dial, dial_with, get, port_in, refusal},
};

fn status(response: &str) -> &str {
    response.split(' ').nth(1).unwrap()
}

fn first_message(socket: &mut Socket) -> String {
    socket.read().unwrap().to_text().unwrap().into()
}

#[test]
fn on_loopback_a_foreign_host_is_refused_unless_there_is_a_proxy() {
    let [alone, proxied] = [&[][..], &["--proxy", "127.0.0.1"]].map(|it| Server::start(0, it));
    for host in ["localhost:1", "LocalHost.", "a.localhost", "127.0.0.1:1", "[::1]:1"] {
        assert_eq!(status(&get(alone.port, "/", &format!("Host: {host}"))), "200", "{host}");
    }
    for host in ["a.example", "localhost.a.example", "127.0.0.1.a.example", "a b"] {
        let header = format!("Host: {host}");
        for path in ["/", "/health"] {
            assert_eq!(status(&get(alone.port, path, &header)), "403", "{host}");
            assert_eq!(status(&get(proxied.port, path, &header)), "200", "{host}");
        }
        assert_eq!(dial_with(("host", host), alone.port, &room(0).to_string()).err(), Some(403));
    }
}

#[test]
fn only_this_computer_is_told_its_address() {
    let server = Server::start(0, &["--host", "0.0.0.0"]);
    let nearby = server.greeting[1].split(' ').find(|word| word.starts_with("http"));
    for (header @ (name, value), is_told) in [
        (("host", "localhost"), true),
        (("host", "a.example"), false),
        (("x-forwarded-for", "192.0.2.7"), false),
    ] {
        let told = nearby.filter(|_| is_told);
        let mut socket = dial_with(header, server.port, &room(0).to_string()).unwrap();
        assert_eq!(first_message(&mut socket), format!("nearby {}", told.unwrap_or("-")));
        for path in ["/", "/sw.js"] {
            let file = get(server.port, path, &format!("{name}: {value}"));
            assert_eq!(file.contains("self http://"), told.is_some(), "{path} for {value}");
        }
    }
}

#[test]
fn one_address_has_a_limit_which_others_do_not_share() {
    let server = Server::start(0, &["--max-per-address", "1"]);
    let from = |addresses| {
        let header = ("x-forwarded-for", addresses);
        let mut socket = dial_with(header, server.port, &room(1).to_string()).unwrap();
        (first_message(&mut socket), socket)
    };
    let taken = ["192.0.2.7", "192.0.2.8", "2001:db8::1", "2001:db8:0:1::1"].map(from);
    assert!(taken.iter().all(|(message, _)| message == "nearby -"));
    for again in ["192.0.2.7", "192.0.2.9, 192.0.2.7", "::ffff:192.0.2.7", "2001:db8::2"] {
        assert_eq!(from(again).0, "refused address", "{again}");
    }
    Pair::seated(0, |room| dial(server.port, room)).play("14253");
    drop(taken);
    assert!((0..1000).any(|_| from("192.0.2.7").0 == "nearby -"));
}

#[test]
fn paused_matches_count_against_the_address_behind_the_proxy() {
    let server = Server::start(0, &["--max-rooms", "3", "--metrics", "127.0.0.1:0"]);
    let ask = |port, path| get(port, path, "Host: localhost");
    let counts = || ask(port_in(&server.greeting[1]), "/metrics");
    let header = ("x-forwarded-for", "192.0.2.7");
    for host in 0..5 {
        Pair::seated(host, |room| dial_with(header, server.port, &room.to_string()).ok())
            .play("14");
        assert!((0..1000).any(|_| counts().contains("\nnoughts_connections 0\n")));
    }
    assert_eq!(status(&ask(server.port, "/health")), "200");
    assert!(counts().contains("\"paused\"} ") && !counts().contains("\"paused\"} 0"));
}

#[test]
fn an_operator_sees_health_counts_and_limits_but_no_visitor() {
    let mut program = Command::new(env!("CARGO_BIN_EXE_noughts"));
    program.args("--no-open --port 0 --max-rooms 1 --metrics 127.0.0.1:0".split(' '));
    let Server { port, greeting, mut process } = Server::run(program.stderr(Stdio::piped()));
    let ask = |port, path| get(port, path, "Host: localhost");
    let health = ask(port, "/health");
    assert_eq!((status(&health), health.lines().last()), ("200", Some(r#"{"status":"ok"}"#)));

    let _pair = Pair::seated(0, |room| dial(port, room));
    assert_eq!(status(&ask(port, "/health")), "503");
    assert_eq!(status(&ask(port, "/metrics")), "404");
    assert_eq!(status(&get(port_in(&greeting[1]), "/metrics", "Host: a.example")), "403");
    let counts = || ask(port_in(&greeting[1]), "/metrics");
    assert!(counts().contains("# TYPE noughts_rooms gauge\nnoughts_rooms 1\n"));
    assert!(counts().contains("\nnoughts_connections 2\n"));
    for text in [hello(5).to_string(), hello(5).to_string(), "hello".into()] {
        refusal(dial(port, room(5)).unwrap(), [text.into()]);
    }
    assert!(counts().contains("\nnoughts_limits_reached_total{limit=\"full\"} 2\n"));

    process.0.kill().unwrap();
    let log = io::read_to_string(process.0.stderr.take().unwrap()).unwrap();
    assert_eq!(log, "limit reached: full (1 so far)\nlimit reached: unreadable (1 so far)\n");
}

#[cfg(unix)]
#[test]
fn sigterm_closes_each_socket_and_then_the_server() {
    use tungstenite::{Message, protocol::frame::coding::CloseCode};

    let mut server = Server::start(0, &[]);
    let mut socket = dial(server.port, room(0)).unwrap();
    first_message(&mut socket);
    let kill = format!("kill -TERM {}", server.process.0.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let last = socket.read().unwrap();
    assert!(matches!(&last, Message::Close(Some(it)) if it.code == CloseCode::Away), "{last:?}");
    assert!(server.process.0.wait().unwrap().success());
}
