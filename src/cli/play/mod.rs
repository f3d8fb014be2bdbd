//! `noughts play`

mod guest;
mod terminal;

use std::ffi::OsString;

use crate::{
    app::series::{Choices, Opponent},
    cli::{
        entrant::{Entrant, Entry},
        exit::Exit,
        games::Printed,
        options::{RulesOption, SeedOption, named},
        outside::{Launch, TimeoutOption},
    },
    common::{Mark, Rng},
    with_rules,
};
use guest::Guest;

const EXAMPLES: &str = "\
Examples:
  noughts play
  noughts play --opponent hard --mark O --first X
  noughts play --opponent friend --rules vanishing
  noughts play --opponent rook --rules four
  noughts play -- python3 bot.py";

/// Play matches in the terminal, against a bot or a friend
///
/// The start changes sides with each match that is finished.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Who to play: ash or easy, rook or medium, queen or hard, a friend at the same keyboard, any
    /// other built-in player, or your own bot as NAME=COMMAND
    #[arg(long, default_value = "ash", value_parser = Rival::parse)]
    opponent: Rival,
    /// Your mark against a bot
    #[arg(long, default_value = "X", ignore_case = true, value_parser = named(&Mark::ALL, Mark::name))]
    mark: Mark,
    /// The side that starts the first match [default: yours]
    #[arg(long, value_name = "MARK", ignore_case = true, value_parser = named(&Mark::ALL, Mark::name))]
    first: Option<Mark>,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    timeout: TimeoutOption,
    /// Your own bot's program and its arguments, or its source file, after --
    #[arg(last = true, conflicts_with = "opponent")]
    command: Vec<OsString>,
}

#[derive(Clone)]
enum Rival {
    /// One that a series knows.
    Regular(Opponent),
    Guest(Entry),
}

impl Rival {
    fn parse(text: &str) -> anyhow::Result<Self> {
        let levels =
            [("easy", Opponent::Ash), ("medium", Opponent::Rook), ("hard", Opponent::Queen)];
        let mut names = levels.into_iter().chain(Opponent::ALL.map(|it| (it.name(), it)));
        match names.find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            Some((_, opponent)) => Ok(Self::Regular(opponent)),
            None => (Entry::parse(text).map(Self::Guest))
                .map_err(|error| anyhow::anyhow!("say easy, medium, hard or friend, or {error}")),
        }
    }
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    with_rules!(args.rules.rules, rules => play(args, rules))
}

fn play<R: Printed>(args: &Args, rules: R) -> anyhow::Result<Exit> {
    let (seed, mark) = (args.seed.or_random(), args.mark);
    let limits = args.timeout.without_restarts();
    let guest = |name, bot| Some(Guest { name, bot, mark: !mark, rng: Rng::new(seed) });
    // To the series, a guest's moves are those of a second person.
    let (opponent, guest) = match &args.opponent {
        _ if !args.command.is_empty() => {
            let bot = Entrant::outside(Launch::new(&args.command)?, rules, limits, None)?;
            (Opponent::Friend, guest("Your bot".into(), bot))
        }
        Rival::Guest(entry) => {
            entry.ensure_plays(args.rules.rules)?;
            (Opponent::Friend, guest(entry.title(), entry.start(rules, limits, None)?))
        }
        Rival::Regular(opponent) => (*opponent, None),
    };
    let choices = Choices { opponent, rules, mark };
    let first = args.first.unwrap_or(if guest.is_some() { mark } else { choices.own_mark() });
    terminal::play(choices, guest, first, seed)
}
