//! Matches in the terminal, a line at a time, so that pipes and screen readers can follow.

use std::{
    io::{self, BufRead, IsTerminal, StdinLock, Write},
    ops::ControlFlow,
};

use anstream::AutoStream;

use crate::{
    app::{
        link::Link,
        series::{Choices, Opponent, Series},
    },
    cli::{
        draw::{self, BOLD},
        exit::Exit,
        lines::{self, Line},
        options::{RulesOption, SeedOption, named},
    },
    common::{
        Mark,
        words::{excerpt, sentence},
    },
    three::{
        coach::{Grade, Review},
        notation::read_square,
    },
};

const EXAMPLES: &str = "\
Examples:
  noughts play
  noughts play --opponent queen --mark O
  noughts play --opponent friend --rules vanishing";

const HELP: &str = "\
Type a square (1 to 9, or R1C1 to R3C3), or hint, undo, new, help or quit.
A hint or an undo makes the match practice, which the tally leaves out.";

/// The records last only until the command ends, so they need no date.
const UNDATED: u64 = 0;

/// A review lists no more mistakes than this. The last ones decided the match.
const MISTAKES_SHOWN: usize = 3;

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

pub fn run(args: Args) -> anyhow::Result<Exit> {
    let choices = Choices { opponent: args.opponent, rules: args.rules.rules, mark: args.mark };
    let mut terminal = Terminal {
        series: Series::new(choices, args.seed.or_random()),
        input: io::stdin().lock(),
        out: anstream::stdout().lock(),
    };
    terminal.welcome(choices)?;
    while terminal.step()?.is_continue() {}
    writeln!(terminal.out, "\nThanks for playing. {}", terminal.tally())?;
    Ok(Exit::Success)
}

struct Terminal {
    series: Series,
    input: StdinLock<'static>,
    out: AutoStream<io::StdoutLock<'static>>,
}

impl Terminal {
    fn welcome(&mut self, Choices { opponent, rules, mark }: Choices) -> io::Result<()> {
        match opponent.bot() {
            None => writeln!(self.out, "{BOLD}{rules}, for two players.{BOLD:#}")?,
            Some(bot) => writeln!(
                self.out,
                "{BOLD}{rules}: you are {mark}, against {bot}.{BOLD:#} {}",
                opponent.description(rules)
            )?,
        }
        self.help()?;
        self.announce()
    }

    fn help(&mut self) -> io::Result<()> {
        let rules = self.series.current().choices().rules;
        write!(self.out, "{}", rules.summary())?;
        if rules.marks_vanish() {
            write!(self.out, "\nThe mark that goes next is shown in (brackets).")?;
        }
        writeln!(self.out, "\n{HELP}")
    }

    fn announce(&mut self) -> io::Result<()> {
        let number = self.series.records().len() + 1;
        writeln!(self.out, "\n{BOLD}Match {number}. {}.{BOLD:#}", self.series.current().status())?;
        self.show_to_mover()
    }

