//! A breadth-first walk through every game that the bot allows, so that whatever it finds first
//! is a shortest example.
//!
//! Vanishing positions come round again with fewer plies left, and an answer that was sound may
//! no longer be. So the walk goes on to the ply limit on the answers that it has. But a bot may
//! watch the ply count, so an answer is blamed only for the game in which it was given: when an
//! old one would worsen the verdict, the bot is asked again.

use std::collections::{HashMap, VecDeque};

use super::{
    answer::Ask,
    findings::{AuditPlan, Findings, ThrownWin},
    referee::Referee,
    verdict::Verdict,
};
use crate::common::{Mark, Outcome, Prospect, Ruled, Solved};

pub(super) fn walk<R: Solved>(
    referee: &mut Referee<R>,
    plan: &AuditPlan,
    ask: &mut Ask<R>,
) -> Findings<R::Game> {
    let position = referee.start().position();
    let mut walk = Walk {
        referee,
        ask,
        tries: plan.tries.max(1),
        found: Findings { positions: 0, games: None, losing_game: None, thrown_wins: Vec::new() },
        answers: HashMap::new(),
        last_met: HashMap::new(),
        steps: Vec::new(),
        queue: VecDeque::new(),
    };
    for bot in plan.sides() {
        let doomed = walk.prospect(position, bot) == Prospect::Loss;
        walk.queue.push_back(Visit { position, ply: 0, bot, doomed, step: None });
    }
    walk.run();
    walk.found
}

/// A moment in one of the games.
#[derive(Clone, Copy)]
struct Visit<Position> {
    position: Position,
    ply: u8,
    bot: Mark,
    /// Whether the bot has been lost ever since the empty board, so that losing is no fault.
    doomed: bool,
    /// The move that led here, as a place in [`Walk::steps`].
    step: Option<u32>,
}

/// All that the bot answered in one position.
#[derive(Clone)]
struct Answers<R: Solved> {
    position: R::Position,
    moves: Vec<R::Move>,
}

struct Walk<'a, 'ask, R: Solved> {
    referee: &'a mut Referee<R>,
    ask: &'a mut Ask<'ask, R>,
    tries: u32,
    found: Findings<R::Game>,
    answers: HashMap<R::Key, Answers<R>>,
    /// The latest ply at which each kind of visit was queued.
    last_met: HashMap<(R::Key, Mark, bool), u8>,
    /// The games as a tree: each move, after the place of the one before it.
    steps: Vec<(Option<u32>, R::Move)>,
    queue: VecDeque<Visit<R::Position>>,
}

impl<R: Solved> Walk<'_, '_, R> {
    /// It ends early if the bot fails to move.
    fn run(&mut self) -> Option<()> {
        while let Some(visit) = self.queue.pop_front() {
            let Visit { position, bot, doomed, .. } = visit;
            match R::outcome(position) {
                None if R::turn(position) == bot => {
                    let answers = self.answers_at(visit)?;
                    self.follow(visit, &answers);
                }
                None => self.follow(visit, R::MOVES),
                Some(Outcome::Won(winner)) if winner != bot && !doomed => {
                    if self.found.losing_game.is_none() {
                        self.found.losing_game = self.game(visit);
                    }
                }
                Some(_) => {}
            }
        }
        Some(())
    }

    /// Queues the positions that the legal ones of these moves lead to.
    fn follow(&mut self, from: Visit<R::Position>, moves: &[R::Move]) {
        // Going round again can only worsen the verdict, so it stops once the bot is beaten.
        let (goes_round, ply) = (self.found.losing_game.is_none(), from.ply + 1);
        for &choice in moves {
            let Ok(position) = R::play(from.position, choice) else { continue };
            let doomed = from.doomed && self.prospect(position, from.bot) == Prospect::Loss;
            let met = self.last_met.insert((R::key(position), from.bot, doomed), ply);
            if met.is_none_or(|met| goes_round && met < ply) {
                let step = Some(self.steps.len() as u32);
                self.steps.push((from.step, choice));
                self.queue.push_back(Visit { position, ply, doomed, step, ..from });
            }
        }
    }

    fn answers_at(&mut self, visit: Visit<R::Position>) -> Option<Vec<R::Move>> {
        let position = visit.position;
        let earlier = self.answers.get(&R::key(position)).cloned();
        if let Some(earlier) = &earlier {
            let harm = self.harm(position, &earlier.moves);
            if harm <= self.found.verdict() || harm <= self.harm(earlier.position, &earlier.moves) {
                return Some(earlier.moves.clone());
            }
        }
        let game = self.game(visit)?;
        let mut moves: Vec<_> =
            (0..self.tries).map(|_| (self.ask)(&game)).collect::<Option<_>>()?;
        moves.sort_unstable();
        moves.dedup();
        self.answers.insert(R::key(position), Answers { position, moves: moves.clone() });
        self.found.positions = self.answers.len();

        if self.prospect(position, visit.bot) == Prospect::Win
            && let Some(&choice) = moves.iter().find(|&&it| !self.holds(position, it))
        {
            let out_of_time = earlier.is_some_and(|earlier| self.holds(earlier.position, choice));
            self.found.thrown_wins.push(ThrownWin { game: game.then(choice)?, out_of_time });
        }
        Some(moves)
    }

    fn holds(&mut self, position: R::Position, choice: R::Move) -> bool {
        self.harm(position, &[choice]) == Verdict::Perfect
    }

    /// The verdict that these answers alone would earn.
    fn harm(&mut self, position: R::Position, moves: &[R::Move]) -> Verdict {
        let bot = R::turn(position);
        let positions = moves.iter().filter_map(|&choice| R::play(position, choice).ok());
        match positions.map(|after| self.prospect(after, bot)).min() {
            worst if worst == Some(self.prospect(position, bot)) => Verdict::Perfect,
            Some(Prospect::Loss) => Verdict::Beatable,
            _ => Verdict::Safe,
        }
    }

    /// What this side can force.
    fn prospect(&mut self, position: R::Position, side: Mark) -> Prospect {
        let movers = R::prospect(position, &mut self.referee.solver);
        if R::turn(position) == side { movers } else { !movers }
    }

    fn game(&self, visit: Visit<R::Position>) -> Option<R::Game> {
        let step = |place: Option<u32>| Some(self.steps[place? as usize]);
        let steps = std::iter::successors(step(visit.step), |&(before, _)| step(before));
        let backwards: Vec<R::Move> = steps.map(|(_, choice)| choice).collect();
        let mut game = self.referee.start();
        backwards.into_iter().rev().try_for_each(|choice| game.play(choice)).ok().map(|()| game)
    }
}
