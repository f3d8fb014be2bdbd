use leptos::prelude::*;
use noughts::{
    app::{games::Theme, series::Playable},
    training::{Source, Topic},
    words::count,
};

use crate::{
    parts::{
        choices::{Choice, Choices},
        shown::Shown,
    },
    profile::Profile,
};

/// Where puzzles can come from, with the player's progress in each.
pub fn themes<G: Shown>(
    source: Memo<Source<Theme<G>>>,
    today: Memo<u32>,
    on_choose: Callback<(Source<Theme<G>>,)>,
) -> AnyView {
    let profile = Profile::<G::Rules>::here();
    let progress = Memo::new(move |_| profile.read(|saved| saved.progress().clone()));
    let state = move |source: Source<Theme<G>>| {
        let progress = progress.read();
        let daily = if progress.has_day(today.get()) {
            "Solved today"
        } else {
            "The same for everyone today"
        };
        match (source, progress.days_solved()) {
            (Source::Daily, 0) => daily.into(),
            (Source::Daily, days) => format!("{daily} · {} in all", count(days as u64, "day")),
            (Source::Theme(theme), _) => {
                format!(
                    "Level {} of {} · {} solved",
                    progress.level(theme),
                    theme.levels(),
                    progress.solved(theme)
                )
            }
        }
    };
    let choice = move |own: Source<Theme<G>>, title: &'static str| {
        view! {
            <Choice group="source" checked=move || source.get() == own on_choose=move || on_choose.run((own,))>
                <span class="name">{title}</span>" "<span class="detail">{move || state(own)}</span>
            </Choice>
        }
    };
    let themes = move |rules: G::Rules| {
        let themes = Theme::<G>::EVERY.iter().copied().filter(|&theme| G::rules_of(theme) == rules);
        themes.map(|theme| choice(Source::Theme(theme), theme.title())).collect_view()
    };
    let group = move |&rules: &G::Rules| view! { <Choices legend=rules.to_string() class="cards pairs">{themes(rules)}</Choices> };
    view! {
        <Choices legend="Today" class="cards">{choice(Source::Daily, "Daily puzzle")}</Choices>
        {G::Rules::EVERY.iter().map(group).collect_view()}
        <p class="quiet">"Two solved puzzles take a theme up a level."</p>
    }
    .into_any()
}
