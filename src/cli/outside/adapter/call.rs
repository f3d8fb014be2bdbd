//! Talking to the adapter's script: a line of JSON each way for each call.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    convention::Convention,
    options::Options,
    trial::{self, Called},
};
use crate::{
    cli::games::Printed,
    cli::outside::{failure::Failure, program::Program},
    common::{Mark, Ruled, words::excerpt},
    judging::{Answer, Fault},
};

const OVERRULE: &str =
    "If that is wrong, put --board, --symbols and --numbering after the file's name.";
/// A trial is cut short by the script, so the wait for it need not be tight.
const TRIAL_PATIENCE: Duration = Duration::from_secs(5);
/// Where a search cannot reach the end of the game. A minimax in Python takes a fraction of a
/// second for it.
const USUAL_DEPTH: u8 = 4;

/// What the script says of the file, when it is sent `null`.
#[derive(Deserialize, Default)]
#[serde(default)]
struct Description {
    function: String,
    /// What the file has, if none of it can be called.
    unfit: Option<String>,
    /// Whether the function will be given a depth.
    takes_depth: bool,
    is_kaggle_agent: bool,
    uses_numpy: bool,
    own_mark: Option<Value>,
    /// The short strings and the small numbers in its source.
    constants: Vec<Value>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Reply {
    returned: Value,
    /// The end of a traceback.
    raised: Option<String>,
    /// The error alone.
    error: String,
    cut_short: bool,
}

pub struct Adapter {
    options: Options,
    side: Option<Mark>,
    /// With a sentence that tells it. It is kept through restarts.
    settled: Option<(Convention, String)>,
}

impl Adapter {
    pub const STOPPED: &str = "Its file could not be loaded, or it ended the program.";

    pub const fn new(options: Options, side: Option<Mark>) -> Self {
        Self { options, side, settled: None }
    }

    pub fn description(&self) -> Option<String> {
        self.settled.as_ref().map(|(_, told)| format!("{told}\n{OVERRULE}"))
    }

    /// Finds out how to call the function, unless that is known.
    pub fn settle<R: Printed>(
        &mut self,
        program: &mut Program,
        patience: Duration,
    ) -> Result<Convention, Failure> {
        if let Some((convention, _)) = &self.settled {
            return Ok(convention.clone());
        }
        let file: Description = exchange(program, &Value::Null, patience)?;
        if let Some(functions) = file.unfit {
            return Err(Failure::NoFunction(functions));
        }
        let function = excerpt(&file.function, 60);
        let unsettled = |why: &str| {
            Failure::Unsettled(format!("There is no telling how to call {function}. {why}"))
        };
        (self.options.tries_arrays, self.options.own_mark) = (file.uses_numpy, file.own_mark);
        if self.options.depth.is_some() && !file.takes_depth {
            return Err(unsettled("It has no parameter for a depth: leave out --depth."));
        } else if file.is_kaggle_agent && R::MOVES.len() != R::COLUMNS {
            return Err(unsettled("An agent for Kaggle drops discs: give --rules four."));
        } else if file.is_kaggle_agent {
            self.options.follow_kaggle();
        }

        let mut call = |convention: &Convention, asked: (&str, Mark), seconds| {
            let request = self.request::<R>(convention, asked, Some(seconds));
            Ok(match exchange(program, &request, patience.max(TRIAL_PATIENCE))? {
                Reply { cut_short: true, .. } => Called::CutShort,
                Reply { raised: Some(_), error, .. } => Called::Raised(error),
                Reply { returned, .. } => Called::Returned(returned),
            })
        };
        let convention = trial::settle::<R>(&self.options, self.side, &file.constants, &mut call)
            .map_err(|failure| match failure {
            Failure::Unsettled(why) => unsettled(&why),
            other => other,
        })?;
        let depth = self.depth::<R>().filter(|_| file.takes_depth);
        let depth =
            depth.map(|depth| format!(" It searches to depth {depth}, which --depth sets."));
        let told =
            format!("Its function {function} is given {convention}.{}", depth.unwrap_or_default());
        self.settled = Some((convention.clone(), told));
        Ok(convention)
    }

    pub fn ask<R: Printed>(
        &mut self,
        program: &mut Program,
        game: &R::Game,
        patience: Duration,
    ) -> Result<Answer<R>, Failure> {
        let convention = self.settle::<R>(program, patience)?;
        let request =
            self.request::<R>(&convention, (&game.board().to_string(), game.turn()), None);
        let Reply { returned, raised, .. } = exchange(program, &request, patience)?;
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

    /// There is none where a search is to fill the board.
    fn depth<R: Printed>(&self) -> Option<u8> {
        self.options.depth.or((!R::IS_ENUMERABLE).then_some(USUAL_DEPTH))
    }

    /// A call with `seconds` is a trial.
    fn request<R: Printed>(
        &self,
        convention: &Convention,
        (board, turn): (&str, Mark),
        seconds: Option<f64>,
    ) -> Value {
        json!({
            "arguments": convention.arguments::<R>(board, turn),
            "is_array": convention.layout.is_array,
            "depth": self.depth::<R>().map_or_else(|| board.matches('.').count(), usize::from),
            "seconds": seconds,
            "seed": board.bytes().fold(0_u16, |mixed, it| mixed.wrapping_mul(31) ^ u16::from(it)),
        })
    }
}

fn exchange<T: for<'a> Deserialize<'a>>(
    program: &mut Program,
    request: &Value,
    patience: Duration,
) -> Result<T, Failure> {
    let line = program.ask(&request.to_string(), patience)?;
    serde_json::from_str(&line).map_err(|_| Failure::Unasked(line))
}
