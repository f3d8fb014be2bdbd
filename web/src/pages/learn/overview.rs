use leptos::prelude::*;
use noughts::{
    app::{link::Link, series::Playable},
    training::AnyLesson,
    words::count,
};

use super::lesson::step_name;
use crate::{
    parts::{choices::BoardChoice, controls::LinkButton, shown::Shown},
    platform::place,
    profile::Profile,
};

pub fn overview<G: Shown>() -> AnyView {
    let profile = Profile::<G::Rules>::here();
    let course = Memo::new(move |_| profile.read(|saved| saved.course().clone()));
    let finished =
        move || G::LESSONS.iter().filter(|lesson| course.read().is_finished(lesson)).count();
    let next = move || course.read().next_lesson(G::LESSONS);
    let invitation = move || match next() {
        Some(lesson) if finished() == 0 && course.read().boards_done(lesson) == 0 => {
            format!("Start: {}", lesson.title)
        }
        Some(lesson) => format!("Continue: {}", lesson.title),
        None => "On to the puzzles".into(),
    };
    let onward =
        move || next().map_or(Link::<G>::Practice(None), |it| Link::Learn(Some(it))).to_string();
    // With no step kept, a lesson opens at its first unfinished board.
    let resume = move |_| _ = next().map(|lesson| place::forget(&step_name::<G>(lesson)));
    let row = move |lesson: &'static AnyLesson<G::Rules>| {
        let is_finished = move || course.read().is_finished(lesson);
        let state = move || match (course.read().boards_done(lesson), lesson.tasks.len()) {
            _ if is_finished() => "Finished".into(),
            (0, boards) => count(boards as u64, "board"),
            (done, boards) => format!("{done} of {boards} done"),
        };
        view! {
            <li class:finished=is_finished>
                <a id=format!("lesson-{}", lesson.slug) href={Link::<G>::Learn(Some(lesson)).to_string()}>
                    <span class="name">{lesson.title}</span>" "<span class="detail">{state}</span>
                </a>
            </li>
        }
    };
    view! {
        <div class="sheet">
            <div class="heading">
                <h1>"Learn"</h1>
                <span class="detail">{move || format!("{} of {} lessons finished", finished(), G::LESSONS.len())}</span>
            </div>
            <BoardChoice current=G::Rules::USUAL page=Link::Learn(None) />
            <LinkButton primary=true to=onward on:click=resume>
                {invitation}
            </LinkButton>
            <ol class="rows contents">{G::LESSONS.iter().map(row).collect_view()}</ol>
        </div>
    }
    .into_any()
}
