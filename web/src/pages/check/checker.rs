//! The board being checked.

use leptos::prelude::*;
use noughts::{
    Mark,
    app::{games::Finding, link::Link},
    coach::Voice,
};

use crate::{
    parts::{picture::Picture, shown::Shown},
    platform::{address, speech},
};

pub struct Checker<G: Shown> {
    pub board: RwSignal<G::Board>,
    pub first: RwSignal<Mark>,
    /// Of the board as it stands: every edit withdraws it.
    pub finding: RwSignal<Option<Finding<G>>>,
    /// How much of the finding's history is shown.
    pub plies_shown: RwSignal<usize>,
}

impl<G: Shown> Clone for Checker<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Shown> Copy for Checker<G> {}

impl<G: Shown> Checker<G> {
    pub fn new(board: G::Board, first: Mark) -> Self {
        Self {
            board: RwSignal::new(board),
            first: RwSignal::new(first),
            finding: RwSignal::new(None),
            plies_shown: RwSignal::new(0),
        }
    }

    pub fn link(self) -> String {
        Link::<G>::Check { board: Some(self.board.get()), first: self.first.get() }.to_string()
    }

    pub fn edit(self, board: G::Board) {
        self.board.set(board);
        self.finding.set(None);
        address::show(&self.link());
    }

    pub fn judge(self) {
        self.finding.set(Some(G::finding(self.board.get(), self.first.get())));
        self.plies_shown.set(self.game().map_or(0, |game| game.moves().len()));
    }

    /// Puts a board up with its verdict.
    pub fn open(self, board: G::Board) {
        self.edit(board);
        self.judge();
    }

    /// The game that the verdict tells of.
    pub fn game(self) -> Option<G> {
        self.finding.read().as_ref()?.history.clone()
    }

    pub fn picture(self) -> Picture<G> {
        let game = self.game().map(|game| game.up_to(self.plies_shown.get()));
        let signs = self.finding.get().map(|finding| finding.signs).unwrap_or_default();
        G::with_signs(
            Picture { game, ..Picture::of_board(self.board.get()) },
            &signs,
            Voice::default(),
        )
    }
}

/// Empty, X, O, and round again.
pub fn cycled<G: Shown>(board: G::Board, place: G::Place) -> G::Board {
    let next = match G::get(board, place) {
        None => Some(Mark::X),
        Some(Mark::X) => Some(Mark::O),
        Some(Mark::O) => None,
    };
    speech::say(&format!("{} is now {}.", G::place_name(place), next.map_or("empty", Mark::name)));
    G::with(board, place, next)
}

pub fn tone<G: Shown>(finding: &Finding<G>) -> &'static str {
    if finding.is_reachable { "name win" } else { "name loss" }
}
