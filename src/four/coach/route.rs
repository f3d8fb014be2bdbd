//! The way to a plan. An early mistake has no plan of its own: some moves come first.

use crate::{
    common::{Mark, Prospect},
    four::{
        plan::{Goal, Proof},
        rules::{Column, Place, Position},
        solver::oracle::Oracle,
        tactics::{natural, safe_moves, trap},
    },
};

/// How many lines of best play are followed side by side, where best moves tie.
const BEST_LINES: usize = 2;

/// Some moves, and then a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// Where the moves start.
    pub start: Position,
    /// Both sides' moves, ending with the keeper's. There are none if the plan holds at once. The
    /// other side holds out as long as it can, or plays as it did in the game, so more than one
    /// move is only an example.
    pub line: Vec<Column>,
    /// The plan that holds after them.
    pub proof: Proof,
}

/// How far to look for a plan.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub enum Reach<'a> {
    /// No further than the keeper's next move.
    NextMove,
    /// As far as it takes. These are the moves with which the game really went on.
    Far(&'a [Column]),
}

impl Reach<'_> {
    /// As far, from a position that the game did not go on from in that way.
    pub(super) const fn elsewhere(self) -> Self {
        match self {
            Self::NextMove => Self::NextMove,
            Self::Far(_) => Self::Far(&[]),
        }
    }
}

// The outer `Option` of each search is the oracle's "not yet".
impl Route {
    /// The side that has the plan.
    pub fn keeper(&self) -> Mark {
        !self.plan_start().turn()
    }

    /// The position in which the plan takes over.
    pub fn plan_start(&self) -> Position {
        after(self.start, &self.line)
    }

    /// Where the longest defence against the plan has no safe move left.
    pub(super) fn end(&self) -> Position {
        after(self.plan_start(), &self.proof.longest)
    }

    /// The winning place that the plan comes down to, if it is a plan to win.
    pub(super) fn star(&self) -> Option<Place> {
        let example = || trap(self.end())?.places().iter().next();
        self.proof.star.or_else(example).filter(|_| self.proof.plan.goal == Goal::Win)
    }

    /// A plan that already holds, for the side that has just moved.
    pub(crate) fn now(start: Position, oracle: &dyn Oracle) -> Option<Option<Self>> {
        let Some(goal) = goal(!oracle.prospect(start)?) else { return Some(None) };
        Some(oracle.plan(start, goal)?.map(|proof| Self { start, line: Vec::new(), proof }))
    }

    /// The shortest route that is found for the side to move, to the simplest plan. With
    /// [`Reach::Far`] there is always one, unless that side is lost or can win at once.
    pub(crate) fn find(start: Position, reach: Reach, oracle: &dyn Oracle) -> Option<Option<Self>> {
        let Some(goal) = goal(oracle.prospect(start)?) else { return Some(None) };
        let search = Search { start, goal, oracle };
        let mut lines = vec![Vec::new()];
        while !lines.is_empty() {
            let found = search.simplest_after(&lines)?;
            let (None, Reach::Far(played)) = (&found, reach) else { return Some(found) };
            lines = search.two_moves_on(&lines, played)?;
        }
        Some(None)
    }
}

struct Search<'a> {
    start: Position,
    goal: Goal,
    oracle: &'a dyn Oracle,
}

impl Search<'_> {
    /// Tries every sound move of the keeper's after each line.
    fn simplest_after(&self, lines: &[Vec<Column>]) -> Option<Option<Route>> {
        let start = self.start;
        let longer = lines.iter().flat_map(|line| {
            safe_moves(after(start, line)).centre_first().map(move |it| [&line[..], &[it]].concat())
        });
        let route = |line: Vec<Column>| {
            let position = after(start, &line);
            // A move that gives the result away can have no plan, and that is quicker to find out.
            if goal(!self.oracle.prospect(position)?) != Some(self.goal) {
                return Some(None);
            }
            let proof = self.oracle.plan(position, self.goal)?;
            Some(proof.map(|proof| Route { start, line, proof }))
        };
        // All are asked for before any is missed.
        let routes: Vec<_> = longer.map(route).collect();
        let routes = routes.into_iter().collect::<Option<Vec<_>>>()?;
        Some(routes.into_iter().flatten().min_by_key(|Route { proof, .. }| {
            (proof.plan.ties.len(), proof.needs_spares, proof.star.is_none(), proof.needs_blocks)
        }))
    }

    /// Goes on by best play, and also as the game did while no move of it changed the result.
    fn two_moves_on(&self, lines: &[Vec<Column>], played: &[Column]) -> Option<Vec<Vec<Column>>> {
        let mut next = Vec::new();
        'lines: for line in lines {
            let position = after(self.start, line);
            for column in self.oracle.best_moves(position)?.centre_first() {
                let moved = position.after(column);
                let replies = self.oracle.best_moves(moved)?;
                let first = natural(moved, replies);
                for reply in first.into_iter().chain(replies.filter(|it| Some(it) != first)) {
                    next.push([&line[..], &[column, reply]].concat());
                    if next.len() == BEST_LINES {
                        break 'lines;
                    }
                }
            }
        }
        let as_played = lines.iter().find(|line| played.starts_with(line));
        let as_played = as_played.and_then(|line| played.get(..line.len() + 2));
        if let Some(line @ [earlier @ .., column, reply]) = as_played
            && !next.iter().any(|other| other == line)
            && self.keeps_the_result(after(self.start, earlier), *column, *reply)?
        {
            next.push(line.to_vec());
        }
        Some(next)
    }

    fn keeps_the_result(&self, position: Position, column: Column, reply: Column) -> Option<bool> {
        let moved = position.play(column).ok().filter(|&it| safe_moves(it).contains(reply));
        let Some(moved) = moved else { return Some(false) };
        let results = [!self.oracle.prospect(moved)?, self.oracle.prospect(moved.after(reply))?];
        Some(results.map(goal) == [Some(self.goal); 2])
    }
}

fn goal(prospect: Prospect) -> Option<Goal> {
    match prospect {
        Prospect::Win => Some(Goal::Win),
        Prospect::Draw => Some(Goal::Draw),
        Prospect::Loss => None,
    }
}

pub(super) fn after(position: Position, moves: &[Column]) -> Position {
    moves.iter().copied().fold(position, Position::after)
}
