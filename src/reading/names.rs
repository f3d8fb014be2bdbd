//! The names of columns.

use std::{borrow::Cow, str::FromStr};

pub use super::said::is_among;
use super::{
    record::{Fault, Origin},
    said::Said,
};
use crate::common::{Mark, words::excerpt};

/// The words and numbers of a name, in lower case: `topLeft_2` is `top`, `left` and `2`.
pub fn words_of(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut last = ' ';
    for c in name.chars() {
        let goes_on = last.is_alphanumeric()
            && last.is_numeric() == c.is_numeric()
            && !(last.is_lowercase() && c.is_uppercase());
        match words.last_mut() {
            _ if !c.is_alphanumeric() => {}
            Some(word) if goes_on => word.extend(c.to_lowercase()),
            _ => words.push(c.to_lowercase().collect()),
        }
        last = c;
    }
    words
}

/// Each set of names that counts up from 0, 1 or `a`, such as `pos0`, `pos1`…: what its names
/// share, and its columns in counting order.
pub fn series(names: &[String]) -> Vec<(String, Vec<usize>)> {
    const SPELLED: [[&str; 9]; 2] = [
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"],
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"],
    ];
    let number = |word: &String| {
        let spelled = SPELLED.iter().find_map(|row| row.iter().position(|name| name == word));
        word.parse().ok().or(spelled.map(|index| index + 1))
    };
    let member = |(column, name): (usize, &String)| {
        let mut words = words_of(name);
        let counted =
            words.iter().enumerate().rev().find_map(|(at, word)| Some((at, number(word)?)));
        let (at, count, is_letter) = match (counted, words.last()?.as_bytes()) {
            (Some((at, count)), _) => (at, count, false),
            (None, &[letter @ b'a'..=b'z']) => (words.len() - 1, usize::from(letter - b'a'), true),
            _ => return None,
        };
        words.remove(at);
        Some((words.concat(), is_letter, count, column))
    };
    let mut members: Vec<_> = names.iter().enumerate().filter_map(member).collect();
    members.sort_unstable();
    let runs = members.chunk_by(|a, b| (&a.0, a.1) == (&b.0, b.1) && b.2 - a.2 == 1);
    let runs = runs.filter(|run| run.len() > 1 && run[0].2 <= 1);
    runs.map(|run| (run[0].0.clone(), run.iter().map(|member| member.3).collect())).collect()
}

/// Whether a column or a key of this name holds whole boards.
pub fn names_board(name: &str) -> bool {
    const BOARD: &str = "boards state states gamestate position positions grid cells squares \
                         layout obs observation";
    let is_board = |word: &String| word.ends_with("board") || is_among(word, BOARD);
    words_of(name).iter().any(is_board) && !names_other(name)
}

/// Whether a name is that of a list of some squares, or of a number about a board.
pub fn names_other(name: &str) -> bool {
    const OTHER: &str = "mask legal valid empty free open available winning policy id";
    words_of(name).iter().any(|word| is_among(word, OTHER))
}

/// Whether names that count up from this stem are those of moves, as `ply1` and `ply2` are.
pub fn counts_moves(stem: &str) -> bool {
    is_among(stem, "move ply turn step action m")
}

/// The columns that tell about a row: what it is called, who started and who is to move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Captions([Option<usize>; 3]);

impl Captions {
    pub fn new(names: &[String]) -> Self {
        let plain: Vec<String> = names.iter().map(|name| words_of(name).concat()).collect();
        let find = |wanted: &str| {
            wanted.split(' ').find_map(|one| plain.iter().position(|name| name == one))
        };
        let label = find(
            "id gameid matchid boardid puzzleid question q puzzle no number item game match name \
             student pupil key",
        );
        // Further along, `label` is a data set's class.
        let leading = names.iter().position(|name| !name.is_empty());
        Self([
            label.or(leading.filter(|&at| names[at] == "#" || plain[at] == "label")),
            find("first starter starts firstplayer startingplayer firstmark"),
            find("next tomove toplay nextplayer currentplayer sidetomove playertomove turn"),
        ])
    }

    pub fn origin<'a>(self, line: u64, cell: impl Fn(usize) -> Option<Cow<'a, str>>) -> Origin {
        let [label, first, next] = self.0.map(|column| column.and_then(&cell));
        let [first, next] = [first, next].map(|text| Mark::from_name(text?.trim()));
        let label = label.map(|text| excerpt(text.trim(), 40)).filter(|text| !text.is_empty());
        Origin { line, label, said: first.map(Said::Starts).or(next.map(Said::ToMove)) }
    }
}

/// The columns of a table to read, where its header does not say.
///
/// It parses from names, numbers from 1 and ranges of either: `state`, `2-10` or `nw,n,ne,w-se`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns(Vec<String>);

/// The text was no list of columns.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give the columns' names or numbers, such as state or 2-10")]
#[non_exhaustive]
pub struct ParseColumnsError;

impl FromStr for Columns {
    type Err = ParseColumnsError;

    fn from_str(text: &str) -> Result<Self, ParseColumnsError> {
        let parts: Vec<String> = text.split(',').map(|part| part.trim().into()).collect();
        parts.iter().all(|part| !part.is_empty()).then_some(Self(parts)).ok_or(ParseColumnsError)
    }
}

impl Columns {
    /// Their places under this header.
    pub(crate) fn among(&self, names: &[String]) -> Result<Vec<usize>, Fault> {
        let find = |part: &str| {
            let numbered = part.parse::<usize>().ok().filter(|n| (1..=names.len()).contains(n));
            let named = || names.iter().position(|name| name.eq_ignore_ascii_case(part));
            numbered.map(|number| number - 1).or_else(named)
        };
        let mut columns = Vec::new();
        for part in &self.0 {
            let range = || part.split_once('-').and_then(|(from, to)| find(from).zip(find(to)));
            let ends = find(part).map(|column| (column, column)).or_else(range);
            let (from, to) = ends.ok_or_else(|| Fault::NoColumn(excerpt(part, 24)))?;
            columns.extend(from..=to);
        }
        Ok(columns)
    }

    /// Whether they can be found with no header.
    pub(crate) fn are_numbers(&self) -> bool {
        self.0.iter().all(|part| part.chars().all(|c| c.is_ascii_digit() || c == '-'))
    }
}
