use leptos::prelude::*;
use noughts::app::room::{Event, Proof};

use super::connection::Connection;
use crate::parts::controls::Button;

/// For the host, each visitor who asks for an absent guest's seat.
#[component]
pub fn Requests(room: Connection) -> impl IntoView {
    let askers = Memo::new(move |_| room.client.read().askers());
    let request = move |visitor: Proof| {
        view! {
            <div class="notice request" role="group" aria-label=visitor.name()>
                <p class="name">{visitor.name()}</p>
                <Button moves_on=true on_press=move || room.handle(Event::Decline(visitor))>"Decline"</Button>
                <Button primary=true moves_on=true on_press=move || room.handle(Event::GiveSeat(visitor))>"Give seat"</Button>
            </div>
        }
    };
    move || askers.get().into_iter().map(request).collect_view()
}
