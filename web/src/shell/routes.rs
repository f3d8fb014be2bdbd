//! From an address to its page. All but the play page are fetched when they are first wanted.

use leptos::{prelude::*, task::spawn_local};
use noughts::{
    Game,
    app::{
        games::{AnyRules, Side},
        link::{self, Link, Page},
        saved::Folder,
        series::{FourInARow, Played},
    },
    four,
};
use wasm_split_helpers::wasm_split;
use web_sys::{Event, HashChangeEvent};

use super::{bar, travel};
use crate::{
    pages::{
        analyze::Analyze,
        bad_link::BadLink,
        check::{self, Primer},
        learn,
        matches::Matches,
        mistakes::{Study, mistakes},
        play::{Play, resume_by_link},
        practice::practice,
        review,
        settings::SettingsPage,
    },
    parts::{
        later::{IsFirstPage, Later},
        lazy::{Fetched, Lazy},
        reader,
        shown::Shown,
    },
    platform::{address, events::on_window, speech},
    profile,
};

type Show = fn(&str) -> AnyView;

#[component]
pub fn Routes() -> impl IntoView {
    let arrive =
        |is_first| (address::fragment(), is_first, travel::arrive(&address::fragment(), is_first));
    let arrival = RwSignal::new(arrive(true));
    travel::give_way_to_the_player();
    on_window("hashchange", move |event: HashChangeEvent| {
        let left = event.old_url();
        // Closing a sheet goes back in the history, but stays at the address.
        if location().href().is_ok_and(|here| here == left) && left != event.new_url() {
            return;
        }
        let left = left.find('#').map_or("", |start| &left[start..]);
        travel::leave(left);
        bar::remember(left);
        speech::clear();
        arrival.set(arrive(false));
    });
    on_window("pagehide", |_: Event| travel::leave(&address::fragment()));
    // The loader says when the first move is out of the way.
    on_window("noughts-settled", |_: Event| {
        spawn_local(async { _ = (pages().await, lessons().await, reader::fetch().await) });
    });
    move || {
        let (fragment, is_first, choice) = arrival.get();
        provide_context(IsFirstPage(is_first));
        let page = Page::of(&fragment);
        bar::point_at(&fragment);
        let render = move |show: Show| {
            if let Some(choice) = &choice {
                travel::go_on_choosing(choice.clone());
            }
            show(&fragment)
        };
        untrack(|| match page {
            Some(Page::Play) => render(play),
            _ => view! { <Lazy fetch=part render /> }.into_any(),
        })
    }
}

/// The part that shows the page in the address bar.
async fn part() -> Fetched<Show> {
    let fragment = address::fragment();
    let (page, game) = (Page::of(&fragment), link::game(&fragment));
    match page {
        Some(Page::Matches | Page::Settings) => pages().await,
        _ if game == AnyRules::Four => four_pages().await,
        _ if link::is_for_mistakes(&fragment) && has_played_four() => four_pages().await,
        Some(Page::Learn | Page::Practice) => lessons().await,
        _ => pages().await,
    }
}

fn has_played_four() -> bool {
    [false, true].into_iter().any(|is_by_link| {
        profile::played_in(Folder::of::<FourInARow>(is_by_link)) != Played::default()
    })
}

fn play(fragment: &str) -> AnyView {
    let on_choose = Callback::new(|()| bar::point_at("#/play"));
    view! { <Play fragment=fragment.into() on_choose /> }.into_any()
}

#[wasm_split(pages, fallible)]
fn pages() -> Fetched<Show> {
    // Every visit fetches this part, so the first module need not hold the call.
    resume_by_link();
    Ok(|fragment| match Link::parse(fragment) {
        Ok(Link::Matches) => Matches().into_any(),
        Ok(Link::Settings) => SettingsPage().into_any(),
        link => study(link, || view! { <Later is_out_of_sight=true><Primer /></Later> }.into_any()),
    })
}

#[wasm_split(lessons, fallible)]
fn lessons() -> Fetched<Show> {
    Ok(|fragment| match Link::parse(fragment) {
        Ok(Link::Mistakes) => mistakes::<Game>(vec![Study::of::<Game>()]),
        link => training(link),
    })
}

#[wasm_split(four, fallible)]
fn four_pages() -> Fetched<Show> {
    Ok(|fragment| match Link::<four::Game>::read(fragment) {
        Ok(Link::Mistakes) => {
            let show = if link::game(fragment) == AnyRules::Four {
                mistakes::<four::Game>
            } else {
                mistakes::<Game>
            };
            show(vec![Study::of::<Game>(), Study::of::<four::Game>()])
        }
        link @ Ok(Link::Learn(_) | Link::Practice(_)) => training(link),
        link => study(link, || ().into_any()),
    })
}

fn study<G: Shown>(link: Result<Link<G>, link::LinkError>, primer: fn() -> AnyView) -> AnyView {
    match link {
        Ok(Link::Analyze(game)) => view! { <Analyze game /> }.into_any(),
        Ok(Link::Review(game)) => review::review(game),
        Ok(Link::Retry(game, ply)) => review::retry(game, ply),
        Ok(Link::Win(game, ply)) => review::take_side(game, ply, Side::Keeper),
        Ok(Link::Defend(game, ply)) => review::take_side(game, ply, Side::Defender),
        Ok(Link::Check { board, first }) => check::check::<G>(board, first, primer()),
        other => view! { <BadLink error=other.err() /> }.into_any(),
    }
}

fn training<G: Shown>(link: Result<Link<G>, link::LinkError>) -> AnyView {
    match link {
        Ok(Link::Learn(None)) => learn::overview::<G>(),
        Ok(Link::Learn(Some(lesson))) => learn::lesson_page::<G>(lesson),
        Ok(Link::Practice(linked)) => practice::<G>(linked),
        other => view! { <BadLink error=other.err() /> }.into_any(),
    }
}
