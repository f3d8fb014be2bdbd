//! Matches in the terminal, a line at a time, so that pipes and screen readers can follow.

use std::{
    io::{self, BufRead, IsTerminal, Write},
    ops::ControlFlow,
};

use super::{
    guest::Guest,
    host::{Host, UNDATED},
};
use crate::{
    app::series::{Choices, Series},
    cli::{
        draw::{self, BOLD},
        exit::Exit,
        lines::{self, Line},
        wrap::{self, print},
    },
    common::{
        Mark, Ruled,
        words::{excerpt, sentence},
    },
};

const WORDS: &str = "\
hint, undo, review, score, new, help or quit.
A hint or an undo makes the match practice, which the tally leaves out.";

pub fn play<H: Host>(
    host: H,
    choices: Choices<H::Rules>,
    guest: Option<Guest<H>>,
    first: Mark,
    seed: u64,
) -> anyhow::Result<Exit> {
    let mut terminal = Terminal { host, series: Series::new(choices, seed), guest, first };
    terminal.welcome(choices)?;
    loop {
        if let ControlFlow::Break(exit) = terminal.step()? {
            print(&format!("\nThanks for playing. {}", terminal.tally()))?;
            return Ok(exit);
        }
    }
}

struct Terminal<H: Host> {
    host: H,
    series: Series<H::Rules>,
    guest: Option<Guest<H>>,
    /// The side that starts the first match.
    first: Mark,
}

impl<H: Host> Terminal<H> {
    fn welcome(&mut self, Choices { opponent, rules, mark }: Choices<H::Rules>) -> io::Result<()> {
        let against =
            |name: &str| format!("{BOLD}{rules}: you are {mark}, against {name}.{BOLD:#}");
        print(&match (&self.guest, opponent.is_bot()) {
            (Some(guest), _) => against(&guest.name),
            (None, true) => against(&opponent.to_string()) + " " + self.host.describe(opponent),
            (None, false) => format!("{BOLD}{rules}, for two players.{BOLD:#}"),
        })?;
        self.help()?;
        self.announce()
    }

    fn help(&self) -> io::Result<()> {
        print(&format!("{}\nType {}, or {WORDS}", self.host.summary(), H::MOVE))
    }

    fn announce(&mut self) -> io::Result<()> {
        let finished = self.series.records().len();
        self.series.give_start_to(if finished.is_multiple_of(2) {
            self.first
        } else {
            !self.first
        });
        let status = self.series.current().status();
        print(&format!("\n{BOLD}Match {}. {status}.{BOLD:#}", finished + 1))?;
        self.show_to_mover()
    }

