//! Puzzles by theme, and one for the day.

use leptos::prelude::*;
use noughts::{
    Board, Mark, Rng, Rules,
    app::{Drill, link::Link},
    check::{check, is_reachable},
    training::{Challenge, Puzzle, Source, Theme},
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
    platform::{self, focus},
    profile::Profile,
};

#[derive(Clone, Copy)]
struct Practice {
    profile: Profile,
    today: u32,
    /// Setting it draws a new puzzle, even if it is the same source.
    source: RwSignal<Source>,
}

pub fn page(profile: Profile, linked: Option<Source>) -> AnyView {
    let today = platform::today();
    let source = RwSignal::new(linked.unwrap_or(Source::Theme(profile.progress().next_theme())));
    let practice = Practice { profile, today, source };

    let daily = (
        Source::Daily,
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
            move |chosen| practice.choose(chosen),
        )
    };
    let themes =
        |rules| Theme::ALL.into_iter().filter(|theme| theme.rules() == rules).map(theme).collect();
    let panel = vec![
        group("Today", vec![daily]),
        group("Classic", themes(Rules::Classic)),
        group("Vanishing", themes(Rules::Vanishing)),
        paragraph(
            "quiet",
            "A puzzle counts as solved if you get it at the first try. Two take a theme up a level.",
        ),
    ];
    let puzzle = live(move || {
        let source = source.get();
        untrack(|| practice.puzzle(source))
    });
    stage_and_panel(vec![puzzle], panel)
}

impl Practice {
    fn choose(self, source: Source) {
        self.source.set(source);
        platform::show_address(&Link::Practice(Some(source)));
        focus::show(".stage");
    }

    fn puzzle(self, source: Source) -> AnyView {
        let Puzzle { theme, prompt, challenge, .. } = match source {
            Source::Daily => Puzzle::daily(self.today),
            Source::Theme(theme) => Puzzle::draw(
                theme,
                self.profile.progress().level(theme),
                &mut Rng::new(platform::seed()),
            ),
        };
        let next =
            button("Next puzzle").primary().on_press(move || self.choose(Source::Theme(theme)));
        let body = match challenge {
            Challenge::Play(game, aim) => self.find_move(source, Drill::new(game, aim), next),
            Challenge::Judge(board) => self.judge(source, board, next),
        };
        let prompt =
            if theme.rules() == Rules::Vanishing { format!("Vanishing. {prompt}") } else { prompt };
        let title = if source == Source::Daily { "Daily puzzle" } else { theme.title() };
        block("stack", vec![heading(title), status("Task", "lead", paragraph("", &prompt)), body])
    }

    fn record(self, source: Source, at_first_try: bool) {
        match source {
            Source::Daily => self.profile.advance(&|progress| progress.add_day(self.today)),
            Source::Theme(theme) if at_first_try => {
                self.profile.advance(&|progress| progress.add_solve(theme))
            }
            Source::Theme(_) => {}
        }
    }

    fn find_move(self, source: Source, attempt: Drill, next: AnyView) -> AnyView {
        let attempt = RwSignal::new(attempt);
        let is_solved = memo(move || attempt.read().is_solved());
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
            let (tone, word) =
                if is_right { ("win done", "Right!") } else { ("loss done", "Not quite.") };
            let verdict = check(board, Mark::X);
            let answer = if is_reachable(board, Mark::X) { "possible" } else { "impossible" };
            paragraph(tone, &format!("{word} It is {answer}. {}", verdict.sentences().join(" ")))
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
