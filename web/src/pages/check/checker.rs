//! The board being checked.

use leptos::prelude::*;
use noughts::{
    Board, Game, Mark, Square,
    app::link::Link,
    check::{Unreachable, Verdict, check},
    coach::{Sign, Voice},
};

use crate::{
    parts::picture::Picture,
    platform::{address, speech},
};

#[derive(Clone, Copy)]
pub struct Checker {
    pub board: RwSignal<Board>,
    pub first: RwSignal<Mark>,
    /// Of the board as it stands: every edit withdraws it.
    pub verdict: RwSignal<Option<Verdict>>,
    /// How much of the verdict's history is shown.
    pub plies_shown: RwSignal<usize>,
}

impl Checker {
    pub fn new(board: Board, first: Mark) -> Self {
        Self {
            board: RwSignal::new(board),
            first: RwSignal::new(first),
            verdict: RwSignal::new(None),
            plies_shown: RwSignal::new(0),
        }
    }

    pub fn link(self) -> Link {
        Link::Check { board: Some(self.board.get()), first: self.first.get() }
    }

    pub fn edit(self, board: Board) {
        self.board.set(board);
        self.verdict.set(None);
        address::show(&self.link());
    }

    pub fn judge(self) {
        self.verdict.set(Some(check(self.board.get(), self.first.get())));
        self.plies_shown.set(self.game().map_or(0, |game| game.moves().len()));
    }

    /// Puts a board up with its verdict.
    pub fn open(self, board: Board) {
        self.edit(board);
        self.judge();
    }

    /// The game that the verdict tells of.
    pub fn game(self) -> Option<Game> {
        match self.verdict.get()? {
            Verdict::Reachable(proof) => Some(proof.history),
            Verdict::Unreachable(why) => Some(why.late_move?.history),
        }
    }

    pub fn picture(self) -> Picture {
        let mut picture = Picture::of_board(self.board.get());
        let moves = self.game().map(|game| game.moves().to_vec()).unwrap_or_default();
        let (played, to_come) = moves.split_at(self.plies_shown.get().min(moves.len()));
        for (square, ply) in played.iter().zip(1..) {
            picture.order[square.index()] = Some(ply);
        }
        picture.last_move = played.last().copied();
        picture.faded = to_come.iter().copied().collect();
        if let Some(Verdict::Unreachable(Unreachable { late_move: Some(late), .. })) =
            self.verdict.get()
        {
            picture.faded = picture.faded | late.square;
            return picture.with_signs(&[Sign::Mistake(late.square)], Voice::default());
        }
        picture
    }
}

/// Empty, X, O, and round again.
pub fn cycled(board: Board, square: Square) -> Board {
    let next = match board.get(square) {
        None => Some(Mark::X),
        Some(Mark::X) => Some(Mark::O),
        Some(Mark::O) => None,
    };
    speech::say(&format!("{} is now {}.", square.coordinates(), next.map_or("empty", Mark::name)));
    board.with(square, next)
}

pub fn tone(verdict: &Verdict) -> &'static str {
    if matches!(verdict, Verdict::Reachable(_)) { "name win" } else { "name loss" }
}
