//! Text that is read by itself: a cell of a table, or one of several drawings side by side.

use super::{
    answers::Found,
    line::{Content, content, plain},
    meaning::{Attempt, Nine},
    sheet::Sheet,
};
use crate::{
    reading::{Alphabet, Lines, Origin, Words, is_bar},
    three::notation::found::{Assumption, Problem},
};

#[derive(Clone, Debug)]
pub(super) struct Apart {
    pub alphabet: Alphabet,
    words: Words,
}

impl Apart {
    pub fn new(alphabet: Alphabet) -> Self {
        Self { alphabet, words: Words::default() }
    }

    /// The one board in a cell, or why it is none. Words give nothing.
    pub fn cell(&mut self, text: &str) -> Option<Attempt> {
        if let Some(nine) = plain(text, &self.alphabet) {
            return Some(Ok(nine));
        }
        let mut boards = match content(text, &self.alphabet, &mut self.words) {
            Content::Boards(boards) if !text.contains('\n') => boards,
            Content::Part(_, alone) if !alone.is_empty() && !text.contains('\n') => alone,
            Content::Title if !text.contains('\n') => return None,
            _ => self.read((1..).zip(text.lines())).into_iter().map(|(_, it)| it).collect(),
        };
        if boards.len() > 1 { Some(Err(Problem::Second("board"))) } else { boards.pop() }
    }

    /// The most symbols in a word of the last cell.
    pub fn largest_word(&self) -> usize {
        self.words.all.iter().map(|word| word.size()).max().unwrap_or(0)
    }

    /// Whether the text is meant for a whole board.
    pub fn has_board(&mut self, text: &str) -> bool {
        match content(text, &self.alphabet, &mut self.words) {
            Content::Title => false,
            Content::Part(_, alone) => !alone.is_empty(),
            Content::Boards(_) | Content::Cells(_) => true,
        }
    }

    /// The grid in each part, if at least two have one and the whole is not one grid.
    pub fn drawings(&self, whole: &Lines, parts: &[Vec<(u64, String)>]) -> Option<Found> {
        let read = |lines: &Lines| self.read(lines.iter().map(|(line, text)| (*line, &**text)));
        let mut grids = Found::new();
        for part in parts {
            let texts = || part.iter().map(|(_, text)| text.trim()).filter(|it| !it.is_empty());
            let is_square = |text: &str| {
                let bare = text.trim_matches([',', '\'', '"', '[', ']']);
                text == "," || self.alphabet.word(bare).is_some()
            };
            // A column of a table, perhaps under its name, is no grid.
            if texts().skip(1).all(is_square)
                && texts().filter(|it| is_square(it)).count() > 2
                && !texts().any(|it| it.ends_with(",,"))
            {
                return None;
            }
            match &read(part)[..] {
                [] => {}
                [grid] if texts().count() > 2 => grids.push(grid.clone()),
                _ => return None,
            }
        }
        let has_gutter = |(_, text): &(u64, String)| {
            let is_ruled = text.contains("--") || text.contains("──");
            text.trim().contains("    ")
                && (is_ruled || text.matches(is_bar).count() > 3 && !text.starts_with(is_bar))
        };
        let is_one = || matches!(read(whole)[..], [(_, Ok(_))]) && !whole.iter().any(has_gutter);
        if grids.len() < 2 || grids.iter().all(|(_, it)| it.is_err()) || is_one() {
            return None;
        }
        let line = grids.iter().map(|(origin, _)| origin.line).min()?;
        // A key to the squares' numbers is no board.
        grids.retain(|(_, it)| !it.as_ref().is_ok_and(Nine::is_key));
        let noted = grids.into_iter().map(|(origin, grid)| {
            let grid = grid.map(|it| it.assuming(it.assumed.unwrap_or(Assumption::SideBySide)));
            (Origin { line, ..origin }, grid)
        });
        Some(noted.collect())
    }

    fn read<'a>(&self, lines: impl Iterator<Item = (u64, &'a str)>) -> Found {
        let mut sheet = Sheet::new(self.alphabet.clone());
        let last = lines.map(|(line, text)| (sheet.line(line, text), line).1).last();
        sheet.finish(last.unwrap_or(0));
        sheet.answers.found
    }
}
