//! What one line of free text amounts to.

use super::{
    grid::{Doubt, Row, are_labels},
    meaning::{Attempt, Nine},
    symbol::{Alphabet, Kind, Symbol, count},
    templates::Spelling,
    words::{Gap, Word, Words, is_bar, is_picture, spelled},
};
use crate::{
    reading::is_invisible,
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

pub(super) fn content(text: &str, alphabet: &Alphabet, words: &mut Words) -> Content {
    if text.contains(LONG_QUOTE) && !text.contains("\"\"\"\"") {
        return content(&text.replace(LONG_QUOTE, "\""), alphabet, words);
    }
    words.clear();
    if !alphabet.claims(text.trim_start()) && is_rule(text) {
        return RULE;
    } else if let Some(content) = by_position(text, alphabet).or_else(|| led_in(text, alphabet)) {
        return content;
    }
    words.cut(text, alphabet);
    let line = Line { text, words };
    let boards = line.boards();
    match line.cells() {
        _ if line.is_spread() && !boards.is_empty() => {
            let noted = |board: Attempt| board.map(|nine| nine.assuming(Assumption::OneLine));
            Content::Part(line.row(), boards.into_iter().map(noted).collect())
        }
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

/// A row with bars, after words that lead in to it, such as `board =`.
fn led_in(text: &str, alphabet: &Alphabet) -> Option<Content> {
    let lead = text[..text.find(is_bar)?].rfind(['=', ':'])?;
    let (rest, mut words) =
        (text[lead + 1..].trim_start_matches([' ', '"', '\'']), Words::default());
    let row = content(rest, alphabet, &mut words);
    let is_row = matches!(&row, Content::Part(Some(_), alone) if alone.is_empty());
    (is_row && !words.has_prose() && (2..=4).contains(&rest.matches(is_bar).count())).then_some(row)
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
    /// Runs of words of one size, such as nine of one square or three of three.
    fn runs(&self) -> impl Iterator<Item = &[Word]> {
        self.words.all.chunk_by(|a, b| a.size() == b.size() && a.is_listed == b.is_listed)
    }

    fn boards(&self) -> Vec<Attempt> {
        let mut boards = Vec::new();
        for run in self.runs() {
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
                // After a name, numbers may be that person's scores.
                let is_tally = words.len() == 9
                    && nine.is_numeric()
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

    /// The line as columns, if nine or more in a row have a symbol each.
    fn cells(&self) -> Option<Vec<Symbol>> {
        let Words { all, bars, has_fields, .. } = self.words;
        let run = self.runs().find(|run| run[0].size() == 1 && run.len() >= 9)?;
        let are_numbers = self.words.of(run).iter().all(Symbol::is_number);
        let is_tabular = *has_fields || are_numbers && run.len() == all.len();
        let is_boxed = *bars > 10 && self.text.trim_start().starts_with("||");
        let is_grouped = run.len() == 9 && run[1..].iter().any(|word| word.gap != run[1].gap);
        let is_moves =
            are_numbers && self.words.has_prose() && count(self.words.of(run), Symbol::is_code) < 7;
        if !is_tabular || is_boxed || is_grouped || is_moves || run[0].is_listed {
            return None;
        }
        // Between semicolons, a comma is a decimal point.
        let inside = if self.text.matches(';').count() < 8 { Gap::Space } else { Gap::Comma };
        let mut cells = Vec::with_capacity(all.len());
        for field in all.chunk_by(|_, next| *has_fields && next.gap <= inside) {
            let text = &self.text[field[0].bytes.start..field[field.len() - 1].bytes.end];
            let other = Symbol { kind: Kind::Unknown, written: text.chars().next().unwrap_or(' ') };
            let symbol = |word: &Word| {
                if word.size() == 1 { self.words.symbols[word.symbols.start] } else { other }
            };
            // A field of several words is one column, unless it leads in to the squares or out.
            let leads_out = cells.len() == 8 && field[0].size() == 1 && !text.contains(',');
            if field.len() > 1
                && !leads_out
                && !text.contains([':', '='])
                && (text.contains(',') || field.iter().any(|word| word.size() == 0))
            {
                cells.push(other);
            } else {
                cells.extend(field.iter().map(symbol));
            }
        }
        let is_framed =
            *bars == 10 && cells.len() == 11 && cells[0].is_blank() && cells[10].is_blank();
        Some(if is_framed { cells[1..10].into() } else { cells })
    }

    /// Whether the widest spaces come after each three squares, as between grids side by side.
    fn is_spread(&self) -> bool {
        let (mut within, mut between) = (1, usize::MAX);
        for pair in self.words.all.windows(2) {
            let gap = &self.text[pair[0].bytes.end..pair[1].bytes.start];
            let width = if gap == "\t" {
                2
            } else if gap.trim().is_empty() {
                gap.len()
            } else {
                0
            };
            match pair[1].symbols.start % 3 {
                0 => between = between.min(width),
                _ => within = within.max(width),
            }
        }
        between > within
            && between < usize::MAX
            && !self.words.has_prose()
            && self.words.all.iter().all(|word| word.size() <= 3)
    }

    /// The longest stretch with no prose in it.
    fn stretch(&self) -> &[Word] {
        let stretches = self.words.all.split(|word| word.size() == 0);
        match stretches.rev().max_by_key(|words| self.words.of(words).len()).unwrap_or_default() {
            // A remark may start like a square: `X O .   X to move`.
            [row @ .., last]
                if self.words.of(row).len() == 3
                    && !self.text[last.bytes.end..].trim_start().starts_with(is_bar)
                    && self.text[last.bytes.end..].contains(char::is_alphabetic) =>
            {
                row
            }
            words => words,
        }
    }

    fn row(&self) -> Option<Row> {
        let (words, has_prose) = (self.stretch(), self.words.has_prose());
        let (symbols, first) = (self.words.of(words), words.first()?);
        let [marks, numbers, unknown, blanks] =
            [Symbol::is_mark, Symbol::is_number, Symbol::is_unknown, Symbol::is_blank]
                .map(|test| count(symbols, test));
        let before = self.text[..first.bytes.start].trim_end();
        let stands_out = first.is_listed && (words.len() > 1 || numbers == 0)
            || marks + blanks + count(symbols, Symbol::says_empty) > 0
                && (before.is_empty() || before.ends_with([':', '=']));
        if has_prose
            && (symbols.len() - unknown < 3
                || !stands_out
                || symbols.len() - blanks < 2 && self.words.bars < 2 && !first.is_listed)
        {
            return None;
        }
        let written: Vec<Symbol> = symbols.iter().copied().filter(|it| !it.is_blank()).collect();
        let is_sized = matches!(written[..], [a, x, b] if a == b && a.is_number() && !a.is_code() && x.is_mark());
        let doubt = match written[..] {
            [a, b, c] if are_labels([a, b, c]) || is_sized => Some(Doubt::Strong),
            [label] if matches!(label.written, 'A'..='C' | 'a'..='c') && symbols.len() == 1 => {
                Some(Doubt::Strong)
            }
            _ if first.is_listed && symbols.len() >= 3 => None,
            [] if self.words.bars == 0 => Some(Doubt::Strong),
            _ if written.iter().all(Symbol::is_stroke) => Some(Doubt::Weak),
            _ if marks == 0
                && numbers > 0
                && (words.len() == 1 || written.len() < 3)
                && !self.words.has_fields =>
            {
                Some(Doubt::Strong)
            }
            _ if unknown == written.len()
                && (unknown < 3 || words.len() == 1 && !is_picture(written[0].written)) =>
            {
                return None;
            }
            _ if unknown == 3 && words.len() == 1 => Some(Doubt::Strong),
            _ => None,
        };
        let offsets = words.iter().flat_map(|word| {
            let start = self.text[..word.bytes.start].chars().filter(|&c| !is_invisible(c)).count();
            start..start + word.size()
        });
        let is_loose = !self.words.has_fields && !first.is_listed;
        let offsets = if is_loose && symbols.len() < 6 { offsets.collect() } else { Vec::new() };
        Some(Row {
            symbols: symbols.into(),
            offsets,
            width: self.text.chars().count(),
            doubt,
            is_barred: self.words.bars > 0,
            is_underlined: false,
        })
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
        let row = self.row().filter(|row| {
            row.symbols.len() < 6
                || written < 6 && row.symbols.len() < 9
                || is_long
                || self.words.bars > 0
        });
        if is_long
            && (prose == 0
                || telling > 2 * prose && self.runs().any(|run| run.len() * run[0].size() > 3))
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
