//! A bot as a command names it: one of ours, or someone's own.

use std::{collections::HashMap, path::Path};

use anyhow::{Context, bail, ensure};

use crate::{
    app::games::AnyRules,
    cli::{
        games::Printed,
        options::ensure_plays,
        outside::{Launch, Limits, Outside},
    },
    common::{
        Mark, Rng, Ruled,
        crew::cores,
        words::{capitalised, excerpt, in_order},
    },
    judging::{Answer, Fault, started_by},
};

const LONGEST_NAME: usize = 200;
/// A bot that has given the same answer to the same game this often is taken to use no chance.
const REPEATS_CHECKED: u32 = 50;

/// A built-in player, `NAME=COMMAND`, or a source file.
#[derive(Clone)]
pub enum Entry {
    BuiltIn(&'static str),
    Outside { name: String, command: String },
}

impl Entry {
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        // A name may start with `=`, and the text of a command may have one anywhere.
        let sign = text.char_indices().skip(1).find(|&(_, c)| c == '=').map(|(at, _)| at);
        let players = AnyRules::all_players();
        let (name, command) = match (players.iter().find(|it| it.eq_ignore_ascii_case(text)), sign)
        {
            (Some(player), _) => return Ok(Self::BuiltIn(player)),
            _ if Launch::is_source(text) || Path::new(text).is_file() => (text, text),
            (_, Some(at)) => (text[..at].trim(), &text[at + 1..]),
            _ => bail!(
                "name a player ({}), a file that exists, or your own bot as NAME=COMMAND in one \
                 argument, such as \"ada=python3 bot.py\"",
                in_order(players)
            ),
        };
        ensure!(!name.is_empty(), "put a name before the =");
        ensure!(!command.trim().is_empty(), "put a command after the =");
        Launch::ensure_interpreter(command)?;
        Ok(Self::Outside { name: excerpt(name, LONGEST_NAME), command: command.into() })
    }

    /// As it was typed, and safe to show.
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(player) => player,
            Self::Outside { name, .. } => name,
        }
    }

    /// As it stands in a sentence.
    pub fn title(&self) -> String {
        self.player().map_or_else(|| self.name().into(), capitalised)
    }

    pub const fn player(&self) -> Option<&'static str> {
        match self {
            Self::BuiltIn(player) => Some(player),
            Self::Outside { .. } => None,
        }
    }

    /// Refuses a built-in player that does not know the rules.
    pub fn ensure_plays(&self, rules: AnyRules) -> anyhow::Result<()> {
        self.player().map_or(Ok(()), |player| ensure_plays(player, rules))
    }

    /// `side` is the only one that it will be asked to play.
    pub fn start<R: Printed>(
        &self,
        rules: R,
        limits: Limits,
        side: Option<Mark>,
    ) -> anyhow::Result<Entrant<R>> {
        Ok(match self {
            Self::BuiltIn(player) => Entrant::new(Mind::BuiltIn(player)),
            Self::Outside { name, command } => Launch::parse(command)
                .and_then(|launch| Entrant::outside(launch, rules, limits, side))
                .with_context(|| name.clone())?,
        })
    }
}

enum Mind {
    BuiltIn(&'static str),
    Outside(Box<Outside>),
}

/// A bot that is ready to be asked.
pub struct Entrant<R: Printed> {
    /// For a built-in player. Whoever asks is using a solver of their own.
    solver: R::Solver,
    threads: usize,
    mind: Mind,
    memory: Option<Memory<R::Move>>,
}

/// The answer to each game so far, kept for as long as the bot is not seen to vary them.
struct Memory<Move> {
    answers: HashMap<String, Move>,
    repeats: u32,
}

impl<R: Printed> Entrant<R> {
    fn new(mind: Mind) -> Self {
        Self { solver: R::solver(cores()), threads: cores(), mind, memory: None }
    }

    /// With so many threads for the searches of a built-in player.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { solver: R::solver(threads), threads, ..self }
    }

    /// From now on it is spared the games that it has answered before, unless it uses chance.
    pub fn remember(&mut self) {
        self.memory = Some(Memory { answers: HashMap::new(), repeats: 0 });
    }

    pub fn outside(
        launch: Launch,
        rules: R,
        limits: Limits,
        side: Option<Mark>,
    ) -> anyhow::Result<Self> {
        let program = Outside::start(launch, rules, limits, side)?;
        Ok(Self::new(Mind::Outside(Box::new(program))))
    }

    pub fn ask(&mut self, game: &R::Game, rng: &mut Rng) -> Answer<R> {
        let program = match &mut self.mind {
            Mind::Outside(program) => program,
            Mind::BuiltIn(player) => {
                let choice = R::choose(player, game.position(), &mut self.solver, rng);
                return choice.ok_or_else(|| Fault::new("silence", "It has no move in this game."));
            }
        };
        let mut ask = || program.ask::<R>(&started_by(Mark::X, game));
        let Some(Memory { answers, repeats }) = &mut self.memory else { return ask() };
        let moves = game.to_string();
        let choice = match answers.get(&moves) {
            Some(&choice) if *repeats >= REPEATS_CHECKED => return Ok(choice),
            _ => ask()?,
        };
        match answers.insert(moves, choice) {
            Some(before) if before != choice => self.memory = None,
            before => *repeats += u32::from(before.is_some()),
        }
        Ok(choice)
    }

    pub fn program(&mut self) -> Option<&mut Outside> {
        match &mut self.mind {
            Mind::Outside(program) => Some(program),
            Mind::BuiltIn(_) => None,
        }
    }

    /// Frees its process or its tables, until it is next asked.
    pub fn rest(&mut self) {
        self.solver = R::solver(self.threads);
        self.program().map(Outside::rest);
    }
}
