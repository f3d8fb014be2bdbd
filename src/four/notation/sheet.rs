//! Takes the boards out of a file's records, and leaves the rest to the log of games.

use std::mem;

use super::{
    cells::{SHAPE, board},
    entries::{Entries, Entry},
    found::{Found, Problem, Wanted},
    grid::{HEIGHT, Strip, is_legend},
    layout::Layout,
    spelling::respell,
    table::board_in,
};
use crate::{
    common::words::excerpt,
    four::rules::Place,
    reading::{
        Alphabet, Columns, Fault, Fit, Label, Lines, Origin, Row, Said, Sink, is_among, words_of,
    },
};

/// Rows with no break between them are cut into boards once there are this many.
const MOST_ROWS: usize = 100 * HEIGHT;

#[derive(Clone, Debug)]
pub(super) struct Sheet {
    pub entries: Entries,
    pub alphabet: Alphabet,
    columns: Option<Columns>,
    layout: Layout,
    /// Whether the header names moves.
    has_moves: bool,
    /// The columns that name things, and so are left as they are written.
    names: Vec<bool>,
    /// Lines that are put by until it is known whether they belong to a board.
    legend: Option<(u64, String)>,
    rows: Vec<(u64, String, Strip)>,
    /// A label such as `Move 3`, which names a board under it but never a game.
    caption: Option<String>,
}

impl Sheet {
    pub fn new(wanted: Wanted, alphabet: Alphabet, columns: Option<&Columns>) -> Self {
        let (entries, layout) = (Entries::new(wanted, columns), Layout::Any(Vec::new()));
        let (has_moves, names, legend, rows, caption) = Default::default();
        Self {
            entries,
            alphabet,
            columns: columns.cloned(),
            layout,
            has_moves,
            names,
            legend,
            rows,
            caption,
        }
    }

    /// Settles a drawing that is whole, without waiting for the line after it.
    pub fn pause(&mut self) {
        if self.rows.len().is_multiple_of(HEIGHT) {
            self.end_rows();
        }
        self.entries.collect(None);
    }

    pub fn finish(&mut self) {
        self.divide();
        self.entries.finish();
    }

    /// Takes the board that starts on this line, which may have its label.
    fn settle(&mut self, line: u64, text: &str, found: Found) {
        let title = match Label::split(text) {
            Some((label, _)) => {
                self.entries.log.games.label(line, label);
                None
            }
            None => text.split_once(": ").map(|(title, _)| excerpt(title.trim(), 40)),
        };
        self.legend = None;
        self.entries
            .settle(Origin { label: title.or(self.caption.take()), ..Origin::at(line) }, found);
    }

    /// No board has followed the lines that were held.
    fn release(&mut self) {
        self.end_rows();
        self.caption = None;
        if let Some((line, text)) = self.legend.take() {
            self.entries.moves(line, &text);
        }
    }

    fn end_rows(&mut self) {
        let rows = mem::take(&mut self.rows);
        let Some((line, text, _)) = rows.first() else { return };
        let is_whole = rows.len().is_multiple_of(HEIGHT);
        let are_games = rows.iter().all(|(.., strip)| match self.entries.wanted {
            _ if !is_whole => strip.may_be_moves() && !strip.is_zeros(),
            Wanted::Boards => false,
            Wanted::Games => strip.is_columns(),
            Wanted::Positions => strip.is_game(),
        });
        if are_games {
            self.release();
            rows.iter().for_each(|(line, text, _)| self.entries.moves(*line, text));
        } else if !is_whole {
            self.settle(*line, text, Err(Problem::Rows(rows.len())));
        } else if self.entries.wanted == Wanted::Games {
            self.legend = None;
            self.entries.drawing.get_or_insert(Origin::at(*line));
            self.entries.collect(None);
        } else {
            for rows in rows.chunks(HEIGHT) {
                let cells: Vec<_> =
                    rows.iter().flat_map(|(.., strip)| strip.cells.clone()).collect();
                self.settle(rows[0].0, &rows[0].1, board(&cells, Place::all(), &self.alphabet));
            }
        }
    }

    /// What one of several drawings side by side holds.
    fn read_apart(&self, lines: &Lines) -> Vec<Entry> {
        let mut sheet = Self::new(Wanted::Boards, self.alphabet.clone(), None);
        lines.iter().for_each(|(line, text)| sheet.text(*line, text));
        sheet.finish();
        sheet.entries.all
    }
}

