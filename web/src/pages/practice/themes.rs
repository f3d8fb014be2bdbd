use leptos::prelude::*;
use noughts::{
    Rules,
    training::{Source, Theme},
    words::count,
};

use crate::{
    parts::choices::{Choice, Choices},
    profile::Profile,
};

/// Where puzzles can come from, with the player's progress in each.
#[component]
pub fn Themes(
    source: Memo<Source>,
    today: Memo<u32>,
    #[prop(into)] on_choose: Callback<(Source,)>,
) -> impl IntoView {
    let profile = Profile::here();
    let progress = Memo::new(move |_| profile.read(|saved| saved.progress().clone()));
    let state = move |source: Source| {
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
    let choice = move |own: Source, title: &'static str| {
        view! {
            <Choice group="source" checked=move || source.get() == own on_choose=move || on_choose.run((own,))>
                <span class="name">{title}</span>" "<span class="detail">{move || state(own)}</span>
            </Choice>
        }
    };
    let themes = move |rules: Rules| {
        let themes = Theme::ALL.into_iter().filter(|theme| theme.rules() == rules);
        themes.map(|theme| choice(Source::Theme(theme), theme.title())).collect_view()
    };
    let group = move |&rules: &Rules| view! { <Choices legend=rules.to_string() class="cards pairs">{themes(rules)}</Choices> };
    view! {
        <Choices legend="Today" class="cards">{choice(Source::Daily, "Daily puzzle")}</Choices>
        {Rules::ALL.iter().map(group).collect_view()}
        <p class="quiet">"Two solved puzzles take a theme up a level."</p>
    }
}
