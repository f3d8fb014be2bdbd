use std::{cell::RefCell, fmt::Display};

use js_sys::Reflect;
use leptos::prelude::{document, location, window};
use wasm_bindgen::{JsCast, JsValue};

/// What an entry in the history holds once it has been on show.
const SEEN: JsValue = JsValue::TRUE;

/// What an entry holds that stands for a sheet over the page, so that Back closes the sheet.
const SHEET: JsValue = JsValue::FALSE;

thread_local! {
    /// The address that the page took while a sheet was over it. The entry beneath needs it too.
    static TAKEN_UNDER_SHEET: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub fn fragment() -> String {
    location().hash().unwrap_or_default()
}

pub fn go_to(link: &dyn Display) {
    let _ = location().set_hash(&link.to_string());
}

/// Puts a link in the address bar without going anywhere.
pub fn show(link: &dyn Display) {
    let state = if is_at_sheet() { SHEET } else { SEEN };
    TAKEN_UNDER_SHEET.set(is_at_sheet().then(|| link.to_string()));
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&state, "", Some(&link.to_string()));
    }
}

pub fn is_at_sheet() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == SHEET)
}

/// Adds the entry for a sheet to the history, or goes back from it.
pub fn set_at_sheet(is_open: bool) {
    if let (Ok(history), true) = (window().history(), is_open != is_at_sheet()) {
        let _ = if is_open { history.push_state(&SHEET, "") } else { history.back() };
    }
}

/// To call on coming back from a sheet, which must not undo what was chosen in it.
pub fn keep_what_the_sheet_chose() {
    TAKEN_UNDER_SHEET.take().inspect(|link| show(link));
}

/// Notes that this entry of the history is on show, and tells whether it has been before.
pub fn visit() -> bool {
    let Ok(history) = window().history() else { return false };
    let was_seen = history.state().is_ok_and(|state| state == SEEN);
    TAKEN_UNDER_SHEET.set(None);
    // The browser would scroll before the page is there.
    let _ = history.set_scroll_restoration(web_sys::ScrollRestoration::Manual);
    let _ = history.replace_state(&SEEN, "");
    was_seen
}

pub fn full(link: &dyn Display) -> String {
    let here = location().href().unwrap_or_default();
    format!("{}{link}", here.split('#').next().unwrap_or_default())
}

/// Copies the link in a field, and tells how that went.
pub async fn copy(field: &web_sys::HtmlInputElement) -> &'static str {
    if try_to_copy(field).await { "Link copied." } else { "Copy the link from here." }
}

/// With no clipboard to write to, the field is shown and selected, so that it can be copied by
/// hand if all else fails.
async fn try_to_copy(field: &web_sys::HtmlInputElement) -> bool {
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

/// Whether the device has a way of its own to pass a link on.
pub fn can_share() -> bool {
    Reflect::has(&window().navigator(), &"share".into()) == Ok(true)
}

pub async fn share(link: &str) {
    let data = web_sys::ShareData::new();
    data.set_url(link);
    // It fails only if the person thinks better of it.
    let _ = wasm_bindgen_futures::JsFuture::from(window().navigator().share_with_data(&data)).await;
}
