//! Free text, such as a worksheet: boards on lines and in grids, among titles and labels.

use std::{collections::HashMap, sync::Arc};

use super::{
    answers::Answers,
    block::{self, Part},
    drawing,
    line::{Content, content, plain},
    margin,
    meaning::{Attempt, Nine},
    unheaded::Unheaded,
};
use crate::{
    reading::{Alphabet, Origin, Said, Symbol, Words, names_board},
    three::notation::found::{Assumption, Problem},
};

/// How many lines of a drawing are judged together.
const MOST_LINES: usize = 600;

#[derive(Clone, Debug)]
pub(super) struct Sheet {
    pub answers: Answers,
    alphabet: Alphabet,
    words: Words,
    table: Unheaded,
    block: Vec<(u64, Arc<Part>)>,
    /// Grids have the same few rows and rules over and over, so each is worked out once.
    parts: HashMap<String, Arc<Part>>,
    last: Last,
}

/// The last lines that had each kind of thing.
#[derive(Clone, Debug, Default)]
struct Last {
    title: Option<u64>,
    item: Option<u64>,
    /// A whole board, with the pattern of its line.
    board: Option<(u64, (bool, usize))>,
    /// Whether the title was `board`, so that every word under it is meant for one.
    is_list: bool,
    /// Whether the title asks for something, as `Explain your answer:` does.
    is_prompt: bool,
    /// The delimiters on the item's line, if its label had a cell to itself.
    cells: Option<usize>,
}

impl Sheet {
    pub fn new(alphabet: Alphabet) -> Self {
        let (answers, words, table, block, parts, last) = Default::default();
        Self { answers, alphabet, words, table, block, parts, last }
    }

    pub fn line(&mut self, line: u64, mut text: &str) {
        self.answers.begin(line, text);
        if self.takes_dotted_line(line, text) {
            return;
        }
        let is_new = self.table.width > 0 || self.last.cells.is_some();
        if let Some(part) = self.parts.get(text).filter(|_| !is_new) {
            self.push(line, part.clone());
        } else if let Some(nine) = plain(text, &self.alphabet) {
            self.boards(line, text, vec![Ok(nine)]);
        } else if let Some(cells) = self.table.plain(text, &self.alphabet) {
            self.table.row(line, cells, &mut self.answers);
        } else {
            while let Some((first, rest)) = margin::first_item(text) {
                self.item(line, first);
                text = rest;
            }
            self.item(line, text);
        }
    }

    /// Takes what a table or JSON held, which answers the label above it.
    pub fn add(&mut self, origin: Origin, attempt: Attempt) {
        self.divide();
        self.answers.end();
        self.answers.add(origin, attempt);
    }

    /// Reads what waits, if no more lines are needed to make sense of it.
    pub fn pause(&mut self) {
        self.table.settle(&mut self.answers);
        self.read(if drawing::is_complete(&self.block) { self.block.len() } else { 0 }, true);
        self.answers.end();
    }

    pub fn divide(&mut self) {
        self.table.end(&mut self.answers);
        self.read(self.block.len(), true);
    }

    /// Ends a text of this many lines.
    pub fn finish(&mut self, lines: u64) {
        let is_bare =
            self.last.title.or(self.last.item).is_none() && self.answers.strokes.is_none();
        if let Some(block) = drawing::with_blank_rows(&self.block).filter(|_| lines == 3 && is_bare)
        {
            self.block = block;
        }
        self.divide();
        self.answers.end();
        let unanswered = self.answers.items.close();
        self.answers.report(unanswered);
    }

    /// Passes over a line to write on, after an item's board. Under any other prompt, nine dots
    /// may be one too, so they get a note.
    fn takes_dotted_line(&mut self, line: u64, text: &str) -> bool {
        let Some(dots @ 9..) = margin::dots(text) else { return false };
        let Last { title, item, is_prompt, .. } = self.last;
        self.divide();
        if self.answers.items.is_answered() && (is_prompt || title <= item) {
            return true;
        }
        let is_doubtful =
            dots == 9 && is_prompt && title == Some(line - 1) && !self.answers.items.is_owed();
        let Some(nine) = plain(".........", &self.alphabet).filter(|_| is_doubtful) else {
            return false;
        };
        self.boards(line, text, vec![Ok(nine.assuming(Assumption::EmptyBoard))]);
        true
    }

