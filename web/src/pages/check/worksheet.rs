//! Boards pasted in as text.

use leptos::prelude::*;
use noughts::{
    Mark,
    check::{Verdict, check, is_reachable, summarize},
    notation::{ReadError, Reading, Symbols},
    words::sentence,
};
use serde::{Deserialize, Serialize};
use web_sys::Event;

use super::checker::{Checker, tone};
use crate::{
    parts::{
        controls::Button,
        diagram::Diagram,
        lazy::Lazy,
        reader::{self, Boards, Reader, item_name},
    },
    platform::{events::on_window, files, focus, place, speech},
};

const LISTED: &str = "worksheet/listed";
const ROWS_AT_A_TIME: usize = 100;
/// The browser's own Print gives no time to add rows, so this many wait out of sight.
const READY_TO_PRINT: usize = 1000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Sheet {
    text: String,
    symbols: String,
}

/// Whether the page will open with results, which need the reader.
pub fn has_results() -> bool {
    place::read(LISTED).is_some_and(|listed| listed != "0")
}

#[component]
pub fn Worksheet(checker: Checker) -> impl IntoView {
    let sheet = place::kept("worksheet".into(), Sheet::default());
    // How many results are on show. An edit withdraws them all.
    let listed = place::kept(LISTED.into(), 0_usize);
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
        let rows = sheet.read().boards(reader);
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
                        id="pasted" rows="5" spellcheck="false" placeholder="XO.\n.X.\n..O"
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
            <Show when=move || is_read.get()><Lazy fetch=reader::fetch render=results /></Show>
        </div>
    }
}

impl Sheet {
    fn boards(&self, reader: Reader) -> Result<Boards, String> {
        if let Some(refusal) = reader::refusal(&self.text, "board", "check") {
            return Err(refusal);
        }
        let symbols = Some(self.symbols.trim()).filter(|symbols| !symbols.is_empty());
        let symbols: Option<Symbols> = symbols.map(str::parse).transpose().map_err(sentence)?;
        Ok((reader.boards)(&self.text, symbols.as_ref()))
    }
}

#[component]
fn Results(
    checker: Checker,
    rows: Result<Boards, String>,
    listed: RwSignal<usize>,
    /// Whether "Read boards" was pressed, rather than the page come back to.
    was_asked: RwSignal<bool>,
) -> impl IntoView {
    let (refusal, rows) =
        (rows.as_ref().err().cloned(), StoredValue::new(rows.unwrap_or_default()));
    let summary = Memo::new(move |_| {
        refusal.clone().unwrap_or_else(|| summary(&rows.read_value(), checker.first.get()))
    });
    Effect::new(move || {
        if was_asked.get() {
            if let [Ok(only)] = &rows.read_value()[..] {
                untrack(|| checker.open(only.board));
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
            |read| view! { <Row checker read class:on-paper={move || place >= listed.get()} /> },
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
                    <Button on_press=files::print>"Print the answer key"</Button>
                </Show>
            </div>
        </div>
    }
}

fn summary(rows: &Boards, first: Mark) -> String {
    let boards = rows.iter().flatten();
    let read = boards.clone().count() as u64;
    let reachable = boards.filter(|read| is_reachable(read.board, first)).count() as u64;
    summarize(reachable, read - reachable, rows.len() as u64 - read)
}

#[component]
fn Row(checker: Checker, read: Result<Reading, ReadError>) -> impl IntoView {
    let Reading { board, line, label, notes, .. } = match read {
        Ok(reading) => reading,
        Err(error) => {
            let hint = if error.wants_symbols() {
                " The Symbols field can say what stands for X, O and empty."
            } else {
                ""
            };
            return view! { <li><p class="loss">{format!("{}: {error}.{hint}", item_name(error.label(), error.line()))}</p></li> }.into_any();
        }
    };
    let name = item_name(label.as_deref(), line);
    let finding = move || {
        let verdict = check(board, checker.first.get());
        let (reason, repair) = match &verdict {
            Verdict::Reachable(_) => (verdict.summary(), None),
            Verdict::Unreachable(why) => (
                verdict.sentences()[..why.faults.len()].join(" "),
                why.repairs.first().map(|&repair| why.describe_repair(repair)),
            ),
        };
        view! {
            <p><span class="name">{format!("{name}: ")}</span><span class=tone(&verdict)>{verdict.title()}</span></p>
            <p>{reason}</p>
            {repair.map(|repair| view! { <p>{format!("To repair it, {repair}.")}</p> })}
        }
    };
    let open = move || {
        checker.open(board);
        focus::begin_board();
    };
    view! {
        <li>
            <Diagram board />
            <div>
                {finding}
                <p class="quiet">{format!("Read as {board}")}</p>
                {notes.iter().map(|note| view! { <p class="quiet">{sentence(note)}</p> }).collect_view()}
            </div>
            <Button moves_on=true on_press=open>"Open"</Button>
        </li>
    }
    .into_any()
}
