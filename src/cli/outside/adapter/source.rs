//! A source file named as a bot: `FILE[:FUNCTION] [OPTIONS]`.

use std::{
    ffi::{OsStr, OsString},
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, anyhow, ensure};
use clap::Parser;

use super::{call::Adapter, options::Options};
use crate::{
    cli::outside::interpreter::{Interpreter, NODE, PYTHON},
    common::Mark,
};

/// How much of a file is looked at, to see what kind of bot it is.
const LOOKED_AT: u64 = 1 << 20;

/// The names that a bot's function usually has, best first, in lower case and without `_`.
const USUAL_NAMES: &str = "bestmove getbestmove findbestmove choosemove getmove selectmove \
    pickmove nextmove aimove getaimove computermove getcomputermove botmove minimax \
    alphabeta negamax getalphabetamove choose move bot agent strategy makemove play";

struct Language {
    extensions: &'static [&'static str],
    interpreter: &'static Interpreter,
    /// What runs the adapter, up to its own arguments.
    adapter: &'static [&'static str],
    /// A file with one of these reads the questions for itself.
    signs_of_protocol: &'static [&'static str],
    /// So does an executable file with one of these, unless it also has a sign of a person.
    signs_of_input: &'static [&'static str],
    signs_of_a_person: &'static [&'static str],
    signs_of_a_function: &'static [&'static str],
}

static LANGUAGES: [Language; 2] = [
    Language {
        extensions: &["py"],
        interpreter: &PYTHON,
        adapter: &["-B", "-c", include_str!("adapter.py")],
        signs_of_protocol: &["sys.stdin", "import stdin", "input().split()"],
        signs_of_input: &["stdin", "input()", "fileinput", "open(0"],
        signs_of_a_person: &["int(input(", "input(\"", "input('", "input(f", "pygame"],
        signs_of_a_function: &["def ", "lambda "],
    },
    Language {
        extensions: &["js", "mjs", "cjs", "html", "htm"],
        interpreter: &NODE,
        adapter: &["-e", include_str!("adapter.cjs"), "--"],
        signs_of_protocol: &["process.stdin"],
        signs_of_input: &["stdin", "readFileSync(0", "readSync(0"],
        signs_of_a_person: &[".question("],
        signs_of_a_function: &["function", "=>"],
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
            // It is on the path.
            Err(_) if is_program => return Ok(None),
            read => read.with_context(|| format!("cannot open {path:?}"))?,
        };
        let text = String::from_utf8_lossy(&bytes);
        let has = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
        let options = Options::try_parse_from(arguments);
        let is_script = is_program && text.starts_with("#!");
        let runs_itself = is_script
            && (has(language.signs_of_input) && !has(language.signs_of_a_person)
                || !has(language.signs_of_a_function)
                || !options
                    .as_ref()
                    .is_ok_and(|it| it.files.iter().all(|file| is_javascript(file))));
        let speaks = runs_itself
            || function.is_none()
                && has(language.signs_of_protocol)
                && !text.contains(".question(");
        // The interpreter that it names may have packages that ours lacks.
        if speaks && is_script && has_its_interpreter(&text) {
            return Ok(None);
        }
        let mut options = (!speaks).then_some(options).transpose().map_err(|error| {
            anyhow!(
                "after {path:?}: {}",
                error.to_string().trim_start_matches("error: ").trim_end()
            )
        })?;
        for file in options.iter_mut().flat_map(|options| &mut options.files) {
            ensure!(
                is_javascript(path) && is_javascript(file) && file.is_file(),
                "after {path:?}: {file:?} is neither an option nor another script of the same page"
            );
            *file = std::path::absolute(&file)?;
        }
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
        let Some(Options { depth, files, .. }) = &self.options else {
            command.arg(&self.path).args(&self.arguments);
            return command;
        };
        let function = self.function.as_deref().unwrap_or_default();
        let depth = depth.map(|depth| depth.to_string()).unwrap_or_default();
        command.args(self.language.adapter).arg(&self.path);
        command.args([function, USUAL_NAMES, &depth]).args(files);
        // So that it finds the files that it keeps beside it.
        command.current_dir(self.path.parent().unwrap_or(&self.path));
        command
    }
}

fn is_javascript(file: &Path) -> bool {
    let language = file.to_str().and_then(split).map(|(_, language, _)| language);
    language.is_some_and(|language| std::ptr::eq(language.interpreter, &NODE))
}

/// Whether the program on a script's `#!` line is there. As to the system, a carriage return at
/// the end of that line is a part of its name.
fn has_its_interpreter(script: &str) -> bool {
    let line = script.trim_start_matches("#!").split('\n').next().unwrap_or_default();
    let is_program =
        |word: &&str| !word.is_empty() && !word.starts_with('-') && !word.ends_with("/env");
    line.split([' ', '\t']).find(is_program).is_some_and(|program| which::which(program).is_ok())
}

fn split(word: &str) -> Option<(&Path, &'static Language, Option<&str>)> {
    let language = |path: &str| {
        let extension = Path::new(path).extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
    };
    match language(word) {
        Some(language) => Some((Path::new(word), language, None)),
        None => {
            // With a space it is a whole command, such as `bot.py:minimax --depth 3`.
            let (path, function) = word.rsplit_once(':').filter(|it| !it.1.contains(' '))?;
            Some((Path::new(path), language(path)?, Some(function)))
        }
    }
}
