//! Boards pasted in as text.

use leptos::prelude::*;
use noughts::{
    Mark,
    app::series::{AnyRules, Playable},
    check::summarize,
    notation::Symbols,
    words::sentence,
};
use serde::{Deserialize, Serialize};
use web_sys::Event;

use super::checker::{Checker, tone};
use crate::{
    parts::{
        controls::Button,
        diagram::LabelledDiagram,
        lazy::Lazy,
        reader::{self, Boards, Elsewhere, Item, Reader, Unread},
        shown::Shown,
    },
    platform::{events::on_window, files, focus, place, speech},
};

const ROWS_AT_A_TIME: usize = 100;
/// The browser's own Print gives no time to add rows, so this many wait out of sight.
const READY_TO_PRINT: usize = 1000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Sheet {
    text: String,
    symbols: String,
}

/// Each game has a sheet of its own.
fn place_name(game: AnyRules, part: &str) -> String {
    game.game_name().map_or(String::new(), |name| [name, "/"].concat()) + "worksheet" + part
}

#[component]
pub fn Worksheet<G: Shown>(checker: Checker<G>) -> impl IntoView {
    let game = G::Rules::USUAL.into();
    let sheet = place::kept(place_name(game, ""), Sheet::default());
    // How many results are on show. An edit withdraws them all.
    let listed = place::kept(place_name(game, "/listed"), 0_usize);
    let (is_read, was_asked) = (Memo::new(move |_| listed.get() > 0), RwSignal::new(false));
    let edit = move |field: fn(&mut Sheet) -> &mut String, event: Event| {
        listed.set(0);
        *field(&mut sheet.write()) = event_target_value(&event);
    };
    let read = move || {
        listed.set(ROWS_AT_A_TIME);
        was_asked.set(true);
    };
    let results = move |reader: Reader| {
        let rows = sheet.read().boards::<G>(reader);
        view! { <Results checker rows listed was_asked /> }.into_any()
    };
    view! {
        <div class="worksheet stack">
            <div class="stack screen">
                <h2>"Paste a board, or a worksheet of many"</h2>
                <p class="quiet">"Strings, drawn grids, lists from code, emoji and tables all read."</p>
                <div class="field">
                    <label for="pasted">"Boards as text"</label>
                    <textarea
                        id="pasted" rows="5" spellcheck="false" placeholder=G::SAMPLE_BOARD
                        prop:value=sheet.get_untracked().text
                        on:input=move |event| edit(|sheet| &mut sheet.text, event)
                    />
                </div>
                <div class="row ends">
                    <div class="field">
                        <label for="symbols">"Symbols (optional)"</label>
                        <input
                            id="symbols" type="text" placeholder="X,O,EMPTY"
                            prop:value=sheet.get_untracked().symbols
                            on:input=move |event| edit(|sheet| &mut sheet.symbols, event)
                        />
                    </div>
                    <Button on_press=read>"Read boards"</Button>
                </div>
            </div>
            <Show when=move || is_read.get()>
                <h2 class="on-paper">{format!("Answer key: could these {} boards occur?", G::Rules::USUAL)}</h2>
                <Lazy fetch=reader::fetch render=results />
            </Show>
        </div>
    }
}

impl Sheet {
    fn boards<G: Shown>(&self, reader: Reader) -> Result<Boards<G::Board>, String> {
        if let Some(refusal) = reader::refusal(&self.text, "board", "check") {
            return Err(refusal);
        }
        let symbols = Some(self.symbols.trim()).filter(|symbols| !symbols.is_empty());
        let symbols: Option<Symbols> = symbols.map(str::parse).transpose().map_err(sentence)?;
        Ok(G::board_reader(reader)(&self.text, symbols.as_ref()))
    }
}

