//! The line being studied, and what the coach says of it.

use leptos::prelude::*;
use noughts::{
    app::{games::Told, link::Link, series::Playable},
    coach::Voice,
    words::sentence,
};

use crate::{
    parts::{board::report_move, coach::Point, shown::Shown},
    platform::{address, clock, place},
};

pub struct Analysis<G: Shown> {
    /// All the moves, with any that have been stepped back over.
    pub line: RwSignal<G>,
    pub plies_shown: RwSignal<usize>,
    pub shown: Memo<G>,
    /// Whether the best line is playing itself out.
    pub is_playing: RwSignal<bool>,
    /// The move in the list that is pointed at.
    pub considered: RwSignal<Option<G::Move>>,
    /// Whether each side's winning places are shown, in place of the last move's reason.
    pub shows_places: RwSignal<bool>,
    refusal: RwSignal<Option<G::Illegal>>,
}

impl<G: Shown> Clone for Analysis<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Shown> Copy for Analysis<G> {}

impl<G: Shown> Analysis<G> {
    /// The address holds the moves on show, and the tab's own place those that lie ahead of them.
    pub fn new(game: G) -> Self {
        let name = |game: &G| format!("line/{}", Link::Analyze(game.clone()));
        let kept = place::read(&name(&game))
            .and_then(|moves| game.rules().read_game(&moves, game.first()).ok());
        let plies_shown = RwSignal::new(game.moves().len());
        let line = RwSignal::new(
            kept.filter(|line| line.moves().starts_with(game.moves())).unwrap_or(game),
        );
        let shown = Memo::new(move |_| line.read().up_to(plies_shown.get()));
        Effect::new(move || {
            address::show(&Link::Analyze(shown.get()));
            place::write(&name(&shown.read()), line.read().to_string());
        });
        let analysis = Self {
            line,
            plies_shown,
            shown,
            is_playing: RwSignal::new(false),
            considered: RwSignal::new(None),
            shows_places: RwSignal::new(false),
            refusal: RwSignal::new(None),
        };
        clock::after_a_pause(
            move || !shown.read().is_over() && analysis.is_playing.get(),
            move || shown.read().best_move(G::ORACLE),
            move |best| analysis.play_on(best),
        );
        analysis
    }

    pub fn step_to(self, plies: usize) {
        self.is_playing.set(false);
        self.refusal.set(None);
        self.considered.set(None);
        self.plies_shown.set(plies);
    }

    pub fn press(self, choice: G::Move) {
        let mut game = self.shown.get();
        if let Err(refusal) = game.play(choice) {
            return self.refusal.set(Some(refusal));
        }
        report_move(&game);
        self.step_to(game.moves().len());
        if !self.line.get().moves().starts_with(game.moves()) {
            self.line.set(game);
        }
    }

    pub fn play_or_stop(self) {
        self.is_playing.set(!self.is_playing.get());
        // The first move comes with no pause, if it is known.
        let best = self.is_playing.get().then(|| self.shown.read().best_move(G::ORACLE));
        best.flatten().inspect(|&best| self.play_on(best));
    }

    fn play_on(self, best: G::Move) {
        self.press(best);
        self.is_playing.set(!self.shown.read().is_over());
    }

    pub fn point(self) -> Point<G> {
        let (game, voice) = (self.shown.get(), Voice::default());
        let results = game.legal_moves().map(|it| (it, game.proved(it, G::ORACLE))).collect();
        let places = game.winning_places().filter(|_| self.shows_places.get());
        let (headline, told) = match game.last_move() {
            _ if places.is_some() => ("Winning places".into(), places),
            Some((before, last)) => {
                (sentence(before.played(last, voice)), before.explain(last, voice, G::ORACLE))
            }
            None => {
                let help = "Play either side. “Win in 3” counts the winner's own moves.";
                (String::new(), Some(Told::words(help)))
            }
        };
        let mut point = Point::new(&game, headline, told, voice);
        point.picture.results = results;
        let preview = self.considered.get().and_then(|choice| game.preview(choice, G::ORACLE));
        point.told.signs = preview.unwrap_or(point.told.signs);
        point.told.text = self.refusal.get().map_or(point.told.text, sentence);
        point.told = point.told.with_story([game], G::ORACLE);
        point
    }
}
