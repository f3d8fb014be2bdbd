//! The 3 by 3 games. Their values are in tables, so they need no oracle.

use serde_json::json;

use crate::{
    common::{
        Mark, Opponent, Prospect, Rng, Value, Voice,
        game::{
            Brief, Coached, Ending, Finding, NoGame, Puzzle, Ruled, Signpost, Solved, Taught, Told,
            story::{MOST_SCENES, Scene, condensed},
        },
        words::in_order,
    },
    three::{
        Board, Game, Rules, Square,
        check::{self, Verdict},
        coach::{self, Beat, Explanation, Grade, Reason, Sign},
        solver,
        training::{self, Lesson, Theme},
    },
};

impl Coached for Game {
    type Oracle = ();
    type Sign = Sign;

    fn prospect(&self, (): &()) -> Option<Prospect> {
        self.value(&()).map(Value::prospect)
    }

    fn value(&self, (): &()) -> Option<Value> {
        Some(solver::value(self.position()))
    }

    fn best_move(&self, (): &()) -> Option<Square> {
        coach::best_line(self.position()).next()
    }

    fn bot_move(&self, bot: Opponent, rng: &mut Rng, (): &()) -> Option<Square> {
        Rules::choose(bot.name(), self.position(), &mut (), rng)
    }

    fn outlook(&self, voice: Voice, (): &()) -> Option<String> {
        Some(coach::outlook_told(self.position(), voice))
    }

    fn hint(&self, voice: Voice, (): &()) -> Option<Told<Self>> {
        let hint = coach::hint(self.position())?;
        Some(Told::drawn(hint.advice(voice), hint.preview()).with_story([self.clone()], &()))
    }

    fn preview(&self, square: Square, (): &()) -> Option<Vec<Sign>> {
        why(self, square).map(Explanation::preview)
    }

    fn brief(&self, square: Square, voice: Voice, (): &()) -> Option<Brief> {
        why(self, square).map(|why| Brief { name: why.reason.name(), text: why.told(voice) })
    }

    fn explain(&self, square: Square, voice: Voice, (): &()) -> Option<Told<Self>> {
        let why = why(self, square)?;
        Some(Told::drawn(why.told(voice), why.signs()).with_story(self.then(square), &()))
    }

    fn correct(&self, square: Square, _: &[Square], voice: Voice, (): &()) -> Option<Told<Self>> {
        let grade = Grade::of(why(self, square)?.turn());
        let remedy = grade.remedy(voice).map(|remedy| format!(" {remedy}")).unwrap_or_default();
        let told = Told::drawn(grade.cause(voice) + &remedy, grade.signs());
        Some(told.with_story([self.then(square)?, self.clone()], &()))
    }

    fn rebuke(&self, square: Square, voice: Voice, (): &()) -> Option<Told<Self>> {
        Some(match why(self, square)?.rebuke(voice) {
            Ok(fault) => {
                Told::drawn(fault.told(voice), fault.signs()).with_story(self.then(square), &())
            }
            Err(words) => Told::words(words),
        })
    }

    fn scenes(&self, _: &[Square], voice: Voice, (): &()) -> Option<Vec<Scene<Square, Sign>>> {
        let beats = coach::story(self.position()).map(|story| story.beats).unwrap_or_default();
        let scene = |beat: Beat| Scene {
            moves: vec![beat.turn.square],
            caption: beat.caption(voice),
            signs: beat.signs(),
        };
        Some(condensed(beats.into_iter().map(scene).collect(), MOST_SCENES))
    }

    fn ending(&self) -> Option<Ending> {
        let (before, _) = self.last_move().filter(|_| self.winner().is_some())?;
        let last = before.last_move().and_then(|(earlier, square)| why(&earlier, square))?;
        let was_trapped = solver::value(last.position) == Value::Loss(2);
        let (how, lesson) = match last.reason {
            Reason::MissesWin(_) => ("after a missed win", "rules"),
            Reason::Unblocks(_) => ("when a block fell", "tips"),
            _ if was_trapped => ("with a fork", "forks"),
            _ => ("after a missed block", "questions"),
        };
        Some(Ending { how, lesson })
    }

