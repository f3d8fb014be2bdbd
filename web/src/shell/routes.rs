//! From an address to its page. All but the play page are fetched when they are first wanted.

use leptos::{prelude::*, task::spawn_local};
use noughts::app::link::{Link, Page};
use wasm_split_helpers::wasm_split;
use web_sys::{Event, HashChangeEvent};

use super::{bar, travel};
use crate::{
    pages::{
        analyze::Analyze,
        bad_link::BadLink,
        check::{self, Check},
        learn::{LessonPage, Overview},
        matches::Matches,
        play::Play,
        practice::Practice,
        review::{Retry, ReviewPage},
        settings::SettingsPage,
    },
    parts::{
        lazy::{Fetched, Lazy},
        reader,
    },
    platform::{address, events::on_window, speech},
};

type Show = fn(&str) -> AnyView;

#[component]
pub fn Routes() -> impl IntoView {
    let (fragment, is_first) = (RwSignal::new(address::fragment()), StoredValue::new(true));
    on_window("hashchange", move |event: HashChangeEvent| {
        let left = event.old_url();
        let left = left.find('#').map_or("", |start| &left[start..]);
        travel::leave(left);
        bar::remember(left);
        speech::clear();
        is_first.set_value(false);
        fragment.set(address::fragment());
    });
    on_window("pagehide", |_: Event| travel::leave(&address::fragment()));
    // The loader says when the first move is out of the way.
    on_window("noughts-settled", |_: Event| {
        spawn_local(async { _ = (pages().await, lessons().await, reader::fetch().await) });
    });
    move || {
        let fragment = fragment.get();
        let page = Page::of(&fragment);
        bar::point_at(page);
        let arrive = travel::arrival(&fragment, is_first.get_value());
        let render = move |show: Show| {
            arrive();
            show(&fragment)
        };
        untrack(|| match page {
            Some(Page::Play) => render(|_| Play().into_any()),
            Some(Page::Learn | Page::Practice) => {
                view! { <Lazy fetch=lessons render /> }.into_any()
            }
            Some(Page::Check) if check::has_results() => {
                // So that the list is whole before the place in it is restored.
                let fetch = || async { (reader::fetch().await, pages().await).1 };
                view! { <Lazy fetch render /> }.into_any()
            }
            _ => view! { <Lazy fetch=pages render /> }.into_any(),
        })
    }
}

#[wasm_split(pages, fallible)]
fn pages() -> Fetched<Show> {
    Ok(|fragment| match Link::parse(fragment) {
        Ok(Link::Analyze(game)) => view! { <Analyze game /> }.into_any(),
        Ok(Link::Review(game)) => view! { <ReviewPage game /> }.into_any(),
        Ok(Link::Retry(game, ply)) => view! { <Retry game ply /> }.into_any(),
        Ok(Link::Check { board, first }) => view! { <Check linked=board first /> }.into_any(),
        Ok(Link::Matches) => Matches().into_any(),
        Ok(Link::Settings) => SettingsPage().into_any(),
        other => view! { <BadLink error=other.err() /> }.into_any(),
    })
}

#[wasm_split(lessons, fallible)]
fn lessons() -> Fetched<Show> {
    Ok(|fragment| match Link::parse(fragment) {
        Ok(Link::Learn(None)) => Overview().into_any(),
        Ok(Link::Learn(Some(lesson))) => view! { <LessonPage lesson /> }.into_any(),
        Ok(Link::Practice(linked)) => view! { <Practice linked /> }.into_any(),
        other => view! { <BadLink error=other.err() /> }.into_any(),
    })
}
