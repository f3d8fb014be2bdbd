//! Boards in the rows of a table. Squares come only from the columns that its header names.

use super::{
    apart::Apart,
    meaning::{Attempt, Nine},
    places::{by_place, names_square},
};
use crate::{
    common::words::excerpt,
    reading::{Columns, Fault, Fit, Symbol, is_among, names_board, names_other, series, words_of},
    three::{
        Square,
        notation::found::{Assumption, Problem},
    },
};

#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    names: Vec<String>,
    /// The column of each square.
    squares: Option<[usize; 9]>,
    /// The column of each row of the grid.
    rows: Option<[usize; 3]>,
    assumed: Option<Assumption>,
    /// Whether the names could as well be those of counters, so that only letters are believed.
    needs_marks: bool,
    /// Whether the names are numbers after a letter at most, as those of rounds or problems may be.
    is_unnamed: bool,
    /// The columns of whole boards, once a row has shown them.
    boards: Vec<usize>,
    /// Why they may be none.
    doubt: Option<Assumption>,
    problem: Option<Problem>,
    /// Whether its rows leave an empty square blank, so that a row of blanks is a board.
    has_blanks: bool,
}

impl Table {
    pub fn new(names: &[String], given: Option<&Columns>) -> (Self, Fit) {
        let mut table = Self { names: names.into(), ..Self::default() };
        let is_board = |name: &String| {
            name.len() < 20 && names_board(name) && !name.ends_with(['s', 'S'])
                || ["cells", "squares"].contains(&name.as_str())
        };
        if let Some(given) = given {
            match given.among(names) {
                Ok(columns) if columns.len() == 1 => table.boards = columns,
                Ok(columns) => {
                    table.problem = (columns.len() != 9).then_some(Problem::Columns(columns.len()));
                    table.squares = columns.try_into().ok();
                }
                Err(fault) => table.problem = Some(fault.into()),
            }
            let is_named =
                table.problem.is_none() && (!given.are_numbers() || by_place(names).is_some());
            return (table, if is_named { Fit::Strong } else { Fit::None });
        }
        if names.len() >= 9 {
            table.squares = by_place(names).or_else(|| table.by_series());
        }
        let has_rows = names.iter().any(|name| name.starts_with("row") || name.starts_with("Row"));
        let rows =
            has_rows.then(|| series(names).into_iter().find(|(stem, _)| stem == "row")).flatten();
        table.rows = rows.and_then(|(_, columns)| columns.try_into().ok());
        let fit = match table.squares {
            Some(_) => Fit::Strong,
            None if table.rows.is_some() => Fit::Weak,
            None if names.iter().any(is_board) => Fit::Weak,
            None => Fit::None,
        };
        (table, fit)
    }

    /// Names that count up, such as `pos0` to `pos8`. A tenth is the class.
    fn by_series(&mut self) -> Option<[usize; 9]> {
        let mut all = series(&self.names);
        let is_moves =
            |stem: &str| ["move", "ply", "turn", "step"].iter().any(|word| stem.contains(word));
        all.retain(|(stem, columns)| matches!(columns.len(), 9 | 10) && !is_moves(stem));
        if all.len() > 1 {
            all.retain(|(stem, _)| names_square(stem) || is_among(stem, "c s b"));
        }
        let [(stem, columns)] = &all[..] else { return None };
        // Questions, rounds, games, weeks, days and matches are counted too.
        self.needs_marks = is_among(stem, "q r g w d m")
            || stem.len() > 1 && !stem.char_indices().any(|(at, _)| names_square(&stem[at..]));
        self.is_unnamed = stem.len() < 2
            && !is_among(stem, "c s b")
            && self.names[columns[0]].contains(char::is_numeric);
        self.assumed = (columns.len() > 9 || self.needs_marks)
            .then(|| Assumption::Columns(columns[0] + 1, columns[8] + 1));
        columns.first_chunk().copied()
    }

    /// Whether it may be no table, but a grid under the names of its columns.
    pub fn is_grid(&self, cells: &[&str], reader: &Apart) -> bool {
        let symbols = cells
            .iter()
            .filter(|cell| !cell.trim().is_empty())
            .map(|cell| reader.alphabet.word(cell.trim()));
        let squares =
            symbols.map(|symbol| symbol.is_some_and(|it| it.is_mark() || it.says_empty()));
        self.boards.is_empty()
            && self.squares.is_none()
            && (3..=6).contains(&cells.len())
            && squares.skip(1).all(|is| is)
            && cells.iter().all(|cell| cell.trim().chars().count() <= 1)
    }

    pub fn row(&mut self, cells: &[&str], reader: &mut Apart) -> Vec<Attempt> {
        let cell = |column: usize| cells.get(column).copied().unwrap_or("");
        let is_blank = cells.iter().all(|cell| cell.trim().is_empty() && cell.len() < 9);
        if is_blank && !self.has_blanks {
            return Vec::new();
        } else if let Some(problem) = &self.problem {
            return vec![Err(problem.clone())];
        } else if let Some(rows) = self.rows {
            return vec![reader.cell(&rows.map(cell).join("/")).unwrap_or(Err(Problem::NoBoard))];
        }
        if self.boards.is_empty() {
            self.find_boards(cells, reader);
        }
        let named = |column: &usize| names_board(&self.names[*column]);
        let mut read = |column: usize| {
            let text = cell(column);
            reader
                .cell(text)
                .filter(|attempt| !matches!(attempt, Err(Problem::Squares(1))))
                .map(|attempt| {
                    attempt.map(|nine| Nine { assumed: nine.assumed.or(self.doubt), ..nine })
                })
                .unwrap_or_else(|| Err(Problem::BoardField(excerpt(&self.names[column], 24))))
        };
        match self.squares {
            _ if !self.boards.is_empty() => {
                self.boards.iter().map(|&column| read(column)).collect()
            }
            Some(columns) => vec![self.squares(columns, cells, reader)],
            None => {
                vec![(0..self.names.len()).find(named).map_or(Err(Problem::NoSquares), |column| {
                    read(column).and(Err(Problem::BoardField(excerpt(&self.names[column], 24))))
                })]
            }
        }
    }

