//! Keys, sounds, and the player's data.

use leptos::{prelude::*, task::spawn_local};
use noughts::app::{
    link::Link,
    saved::{Backup, Settings},
};
use web_sys::{File, HtmlInputElement};

use crate::{
    parts::{
        controls::{button, switch},
        layout::{block, heading, link, live_paragraph, paragraph, status, subheading},
    },
    platform::{self, files},
    profile::Profile,
};

pub fn page(profile: Profile) -> AnyView {
    let setting = |text, detail, field: fn(&mut Settings) -> &mut bool| {
        switch(
            text,
            detail,
            move || *field(&mut profile.settings()),
            move || {
                let mut settings = profile.settings();
                *field(&mut settings) ^= true;
                profile.set_settings(settings);
            },
        )
    };
    let switches = vec![
        setting(
            "Digit shortcuts",
            " 1 to 9 play a square, and B reads the board to a screen reader. With this off, B works only on the board.",
            |settings| &mut settings.digit_keys,
        ),
        setting(
            "Number pad matches its layout",
            " The pad's 7 is the top left square, and its 1 the bottom left.",
            |settings| &mut settings.pad_layout,
        ),
        setting("Sounds", " Soft tones for a mark, a fall and a result.", |settings| {
            &mut settings.sounds
        }),
    ];
    block("sheet", vec![heading("Settings"), block("cards", switches), data(profile)])
}

fn data(profile: Profile) -> AnyView {
    let message = RwSignal::new(String::new());
    let export = button("Export").on_press(move || {
        let name = format!("noughts-{}.json", platform::today());
        message.set(match files::save_text(&name, &profile.export().encode()) {
            Ok(()) => format!("Exported as {name}."),
            Err(_) => "This browser would not save the file.".into(),
        });
    });
    let on_file = move |event: web_sys::Event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            spawn_local(async move {
                message.try_set(import(profile, &file).await);
                // Lets the same file be chosen again.
                input.set_value("");
            });
        }
    };
    let import =
        view! { <label class="button">"Import"<input type="file" on:change=on_file /></label> }
            .into_any();
    block(
        "stack",
        vec![
            subheading("Your data"),
            paragraph(
                "",
                "Matches, tallies, puzzle progress and settings stay in this browser, and are sent nowhere. Export them as one file to keep a copy or to move them. An import adds to what is here.",
            ),
            block("row", vec![export, import, link("button", "Recent matches", &Link::Matches)]),
            status("Data", "feedback", live_paragraph("", move || message.get())),
        ],
    )
}

async fn import(profile: Profile, file: &File) -> String {
    let refusal = |cause: &dyn std::fmt::Display| {
        format!("{} was not imported: {cause}. Nothing has changed.", file.name())
    };
    match files::read(file, Backup::MAX_BYTES).await.map(|bytes| Backup::decode(&bytes)) {
        Ok(Ok(backup)) => format!(
            "Imported {}. Matches that were new here: {}.",
            file.name(),
            profile.import(backup)
        ),
        Ok(Err(cause)) => refusal(&cause),
        Err(_) => refusal(&"the browser could not read it"),
    }
}
