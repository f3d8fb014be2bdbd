//! A game with a move or a turn on each line, and whatever stands between them.

use crate::reading::{
    board::Cells,
    draft::Draft,
    moves::{self, MoveLine, Moves, Run, Spot},
    note::Note,
    problem::Problem,
    words::{is_among, words},
};

const PLACES: &str = "corner centre center middle edge top bottom left right";
const NUMBERS: &str = "zero one two three four five six seven eight nine";
pub const IN_WORDS: &str = "a move is in words: write its number, or put # before a title";
const TURNS: Note = Note::new("lines of two moves were read as the turns of one game");
const TITLE_OR_MOVE: &str =
    "the line could be a title or a move: put # before a title, or give the side of a move";
const REMARK_OR_MOVE: &str =
    "only the last move has words: put # before a remark, or write the move like the others";
pub const MIXED: &str = "lines with one move stand next to a line with several: part games with a blank line, and put # before what is no move";

#[derive(Clone, Debug, Default)]
pub struct Transcript {
    /// Where it starts.
    pub line: u64,
    run: Run,
    first: MoveLine,
    /// How many lines have had moves, and how many of the last came one after another.
    lines: usize,
    pub streak: usize,
    /// The first line with words before its move, and the last line with a move.
    worded: Option<u64>,
    last: u64,
    /// Whether a blank line has ended it, unless a drawing shows that it goes on.
    pub is_parted: bool,
    /// Whether it starts right under a line that is a whole record.
    follows_record: bool,
    /// The first title, and the first board, since the last move.
    title: Option<u64>,
    board: Option<Cells>,
}

/// Whether a line with no number names a place, as `X takes the centre` and `five` do.
pub fn is_move_in_words(text: &str) -> bool {
    words(text).any(|word| is_among(word, PLACES)) || is_among(text.trim(), NUMBERS)
}

/// Whether a side or a turn's number would show that a move had been lost or gained.
fn is_checked(moves: &MoveLine) -> bool {
    !moves.run.turns.is_empty() || moves.run.steps.iter().all(|step| step.1.is_some())
}

impl Transcript {
    pub fn new(line: u64, first: &MoveLine, follows_record: bool) -> Self {
        Self { line, first: first.clone(), follows_record, ..Self::default() }
    }

    /// Whether this line is the start of another game.
    pub fn is_ended_by(&self, moves: &MoveLine) -> bool {
        let turn = moves.run.turns.first().filter(|_| !self.run.turns.is_empty());
        turn.map_or(self.is_parted, |turn| self.run.is_restarted_by(turn.0))
    }

    pub fn add(&mut self, line: u64, moves: &MoveLine) {
        let has_board = self.board.take().is_some();
        if let Some(title) = self.title.take().filter(|_| !is_checked(moves) && !has_board) {
            self.spoil(
                title,
                "there are words but no move: write its number, or put # before the line".into(),
            );
        }
        if self.lines == 1 && self.is_worded() && !moves.has_lead {
            self.run.spoil(TITLE_OR_MOVE);
        }
        if moves.run.steps.len() > self.first.run.steps.len() && !is_checked(moves) {
            self.spoil(line, MIXED.into());
        }
        if moves.stray_word.is_some() && self.first.run.steps.len() > 1 {
            self.spoil(line, IN_WORDS.into());
        }
        if moves.has_lead && moves.run.turns.is_empty() {
            self.worded = self.worded.or(Some(line));
        }
        self.last = line;
        self.run.add(moves.run.turns.first().map(|turn| turn.0), &moves.run.steps);
        (self.lines, self.streak, self.is_parted) = (self.lines + 1, self.streak + 1, false);
    }

    pub fn spoil(&mut self, line: u64, problem: Problem) {
        self.run.spoil(problem.on_line(line));
    }

    /// One number is a game by itself only in a file that has others on one line.
    pub fn blank(&mut self, has_records: bool) {
        self.is_parted |= self.streak > 1 || has_records && self.is_lone_number();
        self.streak = 0;
    }

    /// Whether it is one number alone, which may as well be a game of one move or a count.
    pub fn is_lone_number(&self) -> bool {
        matches!(self.run.steps[..], [(Spot::Number(_), _)])
            && !self.first.has_lead
            && !is_checked(&self.first)
    }

    /// Takes a line with no move, and says whether it is just a result, which ends the game.
    pub fn title(&mut self, line: u64, text: &str) -> bool {
        let is_result = moves::is_result(text);
        if is_move_in_words(text) && !words(text).any(moves::is_result) {
            self.spoil(line, IN_WORDS.into());
        }
        self.title = self.title.or(Some(line));
        is_result
    }

    /// Takes a drawn board. The moves must lead to one that follows the last of them.
    pub fn illustrate(&mut self, cells: Cells) {
        self.board = self.board.take().or(Some(cells));
        (self.is_parted, self.streak) = (false, 0);
    }

    pub fn finish(mut self) -> Draft {
        if self.lines == 1 && self.is_worded() {
            self.run.spoil(TITLE_OR_MOVE);
        } else if self.follows_record && !self.is_lone_number() {
            self.run.spoil(MIXED);
        } else if self.lines > 2 && self.worded == Some(self.last) {
            self.spoil(self.last, REMARK_OR_MOVE.into());
        }
        let has_turns =
            self.lines > 1 && self.first.run.steps.len() > 1 && self.run.turns.is_empty();
        let score = if self.lines == 1 { self.first.score } else { Default::default() };
        let moves =
            self.run.finish().map(|it| Moves { note: has_turns.then_some(TURNS), score, ..it });
        Draft {
            board: self.board.filter(|it| moves.is_ok() && !it.is_key()).map(Ok),
            ..Draft::game(moves)
        }
    }

    fn is_worded(&self) -> bool {
        self.first.has_lead && !is_checked(&self.first)
    }
}
