//! The lessons. A test holds each thing that they say of a position against the solver.

use super::{Aim, Block, Lesson, Task};
use crate::{
    common::Opponent,
    three::Rules::{self, Classic, Vanishing},
};

const fn task(
    rules: Rules,
    moves: &'static str,
    aim: Aim,
    prompt: &'static str,
    teaching: &'static str,
) -> Task {
    Task { rules, moves, aim, prompt, teaching }
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        slug: "rules",
        title: "Rules and keys",
        blocks: &[Block::Text(
            "The squares are numbered 1 to 9, row by row from the top left. Tap one or press its number. You can also move about with Tab or the arrow keys, and press Enter. B reads the board out to a screen reader.",
        )],
        tasks: &[
            task(
                Classic,
                "1425",
                Aim::Quickest,
                "You are X. Finish your line.",
                "Take turns to put your mark on an empty square. Three in a row, a column or a diagonal wins at once. A full board with no line is a draw.",
            ),
            task(
                Classic,
                "152",
                Aim::Hold,
                "You are O, and X has two in the top row. Block it.",
                "Two of theirs in a line, with its third square empty, will win on their next move. Take that square first.",
            ),
        ],
    },
    Lesson {
        slug: "draw",
        title: "Why it is a draw",
        blocks: &[Block::Text(
            "This is no guess. Classic has 5,478 positions, and Noughts works out every one. Each win that you have ever seen began with somebody's mistake.",
        )],
        tasks: &[task(
            Classic,
            "",
            Aim::HoldAndPlayOn,
            "You are X against Queen, who makes no mistakes. Hold her to a draw.",
            "One threat can always be blocked, so a careful player loses only to two at once. Whichever square X opens on, O has a reply that keeps that from ever happening, and X can be just as careful.",
        )],
    },
    Lesson {
        slug: "openings",
        title: "Openings",
        blocks: &[Block::LineCounts],
        tasks: &[
            task(
                Classic,
                "1",
                Aim::Hold,
                "You are O, and X took a corner. Find the one safe reply.",
                "The centre lies on four lines, a corner on three and an edge on two. Every opening draws, but the first reply matters. Against a corner, only the centre holds.",
            ),
            task(
                Classic,
                "5",
                Aim::Hold,
                "You are O, and X took the centre. Reply safely.",
                "Against the centre, only a corner holds.",
            ),
            task(
                Classic,
                "2",
                Aim::Hold,
                "You are O, and X took an edge. Half of your replies lose.",
                "Against an edge, take the centre, a corner next to it, or the edge across from it.",
            ),
        ],
    },
    Lesson {
        slug: "forks",
        title: "Forks",
        blocks: &[Block::Text(
            "On the first board, X has played 1 and 5, and O blocks on 9. Now X plays 7, and threatens both 3 and 4. To find a fork, look for the square where two of your open lines cross.",
        )],
        tasks: &[
            task(
                Classic,
                "1259",
                Aim::Finish,
                "You are X. Make a fork, then win.",
                "A winning square is an empty one that would give you a line. Having one is a threat. Having two at once is a fork, and one move cannot block both. To find one, look where two of your open lines cross.",
            ),
            task(
                Classic,
                "1593",
                Aim::Finish,
                "You are X, and O threatens. Block and fork with one move, then win.",
                "A block is a move like any other, so look at what else it does. It can make a fork.",
            ),
        ],
    },
    Lesson {
        slug: "questions",
        title: "The two questions",
        blocks: &[],
        tasks: &[
            task(
                Classic,
                "513",
                Aim::Hold,
                "You are O. Could X win next?",
                "If you cannot win on the spot, ask two things before you move. First: Could they win next? Then block. Nothing else matters.",
            ),
            task(
                Classic,
                "254",
                Aim::Hold,
                "You are O, and X has no threat. Could X fork next?",
                "The second question: Could they fork next? Then stop it now. A move later is too late.",
            ),
        ],
    },
    Lesson {
        slug: "trap",
        title: "Stopping a fork",
        blocks: &[Block::Text(
            "That is the opposite-corner trap. After X on 1, O on 5 and X on 9, a corner loses, because X's forced block is a fork. Any edge draws.",
        )],
        tasks: &[
            task(
                Classic,
                "159",
                Aim::Hold,
                "You are O. Step round the trap.",
                "The surest way to stop a fork is often to attack: make a threat, and they must spend their move on it. But look at where they will have to block. If that square makes their fork, you have pushed them into winning.",
            ),
            task(
                Classic,
                "519",
                Aim::Hold,
                "You are O, and this time X has the centre. Now every edge loses.",
                "Pick a threat whose forced block makes no fork. Which squares do that depends on where their marks are, so look afresh each time.",
            ),
        ],
    },
    Lesson {
        slug: "steps",
        title: "The seven steps",
        blocks: &[
            Block::Text("Play the first step that applies."),
            Block::Points(&[
                ("Win.", ""),
                ("Block.", ""),
                ("Fork.", ""),
                (
                    "Stop a fork.",
                    "If they have one coming, make a threat whose forced block is not itself a fork. Failing that, leave them no fork.",
                ),
                ("Take the centre.", ""),
                ("Take the corner opposite", "one of theirs."),
                ("Take any corner,", "or else any edge."),
            ]),
        ],
        tasks: &[
            task(
                Classic,
                "",
                Aim::Play(Opponent::Ash),
                "You are X against Ash. Follow the steps.",
                "Play the first step that applies: win, block, fork, stop a fork, centre, opposite corner, any corner, any edge.",
            ),
            task(
                Classic,
                "1",
                Aim::Play(Opponent::Queen),
                "You are O against Queen. Follow the steps.",
                "Followed from your first move, the steps never lose.",
            ),
            task(
                Classic,
                "168",
                Aim::Play(Opponent::Queen),
                "You are O, taking the steps up halfway. Take care.",
                "Taken up halfway, the steps can lose: after 1, 6, 8 they allow 9, which loses.",
            ),
        ],
    },
    Lesson {
        slug: "vanishing",
        title: "Vanishing",
        blocks: &[
            Block::Text(
                "The mark about to go flickers. You cannot play on its square, but your opponent can once it has gone. Sixty moves in all with no line is a draw, and a line on the sixtieth still wins.",
            ),
            Block::Spoiler(
                "Spoiler: who wins Vanishing?",
                "The starter, with their seventh mark, but only by opening on an edge. The centre and the corners draw. So Queen wins every match that she starts, and you can beat her when you do.",
            ),
        ],
        tasks: &[task(
            Vanishing,
            "",
            Aim::WatchFall(Opponent::Ash),
            "You are X against Ash. Place four marks, and watch the first one fall.",
            "You hold three marks at most. Placing a fourth removes your oldest, and only then do lines count. The dots under a mark show how many of your turns it has left.",
        )],
    },
    Lesson {
        slug: "tips",
        title: "Three Vanishing tips",
        blocks: &[],
        tasks: &[
            task(
                Vanishing,
                "162459",
                Aim::Quickest,
                "You are X, with two pairs that look like wins. Only one is.",
                "Build with your two newest marks. A pair that includes your oldest is no threat: it goes as the third mark lands.",
            ),
            task(
                Vanishing,
                "12574",
                Aim::Hold,
                "You are O, and X has two pairs with room to finish. Block the real one.",
                "Read your opponent the same way. Only their two newest marks can hurt you, so there are no forks.",
            ),
            task(
                Vanishing,
                "12348",
                Aim::Finish,
                "You are O. Win in two moves, by waiting for a block to fall.",
                "Blocks expire. When the mark that blocks a line falls, the threat comes back, and it cannot be blocked again in time.",
            ),
        ],
    },
    Lesson {
        slug: "opponents",
        title: "Ash, Rook and Queen",
        blocks: &[],
        tasks: &[
            task(
                Classic,
                "",
                Aim::Play(Opponent::Ash),
                "You are X against Ash. Keep making threats.",
                "All three take a win when they have one. Ash blocks two threats in three. With nothing to block, half of Ash's moves are random and half are perfect.",
            ),
            task(
                Classic,
                "",
                Aim::Play(Opponent::Rook),
                "You are X against Rook. Try for a fork.",
                "Rook always blocks. With nothing to block, one move in four looks only as far as your reply, so a fork can catch it.",
            ),
            task(
                Classic,
                "1",
                Aim::Play(Opponent::Queen),
                "You are O against Queen. Watch for her traps.",
                "Queen always plays a best move, and picks the one that gives you the most room to go wrong. In Classic she never loses. In Vanishing she can, if you start and play perfectly.",
            ),
        ],
    },
];
