use std::io::{self, Write};

use super::{
    draw::{self, WARNING},
    exit::Exit,
    options::{FirstOption, RulesOption},
};
use crate::{
    app::link::Link,
    common::{Mark, words::count},
    report::ReviewJson,
    three::{
        Game,
        coach::{self, Grade},
        notation::read_game,
    },
};

const EXAMPLES: &str = "\
Examples:
  noughts review 1593748
  noughts review R2C2 R1C2 R1C1 --first O
  noughts review 1,2,3,4,5,7,8,1 --rules vanishing --json";

/// Grade each move of a game, and explain its mistakes
///
/// A mistake is a move that worsens the result that its player can force. A slower win is none.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The squares in order: 1259, 1 2 5 9, 1,2,5,9 or R1C1 R1C2 R2C2 R3C3
    #[arg(required = true)]
    moves: Vec<String>,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    first: FirstOption,
    /// Print the grades as a line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let game = read_game(&args.moves.join(" "), args.rules.rules, args.first.first)?;
    let grades = coach::review(&game);
    let link = Link::Review(game.clone()).address();
    let mut out = anstream::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&ReviewJson::new(&game, &grades))?)?;
    } else {
        describe(&mut out, &game, &grades)?;
        writeln!(out, "\nWith `noughts` running, step through it at\n{link}")?;
    }
    Ok(Exit::Success)
}

fn describe(out: &mut impl Write, game: &Game, grades: &[Grade]) -> io::Result<()> {
    writeln!(out, "{}\n\n{}", draw::position(game.position()), coach::outlook(game.position()))?;
    if let Some(note) = draw::vanishing(game.position()) {
        writeln!(out, "{note}")?;
    }
    if grades.is_empty() {
        return writeln!(out, "There are no moves to review.");
    }

    writeln!(out, "\n      Move    Grade    Then, with best play")?;
    for grade in grades {
        let word = if grade.is_mistake() {
            format!("{WARNING}mistake{WARNING:#}")
        } else {
            format!("{:7}", if grade.best.contains(grade.square) { "best" } else { "weaker" })
        };
        let outlook = grade.leader().map_or("a draw".into(), |leader| format!("{leader} wins"));
        let mark = draw::mark(grade.mark);
        writeln!(out, "{:>3}.  {mark} on {}  {word}  {outlook}", grade.ply, grade.square)?;
    }

    let mistakes: Vec<&Grade> = grades.iter().filter(|grade| grade.is_mistake()).collect();
    let [x, o] =
        Mark::ALL.map(|mark| match mistakes.iter().filter(|grade| grade.mark == mark).count() {
            0 => "no mistakes".into(),
            made => count(made as u64, "mistake"),
        });
    writeln!(out, "\nX made {x}, and O made {o}.")?;
    if let Some(reason) = coach::won_from_the_start(game) {
        writeln!(out, "{reason}")?;
    }
    mistakes.into_iter().try_for_each(|grade| writeln!(out, "\n{}", draw::mistake(grade)))
}
