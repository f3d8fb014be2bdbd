use std::collections::BTreeSet;

use super::{columns::Columns, spoken};
use crate::{
    app::read::{Options, Readable, Subject, Wanted},
    common::{Mark, Playable, Ruled, game::Taught, question::split, words::excerpt},
    judging::answer::{Answer, nonsense},
    reading::{Fault, Fit, Numbering, Origin, Records, Row, Sink, is_invisible},
    three::notation::Symbols,
};

const SHAPE: &str = "give a position and then the answer, such as `XO..X...O 4`, or a table or JSON \
                     with the fields board and move";
const TITLE_LINES: usize = 5;
const GAPS: [char; 4] = [' ', '\t', ',', ';'];
const BY_BOARD: &str = "where the moves did not lead to the board, the board was taken";
const ONE_MOVE: &str = "an answer in words was read as the one move that it names";
const NO_ONE_MOVE: &str =
    "an answer in words that names no move by number, or several, was counted as illegal";

/// An unfinished game, and the answer that was given to it.
pub type Recorded<R> = (<R as Playable>::Game, Answer<R>);

/// A record that names no position with a move left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub line: u64,
    pub label: Option<String>,
    pub message: String,
}

/// Reads tables, JSON and plain lines, a line at a time.
pub struct RecordedReader<R: Readable> {
    records: Records,
    sink: Answers<R>,
}

impl<R: Readable> RecordedReader<R> {
    pub fn new(rules: R, numbering: Option<Numbering>, symbols: Option<Symbols>) -> Self {
        let sink = Answers {
            rules,
            numbering,
            symbols,
            answer_field: None,
            has_had_columns: false,
            columns: None,
            read: Vec::new(),
            notes: BTreeSet::new(),
            legal_from: [0; 2],
            has_zero: false,
            records: 0,
            unread_lines: 0,
        };
        Self { records: Records::default(), sink }
    }

    /// Takes the answers from the field of this name, and not from the likeliest.
    #[must_use]
    pub fn answers_in(mut self, field: Option<&str>) -> Self {
        self.sink.answer_field = field.map(String::from);
        self
    }

    /// The field that was named for the answers, until it has been met beside a position.
    pub fn missing_field(&self) -> Option<&str> {
        self.sink.answer_field.as_deref().filter(|_| !self.sink.has_had_columns)
    }

    /// Takes a line, or a piece of one that is longer than the limit, and gives what that settles.
    pub fn piece(&mut self, text: &str, ends_line: bool) -> Vec<Result<Recorded<R>, Unreadable>> {
        self.records.take(text, ends_line, &mut self.sink);
        if self.sink.may_be_a_title() { Vec::new() } else { std::mem::take(&mut self.sink.read) }
    }

    pub fn finish(&mut self) -> Vec<Result<Recorded<R>, Unreadable>> {
        self.records.finish(&mut self.sink);
        std::mem::take(&mut self.sink.read)
    }

    /// Each assumption that the reading rests on.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.sink.notes.iter().map(String::as_str)
    }

    /// Whether nobody has said where the numbers start, and they look as if it is at 0.
    pub fn seems_to_count_from_zero(&self) -> bool {
        let Answers { numbering, legal_from: [zero, one], has_zero, .. } = self.sink;
        // A model that often picks a taken square will be legal more often some other way by luck.
        numbering.is_none() && zero > one && (has_zero || zero > 2 * one + 10)
    }
}

struct Answers<R: Readable> {
    rules: R,
    numbering: Option<Numbering>,
    symbols: Option<Symbols>,
    answer_field: Option<String>,
    has_had_columns: bool,
    columns: Option<Columns>,
    read: Vec<Result<Recorded<R>, Unreadable>>,
    notes: BTreeSet<String>,
    /// How many answers are legal if they count from 0, and if they count from 1.
    legal_from: [u64; 2],
    has_zero: bool,
    /// How many have been met, whether or not they could be read.
    records: usize,
    /// How many of those were lines of free text that could not be read.
    unread_lines: usize,
}

