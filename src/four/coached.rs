//! Four in a Row. All that needs a search comes from an oracle.

use std::cell::RefCell;

use serde_json::json;

use crate::{
    common::{
        Mark, Opponent, Prospect, Rng, Value, Voice,
        game::{Challenge, Coached, Finding, NoGame, Puzzle, Ruled, Signpost, Taught, Told},
        training::{Lesson, Topic},
        words::capitalised,
    },
    four::{
        Board, Column, FourInARow, Game, Place,
        bots::Player,
        check::{self, Verdict},
        coach::{self, Explanation, Grade, Sign},
        solver::{Solver, oracle::Oracle},
        training::{self, Theme},
    },
};

impl Coached for Game {
    type Oracle = dyn Oracle;
    type Sign = Sign;

    fn prospect(&self, oracle: &Self::Oracle) -> Option<Prospect> {
        oracle.prospect(self.position())
    }

    fn value(&self, oracle: &Self::Oracle) -> Option<Value> {
        oracle.value(self.position())
    }

    fn best_move(&self, oracle: &Self::Oracle) -> Option<Column> {
        coach::natural(self.position(), oracle.best_moves(self.position())?)
    }

    fn bot_move(&self, bot: Opponent, rng: &mut Rng, oracle: &Self::Oracle) -> Option<Column> {
        // Until the best moves are proved there are none to pick from: Queen never guesses.
        let best = || oracle.best_moves(self.position()).unwrap_or_default();
        Player::from_name(bot.name())?.candidates(self.position(), rng, best).pick(rng)
    }

    fn outlook(&self, voice: Voice, oracle: &Self::Oracle) -> Option<String> {
        Some(coach::outlook_told(self.position(), self.value(oracle)?, voice))
    }

    fn hint(&self, voice: Voice, oracle: &Self::Oracle) -> Option<Told<Self>> {
        let hint = coach::hint(&oracle.move_values(self.position())?)?;
        Some(Told::drawn(hint.advice(voice), hint.preview()).with_story([self.clone()], oracle))
    }

    fn preview(&self, column: Column, oracle: &Self::Oracle) -> Option<Vec<Sign>> {
        Some(why(self, column, oracle)?.preview())
    }

    fn explain(&self, column: Column, voice: Voice, oracle: &Self::Oracle) -> Option<Told<Self>> {
        let why = why(self, column, oracle)?;
        Some(Told::drawn(why.told(voice), why.signs()).with_story(self.then(column), oracle))
    }

    fn correct(&self, column: Column, voice: Voice, oracle: &Self::Oracle) -> Option<Told<Self>> {
        let grade = Grade::unpunished(&oracle.move_values(self.position())?, column)?;
        let told = Told::drawn(grade.cause(voice), grade.signs());
        Some(told.with_story([self.then(column)?, self.clone()], oracle))
    }

    fn rebuke(&self, column: Column, voice: Voice, oracle: &Self::Oracle) -> Option<Told<Self>> {
        let why = why(self, column, oracle)?;
        let (text, signs) = why.rebuke(voice);
        let lost = self.then(column).filter(|_| why.value.prospect() == Prospect::Loss);
        Some(Told::drawn(text, signs).with_story(lost, oracle))
    }

    fn beat(&self, voice: Voice, oracle: &Self::Oracle) -> Option<(Column, Told<Self>)> {
        let (value, best) = (self.value(oracle), oracle.best_moves(self.position()));
        let (column, caption, signs) = coach::beat(self.position(), value?, best?, voice)?;
        Some((column, Told::drawn(caption, signs)))
    }

    fn oracle(solver: &RefCell<Solver>) -> &Self::Oracle {
        solver
    }

    fn last_move_told(&self) -> Option<String> {
        self.turns().last().map(coach::move_told)
    }

    fn board_told(board: Board) -> String {
        coach::board_told(board)
    }

    fn moves_told(&self) -> String {
        coach::moves_told(self)
    }
}

fn why(game: &Game, column: Column, oracle: &dyn Oracle) -> Option<Explanation> {
    coach::explain(&oracle.move_values(game.position())?, column).ok()
}

impl Signpost for Sign {
    fn title(self) -> &'static str {
        self.title()
    }

    fn told(self, voice: Voice) -> String {
        self.told(voice)
    }

    fn is_coming(self) -> bool {
        matches!(self, Self::Next(..) | Self::Step(..))
    }
}

impl Taught for Game {
    type Place = Place;

    const LESSONS: &[Lesson<FourInARow>] = training::LESSONS;
    const EXAMPLES: &[(&str, &str)] = &check::EXAMPLES;
    const BOARD_FORM: &str = "42 characters by rows from the top, each X, O or a dot";

    fn get(board: Board, place: Place) -> Option<Mark> {
        board.get(place)
    }

    fn with(board: Board, place: Place, content: Option<Mark>) -> Board {
        board.with(place, content)
    }

    fn place_name(place: Place) -> String {
        capitalised(place)
    }

    fn is_reachable(board: Board, first: Mark) -> bool {
        check::is_reachable(board, first)
    }

    fn finding(board: Board, first: Mark) -> Finding<Self> {
        let verdict = check::check(board, first);
        let worded = Finding::worded(verdict.title(), verdict.summary(), verdict.sentences());
        let place = |place: Place| json!({"column": place.column(), "row": place.row()});
        match verdict {
            Verdict::Reachable(proof) => Finding {
                is_reachable: true,
                history: Some(proof.history),
                histories: proof.histories,
                lines: board
                    .lines()
                    .map(|line| line.places().map(place))
                    .collect::<Vec<_>>()
                    .into(),
                ..worded
            },
            Verdict::Unreachable(why) => Finding {
                faults: why.faults.len(),
                fault_codes: json!(why.faults),
                reachable_if_other_starts: why.reachable_if_other_starts,
                repairs: why.repairs.iter().map(|&to| (to, why.describe_repair(to))).collect(),
                ..worded
            },
        }
    }

    fn reaching(&self, board: Board) -> Result<Self, NoGame> {
        check::game_reaching(board, self.first()).ok_or(NoGame::Unreachable)
    }

    fn puzzle(theme: Theme, level: u8, rng: &mut Rng) -> Puzzle<Self> {
        let training::Puzzle { prompt, game, aim, .. } = training::Puzzle::draw(theme, level, rng);
        Puzzle { theme, task: prompt, challenge: Challenge::Play(game, aim) }
    }

    fn daily_puzzle(date: u32) -> Puzzle<Self> {
        let mut rng = Rng::new(date.into());
        let harder = &Theme::EVERY[Theme::EVERY.len() / 2..];
        Self::puzzle(harder[rng.below(harder.len() as u32) as usize], 2, &mut rng)
    }
}
