//! The lines of a table, after its header.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::{
    layout::{Games, Layout},
    rows::Rows,
};
use crate::{
    common::words::count,
    reading::{
        draft::Drafts,
        words::{is_among, is_comment, is_rule},
    },
};

/// Parts a row into its fields.
#[derive(Debug)]
pub struct Splitter {
    /// A space stands for any run of spaces, and NUL for a table of one column.
    pub delimiter: char,
    /// It is slow to build, and only quotation marks need it.
    quoted: Option<Box<Reader>>,
}

impl Clone for Splitter {
    fn clone(&self) -> Self {
        Self { delimiter: self.delimiter, quoted: None }
    }
}

impl Splitter {
    /// For a table whose header, or whose first row, is this line.
    pub fn for_line(line: &str) -> Self {
        let unquoted: String = line.split('"').step_by(2).collect();
        let spaced = if unquoted.split_whitespace().count() > 2 { ' ' } else { '\0' };
        let delimiter = ['\t', ';', '|', ','].into_iter().find(|&it| unquoted.contains(it));
        Self { delimiter: delimiter.unwrap_or(spaced), quoted: None }
    }

    /// `None` is a row that ends inside quotation marks.
    pub fn split<'a>(&mut self, row: &'a str) -> Option<Vec<Cow<'a, str>>> {
        let framed = row.trim().strip_prefix('|').and_then(|it| it.strip_suffix('|'));
        let (row, delimiter) =
            (framed.filter(|_| self.delimiter == '|').unwrap_or(row), self.delimiter);
        if delimiter == ' ' {
            return Some(row.split_whitespace().map(Cow::from).collect());
        } else if !row.contains('"') {
            return Some(row.split(delimiter).map(Cow::from).collect());
        }
        let reader = self
            .quoted
            .get_or_insert_with(|| ReaderBuilder::new().delimiter(delimiter as u8).build().into());
        reader.reset();
        // People put a space after the comma, even before a quoted field.
        let row = row.replace(&format!("{delimiter} \""), &format!("{delimiter}\"")) + "\n";
        let (mut input, mut field, mut fields) = (row.as_bytes(), vec![0; row.len()], Vec::new());
        while !input.is_empty() {
            let (result, read, written) = reader.read_field(input, &mut field);
            matches!(result, ReadFieldResult::Field { .. }).then_some(())?;
            fields.push(String::from_utf8_lossy(&field[..written]).into_owned().into());
            input = &input[read..];
        }
        Some(fields)
    }
}

#[derive(Clone, Debug)]
pub struct Delimited {
    pub splitter: Splitter,
    pub rows: Rows,
}

impl Delimited {
    pub fn new(splitter: Splitter, layout: Layout) -> Self {
        let mut rows = Rows::default();
        rows.set_layout(layout);
        Self { splitter, rows }
    }

    pub fn row(&mut self, line: u64, text: &str, out: &mut Drafts) {
        let (split, layout) = (self.splitter.split(text).unwrap_or_default(), &self.rows.layout);
        let (mut fields, width): (Vec<&str>, _) =
            (split.iter().map(|it| &**it).collect(), layout.names.len());
        // A data frame prints an index that has no name.
        fields.drain(..usize::from(self.splitter.delimiter == ' ' && fields.len() == width + 1));
        while fields.len() > width && fields.pop_if(|last| last.trim().is_empty()).is_some() {}
        let (found, first) =
            (fields.len(), fields.iter().map(|it| it.trim()).find(|it| !it.is_empty()));
        let may_be_board =
            |it: &&str| it.contains(['X', 'O', 'x', 'o']) || it.len() >= out.context.size;
        let has_marks = || fields.iter().filter(|it| Some(it.trim()) != first).any(may_be_board);
        let is_totals = first.is_some_and(|it| is_among(it, "total totals total:")) && !has_marks();
        if first.is_none() || fields.iter().map(|it| it.trim()).eq(&layout.names) {
            if layout.game.or(layout.ply).is_none() && (first.is_some() || self.rows.log.blank()) {
                self.rows.end_game(out);
            }
        } else if found != width.max(2) && is_comment(text) || is_totals {
            out.passed_over.add(line);
        } else if text.contains(['|', '+']) && is_rule(text) {
        } else if found == width || found < width && may_end_early(layout, found) {
            fields.resize(width, "");
            self.rows.row(line, &fields, out);
        } else {
            let cells = count(found as u64, "cell");
            let cause = format!(
                "the row has {cells} where the table has {width}: add what is missing, or quote a cell that holds the separator"
            );
            self.rows.refuse(line, None, cause.into(), out);
        }
    }
}

/// Whether a row of so few fields can only have left off its last ones, and shifted none.
fn may_end_early(layout: &Layout, found: usize) -> bool {
    match (&layout.games, layout.board.as_deref()) {
        (Some(Games::Spread(columns)), _) => columns.last() == Some(&(layout.names.len() - 1)),
        (Some(Games::Sheet(_)), _) => found + 1 == layout.names.len(),
        (&Some(Games::Whole(at)), _) | (None, Some(&[at])) => {
            at < found && layout.answer.is_empty()
        }
        _ => false,
    }
}
