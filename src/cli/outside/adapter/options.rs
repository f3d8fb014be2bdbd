//! What may follow the file's name, and the conventions that it leaves open.

use std::path::PathBuf;

use clap::ValueEnum;
use serde_json::{Value, json};

use super::convention::{Convention, Empty, Layout, Marks, Pair, Shape};
use crate::{
    common::{Mark, Playable},
    reading::Numbering,
};

/// Whatever is left out is found by trial.
#[derive(clap::Parser, Clone)]
#[command(name = "FILE[:FUNCTION]", no_binary_name = true, disable_help_flag = true)]
pub struct Options {
    /// More scripts of the same page.
    pub files: Vec<PathBuf>,
    #[arg(long, ignore_case = true)]
    board: Option<Shape>,
    #[arg(long, value_name = "X,O,EMPTY", allow_hyphen_values = true, value_parser = symbols)]
    symbols: Option<(Marks, Empty)>,
    #[arg(long, value_name = "0|1")]
    numbering: Option<Numbering>,
    #[arg(long, value_name = "N")]
    pub depth: Option<u8>,
    /// Whether to try the board as a NumPy array, before trying it as a list.
    #[arg(skip)]
    pub tries_arrays: bool,
    /// The mark that the file says is the bot's. Play alone cannot tell a bot that blocks before
    /// it wins from a sound one with the other mark.
    #[arg(skip)]
    pub own_mark: Option<Value>,
}

fn symbols(text: &str) -> Result<(Marks, Empty), &'static str> {
    const FORMS: &str = "give X, O and empty, such as 1,-1,0 or X,O,None, \
        or else the bot's own view, such as mine=2,theirs=1,empty=0";
    let value = |word: &str| match word {
        "None" => Value::Null,
        _ => serde_json::from_str(word).unwrap_or_else(|_| word.into()),
    };
    let words: [&str; 3] = text.split(',').collect::<Vec<_>>().try_into().map_err(|_| FORMS)?;
    let named = |name: &str| {
        let mut pairs = words.iter().filter_map(|word| word.split_once('='));
        pairs.find(|(key, _)| key.trim().eq_ignore_ascii_case(name)).map(|(_, word)| word)
    };
    let (is_relative, words) = match ["mine", "theirs", "empty"].map(named) {
        [Some(mine), Some(theirs), Some(empty)] => (true, [mine, theirs, empty]),
        [None, None, None] => (false, words),
        _ => return Err(FORMS),
    };
    let [first, second, empty] = words.map(value);
    Ok((Marks { symbols: [first, second], is_relative }, Empty::Symbol(empty)))
}

impl Options {
    /// Kaggle's ConnectX fixes all three.
    pub fn follow_kaggle(&mut self) {
        let marks = Marks { symbols: [json!(1), json!(2)], is_relative: false };
        self.symbols.get_or_insert((marks, Empty::Symbol(json!(0))));
        self.board.get_or_insert(Shape::Flat);
        self.numbering.get_or_insert(Numbering::FromZero);
        self.tries_arrays = false;
    }

    pub const fn has_symbols(&self) -> bool {
        self.symbols.is_some()
    }

    /// Whether the user has said all that there is to say.
    pub const fn are_complete(&self) -> bool {
        self.symbols.is_some() && self.board.is_some() && self.numbering.is_some()
    }

    /// Each way to give the board that these leave open, the most usual first. `side` is the only
    /// one that the bot plays.
    pub fn boards<R: Playable>(&self, side: Option<Mark>) -> Vec<(Layout, Marks)> {
        // Only where discs fall can a trial tell up from down.
        let usual = Shape::value_variants()
            .iter()
            .filter(|&&it| it != Shape::Upward || R::MOVES.len() == R::COLUMNS);
        let shapes: Vec<Shape> =
            self.board.map_or_else(|| usual.copied().collect(), |given| vec![given]);
        let gives_its_mark_away = |marks: &Marks| {
            let other = if marks.is_relative { Some(1) } else { side.map(|side| !side as usize) };
            other.is_some_and(|at| Some(&marks.symbols[at]) == self.own_mark.as_ref())
        };
        let usual = || usual_cells().into_iter().filter(|it| !gives_its_mark_away(&it.0)).collect();
        let cells = self.symbols.clone().map_or_else(usual, |given| vec![given]);
        let mut boards = Vec::new();
        for is_array in [true, false].into_iter().filter(|&it| self.tries_arrays || !it) {
            for (marks, empty) in &cells {
                let layout = |&shape| Layout { shape, is_array, empty: empty.clone() };
                let layouts = shapes.iter().map(layout).filter(Layout::is_possible);
                boards.extend(layouts.map(|layout| (layout, marks.clone())));
            }
        }
        boards
    }

    /// Each way to read the answers to such a board, the most usual first.
    pub fn conventions(&self, (layout, marks): &(Layout, Marks)) -> Vec<Convention> {
        let bases: &[i64] = match self.numbering {
            None => &[0, 1],
            Some(Numbering::FromZero) => &[0],
            Some(_) => &[1],
        };
        let readings = Pair::ALL.iter().flat_map(|&pair| bases.iter().map(move |&it| (pair, it)));
        let convention =
            |(pair, base)| Convention { layout: layout.clone(), marks: marks.clone(), base, pair };
        readings.map(convention).collect()
    }
}

/// Each usual pair of marks, either way round, for X and O or for the bot and the other side.
fn usual_cells() -> Vec<(Marks, Empty)> {
    let blanks = [json!(null), json!(" "), json!(""), json!("-"), json!("_"), json!("."), json!(0)];
    let with_letters = [&blanks.map(Empty::Symbol)[..], &[Empty::Index, Empty::Label]].concat();
    let with_numbers = [Empty::Symbol(json!(0))];
    let pairs: [([Value; 2], &[Empty]); 4] = [
        ([json!("X"), json!("O")], &with_letters),
        ([json!(1), json!(-1)], &with_numbers),
        ([json!(1), json!(2)], &with_numbers),
        ([json!("x"), json!("o")], &with_letters),
    ];
    let mut cells = Vec::new();
    for (is_relative, is_swapped) in [(false, false), (true, false), (true, true), (false, true)] {
        for (mut symbols, empties) in pairs.clone() {
            symbols.rotate_left(is_swapped.into());
            let marks = Marks { symbols, is_relative };
            cells.extend(empties.iter().map(|empty| (marks.clone(), empty.clone())));
        }
    }
    cells
}
