//! Tells boards from games, where a text could hold either.

use super::{
    found::{Assumption, GameReading, Note, Problem, ReadError, Reading},
    games::read_games,
};
use crate::{
    common::Mark,
    reading::{Label, Numbering, Origin, Slip},
    three::{
        Board, Rules,
        check::{NoGame, game_reaching},
    },
};

pub(super) type Read = Result<GameReading, ReadError>;

/// What the positions are being read for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wanted {
    pub rules: Rules,
    pub first: Mark,
    pub numbering: Option<Numbering>,
    pub is_review: bool,
}

impl Wanted {
    /// The game on a line of moves, which the reader of boards would pass over as a title.
    pub fn among_boards(self, line: u64, text: &str) -> Option<Read> {
        let moves = Label::split(text).map_or(text, |(_, rest)| rest).trim();
        let is_link = moves.contains("#/") && moves.contains("moves=");
        if !is_link && !are_named_moves(moves) && !are_squares(moves) {
            return None;
        }
        let Self { rules, first, numbering, .. } = self;
        let mut read = read_games(text, rules, first, numbering).into_iter().next()?;
        match &mut read {
            Ok(game) => game.line = line,
            Err(error) => error.origin.line = line,
        }
        Some(read)
    }

    /// Some game that reaches a board.
    pub fn reach(self, board: Result<Reading, ReadError>) -> Read {
        let mut reading = board?;
        let origin = Origin { label: reading.label.clone(), ..Origin::at(reading.line) };
        let (board, mut first) = (reading.board, self.first);
        for note in &mut reading.notes {
            if let Assumption::Said(said, starter) = &mut note.0 {
                let reaches = |&first: &Mark| game_reaching(board, self.rules, first).is_ok();
                *starter = said.starter(|mark| board.squares(mark).len()).filter(reaches);
                first = starter.unwrap_or(first);
            }
        }
        let problem = match game_reaching(board, self.rules, first) {
            Ok(game) => {
                let Reading { line, label, mut notes, .. } = reading;
                notes.extend(self.is_review.then_some(Note(Assumption::SomeOrder)));
                return Ok(GameReading { game, line, label, notes });
            }
            Err(NoGame::Unreachable) => Problem::Unreachable(reading.into()),
            Err(cause) => Problem::NeedsMoves(cause.to_string()),
        };
        Err(ReadError { origin, problem })
    }

    /// Chooses between two readings of the same text. `played_on` has the lines of moves.
    pub fn prefers_games(self, boards: &[Read], games: &[Read], played_on: &[u64]) -> bool {
        let is_board = |read: &&Read| match read {
            Ok(it) if played_on.binary_search(&it.line).is_ok() => false,
            // A key to the squares' numbers proves nothing.
            Ok(it) => it.game.position().board() != Board::EMPTY || boards.len() == 1,
            Err(error) => matches!(error.problem, Problem::Unreachable(_) | Problem::NeedsMoves(_)),
        };
        let (found, played) =
            (boards.iter().filter(is_board).count(), games.iter().flatten().count());
        let are_all_games = played > 0 && played == games.len();
        let has_attempt = |reads: &[Read]| reads.iter().any(|read| !is_absent(read));
        let mut errors = games.iter().filter_map(|read| read.as_ref().err());
        // A record may have both a board and moves, and then its moves say more.
        match (found, self.is_review) {
            (0, true) => true,
            (0, false) => {
                played > 0
                    || errors.any(|error| matches!(error.problem, Problem::Illegal(_)))
                    || has_attempt(games) && !has_attempt(boards)
            }
            (_, true) => {
                are_all_games || games.iter().flatten().any(|it| it.game.moves().len() > 3)
            }
            (_, false) => are_all_games && played >= found && self.rules != Rules::Classic,
        }
    }
}

/// Whether it is moves such as `b2 a1`, `X5 O1` or `(0,0) (1,1)`, and too few for a header.
fn are_named_moves(text: &str) -> bool {
    let words = || text.split([' ', ',', ';']).filter(|word| !word.is_empty());
    let is_move = |word: &str| {
        let word = word.to_ascii_lowercase().replace(':', "");
        let square = word.strip_prefix(['x', 'o']);
        matches!(square.map(str::as_bytes), Some([b'0'..=b'9']))
            || matches!(
                square.unwrap_or(&word).as_bytes(),
                [b'a'..=b'c', b'1'..=b'3']
                    | [b'r', b'1'..=b'3', b'c', b'1'..=b'3']
                    | [b'(', b'0'..=b'3']
                    | [b'0'..=b'3', b')']
            )
    };
    words().all(is_move) && words().count() > 1 && (text.contains(' ') || words().count() < 9)
}

/// Whether it is squares such as `159` or `5 1 9 3`, and no row of a grid or of a key to its squares.
fn are_squares(text: &str) -> bool {
    let bare = text.trim_matches(['[', ']']);
    if !bare.starts_with(|c: char| c.is_ascii_digit()) || bare.len() > 300 {
        return false;
    }
    let digits: String = bare.chars().filter(|c| !" ,;-\t".contains(*c)).collect();
    // In `2,519` and `1,5 2 9` the first number may be an id.
    let gaps: Vec<_> = bare.split(char::is_alphanumeric).filter(|gap| !gap.is_empty()).collect();
    let is_even = gaps.len() + 1 == digits.len() && gaps.iter().all(|&it| it == gaps[0]);
    let is_row = digits.len() > 2 && "123456789".contains(&digits) || digits.len() == 3 && is_even;
    let has_square = digits.contains(|c| c > '2') || digits.len() == 2 && gaps.is_empty();
    digits.bytes().all(|c| matches!(c, b'1'..=b'9'))
        && digits.len() > 1
        && (gaps.is_empty() || is_even && digits.len() > 2)
        && has_square
        && !is_row
}

/// Whether a reader found nothing that was even meant for it.
fn is_absent(read: &Read) -> bool {
    use Problem::{Log, NoBoard, NoSquares};
    read.as_ref().is_err_and(|error| {
        matches!(error.problem, NoBoard | NoSquares | Log(Slip::NoGame | Slip::NoColumns))
    })
}
