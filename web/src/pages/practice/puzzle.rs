use leptos::prelude::*;
use noughts::{
    Mark,
    app::{
        games::{Challenge, Puzzle, Theme},
        link::Link,
        practice::{Credit, Drill, Quiz, Standing, Ticket},
        series::Playable,
    },
    coach::Voice,
    training::{Source, Topic},
};

use crate::{
    parts::{
        coach::{Coach, CoachCard},
        controls::{Button, LinkButton},
        diagram::Diagram,
        drill::{DrillBoard, kept_drill, point},
        shown::Shown,
    },
    platform::{clock, focus, place},
    profile::Profile,
};

pub fn puzzle_board<G: Shown>(
    source: Source<Theme<G>>,
    ticket: Ticket,
    on_next: Callback<Source<Theme<G>>>,
) -> AnyView {
    let (profile, Puzzle { theme, task, challenge }) =
        (Profile::<G::Rules>::here(), ticket.puzzle::<G>(source));
    let name = format!("{}/{}", Link::<G>::Practice(Some(source)), ticket.serial());
    // Gives the credit that stands, which an earlier visit may have spent.
    let count = move |own: Memo<Credit>| {
        let credit =
            move || profile.read(|saved| ticket.credit(source, own.get(), saved.attempts()));
        let redeem = move |_: &Credit, _: Option<&Credit>, _| {
            let credit = credit();
            profile.record(|saved| {
                saved.advance(|progress| ticket.redeem(source, credit, progress));
                saved.attempt(|attempts| ticket.forfeit(source, credit, clock::now(), attempts));
            });
        };
        // Only a change counts, so that coming back to a solved puzzle does not count it again.
        Effect::watch(move || own.get(), redeem, false);
        Signal::derive(move || credit().remark().to_owned())
    };
    let on_next = Callback::new(move |()| on_next.run(Source::Theme(theme)));
    let body = match challenge {
        Challenge::Play(game, aim) => {
            let drill = kept_drill(name, Drill::new(game, aim));
            let remark = count(Memo::new(move |_| drill.read().credit()));
            let is_met = move || drill.read().standing() == Standing::Met;
            view! {
                <DrillBoard drill remark>
                    <Button primary=is_met moves_on=true on_press=on_next>"Next puzzle"</Button>
                </DrillBoard>
            }
            .into_any()
        }
        Challenge::Judge(board) => {
            let answer = place::kept(name, None);
            let remark =
                count(Memo::new(move |_| Quiz::<G> { board, answer: answer.get() }.credit()));
            quiz_board::<G>(board, answer, remark, on_next)
        }
    };
    view! {
        <div class="top">
            <h1>{if source == Source::Daily { "Daily puzzle" } else { theme.title() }}</h1>
            <p class="lead" role="status" aria-label="Task">{task}</p>
        </div>
        {body}
    }
    .into_any()
}

fn quiz_board<G: Shown>(
    board: G::Board,
    answer: RwSignal<Option<bool>>,
    remark: Signal<String>,
    on_next: Callback<()>,
) -> AnyView {
    let quiz = move || Quiz::<G> { board, answer: answer.get() };
    let unplayed = G::Rules::USUAL.new_game(Mark::X);
    let coach = Coach::new(move || point(&unplayed, quiz().feedback(), Voice::default()));
    let is_answered = move || answer.get().is_some();
    let give = move |is_possible| {
        answer.set(Some(is_possible));
        focus::show(".under");
    };
    view! {
        <div class="board still" tabindex="-1"><Diagram class="layer" still=G::still(board) /></div>
        <div class="under">
            <div class="actions">
                <Button enabled=move || !is_answered() on_press=move || give(true)>"Possible"</Button>
                <Button enabled=move || !is_answered() on_press=move || give(false)>"Impossible"</Button>
                <Button primary=is_answered moves_on=true on_press=on_next>"Next puzzle"</Button>
            </div>
            <p class="quiet remark" role="status" aria-label="Progress">{remark}</p>
            <CoachCard coach name="Feedback" />
            <Show when=is_answered>
                <LinkButton to={Link::<G>::Check { board: Some(board), first: Mark::X }.to_string()}>"Open in the check"</LinkButton>
            </Show>
        </div>
    }
    .into_any()
}
