/// The examples offered beside the check, each with its name.
pub const EXAMPLES: [(&str, &str); 7] = [
    ("Empty board", "........."),
    ("Too many X marks", "XX......."),
    ("Both sides have a line", "XXXOOO..."),
    ("O moved after X won", "XXXOO...O"),
    ("X to move", "XO..X...O"),
    ("Two lines, one last move", "XOXOXOXOX"),
    ("Full draw", "XOXXOOOXX"),
];
