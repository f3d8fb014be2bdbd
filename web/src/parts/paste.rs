//! A game pasted in as text.

use leptos::prelude::*;
use noughts::{
    Game, Mark, Rules,
    app::link::Link,
    coach,
    notation::{GameReading, ReadError},
    words::{count, sentence},
};

use super::{
    controls::{Button, LinkButton},
    diagram::Diagram,
    lazy::Lazy,
    reader::{self, Reader, item_name},
};
use crate::platform::{address, focus, place};

const MOST_LISTED: usize = 100;

#[component]
pub fn PasteGame(
    /// These hold where the text does not say.
    #[prop(into)]
    rules: Signal<Rules>,
    #[prop(into)] first: Signal<Mark>,
    /// The page that opens a game.
    open: fn(Game) -> Link,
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
        let games = (reader.games)(&text.read(), rules.get(), first.get());
        // A reading that rests on a guess waits beside its note.
        if let ([Ok(only)], true) = (&games[..], was_asked)
            && only.notes.is_empty()
        {
            address::go_to(&open(only.game.clone()));
        }
        let more = games.len().checked_sub(MOST_LISTED + 1).map(|more| {
            format!(
                "That leaves {}, which the command “noughts review” can read.",
                count(more as u64 + 1, "game")
            )
        });
        let rows = games.into_iter().take(MOST_LISTED).map(|read| view! { <Row read open /> });
        view! { {rows.collect_view()}<p class="quiet">{more}</p> }.into_any()
    };
    view! {
        <div class="stack">
            <div class="row ends">
                <div class="field">
                    <label for="pasted-game">"Paste a game"</label>
                    <textarea id="pasted-game" rows="2" spellcheck="false" placeholder="X5 O1 X9" prop:value=text.get_untracked() on:input=edit />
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
fn Row(read: Result<GameReading, ReadError>, open: fn(Game) -> Link) -> impl IntoView {
    let GameReading { game, line, label, notes, .. } = match read {
        Ok(reading) => reading,
        Err(error) => {
            let text = format!("{}: {error}.", item_name(error.label(), error.line()));
            return view! { <p class="loss" role="alert">{text}</p> }.into_any();
        }
    };
    let moves = coach::moves_told(&game);
    view! {
        <div class="item">
            <Diagram board=game.position().board() />
            <div>
                <p class="name">{label.unwrap_or_else(|| format!("The game on line {line}"))}</p>
                <p class="quiet">{moves}</p>
                {notes.iter().map(|note| view! { <p class="quiet">{sentence(note)}</p> }).collect_view()}
            </div>
            <LinkButton to=open(game)>"Open"</LinkButton>
        </div>
    }
    .into_any()
}
