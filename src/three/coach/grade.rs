use super::{Explanation, Reason, Sign, Story, Voice, best_play::best_move, hint, story};
use crate::{
    common::{
        Mark, Prospect,
        words::{one_of, sentence},
    },
    three::{Game, Square, Squares, Turn, solver},
};

/// The judgement on one move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// Which move, counting from 1.
    pub ply: u8,
    /// The side that made it.
    pub mark: Mark,
    /// Where it went.
    pub square: Square,
    /// What that side could force before it.
    pub before: Prospect,
    /// What that side could force after it.
    pub after: Prospect,
    /// The best moves that it had.
    pub best: Squares,
    /// Every move that would have kept its result, however slowly.
    pub holding: Squares,
    /// The reason for the move's value.
    pub why: Explanation,
    /// If it was a mistake, the opponent's best reply.
    pub punishment: Option<Explanation>,
}

impl Grade {
    /// Whether the move worsened its player's result. A slower win is no mistake.
    pub fn is_mistake(&self) -> bool {
        self.after < self.before
    }

    /// The side that can force a win after this move, if either can.
    pub fn leader(&self) -> Option<Mark> {
        self.after.leader(self.mark)
    }

    pub(crate) fn of(turn: Turn) -> Self {
        let why = Explanation::of(turn.before, turn.square);
        let (before, after) = (solver::value(turn.before).prospect(), why.value.prospect());
        Self {
            ply: turn.after.ply(),
            mark: turn.before.turn(),
            square: turn.square,
            before,
            after,
            best: solver::best_moves(turn.before),
            holding: solver::holding_moves(turn.before),
            why,
            punishment: hint(turn.after).filter(|_| after < before),
        }
    }
}

/// A mistake, as the front ends show it.
#[doc(hidden)]
impl Grade {
    /// The reason, to follow what it cost.
    pub fn cause(&self, voice: Voice) -> String {
        match (self.why.reason, self.why.story()) {
            (Reason::ForcedLoss, Some(story)) => sentence(story.summary(voice)),
            _ => self.why.told(voice),
        }
    }

    /// What would have held, unless the reason has said so. Of many moves, it names the one drawn.
    pub fn remedy(&self, voice: Voice) -> Option<String> {
        const MOST_NAMED: usize = 2;
        let better = self.better_move(&self.why.signs()).filter(|_| self.is_faulty())?;
        let sound = if self.before == Prospect::Loss { self.best } else { self.holding };
        let named = if sound.len() <= MOST_NAMED { sound } else { better.into() };
        let places = match self.why.reason {
            Reason::LeavesOpen(open) if named == open.into() => "blocking there".into(),
            _ => one_of(named.into_iter().map(|square| voice.place(square))),
        };
        Some(sentence(match self.before {
            Prospect::Loss => format!("{places} would have held out longer"),
            kept => format!("{places} would have kept the {kept}"),
        }))
    }

    /// Whether it is a mistake, or loses sooner than it had to.
    fn is_faulty(&self) -> bool {
        self.after != Prospect::Win && !self.best.contains(self.square)
    }

    /// The reason, the mistake and a better move, for the board after the move.
    pub fn signs(&self) -> Vec<Sign> {
        let mut signs = self.why.signs();
        if self.is_faulty() {
            signs.extend(self.better_move(&signs).map(|square| Sign::Better(self.mark, square)));
            signs.push(Sign::Mistake(self.square));
        }
        signs
    }

    /// The win that follows the move, or else the one that it threw away.
    pub fn story(&self) -> Option<Story> {
        let missed = || story(self.why.position).filter(|_| self.is_mistake());
        self.why.story().or_else(missed)
    }

    /// A best move that the other signs leave room for, unless they show one already.
    fn better_move(&self, signs: &[Sign]) -> Option<Square> {
        let mut clear = self.best;
        for sign in signs {
            match *sign {
                Sign::Better(..) => return None,
                Sign::Next(_, square) | Sign::Block(.., square) | Sign::Falls(square) => {
                    clear = clear - square
                }
                Sign::Threat(_, line, _) => clear = clear - line.squares(),
                _ => {}
            }
        }
        (clear & Square::CENTRE).or(clear).first().or_else(|| best_move(self.why.position))
    }
}

/// Grades each move of a game, finished or not.
pub fn review(game: &Game) -> Vec<Grade> {
    game.turns().map(Grade::of).collect()
}
