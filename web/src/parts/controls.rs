//! Things to press.

use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::platform::events::spend_tap;

#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(default = "button")] class: &'static str,
    /// Its accessible name, where what it shows is not enough.
    #[prop(optional, into)]
    name: Option<String>,
    /// It stays focusable while it is off, so the keyboard does not lose its place.
    #[prop(default = true.into(), into)]
    enabled: Signal<bool>,
    /// Whether it is the obvious next press.
    #[prop(optional, into)]
    primary: Signal<bool>,
    /// Whether it is the chosen one of a set.
    #[prop(optional, into)]
    current: Signal<bool>,
    /// Whether it changes what is under the finger, so that a double tap must count once.
    #[prop(optional)]
    moves_on: bool,
    children: Children,
) -> impl IntoView {
    let press = move |click: MouseEvent| {
        if enabled.get() {
            if moves_on {
                spend_tap(&click);
            }
            on_press.run(());
        }
    };
    view! {
        <button
            type="button"
            class=move || classes(class, primary.get())
            aria-label=name
            aria-disabled=move || (!enabled.get()).then_some("true")
            aria-current=move || current.get().then_some("true")
            on:click=press
        >
            {children()}
        </button>
    }
}

/// A link that looks like a button.
#[component]
pub fn LinkButton(
    #[prop(into)] to: Signal<String>,
    #[prop(optional, into)] primary: Signal<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <a class=move || classes("button", primary.get()) href=to on:click=|click| spend_tap(&click)>
            {children()}
        </a>
    }
}

fn classes(class: &str, is_primary: bool) -> String {
    format!("{class}{}", if is_primary { " primary" } else { "" })
}

/// Back and forth through `0..=last`.
#[component]
pub fn Stepper(
    #[prop(into)] at: Signal<usize>,
    #[prop(into)] last: Signal<usize>,
    #[prop(into)] on_step: Callback<(usize,)>,
) -> impl IntoView {
    let step = move |symbol: &'static str, name: &str, to: fn(usize, usize) -> usize| {
        let target = move || to(at.get(), last.get());
        view! {
            <Button class="button step" name enabled=move || target() != at.get() on_press=move || on_step.run((target(),))>
                {symbol}
            </Button>
        }
    };
    view! {
        {step("«", "To the start", |_, _| 0)}
        {step("‹", "Step back", |at, _| at.saturating_sub(1))}
        {step("›", "Step forward", |at, last| last.min(at + 1))}
        {step("»", "To the end", |_, last| last)}
    }
}

/// Three dots that pulse.
#[component]
pub fn Thinking() -> impl IntoView {
    view! { <span class="thinking"><i /><i /><i /></span> }
}
