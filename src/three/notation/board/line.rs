//! What one line amounts to.

use super::{
    meaning::Nine,
    punctuation::{is_comment, is_rule},
    reading::{Assumption, Problem},
    row::{Form, Row},
    symbol::{Alphabet, Kind, Symbol, count},
    table::{self, Table},
    words::{Gap, Word, Words},
};
use crate::three::Square;

/// Whole boards, or attempts at them.
pub(super) type Found = Vec<Result<Nine, Problem>>;

#[derive(Clone, Copy, Debug)]
pub(super) enum Content {
    Blank,
    /// Words, or a comment.
    Title,
    /// Part of a drawing, or brackets alone.
    Rule,
    /// What is left in [`Found`].
    Boards,
    /// One thing among rows (a row, or else a rule) and perhaps another alone (a board).
    Part(Option<Row>, Option<Nine>),
}

pub(super) struct Line<'a> {
    pub text: &'a str,
    pub words: &'a Words,
    pub alphabet: &'a Alphabet,
}

impl Line<'_> {
    pub fn content(&self, table: &mut Table, found: &mut Found) -> Content {
        let text = self.text.trim();
        if text.is_empty() && !self.words.separated {
            return match self.text.len() {
                3 | 5 => Content::Part(Some(Row::BLANK), None),
                _ => Content::Blank,
            };
        }
        let is_punctuation = !self.alphabet.claims(text);
        if is_punctuation && is_comment(text) || table.takes_header(self) {
            return Content::Title;
        } else if is_punctuation && is_rule(text) || self.words.all.is_empty() {
            return Content::Rule;
        }
        match table.under_header(self) {
            Some(board) => found.push(board),
            None => self.find_boards(found),
        }
        match &mut found[..] {
            [] if table.has_board_field(self) => {
                found.push(Err(Problem::BoardField));
                Content::Boards
            }
            [] if table.has_damaged_row(self) => {
                found.push(Err(self.fault()));
                Content::Boards
            }
            [] => self.part(found),
            [Ok(nine)] => self.lone_board(nine, table),
            _ => Content::Boards,
        }
    }

    /// Runs of words of one size, such as nine of one square or three of three.
    pub fn runs(&self) -> impl Iterator<Item = &[Word]> {
        self.words.all.chunk_by(|a, b| a.size == b.size && b.gap != Gap::Colon)
    }

    pub fn has_text(&self) -> bool {
        self.words.all.iter().any(|word| word.size == 0)
    }

    /// The text from the first of these words to the last.
    pub fn quote(&self, words: &[Word]) -> &str {
        let ends = words.first().zip(words.last());
        ends.and_then(|(first, last)| self.text.get(first.bytes.start..last.bytes.end))
            .unwrap_or("")
    }

    /// The words without the blanks outside a frame, if that leaves enough.
    pub fn within_bars<'a>(&self, words: &'a [Word], enough: usize) -> &'a [Word] {
        match words {
            [first, within @ .., last]
                if first.symbol.is_blank()
                    && last.symbol.is_blank()
                    && self.words.bars >= 2
                    && within.len() >= enough =>
            {
                within
            }
            _ => words,
        }
    }

    fn count(&self, words: &[Word], test: fn(&Symbol) -> bool) -> usize {
        words.iter().map(|word| count(self.words.symbols(word), test)).sum()
    }

    /// How many squares are written out, as those of a list are even when blank.
    fn written(&self, words: &[Word]) -> usize {
        let written = words.iter().filter(|word| word.listed || !word.symbol.is_blank());
        written.map(|word| word.size).sum()
    }

    fn find_boards(&self, found: &mut Found) {
        // In a record with a field called "board", the other fields are extra columns.
        let is_key = |words: &[Word]| self.quote(&words[words.len() - 1..]) == "board";
        let keyed = self.text.trim_start().starts_with(['{', '[']) && self.runs().any(is_key);
        let mut wanted = !keyed;
        for run in self.runs() {
            let is_id = |word| self.count(&run[word..=word], Symbol::is_number) == 3;
            let (run, each) = match (run[0].size, run.len()) {
                (0, _) => {
                    wanted = !keyed || is_key(run);
                    continue;
                }
                (1, 9..) => {
                    let run = self.within_bars(run, 9);
                    let lists = run.iter().step_by(9).all(|word| word.gap >= Gap::Bracket);
                    (run, if lists && run.len().is_multiple_of(9) { 9 } else { run.len() })
                }
                (3, 4) if is_id(0) && !is_id(1) => (&run[1..], 3),
                (3, rows) if rows.is_multiple_of(3) => (run, 3),
                (6.., _) => (run, 1),
                _ => continue,
            };
            for words in run.chunks(each).filter(|_| wanted) {
                match words[0].size {
                    1 => found.push(table::choose(words, self.alphabet.is_given())),
                    3 | 9 => found.push(Ok(Nine::new(
                        &mut words.iter().flat_map(|word| self.words.symbols(word)).copied(),
                    ))),
                    10 if self.ends_sentence(words) => found.push(Ok(Nine {
                        assumed: Some(Assumption::FullStop),
                        ..Nine::new(&mut self.words.symbols(&words[0]).iter().copied())
                    })),
                    size if self.is_attempt(words) => found.push(Err(Problem::Squares(size))),
                    _ => {}
                }
            }
        }

        // Identifiers, lists of moves and letters come in nines too.
        let lettered = found
            .iter()
            .flatten()
            .any(|nine| nine.count(Symbol::is_mark) > 0 || nine.count(Symbol::says_empty) == 9);
        found.retain(|board| match board {
            Ok(nine) if nine.is_numeric() => {
                let is_likely = nine.count(Symbol::is_code) > 6 || nine.board(false).is_ok();
                !lettered && (is_likely || !self.has_text())
            }
            Ok(nine) => nine.count(Symbol::is_letter) < 7 || nine.count(Symbol::is_mark) > 0,
            Err(_) => true,
        });
        let is_closed = self.text.trim_end().trim_end_matches([',', ']']).ends_with('}');
        if keyed && is_closed && found.len() < self.runs().filter(|run| is_key(run)).count() {
            found.push(Err(Problem::BoardField));
        }
    }

    /// Whether they have marks and a full stop, and are the last of several words.
    fn ends_sentence(&self, words: &[Word]) -> bool {
        matches!(&self.words.all[..], [.., before, last]
            if before.size == 0 && last.gap == Gap::Space && last.bytes == words[0].bytes)
            && self.quote(words).ends_with('.')
            && self.count(words, Symbol::is_mark) > 0
    }

    /// A board that is alone on its line may be something else.
    fn lone_board(&self, nine: &mut Nine, table: &Table) -> Content {
        let Words { all: words, bars, .. } = self.words;
        let is_drawn = !self.has_text() && !self.text.bytes().any(|c| b"/,;:\t[\"'".contains(&c));
        let only = |test| nine.count(test) == 9;
        if is_drawn
            && *bars >= 2
            && words.len() <= 5
            && let Some(row) = Row::underlined(&nine.symbols)
        {
            return Content::Part(Some(row), (*bars == 2).then_some(*nine));
        } else if is_drawn && only(Symbol::is_stroke) && words.len() < 9 {
            return if *bars > 2 { Content::Rule } else { Content::Part(None, Some(*nine)) };
        } else if only(Symbol::is_blank) && words.len() >= 9 && !words[0].listed {
            // An empty row of a table, a title with empty cells after it, or else an empty board.
            let starts_blank = words[0].symbol.is_blank();
            let all_blank = words.iter().all(|word| word.symbol.is_blank());
            let has_id =
                words.len() > 9 && words[0].size > 0 && words[0].symbol.written.is_ascii_digit();
            if table.writes_empties
                || !starts_blank && !has_id && !table.started
                || all_blank && words.len() > 9 + bars.min(&1) * 2
            {
                return Content::Blank;
            } else if all_blank {
                return Content::Part(None, Some(*nine));
            }
            nine.assumed = Some(Assumption::EmptyBoard);
        } else if only(Symbol::says_empty) && self.has_text() && !self.words.separated {
            nine.assumed = Some(Assumption::EmptyBoard);
        } else if is_drawn && self.is_in_three_groups() {
            nine.assumed = nine.assumed.or(Some(Assumption::OneLine));
        }
        Content::Boards
    }

    /// Whether two wide gaps part the line, as they do grids side by side.
    fn is_in_three_groups(&self) -> bool {
        let is_wide = |pair: &&[Word]| {
            pair[1].gap == Gap::Space && pair[1].bytes.start > pair[0].bytes.end + 1
        };
        self.words.all.windows(2).filter(is_wide).count() == 2
    }

    /// A line with no whole board on it.
    fn part(&self, found: &mut Found) -> Content {
        let words = &self.words.all[..];
        let count = |test| self.count(words, test);
        let (written, texts) =
            (self.written(words), words.iter().filter(|word| word.size == 0).count());
        let codes = words.iter().filter(|word| word.size == 1 && word.symbol.is_code()).count();
        let is_mostly_squares = texts == 0
            || written - count(|s| s.is_number() || s.is_unknown()) + codes > 2 * texts
                && self.runs().any(|run| run.len() * run[0].size > 3);
        // A row of a grid in a spreadsheet has nothing this far along.
        let is_short_record = texts <= 1
            && self.words.bars == 0
            && count(Symbol::is_mark) > 0
            && words.len() > 5
            && words[0].size == 1
            && words
                .iter()
                .any(|word| word.column > 3 && word.size == 1 && !word.symbol.is_blank());
        let (row, spaced) = (self.row(), self.spaced_board());
        if let (None, Some(nine)) = (row, spaced) {
            found.push(Ok(nine));
            return Content::Boards;
        } else if is_short_record || is_mostly_squares && self.is_attempt(words) {
            found.push(Err(self.fault()));
            return Content::Boards;
        }
        if written + texts == 0 && words.len() < 3 {
            // Such as `],` after a list.
            return Content::Rule;
        }
        let is_drawing = texts == 0
            && count(Symbol::is_stroke) > 0
            && count(|s| s.is_mark() || s.is_number() || s.written.is_ascii_alphabetic()) == 0;
        match row {
            Some(row) if !is_drawing || written == 3 || row.form == Form::Listed => {
                Content::Part(Some(row), spaced)
            }
            _ if is_drawing => Content::Rule,
            _ if written + texts == 0 => Content::Blank,
            _ => {
                found.extend(self.hidden_squares().map(Err));
                if found.is_empty() { Content::Title } else { Content::Boards }
            }
        }
    }

    /// Whether words that make no board were meant for one, unlike a date or a rule.
    fn is_attempt(&self, words: &[Word]) -> bool {
        let count = |test| self.count(words, test);
        let written = self.written(words);
        let alike = count(Symbol::is_code).max(count(|s| s.kind == Kind::Empty));
        written > 5 && (count(Symbol::is_mark) > 0 || alike == written)
    }

    /// Why an attempt at a board is none.
    fn fault(&self) -> Problem {
        let words = &self.words.all;
        let first = words.iter().position(|word| word.size > 0).unwrap_or(0);
        let last = words.iter().rposition(|word| word.size > 0).unwrap_or(0);
        let fields = &words[first..=last];
        match (
            fields.chunks(1).zip(Square::ALL).find(|(word, _)| word[0].size != 1),
            self.count(fields, |_| true),
        ) {
            (Some((word, square)), _) if fields.len() == 9 => {
                Problem::unknown(self.quote(word), square)
            }
            (_, 9) => Problem::UnevenRows,
            (_, squares) => Problem::Squares(squares),
        }
    }
}
