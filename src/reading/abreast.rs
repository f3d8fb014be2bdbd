//! Drawings that stand side by side, each cut out to be read by itself.

use super::{
    label::Label,
    record::{Lines, Sink, is_invisible},
    words::is_bar,
};

/// How many lines are looked at together. No drawing is this tall.
const TALLEST: usize = 24;
const WIDEST: usize = 600;
const DELIMITERS: [char; 3] = ['\t', ',', ';'];

/// The same lines, in each of the parts that they were cut into.
type Parts = Vec<Vec<String>>;

/// Holds the lines of a paragraph, from the first that has a gap in it.
#[derive(Clone, Debug, Default)]
pub(super) struct Abreast {
    held: Vec<(u64, String)>,
    /// Whether the paragraph has gone on so long without such drawings that it is a list.
    is_list: bool,
}

impl Abreast {
    pub fn take(&mut self, line: u64, text: &str, sink: &mut impl Sink) {
        let (inner, width) = (text.trim_matches(' '), sink.width());
        let has_gap =
            || inner.contains("  ") || inner.contains('\t') || spread(text, width).is_some();
        self.is_list &= !inner.is_empty();
        if width == 0
            || inner.is_empty()
            || self.is_list
            || self.held.is_empty() && !has_gap()
            || text.len() > WIDEST
        {
            self.release(sink);
            return sink.text(line, text);
        }
        self.held.push((line, text.into()));
        if self.held.len() == 2 * TALLEST {
            self.is_list = !self.hand_over(TALLEST, sink);
        }
    }

    pub fn release(&mut self, sink: &mut impl Sink) {
        self.hand_over(self.held.len(), sink);
    }

    /// Hands over at least this many lines, and says whether they had drawings side by side.
    fn hand_over(&mut self, least: usize, sink: &mut impl Sink) -> bool {
        let (mut at, mut has_found) = (0, false);
        while at < least {
            let rest = &self.held[at..self.held.len().min(at + TALLEST)];
            let mut ends = (3..=rest.len()).rev();
            let height = ends.find(|&end| offer(&rest[..end], sink));
            if height.is_none() {
                sink.text(rest[0].0, &rest[0].1);
            }
            has_found |= height.is_some();
            at += height.unwrap_or(1);
        }
        self.held.drain(..at);
        has_found
    }
}

/// Offers each way to cut the lines, until the sink takes one.
fn offer(lines: &Lines, sink: &mut impl Sink) -> bool {
    let by_cells = lines.iter().map(|(_, text)| spread(text, sink.width())).collect();
    let by_tabs = || {
        let cells = |text: &str| text.split('\t').map(String::from).collect();
        lines.iter().map(|(_, text)| text.contains('\t').then(|| cells(text))).collect()
    };
    let by_rows: Option<Parts> = Option::or_else(by_cells, by_tabs);
    by_rows.map(transposed).into_iter().chain(by_gutters(lines, sink.width())).any(|parts| {
        let numbered = |part: Vec<String>| lines.iter().map(|(line, _)| *line).zip(part).collect();
        let drawings: Vec<Vec<_>> = labelled(parts).into_iter().map(numbered).collect();
        drawings.len() > 1 && sink.drawings(lines, &drawings)
    })
}

/// A spreadsheet's row through several boards of this width, with an empty column between them.
fn spread(text: &str, width: usize) -> Option<Vec<String>> {
    let delimiter = text.chars().find(|c| DELIMITERS.contains(c))?;
    let (cells, pitch) = (|| text.split(delimiter), width + 1);
    let fits = |(at, cell): (usize, &str)| match cell.trim() {
        "" => true,
        _ if at % pitch == width => false,
        cell => cell.chars().count() == 1 && !cell.contains(char::is_numeric) || is_label(cell),
    };
    let fits = cells().enumerate().all(fits) && cells().count() > pitch;
    let row = |cells: &[&str]| cells[..cells.len().min(width)].join(",");
    (fits && cells().count() % pitch == width)
        .then(|| cells().collect::<Vec<_>>().chunks(pitch).map(row).collect())
}

fn transposed(rows: Parts) -> Parts {
    let column = |at| rows.iter().map(|row| row.get(at).cloned().unwrap_or_default()).collect();
    (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(column).collect()
}

/// Cuts at the widest gutters that run through all the lines, and then at narrower ones too.
fn by_gutters(lines: &Lines, width: usize) -> impl Iterator<Item = Parts> {
    let visible = |text| str::chars(text).filter(|&c| !is_invisible(c));
    let mut ink = Vec::new();
    for (_, text) in lines {
        let mut bars = Vec::new();
        for (at, c) in visible(text).enumerate() {
            ink.resize(ink.len().max(at + 1), false);
            ink[at] |= !c.is_whitespace();
            bars.extend(is_bar(c).then_some(at));
        }
        // An empty square between two bars is no gutter. A frame has one bar more than its squares.
        for (count, two) in (1..).zip(bars.windows(2)) {
            if two[1] - two[0] == bars[1] - bars[0] && count % (width + 1) != 0 {
                ink[two[0]..two[1]].fill(true);
            }
        }
    }
    let inked: Vec<usize> = (0..ink.len()).filter(|&at| ink[at]).collect();
    let mut steps: Vec<_> =
        inked.windows(2).map(|two| two[1] - two[0]).filter(|&it| it > 2).collect();
    steps.sort_unstable();
    steps.dedup();
    steps.into_iter().rev().take(3).map(move |step| {
        let part = |columns: &[usize]| {
            let (from, to) = (columns[0], columns[columns.len() - 1]);
            let cut = |text| visible(text).take(to + 1).skip(from).collect::<String>();
            lines.iter().map(|(_, text)| cut(text).trim_end().into()).collect()
        };
        inked.chunk_by(|a, b| b - a < step).map(part).collect()
    })
}

/// Puts a part that has only a label back before its drawing, and leaves out empty ones.
fn labelled(parts: Parts) -> Parts {
    let (mut drawings, mut margin) = (Parts::new(), Vec::<String>::new());
    for part in parts.into_iter().filter(|part| part.iter().any(|text| !text.trim().is_empty())) {
        if margin.is_empty() && part.iter().all(|text| text.trim().is_empty() || is_label(text)) {
            margin = part;
            continue;
        }
        let width = margin.iter().map(|text| text.len() + 1).max().unwrap_or(0);
        let mut labels = margin.drain(..);
        let join = |text| format!("{:width$}{text}", labels.next().unwrap_or_default());
        drawings.push(part.into_iter().map(join).collect());
    }
    drawings.extend(Some(margin).filter(|margin| !margin.is_empty()));
    drawings
}

fn is_label(text: &str) -> bool {
    Label::split(text).is_some_and(|(_, rest)| rest.trim().is_empty())
}
