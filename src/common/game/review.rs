//! A whole game, graded by results alone, which are quicker to prove than their distances.

use super::Coached;
use crate::common::{Mark, Prospect, Voice, words::sentence};

/// How one move left the side that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step<Move> {
    /// Counting from 1.
    pub ply: usize,
    pub mark: Mark,
    pub choice: Move,
    pub before: Prospect,
    pub after: Prospect,
}

impl<Move> Step<Move> {
    /// Whether the move worsened its player's result. A slower win is no mistake.
    pub fn is_mistake(&self) -> bool {
        self.after < self.before
    }

    /// The side that can force a win after this move, if either can.
    pub fn leader(&self) -> Option<Mark> {
        self.after.leader(self.mark)
    }
}

/// A game with a step for each move, told in one voice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review<G: Coached> {
    pub game: G,
    pub voice: Voice,
    pub steps: Vec<Step<G::Move>>,
}

impl<G: Coached> Review<G> {
    /// # Errors
    ///
    /// While the oracle is still at work: with how many of the moves are graded.
    pub fn new(game: G, voice: Voice, oracle: &G::Oracle) -> Result<Self, usize> {
        Ok(Self { steps: Self::steps(&game, 0, oracle)?, game, voice })
    }

    /// The steps after so many plies. It fails as [`Self::new`] does.
    pub(crate) fn steps(
        game: &G,
        from: usize,
        oracle: &G::Oracle,
    ) -> Result<Vec<Step<G::Move>>, usize> {
        let prospects: Vec<_> =
            (from..=game.moves().len()).map(|plies| game.up_to(plies).prospect(oracle)).collect();
        let step = |(earlier, pair): (usize, &[Option<Prospect>])| {
            let (mark, choice) = (game.turn_after(earlier), *game.moves().get(earlier)?);
            Some(Step { ply: earlier + 1, mark, choice, before: pair[0]?, after: !pair[1]? })
        };
        let steps: Vec<_> = (from..).zip(prospects.windows(2)).filter_map(step).collect();
        if steps.len() + 1 >= prospects.len() { Ok(steps) } else { Err(steps.len()) }
    }

    /// The step of a move, counting from 1.
    pub fn step(&self, ply: usize) -> Option<Step<G::Move>> {
        self.steps.get(ply.checked_sub(1)?).copied()
    }

    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = Step<G::Move>> {
        self.steps.iter().copied().filter(Step::is_mistake)
    }

    /// The move that settled the result: the loser's last mistake, or else an opening that won by
    /// force. With no loser it is the last mistake, and the listener's own if there is one.
    pub fn deciding_move(&self) -> Option<Step<G::Move>> {
        let last = |by: &dyn Fn(Mark) -> bool| self.mistakes().rfind(|step| by(step.mark));
        match self.game.winner() {
            Some(winner) => last(&|mark| mark != winner).or_else(|| self.step(1)),
            None => last(&|mark| self.voice.is_you(mark)).or_else(|| last(&|_| true)),
        }
    }

    /// In a game that was lost with no mistake, the loser's last move, if another would have
    /// stopped the win that followed it. It changed no result, but there is most to learn from it.
    pub fn oversight(&self) -> Option<Step<G::Move>> {
        self.won_from_the_start()?;
        let step = self.step(self.steps.len().checked_sub(1)?)?;
        let can_win = |game: &G| {
            game.legal_moves()
                .any(|choice| game.then(choice).is_some_and(|it| it.winner().is_some()))
        };
        let before = self.game.up_to(step.ply - 1);
        let mut others = before.legal_moves().filter_map(|choice| before.then(choice));
        others.any(|after| !can_win(&after)).then_some(step)
    }

    /// The result, and what led to it.
    pub fn headline(&self) -> String {
        match self.oversight() {
            Some(Step { mark, .. }) => {
                let (winner, loser) = (self.voice.name(!mark), self.voice.name(mark));
                sentence(format!("{winner} won by force, but {loser} could have held out longer"))
            }
            None => self.voice.headline(self.game.outcome(), self.mistakes().count()),
        }
    }

    /// What a mistake cost, such as `You took the top edge, which turns a draw into a loss.`
    pub fn cost(&self, Step { ply, choice, before, after, .. }: Step<G::Move>) -> String {
        let played = self.game.up_to(ply - 1).played(choice, self.voice);
        sentence(format!("{played}, which turns a {before} into a {after}"))
    }

    /// Why a game with no mistake in it was won all the same, if it was.
    pub fn won_from_the_start(&self) -> Option<String> {
        let (winner, opening) = (self.game.winner()?, self.step(1)?.choice);
        let why = || self.voice.won_by_force(winner, &G::place(opening, self.voice));
        self.mistakes().next().is_none().then(why)
    }
}
