//! A match on this device, in any game.

use leptos::prelude::*;
use noughts::{
    app::{
        link::Link,
        series::{Match, MatchId, Playable, Refusal, Series},
    },
    words::sentence,
};
use web_sys::Event;

use super::{
    follow::follow_choices,
    hint::{Card, Sketch},
    lobby::Lobby,
    scoreboard::{Opponent, Tally, Turn},
};
use crate::{
    parts::{
        board::{board, report_move},
        controls::{Button, LinkButton},
        picture::Picture,
        shown::Shown,
    },
    platform::{clock, events::on_window, speech},
    profile::Profile,
};

#[derive(Clone, PartialEq)]
enum Note {
    Text(String),
    Hint,
}

struct LocalMatch<G: Shown> {
    profile: Profile<G::Rules>,
    current: Memo<Match<G::Rules>>,
    /// It lasts until the match that it is about moves on.
    note: RwSignal<Option<((MatchId, G), Note)>>,
    sketch: Sketch<G>,
}

impl<G: Shown> Clone for LocalMatch<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Shown> Copy for LocalMatch<G> {}

pub fn table<G: Shown>(lobby: Lobby, hint: Card<G>) -> AnyView {
    let table = LocalMatch::<G>::new(lobby);
    let LocalMatch { profile, current, .. } = table;
    // The loader plays early presses only where the board is as it showed it: empty, and the player's.
    let is_fresh =
        move || current.read().game().moves().is_empty() && current.read().awaits_person();
    on_window("noughts-press-dropped", move |_: Event| {
        table.say("Your match had not loaded yet, so that press was not played.".into());
    });

    // A hint that could not be given is no help, and leaves the match as it was.
    let on_given = Callback::new(move |()| _ = profile.play(Series::take_hint));
    let note = Memo::new(move |_| table.note());
    let picture = move || table.sketch().unwrap_or_else(|| Picture::of_game(current.read().game()));
    let note = move || {
        match note.get() {
        Some(Note::Hint) => untrack(|| hint(current.get(), table.sketch, on_given)),
        Some(Note::Text(text)) => view! { <p class="note">{text}</p> }.into_any(),
        None => view! { <p class=move || if current.read().climb_told().is_some() { "note name" } else { "note quiet" }>{move || table.reminder()}</p> }.into_any(),
    }
    };
    let columns = move || {
        profile.series(|series| series.tally().columns(series.current().choices().opponent))
    };
    view! {
        <div class="top" data-fresh=is_fresh>
            <Opponent
                lobby
                comment=move || current.read().comment().map(String::from)
                is_thinking=move || current.read().awaits_bot() && current.read().is_under_way()
            />
            <Turn game=move || current.read().game().clone() status=move || current.read().status() />
        </div>
        {board(picture, move |choice| table.press(choice))}
        <div class="under"><Tally columns /><Actions table />{note}</div>
    }
    .into_any()
}

/// Three places of one width, so that nothing moves under a finger.
#[component]
fn Actions<G: Shown>(table: LocalMatch<G>) -> impl IntoView {
    let LocalMatch { profile, current, .. } = table;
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
                <LinkButton to=move || Link::Review(current.read().game().clone()).to_string()>"Review"</LinkButton>
            </Show>
            <Button moves_on=true enabled=move || has_cleared() || current.read().can_take_back() on_press=move || table.undo()>
                {move || if has_cleared() { "Bring back" } else { "Take back" }}
            </Button>
            <Button primary=is_over on_press=new_match>"New match"</Button>
        </div>
    }
}

fn report<G: Shown<Rules = R>, R: Playable<Game = G>>(played: &Match<R>) {
    report_move(played.game());
    played.climb_told().inspect(|told| speech::say(told));
}

impl<G: Shown> LocalMatch<G> {
    fn new(lobby: Lobby) -> Self {
        let profile = Profile::<G::Rules>::here();
        profile.share_the_start();
        follow_choices(lobby, profile);
        let current = Memo::new(move |_| profile.series(|series| series.current().clone()));
        clock::after_a_pause(
            move || current.read().awaits_bot() && !lobby.is_open.get(),
            move || {
                let asked = current.get();
                let (bot, mut rng) = (asked.choices().opponent, asked.rng());
                asked.game().bot_move(bot, &mut rng, G::ORACLE).map(|choice| (asked, choice))
            },
            move |(asked, choice)| {
                if profile.play(|series| series.play_for_bot(&asked, choice, clock::now())) {
                    report(&current.read());
                }
            },
        );
        Self { profile, current, note: RwSignal::new(None), sketch: RwSignal::new(None) }
    }

    fn press(self, choice: G::Move) {
        let game = self.current.read().game().clone();
        if self.sketch().is_some_and(|sketch| sketch.game.as_ref() != Some(&game)) {
            return self.note.set(None);
        }
        match self.profile.play(|series| series.play(choice, clock::now())) {
            Ok(()) => {
                self.note.set(None);
                report(&self.current.read());
            }
            Err(Refusal::Illegal(cause)) if !game.is_over() => self.say(sentence(cause)),
            Err(_) => {}
        }
    }

    fn hint(self) {
        if self.note() != Some(Note::Hint) && self.current.read().awaits_person() {
            self.sketch.set(None);
            self.note.set(Some((self.moment(), Note::Hint)));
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
        self.note.set(Some((self.moment(), Note::Text(text))));
    }

    fn moment(self) -> (MatchId, G) {
        self.current.with(|current| (current.id(), current.game().clone()))
    }

    fn note(self) -> Option<Note> {
        self.note.get().filter(|(about, _)| *about == self.moment()).map(|(_, note)| note)
    }

    fn sketch(self) -> Option<Picture<G>> {
        self.sketch.get().filter(|_| matches!(self.note(), Some(Note::Hint)))
    }

    fn reminder(self) -> String {
        self.profile.series(|series| match series.cleared() {
            Some(_) => {
                "You left a match unfinished. Until you move, “Bring back” returns to it.".into()
            }
            None => series.current().climb_told().unwrap_or_else(|| series.current().reminder()),
        })
    }
}
