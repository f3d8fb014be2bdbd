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

    /// Each step of its story, once that is known.
    fn scenes(&self) -> Option<Vec<Self>> {
        let story = self.told.story.as_ref()?;
        let scenes = story.scenes(self.voice, G::ORACLE)?;
        let is_missed = story.from.moves().len() < self.picture.moves().len();
        let (lead, steps) =
            (if is_missed { "The missed win" } else { "How it goes" }, scenes.len());
        let point = |((game, told), step): ((G, Told<G>), usize)| {
            Self::new(&game, format!("{lead}, step {step} of {steps}"), Some(told), self.voice)
        };
        Some(scenes.into_iter().zip(1..).map(point).collect())
    }
}

pub struct Coach<G: Shown> {
    point: Memo<Point<G>>,
    /// The step of the story that is on the board.
    step: RwSignal<Option<usize>>,
    /// Asked for only once the story has been started.
    scenes: Memo<Option<Vec<Point<G>>>>,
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
        let is_started = Memo::new(move |_| step.get().is_some());
        let scenes = Memo::new(move |_| is_started.get().then(|| point.read().scenes())?);
        let shown = Memo::new(move |_| match (step.get(), scenes.get()) {
            (Some(step), Some(scenes)) => {
                scenes.into_iter().nth(step).unwrap_or_else(|| point.get())
            }
            (Some(_), None) => Point { told: Told::words(G::waiting()), ..point.get() },
            (None, _) => point.get(),
        });
        Self { point, step, scenes, shown }
    }

    pub fn picture(self) -> Picture<G> {
        let shown = self.shown.read();
        G::with_signs(shown.picture.clone(), &shown.told.signs, shown.voice)
    }

    /// Puts the real board back, and tells whether a story was on it.
    pub fn end_story(self) -> bool {
        self.step.write().take().is_some()
    }

    /// Whether the reason is a plan.
    pub fn has_plan(self) -> bool {
        self.point.read().told.plan.is_some()
    }

    pub fn has_story(self) -> bool {
        self.point.read().told.story.is_some()
    }

    fn is_at_end(self) -> bool {
        let length = self.scenes.read().as_ref().map(Vec::len);
        self.step.get().zip(length).is_some_and(|(step, length)| step + 1 >= length)
    }

    fn go_on(self) {
        let next = match self.step.get() {
            None => Some(0),
            Some(_) if self.is_at_end() => None,
            Some(step) => Some(step + usize::from(self.scenes.read().is_some())),
        };
        self.step.set(next);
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
                <Show when=move || coach.has_story()>
                    <Button class="button show" moves_on=true on_press=go_on>{onward}</Button>
                </Show>
            </div>
        </div>
    }
}

/// Every rule of the plan, if the reason is one. The card gives it only in short.
#[component]
pub fn PlanRules<G: Shown>(coach: Coach<G>) -> impl IntoView {
    let plan = Memo::new(move |_| coach.point.read().told.plan.clone());
    let preamble = move || plan.get().map(|plan| plan.preamble);
    let rules = move || {
        let rules = plan.get().into_iter().flat_map(|plan| plan.rules);
        rules.map(|rule| view! { <li>{rule}</li> }).collect_view()
    };
    view! {
        <Show when=move || coach.has_plan()>
            <details class="plan-rules">
                <summary>"The whole plan"</summary>
                <p>{preamble}</p>
                <ol class="points">{rules}</ol>
            </details>
        </Show>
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
