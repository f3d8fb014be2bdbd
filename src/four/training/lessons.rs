//! The lessons. A test quotes each thing that they claim, beside its proof.

use super::{Aim, Block, Lesson, Task};
use crate::{common::Opponent, four::rules::FourInARow};

const fn task(moves: &'static str, aim: Aim, prompt: &'static str) -> Task {
    Task { rules: FourInARow, moves, aim, prompt }
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        slug: "rules",
        title: "Rules and keys",
        blocks: &[
            Block::Text(
                "Take turns to drop a disc into a column. It falls to the lowest empty place. Four of yours in a line win at once: across, upwards or on a diagonal. A full board with no line is a draw.",
            ),
            Block::Text(
                "The columns are numbered 1 to 7 from the left, and the rows 1 to 6 from the bottom. Tap a column or press its number. In these lessons X always starts.",
            ),
        ],
        tasks: &[
            task("445566", Aim::Quickest, "You are X. Make four in a row with this move."),
            task("14141", Aim::Hold, "You are O, and X has three in one column. Block it."),
            task("5352341742335542", Aim::Hold, "You are X. Make four on a diagonal."),
        ],
    },
    Lesson {
        slug: "centre",
        title: "The centre",
        blocks: &[
            Block::Text(
                "There are 69 lines of four. A corner lies on just 3 of them, but the two middle places of column 4 lie on 13 each. Every line across or on a diagonal needs a disc in column 4.",
            ),
            Block::LineCounts,
            Block::Text(
                "The game is solved. With best play, whoever starts wins by opening in column 4, draws with column 3 or 5, and loses with any other. That win takes 21 moves against the best defence, and one slip can throw it away.",
            ),
        ],
        tasks: &[
            task("", Aim::Hold, "You are X. Find the only first move that wins by force."),
            task(
                "",
                Aim::Play(Opponent::Ash),
                "You are X against Ash. Play a game, and favour the centre.",
            ),
        ],
    },
    Lesson {
        slug: "open-three",
        title: "The open three",
        blocks: &[
            Block::Text(
                "A winning place is an empty one that would give you four. If a disc can land there now, it is a threat. Two threats at once are a fork, and one move cannot block both.",
            ),
            Block::Text(
                "The simplest fork is the open three: three side by side, with a threat at each end. It can win a game in four moves, along the bottom row.",
            ),
            Block::Text(
                "So act while there are only two. When they have a pair in the bottom row with room on both sides, drop a disc right next to it.",
            ),
        ],
        tasks: &[
            task("4455", Aim::Finish, "You are X. Make an open three, and win in two moves."),
            task("445", Aim::Hold, "You are O. Stop X from making an open three."),
            task("3355", Aim::Finish, "You are X, and your pair has a gap. Win in two moves."),
        ],
    },
    Lesson {
        slug: "under",
        title: "Never play under",
        blocks: &[
            Block::Text(
                "A winning place high in a column has to wait, as no disc can land there yet. It becomes a threat when somebody fills the place right under it.",
            ),
            Block::Text("So before you drop a disc, look at the place above where it will land."),
            Block::Points(&[
                ("Would they win there?", "Then play elsewhere, or they can win on top of you."),
                ("Would you win there?", "Then think twice, as your disc lets them block it."),
            ]),
        ],
        tasks: &[
            task(
                "453335355355466431444",
                Aim::Hold,
                "You are O, and two of the four open columns lose at once. Find a safe one.",
            ),
            task(
                "3335145242644465543",
                Aim::Hold,
                "You are O. Find a column where X cannot win on top of your disc.",
            ),
        ],
    },
    Lesson {
        slug: "stacks",
        title: "Stacks",
        blocks: &[
            Block::Text(
                "Two of your winning places, one right on top of the other, are a stack. When the lower one is a threat, blocking it does not help: the block lands under the upper one, and you win there.",
            ),
            Block::Text(
                "If your stack is higher up, you can fill the column yourself to reach it. First check that you will not be playing under a winning place of theirs.",
            ),
        ],
        tasks: &[
            task("63225364663", Aim::Finish, "You are O. Make a stack, and win in two moves."),
            task(
                "2564373455544",
                Aim::Finish,
                "You are O. Make a stack, fill the column up to it, and win in three moves.",
            ),
        ],
    },
    Lesson {
        slug: "runs",
        title: "Forced runs",
        blocks: &[
            Block::Text(
                "Unless they can win at once, your opponent must block a threat or lose. So when you make one, you know where their next disc will land.",
            ),
            Block::Text(
                "That lets you plan ahead. Picture your threat and their block, and look at the board again: the block may lift a column to just where you need it. A run of threats wins if it ends in one that a block cannot stop, and never lets them win first.",
            ),
        ],
        tasks: &[
            task(
                "5351453646",
                Aim::Finish,
                "You are X. Make a threat, then a fork, and win in three moves.",
            ),
            task(
                "351676543224",
                Aim::Finish,
                "You are X. Make a threat with every disc, and win in four moves.",
            ),
        ],
    },
    Lesson {
        slug: "odd-even",
        title: "Odd and even rows",
        blocks: &[
            Block::Text(
                "Nobody may pass, so late in a game you can be forced to play under a winning place. Who will be? Count the rows from the bottom: 1, 3 and 5 are odd, and 2, 4 and 6 are even.",
            ),
            Block::Text(
                "Six full columns hold 36 discs, an even number. So in the last open column, whoever started the game gets the odd rows, and the other side gets the even ones.",
            ),
            Block::Points(&[
                ("If you started,", "look for a winning place in an odd row."),
                ("If you went second,", "look for one in an even row."),
            ]),
            Block::Text(
                "This is a guide, not a promise. You can have such a place and still lose.",
            ),
        ],
        tasks: &[
            task(
                "564432444534536331215655311222117727",
                Aim::Finish,
                "You are X, with a winning place in row 5. Win by making O play under it.",
            ),
            task(
                "55254333355443435144227667172211211",
                Aim::Finish,
                "You are O, with a winning place in row 4. Win by making X play under it.",
            ),
            task(
                "554331435454553643346672211176",
                Aim::Hold,
                "You are X. Make a winning place in an odd row.",
            ),
        ],
    },
];
