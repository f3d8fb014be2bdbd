use std::sync::Once;

use leptos::{prelude::window, task::spawn_local};
use noughts::app::saved::{Shelf, Trouble};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, StorageManager};

#[derive(Clone, Copy)]
pub enum Storage {
    /// Shared by all tabs.
    Local,
    /// This tab's own. It lasts through a reload.
    Session,
}

impl Storage {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?,
            Self::Session => window().session_storage().ok()?,
        }
    }
}

impl Shelf for Storage {
    fn names(&self) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        self.open()?.get_item(name).ok()?
    }

    fn set(&mut self, name: &str, text: &str) -> Result<(), Trouble> {
        self.open().ok_or(Trouble::Blocked)?.set_item(name, text).map_err(|error| {
            let is_full = error
                .dyn_ref::<DomException>()
                .is_some_and(|error| error.name() == "QuotaExceededError");
            if is_full { Trouble::Full } else { Trouble::Blocked }
        })
    }

    fn remove(&mut self, name: &str) {
        if let Some(storage) = self.open() {
            let _ = storage.remove_item(name);
        }
    }
}

/// Asks the browser never to clear the storage by itself.
pub fn ask_to_persist() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| {
        if let Some(answer) = manager().and_then(|manager| manager.persist().ok()) {
            spawn_local(async { _ = JsFuture::from(answer).await });
        }
    });
}

/// Whether the browser has agreed to that.
pub async fn is_persistent() -> bool {
    match manager().and_then(|manager| manager.persisted().ok()) {
        Some(answer) => JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy()),
        None => false,
    }
}

/// Outside a secure context, as on a home network, there is none.
fn manager() -> Option<StorageManager> {
    Some(window().navigator().storage()).filter(|manager| manager.is_object())
}
