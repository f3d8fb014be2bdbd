//! Takes the boards out of a file's records, and leaves the rest to the log of games.

use std::mem;

use super::{
    cells::Alphabet,
    found::{Problem, Read, Subject, Wanted, read_at},
    grid::{HEIGHT, Strip, is_legend},
    layout::{Layout, Order, is_uci},
    plain::{before_score, fields, is_run, read_game},
    spelling::respell,
};
use crate::{
    common::{Mark, words::excerpt},
    four::rules::Place,
    reading::{
        Columns, Fault, Fit, Label, Log, Logged, Origin, Row, Sink, Slip, is_among, words_of,
    },
};

/// Rows with no break between them are cut into boards once there are this many.
const MOST_ROWS: usize = 100 * HEIGHT;

const SCORED: &str = "the number after the moves was taken for a score, and left out";
const TWO_MOVES: &str = "two numbers were read as two moves, and not as a move and its score";
const DRAWN: &str = "a board drawn on six lines was taken for an illustration, and passed over";
const ALL_MOVES: &str =
    "a line of numbers was read as one whole game, with its first number as a move and not an id";

#[derive(Clone, Debug)]
pub(super) enum Entry {
    Settled(Read),
    /// A game that waits for the numbering, with its notes so far.
    Logged(Logged, Vec<String>),
}

/// A line that is put by until it is known whether it belongs to a board.
#[derive(Clone, Debug)]
struct Held {
    origin: Origin,
    text: String,
}

#[derive(Clone, Debug)]
pub(super) struct Sheet {
    pub entries: Vec<Entry>,
    pub wanted: Wanted,
    pub alphabet: Alphabet,
    columns: Option<Columns>,
    log: Log,
    layout: Layout,
    /// Whether the header names moves.
    has_moves: bool,
    /// The column that says who started.
    first: Option<usize>,
    /// The columns that name things, and so are left as they are written.
    names: Vec<bool>,
    heading: Option<Held>,
    legend: Option<Held>,
    rows: Vec<(Held, Strip)>,
    has_colours: bool,
    /// Whether the last line was a whole record, so that a lone word is no title.
    is_list: bool,
    /// Whether the last line had a score, so that `2 1` has one too.
    is_scored: bool,
    /// A drawing that was passed over, until a game's note says so, and whether one ever has.
    drawing: Option<Origin>,
    has_noted_drawing: bool,
}

impl Sheet {
    pub fn new(wanted: Wanted, alphabet: Alphabet, columns: Option<&Columns>) -> Self {
        Self {
            entries: Vec::new(),
            wanted,
            alphabet,
            columns: columns.cloned(),
            log: Log::new(0, columns),
            layout: Layout::Any(Vec::new()),
            has_moves: false,
            first: None,
            names: Vec::new(),
            heading: None,
            legend: None,
            rows: Vec::new(),
            has_colours: false,
            is_list: false,
            is_scored: false,
            drawing: None,
            has_noted_drawing: false,
        }
    }

    /// Settles a drawing that is whole, without waiting for the line after it.
    pub fn pause(&mut self) {
        if self.rows.len().is_multiple_of(HEIGHT) {
            self.end_rows();
        }
        self.collect(None);
    }

    pub fn finish(&mut self) {
        self.divide();
        self.log.finish();
        self.collect(None);
        if let Some(origin) = self.drawing.take().filter(|_| !self.has_noted_drawing) {
            self.settle(origin, Err(Problem::Drawing));
        }
    }

    /// Takes the games that the log has finished.
    fn collect(&mut self, note: Option<&str>) {
        let colours = self.has_colours.then_some("red was read as X and yellow as O");
        let notes = || colours.into_iter().chain(note).map(String::from).collect();
        self.entries.extend(self.log.games.drain(..).map(|game| Entry::Logged(game, notes())));
        if let Some(Entry::Logged(Logged { moves: Ok(_), .. }, notes)) = self.entries.last_mut()
            && self.drawing.take().is_some()
        {
            notes.retain(|note| note != DRAWN);
            notes.push(DRAWN.into());
            self.has_noted_drawing = true;
        }
    }

