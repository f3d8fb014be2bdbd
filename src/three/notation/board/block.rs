//! Gathers neighbouring rows, and reads them in threes.

use super::{
    dividers,
    grid::line_up,
    meaning::Nine,
    output::Output,
    reading::Problem,
    row::{Form, Row},
    symbol::Symbol,
};

/// How many lines are held back, to be judged together.
const MOST_LINES: usize = 600;

#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    pub row: Row,
    pub line: u64,
    /// How many rules came before it.
    pub band: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    rows: Vec<Placed>,
    /// The lines that are whole boards unless this turns out to be a grid.
    wholes: Vec<(u64, Nine)>,
    /// Whether some line can only be part of a grid.
    is_grid: bool,
    band: u64,
    /// Whether a blank line has come since the last row.
    gap: bool,
    /// Whether one came before it.
    double_spaced: bool,
}

impl Block {
    pub fn rule(&mut self) {
        self.band += 1;
    }

    pub fn blank(&mut self, output: &mut Output) {
        self.gap = true;
        if self.rows.len() > 2 || !self.wholes.is_empty() {
            self.end(output);
        }
    }

    pub fn push(&mut self, line: u64, row: Option<Row>, whole: Option<Nine>, output: &mut Output) {
        let is_full = |row: &Row| row.length >= 3;
        if self.gap {
            let may_go_on = self.rows.len() == 1 + usize::from(self.double_spaced)
                && whole.is_none()
                && row.iter().chain(self.rows.iter().map(|placed| &placed.row)).all(is_full);
            // Rows on lines 1 and 3 may have a blank one between them.
            if may_go_on || line == 3 && self.rows.len() == 1 {
                self.double_spaced = true;
            } else {
                self.end(output);
            }
        } else if self.double_spaced
            && self.rows.len() < 3
            && self.rows.last().is_some_and(|last| last.line + 1 == line)
        {
            // The last row was the first of another grid.
            let last = self.rows.pop();
            self.end(output);
            self.rows.extend(last);
            self.is_grid = true;
        }
        self.gap = false;

        self.is_grid |= whole.is_none();
        self.wholes.extend(whole.map(|nine| (line, nine)));
        self.rows.extend(row.map(|row| Placed { row, line, band: self.band }));
        self.band += u64::from(row.is_none_or(|row| row.form == Form::Underlined));
        if self.rows.len() + self.wholes.len() >= MOST_LINES {
            self.read(false, output);
        }
    }

    /// Forgets lines of nothing but separators, now that they are known to be empty rows.
    pub fn forget_blanks(&mut self) {
        self.wholes.retain(|(_, nine)| nine.count(Symbol::is_blank) < 9);
    }

    /// In a text of just three lines, with a space on each empty square, a blank line is a row.
    pub fn fill_to_three_lines(&mut self) {
        let is_spaced =
            |row: &Row| row.form == Form::Loose && row.count(Symbol::is_mark) == row.length;
        if self.is_grid
            && self.rows.iter().all(|placed| is_spaced(&placed.row))
            && self.rows.iter().any(|placed| placed.row.length > 0)
        {
            let mut rows = [1, 2, 3].map(|line| Placed { row: Row::BLANK, line, band: 0 });
            self.rows.drain(..).for_each(|placed| rows[placed.line as usize - 1] = placed);
            self.rows.extend(rows);
        }
    }

    pub fn end(&mut self, output: &mut Output) {
        if !self.rows.is_empty() || !self.wholes.is_empty() {
            self.read(true, output);
        }
        (self.is_grid, self.gap, self.double_spaced) = (false, false, false);
    }

    /// Reads the boards. Unless the block has `ended`, rows that are left over stay.
    fn read(&mut self, ended: bool, output: &mut Output) {
        let all = |test: fn(&Row) -> bool| self.rows.iter().all(|placed| test(&placed.row));
        let is_grid = match self.rows.len() {
            0 => false,
            1 | 2 if all(|row| row.doubt.is_some()) => false,
            rows => {
                self.is_grid
                    || rows.is_multiple_of(3)
                        && all(|row| row.form == Form::Loose && row.length == 3)
            }
        };
        let is_column = |placed: &Placed| {
            placed.row.length == 1 && placed.row.offsets[0] == self.rows[0].row.offsets[0]
        };
        if self.rows.len() == 9 && self.rows.iter().all(is_column) {
            // A square on each line.
            let line = self.rows[0].line;
            let nine = Nine::new(&mut self.rows.drain(..).map(|placed| placed.row.all[0]));
            self.wholes.clear();
            return output.push(line, Ok(nine));
        }
        // Among nothing but numbers, a number is a row.
        if self.rows.len() > 1 && all(|row| row.length == 3 && row.count(Symbol::is_number) == 3) {
            self.rows.iter_mut().for_each(|placed| placed.row.doubt = None);
        } else if !is_grid {
            self.wholes.iter().for_each(|&(line, nine)| output.push(line, Ok(nine)));
            self.rows.clear();
        }
        self.wholes.clear();

        let mut used = self.rows.len();
        if let Some((kept, assumed)) = dividers::choose(&self.rows, ended) {
            for &three in kept.as_chunks().0 {
                let nine = line_up(three.map(|index| self.rows[index].row));
                let nine = nine.map(|nine| Nine { assumed: nine.assumed.or(assumed), ..nine });
                output.push(self.rows[three[0]].line, nine);
                used = if ended { used } else { three[2] + 1 };
            }
        } else if let Some((line, problem)) = self.fault() {
            output.push(line, Err(problem));
        }
        self.rows.drain(..used);
    }

    /// Why the rows make no boards, unless they may all be dividers.
    fn fault(&self) -> Option<(u64, Problem)> {
        let mut certain = self.rows.iter().filter(|placed| placed.row.doubt.is_none());
        let Placed { row, line, .. } = certain.next()?;
        let problem = match (certain.count(), row.form, row.length) {
            (0, _, length) if length != 3 => Problem::Squares(row.length),
            (_, Form::Loose, 4..) => Problem::RowLength(row.length),
            (others, ..) => Problem::Rows(others + 1),
        };
        Some((*line, problem))
    }
}
