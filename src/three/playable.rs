//! The 3 by 3 games, as the shared code plays them.

use super::{
    bots::Player,
    notation::{self, MovesError},
    rules::{Board, Game, IllegalMove, Line, Position, Rules, Square, Turn},
    training::Theme,
};
use crate::common::{
    Mark, Opponent, Outcome, Voice,
    comment::Comment,
    game::{Misread, Playable},
};

impl Playable for Rules {
    type Game = Game;
    type Position = Position;
    type Move = Square;
    type Board = Board;
    type Illegal = IllegalMove;
    type Theme = Theme;

    const EVERY: &[Self] = Self::ALL;
    const FOLDERS: [&str; 2] = ["noughts/", "noughts/link/"];
    const ROWS: usize = 3;
    const COLUMNS: usize = 3;
    const MOVES: &[Square] = &Square::ALL;
    const NOUN: &str = "square";
    const NUMBERING: &str = "Squares are numbered 1 to 9, by rows from the top left.";
    const VERB: [&str; 2] = ["take", "took"];

    fn name(self) -> &'static str {
        self.name()
    }

    fn game_title(self) -> String {
        "3 by 3".into()
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Classic => "Three in a row, a column or a diagonal wins. A full board is a draw.",
            Self::Vanishing => {
                "Three in a line wins, but a fourth mark removes your oldest. Sixty moves with no line is a draw."
            }
        }
    }

    fn start(self, first: Mark) -> Position {
        Position::new(self, first)
    }

    fn of(position: Position) -> Self {
        position.rules()
    }

    #[inline]
    fn play(position: Position, square: Square) -> Result<Position, IllegalMove> {
        position.play(square)
    }

    fn turn(position: Position) -> Mark {
        position.turn()
    }

    #[inline]
    fn outcome(position: Position) -> Option<Outcome> {
        position.outcome()
    }

    fn board(position: Position) -> Board {
        position.board()
    }

    fn places(board: Board, mark: Mark) -> impl Iterator<Item = usize> {
        board.squares(mark).into_iter().map(Square::index)
    }

    fn lines(board: Board) -> Vec<Vec<usize>> {
        let places = |line: Line| line.squares().into_iter().map(Square::index).collect();
        board.lines().map(places).collect()
    }

    fn players(self) -> Vec<&'static str> {
        Player::ALL.iter().filter(|player| player.plays(self)).map(|it| it.name()).collect()
    }

    fn comment(
        player: &str,
        mark: Mark,
        (before, square): (Position, Square),
        variety: u32,
    ) -> Option<Comment> {
        let turn = Turn { before, square, after: before.play(square).ok()? };
        Player::from_name(player)?.comment(mark, turn, variety)
    }

    fn description(self, opponent: Opponent) -> &'static str {
        match (self, opponent) {
            (Self::Classic, Opponent::Rook) => "Medium. Always blocks, but a fork can catch it.",
            (Self::Classic, Opponent::Queen) => "Hard. Never loses, and sets traps.",
            _ => opponent.description(),
        }
    }

    fn caution(self) -> Option<&'static str> {
        self.marks_vanish().then_some("A fourth mark removes your oldest.")
    }

    fn vanishing(position: Position) -> Option<Square> {
        position.vanishing()
    }

    #[inline]
    fn age(position: Position, place: usize) -> u8 {
        Square::ALL.get(place).and_then(|&it| position.life(it)).map_or(0, |life| 4 - life)
    }

    fn place(square: Square, voice: Voice) -> String {
        voice.place(square)
    }

    fn entry(mark: Mark, square: Square) -> String {
        format!("{mark} on {square}")
    }

    fn read_game(self, moves: &str, first: Mark) -> Result<Game, Misread> {
        notation::read_game(moves, self, first).map_err(|error| match error {
            MovesError::Illegal(_) => Misread::Illegal(error.to_string()),
            _ => Misread::NotAMove(error.to_string()),
        })
    }

    fn read_move(typed: &str) -> Option<Square> {
        notation::read_square(typed)
    }
}