    fn settle(&mut self, origin: Origin, found: Result<(Subject, Vec<String>), Problem>) {
        self.collect(None);
        self.entries.push(Entry::Settled(read_at(origin, found)));
    }

    /// The origin of a board, under any heading that waits for one.
    fn headed(&mut self, origin: Origin) -> Origin {
        let heading = self.heading.take_if(|_| origin.label.is_none());
        self.release();
        Origin { label: origin.label.or(heading.and_then(|it| it.origin.label)), ..origin }
    }

    /// No board has followed the lines that were held.
    fn release(&mut self) {
        for held in [self.heading.take(), self.legend.take()].into_iter().flatten() {
            self.moves(held.origin.line, &held.text);
        }
    }

    fn end_rows(&mut self) {
        let rows = mem::take(&mut self.rows);
        let Some((first, _)) = rows.first() else { return };
        let is_whole = rows.len().is_multiple_of(HEIGHT);
        let are_games = rows.iter().all(|(_, strip)| match self.wanted {
            _ if !is_whole => strip.may_be_moves() && !strip.is_zeros(),
            Wanted::Boards => false,
            Wanted::Games => strip.is_columns(),
            Wanted::Positions => strip.is_game(),
        });
        if are_games {
            self.release();
            return rows.iter().for_each(|(held, _)| self.moves(held.origin.line, &held.text));
        }
        self.legend = None;
        if !is_whole {
            let origin = self.headed(first.origin.clone());
            self.settle(origin, Err(Problem::Rows(rows.len())));
        } else if self.wanted == Wanted::Games {
            self.drawing.get_or_insert_with(|| first.origin.clone());
            self.collect(None);
        } else {
            for board in rows.chunks(HEIGHT) {
                let cells: Vec<_> =
                    board.iter().flat_map(|(_, strip)| strip.cells.clone()).collect();
                let origin = self.headed(board[0].0.origin.clone());
                self.settle(origin, self.alphabet.board(&cells, Place::all()));
            }
        }
    }

    /// Takes a line that is no part of a board.
    fn moves(&mut self, line: u64, text: &str) {
        let (text, was_list) = (text.trim(), mem::take(&mut self.is_list));
        let is_word = text.len() > 1 && text.chars().all(char::is_alphanumeric);
        // A first move scores at most 2.
        let opening = text
            .get(..1)
            .filter(|_| matches!(text.as_bytes(), [b'1'..=b'7', b' ' | b'\t', b'0'..=b'2']));
        let scored = before_score(text)
            .filter(|_| text.split_whitespace().count() == 2 && !text.contains([',', ';']))
            .or(opening.filter(|_| self.is_scored));
        self.is_scored = scored.is_some();
        if self.is_scored {
            self.rescore();
        }
        let scored = scored.map(|moves| (moves.into(), Some(SCORED)));
        if let Some((moves, note)) = scored.or_else(|| whole_game(text)) {
            self.log.divide();
            self.collect(None);
            self.log.text(line, &respell(&moves).text);
            self.log.divide();
            self.collect(note);
            self.is_list = true;
        } else if has_fields(text) && self.wanted != Wanted::Boards {
            self.log.divide();
            self.settle(Origin::at(line), Err(Problem::Fields));
            self.is_list = true;
        } else if is_word && was_list && text.chars().all(char::is_alphabetic) {
            self.settle(
                Origin::at(line),
                Err(Problem::of(Slip::NotAMove(excerpt(text, 24)), self.wanted)),
            );
            self.is_list = true;
        } else if is_plain(text)
            && self.wanted != Wanted::Boards
            && let Err(error) = read_game(text, Mark::X)
        {
            self.settle(Origin::at(line), Err(error.into()));
            self.is_list = true;
        } else {
            let rest = Label::split(text).map_or(text, |(_, rest)| rest);
            let respelt = self.respell(rest);
            self.log.text(line, &[&text[..text.len() - rest.len()], &respelt].concat());
            self.collect(opening.map(|_| TWO_MOVES));
        }
    }

