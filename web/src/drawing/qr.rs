use qrcode::{Color, QrCode};

use super::Markup;

/// The blank border that scanners need, in modules.
const MARGIN: usize = 4;

/// Black on white in any theme. Empty if the link is too long for a code.
pub fn qr_code(link: &str) -> Markup {
    let Ok(code) = QrCode::new(link) else { return Markup::default() };
    let (width, size) = (code.width(), code.width() + 2 * MARGIN);
    let dark = code.into_colors().into_iter().enumerate().filter(|(_, it)| *it == Color::Dark);
    let path: String = dark
        .map(|(place, _)| format!("M{} {}h1v1h-1z", MARGIN + place % width, MARGIN + place / width))
        .collect();
    Markup::svg(
        size as u16,
        &format!(
            r#"<rect width="{size}" height="{size}" fill="white"/><path fill="black" shape-rendering="crispEdges" d="{path}"/>"#
        ),
    )
}
