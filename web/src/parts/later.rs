//! Building a page in two tasks, so that neither holds up the browser.

use std::time::Duration;

use leptos::prelude::*;

/// A context of every page. The first of a visit is the slowest to build, as Chromium compiles each
/// function when it is first called.
#[derive(Clone, Copy)]
pub struct IsFirstPage(pub bool);

/// Builds the foot of a visit's first page in a task of its own. On later pages a gap would flicker
/// and drop the focus, so there only what is out of sight waits.
#[component]
pub fn Later(#[prop(optional)] is_out_of_sight: bool, children: Children) -> impl IntoView {
    let can_wait = is_out_of_sight || matches!(use_context(), Some(IsFirstPage(true)));
    let is_due = RwSignal::new(!can_wait);
    if can_wait {
        set_timeout(move || _ = is_due.try_set(true), Duration::ZERO);
    }
    // `is_due` changes once at most, so nothing runs this again after the children are taken.
    let mut children = Some(children);
    move || children.take_if(|_| is_due.get()).map(untrack)
}
