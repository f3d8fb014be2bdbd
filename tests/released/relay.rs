//! The relay's protocol, and the seat that a browser keeps.

use noughts::{
    Mark,
    app::{
        games::AnyRules,
        room::{Claim, Kept, Notice, RoomId, Rooms, Secret, Terms},
    },
};

/// A room's id, and then each message to the released relay (`>`) with its answer (`<`).
const RECORDING: &str = include_str!("../fixtures/released-relay.txt");

#[test]
fn a_recorded_match_gets_the_same_answers() {
    let (room, messages) = RECORDING.split_once('\n').unwrap();
    let (room, mut relay) = (RoomId::read(room).unwrap(), Rooms::new(1));
    for line in messages.lines() {
        if let Some((sender, text)) = line.split_once(" > ") {
            let claim = Claim::read(text, room.terms()).unwrap();
            assert_eq!(claim.to_string(), text);
            relay.hear(room, &sender, claim, 0).unwrap();
        } else {
            let (hearer, text) = line.split_once(" < ").unwrap();
            assert_eq!(relay.notice(room, &hearer).to_string(), text);
            assert_eq!(Notice::read(text, room.terms()), Some(relay.notice(room, &hearer)));
        }
    }
}

#[test]
fn a_secret_makes_the_same_room_under_each_of_the_terms() {
    for (rules, host, id) in [
        ("classic", Mark::X, "02d51fd05731aab230eaf4b192892880f831"),
        ("classic", Mark::O, "17e115ad61c21143776d2c5ffbabe5264bcc"),
        ("vanishing", Mark::X, "2e6512d01fb54728b94ecb53f9a4a5a632f9"),
        ("vanishing", Mark::O, "38b5ba6dc3113dff80456817f12fb438fafb"),
        ("four", Mark::X, "4a0b4288d6ae3a3b5ed5b231415f5ec293f1"),
        ("four", Mark::O, "514bbd4dbe7c8753dd38d8248402f28044a8"),
    ] {
        let terms = Terms { rules: AnyRules::from_name(rules).unwrap(), host };
        let room = RoomId::new(Secret::new([1; 16]), terms);
        assert_eq!(room.fragment(), format!("#/join?room={id}"));
    }
}

#[test]
fn a_stored_seat_is_read_whole() {
    let stored = "1 4a0b4288d6ae3a3b5ed5b231415f5ec293f1 02020202020202020202020202020202 \
                  a250f637b70c06127dd3df56daa82325 4 54f806a6934a075cee2e08506b8f2795 3 1";
    let kept = Kept::read(stored).unwrap();
    assert_eq!((kept.to_string(), kept.claim().history.to_string()), (stored.into(), "43".into()));
}