impl Sink for Sheet {
    fn header(&mut self, names: &[String]) -> Fit {
        let renamed = |name: &String| match &*words_of(name).concat() {
            _ if self.columns.is_some() => name.clone(),
            // In a log, the move is called a square unless it is half of a pair.
            "col" | "column" => "square".into(),
            "red" => "x".into(),
            "yellow" => "o".into(),
            _ => name.clone(),
        };
        let renamed: Vec<String> = names.iter().map(renamed).collect();
        let is_name = |name: &String| {
            words_of(name).iter().any(|word| is_among(word, "id name link rules comments"))
        };
        self.names = names.iter().map(is_name).collect();
        self.layout = Layout::new(names, self.columns.as_ref());
        let fits = [self.entries.log.header(&renamed), self.layout.fit()];
        self.has_moves = fits[0] != Fit::None;
        [Fit::Strong, Fit::Weak].into_iter().find(|fit| fits.contains(fit)).unwrap_or_default()
    }

    fn row(&mut self, Row { origin, cells }: Row) {
        self.release();
        let Self { entries, layout, has_moves, alphabet, .. } = self;
        let wants_moves = entries.wanted == Wanted::Games
            || entries.wanted == Wanted::Positions && entries.log.is_analysis();
        let prefers_moves = *has_moves && wants_moves && self.columns.is_none();
        if cells.iter().all(|cell| cell.trim().is_empty()) {
        } else if !prefers_moves && let Some(found) = board_in(cells, layout, *has_moves, alphabet)
        {
            entries.settle(origin, found);
        } else {
            let respell = |(at, &cell): (usize, &&str)| match self.names.get(at) {
                Some(true) => cell.into(),
                _ => entries.respell(cell),
            };
            let cells: Vec<String> = cells.iter().enumerate().map(respell).collect();
            entries
                .log
                .row(Row { origin, cells: &cells.iter().map(|it| &**it).collect::<Vec<_>>() });
            entries.collect(None);
        }
    }

    fn text(&mut self, line: u64, text: &str) {
        let (label, rest) =
            Label::split(text).map_or((None, text), |(label, rest)| (Some(label), rest));
        let strip = Strip::cut(rest, &self.alphabet);
        let is_under_rows = self.rows.len() >= HEIGHT;
        if strip.is_rule(text) {
            return;
        } else if label.is_some() || !strip.is_row() || self.rows.len() == MOST_ROWS {
            self.end_rows();
        }
        if rest.contains(' ') && rest.contains(['t', 's']) {
            self.entries.log.games.items.hear(Said::in_text(&respell(rest).text));
        }
        if strip.is_row() {
            self.rows.push((line, text.into(), strip));
        } else if is_legend(text) && label.is_none() {
            if self.legend.is_some() {
                self.release();
            }
            self.legend = (!is_under_rows).then(|| (line, text.into()));
        } else if strip.is_board_like() {
            self.settle(line, text, strip.board(&self.alphabet));
            self.entries.is_list = true;
        } else {
            let above = self.caption.take().filter(|_| text.trim().is_empty());
            self.release();
            self.entries.moves(line, text);
            let is_caption = |it: &Label| !it.is_item && rest.trim().is_empty();
            self.caption = label.filter(is_caption).map(|it| it.name()).or(above);
        }
    }

    fn width(&self) -> usize {
        SHAPE.width
    }

    fn drawings(&mut self, _: &Lines, parts: &[Vec<(u64, String)>]) -> bool {
        let is_row = |(_, text): &(u64, String)| {
            Strip::cut(Label::split(text).map_or(text, |it| it.1), &self.alphabet).is_row()
        };
        if self.entries.wanted == Wanted::Games
            || parts[0].len() < HEIGHT
            || !parts[0].iter().any(is_row)
        {
            return false;
        }
        let boards = parts.iter().map(|part| match &self.read_apart(part)[..] {
            [Entry::Settled(origin, Ok(board))] => Some((origin.clone(), board.clone())),
            _ => None,
        });
        let Some(boards) = boards.collect::<Option<Vec<_>>>() else { return false };
        self.end_rows();
        for (origin, (board, mut notes)) in boards {
            notes.push("the lines were read as boards side by side".into());
            self.entries.settle(origin, Ok((board, notes)));
        }
        true
    }

    fn holds(&mut self, text: &str) -> Fit {
        if Strip::cut(text, &self.alphabet).is_whole() {
            Fit::Strong
        } else {
            self.entries.log.holds(&respell(text).text)
        }
    }

    fn value(&mut self, origin: &Origin, key: &str, text: &str) -> bool {
        let strip = Strip::cut(text, &self.alphabet);
        if strip.is_whole() {
            self.entries.settle(origin.clone(), strip.board(&self.alphabet));
            return true;
        }
        let respelt = self.entries.respell(text);
        let is_game = self.entries.log.value(origin, key, &respelt);
        self.entries.collect(None);
        is_game
    }

    fn missing(&mut self, origin: Origin) {
        self.entries.log.missing(origin);
    }

    fn fault(&mut self, origin: Origin, fault: Fault) {
        self.release();
        self.entries.log.fault(origin, fault);
    }

    fn divide(&mut self) {
        self.release();
        self.entries.log.divide();
    }
}
