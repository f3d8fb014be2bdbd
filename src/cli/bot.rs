use std::io::{self, IsTerminal, Write};

use anyhow::{Context, bail};
use clap::builder::PossibleValuesParser;

use crate::{
    app::games::AnyRules,
    cli::{
        exit::{Exit, tell},
        games::Printed,
        lines::{self, Line},
        options::{RULES_VARIABLE, RulesOption, SeedOption, ensure_plays},
    },
    common::{Mark, Rng, Ruled, crew::cores, words::excerpt},
    judging::{question, read_question},
    with_rules,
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
/// on an empty board. Except in Vanishing the board is enough: MOVES, and then MARK, may be left out.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("rules", |rules| rules.env(RULES_VARIABLE)))]
pub struct Args {
    /// The player
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(AnyRules::all_players()))]
    name: String,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    seed: SeedOption,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let (player, rng) = (args.name.to_ascii_lowercase(), Rng::new(args.seed.or_random()));
    ensure_plays(&player, args.rules.rules)?;
    with_rules!(args.rules.rules, rules => answer_all(rules, &player, rng))
}

fn answer_all<R: Printed>(rules: R, player: &str, mut rng: Rng) -> anyhow::Result<Exit> {
    let mut solver = R::solver(cores());
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    if input.is_terminal() {
        let example = question(&rules.read_game(R::SAMPLE_GAME, Mark::X)?);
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
        let position = read_question(&question, rules).with_context(place)?.position();
        let choice = R::choose(player, position, &mut solver, &mut rng).with_context(place)?;
        writeln!(out, "{choice}")?;
        out.flush()?;
    }
    Ok(Exit::Success)
}
