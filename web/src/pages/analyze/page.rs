use leptos::prelude::*;
use noughts::{
    Mark,
    app::{
        link::{Link, Page},
        series::{AnyRules, Playable},
    },
    coach::Voice,
    with_rules,
};

use super::{analysis::Analysis, moves::Moves};
use crate::{
    parts::{
        board::board,
        choices::{RulesChoice, StarterChoice},
        coach::{Coach, CoachCard, PlanRules},
        controls::{Button, LinkButton, Stepper},
        later::Later,
        paste::PasteGame,
        sharing::SharingRow,
        shown::Shown,
    },
    platform::address,
};

#[component]
pub fn Analyze<G: Shown>(game: G) -> impl IntoView {
    let (rules, first): (AnyRules, _) = (game.rules().into(), game.first());
    let analysis = Analysis::new(game);
    let Analysis { line, shown, is_playing, shows_places, .. } = analysis;
    let coach = Coach::new(move || analysis.point());
    let press = move |choice| {
        if !coach.end_story() {
            analysis.press(choice);
        }
    };
    let outlook = Memo::new(move |_| {
        let outlook = coach.picture().game?.outlook(Voice::default(), G::ORACLE);
        Some(outlook.unwrap_or_else(|| G::waiting().into()))
    });
    let so_far = move || {
        let moves = shown.read().moves_told();
        (!moves.is_empty()).then(|| format!("Moves so far: {moves}."))
    };
    view! {
        <div class="arena">
            <div class="top">
                <h1>"Analyze"</h1>
                <p class="lead" role="status" aria-label="Outlook">{outlook}</p>
            </div>
            {board(move || coach.picture(), press)}
            <div class="under">
                <CoachCard coach name="Last move" />
                <div class="row fill">
                    <Stepper
                        at=analysis.plies_shown
                        last=move || line.read().moves().len()
                        on_step=move |plies| analysis.step_to(plies)
                    />
                    <Button class="button best-line" moves_on=true enabled=move || !shown.read().is_over() on_press=move || analysis.play_or_stop()>
                        {move || if is_playing.get() { "Stop" } else { "Play best line" }}
                    </Button>
                </div>
                <Show when=move || shown.read().winning_places().is_some()>
                    <Button on_press=move || shows_places.update(|shows| *shows = !*shows)>
                        {move || if shows_places.get() { "Hide winning places" } else { "Show winning places" }}
                    </Button>
                </Show>
                <PlanRules coach />
            </div>
            <Later>
                <div class="rest">
                    <Moves analysis />
                    <p class="quiet">{so_far}</p>
                    <SharingRow link=move || Link::Analyze(shown.get()).to_string()>
                        <LinkButton to=move || Link::Review(shown.get()).to_string()>"Review these moves"</LinkButton>
                    </SharingRow>
                    <div class="pair">
                        <RulesChoice current=rules on_choose=move |rules| start(rules, first) />
                        <StarterChoice current=first on_choose=move |first| start(rules, first) />
                    </div>
                    <PasteGame rules first open=Page::Analyze />
                </div>
            </Later>
        </div>
    }
}

/// Other rules are another page of the history, so that Back returns to this line.
fn start(rules: AnyRules, first: Mark) {
    with_rules!(rules, rules => address::go_to(&Link::Analyze(rules.new_game(first))));
}
