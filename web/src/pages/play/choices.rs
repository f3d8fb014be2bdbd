//! The choices beside a match. Changing any of them clears the board.

use leptos::prelude::*;
use noughts::{
    Mark,
    app::{
        link::Link,
        series::{Choices, Opponent, Tally},
    },
};

use crate::{
    parts::{
        controls::{button, disabled_when, radios, rules_radios},
        drawing,
        layout::{block, figure, link, live, live_paragraph, memo, paragraph, span},
    },
    platform::focus,
    profile::Profile,
};

pub fn panel(profile: Profile) -> Vec<AnyView> {
    let choices = memo(move || profile.series(|series| series.current().choices()));
    let choose = move |choices: Choices| profile.play(|series| series.start(choices));

    let opponents = Opponent::ALL.map(|opponent| {
        let description = live(move || span("detail", opponent.description(choices.get().rules)));
        (
            opponent,
            vec![
                figure("face", drawing::face(opponent)),
                span("name", &format!("{opponent} ")),
                description,
            ],
        )
    });
    let marks = Mark::ALL.map(|mark| (mark, vec![span("name", &format!("Play as {mark}"))]));
    vec![
        radios(
            "Opponent",
            "cards",
            opponents,
            move || choices.get().opponent,
            move |opponent| choose(Choices { opponent, ..choices.get() }),
        ),
        block(
            "stack",
            vec![
                rules_radios(
                    move || choices.get().rules,
                    move |rules| choose(Choices { rules, ..choices.get() }),
                ),
                live_paragraph("quiet rules", move || {
                    format!("{} Tap a square, or press 1 to 9.", choices.get().rules.summary())
                }),
            ],
        ),
        disabled_when(
            move || choices.get().opponent.bot().is_none(),
            radios(
                "Your mark",
                "segments",
                marks,
                move || choices.get().mark,
                move |mark| choose(Choices { mark, ..choices.get() }),
            ),
        ),
        button("To the board").class("button primary narrow").on_press(focus::enter_page),
        records(profile, choices),
    ]
}

fn records(profile: Profile, choices: Memo<Choices>) -> AnyView {
    // The question is about one tally, and is dropped if the choices change.
    let asked_about = RwSignal::new(None::<Choices>);
    let is_asking = memo(move || asked_about.get() == Some(choices.get()));
    live(move || {
        if !is_asking.get() {
            let reset = button("Reset tally")
                .enabled(move || profile.series(|series| series.tally() != Tally::default()))
                .on_press(move || asked_about.set(Some(choices.get())));
            return block(
                "row fill",
                vec![link("button", "Recent matches", &Link::Matches), reset],
            );
        }
        let Choices { opponent, rules, .. } = choices.get();
        let question = match opponent.bot() {
            Some(bot) => format!("Reset your {rules} tally against {bot}?"),
            None => format!("Reset the two-player {rules} tally?"),
        };
        let on_key = move |event: web_sys::KeyboardEvent| {
            if event.key() == "Escape" {
                asked_about.set(None);
            }
        };
        let reset = button("Yes, reset").on_press(move || {
            profile.reset_tally();
            asked_about.set(None);
        });
        let answers = block(
            "row fill",
            vec![reset, button("Cancel").primary().on_press(move || asked_about.set(None))],
        );
        view! { <div class="card" role="alertdialog" aria-label=question.clone() on:keydown=on_key>{paragraph("", &question)}{answers}</div> }.into_any()
    })
}
