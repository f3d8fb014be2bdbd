//! The readers take one spelling of each thing, and nothing else.

use noughts::app::room::{Claim, Event, Kept, MatchLog, Notice, Refusal, Terms, Unkept, limits};

use crate::{
    CLASSIC, FOUR, hello, secret,
    world::{GUEST, HOST, THIRD, World},
};

/// The text with each character in turn dropped, doubled or replaced.
fn variants(text: &str) -> impl Iterator<Item = String> {
    (0..text.len()).flat_map(move |at| {
        let (before, own, after) = (&text[..at], &text[at..=at], &text[at + 1..]);
        let others = ["", &own.repeat(2), " ", "0", "7", "A", "+", "-", "/", "\n", "é"];
        others.map(|other| format!("{before}{other}{after}"))
    })
}

#[test]
fn what_is_read_prints_as_it_came() {
    let mut world = World::after(CLASSIC, "14253/51");
    world.leave(GUEST);
    world.join(&[THIRD]);
    world.act(HOST, Event::GiveSeat(secret(THIRD).proof()));
    world.leave(THIRD);
    world.join(&[GUEST]);
    world.forge(&hello(9));
    world.act(HOST, Event::Decline(secret(9).proof()));
    world.act(HOST, Event::Propose(FOUR));
    let kept = world.client(HOST).kept();
    type Reader = fn(&str) -> Option<String>;
    let samples: [(String, Reader); 4] = [
        (world.storage[GUEST].clone(), |text| Kept::read(text).ok().map(|it| it.to_string())),
        (kept.to_string(), |text| Kept::read(text).ok().map(|it| it.to_string())),
        (kept.claim().to_string(), |text| Claim::read(text, CLASSIC).ok().map(|it| it.to_string())),
        (world.relay.notice(world.room, &1).to_string(), |text| {
            Notice::read(text, CLASSIC).map(|it| it.to_string())
        }),
    ];
    for (sample, read) in samples {
        assert_eq!(read(&sample).as_ref(), Some(&sample));
        assert!(variants(&sample).all(|text| read(&text).is_none_or(|again| again == text)));
    }
}

/// Other releases store and send these very texts. The hashes were worked out apart from this code.
#[test]
fn the_formats_are_pinned() {
    let mut world = World::after(CLASSIC, "14253/51");
    assert_eq!(
        world.storage[HOST],
        "1 0165aeab5cdb4f70eb9f2b1069dbc097bbf3 00000000000000000000000000000000 1e2d84bb7dfe3489a0f6d423e146e7a6 14253/51 56d1402e5e85f188f534718acbdb4a75 - 2"
    );
    assert_eq!(
        world.client(HOST).kept().claim().to_string(),
        "noughts/2 00000000000000000000000000000000 1e2d84bb7dfe3489a0f6d423e146e7a6 14253/51 56d1402e5e85f188f534718acbdb4a75 2 here - 0"
    );
    world.act(HOST, Event::Propose(FOUR));
    assert!(world.storage[HOST].starts_with("2 0165"));
    assert!(
        world.storage[HOST]
            .ends_with(" 14253/51 56d1402e5e85f188f534718acbdb4a75 - 2 1 stay false f 0 - -")
    );
    assert!(world.client(HOST).kept().claim().to_string().contains(" 14253/51f "));
    assert!(world.relay.notice(world.room, &1).to_string().ends_with(" here here 2 2 f -"));
}

#[test]
fn only_a_legal_history_is_read() {
    for illegal in
        ["", "0", "55", "142536", "1425/", "/", "14253//", "14253/-", "1 4", "a", "ee", "g", "e8"]
    {
        assert_eq!(MatchLog::read(illegal, CLASSIC), None, "{illegal}");
    }
    let is_read = |moves, terms: usize| MatchLog::read(moves, Terms::ALL[terms]).is_some();
    assert_eq!([0, 2, 4].map(|terms| is_read("15923471", terms)), [false, true, false]);
    assert_eq!(["444444", "4444444", "8"].map(|moves| is_read(moves, 4)), [true, false, false]);
}

#[test]
fn each_fault_has_its_name() {
    let claim = hello(HOST).to_string();
    let fault = |text: &str| Claim::read(text, CLASSIC).unwrap_err();
    assert_eq!(fault(&claim.replace("/2", "/3")), Refusal::Version);
    assert_eq!(fault(&format!("{claim} ")), Refusal::Unreadable);
    assert_eq!(fault(&"x".repeat(limits::MESSAGE + 1)), Refusal::Size);
    assert_eq!(Notice::read("nearby javascript:alert(1)", CLASSIC), None);
    assert_eq!(Kept::read("3 anything"), Err(Unkept::Newer));
    assert_eq!(Kept::read("1 anything"), Err(Unkept::Damaged));
}