    fn is_punished_by_reply(&self, square: Square) -> bool {
        why(self, square).is_some_and(|why| !why.turns_on_a_fall())
    }

    fn oracle((): &()) -> &() {
        &()
    }

    fn label(square: Square) -> String {
        square.place().into()
    }

    fn last_move_told(&self) -> Option<String> {
        self.turns().last().map(coach::move_told)
    }

    fn board_told(board: Board) -> String {
        coach::board_told(board, None)
    }

    fn moves_told(&self) -> String {
        in_order(self.turns().map(|turn| format!("{} on {}", turn.before.turn(), turn.square)))
    }

    fn move_count(&self) -> Option<String> {
        let (rules, ply) = (self.rules(), self.moves().len());
        rules.marks_vanish().then(|| format!("{ply} of {}", rules.ply_limit()))
    }

    fn has_dropped_a_mark(&self) -> bool {
        self.turns().last().is_some_and(|turn| turn.before.vanishing().is_some())
    }
}

fn why(game: &Game, square: Square) -> Option<Explanation> {
    coach::explain(game.position(), square).ok()
}

impl Signpost for Sign {
    fn title(self) -> &'static str {
        self.title()
    }

    fn told(self, voice: Voice) -> String {
        self.told(voice)
    }

    fn is_coming(self) -> bool {
        matches!(self, Self::Next(..))
    }
}

impl Taught for Game {
    type Place = Square;

    const LESSONS: &[Lesson] = training::LESSONS;
    const EXAMPLES: &[(&str, &str)] = &check::EXAMPLES;
    const BOARD_FORM: &str = "nine characters, each X, O or a dot, such as XO..X...O";

    fn get(board: Board, square: Square) -> Option<Mark> {
        board.get(square)
    }

    fn with(board: Board, square: Square, content: Option<Mark>) -> Board {
        board.with(square, content)
    }

    fn place_name(square: Square) -> String {
        square.coordinates().to_string()
    }

    fn can_check(rules: Rules) -> bool {
        !rules.marks_vanish()
    }

    fn is_reachable(board: Board, first: Mark) -> bool {
        check::is_reachable(board, first)
    }

    fn finding(board: Board, first: Mark) -> Finding<Self> {
        match check::check(board, first) {
            Verdict::Reachable(proof) => {
                let won = |winner| format!("{winner} won on {}", check::lines(board, winner));
                Finding::reachable(
                    proof.history,
                    proof.histories.into(),
                    json!(board.lines().collect::<Vec<_>>()),
                    won,
                )
            }
            Verdict::Unreachable(why) => Finding {
                reachable_if_other_starts: why.reachable_if_other_starts,
                repairs: why.repairs.iter().map(|&to| (to, why.describe_repair(to))).collect(),
                signs: why.late_move.iter().map(|late| Sign::Mistake(late.square)).collect(),
                late_move: why.late_move.as_ref().map(|late| late.square),
                history: why.late_move.as_ref().map(|late| late.history.clone()),
                ..Finding::unreachable(&why.faults, check::Fault::name, why.sentences())
            },
        }
    }

    fn reaching(&self, board: Board) -> Result<Self, NoGame> {
        check::game_reaching(board, self.rules(), self.first())
    }

    fn puzzle(theme: Theme, level: u8, rng: &mut Rng) -> Puzzle<Self> {
        set(training::Puzzle::draw(theme, level, rng))
    }

    fn daily_puzzle(date: u32) -> Puzzle<Self> {
        set(training::Puzzle::daily(date))
    }

    fn rules_of(theme: Theme) -> Rules {
        theme.rules()
    }

    fn guidance(&self, lesson: &Lesson) -> Option<Told<Self>> {
        let (advice, signs) =
            lesson.names_steps().then(|| training::step_advice(self.position()))??;
        Some(Told::drawn(advice, signs))
    }
}

fn set(puzzle: training::Puzzle) -> Puzzle<Game> {
    Puzzle { theme: puzzle.theme, task: puzzle.task(), challenge: puzzle.challenge }
}
