//! Things to press.

use std::{rc::Rc, sync::Arc};

use leptos::{prelude::*, task::spawn_local};
use noughts::{Mark, Rules, app::link::Link};

use super::layout::{block, live_paragraph, memo, span, status};
use crate::platform::{self, watch};

pub struct Button {
    content: AnyView,
    class: &'static str,
    name: Option<String>,
    enabled: Option<Memo<bool>>,
    pressed: Option<Memo<bool>>,
}

/// Starts a button. It is finished by [`Button::on_press`].
pub fn button(text: &str) -> Button {
    rich_button(text.to_owned().into_any())
}

pub fn rich_button(content: AnyView) -> Button {
    Button { content, class: "button", name: None, enabled: None, pressed: None }
}

impl Button {
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// The obvious next press.
    pub fn primary(self) -> Self {
        self.class("button primary")
    }

    /// Its accessible name, where what it shows is not enough.
    pub fn named(self, name: &str) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// It stays focusable while it is off, so the keyboard does not lose its place.
    pub fn enabled(self, when: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { enabled: Some(memo(when)), ..self }
    }

    /// Makes it one of a set, of which one is chosen.
    pub fn chosen(self, when: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { pressed: Some(memo(when)), ..self }
    }

    pub fn on_press(self, act: impl Fn() + 'static) -> AnyView {
        self.finish(Box::new(act))
    }

    fn finish(self, act: Box<dyn Fn()>) -> AnyView {
        let Self { content, class, name, enabled, pressed } = self;
        let is_enabled = move || enabled.is_none_or(|enabled| enabled.get());
        let press = move |_| {
            if is_enabled() {
                act();
            }
        };
        view! {
            <button
                type="button"
                class=class
                aria-label=name
                aria-disabled=move || (!is_enabled()).then_some("true")
                aria-pressed=move || pressed.map(|pressed| if pressed.get() { "true" } else { "false" })
                on:click=press
            >
                {content}
            </button>
        }
        .into_any()
    }
}

/// A radio button or a checkbox, in its label.
fn tick(
    kind: &'static str,
    group: &'static str,
    label: Vec<AnyView>,
    checked: Memo<bool>,
    act: Box<dyn Fn()>,
) -> AnyView {
    view! {
        <label class=kind>
            <input type=kind name=group prop:checked=checked on:change=move |_| act() />
            {label}
        </label>
    }
    .into_any()
}

pub fn switch(
    text: &'static str,
    detail: &str,
    is_on: impl Fn() -> bool + Send + Sync + 'static,
    toggle: impl Fn() + 'static,
) -> AnyView {
    tick(
        "checkbox",
        text,
        vec![span("name", text), span("detail", detail)],
        memo(is_on),
        Box::new(toggle),
    )
}

pub fn radios<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: &'static str,
    class: &'static str,
    options: impl IntoIterator<Item = (T, Vec<AnyView>)>,
    current: impl Fn() -> T + Send + Sync + 'static,
    choose: impl Fn(T) + 'static,
) -> AnyView {
    let (current, choose) = (Arc::new(current), Rc::new(choose));
    let radio = |(value, label)| {
        let (current, choose) = (current.clone(), choose.clone());
        tick(
            "radio",
            legend,
            label,
            memo(move || current() == value),
            Box::new(move || choose(value)),
        )
    };
    fieldset(legend, block(class, options.into_iter().map(radio).collect()))
}

fn fieldset(legend: &'static str, content: AnyView) -> AnyView {
    view! { <fieldset><legend>{legend}</legend>{content}</fieldset> }.into_any()
}

/// Switches off all the controls within, for as long as they mean nothing.
pub fn disabled_when(
    is_idle: impl Fn() -> bool + Send + Sync + 'static,
    controls: AnyView,
) -> AnyView {
    view! { <fieldset role="none" disabled=memo(is_idle)>{controls}</fieldset> }.into_any()
}

pub fn rules_radios(
    current: impl Fn() -> Rules + Send + Sync + 'static,
    choose: impl Fn(Rules) + 'static,
) -> AnyView {
    let options = Rules::ALL.iter().map(|&rules| (rules, vec![span("name", &rules.to_string())]));
    radios("Rules", "segments", options, current, choose)
}

pub fn starter_radios(
    current: impl Fn() -> Mark + Send + Sync + 'static,
    choose: impl Fn(Mark) + 'static,
) -> AnyView {
    let options = Mark::ALL.map(|mark| (mark, vec![span("name", &format!("{mark} starts"))]));
    radios("First move", "segments", options, current, choose)
}

/// Back and forth through `0..=last`.
pub fn stepper(at: RwSignal<usize>, last: Memo<usize>) -> Vec<AnyView> {
    let step = |symbol: &str, name: &str, to: fn(usize, usize) -> usize| {
        let target = move || to(at.get(), last.get());
        button(symbol)
            .class("button step")
            .named(name)
            .enabled(move || target() != at.get())
            .on_press(move || at.set(target()))
    };
    vec![
        step("«", "To the start", |_, _| 0),
        step("‹", "Step back", |at, _| at.saturating_sub(1)),
        step("›", "Step forward", |at, last| last.min(at + 1)),
        step("»", "To the end", |_, last| last),
    ]
}

/// A button, and the place where it tells how the copying went.
pub fn copy_link(link: impl Fn() -> Link + Send + Sync + 'static) -> (AnyView, AnyView) {
    let address = memo(move || platform::full_address(&link()));
    let (field, message) = (NodeRef::<leptos::html::Input>::new(), RwSignal::new(String::new()));
    watch(move || {
        address.track();
        message.set(String::new());
        field.get().inspect(|field| field.set_hidden(true));
    });
    let copy = button("Copy link").on_press(move || {
        let Some(field) = field.get() else { return };
        spawn_local(async move {
            let copied = platform::copy(&field).await;
            message
                .try_set(if copied { "Link copied." } else { "Copy the link from here." }.into());
        });
    });
    let field = view! { <input type="text" readonly hidden aria-label="Link" prop:value=address node_ref=field /> };
    (
        copy,
        block(
            "copied",
            vec![
                field.into_any(),
                status("Copying", "", live_paragraph("quiet", move || message.get())),
            ],
        ),
    )
}
