//! Classic has no cycles, so a depth-first search that remembers its answers solves it.

use super::Value;
use crate::{Board, Mark, Outcome, Position, Rules};

const UNSEEN: u8 = 0;
const DRAWN: u8 = 1;

pub(super) fn solve() -> Vec<u8> {
    let mut codes = vec![UNSEEN; Board::COUNT];
    let start = Position::new(Rules::Classic, Mark::X);
    codes[start.key()] = encode(search(start, &mut codes));
    codes
}

fn search(position: Position, codes: &mut [u8]) -> Value {
    let mut best = match position.outcome() {
        Some(Outcome::Draw) => return Value::Draw,
        _ => Value::Loss(0),
    };
    for square in position.moves() {
        let next = position.after(square);
        let key = next.key();
        if codes[key] == UNSEEN {
            codes[key] = encode(search(next, codes));
        }
        best = best.max(Value::from_code(codes[key]).one_ply_earlier());
    }
    best
}

fn encode(value: Value) -> u8 {
    value.plies().map_or(DRAWN, |plies| Value::DECIDED + plies)
}
