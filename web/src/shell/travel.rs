//! The place in a page: how far down it was, and the link that was followed from it.
//!
//! A page grows as its parts and the solver's answers come. So a place is gone to again each time
//! that the page changes size, until the player does something.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use noughts::app::link::Page;
use web_sys::Event;

use crate::platform::{
    address,
    events::{after_render, on_window},
    focus, place,
    size::SizeWatch,
};

thread_local! {
    static HOLD: RefCell<Option<SizeWatch>> = const { RefCell::new(None) };
    /// Whether the page has yet to be scrolled as far as it was left.
    static IS_SHORT: Cell<bool> = const { Cell::new(false) };
}

pub fn give_way_to_the_player() {
    for name in ["wheel", "pointerdown", "keydown"] {
        on_window(name, |_: Event| let_go());
    }
}

fn let_go() {
    HOLD.set(None);
    IS_SHORT.set(false);
}

pub fn leave(fragment: &str) {
    if !IS_SHORT.get() {
        let link = focus::find("main a:focus").map(|link| link.id()).unwrap_or_default();
        place::write(&name(fragment), format!("{} {link}", scrolled()));
    }
    let_go();
}

/// To call before the old page is taken down: scrolling or focusing the new one would lay it out in
/// the task that builds it. The first page of a visit takes no focus.
///
/// An arrow key in a set of choices can lead to another address, and must go on working there. Then
/// this gives what to [`go_on_choosing`] with.
pub fn arrive(fragment: &str, is_first: bool) -> Option<String> {
    // A list keeps its place however it is come back to.
    let is_return = address::visit() || Page::of(fragment) == Some(Page::Matches);
    let radio = focus::find("main [type=radio]:focus").filter(|_| !is_return);
    if let Some(group) = radio.and_then(|radio| radio.get_attribute("name")) {
        return Some(format!("[name='{group}']:checked"));
    }
    if !is_first {
        go_to_the_top();
    }
    let left_at = place::read(&name(fragment)).filter(|_| is_return)?;
    let (distance, link) = left_at.split_once(' ')?;
    let (distance, link) = (distance.parse().ok()?, format!("#{link}"));
    IS_SHORT.set(true);
    HOLD.set(SizeWatch::new(move || {
        focus::scroll_to(f64::from(distance));
        IS_SHORT.set(scrolled() + 1 < distance);
        if !is_first {
            focus::rest_on(&link);
        }
    }));
    None
}

/// To call as the new page is built. The next key cannot wait for it to be drawn.
pub fn go_on_choosing(choice: String) {
    after_render(move || {
        if focus::rest_on(&choice) {
            HOLD.set(SizeWatch::new(|| focus::show("main :focus")));
        } else {
            go_to_the_top();
        }
    });
}

fn go_to_the_top() {
    focus::scroll_to(0.0);
    focus::rest_on("main");
}

fn scrolled() -> u32 {
    window().scroll_y().unwrap_or_default() as u32
}

fn name(fragment: &str) -> String {
    format!("scroll/{fragment}")
}
