use std::fmt::{self, Debug};

use super::{Ruled, Solved};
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

    /// The reason for a move's value. This and the next two are for the board after the move.
    fn explain(
        &self,
        choice: Self::Move,
        voice: Voice,
        oracle: &Self::Oracle,
    ) -> Option<Told<Self>>;

    /// Why a move was a mistake, and what would have held.
    fn correct(
        &self,
        choice: Self::Move,
        voice: Voice,
        oracle: &Self::Oracle,
    ) -> Option<Told<Self>>;

    /// What can be said against a wrong answer without giving the right one away.
    fn rebuke(&self, choice: Self::Move, voice: Voice, oracle: &Self::Oracle)
    -> Option<Told<Self>>;

    /// The next move of a forced win, with its caption.
    fn beat(&self, voice: Voice, oracle: &Self::Oracle) -> Option<(Self::Move, Told<Self>)>;

    /// Whether a reply shows what is wrong with this move, rather than taking that off the board.
    fn is_punished_by_reply(&self, _choice: Self::Move) -> bool {
        true
    }

    /// As much as is proved of a move's value, for the side that makes it.
    fn proved(&self, choice: Self::Move, oracle: &Self::Oracle) -> Option<Proved> {
        let after = self.then(choice)?;
        let result = Proved::Result(!after.prospect(oracle)?);
        Some(after.value(oracle).map_or(result, |value| Proved::Exact(value.one_ply_earlier())))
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
}

impl<G: Coached> Told<G> {
    pub fn words(text: impl Into<String>) -> Self {
        Self::drawn(text.into(), Vec::new())
    }

    pub const fn drawn(text: String, signs: Vec<G::Sign>) -> Self {
        Self { text, signs, story: None }
    }

    /// With the story of the first of these games that one side can force.
    #[must_use]
    pub fn with_story(self, games: impl IntoIterator<Item = G>, oracle: &G::Oracle) -> Self {
        Self { story: games.into_iter().find_map(|game| Story::of(game, oracle)), ..self }
    }
}

/// How one side forces a win, when it hurries and the other holds out as long as it can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story<G> {
    from: G,
    pub length: usize,
}

impl<G: Coached> Story<G> {
    fn of(from: G, oracle: &G::Oracle) -> Option<Self> {
        let length = from.value(oracle)?.plies().filter(|&plies| plies > 0)?.into();
        Some(Self { from, length })
    }

    /// The game after this step, counting from 0, and what its move does.
    pub fn scene(&self, step: usize, voice: Voice, oracle: &G::Oracle) -> Option<(G, Told<G>)> {
        let best = |game: G, _| game.then(game.best_move(oracle)?);
        let before = (0..step).try_fold(self.from.clone(), best)?;
        let (choice, told) = before.beat(voice, oracle)?;
        Some((before.then(choice)?, told))
    }
}
