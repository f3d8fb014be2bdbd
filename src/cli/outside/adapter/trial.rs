//! Settles a function's convention, by calling it in each usual way on boards with one right move.
//!
//! The script gives every call on the same board the same chance, so two ways of calling get
//! different answers only if the function makes something different of them.

use serde_json::Value;

use super::{
    convention::{Convention, Layout, Marks, Shape},
    options::Options,
};
use crate::{
    cli::{
        games::{Printed, Trial},
        outside::failure::Failure,
    },
    common::{
        Mark, Playable,
        words::{count, excerpt},
    },
};

/// With the wrong symbol for empty, a function that draws squares until one is free never returns.
/// So each call is cut short, and gets the longer time only if that may change the choice.
const SECONDS: [f64; 2] = [0.1, 3.0];
const MOST_SHOWN: usize = 3;
const CURE: &str = "Settle it after the file's name, as in `--board nested --symbols X,O,None \
    --numbering 0`, or `--symbols mine=2,theirs=1,empty=0` if it always has the same symbol. \
    If another function is the bot, name it as FILE:FUNCTION.";

/// What came of one call.
#[derive(Clone, PartialEq)]
pub enum Called {
    Returned(Value),
    /// With the last line of the error.
    Raised(String),
    CutShort,
}

/// Calls the function on a board, for at most so many seconds.
pub type Call<'a> = dyn FnMut(&Convention, (&str, Mark), f64) -> Result<Called, Failure> + 'a;

/// What a function does on every board of a kind. The first difference says which suits it better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// It takes wins and it blocks, so it knows both marks.
    sees_both: bool,
    /// It wins when it could also block, so it knows which is its own.
    prefers_winning: bool,
    blocks: bool,
    is_legal: bool,
}

const FLAWLESS: Merit =
    Merit { sees_both: true, prefers_winning: true, blocks: true, is_legal: true };

struct Candidate {
    convention: Convention,
    /// Its legal moves, board by board, as far as it was asked.
    moves: Vec<Option<u8>>,
    merit: Merit,
}

/// The one convention that fits, or one of several under which the function plays alike.
/// `constants` are those in its source.
pub fn settle<R: Printed>(
    options: &Options,
    side: Option<Mark>,
    constants: &[Value],
    call: &mut Call,
) -> Result<Convention, Failure> {
    let of_side = |all: &[Trial]| all.iter().filter(|it| side != Some(!it.1)).copied().collect();
    let kinds = [R::TRIALS.wins_under_threat, R::TRIALS.wins, R::TRIALS.blocks].map(of_side);
    let mut trials = Trials { options, kinds, call, refusals: Vec::new() };
    let candidates = trials.try_all::<R>(side)?;
    let merit = candidates.iter().map(|it| it.merit).max().unwrap_or_default();
    let mut fitting: Vec<&Candidate> = candidates.iter().filter(|it| it.merit == merit).collect();
    // Most functions that take a flat list get by with a padded one, until square 9 matters.
    prefer(&mut fitting, |it| it.layout.shape != Shape::Padded);
    prefer(&mut fitting, |Convention { marks, .. }| {
        marks.is_relative && Some(&marks.symbols[0]) == options.own_mark.as_ref()
    });
    fitting.sort_by_key(|it| std::cmp::Reverse(it.moves.iter().flatten().count()));
    let best = *fitting.first().ok_or_else(|| trials.none_fits())?;

    if merit == FLAWLESS || options.are_complete() {
        return Ok(best.convention.clone());
    } else if merit == Merit::default() {
        let is_broken = trials.always_fails_alike(&candidates);
        return if is_broken { Ok(best.convention.clone()) } else { Err(trials.none_fits()) };
    } else if let Some(rival) = fitting.iter().find(|it| it.moves != best.moves) {
        return Err(Failure::Unsettled(format!(
            "Several ways to call it fit equally well, and it plays differently under them:\n  \
             {}\n  {}\n{CURE}",
            best.convention, rival.convention
        )));
    }
    // A bot that sees none of the marks plays alike under every convention, and looks merely weak.
    for constant in constants.iter().filter(|_| !options.has_symbols()) {
        if trials.does_better_with::<R>(best, constant)? {
            return Err(Failure::Unsettled(format!(
                "It was tried with X and O, 1 and -1, and 1 and 2 as marks, but it plays better \
                 when one of them is {}.\n{CURE}",
                excerpt(&constant.to_string(), 20)
            )));
        }
    }
    Ok(best.convention.clone())
}

/// Keeps only these, if there are any.
fn prefer(candidates: &mut Vec<&Candidate>, is_preferred: impl Fn(&Convention) -> bool) {
    if candidates.iter().any(|it| is_preferred(&it.convention)) {
        candidates.retain(|it| is_preferred(&it.convention));
    }
}

struct Trials<'a, 'call> {
    options: &'a Options,
    /// Wins under threat, other wins, and blocks.
    kinds: [Vec<Trial>; 3],
    call: &'a mut Call<'call>,
    /// For each way of calling that got an answer which is no legal move, the first such.
    refusals: Vec<Called>,
}

