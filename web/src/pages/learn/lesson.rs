use leptos::prelude::*;
use noughts::{
    app::{
        link::Link,
        practice::{Drill, Standing},
    },
    training::{AnyLesson, Block},
};

use crate::{
    drawing::Figure,
    parts::{
        controls::{Button, LinkButton},
        drill::{DrillBoard, kept_drill},
        shown::Shown,
    },
    platform::{focus, place},
    profile::Profile,
};

/// Where a tab keeps the board of a lesson that it is on.
pub fn step_name<G: Shown>(lesson: &'static AnyLesson<G::Rules>) -> String {
    Link::<G>::Learn(Some(lesson)).to_string()
}

pub fn lesson_page<G: Shown>(lesson: &'static AnyLesson<G::Rules>) -> AnyView {
    let profile = Profile::<G::Rules>::here();
    let number = G::LESSONS.iter().position(|other| other == lesson).unwrap_or(0) + 1;
    let to_do = profile.read(|saved| saved.course().next_board(lesson));
    let step = place::kept(step_name::<G>(lesson), to_do.unwrap_or(0));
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
                    <span class="detail">{format!("Lesson {number} of {}", G::LESSONS.len())}</span>
                </div>
                <p class="lead" role="status" aria-label="Task">{move || lesson.tasks.get(step.get()).map(|task| task.prompt)}</p>
            </div>
            {move || {
                let board = step.get();
                untrack(|| lesson_board::<G>(lesson, board, G::LESSONS.get(number), go_to))
            }}
            <div class="rest">
                <div class="stack prose">{lesson.blocks.iter().map(prose::<G>).collect_view()}</div>
                {tabs}
                <div class="row fill"><LinkButton to={Link::<G>::Learn(None).to_string()}>"All lessons"</LinkButton></div>
            </div>
        </div>
    }
    .into_any()
}

fn lesson_board<G: Shown>(
    lesson: &'static AnyLesson<G::Rules>,
    board: usize,
    next_lesson: Option<&'static AnyLesson<G::Rules>>,
    go_to: Callback<usize>,
) -> Option<AnyView> {
    let (profile, task, boards) =
        (Profile::<G::Rules>::here(), lesson.tasks.get(board)?, lesson.tasks.len());
    let drill = kept_drill(
        format!("{}/{board}", step_name::<G>(lesson)),
        Drill::new(G::set_up(task), task.aim),
    );
    let is_met = Memo::new(move |_| drill.read().standing() == Standing::Met);
    Effect::new(move || {
        if is_met.get() && !drill.read().is_helped() {
            profile.record(|saved| saved.study(|course| course.add(lesson, board)));
        }
    });
    let remark = move || {
        profile.read(|saved| match saved.course() {
            course if course.is_finished(lesson) => "You have finished this lesson.".into(),
            course if course.is_done(lesson, board) => {
                format!("Board {} of {boards} is done.", board + 1)
            }
            _ if drill.read().is_helped() => {
                "An answer was shown. Try again by yourself to finish this board.".into()
            }
            _ => format!("Board {} of {boards}.", board + 1),
        })
    };
    let onward = move || {
        match next_lesson {
        _ if board + 1 < boards => {
            view! { <Button primary=is_met moves_on=true on_press=move || go_to.run(board + 1)>"Next board"</Button> }.into_any()
        }
        Some(next) => view! { <LinkButton primary=is_met to={Link::<G>::Learn(Some(next)).to_string()}>"Next lesson"</LinkButton> }.into_any(),
        None => view! { <LinkButton primary=is_met to={Link::<G>::Practice(None).to_string()}>"On to the puzzles"</LinkButton> }.into_any(),
    }
    };
    Some(
        view! { <DrillBoard drill lesson teaching=task.teaching remark>{onward()}</DrillBoard> }
            .into_any(),
    )
}

fn prose<G: Shown>(block: &'static Block) -> AnyView {
    match *block {
        Block::Text(text) => view! { <p>{text}</p> }.into_any(),
        Block::Points(points) => {
            let point =
                |&(lead, rest)| view! { <li><span class="name">{lead}</span>" "{rest}</li> };
            view! { <ol class="points">{points.iter().map(point).collect_view()}</ol> }.into_any()
        }
        Block::LineCounts => {
            view! { <Figure class="diagram counts" markup=G::line_counts() /> }.into_any()
        }
        Block::Spoiler(summary, text) => {
            view! { <details><summary>{summary}</summary><p>{text}</p></details> }.into_any()
        }
    }
}
