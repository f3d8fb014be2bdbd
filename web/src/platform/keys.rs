//! What a key means to a board.

use noughts::{Square, app::saved::Settings};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::focus::find;

pub enum Shortcut {
    /// A digit from 1 to 9.
    Press(u8),
    ReadBoard,
}

/// The shortcut that a key stands for, unless it belongs to the browser, a text field or a question.
pub fn shortcut(event: &KeyboardEvent, settings: Settings) -> Option<Shortcut> {
    let target: Option<Element> = event.target().and_then(|target| target.dyn_into().ok());
    let is_within = |selector| {
        target.as_ref().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
    };
    let is_typing = is_within("textarea, select, input[type=text]");
    if is_modified(event)
        || event.repeat()
        || is_typing
        || find("dialog[open], .sheet-open").is_some()
    {
        return None;
    }
    if event.key().eq_ignore_ascii_case("b") {
        return (settings.digit_keys || is_within(".board")).then_some(Shortcut::ReadBoard);
    }
    digit(event, settings).filter(|_| settings.digit_keys).map(|key| Shortcut::Press(key.number()))
}

/// How far an arrow key leads, rightwards and downwards.
pub fn arrow(event: &KeyboardEvent) -> Option<(i8, i8)> {
    // With Num Lock off the pad sends arrows, but here it is still the number pad.
    Some(match event.key().as_str() {
        _ if is_modified(event) || event.code().starts_with("Numpad") => return None,
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        _ => return None,
    })
}

fn is_modified(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.alt_key() || event.meta_key()
}

/// Goes by the key's place as well as its character, for layouts where digits need Shift.
fn digit(event: &KeyboardEvent, settings: Settings) -> Option<Square> {
    let square = |digit: &str| Square::new(digit.parse().ok()?);
    let code = event.code();
    match code.strip_prefix("Numpad").and_then(square) {
        Some(key) if settings.pad_layout => Square::at(4 - key.row(), key.column()),
        Some(key) => Some(key),
        None => square(&event.key()).or_else(|| square(code.strip_prefix("Digit")?)),
    }
}
