//! What one line of free text amounts to.

use super::{
    grid::Row,
    meaning::{Attempt, Nine},
    row::row,
    templates::Spelling,
    unheaded::cells,
};
use crate::{
    reading::{Alphabet, Gap, Kind, Symbol, Word, Words, count, is_bar, is_picture, spelled},
    three::{
        Square,
        notation::found::{Assumption, Problem},
    },
};

#[derive(Clone, Debug)]
pub(super) enum Content {
    Title,
    Boards(Vec<Attempt>),
    /// A row of a table that has no header, with a symbol for each column.
    Cells(Vec<Symbol>),
    /// Part of a drawing (a row, or else a rule), and what the line is if it stands alone.
    Part(Option<Row>, Vec<Attempt>),
}

const RULE: Content = Content::Part(None, Vec::new());
/// As in Python, where it is one quotation mark and not an empty string.
const LONG_QUOTE: &str = "\"\"\"";

/// `XO..X...O` or `XO./.X./..O`, as in most big files. They need no cutting into words.
pub(super) fn plain(text: &str, alphabet: &Alphabet) -> Option<Nine> {
    let squares = match *text.as_bytes() {
        [a, b, c, b'/', d, e, f, b'/', g, h, i] => [a, b, c, d, e, f, g, h, i],
        ref bytes => bytes.try_into().ok()?,
    };
    (squares.iter().all(|c| b"XOxo.".contains(c)) && !alphabet.is_given())
        .then(|| Nine::new(squares.map(|c| alphabet.character(c.into()))))
}

pub(super) fn content(text: &str, alphabet: &Alphabet, words: &mut Words) -> Content {
    if text.contains(LONG_QUOTE) && !text.contains("\"\"\"\"") {
        return content(&text.replace(LONG_QUOTE, "\""), alphabet, words);
    }
    words.clear();
    if !alphabet.claims(text.trim_start()) && is_rule(text) {
        return RULE;
    } else if let Some(content) = by_position(text, alphabet) {
        return content;
    }
    words.cut(text, alphabet);
    let is_seven = text.starts_with(is_bar) && text.ends_with(is_bar) && !text.contains("||");
    if is_seven && words.bars == 8 && words.symbols.len() == 9 && words.symbols[8].is_blank() {
        // A frame is no pair of empty squares.
        return Content::Boards(vec![Err(Problem::Squares(7))]);
    }
    let line = Line { text, words };
    let boards = line.boards();
    match cells(text, words) {
        Some(cells)
            if boards.iter().all(Result::is_err)
                || words.all.iter().all(|word| word.size() != 9) =>
        {
            Content::Cells(cells)
        }
        _ if !boards.is_empty() => Content::Boards(boards),
        _ => line.part(alphabet),
    }
}

/// Strokes with joints, such as `---+---` and `|:-:|`, or box drawing.
fn is_rule(text: &str) -> bool {
    let is_joint = |c: char| matches!(c, '+' | '=' | ':' | '\u{2500}'..='\u{2570}') && !is_bar(c);
    let is_drawn = |c: char| is_joint(c) || is_bar(c) || matches!(c, '-' | '_' | '—' | ' ' | '\t');
    let is_markdown = || text.trim().starts_with("|--") || text.contains("| --");
    text.chars().all(is_drawn) && (text.chars().any(is_joint) || is_markdown())
}

