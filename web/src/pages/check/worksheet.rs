//! Boards pasted in as text.

use std::cell::RefCell;

use leptos::{html, prelude::*};
use noughts::{
    check::{check, is_reachable, summarize},
    notation::{ReadError, Reading, Symbols, read_boards},
    words::sentence,
};

use super::{Checker, tone};
use crate::parts::{
    controls::button,
    drawing,
    layout::{block, figure, list, live, live_paragraph, nothing, paragraph, status, subheading},
};

/// Larger files are for the command line, which streams them.
const MAX_BYTES: usize = 1_000_000;
const ROWS_AT_A_TIME: usize = 100;

thread_local! {
    /// What was last read, so that it is still there after a visit to another page.
    static PASTED: RefCell<String> = const { RefCell::new(String::new()) };
}

type Row = Result<Reading, ReadError>;

pub fn section(checker: Checker) -> AnyView {
    let (text, symbols) = (NodeRef::<html::Textarea>::new(), NodeRef::<html::Input>::new());
    let sheet = RwSignal::new(Ok::<Vec<Row>, String>(Vec::new()));
    let listed = RwSignal::new(ROWS_AT_A_TIME);
    let read = button("Read boards").on_press(move || {
        let (Some(text), Some(symbols)) = (text.get(), symbols.get()) else { return };
        let rows = read(&text.value(), &symbols.value());
        if let Ok([Ok(only)]) = rows.as_deref() {
            checker.open(only.board);
        }
        PASTED.set(text.value());
        sheet.set(rows);
        listed.set(ROWS_AT_A_TIME);
    });
    let text = view! {
        <div class="field">
            <label for="pasted">"Boards as text"</label>
            <textarea id="pasted" rows="5" spellcheck="false" placeholder="XO.\n.X.\n..O" prop:value=PASTED.with_borrow(String::clone) node_ref=text />
        </div>
    };
    let symbols = view! {
        <div class="field">
            <label for="symbols">"Symbols (optional)"</label>
            <input id="symbols" type="text" placeholder="X,O,EMPTY" node_ref=symbols />
        </div>
    };
    let rows = live(move || {
        let sheet = sheet.read();
        let rows = sheet.as_deref().unwrap_or_default();
        let more = button("Show more").on_press(move || *listed.write() += ROWS_AT_A_TIME);
        block(
            "stack",
            vec![
                list(
                    "rows boards",
                    rows.iter().take(listed.get()).map(|read| row(checker, read)).collect(),
                ),
                if rows.len() > listed.get() { more } else { nothing() },
            ],
        )
    });
    block(
        "worksheet stack",
        vec![
            block(
                "stack screen",
                vec![
                    subheading("Paste a board, or a worksheet of many"),
                    paragraph(
                        "quiet",
                        "Strings, drawn grids, lists from code, emoji and tables all read.",
                    ),
                    text.into_any(),
                    block("row ends", vec![symbols.into_any(), read]),
                ],
            ),
            status(
                "Worksheet",
                "",
                live_paragraph("name", move || summary(checker, &sheet.read())),
            ),
            rows,
        ],
    )
}

fn read(text: &str, symbols: &str) -> Result<Vec<Row>, String> {
    if text.trim().is_empty() {
        return Err("Type or paste a board into the box first.".into());
    }
    if text.len() > MAX_BYTES {
        return Err(
            "That is more than 1 MB of text. The command “noughts check” reads files of any size."
                .into(),
        );
    }
    let symbols = Some(symbols.trim()).filter(|symbols| !symbols.is_empty());
    let symbols: Option<Symbols> = symbols.map(str::parse).transpose().map_err(sentence)?;
    Ok(read_boards(text, symbols.as_ref()))
}

fn summary(checker: Checker, sheet: &Result<Vec<Row>, String>) -> String {
    let rows = match sheet {
        Ok(rows) if rows.is_empty() => return String::new(),
        Ok(rows) => rows,
        Err(refusal) => return refusal.clone(),
    };
    let (boards, first) = (rows.iter().flatten(), checker.first.get());
    let (read, reachable) = (
        boards.clone().count() as u64,
        boards.filter(|read| is_reachable(read.board, first)).count() as u64,
    );
    summarize(reachable, read - reachable, rows.len() as u64 - read)
}

fn row(checker: Checker, read: &Row) -> Vec<AnyView> {
    let reading = match read {
        Ok(reading) => reading,
        Err(error) => return vec![paragraph("loss", &describe(error))],
    };
    let (board, verdict) = (reading.board, check(reading.board, checker.first.get()));
    let mut text = vec![
        paragraph(tone(&verdict), verdict.title()),
        paragraph("", &verdict.summary()),
        paragraph("quiet", &format!("Line {}, read as {board}", reading.line)),
    ];
    text.extend(reading.notes.iter().map(|note| paragraph("quiet", &sentence(note))));
    vec![
        figure("diagram", drawing::diagram(board)),
        block("", text),
        button("Open").on_press(move || checker.jump_to(board)),
    ]
}

fn describe(error: &ReadError) -> String {
    let hint = if error.wants_symbols() {
        " The Symbols field can say what stands for X, O and empty."
    } else {
        ""
    };
    format!("Line {}: {error}.{hint}", error.line())
}
