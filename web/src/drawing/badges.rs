//! The shapes that signs are made of, in any game.

use noughts::Mark;

// Badges, each 32 units wide about the origin.
pub const STAR: &str = r#"<path class="star" d="M0-15l4 11 11 4-11 4-4 11-4-11-11-4 11-4z"/>"#;
pub const SHIELD: &str = r#"<path class="badge shield" d="M0-14l12 4v9c0 8-5 13-12 16-7-3-12-8-12-16v-9z"/><path class="ink" d="M-5 0H5"/>"#;
pub const TICK: &str =
    r#"<circle class="badge good" r="13"/><path class="ink" d="M-6 0l4 5 8-9"/>"#;
pub const WARNING: &str =
    r#"<path class="badge bad" d="M0-14l15 26h-30z"/><path class="ink" d="M0-4v6m0 6v0"/>"#;
pub const ARROW: &str = r#"<rect class="badge fall" x="-12" y="-12" width="24" height="24" rx="5"/><path class="ink" d="M0-6V6M-5 1l5 5 5-5"/>"#;
pub const BARRED: &str = r#"<path class="barred" d="M-7-7A10 10 0 0 0 7 7 10 10 0 0 0-7-7L7 7"/>"#;

/// A line by itself, for the key.
pub const SAMPLE: &str = "M12 50H88";

pub fn threat(mark: Mark, path: &str) -> String {
    coloured(mark, &format!(r#"<path class="band" d="{path}"/><path class="threat" d="{path}"/>"#))
}

pub fn spent(path: &str) -> String {
    format!(r#"<path class="spent" d="{path}"/>"#)
}

pub fn coloured(mark: Mark, drawing: &str) -> String {
    format!(r#"<g class="by-{mark}">{drawing}</g>"#)
}

pub fn at(x: i32, y: i32, percent: u32, drawing: &str) -> String {
    format!(r#"<g transform="translate({x} {y}) scale({percent}e-2)">{drawing}</g>"#)
}
