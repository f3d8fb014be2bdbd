use leptos::prelude::*;
use web_sys::Event;

use crate::{parts::controls::Button, platform::events::on_window, profile};

const NEW_RELEASE: &str =
    "A new version of Noughts is ready. Reload whenever you like: your match is kept.";

/// What the player must know about saving and updates, until it is dismissed.
#[component]
pub fn Notices() -> impl IntoView {
    let has_update = RwSignal::new(false);
    on_window("noughts-updated", move |_: Event| has_update.set(true));

    let dismissed = RwSignal::new(Vec::<String>::new());
    let standing = Memo::new(move |_| {
        let troubles: Vec<_> = profile::troubles().iter().map(ToString::to_string).collect();
        // A reload would lose whatever has not been saved.
        if troubles.is_empty() && has_update.get() { vec![NEW_RELEASE.into()] } else { troubles }
    });
    // A trouble that clears and comes back is told again.
    Effect::new(move || {
        let standing = standing.get();
        dismissed.write().retain(|text| standing.contains(text));
    });
    let notice = move |text: String| {
        view! {
            <div class="notice">
                <p role="alert">{text.clone()}</p>
                <Button moves_on=true on_press=move || dismissed.write().push(text.clone())>"Dismiss"</Button>
            </div>
        }
    };
    move || {
        standing
            .get()
            .into_iter()
            .filter(|text| !dismissed.read().contains(text))
            .map(notice)
            .collect_view()
    }
}
