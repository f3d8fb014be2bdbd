//! Reasons, drawn over a 3 by 3 board. Each kind has a shape of its own, and none needs to move.

use noughts::{Board, Mark, Square, coach::Sign};

use super::{
    Markup,
    badges::{ARROW, BARRED, SAMPLE, SHIELD, STAR, TICK, WARNING, at, coloured, spent, threat},
    marks::strokes,
    three::{along, on},
};

const FRAME: &str = r#"<rect class="frame" x="9" y="9" width="82" height="82" rx="13"/>"#;

pub fn signs(signs: &[Sign], board: Board) -> Markup {
    // Lines go first, so that badges lie on top.
    let lines = signs.iter().map(|sign| match *sign {
        Sign::Threat(mark, line, _) => threat(mark, &along(line)),
        Sign::NoThreat(_, line) => spent(&along(line)),
        Sign::Block(_, line, square) if board.get(square).is_some() => spent(&along(line)),
        _ => String::new(),
    });
    let has = |test: &dyn Fn(Sign) -> bool| signs.iter().copied().any(test);
    let is_bare = |square: Square| {
        board.get(square).is_none()
            && !has(&|sign| matches!(sign, Sign::Next(_, at) | Sign::Better(_, at) if at == square))
    };
    let marks = signs.iter().map(|sign| match *sign {
        Sign::Threat(mark, _, gap) => {
            let is_shielded = has(&|sign| matches!(sign, Sign::Block(.., at) if at == gap));
            let star = if is_bare(gap) && !is_shielded {
                coloured(mark, &at(50, 50, 130, STAR))
            } else {
                String::new()
            };
            on(gap, &star)
        }
        Sign::Block(.., square) if is_bare(square) => on(square, &at(50, 50, 140, SHIELD)),
        Sign::Block(.., square) => on(square, &at(18, 82, 90, SHIELD)),
        Sign::Next(mark, square) if board.get(square).is_none() => on(square, &ghost("next", mark)),
        Sign::Better(mark, square) => {
            let is_shared = has(&|sign| matches!(sign, Sign::Next(_, at) if at == square));
            let ghost = ghost("better", mark);
            let ghost = if is_shared { at(56, 56, 40, &ghost) } else { ghost };
            on(square, &[FRAME, &ghost, &at(84, 16, 90, TICK)].concat())
        }
        Sign::NoFork(_, square) if is_bare(square) => on(square, &at(50, 50, 130, BARRED)),
        Sign::Falls(square) => on(square, &at(82, 82, 90, ARROW)),
        Sign::Mistake(square) => on(square, &at(82, 18, 95, WARNING)),
        Sign::Next(..) | Sign::NoFork(..) | Sign::NoThreat(..) => String::new(),
    });
    Markup::svg(300, &lines.chain(marks).collect::<String>())
}

/// A sign by itself, for the key.
pub fn key(sign: Sign) -> Markup {
    let badge = |shape| at(50, 50, 300, shape);
    Markup::svg(
        100,
        &match sign {
            Sign::Threat(mark, ..) => threat(mark, SAMPLE),
            Sign::NoThreat(..) => spent(SAMPLE),
            Sign::Block(..) => badge(SHIELD),
            Sign::Next(mark, _) => at(-35, -35, 170, &ghost("next", mark)),
            Sign::Better(..) => badge(TICK),
            Sign::NoFork(..) => badge(BARRED),
            Sign::Falls(_) => badge(ARROW),
            Sign::Mistake(_) => badge(WARNING),
        },
    )
}

fn ghost(kind: &str, mark: Mark) -> String {
    format!(r#"<g class="ghost {kind}">{}</g>"#, strokes(mark))
}
