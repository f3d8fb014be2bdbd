use std::sync::Once;

use leptos::prelude::window;
use noughts::{
    saved::{Entry, Key, Shelf, Trouble},
    series::Match,
};
use wasm_bindgen::JsCast;
use web_sys::{DomException, Storage};

/// The storage that all tabs share.
pub struct Local;

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

fn session() -> Option<Storage> {
    window().session_storage().ok()?
}

impl Shelf for Local {
    fn names(&self) -> Vec<String> {
        let Some(storage) = local() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        local()?.get_item(name).ok()?
    }

    fn set(&mut self, name: &str, text: &str) -> Result<(), Trouble> {
        local().ok_or(Trouble::Blocked)?.set_item(name, text).map_err(|error| {
            let is_full = error
                .dyn_ref::<DomException>()
                .is_some_and(|error| error.name() == "QuotaExceededError");
            if is_full { Trouble::Full } else { Trouble::Blocked }
        })
    }

    fn remove(&mut self, name: &str) {
        if let Some(storage) = local() {
            let _ = storage.remove_item(name);
        }
    }
}

/// The match that this tab showed before it was reloaded.
pub fn own_match() -> Option<Match> {
    let text = session()?.get_item(&Key::Current.to_string()).ok()??;
    match Entry::decode(Key::Current, &text) {
        Ok(Entry::Current(own)) => Some(own),
        _ => None,
    }
}

/// This is only a second copy, so a failure costs nothing.
pub fn keep_own_match(current: &Entry) {
    if let Some(storage) = session() {
        let _ = storage.set_item(&current.key().to_string(), &current.encode());
    }
}

/// Asks the browser not to clear the storage when it runs short of space.
pub fn ask_to_persist() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| {
        if super::navigator_has("storage")
            && let Ok(answer) = window().navigator().storage().persist()
        {
            leptos::task::spawn_local(async {
                let _ = wasm_bindgen_futures::JsFuture::from(answer).await;
            });
        }
    });
}
