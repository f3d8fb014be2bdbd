//! Talking to the adapter's script: a line of JSON each way for each call.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    convention::{Convention, Options},
    trial::{self, Tried},
};
use crate::{
    cli::games::Printed,
    cli::outside::{failure::Failure, program::Program},
    common::{Mark, Ruled, words::excerpt},
    judging::{Answer, Fault},
};

const OVERRULE: &str =
    "That is a guess, unless --board, --symbols and --numbering follow the file's name.";
/// A trial is cut short by the script, so the wait for it need not be tight.
const TRIAL_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Deserialize, Default)]
#[serde(default)]
struct Reply {
    function: String,
    returned: Value,
    /// The end of a traceback.
    raised: Option<String>,
    cut_short: bool,
    /// What the file has, if none of it can be called.
    unfit: Option<String>,
}

pub struct Adapter {
    options: Options,
    side: Option<Mark>,
    /// Found at the first question, and kept through restarts.
    convention: Option<Convention>,
    function: String,
}

impl Adapter {
    pub const STOPPED: &str = "Its file could not be loaded, or it ended the program.";

    pub const fn new(options: Options, side: Option<Mark>) -> Self {
        Self { options, side, convention: None, function: String::new() }
    }

    pub fn description(&self) -> Option<String> {
        let (function, convention) = (excerpt(&self.function, 60), self.convention.as_ref()?);
        Some(format!("Its function {function} is given {convention}.\n{OVERRULE}"))
    }

    pub fn ask<R: Printed>(
        &mut self,
        program: &mut Program,
        game: &R::Game,
        patience: Duration,
    ) -> Result<Answer<R>, Failure> {
        let mut call = |convention: &Convention,
                        (board, turn): (&str, Mark),
                        seconds: Option<f64>,
                        patience| {
            let (arguments, depth) =
                (convention.arguments::<R>(board, turn), board.matches('.').count());
            let request = json!({ "arguments": arguments, "depth": depth, "seconds": seconds });
            let line = program.ask(&request.to_string(), patience)?;
            let reply: Reply = serde_json::from_str(&line).map_err(|_| Failure::Unasked(line))?;
            self.function.clone_from(&reply.function);
            match reply.unfit {
                Some(functions) => Err(Failure::NoFunction(functions)),
                None => Ok(reply),
            }
        };
        if self.convention.is_none() {
            self.convention =
                trial::find::<R>(&self.options, self.side, |convention, trial, seconds| {
                    Ok(
                        match call(convention, trial, Some(seconds), patience.max(TRIAL_PATIENCE))?
                        {
                            Reply { cut_short: true, .. } => Tried::CutShort,
                            Reply { raised: Some(_), .. } => Tried::Raised,
                            Reply { returned, .. } => Tried::Returned(returned),
                        },
                    )
                })?;
        }
        let convention = self.convention.as_ref().ok_or(Failure::ClosedOutput)?;
        let board = game.board().to_string();
        let Reply { returned, raised, .. } =
            call(convention, (&board, game.turn()), None, patience)?;
        if let Some(traceback) = raised {
            let mut fault = Fault::new("exception", "Its function raised an error.");
            fault.stderr = traceback;
            return Ok(Err(fault));
        }
        Ok(convention.read::<R>(&returned).and_then(R::numbered).ok_or_else(|| {
            let (returned, name) = (excerpt(&returned.to_string(), 60), R::NOUN);
            let what = format!("Its function returned {returned}, which names no {name}.");
            Fault::new("nonsense", what + "\nReturn a number, or a row and a column.")
        }))
    }
}