/// Reads the forms in which each character has its place, so that a space can be a square.
fn by_position(text: &str, alphabet: &Alphabet) -> Option<Content> {
    if !text.contains(|c| c == '/' || c == ' ' || is_bar(c)) || text.len() > 64 {
        return None;
    }
    let bare = text.trim().trim_end_matches(['?', '!']);
    let text = if bare.len() == 11 && bare.contains('/') { bare } else { text };
    let line = Spelling::new(text, alphabet);
    let is_spaced = |nine: &Nine| nine.count(|it| it.is_mark() || it.is_blank()) == 9;
    if let Some(nine) = line.nine("$$$$$$$$$").filter(is_spaced) {
        return Some(Content::Part(line.spaced_row(), vec![Ok(nine)]));
    } else if let Some(nine) = line.nine("$$$/$$$/$$$") {
        let is_board = nine.count(Symbol::is_unknown) == 0
            || nine.count(Symbol::is_mark) > 1
            || nine.is_one_letter();
        return is_board.then(|| Content::Boards(vec![Ok(nine)]));
    } else if let Some(nine) = line.nine("$$$|$$$|$$$") {
        let underlined = line.row("_$_|_$_|_$_");
        if underlined.is_some() || nine.count(Symbol::is_stroke) == 9 {
            return Some(Content::Part(underlined, vec![Ok(nine)]));
        }
        let is_board = line.row(" $ | $ | $ ").is_none() && nine.count(Symbol::is_unknown) == 0;
        return is_board.then(|| Content::Boards(vec![Ok(nine)]));
    }
    let row = Spelling::new(text.trim(), alphabet).framed_row()?;
    Some(Content::Part(Some(row), Vec::new()))
}

struct Line<'a> {
    text: &'a str,
    words: &'a Words,
}

