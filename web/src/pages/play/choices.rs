use leptos::prelude::*;
use noughts::app::{link::Link, series::Opponent};
use web_sys::KeyboardEvent;

use super::{lobby::Lobby, reset::ResetTally};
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
};

/// The choices beside a match. Changing any of them clears the board. On a phone they lie below
/// the board, and rise over it as a sheet while they are open.
#[component]
pub fn MatchChoices(lobby: Lobby) -> impl IntoView {
    let Lobby { choices, is_open, .. } = lobby;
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
            <Choice group="opponent" checked=move || choices.get().opponent == opponent on_choose=move || lobby.choose(&|it| it.opponent = opponent)>
                <Figure class="face" markup=drawing::face(opponent) />
                <span class="name">{format!("{opponent} ")}</span>
                <span class="detail">{move || choices.get().rules.description(opponent)}</span>
            </Choice>
        }
    };
    view! {
        <div class=move || if is_open.get() { "rest sheet-open" } else { "rest" }>
            <div class="backdrop" on:click=move |_| close() />
            <div class="stack choices">
                <Choices legend="Opponent" class="cards pairs">{Opponent::with_remote().map(opponent).collect_view()}</Choices>
                <div class="row fill">
                    <RulesChoice current=move || choices.get().rules on_choose=move |rules| lobby.choose(&|it| it.rules = rules) />
                    <MarkChoice
                        legend="Your mark"
                        label=|mark| format!("Play as {mark}")
                        disabled=move || choices.get().opponent == Opponent::Friend
                        current=move || choices.get().mark
                        on_choose=move |mark| lobby.choose(&|it| it.mark = mark)
                    />
                </div>
                <p class="quiet rules">{move || choices.get().rules.summary()}</p>
                <Button class="button narrow" primary=true moves_on=true on_press=close>"To the board"</Button>
            </div>
            <div class="row fill">
                <LinkButton to={<Link>::Matches.to_string()}>"Recent matches"</LinkButton>
                <ResetTally lobby />
            </div>
        </div>
    }
}
