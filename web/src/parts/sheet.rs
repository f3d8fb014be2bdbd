//! On a phone, choices lie below the board, and rise over it as a sheet while they are open.

use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent};

use super::controls::Button;
use crate::platform::{
    address,
    events::{after_render, on_window},
    focus,
};

/// Back, Escape and a press beside it all close it. What opens it has the class `opener`.
#[component]
pub fn Sheet(is_open: RwSignal<bool>, children: Children) -> impl IntoView {
    let close = move || {
        is_open.set(false);
        focus::begin_board();
    };
    Effect::watch(
        move || is_open.get(),
        |&is_open, _, _| {
            address::set_at_sheet(is_open);
            if is_open {
                after_render(|| _ = focus::rest_on(".choices :checked"));
            }
        },
        // It may have been asked for while its code was on its way.
        is_open.get_untracked(),
    );
    on_window("popstate", move |_: Event| {
        address::keep_what_the_sheet_chose();
        match (is_open.get(), address::is_at_sheet()) {
            (true, false) => close(),
            (false, true) => is_open.set(true),
            _ => {}
        }
    });
    on_window("keydown", move |event: KeyboardEvent| {
        if is_open.get() && event.key() == "Escape" {
            close();
        }
    });
    // The sheet hides what is behind it, so it goes when the keyboard moves on.
    on_window("focusin", move |_: Event| {
        if is_open.get()
            && focus::find(".choices:focus-within, .opener:focus, main:focus").is_none()
        {
            is_open.set(false);
        }
    });
    view! {
        <div class:sheet-open=is_open>
            <div class="backdrop" on:click=move |_| close() />
            <div class="stack choices">
                <div class="stack scroller">{children()}</div>
                <Button class="button narrow" primary=true moves_on=true on_press=close>"To the board"</Button>
            </div>
        </div>
    }
}
