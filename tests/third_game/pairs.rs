//! Pairs: the sides take turns to mark one of five cells in a row, and two side by side win.

use std::{convert::Infallible, fmt, str::FromStr};

use noughts::{
    History, Mark, Outcome, Rng,
    app::games::{Explained, Playable, Solved},
    solver::Value,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pairs;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cells([Option<Mark>; 5]);

/// The cells, and the side to move.
type Position = (Cells, Mark);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("cell {0} is taken")]
    Taken(u8),
    #[error("the game is over")]
    GameOver,
}

impl Playable for Pairs {
    type Game = History<Self>;
    type Position = Position;
    type Move = u8;
    type Board = Cells;
    type Illegal = Illegal;
    type Theme = Infallible;

    const EVERY: &[Self] = &[Self];
    const FOLDERS: [&str; 2] = ["noughts/pairs/", "noughts/pairs-link/"];
    const ROWS: usize = 1;
    const COLUMNS: usize = 5;
    const MOVES: &[u8] = &[1, 2, 3, 4, 5];
    const NOUN: &str = "cell";
    const NUMBERING: &str = "Cells are numbered 1 to 5, from the left.";

    fn name(self) -> &'static str {
        "pairs"
    }

    fn summary(self) -> &'static str {
        "Two side by side win. A full row is a draw."
    }

    fn start(self, first: Mark) -> Position {
        (Cells::default(), first)
    }

    fn play((Cells(mut cells), turn): Position, cell: u8) -> Result<Position, Illegal> {
        if Self::outcome((Cells(cells), turn)).is_some() {
            return Err(Illegal::GameOver);
        }
        match cells[usize::from(cell) - 1].replace(turn) {
            None => Ok((Cells(cells), !turn)),
            Some(_) => Err(Illegal::Taken(cell)),
        }
    }

    fn turn((_, turn): Position) -> Mark {
        turn
    }

    fn outcome((cells, turn): Position) -> Option<Outcome> {
        let is_full = cells.0.iter().all(Option::is_some);
        let is_won = !Self::lines(cells).is_empty();
        is_won.then_some(Outcome::Won(!turn)).or(is_full.then_some(Outcome::Draw))
    }

    fn board((cells, _): Position) -> Cells {
        cells
    }

    fn places(Cells(cells): Cells, mark: Mark) -> impl Iterator<Item = usize> {
        (0..5).filter(move |&place| cells[place] == Some(mark))
    }

    fn lines(Cells(cells): Cells) -> Vec<Vec<usize>> {
        let starts = (0..4).filter(|&left| cells[left].is_some() && cells[left] == cells[left + 1]);
        starts.map(|left| vec![left, left + 1]).collect()
    }

    fn players(self) -> Vec<&'static str> {
        vec!["queen", "random"]
    }
}

impl Solved for Pairs {
    type Solver = ();
    type Why = String;
    type Key = Position;

    const IS_ENUMERABLE: bool = true;

    fn solver(_threads: usize) {}

    fn key(position: Position) -> Position {
        position
    }

    fn value_within(position: Position, (): &mut (), _nodes: u64) -> Option<Value> {
        let values = Self::explain(position, &mut ()).into_iter().map(|it| it.value);
        let is_won = Self::outcome(position).and_then(Outcome::winner).is_some();
        Some(values.max().unwrap_or(if is_won { Value::Loss(0) } else { Value::Draw }))
    }

    fn explain(position: Position, (): &mut ()) -> Vec<Explained<Self>> {
        let explain = |(choice, after)| {
            let value = Self::value(after, &mut ()).one_ply_earlier();
            Explained {
                choice,
                value,
                reason: "best_play",
                why: format!("Best play makes it a {value}."),
            }
        };
        Self::successors(position).map(explain).collect()
    }

    fn winning_moves((cells, _): Position, mark: Mark) -> Vec<u8> {
        let wins = Self::successors((cells, mark))
            .filter(|&(_, after)| Self::outcome(after) == Some(Outcome::Won(mark)));
        wins.map(|(cell, _)| cell).collect()
    }

    fn choose(player: &str, position: Position, (): &mut (), rng: &mut Rng) -> Option<u8> {
        let cells = match player {
            "queen" => Self::best_moves(position, &mut ()),
            _ => Self::successors(position).map(|(cell, _)| cell).collect(),
        };
        cells.get(rng.below(cells.len() as u32) as usize).copied()
    }
}

impl fmt::Display for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("Pairs")
    }
}

impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|cell| f.write_str(cell.map_or(".", Mark::name)))
    }
}

impl FromStr for Cells {
    type Err = Vec<Option<Mark>>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cells: Vec<_> = text.split_inclusive(|_| true).map(Mark::from_name).collect();
        cells.try_into().map(Self)
    }
}
