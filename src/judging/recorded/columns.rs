//! Which columns of a table hold the position, the side to move and the answer.

use crate::{
    common::words::excerpt,
    reading::{series, words_of},
};

/// The best names come first.
const ANSWER: &str = "answer response reply prediction predicted pred guess output completion \
    choice chosen move action played play square column col cell";
/// These make an answer plainly the model's. Beside it, a bare `answer` or `move` is the key.
const MODELS: &str = "model llm gpt ai bot agent response reply prediction predicted pred guess \
    output completion";
const BOARD: &str = "board position state grid question input prompt";
const HISTORY: &str = "history moves sequence";
const MARK: &str = "mark next turn tomove side player";
/// These make a column the key, and not what was given.
const KEY: &str = "best correct expected optimal true gold target legal valid sound id number \
    no num time ms seconds tokens count index after length confidence";

#[derive(Clone, Debug)]
pub struct Columns {
    /// One column, or one for each square.
    pub board: Vec<usize>,
    pub history: Option<usize>,
    pub mark: Option<usize>,
    /// One column, or a row and a column.
    pub answer: Vec<usize>,
    /// Says where the answers were found, if another column could have held them.
    pub note: Option<String>,
}

impl Columns {
    /// `squares` is how many a board has, and `told` names the column of the answers.
    pub fn named(names: &[String], squares: usize, told: Option<&str>) -> Option<Self> {
        let words: Vec<Vec<String>> = names.iter().map(|name| words_of(name)).collect();
        let exact = |wanted: &str| words.iter().position(|words| words.concat() == wanted);
        let has = |at: usize, list: &str| {
            words[at].iter().any(|word| list.split(' ').any(|it| it == word))
        };
        let find = |list: &str, among: &[usize]| {
            let within =
                |wanted| among.iter().copied().find(|&at| has(at, wanted) && !has(at, KEY));
            let whole = list.split(' ').filter_map(exact).find(|at| among.contains(at));
            whole.or_else(|| list.split(' ').find_map(within))
        };
        let told = match told {
            Some(name) => Some(exact(&words_of(name).concat())?),
            None => None,
        };

        let spread = series(names).into_iter().find(|(_, run)| run.len() == squares);
        let mut board = spread.map_or(Vec::new(), |(_, run)| run);
        let mut free: Vec<usize> =
            (0..names.len()).filter(|at| !board.contains(at) && told != Some(*at)).collect();
        let history = find(HISTORY, &free);
        free.retain(|&at| history != Some(at));
        if board.is_empty() {
            board.extend(find(BOARD, &free));
        }
        let mark = MARK.split(' ').find_map(exact);
        // A row is no answer alone, and is found from its column.
        free.retain(|&at| !board.contains(&at) && mark != Some(at) && !has(at, "row"));

        let models: Vec<usize> = free.iter().copied().filter(|&at| has(at, MODELS)).collect();
        let found = told.or_else(|| find(ANSWER, &models)).or_else(|| find(ANSWER, &free))?;
        let as_row =
            words[found].iter().map(|it| if it == "col" || it == "column" { "row" } else { it });
        let row = exact(&as_row.collect::<String>()).filter(|&row| row != found);
        let answer: Vec<usize> = row.into_iter().chain([found]).collect();
        let is_open =
            told.is_none() && free.iter().any(|at| !answer.contains(at) && !names[*at].is_empty());
        let note = is_open.then(|| {
            let used: Vec<String> = answer.iter().map(|&at| excerpt(&names[at], 60)).collect();
            format!(
                "the answers were taken from \"{}\": --answer names another field",
                used.join("\" and \"")
            )
        });
        (history.is_some() || !board.is_empty()).then_some(Self {
            board,
            history,
            mark,
            answer,
            note,
        })
    }
}
