use leptos::{prelude::*, task::spawn_local};
use noughts::{
    Rules,
    app::{
        link::Link,
        saved::{Backup, Settings, Trouble},
    },
    words::count,
};
use web_sys::{Event, File, HtmlInputElement};

use super::everything;
use crate::{
    parts::{
        choices::Choice,
        controls::{Button, LinkButton},
    },
    platform::{clock, files, focus, storage},
    profile::{self, Profile},
};

#[component]
pub fn SettingsPage() -> impl IntoView {
    view! {
        <div class="sheet">
            <h1>"Settings"</h1>
            <div class="cards">
                <Switch name="Digit shortcuts" field=|settings| &mut settings.digit_keys>
                    "1 to 9 play a square or a column, and B reads the board to a screen reader. With this off, B works only on the board."
                </Switch>
                <Switch name="Number pad matches its layout" field=|settings| &mut settings.pad_layout>
                    "The pad's 7 is the top left square, and its 1 the bottom left."
                </Switch>
                <Switch name="Sounds" field=|settings| &mut settings.sounds>
                    "Soft tones for a mark, a fall and a result."
                </Switch>
            </div>
            <Data />
        </div>
    }
}

#[component]
fn Switch(
    name: &'static str,
    field: fn(&mut Settings) -> &mut bool,
    children: Children,
) -> impl IntoView {
    let profile = Profile::<Rules>::here();
    let toggle = move || {
        let mut settings = profile::settings();
        *field(&mut settings) ^= true;
        profile.change(|saved| saved.set_settings(settings));
    };
    view! {
        <Choice kind="checkbox" group=name checked=move || *field(&mut profile::settings()) on_choose=toggle>
            <span class="name">{name}</span>" "<span class="detail">{children()}</span>
        </Choice>
    }
}

#[component]
fn Data() -> impl IntoView {
    let (message, is_at_risk) = (RwSignal::new(String::new()), RwSignal::new(false));
    spawn_local(async move { _ = is_at_risk.try_set(!storage::is_persistent().await) });
    let tell = move |text: String| {
        message.try_set(text);
        focus::show(".outcome");
    };
    let export = move || {
        let name = format!("noughts-{}.json", clock::today());
        tell(match files::save_text(&name, &everything::export().encode()) {
            Ok(()) => format!("Exported as {name}."),
            Err(_) => "This browser would not save the file.".into(),
        });
    };
    let on_file = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            spawn_local(async move {
                tell(import(&file).await);
                // Lets the same file be chosen again.
                input.set_value("");
            });
        }
    };
    let is_full = move || profile::troubles().contains(&Trouble::Full);
    let make_room = move || {
        tell(match everything::make_room() {
            0 => "Nothing here can be stored more tightly. Export, to keep your latest matches."
                .into(),
            packed => format!(
                "Packed {}. Every tally and match is as it was.",
                count(packed as u64, "result")
            ),
        });
    };
    view! {
        <div class="stack">
            <h2>"Your data"</h2>
            <p>
                "Matches, tallies, progress and settings stay in this browser, and are sent nowhere. "
                "Export them as one file to keep a copy or to move them. An import adds to what is here."
            </p>
            <Show when=move || is_at_risk.get()>
                <p class="notice">
                    "This browser has not promised to keep them. Safari deletes a site's data after seven days of use without a visit, "
                    "and an app added to an iPhone's home screen starts empty. Export a copy to be safe."
                </p>
            </Show>
            <div class="row">
                <Button primary=is_at_risk on_press=export>"Export"</Button>
                <label class="button">"Import"<input type="file" on:change=on_file /></label>
                <Show when=is_full><Button on_press=make_room>"Make room"</Button></Show>
                <LinkButton to={<Link>::Matches.to_string()}>"Recent matches"</LinkButton>
            </div>
            <p class="outcome" role="status" aria-label="Data">{message}</p>
        </div>
    }
}

async fn import(file: &File) -> String {
    let refusal = |cause: &dyn std::fmt::Display| {
        format!("{} was not imported: {cause}. Nothing has changed.", file.name())
    };
    match files::read(file, Backup::MAX_BYTES).await.map(|bytes| Backup::decode(&bytes)) {
        Ok(Ok(backup)) => {
            format!("Read {}. {}", file.name(), everything::import(backup))
        }
        Ok(Err(cause)) => refusal(&cause),
        Err(_) => refusal(&"the browser could not read it"),
    }
}
