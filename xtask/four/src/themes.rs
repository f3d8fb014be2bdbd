//! What each theme of puzzle asks of a position, and what makes it harder.

use noughts::{
    Mark,
    four::{
        Board, Column, Columns, Line, Place, Position, coach,
        solver::{MoveValues, Prospect, Solver, Value},
        tactics::{forking_moves, run, safe_moves, stacks, threats},
        training::Theme,
    },
};

/// A theme's question about a position, before the solver has had its say.
#[derive(Clone, Copy)]
pub struct Question {
    pub level: u8,
    /// The moves that the prompt describes.
    pub answers: Columns,
    pub goal: Goal,
}

/// What the prompt promises of the answers.
#[derive(Clone, Copy)]
pub enum Goal {
    Survive,
    Win,
    /// Each of them wins in just so many plies.
    WinIn(u8),
}

impl Goal {
    pub fn is_met(self, values: &MoveValues) -> bool {
        match self {
            Self::Survive => true,
            Self::Win => values.value().prospect() == Prospect::Win,
            Self::WinIn(plies) => {
                values.value() == Value::Win(plies) && values.best() == values.holding()
            }
        }
    }
}

pub fn question(theme: Theme, position: Position) -> Option<Question> {
    let (me, them) = (position.turn(), !position.turn());
    let (can_win, must_block) = (has_threat(position, me), has_threat(position, them));
    match theme {
        Theme::WinNow => line_to_find(position, me, Goal::Win),
        _ if can_win => None,
        Theme::Block => line_to_find(position, them, Goal::Survive),
        // A block would be found without seeing the theme.
        _ if must_block => None,
        Theme::SafeColumn => safe_column(position),
        Theme::MakeFork => make_fork(position),
        Theme::StopFork => stop_fork(position),
        Theme::MakeStack => make_stack(position),
        Theme::ForcedRun => forced_run(position),
        Theme::Plan => plan(position),
    }
}

fn line_to_find(position: Position, mark: Mark, goal: Goal) -> Option<Question> {
    let answers = threats(position, mark).columns();
    let level = level_to_see(position, &open_lines(position.board(), mark))?;
    (answers.len() == 1).then_some(Question { level, answers, goal })
}

/// The level is the number of columns to avoid.
fn safe_column(position: Position) -> Option<Question> {
    let answers = safe_moves(position);
    let level = (position.moves() - answers).len().min(3) as u8;
    Some(Question { level, answers, goal: Goal::Survive })
}

fn make_fork(position: Position) -> Option<Question> {
    let answers = forking_moves(position);
    let forked = position.play(answers.first()?).ok()?;
    let level = level_to_see(position, &open_lines(forked.board(), position.turn()))?;
    Some(Question { level, answers, goal: Goal::Win })
}

fn stop_fork(position: Position) -> Option<Question> {
    let (board, them) = (position.board(), !position.turn());
    let fork = landings(board).find_map(|place| {
        let forked = board.with(place, Some(them));
        let lines = open_lines(forked, them);
        (lines.len() > 1 && open_lines(forked, !them).is_empty()).then_some(lines)
    })?;
    let answers =
        safe_moves(position) & moves_to(position, |after| forking_moves(after).is_empty());
    Some(Question { level: level_to_see(position, &fork)?, answers, goal: Goal::Survive })
}

/// The level is one more than the number of empty places under the stack.
fn make_stack(position: Position) -> Option<Question> {
    let me = position.turn();
    let answers = moves_to(position, |after| !stacks(after, me).is_empty());
    let after = position.play(answers.first()?).ok()?;
    let depth = |lower: Place| Some(lower.row() - after.landing(lower.column())?.row());
    let level = (1 + stacks(after, me).iter().filter_map(depth).min()?).min(3);
    (answers.len() == 1 && stacks(position, me).is_empty()).then_some(Question {
        level,
        answers,
        goal: Goal::Win,
    })
}

/// The level is the number of threats that are blocked before the one that cannot be.
fn forced_run(position: Position) -> Option<Question> {
    let moves = run(position, position.moves())?.moves;
    let mut now = position;
    for &column in &moves {
        now = now.play(column).ok()?;
        if now.turn() != position.turn() && !has_threat(now, position.turn()) {
            return None;
        }
    }
    let (answers, plies) = ((*moves.first()?).into(), moves.len() as u8);
    Some(Question { level: plies / 2, answers, goal: Goal::WinIn(plies + 2) })
}

/// The level is one more than the plan's ties. The plan must take some playing, and come down to
/// one winning place.
fn plan(position: Position) -> Option<Question> {
    const FEWEST_DISCS: u8 = 20;
    const FEWEST_PLIES: usize = 8;
    let mut solver = Solver::new();
    if position.ply() < FEWEST_DISCS || solver.prospect(position) != Prospect::Win {
        return None;
    }
    let values = solver.move_values(position);
    let answers = Some(values.holding()).filter(|answers| answers.len() == 1)?;
    let why = coach::explain(&values, answers.first()?).ok()?.with_plan(&mut solver);
    let proof = &why.reason.route()?.proof;
    let level = proof.plan.ties.len() as u8 + 1;
    (proof.star.is_some() && proof.longest.len() >= FEWEST_PLIES).then_some(Question {
        level,
        answers,
        goal: Goal::Win,
    })
}

/// Lines are harder to see on a diagonal, harder still with a gap in it, and among more discs.
fn level_to_see(position: Position, lines: &[(Place, Line)]) -> Option<u8> {
    let diagonals = || {
        lines.iter().filter(|(_, line)| {
            let [first, .., last] = line.places();
            first.row() != last.row() && first.column() != last.column()
        })
    };
    let has_gap = diagonals().any(|(place, line)| line.places()[1..3].contains(place));
    match (position.ply(), diagonals().count()) {
        (..=14, 0) => Some(1),
        (15..=23, 1..) if !has_gap => Some(2),
        (24.., _) if has_gap => Some(3),
        _ => None,
    }
}

/// Each threat of a side with a line that it makes, on a board that need not be its turn to move on.
fn open_lines(board: Board, mark: Mark) -> Vec<(Place, Line)> {
    let line = |place| board.with(place, Some(mark)).places(mark).lines().next();
    landings(board).filter_map(|place| Some((place, line(place)?))).collect()
}

fn landings(board: Board) -> impl Iterator<Item = Place> {
    Column::ALL.into_iter().filter_map(move |column| {
        (1..=6).filter_map(|row| Place::at(column, row)).find(|&place| board.get(place).is_none())
    })
}

fn moves_to(position: Position, test: impl Fn(Position) -> bool) -> Columns {
    position.moves().filter(|column| position.play(column).is_ok_and(&test))
}

fn has_threat(position: Position, mark: Mark) -> bool {
    !threats(position, mark).is_empty()
}
