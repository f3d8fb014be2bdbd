//! A relay and some tabs, joined by queues that a test can tamper with.

use std::net::IpAddr;

use noughts::app::room::{
    Claim, Client, Command, Event, Kept, Notice, Relay, RoomId, Rooms, Situation, Terms, limits,
};

use crate::secret;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const THIRD: usize = 2;

pub struct Tab {
    pub client: Client,
    /// Tabs of one browser share its storage.
    pub browser: usize,
    pub is_offline: bool,
    pub socket: Option<usize>,
}

#[derive(Clone)]
pub struct Packet {
    pub socket: usize,
    pub is_for_relay: bool,
    pub text: String,
}

pub struct World {
    pub room: RoomId,
    pub relay: Rooms<usize>,
    pub tabs: Vec<Tab>,
    pub storage: Vec<String>,
    pub packets: Vec<Packet>,
    pub now: u64,
    /// That of every tab.
    pub address: Option<IpAddr>,
    sockets: usize,
}

impl World {
    /// A tab each for a host and two visitors. None has connected.
    pub fn new(terms: Terms) -> Self {
        let room = RoomId::new(secret(HOST), terms);
        let storage = (0..3).map(|it| Kept::visitor(room, secret(it)).to_string()).collect();
        let (relay, tabs, packets) = (Rooms::new(limits::ROOMS), Vec::new(), Vec::new());
        let mut world =
            Self { room, relay, tabs, storage, packets, now: 0, address: None, sockets: 0 };
        for browser in [HOST, GUEST, THIRD] {
            world.open_tab(browser);
        }
        world
    }

    /// Both players seated, and these moves played, with `/` where both ask for the next match.
    pub fn after(terms: Terms, moves: &str) -> Self {
        let mut world = Self::new(terms);
        world.join(&[HOST, GUEST]);
        world.play(moves);
        world
    }

    pub fn open_tab(&mut self, browser: usize) -> usize {
        let client = Client::new(Kept::read(&self.storage[browser]).unwrap());
        self.tabs.push(Tab { client, browser, is_offline: true, socket: None });
        self.tabs.len() - 1
    }

    /// A tab in one more browser, whose secret has the number of its place.
    pub fn new_browser(&mut self) -> usize {
        let browser = self.storage.len();
        self.storage.push(Kept::visitor(self.room, secret(browser)).to_string());
        self.open_tab(browser)
    }

    pub fn client(&self, tab: usize) -> &Client {
        &self.tabs[tab].client
    }

    /// The history that a tab shows.
    pub fn moves(&self, tab: usize) -> String {
        self.client(tab).kept().shown().to_string()
    }

    pub fn situation(&self, tab: usize) -> Situation {
        self.client(tab).situation()
    }

    /// Connects, and presses nothing.
    pub fn look(&mut self, tab: usize) {
        self.tabs[tab].is_offline = false;
        self.act(tab, Event::Woke);
    }

    /// Each connects, and presses Join if it is offered.
    pub fn join(&mut self, tabs: &[usize]) {
        for &tab in tabs {
            self.look(tab);
            self.act(tab, Event::Join);
        }
    }

    /// Opens a tab's seat link in a new browser, and returns that browser's tab.
    pub fn carry(&mut self, tab: usize) -> usize {
        let link =
            self.client(tab).seat_link(&Relay::Own { nearby: None }, "https://a.example/").link;
        let kept = Kept::linked(&link[link.find('#').unwrap()..], secret(77)).unwrap().unwrap();
        self.storage.push(kept.to_string());
        self.open_tab(self.storage.len() - 1)
    }

    pub fn leave(&mut self, tab: usize) {
        self.tabs[tab].is_offline = true;
        self.cut(tab);
        self.settle();
    }

    pub fn play(&mut self, moves: &str) {
        for step in moves.bytes() {
            if step == b'/' {
                self.act(HOST, Event::Offer);
                self.act(GUEST, Event::Offer);
            } else {
                let tab = if self.client(HOST).can_move() { HOST } else { GUEST };
                self.act(tab, Event::Play(step - b'0'));
            }
        }
    }

    pub fn act(&mut self, tab: usize, event: Event) {
        self.handle(tab, event);
        self.settle();
    }

    /// Wires a client as the page does.
    pub fn handle(&mut self, tab: usize, event: Event) {
        let Tab { client, browser, .. } = &mut self.tabs[tab];
        client.merge(Kept::read(&self.storage[*browser]).unwrap());
        let command = client.handle(event, self.now);
        self.storage[*browser] = client.kept().to_string();
        match command {
            Some(Command::Connect) if self.tabs[tab].is_offline => self.cut(tab),
            Some(Command::Connect) => {
                self.hang_up(tab);
                self.sockets += 1;
                self.tabs[tab].socket = Some(self.sockets);
                self.handle(tab, Event::Opened);
            }
            Some(Command::Send(text)) => self.send(tab, text),
            Some(Command::Close) => self.hang_up(tab),
            None => {}
        }
    }

    pub fn send(&mut self, tab: usize, text: String) {
        let socket = self.tabs[tab].socket;
        self.packets.extend(socket.map(|socket| Packet { socket, is_for_relay: true, text }));
    }

    /// Connects in a tab's place, and says this instead of what its client would.
    pub fn forge(&mut self, claim: &Claim) -> Notice {
        self.sockets += 1;
        let socket = self.sockets;
        let told = self.relay.hear(self.room, &socket, claim.clone(), self.now).unwrap();
        self.tell(told);
        self.settle();
        self.relay.notice(self.room, &socket)
    }

    pub fn cut(&mut self, tab: usize) {
        self.hang_up(tab);
        self.handle(tab, Event::Closed);
    }

    pub fn reload(&mut self, tab: usize) {
        self.hang_up(tab);
        let stored = &self.storage[self.tabs[tab].browser];
        self.tabs[tab].client = Client::new(Kept::read(stored).unwrap());
    }

    fn hang_up(&mut self, tab: usize) {
        if let Some(socket) = self.tabs[tab].socket.take() {
            let told = self.relay.leave(self.room, &socket, self.address);
            self.tell(told);
        }
    }

    pub fn restart(&mut self) {
        self.relay = Rooms::new(limits::ROOMS);
        (0..self.tabs.len()).for_each(|tab| self.cut(tab));
    }

    pub fn tell(&mut self, sockets: Vec<usize>) {
        for socket in sockets {
            let text = self.relay.notice(self.room, &socket).to_string();
            self.packets.push(Packet { socket, is_for_relay: false, text });
        }
    }

    pub fn deliver(&mut self, Packet { socket, is_for_relay, text }: Packet) {
        let Some(tab) = self.tabs.iter().position(|tab| tab.socket == Some(socket)) else { return };
        if is_for_relay {
            let claim = Claim::read(&text, self.room.terms()).unwrap();
            let told = self.relay.hear(self.room, &socket, claim, self.now).unwrap();
            self.tell(told);
        } else {
            self.handle(tab, Event::Received(&text));
        }
    }

    pub fn settle(&mut self) {
        for count in 0.. {
            if self.packets.is_empty() {
                return;
            }
            assert!(count < 2000, "the messages never end");
            let packet = self.packets.remove(0);
            self.deliver(packet);
        }
    }

    pub fn pass(&mut self, milliseconds: u64) {
        self.now += milliseconds;
        (0..self.tabs.len()).for_each(|tab| self.handle(tab, Event::Tick));
    }
}
