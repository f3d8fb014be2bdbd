use leptos::{html::Dialog, prelude::*};
use noughts::app::series::Choices;

use super::lobby::Lobby;
use crate::parts::controls::Button;

/// Asks first, in a dialog that takes the focus and the keys until it is answered.
#[component]
pub fn ResetTally(lobby: Lobby) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    let question = move || {
        let Choices { opponent, rules, .. } = lobby.choices.get();
        match opponent.is_bot() {
            true => format!("Reset your {rules} tally against {opponent}?"),
            false => format!("Reset the two-player {rules} tally?"),
        }
    };
    let ask = move || _ = dialog.get().map(|dialog| dialog.show_modal());
    let close = move || _ = dialog.get().map(|dialog| dialog.close());
    let reset = move || {
        lobby.reset.get().inspect(|reset| reset.run(()));
        close();
    };
    view! {
        <Button moves_on=true enabled=move || lobby.reset.read().is_some() on_press=ask>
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
