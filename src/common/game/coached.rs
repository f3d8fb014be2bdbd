use std::fmt::{self, Debug};

use super::{Ruled, Solved, story::Scene};
use crate::common::{Opponent, Prospect, Rng, Value, Voice};

/// A game that the coach can speak of. Whatever takes an oracle gives `None` for "not yet".
pub trait Coached: Ruled<Rules: Solved> {
    /// What knows the values of positions.
    type Oracle: ?Sized;
    type Sign: Signpost;

    /// For the side to move.
    fn prospect(&self, oracle: &Self::Oracle) -> Option<Prospect>;

    fn value(&self, oracle: &Self::Oracle) -> Option<Value>;

    /// Of the best moves, the one that a person expects to see.
    fn best_move(&self, oracle: &Self::Oracle) -> Option<Self::Move>;

    fn bot_move(&self, bot: Opponent, rng: &mut Rng, oracle: &Self::Oracle) -> Option<Self::Move>;

    /// Who is winning.
    fn outlook(&self, voice: Voice, oracle: &Self::Oracle) -> Option<String>;

    /// A best move and its reason, for the board as it is.
    fn hint(&self, voice: Voice, oracle: &Self::Oracle) -> Option<Told<Self>>;

    /// A move and its reason, for the board as it is.
    fn preview(&self, choice: Self::Move, oracle: &Self::Oracle) -> Option<Vec<Self::Sign>>;

    /// The reason for a move's value, as far as it can be given without looking for a plan.
    fn brief(&self, choice: Self::Move, voice: Voice, oracle: &Self::Oracle) -> Option<Brief>;

    /// The reason for a move's value. This and the next two are for the board after the move.
    fn explain(
        &self,
        choice: Self::Move,
        voice: Voice,
        oracle: &Self::Oracle,
    ) -> Option<Told<Self>>;

    /// What is wrong with a move, and what would have been better. The game went on with `played`.
    fn correct(
        &self,
        choice: Self::Move,
        played: &[Self::Move],
        voice: Voice,
        oracle: &Self::Oracle,
    ) -> Option<Told<Self>>;

    /// What can be said against a wrong answer without giving the right one away.
    fn rebuke(&self, choice: Self::Move, voice: Voice, oracle: &Self::Oracle)
    -> Option<Told<Self>>;

    /// How the side that is winning does it. The game went on with `played`.
    fn scenes(
        &self,
        played: &[Self::Move],
        voice: Voice,
        oracle: &Self::Oracle,
    ) -> Option<Vec<Scene<Self::Move, Self::Sign>>>;

    /// What ended a game that has been won.
    fn ending(&self) -> Option<Ending>;

    /// How the plan that held after `start` plies stands now. The inner `None` is for a game that
    /// is over or has no plans, and for a plan that has been spoilt.
    fn plan_step(
        &self,
        _start: usize,
        _: Voice,
        _: &Self::Oracle,
    ) -> Option<Option<PlanStep<Self>>> {
        Some(None)
    }

    /// Each side's winning places, in a game where they can lie in wait.
    fn winning_places(&self) -> Option<Told<Self>> {
        None
    }

    /// Whether a reply shows what is wrong with this move, rather than taking that off the board.
    fn is_punished_by_reply(&self, _choice: Self::Move) -> bool {
        true
    }

    /// As much as is proved of a move's value, for the side that makes it.
    fn proved(&self, choice: Self::Move, oracle: &Self::Oracle) -> Option<Proved> {
        let after = self.then(choice)?;
        let exact = after.value(oracle).map(|value| Proved::Exact(value.one_ply_earlier()));
        exact.or_else(|| Some(Proved::Result(!after.prospect(oracle)?)))
    }

    /// A solver at hand as an oracle, which then never says "not yet".
    fn oracle(solver: &<Self::Rules as Solved>::Solver) -> &Self::Oracle;

    /// A move in a table: `top` or `column 4`.
    fn label(choice: Self::Move) -> String {
        Self::place(choice, Voice::default())
    }

    /// The last move and what it did, for someone who cannot see it.
    fn last_move_told(&self) -> Option<String>;

