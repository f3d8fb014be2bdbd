use std::io::{self, IsTerminal, Write};

use anyhow::{Context, bail};

use crate::{
    cli::{
        exit::Exit,
        lines::{self, Line},
        options::{RULES_VARIABLE, RulesOption, SeedOption, ensure_plays, named},
    },
    common::{Rng, words::excerpt},
    three::{
        audit::read_question,
        bots::{Bot, Player},
    },
};

const EXAMPLES: &str = "\
Examples:
  echo 'XO..X...O X 1259' | noughts bot queen
  noughts audit -- noughts bot rook --seed 1";

/// Run one of the players as a bot that speaks the audit's protocol
///
/// It reads a line for each question, BOARD MARK MOVES, and writes a line with a square from
/// 1 to 9. X always started, and MOVES is - on an empty board.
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
    let (mut player, rules) = (args.name, args.rules.rules);
    ensure_plays(player, rules)?;
    let mut rng = Rng::new(args.seed.or_random());
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    if input.is_terminal() {
        writeln!(io::stderr(), "Type a question, such as XO..X...O X 1259. Ctrl-D ends.")?;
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
        let game = read_question(&question, rules).with_context(place)?;
        let square = player.choose(game.position(), &mut rng).with_context(place)?;
        writeln!(out, "{square}")?;
        out.flush()?;
    }
    Ok(Exit::Success)
}
