use leptos::{html::Dialog, prelude::*};
use noughts::app::series::{Choices, Tally};

use crate::{parts::controls::Button, profile::Profile};

/// Asks first, in a dialog that takes the focus and the keys until it is answered.
#[component]
pub fn ResetTally() -> impl IntoView {
    let (profile, dialog) = (Profile::here(), NodeRef::<Dialog>::new());
    let question = move || {
        let Choices { opponent, rules, .. } = profile.series(|series| series.current().choices());
        match opponent.bot() {
            Some(bot) => format!("Reset your {rules} tally against {bot}?"),
            None => format!("Reset the two-player {rules} tally?"),
        }
    };
    let ask = move || _ = dialog.get().map(|dialog| dialog.show_modal());
    let close = move || _ = dialog.get().map(|dialog| dialog.close());
    let reset = move || {
        profile.change(|saved| saved.reset_tally());
        close();
    };
    view! {
        <Button moves_on=true enabled=move || profile.series(|series| series.tally() != Tally::default()) on_press=ask>
            "Reset tally"
        </Button>
        <dialog role="alertdialog" aria-labelledby="reset-question" node_ref=dialog>
            <p id="reset-question" class="name">{question}</p>
            <div class="row fill">
                <Button primary=true moves_on=true on_press=close>"Cancel"</Button>
                <Button moves_on=true on_press=reset>"Yes, reset"</Button>
            </div>
        </dialog>
    }
}