    /// Looks in one row for the columns of whole boards, by the best evidence that any has.
    fn find_boards(&mut self, cells: &[&str], reader: &mut Apart) {
        let is_named = |name: &String| self.squares.is_none() || is_among(name, "board state");
        if !self.names.iter().any(is_named) {
            return;
        }
        let evidence = |(name, text): (&String, &&str)| {
            let nine = reader.cell(text)?.ok()?;
            Evidence::of(&nine, name, text)
        };
        let all: Vec<_> = self.names.iter().zip(cells).map(evidence).collect();
        let has_name = self.squares.is_some() || self.names.iter().any(|it| is_among(it, "board"));
        let best = all.iter().flatten().min().copied();
        let Some(best) = best.filter(|&best| best == Evidence::Name || !has_name) else { return };
        if best == Evidence::Digits && self.names.iter().any(|name| names_board(name)) {
            return;
        }
        self.boards = (0..all.len()).filter(|&column| all[column] == Some(best)).collect();
        self.doubt = (best == Evidence::Digits).then_some(Assumption::Unnamed);
    }

    fn squares(&mut self, columns: [usize; 9], cells: &[&str], reader: &Apart) -> Attempt {
        let mut nine = Nine { assumed: self.assumed, ..Nine::BLANK };
        for (square, column) in Square::ALL.into_iter().zip(columns) {
            let text = cells.get(column).ok_or(Fault::Width(cells.len(), self.names.len()))?;
            if let [only @ b'*'..=b'z'] = *text.as_bytes() {
                nine.symbols[square.index()] = reader.alphabet.character(only.into());
                continue;
            }
            let text = text.trim().trim_matches(['\'', '"']).trim();
            // Python writes the bytes of an ARFF file as `b'x'`.
            let text = text.strip_prefix("b'").unwrap_or(text);
            if !text.is_empty() {
                let symbol = reader
                    .alphabet
                    .word(text)
                    .or_else(|| reader.alphabet.word(text.trim_matches(['*', '`'])));
                nine.symbols[square.index()] =
                    symbol.ok_or_else(|| Problem::Unknown(text.into(), square))?;
            }
        }
        // Dashes with no id may be the columns' units.
        let is_dashed = nine.count(Symbol::is_stroke) == 9
            && !cells.iter().any(|cell| cell.contains(char::is_numeric));
        if self.is_unnamed && nine.is_numeric() {
            nine.assumed.get_or_insert(Assumption::Counts);
        }
        match nine.count(Symbol::is_blank) {
            _ if self.needs_marks && nine.is_numeric() => return Err(Problem::NoSquares),
            9 => nine.assumed = Some(Assumption::EmptyBoard),
            0 if is_dashed => nine.assumed = Some(Assumption::EmptyBoard),
            0 => {}
            _ => self.has_blanks = true,
        }
        Ok(if cells.len() < self.names.len() { nine.assuming(Assumption::ShortRow) } else { nine })
    }
}

/// Why nine symbols in a field are believed to be a board, the best reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    Name,
    Marks,
    /// Numbers that are set out in three rows.
    Rows,
    /// Nine of 0, 1 and 2, under a name that is not that of an id or a count.
    Digits,
}

impl Evidence {
    pub fn of(nine: &Nine, name: &str, text: &str) -> Option<Self> {
        let is_lettered = nine.count(Symbol::is_mark) > 0 || nine.count(Symbol::is_unknown) == 0;
        let is_likely = if nine.is_numeric() { nine.has_likely_numbers() } else { is_lettered };
        if !is_likely {
            None
        } else if names_board(name) {
            Some(Self::Name)
        } else if !nine.is_numeric() && !nine.is_ruled() {
            Some(Self::Marks)
        } else if nine.is_key() {
            None
        } else if text.matches(['/', '\n']).count() == 2 || text.starts_with("[[") {
            Some(Self::Rows)
        } else {
            let is_run = text.trim().len() == 9 || is_among(name, "input features");
            (is_run && nine.count(Symbol::is_code) == 9 && !names_number(name))
                .then_some(Self::Digits)
        }
    }
}

/// Whether a name is that of an identifier or a count.
fn names_number(name: &str) -> bool {
    const NUMBERS: &str = "no nr num number key hash uid ref serial phone tel mobile zip account isbn ssn \
                           student user count total sum score amount price time date timestamp seed";
    let is_number = |word: &String| is_among(word, NUMBERS) || word.ends_with("id");
    name != "features" && name != "digits" && name.ends_with('s')
        || names_other(name)
        || words_of(name).iter().any(is_number)
}
