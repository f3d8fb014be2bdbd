//! The lesson beside the check. A test holds each point against the boards that show it.

use crate::three::{Board, check::EXAMPLES};

/// One thing about the check, and two boards that show it.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub title: &'static str,
    pub text: &'static str,
    boards: [&'static str; 2],
}

impl Point {
    pub fn boards(self) -> [Board; 2] {
        self.boards.map(|text| text.parse().unwrap_or_default())
    }
}

pub const POINTS: [Point; 5] = [
    Point {
        title: "Count the turns",
        text: "The sides take turns, and X goes first. So X always has as many marks as O, or one more.",
        boards: ["XO..X....", "XX......."],
    },
    Point {
        title: "Equal counts settle nothing",
        text: "Both of these boards have three marks each. But the first line ends a game, so there is never time for the other side to make one.",
        boards: ["XOXOXO...", "XXXOOO..."],
    },
    Point {
        title: "Who was allowed the last move?",
        text: "The winner makes the last move. If X has a line, X must be one mark ahead. If O has one, the counts must be level.",
        boards: ["XXXOO....", "XXXOO...O"],
    },
    Point {
        title: "Two lines from one move",
        text: "One side can have two lines. They cross at one square, and that mark came last.",
        boards: ["XOXOXOXOX", "XXXXOOXOO"],
    },
    Point {
        title: "A next turn, or a finished board",
        text: "While play goes on, the counts tell who is next. After a line or a full board nobody is, whatever the counts say.",
        boards: ["XO..X...O", "XOXXOOOXX"],
    },
];

/// Boards to edit: a title, what to do, and where to start.
pub const TRIES: [(&str, &str, (&str, &str)); 2] = [
    (
        "Try it: repair a board",
        "This is “O moved after X won”. Press an O to take it off, and so undo the move that came too late.",
        EXAMPLES[3],
    ),
    (
        "Try it: take out the last move",
        "This is “Two lines, one last move”. Press the centre to take it out, and see who is next. Press it again to put it back.",
        EXAMPLES[5],
    ),
];

pub const LIMITS: &str = "Only that some legal game passes through the board. It does not show that a picture is genuine, which game was really played, that the play was good, or that anyone can win next. And it holds only for this grid, with play stopping at the first line.";

pub const VERIFICATION: &str = "Counting is a shortcut, so it is held against a search that shares none of its logic. The search plays every game there is, and notes each board that it meets. The two must agree on every way to fill the grid, whichever side starts.";
