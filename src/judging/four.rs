use std::{
    collections::{HashMap, HashSet},
    fmt,
};

use super::{
    findings::{AuditPlan, Findings},
    hunt,
    referee::Referee,
};
use crate::{
    app::{link, series::FourInARow},
    common::{Mark, Prospect, Rng},
    four::{
        Column, Columns, Game, Position,
        bots::Player,
        check, coach,
        notation::{Reader, Subject, Wanted},
        solver::Solver,
        tactics::{safe_moves, threats},
    },
    three::notation::Symbols,
};

/// Scores can be compared only while this stays the same.
const SAMPLE_SEED: u64 = 4;

/// The referee of Four in a Row. It remembers results, so keep one for all the bots of a run.
#[derive(Debug)]
pub struct Four {
    pub solver: Solver,
    known: HashMap<Position, Prospect>,
}

impl Four {
    /// Give the solver its book, or the openings take minutes.
    pub fn new(solver: Solver) -> Self {
        Self { solver, known: HashMap::new() }
    }
}

impl Referee for Four {
    type Game = Game;

    const MOVE: &str = "column";
    const MOVES: u8 = 7;
    const NUMBERING: &str = "Columns are numbered 1 to 7, from the left.";
    const SQUARES: usize = 42;
    const WIDTH: u8 = 7;
    const IS_SMALL: bool = false;

    fn name(&self) -> &'static str {
        crate::common::Playable::name(FourInARow)
    }

    fn start(&self, first: Mark) -> Game {
        Game::new(first)
    }

    fn numbered(number: u8) -> Option<Column> {
        Column::new(number)
    }

    fn read_position(
        &self,
        text: &str,
        first: Mark,
        symbols: Option<&Symbols>,
    ) -> Result<(Game, Vec<String>), String> {
        let symbols = symbols.map(Symbols::names);
        let reader = Reader::new(Wanted::Positions, first, None, symbols, None);
        let reading = reader.argument(text).map_err(|error| error.to_string())?;
        let game = match reading.subject {
            Subject::Game(game) => game,
            Subject::Board(board) => {
                check::game_reaching(board, first).ok_or("no legal game reaches that board")?
            }
        };
        Ok((game, reading.notes))
    }

    fn winning_moves(game: &Game, mark: Mark) -> Vec<Column> {
        threats(game.position(), mark).columns().into_iter().collect()
    }

    fn prospect(&mut self, game: &Game) -> Prospect {
        let position = game.position();
        *self.known.entry(position).or_insert_with(|| self.solver.prospect(position))
    }

    fn explain_last(&mut self, game: &Game) -> (String, Vec<Column>) {
        let told = game.turns().last().and_then(|turn| {
            let values = self.solver.move_values(turn.before);
            let why = coach::explain(&values, turn.column).ok()?;
            Some((why.to_string(), values.holding().into_iter().collect()))
        });
        told.unwrap_or_default()
    }

    fn link(game: &Game) -> String {
        link::to_analysis(game)
    }

    fn choose(&mut self, player: &str, game: &Game, rng: &mut Rng) -> Option<Column> {
        Player::from_name(player)?.choose(game.position(), &mut self.solver, rng)
    }

    /// Each is from a game of its own, so that they are independent, as a margin of error assumes.
    fn questions(&self, sample: usize) -> Vec<Game> {
        let (mut rng, mut seen) = (Rng::new(SAMPLE_SEED), HashSet::new());
        let moments = std::iter::repeat_with(|| {
            let game = casual_game(&mut rng);
            game.up_to(rng.below(game.moves().len() as u32) as usize)
        });
        moments.filter(|game| seen.insert(game.position())).take(sample).collect()
    }

    fn search(
        &mut self,
        plan: &AuditPlan,
        ask: &mut dyn FnMut(&Game) -> Option<Column>,
    ) -> Findings<Game> {
        hunt::hunt(&mut self.solver, plan, ask)
    }

    fn losing_chance(&self, _: &[(Game, Option<Column>)], _: Mark) -> Option<f64> {
        None
    }
}

/// Both sides take a win, and otherwise play any move that does not lose at once.
fn casual_game(rng: &mut Rng) -> Game {
    let choices = |position: Position| -> Columns {
        let wins = threats(position, position.turn()).columns();
        wins.or(safe_moves(position)).or(position.moves())
    };
    let mut game = Game::new(Mark::X);
    while choices(game.position()).pick(rng).is_some_and(|column| game.play(column).is_ok()) {}
    game
}

impl fmt::Display for Four {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        FourInARow.fmt(f)
    }
}
