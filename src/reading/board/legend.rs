//! What the symbols of a board mean. A symbol keeps one meaning throughout a file.

use super::symbol::Symbol;
use crate::{
    common::words::excerpt,
    reading::{
        context::Context,
        note::{Note, Value},
        problem::{Attempt, Problem, Remedy},
    },
};

/// A symbol for each place, by rows as they are written, and any note on how they were found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells(pub Vec<Symbol>, pub Option<Note>);

impl Cells {
    /// Whether the symbols make a board by themselves, whatever the rest of the file has.
    pub fn is_coherent(&self, context: &Context) -> bool {
        self.0.iter().all(Symbol::is_known)
            && Legend::default().read(self, context, &mut Vec::new()).is_ok()
    }

    pub fn is_numbers(&self) -> bool {
        self.0.iter().all(Symbol::is_number)
    }

    /// Whether it is just the numbers of the squares.
    pub fn is_key(&self) -> bool {
        self.is_numbers() && !self.0.iter().all(Symbol::is_code)
    }

    /// The symbol that fills every place, if one does.
    pub fn only(&self) -> Option<Symbol> {
        self.0.first().copied().filter(|first| self.0.iter().all(|it| it == first))
    }
}

/// The places of X and of O, as a bit for each index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid(pub [u64; 2]);

impl Grid {
    /// Fills each place from the one that `source` names.
    pub fn rearranged(self, size: usize, source: impl Fn(usize) -> usize) -> Self {
        Self(self.0.map(|bits| (0..size).map(|at| (bits >> source(at) & 1) << at).sum()))
    }

    pub fn upside_down(self, context: &Context) -> Self {
        self.rearranged(context.size, |at| context.upside_down(at))
    }
}

/// The three things that a symbol can mean. They index a board's symbols.
const X: usize = 0;
const O: usize = 1;
const EMPTY: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Legend {
    /// What `0` and what `b` have meant, of O and empty.
    meanings: [Option<usize>; 2],
    /// The number that has stood for O.
    pub code: Option<i8>,
    /// What the last board with a mark had in its empty places.
    pub empty: Option<Symbol>,
}

impl Legend {
    /// A board that is refused changes nothing.
    pub fn read(
        &mut self,
        cells: &Cells,
        context: &Context,
        notes: &mut Vec<Note>,
    ) -> Attempt<Grid> {
        let (symbols, mut legend) = (&cells.0, self.clone());
        let has_marks = symbols.iter().any(Symbol::is_mark);
        let is_coded = !has_marks && symbols.iter().all(|it| it.is_code() || !it.is_number());
        let numbered = (!is_coded).then(|| own_numbers(symbols, context)).flatten();
        let (mut used, mut places, mut open) = ([None; 3], [0_u64; 3], [(None, 0); 2]);
        for (index, &symbol) in symbols.iter().enumerate() {
            let (meaning, symbol) = match symbol {
                Symbol::Mark(mark) | Symbol::Colour(mark, _) => (mark as usize, symbol),
                Symbol::Empty(_) => (EMPTY, symbol),
                Symbol::Number(_) if numbered.is_some() => (EMPTY, numbered.unwrap_or(symbol)),
                Symbol::Number(1) if is_coded => (X, symbol),
                Symbol::Number(2 | -1) if is_coded => (O, symbol),
                Symbol::Number(0) | Symbol::Dark(_) => {
                    let slot = &mut open[usize::from(symbol.is_number())];
                    *slot = (Some(symbol), slot.1 | 1 << index);
                    continue;
                }
                _ => return Err(unknown(symbol, index, context)),
            };
            claim(&mut used, meaning, symbol)?;
            places[meaning] |= 1 << index;
        }
        for (symbol, bits) in open.into_iter().filter_map(|(it, bits)| Some((it?, bits))) {
            let meaning = legend.o_or_empty(symbol, bits, &used, places, context)?;
            claim(&mut used, meaning, symbol)?;
            keep(&mut legend.meanings[usize::from(symbol.is_number())], meaning)?;
            places[meaning] |= bits;
        }
        if let Some(Symbol::Number(code @ (2 | -1))) = used[O] {
            keep(&mut legend.code, code)?;
        }
        let note = legend.note(used, numbered.is_some() && !has_marks)?;
        legend.empty = used[EMPTY].filter(|_| places[X] | places[O] != 0).or(legend.empty);
        *self = legend;
        notes.extend(cells.1.into_iter().chain(note));
        Ok(Grid([places[X], places[O]]))
    }

