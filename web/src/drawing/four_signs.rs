//! Reasons, drawn over a board of Four in a Row, in the shapes that the 3 by 3 games use.

use noughts::{
    Mark,
    four::{Board, Place, coach::Sign},
};

use super::{
    Markup,
    badges::{SHIELD, STAR, TICK, WARNING, at, coloured, spent},
    four::{disc_shape, links, middle, on, whole},
};

const RING: &str = r#"<circle class="ring" cx="50" cy="50" r="38"/>"#;
const NO_ENTRY: &str = r#"<path class="no-entry" d="M50 24a26 26 0 1 0 .1 0M32 68L68 32"/>"#;

pub fn signs(signs: &[Sign], board: Board) -> Markup {
    // Lines go first, so that badges lie on top.
    let lines = signs.iter().map(|sign| match *sign {
        Sign::Threat(mark, line, _) => {
            coloured(mark, &format!(r#"<path class="threat" d="{}"/>"#, links(line)))
        }
        Sign::Block(_, line, place) if board.get(place).is_some() => spent(&links(line)),
        Sign::TooLate(_, line, _) => {
            format!(r#"<g class="late"><path class="threat" d="{}"/></g>"#, links(line))
        }
        Sign::Tie(one, other, _) if one < other => cord(one, other),
        _ => String::new(),
    });
    let is_bare = |place: Place| {
        let holds_a_disc = |sign: &Sign| match *sign {
            Sign::Next(_, at) | Sign::Step(_, at, _) | Sign::Better(_, at) => at == place,
            _ => false,
        };
        board.get(place).is_none() && !signs.iter().any(holds_a_disc)
    };
    let is_shielded =
        |place| signs.iter().any(|sign| matches!(*sign, Sign::Block(.., at) if at == place));
    let marks = signs.iter().map(|sign| match *sign {
        Sign::Threat(mark, _, gap) if is_bare(gap) && !is_shielded(gap) => {
            on(gap, &coloured(mark, &at(50, 50, 210, STAR)))
        }
        Sign::Threat(..) => String::new(),
        Sign::Block(.., place) if is_bare(place) => on(place, &at(50, 50, 200, SHIELD)),
        Sign::Block(.., place) => on(place, &at(20, 80, 150, SHIELD)),
        Sign::Next(mark, place) | Sign::Step(mark, place, _) | Sign::Better(mark, place) => {
            on(place, &coming(*sign, mark, board.get(place).is_none()))
        }
        Sign::Mistake(place) | Sign::Fault(place) => on(place, &at(80, 22, 160, WARNING)),
        Sign::Gets(mark, place) if is_bare(place) => on(place, &faint(mark)),
        Sign::Under(place) if is_bare(place) => on(place, NO_ENTRY),
        Sign::TooLate(.., place) if is_bare(place) => on(place, &late(210)),
        Sign::Tie(place, _, number) => on(place, &knot(number)),
        Sign::Gets(..) | Sign::Under(_) | Sign::TooLate(..) => String::new(),
    });
    whole(&lines.chain(marks).collect::<String>())
}

pub fn key(sign: Sign) -> Markup {
    let badge = |shape| at(50, 50, 300, shape);
    Markup::svg(
        100,
        &match sign {
            Sign::Threat(mark, ..) => coloured(mark, &badge(STAR)),
            Sign::Block(..) => badge(SHIELD),
            Sign::Next(mark, _) | Sign::Step(mark, ..) => coming(sign, mark, true),
            Sign::Better(..) => badge(TICK),
            Sign::Mistake(_) | Sign::Fault(_) => badge(WARNING),
            Sign::Gets(mark, _) => faint(mark),
            Sign::Under(_) => at(-30, -30, 160, NO_ENTRY),
            Sign::Tie(.., number) => at(-60, -60, 220, &knot(number)),
            Sign::TooLate(..) => late(300),
        },
    )
}

fn faint(mark: Mark) -> String {
    format!(r#"<g class="ghost">{}</g>"#, disc_shape(mark))
}

fn late(percent: u32) -> String {
    format!(r#"<g class="late">{}</g>"#, at(50, 50, percent, STAR))
}

/// One end of a tie. Both ends have the same letter, so that ties can be told apart.
fn knot(number: u8) -> String {
    let letter = Sign::tie_letter(number);
    format!(
        r#"<circle class="badge knot" cx="50" cy="50" r="22"/><text x="50" y="61">{letter}</text>"#
    )
}

/// A curve between the ends of a tie, which no line of four can be taken for.
fn cord(one: Place, other: Place) -> String {
    let ((x, y), (end_x, end_y)) = (middle(one), middle(other));
    let (bend_x, bend_y) = (x.midpoint(end_x), y.min(end_y).saturating_sub(70));
    format!(r#"<path class="cord" d="M{x} {y}Q{bend_x} {bend_y} {end_x} {end_y}"/>"#)
}

/// A disc that has not been played. Where another has taken its place, only a badge is drawn.
fn coming(sign: Sign, mark: Mark, is_free: bool) -> String {
    let ghost = faint(mark) + &coloured(mark, RING);
    let badge = match sign {
        Sign::Better(..) => at(80, 22, 150, TICK),
        Sign::Step(.., number) => {
            format!(
                r#"<circle class="badge fall" cx="78" cy="24" r="21"/><text x="78" y="35">{number}</text>"#
            )
        }
        _ => String::new(),
    };
    if is_free { ghost + &badge } else { badge }
}
