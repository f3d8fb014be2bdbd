//! Following the size of the page.

use leptos::prelude::document;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::ResizeObserver;

/// It stops when this is dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _listener: Closure<dyn Fn()>,
}

impl SizeWatch {
    /// `on_size` is called for the next frame, and for each in which the page has another size.
    /// The page has then been laid out, but not yet drawn.
    pub fn new(on_size: impl Fn() + 'static) -> Option<Self> {
        let listener = Closure::<dyn Fn()>::new(on_size);
        let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).ok()?;
        observer.observe(&document().document_element()?);
        Some(Self { observer, _listener: listener })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
