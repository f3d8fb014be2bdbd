use std::{
    fmt::Display,
    io::{self, Write},
};

/// How a command that ran to its end came out. A command that could not returns an error.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Success = 0,
    /// Such as an unreachable board, or a beatable bot.
    NegativeFinding = 1,
    NotUnderstood = 2,
}

/// The finding, even if printing it met a closed pipe: that must not turn a bad one into a pass.
pub fn conclude(
    printed: Result<(), impl Into<anyhow::Error>>,
    finding: Exit,
) -> anyhow::Result<Exit> {
    match printed.map_err(Into::into) {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(finding),
    }
}

/// Writes a line to standard error. If that cannot be written, there is nowhere left to say so.
pub fn tell(line: impl Display) {
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
