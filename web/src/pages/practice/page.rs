use leptos::prelude::*;
use noughts::{
    app::{link::Link, practice::Ticket},
    training::Source,
};

use super::{puzzle::PuzzleBoard, themes::Themes};
use crate::{
    platform::{address, clock, focus, place},
    profile::Profile,
};

const LAST_SOURCE: &str = "practice";

#[component]
pub fn Practice(linked: Option<Source>) -> impl IntoView {
    let (profile, today) = (Profile::here(), clock::follow_date());
    let draw = move |source: Source| {
        let ticket = profile.read(|saved| {
            Ticket::new(source, saved.progress(), clock::today(), clock::seed() as u32)
        });
        place::keep(&name(source), &ticket);
        (source, ticket)
    };
    // Each source keeps its puzzle until the next is asked for.
    let open = move |source: Source| {
        place::write(LAST_SOURCE, Link::Practice(Some(source)).to_string());
        let kept = place::recall::<Ticket>(&name(source))
            .filter(|it| !it.has_expired(source, clock::today()));
        kept.map_or_else(|| draw(source), |ticket| (source, ticket))
    };
    let suggested = || Source::Theme(profile.read(|saved| saved.progress().next_theme()));
    let shown = RwSignal::new(open(linked.or_else(last_source).unwrap_or_else(suggested)));
    let source = Memo::new(move |_| shown.get().0);
    Effect::watch(
        move || today.get(),
        move |_, _, _| {
            if source.get() == Source::Daily {
                shown.set(open(Source::Daily));
            }
        },
        false,
    );
    let choose = move |source: Source| {
        shown.set(open(source));
        address::show(&Link::Practice(Some(source)));
    };
    let next = Callback::new(move |source: Source| {
        draw(source);
        choose(source);
        focus::begin_board();
    });
    let pick = move |source: Source| {
        choose(source);
        focus::show(".top");
    };
    view! {
        <div class="arena">
            {move || {
                let (source, ticket) = shown.get();
                view! { <PuzzleBoard source ticket on_next=next /> }
            }}
            <div class="rest"><Themes source today on_choose=pick /></div>
        </div>
    }
}

fn name(source: Source) -> String {
    format!("puzzle/{}", source.slug())
}

fn last_source() -> Option<Source> {
    match Link::parse(&place::read(LAST_SOURCE)?) {
        Ok(Link::Practice(source)) => source,
        _ => None,
    }
}
