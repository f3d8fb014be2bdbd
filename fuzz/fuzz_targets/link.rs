//! A link that was read prints as text that reads as the same link.
#![no_main]

use noughts::{
    app::{games::Taught, link::Link},
    four,
};

fn reads_back<G: Taught>(text: &str) {
    if let Ok(link) = Link::<G>::read(text) {
        assert_eq!(Link::read(&link.to_string()), Ok(link));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    reads_back::<noughts::Game>(text);
    reads_back::<four::Game>(text);
});
