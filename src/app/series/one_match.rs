use super::Choices;
use crate::{
    common::{Mark, Opponent, Playable, Rng, Ruled, Voice},
    three::Rules,
};

/// Tells one match from all others, and seeds its bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MatchId(pub u64);

/// One game between a person and an opponent.
///
/// The bot's moves and comments follow from the id and the moves so far. A reload cannot change
/// its mind, and two tabs showing one match agree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match<R: Playable = Rules> {
    pub(crate) id: MatchId,
    pub(crate) choices: Choices<R>,
    pub(crate) game: R::Game,
    pub(crate) practice: bool,
}

/// A finished match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<R: Playable = Rules> {
    pub played: Match<R>,
    /// In milliseconds since 1970.
    pub finished_at: u64,
    /// Whether its tally has been reset since.
    pub reset: bool,
}

impl<R: Playable> Record<R> {
    pub(super) fn counts_for(&self, choices: Choices<R>) -> bool {
        let Match { choices: own, practice, .. } = self.played;
        !self.reset && !practice && own.tally_key() == choices.tally_key()
    }
}

impl<R: Playable> Match<R> {
    pub(super) fn new(id: MatchId, choices: Choices<R>, first: Mark) -> Self {
        Self::of(id, choices, choices.rules.new_game(first))
    }

    /// A match that was played elsewhere.
    pub fn of(id: MatchId, choices: Choices<R>, game: R::Game) -> Self {
        Self { id, choices, game, practice: false }
    }

    pub fn id(&self) -> MatchId {
        self.id
    }

    pub fn choices(&self) -> Choices<R> {
        self.choices
    }

    pub fn game(&self) -> &R::Game {
        &self.game
    }

    /// Whether help was taken, which keeps it out of the tally.
    pub fn is_practice(&self) -> bool {
        self.practice
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over()
    }

    /// Whether it has begun and not ended.
    pub fn is_under_way(&self) -> bool {
        !self.game.moves().is_empty() && !self.is_over()
    }

    pub fn is_bot(&self, mark: Mark) -> bool {
        self.choices.opponent.is_bot() && mark != self.choices.mark
    }

    pub fn awaits_bot(&self) -> bool {
        !self.is_over() && self.is_bot(self.game.turn())
    }

    pub fn awaits_person(&self) -> bool {
        !self.is_over() && !self.awaits_bot()
    }

    pub fn can_take_back(&self) -> bool {
        self.before_last_own_move().is_some()
    }

    /// Whether a person has moves in it, which starting another would lose.
    pub fn is_worth_keeping(&self) -> bool {
        self.can_take_back()
    }

    /// It says "you" to whoever has the device to themselves.
    pub fn voice(&self) -> Voice {
        match self.choices.opponent {
            Opponent::Friend => Voice::default(),
            rival => Voice::to(self.choices.mark, Some(rival)),
        }
    }

    /// Who starts, whose turn it is, or the result.
    pub fn status(&self) -> String {
        self.voice().status(self.game.outcome(), self.game.turn(), self.game.moves().len())
    }

    /// What is worth knowing while nothing else needs saying.
    pub fn reminder(&self) -> String {
        const HELP: &str = "A hint or a take-back makes this a practice match, outside the tally.";
        match self.choices.rules.caution() {
            _ if self.practice => "This match is practice, outside the tally.".into(),
            _ if self.is_over() => String::new(),
            Some(caution) => format!("{caution} {HELP}"),
            None => HELP.into(),
        }
    }

    /// What the bot says about the last move, if anything.
    pub fn comment(&self) -> Option<&'static str> {
        let Choices { opponent, mark, .. } = self.choices;
        let (before, choice, _) = self.game.transitions().last()?;
        Some(R::comment(opponent.name(), !mark, (before, choice), self.id.0 as u32)?.text)
    }

    pub(super) fn play(&mut self, choice: R::Move) -> Result<(), R::Illegal> {
        self.game.play(choice)
    }

    /// The bot's chance for its next move.
    pub fn rng(&self) -> Rng {
        Rng::new(self.id.0.wrapping_add(self.game.moves().len() as u64))
    }

    pub(super) fn take_back(&mut self) -> bool {
        let Some(plies) = self.before_last_own_move() else { return false };
        self.game = self.game.up_to(plies);
        self.practice = true;
        true
    }

    fn before_last_own_move(&self) -> Option<usize> {
        let last =
            (0..self.game.moves().len()).rfind(|&ply| !self.is_bot(self.game.turn_after(ply)));
        last.filter(|_| !self.is_over())
    }
}
