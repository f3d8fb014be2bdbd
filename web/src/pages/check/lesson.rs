//! How the check reasons. Every verdict on show comes from the library.

use leptos::prelude::*;
use noughts::{
    Board, Mark,
    check::{EXAMPLES, check, is_reachable, verify},
};

use super::{cycled, tone};
use crate::{
    parts::{
        board::{Purpose, board},
        controls::button,
        drawing,
        layout::{block, figure, live, nothing, paragraph, span, status, subheading},
        picture::Picture,
    },
    profile::Profile,
};

/// A title, what it teaches, and the boards that show it.
const POINTS: [(&str, &str, [&str; 2]); 5] = [
    (
        "Count the turns",
        "The sides take turns, and X goes first. So X always has as many marks as O, or one more.",
        ["XO..X....", "XX......."],
    ),
    (
        "Equal counts settle nothing",
        "Both of these boards have three marks each. But the first line ends a game, so there is never time for the other side to make one.",
        ["XOXOXO...", "XXXOOO..."],
    ),
    (
        "Who was allowed the last move?",
        "The winner makes the last move. If X has a line, X must be one mark ahead. If O has one, the counts must be level.",
        ["XXXOO....", "XXXOO...O"],
    ),
    (
        "Two lines from one move",
        "One side can have two lines. They cross at one square, and that mark came last.",
        ["XOXOXOXOX", "XXXXOOXOO"],
    ),
    (
        "A next turn, or a finished board",
        "While play goes on, the counts tell who is next. After a line or a full board nobody is, whatever the counts say.",
        ["XO..X...O", "XOXXOOOXX"],
    ),
];

pub fn section(profile: Profile) -> AnyView {
    let [_, _, _, late_move, _, two_lines, _] = EXAMPLES;
    let parse = |text: &str| text.parse().unwrap_or_default();
    let mut cards: Vec<_> = POINTS
        .map(|(title, text, boards)| {
            card(
                title,
                text,
                block("specimens", boards.map(|text| specimen("", parse(text))).into()),
            )
        })
        .into();
    cards.push(card(
        "What “reachable” does not prove",
        "Only that some legal game passes through the board. It does not show that a picture is genuine, which game was really played, that the play was good, or that anyone can win next. And it holds only for this grid, with play stopping at the first line.",
        nothing(),
    ));
    cards.push(card(
        "Try it: repair a board",
        "This is “O moved after X won”. Press an O to take it off, and so undo the move that came too late.",
        guided_try(profile, 1, late_move.board()),
    ));
    cards.push(card(
        "Try it: take out the last move",
        "This is “Two lines, one last move”. Press the centre to take it out, and see who is next. Press it again to put it back.",
        guided_try(profile, 2, two_lines.board()),
    ));
    let examples =
        block("specimens", EXAMPLES.map(|example| specimen(example.name, example.board())).into());
    block(
        "primer stack",
        vec![
            block("topics", cards),
            card("The seven examples", "Each with X starting.", examples),
            card(
                "How the check is verified",
                "Counting is a shortcut, so it is held against a search that shares none of its logic. The search plays every game there is, and notes each board that it meets. The two must agree on every way to fill the grid, whichever side starts.",
                comparison(),
            ),
        ],
    )
}

fn card(title: &str, text: &str, content: AnyView) -> AnyView {
    block("card", vec![subheading(title), paragraph("", text), content])
}

fn short_verdict(board: Board) -> AnyView {
    let verdict = check(board, Mark::X);
    block(
        "",
        vec![
            span(tone(&verdict), &format!("{}. ", verdict.title())),
            span("detail", &verdict.summary()),
        ],
    )
}

fn specimen(name: &str, board: Board) -> AnyView {
    block(
        "specimen",
        vec![
            figure("diagram", drawing::diagram(board)),
            paragraph("name", name),
            short_verdict(board),
        ],
    )
}

/// A board on which a press takes a mark off or puts it back.
fn guided_try(profile: Profile, number: u8, start: Board) -> AnyView {
    let shown = RwSignal::new(start);
    let press = move |square| {
        let now = shown.get();
        shown.set(match start.get(square) {
            None => cycled(now, square),
            original => now.with(square, original.filter(|_| now.get(square).is_none())),
        });
    };
    let name = if number == 1 { "First try" } else { "Second try" };
    block(
        "try",
        vec![
            board(profile, Purpose::Try(number), move || Picture::of_board(shown.get()), press),
            status(name, "", live(move || short_verdict(shown.get()))),
        ],
    )
}

fn comparison() -> AnyView {
    let findings = RwSignal::new(Vec::<String>::new());
    let run =
        button("Run the comparison").on_press(move || findings.set(Mark::ALL.map(compare).into()));
    let findings = live(move || {
        block("stack", findings.get().iter().map(|text| paragraph("", text)).collect())
    });
    block("stack", vec![block("row", vec![run]), status("Comparison", "", findings)])
}

fn compare(first: Mark) -> String {
    verify(first, is_reachable).sentences().join(" ")
}
