//! A breadth-first walk through every game that the bot allows, so that whatever it finds first
//! is a shortest example.
//!
//! Vanishing positions come round again with fewer plies left, and an answer that was sound may
//! no longer be. So the walk goes on to the ply limit on the answers that it has. But a bot may
//! watch the ply count, so an answer is blamed only for the game in which it was given: when an
//! old one would worsen the verdict, the bot is asked again.

use std::collections::{HashMap, VecDeque};

use super::{Breakdown, Cause, NoMove, Report, Slip, Verdict};
use crate::{
    common::{Mark, Outcome, Prospect, Rng},
    three::{Game, Position, PositionKey, Rules, Square, Squares, bots::Bot, solver},
};

/// Audits a bot, with X starting.
///
/// Each position is put to it `tries` times, and at least once. For a bot whose move depends on the
/// position alone, one try makes the verdict a proof. For any other it covers the answers seen.
pub fn audit_bot(bot: &mut dyn Bot, rules: Rules, tries: u32, rng: &mut Rng) -> Report {
    audit(rules, tries.max(1), |game| bot.choose(game.position(), rng).ok_or(NoMove))
}

/// Audits the bot that answers `ask`, putting each position to it `tries` times.
pub fn audit<E>(
    rules: Rules,
    tries: u32,
    ask: impl FnMut(&Game) -> Result<Square, E>,
) -> Report<E> {
    audit_as(rules, &Mark::ALL, tries, ask)
}

/// As [`audit`], on these sides.
pub(crate) fn audit_as<E>(
    rules: Rules,
    sides: &[Mark],
    tries: u32,
    ask: impl FnMut(&Game) -> Result<Square, E>,
) -> Report<E> {
    let mut walk = Walk {
        ask,
        tries,
        report: Report { positions: 0, losing_game: None, slips: Vec::new(), breakdown: None },
        answers: HashMap::new(),
        last_met: HashMap::new(),
        steps: Vec::new(),
        queue: VecDeque::new(),
    };
    let position = Position::new(rules, Mark::X);
    for &bot in sides {
        walk.queue.push_back(Visit { position, bot, doomed: is_lost(position, bot), step: None });
    }
    walk.report.breakdown = walk.run().err();
    walk.report
}

/// A moment in one of the games.
#[derive(Clone, Copy)]
struct Visit {
    position: Position,
    bot: Mark,
    /// Whether the bot has been lost ever since the empty board, so that losing is no fault.
    doomed: bool,
    /// The move that led here, as a place in [`Walk::steps`].
    step: Option<u32>,
}

struct Walk<F, E> {
    ask: F,
    tries: u32,
    report: Report<E>,
    answers: HashMap<PositionKey, Answers>,
    /// The latest ply at which each kind of visit was queued.
    last_met: HashMap<(PositionKey, Mark, bool), u8>,
    /// The games as a tree: each move, after the place of the one before it.
    steps: Vec<(Option<u32>, Square)>,
    queue: VecDeque<Visit>,
}

impl<F: FnMut(&Game) -> Result<Square, E>, E> Walk<F, E> {
    fn run(&mut self) -> Result<(), Breakdown<E>> {
        while let Some(visit) = self.queue.pop_front() {
            let Visit { position, bot, doomed, .. } = visit;
            match position.outcome() {
                None if position.turn() == bot => {
                    let answers = self.answers_at(visit)?;
                    self.follow(visit, answers);
                }
                None => self.follow(visit, position.moves()),
                Some(Outcome::Won(winner)) if winner != bot && !doomed => {
                    if self.report.losing_game.is_none() {
                        self.report.losing_game = Some(self.game(visit));
                    }
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    fn follow(&mut self, from: Visit, squares: Squares) {
        // Going round again can only worsen the verdict, so it stops once the bot is beaten.
        let goes_round = self.report.verdict() < Verdict::Beatable;
        for square in squares {
            let position = from.position.after(square);
            let doomed = from.doomed && is_lost(position, from.bot);
            let met = self.last_met.insert((position.identity(), from.bot, doomed), position.ply());
            if met.is_none_or(|ply| goes_round && ply < position.ply()) {
                let step = Some(self.steps.len() as u32);
                self.steps.push((from.step, square));
                self.queue.push_back(Visit { position, doomed, step, ..from });
            }
        }
    }

    fn answers_at(&mut self, visit: Visit) -> Result<Squares, Breakdown<E>> {
        let earlier = self.answers.get(&visit.position.identity()).copied();
        if let Some(earlier) = earlier {
            let repeated = Answers { position: visit.position, ..earlier };
            if repeated.harm() <= self.report.verdict() || repeated.harm() <= earlier.harm() {
                return Ok(earlier.squares);
            }
        }
        let game = self.game(visit);
        let answers = self.ask_about(&game)?;
        self.answers.insert(visit.position.identity(), answers);
        self.report.positions = self.answers.len();
        self.report.slips.extend(answers.slip(game, earlier));
        Ok(answers.squares)
    }

    fn ask_about(&mut self, game: &Game) -> Result<Answers, Breakdown<E>> {
        let position = game.position();
        let broken = |cause| Breakdown { game: game.clone(), cause };
        let mut squares = Squares::NONE;
        for _ in 0..self.tries {
            let square = (self.ask)(game).map_err(|error| broken(Cause::NoAnswer(error)))?;
            position.play(square).map_err(|rule| broken(Cause::Illegal(square, rule)))?;
            squares = squares | square;
        }
        Ok(Answers { position, squares })
    }

    fn game(&self, visit: Visit) -> Game {
        let step = |place: Option<u32>| Some(self.steps[place? as usize]);
        let steps = std::iter::successors(step(visit.step), |&(before, _)| step(before));
        let backwards: Vec<Square> = steps.map(|(_, square)| square).collect();
        let mut game = Game::new(visit.position.rules(), Mark::X);
        let replayed = backwards.into_iter().rev().try_for_each(|square| game.play(square));
        debug_assert_eq!(replayed, Ok(()));
        game
    }
}

/// All that the bot answered in one position.
#[derive(Clone, Copy)]
struct Answers {
    position: Position,
    squares: Squares,
}

impl Answers {
    fn mistakes(self) -> Squares {
        self.squares - solver::holding_moves(self.position)
    }

    /// The verdict that these answers alone would earn.
    fn harm(self) -> Verdict {
        let harm = |square| match solver::move_value(self.position, square).prospect() {
            Prospect::Loss => Verdict::Beatable,
            _ => Verdict::Safe,
        };
        self.mistakes().into_iter().map(harm).max().unwrap_or(Verdict::Perfect)
    }

    fn slip(self, mut game: Game, earlier: Option<Self>) -> Option<Slip> {
        let was_won = solver::value(self.position).prospect() == Prospect::Win;
        let square = self.mistakes().first().filter(|_| was_won)?;
        game.play(square).ok()?;
        let held = |earlier: Self| solver::holding_moves(earlier.position).contains(square);
        Some(Slip { game, out_of_time: earlier.is_some_and(held) })
    }
}

fn is_lost(position: Position, bot: Mark) -> bool {
    let movers = solver::value(position).prospect();
    Prospect::Loss == if position.turn() == bot { movers } else { !movers }
}
