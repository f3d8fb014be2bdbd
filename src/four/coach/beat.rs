//! A forced win, a move at a time.

use super::{
    explanation::{natural, turn},
    sign::{Sign, block, lines},
    wording::{describe, forces, more_moves},
};
use crate::{
    common::{Prospect, Value, Voice, words::sentence},
    four::{
        rules::{Column, Columns, Position, Turn},
        tactics::{Trap, threats, trap},
    },
};

/// One step of best play, from a position's exact value and its best moves: the move, its caption
/// and the signs for the board after it. `None` if best play draws or the game is over.
pub fn beat(
    position: Position,
    value: Value,
    best: Columns,
    voice: Voice,
) -> Option<(Column, String, Vec<Sign>)> {
    let turn = turn(position, natural(position, best & position.moves())?);
    let (caption, signs) = match value.prospect() {
        Prospect::Win => attack(turn, value, voice),
        Prospect::Loss => defence(turn, value, voice),
        Prospect::Draw => return None,
    };
    let blocked = block(turn).filter(|_| !turn.after.is_over());
    Some((turn.column, sentence(caption), blocked.into_iter().chain(signs).collect()))
}

fn attack(turn: Turn, value: Value, voice: Voice) -> (String, Vec<Sign>) {
    let Turn { before, column, after } = turn;
    let (me, played) = (before.turn(), played(turn, voice));
    let made = threats(after, me);
    let caption = if let Some(line) = after.board().lines().next() {
        format!("{} in column {column}, with four {}", voice.does(me, "win"), line.direction())
    } else if let Some(trap) = trap(after) {
        let caption = format!("{played}. Now {}", describe(trap, me, voice));
        return (caption, lines(after, me, trap.places()));
    } else if let Some(threat) = made.columns().first() {
        format!("{played}, and {} to win in column {threat}", voice.verb(me, "threaten"))
    } else {
        format!("{played}, and can force a win in {}", more_moves(value))
    };
    (caption, lines(after, me, made))
}

fn defence(turn: Turn, value: Value, voice: Voice) -> (String, Vec<Sign>) {
    let Turn { before, column, after } = turn;
    let (me, played) = (before.turn(), played(turn, voice));
    let open = threats(after, !me);
    let caption = match (trap(before), open.columns().first()) {
        (Some(Trap::NoSafeColumn(_)), _) => format!(
            "{} no safe column left, and {} column {column}, under {} winning place",
            voice.has(me),
            voice.verb(me, "play"),
            voice.whose(!me)
        ),
        (Some(Trap::Stack(_)), Some(top)) if top == column => {
            format!("{played}, but {} can win on top", voice.name(!me))
        }
        (_, Some(other)) => format!("{played}, but {} can win in column {other}", voice.name(!me)),
        _ if block(turn).is_some() => format!("{} must block in column {column}", voice.name(me)),
        _ => format!("{played}. No move holds out longer, but {}", forces(!me, value, voice)),
    };
    (caption, lines(after, !me, open))
}

fn played(turn: Turn, voice: Voice) -> String {
    let (me, column) = (turn.before.turn(), turn.column);
    match block(turn) {
        Some(_) => format!("{} in column {column}", voice.does(me, "block")),
        None => format!("{} column {column}", voice.does(me, "play")),
    }
}
