//! The ways in which a program fails to answer, and their words.

use std::{process::ExitStatus, time::Duration};

use crate::{common::words::excerpt, judging::Fault};

pub const ONE_LINE: &str = "Write one line for each question, and all else to standard error.";

/// For a program that has never given a move, and so may not know of the protocol.
pub const ADAPTERS: &str = "\
If it is a Python or JavaScript function, such as CS50's minimax(board), an adapter can run it: \
name the file alone, with no interpreter, as in `noughts audit -- tictactoe.py` or `-- bot.js:bestMove`.";

#[derive(Debug)]
pub enum Failure {
    /// A line beyond the one answer to each question.
    Unasked(String),
    Flood,
    /// It was still at work when the wait ended.
    Slow(Duration),
    /// It was waiting for more input, and had not answered.
    Silence(Duration),
    /// The same, but an answer came out as it left.
    Unflushed(Duration),
    /// It answers without reading, and its input has filled up.
    NotReading,
    Exit(ExitStatus),
    ClosedOutput,
    /// Its file has only these functions, and the adapter cannot tell how to call one.
    NoFunction(String),
    /// No one convention fits its function. This says what was tried, and how to settle it.
    Unsettled(String),
}

/// Why a function is not graded at all: any grade might be for a board that it misread.
#[derive(Debug, thiserror::Error)]
#[error("this bot is not graded. {0}")]
pub struct Unsettled(pub String);

impl Failure {
    /// The time that it cost.
    pub const fn waited(&self) -> Duration {
        match *self {
            Self::Slow(waited) | Self::Silence(waited) | Self::Unflushed(waited) => waited,
            _ => Duration::ZERO,
        }
    }

    /// What the bot did wrong, and the likely cure.
    pub fn fault(&self, has_moved: bool) -> Fault {
        const FLUSH: &str = "End each answer with a newline and flush the output: in Python, print(square, flush=True).";
        const GO_ON: &str = "Keep answering until the input ends.";
        let (kind, what, cure) = match self {
            Self::Unasked(text) => {
                let text = excerpt(text, 60);
                let what = "By then it had written more lines than it was asked for";
                ("unasked", format!("{what}, such as \"{text}\"."), ONE_LINE)
            }
            Self::Flood => {
                ("flood", "It flooded its output without giving an answer.".into(), ONE_LINE)
            }
            Self::Slow(waited) => (
                "slow",
                format!("Raise --timeout: it was still at work when the wait of {waited:?} ended."),
                "If more time does not help, it is stuck on this position.",
            ),
            Self::Silence(waited) => (
                "silence",
                format!("It gave no answer in {waited:?}, and was waiting for more input."),
                if has_moved { "Answer every question, even a lost one." } else { FLUSH },
            ),
            Self::Unflushed(waited) => (
                "silence",
                format!("It gave no answer in {waited:?}, but held one until its input ended."),
                FLUSH,
            ),
            Self::NotReading => (
                "not_reading",
                "It writes answers without reading the questions.".into(),
                "Read a line before each answer.",
            ),
            Self::Exit(status) => {
                ("exit", format!("It exited without answering ({status})."), GO_ON)
            }
            Self::ClosedOutput => ("exit", "It closed its output without answering.".into(), GO_ON),
            Self::Unsettled(why) => return Fault::new("start", why),
            Self::NoFunction(functions) => (
                "exit",
                format!(
                    "Its file was loaded, but no one function fits. The file has: {}.",
                    excerpt(functions, 400)
                ),
                "Name one that takes a board, and perhaps a mark, and returns a move, as FILE:FUNCTION \
                 or FILE:Class.method. If there is none, add one that calls yours.",
            ),
        };
        Fault::new(kind, format!("{what}\n{cure}"))
    }
}