/// A game, and what was assumed in reading it.
type Read<R> = Result<(<R as Playable>::Game, Vec<String>), String>;

impl<R: Readable> Answers<R> {
    /// Whether all so far is a few unreadable lines, which a table's header may yet follow.
    fn may_be_a_title(&self) -> bool {
        self.columns.is_none()
            && (1..=TITLE_LINES).contains(&self.records)
            && self.unread_lines == self.records
    }

    /// X is taken to have started, unless only O can have.
    fn position(&self, text: &str, mark: Option<Mark>) -> Read<R> {
        let text = text.trim().trim_matches('"');
        if text.is_empty() {
            return Err("the position is missing: write - for an empty board".into());
        }
        if let Some((board, mark, moves)) = split(text)
            && let Ok(read) = self.position(&moves, Some(mark))
            && read.0.board().to_string().eq_ignore_ascii_case(board)
        {
            return Ok(read);
        }
        let started_by = |first| {
            let symbols = self.symbols.as_ref();
            let options = Options {
                wanted: Wanted::Positions,
                first,
                numbering: None,
                symbols,
                columns: None,
            };
            let (subject, notes) = match text.parse() {
                Ok(board) => (Subject::Board(board), Vec::new()),
                Err(_) => self
                    .rules
                    .one(&options, text)
                    .map(|it| (it.subject, it.notes))
                    .map_err(|it| it.message)?,
            };
            let game = match subject {
                Subject::Game(game) => game,
                Subject::Board(board) => {
                    self.rules.new_game(first).reaching(board).map_err(|no| no.to_string())?
                }
            };
            match mark {
                _ if game.is_over() => Err("that game is over, so no move can be scored".into()),
                Some(mark) if mark != game.turn() => {
                    Err(format!("it cannot be {mark}'s turn there"))
                }
                _ => Ok((game, notes)),
            }
        };
        started_by(Mark::X).or_else(|error| started_by(Mark::O).map_err(|_| error))
    }

    /// A board with its moves is read from the moves, if they agree.
    fn row_position(&self, columns: &Columns, cells: &[&str]) -> Read<R> {
        let cell = |at: usize| cells.get(at).copied().unwrap_or_default();
        let mark = columns.mark.and_then(|at| Mark::from_name(cell(at).trim()));
        let board = columns.board.iter().map(|&at| cell(at)).collect::<Vec<_>>().join(",");
        let Some(moves) = columns.history.map(|at| cell(at).trim()) else {
            return self.position(&board, mark);
        };
        let by_moves = self.position(if moves.is_empty() { "-" } else { moves }, mark);
        match (by_moves, self.position(&board, mark)) {
            (Ok(played), Ok((game, notes))) if played.0.board() != game.board() => {
                Ok((game, [notes, vec![BY_BOARD.into()]].concat()))
            }
            (Err(_), drawn) if !columns.board.is_empty() => drawn,
            (_, Err(error)) if moves.is_empty() && !columns.board.is_empty() => Err(error),
            (played, _) => played,
        }
    }

