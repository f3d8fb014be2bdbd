//! Feeds a room's client with what happens, and does as it says.

use std::time::Duration;

use leptos::prelude::*;
use noughts::app::room::{Client, Command, Event, Kept, Relay, Seats, Unkept};

use crate::platform::{address, clock, events::on_window, socket::Socket, storage::Storage};

pub const fn seats() -> Seats<Storage> {
    Seats { shared: Storage::Local, own: Storage::Session }
}

/// It lasts as long as the owner under which it was opened.
#[derive(Clone, Copy)]
pub struct Connection {
    pub client: RwSignal<Client>,
    address: StoredValue<String>,
    socket: StoredValue<Option<Socket>, LocalStorage>,
    timer: StoredValue<Option<TimeoutHandle>>,
    /// How many tables show the room. A new one can come before the old one has gone.
    tables: StoredValue<i32>,
}

impl Connection {
    pub fn open(kept: Kept, relay: &Relay) -> Self {
        let connection = Self {
            address: StoredValue::new(relay.socket(&address::full(&""), kept.room())),
            client: RwSignal::new(Client::new(kept)),
            socket: StoredValue::new_local(None),
            timer: StoredValue::new(None),
            tables: StoredValue::new(0),
        };
        let wake = move |_: web_sys::Event| connection.handle(Event::Woke);
        for name in ["online", "pageshow"] {
            on_window(name, wake);
        }
        on_window("storage", move |_: web_sys::Event| connection.handle(Event::Tick));
        on_window("visibilitychange", move |_: web_sys::Event| _ = connection.add_tables(0));
        connection
    }

    /// Tells the client whether the room is in view, and returns whether any table shows it.
    pub fn add_tables(self, count: i32) -> bool {
        self.tables.try_update_value(|tables| *tables += count);
        let is_shown = self.tables.try_get_value() > Some(0);
        self.handle(Event::InView(is_shown && !document().hidden()));
        is_shown
    }

    pub fn whether(self, holds: fn(&Client) -> bool) -> Memo<bool> {
        Memo::new(move |_| holds(&self.client.read()))
    }

    pub fn handle(self, event: Event<'_>) {
        let now = clock::now();
        let handled = self.client.try_update(|client| {
            let stored = seats().read(client.room());
            stored.iter().flatten().for_each(|stored| client.merge(stored.clone()));
            let command = client.handle(event, now);
            let is_newer = stored == Some(Err(Unkept::Newer));
            if !is_newer && stored != Some(Ok(client.kept().clone())) {
                seats().keep(client.kept(), now);
            }
            (command, client.wait(now))
        });
        // A timer can ring after the room has been left.
        let Some((command, wait)) = handled else { return };

        self.timer.get_value().inspect(|timer| timer.clear());
        let ring = |wait| {
            set_timeout_with_handle(move || self.handle(Event::Tick), Duration::from_millis(wait))
        };
        self.timer.set_value(wait.and_then(|wait| ring(wait).ok()));
        match command {
            Some(Command::Connect) => self.connect(),
            Some(Command::Send(text)) => {
                self.socket.read_value().iter().for_each(|socket| socket.send(&text))
            }
            Some(Command::Close) => self.socket.set_value(None),
            None => {}
        }
    }

    fn connect(self) {
        let socket = Socket::open(&self.address.read_value(), move |event| self.handle(event));
        let is_refused = socket.is_none();
        self.socket.set_value(socket);
        if is_refused {
            self.handle(Event::Closed);
        }
    }
}
