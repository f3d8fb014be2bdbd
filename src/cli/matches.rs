//! `noughts match`.

use std::{
    fmt::Display,
    io::{self, BufWriter, IsTerminal, Write},
};

use indicatif::{ProgressBar, ProgressFinish};

use crate::{
    app::series::FourInARow,
    cli::{
        draw::BOLD,
        exit::Exit,
        options::{AnyRules, RulesOption, SeedOption, ensure_plays, named, player_of_four},
        search,
    },
    common::{
        Mark, Rng, State,
        words::{count, grouped},
    },
    four,
    report::GameJson,
    three::bots::{self, Player},
};

const EXAMPLES: &str = "\
Examples:
  noughts match queen random --games 10000
  noughts match ash rook --rules vanishing --seed 7
  noughts match rook ash --rules four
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
    match args.rules.rules {
        AnyRules::Three(rules) => {
            let (mut x, mut o) = (args.a, args.b);
            ensure_plays(x, rules)?;
            ensure_plays(o, rules)?;
            args.play(
                rules,
                |first, rng| Ok(bots::duel(&mut x, &mut o, rules, first, rng)?),
                |game, number| {
                    serde_json::to_string(&GameJson::new(game, [args.a, args.b], number))
                },
            )
        }
        AnyRules::Four => {
            let players = [player_of_four(args.a)?, player_of_four(args.b)?];
            let [mut x, mut o] = players.map(|player| player.with(search::solver()));
            args.play(
                FourInARow,
                |first, rng| Ok(four::bots::duel(&mut x, &mut o, first, rng)?),
                |game, number| serde_json::to_string(&GameJson::of_four(game, players, number)),
            )
        }
    }?;
    Ok(Exit::Success)
}

impl Args {
    fn play<Game: State>(
        &self,
        rules: impl Display,
        mut duel: impl FnMut(Mark, &mut Rng) -> anyhow::Result<Game>,
        json: impl Fn(&Game, u32) -> serde_json::Result<String>,
    ) -> anyhow::Result<()> {
        let seed = self.seed.or_random();
        let mut rng = Rng::new(seed);
        let starters = Mark::ALL.into_iter().cycle();
        let games = (0..self.games)
            .zip(starters)
            .map(|(number, first)| Ok((number, duel(first, &mut rng)?)));
        if self.json { self.stream(games, json) } else { self.summarise(games, rules, seed) }
    }

    /// Counts the games on a terminal, unless each is printed there as it ends.
    fn progress(&self, is_printed: bool) -> ProgressBar {
        let is_seen = is_printed && io::stdout().is_terminal();
        let bar = if is_seen { ProgressBar::hidden() } else { ProgressBar::new(self.games.into()) };
        bar.with_finish(ProgressFinish::AndClear)
    }

    fn player(&self, mark: Mark) -> Player {
        match mark {
            Mark::X => self.a,
            Mark::O => self.b,
        }
    }

    fn name(&self, mark: Mark) -> String {
        format!("{} ({mark})", self.player(mark))
    }

    fn stream<Game>(
        &self,
        games: impl Iterator<Item = anyhow::Result<(u32, Game)>>,
        json: impl Fn(&Game, u32) -> serde_json::Result<String>,
    ) -> anyhow::Result<()> {
        let (mut out, is_watched) =
            (BufWriter::new(io::stdout().lock()), io::stdout().is_terminal());
        for game in self.progress(true).wrap_iter(games) {
            let (number, game) = game?;
            writeln!(out, "{}", json(&game, number)?)?;
            if is_watched {
                out.flush()?;
            }
        }
        Ok(out.flush()?)
    }

    fn summarise(
        &self,
        games: impl Iterator<Item = anyhow::Result<(u32, impl State)>>,
        rules: impl Display,
        seed: u64,
    ) -> anyhow::Result<()> {
        let mut out = anstream::stdout().lock();
        let (x, o, total) = (self.name(Mark::X), self.name(Mark::O), u64::from(self.games));
        let length = count(total, "game");
        writeln!(out, "{BOLD}{x} against {o}{BOLD:#}: {length} of {rules}, seed {seed}.\n")?;

        let listed = total <= FEW_GAMES;
        let mut by_starter = [Counts::default(); 2];
        for game in self.progress(listed).wrap_iter(games) {
            let (number, game) = game?;
            by_starter[game.first() as usize][game.winner().map_or(2, |mark| mark as usize)] += 1;
            if listed {
                let result = game.winner().map_or("drawn".into(), |mark| self.name(mark) + " won");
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

fn share(part: u64, whole: u64) -> String {
    format!("{:>13}{:>6.1}%", grouped(part), 100.0 * part as f64 / whole as f64)
}
