use noughts::{
    Board, Game, Mark, Position, Square, Squares, Turn,
    coach::{Sign, Voice},
    solver::Value,
};

use crate::drawing::{self, Markup};

/// All that a board is told to draw.
#[derive(Clone, Default, PartialEq)]
pub struct Picture {
    pub board: Board,
    /// Where the board is part of a game: it gives the ages of the marks.
    pub position: Option<Position>,
    pub last_move: Option<Square>,
    /// The mark that the last move removed.
    pub fallen: Option<(Square, Mark)>,
    /// Marks that a history has not come to yet.
    pub faded: Squares,
    pub values: [Option<Value>; 9],
    /// When each mark is placed in a history, counting from 1.
    pub order: [Option<u8>; 9],
    /// A reason, drawn over the board.
    pub signs: Markup,
    /// The same, for a screen reader.
    pub signs_told: String,
}

impl Picture {
    pub fn of_board(board: Board) -> Self {
        Self { board, ..Self::default() }
    }

    pub fn of_game(game: &Game) -> Self {
        game.turns().last().map_or_else(|| Self::of_position(game.position()), Self::of_turn)
    }

    pub fn of_turn(Turn { before, square, after, .. }: Turn) -> Self {
        let fallen = before.vanishing().map(|from| (from, before.turn()));
        Self { last_move: Some(square), fallen, ..Self::of_position(after) }
    }

    fn of_position(position: Position) -> Self {
        Self { position: Some(position), ..Self::of_board(position.board()) }
    }

    pub fn with_signs(self, signs: &[Sign], voice: Voice) -> Self {
        let told: Vec<String> = signs.iter().map(|sign| sign.told(voice)).collect();
        Self { signs: drawing::signs(signs, self.board), signs_told: told.join(" "), ..self }
    }

    pub fn vanishes_next(&self, square: Square) -> bool {
        self.position.and_then(Position::vanishing) == Some(square)
    }

    /// How many of its owner's turns a mark has left, while marks are falling.
    pub fn life(&self, square: Square) -> Option<u8> {
        self.position.filter(|position| !position.is_over())?.life(square)
    }

    /// The board without its faded marks.
    pub fn solid(&self) -> Board {
        self.faded.into_iter().fold(self.board, |board, square| board.with(square, None))
    }
}
