use std::{io, path::PathBuf, slice};

use anyhow::ensure;

use super::{
    answers::{Answers, Form, Rest},
    batch::is_stdin,
    exit::Exit,
    games::Printed,
    options::{ReadingOptions, RulesOption},
    request::Request,
};
use crate::{
    app::games::Taught,
    reading::{Record, Wanted},
    with_rules,
};

const EXAMPLES: &str = "\
Examples:
  noughts check XO..X...O
  noughts check 'XXX/OO./..O' --first O
  noughts check '[[1,0,2],[2,1,2],[2,2,0]]' --symbols 1,0,2
  noughts check --rules four ......./......./......./......./...O.../...X...
  noughts check --file boards.csv --json
  noughts check --file boards.csv --columns 2-10

Exit status: 0 if every board is reachable, 1 if one is not, 2 if some text is no board.";

/// Tell whether any legal game reaches a board
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A board in any usual notation [default: every board on standard input]
    #[arg(allow_hyphen_values = true, conflicts_with = "file")]
    board: Option<String>,
    /// The rest of a board that was typed without quotes
    #[arg(hide = true)]
    rest: Vec<String>,
    /// Judge every board in this file, or with - on standard input
    #[arg(long, value_name = "F")]
    file: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesOption,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadingOptions,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    with_rules!(args.rules.rules, rules => check(args, rules))
}

fn check<R: Printed>(args: &Args, rules: R) -> anyhow::Result<Exit> {
    ensure!(
        R::Game::can_check(rules),
        "the check is for {} only: to test a {rules} game, give its moves to noughts analyze \
         --rules {} --moves",
        R::USUAL,
        rules.name()
    );
    let request =
        Request::new(rules, Wanted::Boards, args.file.as_deref(), &args.reading, args.json);
    let board =
        args.board.as_ref().map(|start| [slice::from_ref(start), &args.rest].concat().join(" "));
    match board.filter(|text| !is_stdin(text)) {
        Some(text) => request.answer_text(Checks, &text),
        None => request.answer_file(Checks),
    }
}

/// It adds nothing to the verdicts that every command gives.
struct Checks;

impl<R: Printed> Answers<R> for Checks {
    const WORK: Option<&str> = None;

    fn answer(
        &self,
        _: &Record<R::Game>,
        _: Form,
        _: &mut R::Solver,
    ) -> io::Result<Option<String>> {
        Ok(None)
    }

    fn totals(&self, _: Rest, _: &mut R::Solver) -> Option<String> {
        None
    }
}
