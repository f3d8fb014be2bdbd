//! The real binary, and clients on real sockets.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command as Program, Stdio},
    time::{Duration, Instant},
};

use noughts::app::room::{Client, Command, Event, Kept, RoomId, Situation};
use tungstenite::{Error, Message, WebSocket, client::IntoClientRequest};

use crate::{room, secret};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// A process that ends with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Server {
    pub port: u16,
    pub greeting: Vec<String>,
    pub process: Running,
}

impl Server {
    pub fn start(port: u16, options: &[&str]) -> Self {
        let mut program = Program::new(env!("CARGO_BIN_EXE_noughts"));
        Self::run(program.args(["--no-open", "--port", &port.to_string()]).args(options))
    }

    pub fn run(program: &mut Program) -> Self {
        let mut process = Running(program.stdout(Stdio::piped()).spawn().unwrap());
        let lines = BufReader::new(process.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let greeting: Vec<_> = lines.take_while(|line| !line.contains("Ctrl-C")).collect();
        Self { port: port_in(&greeting[0]), greeting, process }
    }
}

/// That of the address which ends the line.
pub fn port_in(line: &str) -> u16 {
    line.rsplit(':').next().unwrap().split('/').next().unwrap().parse().unwrap()
}

pub trait Stream: Read + Write {
    fn wait_at_most(&self, time: Duration);
}

impl Stream for TcpStream {
    fn wait_at_most(&self, time: Duration) {
        // It fails only on a socket that has closed, which the next read will tell.
        let _ = self.set_read_timeout(Some(time));
    }
}

pub type Header<'a> = (&'static str, &'a str);
pub type Socket = WebSocket<Box<dyn Stream>>;

/// The error is the status of a refused upgrade, or 0 if there was no answer.
pub fn upgrade(stream: Box<dyn Stream>, url: &str, header: Header) -> Result<Socket, u16> {
    let mut request = url.into_client_request().unwrap();
    request.headers_mut().insert(header.0, header.1.parse().unwrap());
    stream.wait_at_most(PATIENCE);
    tungstenite::client(request, stream).map(|(socket, _)| socket).map_err(|error| match error {
        tungstenite::HandshakeError::Failure(Error::Http(response)) => response.status().as_u16(),
        _ => 0,
    })
}

pub fn dial_from(origin: &str, port: u16, room: &str) -> Result<Socket, u16> {
    dial_with(("origin", origin), port, room)
}

pub fn dial_with(header: Header, port: u16, room: &str) -> Result<Socket, u16> {
    let stream = TcpStream::connect(("127.0.0.1", port)).map_err(|_| 0_u16)?;
    upgrade(Box::new(stream), &format!("ws://127.0.0.1:{port}/relay/{room}"), header)
}

pub fn dial(port: u16, room: RoomId) -> Option<Socket> {
    dial_from(&format!("http://127.0.0.1:{port}"), port, &room.to_string()).ok()
}

/// Sends the messages, and reads until the relay refuses.
pub fn refusal(mut socket: Socket, messages: impl IntoIterator<Item = Message>) -> String {
    // The relay may hang up before the last of them.
    let _ = messages.into_iter().try_for_each(|message| socket.send(message).ok());
    loop {
        let message = socket.read().unwrap();
        if let Some(code) = message.to_text().unwrap().strip_prefix("refused ") {
            return code.into();
        }
    }
}

pub fn get(port: u16, path: &str, headers: &str) -> String {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    write!(stream, "GET {path} HTTP/1.0\r\n{headers}\r\n\r\n").unwrap();
    io::read_to_string(stream).unwrap()
}

/// The host and the guest of a room, each wired to a socket as the page is.
pub struct Pair<'a> {
    pub clients: [Client; 2],
    sockets: [Option<Socket>; 2],
    dial: Box<dyn Fn(RoomId) -> Option<Socket> + 'a>,
    started: Instant,
}

impl<'a> Pair<'a> {
    pub fn seated(host: usize, dial: impl Fn(RoomId) -> Option<Socket> + 'a) -> Self {
        let clients =
            [host, host + 1000].map(|it| Client::new(Kept::visitor(room(host), secret(it))));
        let mut pair =
            Self { clients, sockets: [None, None], dial: Box::new(dial), started: Instant::now() };
        pair.until(|client| client.situation() == Situation::FriendHere);
        pair
    }

    /// Plays each move, and waits for both to show it.
    pub fn play(&mut self, moves: &str) {
        for digit in moves.bytes() {
            let plies = self.clients[0].game().plies();
            self.handle(usize::from(self.clients[1].can_move()), Event::Play(digit - b'0'));
            self.until(|client| client.game().plies() == plies + 1);
        }
    }

    pub fn until(&mut self, holds: impl Fn(&Client) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !self.clients.iter().all(&holds) {
            assert!(Instant::now() < deadline, "{:?}", self.clients);
            (0..2).for_each(|side| self.listen(side));
        }
    }

    fn listen(&mut self, side: usize) {
        match self.sockets[side].as_mut().map(WebSocket::read) {
            Some(Ok(Message::Text(text))) => self.handle(side, Event::Received(&text)),
            Some(Err(Error::Io(error)))
                if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut) => {}
            Some(Err(_)) => self.handle(side, Event::Closed),
            Some(Ok(_)) => {}
            None => std::thread::sleep(Duration::from_millis(5)),
        }
        self.handle(side, Event::Join);
        self.handle(side, Event::Tick);
    }

    fn handle(&mut self, side: usize, event: Event) {
        match self.clients[side].handle(event, self.started.elapsed().as_millis() as u64) {
            Some(Command::Connect) => {
                self.sockets[side] = (self.dial)(self.clients[side].room());
                let socket = self.sockets[side].as_ref();
                socket.inspect(|it| it.get_ref().wait_at_most(Duration::from_millis(5)));
                self.handle(side, if socket.is_some() { Event::Opened } else { Event::Closed });
            }
            Some(Command::Send(text)) => {
                drop(self.sockets[side].as_mut().unwrap().send(text.into()))
            }
            Some(Command::Close) => self.sockets[side] = None,
            None => {}
        }
    }
}