impl Trials<'_, '_> {
    /// It stops at the first convention that is flawless.
    fn try_all<R: Playable>(&mut self, side: Option<Mark>) -> Result<Vec<Candidate>, Failure> {
        let (mut untried, mut tried) = (self.options.boards::<R>(side), Vec::<Candidate>::new());
        for seconds in SECONDS {
            let mut slow: Vec<Layout> = Vec::new();
            for board in std::mem::take(&mut untried) {
                let candidates = match slow.contains(&board.0) {
                    true => None,
                    false => self.try_board::<R>(&board, seconds)?,
                };
                let Some(candidates) = candidates else {
                    slow.push(board.0.clone());
                    untried.push(board);
                    continue;
                };
                tried.extend(candidates);
                if tried.iter().any(|it| it.merit == FLAWLESS) {
                    return Ok(tried);
                }
            }
            let legal = || tried.iter().filter(|it| it.merit.is_legal);
            untried.retain(|(layout, _)| {
                legal().next().is_none() || legal().any(|it| it.convention.layout == *layout)
            });
        }
        // One that was too slow to try is still a candidate, with nothing to its credit.
        let conventions = untried.iter().flat_map(|board| self.options.conventions(board));
        tried.extend(conventions.map(|convention| self.candidate::<R>(convention, &[])));
        Ok(tried)
    }

    /// A candidate for each way to read its answers, unless a call is cut short.
    fn try_board<R: Playable>(
        &mut self,
        board: &(Layout, Marks),
        seconds: f64,
    ) -> Result<Option<Vec<Candidate>>, Failure> {
        let (conventions, mut calls) = (self.options.conventions(board), Vec::new());
        let mut refusal = None;
        for trial in self.kinds.concat() {
            let called = (self.call)(&conventions[0], (trial.0, trial.1), seconds)?;
            if called == Called::CutShort {
                return Ok(None);
            } else if conventions.iter().all(|it| legal_move::<R>(it, trial, &called).is_none()) {
                refusal.get_or_insert_with(|| called.clone());
            }
            calls.push(called);
            // Most ways of calling fail at once, and need no more boards.
            if calls.len() == 1 && refusal.is_some() && !self.options.are_complete() {
                break;
            }
        }
        self.refusals.extend(refusal);
        Ok(Some(conventions.into_iter().map(|it| self.candidate::<R>(it, &calls)).collect()))
    }

    fn candidate<R: Playable>(&self, convention: Convention, calls: &[Called]) -> Candidate {
        let (mut calls, mut moves) = (calls.iter(), Vec::new());
        let [prefers_winning, wins, blocks] = self.kinds.each_ref().map(|trials| {
            let start = moves.len();
            moves.extend(trials.iter().map(|&it| legal_move::<R>(&convention, it, calls.next()?)));
            moves[start..].iter().zip(trials).all(|(&choice, trial)| choice == Some(trial.2))
        });
        let is_legal = moves.iter().all(Option::is_some);
        let merit = Merit { sees_both: wins && blocks, prefers_winning, blocks, is_legal };
        Candidate { convention, moves, merit }
    }

    /// Whether this as one of the marks suits the function better than the best convention does.
    fn does_better_with<R: Playable>(
        &mut self,
        best: &Candidate,
        symbol: &Value,
    ) -> Result<bool, Failure> {
        let Convention { layout, marks, .. } = &best.convention;
        for side in (0..2).filter(|_| !best.convention.uses(symbol)) {
            let mut marks = Marks { is_relative: true, ..marks.clone() };
            marks.symbols[side] = symbol.clone();
            let candidates = self.try_board::<R>(&(layout.clone(), marks), SECONDS[1])?;
            if candidates.iter().flatten().any(|it| it.merit > best.merit) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether it raises one error or gives one answer, however it is called. Then it is broken.
    fn always_fails_alike(&self, candidates: &[Candidate]) -> bool {
        let never_moves = || candidates.iter().all(|it| it.moves.iter().all(Option::is_none));
        self.refusals.first().is_some_and(|first| {
            let is_an_answer = matches!(first, Called::Returned(value) if !value.is_null());
            self.refusals.iter().all(|it| it == first) && (is_an_answer || never_moves())
        })
    }

    fn none_fits(&self) -> Failure {
        let mut tally: Vec<(usize, &Called)> = Vec::new();
        for refusal in &self.refusals {
            match tally.iter_mut().find(|(_, it)| *it == refusal) {
                Some((times, _)) => *times += 1,
                None => tally.push((1, refusal)),
            }
        }
        tally.sort_by_key(|&(times, _)| std::cmp::Reverse(times));
        let line = |&(times, refusal): &(usize, &Called)| {
            let what = match refusal {
                Called::Returned(value) => format!("returned {value}"),
                Called::Raised(error) => format!("raised {error}"),
                Called::CutShort => "did not return".into(),
            };
            format!("\n  In {} it {}", count(times as u64, "way"), excerpt(&what, 150))
        };
        let lines: String = tally.iter().take(MOST_SHOWN).map(line).collect();
        let tried = match self.options.has_symbols() {
            true => "the symbols given",
            false => "X and O, 1 and -1, and 1 and 2 as marks",
        };
        Failure::Unsettled(format!(
            "It was tried on nearly full boards, in each usual shape, with {tried}. In no way did \
             it always give a legal move within {} seconds.{lines}\n{CURE} If it plays only one \
             side, give --as.",
            SECONDS[1]
        ))
    }
}

fn legal_move<R: Playable>(convention: &Convention, trial: Trial, called: &Called) -> Option<u8> {
    let Called::Returned(value) = called else { return None };
    // Where discs fall, this is the top of the column.
    convention
        .read::<R>(value)
        .filter(|&number| trial.0.as_bytes()[usize::from(number) - 1] == b'.')
}
