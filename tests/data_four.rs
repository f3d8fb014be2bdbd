//! The solver and the book of Four in a Row, on public data read as it is.
#![allow(clippy::unwrap_used)]

use std::{collections::HashSet, fs};

use noughts::{
    Mark,
    four::{
        Book, Position,
        notation::read_game,
        solver::{Prospect, Solver, score},
    },
};

fn data(name: &str) -> String {
    let path = format!("{}/../shared/data/four/{name}", env!("CARGO_MANIFEST_DIR"));
    fs::read_to_string(path).unwrap()
}

fn labelled(text: &str) -> impl Iterator<Item = (Position, &str)> {
    let pairs = text.lines().map(|line| line.split_once(' ').unwrap());
    pairs.map(|(moves, label)| (read_game(moves, Mark::X).unwrap().position(), label))
}

#[test]
#[ignore = "needs the public data in ../shared/data"]
fn the_easy_sets_and_part_of_the_hard_ones_agree_with_no_book() {
    let easy = [("L3_R1", 1000), ("L2_R1", 1000), ("L1_R1", 1000)];
    for (set, count) in easy.into_iter().chain([("L2_R2", 500), ("L1_R2", 30), ("L1_R3", 3)]) {
        let (text, mut solver) = (data(&format!("Test_{set}")), Solver::new());
        assert_eq!(text.lines().count(), 1000);
        for (position, label) in labelled(&text).take(count) {
            assert_eq!(score(position, solver.value(position)).to_string(), label, "{position:?}");
        }
    }
}

#[test]
#[ignore = "needs the public data in ../shared/data"]
fn the_book_agrees_with_every_uci_label() {
    let (text, book) = (data("uci-moves.txt"), Book::built_in());
    assert_eq!(text.lines().count(), 67_557);
    for (position, label) in labelled(&text) {
        assert_eq!(book.value(position).unwrap().prospect().to_string(), label, "{position:?}");
    }
}

#[test]
#[ignore = "needs the public data in ../shared/data"]
fn the_book_has_the_published_numbers_of_wins_draws_and_losses() {
    let (text, book) = (data("counts-by-ply.txt"), Book::built_in());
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
