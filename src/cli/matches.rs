//! `noughts match`.

use std::io::{self, BufWriter, Write};

use indicatif::{ProgressBar, ProgressFinish};

use crate::{
    cli::{
        draw::BOLD,
        exit::Exit,
        options::{RulesOption, SeedOption, ensure_plays, named},
    },
    common::{
        Mark, Outcome, Rng,
        words::{count, grouped},
    },
    report::GameJson,
    three::{
        Game,
        bots::{self, Player},
    },
};

const EXAMPLES: &str = "\
Examples:
  noughts match queen random --games 10000
  noughts match ash rook --rules vanishing --seed 7
  noughts match rook queen --games 2 --json";

/// A run this short has its games listed.
const FEW_GAMES: u64 = 10;

/// Play two of the built-in players against each other
///
/// X starts the first game, and then the start changes sides with each game.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The player of X
    #[arg(ignore_case = true, value_parser = named(Player::ALL, Player::name))]
    a: Player,
    /// The player of O
    #[arg(ignore_case = true, value_parser = named(Player::ALL, Player::name))]
    b: Player,
    #[command(flatten)]
    rules: RulesOption,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[command(flatten)]
    seed: SeedOption,
    /// Print each game as a line of JSON, with the players' comments
    #[arg(long)]
    json: bool,
}

/// X's wins, O's wins and draws.
type Counts = [u64; 3];

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let rules = args.rules.rules;
    ensure_plays(args.a, rules)?;
    ensure_plays(args.b, rules)?;
    let seed = args.seed.or_random();
    let mut rng = Rng::new(seed);
    let (mut x, mut o) = (args.a, args.b);
    let starters = Mark::ALL.into_iter().cycle();
    let games = (0..args.games)
        .zip(starters)
        .map(|(number, first)| Ok((number, bots::duel(&mut x, &mut o, rules, first, &mut rng)?)));
    if args.json { args.stream(games) } else { args.summarise(games, seed) }?;
    Ok(Exit::Success)
}

impl Args {
    fn player(&self, mark: Mark) -> Player {
        match mark {
            Mark::X => self.a,
            Mark::O => self.b,
        }
    }

    fn name(&self, mark: Mark) -> String {
        format!("{} ({mark})", self.player(mark))
    }

    fn stream(
        &self,
        games: impl Iterator<Item = anyhow::Result<(u32, Game)>>,
    ) -> anyhow::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        for game in games {
            let (number, game) = game?;
            let line = GameJson::new(&game, [self.a, self.b], number);
            writeln!(out, "{}", serde_json::to_string(&line)?)?;
        }
        Ok(out.flush()?)
    }

    fn summarise(
        &self,
        games: impl Iterator<Item = anyhow::Result<(u32, Game)>>,
        seed: u64,
    ) -> anyhow::Result<()> {
        let mut out = anstream::stdout().lock();
        let (x, o, total) = (self.name(Mark::X), self.name(Mark::O), u64::from(self.games));
        let (rules, length) = (self.rules.rules, count(total, "game"));
        writeln!(out, "{BOLD}{x} against {o}{BOLD:#}: {length} of {rules}, seed {seed}.\n")?;

        let listed = total <= FEW_GAMES;
        let progress = if listed { ProgressBar::hidden() } else { ProgressBar::new(total) };
        let mut by_starter = [Counts::default(); 2];
        for game in progress.with_finish(ProgressFinish::AndClear).wrap_iter(games) {
            let (number, game) = game?;
            by_starter[game.first() as usize][winner(&game).map_or(2, |mark| mark as usize)] += 1;
            if listed {
                let result = winner(&game).map_or("drawn".into(), |mark| self.name(mark) + " won");
                writeln!(out, "Game {}, {} starting: {game}, {result}.", number + 1, game.first())?;
            }
        }
        if listed {
            writeln!(out)?;
        }

        let [x_first, o_first] = by_starter;
        let all = [0, 1, 2].map(|column| x_first[column] + o_first[column]);
        writeln!(
            out,
            "{:18}{:>20}{:>20}{:>20}",
            "",
            x.clone() + " won",
            o.clone() + " won",
            "Drawn"
        )?;
        for (heading, counts) in
            [(x + " started", x_first), (o + " started", o_first), ("In all".into(), all)]
        {
            if let games @ 1.. = counts.iter().sum() {
                writeln!(out, "{heading:18}{}", counts.map(|part| share(part, games)).concat())?;
            }
        }
        Ok(())
    }
}

fn winner(game: &Game) -> Option<Mark> {
    game.position().outcome().and_then(Outcome::winner)
}

fn share(part: u64, whole: u64) -> String {
    format!("{:>13}{:>6.1}%", grouped(part), 100.0 * part as f64 / whole as f64)
}