    /// A score shows that the waiting lines just before it, such as `2 1`, had scores too.
    fn rescore(&mut self) {
        for entry in self.entries.iter_mut().rev() {
            let Entry::Logged(Logged { moves: Ok(moves), .. }, notes) = entry else { break };
            match notes.last_mut() {
                Some(note) if note == TWO_MOVES && moves.len() == 2 => *note = SCORED.into(),
                _ => break,
            }
            moves.pop();
        }
    }

    fn respell(&mut self, text: &str) -> String {
        let respelt = respell(text);
        self.has_colours |= respelt.has_colours;
        respelt.text
    }

    /// The board in a row of a table, if it has one or should have.
    fn board_in(&self, cells: &[&str]) -> Option<Result<(Subject, Vec<String>), Problem>> {
        let (columns, is_owed) = match &self.layout {
            Layout::Places(columns, order) => {
                let written = columns.iter().filter_map(|&at| cells.get(at));
                let places: Vec<_> = written.map(|text| self.alphabet.cell(text)).collect();
                let order =
                    if matches!(order, Order::Rows) && is_uci(cells) { &Order::Uci } else { order };
                let are_moves = places.iter().any(|cell| cell.is_number() && !cell.is_known());
                return (!(are_moves && self.has_moves))
                    .then(|| order.board(&places, &self.alphabet));
            }
            Layout::Named(columns) => (columns, !self.has_moves),
            Layout::Any(columns) => (columns, false),
        };
        let written = columns.iter().filter_map(|&at| cells.get(at));
        let strips: Vec<Strip> = written.map(|text| Strip::cut(text, &self.alphabet)).collect();
        let is_meant =
            |strip: &&Strip| strip.is_whole() || strips.len() == 1 && strip.is_board_like();
        match strips.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [] => is_owed.then_some(Err(Problem::NoBoard)),
            [only] => Some(only.board(&self.alphabet)),
            _ => Some(Err(Problem::SeveralBoards)),
        }
    }
}

/// The moves of a line that is plainly one game, run together, with any note that this needs.
fn whole_game(text: &str) -> Option<(String, Option<&'static str>)> {
    let is_parted =
        |gap: &&str| text.split(gap).count() > 2 && text.split(gap).all(|it| it.len() == 1);
    let gap = [", ", ",", " "].into_iter().find(is_parted);
    let moves = gap.map_or(text.into(), |gap| text.replace(gap, ""));
    let may_have_id = gap.is_some() && text.starts_with(char::is_numeric);
    (moves.len() > 1 && is_run(&moves)).then_some((moves, may_have_id.then_some(ALL_MOVES)))
}

/// Whether a line is a run of moves among other numbers, such as an id or a score.
fn has_fields(text: &str) -> bool {
    let is_number = |field: &str| field.trim_start_matches('-').bytes().all(|c| c.is_ascii_digit());
    before_score(text).is_some_and(|moves| moves.len() > 1)
        || fields(text).count() > 1
            && fields(text).all(is_number)
            && fields(text).any(|field| field.len() > 2 && is_run(field))
}

/// Whether a line is meant for columns alone, so that a letter among them is a slip and no side.
fn is_plain(text: &str) -> bool {
    let is_run = text.chars().all(char::is_alphanumeric)
        && text.bytes().take_while(u8::is_ascii_digit).count() > 1;
    let is_parted = text.split([' ', ',']).all(|word| word.len() <= 1)
        && text.starts_with(char::is_numeric)
        && text.ends_with(char::is_numeric)
        && text.matches(char::is_alphabetic).count() == 1;
    is_run || is_parted
}

