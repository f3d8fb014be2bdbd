//! Both sides played freely, with the value of every move.

use leptos::prelude::*;
use noughts::{
    Game, IllegalMove, Position, Square,
    app::link::Link,
    coach::{self, Explanation, Voice},
    notation::read_game,
    solver,
    words::sentence,
};

use crate::{
    parts::{
        board::{Board, ValueTag, report_move},
        choices::{RulesChoice, StarterChoice},
        coach::{Coach, CoachCard, Point},
        controls::{Button, LinkButton, Stepper},
        paste::PasteGame,
        picture::Picture,
        sharing::SharingRow,
    },
    platform::{address, clock, focus, place},
    profile::Profile,
};

#[derive(Clone, Copy)]
struct Analysis {
    profile: Profile,
    /// All the moves, with any that have been stepped back over.
    line: RwSignal<Game>,
    plies_shown: RwSignal<usize>,
    shown: Memo<Game>,
    /// Whether the best line is playing itself out.
    is_playing: RwSignal<bool>,
    /// The move in the list that is pointed at.
    considered: RwSignal<Option<Explanation>>,
    refusal: RwSignal<Option<IllegalMove>>,
}

#[component]
pub fn Analyze(game: Game) -> impl IntoView {
    let analysis = Analysis::new(game);
    let Analysis { line, shown, is_playing, .. } = analysis;
    let coach = Coach::new(move || analysis.point());
    let press = move |square| {
        if !coach.end_story() {
            analysis.press(square);
        }
    };
    let outlook = Memo::new(move |_| coach.picture().position.map(coach::outlook));
    let play_or_stop =
        move || if is_playing.get() { is_playing.set(false) } else { analysis.play_best() };
    // Other rules are another page of the history, so that Back returns to this line.
    let start = |rules, first| address::go_to(&Link::Analyze(Game::new(rules, first)));
    view! {
        <div class="arena">
            <div class="top">
                <h1>"Analyze"</h1>
                <p class="lead" role="status" aria-label="Outlook">{outlook}</p>
            </div>
            <Board picture=move || coach.picture() on_press=press />
            <div class="under">
                <CoachCard coach name="Last move" />
                <div class="row fill">
                    <Stepper
                        at=analysis.plies_shown
                        last=move || line.read().moves().len()
                        on_step=move |plies| analysis.step_to(plies)
                    />
                    <Button class="button best-line" enabled=move || !shown.read().position().is_over() on_press=play_or_stop>
                        {move || if is_playing.get() { "Stop" } else { "Play best line" }}
                    </Button>
                </div>
            </div>
            <div class="rest">
                <Moves analysis />
                <p class="quiet">{move || so_far(&shown.read())}</p>
                <SharingRow link=move || Link::Analyze(shown.get())>
                    <LinkButton to=move || Link::Review(shown.get())>"Review these moves"</LinkButton>
                </SharingRow>
                <div class="pair">
                    <RulesChoice current=move || line.read().rules() on_choose=move |rules| start(rules, line.get().first()) />
                    <StarterChoice current=move || line.read().first() on_choose=move |first| start(line.get().rules(), first) />
                </div>
                <PasteGame rules=move || line.read().rules() first=move || line.read().first() open=Link::Analyze />
            </div>
        </div>
    }
}

/// Every move with its reason.
#[component]
fn Moves(analysis: Analysis) -> impl IntoView {
    let position = move || analysis.shown.read().position();
    let row = move |(why, detail): (Explanation, String)| {
        let consider = move |why| analysis.considered.set(why);
        let play = move || {
            analysis.press(why.square);
            focus::begin_board();
        };
        view! {
            <li
                on:mousemove=move |_| consider(Some(why))
                on:focusin=move |_| consider(Some(why))
                on:mouseleave=move |_| consider(None)
                on:focusout=move |_| consider(None)
            >
                <Button class="move" moves_on=true on_press=play>
                    <span class="number">{format!("{} ", why.square)}</span>
                    <span><ValueTag value=why.value /><span class="quiet">{format!(" · {}", why.square.place())}</span></span>
                    <span class="detail">{detail}</span>
                </Button>
            </li>
        }
    };
    view! {
        <Show when=move || !position().is_over()>
            <div class="stack">
                <h2>{move || format!("Moves for {}", position().turn())}</h2>
                <ol class="rows">{move || with_reasons(position()).map(row).collect_view()}</ol>
            </div>
        </Show>
    }
}

/// A reason that several moves share is given once, with the first of them.
fn with_reasons(position: Position) -> impl Iterator<Item = (Explanation, String)> {
    let mut given = Vec::new();
    coach::best_first(position).into_iter().map(move |why| {
        let reason = format!(" {}", why.told(Voice::default()));
        let is_new = !given.contains(&reason);
        given.push(reason.clone());
        (why, if is_new { reason } else { String::new() })
    })
}

fn so_far(game: &Game) -> Option<String> {
    let moves = coach::moves_told(game);
    (!moves.is_empty()).then(|| format!("Moves so far: {moves}."))
}

impl Analysis {
    /// The address holds the moves on show, and the tab's own place those that lie ahead of them.
    fn new(game: Game) -> Self {
        let name = |game: &Game| format!("line/{}", Link::Analyze(game.clone()));
        let kept = place::read(&name(&game))
            .and_then(|moves| read_game(&moves, game.rules(), game.first()).ok());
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
            profile: Profile::here(),
            line,
            plies_shown,
            shown,
            is_playing: RwSignal::new(false),
            considered: RwSignal::new(None),
            refusal: RwSignal::new(None),
        };
        clock::after_a_pause(
            move || !shown.read().position().is_over() && analysis.is_playing.get(),
            move || analysis.play_best(),
        );
        analysis
    }

    fn step_to(self, plies: usize) {
        self.is_playing.set(false);
        self.refusal.set(None);
        self.considered.set(None);
        self.plies_shown.set(plies);
    }

    fn press(self, square: Square) {
        let mut game = self.shown.get();
        if let Err(refusal) = game.play(square) {
            return self.refusal.set(Some(refusal));
        }
        report_move(self.profile, &game);
        self.step_to(game.moves().len());
        if !self.line.get().moves().starts_with(game.moves()) {
            self.line.set(game);
        }
    }

    fn play_best(self) {
        if let Some(best) = coach::hint(self.shown.get().position()) {
            self.press(best.square);
            self.is_playing.set(!best.turn().after.is_over());
        }
    }

    fn point(self) -> Point {
        let (game, voice) = (self.shown.get(), Voice::default());
        let mut point = Point {
            picture: Picture::of_game(&game),
            story: coach::story(game.position()),
            ..Point::default()
        };
        for (square, value) in solver::move_values(game.position()) {
            point.picture.values[square.index()] = Some(value);
        }
        match coach::explain_last(&game) {
            Some(why) => {
                (point.headline, point.detail, point.signs) =
                    (why.played(voice), why.told(voice), why.signs())
            }
            None => {
                point.detail = "Play either side. “Win in 3” counts the winner's own moves.".into()
            }
        }
        if let Some(why) = self.considered.get().filter(|why| why.position == game.position()) {
            point.signs = why.preview();
        }
        point.detail = self.refusal.get().map_or(point.detail, sentence);
        point
    }
}
