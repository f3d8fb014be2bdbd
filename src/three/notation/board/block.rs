//! Reads neighbouring lines of a drawing as grids: one, or a stack of them.

use std::sync::Arc;

use super::{
    dividers::{self, Placed},
    grid::{Doubt, Row, by_ruler, line_up},
    meaning::{Attempt, Nine},
};
use crate::{reading::Symbol, three::notation::found::Problem};

/// A line of a drawing.
#[derive(Debug)]
pub(super) struct Part {
    pub text: String,
    /// Without one it is a rule.
    pub row: Option<Row>,
    /// What it is if it stands alone.
    pub alone: Vec<Attempt>,
}

impl Part {
    /// A line of nothing but spaces.
    pub fn blank(width: usize) -> Arc<Self> {
        let row = Row { width, doubt: Some(Doubt::Weak), ..Row::default() };
        Self { text: String::new(), row: Some(row), alone: Vec::new() }.into()
    }
}

/// Parts, each with the number of its line.
pub(super) type Block = [(u64, Arc<Part>)];

pub(super) fn rows(block: &Block) -> Vec<Placed<'_>> {
    let mut band = 0;
    let placed = block.iter().filter_map(|(line, part)| {
        let placed = part.row.as_ref().map(|row| Placed { row, line: *line, band });
        band += usize::from(part.row.as_ref().is_none_or(|row| row.is_underlined));
        placed
    });
    placed.collect()
}

/// The boards in a block, and the last line that they use. Unless it has `ended`, more may follow.
pub(super) fn read(block: &Block, ended: bool) -> (Vec<(u64, Attempt)>, u64) {
    if has_short_rule(block) {
        let mut block = block.to_vec();
        block[1].1 = Part { text: String::new(), row: None, alone: Vec::new() }.into();
        return read(&block, ended);
    }
    let (rows, last) = (rows(block), block.last().map_or(0, |(line, _)| *line));
    let parts = || block.iter().filter(|(_, part)| part.row.is_some()).map(|(_, part)| part);
    let is_wide = |part: &Arc<Part>| {
        !part.alone.is_empty() && part.row.as_ref().is_some_and(|row| row.symbols.len() > 5)
    };
    let stands_alone = parts().all(|part| !part.alone.is_empty())
        && (!rows.len().is_multiple_of(3)
            || rows.iter().any(|placed| placed.row.symbols.len() < 3));
    let is_doubtful = rows.len() < 3 && rows.iter().all(|placed| placed.row.doubt.is_some());
    let has_spaced_board = block.iter().any(|(_, part)| {
        part.row.is_none()
            && part.alone.iter().flatten().any(|nine| nine.count(Symbol::is_mark) > 0)
    });
    if stands_alone || is_doubtful || has_spaced_board || parts().any(is_wide) {
        let is_drawing = parts().any(is_wide);
        let each = block.iter().flat_map(|(line, part)| {
            let stray =
                part.row.as_ref().filter(|row| row.doubt.is_none() && part.alone.is_empty());
            let alone =
                part.alone.iter().filter(move |_| part.row.is_some() || !is_drawing).cloned();
            alone
                .chain(stray.map(|row| Err(Problem::Squares(row.symbols.len()))))
                .map(|it| (*line, it))
        });
        return (each.collect(), last);
    }
    let ruled = match rows[..] {
        [a, b, c, d] => by_ruler(a.row, [b.row, c.row, d.row])
            .or_else(|| by_ruler(d.row, [a.row, b.row, c.row])),
        [a, b, c, d, _] => {
            by_ruler(a.row, [b.row, c.row, d.row]).filter(|_| rows[4].row.doubt.is_some())
        }
        _ => None,
    };
    // A square on each line, perhaps with a list's comma after it.
    let is_column = rows.len() == 9
        && rows.iter().all(|placed| {
            placed.row.symbols.iter().skip(1).all(Symbol::is_blank)
                && placed.row.symbols.len() <= 2
                && placed.row.offsets.first() == rows[0].row.offsets.first()
        });
    let column = is_column
        .then(|| Nine::new(rows.iter().flat_map(|placed| placed.row.symbols.first().copied())));
    if let Some(nine) = ruled.or(column) {
        return (vec![(rows[0].line, Ok(nine))], last);
    }
    let Some((kept, assumed)) = dividers::choose(&rows, ended) else {
        return (fault(&rows).into_iter().collect(), last);
    };
    let threes = kept.as_chunks::<3>().0;
    let boards = threes.iter().map(|three| {
        let nine = line_up(three.map(|index| rows[index].row));
        (rows[three[0]].line, nine.map(|nine| Nine { assumed: nine.assumed.or(assumed), ..nine }))
    });
    (boards.collect(), threes.last().filter(|_| !ended).map_or(last, |three| rows[three[2]].line))
}

/// Whether it is one Markdown table, with `|-|-|-|` under its header and hyphens nowhere else.
fn has_short_rule(block: &Block) -> bool {
    let [(_, header), (_, rule), body @ ..] = block else { return false };
    let mut others = body.iter().map(|(_, part)| part).chain([header]);
    matches!(body.len(), 2 | 3)
        && rule.text.contains('|')
        && rule.text.trim().trim_matches('|').split('|').all(|cell| cell.trim() == "-")
        && others.all(|part| part.text.contains('|') && !part.text.contains('-'))
}

/// Why the rows make no boards, unless they may all be dividers.
fn fault(rows: &[Placed]) -> Option<(u64, Attempt)> {
    let mut certain = rows.iter().filter(|placed| placed.row.doubt.is_none());
    let Placed { row, line, .. } = certain.next()?;
    let problem = match (certain.count(), row.symbols.len()) {
        (0, length) if length != 3 => Problem::Squares(length),
        (_, length @ 4..) if row.is_loose() => Problem::RowLength(length),
        (others, _) => Problem::Rows(others + 1),
    };
    Some((*line, Err(problem)))
}
