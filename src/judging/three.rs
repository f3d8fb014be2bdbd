use std::fmt;

use super::{
    findings::{AuditPlan, Findings},
    odds,
    referee::Referee,
};
use crate::{
    app::link,
    common::{Mark, Prospect, Rng},
    three::{
        Game, Rules, Square, audit,
        bots::{Bot, Player},
        check, coach, every_position,
        notation::{PositionReader, Symbols},
        solver, tactics,
    },
};

/// The referee of Classic and of Vanishing.
#[derive(Clone, Copy, Debug)]
pub struct Three(pub Rules);

impl Referee for Three {
    type Game = Game;

    const MOVE: &str = "square";
    const MOVES: u8 = 9;
    const NUMBERING: &str = "Squares are numbered 1 to 9, by rows from the top left.";
    const SQUARES: usize = 9;
    const WIDTH: u8 = 3;
    const IS_SMALL: bool = true;

    fn name(&self) -> &'static str {
        self.0.name()
    }

    fn start(&self, first: Mark) -> Game {
        Game::new(self.0, first)
    }

    fn numbered(number: u8) -> Option<Square> {
        Square::new(number)
    }

    fn read_position(
        &self,
        text: &str,
        first: Mark,
        symbols: Option<&Symbols>,
    ) -> Result<(Game, Vec<String>), String> {
        if let Ok(board) = text.parse() {
            let game = check::game_reaching(board, self.0, first).map_err(|no| no.to_string())?;
            return Ok((game, Vec::new()));
        }
        let reader = PositionReader::new(self.0, first, None, symbols, None);
        let reading = reader.argument(text).map_err(|error| error.to_string())?;
        Ok((reading.game, reading.notes.iter().map(ToString::to_string).collect()))
    }

    fn winning_moves(game: &Game, mark: Mark) -> Vec<Square> {
        tactics::winning_squares(game.position(), mark).into_iter().collect()
    }

    fn prospect(&mut self, game: &Game) -> Prospect {
        solver::value(game.position()).prospect()
    }

    fn explain_last(&mut self, game: &Game) -> (String, Vec<Square>) {
        let told = |why: coach::Explanation| {
            (why.to_string(), solver::holding_moves(why.position).into_iter().collect())
        };
        coach::explain_last(game).map(told).unwrap_or_default()
    }

    fn link(game: &Game) -> String {
        link::to_analysis(game)
    }

    fn choose(&mut self, player: &str, game: &Game, rng: &mut Rng) -> Option<Square> {
        Player::from_name(player)?.choose(game.position(), rng)
    }

    fn questions(&self, _: usize) -> Vec<Game> {
        every_position(self.0).into_iter().filter(|game| !game.position().is_over()).collect()
    }

    fn search(
        &mut self,
        plan: &AuditPlan,
        ask: &mut dyn FnMut(&Game) -> Option<Square>,
    ) -> Findings<Game> {
        let report =
            audit::audit_as(self.0, &plan.sides(), plan.tries.max(1), |game| ask(game).ok_or(()));
        Findings {
            positions: report.positions,
            games: None,
            losing_game: report.losing_game,
            slips: report.slips.into_iter().map(|slip| (slip.game, slip.out_of_time)).collect(),
        }
    }

    fn losing_chance(&self, answers: &[(Game, Option<Square>)], bot: Mark) -> Option<f64> {
        odds::losing_chance(self.0, answers, bot)
    }
}

impl fmt::Display for Three {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
