//! Threads change how long a batch of Four in a Row takes, and nothing else.

use assert_cmd::Command;

/// Long searches and quick ones, and between them a line that cannot be read.
const GAMES: [&str; 9] = [
    "444445232311",
    "4455",
    "34443454664",
    "4444444",
    "1771711777234",
    "4",
    "444445232311",
    "7344444335375654555",
    "52533312754634",
];

#[test]
fn every_batch_prints_the_same_in_the_same_order() {
    let games = GAMES.map(|moves| format!("{moves}\n")).concat();
    let answers = GAMES.map(|moves| format!("{{\"moves\":\"{moves}\",\"move\":6}}\n")).concat();
    for (words, input) in [
        ("solve --analyze", &games),
        ("review --rules four", &games),
        ("review --rules four --json", &games),
        ("analyze --rules four --file -", &games),
        ("analyze --rules four --json --file -", &games),
        ("score --rules four --json --numbering 1 --file -", &answers),
    ] {
        let [one, three] = ["1", "3"].map(|threads| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
            command.args(words.split(' ')).args(["--threads", threads]);
            let output = command.write_stdin(input.clone()).assert().code(2).get_output().clone();
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
        });
        assert!(one[0].len() > 200 && one[1].contains("line 4"), "{words}: {one:?}");
        assert_eq!(one, three, "{words}");
    }
}
