//! The solver and the book of Four in a Row, on public data read as it is.

use std::{
    collections::HashSet,
    fs,
    io::{self, Write},
    path::Path,
};

use noughts::{
    Mark,
    four::{
        Book, Position,
        notation::read_game,
        solver::{Prospect, Solver, score},
    },
};

fn data(name: &str) -> Option<String> {
    const FOLDER: &str = "../shared/data/four";
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(FOLDER);
    if !folder.exists() {
        // Not `eprintln`, which a test that passes keeps to itself.
        writeln!(io::stderr(), "The test on {name} was skipped: there is no {FOLDER}.").ok();
        return None;
    }
    Some(fs::read_to_string(folder.join(name)).unwrap())
}

fn labelled(text: &str) -> impl Iterator<Item = (Position, &str)> {
    let pairs = text.lines().map(|line| line.split_once(' ').unwrap());
    pairs.map(|(moves, label)| (read_game(moves, Mark::X).unwrap().position(), label))
}

#[test]
fn the_easy_sets_and_part_of_the_hard_ones_agree_with_no_book() {
    let easy = [("L3_R1", 1000), ("L2_R1", 1000), ("L1_R1", 1000)];
    for (set, count) in easy.into_iter().chain([("L2_R2", 500), ("L1_R2", 30), ("L1_R3", 3)]) {
        let Some(text) = data(&format!("Test_{set}")) else { continue };
        let mut solver = Solver::new();
        assert_eq!(text.lines().count(), 1000);
        for (position, label) in labelled(&text).take(count) {
            assert_eq!(score(position, solver.value(position)).to_string(), label, "{position:?}");
        }
    }
}

#[test]
fn the_book_agrees_with_every_uci_label() {
    let Some(text) = data("uci-moves.txt") else { return };
    let book = Book::built_in();
    assert_eq!(text.lines().count(), 67_557);
    for (position, label) in labelled(&text) {
        assert_eq!(book.value(position).unwrap().prospect().to_string(), label, "{position:?}");
    }
}

#[test]
fn the_book_has_the_published_numbers_of_wins_draws_and_losses() {
    let Some(text) = data("counts-by-ply.txt") else { return };
    let book = Book::built_in();
    assert!(text.lines().skip(1).count() > Book::DEPTH.into());
    let mut layer = HashSet::from([Position::new(Mark::X)]);
    for (ply, line) in (0..=Book::DEPTH).zip(text.lines().skip(1)) {
        if ply > 0 {
            let children =
                |at: Position| at.moves().into_iter().map(move |it| at.play(it).unwrap());
            layer = layer.into_iter().flat_map(children).collect();
        }
        let for_x = |at: Position| {
            let result = book.value(at).map_or(Prospect::Loss, |value| value.prospect());
            if at.turn() == Mark::X { result } else { !result }
        };
        let [won, drawn, lost] = [Prospect::Win, Prospect::Draw, Prospect::Loss]
            .map(|result| layer.iter().filter(|&&at| for_x(at) == result).count());
        let (all, finished) = (layer.len(), layer.iter().filter(|at| at.is_over()).count());
        assert_eq!(format!("{ply} {won} {drawn} {lost} {all} {finished}"), line);
    }
}
