//! A reason, drawn on the board and said beside it, with its story to play out.

use leptos::{html::Div, prelude::*};
use noughts::{
    app::games::{Signpost, Told},
    coach::Voice,
};

use super::{controls::Button, picture::Picture, shown::Shown};
use crate::{drawing::Figure, platform::focus};

/// What the coach has to show and say.
#[derive(Clone, PartialEq)]
pub struct Point<G: Shown> {
    pub picture: Picture<G>,
    pub headline: String,
    /// The headline's class.
    pub tone: &'static str,
    pub told: Told<G>,
    pub voice: Voice,
}

impl<G: Shown> Point<G> {
    /// With nothing to tell yet, it says that it is waiting.
    pub fn new(game: &G, headline: String, told: Option<Told<G>>, voice: Voice) -> Self {
        let told = told.unwrap_or_else(|| Told::words(G::waiting()));
        Self { picture: Picture::of_game(game), headline, tone: "", told, voice }
    }

    /// A step of its story. `last` stays on the board until that step is known.
    fn scene(&self, step: usize, last: &Self) -> Option<Self> {
        let story = self.told.story.as_ref()?;
        let headline = match story.length {
            1 => "With best play".into(),
            steps => format!("With best play, step {} of {steps}", step + 1),
        };
        Some(match story.scene(step, self.voice, G::ORACLE) {
            Some((game, told)) => Self::new(&game, headline, Some(told), self.voice),
            None => Self { headline, told: Told::words(G::waiting()), ..last.clone() },
        })
    }
}

pub struct Coach<G: Shown> {
    point: Memo<Point<G>>,
    /// The move of the story that is on the board.
    step: RwSignal<Option<usize>>,
    shown: Memo<Point<G>>,
}

impl<G: Shown> Clone for Coach<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Shown> Copy for Coach<G> {}

impl<G: Shown> Coach<G> {
    pub fn new(point: impl Fn() -> Point<G> + Send + Sync + 'static) -> Self {
        let (point, step) = (Memo::new(move |_| point()), RwSignal::new(None));
        // A story goes on while more is proved about the board that it started from.
        let subject = Memo::new(move |_| {
            (point.read().picture.game.clone(), point.read().told.story.clone())
        });
        Effect::watch(move || subject.track(), move |(), _, _| step.set(None), false);
        let shown = Memo::new(move |last: Option<&Point<G>>| {
            let point = point.get();
            step.get().and_then(|step| point.scene(step, last.unwrap_or(&point))).unwrap_or(point)
        });
        Self { point, step, shown }
    }

    pub fn picture(self) -> Picture<G> {
        let shown = self.shown.read();
        G::with_signs(shown.picture.clone(), &shown.told.signs, shown.voice)
    }

    /// Puts the real board back, and tells whether a story was on it.
    pub fn end_story(self) -> bool {
        self.step.write().take().is_some()
    }

    fn length(self) -> usize {
        self.point.read().told.story.as_ref().map_or(0, |story| story.length)
    }

    fn is_at_end(self) -> bool {
        self.step.get().is_some_and(|step| step + 1 >= self.length())
    }

    fn go_on(self) {
        self.step
            .set(Some(self.step.get().map_or(0, |step| step + 1)).filter(|_| !self.is_at_end()));
        focus::show(".coach");
    }
}

#[component]
pub fn CoachCard<G: Shown>(coach: Coach<G>, name: &'static str) -> impl IntoView {
    let Coach { step, shown, .. } = coach;
    let onward = move || match step.get() {
        None => "Show me",
        Some(_) if coach.is_at_end() => "Done",
        Some(_) => "Next step",
    };
    let back = move || step.set(step.get().and_then(|step| step.checked_sub(1)));
    // It keeps its height through a story, so that the button stays under the finger.
    let (card, height) = (NodeRef::<Div>::new(), RwSignal::new(0));
    let go_on = move || {
        height.set(card.get().map_or(0, |card| card.offset_height()));
        coach.go_on();
    };
    view! {
        <div class="coach" node_ref=card style:min-height=move || step.get().map(|_| format!("{}px", height.get())).unwrap_or_default()>
            <div role="status" aria-label=name>
                <p class=move || format!("name {}", shown.read().tone)>{move || shown.read().headline.clone()}</p>
                " "
                <p>{move || shown.read().told.text.clone()}</p>
            </div>
            <div class="coach-foot">
                <Key shown />
                <Show when=move || step.get().is_some()>
                    <Button class="button step" name="Previous step" on_press=back>"‹"</Button>
                </Show>
                <Show when=move || { coach.length() > 0 }>
                    <Button class="button show" moves_on=true on_press=go_on>{onward}</Button>
                </Show>
            </div>
        </div>
    }
}

/// What each shape on the board means. A screen reader has the board's own words instead.
#[component]
fn Key<G: Shown>(shown: Memo<Point<G>>) -> impl IntoView {
    let entries = move || {
        let (mut signs, mut titles) = (shown.read().told.signs.clone(), Vec::new());
        signs.retain(|sign| {
            titles.push(sign.title());
            !titles[..titles.len() - 1].contains(&sign.title())
        });
        let entry = |sign: G::Sign| view! { <li><Figure class="signs" markup=G::key(sign) />{sign.title()}</li> };
        signs.into_iter().map(entry).collect_view()
    };
    view! { <ul class="key" aria-hidden="true">{entries}</ul> }
}