impl Line<'_> {
    fn boards(&self) -> Vec<Attempt> {
        let mut boards = Vec::new();
        for run in self.words.runs() {
            let is_id = |at: usize| self.words.of(&run[at..=at]).iter().all(Symbol::is_number);
            let (run, each) = match (run[0].size(), run.len()) {
                (1, 9..)
                    if run.iter().step_by(9).all(|word| word.gap == Gap::Bracket)
                        && run.len() % 9 == 0 =>
                {
                    (run, 9)
                }
                (1, 9..) => (run, run.len()),
                (3, 4) if is_id(0) && !is_id(1) => (&run[1..], 3),
                (3, rows) if rows % 3 == 0 => (run, 3),
                (6.., _) => (run, 1),
                _ => continue,
            };
            boards.extend(run.chunks(each).filter_map(|words| self.board(words)));
        }
        // Identifiers and lists of moves come in nines too.
        let is_lettered = boards
            .iter()
            .flatten()
            .any(|nine| nine.count(Symbol::is_mark) > 0 || nine.count(Symbol::says_empty) == 9);
        boards.retain(|board| match board {
            Ok(nine) if nine.is_numeric() => {
                !is_lettered && (nine.has_likely_numbers() || !self.words.has_prose())
            }
            Ok(nine) => {
                nine.count(|it| it.is_unknown() && !is_picture(it.written)) < 7
                    || nine.count(Symbol::is_mark) > 0
                    || nine.is_one_letter()
            }
            Err(_) => true,
        });
        boards
    }

    fn board(&self, words: &[Word]) -> Option<Attempt> {
        let symbols = self.words.of(words);
        let nine = Nine::new(symbols.iter().copied());
        let ends_sentence = |last: &Symbol| match last.written {
            '?' | '!' => !nine.symbols.contains(last),
            '.' => {
                self.words.has_prose()
                    && self.text[words[0].bytes.end..].trim().is_empty()
                    && self.text[..words[0].bytes.start].trim_end().ends_with(char::is_alphabetic)
            }
            _ => false,
        };
        match symbols {
            _ if symbols.len() == 9 && words.len() == 9 && is_uneven(words) => {
                Some(Err(Problem::UnevenRows))
            }
            _ if symbols.len() == 9 => {
                // After a word, numbers may be someone's scores or an id.
                let is_tally = nine.is_numeric()
                    && self.text[..words[0].bytes.start].trim_end().ends_with(char::is_alphabetic);
                Some(Ok(if is_tally { nine.assuming(Assumption::Counts) } else { nine }))
            }
            [.., last]
                if symbols.len() == 10
                    && words.len() == 1
                    && ends_sentence(last)
                    && nine.count(Symbol::is_mark) > 0 =>
            {
                Some(Ok(nine.assuming(Assumption::FullStop)))
            }
            _ => self.is_attempt(words).then_some(Err(Problem::Squares(symbols.len()))),
        }
    }

    /// A line with no whole board on it.
    fn part(&self, alphabet: &Alphabet) -> Content {
        let Words { all, symbols, .. } = self.words;
        let prose = all.iter().filter(|word| word.size() == 0).count();
        let written = symbols.len() - count(symbols, Symbol::is_blank);
        let strokes = count(symbols, Symbol::is_stroke);
        if prose == 0
            && strokes == written
            && (strokes > 3 || strokes > 0 && symbols.len() < 3 || all.is_empty())
        {
            return RULE;
        }
        let telling = count(symbols, |it| it.is_mark() || it.is_code() || it.kind == Kind::Empty);
        let is_long = self.is_attempt(all)
            || count(symbols, Symbol::is_mark) > 0
                && symbols.iter().skip(5).any(|it| !it.is_blank())
                && self.words.bars == 0;
        let row = row(self.text, self.words).filter(|row| {
            row.symbols.len() < 6
                || written < 6 && row.symbols.len() < 9
                || is_long
                || self.words.bars > 0
        });
        if is_long
            && (prose == 0
                || telling > 2 * prose
                    && self.words.runs().any(|run| run.len() * run[0].size() > 3))
        {
            return Content::Part(row, vec![Err(self.fault())]);
        }
        match row {
            Some(row) => Content::Part(Some(row), Vec::new()),
            None => self
                .after_colon(alphabet)
                .map_or(Content::Title, |board| Content::Boards(vec![board])),
        }
    }

    /// Whether words that make no board were meant for one, unlike a date or a rule.
    fn is_attempt(&self, words: &[Word]) -> bool {
        let symbols = self.words.of(words);
        let unwritten = words.iter().filter(|word| word.bytes.is_empty()).count();
        let written = symbols.len() - unwritten;
        let alike =
            count(symbols, Symbol::is_code).max(count(symbols, |it| it.kind == Kind::Empty));
        written > 5
            && (count(symbols, Symbol::is_mark) > 0
                || alike == written
                    && (count(symbols, Symbol::is_code) > 0 || !self.words.has_prose()))
    }

    /// Why an attempt at a board is none.
    fn fault(&self) -> Problem {
        let all = &self.words.all;
        let first = all.iter().position(|word| word.size() > 0).unwrap_or(0);
        let fields = &all[first..=all.iter().rposition(|word| word.size() > 0).unwrap_or(0)];
        match (
            fields.iter().zip(Square::ALL).find(|(word, _)| word.size() != 1),
            self.words.symbols.len(),
        ) {
            (Some((word, square)), _) if fields.len() == 9 => {
                Problem::Unknown(self.text[word.bytes.clone()].into(), square)
            }
            (_, 9) => Problem::UnevenRows,
            (_, squares) => Problem::Squares(squares),
        }
    }

    /// A last look at prose, for squares that are spaced out or wrapped in names.
    fn after_colon(&self, alphabet: &Alphabet) -> Option<Attempt> {
        let wrapped = ["l.X", "l.O", "l.E", "::X", "::O", "::E", "(X)", "(O)"];
        if wrapped.iter().map(|name| self.text.matches(name).count()).sum::<usize>() > 2
            || self.text.contains("<td")
        {
            return Some(Err(Problem::Notation));
        }
        let symbols: Vec<Symbol> = spelled(self.text.rsplit_once(": ")?.1, alphabet).collect();
        let (marks, blanks) = (count(&symbols, Symbol::is_mark), count(&symbols, Symbol::is_blank));
        match symbols.len() {
            length if marks == 0 || marks + blanks < length => None,
            9 => Some(Ok(Nine::new(symbols).assuming(Assumption::Spacing))),
            _ => (marks > 1 && blanks >= marks).then_some(Err(Problem::Spacing)),
        }
    }
}

/// Whether nine words are grouped, but not in threes.
fn is_uneven(nine: &[Word]) -> bool {
    let widest = nine[1..].iter().map(|word| word.gap).max().unwrap_or_default();
    let breaks = nine[1..].iter().filter(|word| word.gap == widest).count();
    breaks <= 3 && (breaks, nine[3].gap, nine[6].gap) != (2, widest, widest)
}
