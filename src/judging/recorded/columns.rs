//! Which columns of a table hold the position, the side to move and the answer.

use crate::reading::{series, words_of};

/// The best names come first.
const ANSWER: &str = "answer response reply prediction predicted output completion choice chosen \
    move action played play square column col cell";
const BOARD: &str = "board position state grid question input prompt";
const HISTORY: &str = "history moves sequence";
const MARK: &str = "mark next turn tomove side player";
/// These make a column the key, and not what was given.
const KEY: &str = "best correct expected optimal true gold target legal valid sound id number \
    no num time ms seconds tokens count index after";

#[derive(Clone, Debug)]
pub struct Columns {
    /// One column, or one for each square.
    pub board: Vec<usize>,
    pub history: Option<usize>,
    pub mark: Option<usize>,
    /// One column, or a row and a column.
    pub answer: Vec<usize>,
}

impl Columns {
    /// `squares` is how many a board has.
    pub fn named(names: &[String], squares: usize) -> Option<Self> {
        let words: Vec<Vec<String>> = names.iter().map(|name| words_of(name)).collect();
        let exact = |wanted: &str| words.iter().position(|words| words.concat() == wanted);
        let spread = series(names).into_iter().find(|(_, run)| run.len() == squares);
        let mut taken = spread.clone().map_or(Vec::new(), |(_, run)| run);
        let mut find = |list: &str| {
            let is_free = |at: &usize| !taken.contains(at);
            let within = |wanted: &str| {
                (0..words.len()).filter(is_free).find(|&at| {
                    words[at].iter().any(|word| word == wanted)
                        && !words[at].iter().any(|word| KEY.split(' ').any(|key| key == word))
                })
            };
            let whole = list.split(' ').find_map(|wanted| exact(wanted).filter(is_free));
            let found = whole.or_else(|| list.split(' ').find_map(within));
            taken.extend(found);
            found
        };
        let history = find(HISTORY);
        let board = spread.map_or_else(|| Vec::from_iter(find(BOARD)), |(_, run)| run);
        let answer = match (exact("row"), exact("col").or(exact("column")), find(ANSWER)?) {
            (Some(row), Some(column), found) if found == column => vec![row, column],
            (.., found) => vec![found],
        };
        let mark = MARK.split(' ').find_map(exact);
        (history.is_some() || !board.is_empty()).then_some(Self { board, history, mark, answer })
    }
}