impl Sink for Sheet {
    fn header(&mut self, names: &[String]) -> Fit {
        // In a log, the move is called a square unless it is half of a pair.
        let is_move = |name: &String| {
            self.columns.is_none() && is_among(&words_of(name).concat(), "col column")
        };
        let renamed: Vec<String> = names
            .iter()
            .map(|name| if is_move(name) { "square".into() } else { name.clone() })
            .collect();
        let is_name = |name: &String| {
            words_of(name).iter().any(|word| is_among(word, "id name link rules comments"))
        };
        self.names = names.iter().map(is_name).collect();
        self.first = names.iter().position(|name| name.eq_ignore_ascii_case("first"));
        self.layout = Layout::new(names, self.columns.as_ref());
        let fits = [self.log.header(&renamed), self.layout.fit()];
        self.has_moves = fits[0] != Fit::None;
        [Fit::Strong, Fit::Weak].into_iter().find(|fit| fits.contains(fit)).unwrap_or_default()
    }

    fn row(&mut self, Row { origin, cells }: Row) {
        self.end_rows();
        self.release();
        let wants_moves = self.wanted == Wanted::Games
            || self.wanted == Wanted::Positions && self.log.is_analysis();
        let prefers_moves = self.has_moves && wants_moves && self.columns.is_none();
        if cells.iter().all(|cell| cell.trim().is_empty()) {
        } else if !prefers_moves && let Some(found) = self.board_in(cells) {
            self.settle(origin, found);
            if let Some(Entry::Settled(Ok(reading))) = self.entries.last_mut() {
                reading.first = self.first.and_then(|at| Mark::from_name(cells.get(at)?.trim()));
            }
        } else {
            let respell = |(at, &cell): (usize, &&str)| match self.names.get(at) {
                Some(true) => cell.into(),
                _ => self.respell(cell),
            };
            let cells: Vec<String> = cells.iter().enumerate().map(respell).collect();
            self.log.row(Row { origin, cells: &cells.iter().map(|it| &**it).collect::<Vec<_>>() });
            self.collect(None);
        }
    }

    fn text(&mut self, line: u64, text: &str) {
        let titled =
            text.split_once(": ").filter(|(_, rest)| Strip::cut(rest, &self.alphabet).is_whole());
        let (label, rest) = match (Label::split(text), titled) {
            (Some((label, rest)), _) => (Some(label.name()), rest),
            (None, Some((title, rest))) => (Some(excerpt(title.trim(), 40)), rest),
            (None, None) => (None, text),
        };
        let strip = Strip::cut(rest, &self.alphabet);
        let (is_labelled, is_under_rows) = (label.is_some(), self.rows.len() >= HEIGHT);
        let held = Held { origin: Origin { line, label }, text: text.into() };
        if strip.is_rule(text) {
            return;
        } else if is_labelled || !strip.is_row() || self.rows.len() == MOST_ROWS {
            self.end_rows();
        }
        if strip.is_row() {
            self.rows.push((held, strip));
        } else if is_legend(text) && !is_labelled {
            if self.legend.is_some() {
                self.release();
            }
            self.legend = (!is_under_rows).then_some(held);
        } else if strip.is_board_like() {
            let origin = self.headed(held.origin);
            self.settle(origin, strip.board(&self.alphabet));
            self.is_list = true;
        } else if is_labelled && !respell(rest).text.contains(char::is_numeric) {
            self.release();
            self.heading = Some(held);
        } else if !text.trim().is_empty() || self.heading.is_none() {
            self.release();
            self.moves(line, text);
        }
    }

    fn holds(&mut self, text: &str) -> Fit {
        if Strip::cut(text, &self.alphabet).is_whole() {
            Fit::Strong
        } else {
            self.log.holds(&respell(text).text)
        }
    }

    fn value(&mut self, origin: &Origin, key: &str, text: &str) -> bool {
        let strip = Strip::cut(text, &self.alphabet);
        if strip.is_whole() {
            self.settle(origin.clone(), strip.board(&self.alphabet));
            return true;
        }
        let respelt = self.respell(text);
        let is_game = self.log.value(origin, key, &respelt);
        self.collect(None);
        is_game
    }

    fn missing(&mut self, origin: Origin) {
        self.log.missing(origin);
    }

    fn fault(&mut self, origin: Origin, fault: Fault) {
        self.end_rows();
        self.release();
        self.log.fault(origin, fault);
    }

    fn divide(&mut self) {
        self.end_rows();
        self.release();
        self.log.divide();
    }
}
