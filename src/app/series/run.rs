use super::{Choices, Match, MatchId, Opponent, Record, Tally};
use crate::{
    common::{Mark, Rng},
    three::{IllegalMove, Square, coach},
};

/// Why a person's move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("it is not your turn")]
    NotYourTurn,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// The match in progress, and the record of those finished.
///
/// Tallies and who starts are worked out from the records, and each match has at most one. So
/// the records of two series merge without losing a result or counting one twice.
#[derive(Clone, Debug)]
pub struct Series {
    current: Match,
    /// In order of finishing.
    records: Vec<Record>,
    rng: Rng,
}

impl Series {
    /// A series with no matches behind it. The seed settles all that the bots will do.
    pub fn new(choices: Choices, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let current = Match::new(MatchId(rng.seed()), choices, choices.own_mark());
        Self { current, records: Vec::new(), rng }
    }

    /// The match on the board, which may be over.
    pub fn current(&self) -> &Match {
        &self.current
    }

    /// The finished matches, oldest first.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// The record of a match, if it was finished.
    pub fn record(&self, id: MatchId) -> Option<&Record> {
        self.records.iter().rfind(|record| record.played.id() == id)
    }

    /// The tally for the current opponent and rules.
    pub fn tally(&self) -> Tally {
        let choices = self.current.choices();
        self.records
            .iter()
            .filter(|record| record.counts_for(choices))
            .map(|record| &record.played)
            .collect()
    }

    /// Who starts the next match with these choices. The start changes sides with each finished
    /// match, in one alternation for all the bots and another for two players.
    pub fn starter(&self, choices: Choices) -> Mark {
        let is_friend = |choices: Choices| choices.opponent == Opponent::Friend;
        let finished = self
            .records
            .iter()
            .filter(|record| is_friend(record.played.choices()) == is_friend(choices));
        if finished.count().is_multiple_of(2) { choices.own_mark() } else { !choices.own_mark() }
    }

    /// Clears the board. A match left unfinished counts for nothing.
    pub fn start(&mut self, choices: Choices) {
        self.current = Match::new(MatchId(self.rng.seed()), choices, self.starter(choices));
    }

    /// Plays a person's move. `now` dates the record if it ends the match.
    pub fn play(&mut self, square: Square, now: u64) -> Result<(), Refusal> {
        if self.current.awaits_bot() {
            return Err(Refusal::NotYourTurn);
        }
        Ok(self.advance(square, now)?)
    }

    /// Plays the bot's move, if it is the bot's turn.
    pub fn play_bot(&mut self, now: u64) -> Option<Square> {
        let square = self.current.bot_move()?;
        self.advance(square, now).ok().map(|()| square)
    }

    /// A best move for the person to move. Taking one makes the match practice.
    pub fn hint(&mut self) -> Option<coach::Explanation> {
        self.current.hint()
    }

    /// Takes back a person's last move, and any reply. That makes the match practice.
    pub fn take_back(&mut self) -> bool {
        self.current.take_back()
    }

    /// Empties the current tally, and returns the records that this changed. They stay on record.
    pub fn reset_tally(&mut self) -> Vec<Record> {
        let choices = self.current.choices();
        let counted = self.records.iter_mut().filter(|record| record.counts_for(choices));
        counted
            .map(|record| {
                record.reset = true;
                record.clone()
            })
            .collect()
    }

    /// Takes in records kept elsewhere, in place of any that this series has of those matches.
    pub fn adopt(&mut self, mut records: Vec<Record>) {
        let id = |record: &Record| record.played.id().0;
        records.sort_unstable_by_key(id);
        records.dedup_by_key(|record| id(record));
        self.records.retain(|own| records.binary_search_by_key(&id(own), id).is_err());
        self.records.append(&mut records);
        self.records.sort_by_key(|record| record.finished_at);
        self.resume(self.current.clone());
    }

    /// Goes on with a match begun elsewhere, or shows its end if it has been finished since.
    pub fn resume(&mut self, begun: Match) {
        self.current = self.record(begun.id()).map_or(begun, |record| record.played.clone());
    }

    /// As [`Self::resume`], for a match that may go on differently where it came from. Unless it
    /// is known to be finished, it becomes a match of its own, so that both results can count.
    pub fn resume_copy(&mut self, begun: Match) {
        match self.record(begun.id()) {
            Some(_) => self.resume(begun),
            None if begun.is_under_way() => {
                self.current = Match { id: MatchId(self.rng.seed()), ..begun }
            }
            None => self.start(begun.choices()),
        }
    }

    fn advance(&mut self, square: Square, now: u64) -> Result<(), IllegalMove> {
        self.current.play(square)?;
        if self.current.is_over() {
            self.records.push(Record {
                played: self.current.clone(),
                finished_at: now,
                reset: false,
            });
        }
        Ok(())
    }
}
