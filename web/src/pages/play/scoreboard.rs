//! What stands around the board: who is playing, whose turn it is, and the tally.

use leptos::prelude::*;
use noughts::app::series::Match;

use crate::{
    drawing::{self, Figure},
    parts::controls::Button,
    profile::Profile,
};

/// The opponent's face, and what it says. On a phone the face opens the choices.
#[component]
pub fn Opponent(current: Memo<Match>, #[prop(into)] on_change: Callback<()>) -> impl IntoView {
    let choices = move || current.read().choices();
    let face = move || drawing::face(choices().opponent);
    let comment = Memo::new(move |_| current.read().comment().map(|comment| comment.text));
    let is_thinking = move || current.read().awaits_bot() && current.read().is_under_way();
    let filler = move || match comment.get() {
        Some(_) => None,
        None if is_thinking() => {
            Some(view! { <span class="thinking"><i /><i /><i /></span> }.into_any())
        }
        None => Some(
            view! { <span class="detail">{choices().opponent.description(choices().rules)}</span> }
                .into_any(),
        ),
    };
    view! {
        <div class="opponent">
            <Button class="portrait" name="Change opponent, rules or mark" moves_on=true on_press=on_change>
                <Figure class="face" markup=face />
                <span>"Change"</span>
            </Button>
            <Figure class="face wide" markup=face />
            <div class="speech">
                <span class="name">{move || choices().opponent.to_string()}</span>
                <div role="log" aria-label="Comment">{move || comment.get().map(|text| view! { <span>{text}</span> })}</div>
                {filler}
            </div>
        </div>
    }
}

#[component]
pub fn Turn(current: Memo<Match>) -> impl IntoView {
    let position = move || current.read().game().position();
    let side = move || position().next().or_else(|| position().outcome()?.winner());
    let status = Memo::new(move |_| current.read().status());
    let count =
        move || position().move_count().map(|count| format!(" · {count}")).unwrap_or_default();
    view! {
        <div class="turn">
            <Figure class="side" markup=move || side().map(drawing::mark).unwrap_or_default() />
            <div role="status" aria-label="Match"><span>{status}</span></div>
            <span class="detail">{move || format!("{}{}", position().rules(), count())}</span>
        </div>
    }
}

#[component]
pub fn Tally() -> impl IntoView {
    let profile = Profile::here();
    let columns = Memo::new(move |_| {
        profile.series(|series| series.tally().columns(series.current().choices().opponent))
    });
    let column = |(name, count): (&'static str, u32)| {
        view! {
            <div>
                <span class="detail" data-heading=name>{name}</span>" "<span class="name">{count.to_string()}</span>" "
            </div>
        }
    };
    view! { <div class="tally" role="group" aria-label="Tally">{move || columns.get().into_iter().map(column).collect_view()}</div> }
}
