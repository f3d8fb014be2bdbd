//! Decides what a file is: JSON, a table from its header on, or else free text.

use std::mem;

use super::{
    abreast::Abreast,
    binary::binary,
    json::Json,
    names::Columns,
    quoted,
    record::{Fault, Fit, LIMIT, Origin, Sink, is_invisible},
    table::Table,
};

/// The lines of a text, however they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

#[derive(Clone, Debug, Default)]
enum State {
    #[default]
    Text,
    /// The names so far in the head of an ARFF file.
    Attributes(Vec<String>),
    /// A line that is a header if a row follows it.
    Headed(Table, u64, String),
    /// With whether a blank line has come since the last row.
    Table(Table, bool),
    Binary,
}

/// Turns lines into records, in a fixed amount of memory.
#[derive(Clone, Debug, Default)]
pub struct Records {
    state: State,
    json: Json,
    abreast: Abreast,
    line: u64,
    /// Whether the last piece did not end its line.
    is_mid_line: bool,
    /// Whether the user has numbered the columns, so that a table needs no header.
    is_table: bool,
    /// The lines so far of a row, while a quoted cell in it is open.
    held: String,
    /// Whether a quotation that is no cell is open, so that the next odd mark only closes it.
    is_in_quotation: bool,
}

impl Records {
    pub fn new(columns: Option<&Columns>) -> Self {
        Self { is_table: columns.is_some_and(Columns::are_numbers), ..Self::default() }
    }

    /// How many lines have been read.
    pub const fn count(&self) -> u64 {
        self.line
    }

    /// Takes a line without its line end, or a piece of one that is longer than [`LIMIT`].
    pub fn take(&mut self, text: &str, ends_line: bool, sink: &mut impl Sink) {
        let fits = ends_line && !self.is_mid_line && self.held.len() + text.len() < LIMIT;
        if !self.held.is_empty() && fits && quoted::goes_on(text) {
            self.held.extend(["\n", text]);
            if quoted::is_unpaired(text) {
                self.tall_row(sink);
            }
            return;
        }
        self.release(sink);
        let is_row = matches!(self.state, State::Table(..));
        let is_unpaired = quoted::is_unpaired(text) && !self.json.is_open();
        let opens_cell = is_unpaired
            && (is_row || !self.is_in_quotation && !Json::starts(text))
            && quoted::opens_cell(text);
        if fits && opens_cell {
            self.held = text.trim_start_matches(is_invisible).into();
        } else {
            self.is_in_quotation ^= is_unpaired;
            self.piece(text, ends_line, sink);
        }
    }

    /// Hands over the free text that waits, for when more lines are slow to come.
    pub fn pause(&mut self, sink: &mut impl Sink) {
        self.abreast.release(sink);
    }

    pub fn finish(&mut self, sink: &mut impl Sink) {
        self.release(sink);
        self.json.end(sink);
        self.end_table(sink);
    }

    /// A quotation mark that is never closed opened no cell.
    fn release(&mut self, sink: &mut impl Sink) {
        mem::take(&mut self.held).lines().for_each(|line| self.piece(line, true, sink));
    }

    /// Takes the lines that were held as one row: of a table, a header, or one that has none.
    fn tall_row(&mut self, sink: &mut impl Sink) {
        let row = mem::take(&mut self.held);
        let (flat, last) = (row.replace('\n', " "), self.line + row.lines().count() as u64);
        let is_placed = match &mut self.state {
            State::Text => self.is_table,
            State::Table(table, true) | State::Headed(table, ..) => table.is_like(&row),
            _ => true,
        };
        if is_placed {
            self.piece(&row, true, sink);
        } else {
            self.end_table(sink);
            match Table::headed_by(&flat, sink) {
                Some(_) => self.piece(&flat, true, sink),
                None => quoted::unheaded(self.line + 1, &row, sink),
            }
        }
        self.line = last;
    }

    fn piece(&mut self, text: &str, ends_line: bool, sink: &mut impl Sink) {
        let goes_on = mem::replace(&mut self.is_mid_line, !ends_line);
        self.line += u64::from(!goes_on);
        let text = if goes_on { text } else { text.trim_start_matches(is_invisible) };
        if self.line == 1
            && !goes_on
            && let Some(fault) = binary(text.as_bytes())
        {
            sink.fault(Origin::at(1), fault);
            self.state = State::Binary;
        }
        if !goes_on && self.json.is_open() && self.json.is_cut_off_by(text) {
            self.json.end(sink);
        }
        let is_free = matches!(self.state, State::Text | State::Headed(..));
        if self.json.is_open() || !goes_on && is_free && Json::starts(text) {
            self.end_table(sink);
            self.json.feed(self.line, text, sink);
            match (ends_line, self.json.is_open()) {
                (true, true) => self.json.feed(self.line, "\n", sink),
                (_, false) => self.json.end(sink),
                (false, true) => {}
            }
        } else if goes_on || matches!(self.state, State::Binary) {
        } else if text.len() > LIMIT || !ends_line {
            self.abreast.release(sink);
            sink.fault(Origin::at(self.line), Fault::TooLong);
        } else {
            self.json.forget();
            self.state = self.after(text, sink);
        }
    }

