//! Strokes carry their light colours as attributes, so that a saved image needs no style sheet.
//! In the page the style sheet overrides them.

use noughts::{Mark, solver::Prospect};

use super::Markup;

pub(super) const fn strokes(mark: Mark) -> &'static str {
    match mark {
        Mark::X => {
            r##"<g class="x" stroke="#c8401f" stroke-width="10"><path pathLength="1" d="M29 28Q48 51 72 72"/><path pathLength="1" d="M71 28Q52 48 29 72"/></g>"##
        }
        Mark::O => {
            r##"<g class="o" stroke="#08737f" stroke-width="10"><path pathLength="1" d="M52 26C37 25 26 36 26 51s11 23 24 23 24-10 24-24S64 27 52 26"/></g>"##
        }
    }
}

pub fn mark(mark: Mark) -> Markup {
    Markup::svg(100, strokes(mark))
}

pub fn fallen(mark: Mark) -> Markup {
    Markup::svg(100, &format!(r#"<g class="fallen">{}</g>"#, strokes(mark)))
}

pub fn prospect(prospect: Prospect) -> Markup {
    let shape = match prospect {
        Prospect::Win => "M12 4l9 15H3z",
        Prospect::Draw => "M4 6h16v4H4zm0 8h16v4H4z",
        Prospect::Loss => "M12 20L3 5h18z",
    };
    Markup::svg(24, &format!(r#"<path d="{shape}"/>"#))
}
