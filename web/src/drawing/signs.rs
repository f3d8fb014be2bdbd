//! Reasons, drawn over a board. Each kind has a shape of its own, and none needs to move.

use noughts::{Board, Mark, Square, coach::Sign};

use super::{
    Markup,
    board::{along, on, strokes},
};

// Badges, each 32 units wide about the origin.
const STAR: &str = r#"<path class="star" d="M0-15l4 11 11 4-11 4-4 11-4-11-11-4 11-4z"/>"#;
const SHIELD: &str = r#"<path class="badge shield" d="M0-14l12 4v9c0 8-5 13-12 16-7-3-12-8-12-16v-9z"/><path class="ink" d="M-5 0H5"/>"#;
const TICK: &str = r#"<circle class="badge good" r="13"/><path class="ink" d="M-6 0l4 5 8-9"/>"#;
const WARNING: &str =
    r#"<path class="badge bad" d="M0-14l15 26h-30z"/><path class="ink" d="M0-4v6m0 6v0"/>"#;
const ARROW: &str = r#"<rect class="badge fall" x="-12" y="-12" width="24" height="24" rx="5"/><path class="ink" d="M0-6V6M-5 1l5 5 5-5"/>"#;
const BARRED: &str = r#"<path class="barred" d="M-7-7A10 10 0 0 0 7 7 10 10 0 0 0-7-7L7 7"/>"#;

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
    const SAMPLE: &str = "M12 50H88";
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

fn threat(mark: Mark, path: &str) -> String {
    coloured(mark, &format!(r#"<path class="band" d="{path}"/><path class="threat" d="{path}"/>"#))
}

fn spent(path: &str) -> String {
    format!(r#"<path class="spent" d="{path}"/>"#)
}

fn ghost(kind: &str, mark: Mark) -> String {
    format!(r#"<g class="ghost {kind}">{}</g>"#, strokes(mark))
}

fn coloured(mark: Mark, drawing: &str) -> String {
    format!(r#"<g class="by-{mark}">{drawing}</g>"#)
}

fn at(x: i32, y: i32, percent: u32, drawing: &str) -> String {
    format!(r#"<g transform="translate({x} {y}) scale({percent}e-2)">{drawing}</g>"#)
}
