//! The reader of games, over the moves that `reading` gathers.

use std::mem;

use super::found::{Assumption, GameReading, Note, Problem, ReadError};
use crate::{
    common::Mark,
    reading::{self, Columns, Log, Logged, Numbering, Origin, Place, Records, Sink, Vote},
    three::{Game, Rules, Square},
};

type Read = Result<GameReading, ReadError>;

/// Reads every game in a text, in order, with an error for each attempt at one that fails.
///
/// `rules` and `first` hold where the text does not say. Without a `numbering`, one is chosen for
/// the whole text and stated in a note. Text with no game in it gives one error.
pub fn read_games(
    text: &str,
    rules: Rules,
    first: Mark,
    numbering: Option<Numbering>,
) -> Vec<Read> {
    let (mut reader, mut games) = (GameReader::new(rules, first, numbering, None), Vec::new());
    reading::lines(text).for_each(|line| games.extend(reader.piece(line, true)));
    games.extend(reader.finish());
    games
}

/// Reads any number of games in a fixed amount of memory, as [`read_games`] would.
#[derive(Clone, Debug)]
pub struct GameReader {
    records: Records,
    log: Log,
    rules: Rules,
    first: Mark,
    vote: Vote,
    has_answered: bool,
}

impl GameReader {
    /// A reader at the start of a text.
    pub fn new(
        rules: Rules,
        first: Mark,
        numbering: Option<Numbering>,
        columns: Option<&Columns>,
    ) -> Self {
        let vote =
            Vote::new(numbering, |place| if matches!(place, Place::Pair(..)) { 3 } else { 9 });
        let (records, log) = (Records::new(columns), Log::new(3, columns));
        Self { records, log, rules, first, vote, has_answered: false }
    }

    /// Takes a line, or a piece of one that is longer than the limit, and gives what that settles.
    pub fn piece(&mut self, text: &str, ends_line: bool) -> Vec<Read> {
        self.records.take(text, ends_line, &mut self.log);
        let games = &self.log.games.done;
        if self.vote.is_due(games.len(), games.iter()) { self.pause() } else { Vec::new() }
    }

    /// Gives the games so far, for when more lines are slow to come.
    pub fn pause(&mut self) -> Vec<Read> {
        if self.vote.is_tied(self.log.games.done.iter()) {
            self.vote.numbering = Some(self.likeliest());
        }
        self.has_answered |= !self.log.games.done.is_empty();
        let numbering = self.vote.numbering.unwrap_or(Numbering::FromOne);
        mem::take(&mut self.log.games.done).iter().map(|game| self.read(game, numbering)).collect()
    }

    /// Ends the text, and gives whatever was still open.
    pub fn finish(&mut self) -> Vec<Read> {
        self.records.finish(&mut self.log);
        self.log.games.finish();
        if !self.has_answered && self.log.games.done.is_empty() {
            self.log.missing(Origin::at(1));
        }
        self.pause()
    }

    /// From 1, unless several games all come to their end only when counted from 0.
    fn likeliest(&self) -> Numbering {
        let all_end = |from| {
            self.log
                .games
                .done
                .iter()
                .all(|game| self.read(game, from).is_ok_and(|it| it.game.position().is_over()))
        };
        let is_from_zero = self.log.games.done.len() > 1
            && all_end(Numbering::FromZero)
            && !all_end(Numbering::FromOne);
        if is_from_zero { Numbering::FromZero } else { Numbering::FromOne }
    }

    fn read(&self, logged: &Logged, from: Numbering) -> Read {
        let Origin { line, label, .. } = logged.origin.clone();
        let from = if logged.is_ours { Numbering::FromOne } else { from };
        let note = match logged.moves.iter().flatten().next() {
            Some(Place::Number(_)) if !logged.is_ours && !self.vote.is_given => {
                Some(Assumption::Squares(from))
            }
            Some(Place::Pair(..)) => Some(Assumption::Pairs(from)),
            Some(Place::Lettered(..)) => Some(Assumption::Letters),
            _ => None,
        };
        let is_bare = logged.is_bare && !matches!(note, Some(Assumption::Pairs(_)));
        let joined = logged.is_joined.then_some(Assumption::Turns);
        let notes =
            [note, is_bare.then_some(Assumption::AllMoves), joined].into_iter().flatten().map(Note);
        match self.replay(logged, from) {
            Ok(game) => Ok(GameReading { game, line, label, notes: notes.collect() }),
            Err(problem) => Err(ReadError { origin: logged.origin.clone(), problem }),
        }
    }

    fn replay(&self, logged: &Logged, from: Numbering) -> Result<Game, Problem> {
        let named =
            |name: &String| Rules::from_name(name).ok_or_else(|| Problem::Rules(name.clone()));
        let rules = logged.rules.as_ref().map_or(Ok(self.rules), named)?;
        let squares =
            (1..).zip(logged.moves.as_ref().map_err(Clone::clone)?).map(|(ply, &place)| {
                square(place, from).ok_or_else(|| match place.numbers().count() {
                    0 => Problem::NotASquare(ply, place.to_string()),
                    _ => Problem::Numbering(ply, place.to_string(), from),
                })
            });
        let squares = squares.collect::<Result<Vec<_>, _>>()?;
        Ok(Game::replay(rules, logged.first.unwrap_or(self.first), &squares)?)
    }
}

fn square(place: Place, from: Numbering) -> Option<Square> {
    let shift = 1 - from as u8;
    match place {
        Place::Number(number) => Square::new(number + shift),
        Place::Pair(row, column) => Square::at(row + shift, column + shift),
        Place::Named(row, column) | Place::Lettered(row, column) => Square::at(row, column),
    }
}
