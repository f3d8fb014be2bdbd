//! Cuts a line into cells, and tells whether they are a board, a row of one, or neither.

use super::{
    cells::{Alphabet, Cell, PLACES},
    found::{Problem, Subject},
    layout::{Order, is_uci},
    plain::read_game,
};
use crate::{common::Mark, four::rules::Place, reading::is_invisible};

pub(super) const WIDTH: usize = 7;
pub(super) const HEIGHT: usize = 6;

#[derive(Clone, Debug, Default)]
pub(super) struct Strip {
    pub cells: Vec<Cell>,
    /// Whether the text parts its cells other than in sevens.
    is_ragged: bool,
    is_uci: bool,
}

impl Strip {
    pub fn cut(text: &str, alphabet: &Alphabet) -> Self {
        let mut strip = Self::default();
        let fields: Vec<&str> = text.split(',').collect();
        if is_uci(&fields) {
            strip.cells = fields[..PLACES].iter().map(|field| alphabet.cell(field)).collect();
            return Self { is_uci: true, ..strip };
        }
        let text = text
            .replace("[X]", " X ")
            .replace("[O]", " O ")
            .replace("array(", "")
            .replace('│', "|");
        for (at, part) in text.split(['/', ']', '\n']).enumerate() {
            let part = part.trim_matches(' ');
            let part = part.strip_prefix(',').filter(|_| at > 0).unwrap_or(part);
            strip.run(|strip| strip.part(part.trim_start_matches([' ', '[']), alphabet));
        }
        // A drawing may number its rows.
        if let [number, row @ ..] = &strip.cells[..]
            && row.len() == WIDTH
            && number.is_number()
            && text.contains(['|', '.'])
            && row.iter().all(|cell| cell.is_known() && !cell.is_number())
        {
            strip.cells.remove(0);
        }
        strip
    }

    /// Adds cells that stand together, and so should end a row if they are several.
    fn run(&mut self, add: impl FnOnce(&mut Self)) {
        let before = self.cells.len();
        add(self);
        self.is_ragged |= self.cells.len() > before + 1 && !self.cells.len().is_multiple_of(WIDTH);
    }

    /// Between delimiters, a blank is an empty place.
    fn part(&mut self, text: &str, alphabet: &Alphabet) {
        let delimiter =
            ['|', ',', ';', '\t'].into_iter().find(|&it| text.matches(it).count() >= WIDTH - 1);
        let Some(delimiter) = delimiter else { return self.words(text, alphabet) };
        let mut fields: Vec<&str> = text.split(delimiter).collect();
        if delimiter == '|' && !fields.len().is_multiple_of(WIDTH) {
            fields.pop_if(|last| last.is_empty());
            fields.drain(..usize::from(text.starts_with('|')));
        }
        for field in fields {
            let before = self.cells.len();
            self.words(field, alphabet);
            if self.cells.len() == before {
                self.cells.push(alphabet.cell(""));
            }
        }
    }

    fn words(&mut self, text: &str, alphabet: &Alphabet) {
        let words = text.split(|c: char| c.is_whitespace() || "|,;[()\"'".contains(c));
        for word in words.filter(|word| !word.chars().all(is_invisible)) {
            let each = word.chars().filter(|&c| !is_invisible(c));
            match alphabet.cell(word) {
                cell if cell.is_known() => self.cells.push(cell),
                _ => self.run(|strip| {
                    strip.cells.extend(each.map(|c| alphabet.cell(c.encode_utf8(&mut [0; 4]))));
                }),
            }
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

    pub fn board(&self, alphabet: &Alphabet) -> Result<(Subject, Vec<String>), Problem> {
        if self.is_uci {
            Order::Uci.board(&self.cells, alphabet)
        } else if self.is_ragged && self.cells.len() == PLACES {
            Err(Problem::Ragged)
        } else {
            alphabet.board(&self.cells, Place::all())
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

/// Whether a line could name the columns of a drawing.
pub(super) fn is_legend(text: &str) -> bool {
    let names: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
    ["1234567", "0123456", "abcdefg"].iter().any(|legend| legend.eq_ignore_ascii_case(&names))
}
