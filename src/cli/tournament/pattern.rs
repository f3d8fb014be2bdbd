//! Expands `class/*.py`, which the shells of Windows leave to each program.

use std::path::Path;

use anyhow::{Result, bail};
use glob::MatchOptions;

use crate::cli::entrant::Entry;

/// The bots that one argument names.
#[derive(Clone)]
pub struct Entries(pub Vec<Entry>);

impl Entries {
    pub fn parse(text: &str) -> Result<Self> {
        let is_pattern = text.contains(['*', '?']) && !Path::new(text).is_file();
        let files = if is_pattern { files_fitting(text) } else { Vec::new() };
        let entries = match files[..] {
            [] if is_pattern && !text.contains('=') => bail!("no file fits this pattern"),
            [] => vec![Entry::parse(text)?],
            _ => files.iter().map(|file| Entry::parse(file)).collect::<Result<_>>()?,
        };
        Ok(Self(entries))
    }
}

/// In alphabetical order. As on Windows, only `*` and `?` are special.
fn files_fitting(pattern: &str) -> Vec<String> {
    let options = MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let paths = glob::glob_with(&pattern.replace('[', "[[]"), options).into_iter().flatten();
    let files = paths.flatten().filter(|path| path.is_file());
    files.map(|file| file.to_string_lossy().into()).collect()
}
