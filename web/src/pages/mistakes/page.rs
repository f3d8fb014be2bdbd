use std::cmp::Reverse;

use leptos::prelude::*;
use noughts::{
    app::{
        link::Link,
        mistakes::{Card, Deck, Habit, RECENT},
    },
    training::Source,
};

use super::Study;
use crate::{
    parts::{controls::LinkButton, shown::Shown},
    platform::{clock, focus},
};

/// Its links lead to the other puzzles of the game `G`.
pub fn mistakes<G: Shown>(studies: Vec<Study>) -> AnyView {
    let (studies, now) = (StoredValue::new(studies), clock::follow_time());
    let deck = Memo::new(move |_| {
        studies
            .read_value()
            .iter()
            .filter(|it| !(it.is_stuck)())
            .map(|it| it.deck.get())
            .fold(Deck::default(), Deck::and)
    });
    let waiting =
        Memo::new(move |_| studies.read_value().iter().map(|it| it.waiting.get()).sum::<usize>());

    // A card stays on the board once it has been tried, though it is no longer due.
    let shown = RwSignal::new(None::<Card>);
    Effect::new(move || {
        if shown.read().is_none()
            && let Some(card) = deck.read().next(now.get())
        {
            shown.set(Some(card.clone()));
        }
    });
    // A card that needs the solver must not stand in the way of those that do not.
    let is_stuck = Memo::new(move |_| studies.read_value().iter().any(|it| (it.is_stuck)()));
    Effect::watch(move || is_stuck.get(), move |_, _, _| shown.set(None), false);
    let on_next = Callback::new(move |()| {
        shown.set(deck.read().next(now.get()).cloned());
        focus::begin_board();
    });
    let puzzle = move || {
        let card = shown.get()?;
        untrack(|| studies.get_value().iter().find_map(|study| (study.show)(&card, on_next)))
    };
    let progress = move || match waiting.get() {
        _ if is_stuck.get() => {
            Some("Four in a Row needs the solver, which has not come. Reload to try again.".into())
        }
        0 => None,
        waiting => Some(format!("Looking through your matches: {waiting} to go.")),
    };
    let rest = move || progress().unwrap_or_else(|| deck.read().rest_told(now.get()));
    view! {
        <div class="arena practice mistakes">
            <div class="sources actions">
                <LinkButton to={Link::<G>::Practice(Some(Source::Daily)).to_string()}>"Daily puzzle"</LinkButton>
                <LinkButton to={Link::<G>::Practice(None).to_string()}>"Other puzzles"</LinkButton>
            </div>
            <div class="top heading">
                <h1>"Your mistakes"</h1>
                <p class="name" role="status" aria-label="Due">{move || format!("{} due{}", deck.read().due(now.get()).count(), if waiting.get() > 0 { " so far" } else { "" })}</p>
            </div>
            {puzzle}
            <Show when=move || shown.read().is_none()>
                <div class="placeholder card">
                    <p>{rest}</p>
                    <Show when=move || waiting.get() == 0><LinkButton primary=true to={<Link>::Play.to_string()}>"Play a match"</LinkButton></Show>
                </div>
            </Show>
            <div class="rest">
                <Habits studies />
                <p class="quiet">{move || progress().filter(|_| shown.read().is_some())}</p>
                <p class="quiet">{format!("They come from your latest {RECENT} matches on each board, and are worked out on this device.")}</p>
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn Habits(studies: StoredValue<Vec<Study>>) -> impl IntoView {
    let habits = Memo::new(move |_| {
        let mut habits: Vec<Habit> =
            studies.read_value().iter().flat_map(|it| it.habits.get()).collect();
        habits.sort_by_key(|habit| Reverse(habit.count));
        habits
    });
    // Each row stays in the page as its counts change, so that its link can be pressed meanwhile.
    let row = move |Habit { title, game, lesson, .. }| {
        let told = move || {
            habits
                .get()
                .into_iter()
                .find(|it| (it.title, it.game) == (title, game))
                .map(|it| it.told)
        };
        view! {
            <li class="card">
                <p class="heading"><span class="name">{title}</span>" "<span class="detail">{game}</span></p>
                <p class="quiet">{told}</p>
                {lesson.map(|(title, link)| view! { <LinkButton to=link>{format!("Lesson: {title}")}</LinkButton> })}
            </li>
        }
    };
    view! {
        <Show when=move || !habits.read().is_empty()>
            <div class="stack">
                <h2 id="habits">"What you miss most"</h2>
                <ol class="rows habits" aria-labelledby="habits">
                    <For each=move || habits.get() key=|habit| (habit.title, habit.game) children=row />
                </ol>
            </div>
        </Show>
    }
}
