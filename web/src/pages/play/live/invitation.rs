use leptos::{
    html::{Dialog, Input},
    prelude::*,
    task::spawn_local,
};
use noughts::app::room;

use super::doors::Doors;
use crate::{
    drawing::{self, Figure},
    parts::controls::Button,
    platform::address,
};

/// The link for a friend, and the ways to pass it on.
#[component]
pub fn Invitation(
    invitation: Memo<room::Invitation>,
    is_full: Memo<bool>,
    doors: Doors,
) -> impl IntoView {
    let link = move || invitation.get().link;
    let (field, dialog) = (NodeRef::<Input>::new(), NodeRef::<Dialog>::new());
    let copying = RwSignal::new("");
    let copy = move || {
        let Some(field) = field.get() else { return };
        spawn_local(async move { _ = copying.try_set(address::copy(&field).await) });
    };
    let share = move || {
        let link = link();
        spawn_local(async move { address::share(&link).await });
    };
    let caveat = move || match is_full.get() {
        true => Some("Both seats are taken: anyone else who opens this link can only watch."),
        false => invitation.get().caveat,
    };
    view! {
        <div class="stack invitation">
            <div class="row">
                <input
                    type="text"
                    readonly
                    aria-label="Invitation"
                    prop:value=link
                    node_ref=field
                    on:focus=move |_| _ = field.get().map(|field| field.select())
                />
                <Button primary=move || !is_full.get() on_press=copy>"Copy"</Button>
                {address::can_share().then(|| view! { <Button on_press=share>"Share"</Button> })}
                <Button moves_on=true on_press=move || _ = dialog.get().map(|dialog| dialog.show_modal())>"QR code"</Button>
            </div>
            <p class="quiet"><span role="status" aria-label="Copying" class="name">{copying}</span>" "{caveat}</p>
            <Show when=move || is_full.get()>
                <Button moves_on=true on_press=move || doors.invite_anew()>"Invite someone else"</Button>
            </Show>
            <Show when=move || !is_full.get() && doors.left.read().is_some()>
                <div class="notice">
                    <p>"This invitation is new, so send it to your friend."</p>
                    <Button moves_on=true on_press=move || doors.go_back()>"Go back"</Button>
                </div>
            </Show>
            <dialog aria-label="QR code" node_ref=dialog>
                <Figure markup=move || drawing::qr_code(&link()) label="The invitation as a QR code" />
                <p class="quiet">{move || caveat().unwrap_or("Your friend can scan this with their camera.")}</p>
                <Button primary=true moves_on=true on_press=move || _ = dialog.get().map(|dialog| dialog.close())>"Close"</Button>
            </dialog>
        </div>
    }
}
