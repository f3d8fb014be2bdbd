//! The place in a page: how far down it was, and the link that was followed from it.

use leptos::prelude::{request_animation_frame, window};
use noughts::app::link::Page;

use crate::platform::{address, focus, place};

pub fn leave(fragment: &str) {
    let distance = window().scroll_y().unwrap_or_default() as u32;
    let link = focus::find("main a:focus").map(|link| link.id()).unwrap_or_default();
    place::write(&name(fragment), format!("{distance} {link}"));
}

/// What to call once the page at this address is being shown. The first page of a visit takes no focus.
pub fn arrival(fragment: &str, is_first: bool) -> impl Fn() + use<> {
    // A list keeps its place however it is come back to.
    let is_return = address::visit() || Page::of(fragment) == Some(Page::Matches);
    let left_at = place::read(&name(fragment)).filter(|_| is_return).unwrap_or_default();
    // An arrow key in a set of choices can lead to another address, and must go on working there.
    let group =
        focus::find("main [type=radio]:focus").and_then(|radio| radio.get_attribute("name"));
    let choice = group.filter(|_| !is_return).map(|group| format!("[name='{group}']:checked"));
    move || {
        let choice = choice.clone().unwrap_or_default();
        let (distance, link) = left_at.split_once(' ').unwrap_or_default();
        let is_at_top = choice.is_empty() && link.is_empty() && matches!(distance, "" | "0");
        let (distance, link) = (distance.parse::<u32>().unwrap_or(0), format!("#{link}"));
        let settle = move || {
            if focus::find(&choice).is_some() {
                return focus::reveal(&choice);
            }
            if !is_first || distance > 0 {
                focus::scroll_to(distance.into());
            }
            if !is_first && !focus::rest_on(&link) {
                focus::rest_on("main");
            }
        };
        // Scrolling lays the page out, which must not lengthen the task that builds it. The top
        // can be gone to before the page is there.
        if is_at_top { settle() } else { request_animation_frame(settle) }
    }
}

fn name(fragment: &str) -> String {
    format!("scroll/{fragment}")
}
