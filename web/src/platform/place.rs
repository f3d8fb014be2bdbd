//! Where this tab had got to on each page. It lasts through a reload, and goes with the tab.

use std::cell::RefCell;

use leptos::prelude::*;
use noughts::app::saved::Shelf;
use serde::{Serialize, de::DeserializeOwned};

use super::storage::Storage;

thread_local! {
    /// What the browser would not store.
    static UNSTORED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

pub fn recall<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_str(&read(name)?).ok()
}

pub fn keep(name: &str, value: &impl Serialize) {
    if let Ok(text) = serde_json::to_string(value) {
        write(name, text);
    }
}

/// A signal that starts where it was left, or else at `fresh`.
pub fn kept<T>(name: String, fresh: T) -> RwSignal<T>
where
    T: Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let signal = RwSignal::new(recall(&name).unwrap_or(fresh));
    Effect::new(move || keep(&name, &*signal.read()));
    signal
}

pub fn read(name: &str) -> Option<String> {
    let unstored =
        UNSTORED.with_borrow(|all| Some(all.iter().find(|(own, _)| own == name)?.1.clone()));
    unstored.or_else(|| Storage::Session.get(&key(name)))
}

pub fn write(name: &str, text: String) {
    UNSTORED.with_borrow_mut(|all| {
        all.retain(|(own, _)| own != name);
        if Storage::Session.set(&key(name), &text).is_err() {
            all.push((name.into(), text));
        }
    });
}

pub fn forget(name: &str) {
    write(name, String::new());
}

fn key(name: &str) -> String {
    format!("noughts/place/{name}")
}
