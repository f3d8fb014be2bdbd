//! Keeps the bar of links, and the title, in step with the page on show.

use leptos::prelude::document;
use noughts::app::{
    games::AnyRules,
    link::{self, Page},
};

use crate::{
    chosen::Chosen,
    platform::{focus::find, place},
};

/// The pages in the bar, by the plain address of each.
const PAGES: [(Page, &str); 6] = [
    (Page::Play, "play"),
    (Page::Analyze, "analyze"),
    (Page::Check, "check"),
    (Page::Learn, "learn"),
    (Page::Practice, "practice"),
    (Page::Settings, "settings"),
];

/// The links keep to the game on show, or else to the one being played.
pub fn point_at(fragment: &str) {
    let current = Page::of(fragment);
    let game = match current {
        Some(Page::Play | Page::Matches | Page::Settings) => Chosen::recall().game,
        _ => link::game(fragment),
    };
    document().set_title(&format!("{} · Noughts", current.map_or("Bad link", Page::title)));
    for (page, name) in PAGES {
        let Some(link) = find(&format!("#to-{name}")) else { continue };
        let is_current = current == Some(page);
        let left_at = place::read(&place_name(page, game)).filter(|_| !is_current);
        let plain = ["#/", name].concat();
        let plain = if matches!(page, Page::Play | Page::Settings) {
            plain
        } else {
            link::in_game(&plain, game)
        };
        let _ = link.set_attribute("href", &left_at.unwrap_or(plain));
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
        place::write(&place_name(page, link::game(fragment)), fragment.into());
    }
}

fn place_name(page: Page, game: AnyRules) -> String {
    game.game_name().map_or(page.title().into(), |name| [page.title(), "/", name].concat())
}
