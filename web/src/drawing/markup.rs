#![allow(clippy::disallowed_methods, reason = "this is the one place that sets HTML")]

use leptos::prelude::*;

#[derive(Clone, Default, PartialEq)]
pub struct Markup(String);

impl Markup {
    /// A square picture, `size` units wide. Screen readers pass over it.
    pub(super) fn svg(size: u16, content: &str) -> Self {
        Self::oblong(size, size, content)
    }

    pub(super) fn oblong(width: u16, height: u16, content: &str) -> Self {
        Self(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" fill="none" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">{content}</svg>"#
        ))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[component]
pub fn Figure(
    #[prop(optional)] class: &'static str,
    #[prop(into)] markup: Signal<Markup>,
    /// What it shows, unless it is only decoration or the text beside it says so.
    #[prop(optional, into)]
    label: Signal<String>,
) -> impl IntoView {
    // Unchanged markup is left alone, so that its animation does not start again.
    let html = Memo::new(move |_| markup.get().0);
    let label = move || Some(label.get()).filter(|label| !label.is_empty());
    view! { <span class=class role=move || label().map(|_| "img") aria-label=label inner_html=html /> }
}
