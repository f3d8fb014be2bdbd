//! Keeps the bar of links, and the title, in step with the page on show.

use leptos::prelude::document;
use noughts::app::link::Page;

use crate::platform::{focus::find, place};

/// The pages in the bar, by the plain address of each.
const PAGES: [(Page, &str); 6] = [
    (Page::Play, "play"),
    (Page::Analyze, "analyze"),
    (Page::Check, "check"),
    (Page::Learn, "learn"),
    (Page::Practice, "practice"),
    (Page::Settings, "settings"),
];

pub fn point_at(current: Option<Page>) {
    document().set_title(&format!("{} · Noughts", current.map_or("Bad link", Page::title)));
    for (page, name) in PAGES {
        let Some(link) = find(&format!("#to-{name}")) else { continue };
        let is_current = current == Some(page);
        let left_at = place::read(page.title()).filter(|_| !is_current);
        let _ = link.set_attribute("href", &left_at.unwrap_or(format!("#/{name}")));
        let _ = if is_current {
            link.set_attribute("aria-current", "page")
        } else {
            link.remove_attribute("aria-current")
        };
    }
}

/// The work on these pages is in their addresses, so their links lead back to it.
pub fn remember(fragment: &str) {
    let is_broken = find(".bad-link").is_some();
    if let Some(page @ (Page::Analyze | Page::Check)) = Page::of(fragment).filter(|_| !is_broken) {
        place::write(page.title(), fragment.into());
    }
}
