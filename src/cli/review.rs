use std::{io, path::PathBuf, sync::Mutex};

use super::{
    answers::{Answers, Form, Rest},
    batch::is_stdin,
    draw,
    exit::Exit,
    games::Printed,
    options::{ReadingOptions, RulesOption, ThreadsOption},
    request::Request,
    tables,
};
use crate::{
    app::{games::Coached, link},
    common::{Voice, crew::lock},
    reading::{Record, Wanted},
    report::{GameTotals, Grader, Grades, Mistakes},
    with_rules,
};

const EXAMPLES: &str = "\
Examples:
  noughts review 1593748
  noughts review R2C2 R1C2 R1C1 --first O
  noughts review '(0,0) (1,1) (2,2)'
  noughts review 1,2,3,4,5,7,8,1 --rules vanishing --json
  noughts review 4455673 --rules four
  noughts review --file games.csv --numbering 0";

/// Grade each move of a game, and explain its mistakes
///
/// A mistake is a move that worsens the result that its player can force. A slower win is none.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The moves, such as 1259, R1C1 R1C2 or b2 a1 [default: every game on standard input]
    #[arg(conflicts_with = "file")]
    moves: Vec<String>,
    /// The same, as `analyze` takes them
    #[arg(long = "moves", value_name = "MOVES", num_args = 1.., conflicts_with_all = ["moves", "file"])]
    named: Vec<String>,
    /// Review every game in this file, or with - on standard input
    #[arg(long, value_name = "F")]
    file: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesOption,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    reading: ReadingOptions,
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    with_rules!(args.rules.rules, rules => review(args, rules))
}

fn review<R: Printed>(args: &Args, rules: R) -> anyhow::Result<Exit> {
    let request =
        Request::new(rules, Wanted::Games, args.file.as_deref(), &args.reading, args.json)
            .with_threads(args.threads);
    let reviews = Reviews { grader: Grader::default(), totals: Mutex::default() };
    let words = [&args.moves[..], &args.named].concat();
    let text = words.join(" ");
    if words.is_empty() || is_stdin(&text) {
        request.answer_file(reviews)
    } else {
        request.answer_one(reviews, request.argument(Wanted::Games, &text)?)
    }
}

struct Reviews<R: Printed> {
    grader: Grader<R>,
    totals: Mutex<GameTotals<R>>,
}

impl<R: Printed> Answers<R> for Reviews<R> {
    const WORK: Option<&str> = Some("Reviewing");

    fn answer(
        &self,
        record: &Record<R::Game>,
        form: Form,
        solver: &mut R::Solver,
    ) -> io::Result<Option<String>> {
        let Ok(game) = record.game() else { return Ok(None) };
        Ok(Some(match form {
            Form::Json => serde_json::to_string(&self.grader.grades(&game, solver).json(solver))?,
            Form::InFull => in_full(&self.grader.grades(&game, solver), solver),
            Form::OnALine => {
                let mistakes = Mistakes::of(&game, solver);
                lock(&self.totals).add(&mistakes);
                mistakes.to_string()
            }
        }))
    }

    fn totals(&self, rest: Rest, solver: &mut R::Solver) -> Option<String> {
        Some(lock(&self.totals).lines(rest.unread, solver).join("\n"))
    }
}

/// What there is most to learn from, then the whole game, then its other mistakes.
fn in_full<R: Printed>(grades: &Grades<R>, solver: &R::Solver) -> String {
    let game = grades.game;
    let Some(review) = R::review(game, Voice::default(), solver) else { return String::new() };
    let mut lines = vec![R::tell_game(&review, solver), format!("\n{}\n", R::draw_game(game))];
    lines.extend(game.outlook(Voice::default(), R::Game::oracle(solver)));
    lines.extend(draw::vanishing(game));
    lines.extend(tables::grades(grades));
    lines.extend(review.other_mistakes().map(|step| {
        let in_full = review.deciding_mistake() == Some(step);
        format!("\n{}", R::tell_move(step, &review, in_full, solver))
    }));
    lines.push(format!("\nWith `noughts` running, step through it at\n{}", link::to_review(game)));
    lines.join("\n")
}
