//! The lines of a drawing that is still being read, and where one drawing ends and the next begins.
//!
//! Each question is answered with how many of the lines so far make a block that has ended.

use std::sync::Arc;

use super::{
    block::{self, Block, Part},
    grid::{Doubt, Row},
};
use crate::reading::{Label, Symbol};

/// Before a further line of a drawing. A blank line may part two grids, or the rows of one.
pub(super) fn ended_by_part(block: &Block, line: u64, part: &Part) -> usize {
    let is_full = |part: &Part| {
        let is_full = |row: &Row| row.symbols.len() >= 3 && row.doubt != Some(Doubt::Strong);
        part.row.as_ref().is_some_and(is_full)
    };
    match block {
        // The last row was the first of another grid.
        [(first, _), (second, _)] if second - first > 1 && line - second == 1 => 1,
        [(first, _), (second, _)] if second - first == 1 && line - second > 1 => 2,
        [.., (last, before)]
            if line - last > 1 && line != 3 && !(is_full(before) && is_full(part)) =>
        {
            block.len()
        }
        _ => 0,
    }
}

/// At a blank line. One row or two may be the start of a grid that is double-spaced.
pub(super) fn is_ended_by_blank(block: &Block) -> bool {
    block.len() > 2 || block.iter().any(|(_, part)| !part.alone.is_empty())
}

/// At a label, or nothing if it only numbers a row. `item` is the line of the label before it.
pub(super) fn ended_by_label(
    block: &Block,
    label: &Label,
    item: Option<u64>,
    is_before_row: bool,
) -> Option<usize> {
    let rows = block::rows(block);
    let counts_rows = is_before_row
        && rows.last().is_some_and(|last| item == Some(last.line))
        && matches!((rows.len(), label.number), (1, "2" | "b" | "B") | (2, "3" | "c" | "C"));
    let may_be_row = !label.is_item && (1..3).contains(&rows.len()) && !label.is_loose;
    if label.word.eq_ignore_ascii_case("row")
        || label.word.is_empty() && (counts_rows || may_be_row)
    {
        return None;
    }
    // A label may stand on a grid's middle row, if nothing labels its top one.
    let (top, ended) = match rows[..] {
        [top] if item.is_none_or(|item| item + 1 < top.line) => (top, 0),
        [_, middle, _, top] if item == Some(middle.line) => {
            (top, block.partition_point(|(line, _)| *line < top.line))
        }
        _ => return Some(block.len()),
    };
    let is_indented = || block.iter().any(|it| it.0 == top.line && it.1.text.starts_with("  "));
    let is_top = top.row.doubt.is_none_or(|doubt| doubt == Doubt::Weak && is_indented());
    Some(if is_before_row && is_top { ended } else { block.len() })
}

/// Whether more lines could add nothing that it needs.
pub(super) fn is_complete(block: &Block) -> bool {
    block::read(block, true).0.iter().all(|(_, it)| it.is_ok()) && block::rows(block).len() >= 3
        || block.iter().all(|(_, part)| !part.alone.is_empty())
}

/// In a text of just three lines, with a space on each empty square, a blank line is a row.
pub(super) fn with_blank_rows(block: &Block) -> Option<Vec<(u64, Arc<Part>)>> {
    let is_spaced = |row: &Row| row.is_loose() && row.symbols.iter().all(Symbol::is_mark);
    let fits = block.iter().all(|(_, part)| part.row.as_ref().is_some_and(is_spaced))
        && block.iter().any(|(_, part)| !part.text.trim().is_empty());
    let written = |line| block.iter().find(|(at, _)| *at == line).cloned();
    fits.then(|| (1..=3).map(|line| written(line).unwrap_or((line, Part::blank(0)))).collect())
}
