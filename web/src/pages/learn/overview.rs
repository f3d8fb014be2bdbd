use leptos::prelude::*;
use noughts::{
    app::link::Link,
    training::{LESSONS, Lesson},
    words::count,
};

use super::lesson::step_name;
use crate::{parts::controls::LinkButton, platform::place, profile::Profile};

#[component]
pub fn Overview() -> impl IntoView {
    let profile = Profile::here();
    let course = Memo::new(move |_| profile.read(|saved| saved.course().clone()));
    let finished =
        move || LESSONS.iter().filter(|lesson| course.read().is_finished(lesson)).count();
    let next = move || course.read().next_lesson();
    let invitation = move || match next() {
        Some(lesson) if finished() == 0 && course.read().boards_done(lesson) == 0 => {
            format!("Start: {}", lesson.title)
        }
        Some(lesson) => format!("Continue: {}", lesson.title),
        None => "On to the puzzles".into(),
    };
    // With no step kept, a lesson opens at its first unfinished board.
    let resume = move |_| _ = next().map(|lesson| place::forget(&step_name(lesson)));
    let row = move |lesson: &'static Lesson| {
        let is_finished = move || course.read().is_finished(lesson);
        let state = move || match (course.read().boards_done(lesson), lesson.tasks.len()) {
            _ if is_finished() => "Finished".into(),
            (0, boards) => count(boards as u64, "board"),
            (done, boards) => format!("{done} of {boards} done"),
        };
        view! {
            <li class:finished=is_finished>
                <a id=format!("lesson-{}", lesson.slug) href=Link::Learn(Some(lesson)).to_string()>
                    <span class="name">{lesson.title}</span>" "<span class="detail">{state}</span>
                </a>
            </li>
        }
    };
    view! {
        <div class="sheet">
            <div class="heading">
                <h1>"Learn"</h1>
                <span class="detail">{move || format!("{} of {} lessons finished", finished(), LESSONS.len())}</span>
            </div>
            <LinkButton primary=true to=move || next().map_or(Link::Practice(None), |lesson| Link::Learn(Some(lesson))) on:click=resume>
                {invitation}
            </LinkButton>
            <ol class="rows contents">{LESSONS.iter().map(row).collect_view()}</ol>
        </div>
    }
}
