//! From the words that name a bot to the process that runs it.

use std::{
    ffi::{OsStr, OsString},
    io::ErrorKind,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, anyhow};

use super::{
    adapter::Source,
    interpreter::{Interpreter, NoInterpreter},
    program::Program,
};
use crate::{cli::options::RULES_VARIABLE, common::words::excerpt};

#[derive(Clone)]
pub enum Launch {
    /// A program that speaks the protocol, and its arguments.
    Program(OsString, Vec<OsString>),
    /// A function in a source file.
    Function(Box<Source>),
}

impl Launch {
    pub fn new(words: &[OsString]) -> anyhow::Result<Self> {
        let (name, arguments) = words.split_first().context("its command is empty")?;
        Ok(match Source::named(name, arguments)? {
            Some(source) => Self::Function(Box::new(source)),
            None => {
                Interpreter::ensure_works(name)?;
                Self::Program(name.clone(), arguments.into())
            }
        })
    }

    /// Whether this is a Python or JavaScript file that exists, with or without a function.
    pub fn is_source(word: &str) -> bool {
        Source::is_file(word)
    }

    /// From a command in one piece, parted and quoted as a shell would, though none runs it.
    pub fn parse(command: &str) -> anyhow::Result<Self> {
        let words = if Source::is_file(command) || Path::new(command).is_file() {
            vec![command.into()]
        } else if cfg!(windows) {
            shell_words::split(&command.replace('\\', "/"))?
        } else {
            shell_words::split(command)?
        };
        Self::new(&words.into_iter().map(OsString::from).collect::<Vec<_>>())
    }

    /// Fails only where the command lacks an interpreter, which is this computer's fault. Whatever
    /// else is wrong with it is the bot's, and shows when it is started.
    pub fn ensure_interpreter(command: &str) -> anyhow::Result<()> {
        match Self::parse(command) {
            Err(error) if error.is::<NoInterpreter>() => Err(error),
            _ => Ok(()),
        }
    }

    pub(super) fn start(&self, rules: &str) -> anyhow::Result<Program> {
        let mut command = match self {
            Self::Function(source) => source.command(),
            Self::Program(name, arguments) => {
                let mut command = Command::new(locate(name));
                command.args(arguments);
                command
            }
        };
        command.env(RULES_VARIABLE, rules);
        let name = excerpt(&command.get_program().to_string_lossy(), 200);
        Program::start(command).map_err(|error| {
            let cure = match error.kind() {
                ErrorKind::PermissionDenied => {
                    "Make it executable with chmod +x, or name its interpreter"
                }
                _ => "Give the program and its arguments as separate words",
            };
            anyhow!("cannot start \"{name}\": {error}. {cure}, such as: python3 bot.py")
        })
    }
}

/// Windows by itself finds only `.exe` files, and not a `.cmd` such as `npx`.
fn locate(name: &OsStr) -> PathBuf {
    cfg!(windows).then(|| which::which(name).ok()).flatten().unwrap_or_else(|| name.into())
}
