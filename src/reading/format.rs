//! Chooses a file's one format from its first lines.

use super::{
    board::{Cells, Row, RowKind, Symbol, on_a_line},
    context::Context,
    note::{Note, Value},
    options::{Format, Wanted},
    problem::{LIMIT, Remedy},
    table::{Delimited, Games, Layout, Splitter},
    text::{holds_record, open_brackets},
    words::{is_among, is_comment, is_rule, is_units, tidy},
};

/// How many lines of titles may stand above a header.
const MOST_TITLES: usize = 30;
/// How many rows of a table with no header may wait for its squares to be found.
const SAMPLE: usize = 200;

pub enum Choice {
    Text,
    Json,
    /// With the index of its first line after any header.
    Table(Box<Delimited>, usize),
}

/// The first lines of a text, as far as they have something in them, each with its index.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    lines: Vec<(usize, String)>,
    /// How many of them are known to be titles.
    titles: usize,
}

impl Opening {
    /// Takes a line, and says whether it could decide anything.
    pub fn add(&mut self, index: usize, text: &str) -> bool {
        let text = tidy(text);
        // A quoted cell may go on over several lines.
        let is_open = |it: &str| {
            it.matches('"').count() % 2 == 1 && (it.starts_with('"') || it.contains(",\""))
        };
        if let Some((_, open)) = self
            .lines
            .last_mut()
            .filter(|it| it.1.len() < 999 && is_open(&it.1) && !it.1.contains('{'))
        {
            *open = format!("{open}\n{text}");
            return !is_open(open);
        }
        let is_written =
            text.contains(|c| !" \t,;\"".contains(c)) && !is_comment(&text) && !is_rule(&text);
        self.lines.extend(is_written.then(|| (index, text.to_string())));
        is_written && !is_open(&text)
    }

    /// The format and the index of the line that it starts on, once that is plain or `must` be.
    pub fn choose(&mut self, must: bool, context: &Context) -> Option<(Choice, usize)> {
        match context.options.format {
            Some(Format::Text) => return Some((Choice::Text, 0)),
            Some(Format::Json) => return Some((Choice::Json, 0)),
            _ if self.lines.first().is_some_and(|it| {
                is_among(it.1.get(..9).unwrap_or_default(), "@relation @attribut")
            }) =>
            {
                return self.arff(context).or(must.then_some((Choice::Text, 0)));
            }
            _ => {}
        }
        while let Some((index, text)) =
            self.lines.get(self.titles).filter(|_| self.titles < MOST_TITLES)
        {
            let rest = &self.lines[self.titles..];
            if text.trim_start().starts_with(['{', '[']) && is_json(rest, must)? {
                return Some((Choice::Json, *index));
            }
            let is_told = context.options.format.is_some() || context.options.columns.is_some();
            let is_row = is_told
                && text.contains(char::is_numeric)
                && Header::new(text, false, context).is_none();
            let is_record =
                is_row || holds_record(text, context) || !windows(text, context).is_empty();
            if let Some(header) =
                Header::new(text, is_record, context).filter(|it| it.layout.is_known(context))
                && let Some(table) =
                    header.table(*index, rest.get(1).map(|it| &*it.1), must, context)?
            {
                return Some((table, *index));
            } else if is_record {
                return self.at_record(must, context);
            }
            self.titles += 1;
        }
        (must || self.titles == MOST_TITLES)
            .then(|| self.unknown_table(context).unwrap_or((Choice::Text, 0)))
    }

    fn arff(&self, context: &Context) -> Option<(Choice, usize)> {
        let &(end, _) = self.lines.last().filter(|it| is_among(it.1.trim(), "@data"))?;
        let declared = self.lines.iter().map(|it| it.1.split_whitespace().collect::<Vec<_>>());
        let names = declared
            .filter(|it| it.len() > 1 && is_among(it[0], "@attribute"))
            .map(|it| it[1].into());
        let table = Delimited::new(Splitter::for_line(","), Layout::new(names.collect(), context));
        Some((Choice::Table(table.into(), end + 1), self.lines[0].0))
    }

