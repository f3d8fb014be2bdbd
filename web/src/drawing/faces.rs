use noughts::app::series::Opponent;

use super::Markup;

pub fn face(opponent: Opponent) -> Markup {
    let features = match opponent {
        Opponent::Ash => {
            r#"<path class="ash" d="M24 3c2 7 7 8 8 13l4-4c3 5 5 10 5 16 0 10-7 17-17 17S7 38 7 28c0-5 2-9 6-13l2 4c1-7 4-12 9-16z"/><path class="eyes" d="M18 28v2m12-2v2"/><path class="lines" d="M20 36q4 4 8 0"/>"#
        }
        Opponent::Rook => {
            r#"<path class="rook" d="M8 5h7v5h5V5h8v5h5V5h7v12l-3 3v19l3 2v4H8v-4l3-2V20l-3-3z"/><path class="eyes" d="M19 28v1m10-1v1"/><path class="lines" d="M16 22l5 2m11-2l-5 2m-7 12h8"/>"#
        }
        Opponent::Queen => {
            r#"<circle class="queen" cx="24" cy="30" r="15"/><path class="crown" d="M11 20L8 6l9 6 7-9 7 9 9-6-3 14z"/><path class="lines" d="M15 28q3 3 6 0m6 0q3 3 6 0m-13 9q5 3 9-1"/>"#
        }
        Opponent::Ladder(_) => {
            r#"<path class="ladder" d="M8 3h6v4h20V3h6v42h-6v-4H14v4H8zm6 8v3h20v-3zm0 23v3h20v-3z" fill-rule="evenodd"/><path class="eyes" d="M18 21v1m12-1v1"/><path class="lines" d="M20 27q4 3 8 0"/>"#
        }
        Opponent::Friend | Opponent::Remote => {
            r#"<circle class="one" cx="16" cy="19" r="13"/><circle class="other" cx="32" cy="30" r="13"/><path class="lines" d="M11 15v2m8-2v2m-8 5q3 3 6 1m11 3v2m8-2v2m-8 6q4 3 8 0"/>"#
        }
    };
    Markup::svg(48, features)
}
