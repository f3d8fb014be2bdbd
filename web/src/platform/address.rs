use std::fmt::Display;

use js_sys::Reflect;
use leptos::prelude::{document, location, window};
use wasm_bindgen::{JsCast, JsValue};

/// What an entry in the history holds once it has been on show.
const SEEN: JsValue = JsValue::TRUE;

pub fn fragment() -> String {
    location().hash().unwrap_or_default()
}

pub fn go_to(link: &dyn Display) {
    let _ = location().set_hash(&link.to_string());
}

/// Puts a link in the address bar without going anywhere.
pub fn show(link: &dyn Display) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&SEEN, "", Some(&link.to_string()));
    }
}

/// Notes that this entry of the history is on show, and tells whether it has been before.
pub fn visit() -> bool {
    let Ok(history) = window().history() else { return false };
    let was_seen = history.state().is_ok_and(|state| state == SEEN);
    // The browser would scroll before the page is there.
    let _ = history.set_scroll_restoration(web_sys::ScrollRestoration::Manual);
    let _ = history.replace_state(&SEEN, "");
    was_seen
}

pub fn full(link: &dyn Display) -> String {
    let here = location().href().unwrap_or_default();
    format!("{}{link}", here.split('#').next().unwrap_or_default())
}

/// Copies the text of a hidden field, and tells whether that worked. With no clipboard to write
/// to, the field is shown and selected, so that it can be copied by hand if all else fails.
pub async fn copy(field: &web_sys::HtmlInputElement) -> bool {
    // Outside a secure context, as on a home network, it is missing.
    if Reflect::has(&window().navigator(), &"clipboard".into()) == Ok(true) {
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
