use leptos::prelude::*;
use noughts::{
    app::{
        link::Link,
        practice::{Drill, Standing},
    },
    training::{Block, LESSONS, Lesson},
};

use crate::{
    drawing::{self, Figure},
    parts::{
        controls::{Button, LinkButton},
        drill::{DrillBoard, kept_drill},
    },
    platform::{focus, place},
    profile::Profile,
};

/// Where a tab keeps the board of a lesson that it is on.
pub fn step_name(lesson: &Lesson) -> String {
    format!("lesson/{}", lesson.slug)
}

#[component]
pub fn LessonPage(lesson: &'static Lesson) -> impl IntoView {
    let profile = Profile::here();
    let number = LESSONS.iter().position(|other| other == lesson).unwrap_or(0) + 1;
    let to_do = profile.read(|saved| saved.course().next_board(lesson));
    let step = place::kept(step_name(lesson), to_do.unwrap_or(0));
    let go_to = Callback::new(move |board: usize| {
        step.set(board);
        focus::begin_board();
    });
    let tab = move |board: usize| {
        let is_done = move || profile.read(|saved| saved.course().is_done(lesson, board));
        view! {
            <Button current=move || step.get() == board on_press=move || go_to.run(board)>
                {format!("Board {}", board + 1)}
                <Show when=is_done><span class="tick"><span class="unseen">", done"</span></span></Show>
            </Button>
        }
    };
    let tabs = (lesson.tasks.len() > 1).then(
        || view! { <div class="actions">{(0..lesson.tasks.len()).map(tab).collect_view()}</div> },
    );
    view! {
        <div class="arena">
            <div class="top">
                <div class="heading">
                    <h1>{lesson.title}</h1>
                    <span class="detail">{format!("Lesson {number} of {}", LESSONS.len())}</span>
                </div>
                <p class="lead" role="status" aria-label="Task">{move || lesson.tasks.get(step.get()).map(|task| task.prompt)}</p>
            </div>
            {move || view! { <LessonBoard lesson board=step.get() next_lesson=LESSONS.get(number) go_to /> }}
            <div class="rest">
                <div class="stack prose">{lesson.blocks.iter().map(|block| view! { <Prose block /> }).collect_view()}</div>
                {tabs}
                <div class="row fill"><LinkButton to=Link::Learn(None)>"All lessons"</LinkButton></div>
            </div>
        </div>
    }
}

#[component]
fn LessonBoard(
    lesson: &'static Lesson,
    board: usize,
    next_lesson: Option<&'static Lesson>,
    go_to: Callback<usize>,
) -> impl IntoView {
    let (profile, task, boards) = (Profile::here(), lesson.tasks.get(board)?, lesson.tasks.len());
    let drill =
        kept_drill(format!("lesson/{}/{board}", lesson.slug), Drill::new(task.game(), task.aim));
    let is_met = Memo::new(move |_| drill.read().standing() == Standing::Met);
    Effect::new(move || {
        if is_met.get() {
            profile.record(|saved| saved.study(|course| course.add(lesson, board)));
        }
    });
    let remark = move || {
        profile.read(|saved| match saved.course() {
            course if course.is_finished(lesson) => "You have finished this lesson.".into(),
            course if course.is_done(lesson, board) => {
                format!("Board {} of {boards} is done.", board + 1)
            }
            _ => format!("Board {} of {boards}.", board + 1),
        })
    };
    let onward = move || {
        match next_lesson {
        _ if board + 1 < boards => {
            view! { <Button primary=is_met moves_on=true on_press=move || go_to.run(board + 1)>"Next board"</Button> }.into_any()
        }
        Some(next) => view! { <LinkButton primary=is_met to=Link::Learn(Some(next))>"Next lesson"</LinkButton> }.into_any(),
        None => view! { <LinkButton primary=is_met to=Link::Practice(None)>"On to the puzzles"</LinkButton> }.into_any(),
    }
    };
    Some(
        view! { <DrillBoard drill names_steps=lesson.names_steps() remark>{onward()}</DrillBoard> },
    )
}

#[component]
fn Prose(block: &'static Block) -> impl IntoView {
    match *block {
        Block::Text(text) => view! { <p>{text}</p> }.into_any(),
        Block::Points(points) => {
            let point =
                |&(lead, rest)| view! { <li><span class="name">{lead}</span>" "{rest}</li> };
            view! { <ol class="points">{points.iter().map(point).collect_view()}</ol> }.into_any()
        }
        Block::LineCounts => {
            view! { <Figure class="diagram" markup=drawing::line_counts() /> }.into_any()
        }
        Block::Spoiler(summary, text) => {
            view! { <details><summary>{summary}</summary><p>{text}</p></details> }.into_any()
        }
    }
}