    fn item(&mut self, line: u64, whole: &str) {
        let unlabelled = self.take_labels(line, whole);
        let text = unlabelled.as_deref().unwrap_or(whole);
        if text.trim().is_empty() && !text.contains('\t') {
            return self.blank(line, if unlabelled.is_some() { 0 } else { text.len() });
        }
        let text = margin::without_prompt(text);
        let text = &text[usize::from(margin::has_margin(text, self.last.cells))..];
        if margin::is_comment(text, &self.alphabet) {
            self.words.clear();
            return self.title(line, text, Said::in_text(text));
        }
        let content = content(margin::without_bullet(text), &self.alphabet, &mut self.words);
        let said = self.words.has_prose().then(|| Said::in_text(text)).flatten();
        match content {
            Content::Title | Content::Part(..) if self.table.is_damaged_row(text, &self.words) => {
                self.table.settle(&mut self.answers);
                self.answers.add(Origin::at(line), Err(Problem::Squares(self.words.symbols.len())));
            }
            Content::Title if self.is_in_list(line, whole) => {
                self.boards(line, whole, vec![Err(Problem::NoBoard)])
            }
            Content::Title => self.title(line, text, said),
            Content::Cells(cells) if self.table.is_title(text, &cells) => {}
            Content::Cells(cells) => {
                self.read(self.block.len(), true);
                self.answers.items.hear(said);
                self.table.row(line, cells, &mut self.answers);
            }
            Content::Boards(alone) if self.could_be_rule(line, text, &alone) => {
                self.push(line, Part { text: text.into(), row: None, alone }.into());
            }
            Content::Boards(mut boards) => {
                self.divide();
                self.answers.items.hear(said);
                self.leave_out_blanks(text, &mut boards);
                let name = margin::name(text).filter(|_| boards.len() == 1 && said.is_none());
                self.boards(line, whole, boards);
                if let Some((origin, _)) = self.answers.found.last_mut() {
                    origin.label = origin.label.take().or(name);
                }
            }
            Content::Part(row, alone) => {
                self.table.end(&mut self.answers);
                let part = Arc::new(Part { text: text.into(), row, alone });
                if text == whole && said.is_none() && self.parts.len() < 2000 && text.len() < 80 {
                    self.parts.insert(text.into(), part.clone());
                }
                self.push(line, part);
                self.answers.items.hear(said);
            }
        }
    }

    fn take_labels(&mut self, line: u64, text: &str) -> Option<String> {
        let (labels, rest) = margin::labels(text)?;
        let (label, unlabelled) = (labels[0], margin::unlabelled(text, rest));
        let is_before_row = !self.block.is_empty()
            && matches!(content(rest, &self.alphabet, &mut self.words), Content::Part(Some(_), _));
        if let Some(ended) =
            drawing::ended_by_label(&self.block, &label, self.last.item, is_before_row)
        {
            self.read(ended, true);
            let unanswered = self.answers.items.open(line, &labels);
            if !unanswered.is_empty() {
                self.table.settle(&mut self.answers);
            }
            self.answers.report(unanswered);
            let has_cell = rest.starts_with(['\t', ',', ';']) && !unlabelled.trim().is_empty();
            self.last.cells = has_cell.then(|| margin::delimiters(text));
        } else if !label.is_item {
            return Some(unlabelled);
        }
        let is_title = label.is_loose && rest.is_empty();
        self.last.item = if is_title { self.last.item } else { Some(line) };
        (!is_title).then_some(unlabelled)
    }

    fn title(&mut self, line: u64, text: &str, said: Option<Said>) {
        let is_under_grid = self.block.len() > 2;
        self.divide();
        self.answers.hear(said, is_under_grid);
        self.table.writes_empties = self.words.has_fields && self.words.all.len() >= 9;
        (self.last.title, self.last.cells) = (Some(line), None);
        self.last.is_prompt = text.trim_end().ends_with([':', '?', '.'])
            && said.is_none()
            && !text.to_lowercase().contains("empty");
        self.last.is_list = text.trim().eq_ignore_ascii_case("board");
    }

