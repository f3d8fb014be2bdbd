//! Cuts a text into lines, in a fixed amount of memory, and hands them to its format.

use std::mem;

use super::{
    draft::Drafts,
    format::{Choice, Opening},
    json::Json,
    problem::{LIMIT, Problem},
    table::Delimited,
    text::{Sheet, open_brackets},
    words::{is_comment, tidy},
};

/// How far a line may run past its last record, before the text is given up as endless.
const PATIENCE: usize = 64 * 1024 * 1024;
/// No board or game is nested this deep, so brackets have been left open.
const DEEPEST: isize = 6;

#[derive(Clone, Debug)]
enum Format {
    Open(Opening),
    Text(Box<Sheet>),
    Table(Box<Delimited>),
    Json(Box<Json>),
}

#[derive(Clone, Debug, Default)]
pub struct Source {
    format: Format,
    /// The number of the line in hand, and as much of it as has not been handed over.
    line: u64,
    partial: String,
    /// How much of an overlong line has gone by since its last record.
    overlong: Option<usize>,
    /// Whether the last line ended in a carriage return, which a line feed may still follow.
    after_return: bool,
    /// Lines that wait for the format, or for a list or a quoted cell to be closed.
    held: Vec<(u64, String)>,
    held_bytes: usize,
    depth: isize,
}

impl Default for Format {
    fn default() -> Self {
        Self::Open(Opening::default())
    }
}

impl Source {
    pub fn new() -> Self {
        Self { line: 1, ..Self::default() }
    }

    pub fn is_endless(&self) -> bool {
        self.overlong > Some(PATIENCE)
    }

