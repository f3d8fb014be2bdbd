//! The solver's worker, web/static/loader/solver.js.

use js_sys::{Array, Reflect};
use leptos::prelude::{location, window};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Event, MessageEvent};

/// It is stopped when this is dropped.
pub struct Worker {
    worker: web_sys::Worker,
    _listener: Closure<dyn Fn(Event)>,
}

impl Worker {
    /// `on_word` gets each text that the worker sends, or `None` if it has failed.
    pub fn start(on_word: fn(Option<String>)) -> Result<Self, JsValue> {
        let addresses =
            Reflect::get(&Reflect::get(&window(), &"noughts".into())?, &"addresses".into())?;
        let address = |name: &str| Reflect::get(&addresses, &name.into());
        let worker = web_sys::Worker::new(&address("solver.js")?.as_string().unwrap_or_default())?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            // An error has no data.
            on_word(event.unchecked_into::<MessageEvent>().data().as_string());
        });
        for name in ["message", "error"] {
            worker.add_event_listener_with_callback(name, listener.as_ref().unchecked_ref())?;
        }
        let files = Array::of1(&location().href()?.into());
        for name in ["solver.wasm", "book.bin", "last_ply.bin"] {
            files.push(&address(name)?);
        }
        worker.post_message(&files)?;
        Ok(Self { worker, _listener: listener })
    }

    pub fn send(&self, text: &str) {
        let _ = self.worker.post_message(&text.into());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