    fn board_told(board: Self::Board) -> String;

    /// Each move with its side, such as `X on 5, O on 1`.
    fn moves_told(&self) -> String;

    /// How many of the moves allowed have been played, under rules that count them.
    fn move_count(&self) -> Option<String> {
        None
    }

    /// Whether the last move made a mark vanish.
    fn has_dropped_a_mark(&self) -> bool {
        false
    }
}

/// One thing drawn over a board.
pub trait Signpost: Copy + Debug + Eq + Send + Sync {
    /// What its shape means, in a word or two.
    fn title(self) -> &'static str;

    /// For someone who cannot see it.
    fn told(self, voice: Voice) -> String;

    /// Whether it shows a move that is still to come.
    fn is_coming(self) -> bool;
}

/// A result comes before its distance. It prints as `win`, or as `win in 9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proved {
    Result(Prospect),
    Exact(Value),
}

impl Proved {
    pub const fn prospect(self) -> Prospect {
        match self {
            Self::Result(prospect) => prospect,
            Self::Exact(value) => value.prospect(),
        }
    }

    pub const fn value(self) -> Option<Value> {
        match self {
            Self::Result(_) => None,
            Self::Exact(value) => Some(value),
        }
    }
}

impl fmt::Display for Proved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Result(prospect) => fmt::Display::fmt(prospect, f),
            Self::Exact(value) => fmt::Display::fmt(value, f),
        }
    }
}

/// A reason in words and signs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Told<G: Coached> {
    pub text: String,
    pub signs: Vec<G::Sign>,
    /// A win to play out, on request.
    pub story: Option<Story<G>>,
    pub plan: Option<PlanTold<G>>,
}

/// A plan in full, where a reason gives it in short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanTold<G> {
    /// The game at its start.
    pub start: G,
    /// Any moves that come first, and what the rules achieve.
    pub preamble: String,
    pub rules: Vec<String>,
}

/// A reason in words alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brief {
    /// Its kind, as JSON gives it.
    pub name: &'static str,
    pub text: String,
}

/// What ended a game that was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// To follow "Queen won".
    pub how: &'static str,
    /// The slug of the lesson on it.
    pub lesson: &'static str,
}

/// A plan while it is being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanStep<G: Coached> {
    /// The plan's move, if it is its keeper's turn.
    pub next: Option<G::Move>,
    pub told: Told<G>,
}

impl<G: Coached> Told<G> {
    pub fn words(text: impl Into<String>) -> Self {
        Self::drawn(text.into(), Vec::new())
    }

    pub const fn drawn(text: String, signs: Vec<G::Sign>) -> Self {
        Self { text, signs, story: None, plan: None }
    }

    /// With the story of the first of these games that one side can force.
    #[must_use]
    pub fn with_story(self, games: impl IntoIterator<Item = G>, oracle: &G::Oracle) -> Self {
        Self { story: games.into_iter().find_map(|game| Story::of(game, &[], oracle)), ..self }
    }
}

/// How one side forces a win. Its scenes are worked out only when they are asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story<G: Coached> {
    pub from: G,
    /// The moves with which the game really went on, which an example may follow.
    played: Vec<G::Move>,
}

impl<G: Coached> Story<G> {
    /// `None` unless one side is known to have a win to force.
    pub(crate) fn of(from: G, played: &[G::Move], oracle: &G::Oracle) -> Option<Self> {
        let is_won = !from.is_over() && from.prospect(oracle)? != Prospect::Draw;
        is_won.then(|| Self { from, played: played.to_vec() })
    }

    /// The game after each press, and what has happened in it.
    pub fn scenes(&self, voice: Voice, oracle: &G::Oracle) -> Option<Vec<(G, Told<G>)>> {
        let scenes = self.from.scenes(&self.played, voice, oracle)?.into_iter();
        let shown = scenes.scan(self.from.clone(), |game, Scene { moves, caption, signs }| {
            moves.into_iter().try_for_each(|choice| game.play(choice)).ok()?;
            Some((game.clone(), Told::drawn(caption, signs)))
        });
        Some(shown.collect())
    }
}
