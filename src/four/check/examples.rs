/// Boards that can occur, and then one for each fault, each with its name. X starts.
pub const EXAMPLES: [(&str, &str); 8] = [
    ("Just two orders", "......./......./......./....O../..X.X../..OXO.."),
    ("A win for X", "...O.../...X.O./..OOXXO/..OXOXX/O.XOXXX/O.XXOOX"),
    ("A draw", "OOXXOOX/XXOOXXO/OOXXOOX/XXOOXXO/OOXXOOX/XXOOXXO"),
    ("A floating disc", "......./......./......./...X.../......./..OX..."),
    ("Too many X", "......./......./......./......./...X.../..XXO.."),
    ("Two winners", "......./......./..X.O../..X.O../..X.O../..X.O.."),
    ("Play after a win", "......./......./......./......./.OOO.../.XXXXO."),
    ("No order of moves", "......./......./......./..X..../..O..../X.O...."),
];
