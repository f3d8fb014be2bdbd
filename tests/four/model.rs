//! The game as anyone would write it first: a grid, and loops. It shares no logic with the library.

use std::collections::HashMap;

use noughts::{
    Mark,
    four::{Game, solver::Value},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Model {
    /// By column, and then upwards.
    grid: [[Option<Mark>; 6]; 7],
    pub turn: Mark,
    pub winner: Option<Mark>,
}

impl Model {
    pub fn of(game: &Game) -> Self {
        let start = Self { grid: [[None; 6]; 7], turn: game.first(), winner: None };
        game.moves().iter().fold(start, |model, column| model.play(column.index()))
    }

    pub fn height(&self, column: usize) -> usize {
        self.grid[column].iter().flatten().count()
    }

    pub fn at(&self, (column, row): (usize, usize)) -> Option<Mark> {
        self.grid[column][row]
    }

    /// As if the side to move could pass.
    pub fn passed(self) -> Self {
        Self { turn: !self.turn, ..self }
    }

    pub fn moves(&self) -> Vec<usize> {
        (0..7).filter(|&column| self.winner.is_none() && self.height(column) < 6).collect()
    }

    pub fn play(mut self, column: usize) -> Self {
        assert!(self.moves().contains(&column));
        let row = self.height(column);
        self.winner = self.completes(self.turn, column, row).then_some(self.turn);
        self.grid[column][row] = Some(self.turn);
        Self { turn: !self.turn, ..self }
    }

    fn completes(&self, mark: Mark, column: usize, row: usize) -> bool {
        let holds = |right: isize, up: isize| {
            let column = self.grid.get(column.checked_add_signed(right)?)?;
            *column.get(row.checked_add_signed(up)?)?
        };
        let run = |right: isize, up: isize| {
            (1_isize..).take_while(|n| holds(n * right, n * up) == Some(mark)).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|&(x, y)| run(x, y) + run(-x, -y) >= 3)
    }

    pub fn winning_places(&self, mark: Mark) -> Vec<(usize, usize)> {
        let empty = |column| (self.height(column)..6).map(move |row| (column, row));
        let places = self.moves().into_iter().flat_map(empty);
        places.filter(|&(column, row)| self.completes(mark, column, row)).collect()
    }

    pub fn threats(&self, mark: Mark) -> Vec<(usize, usize)> {
        let places = self.winning_places(mark).into_iter();
        places.filter(|&(column, row)| row == self.height(column)).collect()
    }

    pub fn stacks(&self, mark: Mark) -> Vec<(usize, usize)> {
        let places = self.winning_places(mark);
        places
            .iter()
            .copied()
            .filter(|&(column, row)| places.contains(&(column, row + 1)))
            .collect()
    }

    pub fn safe_moves(&self) -> Vec<usize> {
        let is_safe = |&column: &usize| self.play(column).threats(!self.turn).is_empty();
        self.moves().into_iter().filter(is_safe).collect()
    }

    pub fn moves_to(&self, test: impl Fn(Self) -> bool) -> Vec<usize> {
        self.moves().into_iter().filter(|&column| test(self.play(column))).collect()
    }

    /// The moves that win within so many, with a threat each time.
    pub fn runs(&self, moves: u8) -> Vec<usize> {
        self.moves_to(|after| {
            let goes_on =
                |now: Self| !now.threats(self.turn).is_empty() || !now.runs(moves - 1).is_empty();
            let fails = |reply: Self| reply.winner.is_none() && goes_on(reply);
            let is_forcing = || moves > 1 && !after.threats(self.turn).is_empty();
            after.winner.is_some() || is_forcing() && after.moves_to(fails) == after.moves()
        })
    }

    pub fn text(&self) -> String {
        let places = (0..6).rev().flat_map(|row| (0..7).map(move |column| self.grid[column][row]));
        places.map(|content| content.map_or(".", Mark::name)).collect()
    }

    /// By trying every move, to the end of the game.
    pub fn value(&self, known: &mut HashMap<Self, Value>) -> Value {
        if let Some(&value) = known.get(self) {
            return value;
        }
        let values = self.moves().into_iter().map(|column| earlier(self.play(column).value(known)));
        let end = if self.winner.is_some() { Value::Loss(0) } else { Value::Draw };
        let value = values.max().unwrap_or(end);
        known.insert(*self, value);
        value
    }
}

/// A position's value, as the move that led to it has it.
pub fn earlier(value: Value) -> Value {
    match value {
        Value::Win(plies) => Value::Loss(plies + 1),
        Value::Draw => Value::Draw,
        Value::Loss(plies) => Value::Win(plies + 1),
    }
}
