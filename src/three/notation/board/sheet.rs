//! Free text, such as a worksheet: boards on lines and in grids, among titles and labels.

use std::{collections::HashMap, mem, ops::Range, sync::Arc, vec::Drain};

use super::{
    block::{self, Part},
    grid::{Doubt, Row},
    line::{Content, content},
    meaning::{Attempt, Nine},
    places::names_board,
    symbol::{Alphabet, Kind, Symbol, count},
    unheaded::Unheaded,
    words::{Words, is_bar},
};
use crate::{
    reading::{Items, Label, Origin},
    three::notation::found::{Assumption, Problem},
};

/// How many lines of a drawing are judged together.
const MOST_LINES: usize = 600;

#[derive(Clone, Debug, Default)]
pub(super) struct Sheet {
    pub alphabet: Alphabet,
    pub found: Vec<(Origin, Attempt)>,
    words: Words,
    items: Items,
    table: Unheaded,
    block: Vec<(u64, Arc<Part>)>,
    /// Grids have the same few rows and rules over and over, so each is worked out once.
    parts: HashMap<String, Arc<Part>>,
    /// The last lines that had a title, an item's label and a whole board.
    title: Option<u64>,
    item: Option<u64>,
    board: Option<u64>,
    is_list: bool,
    /// The last lines that could each be a board, or else a row of three grids side by side.
    abreast: Range<u64>,
    /// The strokes that boards have had on their empty squares, once there has been a board.
    strokes: Option<String>,
}

impl Sheet {
    pub fn new(alphabet: Alphabet) -> Self {
        Self { alphabet, ..Self::default() }
    }

    /// What a cell, or half of a drawing, holds.
    pub fn read_apart<'a>(
        &self,
        lines: impl Iterator<Item = (u64, &'a str)>,
    ) -> Vec<(Origin, Attempt)> {
        let mut sheet = Self::new(self.alphabet.clone());
        let last = lines.map(|(line, text)| (sheet.line(line, text), line).1).last();
        sheet.finish(last.unwrap_or(0));
        sheet.found
    }

    /// The one board in a cell, or why it is none. Words give nothing.
    pub fn cell(&mut self, text: &str) -> Option<Attempt> {
        if let Some(nine) = self.plain(text) {
            return Some(Ok(nine));
        }
        let mut boards = match content(text, &self.alphabet, &mut self.words) {
            Content::Boards(boards) if !text.contains('\n') => boards,
            Content::Part(_, alone) if !alone.is_empty() && !text.contains('\n') => alone,
            Content::Title if !text.contains('\n') => return None,
            _ => self.read_apart((1..).zip(text.lines())).into_iter().map(|(_, it)| it).collect(),
        };
        if boards.len() > 1 { Some(Err(Problem::Second("board"))) } else { boards.pop() }
    }

    /// Whether the text is meant for a whole board.
    pub fn has_board(&mut self, text: &str) -> bool {
        match content(text, &self.alphabet, &mut self.words) {
            Content::Title => false,
            Content::Part(_, alone) => !alone.is_empty(),
            Content::Boards(_) | Content::Cells(_) => true,
        }
    }

