use leptos::{html::Input, prelude::*, task::spawn_local};

use super::controls::Button;
use crate::platform::{address, focus};

/// A row of buttons that ends with "Copy link", and under it how the copying went.
#[component]
pub fn SharingRow(#[prop(into)] link: Signal<String>, children: Children) -> impl IntoView {
    let address = Memo::new(move |_| address::full(&link.get()));
    let (field, message) = (NodeRef::<Input>::new(), RwSignal::new(""));
    Effect::new(move || {
        address.track();
        message.set("");
        field.get().inspect(|field| field.set_hidden(true));
    });
    let copy = move || {
        let Some(field) = field.get() else { return };
        spawn_local(async move {
            let copied = address::copy(&field).await;
            message.try_set(if copied { "Link copied." } else { "Copy the link from here." });
            focus::show(".copied");
        });
    };
    view! {
        <div>
            <div class="row fill">{children()} <Button on_press=copy>"Copy link"</Button></div>
            <div class="copied">
                <input type="text" readonly hidden aria-label="Link" prop:value=address node_ref=field />
                <p role="status" aria-label="Copying" class="quiet">{message}</p>
            </div>
        </div>
    }
}
