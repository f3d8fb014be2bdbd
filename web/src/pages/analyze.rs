//! Both sides played freely, with the value of every move.

use leptos::prelude::*;
use noughts::{
    Game, Square, Squares,
    app::link::Link,
    coach::{self, Explanation},
    solver,
    words::{in_order, sentence},
};

use crate::{
    parts::{
        board::{Purpose, board, report_move},
        controls::{copy_link, rich_button, rules_radios, starter_radios, stepper},
        drawing,
        layout::{
            block, figure, heading, link, list, live, live_paragraph, memo, nothing, paragraph,
            span, stage_and_panel, status, subheading,
        },
        picture::Picture,
    },
    platform,
    profile::Profile,
};

#[derive(Clone, Copy)]
struct Analysis {
    profile: Profile,
    /// All the moves, with any that have been stepped back over.
    line: RwSignal<Game>,
    plies_shown: RwSignal<usize>,
    shown: Memo<Game>,
    /// While the best line plays itself out: the ply that it goes on from.
    playing_from: RwSignal<Option<usize>>,
    /// The move in the list that is pointed at.
    considered: RwSignal<Option<Explanation>>,
    refusal: RwSignal<String>,
}

pub fn page(profile: Profile, game: Game) -> AnyView {
    let (plies_shown, line) = (RwSignal::new(game.moves().len()), RwSignal::new(game));
    let shown = memo(move || line.read().up_to(plies_shown.get()));
    let analysis = Analysis {
        profile,
        line,
        plies_shown,
        shown,
        playing_from: RwSignal::new(None),
        considered: RwSignal::new(None),
        refusal: RwSignal::default(),
    };
    platform::watch(move || {
        platform::show_address(&Link::Analyze(shown.get()));
        analysis.refusal.set(String::new());
    });
    platform::after_a_pause(move || analysis.is_playing(), move || analysis.play_best());

    let outlook = memo(move || coach::outlook(shown.read().position()));
    let (copy, copied) = copy_link(move || Link::Analyze(shown.get()));
    let play_out = rich_button(live(move || {
        span("", if analysis.is_playing() { "Stop" } else { "Play best line" })
    }))
    .enabled(move || !shown.read().position().is_over())
    .on_press(move || {
        if analysis.is_playing() { analysis.playing_from.set(None) } else { analysis.play_best() }
    });
    let stage = vec![
        heading("Analyze"),
        status("Outlook", "lead", live_paragraph("", move || outlook.get())),
        board(
            profile,
            Purpose::Play,
            move || analysis.picture(),
            move |square| analysis.press(square),
        ),
        block("row fill", stepper(plies_shown, memo(move || line.read().moves().len()))),
        block("row fill", vec![play_out, copy]),
        copied,
        status("Last move", "feedback", live_paragraph("", move || analysis.last_word())),
    ];
    let panel = vec![
        live(move || analysis.moves()),
        live(move || match shown.get() {
            game if game.moves().is_empty() => nothing(),
            game => block(
                "stack",
                vec![
                    paragraph("quiet", &format!("Moves so far: {}.", in_order(game.moves()))),
                    block("row", vec![link("button", "Review these moves", &Link::Review(game))]),
                ],
            ),
        }),
        rules_radios(
            move || line.read().rules(),
            move |rules| analysis.set(Game::new(rules, line.get().first())),
        ),
        starter_radios(
            move || line.read().first(),
            move |first| analysis.set(Game::new(line.get().rules(), first)),
        ),
    ];
    stage_and_panel(stage, panel)
}

impl Analysis {
    fn set(self, game: Game) {
        self.playing_from.set(None);
        self.plies_shown.set(game.moves().len());
        self.line.set(game);
    }

    fn press(self, square: Square) {
        let mut game = self.shown.get();
        if let Err(refusal) = game.play(square) {
            return self.refusal.set(sentence(refusal));
        }
        report_move(self.profile, &game);
        if self.line.read().moves().starts_with(game.moves()) {
            self.playing_from.set(None);
            self.plies_shown.set(game.moves().len());
        } else {
            self.set(game);
        }
    }

    fn is_playing(self) -> bool {
        self.playing_from.get() == Some(self.plies_shown.get())
            && !self.shown.read().position().is_over()
    }

    fn play_best(self) {
        if let Some(best) = coach::hint(self.shown.get().position()) {
            self.press(best.square);
            self.playing_from.set(Some(self.plies_shown.get()));
        }
    }

    fn last_move(self) -> Option<Explanation> {
        coach::explain_last(&self.shown.read())
    }

    fn last_word(self) -> String {
        match (self.refusal.get(), self.last_move()) {
            (refusal, _) if !refusal.is_empty() => refusal,
            (_, Some(why)) => format!("{} played {}. {why}", why.position.turn(), why.square),
            (_, None) => "Play either side. “Win in 3” counts the winner's own moves.".into(),
        }
    }

    fn picture(self) -> Picture {
        let game = self.shown.get();
        let pointed = match self.considered.get().filter(|why| why.position == game.position()) {
            Some(why) => why.reason.squares() | why.square,
            None => self.last_move().map_or(Squares::NONE, |why| why.reason.squares()),
        };
        let mut picture = Picture::of_game(&game).pointing_at(pointed);
        for (square, value) in solver::move_values(game.position()) {
            picture.values[square.index()] = Some(value);
        }
        picture
    }

    /// Every move with its reason.
    fn moves(self) -> AnyView {
        let position = self.shown.read().position();
        let Some(mover) = position.next() else { return nothing() };
        let row = |why: Explanation| {
            let consider = move || self.considered.set(Some(why));
            let content = vec![
                span("number", &format!("{} ", why.square)),
                figure("", drawing::value(why.value)),
                span("detail", &format!(" {why}")),
            ];
            let button = rich_button(content.into_any())
                .class("move")
                .on_press(move || self.press(why.square));
            let row = view! {
                <div
                    on:mouseenter=move |_| consider()
                    on:focusin=move |_| consider()
                    on:mouseleave=move |_| self.considered.set(None)
                >
                    {button}
                </div>
            };
            vec![row.into_any()]
        };
        let mut best_first: Vec<Explanation> = Vec::new();
        for why in coach::explain_all(position) {
            best_first.insert(best_first.partition_point(|other| other.value >= why.value), why);
        }
        let rows = best_first.into_iter().map(row).collect();
        block("stack", vec![subheading(&format!("Moves for {mover}")), list("rows", rows)])
    }
}