    /// Takes what has been found, unless the next lines may put a note on it.
    pub fn settled(&mut self) -> Drain<'_, (Origin, Attempt)> {
        let waits = (1..=3).contains(&(self.abreast.end - self.abreast.start));
        self.found.drain(..if waits { 0 } else { self.found.len() })
    }

    pub fn line(&mut self, line: u64, text: &str) {
        let is_abreast = could_be_abreast(text);
        if !is_abreast || self.abreast.end != line {
            self.end_abreast();
            self.abreast = line..line;
        }
        self.abreast.end += u64::from(is_abreast);
        if let Some(part) = self.parts.get(text).filter(|_| self.table.width == 0) {
            return self.push(line, part.clone());
        }
        if self.takes_plain(line, text) {
            return;
        }
        let unlabelled = self.take_labels(line, text);
        let text = unlabelled.as_deref().unwrap_or(text);
        if text.trim().is_empty() && !text.contains('\t') {
            return self.blank(line, if unlabelled.is_some() { 0 } else { text.len() });
        }
        let text = without_prompt(text);
        // A tab may be a margin rather than an empty cell.
        let text = text
            .strip_prefix('\t')
            .filter(|rest| !rest.contains('\t') && rest.contains(['|', ',', ' ']))
            .unwrap_or(text);
        let is_comment = text.starts_with("# ")
            && !self.alphabet.claims(text)
            && text.contains(|c| !"# XOxo".contains(c))
            || text.trim() == "```";
        let bare = text
            .trim_start()
            .strip_prefix(['-', '*', '•', '>'])
            .filter(|rest| is_bulleted(text, rest));
        let content = if is_comment {
            Content::Title
        } else {
            content(bare.unwrap_or(text), &self.alphabet, &mut self.words)
        };
        // A title such as `Next, X to play` has a comma and a symbol too.
        let is_worded = text.contains(", ") && text.starts_with(char::is_alphabetic);
        let is_in_table = self.table.width > 0
            && self.words.has_fields
            && self.words.symbols.len() > usize::from(is_worded);
        match content {
            // A title, with the empty cells of a spreadsheet after it.
            Content::Cells(cells)
                if self.table.width == 0
                    && !text.contains(char::is_numeric)
                    && cells[0].is_unknown()
                    && cells.iter().skip_while(|it| it.is_unknown()).all(Symbol::is_blank)
                    && count(&cells, Symbol::is_blank) >= 8 =>
            {
                self.table.writes_empties = true
            }
            Content::Cells(cells) => {
                self.end_block();
                self.strokes.get_or_insert_default();
                self.table.row(self.items.answer(line), cells, &mut self.found);
            }
            Content::Title | Content::Part(..)
                if is_in_table
                    && self.words.has_prose()
                    && !is_comment
                    && !text.to_lowercase().starts_with("total") =>
            {
                self.table.settle(&mut self.found);
                self.emit(line, Err(Problem::Squares(self.words.symbols.len())));
            }
            Content::Title => {
                self.divide();
                // Under the heading `board`, a lone word is a board that is damaged.
                if self.is_list && self.board == Some(line - 1) && !text.trim().contains(' ') {
                    self.emit(line, Err(Problem::NoBoard));
                    return self.board = Some(line);
                }
                self.table.writes_empties = self.words.has_fields && self.words.all.len() >= 9;
                self.is_list = text.trim().eq_ignore_ascii_case("board");
                self.title = Some(line);
            }
            Content::Boards(alone) if self.could_be_rule(line, text, &alone) => {
                self.push(line, Part { text: text.into(), row: None, alone }.into());
            }
            Content::Boards(boards) => {
                self.divide();
                for board in boards {
                    if !board.as_ref().is_ok_and(|nine| self.is_to_fill_in(line, text, nine)) {
                        self.emit(line, board);
                        self.board = Some(line);
                    }
                }
            }
            Content::Part(row, alone) => {
                self.table.end(&mut self.found);
                let part = Arc::new(Part { text: text.into(), row, alone });
                if unlabelled.is_none() && self.parts.len() < 2000 && text.len() < 80 {
                    self.parts.insert(text.into(), part.clone());
                }
                self.push(line, part);
            }
        }
    }

    /// The most symbols in a word of the last cell.
    pub fn largest_word(&self) -> usize {
        self.words.all.iter().map(|word| word.size()).max().unwrap_or(0)
    }

    /// Takes what a table or JSON held, which answers the label above it.
    pub fn add(&mut self, origin: Origin, attempt: Attempt) {
        self.end_abreast();
        self.divide();
        let above = self.items.answer(origin.line);
        self.found.push((if origin.label.is_some() { origin } else { above }, attempt));
    }

    /// Reads what waits, if no more lines are needed to make sense of it.
    pub fn pause(&mut self) {
        self.end_abreast();
        self.table.settle(&mut self.found);
        if block::read(&self.block, true).0.iter().all(|(_, it)| it.is_ok())
            && block::rows(&self.block).len() >= 3
            || self.block.iter().all(|(_, part)| !part.alone.is_empty())
        {
            self.end_block();
        }
    }

    pub fn divide(&mut self) {
        self.table.end(&mut self.found);
        self.end_block();
    }

    /// Ends a text of this many lines.
    pub fn finish(&mut self, lines: u64) {
        self.end_abreast();
        // In a text of just three lines, with a space on each empty square, a blank line is a row.
        let is_spaced = |part: &Part| {
            part.row
                .as_ref()
                .is_some_and(|row| row.is_loose() && row.symbols.iter().all(Symbol::is_mark))
        };
        if lines == 3
            && self.title.or(self.item).is_none()
            && self.strokes.is_none()
            && self.block.iter().all(|(_, part)| is_spaced(part))
            && self.block.iter().any(|(_, part)| !part.text.trim().is_empty())
        {
            let part = |line| {
                self.block
                    .iter()
                    .find(|(at, _)| *at == line)
                    .map_or_else(|| blank_part(0), |(_, part)| part.clone())
            };
            self.block = (1..=3).map(|line| (line, part(line))).collect();
        }
        self.divide();
        let unanswered = self.items.close();
        self.report(unanswered);
    }

    /// Three such lines, and no more, are as likely to be three grids.
    fn end_abreast(&mut self) {
        let lines = mem::take(&mut self.abreast);
        if lines.end - lines.start == 3 {
            let boards = self.found.iter_mut().filter(|(origin, _)| lines.contains(&origin.line));
            for nine in boards.flat_map(|(_, it)| it) {
                nine.assumed.get_or_insert(Assumption::OneLine);
            }
        }
    }

    /// `XO..X...O` or `XO./.X./..O`, as in most big files. They need no cutting into words.
    fn plain(&self, text: &str) -> Option<Nine> {
        let squares = match *text.as_bytes() {
            [a, b, c, b'/', d, e, f, b'/', g, h, i] => [a, b, c, d, e, f, g, h, i],
            ref bytes => bytes.try_into().ok()?,
        };
        (squares.iter().all(|c| b"XOxo.".contains(c)) && !self.alphabet.is_given())
            .then(|| Nine::new(squares.map(|c| self.alphabet.character(c.into()))))
    }

    /// Takes a plain board, or a plain row of the table that is being read, if it is either.
    fn takes_plain(&mut self, line: u64, text: &str) -> bool {
        let symbol = |c: u8| self.alphabet.character(c.into());
        if let Some(nine) = self.plain(text) {
            self.divide();
            self.emit(line, Ok(nine));
            self.board = Some(line);
            return true;
        } else if self.table.width == 0
            || !text.bytes().all(|c| c.is_ascii_alphanumeric() || b",.-".contains(&c))
        {
            return false;
        }
        let cell = |cell: &[u8]| match *cell {
            [] => Symbol::BLANK,
            [only] => symbol(only),
            [first, ..] => {
                let named = str::from_utf8(cell).ok().and_then(|word| self.alphabet.word(word));
                named.unwrap_or(Symbol { kind: Kind::Unknown, written: first.into() })
            }
        };
        let mut cells = Vec::with_capacity(self.table.width);
        cells.extend(text.as_bytes().split(|&c| c == b',').map(cell));
        let is_row = cells.len() == self.table.width && self.table.fits(&cells);
        if is_row {
            self.table.row(self.items.answer(line), cells, &mut self.found);
        }
        is_row
    }

    /// Takes the labels off a line, leaving spaces so that its columns stay where they were.
    fn take_labels(&mut self, line: u64, text: &str) -> Option<String> {
        let (first, mut rest) = Label::split(text)?;
        let mut labels = vec![first];
        while let Some((next, after)) = Label::split(rest).filter(|_| rest.starts_with([' ', '\t']))
        {
            labels.push(next);
            rest = after;
        }
        // `1. (a) XO.` has one item, not two side by side.
        labels.drain(..if rest.trim().is_empty() { 0 } else { labels.len() - 1 });
        let rows = block::rows(&self.block);
        let goes_on = !rows.is_empty()
            && matches!(content(rest, &self.alphabet, &mut self.words), Content::Part(Some(_), _));
        let counts_rows = goes_on
            && self.item == rows.last().map(|last| last.line)
            && matches!((rows.len(), first.number), (1, "2" | "b" | "B") | (2, "3" | "c" | "C"));
        let is_row = first.word.eq_ignore_ascii_case("row")
            || !first.is_item && first.word.is_empty() && (1..3).contains(&rows.len());
        // A label may stand on a grid's middle row, if nothing labels its top one.
        let top = match rows[..] {
            [top] if self.item.is_none_or(|item| item + 1 < top.line) => Some(top),
            [_, middle, _, top] if self.item == Some(middle.line) => Some(top),
            _ => None,
        };
        let is_indented =
            |line| self.block.iter().any(|it| it.0 == line && it.1.text.starts_with("  "));
        let top = top.filter(|top| {
            goes_on && top.row.doubt.is_none_or(|it| it == Doubt::Weak && is_indented(top.line))
        });
        let kept = top.map_or(u64::MAX, |top| if rows.len() == 1 { 0 } else { top.line });
        if counts_rows && first.word.is_empty() {
            self.item = Some(line);
        } else if !is_row {
            let grid = self.block.split_off(self.block.partition_point(|(at, _)| *at < kept));
            self.end_block();
            self.block = grid;
            let unanswered = self.items.open(line, &labels);
            self.report(unanswered);
            self.item = Some(line);
        }
        let spaced = rest.strip_prefix(' ').filter(|it| {
            it.len() == 9 && it.contains(' ') && it.bytes().all(|c| b"XOxo ".contains(&c))
        });
        let margin = text[..text.len() - rest.len()].chars().count();
        Some(spaced.map_or_else(
            || {
                " ".repeat(margin)
                    + &rest.strip_prefix('\t').map_or(rest.into(), |rest| format!(" {rest}"))
            },
            String::from,
        ))
    }

    fn blank(&mut self, line: u64, width: usize) {
        let follows_spaced = self.block.last().is_some_and(|(_, part)| {
            part.text.len() == 9 && !part.alone.is_empty() && part.text.contains("  ")
        });
        match width {
            9 if line == 1 || follows_spaced => {
                self.divide();
                self.emit(line, Ok(Nine::BLANK.assuming(Assumption::EmptyBoard)));
            }
            3 | 5 => self.push(line, blank_part(width)),
            // One row or two may be the start of a grid that is double-spaced.
            _ if self.block.len() > 2
                || self.block.iter().any(|(_, part)| !part.alone.is_empty()) =>
            {
                self.divide()
            }
            _ => {}
        }
    }

    fn push(&mut self, line: u64, part: Arc<Part>) {
        let is_full = |part: &Part| {
            part.row
                .as_ref()
                .is_some_and(|row| row.symbols.len() >= 3 && row.doubt != Some(Doubt::Strong))
        };
        match &self.block[..] {
            [(first, _), (second, _)] if second - first > 1 && line - second == 1 => {
                // The last row was the first of another grid.
                let last = self.block.pop();
                self.end_block();
                self.block.extend(last);
            }
            [(first, _), (second, _)] if second - first == 1 && line - second > 1 => {
                self.end_block()
            }
            [.., (last, before)]
                if line - last > 1 && line != 3 && !(is_full(before) && is_full(&part)) =>
            {
                self.end_block()
            }
            _ => {}
        }
        self.block.push((line, part));
        if self.block.len() == MOST_LINES {
            self.read_block(false);
        }
    }

    fn end_block(&mut self) {
        if !self.block.is_empty() {
            self.read_block(true);
        }
    }

    fn read_block(&mut self, ended: bool) {
        let mut block = mem::take(&mut self.block);
        let (mut boards, used) = block::read(&block, ended);
        if let [(line, part)] = &block[..]
            && self.board == Some(line - 1)
            && part.text.len() > 3
            && part.text.bytes().all(|c| b"012".contains(&c))
        {
            // Among boards of numbers, this is one that lost its leading zeros.
            boards = vec![(*line, Err(Problem::Squares(part.text.len())))];
        }
        let is_plain = boards
            .iter()
            .all(|(_, it)| it.as_ref().is_ok_and(|nine| nine.assumed != Some(Assumption::OneLine)));
        let has_gutter = |(_, part): &(u64, Arc<Part>)| {
            let text = part.text.trim();
            text.contains("    ")
                && (part.row.is_none() && text.contains('-')
                    || text.matches(is_bar).count() > 3 && !part.text.starts_with(is_bar))
        };
        if is_plain && !block.iter().any(has_gutter) || !self.side_by_side(&block) {
            for (line, board) in boards {
                let is_rule = block.len() < 9
                    && block.iter().any(|(at, part)| *at == line && part.row.is_none());
                match board {
                    // Nine strokes are a rule or a blank to fill in, unless boards are written so.
                    Ok(nine) if is_rule && is_ruled(&nine) && line > 1 => {
                        let is_underline = self.title.max(self.item) == Some(line - 1)
                            && !(self.item == Some(line - 1) && nine.symbols[0].written == '_');
                        if self.has_had(&nine) || self.strokes.is_none() && !is_underline {
                            self.emit(line, Ok(nine.assuming(Assumption::EmptyBoard)));
                        }
                    }
                    _ => self.emit(line, board),
                }
            }
        }
        block.retain(|(line, _)| *line > used);
        self.block = block;
    }

    /// Reads a block as grids side by side, if that makes sense of it.
    fn side_by_side(&mut self, block: &block::Block) -> bool {
        let is_small =
            (3..20).contains(&block.len()) && block.iter().all(|(_, part)| part.text.len() < 400);
        let Some(halves) = is_small.then(|| block::halves(block)).flatten() else { return false };
        let [left, right] = halves
            .map(|half| self.read_apart(half.iter().map(|(line, text)| (*line, text.as_str()))));
        let lines = block.iter().filter(|(_, part)| part.row.is_some()).count();
        let is_grids = |half: &[(Origin, Attempt)]| {
            half.iter().any(|(_, it)| it.is_ok())
                && half.iter().all(|(origin, _)| origin.line == half[0].0.line)
                && lines >= 3
        };
        if !is_grids(&left) || !is_grids(&right) {
            return false;
        }
        for (origin, board) in left.into_iter().chain(right) {
            // A key to the squares' numbers is no board.
            if !board.as_ref().is_ok_and(|nine| nine.is_numbered() && nine.is_numeric()) {
                self.emit(
                    block[0].0,
                    board.map(|nine| nine.assuming(nine.assumed.unwrap_or(Assumption::SideBySide))),
                );
                if let Some((found, _)) = self.found.last_mut().filter(|_| origin.label.is_some()) {
                    found.label = origin.label;
                }
            }
        }
        true
    }

    fn could_be_rule(&self, line: u64, text: &str, boards: &[Attempt]) -> bool {
        boards.iter().all(|board| board.as_ref().is_ok_and(is_ruled))
            && (1..=3).contains(&self.words.all.len())
            && !text.contains(['/', '"', '[', ','])
            && !self.words.has_prose()
            && self.item != Some(line)
    }

    /// Whether it is a blank for a name or an answer, as in `Name: _________`.
    fn is_to_fill_in(&self, line: u64, text: &str, nine: &Nine) -> bool {
        let is_named = || text.split(' ').any(names_board);
        let is_prompted =
            self.words.has_prose() && self.words.all.len() < 9 && !self.words.has_fields;
        nine.count(Symbol::says_empty) == 9 && is_prompted && !is_named()
            || is_ruled(nine) && self.board == Some(line) && !self.has_had(nine)
    }

    fn has_had(&self, nine: &Nine) -> bool {
        self.strokes.as_ref().is_some_and(|strokes| strokes.contains(nine.symbols[0].written))
    }

    fn emit(&mut self, line: u64, board: Attempt) {
        let strokes = self.strokes.get_or_insert_default();
        let stroke = board.iter().flat_map(|nine| nine.symbols).find(Symbol::is_stroke);
        strokes.extend(stroke.map(|it| it.written).filter(|&c| !strokes.contains(c)));
        self.found.push((self.items.answer(line), board));
    }

    fn report(&mut self, unanswered: Vec<Origin>) {
        if !unanswered.is_empty() {
            self.table.settle(&mut self.found);
            self.found.extend(unanswered.into_iter().map(|origin| (origin, Err(Problem::NoBoard))));
        }
    }
}

