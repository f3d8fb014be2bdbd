use super::{Choices, Match, MatchId, Record, Tally, ledger::Ledger};
use crate::{
    common::{Mark, Rng},
    three::{
        Game, IllegalMove, Square,
        coach::{self, Voice},
    },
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
    /// The last match that was cleared while a person had moves in it.
    cleared: Option<Match>,
    ledger: Ledger,
    rng: Rng,
}

impl Series {
    /// A series with no matches behind it. The seed settles all that the bots will do.
    pub fn new(choices: Choices, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let current = Match::new(MatchId(rng.seed()), choices, choices.own_mark());
        Self { current, cleared: None, ledger: Ledger::default(), rng }
    }

    /// The match on the board, which may be over.
    pub fn current(&self) -> &Match {
        &self.current
    }

    /// The finished matches, oldest first.
    pub fn records(&self) -> &[Record] {
        self.ledger.records()
    }

    /// The record of a match, if it was finished.
    pub fn record(&self, id: MatchId) -> Option<&Record> {
        self.ledger.get(id)
    }

    /// How to speak of a game: as the player's own match, if it was one. Of several with the same
    /// moves, it is the one named, or else the latest.
    pub fn voice_for(&self, game: &Game, named: Option<MatchId>) -> Voice {
        let records =
            named.and_then(|id| self.record(id)).into_iter().chain(self.records().iter().rev());
        let mut matches = records.map(|record| &record.played);
        matches.find(|played| played.game() == game).map(Match::voice).unwrap_or_default()
    }

    /// The tally for the current opponent and rules.
    pub fn tally(&self) -> Tally {
        self.ledger.tally(self.current.choices())
    }

    /// Who starts the next match with these choices. The start changes sides with each finished
    /// match, in one alternation for all the bots and another for two players.
    pub fn starter(&self, choices: Choices) -> Mark {
        let is_own_turn = self.ledger.played_like(choices.opponent).is_multiple_of(2);
        if is_own_turn { choices.own_mark() } else { !choices.own_mark() }
    }

    /// Clears the board. A match left unfinished counts for nothing, but can be brought back.
    pub fn start(&mut self, choices: Choices) {
        let fresh = Match::new(MatchId(self.rng.seed()), choices, self.starter(choices));
        let left = std::mem::replace(&mut self.current, fresh);
        if left.can_take_back() {
            self.cleared = Some(left);
        }
    }

    /// The match that can be brought back, until a person moves in another.
    pub fn cleared(&self) -> Option<&Match> {
        self.cleared.as_ref()
    }

    pub fn bring_back(&mut self) -> bool {
        self.cleared.take().map(|cleared| self.resume(cleared)).is_some()
    }

    pub(crate) fn set_cleared(&mut self, cleared: Option<Match>) {
        self.cleared = cleared;
    }

    /// Plays a person's move. `now` dates the record if it ends the match.
    pub fn play(&mut self, square: Square, now: u64) -> Result<(), Refusal> {
        if self.current.awaits_bot() {
            return Err(Refusal::NotYourTurn);
        }
        self.advance(square, now)?;
        self.cleared = None;
        Ok(())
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
        let counted = self.records().iter().filter(|record| record.counts_for(choices));
        let changed: Vec<Record> =
            counted.map(|record| Record { reset: true, ..record.clone() }).collect();
        self.ledger.extend(changed.clone());
        changed
    }

    /// Takes in records kept elsewhere, in place of any that this series has of those matches.
    pub fn adopt(&mut self, records: Vec<Record>) {
        self.ledger.extend(records);
        self.resume(self.current.clone());
    }

    /// Goes on with a match begun elsewhere, or shows its end if it has been finished since. On an
    /// empty board, the start follows the records.
    pub fn resume(&mut self, mut begun: Match) {
        if begun.game.moves().is_empty() {
            begun.game = Game::new(begun.choices.rules, self.starter(begun.choices));
        }
        self.current = self.record(begun.id()).map_or(begun, |record| record.played.clone());
    }

    /// As [`Self::resume`], for a match that may go on differently where it came from. Unless it
    /// is known to be finished, it becomes a match of its own, so that both results can count.
    pub fn resume_copy(&mut self, begun: Match) {
        match self.record(begun.id()) {
            Some(_) => self.resume(begun),
            None if begun.is_under_way() => {
                self.current = Match { id: MatchId(self.rng.seed()), ..begun };
                // Bringing another back would lose this one.
                self.cleared = None;
            }
            None => self.start(begun.choices()),
        }
    }

    fn advance(&mut self, square: Square, now: u64) -> Result<(), IllegalMove> {
        self.current.play(square)?;
        if self.current.is_over() {
            self.ledger.extend(vec![Record {
                played: self.current.clone(),
                finished_at: now,
                reset: false,
            }]);
        }
        Ok(())
    }
}
