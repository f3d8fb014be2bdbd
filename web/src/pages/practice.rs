//! Puzzles by theme, and one for the day.

use leptos::prelude::*;
use noughts::{
    Board, Mark, Rng, Rules,
    check::{check, is_reachable},
    link::Link,
    training::{Challenge, Drill, Puzzle, Stage, Theme},
    words::count,
};

use crate::{
    parts::{
        controls::{button, radios},
        drawing,
        drill::drill,
        layout::{
            block, figure, heading, link, live, memo, nothing, paragraph, span, stage_and_panel,
            status,
        },
    },
    platform,
    profile::Profile,
};

#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// With its date.
    Daily(u32),
    Theme(Theme),
}

#[derive(Clone, Copy)]
struct Practice {
    profile: Profile,
    /// Setting it draws a new puzzle, even if it is the same source.
    source: RwSignal<Source>,
}

pub fn page(profile: Profile) -> AnyView {
    let today = platform::today();
    let source = RwSignal::new(Source::Theme(profile.progress().next_theme()));
    let practice = Practice { profile, source };

    let daily = (
        Source::Daily(today),
        vec![
            span("name", "Daily puzzle "),
            live(move || {
                let progress = profile.progress();
                let state = if progress.has_day(today) {
                    "Solved today"
                } else {
                    "The same for everyone today"
                };
                span(
                    "detail",
                    &match progress.days_solved() {
                        0 => state.into(),
                        days => format!("{state} · {} in all", count(days as u64, "day")),
                    },
                )
            }),
        ],
    );
    let theme = |theme: Theme| {
        let progress = move || {
            let progress = profile.progress();
            format!(
                "Level {} of {} · {} solved",
                progress.level(theme),
                theme.levels(),
                progress.solved(theme)
            )
        };
        (
            Source::Theme(theme),
            vec![
                span("name", &format!("{} ", theme.title())),
                live(move || span("detail", &progress())),
            ],
        )
    };
    let group = |legend, options: Vec<_>| {
        radios(
            legend,
            "cards pairs",
            options,
            move || source.get(),
            move |chosen| source.set(chosen),
        )
    };
    let themes =
        |rules| Theme::ALL.into_iter().filter(|theme| theme.rules() == rules).map(theme).collect();
    let panel = vec![
        group("Today", vec![daily]),
        group("Classic", themes(Rules::Classic)),
        group("Vanishing", themes(Rules::Vanishing)),
        paragraph("quiet", "Two puzzles solved at the first try take a theme up a level."),
    ];
    let puzzle = live(move || {
        let source = source.get();
        untrack(|| practice.puzzle(source))
    });
    stage_and_panel(vec![heading("Practice"), puzzle], panel)
}

impl Practice {
    fn puzzle(self, source: Source) -> AnyView {
        let Puzzle { theme, prompt, challenge, .. } = match source {
            Source::Daily(date) => Puzzle::daily(date),
            Source::Theme(theme) => Puzzle::draw(
                theme,
                self.profile.progress().level(theme),
                &mut Rng::new(platform::seed()),
            ),
        };
        let next =
            button("Next puzzle").primary().on_press(move || self.source.set(Source::Theme(theme)));
        let body = match challenge {
            Challenge::Play(attempt) => self.find_move(source, attempt, next),
            Challenge::Judge(board) => self.judge(source, board, next),
        };
        let prompt =
            if theme.rules() == Rules::Vanishing { format!("Vanishing. {prompt}") } else { prompt };
        block("stack", vec![status("Task", "lead", paragraph("", &prompt)), body])
    }

    fn record(self, source: Source, at_first_try: bool) {
        match source {
            Source::Daily(date) => self.profile.advance(&|progress| progress.add_day(date)),
            Source::Theme(theme) if at_first_try => {
                self.profile.advance(&|progress| progress.add_solve(theme))
            }
            Source::Theme(_) => {}
        }
    }

    fn find_move(self, source: Source, attempt: Drill, next: AnyView) -> AnyView {
        let attempt = RwSignal::new(attempt);
        let is_solved = memo(move || matches!(attempt.read().stage(), Stage::Solved(_)));
        platform::watch(move || {
            if is_solved.get() {
                untrack(|| self.record(source, attempt.get().is_solved_at_first_try()));
            }
        });
        drill(self.profile, attempt, false, next)
    }

    fn judge(self, source: Source, board: Board, next: AnyView) -> AnyView {
        let was_right = RwSignal::new(None::<bool>);
        let answer = |text: &str, possible: bool| {
            button(text).enabled(move || was_right.get().is_none()).on_press(move || {
                let is_right = possible == is_reachable(board, Mark::X);
                was_right.set(Some(is_right));
                if is_right {
                    self.record(source, true);
                }
            })
        };
        let feedback = live(move || {
            let Some(is_right) = was_right.get() else { return nothing() };
            let (tone, word) = if is_right { ("win", "Right!") } else { ("loss", "Not quite.") };
            let verdict = check(board, Mark::X);
            paragraph(
                tone,
                &format!("{word} {}. {}", verdict.title(), verdict.sentences().join(" ")),
            )
        });
        let open = live(move || match was_right.get() {
            Some(_) => link(
                "button",
                "Open in the check",
                &Link::Check { board: Some(board), first: Mark::X },
            ),
            None => nothing(),
        });
        block(
            "stack drill",
            vec![
                figure("diagram large", drawing::diagram(board)),
                block("row fill", vec![answer("Possible", true), answer("Impossible", false)]),
                status("Feedback", "feedback", feedback),
                block("row fill", vec![open, next]),
            ],
        )
    }
}
