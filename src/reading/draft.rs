//! What the formats hand over: records as they are written, and a count of all else.

use std::collections::VecDeque;

use super::{
    board::{Cells, Symbol},
    context::Context,
    moves::Moves,
    passed_over::PassedOver,
    problem::{Attempt, Problem},
    stated_turn::StatedTurn,
};

/// One record. It may have both a board and the moves that lead to it.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub line: u64,
    pub label: Option<String>,
    pub board: Option<Attempt<Cells>>,
    pub moves: Option<Attempt<Moves>>,
    pub answer: Option<String>,
    pub rules: Option<String>,
    pub stated_turn: Option<StatedTurn>,
    /// The stroke that fills a board which may be a ruled line, or a row of units, instead. It is
    /// a board only if the file's others are written with that stroke.
    pub stroke: Option<Symbol>,
}

impl Draft {
    pub fn board(cells: Attempt<Cells>) -> Self {
        Self { board: Some(cells), ..Self::default() }
    }

    pub fn game(moves: Attempt<Moves>) -> Self {
        Self { moves: Some(moves), ..Self::default() }
    }

    pub fn error(problem: impl Into<Problem>) -> Self {
        Self::board(Err(problem.into()))
    }

    /// About how many bytes of it depend on the length of its text.
    pub fn weight(&self) -> usize {
        let moves = self.moves.iter().flatten().map(|it| size_of_val(&it.spots[..]));
        moves.chain(self.answer.iter().map(String::len)).sum()
    }

    pub fn problem(&self) -> Option<&Problem> {
        let in_moves = || self.moves.as_ref()?.as_ref().err();
        self.board.as_ref().and_then(|it| it.as_ref().err()).or_else(in_moves)
    }
}

#[derive(Clone, Debug)]
pub struct Drafts {
    pub context: Context,
    pub queue: VecDeque<Draft>,
    /// How many there have been in all.
    pub count: u64,
    pub passed_over: PassedOver,
    /// Says where the answers were found, if another field could have held them.
    pub remark: Option<String>,
    /// What an object of JSON says for all the records within it.
    pub outer: (Option<String>, Option<StatedTurn>),
}

impl Drafts {
    pub fn new(context: Context) -> Self {
        let passed_over = PassedOver::default();
        Self {
            context,
            queue: VecDeque::new(),
            count: 0,
            passed_over,
            remark: None,
            outer: (None, None),
        }
    }

    pub fn add(&mut self, line: u64, mut draft: Draft) {
        draft.line = line;
        draft.rules = draft.rules.or_else(|| self.outer.0.clone());
        draft.stated_turn = draft.stated_turn.or(self.outer.1);
        self.queue.push_back(draft);
        self.count += 1;
    }
}
