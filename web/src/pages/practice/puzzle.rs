use leptos::prelude::*;
use noughts::{
    Board, Mark,
    app::{
        link::Link,
        practice::{Credit, Drill, Quiz, Standing, Ticket},
    },
    training::{Challenge, Source},
};

use crate::{
    parts::{
        coach::{Coach, CoachCard},
        controls::{Button, LinkButton},
        diagram::Diagram,
        drill::{DrillBoard, kept_drill, point},
    },
    platform::{focus, place},
    profile::Profile,
};

#[component]
pub fn PuzzleBoard(source: Source, ticket: Ticket, on_next: Callback<Source>) -> impl IntoView {
    let (profile, puzzle) = (Profile::here(), ticket.puzzle(source));
    let (theme, task, name) =
        (puzzle.theme, puzzle.task(), format!("puzzle/{}/{}", source.slug(), ticket.serial()));
    // Only a change counts, so that coming back to a solved puzzle does not count it again.
    let count = move |credit: Memo<Credit>| {
        let redeem = move |&credit: &Credit, _: Option<&Credit>, _| {
            profile
                .record(|saved| saved.advance(|progress| ticket.redeem(source, credit, progress)));
        };
        Effect::watch(move || credit.get(), redeem, false);
    };
    let on_next = Callback::new(move |()| on_next.run(Source::Theme(theme)));
    let body = match puzzle.challenge {
        Challenge::Play(game, aim) => {
            let drill = kept_drill(name, Drill::new(game, aim));
            let credit = Memo::new(move |_| drill.read().credit());
            count(credit);
            let is_met = move || drill.read().standing() == Standing::Met;
            view! {
                <DrillBoard drill remark=move || credit.get().remark().to_owned()>
                    <Button primary=is_met moves_on=true on_press=on_next>"Next puzzle"</Button>
                </DrillBoard>
            }
            .into_any()
        }
        Challenge::Judge(board) => {
            let answer = place::kept(name, None);
            count(Memo::new(move |_| Quiz { board, answer: answer.get() }.credit()));
            view! { <QuizBoard board answer on_next /> }.into_any()
        }
    };
    view! {
        <div class="top">
            <h1>{if source == Source::Daily { "Daily puzzle" } else { theme.title() }}</h1>
            <p class="lead" role="status" aria-label="Task">{task}</p>
        </div>
        {body}
    }
}

#[component]
fn QuizBoard(board: Board, answer: RwSignal<Option<bool>>, on_next: Callback<()>) -> impl IntoView {
    let quiz = move || Quiz { board, answer: answer.get() };
    let coach = Coach::new(move || point(quiz().feedback()));
    let is_answered = move || answer.get().is_some();
    let give = move |is_possible| {
        answer.set(Some(is_possible));
        focus::show(".under");
    };
    view! {
        <div class="board still" tabindex="-1"><Diagram class="layer" board /></div>
        <div class="under">
            <div class="actions">
                <Button enabled=move || !is_answered() on_press=move || give(true)>"Possible"</Button>
                <Button enabled=move || !is_answered() on_press=move || give(false)>"Impossible"</Button>
                <Button primary=is_answered moves_on=true on_press=on_next>"Next puzzle"</Button>
            </div>
            <p class="quiet remark" role="status" aria-label="Progress">{move || quiz().credit().remark()}</p>
            <CoachCard coach name="Feedback" />
            <Show when=is_answered>
                <LinkButton to={Link::Check { board: Some(board), first: Mark::X }}>"Open in the check"</LinkButton>
            </Show>
        </div>
    }
}
