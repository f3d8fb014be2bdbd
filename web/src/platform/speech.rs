//! What a screen reader hears, beyond the statuses and comments that are on show.

use leptos::prelude::document;

/// Lines are added rather than replaced, so that saying a thing again is heard again.
pub fn say(text: &str) {
    const KEPT: u32 = 4;
    let Some(announcer) = document().get_element_by_id("announcer") else { return };
    if let Ok(line) = document().create_element("p") {
        line.set_text_content(Some(text));
        let _ = announcer.append_child(&line);
    }
    if let Some(oldest) =
        announcer.first_element_child().filter(|_| announcer.child_element_count() > KEPT)
    {
        oldest.remove();
    }
}

/// Drops what was said on the page before.
pub fn clear() {
    if let Some(announcer) = document().get_element_by_id("announcer") {
        announcer.set_text_content(None);
    }
}
