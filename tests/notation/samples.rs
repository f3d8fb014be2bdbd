//! One sample of each kind of notation.

use noughts::notation::read_boards;
use serde_json::Value;

#[test]
fn each_sample_reads_as_it_is_meant() {
    let samples: Value = serde_json::from_str(include_str!("../fixtures/notations.json")).unwrap();
    for case in samples["cases"].as_array().unwrap() {
        let (name, readings) = (&case["name"], read_boards(case["text"].as_str().unwrap(), None));
        if case["refuse"].is_string() {
            assert!(matches!(readings[..], [Err(_)]), "{name}: {readings:?}");
            continue;
        }
        let readings: Vec<_> = readings
            .into_iter()
            .collect::<Result<_, _>>()
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        let boards: Vec<String> =
            readings.iter().map(|reading| reading.board.to_string()).collect();
        assert_eq!(Value::from(boards), case["means"], "{name}");
        assert_eq!(!readings[0].notes.is_empty(), case["note"].is_string(), "{name}");
    }
}