    fn end_table(&mut self, sink: &mut impl Sink) {
        if let State::Headed(_, line, text) = mem::take(&mut self.state) {
            self.abreast.take(line, &text, sink);
        }
        self.abreast.release(sink);
    }

    /// Reads a line that is no JSON, and gives the state that it leaves.
    fn after(&mut self, text: &str, sink: &mut impl Sink) -> State {
        let (line, is_blank) = (self.line, text.trim().is_empty());
        match mem::take(&mut self.state) {
            State::Table(table, after_blank) if is_ornament(text) => {
                State::Table(table, after_blank)
            }
            State::Table(table, _) if is_blank && !text.contains('\t') => State::Table(table, true),
            State::Table(table, false) => self.row(table, text, sink),
            State::Table(mut table, true) => {
                // After a gap comes more of the table, another table, or free text.
                let other = Table::headed_by(text, sink);
                if other.as_ref().is_none_or(|other| other.fit == Fit::None) && table.is_like(text)
                {
                    sink.header(&table.names);
                    return self.row(table, text, sink);
                }
                sink.divide();
                self.after(text, sink)
            }
            State::Headed(table, at, header)
                if is_ornament(text) && text.contains('|')
                    || text.is_empty() && table.fit == Fit::Weak =>
            {
                State::Headed(table, at, header)
            }
            State::Headed(mut table, at, header) => {
                if !is_blank && table.is_like(text) && !table.is_title_of(text, sink) {
                    self.divide(sink);
                    return self.row(table, text, sink);
                }
                self.abreast.take(at, &header, sink);
                self.after(text, sink)
            }
            State::Attributes(names) if keyword(text, "@data").is_some() => {
                self.divide(sink);
                State::Table(Table::new(names, b',', sink), false)
            }
            State::Attributes(mut names) => {
                names.extend(
                    keyword(text, "@attribute").map(attribute).filter(|_| names.len() < LIMIT),
                );
                State::Attributes(names)
            }
            _ if keyword(text, "@relation ").or(keyword(text, "@attribute ")).is_some() => {
                State::Attributes(keyword(text, "@attribute").map(attribute).into_iter().collect())
            }
            _ if is_comment(text) => State::Text,
            _ => match Table::headed_by(text, sink) {
                Some(table) if table.is_certain() => {
                    self.divide(sink);
                    State::Table(table, false)
                }
                Some(table) => State::Headed(table, line, text.into()),
                None if self.is_table && !is_blank => {
                    let table = Table::unheaded(text, sink);
                    self.row(table, text, sink)
                }
                None => {
                    self.abreast.take(line, text, sink);
                    State::Text
                }
            },
        }
    }

    fn divide(&mut self, sink: &mut impl Sink) {
        self.abreast.release(sink);
        sink.divide();
    }

    fn row(&self, mut table: Table, text: &str, sink: &mut impl Sink) -> State {
        table.row(self.line, text, sink);
        State::Table(table, false)
    }
}

/// The rest of a line that starts with this word, in either case.
fn keyword<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.trim_start().split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

fn attribute(declaration: &str) -> String {
    let text = declaration.trim();
    let quoted = text.strip_prefix(['\'', '"']).and_then(|text| text.split(['\'', '"']).next());
    quoted.or(text.split([' ', '\t', '{']).next()).unwrap_or_default().into()
}

/// A rule between the rows of a table, a comment in ARFF or a fence in Markdown.
fn is_ornament(text: &str) -> bool {
    let is_drawn = text.chars().all(|c| matches!(c, '-' | '=' | '+' | ':' | '|' | ' '));
    is_drawn && (text.contains("---") || text.contains(":-") || text.contains("==="))
        || text.starts_with('%') && !text.contains([',', ';', '\t', '|'])
        || text.starts_with("```")
}

fn is_comment(text: &str) -> bool {
    text.starts_with('%') || text.starts_with("// ") || text.starts_with("sep=")
}
