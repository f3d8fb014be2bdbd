//! A game with a move or a turn on each line, and whatever stands between them.

use crate::reading::{
    board::Cells,
    draft::Draft,
    moves::{self, Gap, MOST_STEPS, MoveLine, Moves, Run, Side, Spot, TWO_NUMBERS},
    note::Note,
    problem::Problem,
    words::{is_among, side_named, words},
};

const PLACES: &str = "corner centre center middle edge top bottom left right";
const NUMBERS: &str = "zero one two three four five six seven eight nine";
const TURNS: Note = Note::new("lines of two moves were read as the turns of one game");
pub const IN_WORDS: &str = "a move is in words: write its number, or put # before a title";
const NO_MOVE: &str = "there are words but no move: write its number, or put # before the line";
const TITLE_OR_MOVE: &str =
    "the line could be a title or a move: put # before a title, or give the side of a move";
const REMARK_OR_MOVE: &str =
    "only the last move has words: put # before a remark, or write the move like the others";
const MIXED: &str = "lines with one move stand next to a line with several: put a blank line \
    between games, and # before what is no move";

#[derive(Clone, Debug, Default)]
pub struct Transcript {
    /// Where it starts.
    pub line: u64,
    run: Run,
    first: MoveLine,
    /// For each line of moves, the words that may name its mover.
    movers: Vec<String>,
    /// The first line with words before its move, and the last line with a move.
    worded: Option<u64>,
    last: u64,
    /// Whether each of its lines could be a title.
    are_headings: bool,
    /// Whether it starts right under a line that is a whole record, and whether one has come since
    /// its last move.
    follows_record: bool,
    is_interrupted: bool,
    /// The first title, and the first board, since the last move.
    title: Option<u64>,
    board: Option<Cells>,
}

/// Whether a line with no number names a place, as `X takes the centre` and `five` do.
pub fn is_move_in_words(text: &str) -> bool {
    let has_side = words(text).next().is_some_and(|it| side_named(it, true).is_some());
    let number = if has_side { words(text).last().unwrap_or_default() } else { text.trim() };
    words(text).any(|word| is_among(word, PLACES)) || is_among(number, NUMBERS)
}

/// Whether a side or a turn's number would show that a move had been lost or gained.
fn is_checked(moves: &MoveLine) -> bool {
    !moves.run.turns.is_empty() || moves.run.steps.iter().all(|step| step.1.is_some())
}

impl Transcript {
    pub fn new(line: u64, first: &MoveLine, follows_record: bool) -> Self {
        Self { line, first: first.clone(), follows_record, are_headings: true, ..Self::default() }
    }

    /// Whether this line is the start of another game.
    pub fn is_ended_by(&self, moves: &MoveLine) -> bool {
        match moves.run.turns.first() {
            Some(&(turn, _)) if self.is_title() => turn <= 1,
            Some(&(turn, _)) if !self.run.turns.is_empty() => self.run.is_restarted_by(turn),
            _ => self.run.gap == Gap::EndOfGame,
        }
    }

    /// Whether a blank line may have ended it. A drawing after that shows that it goes on.
    pub fn is_parted(&self) -> bool {
        self.run.gap != Gap::None
    }

    pub fn add(&mut self, line: u64, moves: &MoveLine) {
        let has_board = self.board.take().is_some();
        if let Some(title) = self.title.take().filter(|_| !is_checked(moves) && !has_board) {
            self.spoil(title, NO_MOVE.into());
        }
        if let Some(cause) = self.fault(moves) {
            self.run.spoil(Problem::from(cause).on_line(line));
        }
        if self.movers.len() == 1 && self.is_worded() && !moves.has_lead {
            self.run.spoil(TITLE_OR_MOVE);
        }
        // A word after a move is a name only if the first move has one too.
        let is_named = moves.has_lead || !self.first.has_lead && !self.first.mover.is_empty();
        if self.movers.len() < MOST_STEPS {
            self.movers.push(if is_named { moves.mover.clone() } else { String::new() });
        }
        self.run.add(moves.run.turns.first().map(|turn| turn.0), &moves.run.steps);
        self.are_headings &= moves.is_heading;
        self.worded =
            self.worded.or((moves.has_lead && moves.run.turns.is_empty()).then_some(line));
        (self.last, self.is_interrupted) = (line, false);
    }

