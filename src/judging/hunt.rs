//! The audit of a game with too many lines to follow them all: it plays seeded games.
//!
//! The hunter never takes a win that the bot has not given it: it keeps the bot in positions that
//! are not lost, until the bot walks into a loss. Then it finishes the game with best play.

use std::collections::HashSet;

use super::{
    answer::Ask,
    casual::{draw, safest_moves},
    findings::{AuditPlan, Findings, ThrownWin},
    referee::Referee,
};
use crate::common::{Mark, Prospect, Rng, Ruled, Solved};

pub(super) fn hunt<R: Solved>(
    referee: &mut Referee<R>,
    plan: &AuditPlan,
    ask: &mut Ask<R>,
) -> Findings<R::Game> {
    let (rng, asked) = (Rng::new(plan.seed), HashSet::new());
    let mut hunt = Hunt { referee, plan, ask, rng, asked, thrown_wins: Vec::new() };
    let (mut games, mut losing_game) = (0, None);
    for bot in plan.sides().into_iter().cycle().take(plan.games as usize) {
        let Some(game) = hunt.play(bot) else { break };
        games += 1;
        if game.winner() == Some(!bot) {
            losing_game = Some(game);
            break;
        }
    }
    let Hunt { asked, mut thrown_wins, .. } = hunt;
    thrown_wins.sort_by_key(|thrown| thrown.game.moves().len());
    Findings { positions: asked.len(), games: Some(games), losing_game, thrown_wins }
}

struct Hunt<'a, 'ask, R: Solved> {
    referee: &'a mut Referee<R>,
    plan: &'a AuditPlan,
    ask: &'a mut Ask<'ask, R>,
    rng: Rng,
    asked: HashSet<R::Position>,
    thrown_wins: Vec<ThrownWin<R::Game>>,
}

impl<R: Solved> Hunt<'_, '_, R> {
    /// One whole game, unless the bot fails to move.
    fn play(&mut self, bot: Mark) -> Option<R::Game> {
        let (mut game, mut has_blundered) = (self.referee.start(), false);
        while let Some(mark) = R::next(game.position()) {
            let position = game.position();
            let choice = match (mark == bot, has_blundered) {
                (true, true) => (self.ask)(&game)?,
                (true, false) => {
                    let (choice, left) = self.worst_answer(&game)?;
                    has_blundered = left == Prospect::Loss;
                    choice
                }
                (false, true) => R::best_move(position, &mut self.referee.solver)?,
                (false, false) => self.lure(&game)?,
            };
            game.play(choice).ok()?;
            if mark == bot {
                self.asked.insert(position);
            }
        }
        Some(game)
    }

    /// The worst of the bot's tries, and what it leaves the bot.
    fn worst_answer(&mut self, game: &R::Game) -> Option<(R::Move, Prospect)> {
        let tries = 0..self.plan.tries.max(1);
        let answers: Vec<R::Move> = tries.map(|_| (self.ask)(game)).collect::<Option<_>>()?;
        let judge = |choice| Some((choice, !self.referee.prospect(&game.then(choice)?)));
        let (choice, left) = answers.into_iter().filter_map(judge).min_by_key(|&(_, left)| left)?;
        if left != Prospect::Win
            && !self.asked.contains(&game.position())
            && self.referee.prospect(game) == Prospect::Win
        {
            self.thrown_wins.push(ThrownWin { game: game.then(choice)?, out_of_time: false });
        }
        Some((choice, left))
    }

    /// A move that does not lose at once, if there is one. Mostly it keeps the game drawn, where
    /// the bot has the least room.
    fn lure(&mut self, game: &R::Game) -> Option<R::Move> {
        let is_strict = self.rng.chance(7, 8);
        let (mut untried, mut fallback) = (safest_moves::<R>(game.position()), None);
        while let Some(choice) = draw(&mut untried, &mut self.rng) {
            match self.referee.prospect(&game.then(choice)?) {
                Prospect::Loss => {}
                Prospect::Win if is_strict => fallback = fallback.or(Some(choice)),
                _ => return Some(choice),
            }
        }
        fallback
    }
}
