use leptos::prelude::*;
use noughts::{
    IllegalMove, Square,
    app::{
        link::Link,
        series::{Match, Refusal, Series},
    },
    words::sentence,
};
use web_sys::Event;

use super::{
    choices::MatchChoices,
    hint::Hint,
    scoreboard::{Opponent, Tally, Turn},
};
use crate::{
    parts::{
        board::{Board, report_move},
        controls::{Button, LinkButton},
        picture::Picture,
    },
    platform::{clock, events::on_window, speech},
    profile::Profile,
};

#[derive(Clone, PartialEq)]
enum Note {
    Text(String),
    Hint,
}

#[derive(Clone, Copy)]
struct Table {
    profile: Profile,
    current: Memo<Match>,
    /// It lasts until the match that it is about changes.
    note: RwSignal<Option<(Match, Note)>>,
    /// What a hint has put on the board.
    sketch: RwSignal<Option<Picture>>,
}

#[component]
pub fn Play() -> impl IntoView {
    let profile = Profile::here();
    let current = Memo::new(move |_| profile.series(|series| series.current().clone()));
    let table = Table { profile, current, note: RwSignal::new(None), sketch: RwSignal::new(None) };
    let is_choosing = RwSignal::new(false);
    clock::after_a_pause(
        move || current.read().awaits_bot() && !is_choosing.get(),
        move || {
            if profile.play(|series| series.play_bot(clock::now())).is_some() {
                report_move(profile, current.read().game());
            }
        },
    );
    // The loader plays early presses only where the board is as it showed it: empty, and the player's.
    let is_fresh =
        move || current.read().game().moves().is_empty() && current.read().awaits_person();
    on_window("noughts-press-dropped", move |_: Event| {
        table.say("Your match had not loaded yet, so that press was not played.".into());
    });

    let note = Memo::new(move |_| table.note());
    let picture = move || table.sketch().unwrap_or_else(|| Picture::of_game(current.read().game()));
    let note = move || match note.get() {
        Some(Note::Hint) => {
            view! { <Hint played=current.get_untracked() sketch=table.sketch /> }.into_any()
        }
        Some(Note::Text(text)) => view! { <p class="note">{text}</p> }.into_any(),
        None => view! { <p class="note quiet">{move || table.reminder()}</p> }.into_any(),
    };
    view! {
        <div class="arena play" data-fresh=is_fresh>
            <div class="top">
                <h1 class="unseen">"Play"</h1>
                <Opponent current on_change=move || is_choosing.set(true) />
                <Turn current />
            </div>
            <Board picture on_press=move |square| table.press(square) />
            <div class="under"><Tally /><Actions table />{note}</div>
            <MatchChoices is_open=is_choosing />
        </div>
    }
}

/// Three places of one width, so that nothing moves under a finger.
#[component]
fn Actions(table: Table) -> impl IntoView {
    let Table { profile, current, .. } = table;
    let is_over = Memo::new(move |_| current.read().is_over());
    let has_cleared = move || profile.series(|series| series.cleared().is_some());
    let hint = move || {
        view! {
            <Button enabled=move || current.read().awaits_person() on_press=move || table.hint()>"Hint"</Button>
        }
    };
    let new_match = move || profile.play(|series| series.start(series.current().choices()));
    view! {
        <div class="actions">
            <Show when=move || is_over.get() fallback=hint>
                <LinkButton to=move || Link::Review(current.read().game().clone())>"Review"</LinkButton>
            </Show>
            <Button moves_on=true enabled=move || has_cleared() || current.read().can_take_back() on_press=move || table.undo()>
                {move || if has_cleared() { "Bring back" } else { "Take back" }}
            </Button>
            <Button primary=is_over on_press=new_match>"New match"</Button>
        </div>
    }
}

impl Table {
    fn press(self, square: Square) {
        let position = Some(self.current.read().game().position());
        if self.sketch().is_some_and(|sketch| sketch.position != position) {
            return self.note.set(None);
        }
        match self.profile.play(|series| series.play(square, clock::now())) {
            Ok(()) => {
                self.note.set(None);
                report_move(self.profile, self.current.read().game());
            }
            Err(Refusal::NotYourTurn | Refusal::Illegal(IllegalMove::GameOver)) => {}
            Err(refusal) => self.say(sentence(refusal)),
        }
    }

    fn hint(self) {
        if self.profile.play(Series::take_hint) {
            self.note.set(Some((self.current.get(), Note::Hint)));
        }
    }

    fn undo(self) {
        if self.profile.play(Series::bring_back) {
            self.say("Your match is back.".into());
        } else if self.profile.play(Series::take_back) {
            self.say(format!("Move taken back. {}", self.reminder()));
        }
    }

    fn say(self, text: String) {
        speech::say(&text);
        self.note.set(Some((self.current.get(), Note::Text(text))));
    }

    fn note(self) -> Option<Note> {
        self.note.get().filter(|(about, _)| *about == *self.current.read()).map(|(_, note)| note)
    }

    fn sketch(self) -> Option<Picture> {
        self.sketch.get().filter(|_| matches!(self.note(), Some(Note::Hint)))
    }

    fn reminder(self) -> &'static str {
        self.profile.series(|series| match series.cleared() {
            Some(_) => "You left a match unfinished. Until you move, “Bring back” returns to it.",
            None => series.current().reminder(),
        })
    }
}
