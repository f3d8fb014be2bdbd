//! The configuration in docs/hosting.md, in a real nginx, with only its addresses and paths changed.

use std::{
    cell::RefCell,
    fs,
    io::{self, Write},
    net::{TcpListener, TcpStream},
    os::{fd::OwnedFd, unix::net::UnixStream},
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use noughts::app::room::{Notice, Presence, RoomId, Situation};

use crate::{
    CLASSIC, hello, room,
    wire::{PATIENCE, Pair, Running, Server, Socket, Stream, dial, refusal, upgrade},
};

const NAME: &str = "noughts.example.org";

impl Stream for UnixStream {
    fn wait_at_most(&self, time: Duration) {
        let _ = self.set_read_timeout(Some(time));
    }
}

fn configuration(folder: &Path, port: u16, relays: [u16; 2]) -> String {
    let page = include_str!("../../docs/hosting.md");
    let mut site = page.split("```nginx\n").nth(1).unwrap().split("```").next().unwrap().to_owned();
    for (from, to) in [
        ("10.0.0.1:7373", format!("127.0.0.1:{}", relays[0])),
        ("10.0.0.2:7373", format!("127.0.0.1:{}", relays[1])),
        ("listen 443", format!("listen 127.0.0.1:{port}")),
        ("/etc/ssl/noughts", folder.display().to_string()),
    ] {
        assert!(site.contains(from), "{from}");
        site = site.replace(from, &to);
    }
    let kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let scratch = kinds.map(|kind| format!("{kind}_temp_path {kind};")).concat();
    format!("daemon off; master_process off; pid pid; events {{}} http {{ {scratch} {site} }}")
}

fn start(nginx: &str, folder: &Path, relays: [u16; 2]) -> (Running, u16) {
    let request = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={NAME} \
         -keyout privkey.pem -out fullchain.pem"
    );
    let made =
        Command::new("openssl").args(request.split(' ')).current_dir(folder).output().unwrap();
    assert!(made.status.success(), "{made:?}");

    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    fs::write(folder.join("nginx.conf"), configuration(folder, port, relays)).unwrap();
    let mut program = Command::new(nginx);
    program.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder);
    let mut process = Running(program.spawn().unwrap());
    let deadline = Instant::now() + PATIENCE;
    while TcpStream::connect(("127.0.0.1", port)).is_err() {
        assert!(process.0.try_wait().unwrap().is_none() && Instant::now() < deadline);
        std::thread::sleep(Duration::from_millis(10));
    }
    (process, port)
}

/// OpenSSL does the TLS, which spares the tests a crate for it.
fn dial_securely(folder: &Path, port: u16, room: RoomId) -> (Running, Option<Socket>) {
    let (near, far) = UnixStream::pair().unwrap();
    let options = format!(
        "s_client -quiet -verify_return_error -CAfile fullchain.pem -verify_hostname {NAME} \
         -connect 127.0.0.1:{port}"
    );
    let mut program = Command::new("openssl");
    program.args(options.split(' ')).current_dir(folder).stderr(Stdio::null());
    program.stdin(OwnedFd::from(far.try_clone().unwrap())).stdout(OwnedFd::from(far));
    let tunnel = Running(program.spawn().unwrap());
    drop(program);
    let url = format!("ws://{NAME}/relay/{room}");
    (tunnel, upgrade(Box::new(near), &url, ("origin", &format!("https://{NAME}"))).ok())
}

/// Asks a relay directly, as a watcher.
fn holds(relay: &Server, host: usize) -> bool {
    let mut socket = dial(relay.port, room(host)).unwrap();
    socket.send(hello(99).to_string().into()).unwrap();
    loop {
        if let Some(Notice::Room(view)) =
            Notice::read(socket.read().unwrap().to_text().unwrap(), CLASSIC)
        {
            return view.presence == [Presence::Here; 2];
        }
    }
}

fn nginx() -> Option<&'static str> {
    let is_there = |nginx: &&str| Command::new(nginx).arg("-v").output().is_ok();
    let nginx = ["nginx", "/usr/sbin/nginx"].into_iter().find(is_there);
    if nginx.is_none() {
        // Straight to the stream, since the harness hides what a passing test prints.
        io::stderr().write_all(b"A test behind nginx is skipped: there is no nginx.\n").unwrap();
    }
    nginx
}

#[test]
fn a_visitor_is_counted_by_address_and_told_none() {
    let Some(nginx) = nginx() else { return };
    let folder = tempfile::tempdir().unwrap();
    let options = ["--host", "0.0.0.0", "--proxy", "127.0.0.1", "--max-per-address", "1"];
    let relay = Server::start(0, &options);
    let (_nginx, port) = start(nginx, folder.path(), [relay.port; 2]);
    let (_tunnel, mut first) = dial_securely(folder.path(), port, room(0));
    assert_eq!(first.as_mut().unwrap().read().unwrap().to_text().unwrap(), "nearby -");
    let (_tunnel, second) = dial_securely(folder.path(), port, room(1));
    assert_eq!(refusal(second.unwrap(), []), "address");
}

#[test]
fn rooms_are_spread_over_two_relays_and_outlive_one() {
    let Some(nginx) = nginx() else { return };
    let folder = tempfile::tempdir().unwrap();
    let [stopped, left] = [(); 2].map(|()| Server::start(0, &["--proxy", "127.0.0.1"]));
    let (_nginx, port) = start(nginx, folder.path(), [stopped.port, left.port]);
    let tunnels = RefCell::new(Vec::new());
    let through_nginx = |room| {
        let (tunnel, socket) = dial_securely(folder.path(), port, room);
        tunnels.borrow_mut().push(tunnel);
        socket
    };

    // Where a room goes depends on the ports, so rooms are opened until each relay has one.
    let mut rooms = (0..40).map(|host| (host, Pair::seated(host, through_nginx)));
    let (moved, mut moving) = rooms.find(|&(host, _)| holds(&stopped, host)).unwrap();
    let (_, mut staying) = rooms.find(|&(host, _)| holds(&left, host)).unwrap();
    assert!(!holds(&left, moved));
    moving.play("142");
    staying.play("142");

    drop(stopped);
    let dials = tunnels.borrow().len();
    staying.play("53");
    assert_eq!(tunnels.borrow().len(), dials, "the other relay's room lost its connection");
    moving.until(|client| client.situation() == Situation::Reconnecting);
    moving.play("53");
    assert!(holds(&left, moved));
    assert_eq!(moving.clients.map(|client| client.status()), ["You win", "Friend wins"]);
}
