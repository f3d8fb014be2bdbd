use leptos::prelude::*;
use noughts::app::{
    link::Link,
    series::{self, Opponent},
};
use web_sys::KeyboardEvent;

use super::reset::ResetTally;
use crate::{
    drawing::{self, Figure},
    parts::{
        choices::{Choice, Choices, MarkChoice, RulesChoice},
        controls::{Button, LinkButton},
    },
    platform::{
        events::{after_render, on_window},
        focus,
    },
    profile::Profile,
};

/// The choices beside a match. Changing any of them clears the board. On a phone they lie below
/// the board, and rise over it as a sheet while they are open.
#[component]
pub fn MatchChoices(is_open: RwSignal<bool>) -> impl IntoView {
    let profile = Profile::here();
    let choices = Memo::new(move |_| profile.series(|series| series.current().choices()));
    let choose = move |change: &dyn Fn(&mut series::Choices)| {
        let mut choices = choices.get();
        change(&mut choices);
        profile.play(|series| series.start(choices));
    };
    let close = move || {
        is_open.set(false);
        focus::begin_board();
    };
    Effect::new(move || {
        if is_open.get() {
            after_render(|| _ = focus::rest_on(".choices :checked"));
        }
    });
    on_window("keydown", move |event: KeyboardEvent| {
        if is_open.get() && event.key() == "Escape" {
            close();
        }
    });
    // The sheet hides what is behind it, so it goes when the keyboard moves on.
    on_window("focusin", move |_: web_sys::Event| {
        if is_open.get()
            && focus::find(".choices:focus-within, .portrait:focus, main:focus").is_none()
        {
            is_open.set(false);
        }
    });

    let opponent = move |opponent: Opponent| {
        view! {
            <Choice group="opponent" checked=move || choices.get().opponent == opponent on_choose=move || choose(&|it| it.opponent = opponent)>
                <Figure class="face" markup=drawing::face(opponent) />
                <span class="name">{format!("{opponent} ")}</span>
                <span class="detail">{move || opponent.description(choices.get().rules)}</span>
            </Choice>
        }
    };
    view! {
        <div class=move || if is_open.get() { "rest sheet-open" } else { "rest" }>
            <div class="backdrop" on:click=move |_| close() />
            <div class="stack choices">
                <Choices legend="Opponent" class="cards pairs">{Opponent::ALL.into_iter().map(opponent).collect_view()}</Choices>
                <div class="pair">
                    <RulesChoice current=move || choices.get().rules on_choose=move |rules| choose(&|it| it.rules = rules) />
                    <MarkChoice
                        legend="Your mark"
                        label=|mark| format!("Play as {mark}")
                        disabled=move || choices.get().opponent.bot().is_none()
                        current=move || choices.get().mark
                        on_choose=move |mark| choose(&|it| it.mark = mark)
                    />
                </div>
                <p class="quiet rules">{move || choices.get().rules.summary()}</p>
                <Button class="button narrow" primary=true moves_on=true on_press=close>"To the board"</Button>
            </div>
            <div class="row fill">
                <LinkButton to=Link::Matches>"Recent matches"</LinkButton>
                <ResetTally />
            </div>
        </div>
    }
}
