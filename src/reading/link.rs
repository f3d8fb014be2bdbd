//! Links to a position: our own, and those of solvers that take `?pos=`.

use percent_encoding::percent_decode_str;

use super::{
    board::on_a_line,
    context::Context,
    draft::Draft,
    moves::{MoveLine, Moves},
    options::Numbering,
    stated_turn::StatedTurn,
    words::is_among,
};

/// What the first link with fields in a text names. Its other numbers are never moves.
pub fn read(text: &str, context: &Context) -> Option<Draft> {
    let is_link = |word: &&str| word.contains('?') && word.contains('=') && word.contains('/');
    let link =
        text.contains('=').then(|| text.split([' ', '\t', '(', ')', '"', '>']).find(is_link))??;
    let field = |wanted: &str| {
        let mut fields = link.split(['?', '&', '#']).filter_map(|field| field.split_once('='));
        let (_, value) = fields.find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        Some(percent_decode_str(value).decode_utf8_lossy().replace('+', " "))
    };
    let game = |moves: &str| {
        let numbering = Some(Numbering::FromOne);
        Draft::game(MoveLine::game(moves, context).map(|it| Moves { numbering, ..it }))
    };
    let is_other =
        |field: &str| field.split_once('=').is_some_and(|it| !is_among(it.0, "rules first"));
    let is_unknown =
        field("moves").or(field("board")).is_none() && link.split(['?', '&']).any(is_other);
    let draft = match (field("pos"), field("board")) {
        (Some(moves), ..) => return Some(Draft { rules: Some("four".into()), ..game(&moves) }),
        _ if !link.contains("#/") || is_unknown => {
            Draft::error("this link names no position: give one of ours, or one with ?pos=")
        }
        (.., Some(board)) => {
            Draft::board(on_a_line(&board, context).unwrap_or(Err(context.nothing())))
        }
        _ => game(&field("moves").unwrap_or_default()),
    };
    Some(match StatedTurn::in_field(&field("first").unwrap_or_default(), context) {
        Ok(stated_turn) => Draft { rules: field("rules"), stated_turn, ..draft },
        Err(problem) => Draft::error(problem),
    })
}
