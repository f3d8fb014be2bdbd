use leptos::prelude::*;
use noughts::app::{
    games::Diagnosed,
    mistakes::Card,
    practice::{Credit, Drill, Standing},
};

use crate::{
    parts::{board::board, controls::Button, drill::DrillBoard, picture::Picture, shown::Shown},
    platform::clock,
    profile::Profile,
};

/// The task and its board, if the card is of this game.
pub fn puzzle<G: Shown + Diagnosed>(card: &Card, on_next: Callback<()>) -> Option<AnyView> {
    let (game, card) = (StoredValue::new(card.game::<G>()?), StoredValue::new(card.clone()));
    let task = Memo::new(move |_| Card::task(&*game.read_value(), G::ORACLE));
    let body = move || match task.get() {
        Some((aim, _)) => untrack(|| drill_board(card, Drill::new(game.get_value(), aim), on_next)),
        None => board(move || Picture::of_game(&*game.read_value()), |_| ()),
    };
    let told = move || task.get().map_or_else(|| G::waiting().into(), |(_, told)| told);
    Some(view! { <p class="lead task" role="status" aria-label="Task">{told}</p>{body} }.into_any())
}

fn drill_board<G: Shown>(
    card: StoredValue<Card>,
    drill: Drill<G>,
    on_next: Callback<()>,
) -> AnyView {
    let (profile, drill) = (Profile::<G::Rules>::here(), RwSignal::new(drill));
    let credit = Memo::new(move |_| drill.read().credit());
    let note = move |&credit: &Credit, _: Option<&Credit>, _| {
        profile.record(|saved| {
            saved.attempt(|attempts| card.read_value().note(credit, clock::now(), attempts))
        });
    };
    Effect::watch(move || credit.get(), note, false);
    view! {
        <DrillBoard drill remark=move || card.read_value().remark(credit.get())>
            <Button primary=move || drill.read().standing() == Standing::Met enabled=move || credit.get() != Credit::Open moves_on=true on_press=on_next>
                "Next puzzle"
            </Button>
        </DrillBoard>
    }
    .into_any()
}
