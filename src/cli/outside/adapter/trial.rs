//! Finds a function's convention, by calling it in each usual way on boards that are nearly full.

use serde_json::Value;

use super::convention::{Convention, Options, Pair, Shape};
use crate::{
    cli::{
        games::{Printed, Trial},
        outside::failure::Failure,
    },
    common::Mark,
};

/// With the wrong symbol for empty, a function that draws squares until one is free never returns.
/// So each call is cut short, and a function gets the longer time only if it does nothing in less.
const SECONDS: [f64; 2] = [0.1, 3.0];

/// What came of one call.
pub enum Tried {
    Returned(Value),
    Raised,
    CutShort,
}

/// How well a convention suits a function. The first difference settles it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    legal: usize,
    /// Most functions that take a flat list get by with a padded one, until square 9 matters.
    is_unpadded: bool,
    /// Up to half count as none, since a function that cannot see the marks wins so many.
    won: usize,
    /// With the wrong symbol for empty, most functions find no move and return nothing.
    answered: usize,
    returned: usize,
}

/// The convention under which the function does best, and of those the most usual.
pub fn find<R: Printed>(
    options: &Options,
    side: Option<Mark>,
    mut call: impl FnMut(&Convention, (&str, Mark), f64) -> Result<Tried, Failure>,
) -> Result<Option<Convention>, Failure> {
    let trials: Vec<Trial> =
        R::TRIALS.into_iter().filter(|it| side.is_none_or(|side| side == it.1)).collect();
    let (mut boards, bases) = (options.boards::<R>(), options.bases());

    let mut best: Option<(Merit, Convention)> = None;
    for seconds in SECONDS {
        for (shape, cells) in std::mem::take(&mut boards) {
            // Lower case is for a function that makes no sense of anything else.
            let is_suited = |(merit, best): &(Merit, Convention)| {
                merit.legal == trials.len() && merit.won > 0 && !best.cells.is_lower_case()
            };
            if cells.is_lower_case() && best.as_ref().is_some_and(is_suited) {
                continue;
            }
            let convention = Convention { shape, cells, base: 0, pair: Pair::RowColumn };
            let mut returned = Vec::new();
            for &trial in &trials {
                match call(&convention, (trial.0, trial.1), seconds)? {
                    Tried::Returned(value) => returned.push((trial, value)),
                    Tried::Raised => {}
                    Tried::CutShort => {
                        boards.push((shape, convention.cells.clone()));
                        break;
                    }
                }
            }
            for (pair, base) in
                Pair::ALL.into_iter().flat_map(|pair| bases.iter().map(move |&base| (pair, base)))
            {
                let convention = Convention { base, pair, ..convention.clone() };
                let merit = merit::<R>(&convention, &returned, trials.len());
                if merit.won == trials.len() {
                    return Ok(Some(convention));
                } else if best.as_ref().is_none_or(|(best, _)| merit > *best) {
                    best = Some((merit, convention));
                }
            }
        }
        if best.as_ref().is_some_and(|(merit, _)| merit.legal == trials.len()) {
            break;
        }
    }
    Ok(best.map(|(_, convention)| convention))
}

fn merit<R: Printed>(convention: &Convention, returned: &[(Trial, Value)], of: usize) -> Merit {
    let (mut legal, mut won) = (0, 0);
    for ((board, _, winning), value) in returned {
        if let Some(number) = convention.read::<R>(value) {
            // In Four in a Row, this is the top of the column.
            legal += usize::from(board.as_bytes()[usize::from(number) - 1] == b'.');
            won += usize::from(number == *winning);
        }
    }
    let won = if 2 * won <= of { 0 } else { won };
    let answered = returned.iter().filter(|(_, value)| !value.is_null()).count();
    Merit {
        legal,
        is_unpadded: convention.shape != Shape::Padded,
        won,
        answered,
        returned: returned.len(),
    }
}