    /// Takes the text up to its first line end, and gives the rest.
    pub fn push<'a>(&mut self, text: &'a str, out: &mut Drafts) -> &'a str {
        let text = text.strip_prefix('\n').filter(|_| self.after_return).unwrap_or(text);
        let most = text.ceil_char_boundary(LIMIT + 1 - self.partial.len());
        let end = text.as_bytes()[..most].iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        self.after_return = end.is_some_and(|end| text.as_bytes()[end] == b'\r');
        self.partial += &text[..end.unwrap_or(most)];
        if end.is_some() || self.partial.len() > LIMIT {
            self.end_piece(end.is_some(), out);
        }
        &text[end.map_or(most, |end| end + 1)..]
    }

    pub fn finish(&mut self, out: &mut Drafts) {
        if !self.partial.is_empty() {
            self.end_piece(true, out);
        }
        self.choose(true, true, out);
        while !self.held.is_empty() {
            self.abandon(out);
        }
        match &mut self.format {
            Format::Open(_) => {}
            Format::Text(sheet) => sheet.finish(out),
            Format::Table(table) => table.rows.end_game(out),
            Format::Json(json) => json.finish(out),
        }
    }

    fn end_piece(&mut self, ends_line: bool, out: &mut Drafts) {
        let (mut piece, count) = (mem::take(&mut self.partial), out.count);
        let text = piece.trim_start_matches('\u{feff}');
        if let Format::Open(opening) = &mut self.format {
            let is_written = opening.add(self.held.len(), text);
            self.hold(self.line, text);
            let must = text.len() > LIMIT || self.held_bytes > 4 * LIMIT;
            if is_written || must {
                self.choose(must, ends_line, out);
            }
        } else {
            self.take(self.line, text, ends_line, out);
        }
        let gone_by = self.overlong.filter(|_| out.count == count).unwrap_or(0) + piece.len();
        self.overlong = (!ends_line).then_some(gone_by);
        self.line += u64::from(ends_line);
        piece.clear();
        self.partial = piece;
    }

    fn hold(&mut self, line: u64, text: &str) {
        self.held.push((line, text.into()));
        self.held_bytes += text.len() + 1;
    }

    fn release(&mut self) -> Vec<(u64, String)> {
        (self.held_bytes, self.depth) = (0, 0);
        mem::take(&mut self.held)
    }

    fn choose(&mut self, must: bool, ends_line: bool, out: &mut Drafts) {
        let Format::Open(opening) = &mut self.format else { return };
        let Some((choice, start)) = opening.choose(must, &out.context) else { return };
        let first_row;
        (self.format, first_row) = match choice {
            Choice::Text => (Format::Text(Box::default()), start),
            Choice::Json => (Format::Json(Box::default()), start),
            Choice::Table(table, first_row) => (Format::Table(table), first_row),
        };
        let held = self.release();
        let titles = held[..start].iter().filter(|it| it.1.contains(char::is_alphanumeric));
        titles.for_each(|&(line, _)| out.passed_over.add(line));
        for (line, text) in &held[first_row..] {
            self.take(*line, text, ends_line || *line < self.line, out);
        }
    }

    /// Hands over a line, or joins it to those that have left a list or a quoted cell open.
    fn take(&mut self, line: u64, text: &str, ends_line: bool, out: &mut Drafts) {
        let is_joining = !self.held.is_empty();
        let opened = match &mut self.format {
            Format::Json(json) => return json.take(line, text, ends_line, out),
            _ if self.overlong.is_some() => return,
            _ if text.len() > LIMIT && !is_joining => {
                return self.refuse(line, Problem::too_long(), out);
            }
            Format::Table(_) if is_joining => -(text.matches('"').count() as isize % 2),
            Format::Table(table) => {
                (text.contains('"') && table.splitter.split(text).is_none()).into()
            }
            _ if !text.contains(['[', ']', '{', '}']) || is_comment(text) => 0,
            _ => open_brackets(tidy(text).split("  #").next().unwrap_or_default()),
        };
        if !is_joining && opened <= 0 {
            return self.hand_over(line, text, out);
        }
        self.hold(line, text);
        self.depth += opened;
        if self.depth > DEEPEST || self.held_bytes > LIMIT || self.depth <= 0 && !self.closes(text)
        {
            self.abandon(out);
        } else if self.depth <= 0 {
            let (held, is_table) = (self.release(), matches!(self.format, Format::Table(_)));
            let lines = held.iter().map(|it| {
                if is_table { &it.1 } else { it.1.split("  #").next().unwrap_or_default().trim() }
            });
            let joined = lines.collect::<Vec<_>>().join(if is_table { "\n" } else { " " });
            self.hand_over(held[0].0, &joined, out);
        }
    }

    /// A quotation mark closes a cell only at the cell's end. Any other is a second stray one.
    fn closes(&self, text: &str) -> bool {
        let Format::Table(table) = &self.format else { return true };
        let after = text.replace("\"\"", "").split('"').nth(1).and_then(|it| it.chars().next());
        after.is_none_or(|next| next == table.splitter.delimiter)
    }

    /// What is never closed spoils its own line, and the lines after it stand for themselves.
    fn abandon(&mut self, out: &mut Drafts) {
        let (held, overlong) = (self.release(), self.overlong.take());
        self.refuse(held[0].0, "a bracket or a quoted cell is never closed".into(), out);
        held[1..].iter().for_each(|(line, text)| self.take(*line, text, true, out));
        self.overlong = overlong;
    }

    fn hand_over(&mut self, line: u64, text: &str, out: &mut Drafts) {
        match &mut self.format {
            Format::Text(sheet) => sheet.line(line, text, out),
            Format::Table(table) => table.row(line, text, out),
            Format::Open(_) | Format::Json(_) => {}
        }
    }

    fn refuse(&mut self, line: u64, problem: Problem, out: &mut Drafts) {
        match &mut self.format {
            Format::Text(sheet) => sheet.refuse(line, problem, out),
            Format::Table(table) => table.rows.refuse(line, None, problem, out),
            Format::Open(_) | Format::Json(_) => {}
        }
    }
}
