use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::bail;

use super::{
    batch::{Output, explain, feed_positions, heading, is_stdin},
    draw,
    exit::{Exit, conclude},
    four,
    options::{ColumnsOption, FirstOption, NumberingOption, RulesOption, SymbolsOption},
    tables,
};
use crate::{
    app::link,
    app::series::AnyRules,
    report::{GameTotals, Grader, game_in_brief},
    three::{
        Game,
        coach::{self, Grade},
        notation::{GameReading, Note, PositionReader, ReadError},
    },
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
    #[command(flatten)]
    first: FirstOption,
    #[command(flatten)]
    numbering: NumberingOption,
    #[command(flatten)]
    symbols: SymbolsOption,
    #[command(flatten)]
    columns: ColumnsOption,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let AnyRules::Three(rules) = args.rules.rules else {
        let request = four::Request {
            file: args.file.as_deref(),
            first: args.first.first,
            numbering: args.numbering.numbering,
            symbols: args.symbols.given(),
            columns: args.columns.given(),
            json: args.json,
        };
        return four::review(&request, &[&args.moves[..], &args.named].concat());
    };
    let (first, numbering) = (args.first.first, args.numbering.numbering);
    let reader =
        PositionReader::new(rules, first, numbering, args.symbols.given(), args.columns.given())
            .for_review();
    let (mut report, mut output) = (Report::default(), Output::new(args.json));
    let words = [args.moves, args.named].concat();
    let text = words.join(" ");
    let printed = if words.is_empty() || is_stdin(&text) {
        feed_positions(
            args.file.as_deref(),
            "games, such as 1593748",
            reader,
            &mut output,
            |read, output| report.add(read, output),
        )
    } else {
        match reader.argument(&text) {
            Err(_) if Path::new(&text).is_file() => {
                bail!("{text:?} is a file, not a game: put --file before it")
            }
            Err(error) => bail!(explain(&error, &text)),
            read => Ok(report.add(Some(read), &mut output)?),
        }
    };
    conclude(printed.and_then(|()| Ok(report.finish(&mut output)?)), output.exit(false))
}

/// A lone game in full, or else a line for each and the totals.
#[derive(Default)]
struct Report {
    grader: Grader,
    totals: GameTotals,
    /// The first game, until it is known whether it is the only one.
    held: Option<GameReading>,
    /// Those that people have been shown. A file has the same on every game.
    notes: Vec<Note>,
}

impl Report {
    /// Takes the next game, or word that it is slow to come.
    fn add(
        &mut self,
        read: Option<Result<GameReading, ReadError>>,
        output: &mut Output,
    ) -> io::Result<()> {
        if let Some(held) = self.held.take() {
            self.on_a_line(&held, output)?;
        }
        match read {
            Some(Ok(it)) if output.json => output.object(&self.grader.json(&it)),
            Some(Ok(it)) if self.totals.games() + output.errors > 0 => self.on_a_line(&it, output),
            Some(Err(error)) => output.error(error),
            first => {
                self.held = first.and_then(Result::ok);
                Ok(())
            }
        }
    }

    fn on_a_line(&mut self, reading: &GameReading, output: &mut Output) -> io::Result<()> {
        for note in &reading.notes {
            if !self.notes.contains(note) {
                self.notes.push(*note);
                writeln!(output, "Note: {note}.")?;
            }
        }
        let (game, grades) = (&reading.game, self.grader.grades(&reading.game));
        self.totals.add(game, &grades);
        writeln!(
            output,
            "{}{}",
            heading(reading.line, reading.label.as_deref()),
            game_in_brief(game, &grades)
        )
    }

    fn finish(&mut self, output: &mut Output) -> io::Result<()> {
        if let Some(GameReading { game, label, notes, .. }) = self.held.take() {
            let mut out = output.styled()?;
            let notes = notes.iter().map(|note| format!("Note: {note}."));
            label.into_iter().chain(notes).try_for_each(|line| writeln!(out, "{line}\n"))?;
            describe(&mut out, &game, &coach::review(&game))?;
            let link = link::to_review(&game);
            writeln!(out, "\nWith `noughts` running, step through it at\n{link}")?;
        } else if self.totals.games() > 0 {
            let totals = self.totals.lines(output.errors).join("\n");
            writeln!(output, "\n{totals}")?;
        }
        output.finish()
    }
}

fn describe(out: &mut impl Write, game: &Game, grades: &[Grade]) -> io::Result<()> {
    writeln!(out, "{}\n\n{}", draw::position(game.position()), coach::outlook(game.position()))?;
    if let Some(note) = draw::vanishing(game.position()) {
        writeln!(out, "{note}")?;
    }
    tables::grades(out, grades)?;
    if let Some(reason) = coach::won_from_the_start(game) {
        writeln!(out, "{reason}")?;
    }
    let mut mistakes = grades.iter().filter(|grade| grade.is_mistake());
    mistakes.try_for_each(|grade| writeln!(out, "\n{}", draw::mistake(grade)))
}
