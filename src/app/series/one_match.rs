use super::Choices;
use crate::{
    common::{Mark, Outcome, Rng, words::capitalised},
    three::{
        Game, IllegalMove, Square,
        bots::{Bot, Comment},
        coach::{self, Explanation, Voice},
    },
};

/// Tells one match from all others, and seeds its bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MatchId(pub u64);

/// One game between a person and an opponent.
///
/// The bot's moves and comments follow from the id and the moves so far. A reload cannot change
/// its mind, and two tabs showing one match agree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub(crate) id: MatchId,
    pub(crate) choices: Choices,
    pub(crate) game: Game,
    pub(crate) practice: bool,
}

/// A finished match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub played: Match,
    /// In milliseconds since 1970.
    pub finished_at: u64,
    /// Whether its tally has been reset since.
    pub reset: bool,
}

impl Record {
    pub(super) fn counts_for(&self, choices: Choices) -> bool {
        let Match { choices: own, practice, .. } = self.played;
        !self.reset && !practice && (own.opponent, own.rules) == (choices.opponent, choices.rules)
    }
}

impl Match {
    pub(super) fn new(id: MatchId, choices: Choices, first: Mark) -> Self {
        Self { id, choices, game: Game::new(choices.rules, first), practice: false }
    }

    pub fn id(&self) -> MatchId {
        self.id
    }

    pub fn choices(&self) -> Choices {
        self.choices
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether help was taken, which keeps it out of the tally.
    pub fn is_practice(&self) -> bool {
        self.practice
    }

    pub fn is_over(&self) -> bool {
        self.game.position().is_over()
    }

    /// Whether it has begun and not ended.
    pub fn is_under_way(&self) -> bool {
        !self.game.moves().is_empty() && !self.is_over()
    }

    pub fn is_bot(&self, mark: Mark) -> bool {
        self.choices.opponent.bot().is_some() && mark != self.choices.mark
    }

    pub fn awaits_bot(&self) -> bool {
        self.game.position().next().is_some_and(|mark| self.is_bot(mark))
    }

    pub fn awaits_person(&self) -> bool {
        !self.is_over() && !self.awaits_bot()
    }

    pub fn can_take_back(&self) -> bool {
        self.before_last_own_move().is_some()
    }

    /// What the bot says about the last move, if anything.
    pub fn comment(&self) -> Option<Comment> {
        let bot = self.choices.opponent.bot()?;
        bot.comment(!self.choices.mark, self.game.turns().last()?, self.id.0 as u32)
    }

    /// It says "you" to whoever plays a bot.
    pub fn voice(&self) -> Voice {
        let bot = self.choices.opponent.bot();
        bot.map_or_else(Voice::default, |bot| Voice::to(self.choices.mark, Some(bot)))
    }

    /// Who starts, whose turn it is, or the result.
    pub fn status(&self) -> String {
        let (position, voice) = (self.game.position(), self.voice());
        capitalised(match position.outcome() {
            Some(Outcome::Won(winner)) => voice.does(winner, "win"),
            Some(Outcome::Draw) => "draw".into(),
            None if position.ply() == 0 => voice.does(position.turn(), "start"),
            None => format!("{} turn", voice.whose(position.turn())),
        })
    }

    /// What is worth knowing while nothing else needs saying.
    pub fn reminder(&self) -> &'static str {
        match self.choices.rules.marks_vanish() {
            _ if self.practice => "This match is practice, outside the tally.",
            _ if self.is_over() => "",
            true => {
                "A fourth mark removes your oldest. A hint or a take-back makes this a practice match, outside the tally."
            }
            false => "A hint or a take-back makes this a practice match, outside the tally.",
        }
    }

    pub(super) fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.game.play(square)
    }

    pub(super) fn bot_move(&self) -> Option<Square> {
        let mut bot = self.choices.opponent.bot().filter(|_| self.awaits_bot())?;
        let position = self.game.position();
        bot.choose(position, &mut Rng::new(self.id.0.wrapping_add(position.ply().into())))
    }

    pub(super) fn hint(&mut self) -> Option<Explanation> {
        let hint = coach::hint(self.game.position()).filter(|_| self.awaits_person())?;
        self.practice = true;
        Some(hint)
    }

    pub(super) fn take_back(&mut self) -> bool {
        let Some(plies) = self.before_last_own_move() else { return false };
        self.game = self.game.up_to(plies);
        self.practice = true;
        true
    }

    fn before_last_own_move(&self) -> Option<usize> {
        let last = self.game.turns().filter(|turn| !self.is_bot(turn.before.turn())).last()?;
        (!self.is_over()).then_some(last.before.ply().into())
    }
}
