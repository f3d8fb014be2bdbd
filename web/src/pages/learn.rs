//! The lessons, one at a time.

use leptos::prelude::*;
use noughts::{
    app::{Drill, link::Link},
    training::{Block, LESSONS, Lesson},
};

use crate::{
    parts::{
        controls::button,
        drawing,
        drill::drill,
        layout::{
            block, figure, folded, heading, link, list, live, live_paragraph, paragraph, span,
            status, subheading,
        },
    },
    profile::Profile,
};

pub fn page(profile: Profile, linked: Option<&Lesson>) -> AnyView {
    let place = LESSONS.iter().position(|lesson| Some(lesson) == linked).unwrap_or(0);
    let lesson = &LESSONS[place];
    let mut text = vec![
        paragraph("quiet", &format!("Lesson {} of {}", place + 1, LESSONS.len())),
        heading(lesson.title),
    ];
    text.extend(lesson.blocks.iter().map(prose));
    block(
        "lesson",
        vec![
            block("stack text", text),
            block("stage", tasks(profile, lesson, LESSONS.get(place + 1))),
            contents(lesson),
        ],
    )
}

fn contents(current: &Lesson) -> AnyView {
    let entry = |lesson: &'static Lesson| {
        let is_current = current == lesson;
        vec![view! { <a href=Link::Learn(Some(lesson)).to_string() aria-current=is_current.then_some("page")>{lesson.title}</a> }.into_any()]
    };
    block(
        "stack contents",
        vec![subheading("Lessons"), list("", LESSONS.iter().map(entry).collect())],
    )
}

fn prose(piece: &Block) -> AnyView {
    match *piece {
        Block::Text(text) => paragraph("", text),
        Block::Points(points) => list(
            "points",
            points
                .iter()
                .map(|(lead, rest)| vec![span("name", lead), span("", &format!(" {rest}"))])
                .collect(),
        ),
        Block::LineCounts => figure("diagram", drawing::line_counts()),
        Block::Spoiler(summary, text) => folded(summary, vec![paragraph("", text)]),
    }
}

fn tasks(
    profile: Profile,
    lesson: &'static Lesson,
    next_lesson: Option<&'static Lesson>,
) -> Vec<AnyView> {
    let Some(first) = lesson.tasks.first() else { return Vec::new() };
    let (place, attempt) =
        (RwSignal::new(0_usize), RwSignal::new(Drill::new(first.game(), first.aim)));
    let onward = live(move || match (lesson.tasks.get(place.get() + 1), next_lesson) {
        (Some(task), _) => button("Next board").primary().on_press(move || {
            attempt.set(Drill::new(task.game(), task.aim));
            *place.write() += 1;
        }),
        (None, Some(next)) => link("button primary", "Next lesson", &Link::Learn(Some(next))),
        (None, None) => link("button primary", "On to the puzzles", &Link::Practice(None)),
    });
    let prompt = move || lesson.tasks.get(place.get()).map_or("", |task| task.prompt).into();
    vec![
        status("Task", "lead", live_paragraph("", prompt)),
        drill(profile, attempt, lesson.names_steps(), onward),
    ]
}
