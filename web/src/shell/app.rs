use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::{notices::Notices, routes::Routes};
use crate::platform::{events, focus};

/// Takes over from the board that index.html shows while the code is on its way.
#[wasm_bindgen]
pub fn mount() {
    if let Some(main) = focus::find("main") {
        main.set_text_content(None);
        leptos::mount::mount_to(main.unchecked_into(), App).forget();
    }
}

#[component]
fn App() -> impl IntoView {
    focus::rescue_when_removed();
    events::swallow_spent_taps();
    view! {
        <div id="announcer" class="unseen" aria-live="polite" />
        <Notices />
        <Routes />
    }
}
