//! From nine symbols to a board. What a number means depends on what stands beside it.

use crate::{
    common::Mark,
    reading::{Kind, Symbol, count},
    three::{
        Board, Square,
        notation::found::{Assumption, Note, Problem},
    },
};

/// Nine symbols in the order of the squares, and what was assumed in finding them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nine {
    pub symbols: [Symbol; 9],
    pub assumed: Option<Assumption>,
}

/// What some text came to.
pub(super) type Attempt = Result<Nine, Problem>;

impl Nine {
    pub const BLANK: Self = Self { symbols: [Symbol::BLANK; 9], assumed: None };

    pub fn new(symbols: impl IntoIterator<Item = Symbol>) -> Self {
        let mut nine = Self::BLANK;
        nine.symbols.iter_mut().zip(symbols).for_each(|(place, symbol)| *place = symbol);
        nine
    }

    pub fn assuming(self, assumed: Assumption) -> Self {
        Self { assumed: Some(assumed), ..self }
    }

    pub fn count(&self, test: impl Fn(&Symbol) -> bool) -> usize {
        count(&self.symbols, test)
    }

    /// Whether it is all strokes, as a rule or a blank to fill in is too.
    pub fn is_ruled(&self) -> bool {
        self.count(Symbol::is_stroke) == 9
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

    /// Whether it is only the squares' own numbers, as an empty board and a key to them both are.
    pub fn is_key(&self) -> bool {
        self.is_numeric() && self.is_numbered()
    }

    /// Whether its numbers are such as boards have, unlike an identifier's.
    pub fn has_likely_numbers(&self) -> bool {
        self.count(|it| it.is_code() || it.says_empty()) > 6 || self.is_numbered()
    }

    /// Whether it is one letter throughout, as an empty board in symbols of one's own is.
    pub fn is_one_letter(&self) -> bool {
        self.symbols[0].written.is_alphabetic() && self.count(|it| *it == self.symbols[0]) == 9
    }

    fn has(&self, kind: Kind) -> bool {
        self.symbols.iter().any(|symbol| symbol.kind == kind)
    }

    fn refuse(&self, test: impl Fn(&Symbol) -> bool) -> Result<(), Problem> {
        let odd = self.symbols.iter().zip(Square::ALL).find(|(symbol, _)| test(symbol));
        odd.map_or(Ok(()), |(symbol, square)| Err(Problem::Unknown(symbol.written.into(), square)))
    }
}

/// What the numbers have meant so far, since a symbol has one meaning in a file.
#[derive(Clone, Debug, Default)]
pub(super) struct Legend {
    /// Whether the symbols were given, so that nothing is guessed about any others.
    is_given: bool,
    zero_is_o: Option<bool>,
    /// The number for O beside 1 for X.
    o: Option<i8>,
    /// What has stood on empty squares. After it, `?` is more likely a value that is missing.
    empty: Option<char>,
}

impl Legend {
    pub fn new(is_given: bool) -> Self {
        Self { is_given, ..Self::default() }
    }

    pub fn board(&mut self, nine: &Nine) -> Result<(Board, Vec<Note>), Problem> {
        nine.refuse(Symbol::is_unknown)?;
        let mut notes: Vec<Note> = nine.assumed.map(Note).into_iter().collect();
        notes.extend(self.empties(nine)?.map(Note));
        // A lone 0 is no proof that the squares are numbered.
        let numbers = nine.count(Symbol::is_number);
        let is_coded =
            numbers > 0 && (!nine.is_numbered() || numbers == 1 && nine.has(Kind::Number(0)));
        notes.extend((numbers == 9 && !is_coded).then_some(Note(Assumption::Key)));
        let (x, o) = if is_coded { self.numbers(nine, &mut notes)? } else { (None, None) };
        let mark = |symbol: &Symbol| match symbol.kind {
            Kind::Mark(mark) => Some(mark),
            Kind::Number(n) if Some(n) == x => Some(Mark::X),
            Kind::Number(n) if Some(n) == o => Some(Mark::O),
            _ => None,
        };
        let squares = Square::ALL.into_iter().zip(nine.symbols.iter().map(mark));
        Ok((squares.fold(Board::EMPTY, |board, (square, mark)| board.with(square, mark)), notes))
    }