    /// What keeps a line from being its next.
    fn fault(&self, moves: &MoveLine) -> Option<&'static str> {
        let (steps, usual) = (moves.run.steps.len(), self.first.run.steps.len());
        let has_two_numbers = moves.is_two_numbers() || self.first.is_two_numbers();
        Some(match steps {
            2.. if moves.is_heading => TITLE_OR_MOVE,
            _ if has_two_numbers && !self.movers.is_empty() => TWO_NUMBERS,
            _ if steps > usual && !is_checked(moves) => MIXED,
            _ if usual > 1 && moves.stray_word.is_some() => IN_WORDS,
            _ => return None,
        })
    }

    pub fn spoil(&mut self, line: u64, problem: Problem) {
        self.run.spoil(problem.on_line(line));
        self.are_headings = false;
    }

    /// Takes a line that is a whole record, and says whether that is only a fault of this game.
    pub fn absorbs(&mut self, line: u64, is_named: bool) -> bool {
        let is_beside =
            self.run.streak > 0 && !self.is_interrupted || is_named && !self.is_parted();
        if !is_beside || self.is_title() || self.is_short_game() {
            return false;
        }
        self.run.spoil(Problem::from(MIXED).on_line(line));
        self.is_interrupted = true;
        let is_under_way = self.movers.len() > 1 || is_checked(&self.first) || self.first.has_lead;
        is_under_way && !self.are_headings
    }

    /// One number is a game by itself only in a file that has others on one line.
    pub fn blank(&mut self, has_records: bool) {
        self.run.blank();
        if has_records && self.is_short_game() {
            self.run.gap = Gap::EndOfGame;
        }
    }

    /// Whether it is one line such as `Homework 4`, which is a title if records follow it.
    pub fn is_title(&self) -> bool {
        self.are_headings && self.movers.len() == 1 && !self.follows_record
    }

    /// Whether it is one number alone, which may as well be a game of one move or a count.
    pub fn is_lone_number(&self) -> bool {
        matches!(self.run.steps[..], [(Spot::Number(_), _)])
            && !self.first.has_lead
            && !is_checked(&self.first)
    }

    fn is_short_game(&self) -> bool {
        self.is_lone_number() || self.movers.len() == 1 && self.first.is_two_numbers()
    }

    /// Takes a line with no move, and says whether it is just a result, which ends the game.
    pub fn title(&mut self, line: u64, text: &str) -> bool {
        if is_move_in_words(text) && !words(text).any(moves::is_result) {
            self.spoil(line, IN_WORDS.into());
        }
        self.title = self.title.or(Some(line));
        self.are_headings &= !moves::is_result(text);
        moves::is_result(text)
    }

    /// Takes a drawn board. The moves must lead to one that follows the last of them.
    pub fn illustrate(&mut self, cells: Cells) {
        self.board = self.board.take().or(Some(cells));
        (self.run.gap, self.run.streak, self.are_headings) = (Gap::None, 0, false);
    }

    pub fn finish(mut self) -> Draft {
        let is_one_line = self.movers.len() == 1;
        if is_one_line && self.is_worded() {
            self.run.spoil(TITLE_OR_MOVE);
        } else if self.follows_record && !self.is_short_game() {
            self.run.spoil(MIXED);
        } else if self.movers.len() > 2 && self.worded == Some(self.last) {
            self.spoil(self.last, REMARK_OR_MOVE.into());
        }
        self.name_sides();
        let has_turns = !is_one_line && self.first.run.steps.len() > 1 && self.run.turns.is_empty();
        let score = if is_one_line { self.first.score } else { Default::default() };
        let moves =
            self.run.finish().map(|it| Moves { note: has_turns.then_some(TURNS), score, ..it });
        Draft {
            board: self.board.filter(|it| moves.is_ok() && !it.is_key()).map(Ok),
            ..Draft::game(moves)
        }
    }

    /// Where no move has a side, the first word in which the lines differ names their movers.
    fn name_sides(&mut self) {
        let (movers, steps) = (&self.movers, &mut self.run.steps);
        if movers.len() != steps.len() || steps.iter().any(|step| step.1.is_some()) {
            return;
        }
        let word = |line: usize, at: usize| words(&movers[line]).nth(at);
        let differs = |&at: &usize| (1..movers.len()).any(|line| word(line, at) != word(0, at));
        if let Some(at) = (0..=words(&movers[0]).count()).find(differs) {
            (0..).zip(steps).for_each(|(line, step)| step.1 = word(line, at).map(Side::called));
        }
    }

    fn is_worded(&self) -> bool {
        self.first.has_lead && !is_checked(&self.first)
    }
}
