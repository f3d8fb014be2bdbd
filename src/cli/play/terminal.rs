//! Matches in the terminal, a line at a time, so that pipes and screen readers can follow.

use std::{
    io::{self, BufRead, IsTerminal, Write},
    ops::ControlFlow,
};

use super::guest::{Guest, UNDATED};
use crate::{
    app::{
        games::Coached,
        series::{Choices, Match, Series},
    },
    cli::{
        draw::{self, BOLD},
        exit::Exit,
        games::Printed,
        lines::{self, Line},
        search::during,
        tables,
        wrap::print,
    },
    common::{
        Mark, Ruled,
        crew::cores,
        words::{excerpt, sentence},
    },
    report::Grader,
};

/// A review lists no more mistakes than this, beside the one that it starts with.
const MISTAKES_SHOWN: usize = 2;

const WORDS: &str = "\
hint, undo, review, score, new, help or quit.
A hint or an undo makes the match practice, which the tally leaves out.";

pub fn play<R: Printed>(
    choices: Choices<R>,
    guest: Option<Guest<R>>,
    first: Mark,
    seed: u64,
) -> anyhow::Result<Exit> {
    let solver = R::solver(cores());
    let mut terminal = Terminal { solver, series: Series::new(choices, seed), guest, first };
    terminal.welcome(choices)?;
    loop {
        if let ControlFlow::Break(exit) = terminal.step()? {
            print(&format!("\nThanks for playing. {}", terminal.tally()))?;
            return Ok(exit);
        }
    }
}

struct Terminal<R: Printed> {
    solver: R::Solver,
    series: Series<R>,
    guest: Option<Guest<R>>,
    /// The side that starts the first match.
    first: Mark,
}

impl<R: Printed> Terminal<R> {
    fn welcome(&mut self, Choices { opponent, rules, mark }: Choices<R>) -> io::Result<()> {
        let against =
            |name: &str| format!("{BOLD}{rules}: you are {mark}, against {name}.{BOLD:#}");
        print(&match (&self.guest, opponent.is_bot()) {
            (Some(guest), _) => against(&guest.name),
            (None, true) => against(&opponent.to_string()) + " " + rules.description(opponent),
            (None, false) => format!("{BOLD}{rules}, for two players.{BOLD:#}"),
        })?;
        self.help()?;
        self.announce()
    }

    fn help(&self) -> io::Result<()> {
        let rules = self.series.current().choices().rules;
        let legend = rules.legend().map(|legend| format!("\n{legend}")).unwrap_or_default();
        print(&format!("{}{legend}\nType {}, or {WORDS}", rules.summary(), R::MOVE))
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
        } else if self.series.current().awaits_bot()
            && let Some(choice) =
                during("Thinking", || self.series.play_bot(&mut self.solver, UNDATED))
        {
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
        match R::read_move(typed).map(|choice| self.series.play(choice, UNDATED)) {
            None => print(&format!(
                "That is not a {}. Type one of 1 to {}, or help.",
                R::NOUN,
                R::MOVES.len()
            )),
            Some(Ok(())) => self.react(),
            Some(Err(refusal)) => print(&format!("{} Choose another.", sentence(refusal))),
        }
    }

    fn react(&self) -> io::Result<()> {
        let current = self.series.current();
        if let Some(comment) = current.comment() {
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
        let game = self.series.current().game();
        let footnote = R::footnote(game).map(|note| format!("\n{note}")).unwrap_or_default();
        print(&format!("\n{}\n{footnote}", R::draw_game(game)))
    }

    fn hint(&mut self) -> io::Result<()> {
        self.series.take_hint();
        let (current, oracle) = (self.series.current(), R::Game::oracle(&self.solver));
        let hint = during("Thinking", || current.game().hint(current.voice().numbered(), oracle));
        let Some(hint) = hint else { return Ok(()) };
        let rules =
            hint.plan.into_iter().flat_map(|plan| [plan.preamble].into_iter().chain(plan.rules));
        print(&[hint.text].into_iter().chain(rules).collect::<Vec<_>>().join("\n  "))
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
        print(&during("Reviewing", || review(played, true, &mut self.solver)))
    }

    fn next_match(&mut self) -> io::Result<()> {
        self.series.start(self.series.current().choices());
        self.announce()
    }

    fn conclude(&mut self) -> io::Result<()> {
        let current = self.series.current();
        let practice = if current.is_practice() { " That was practice." } else { "" };
        print(&format!("{BOLD}{}.{BOLD:#}{practice} {}\n", current.status(), self.tally()))?;
        print(&during("Reviewing", || review(current, false, &mut self.solver)))
    }

    fn tally(&self) -> String {
        let columns = self.series.tally().columns(self.series.current().choices().opponent);
        format!("Tally: {}", columns.map(|(name, count)| format!("{name} {count}")).join(" "))
    }
}

/// Why a match went as it did, its last mistakes, and where to see more.
fn review<R: Printed>(played: &Match<R>, with_table: bool, solver: &mut R::Solver) -> String {
    let Some(review) = R::review(played.game(), played.voice(), solver) else {
        return String::new();
    };
    let mut lines = vec![R::tell_game(&review, solver)];
    if with_table {
        lines.extend(tables::grades(&Grader::<R>::default().grades(played.game(), solver)));
    }
    let shown: Vec<_> = review.other_mistakes().rev().take(MISTAKES_SHOWN).collect();
    let all = review.other_mistakes().count();
    if all > shown.len() {
        lines.push(format!("The last {MISTAKES_SHOWN} of {all} other mistakes:"));
    }
    lines.extend(shown.into_iter().rev().map(|step| R::tell_move(step, &review, false, solver)));
    lines.push(format!("Full review: {}", R::full_review(played.game())));
    lines.join("\n")
}
