//! Games and boards from people's text, in the same shape for every game.

use crate::{
    common::{Mark, Solved, game::Taught},
    four::{self, FourInARow},
    three::{
        Rules,
        notation::{self, Columns, Numbering, PositionReader, Symbols},
    },
};
pub use four::notation::Wanted;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub wanted: Wanted,
    pub first: Mark,
    pub numbering: Option<Numbering>,
    pub symbols: Option<&'a Symbols>,
    pub columns: Option<&'a Columns>,
}

pub struct Record<R: Solved> {
    pub subject: Subject<R>,
    /// The side that started.
    pub first: Mark,
    pub line: u64,
    pub label: Option<String>,
    pub notes: Vec<String>,
}

pub enum Subject<R: Solved> {
    Game(R::Game),
    Board(R::Board),
}

pub struct ReadError {
    pub line: u64,
    pub label: Option<String>,
    pub message: String,
    /// Whether it could help to give the symbols, the columns, the moves or the numbering.
    pub wants: [bool; 4],
}

pub type Read<R> = Result<Record<R>, ReadError>;

#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// A line or a piece of one, and whether it ends the line.
    Piece(&'a str, bool),
    Pause,
    End,
}

/// Gives the records that an event settles.
pub type Reader<R> = Box<dyn FnMut(Event) -> Vec<Read<R>>>;

pub trait Readable: Solved<Game: Taught> {
    /// Whether text that it refuses is worth trying as Four in a Row.
    const MAY_BE_FOUR: bool;

    fn reader(self, options: &Options) -> Reader<Self>;

    /// The one record in an argument.
    fn one(self, options: &Options, text: &str) -> Read<Self>;

    fn all(self, options: &Options, text: &str) -> Vec<Read<Self>> {
        let pieces = crate::reading::lines(text).map(|line| Event::Piece(line, true));
        pieces.chain([Event::End]).flat_map(self.reader(options)).collect()
    }
}

impl Readable for Rules {
    const MAY_BE_FOUR: bool = true;

    fn reader(self, options: &Options) -> Reader<Self> {
        let Options { wanted, first, symbols, columns, .. } = *options;
        if wanted == Wanted::Boards {
            let mut reader = notation::Reader::with_columns(symbols, columns).starting(first);
            let record = move |read: Result<_, _>| Ok(of_board(read?, first));
            return Box::new(move |event| match event {
                Event::Piece(text, ends_line) => {
                    reader.piece(text, ends_line).map(record).collect()
                }
                Event::Pause => reader.pause().map(record).collect(),
                Event::End => reader.clone().finish().map(record).collect(),
            });
        }
        let mut reader = positions(self, options);
        Box::new(move |event| {
            let read = match event {
                Event::Piece(text, ends_line) => reader.piece(text, ends_line),
                Event::Pause => reader.pause(),
                Event::End => reader.finish(),
            };
            read.into_iter().map(|read| of_position(read, wanted, first)).collect()
        })
    }

    fn one(self, options: &Options, text: &str) -> Read<Self> {
        match options.wanted {
            Wanted::Boards => {
                Ok(of_board(notation::read_board(text, options.symbols)?, options.first))
            }
            wanted => of_position(positions(self, options).argument(text), wanted, options.first),
        }
    }
}

fn positions(rules: Rules, options: &Options) -> PositionReader {
    let Options { wanted, first, numbering, symbols, columns } = *options;
    let reader = PositionReader::new(rules, first, numbering, symbols, columns);
    if wanted == Wanted::Games { reader.for_review() } else { reader }
}

fn of_board(reading: notation::Reading, first: Mark) -> Record<Rules> {
    let notation::Reading { board, line, label, notes, .. } = reading;
    let notes = notes.iter().map(ToString::to_string).collect();
    Record { subject: Subject::Board(board), first, line, label, notes }
}

fn of_position(
    read: Result<notation::GameReading, notation::ReadError>,
    wanted: Wanted,
    first: Mark,
) -> Read<Rules> {
    match read {
        Ok(notation::GameReading { game, line, label, notes, .. }) => {
            let notes = notes.iter().map(ToString::to_string).collect();
            Ok(Record { first: game.first(), subject: Subject::Game(game), line, label, notes })
        }
        Err(error) => match error.unreachable().filter(|_| wanted == Wanted::Positions) {
            Some(reading) => Ok(of_board(reading.clone(), first)),
            None => Err(error.into()),
        },
    }
}

impl From<notation::ReadError> for ReadError {
    fn from(it: notation::ReadError) -> Self {
        let wants =
            [it.wants_symbols(), it.wants_columns(), it.wants_moves(), it.wants_numbering()];
        Self {
            line: it.line(),
            label: it.label().map(String::from),
            message: it.to_string(),
            wants,
        }
    }
}

impl Readable for FourInARow {
    const MAY_BE_FOUR: bool = false;

    fn reader(self, options: &Options) -> Reader<Self> {
        let (mut reader, first) = (four_reader(options), options.first);
        Box::new(move |event| {
            let read = match event {
                Event::Piece(text, ends_line) => reader.piece(text, ends_line),
                Event::Pause => reader.pause(),
                Event::End => reader.finish(),
            };
            read.into_iter().map(|read| of_four(read, first)).collect()
        })
    }

    fn one(self, options: &Options, text: &str) -> Read<Self> {
        let wanted =
            if options.wanted == Wanted::Boards { Wanted::Boards } else { Wanted::Positions };
        of_four(four_reader(&Options { wanted, ..*options }).argument(text), options.first)
    }
}

fn four_reader(
    &Options { wanted, first, numbering, symbols, columns }: &Options,
) -> four::notation::Reader {
    four::notation::Reader::new(wanted, first, numbering, symbols.map(Symbols::names), columns)
}

fn of_four(
    read: Result<four::notation::Reading, four::notation::ReadError>,
    usual: Mark,
) -> Read<FourInARow> {
    let four::notation::Reading { subject, line, label, notes, first } = read.map_err(|it| {
        let wants = [it.wants_symbols(), it.wants_columns(), false, it.wants_numbering()];
        ReadError {
            line: it.line(),
            label: it.label().map(String::from),
            message: it.to_string(),
            wants,
        }
    })?;
    let subject = match subject {
        four::notation::Subject::Game(game) => Subject::Game(game),
        four::notation::Subject::Board(board) => Subject::Board(board),
    };
    Ok(Record { subject, first: first.unwrap_or(usual), line, label, notes })
}
