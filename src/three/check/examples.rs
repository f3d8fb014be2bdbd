use crate::three::Board;

/// A named board that shows one thing about the check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    /// What it shows.
    pub name: &'static str,
    text: &'static str,
}

impl Example {
    /// The board itself.
    pub fn board(self) -> Board {
        self.text.parse().unwrap_or_default()
    }
}

/// The examples offered beside the check.
pub const EXAMPLES: [Example; 7] = [
    Example { name: "Empty board", text: "........." },
    Example { name: "Too many X marks", text: "XX......." },
    Example { name: "Both sides have a line", text: "XXXOOO..." },
    Example { name: "O moved after X won", text: "XXXOO...O" },
    Example { name: "X to move", text: "XO..X...O" },
    Example { name: "Two lines, one last move", text: "XOXOXOXOX" },
    Example { name: "Full draw", text: "XOXXOOOXX" },
];
