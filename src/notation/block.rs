//! Gathers neighbouring rows in threes, and tells empty rows from the dividers between boards.

use super::{
    grid::{Doubt, Row, line_up},
    meaning::Nine,
    reading::{Assumption, Problem},
    symbol::count,
};

/// How many lines are held back, to be judged together.
const MOST_LINES: usize = 1200;

pub(super) type Emit<'a> = &'a mut dyn FnMut(u64, Result<Nine, Problem>);

/// A line that may be part of a grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub line: u64,
    /// What it is among rows. Without this it is a rule there.
    pub row: Option<Row>,
    /// What it is with no rows around it.
    pub whole: Option<Nine>,
    /// How many rules came before it.
    pub band: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub parts: Vec<Part>,
    /// Whether its first rows have already been read.
    continued: bool,
}

/// A row, with the line it is on and its band.
type Placed = (u64, u64, Row);

impl Block {
    pub fn push(&mut self, part: Part, emit: Emit) {
        self.parts.push(part);
        if self.parts.len() >= MOST_LINES {
            self.read(false, emit);
        }
    }

    pub fn end(&mut self, emit: Emit) {
        if !self.parts.is_empty() {
            self.read(true, emit);
        }
        self.continued = false;
    }

    /// Reads the boards. Unless the block has `ended`, rows that are left over stay.
    fn read(&mut self, ended: bool, emit: Emit) {
        let mut rows: Vec<Placed> =
            self.parts.iter().filter_map(|part| Some((part.line, part.band, part.row?))).collect();
        let is_grid =
            self.parts.iter().any(|part| {
                part.whole.is_none() && part.row.is_some_and(|row| row.doubt.is_none())
            }) || rows.len() >= 3 && self.parts.iter().any(|part| part.whole.is_none())
                || rows.len().is_multiple_of(3)
                    && !rows.is_empty()
                    && rows.iter().all(|(.., row)| row.loose && row.length == 3);
        if !is_grid {
            for part in &self.parts {
                part.whole.into_iter().for_each(|nine| emit(part.line, Ok(nine)));
            }
            if let [(line, _, row), _] = rows[..]
                && row.all[0].is_number()
            {
                emit(line, Err(Problem::Rows(2)));
            }
            return self.parts.clear();
        }

        // Among numbers, a number is a row.
        if !rows.iter().any(|(.., row)| {
            row.length > 3 || count(row.symbols(), |s| s.is_mark() || s.says_empty()) > 0
        }) {
            rows.iter_mut()
                .filter(|(.., row)| row.all[0].is_number())
                .for_each(|(.., row)| row.doubt = None);
        }
        let mut used = u64::MAX;
        match choose(&rows, ended) {
            Some((kept, assumed)) => {
                for three in kept.chunks_exact(3) {
                    let nine = line_up([0, 1, 2].map(|row| rows[three[row]].2));
                    emit(
                        rows[three[0]].0,
                        nine.map(|nine| Nine { assumed: nine.assumed.or(assumed), ..nine }),
                    );
                    used = if ended { used } else { rows[three[2]].0 };
                }
            }
            None => {
                let firm = || rows.iter().filter(|(.., row)| row.doubt.is_none());
                if let Some((line, ..)) = firm().next() {
                    let wide =
                        firm().map(|(.., row)| row.length).min().filter(|&length| length > 3);
                    let lone = firm().next().filter(|(.., row)| rows.len() == 1 && row.length != 3);
                    emit(
                        *line,
                        Err(match (lone, wide) {
                            (Some((.., row)), _) => Problem::Squares(row.length),
                            (_, Some(length)) if firm().all(|(.., row)| row.loose) => {
                                Problem::RowLength(length)
                            }
                            _ => Problem::Rows(firm().count()),
                        }),
                    );
                }
            }
        }
        self.parts.retain(|part| part.line > used);
        self.continued = !ended;
    }
}

/// Which of these lines are rows. Where there is more than one way, it says so.
fn choose(rows: &[Placed], ended: bool) -> Option<(Vec<usize>, Option<Assumption>)> {
    let doubt = |index: usize| rows[index].2.doubt;
    let keep = |test: &dyn Fn(usize) -> bool| {
        let kept: Vec<usize> = (0..rows.len()).filter(|&index| test(index)).collect();
        let drops_a_row = (0..rows.len()).any(|index| !test(index) && doubt(index).is_none());
        (kept.len() >= 3 && (kept.len().is_multiple_of(3) || !ended) && !drops_a_row)
            .then_some(kept)
    };
    let all = keep(&|_| true);
    if rows.len() == 3 || (0..rows.len()).all(|index| doubt(index).is_none()) {
        return Some((all?, None));
    }

    // A tall drawing pads each row, and its rules show which lines belong together.
    let bands: Vec<&[Placed]> = rows.chunk_by(|a, b| a.1 == b.1).collect();
    if bands.len() == 3 {
        let best = |band: &[Placed]| {
            band.iter().find(|(.., row)| row.doubt.is_none()).or(band.last()).map(|row| row.0)
        };
        let lines: Vec<u64> = bands.iter().filter_map(|band| best(band)).collect();
        if let Some(kept) = keep(&|index| lines.contains(&rows[index].0)) {
            return Some((kept, None));
        }
    }

    // Dividers come singly, and between all the rows of a board or none.
    let firm = keep(&|index| doubt(index).is_none());
    let regular = firm.clone().filter(|kept| {
        kept.chunks_exact(3).all(|three| three[1] - three[0] == three[2] - three[1])
            && (1..rows.len()).all(|index| doubt(index).is_none() || doubt(index - 1).is_none())
    });
    let bare = (0..rows.len()).all(|index| {
        doubt(index) != Some(Doubt::Spaced)
            || count(rows[index].2.symbols(), |s| !s.is_blank()) == 0
                && rows[index].2.inside.is_none()
                && rows[index].1 == rows[0].1
    });
    let ways = [
        all.clone()
            .filter(|_| !bare && rows.iter().all(|(.., row)| row.length == rows[0].2.length)),
        regular,
        keep(&|index| index % 4 != 0),
        keep(&|index| index % 4 != 3),
        all,
        firm,
        keep(&|index| rows.len() == 5 && index % 2 == 0),
    ];
    let mut ways = ways.into_iter().flatten();
    let first = ways.next()?;
    let assumed = ways
        .any(|other| other != first && (ended || other.len() != rows.len()))
        .then_some(Assumption::Rows);
    Some((first, assumed))
}
