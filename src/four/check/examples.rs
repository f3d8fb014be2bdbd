use crate::four::rules::Board;

/// A board worth trying, with X starting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Example {
    pub name: &'static str,
    rows: &'static str,
}

#[doc(hidden)]
impl Example {
    pub fn board(self) -> Board {
        self.rows.parse().unwrap_or_default()
    }
}

/// Boards that can occur, and then one for each fault.
pub const EXAMPLES: [Example; 8] = [
    Example { name: "Just two orders", rows: "......./......./......./....O../..X.X../..OXO.." },
    Example { name: "A win for X", rows: "...O.../...X.O./..OOXXO/..OXOXX/O.XOXXX/O.XXOOX" },
    Example { name: "A draw", rows: "OOXXOOX/XXOOXXO/OOXXOOX/XXOOXXO/OOXXOOX/XXOOXXO" },
    Example { name: "A floating disc", rows: "......./......./......./...X.../......./..OX..." },
    Example { name: "Too many X", rows: "......./......./......./......./...X.../..XXO.." },
    Example { name: "Two winners", rows: "......./......./..X.O../..X.O../..X.O../..X.O.." },
    Example { name: "Play after a win", rows: "......./......./......./......./.OOO.../.XXXXO." },
    Example { name: "No order of moves", rows: "......./......./......./..X..../..O..../X.O...." },
];
