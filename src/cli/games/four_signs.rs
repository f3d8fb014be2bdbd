//! The coach's signs on a board of Four in a Row, as a character or two each.

use crate::{
    common::Voice,
    four::{Place, coach::Sign},
};

/// What stands in an empty place that has signs.
pub fn symbols(signs: &[Sign], place: Place) -> Option<String> {
    let there = signs.iter().filter(|sign| sign.place() == place);
    Some(there.map(|&sign| symbol(sign)).collect::<String>()).filter(|it| !it.is_empty())
}

/// What each symbol means.
pub fn key(signs: &[Sign], voice: Voice) -> Vec<String> {
    let first_step = signs.iter().copied().find(|sign| matches!(sign, Sign::Step(..)));
    let mut lines = Vec::new();
    for &sign in signs {
        let line = match sign {
            Sign::Block(..) | Sign::Mistake(_) => continue,
            Sign::Tie(one, other, _) if one > other => continue,
            Sign::Step(..) if Some(sign) != first_step => continue,
            Sign::Step(..) => format!("{:3} numbered discs come in that order", symbol(sign)),
            Sign::Gets(mark, _) => {
                format!("{:3} {} this place later", symbol(sign), voice.does(mark, "get"))
            }
            _ => format!("{:3} {}", symbol(sign), sign.told(voice).trim_end_matches('.')),
        };
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

fn symbol(sign: Sign) -> String {
    match sign {
        Sign::Threat(..) => "*".into(),
        Sign::Next(mark, _) => mark.name().to_lowercase() + "1",
        Sign::Step(mark, _, number) => format!("{}{number}", mark.name().to_lowercase()),
        Sign::Gets(mark, _) => mark.name().to_lowercase(),
        Sign::Better(..) => "+".into(),
        Sign::Under(_) => "!".into(),
        Sign::Tie(.., number) => Sign::tie_letter(number).into(),
        Sign::TooLate(..) => "~".into(),
        _ => String::new(),
    }
}
