use noughts::app::games::{Proved, Ruled};

use crate::drawing::Markup;

/// All that a board is told to draw.
#[derive(Clone, PartialEq)]
pub struct Picture<G: Ruled> {
    /// Marks that the game has not come to yet are faded.
    pub board: G::Board,
    pub game: Option<G>,
    /// Each legal move and what is proved of it, where results are shown.
    pub results: Vec<(G::Move, Option<Proved>)>,
    /// A reason, drawn over the board.
    pub signs: Markup,
    /// The same, for a screen reader.
    pub signs_told: String,
}

impl<G: Ruled> Picture<G> {
    pub fn of_board(board: G::Board) -> Self {
        let (signs, signs_told) = Default::default();
        Self { board, game: None, results: Vec::new(), signs, signs_told }
    }

    pub fn of_game(game: &G) -> Self {
        Self { game: Some(game.clone()), ..Self::of_board(game.board()) }
    }

    /// The board without its faded marks.
    pub fn solid(&self) -> G::Board {
        self.game.as_ref().map_or(self.board, G::board)
    }

    pub fn moves(&self) -> &[G::Move] {
        self.game.as_ref().map_or(&[], G::moves)
    }

    pub fn result(&self, choice: G::Move) -> Option<Option<Proved>> {
        self.results.iter().find(|(own, _)| *own == choice).map(|&(_, proved)| proved)
    }
}
