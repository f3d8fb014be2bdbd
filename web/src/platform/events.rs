use std::{cell::Cell, time::Duration};

use leptos::{
    ev,
    prelude::*,
    task::{spawn_local, tick},
};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

/// A second tap this soon and this near is part of the first.
const DOUBLE_TAP: Duration = Duration::from_millis(400);
const FINGER_WIDTH: i32 = 40;

thread_local! {
    /// Where a tap has just changed what is under the finger.
    static SPENT_TAP: Cell<Option<(i32, i32)>> = const { Cell::new(None) };
}

/// Listens for as long as the calling part of the page is on show.
pub fn on_window<E: JsCast>(name: &str, handler: impl Fn(E) + 'static) {
    let handler: Box<dyn Fn(Event)> = Box::new(move |event| handler(event.unchecked_into()));
    let listener = window_event_listener_untyped(name, handler);
    on_cleanup(move || listener.remove());
}

/// Calls `act` once the page shows the changes made so far.
pub fn after_render(act: impl FnOnce() + 'static) {
    spawn_local(async move {
        // One round for the effects, and one for the views that they change.
        tick().await;
        tick().await;
        act();
    });
}

/// Keeps the second half of a double tap from pressing whatever this click puts in its place.
pub fn spend_tap(click: &MouseEvent) {
    let is_from_keyboard = click.detail() == 0;
    if !is_from_keyboard {
        SPENT_TAP.set(Some((click.client_x(), click.client_y())));
        set_timeout(|| SPENT_TAP.set(None), DOUBLE_TAP);
    }
}

/// Sets up [`spend_tap`].
pub fn swallow_spent_taps() {
    let swallow = Closure::<dyn Fn(MouseEvent)>::new(|click: MouseEvent| {
        let is_near = |(x, y): (i32, i32)| {
            (click.client_x() - x).abs().max((click.client_y() - y).abs()) < FINGER_WIDTH
        };
        SPENT_TAP.set(SPENT_TAP.get().filter(|&spent| is_near(spent)));
        if SPENT_TAP.get().is_some() {
            click.prevent_default();
            click.stop_propagation();
        }
    });
    let _ = window().add_event_listener_with_callback_and_bool(
        "click",
        swallow.into_js_value().unchecked_ref(),
        true,
    );
    window_event_listener(ev::keydown, |key| {
        SPENT_TAP.set(None);
        if is_enter_held_on_a_board(&key) {
            key.prevent_default();
        }
    });
}

/// It would play move after move, as a double tap would.
fn is_enter_held_on_a_board(key: &KeyboardEvent) -> bool {
    let target = key.target().and_then(|target| target.dyn_into::<Element>().ok());
    key.repeat()
        && key.key() == "Enter"
        && target.is_some_and(|it| matches!(it.closest(".board"), Ok(Some(_))))
}

/// Tells the loader of something.
pub fn announce(name: &str) {
    if let Ok(event) = Event::new(name) {
        let _ = window().dispatch_event(&event);
    }
}
