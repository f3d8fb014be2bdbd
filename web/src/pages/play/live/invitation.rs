//! The links to a room, and the ways out of it.

use leptos::{
    html::{Dialog, Input},
    prelude::*,
    task::spawn_local,
};
use noughts::app::room::{Client, Event, Invitation, Relay, Seat};

use super::{connection::Connection, doors::Doors};
use crate::{
    drawing::{self, Figure},
    parts::controls::Button,
    platform::address,
};

const BOTH_TAKEN: &str = "With this link others can watch, or ask for an empty seat.";
const SEAT_WARNING: &str =
    "Open this on your other device. Keep it to yourself: whoever has it can move for you.";

/// Only the host has the invitation, and only a player a seat to carry or leave.
#[component]
pub fn Dealings(room: Connection, relay: Relay, doors: Doors) -> impl IntoView {
    let link = |make: fn(&Client, &Relay, &str) -> Invitation| {
        let relay = relay.clone();
        Memo::new(move |_| make(&room.client.read(), &relay, &address::full(&"")))
    };
    let (invitation, seat_link) = (link(Client::invitation), link(Client::seat_link));
    let is_full = room.whether(|it| it.kept().is_full());
    let is_host = room.whether(|it| it.active_seat() == Some(Seat::Host));
    let is_playing = room.whether(|it| it.active_seat().is_some() && it.kept().is_full());
    let (can_leave, can_invite) =
        (room.whether(Client::can_leave), room.whether(Client::can_invite_anew));
    let caveat =
        Signal::derive(
            move || if is_full.get() { Some(BOTH_TAKEN) } else { invitation.get().caveat },
        );
    view! {
        <div class="stack invitation">
            <Show when=move || is_host.get()>
                <LinkField label="Invitation" link=invitation caveat is_urgent=Signal::derive(move || !is_full.get())>
                    <Popup name="QR code">
                        <Figure markup=move || drawing::qr_code(&invitation.get().link) label="The invitation as a QR code" />
                        <p class="quiet">{move || caveat.get().unwrap_or("Your friend can scan this with their camera.")}</p>
                    </Popup>
                </LinkField>
            </Show>
            <div class="row fill ways">
                <Show when=move || is_playing.get()>
                    <Popup name="Use another device">
                        <p>{SEAT_WARNING}</p>
                        <Figure markup=move || drawing::qr_code(&seat_link.get().link) label="Your seat as a QR code" />
                        <LinkField label="Your seat" link=seat_link caveat=Signal::derive(move || seat_link.get().caveat) />
                    </Popup>
                </Show>
                <Show when=move || can_leave.get()>
                    <Button moves_on=true on_press=move || room.handle(Event::Leave)>"Leave"</Button>
                </Show>
                <Show when=move || can_invite.get()>
                    <Button moves_on=true on_press=move || doors.invite_anew(room)>"Invite someone else"</Button>
                </Show>
            </div>
            <Show when=move || !is_full.get() && doors.left.read().is_some()>
                <div class="notice">
                    <p>"This invitation is new, so send it to your friend."</p>
                    <Button moves_on=true on_press=move || doors.go_back()>"Go back"</Button>
                </div>
            </Show>
        </div>
    }
}

/// A link, and the ways to pass it on.
#[component]
fn LinkField(
    label: &'static str,
    link: Memo<Invitation>,
    caveat: Signal<Option<&'static str>>,
    #[prop(optional)] is_urgent: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let link = move || link.get().link;
    let (field, copying) = (NodeRef::<Input>::new(), RwSignal::new(""));
    let copy = move || {
        let Some(field) = field.get() else { return };
        spawn_local(async move { _ = copying.try_set(address::copy(&field).await) });
    };
    let share = move || {
        let link = link();
        spawn_local(async move { address::share(&link).await });
    };
    view! {
        <div class="row">
            <input
                type="text"
                readonly
                aria-label=label
                prop:value=link
                node_ref=field
                on:focus=move |_| _ = field.get().map(|field| field.select())
            />
            <Button primary=is_urgent on_press=copy>"Copy"</Button>
            {address::can_share().then(|| view! { <Button on_press=share>"Share"</Button> })}
            {children.map(|children| children())}
        </div>
        <p class="quiet"><span role="status" aria-label="Copying" class="name">{copying}</span>" "{move || caveat.get()}</p>
    }
}

/// A button, and the dialog that it opens. What is inside is not in the page until then.
#[component]
fn Popup(name: &'static str, children: ChildrenFn) -> impl IntoView {
    let (dialog, has_opened) = (NodeRef::<Dialog>::new(), RwSignal::new(false));
    let open = move || {
        has_opened.set(true);
        dialog.get().inspect(|dialog| _ = dialog.show_modal());
    };
    view! {
        <Button moves_on=true on_press=open>{name}</Button>
        <dialog aria-label=name node_ref=dialog>
            {move || has_opened.get().then(|| untrack(|| children()))}
            <Button primary=true moves_on=true on_press=move || _ = dialog.get().map(|dialog| dialog.close())>"Close"</Button>
        </dialog>
    }
}
