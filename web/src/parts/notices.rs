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
    let standing = memo(move || {
        let troubles = profile.troubles().into_iter().map(|trouble| trouble.to_string());
        troubles.chain(has_update.get().then(|| NEW_RELEASE.into())).collect::<Vec<_>>()
    });
    // A trouble that clears and comes back is told again.
    platform::watch(move || {
        let standing = standing.get();
        dismissed.write().retain(|text| standing.contains(text));
    });
    let notice = move |text: String| {
        let words = view! { <div role="alert">{paragraph("", &text)}</div> }.into_any();
        block(
            "notice",
            vec![words, button("Dismiss").on_press(move || dismissed.write().push(text.clone()))],
        )
    };
    live(move || {
        let shown = standing.get().into_iter().filter(|text| !dismissed.read().contains(text));
        shown.map(notice).collect::<Vec<_>>().into_any()
    })
}
