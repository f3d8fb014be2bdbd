//! Finding a Python or a Node.js that works. One on the path may be only a stub, such as the link
//! to the Store on Windows, and its failure must not be held against the bots.

use std::{
    collections::BTreeMap,
    ffi::OsStr,
    path::{Path, PathBuf},
    process::Command,
    sync::Mutex,
};

use crate::common::{crew::lock, words::one_of};

pub struct Interpreter {
    language: &'static str,
    /// The likeliest first.
    commands: &'static [&'static str],
    /// Arguments with which it does nothing, and succeeds.
    trial: [&'static str; 2],
}

pub static PYTHON: Interpreter = Interpreter {
    language: "Python 3",
    commands: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] },
    // Python 2 refuses this syntax.
    trial: ["-c", "f''"],
};

pub static NODE: Interpreter =
    Interpreter { language: "Node.js", commands: &["node", "nodejs"], trial: ["-e", "0"] };

#[derive(Debug, thiserror::Error)]
pub enum NoInterpreter {
    #[error("this bot needs {language}: install it, so that {commands} is on the path")]
    Missing { language: &'static str, commands: String },
    #[error(
        "{} does not run {language}, and may be only a link to an installer. Install {language}, \
         or put one that works first on the path",
        path.display()
    )]
    Broken { language: &'static str, path: PathBuf },
}

impl Interpreter {
    /// The first on the path that works.
    pub fn find(&self) -> Result<PathBuf, NoInterpreter> {
        let found = self.commands.iter().filter_map(|command| which::which_all(command).ok());
        self.first_working(found.flatten(), self.commands)
    }

    /// Tries the program of a command such as `python3 bot.py`. Any other program passes.
    pub fn ensure_works(program: &OsStr) -> Result<(), NoInterpreter> {
        for interpreter in [&PYTHON, &NODE] {
            if let Some(&command) = interpreter.commands.iter().find(|&&it| it == program) {
                interpreter.first_working(which::which(command).into_iter(), &[command])?;
            }
        }
        Ok(())
    }

    fn first_working(
        &self,
        paths: impl Iterator<Item = PathBuf>,
        commands: &[&str],
    ) -> Result<PathBuf, NoInterpreter> {
        let (language, mut paths) = (self.language, paths.peekable());
        let Some(first) = paths.peek().cloned() else {
            return Err(NoInterpreter::Missing { language, commands: one_of(commands) });
        };
        paths.find(|path| self.works(path)).ok_or(NoInterpreter::Broken { language, path: first })
    }

    /// Each is tried once, however many bots need it.
    fn works(&self, path: &Path) -> bool {
        static TRIED: Mutex<BTreeMap<PathBuf, bool>> = Mutex::new(BTreeMap::new());
        *lock(&TRIED).entry(path.into()).or_insert_with(|| {
            Command::new(path).args(self.trial).output().is_ok_and(|it| it.status.success())
        })
    }
}