#[component]
fn Results<G: Shown>(
    checker: Checker<G>,
    rows: Result<Boards<G::Board>, String>,
    listed: RwSignal<usize>,
    /// Whether "Read boards" was pressed, rather than the page come back to.
    was_asked: RwSignal<bool>,
) -> impl IntoView {
    let (refusal, rows) =
        (rows.as_ref().err().cloned(), StoredValue::new(rows.unwrap_or_default()));
    let summary = Memo::new(move |_| {
        refusal.clone().unwrap_or_else(|| summary::<G>(&rows.read_value(), checker.first.get()))
    });
    Effect::new(move || {
        if was_asked.get() {
            if let [Item { read: Ok(only), .. }] = rows.read_value()[..] {
                untrack(|| open(checker, only));
            }
            speech::say(&summary.get_untracked());
            focus::show(".results > :first-child");
        }
    });
    // Paper has no "Show more".
    let is_printing = RwSignal::new(false);
    on_window("beforeprint", move |_: Event| is_printing.set(true));
    on_window("afterprint", move |_: Event| is_printing.set(false));
    let total = rows.read_value().len();
    let shown = move || {
        0..if is_printing.get() { total } else { total.min(listed.get().max(READY_TO_PRINT)) }
    };
    let row = move |place: usize| {
        rows.read_value().get(place).cloned().map(
            |item| view! { <Row checker item class:on-paper={move || place >= listed.get()} /> },
        )
    };
    view! {
        <div class="stack results">
            <p class="name" role="status" aria-label="Worksheet">{summary}</p>
            <p class="quiet">{move || (total > 0).then(|| format!("Each is judged as a game in which {} starts.", checker.first.get()))}</p>
            <ol class="rows boards"><For each=shown key=|&place| place children=row /></ol>
            <Show when=move || { shown().len() < total }>
                <p class="on-paper">"There are more. The button “Print the answer key” prints them all."</p>
            </Show>
            <div class="row">
                <Show when=move || { total > listed.get() }>
                    <Button on_press=move || *listed.write() += ROWS_AT_A_TIME>"Show more"</Button>
                </Show>
                <Show when=move || { total > 0 }>
                    <Button on_press=|| files::print("key")>"Print the answer key"</Button>
                </Show>
            </div>
        </div>
    }
}

fn summary<G: Shown>(rows: &Boards<G::Board>, first: Mark) -> String {
    let boards = rows.iter().flat_map(|item| &item.read);
    let read = boards.clone().count() as u64;
    let is_reachable =
        |&&(board, own): &&(_, Option<Mark>)| G::is_reachable(board, own.unwrap_or(first));
    let reachable = boards.filter(is_reachable).count() as u64;
    summarize(reachable, read - reachable, rows.len() as u64 - read)
}

fn open<G: Shown>(checker: Checker<G>, (board, first): (G::Board, Option<Mark>)) {
    first.inspect(|&first| checker.first.set(first));
    checker.open(board);
}

#[component]
fn Row<G: Shown>(checker: Checker<G>, item: Item<(G::Board, Option<Mark>)>) -> impl IntoView {
    let name = item.name();
    let Item { read, mut notes, .. } = item;
    let (board, first) = match read {
        Ok(read) => read,
        Err(Unread { why, elsewhere }) => {
            let why = view! { <p class="loss">{format!("{name}: {why}")}</p> };
            return view! { <li><div>{why}</div><Elsewhere link=elsewhere /></li> }.into_any();
        }
    };
    notes.extend(first.map(|first| format!("here {first} starts, as the text says")));
    let finding = move || {
        let verdict = G::finding(board, first.unwrap_or_else(|| checker.first.get()));
        let reason = match verdict.faults {
            0 => verdict.summary.clone(),
            faults => verdict.sentences[..faults].join(" "),
        };
        let repair = verdict.repairs.first().map(|(_, change)| change.clone());
        view! {
            <p><span class="name">{format!("{name}: ")}</span><span class=tone(&verdict)>{verdict.title}</span></p>
            <p>{reason}</p>
            {repair.map(|repair| view! { <p>{format!("To repair it, {repair}.")}</p> })}
        }
    };
    let open = move || {
        open(checker, (board, first));
        focus::begin_board();
    };
    view! {
        <li>
            <LabelledDiagram still=G::still(board) axes=G::AXES />
            <div>
                {finding}
                <p class="quiet">{format!("Read as {board:#}")}</p>
                {notes.iter().map(|note| view! { <p class="quiet">{sentence(note)}</p> }).collect_view()}
            </div>
            <Button moves_on=true on_press=open>"Open"</Button>
        </li>
    }
    .into_any()
}
