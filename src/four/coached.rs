//! Four in a Row. All that needs a search comes from an oracle.

use std::cell::RefCell;

use serde_json::json;

use crate::{
    common::{
        Mark, Opponent, Prospect, Rng, Value, Voice,
        game::{
            Brief, Challenge, Coached, Ending, Finding, NoGame, PlanStep, PlanTold, Puzzle, Ruled,
            Signpost, Story, Taught, Told, story::Scene,
        },
        training::Lesson,
        words::{capitalised, in_order},
    },
    four::{
        Board, Column, FourInARow, Game, Line, Place,
        bots::Player,
        check::{self, Verdict},
        coach::{self, Explanation, Progress, Reach, Reason, Route, Sign},
        solver::{Solver, oracle::Oracle},
        tactics::natural,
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
        natural(self.position(), oracle.best_moves(self.position())?)
    }

    fn bot_move(&self, bot: Opponent, rng: &mut Rng, oracle: &Self::Oracle) -> Option<Column> {
        // Until the best moves are proved there are none to pick from: Queen never guesses.
        let best = |plies| oracle.best_moves_in_sight(self.position(), plies).unwrap_or_default();
        Player::from_name(bot.name())?.candidates(self.position(), rng, best).pick(rng)
    }

    fn outlook(&self, voice: Voice, oracle: &Self::Oracle) -> Option<String> {
        Some(coach::outlook_told(self.position(), self.value(oracle)?, voice))
    }

    fn hint(&self, voice: Voice, oracle: &Self::Oracle) -> Option<Told<Self>> {
        let hint = coach::hint_with_plan(self.position(), oracle)?;
        let told =
            Told { text: hint.advice(voice), signs: hint.preview(), ..told(self, &hint, voice) };
        let planned = told.plan.as_ref().map(|plan| plan.start.clone());
        Some(told.with_story(planned.into_iter().chain([self.clone()]), oracle))
    }

    fn preview(&self, column: Column, oracle: &Self::Oracle) -> Option<Vec<Sign>> {
        Some(why(self, column, oracle)?.preview())
    }

    fn brief(&self, column: Column, voice: Voice, oracle: &Self::Oracle) -> Option<Brief> {
        let why = why(self, column, oracle)?;
        Some(Brief { name: why.reason.name(), text: why.told(voice) })
    }

    fn explain(&self, column: Column, voice: Voice, oracle: &Self::Oracle) -> Option<Told<Self>> {
        let why = why(self, column, oracle)?;
        let reach =
            if why.reason == Reason::DeepMistake { Reach::Far(&[]) } else { Reach::NextMove };
        Some(told(self, &why.planned(reach, oracle)?, voice).with_story(self.then(column), oracle))
    }

    fn correct(
        &self,
        column: Column,
        played: &[Column],
        voice: Voice,
        oracle: &Self::Oracle,
    ) -> Option<Told<Self>> {
        let why = why(self, column, oracle)?.planned(Reach::Far(played), oracle)?;
        let story = Story::of(self.then(column)?, played, oracle)
            .or_else(|| Story::of(self.clone(), &[], oracle));
        let (text, signs) = (why.told_against(voice), why.signs_against());
        Some(Told { text, signs, story, ..told(self, &why, voice) })
    }

    fn rebuke(&self, column: Column, voice: Voice, oracle: &Self::Oracle) -> Option<Told<Self>> {
        let why = why(self, column, oracle)?.planned(Reach::Far(&[]), oracle)?;
        let (text, signs) = why.rebuke(voice);
        let lost = self.then(column).filter(|_| why.value.prospect() == Prospect::Loss);
        Some(Told::drawn(text, signs).with_story(lost, oracle))
    }

    fn scenes(
        &self,
        played: &[Column],
        voice: Voice,
        oracle: &Self::Oracle,
    ) -> Option<Vec<Scene<Column, Sign>>> {
        coach::story(self.position(), played, voice, oracle)
    }

    fn ending(&self) -> Option<Ending> {
        training::ending(self)
    }

    fn plan_step(
        &self,
        start: usize,
        voice: Voice,
        oracle: &Self::Oracle,
    ) -> Option<Option<PlanStep<Self>>> {
        let start = self.up_to(start);
        Some(Route::now(start.position(), oracle)?.and_then(|route| {
            let Progress { next, text, signs } = route.progress(self, voice)?;
            let plan = Some(plan_told(start, &route, voice));
            Some(PlanStep { next, told: Told { plan, ..Told::drawn(text, signs) } })
        }))
    }

    fn winning_places(&self) -> Option<Told<Self>> {
        let (text, signs) = coach::winning_places_told(self.position());
        Some(Told::drawn(text, signs))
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
        in_order(self.turns().map(|turn| format!("{} in {}", turn.before.turn(), turn.column)))
    }
}

fn why(game: &Game, column: Column, oracle: &dyn Oracle) -> Option<Explanation> {
    coach::explain(&oracle.move_values(game.position())?, column).ok()
}

/// The reason for a move in this game, with its plan unless that is only the last two moves.
fn told(game: &Game, why: &Explanation, voice: Voice) -> Told<Game> {
    let route = why.reason.route().filter(|route| !route.proof.longest.is_empty());
    let plan = route.and_then(|route| {
        let from =
            if route.start == game.position() { game.clone() } else { game.then(why.column)? };
        let start = route.line.iter().try_fold(from, |game, &it| game.then(it))?;
        Some(plan_told(start, route, voice))
    });
    Told { plan, ..Told::drawn(why.told(voice), why.signs()) }
}

fn plan_told(start: Game, route: &Route, voice: Voice) -> PlanTold<Game> {
    PlanTold { start, preamble: route.preamble(voice), rules: route.rules(voice) }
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
        match check::check(board, first) {
            Verdict::Reachable(proof) => {
                let lines = json!(board.lines().map(Line::places).collect::<Vec<_>>());
                Finding::reachable(proof.history, proof.histories, lines, |it| {
                    format!("{it} has won")
                })
            }
            Verdict::Unreachable(why) => {
                let (discs, caption) = why.culprits().unzip();
                Finding {
                    signs: discs.unwrap_or_default().iter().map(Sign::Fault).collect(),
                    caption,
                    reachable_if_other_starts: why.reachable_if_other_starts,
                    repairs: why.repairs.iter().map(|&to| (to, why.describe_repair(to))).collect(),
                    ..Finding::unreachable(&why.faults, check::Fault::name, why.sentences())
                }
            }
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
        let harder = [Theme::MakeFork, Theme::StopFork, Theme::MakeStack, Theme::ForcedRun];
        Self::puzzle(harder[rng.below(harder.len() as u32) as usize], 2, &mut rng)
    }
}
