//! Keeping the keyboard's place.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit, ScrollBehavior,
    ScrollIntoViewOptions, ScrollLogicalPosition, ScrollToOptions,
};

thread_local! {
    /// The element last focused, and then each of its ancestors.
    static TRAIL: RefCell<Vec<Element>> = const { RefCell::new(Vec::new()) };
}

/// Starts a new page from its top.
pub fn enter_page() {
    let top = ScrollToOptions::new();
    top.set_top(0.0);
    top.set_behavior(ScrollBehavior::Instant);
    window().scroll_to_with_scroll_to_options(&top);
    give(find("main"));
}

/// Brings the first match for a selector into view, and focuses it.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}

/// Scrolls to a part that a press has changed, unless that could hide the keyboard's place.
pub fn show(selector: &str) {
    let Some(part) = find(selector) else { return };
    if find("main :focus-visible").is_none_or(|focused| part.contains(Some(&focused))) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        part.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// When the focused control is removed, browsers drop the focus on the body. This hands it to
/// the nearest control that is left, and to the main one of those if there is one.
pub fn rescue_when_removed() {
    super::on_window("focusin", |_| {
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
            give(trail.iter().filter(|ancestor| ancestor.is_connected()).find_map(|ancestor| {
                [".primary", "button, a, input"]
                    .iter()
                    .find_map(|wanted| ancestor.query_selector(wanted).ok()?)
            }));
        }
    });
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    if let Ok(observer) = MutationObserver::new(rescue.into_js_value().unchecked_ref()) {
        let _ = observer.observe_with_options(&document(), &options);
    }
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

fn give(element: Option<Element>) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = element {
        let _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}