    /// One symbol shows the empty squares. A second must mean something else.
    fn empties(&mut self, nine: &Nine) -> Result<Option<Assumption>, Problem> {
        let mut empties =
            nine.symbols.iter().filter(|symbol| symbol.says_empty() || symbol.is_blank());
        let Some(first) = empties.next() else { return Ok(None) };
        // Programs mix `null` and `""`, and word processors mix dashes.
        let family = |symbol: &Symbol| match symbol.written {
            'n' | 'N' | 'u' | '\u{a0}' => ' ',
            '‐' | '‑' | '–' | '—' | '−' => '-',
            other => other.to_ascii_lowercase(),
        };
        let rival = empties.find(|other| family(other) != family(first));
        if self.is_given || rival.is_some() {
            nine.refuse(|symbol| symbol.kind == Kind::Filler)?;
        }
        if let Some(rival) = rival.filter(|_| !self.is_given) {
            return Err(Problem::Empties(first.written, rival.written));
        }
        match (self.empty, first.written) {
            (Some(known), '?') if !self.is_given => return Err(Problem::Empties(known, '?')),
            (_, written) if first.kind == Kind::Empty => self.empty = Some(written),
            _ => {}
        }
        let has_both = Mark::ALL.iter().all(|&mark| nine.has(Kind::Mark(mark)));
        let could_be_a_player = first.written == 'B' && !has_both && !self.is_given;
        if could_be_a_player && matches!(nine.count(Symbol::is_mark), 4 | 5) {
            // With B as a player, this is a full board.
            nine.refuse(Symbol::says_empty)?;
        }
        Ok((first.kind == Kind::Filler || could_be_a_player)
            .then_some(Assumption::IsEmpty(first.written)))
    }

    /// The numbers that stand for X and for O.
    fn numbers(
        &mut self,
        nine: &Nine,
        notes: &mut Vec<Note>,
    ) -> Result<(Option<i8>, Option<i8>), Problem> {
        let [minus_one, zero, one, two] = [-1, 0, 1, 2].map(|n| nine.has(Kind::Number(n)));
        let [crosses, noughts] = Mark::ALL
            .map(|mark| nine.symbols.iter().filter(|it| it.kind == Kind::Mark(mark)).count());
        let has_empties = nine.count(|symbol| symbol.says_empty() || symbol.is_blank()) > 0;
        let is_zero = |symbol: &Symbol| symbol.kind == Kind::Number(0);
        let with_os =
            Nine::new(nine.symbols.map(|it| {
                if is_zero(&it) { Symbol { kind: Kind::Mark(Mark::O), ..it } } else { it }
            }));
        let is_among_own_numbers =
            crosses > 0 && with_os.is_numbered() && with_os.count(Symbol::is_number) > 0;
        nine.refuse(|symbol| match symbol.is_number() {
            true if self.is_given => true,
            true if crosses + noughts > 0 => !is_zero(symbol) && !is_among_own_numbers,
            is_number => is_number && !symbol.is_code(),
        })?;

        if crosses + noughts == 0 && (minus_one || one || two) {
            let o = if minus_one { Some(-1) } else { two.then_some(2).or(self.o) };
            let is_changed = self.o.is_some_and(|known| Some(known) != o);
            if minus_one && two
                || is_changed
                || zero && (has_empties || self.zero_is_o == Some(true))
            {
                return Err(Problem::Numbers);
            }
            (self.o, self.zero_is_o) = (o, zero.then_some(false).or(self.zero_is_o));
            notes.push(Note(Assumption::Codes(o.unwrap_or(2))));
            return Ok((Some(1), o));
        }
        let is_o = match self.zero_is_o {
            Some(false) if has_empties || is_among_own_numbers => return Err(Problem::Zero),
            _ if has_empties || is_among_own_numbers => true,
            Some(true) if noughts > 0 => return Err(Problem::Zero),
            Some(known) => known,
            // With five crosses, a full board is as likely as one with gaps.
            None if crosses > 0 && noughts == 0 || crosses > 4 => return Err(Problem::Zero),
            None => false,
        };
        // One 0 in the first square may just be that square's number.
        self.zero_is_o = if nine.is_numbered() { self.zero_is_o } else { Some(is_o) };
        match is_o {
            true if has_empties && crosses > 0 && noughts == 0 => {}
            true => notes.push(Note(Assumption::ZeroIsO)),
            false => notes.push(Note(Assumption::IsEmpty('0'))),
        }
        Ok((None, is_o.then_some(0)))
    }
}
