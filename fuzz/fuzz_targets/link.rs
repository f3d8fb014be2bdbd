//! A link that was read prints as text that reads as the same link.
#![no_main]

use noughts::app::link::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(link) = Link::parse(text) {
        assert_eq!(Link::parse(&link.to_string()), Ok(link));
    }
});
