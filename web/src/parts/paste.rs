//! A game pasted in as text.

use leptos::prelude::*;
use noughts::{
    Mark,
    app::{link::Page, series::AnyRules},
    words::{count, sentence},
};

use super::{
    controls::{Button, LinkButton},
    diagram::Diagram,
    lazy::Lazy,
    reader::{self, Elsewhere, Item, Pasted, Reader, Unread},
};
use crate::platform::{address, focus, place};

#[component]
pub fn PasteGame(
    /// These hold where the text does not say.
    #[prop(into)]
    rules: Signal<AnyRules>,
    #[prop(into)] first: Signal<Mark>,
    /// The page that opens a game.
    open: Page,
) -> impl IntoView {
    let text = place::kept("pasted game".into(), String::new());
    let is_read = place::kept("pasted game/read".into(), false);
    let was_asked = RwSignal::new(false);
    let read = move || {
        was_asked.set(true);
        is_read.set(true);
    };
    let edit = move |event| {
        is_read.set(false);
        text.set(event_target_value(&event));
    };
    let results = move |reader: Reader| {
        let was_asked = was_asked.try_update_untracked(std::mem::take) == Some(true);
        if was_asked {
            focus::show(".pasted > :first-child");
        }
        if let Some(refusal) = reader::refusal(&text.read(), "game", "review") {
            return view! { <p role="alert">{refusal}</p> }.into_any();
        }
        let (games, more) = (reader.games)(&text.read(), rules.get(), first.get(), open);
        // A reading that rests on a guess waits beside its note.
        if let ([Item { read: Ok(only), notes, .. }], true) = (&games[..], was_asked)
            && notes.is_empty()
        {
            address::go_to(&only.link);
        }
        let more = (more > 0).then(|| {
            let more = count(more as u64, "game");
            format!("That leaves {more}, which the command “noughts review” can read.")
        });
        let rows = games.into_iter().map(|item| view! { <Row item /> });
        view! { {rows.collect_view()}<p class="quiet">{more}</p> }.into_any()
    };
    let sample = move || if rules.get() == AnyRules::Four { "4 4 5 3" } else { "X5 O1 X9" };
    view! {
        <div class="stack">
            <div class="row ends">
                <div class="field">
                    <label for="pasted-game">"Paste a game"</label>
                    <textarea id="pasted-game" rows="2" spellcheck="false" placeholder=sample prop:value=text.get_untracked() on:input=edit />
                </div>
                <Button on_press=read>"Read game"</Button>
            </div>
            <div class="rows pasted">
                {move || {
                    // Other rules, or another starter, call for another reading.
                    let _ = (rules.get(), first.get());
                    is_read.get().then(|| view! { <Lazy fetch=reader::fetch render=results /> })
                }}
            </div>
        </div>
    }
}

#[component]
fn Row(item: Item<Pasted>) -> impl IntoView {
    let name = item.name();
    let Item { line, label, read, notes } = item;
    let Pasted { still, moves, link } = match read {
        Ok(game) => game,
        Err(Unread { why, elsewhere }) => {
            let why = view! { <p class="loss" role="alert">{format!("{name}: {why}")}</p> };
            return view! { <div class="row">{why}<Elsewhere link=elsewhere /></div> }.into_any();
        }
    };
    view! {
        <div class="item">
            <Diagram still />
            <div>
                <p class="name">{label.unwrap_or_else(|| format!("The game on line {line}"))}</p>
                <p class="quiet">{moves}</p>
                {notes.iter().map(|note| view! { <p class="quiet">{sentence(note)}</p> }).collect_view()}
            </div>
            <LinkButton to=link>"Open"</LinkButton>
        </div>
    }
    .into_any()
}