    /// At the first record, a table has a header of unknown names or none. Otherwise it is text.
    fn at_record(&self, must: bool, context: &Context) -> Option<(Choice, usize)> {
        let (rows, is_told) = (&self.lines[self.titles..], context.options.columns.is_some());
        let (mut splitter, text) = (Splitter::for_line(&rows[0].1), &rows[0].1);
        let (first, mut starts) =
            (splitter.split(text).unwrap_or_default(), windows(text, context));
        // The squares are the first neighbours that make a board in every row that has any.
        for (_, row) in &rows[1..] {
            let fitting: Vec<usize> =
                windows(row, context).into_iter().filter(|it| starts.contains(it)).collect();
            starts = if fitting.is_empty() { starts } else { fitting };
        }
        let mut layout = Layout::new(vec![String::new(); first.len()], context);
        match starts[..] {
            _ if let Some(table) = self.unknown_table(context) => return Some(table),
            _ if is_told => {}
            [start, ref others @ ..] => {
                (others.is_empty() || must || rows.len() >= SAMPLE).then_some(())?;
                let several = || Remedy::Columns.mends("many runs of columns could be the board");
                layout.problem = (others.len() > 3).then(several);
                let is_uci = first
                    .get(start + context.size)
                    .is_some_and(|it| is_among(it.trim(), "win loss draw"))
                    && context.falls
                    && text.contains('b');
                layout.board = Some(
                    (0..context.size)
                        .map(|at| start + if is_uci { context.by_columns(at) } else { at })
                        .collect(),
                );
                let ends = [start + 1, start + context.size].map(|it| Value::Number(it as i16));
                layout.note = (!others.is_empty())
                    .then_some(Note::with("columns {} to {} were read as the squares", ends));
            }
            _ if context.options.format == Some(Format::Table) => {}
            _ => return Some((Choice::Text, 0)),
        }
        Some((Choice::Table(Delimited::new(splitter, layout).into(), rows[0].0), rows[0].0))
    }

    /// The last line of names that a row as wide follows, down to the first record.
    fn unknown_table(&self, context: &Context) -> Option<(Choice, usize)> {
        let seen = &self.lines[..self.lines.len().min(self.titles + 1)];
        let (at, header) = (0..seen.len())
            .rev()
            .find_map(|at| Some((at, Header::new(&seen[at].1, at == self.titles, context)?)))?;
        let is_table = header.layout.names.len() > 1
            && (header.splitter.delimiter != ' '
                || header.layout.names.len() >= context.size
                || header.layout.ply == Some(0)
                    && header.layout.names.iter().all(|it| it.starts_with(char::is_uppercase)));
        let row = seen[at + 1..].last().filter(|_| is_table)?;
        Some((header.table(seen[at].0, Some(&row.1), true, context)??, seen[at].0))
    }
}

/// Where each run of neighbouring fields starts that makes a board, on a line with more fields.
fn windows(text: &str, context: &Context) -> Vec<usize> {
    let mut splitter = Splitter::for_line(text);
    let fields = splitter.split(text).unwrap_or_default();
    let is_sentence =
        splitter.delimiter == ' ' && (text.contains(char::is_alphabetic) || text.contains(". "));
    let is_board =
        || on_a_line(text, context).is_some_and(|it| it.is_ok_and(|it| it.is_coherent(context)));
    if fields.len() <= context.size
        || is_sentence
        || text.contains('[')
        || text.contains("||")
        || context.wants(Wanted::Answers)
        || is_board()
    {
        return Vec::new();
    }
    let symbols: Vec<Symbol> =
        fields.iter().take(SAMPLE).map(|it| Symbol::of_field(it, context)).collect();
    let is_board = |it: &[Symbol]| {
        let cells = Cells(it.into(), None);
        cells.only() != Some(Symbol::BLANK) && !cells.is_key() && cells.is_coherent(context)
    };
    symbols.windows(context.size).enumerate().filter(|it| is_board(it.1)).map(|it| it.0).collect()
}