    /// Does whatever comes next, and breaks when the person leaves or a guest fails.
    fn step(&mut self) -> io::Result<ControlFlow<Exit>> {
        let game = self.series.current().game();
        if game.is_over() {
            self.conclude()?;
            self.next_match()?;
        } else if let Some(guest) = self.guest.as_mut().filter(|guest| guest.is_to_move(game)) {
            match guest.play(&mut self.series) {
                Ok(told) => print(&told).and_then(|()| self.react())?,
                Err(told) => {
                    return print(&told).map(|()| ControlFlow::Break(Exit::NegativeFinding));
                }
            }
        } else if let Some(choice) = self.host.play_bot(&mut self.series) {
            print(&format!("{} plays {choice}.", self.series.current().choices().opponent))?;
            self.react()?;
        } else {
            let typed = self.prompt()?.unwrap_or_else(|| "quit".into());
            match typed.to_ascii_lowercase().as_str() {
                "quit" | "q" | "exit" => return Ok(ControlFlow::Break(Exit::Success)),
                "hint" | "h" => self.hint()?,
                "undo" | "u" => self.undo()?,
                "review" | "r" => self.review()?,
                "score" | "s" | "tally" => print(&self.tally())?,
                "new" | "n" => self.next_match()?,
                "help" | "?" => self.help()?,
                "" => self.show_to_mover()?,
                _ => self.try_move(&typed)?,
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// What the person types, or `None` at the end of the input.
    fn prompt(&self) -> io::Result<Option<String>> {
        let (mut input, mut out) = (io::stdin().lock(), anstream::stdout().lock());
        let current = self.series.current();
        let practice = if current.is_practice() { " (practice)" } else { "" };
        write!(out, "{} to play{practice}: ", draw::mark(current.game().turn()))?;
        out.flush()?;
        let typed = match lines::read(&mut input)? {
            None => None,
            Some(Line::Text(text)) => Some(text),
            Some(Line::TooLong) => {
                input.skip_until(b'\n')?;
                Some("(a very long line)".into())
            }
        };
        // A terminal has shown the line already. A transcript of a pipe would lack it.
        if typed.is_none() || !input.is_terminal() {
            writeln!(out, "{}", excerpt(typed.as_deref().unwrap_or(""), 24))?;
        }
        Ok(typed)
    }

    fn try_move(&mut self, typed: &str) -> io::Result<()> {
        match H::read_move(typed).map(|choice| self.series.play(choice, UNDATED)) {
            None => print(H::NO_MOVE),
            Some(Ok(())) => self.react(),
            Some(Err(refusal)) => print(&format!("{} Choose another.", sentence(refusal))),
        }
    }

    fn react(&self) -> io::Result<()> {
        let current = self.series.current();
        if let Some(comment) = H::comment(current) {
            print(&format!("{}: \"{comment}\"", current.choices().opponent))?;
        }
        self.show_to_mover()
    }

    fn awaits_guest(&self) -> bool {
        self.guest.as_ref().is_some_and(|guest| guest.is_to_move(self.series.current().game()))
    }

    /// Whether a person has a move in the match on the board.
    fn has_moved(&self) -> bool {
        let current = self.series.current();
        current.can_take_back() && (self.guest.is_none() || current.game().moves().len() > 1)
    }

    /// Draws the board, unless the bot is about to change it.
    fn show_to_mover(&self) -> io::Result<()> {
        if self.series.current().awaits_bot() || self.awaits_guest() {
            return Ok(());
        }
        print(&format!("\n{}", H::draw(self.series.current().game())))
    }

    fn hint(&mut self) -> io::Result<()> {
        self.host.hint(&mut self.series).map_or(Ok(()), |hint| print(&hint))
    }

    fn undo(&mut self) -> io::Result<()> {
        if !self.has_moved() {
            return print("There is no move to take back.");
        }
        while self.series.take_back() && self.awaits_guest() {}
        print("Move taken back.")?;
        self.show_to_mover()
    }

    /// Grades the match so far, which is help, or else the one before it.
    fn review(&mut self) -> io::Result<()> {
        let (heading, played) = if self.has_moved() {
            self.series.take_hint();
            ("This match so far. Looking makes it practice.", self.series.current())
        } else if let Some(record) = self.series.records().last() {
            ("The last match.", &record.played)
        } else {
            return print("There are no moves to review.");
        };
        print(&format!("{BOLD}{heading}{BOLD:#}"))?;
        self.host.grade(played.game(), &mut wrap::stdout())?;
        self.host.review(played).iter().try_for_each(|line| print(line))
    }

    fn next_match(&mut self) -> io::Result<()> {
        self.series.start(self.series.current().choices());
        self.announce()
    }

    fn conclude(&mut self) -> io::Result<()> {
        let current = self.series.current();
        let practice = if current.is_practice() { " That was practice." } else { "" };
        print(&format!("{BOLD}{}.{BOLD:#}{practice} {}\n", current.status(), self.tally()))?;
        self.host.review(current).iter().try_for_each(|line| print(line))
    }

    fn tally(&self) -> String {
        let columns = self.series.tally().columns(self.series.current().choices().opponent);
        format!("Tally: {}", columns.map(|(name, count)| format!("{name} {count}")).join(" "))
    }
}
