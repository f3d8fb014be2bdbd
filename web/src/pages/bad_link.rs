use leptos::prelude::*;
use noughts::{
    app::link::{Link, LinkError},
    words::sentence,
};

use crate::parts::controls::LinkButton;

#[component]
pub fn BadLink(error: Option<LinkError>) -> impl IntoView {
    document().set_title("Bad link · Noughts");
    view! {
        <div class="sheet bad-link">
            <h1>"That link does not work"</h1>
            <p role="alert">{error.map(sentence)}</p>
            <p class="quiet">"Your matches and tallies are as they were."</p>
            <div class="row"><LinkButton primary=true to={<Link>::Play.to_string()}>"Back to the game"</LinkButton></div>
        </div>
    }
}
