//! Tells empty rows from the lines that divide or head a grid.

use super::grid::{Doubt, Row};
use crate::{reading::Kind, three::notation::found::Assumption};

#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub row: &'a Row,
    pub line: u64,
    /// How many rules came before it.
    pub band: usize,
}

/// A way to tell which lines are rows. Each may leave out only lines that are in doubt.
#[derive(Clone, Copy)]
enum Way {
    /// One from each band between two rules, since a tall drawing pads its rows.
    Bands,
    /// All, if the doubtful ones are drawn just as the others are.
    AllAlike,
    /// The certain ones, if the others are drawn singly, and between all the rows of a board or none.
    CertainIfRegular,
    /// All but each fourth, counting from this one.
    Fourths(usize),
    All,
    Certain,
    /// The first, third and last of five.
    Alternate,
}

/// The likeliest first.
const WAYS: [Way; 8] = [
    Way::Bands,
    Way::AllAlike,
    Way::CertainIfRegular,
    Way::Fourths(0),
    Way::Fourths(3),
    Way::All,
    Way::Certain,
    Way::Alternate,
];

impl Way {
    fn keeps(self, lines: &[Placed], index: usize) -> bool {
        let is_certain = lines[index].row.doubt.is_none();
        match self {
            Self::Bands => {
                let mut band = lines.iter().filter(|other| other.band == lines[index].band);
                let middle = band.clone().nth(band.clone().count() / 2);
                band.find(|other| other.row.doubt.is_none())
                    .or(middle)
                    .is_some_and(|best| best.line == lines[index].line)
            }
            Self::AllAlike | Self::All => true,
            Self::CertainIfRegular | Self::Certain => is_certain,
            Self::Fourths(skipped) => index % 4 != skipped,
            Self::Alternate => index.is_multiple_of(2),
        }
    }

    /// The places of the rows, if this way fits.
    fn rows(self, lines: &[Placed], ended: bool) -> Option<Vec<usize>> {
        let neighbours = |test: fn(&Placed, &Placed) -> bool| {
            lines.windows(2).filter(|pair| test(&pair[0], &pair[1])).count()
        };
        let has = |kind| lines.iter().flat_map(|line| &line.row.symbols).any(|it| it.kind == kind);
        let applies = match self {
            Self::Bands => ended && neighbours(|a, b| a.band != b.band) == 2,
            Self::AllAlike => {
                !(has(Kind::Stroke) && has(Kind::Empty))
                    && lines.iter().all(|line| {
                        line.row.doubt != Some(Doubt::Strong)
                            && line.row.symbols.len() == lines[0].row.symbols.len()
                    })
            }
            Self::CertainIfRegular => {
                neighbours(|a, b| a.row.doubt.and(b.row.doubt).is_some()) == 0
                    && lines.iter().all(|line| line.row.symbols.iter().any(|it| !it.is_blank()))
            }
            Self::Alternate => lines.len() == 5,
            _ => true,
        };
        let mut kept = Vec::new();
        for (index, line) in lines.iter().enumerate().take_while(|_| applies) {
            if self.keeps(lines, index) {
                kept.push(index);
            } else {
                line.row.doubt?;
            }
        }
        let (boards, left_over) = kept.as_chunks();
        let is_regular = !matches!(self, Self::CertainIfRegular)
            || boards.iter().all(|[a, b, c]| b - a == c - b);
        (is_regular && !boards.is_empty() && (left_over.is_empty() || !ended)).then_some(kept)
    }
}

/// Which of these lines are rows, with an assumption if another way would give other boards.
///
/// Unless the lines have `ended`, the last board may lack rows.
pub(super) fn choose(lines: &[Placed], ended: bool) -> Option<(Vec<usize>, Option<Assumption>)> {
    if lines.len() == 3 {
        return Some((vec![0, 1, 2], None));
    }
    let mut fits = WAYS.iter().filter_map(|&way| Some((way, way.rows(lines, ended)?)));
    let (way, rows) = fits.next()?;
    let is_plain = matches!(way, Way::Bands) || !ended || fits.all(|(_, other)| other == rows);
    Some((rows, (!is_plain).then_some(Assumption::Rows)))
}
