use leptos::prelude::*;

use super::{
    controls::button,
    layout::{block, live, memo, paragraph},
};
use crate::{platform, profile::Profile};

const NEW_RELEASE: &str =
    "A new version of Noughts is ready. Reload whenever you like: your match is kept.";

/// What the player must know about saving and updates, until it is dismissed.
pub fn notices(profile: Profile) -> AnyView {
    let has_update = RwSignal::new(false);
    platform::on_window("noughts-updated", move |_| has_update.set(true));

    let dismissed = RwSignal::new(Vec::<String>::new());
    let shown = memo(move || {
        let troubles = profile.troubles().into_iter().map(|trouble| trouble.to_string());
        let all = troubles.chain(has_update.get().then(|| NEW_RELEASE.into()));
        all.filter(|text| !dismissed.read().contains(text)).collect::<Vec<_>>()
    });
    let notice = move |text: String| {
        let words = view! { <div role="alert">{paragraph("", &text)}</div> }.into_any();
        block(
            "notice",
            vec![words, button("Dismiss").on_press(move || dismissed.write().push(text.clone()))],
        )
    };
    live(move || shown.get().into_iter().map(notice).collect::<Vec<_>>().into_any())
}