    /// Parts a line into a position and what follows it.
    fn line<'a>(&self, text: &'a str) -> (Read<R>, &'a str) {
        let text = text.trim();
        let arrow = ["->", "=>", "→"].iter().find_map(|arrow| text.split_once(arrow));
        let last = match text.chars().next_back() {
            Some(')') => text.rfind('(').map(|at| text.split_at(at)),
            _ => text.rsplit_once(GAPS),
        };
        let read = |(position, answer): (&str, &'a str)| {
            let position = position.trim_end_matches(GAPS).trim_end_matches(':');
            let marked = position
                .split_once(GAPS)
                .and_then(|(board, mark)| Some((board, Mark::from_name(mark)?)));
            (
                marked.map_or_else(
                    || self.position(position, None),
                    |(board, mark)| self.position(board, Some(mark)),
                ),
                answer,
            )
        };
        let first = text.split_once(GAPS).filter(|(board, _)| board.len() >= R::PLACES);
        let mut readings = [arrow, last, first].into_iter().flatten().map(read);
        match readings.next() {
            Some(failed @ (Err(_), _)) => readings.find(|(read, _)| read.is_ok()).unwrap_or(failed),
            Some(reading) => reading,
            None => (Err(SHAPE.into()), ""),
        }
    }

    fn record(&mut self, origin: Origin, position: Read<R>, answer: &str) {
        let (game, notes) = match position {
            Ok(read) => read,
            Err(message) => return self.refuse(origin, message),
        };
        self.records += 1;
        self.notes.extend(notes);
        let readings = [0, 1].map(|base| spoken::read::<R>(answer, base));
        for (legal, choice) in self.legal_from.iter_mut().zip(readings) {
            *legal += u64::from(choice.is_some_and(|choice| game.clone().play(choice).is_ok()));
        }
        self.has_zero |= matches!(readings, [Some(_), None]);
        let choice = readings[usize::from(self.numbering != Some(Numbering::FromZero))];
        if spoken::is_prose(answer) {
            self.notes.insert(if choice.is_some() { ONE_MOVE } else { NO_ONE_MOVE }.into());
        }
        self.read.push(Ok((game, choice.ok_or_else(|| nonsense::<R>(answer.trim())))));
    }

    fn refuse(&mut self, Origin { line, label, .. }: Origin, message: String) {
        self.records += 1;
        self.read.push(Err(Unreadable { line, label, message }));
    }
}

impl<R: Readable> Sink for Answers<R> {
    fn header(&mut self, names: &[String]) -> Fit {
        let columns = Columns::named(names, R::PLACES, self.answer_field.as_deref());
        self.has_had_columns |= columns.is_some();
        if columns.is_some() && self.may_be_a_title() {
            self.read.clear();
            self.notes.insert("the text above the header was taken for a title".into());
        }
        self.columns = columns;
        if self.columns.is_some() { Fit::Strong } else { Fit::None }
    }

    fn row(&mut self, Row { origin, cells }: Row) {
        if cells.iter().all(|cell| cell.trim().is_empty()) {
            return;
        }
        let Some(columns) = &self.columns else { return self.missing(origin) };
        self.notes.extend(columns.note.clone());
        let answer: Vec<&str> =
            columns.answer.iter().filter_map(|&at| cells.get(at).copied()).collect();
        self.record(origin, self.row_position(columns, cells), &answer.join(" "));
    }

    fn text(&mut self, line: u64, text: &str) {
        let text = text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
        let is_comment = text.strip_prefix('#').is_some_and(|it| !it.starts_with(char::is_numeric));
        if !text.trim_matches(GAPS).is_empty() && !is_comment && !text.starts_with("```") {
            let (position, answer) = self.line(text);
            let position = position.map_err(|cause| format!("\"{}\": {cause}", excerpt(text, 60)));
            self.unread_lines += usize::from(position.is_err());
            self.record(Origin::at(line), position, answer);
        }
    }

    fn holds(&mut self, text: &str) -> Fit {
        if self.line(text).0.is_ok() { Fit::Strong } else { Fit::None }
    }

    /// Takes a pair, such as `["XO..X...O", 4]`.
    fn value(&mut self, origin: &Origin, _: &str, text: &str) -> bool {
        let pair = serde_json::from_str::<[serde_json::Value; 2]>(text).ok();
        let cell = |it: serde_json::Value| it.as_str().map_or_else(|| it.to_string(), String::from);
        let Some([position, answer]) = pair.map(|pair| pair.map(cell)) else { return false };
        let is_pair = answer.len() < R::PLACES && position.len() >= R::PLACES;
        if is_pair {
            self.record(origin.clone(), self.position(&position, None), &answer);
        }
        is_pair
    }

    fn missing(&mut self, origin: Origin) {
        self.refuse(origin, SHAPE.into());
    }

    fn fault(&mut self, origin: Origin, fault: Fault) {
        self.refuse(origin, fault.to_string());
    }

    fn divide(&mut self) {}
}
