//! Boards in the rows of a table. Squares come only from the columns that its header names.

use super::{
    meaning::{Attempt, Nine},
    places::{by_place, names_board, names_square},
    sheet::Sheet,
    symbol::Symbol,
};
use crate::{
    common::words::excerpt,
    reading::{Columns, Fault, Fit, is_among, series},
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
    /// Whether the names are bare numbers, as those of rounds or questions may be.
    is_unnamed: bool,
    /// The columns of whole boards, once a row has shown them.
    boards: Vec<usize>,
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
        // Questions, rounds, games, weeks and days are counted too.
        self.needs_marks = is_among(stem, "q r g w d")
            || stem.len() > 1 && !stem.char_indices().any(|(at, _)| names_square(&stem[at..]));
        self.is_unnamed = stem.is_empty() && self.names[columns[0]].contains(char::is_numeric);
        self.assumed =
            (columns.len() > 9).then(|| Assumption::Columns(columns[0] + 1, columns[8] + 1));
        columns.first_chunk().copied()
    }

    /// Whether it may be no table, but a grid under the names of its columns.
    pub fn is_grid(&self, cells: &[&str], sheet: &Sheet) -> bool {
        let symbols = cells
            .iter()
            .filter(|cell| !cell.trim().is_empty())
            .map(|cell| sheet.alphabet.word(cell.trim()));
        let squares =
            symbols.map(|symbol| symbol.is_some_and(|it| it.is_mark() || it.says_empty()));
        self.boards.is_empty()
            && self.squares.is_none()
            && (3..=6).contains(&cells.len())
            && squares.skip(1).all(|is| is)
            && cells.iter().all(|cell| cell.trim().chars().count() <= 1)
    }

    pub fn row(&mut self, cells: &[&str], sheet: &mut Sheet) -> Vec<Attempt> {
        let cell = |column: usize| cells.get(column).copied().unwrap_or("");
        let is_blank = cells.iter().all(|cell| cell.trim().is_empty() && cell.len() < 9);
        if is_blank && !self.has_blanks {
            return Vec::new();
        } else if let Some(problem) = &self.problem {
            return vec![Err(problem.clone())];
        } else if let Some(rows) = self.rows {
            return vec![sheet.cell(&rows.map(cell).join("/")).unwrap_or(Err(Problem::NoBoard))];
        }
        let named = |column: &usize| names_board(&self.names[*column]);
        if self.boards.is_empty()
            && (self.squares.is_none() || self.names.iter().any(|name| name == "board"))
        {
            let all = 0..self.names.len();
            let mut holds = |column: &usize, may_be_numbers: bool| {
                sheet
                    .cell(cell(*column))
                    .is_some_and(|it| it.is_ok_and(|nine| is_board(&nine, may_be_numbers)))
            };
            self.boards =
                all.clone().filter(|column| named(column) && holds(column, true)).collect();
            if self.boards.is_empty()
                && !self.names.iter().any(|name| name.eq_ignore_ascii_case("board"))
            {
                // Numbers that are set out in three rows need no name.
                let has_rows =
                    |text: &str| text.matches(['/', '\n']).count() == 2 || text.starts_with("[[");
                self.boards = all.clone().filter(|column| holds(column, false)).collect();
                if self.boards.is_empty() {
                    self.boards = all.filter(|at| has_rows(cell(*at)) && holds(at, true)).collect();
                }
            }
        }
        let mut read = |column: usize| {
            let text = cell(column);
            sheet
                .cell(text)
                .filter(|attempt| !matches!(attempt, Err(Problem::Squares(1))))
                .unwrap_or_else(|| Err(Problem::BoardField(excerpt(&self.names[column], 24))))
        };
        match self.squares {
            _ if !self.boards.is_empty() => {
                self.boards.iter().map(|&column| read(column)).collect()
            }
            Some(columns) => vec![self.squares(columns, cells, sheet)],
            None => {
                vec![(0..self.names.len()).find(named).map_or(Err(Problem::NoSquares), |column| {
                    read(column).and(Err(Problem::BoardField(excerpt(&self.names[column], 24))))
                })]
            }
        }
    }

    fn squares(&mut self, columns: [usize; 9], cells: &[&str], sheet: &Sheet) -> Attempt {
        let mut nine = Nine { assumed: self.assumed, ..Nine::BLANK };
        for (square, column) in Square::ALL.into_iter().zip(columns) {
            let text = cells.get(column).ok_or(Fault::Width(cells.len(), self.names.len()))?;
            if let [only @ b'*'..=b'z'] = *text.as_bytes() {
                nine.symbols[square.index()] = sheet.alphabet.character(only.into());
                continue;
            }
            let text = text.trim().trim_matches(['\'', '"']).trim();
            // Python writes the bytes of an ARFF file as `b'x'`.
            let text = text.strip_prefix("b'").unwrap_or(text);
            if !text.is_empty() {
                let symbol = sheet
                    .alphabet
                    .word(text)
                    .or_else(|| sheet.alphabet.word(text.trim_matches(['*', '`'])));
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

/// Whether nine symbols are a board on their own evidence. Numbers need a name to vouch for them.
pub(super) fn is_board(nine: &Nine, may_be_numbers: bool) -> bool {
    match nine.is_numeric() {
        true => may_be_numbers && nine.has_likely_numbers(),
        false => {
            nine.count(Symbol::is_mark) > 0
                || nine.count(Symbol::is_unknown) == 0
                    && (may_be_numbers || nine.count(Symbol::is_stroke) < 9)
        }
    }
}
