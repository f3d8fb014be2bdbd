//! Where a game was won and lost, and a second try at each mistake.

use leptos::prelude::*;
use noughts::{
    Game, Mark, Squares,
    coach::{self, Grade},
    link::Link,
    training::{Aim, Drill},
    words::{count, one_of},
};

use crate::{
    parts::{
        board::{Purpose, board},
        controls::{button, copy_link, rich_button, stepper},
        drill::drill,
        layout::{
            block, heading, link, live, live_paragraph, memo, paragraph, span, stage_and_panel,
            status, subheading,
        },
        picture::Picture,
    },
    platform::focus,
    profile::Profile,
};

#[derive(Clone, Copy)]
struct Review {
    profile: Profile,
    game: StoredValue<Game>,
    plies_shown: RwSignal<usize>,
    /// The mistake that is being tried again.
    retrying: RwSignal<Option<Grade>>,
}

pub fn page(profile: Profile, game: Game) -> AnyView {
    let first_mistake = coach::review(&game).into_iter().find(Grade::is_mistake);
    let plies_shown =
        RwSignal::new(first_mistake.map_or(game.moves().len(), |grade| grade.ply.into()));
    let review = Review {
        profile,
        game: StoredValue::new(game),
        plies_shown,
        retrying: RwSignal::new(None),
    };
    live(move || {
        let retrying = review.retrying.get();
        untrack(|| retrying.map_or_else(|| review.overview(), |mistake| review.retry(mistake)))
    })
}

impl Review {
    fn overview(self) -> AnyView {
        let game = self.game.get_value();
        let (grades, length) = (coach::review(&game), game.moves().len());
        let shown = memo(move || self.game.read_value().up_to(self.plies_shown.get()));
        let last = move || coach::review(&shown.get()).pop();
        let picture = move || {
            Picture::of_game(&shown.get())
                .pointing_at(last().map_or(Squares::NONE, |grade| grade.why.reason.squares()))
        };
        let caption = move || match last() {
            Some(grade) => {
                format!("Move {}: {} played {}. {}", grade.ply, grade.mark, grade.square, grade.why)
            }
            None => coach::outlook(shown.read().position()),
        };
        let mistakes: Vec<_> = grades
            .iter()
            .copied()
            .filter(Grade::is_mistake)
            .map(|grade| self.mistake(grade))
            .collect();
        let summary = match mistakes.len() {
            0 => "No move changed the result.".into(),
            mistakes => format!("{} changed the result.", count(mistakes as u64, "move")),
        };
        let stage = vec![
            heading("Review"),
            paragraph("lead", &format!("{} {summary}", coach::outlook(game.position()))),
            board(self.profile, Purpose::Play, picture, |_| {}),
            block("row fill", stepper(self.plies_shown, memo(move || length))),
            status("Move", "feedback", live_paragraph("", caption)),
        ];
        let (copy, copied) = copy_link(move || Link::Review(self.game.get_value()));
        let panel = vec![
            block(
                "stack",
                vec![
                    subheading("Who was winning"),
                    block("strip", grades.into_iter().map(|grade| self.chip(grade)).collect()),
                    paragraph(
                        "quiet",
                        "After each move: X or O could force a win, or = neither could. A flag marks a mistake.",
                    ),
                ],
            ),
            block("stack", mistakes),
            block(
                "stack",
                vec![
                    block(
                        "row fill",
                        vec![
                            live(move || {
                                link("button", "Analyze from here", &Link::Analyze(shown.get()))
                            }),
                            copy,
                        ],
                    ),
                    copied,
                    block("row fill", vec![link("button", "Back to the game", &Link::Play)]),
                ],
            ),
        ];
        stage_and_panel(stage, panel)
    }

    fn chip(self, grade: Grade) -> AnyView {
        let (class, symbol, state) = match grade.leader() {
            Some(Mark::X) => ("chip x", "X", "X is winning"),
            Some(Mark::O) => ("chip o", "O", "O is winning"),
            None => ("chip", "=", "level"),
        };
        let mut content = vec![span("detail", &grade.ply.to_string()), span("name", symbol)];
        content.extend(grade.is_mistake().then(|| span("flag", "!")));
        let verdict = if grade.is_mistake() { ", a mistake" } else { "" };
        rich_button(content.into_any())
            .class(class)
            .named(&format!(
                "Move {}, {} on {}{verdict}: {state}",
                grade.ply, grade.mark, grade.square
            ))
            .chosen(move || self.plies_shown.get() == usize::from(grade.ply))
            .on_press(move || self.plies_shown.set(grade.ply.into()))
    }

    fn mistake(self, grade: Grade) -> AnyView {
        let Grade { ply, mark, square, before, after, .. } = grade;
        let mut lines = vec![
            subheading(&format!("Move {ply}: {mark} on {square} turned a {before} into a {after}")),
            paragraph("", &grade.why.to_string()),
            paragraph(
                "",
                &format!("Playing {} would have kept the {before}.", one_of(grade.holding)),
            ),
        ];
        lines.extend(grade.punishment.map(|reply| {
            paragraph("", &format!("{}’s best reply is {}. {reply}", !mark, reply.square))
        }));
        let show = button("Show").on_press(move || {
            self.plies_shown.set(ply.into());
            focus::reveal(&format!("#square-{square}"));
        });
        let retry = button("Try again from here")
            .primary()
            .on_press(move || self.set_retrying(Some(grade)));
        lines.push(block("row", vec![retry, show]));
        block("card", lines)
    }

    fn set_retrying(self, mistake: Option<Grade>) {
        self.retrying.set(mistake);
        focus::enter_page();
    }

    fn retry(self, mistake: Grade) -> AnyView {
        let before = self.game.read_value().up_to(usize::from(mistake.ply) - 1);
        let attempt = RwSignal::new(Drill::new(before, Aim::HoldAndPlayOn));
        let back = button("Back to the review").on_press(move || self.set_retrying(None));
        block(
            "stage alone",
            vec![
                heading(&format!("Move {} again", mistake.ply)),
                paragraph(
                    "lead",
                    &format!(
                        "You are {}. Find a move that keeps the {}.",
                        mistake.mark, mistake.before
                    ),
                ),
                drill(self.profile, attempt, false, back),
            ],
        )
    }
}
