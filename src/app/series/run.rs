use super::{Choices, LevelPick, Match, MatchId, Played, Record, Rung, Tally, ledger::Ledger};
use crate::{
    common::{Level, Mark, Opponent, Playable, Rng, Ruled, Solved},
    three::{IllegalMove, Rules},
};

/// Why a person's move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal<Cause = IllegalMove> {
    #[error("it is not your turn")]
    NotYourTurn,
    #[error(transparent)]
    Illegal(#[from] Cause),
}

/// The match in progress, and the record of those finished.
///
/// Tallies and who starts are worked out from the records, and each match has at most one. So
/// the records of two series merge without losing a result or counting one twice.
#[derive(Clone, Debug)]
pub struct Series<R: Playable = Rules> {
    current: Match<R>,
    /// The last match that was cleared while a person had moves in it.
    cleared: Option<Match<R>>,
    ledger: Ledger<R>,
    /// In the other games, which share its alternations of starts.
    played_elsewhere: Played,
    level_pick: Option<LevelPick>,
    rng: Rng,
}

impl<R: Playable> Series<R> {
    /// A series with no matches behind it. The seed settles all that the bots will do.
    pub fn new(choices: Choices<R>, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let current = Match::new(MatchId(rng.seed()), choices, choices.own_mark());
        let (played_elsewhere, level_pick) = Default::default();
        Self { current, cleared: None, ledger: Ledger::new(), played_elsewhere, level_pick, rng }
    }

    /// The match on the board, which may be over.
    pub fn current(&self) -> &Match<R> {
        &self.current
    }

    /// The finished matches, oldest first.
    pub fn records(&self) -> &[Record<R>] {
        self.ledger.records()
    }

    /// The record of a match, if it was finished.
    pub fn record(&self, id: MatchId) -> Option<&Record<R>> {
        self.ledger.get(id)
    }

    /// The record of a match with these moves: the one named, or else the latest.
    pub fn record_of(&self, game: &R::Game, named: Option<MatchId>) -> Option<&Record<R>> {
        let named = named.and_then(|id| self.record(id));
        named.into_iter().chain(self.records().iter().rev()).find(|it| it.played.game() == game)
    }

    /// The tally for the current opponent and rules.
    pub fn tally(&self) -> Tally {
        self.ledger.tally(self.current.choices())
    }

    /// Who starts the next match with these choices. The start changes sides with each finished
    /// match, in one alternation for all the bots and another for two players.
    pub fn starter(&self, choices: Choices<R>) -> Mark {
        let is_own_turn =
            self.played().and(self.played_elsewhere).like(choices.opponent).is_multiple_of(2);
        if is_own_turn { choices.own_mark() } else { !choices.own_mark() }
    }

    pub fn played(&self) -> Played {
        self.ledger.played()
    }

    /// Counts the matches of the other games towards who starts.
    pub(crate) fn set_played_elsewhere(&mut self, played: Played) {
        self.played_elsewhere = played;
        self.resume(self.current.clone());
    }

    pub fn rung(&self) -> Rung {
        Rung::of(self.records(), self.level_pick)
    }

    /// Starts a match at this level of the ladder, and climbs on from there.
    pub fn pick_level(&mut self, level: Level) {
        self.level_pick = Some(LevelPick::new(level, self.records()));
        self.start(Choices { opponent: Opponent::LADDER, ..self.current.choices });
    }

    pub(crate) const fn level_pick(&self) -> Option<LevelPick> {
        self.level_pick
    }

    pub(crate) fn set_level_pick(&mut self, pick: LevelPick) {
        self.level_pick = Some(pick);
        self.resume(self.current.clone());
    }

    /// Clears the board. A match left unfinished counts for nothing, but can be brought back.
    /// The ladder plays at the player's own level, whichever the choices name.
    pub fn start(&mut self, choices: Choices<R>) {
        let id = MatchId(self.rng.seed());
        let fresh = self.fresh(id, choices);
        let left = std::mem::replace(&mut self.current, fresh);
        if left.is_worth_keeping() && left.choices.rules == choices.rules {
            self.cleared = Some(left);
        }
    }

    fn fresh(&self, id: MatchId, mut choices: Choices<R>) -> Match<R> {
        if let Opponent::Ladder(level) = &mut choices.opponent {
            *level = self.rung().level;
        }
        Match::new(id, choices, self.starter(choices))
    }

