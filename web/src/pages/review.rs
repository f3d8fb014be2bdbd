//! Where a game was won and lost, and a second try at each mistake.

use leptos::prelude::*;
use noughts::{
    Game, Mark, Outcome,
    app::{Drill, link::Link, series::Match},
    coach::{self, Explanation, Grade},
    training::Aim,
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

/// With more mistakes than this, only the chosen one gets a card.
const CARDS: usize = 4;

#[derive(Clone, Copy)]
struct Review {
    profile: Profile,
    game: RwSignal<Game>,
    plies_shown: RwSignal<usize>,
    /// A move that was not played, which a press on the board has asked about.
    supposed: RwSignal<Option<Explanation>>,
    /// The mistake that is being tried again.
    retrying: RwSignal<Option<Grade>>,
}

pub fn page(profile: Profile, game: Game) -> AnyView {
    let review = Review {
        profile,
        game: RwSignal::new(game),
        plies_shown: RwSignal::new(0),
        supposed: RwSignal::new(None),
        retrying: RwSignal::new(None),
    };
    let is_own = |grade: &Grade| review.played().is_none_or(|played| !played.is_bot(grade.mark));
    let mistakes = review.mistakes();
    let opening_view = mistakes.iter().copied().find(is_own).or(mistakes.first().copied());
    review
        .plies_shown
        .set(opening_view.map_or(review.game.read().moves().len(), |grade| grade.ply.into()));
    live(move || {
        let retrying = review.retrying.get();
        untrack(|| retrying.map_or_else(|| review.overview(), |mistake| review.retry(mistake)))
    })
}

impl Review {
    /// The player's own match, if this game was one.
    fn played(self) -> Option<Match> {
        let game = self.game.get();
        self.profile.series(|series| {
            Some(
                series
                    .records()
                    .iter()
                    .rfind(|record| *record.played.game() == game)?
                    .played
                    .clone(),
            )
        })
    }

    fn mistakes(self) -> Vec<Grade> {
        coach::review(&self.game.read()).into_iter().filter(Grade::is_mistake).collect()
    }

    /// `X`, or with whose it was: `X (Queen)`.
    fn side(self, mark: Mark) -> String {
        match self.played().filter(|played| played.choices().opponent.bot().is_some()) {
            Some(played) if played.is_bot(mark) => format!("{mark} ({})", played.name_of(mark)),
            Some(_) => format!("{mark} (you)"),
            None => mark.to_string(),
        }
    }

    fn headline(self) -> String {
        let position = self.game.read().position();
        let result = match position.outcome() {
            Some(Outcome::Won(winner)) => format!("{} won", self.side(winner)),
            Some(Outcome::Draw) => "It was a draw".into(),
            None => "It is unfinished".into(),
        };
        let mistakes = match self.mistakes().len() {
            0 => "No move".into(),
            mistakes => count(mistakes as u64, "move"),
        };
        format!("A game of {}. {result}. {mistakes} changed the result.", position.rules())
    }

    fn overview(self) -> AnyView {
        let game = self.game.get();
        let (grades, length) = (coach::review(&game), game.moves().len());
        let shown = memo(move || self.game.read().up_to(self.plies_shown.get()));
        let last = move || coach::explain_last(&shown.read());
        let supposed =
            move || self.supposed.get().filter(|why| why.position == shown.read().position());
        let picture = move || {
            let supposed = supposed().map(|why| why.reason.squares() | why.square);
            let pointed = supposed.or_else(|| Some(last()?.reason.squares()));
            Picture::of_game(&shown.get()).pointing_at(pointed.unwrap_or_default())
        };
        let caption = move || match (supposed(), last()) {
            (Some(why), _) => {
                format!("Suppose {} plays {} next. {why}", why.position.turn(), why.square)
            }
            (None, Some(why)) => {
                format!(
                    "Move {}: {} played {}. {why}",
                    why.position.ply() + 1,
                    why.position.turn(),
                    why.square
                )
            }
            (None, None) => coach::outlook(shown.read().position()),
        };
        let suppose =
            move |square| self.supposed.set(coach::explain(shown.get().position(), square).ok());
        let stage = vec![
            heading("Review"),
            paragraph("lead", &self.headline()),
            board(self.profile, Purpose::Play, picture, suppose),
            block("row fill", stepper(self.plies_shown, memo(move || length))),
            status("Move", "feedback", live_paragraph("", caption)),
        ];
        let (copy, copied) = copy_link(move || Link::Review(self.game.get()));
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
            live(move || self.cards()),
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
            .on_press(move || self.show(grade))
    }

    fn show(self, grade: Grade) {
        self.plies_shown.set(grade.ply.into());
        focus::show(".board");
    }

    fn cards(self) -> AnyView {
        if let Some(reason) = coach::won_from_the_start(&self.game.read()) {
            return paragraph("card", &reason);
        }
        let mut mistakes = self.mistakes();
        if mistakes.len() > CARDS {
            let reached =
                mistakes.partition_point(|grade| usize::from(grade.ply) <= self.plies_shown.get());
            mistakes = vec![mistakes[reached.saturating_sub(1)]];
        }
        block("stack", mistakes.into_iter().map(|grade| self.mistake(grade)).collect())
    }

    fn mistake(self, grade: Grade) -> AnyView {
        let Grade { ply, mark, square, before, after, .. } = grade;
        let mut lines = vec![
            subheading(&format!(
                "Move {ply}: {} turned a {before} into a {after} on square {square}",
                self.side(mark)
            )),
            paragraph("", &grade.why.to_string()),
            paragraph(
                "",
                &format!("Playing {} would have kept the {before}.", one_of(grade.holding)),
            ),
        ];
        lines.extend(grade.punishment.map(|reply| {
            paragraph("", &format!("{}'s best reply is {}. {reply}", !mark, reply.square))
        }));
        let show = button("Show").on_press(move || self.show(grade));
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
        let before = self.game.read().up_to(usize::from(mistake.ply) - 1);
        let attempt = RwSignal::new(Drill::new(before, Aim::HoldAndPlayOn));
        let back = button("Back").on_press(move || self.set_retrying(None));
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
