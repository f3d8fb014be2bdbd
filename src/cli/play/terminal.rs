//! Matches in the terminal, a line at a time, so that pipes and screen readers can follow.

use std::{
    io::{self, BufRead, IsTerminal, StdinLock, Write},
    ops::ControlFlow,
};

use anstream::AutoStream;

use super::host::{Host, UNDATED};
use crate::{
    app::series::{Choices, Series},
    cli::{
        draw::{self, BOLD},
        lines::{self, Line},
    },
    common::{
        State,
        words::{excerpt, sentence},
    },
};

const WORDS: &str = "\
hint, undo, new, help or quit.
A hint or an undo makes the match practice, which the tally leaves out.";

pub fn play<H: Host>(host: H, choices: Choices<H::Rules>, seed: u64) -> io::Result<()> {
    let mut terminal = Terminal {
        host,
        series: Series::new(choices, seed),
        input: io::stdin().lock(),
        out: anstream::stdout().lock(),
    };
    terminal.welcome(choices)?;
    while terminal.step()?.is_continue() {}
    writeln!(terminal.out, "\nThanks for playing. {}", terminal.tally())
}

struct Terminal<H: Host> {
    host: H,
    series: Series<H::Rules>,
    input: StdinLock<'static>,
    out: AutoStream<io::StdoutLock<'static>>,
}

impl<H: Host> Terminal<H> {
    fn welcome(&mut self, Choices { opponent, rules, mark }: Choices<H::Rules>) -> io::Result<()> {
        match opponent.bot() {
            None => writeln!(self.out, "{BOLD}{rules}, for two players.{BOLD:#}")?,
            Some(bot) => writeln!(
                self.out,
                "{BOLD}{rules}: you are {mark}, against {bot}.{BOLD:#} {}",
                self.host.describe(opponent)
            )?,
        }
        self.help()?;
        self.announce()
    }

    fn help(&mut self) -> io::Result<()> {
        writeln!(self.out, "{}\nType {}, or {WORDS}", self.host.summary(), H::MOVE)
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
        } else if let Some(choice) = self.host.play_bot(&mut self.series) {
            writeln!(self.out, "{} plays {choice}.", self.series.current().choices().opponent)?;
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
        let mover = current.game().turn();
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
        let Some(choice) = H::read_move(typed) else {
            return writeln!(self.out, "{}", H::NO_MOVE);
        };
        match self.series.play(choice, UNDATED) {
            Ok(()) => self.react(),
            Err(refusal) => writeln!(self.out, "{} Choose another.", sentence(refusal)),
        }
    }

    fn react(&mut self) -> io::Result<()> {
        let current = self.series.current();
        if let Some(comment) = H::comment(current) {
            writeln!(self.out, "{}: \"{}\"", current.choices().opponent, comment)?;
        }
        self.show_to_mover()
    }

    /// Draws the board, unless the bot is about to change it.
    fn show_to_mover(&mut self) -> io::Result<()> {
        if self.series.current().awaits_bot() {
            return Ok(());
        }
        writeln!(self.out, "\n{}", H::draw(self.series.current().game()))
    }

    fn hint(&mut self) -> io::Result<()> {
        self.host.hint(&mut self.series).map_or(Ok(()), |hint| writeln!(self.out, "{hint}"))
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
        self.host.review(current).iter().try_for_each(|line| writeln!(self.out, "{line}"))
    }

    fn tally(&self) -> String {
        let columns = self.series.tally().columns(self.series.current().choices().opponent);
        format!("Tally: {}", columns.map(|(name, count)| format!("{name} {count}")).join(" "))
    }
}
