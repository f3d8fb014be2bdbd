use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
};

use anyhow::{Context, bail};

use crate::{
    app::series::AnyRules,
    cli::{
        exit::{Exit, tell},
        lines::{self, Line},
        options::{RULES_VARIABLE, RulesOption, SeedOption, ensure_plays, named, player_of_four},
        search,
    },
    common::{Rng, words::excerpt},
    four,
    three::{
        audit::read_question,
        bots::{Bot, Player},
    },
};

const EXAMPLES: &str = "\
Examples:
  echo 'XO..X...O X 1259' | noughts bot queen
  echo 'XO..X...O X' | noughts bot perfect
  noughts audit -- noughts bot rook --seed 1";

/// Run a built-in player as a bot that speaks the protocol
///
/// It reads a line for each question, BOARD MARK MOVES, and writes a line with a square from
/// 1 to 9, or in Four in a Row a column from 1 to 7. X always started, and MOVES is -
/// on an empty board. In Classic the board is enough: MOVES, and then MARK, may be left out.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("rules", |rules| rules.env(RULES_VARIABLE)))]
pub struct Args {
    /// The player
    #[arg(ignore_case = true, value_parser = named(Player::ALL, Player::name))]
    name: Player,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    seed: SeedOption,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let mut rng = Rng::new(args.seed.or_random());
    match args.rules.rules {
        AnyRules::Three(rules) => {
            let mut player = args.name;
            ensure_plays(player, rules)?;
            answer_all("XO..X...O X 1259", |question| {
                Ok(player.choose(read_question(question, rules)?.position(), &mut rng))
            })
        }
        AnyRules::Four => {
            let (player, mut solver) = (player_of_four(args.name)?, search::solver());
            answer_all(&format!("{} X -", four::Board::EMPTY), |question| {
                let position = four::notation::read_question(question)?.position();
                Ok(player.choose(position, &mut solver, &mut rng))
            })
        }
    }
}

fn answer_all<Move: Display>(
    example: &str,
    mut answer: impl FnMut(&str) -> anyhow::Result<Option<Move>>,
) -> anyhow::Result<Exit> {
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    if input.is_terminal() {
        tell(format_args!("Type a question, such as {example}. Ctrl-D ends."));
    }
    for number in 1_u64.. {
        let question = match lines::read(&mut input)? {
            None => break,
            Some(Line::Text(text)) if text.is_empty() => continue,
            Some(Line::Text(text)) => text,
            Some(Line::TooLong) => {
                bail!("line {number} is over {} bytes: send one question a line", lines::LIMIT)
            }
        };
        let place = || format!("line {number} (\"{}\")", excerpt(&question, 80));
        let choice = answer(&question).with_context(place)?.with_context(place)?;
        writeln!(out, "{choice}")?;
        out.flush()?;
    }
    Ok(Exit::Success)
}
