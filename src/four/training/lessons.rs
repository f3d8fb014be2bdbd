//! The lessons. A test quotes each thing that they claim, beside its proof.

use super::{Aim, Block, Lesson, Task};
use crate::{common::Opponent, four::rules::FourInARow};

const fn task(moves: &'static str, aim: Aim, prompt: &'static str, teaching: &'static str) -> Task {
    Task { rules: FourInARow, moves, aim, prompt, teaching }
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        slug: "rules",
        title: "Rules and keys",
        blocks: &[Block::Text(
            "The columns are numbered 1 to 7 from the left, and the rows 1 to 6 from the bottom. Tap a column or press its number. In these lessons X always starts.",
        )],
        tasks: &[
            task(
                "445566",
                Aim::Quickest,
                "You are X. Make four in a row with this move.",
                "Take turns to drop a disc into a column. It falls to the lowest empty place. Four of yours in a line win at once: across, upwards or on a diagonal. A full board with no line is a draw.",
            ),
            task(
                "14141",
                Aim::Hold,
                "You are O, and X has three in one column. Block it.",
                "Three of theirs in a line will be four on their next move, if a disc can land in the last place. Drop yours there first.",
            ),
            task(
                "5352341742335542",
                Aim::Hold,
                "You are X. Make four on a diagonal.",
                "Diagonals are the lines that people miss. Look along both slopes, and at where the next disc in each column would land.",
            ),
        ],
    },
    Lesson {
        slug: "centre",
        title: "The centre",
        blocks: &[
            Block::Text(
                "The game is solved. With best play, whoever starts wins by opening in column 4, draws with column 3 or 5, and loses with any other. That win takes 21 moves against the best defence, and one slip can throw it away.",
            ),
            Block::LineCounts,
        ],
        tasks: &[
            task(
                "",
                Aim::Hold,
                "You are X. Find the only first move that wins by force.",
                "There are 69 lines of four. A corner lies on just 3 of them, but the two middle places of column 4 lie on 13 each. Every line across or on a diagonal needs a disc in column 4.",
            ),
            task(
                "",
                Aim::Play(Opponent::Ash),
                "You are X against Ash. Play a game, and favour the centre.",
                "Discs in the middle columns join the most lines, so they give you the most ways to make four.",
            ),
        ],
    },
    Lesson {
        slug: "open-three",
        title: "The open three",
        blocks: &[],
        tasks: &[
            task(
                "4455",
                Aim::Finish,
                "You are X. Make an open three, and win in two moves.",
                "A winning place is an empty one that would give you four. If a disc can land there now, it is a threat. Two threats at once are a fork, and one move cannot block both. The simplest is the open three: three side by side, with a threat at each end.",
            ),
            task(
                "445",
                Aim::Hold,
                "You are O. Stop X from making an open three.",
                "Stop an open three while there are only two. When they have a pair in the bottom row with room on both sides, drop a disc right next to it.",
            ),
            task(
                "3355",
                Aim::Finish,
                "You are X, and your pair has a gap. Win in two moves.",
                "A pair with a gap makes an open three too. It can win a game in four moves, along the bottom row.",
            ),
        ],
    },
    Lesson {
        slug: "under",
        title: "Never play under",
        blocks: &[],
        tasks: &[
            task(
                "453335355355466431444",
                Aim::Hold,
                "You are O, and two of the four open columns lose at once. Find a safe one.",
                "A winning place high in a column has to wait, as no disc can land there yet. It becomes a threat when somebody fills the place right under it.",
            ),
            task(
                "3335145242644465543",
                Aim::Hold,
                "You are O. Find a column where X cannot win on top of your disc.",
                "So before you drop a disc, look at the place above where it will land. Would they win there? Then play elsewhere, or they can win on top of you. Would you win there? Then think twice, as your disc lets them block it.",
            ),
        ],
    },
    Lesson {
        slug: "stacks",
        title: "Stacks",
        blocks: &[],
        tasks: &[
            task(
                "63225364663",
                Aim::Finish,
                "You are O. Make a stack, and win in two moves.",
                "Two of your winning places, one right on top of the other, are a stack. When the lower one is a threat, blocking it does not help: the block lands under the upper one, and you win there.",
            ),
            task(
                "2564373455544",
                Aim::Finish,
                "You are O. Make a stack, fill the column up to it, and win in three moves.",
                "If your stack is higher up, you can fill the column yourself to reach it. First check that you will not be playing under a winning place of theirs.",
            ),
        ],
    },
    Lesson {
        slug: "runs",
        title: "Forced runs",
        blocks: &[],
        tasks: &[
            task(
                "5351453646",
                Aim::Finish,
                "You are X. Make a threat, then a fork, and win in three moves.",
                "Unless they can win at once, your opponent must block a threat or lose. So when you make one, you know where their next disc will land.",
            ),
            task(
                "351676543224",
                Aim::Finish,
                "You are X. Make a threat with every disc, and win in four moves.",
                "Picture your threat and their block, and look again: the block may lift a column to just where you need it. A run of threats wins if it ends in one that a block cannot stop, and never lets them win first.",
            ),
        ],
    },
    Lesson {
        slug: "odd-even",
        title: "Odd and even rows",
        blocks: &[],
        tasks: &[
            task(
                "564432444534536331215655311222117727",
                Aim::Finish,
                "You are X, with a winning place in row 5. Win by making O play under it.",
                "Nobody may pass, so late in a game you can be forced to play under a winning place. Who will be? Count the rows from the bottom: 1, 3 and 5 are odd, and 2, 4 and 6 are even.",
            ),
            task(
                "55254333355443435144227667172211211",
                Aim::Finish,
                "You are O, with a winning place in row 4. Win by making X play under it.",
                "Six full columns hold 36 discs, an even number. So in the last open column, whoever started the game gets the odd rows, and the other side gets the even ones.",
            ),
            task(
                "554331435454553643346672211176",
                Aim::Hold,
                "You are X. Make a winning place in an odd row.",
                "If you started, look for a winning place in an odd row. If you went second, look for one in an even row. This is a guide, not a promise. You can have such a place and still lose.",
            ),
        ],
    },
    Lesson {
        slug: "follow-up",
        title: "Following up",
        blocks: &[],
        tasks: &[
            task(
                "454424452253423555",
                Aim::FollowPlan,
                "You are O against Queen. Win by playing on top of her disc every time.",
                "Before her move, every column has an even number of empty places. So if you always play on top, she gets the odd rows and you get the even ones. Your star is in an even row, and in the end she must play under it.",
            ),
            task(
                "344454432435355323",
                Aim::FollowPlan,
                "You are O against Queen, and your star is in the top row. Follow up, and win.",
                "This is called following up, and it needs no looking ahead. Queen has a winning place too, but while you follow up she never gets it.",
            ),
        ],
    },
    Lesson {
        slug: "odd-place",
        title: "The odd place",
        blocks: &[],
        tasks: &[
            task(
                "7344444335375654555",
                Aim::FollowPlan,
                "You are X against Queen. Keep your star, and make her play under it.",
                "You started, and your star is in an odd row. Nobody wants to play under it. Before her move each other column has an even number of empty places, so keep playing on top of her, and she runs out of other moves first.",
            ),
            task(
                "144353255453344455731",
                Aim::FollowPlan,
                "You are X against Queen. Use the pair, and win on your star.",
                "Before her move, columns 3 and 7 each have an odd number of empty places. So pair their next places: when Queen takes one, take the other. After any other disc, play on top.",
            ),
        ],
    },
];
