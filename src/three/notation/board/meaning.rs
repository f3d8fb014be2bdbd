//! From nine symbols to a board. What a number means depends on what stands beside it.

use super::{
    reading::{Assumption, Note, Problem},
    symbol::{Kind, Symbol, count},
};
use crate::{
    common::Mark,
    three::{Board, Square},
};

/// Nine symbols in the order of the squares, and what was assumed in finding them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nine {
    pub symbols: [Symbol; 9],
    pub assumed: Option<Assumption>,
}

impl Nine {
    pub const BLANK: Self = Self { symbols: [Symbol::BLANK; 9], assumed: None };

    pub fn new(symbols: &mut dyn Iterator<Item = Symbol>) -> Self {
        let mut nine = Self::BLANK;
        nine.symbols.iter_mut().zip(symbols).for_each(|(place, symbol)| *place = symbol);
        nine
    }

    pub fn count(&self, test: fn(&Symbol) -> bool) -> usize {
        count(&self.symbols, test)
    }

    /// Whether it has numbers and no marks.
    pub fn is_numeric(&self) -> bool {
        self.count(Symbol::is_mark) == 0 && self.count(Symbol::is_number) > 0
    }

    /// Whether each empty square shows its own number: from 1, from 0, or as on a keypad.
    pub fn is_numbered(&self) -> bool {
        const NUMBERINGS: [[i8; 9]; 3] =
            [[1, 2, 3, 4, 5, 6, 7, 8, 9], [0, 1, 2, 3, 4, 5, 6, 7, 8], [7, 8, 9, 4, 5, 6, 1, 2, 3]];
        NUMBERINGS.iter().any(|numbers| {
            let mut squares = self.symbols.iter().zip(numbers);
            squares.all(|(symbol, &own)| symbol.is_mark() || symbol.kind == Kind::Number(own))
        })
    }

    /// The board. With `given` symbols, nothing is guessed about the others.
    pub fn board(&self, given: bool) -> Result<(Board, Vec<Note>), Problem> {
        let unknown = |test: fn(&Symbol) -> bool| {
            let mut squares = self.symbols.iter().zip(Square::ALL);
            squares.find(|(symbol, _)| test(symbol)).map_or(Ok(()), |(symbol, square)| {
                Err(Problem::unknown(symbol.written.encode_utf8(&mut [0; 4]), square))
            })
        };
        if !given && let Some(nine) = self.with_zeros_as_o() {
            let (board, mut notes) = nine.board(given)?;
            notes.push(Note(Assumption::ZeroIsO));
            return Ok((board, notes));
        }
        let mut notes: Vec<Note> = self.assumed.map(Note).into_iter().collect();
        unknown(Symbol::is_unknown)?;

        if let Some(filler) = self.symbols.iter().find(|symbol| symbol.kind == Kind::Filler) {
            // Beside another way of showing an empty square, it must mean something else.
            let rival = |symbol: &Symbol| symbol.says_empty() && symbol != filler;
            if given || self.symbols.iter().any(rival) {
                unknown(|symbol| symbol.kind == Kind::Filler)?;
            }
            notes.push(Note(Assumption::IsEmpty(filler.written)));
        }

        let (mut coded, mut o) = (false, None);
        // A lone 0 is no proof that the squares are numbered.
        let numbers = self.count(Symbol::is_number);
        if numbers > 0 && (!self.is_numbered() || numbers == 1 && self.has(Kind::Number(0))) {
            if given {
                unknown(Symbol::is_number)?;
            } else if self.count(Symbol::is_mark) > 0 {
                unknown(|symbol| symbol.is_number() && symbol.kind != Kind::Number(0))?;
            } else {
                unknown(|symbol| symbol.is_number() && !symbol.is_code())?;
            }
            let assumed;
            (o, assumed) = self.numbers()?;
            coded = true;
            notes.extend(assumed.map(Note));
        }

        let mut board = Board::EMPTY;
        for (symbol, square) in self.symbols.iter().zip(Square::ALL) {
            match symbol.kind {
                Kind::Mark(mark) => board = board.with(square, Some(mark)),
                Kind::Number(1) if coded => board = board.with(square, Some(Mark::X)),
                Kind::Number(n) if Some(n) == o => board = board.with(square, Some(Mark::O)),
                _ => {}
            }
        }
        Ok((board, notes))
    }

    /// With an O for each 0, if that leaves the empty squares showing their own numbers.
    fn with_zeros_as_o(&self) -> Option<Self> {
        if !self.has(Kind::Number(0)) || !self.has(Kind::Mark(Mark::X)) || self.is_numbered() {
            return None;
        }
        let mut nine = *self;
        for symbol in nine.symbols.iter_mut().filter(|symbol| symbol.kind == Kind::Number(0)) {
            symbol.kind = Kind::Mark(Mark::O);
        }
        (nine.is_numbered() && nine.count(Symbol::is_number) > 0).then_some(nine)
    }

    /// The number that stands for O, if any. A 1 is always X.
    fn numbers(&self) -> Result<(Option<i8>, Option<Assumption>), Problem> {
        let [minus_one, zero, one, two] = [-1, 0, 1, 2].map(|n| self.has(Kind::Number(n)));
        let [x, o] = Mark::ALL.map(|mark| self.has(Kind::Mark(mark)));
        let empties = self.count(|symbol| symbol.says_empty() || symbol.is_blank()) > 0;
        if minus_one || one || two {
            if minus_one && two || zero && empties {
                return Err(Problem::Numbers);
            }
            let o = if minus_one { -1 } else { 2 };
            return Ok((Some(o), Some(Assumption::Codes(o))));
        }
        match (empties, x, o) {
            (true, true, false) => Ok((Some(0), None)),
            (true, ..) => Ok((Some(0), Some(Assumption::ZeroIsO))),
            (false, true, false) => Err(Problem::Zero),
            (false, ..) => Ok((None, Some(Assumption::IsEmpty('0')))),
        }
    }

    fn has(&self, kind: Kind) -> bool {
        self.symbols.iter().any(|symbol| symbol.kind == kind)
    }
}