fn blank_part(width: usize) -> Arc<Part> {
    Part { text: String::new(), row: Some(Row::blank(width)), alone: Vec::new() }.into()
}

/// Whether a line is nine squares, evenly parted into threes or ones.
fn could_be_abreast(text: &str) -> bool {
    let has_words = |size: usize, gaps: &[char]| {
        let words = || text.split(gaps).filter(|word| !word.is_empty());
        words().all(|word| word.chars().count() == size) && words().count() * size == 9
    };
    text.len() > 10 && (has_words(3, &[' ', ',', ';', '|']) || has_words(1, &[' ']))
}

/// Without a blank to fill in beside the squares, such as `Why? ____`.
fn without_prompt(text: &str) -> &str {
    let is_beside = |(squares, prompt): &(&str, &str)| {
        prompt.starts_with(char::is_alphabetic)
            && (prompt.contains("? _") || prompt.contains(": _"))
            && !squares.trim().is_empty()
            && squares.chars().all(|c| !c.is_alphabetic() || "XOxo".contains(c))
    };
    let halves = text.ends_with('_').then(|| text.rsplit_once("  ")).flatten();
    halves.filter(is_beside).map_or(text, |(squares, _)| squares.trim_end())
}

fn is_ruled(nine: &Nine) -> bool {
    nine.count(Symbol::is_stroke) == 9
}

/// Whether the first character of a line is a bullet or a margin, rather than an empty square.
fn is_bulleted(line: &str, rest: &str) -> bool {
    let item = rest.trim();
    line.trim_start().starts_with('>') && !rest.starts_with('>')
        || rest.starts_with(' ')
            && (item.starts_with(['[', '"', '\''])
                || item.chars().count() >= 3 && !item.contains([' ', '|', '\t', ',']))
}
