use noughts::{Board, Game, Mark, Position, Square, Squares, solver::Value};

/// All that a board is told to draw.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Picture {
    pub board: Board,
    /// Where the board is part of a game: it gives the ages of the marks.
    pub position: Option<Position>,
    pub last_move: Option<Square>,
    /// The mark that the last move removed.
    pub fallen: Option<(Square, Mark)>,
    /// Squares that a reason or a hint speaks of.
    pub pointed: Squares,
    /// Marks that a history has not come to yet.
    pub faded: Squares,
    pub values: [Option<Value>; 9],
    /// When each mark is placed in a history, counting from 1.
    pub order: [Option<u8>; 9],
}

impl Picture {
    pub fn of_board(board: Board) -> Self {
        Self { board, ..Self::default() }
    }

    pub fn of_game(game: &Game) -> Self {
        let last = game.turns().last();
        Self {
            position: Some(game.position()),
            last_move: last.map(|turn| turn.square),
            fallen: last.and_then(|turn| Some((turn.before.vanishing()?, turn.before.turn()))),
            ..Self::of_board(game.position().board())
        }
    }

    pub fn pointing_at(self, pointed: Squares) -> Self {
        Self { pointed, ..self }
    }

    pub fn vanishes_next(&self, square: Square) -> bool {
        self.position.and_then(Position::vanishing) == Some(square)
    }

    /// The board without its faded marks.
    pub fn solid(&self) -> Board {
        self.faded.into_iter().fold(self.board, |board, square| board.with(square, None))
    }
}
