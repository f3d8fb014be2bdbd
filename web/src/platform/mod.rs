//! The browser, in the page's own terms. Whatever a browser may lack or refuse fails softly.

pub mod files;
pub mod focus;
pub mod keys;
pub mod sound;
pub mod speech;
pub mod storage;

use std::time::Duration;

use js_sys::{Date, Math, Reflect};
use leptos::prelude::*;
use noughts::app::link::Link;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;

/// How long the other side seems to think. It is no animation, so reduced motion keeps it.
const THINKING_TIME: Duration = Duration::from_millis(500);

/// Listens for as long as the calling part of the page is on show.
pub fn on_window(event: &str, handler: impl Fn(Event) + 'static) {
    fn listen(event: &str, handler: Box<dyn Fn(Event)>) {
        let listener = window_event_listener_untyped(event, handler);
        on_cleanup(move || listener.remove());
    }
    listen(event, Box::new(handler));
}

/// Calls `act` a pause after `is_due` turns true. If anything that `is_due` reads changes first,
/// or the page is left, the call is dropped: a stale move can never land.
pub fn after_a_pause(is_due: impl Fn() -> bool + 'static, act: impl Fn() + Copy + 'static) {
    watch(move || {
        if is_due()
            && let Ok(timer) = set_timeout_with_handle(act, THINKING_TIME)
        {
            on_cleanup(move || timer.clear());
        }
    });
}

/// An effect, boxed so that the page carries the code for just one kind.
pub fn watch(effect: impl Fn() + 'static) {
    let effect: Box<dyn Fn()> = Box::new(effect);
    Effect::new(effect);
}

/// In milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// The local date as a number, such as 20270131.
pub fn today() -> u32 {
    let date = Date::new_0();
    date.get_full_year() * 10_000 + (date.get_month() + 1) * 100 + date.get_date()
}

/// A time from [`now`], as the player's own locale writes it.
pub fn date_and_time(time: u64) -> String {
    let options =
        js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    Date::new(&(time as f64).into()).to_locale_string("default", &options).into()
}

pub fn seed() -> u64 {
    let half = || (Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

pub fn fragment() -> String {
    location().hash().unwrap_or_default()
}

/// Puts a link in the address bar without going anywhere.
pub fn show_address(link: &Link) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&link.to_string()));
    }
}

pub fn full_address(link: &Link) -> String {
    let here = location().href().unwrap_or_default();
    format!("{}{link}", here.split('#').next().unwrap_or_default())
}

/// Copies the text of a hidden field, and tells whether that worked. With no clipboard to write
/// to, the field is shown and selected, so that it can be copied by hand if all else fails.
pub async fn copy(field: &web_sys::HtmlInputElement) -> bool {
    if navigator_has("clipboard") {
        let written = window().navigator().clipboard().write_text(&field.value());
        if wasm_bindgen_futures::JsFuture::from(written).await.is_ok() {
            return true;
        }
    }
    field.set_hidden(false);
    let _ = field.focus();
    field.select();
    document().unchecked_into::<web_sys::HtmlDocument>().exec_command("copy") == Ok(true)
}

/// Outside a secure context, as on a home network, some members are missing.
fn navigator_has(member: &str) -> bool {
    Reflect::get(&window().navigator(), &member.into()).is_ok_and(|value| value.is_object())
}
