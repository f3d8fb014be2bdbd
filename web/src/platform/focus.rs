//! Keeping the keyboard's place.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit, ScrollBehavior,
    ScrollIntoViewOptions, ScrollLogicalPosition, ScrollToOptions,
};

use super::events::{after_render, on_window};

thread_local! {
    /// The element last focused, and then each of its ancestors.
    static TRAIL: RefCell<Vec<Element>> = const { RefCell::new(Vec::new()) };
}

/// Scrolls at once to this distance from the top.
pub fn scroll_to(distance: f64) {
    let options = ScrollToOptions::new();
    options.set_top(distance);
    options.set_behavior(ScrollBehavior::Instant);
    window().scroll_to_with_scroll_to_options(&options);
}

/// Focuses the first match for a selector, without scrolling, and tells whether there was one.
pub fn rest_on(selector: &str) -> bool {
    let element = find(selector);
    give(element.as_ref());
    element.is_some()
}

/// Brings the first match for a selector into view, and focuses it.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}

/// Starts on a new board, from the top of the page.
pub fn begin_board() {
    after_render(|| {
        scroll_to(0.0);
        rest_on(".board");
    });
}

/// Gives the keys back to the board, after a choice has been made with a finger or the mouse.
pub fn leave_choice() {
    after_render(|| {
        if find(".arena").is_some() && find(".sheet-open").is_none() && !rest_on(".arena > .board")
        {
            rest_on("main");
        }
    });
}

/// Scrolls to a part that a press has changed, once it has. Whoever is moving about by keyboard
/// keeps their place in view.
pub fn show(selector: &'static str) {
    after_render(move || {
        for element in [find(selector), find("main :focus-visible")].into_iter().flatten() {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            options.set_behavior(ScrollBehavior::Instant);
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

/// When the focused control is removed, browsers drop the focus on the body. This hands it to
/// the nearest control that is left, and to the main one of those if there is one.
pub fn rescue_when_removed() {
    on_window("focusin", |_: web_sys::Event| {
        TRAIL.set(
            std::iter::successors(document().active_element(), |element| element.parent_element())
                .collect(),
        );
    });
    let rescue = Closure::<dyn Fn()>::new(|| {
        let trail = TRAIL.with_borrow(Clone::clone);
        let is_dropped =
            document().active_element().is_none_or(|element| element.tag_name() == "BODY");
        if is_dropped && trail.first().is_some_and(|focused| !focused.is_connected()) {
            give(
                trail
                    .iter()
                    .filter(|ancestor| ancestor.is_connected())
                    .find_map(|ancestor| {
                        [".primary", "button, a, input"]
                            .iter()
                            .find_map(|wanted| ancestor.query_selector(wanted).ok()?)
                    })
                    .as_ref(),
            );
        }
    });
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    if let Ok(observer) = MutationObserver::new(rescue.into_js_value().unchecked_ref()) {
        let _ = observer.observe_with_options(&document(), &options);
    }
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

fn give(element: Option<&Element>) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = element {
        let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
    }
}
