//! Reasons, drawn over a board of Four in a Row, in the shapes that the 3 by 3 games use.

use noughts::{
    Mark,
    four::{Board, Place, coach::Sign},
};

use super::{
    Markup,
    badges::{SHIELD, STAR, TICK, WARNING, at, coloured, spent},
    four::{disc_shape, links, on, whole},
};

const RING: &str = r#"<circle class="ring" cx="50" cy="50" r="38"/>"#;

pub fn signs(signs: &[Sign], board: Board) -> Markup {
    // Lines go first, so that badges lie on top.
    let lines = signs.iter().map(|sign| match *sign {
        Sign::Threat(mark, line, _) => {
            coloured(mark, &format!(r#"<path class="threat" d="{}"/>"#, links(line)))
        }
        Sign::Block(_, line, place) if board.get(place).is_some() => spent(&links(line)),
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
        Sign::Mistake(place) => on(place, &at(80, 22, 160, WARNING)),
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
            Sign::Mistake(_) => badge(WARNING),
        },
    )
}

/// A disc that has not been played. Where another has taken its place, only a badge is drawn.
fn coming(sign: Sign, mark: Mark, is_free: bool) -> String {
    let ghost = format!(r#"<g class="ghost">{}</g>{}"#, disc_shape(mark), coloured(mark, RING));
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
