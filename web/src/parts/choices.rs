//! Radio buttons and switches.

use leptos::prelude::*;
use noughts::{
    Mark,
    app::{
        link::{self, Link},
        series::{AnyRules, Playable},
    },
    with_rules,
};

use crate::platform::{address, focus};

/// A set of choices under a heading.
#[component]
pub fn Choices(
    #[prop(into)] legend: String,
    #[prop(default = "segments")] class: &'static str,
    #[prop(optional, into)] disabled: Signal<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <fieldset disabled=disabled>
            <legend>{legend}</legend>
            <div class=class>{children()}</div>
        </fieldset>
    }
}

/// A radio button or a checkbox, in its label.
#[component]
pub fn Choice(
    #[prop(default = "radio")] kind: &'static str,
    group: &'static str,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
    children: Children,
) -> impl IntoView {
    // An arrow key clicks too, but has no count of presses.
    let on_click = move |click: web_sys::MouseEvent| {
        if click.detail() > 0 {
            focus::leave_choice();
        }
    };
    view! {
        <label class=kind>
            <input type=kind name=group prop:checked=checked on:click=on_click on:change=move |_| on_choose.run(()) />
            {children()}
        </label>
    }
}

#[component]
pub fn RulesChoice(
    #[prop(into)] current: Signal<AnyRules>,
    #[prop(into)] on_choose: Callback<(AnyRules,)>,
) -> impl IntoView {
    let choice = move |rules: AnyRules| {
        view! {
            <Choice group="rules" checked=move || current.get() == rules on_choose=move || on_choose.run((rules,))>
                <span class="name">{rules.to_string()}</span>
            </Choice>
        }
    };
    view! { <Choices legend="Rules">{AnyRules::ALL.into_iter().map(choice).collect_view()}</Choices> }
}

/// Leads from a page about one game to the same page about another. `page` is the default game's.
#[component]
pub fn BoardChoice(#[prop(into)] current: AnyRules, page: Link) -> impl IntoView {
    let choice = |game: AnyRules| {
        let link = link::in_game(&page.to_string(), game);
        view! {
            <Choice group="board" checked={game == current} on_choose=move || address::go_to(&link)>
                <span class="name">{with_rules!(game, rules => rules.game_title())}</span>
            </Choice>
        }
    };
    let choices = AnyRules::games().map(choice).collect_view();
    view! { <Choices legend="Game">{choices}</Choices> }
}

#[component]
pub fn MarkChoice(
    legend: &'static str,
    label: fn(Mark) -> String,
    #[prop(into)] current: Signal<Mark>,
    #[prop(into)] on_choose: Callback<(Mark,)>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let choice = move |mark: Mark| {
        view! {
            <Choice group=legend checked=move || current.get() == mark on_choose=move || on_choose.run((mark,))>
                <span class="name">{label(mark)}</span>
            </Choice>
        }
    };
    view! { <Choices legend disabled>{Mark::ALL.into_iter().map(choice).collect_view()}</Choices> }
}

#[component]
pub fn StarterChoice(
    #[prop(into)] current: Signal<Mark>,
    #[prop(into)] on_choose: Callback<(Mark,)>,
) -> impl IntoView {
    view! { <MarkChoice legend="First move" label=|mark| format!("{mark} starts") current on_choose /> }
}