    /// `0` and `b` take the one of the two meanings that the rest of the board leaves free.
    fn o_or_empty(
        &self,
        symbol: Symbol,
        bits: u64,
        used: &Used,
        places: [u64; 3],
        context: &Context,
    ) -> Attempt<usize> {
        let (known, count) = (self.meanings[usize::from(symbol.is_number())], bits.count_ones());
        let is_coded = used[X].is_some_and(|it| it.is_number());
        let is_disc = context.falls && !matches!(used[X], Some(Symbol::Mark(_)));
        // A zero that was typed for one O would make a full board look unfinished.
        let would_fill = places[X].count_ones().abs_diff(places[O].count_ones() + count) <= 1;
        let meaning = match (symbol, used[O], used[EMPTY]) {
            (Symbol::Dark(_), _, Some(_)) if !is_disc => Some(EMPTY),
            (Symbol::Dark('b'), ..) if !is_disc => Some(EMPTY),
            (Symbol::Number(_), _, Some(_)) if is_coded => None,
            (Symbol::Number(_), Some(Symbol::Mark(_)), None) if would_fill => known,
            (_, None, Some(_)) => Some(O),
            (_, None, None) if !is_coded && count as usize <= context.size / 2 + 1 => known,
            _ => Some(EMPTY),
        };
        meaning.ok_or_else(|| {
            Remedy::Symbols.mends(format!("{} could be O or an empty square", shown(symbol)))
        })
    }

    /// What the symbols were taken for, unless they speak for themselves.
    fn note(&self, used: Used, is_key: bool) -> Attempt<Option<Note>> {
        const KEY: &str =
            "the squares' numbers were read as an empty board, though they could be a key";
        const CODES: &str = "1 was read as X, {} as O and 0 as empty";
        let written = |meaning: usize, usual| {
            Value::Symbol(used[meaning].and_then(|it| shown(it).pop()).unwrap_or(usual))
        };
        let is_colour = |it| matches!(it, Some(Symbol::Colour(..) | Symbol::Dark(_)));
        Ok(Some(match used {
            _ if is_key => Note::new(KEY),
            [Some(one), Some(other), _] if is_colour(used[X]) != is_colour(used[O]) => {
                return Err(clash(one, other, "stand for the two sides"));
            }
            [Some(Symbol::Number(_)), ..]
            | [_, Some(Symbol::Number(2 | -1)), _]
            | [None, None, Some(Symbol::Number(_))] => {
                Note::with(CODES, [Value::Number(self.code.unwrap_or(2).into()); 2])
            }
            _ if is_colour(used[X]) || is_colour(used[O]) => {
                let discs = [written(X, 'R'), written(O, 'Y')];
                Note::with("{} was read as X and {} as O", discs)
            }
            [.., Some(Symbol::Empty('*' | '#' | '?' | '~') | Symbol::Number(0))] => {
                Note::with("{} was read as an empty square", [written(EMPTY, '0'); 2])
            }
            _ => return Ok(None),
        }))
    }
}

/// The symbol that a board has for X, for O and for an empty place.
type Used = [Option<Symbol>; 3];

#[inline(always)]
fn claim(used: &mut Used, meaning: usize, symbol: Symbol) -> Attempt<()> {
    match *used[meaning].get_or_insert(symbol) {
        first if first == symbol => Ok(()),
        first => Err(clash(first, symbol, ["mean X", "mean O", "mean an empty square"][meaning])),
    }
}

/// Settles a meaning, unless an earlier board has settled another.
fn keep<T: Copy + PartialEq>(settled: &mut Option<T>, meaning: T) -> Attempt<()> {
    let cause = "these symbols do not have the meaning that they had above";
    (*settled.get_or_insert(meaning) == meaning)
        .then_some(())
        .ok_or_else(|| Remedy::Symbols.mends(cause))
}

/// A number other than 0, if each is that of its own square: from 1, from 0 or as on a keypad.
fn own_numbers(symbols: &[Symbol], context: &Context) -> Option<Symbol> {
    let some = symbols.iter().find(|&&it| it.is_number() && it != Symbol::Number(0))?;
    let fit = |number: &dyn Fn(usize) -> usize| {
        let mut numbers = symbols.iter().enumerate().filter(|(_, it)| it.is_number());
        numbers.all(|(index, &it)| it == Symbol::Number(number(index) as i8))
    };
    (fit(&|at| at + 1) || fit(&|at| at) || fit(&|at| context.upside_down(at) + 1)).then_some(*some)
}

fn shown(symbol: Symbol) -> String {
    match symbol {
        Symbol::Mark(mark) => mark.to_string(),
        Symbol::Number(number) => number.to_string(),
        Symbol::Colour(_, c) | Symbol::Empty(c) | Symbol::Dark(c) | Symbol::Unknown(c) => {
            excerpt(&c.to_string(), 1)
        }
    }
}

fn unknown(symbol: Symbol, index: usize, context: &Context) -> Problem {
    let (row, column) = (index / context.width, index % context.width + 1);
    let place = match context.falls {
        true => format!("in column {column}, row {}", context.height - row),
        false => format!("on square {} (R{}C{column})", index + 1, row + 1),
    };
    Remedy::Symbols.mends(format!("\"{}\" {place} is not X, O or empty", shown(symbol)))
}

#[cold]
fn clash(one: Symbol, other: Symbol, meaning: &str) -> Problem {
    let (one, other) = (shown(one), shown(other));
    Remedy::Symbols.mends(format!("\"{one}\" and \"{other}\" both seem to {meaning}"))
}