    /// Whether a line is written like the board just above it, and so was meant for another.
    fn is_in_list(&self, line: u64, text: &str) -> bool {
        let Some((_, pattern)) = self.last.board.filter(|last| last.0 + 1 == line) else {
            return false;
        };
        self.last.is_list && !text.trim().contains(' ')
            || pattern != (false, 0)
                && pattern == margin::pattern(text)
                && !text.to_lowercase().starts_with("total")
                && !self.answers.items.is_owed()
    }

    fn boards(&mut self, line: u64, text: &str, boards: Vec<Attempt>) {
        self.divide();
        for board in boards {
            self.answers.add(Origin::at(line), board);
            self.last.board = Some((line, margin::pattern(text)));
        }
    }

    fn blank(&mut self, line: u64, width: usize) {
        let follows_spaced = self.block.last().is_some_and(|(_, part)| {
            part.text.len() == 9 && !part.alone.is_empty() && part.text.contains("  ")
        });
        match width {
            9 if line == 1 || follows_spaced => {
                self.boards(line, "", vec![Ok(Nine::BLANK.assuming(Assumption::EmptyBoard))])
            }
            3 | 5 => self.push(line, Part::blank(width)),
            _ if drawing::is_ended_by_blank(&self.block) => self.divide(),
            _ => {}
        }
    }

    fn push(&mut self, line: u64, part: Arc<Part>) {
        self.read(drawing::ended_by_part(&self.block, line, &part), true);
        self.block.push((line, part));
        if self.block.len() == MOST_LINES {
            self.read(MOST_LINES, false);
        }
    }

    /// Reads the first lines of the drawing. Unless they have `ended`, the last may be left for later.
    fn read(&mut self, lines: usize, ended: bool) {
        let block = &self.block[..lines];
        let Some((first, part)) = block.first() else { return };
        let (mut boards, used) = block::read(block, ended);
        let is_number = part.text.len() > 3 && part.text.bytes().all(|c| b"012".contains(&c));
        if lines == 1 && is_number && self.last.board.is_some_and(|last| last.0 + 1 == *first) {
            // Among boards of numbers, this is one that lost its leading zeros.
            boards = vec![(*first, Err(Problem::Squares(part.text.len())))];
        }
        for (line, board) in boards {
            let is_rule = lines < 9 && block.iter().any(|it| it.0 == line && it.1.row.is_none());
            match board {
                // Nine strokes are a rule or a blank to fill in, unless boards are written so.
                Ok(nine) if is_rule && nine.is_ruled() && line > 1 => {
                    let Last { title, item, is_list, .. } = self.last;
                    let is_underline = title.max(item) == Some(line - 1)
                        && !(item == Some(line - 1) && nine.symbols[0].written == '_');
                    if is_list
                        || self.answers.has_had(&nine)
                        || self.answers.strokes.is_none() && !is_underline
                    {
                        self.answers
                            .add(Origin::at(line), Ok(nine.assuming(Assumption::EmptyBoard)));
                    }
                }
                _ => self.answers.add(Origin::at(line), board),
            }
        }
        self.block.drain(..block.partition_point(|(line, _)| *line <= used));
    }

    fn could_be_rule(&self, line: u64, text: &str, boards: &[Attempt]) -> bool {
        boards.iter().all(|board| board.as_ref().is_ok_and(Nine::is_ruled))
            && (1..=3).contains(&self.words.all.len())
            && !text.contains(['/', '"', '[', ','])
            && !self.words.has_prose()
            && self.last.item != Some(line)
    }

    /// Blanks for a name or an answer, as in `Name: _________` or after a board, are no boards.
    fn leave_out_blanks(&self, text: &str, boards: &mut Vec<Attempt>) {
        let is_prompted =
            self.words.has_prose() && self.words.all.len() < 9 && !self.words.has_fields;
        let mut first: Option<Nine> = None;
        boards.retain(|board| {
            let Ok(nine) = board else { return true };
            let is_answer = nine.is_ruled()
                && first.is_some_and(|first| !first.symbols.contains(&nine.symbols[0]))
                && !self.answers.has_had(nine);
            let is_blank = is_prompted
                && nine.count(Symbol::says_empty) == 9
                && !text.split(' ').any(names_board);
            first.get_or_insert(*nine);
            !is_answer && !is_blank
        });
    }
}
