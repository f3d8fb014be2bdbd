//! The frame around every page, and the choice of page.

use leptos::prelude::*;
use noughts::{
    app::link::{Link, LinkError},
    words::sentence,
};

use crate::{
    pages,
    parts::{
        drawing,
        layout::{block, heading, link, live, paragraph},
        notices::notices,
    },
    platform::{self, focus, speech},
    profile::Profile,
};

const SECTIONS: [(&str, &str); 5] = [
    ("Play", "#/play"),
    ("Analyze", "#/analyze"),
    ("Check", "#/check"),
    ("Learn", "#/learn"),
    ("Practice", "#/practice"),
];

pub fn app() -> impl IntoView {
    let profile = Profile::open();
    let route = RwSignal::new(Link::parse(&platform::fragment()));
    platform::on_window("hashchange", move |_| {
        route.set(Link::parse(&platform::fragment()));
        speech::clear();
        focus::enter_page();
    });
    focus::rescue_when_removed();

    let title = Memo::new(move |_| route.with(title));
    Effect::new(move || document().set_title(&format!("{} · Noughts", title.get())));
    let current = move |name: &'static str| move || (title.get() == name).then_some("page");
    let sections =
        SECTIONS.map(|(name, href)| view! { <a href=href aria-current=current(name)>{name}</a> });

    view! {
        <header>
            <span class="brand" inner_html=drawing::BRAND />
            <nav aria-label="Pages">
                {sections}
                <a href="#/settings" class="icon" aria-label="Settings" aria-current=current("Settings") inner_html=drawing::SLIDERS />
            </nav>
        </header>
        <main tabindex="-1">
            <div id="announcer" class="unseen" aria-live="polite" />
            {notices(profile)}
            {live(move || page(route.get(), profile))}
        </main>
    }
}

fn title(route: &Result<Link, LinkError>) -> &'static str {
    match route {
        Ok(Link::Play) => "Play",
        Ok(Link::Analyze(_)) => "Analyze",
        Ok(Link::Review(_)) => "Review",
        Ok(Link::Check { .. }) => "Check",
        Ok(Link::Learn(_)) => "Learn",
        Ok(Link::Practice(_)) => "Practice",
        Ok(Link::Matches) => "Recent matches",
        Ok(Link::Settings) => "Settings",
        Err(_) => "Bad link",
    }
}

fn page(route: Result<Link, LinkError>, profile: Profile) -> AnyView {
    // What a page reads while it is being built is no reason to build it again.
    untrack(move || match route {
        Ok(Link::Play) => pages::play::page(profile),
        Ok(Link::Analyze(game)) => pages::analyze::page(profile, game),
        Ok(Link::Review(game)) => pages::review::page(profile, game),
        Ok(Link::Check { board, first }) => pages::check::page(profile, board, first),
        Ok(Link::Learn(lesson)) => pages::learn::page(profile, lesson),
        Ok(Link::Practice(source)) => pages::practice::page(profile, source),
        Ok(Link::Matches) => pages::matches::page(profile),
        Ok(Link::Settings) => pages::settings::page(profile),
        Err(error) => bad_link(&error),
    })
}

fn bad_link(error: &LinkError) -> AnyView {
    block(
        "sheet",
        vec![
            heading("That link does not work"),
            view! { <p role="alert">{sentence(error)}</p> }.into_any(),
            paragraph("quiet", "Your matches and tallies are as they were."),
            block("row", vec![link("button primary", "Back to the game", &Link::Play)]),
        ],
    )
}
