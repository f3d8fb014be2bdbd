//! The most recent matches, to reopen or share.

use leptos::prelude::*;
use noughts::app::{link::Link, series::Record};

use crate::{
    parts::{
        drawing,
        layout::{block, figure, heading, link, list, live, paragraph},
    },
    platform,
    profile::Profile,
};

const LISTED: usize = 100;

pub fn page(profile: Profile) -> AnyView {
    let matches = live(move || {
        let rows: Vec<_> =
            profile.series(|series| series.records().iter().rev().take(LISTED).map(row).collect());
        if rows.is_empty() {
            return paragraph(
                "",
                "No matches yet. Each one that you finish will be here, to review or share.",
            );
        }
        list("rows boards", rows)
    });
    block(
        "sheet",
        vec![
            heading("Recent matches"),
            matches,
            block("row", vec![link("button", "Back to the game", &Link::Play)]),
        ],
    )
}

fn row(Record { played, finished_at, .. }: &Record) -> Vec<AnyView> {
    let (game, choices) = (played.game(), played.choices());
    let sides = match choices.opponent.bot() {
        Some(bot) => format!("{} against {bot}", choices.mark),
        None => choices.opponent.to_string(),
    };
    let practice = if played.is_practice() { " · practice" } else { "" };
    let lines = vec![
        link("name whole-row", &played.status(), &Link::Review(game.clone())),
        paragraph("quiet", &format!("{sides} · {}{practice}", choices.rules)),
        paragraph("quiet", &platform::date_and_time(*finished_at)),
    ];
    vec![figure("diagram", drawing::diagram(game.position().board())), block("", lines)]
}