/// JSON has an object or is long. A short list is read as text, which knows more kinds of them.
fn is_json(lines: &[(usize, String)], must: bool) -> Option<bool> {
    let opens_object = |after: &str| {
        after.trim_start().starts_with(['"', '}'])
            || after.trim().is_empty()
            || after.contains("':")
    };
    let (mut depth, mut bytes) = (0, 0);
    for (_, text) in lines {
        (depth, bytes) = (depth + open_brackets(text), bytes + text.len());
        let is_json = text.split('{').skip(1).any(opens_object) || bytes > LIMIT;
        if is_json || depth <= 0 {
            return Some(is_json);
        }
    }
    (must || lines.len() > SAMPLE).then_some(lines.len() > SAMPLE)
}

struct Header {
    splitter: Splitter,
    layout: Layout,
    lines: usize,
    /// Whether it could be a record too, as `0,1,2,3,4,5,6,7,8` could.
    is_record: bool,
}

impl Header {
    fn new(text: &str, is_record: bool, context: &Context) -> Option<Self> {
        let mut splitter = Splitter::for_line(text);
        let names: Vec<String> = splitter.split(text)?.iter().map(|it| it.trim().into()).collect();
        let is_name = |it: &String| {
            is_among(it, " #")
                || it.contains(char::is_alphabetic) && it.len() < 80 && !it.ends_with(':')
        };
        let is_drawn = Row::new(text, context).is_some_and(|it| {
            it.kind == RowKind::Rule || it.symbols.iter().filter(|it| it.is_known()).count() > 1
        });
        let are_names = names.iter().all(is_name) && !is_record && !is_drawn;
        let layout = Layout::new(names, context);
        let is_spread = layout.board.as_ref().is_some_and(|it| it.len() == context.size)
            && !text.contains(". ");
        let is_sheet = matches!(layout.games, Some(Games::Sheet(_))) || layout.has_turns;
        // Spaces part the words of titles too.
        let is_sentence = splitter.delimiter == ' '
            && layout.is_known(context)
            && !(layout.games.is_some() && layout.ply.or(layout.game).is_some());
        (is_spread || is_sheet || are_names && !is_sentence).then_some(Self {
            splitter,
            layout,
            is_record,
            lines: text.lines().count(),
        })
    }

    /// The table under it, if the next line could be its row. The outer `None` waits for that line.
    fn table(
        mut self,
        index: usize,
        next: Option<&str>,
        must: bool,
        context: &Context,
    ) -> Option<Option<Choice>> {
        let width = self.layout.names.len();
        let fits = match next {
            None => must.then_some(width > 1 && !self.is_record)?,
            Some(text) => self.heads(text, width, context),
        };
        Some(fits.then(|| {
            Choice::Table(Delimited::new(self.splitter, self.layout).into(), index + self.lines)
        }))
    }

    fn heads(&mut self, text: &str, width: usize, context: &Context) -> bool {
        let Some(fields) = self.splitter.split(text) else { return true };
        let is_drawn = |row: Row| {
            row.symbols.len() <= context.width + 1
                && row.symbols.iter().all(|it| it.is_known() && !it.is_number())
        };
        let (is_grid, is_known) =
            (Row::new(text, context).is_some_and(is_drawn), self.layout.is_known(context));
        let is_board = on_a_line(text, context)
            .is_some_and(|it| it.is_ok_and(|it| !it.is_numbers()))
            || text.trim_start().starts_with('[');
        let is_header = || {
            text.contains(char::is_alphabetic)
                && Header::new(text, holds_record(text, context), context)
                    .is_some_and(|it| it.layout.is_known(context) && !it.is_record)
        };
        let is_as_wide =
            fields.len() == width || self.splitter.delimiter == ' ' && fields.len() == width + 1;
        let holds_codes = fields.iter().all(|it| Symbol::of_field(it, context).is_code());
        match width {
            _ if is_known
                && is_units(&fields)
                && !context.wants(Wanted::Boards)
                && !self.is_record =>
            {
                is_as_wide
            }
            _ if is_grid || is_header() => false,
            1 => text.trim().len() > 1,
            _ if self.is_record && self.layout.has_turns => {
                is_as_wide && fields.iter().rev().take(2).all(|it| !it.contains(['O', 'o']))
            }
            _ if self.is_record => {
                is_as_wide && (is_board || holds_codes || !windows(text, context).is_empty())
            }
            _ if is_board && width < context.size => false,
            _ => is_as_wide || is_known && fields.len() > 1,
        }
    }
}