    /// Does whatever comes next, and breaks when the person leaves.
    fn step(&mut self) -> io::Result<ControlFlow<()>> {
        if self.series.current().is_over() {
            self.conclude()?;
            self.next_match()?;
        } else if let Some(square) = self.series.play_bot(UNDATED) {
            writeln!(self.out, "{} plays {square}.", self.series.current().choices().opponent)?;
            self.react()?;
        } else {
            let Some(typed) = self.prompt()? else { return Ok(ControlFlow::Break(())) };
            match typed.to_ascii_lowercase().as_str() {
                "quit" | "q" | "exit" => return Ok(ControlFlow::Break(())),
                "hint" | "h" => self.hint()?,
                "undo" | "u" => self.undo()?,
                "new" | "n" => self.next_match()?,
                "help" | "?" => self.help()?,
                "" => self.show_to_mover()?,
                _ => self.try_move(&typed)?,
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// What the person types, or `None` at the end of the input.
    fn prompt(&mut self) -> io::Result<Option<String>> {
        let current = self.series.current();
        let mover = current.game().position().turn();
        let practice = if current.is_practice() { " (practice)" } else { "" };
        write!(self.out, "{} to play{practice}: ", draw::mark(mover))?;
        self.out.flush()?;
        let typed = match lines::read(&mut self.input)? {
            None => None,
            Some(Line::Text(text)) => Some(text),
            Some(Line::TooLong) => {
                self.input.skip_until(b'\n')?;
                Some("(a very long line)".into())
            }
        };
        // A terminal has shown the line already. A transcript of a pipe would lack it.
        if typed.is_none() || !self.input.is_terminal() {
            writeln!(self.out, "{}", excerpt(typed.as_deref().unwrap_or(""), 24))?;
        }
        Ok(typed)
    }

    fn try_move(&mut self, typed: &str) -> io::Result<()> {
        let Some(square) = read_square(typed) else {
            return writeln!(self.out, "That is not a square. Type one of 1 to 9, or help.");
        };
        match self.series.play(square, UNDATED) {
            Ok(()) => self.react(),
            Err(refusal) => writeln!(self.out, "{} Choose another.", sentence(refusal)),
        }
    }

    fn react(&mut self) -> io::Result<()> {
        let current = self.series.current();
        if let Some(comment) = current.comment() {
            writeln!(self.out, "{}: \"{}\"", current.choices().opponent, comment.text)?;
        }
        self.show_to_mover()
    }

    /// Draws the board, unless the bot is about to change it.
    fn show_to_mover(&mut self) -> io::Result<()> {
        if self.series.current().awaits_bot() {
            return Ok(());
        }
        let position = self.series.current().game().position();
        writeln!(self.out, "\n{}\n", draw::position(position))?;
        if let Some(note) = draw::vanishing(position) {
            let (ply, limit) = (position.ply() + 1, position.rules().ply_limit());
            writeln!(self.out, "Move {ply} of {limit}. {note}")?;
        }
        Ok(())
    }

    fn hint(&mut self) -> io::Result<()> {
        match self.series.hint() {
            Some(hint) => {
                writeln!(self.out, "{}", hint.advice(self.series.current().voice().numbered()))
            }
            None => Ok(()),
        }
    }

    fn undo(&mut self) -> io::Result<()> {
        if !self.series.take_back() {
            return writeln!(self.out, "There is no move to take back.");
        }
        writeln!(self.out, "Move taken back.")?;
        self.show_to_mover()
    }

    fn next_match(&mut self) -> io::Result<()> {
        self.series.start(self.series.current().choices());
        self.announce()
    }

    fn conclude(&mut self) -> io::Result<()> {
        let current = self.series.current();
        let practice = if current.is_practice() { " That was practice." } else { "" };
        writeln!(self.out, "{BOLD}{}.{BOLD:#}{practice} {}\n", current.status(), self.tally())?;

        let review = Review::new(current.game().clone(), current.voice().numbered());
        let mistakes: Vec<Grade> = review.mistakes().collect();
        match mistakes.len() {
            0 => writeln!(self.out, "Neither side made a mistake.")?,
            1..=MISTAKES_SHOWN => {}
            all => writeln!(self.out, "The last {MISTAKES_SHOWN} of {all} mistakes:")?,
        }
        if let Some(reason) = review.won_from_the_start() {
            writeln!(self.out, "{reason}")?;
        }
        for grade in &mistakes[mistakes.len().saturating_sub(MISTAKES_SHOWN)..] {
            writeln!(self.out, "{}", draw::mistake_told(grade, review.voice()))?;
        }
        writeln!(self.out, "Full review: {}", Link::Review(current.game().clone()).address())
    }

    fn tally(&self) -> String {
        let columns = self.series.tally().columns(self.series.current().choices().opponent);
        format!("Tally: {}", columns.map(|(name, count)| format!("{name} {count}")).join(" "))
    }
}
