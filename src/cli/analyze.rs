use std::{
    cmp::Reverse,
    io::{self, IsTerminal},
    path::PathBuf,
    sync::Mutex,
};

use anyhow::ensure;

use super::{
    answers::{Answers, Form, Rest},
    batch::is_stdin,
    draw::{self, BOLD},
    exit::{Exit, tell},
    games::Printed,
    options::{ReadingOptions, RulesOption, ThreadsOption},
    request::Request,
    tables,
};
use crate::{
    app::{games::Coached, link},
    common::{Ruled, Voice, crew::lock, words::one_of},
    reading::{Record, Subject, Wanted},
    report::{AnalysisJson, PositionTotals},
    with_rules,
};

const EXAMPLES: &str = "\
Examples:
  noughts analyze XO..X...O
  noughts analyze --moves 159 --json
  noughts analyze --rules vanishing --moves 214635
  noughts analyze --rules four --moves 4453
  noughts analyze --file positions.csv --json";

/// Give the value of a position and of each move in it, with reasons
///
/// Name the position by its board or by its moves; with neither, it is the empty board. A
/// Vanishing position needs its moves, because their order decides which mark goes next.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The board by rows, such as XO..X...O, or in any form that `check` or `review` reads
    #[arg(allow_hyphen_values = true)]
    board: Option<String>,
    /// The squares or columns in order: 1259, 1 2 5 9, 1,2,5,9 or R1C1 R1C2 R2C2 R3C3
    #[arg(long, num_args = 1..)]
    moves: Option<Vec<String>>,
    /// Analyze every position in this file, or with - on standard input
    #[arg(long, value_name = "F", conflicts_with_all = ["board", "moves"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesOption,
    /// Print a line of JSON for each position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    reading: ReadingOptions,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    with_rules!(args.rules.rules, rules => analyze(args, rules))
}

fn analyze<R: Printed>(args: &Args, rules: R) -> anyhow::Result<Exit> {
    let request =
        Request::new(rules, Wanted::Positions, args.file.as_deref(), &args.reading, args.json)
            .with_threads(args.threads);
    let analyses = Analyses::default();
    if args.file.is_some() || args.board.as_ref().is_some_and(is_stdin) {
        return request.answer_file(analyses);
    }
    let Some(mut moves) = args.moves.clone() else {
        if args.board.is_none() && has_input() {
            tell("noughts: this is the empty board: --file - reads standard input");
        }
        let record = request.argument(Wanted::Positions, args.board.as_deref().unwrap_or(""))?;
        return request.answer_one(analyses, record);
    };
    // A board that follows the moves arrives as the last of them.
    let is_board = |word: &mut String| request.argument(Wanted::Boards, word).is_ok();
    let board = args.board.clone().or_else(|| (moves.len() > 1).then(|| moves.pop_if(is_board))?);
    let record = request.argument(Wanted::Games, &moves.join(" "))?;
    if let Some(board) = board {
        let (played, board) = (record.board(), request.argument(Wanted::Boards, &board)?.board());
        ensure!(
            played == board,
            "with {} starting, those moves make the board {played:#}, not {board:#}: give the board or \
             the moves alone, or make them agree",
            record.first
        );
    }
    request.answer_one(analyses, record)
}

/// Whether standard input is a pipe or a file, rather than a terminal or nothing.
fn has_input() -> bool {
    #[cfg(unix)]
    if let Ok(about) = std::fs::metadata("/dev/stdin") {
        return !std::os::unix::fs::FileTypeExt::is_char_device(&about.file_type());
    }
    !io::stdin().is_terminal()
}

#[derive(Default)]
struct Analyses(Mutex<PositionTotals>);

impl<R: Printed> Answers<R> for Analyses {
    const WORK: Option<&str> = Some("Solving");

    fn answer(
        &self,
        record: &Record<R::Game>,
        form: Form,
        solver: &mut R::Solver,
    ) -> io::Result<Option<String>> {
        let Ok(game) = record.game() else { return Ok(None) };
        Ok(Some(match (form, &record.subject) {
            (Form::Json, _) => serde_json::to_string(&AnalysisJson::<R>::new(&game, solver))?,
            (Form::OnALine, _) => self.on_a_line::<R>(&game, solver),
            // A board does not show which move came last.
            (Form::InFull, Subject::Board(it)) => in_full::<R>(&game, R::draw_board(*it), solver),
            (Form::InFull, Subject::Game(_)) => in_full::<R>(&game, R::draw_game(&game), solver),
        }))
    }

    fn totals(&self, Rest { unreachable, unread }: Rest, _: &mut R::Solver) -> Option<String> {
        Some(lock(&self.0).line(unreachable, unread))
    }
}

impl Analyses {
    fn on_a_line<R: Printed>(&self, game: &R::Game, solver: &mut R::Solver) -> String {
        let (position, mut text) =
            (game.position(), format!("{:#}  {}", game.board(), outlook::<R>(game, solver)));
        let standing = R::next(position).map(|mark| (mark, R::prospect(position, solver)));
        lock(&self.0).add(standing);
        if !game.is_over() {
            text += &format!(" Best: {}.", one_of(R::best_moves(position, solver)));
        }
        text
    }
}

fn outlook<R: Printed>(game: &R::Game, solver: &R::Solver) -> String {
    game.outlook(Voice::default(), R::Game::oracle(solver)).unwrap_or_default()
}

fn in_full<R: Printed>(game: &R::Game, drawing: String, solver: &mut R::Solver) -> String {
    let mut moves = R::explain(game.position(), solver);
    moves.sort_by_key(|it| Reverse(it.value));
    let mut lines = vec![format!("{drawing}\n\n{BOLD}{}{BOLD:#}", outlook::<R>(game, solver))];
    lines.extend(draw::vanishing(game));
    lines.extend(tables::moves(&moves));
    lines.extend(R::plan_now(game.position(), solver).map(|plan| format!("\n{}", plan.text)));
    lines.push(format!("\nWith `noughts` running, explore it at\n{}", link::to_analysis(game)));
    lines.join("\n")
}
