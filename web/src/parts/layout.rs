//! Plain structure. Leptos compiles each distinct view into code of its own, so building pages
//! from these few shapes is what keeps the download small.

use leptos::prelude::*;
use noughts::app::link::Link;

pub fn block(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

/// A board with what belongs under it, and a panel that sits beside it where there is room.
pub fn stage_and_panel(stage: Vec<AnyView>, panel: Vec<AnyView>) -> AnyView {
    block("split", vec![block("stage", stage), block("panel", panel)])
}

pub fn heading(text: &str) -> AnyView {
    view! { <h1>{text.to_owned()}</h1> }.into_any()
}

pub fn subheading(text: &str) -> AnyView {
    view! { <h2>{text.to_owned()}</h2> }.into_any()
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{text.to_owned()}</p> }.into_any()
}

pub fn span(class: &'static str, text: &str) -> AnyView {
    view! { <span class=class>{text.to_owned()}</span> }.into_any()
}

pub fn list(class: &'static str, items: Vec<Vec<AnyView>>) -> AnyView {
    let items: Vec<_> = items.into_iter().map(|item| view! { <li>{item}</li> }).collect();
    view! { <ol class=class>{items}</ol> }.into_any()
}

pub fn link(class: &'static str, text: &str, to: &Link) -> AnyView {
    view! { <a class=class href=to.to_string()>{text.to_owned()}</a> }.into_any()
}

pub fn folded(summary: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <details><summary>{summary}</summary>{children}</details> }.into_any()
}

/// Markup from [`drawing`](super::drawing). Never give it anyone else's text.
pub fn figure(class: &'static str, markup: String) -> AnyView {
    view! { <span class=class inner_html=markup /> }.into_any()
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// A part that is drawn again when anything that it reads changes.
pub fn live(render: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let render: Box<dyn FnMut() -> AnyView + Send> = Box::new(render);
    render.into_any()
}

pub fn live_paragraph(
    class: &'static str,
    text: impl Fn() -> String + Send + Sync + 'static,
) -> AnyView {
    live(move || paragraph(class, &text()))
}

/// A part that a screen reader announces when it changes.
pub fn status(name: &'static str, class: &'static str, content: AnyView) -> AnyView {
    view! { <div role="status" aria-label=name class=class>{content}</div> }.into_any()
}

/// A value that is worked out from others, and tells its readers only of real changes.
pub fn memo<T: PartialEq + Send + Sync + 'static>(
    value: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    fn boxed<T: PartialEq + Send + Sync + 'static>(
        value: Box<dyn Fn() -> T + Send + Sync>,
    ) -> Memo<T> {
        Memo::new(move |_| value())
    }
    boxed(Box::new(value))
}
