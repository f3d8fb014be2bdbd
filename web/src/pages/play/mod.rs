//! A match, against a bot or a friend.

mod choices;

use leptos::prelude::*;
use noughts::{
    IllegalMove, Rules, Square, Squares,
    app::{
        link::Link,
        series::{Match, Refusal, Series},
    },
    coach,
    words::sentence,
};

use crate::{
    parts::{
        board::{Purpose, board, report_move},
        controls::{button, rich_button},
        drawing,
        layout::{
            block, figure, link, live, memo, nothing, paragraph, span, stage_and_panel, status,
        },
        picture::Picture,
    },
    platform::{self, focus, speech},
    profile::Profile,
};

/// A hint, or the reason why a press did nothing. It lasts until the match changes.
#[derive(Clone, PartialEq)]
struct Note {
    about: Match,
    text: String,
    squares: Squares,
}

#[derive(Clone, Copy)]
struct Table {
    profile: Profile,
    current: Memo<Match>,
    note: RwSignal<Option<Note>>,
}

pub fn page(profile: Profile) -> AnyView {
    let current = memo(move || profile.series(|series| series.current().clone()));
    let table = Table { profile, current, note: RwSignal::new(None) };
    platform::after_a_pause(
        move || current.read().awaits_bot(),
        move || {
            if profile.play(|series| series.play_bot(platform::now())).is_some() {
                report_move(profile, current.read().game());
            }
        },
    );

    let picture = move || {
        let pointed = table.note().map_or(Squares::NONE, |note| note.squares);
        Picture::of_game(current.read().game()).pointing_at(pointed)
    };
    let stage = vec![
        view! { <h1 class="unseen">"Play"</h1> }.into_any(),
        table.opponent(),
        table.turn(),
        board(profile, Purpose::Play, picture, move |square| table.press(square)),
        table.tally(),
        table.actions(),
        live(move || match table.note() {
            Some(note) => paragraph("note", &note.text),
            None => paragraph("note quiet", table.standing_note()),
        }),
    ];
    block("play", vec![stage_and_panel(stage, choices::panel(profile))])
}

impl Table {
    fn press(self, square: Square) {
        match self.profile.play(|series| series.play(square, platform::now())) {
            Ok(()) => {
                self.note.set(None);
                report_move(self.profile, self.current.read().game());
            }
            Err(Refusal::NotYourTurn | Refusal::Illegal(IllegalMove::GameOver)) => {}
            Err(refusal) => self.tell(sentence(refusal), Squares::NONE),
        }
    }

    fn hint(self) {
        if let Some(hint) = self.profile.play(Series::hint) {
            self.tell(coach::advice(hint), hint.square.into());
        }
    }

    fn take_back(self) {
        if self.profile.play(Series::take_back) {
            self.tell(
                "Move taken back. This match is practice, outside the tally.".into(),
                Squares::NONE,
            );
        }
    }

    fn new_match(self) {
        self.profile.play(|series| series.start(series.current().choices()));
    }

    fn tell(self, text: String, squares: Squares) {
        speech::say(&text);
        self.note.set(Some(Note { about: self.current.get(), text, squares }));
    }

    fn note(self) -> Option<Note> {
        self.note.get().filter(|note| note.about == *self.current.read())
    }

    fn standing_note(self) -> &'static str {
        match &*self.current.read() {
            current if current.is_practice() => "This match is practice, outside the tally.",
            current if current.is_over() => "",
            current if current.choices().rules == Rules::Vanishing => {
                "A fourth mark removes your oldest. A hint or a take-back makes this a practice match, outside the tally."
            }
            _ => "A hint or a take-back makes this a practice match, outside the tally.",
        }
    }

    /// The opponent's face, and what it says.
    fn opponent(self) -> AnyView {
        let current = self.current;
        let comment = memo(move || current.read().comment().map(|comment| comment.text));
        let comment = live(move || comment.get().map_or_else(nothing, |text| span("", text)));
        let speech = vec![
            live(move || span("name", &current.read().choices().opponent.to_string())),
            view! { <div role="log" aria-label="Comment">{comment}</div> }.into_any(),
            live(move || match &*current.read() {
                current if current.comment().is_some() => nothing(),
                current if current.awaits_bot() && current.is_under_way() => {
                    figure("thinking", "<i></i>".repeat(3))
                }
                current => {
                    span("detail", current.choices().opponent.description(current.choices().rules))
                }
            }),
        ];
        let face = live(move || figure("face", drawing::face(current.read().choices().opponent)));
        // On a phone the choices are below the fold, and the face leads to them.
        let face = rich_button(face)
            .class("portrait")
            .named("Choose opponent and rules")
            .on_press(|| focus::reveal(".panel :checked"));
        block("opponent", vec![face, block("speech", speech)])
    }

    fn turn(self) -> AnyView {
        let position = move || self.current.read().game().position();
        let side = move || position().next().or_else(|| position().outcome()?.winner());
        let text = memo(move || self.current.read().status());
        let count = move || match position().rules() {
            Rules::Classic => "Three in a row wins".into(),
            rules => format!("{rules} · {} of {}", position().ply(), rules.ply_limit()),
        };
        block(
            "turn",
            vec![
                live(move || figure("side", side().map(drawing::mark).unwrap_or_default())),
                status("Match", "", live(move || span("", &text.get()))),
                live(move || span("detail", &count())),
            ],
        )
    }

    fn tally(self) -> AnyView {
        let columns = memo(move || {
            self.profile
                .series(|series| series.tally().columns(series.current().choices().opponent))
        });
        let column = |(name, count): (&str, u32)| {
            block("", vec![span("detail", &format!("{name} ")), span("name", &format!("{count} "))])
        };
        let columns = live(move || block("tally", columns.get().map(column).into()));
        view! { <div role="group" aria-label="Tally">{columns}</div> }.into_any()
    }

    fn actions(self) -> AnyView {
        let current = self.current;
        let is_over = memo(move || current.read().is_over());
        let help = live(move || {
            if is_over.get() {
                return link("button", "Review", &Link::Review(current.read().game().clone()));
            }
            let hint = button("Hint").enabled(move || current.read().awaits_person());
            let take_back = button("Take back").enabled(move || current.read().can_take_back());
            vec![hint.on_press(move || self.hint()), take_back.on_press(move || self.take_back())]
                .into_any()
        });
        block(
            "row fill actions",
            vec![help, button("New match").primary().on_press(move || self.new_match())],
        )
    }
}