    /// The match of these rules that can be brought back, until a person moves in another.
    pub fn cleared(&self) -> Option<&Match<R>> {
        self.cleared.as_ref().filter(|it| it.choices.rules == self.current.choices.rules)
    }

    pub fn bring_back(&mut self) -> bool {
        let Some(cleared) = self.cleared().cloned() else { return false };
        self.cleared = None;
        self.resume(cleared);
        true
    }

    pub(crate) fn set_cleared(&mut self, cleared: Option<Match<R>>) {
        self.cleared = cleared;
    }

    /// Plays a person's move. `now` dates the record if it ends the match.
    pub fn play(&mut self, choice: R::Move, now: u64) -> Result<(), Refusal<R::Illegal>> {
        if self.current.awaits_bot() {
            return Err(Refusal::NotYourTurn);
        }
        self.advance(choice, now)?;
        self.cleared = None;
        Ok(())
    }

    /// Plays the move that the bot chose in this match, unless the match has changed since.
    pub fn play_for_bot(&mut self, asked: &Match<R>, choice: R::Move, now: u64) -> bool {
        self.current == *asked && asked.awaits_bot() && self.advance(choice, now).is_ok()
    }

    /// Plays the bot's move, if it is the bot's turn.
    pub fn play_bot(&mut self, solver: &mut R::Solver, now: u64) -> Option<R::Move>
    where
        R: Solved,
    {
        let current = Some(&self.current).filter(|current| current.awaits_bot())?;
        let (bot, position) = (current.choices.opponent, current.game.position());
        let choice = R::choose(bot.name(), position, solver, &mut current.rng())?;
        self.advance(choice, now).ok().map(|()| choice)
    }

    /// Gives the start to this side, if no move has been made.
    pub fn give_start_to(&mut self, first: Mark) {
        if self.current.game.moves().is_empty() {
            self.current.game = self.current.choices.rules.new_game(first);
        }
    }

    /// Whether a hint is due, which makes the match practice.
    pub fn take_hint(&mut self) -> bool {
        self.current.practice |= self.current.awaits_person();
        self.current.awaits_person()
    }

    /// Takes back a person's last move, and any reply. That makes the match practice.
    pub fn take_back(&mut self) -> bool {
        self.current.take_back()
    }

    /// Empties the current tally, and returns the records that this changed. They stay on record.
    pub fn reset_tally(&mut self) -> Vec<Record<R>> {
        let choices = self.current.choices();
        let counted = self.records().iter().filter(|record| record.counts_for(choices));
        let changed: Vec<Record<R>> =
            counted.map(|record| Record { reset: true, ..record.clone() }).collect();
        self.ledger.extend(changed.clone());
        changed
    }

    /// Takes in records kept elsewhere, in place of any that this series has of those matches.
    pub fn adopt(&mut self, records: Vec<Record<R>>) {
        self.ledger.extend(records);
        self.resume(self.current.clone());
    }

    /// Goes on with a match begun elsewhere, or shows its end if it has been finished since. On an
    /// empty board, the start and the ladder's level follow the records.
    pub fn resume(&mut self, mut begun: Match<R>) {
        if begun.game.moves().is_empty() {
            begun = Match { practice: begun.practice, ..self.fresh(begun.id, begun.choices) };
        }
        self.current = self.record(begun.id()).map_or(begun, |record| record.played.clone());
    }

    /// A match that may go on differently where it came from, as one of its own, so that both
    /// results can count.
    pub(crate) fn copy_of(&mut self, begun: Match<R>) -> Match<R> {
        Match { id: MatchId(self.rng.seed()), ..begun }
    }

    /// As [`Self::resume`], with a copy of the match unless it is known to be finished.
    pub fn resume_copy(&mut self, begun: Match<R>) {
        match self.record(begun.id()) {
            Some(_) => self.resume(begun),
            None if begun.is_under_way() => {
                self.current = self.copy_of(begun);
                // Bringing another back would lose this one.
                self.cleared = None;
            }
            None => self.start(begun.choices()),
        }
    }

    fn advance(&mut self, choice: R::Move, now: u64) -> Result<(), R::Illegal> {
        self.current.play(choice)?;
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
