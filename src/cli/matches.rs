//! `noughts match`.

use std::{
    collections::HashSet,
    fmt::Display,
    io::{self, BufWriter, IsTerminal, Write},
};

use indicatif::{ProgressBar, ProgressFinish};

use crate::{
    cli::{
        audit::breakdown,
        draw::BOLD,
        entrant::Entry,
        exit::Exit,
        games::Printed,
        openings::{self, OpeningsOption},
        options::{RulesOption, SeedOption},
        outside::RestartsOption,
        search, wrap,
    },
    common::{
        Mark, Rng, Ruled,
        words::{count, grouped},
    },
    judging::{Breakdown, Played, play_out},
    report::GameJson,
    with_rules,
};

const EXAMPLES: &str = "\
Examples:
  noughts match queen random --games 10000
  noughts match ash rook --rules vanishing --seed 7
  noughts match rook ash --rules four
  noughts match 'mine=python3 bot.py' queen
  noughts match rook queen --games 2 --json";

/// A run this short has its games listed.
const FEW_GAMES: u64 = 10;

/// Play two bots against each other
///
/// X starts the first game, and then the start changes sides with each game. A bot that gives no
/// legal move forfeits that game, and the exit code is then 1. With a bot of your own, each pair
/// of games starts from a seeded opening.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The player of X: ash, rook, queen, random, steps, perfect, or your own bot as NAME=COMMAND
    /// or a source file
    #[arg(value_parser = Entry::parse)]
    a: Entry,
    /// The player of O
    #[arg(value_parser = Entry::parse)]
    b: Entry,
    #[command(flatten)]
    rules: RulesOption,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[command(flatten)]
    openings: OpeningsOption,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    restarts: RestartsOption,
    /// Print each game as a line of JSON, with the players' comments
    #[arg(long)]
    json: bool,
}

/// X's wins, O's wins and draws.
type Counts = [u64; 3];

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let entries = [&args.a, &args.b];
    entries.iter().try_for_each(|entry| entry.ensure_plays(args.rules.rules))?;
    with_rules!(args.rules.rules, rules => args.play(rules))
}

impl Args {
    fn play<R: Printed>(&self, rules: R) -> anyhow::Result<Exit> {
        let seed = self.seed.or_random();
        let (referee, plan) = (&mut search::referee(rules), (self.games, seed));
        let openings = self.openings.draw(referee, self.are_built_in(), plan)?;
        let start = |entry: &Entry| entry.start(rules, self.restarts.limits(), None);
        let mut bots = [start(&self.a)?, start(&self.b)?];
        let (mut rng, mut forfeits, mut first_forfeit) = (Rng::new(seed), 0, None);
        let games = (0..self.games).zip(Mark::ALL.into_iter().cycle()).map(|(number, first)| {
            let played = play_out::<R>(openings.of_game(number, first), |game| {
                bots[game.turn() as usize].ask(game, &mut rng)
            });
            if let Some(fault) = &played.forfeit {
                forfeits += 1;
                first_forfeit.get_or_insert_with(|| Breakdown {
                    game: played.game.clone(),
                    fault: fault.clone(),
                });
            }
            (number, played)
        });
        let plies = openings.plies();
        if self.json {
            self.stream(games, plies)
        } else {
            self.summarise(games, rules, seed, plies)
        }?;
        bots.iter_mut().for_each(|bot| bot.rest());

        let Some(first) = first_forfeit else { return Ok(Exit::Success) };
        if !self.json {
            let (games, name) = (count(forfeits, "game"), self.name(first.game.turn()));
            let what = breakdown::<R>(&first);
            wrap::print(&format!(
                "\nLost by forfeit: {games}. The first was by {name}:\n\n{what}"
            ))?;
        }
        Ok(Exit::NegativeFinding)
    }

    fn are_built_in(&self) -> bool {
        self.a.player().and(self.b.player()).is_some()
    }

    /// Counts the games on a terminal, unless each is printed there as it ends.
    fn progress(&self, is_printed: bool) -> ProgressBar {
        let is_seen = is_printed && io::stdout().is_terminal();
        let bar = if is_seen { ProgressBar::hidden() } else { ProgressBar::new(self.games.into()) };
        bar.with_finish(ProgressFinish::AndClear)
    }

    fn name(&self, mark: Mark) -> String {
        format!("{} ({mark})", [&self.a, &self.b][mark as usize].title())
    }

    fn stream(
        &self,
        games: impl Iterator<Item = (u32, Played<impl Ruled>)>,
        opening: usize,
    ) -> anyhow::Result<()> {
        let (mut out, is_watched) =
            (BufWriter::new(io::stdout().lock()), io::stdout().is_terminal());
        for (number, game) in self.progress(true).wrap_iter(games) {
            let json = GameJson::new(&game, [self.a.player(), self.b.player()], number, opening);
            writeln!(out, "{}", serde_json::to_string(&json)?)?;
            if is_watched {
                out.flush()?;
            }
        }
        Ok(out.flush()?)
    }

    fn summarise(
        &self,
        games: impl Iterator<Item = (u32, Played<impl Ruled>)>,
        rules: impl Display,
        seed: u64,
        opening: usize,
    ) -> anyhow::Result<()> {
        let mut out = wrap::stdout();
        let (x, o, total) = (self.name(Mark::X), self.name(Mark::O), u64::from(self.games));
        let length = count(total, "game");
        let start =
            if opening > 0 { format!(", {}", openings::told(opening)) } else { String::new() };
        writeln!(out, "{BOLD}{x} against {o}{BOLD:#}: {length} of {rules}, seed {seed}{start}.\n")?;

        let listed = total <= FEW_GAMES;
        let mut by_starter = [Counts::default(); 2];
        let mut different = (opening > 0 || !self.are_built_in()).then(HashSet::new);
        for (number, played) in self.progress(listed).wrap_iter(games) {
            let (game, winner) = (&played.game, played.winner());
            by_starter[game.first() as usize][winner.map_or(2, |mark| mark as usize)] += 1;
            different.as_mut().map(|seen| seen.insert((game.first(), game.moves().to_vec())));
            if listed {
                let won = if played.forfeit.is_some() { " won by forfeit" } else { " won" };
                let result = winner.map_or("drawn".into(), |mark| self.name(mark) + won);
                writeln!(out, "Game {}, {} starting: {game}, {result}.", number + 1, game.first())?;
            }
        }
        if listed {
            writeln!(out)?;
        }

        // A table is of no use once it is wrapped.
        let mut out = io::stdout();
        let [x_first, o_first] = by_starter;
        let all = [0, 1, 2].map(|column| x_first[column] + o_first[column]);
        let longest = x.chars().count().max(o.chars().count());
        let (left, width) = (usize::max(18, longest + 8), usize::max(20, longest + 6));
        writeln!(
            out,
            "{:left$}{:>width$}{:>width$}{:>width$}",
            "",
            x.clone() + " won",
            o.clone() + " won",
            "Drawn"
        )?;
        for (heading, counts) in
            [(x + " started", x_first), (o + " started", o_first), ("In all".into(), all)]
        {
            if let games @ 1.. = counts.iter().sum() {
                let shares = counts.map(|part| format!("{:>width$}", share(part, games)));
                writeln!(out, "{heading:left$}{}", shares.concat())?;
            }
        }
        if let Some(seen) = different {
            writeln!(
                out,
                "\nDifferent games: {} of {}.",
                grouped(seen.len() as u64),
                grouped(total)
            )?;
        }
        Ok(())
    }
}

fn share(part: u64, whole: u64) -> String {
    format!("{}{:>6.1}%", grouped(part), 100.0 * part as f64 / whole as f64)
}
