//! A source file named as a bot: `FILE[:FUNCTION] [OPTIONS]`.

use std::{
    ffi::{OsStr, OsString},
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, anyhow};
use clap::Parser;

use super::{call::Adapter, convention::Options};
use crate::{
    cli::outside::interpreter::{Interpreter, NODE, PYTHON},
    common::Mark,
};

/// How much of a file is looked at, to see what kind of bot it is.
const LOOKED_AT: u64 = 1 << 20;

/// The names that a bot's function usually has, best first, in lower case and without `_`.
const USUAL_NAMES: &str = "bestmove getbestmove findbestmove choosemove getmove selectmove \
    pickmove nextmove aimove getaimove computermove getcomputermove botmove minimax \
    choose move bot agent strategy makemove play";

struct Language {
    extensions: &'static [&'static str],
    interpreter: &'static Interpreter,
    /// What runs the adapter, up to its own arguments.
    adapter: &'static [&'static str],
    /// A file with one of these reads the questions for itself.
    signs_of_protocol: &'static [&'static str],
}

static LANGUAGES: [Language; 2] = [
    Language {
        extensions: &["py"],
        interpreter: &PYTHON,
        adapter: &["-B", "-c", include_str!("adapter.py")],
        signs_of_protocol: &["sys.stdin", "import stdin", "input().split()"],
    },
    Language {
        extensions: &["js", "mjs", "cjs"],
        interpreter: &NODE,
        adapter: &["-e", include_str!("adapter.cjs"), "--"],
        signs_of_protocol: &["process.stdin"],
    },
];

#[derive(Clone)]
pub struct Source {
    path: PathBuf,
    language: &'static Language,
    interpreter: PathBuf,
    function: Option<String>,
    /// None if the file speaks the protocol, and needs only its interpreter.
    options: Option<Options>,
    arguments: Vec<OsString>,
}

impl Source {
    /// Whether this is the whole name of a source file that exists, with or without a function.
    pub fn is_file(word: &str) -> bool {
        split(word).is_some_and(|(path, ..)| path.is_file())
    }

    /// The source that a command names, unless it names a program.
    pub fn named(word: &OsStr, arguments: &[OsString]) -> anyhow::Result<Option<Self>> {
        let Some((path, language, function)) = word.to_str().and_then(split) else {
            return Ok(None);
        };
        let is_program = function.is_none() && cfg!(unix) && which::which(path).is_ok();
        let mut bytes = Vec::new();
        match File::open(path).and_then(|file| file.take(LOOKED_AT).read_to_end(&mut bytes)) {
            // It is on the path, or else has a line that names its interpreter.
            Err(_) if is_program => return Ok(None),
            Ok(_) if bytes.starts_with(b"#!") && is_program => return Ok(None),
            read => read.with_context(|| format!("cannot open {path:?}"))?,
        };
        let text = String::from_utf8_lossy(&bytes);
        let speaks = function.is_none()
            && language.signs_of_protocol.iter().any(|sign| text.contains(sign))
            && !text.contains(".question(");
        let options =
            (!speaks).then(|| Options::try_parse_from(arguments)).transpose().map_err(|error| {
                anyhow!(
                    "after {path:?}: {}",
                    error.to_string().trim_start_matches("error: ").trim_end()
                )
            })?;
        let (path, function) = (std::path::absolute(path)?, function.map(String::from));
        let interpreter = language.interpreter.find()?;
        Ok(Some(Self {
            path,
            language,
            interpreter,
            function,
            options,
            arguments: arguments.into(),
        }))
    }

    pub fn adapter(&self, side: Option<Mark>) -> Option<Adapter> {
        Some(Adapter::new(self.options.clone()?, side))
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.interpreter);
        if self.options.is_none() {
            command.arg(&self.path).args(&self.arguments);
        } else {
            let function = self.function.as_deref().unwrap_or_default();
            command.args(self.language.adapter).arg(&self.path).args([function, USUAL_NAMES]);
            // So that it finds the files that it keeps beside it.
            command.current_dir(self.path.parent().unwrap_or(&self.path));
        }
        command
    }
}

fn split(word: &str) -> Option<(&Path, &'static Language, Option<&str>)> {
    let language = |path: &str| {
        let extension = Path::new(path).extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
    };
    match language(word) {
        Some(language) => Some((Path::new(word), language, None)),
        None => {
            let (path, function) = word.rsplit_once(':')?;
            Some((Path::new(path), language(path)?, Some(function)))
        }
    }
}
