//! How the 3 by 3 check reasons.

use leptos::prelude::*;
use noughts::{
    Game, Mark, Square,
    app::games::Taught,
    check::{is_reachable, verify},
    training::primer::{LIMITS, POINTS, Point, TRIES, VERIFICATION},
};

use super::checker::{cycled, tone};
use crate::{
    games::three::board::{Board, Purpose},
    parts::{
        controls::Button,
        diagram::{Diagram, Drawn},
        picture::Picture,
    },
    platform::focus,
};

#[component]
pub fn Primer() -> impl IntoView {
    let point = |point: Point| {
        let specimens = point.boards().map(|board| view! { <Specimen board /> });
        view! { <Card title=point.title text=point.text><div class="specimens">{specimens}</div></Card> }
    };
    let tries = TRIES.into_iter().zip(1..).map(|((title, text, (_, board)), number)| {
        view! { <Card title text><Try number start=board.parse().unwrap_or_default() /></Card> }
    });
    let examples = Game::examples()
        .into_iter()
        .map(|(name, board)| view! { <Specimen name board /> })
        .collect_view();
    view! {
        <div class="primer stack">
            <div class="topics">
                {POINTS.map(point)}
                <Card title="What “reachable” does not prove" text=LIMITS />
                {tries.collect_view()}
            </div>
            <Card title="The seven examples" text="Each with X starting."><div class="specimens">{examples}</div></Card>
            <Card title="How the check is verified" text=VERIFICATION><Comparison /></Card>
        </div>
    }
}

#[component]
fn Card(
    title: &'static str,
    text: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! { <div class="card"><h2>{title}</h2><p>{text}</p>{children.map(|children| children())}</div> }
}

#[component]
fn ShortVerdict(board: noughts::Board) -> impl IntoView {
    let verdict = Game::finding(board, Mark::X);
    view! {
        <p><span class=tone(&verdict)>{format!("{}. ", verdict.title)}</span><span class="detail">{verdict.summary}</span></p>
    }
}

#[component]
fn Specimen(board: noughts::Board, #[prop(optional)] name: Option<&'static str>) -> impl IntoView {
    view! {
        <div class="specimen">
            <Diagram still=Game::still(board) />
            {name.map(|name| view! { <p class="name">{name}</p> })}
            <ShortVerdict board />
        </div>
    }
}

/// A board on which a press takes a mark off or puts it back.
#[component]
fn Try(number: usize, start: noughts::Board) -> impl IntoView {
    let shown = RwSignal::new(start);
    let press = move |square: Square| {
        let now = shown.get();
        shown.set(match start.get(square) {
            None => cycled::<Game>(now, square),
            original => now.with(square, original.filter(|_| now.get(square).is_none())),
        });
    };
    view! {
        <div class="try">
            <Board purpose=Purpose::Try(number) picture=Memo::new(move |_| Picture::of_board(shown.get())) on_press=press />
            <div role="status" aria-label=if number == 1 { "First try" } else { "Second try" }>
                {move || view! { <ShortVerdict board=shown.get() /> }}
            </div>
        </div>
    }
}

#[component]
fn Comparison() -> impl IntoView {
    let findings = RwSignal::new(Vec::new());
    let run = move || {
        findings
            .set(Mark::ALL.map(|first| verify(first, is_reachable).sentences().join(" ")).into());
        focus::show(".comparison");
    };
    view! {
        <div class="row"><Button on_press=run>"Run the comparison"</Button></div>
        <div class="stack comparison" role="status" aria-label="Comparison">
            {move || findings.get().into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
        </div>
    }
}
