//! A message of the relay's protocol that is read prints as it came, and upsets neither end.
#![no_main]

use noughts::app::room::{Claim, Client, Event, Kept, Notice, Rooms, Secret, Terms};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = Kept::linked(text, Secret::new([0; 16]));
    if let Ok(kept) = Kept::read(text) {
        assert_eq!(kept.to_string(), text);
    }
    for terms in Terms::ALL {
        if let Some(notice) = Notice::read(text, terms) {
            assert_eq!(notice.to_string(), text);
        }
        // The seeds' secret.
        let mut client = Client::new(Kept::host(terms, Secret::new([0; 16])));
        let (room, mut rooms) = (client.room(), Rooms::new(1));
        client.handle(Event::Opened, 0);
        for (connection, line) in text.lines().enumerate() {
            if let Ok(claim) = Claim::read(line, terms) {
                assert_eq!(claim.to_string(), line);
                let _ = rooms.hear(room, &connection, claim, 0);
                let notice = rooms.notice(room, &connection);
                assert_eq!(Notice::read(&notice.to_string(), terms), Some(notice));
            }
            client.handle(Event::Received(line), 0);
            assert_eq!(Kept::read(&client.kept().to_string()).as_ref(), Ok(client.kept()));
        }
    }
});
