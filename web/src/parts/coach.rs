//! A reason, drawn on the board and said beside it, with its story to play out.

use leptos::{html::Div, prelude::*};
use noughts::coach::{Sign, Story, Voice};

use super::{controls::Button, picture::Picture};
use crate::{
    drawing::{self, Figure},
    platform::focus,
};

/// What the coach has to show and say.
#[derive(Clone, Default, PartialEq)]
pub struct Point {
    pub picture: Picture,
    pub signs: Vec<Sign>,
    pub headline: String,
    /// The headline's class.
    pub tone: &'static str,
    pub detail: String,
    pub story: Option<Story>,
    pub voice: Voice,
}

#[derive(Clone, Copy)]
pub struct Coach {
    point: Memo<Point>,
    /// The move of the story that is on the board.
    step: RwSignal<Option<usize>>,
    shown: Memo<Point>,
}

impl Coach {
    pub fn new(point: impl Fn() -> Point + Send + Sync + 'static) -> Self {
        let (point, step) = (Memo::new(move |_| point()), RwSignal::new(None));
        Effect::watch(move || point.track(), move |(), _, _| step.set(None), false);
        let shown = Memo::new(move |_| {
            step.get().and_then(|step| point.read().scene(step)).unwrap_or_else(|| point.get())
        });
        Self { point, step, shown }
    }

    pub fn picture(self) -> Picture {
        let shown = self.shown.read();
        shown.picture.clone().with_signs(&shown.signs, shown.voice)
    }

    /// Puts the real board back, and tells whether a story was on it.
    pub fn end_story(self) -> bool {
        self.step.write().take().is_some()
    }

    fn length(self) -> usize {
        self.point.read().story.as_ref().map_or(0, |story| story.beats.len())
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

impl Point {
    fn scene(&self, step: usize) -> Option<Self> {
        let beats = &self.story.as_ref()?.beats;
        let beat = beats.get(step)?;
        Some(Self {
            picture: Picture::of_turn(beat.turn),
            signs: beat.signs(),
            headline: match beats.len() {
                1 => "With best play".into(),
                steps => format!("With best play, step {} of {steps}", step + 1),
            },
            tone: "",
            detail: beat.caption(self.voice),
            ..self.clone()
        })
    }
}

#[component]
pub fn CoachCard(coach: Coach, name: &'static str) -> impl IntoView {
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
                <p>{move || shown.read().detail.clone()}</p>
            </div>
            <div class="coach-foot">
                <Key signs=move || shown.read().signs.clone() />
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
fn Key(#[prop(into)] signs: Signal<Vec<Sign>>) -> impl IntoView {
    let entries = move || {
        let mut signs = signs.get();
        signs.dedup_by_key(|sign| sign.title());
        let entry = |sign: Sign| view! { <li><Figure class="signs" markup=drawing::key(sign) />{sign.title()}</li> };
        signs.into_iter().map(entry).collect_view()
    };
    view! { <ul class="key" aria-hidden="true">{entries}</ul> }
}
