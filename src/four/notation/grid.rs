//! Cuts a line into cells, and tells whether they are a board, a row of one, or neither.

use super::{
    cells::{Cell, PLACES, SHAPE, board},
    found::{Found, Problem},
    layout::{Order, is_uci},
    plain::read_game,
};
use crate::{
    common::Mark,
    four::rules::Place,
    reading::{Alphabet, Gap, Word, Words, is_bar},
};

const WIDTH: usize = SHAPE.width;
pub(super) const HEIGHT: usize = PLACES / WIDTH;

#[derive(Clone, Debug, Default)]
pub(super) struct Strip {
    pub cells: Vec<Cell>,
    /// Whether the text parts its cells other than in sevens.
    is_ragged: bool,
    /// How the cells fill a board, where that is a guess.
    order: Option<Order>,
}

impl Strip {
    pub fn cut(text: &str, alphabet: &Alphabet) -> Self {
        let mut strip = Self::default();
        text.split('\n').for_each(|line| strip.add(line.trim_matches(' '), alphabet));
        strip
    }

    fn add(&mut self, text: &str, alphabet: &Alphabet) {
        let mut line = Words::default();
        line.cut(text, alphabet);
        let mut words = squares(&line);
        let mut size = line.of(words).len();
        // A frame leaves an empty field at either side, and a drawing may number its rows.
        if text.starts_with(is_bar) && !size.is_multiple_of(WIDTH) {
            (words, size) = (&words[1..], size - 1);
        }
        if text.ends_with(is_bar)
            && !size.is_multiple_of(WIDTH)
            && words[words.len() - 1].bytes.is_empty()
        {
            words = &words[..words.len() - 1];
        }
        if let [number, row @ ..] = line.of(words)
            && row.len() == WIDTH
            && words[0].size() == 1
            && number.is_number()
            && text.contains(|c| c == '.' || is_bar(c))
            && row.iter().all(|it| !it.is_number())
        {
            words = &words[1..];
        }
        for group in words.chunk_by(|_, next| next.gap != Gap::Bracket) {
            for word in group {
                let symbols = &line.symbols[word.symbols.clone()];
                let each = symbols.iter().map(|it| it.written.to_string());
                match word.size() {
                    1 => self.cells.push(Cell::new(&text[word.bytes.clone()], alphabet)),
                    _ => self.cells.extend(each.map(|it| Cell::new(&it, alphabet))),
                }
                self.is_ragged |= word.size() > 1 && !self.cells.len().is_multiple_of(WIDTH);
            }
            self.is_ragged |= group.len() > 1 && !self.cells.len().is_multiple_of(WIDTH);
        }
        if words.len() == PLACES && line.has_fields && line.has_prose() && !words[0].is_listed {
            let is_uci = is_uci(&text.split(',').collect::<Vec<_>>());
            self.order = Some(if is_uci { Order::Uci } else { Order::Rows });
        }
    }

    fn count(&self, test: impl Fn(&Cell) -> bool) -> usize {
        self.cells.iter().filter(|cell| test(cell)).count()
    }

    /// Whether it could be a list of moves, as `1212121` could.
    pub fn may_be_moves(&self) -> bool {
        self.count(Cell::is_telling) == 0
    }

    /// Whether it is an empty row in numbers, which would overfill a column as a game.
    pub fn is_zeros(&self) -> bool {
        self.cells.iter().all(|cell| cell.written == "0")
    }

    /// Whether every cell is the number of a column, from 1.
    pub fn is_columns(&self) -> bool {
        self.cells.iter().all(|cell| matches!(cell.written.as_bytes(), [b'1'..=b'7']))
    }

    pub fn is_game(&self) -> bool {
        let moves: String = self.cells.iter().map(|cell| &*cell.written).collect();
        self.is_columns() && read_game(&moves, Mark::X).is_ok()
    }

    /// Whether it is meant for a board or a part of one, though it may have slips.
    pub fn is_board_like(&self) -> bool {
        let (all, unknown) = (self.cells.len(), self.count(|cell| !cell.is_known()));
        let has_column = self.count(|cell| cell.is_number() && !cell.is_known()) > 0;
        let is_telling = all >= 5 && self.count(Cell::is_telling) * 3 >= all * 2;
        !(has_column && self.may_be_moves())
            && (unknown <= 2 && (is_telling || all > 20) || all == PLACES && unknown * 2 < all)
    }

    pub fn is_row(&self) -> bool {
        self.cells.len() == WIDTH && (self.is_board_like() || self.count(Cell::is_known) == WIDTH)
    }

    pub fn is_whole(&self) -> bool {
        self.cells.len() == PLACES && self.is_board_like()
    }

    pub fn board(&self, alphabet: &Alphabet) -> Found {
        match &self.order {
            Some(order) => order.board(&self.cells, alphabet),
            None if self.is_ragged && self.cells.len() == PLACES => Err(Problem::Ragged),
            None => board(&self.cells, Place::all(), alphabet),
        }
    }

    /// Whether its text is a line drawn above, between or under the rows.
    pub fn is_rule(&self, text: &str) -> bool {
        let is_stroke = |c: char| "-_=+|: \t".contains(c) || ('─'..='╿').contains(&c);
        let may_be_empty_places =
            [WIDTH, PLACES].contains(&self.cells.len()) && self.cells.iter().all(Cell::is_known);
        !text.trim().is_empty() && text.chars().all(is_stroke) && !may_be_empty_places
    }
}

/// The words that could be places. Beside prose, they are most of a board or a row of a list.
fn squares(line: &Words) -> &[Word] {
    let is_board = |run: &&[Word]| run[0].size() > 1 && line.of(run).len() == PLACES;
    let stretch = line.runs().find(is_board).unwrap_or(line.stretch());
    let size = line.of(stretch).len();
    let is_row = size == WIDTH && stretch[0].is_listed;
    if !line.has_prose() || size > 20 || is_row { stretch } else { &[] }
}

/// Whether a line could name the columns of a drawing.
pub(super) fn is_legend(text: &str) -> bool {
    let names: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
    ["1234567", "0123456", "abcdefg"].iter().any(|legend| legend.eq_ignore_ascii_case(&names))
}
