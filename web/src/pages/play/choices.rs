use leptos::prelude::*;
use noughts::app::{
    link::Link,
    series::{Level, Opponent},
};

use super::{lobby::Lobby, reset::ResetTally};
use crate::{
    drawing::{self, Figure},
    parts::{
        choices::{Choice, Choices, MarkChoice, RulesChoice},
        controls::LinkButton,
        sheet::Sheet,
    },
};

/// The three games, above the board. While the sheet hides that place, they are in the sheet.
#[component]
fn Games(lobby: Lobby, #[prop(optional)] is_in_sheet: bool) -> impl IntoView {
    view! {
        <div class="games">
            <Show when=move || lobby.is_open.get() == is_in_sheet>
                <RulesChoice current=move || lobby.choices.get().rules on_choose=move |rules| lobby.choose(&|it| it.rules = rules) />
            </Show>
        </div>
    }
}

/// The choices beside a match. Changing the opponent or the mark clears the board.
pub fn match_choices(lobby: Lobby) -> AnyView {
    let choices = lobby.choices;
    let opponent = move |opponent: Opponent| {
        view! {
            <Choice group="opponent" checked=move || choices.get().opponent.kind() == opponent on_choose=move || lobby.choose_opponent(opponent)>
                <Figure class="face" markup=drawing::face(opponent) />
                <span class="name">{format!("{opponent} ")}</span>
                <span class="detail">{move || choices.get().rules.description(opponent)}</span>
            </Choice>
        }
    };
    view! {
        <Games lobby />
        <div class="rest">
            <Sheet is_open=lobby.is_open>
                <Choices legend="Opponent" class="cards pairs">{Opponent::KINDS.map(opponent)}</Choices>
                <div class="row fill">
                    <LevelChoice lobby />
                    <MarkChoice
                        legend="Your mark"
                        label=|mark| format!("Play as {mark}")
                        disabled=move || choices.get().opponent == Opponent::Friend
                        current=move || choices.get().mark
                        on_choose=move |mark| lobby.choose(&|it| it.mark = mark)
                    />
                </div>
                <Games lobby is_in_sheet=true />
                <p class="quiet rules">{move || choices.get().rules.summary()}</p>
            </Sheet>
            <div class="row fill">
                <LinkButton to={<Link>::Matches.to_string()}>"Recent matches"</LinkButton>
                <ResetTally lobby />
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn LevelChoice(lobby: Lobby) -> impl IntoView {
    let pick = move |event| {
        let level = event_target_value(&event).parse().ok().and_then(Level::new);
        lobby.ladder.get().zip(level).inspect(|&((_, pick), level)| pick.run(level));
    };
    let option = move |level: Level| {
        let is_chosen = move || lobby.ladder.get().is_some_and(|(rung, _)| rung.level == level);
        view! { <option value=level.number().to_string() prop:selected=is_chosen>{level.to_string()}</option> }
    };
    view! {
        <Show when=move || lobby.ladder.read().is_some()>
            <div class="field">
                <label for="level">"Level"</label>
                <select id="level" on:change=pick>{Level::ALL.map(option)}</select>
            </div>
        </Show>
    }
}
