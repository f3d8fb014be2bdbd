//! `noughts play`

mod four;
mod host;
mod terminal;
mod three;

use crate::{
    app::series::{Choices, FourInARow, Opponent},
    cli::{
        exit::Exit,
        options::{AnyRules, RulesOption, SeedOption, named},
        search,
    },
    common::Mark,
};

const EXAMPLES: &str = "\
Examples:
  noughts play
  noughts play --opponent queen --mark O
  noughts play --opponent friend --rules vanishing
  noughts play --opponent rook --rules four";

/// Play matches in the terminal, against a bot or a friend
///
/// You start the first match, and then the start changes sides with each one that is finished.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Ash is easy, Rook medium and Queen hard; a friend shares the keyboard
    #[arg(long, default_value = "ash", ignore_case = true, value_parser = named(&Opponent::ALL, Opponent::name))]
    opponent: Opponent,
    /// Your mark against a bot
    #[arg(long, default_value = "X", ignore_case = true, value_parser = named(&Mark::ALL, Mark::name))]
    mark: Mark,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    seed: SeedOption,
}

pub fn run(Args { opponent, mark, rules, seed }: Args) -> anyhow::Result<Exit> {
    let seed = seed.or_random();
    match rules.rules {
        AnyRules::Three(rules) => {
            terminal::play(three::Three(rules), Choices { opponent, rules, mark }, seed)
        }
        AnyRules::Four => {
            let choices = Choices { opponent, rules: FourInARow, mark };
            terminal::play(four::Four(search::solver()), choices, seed)
        }
    }?;
    Ok(Exit::Success)
}
