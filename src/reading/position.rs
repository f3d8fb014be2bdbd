//! Short text that is one whole record, whatever its kind: a field, an item of a list, or a line
//! with an answer.

use super::{
    board::in_field,
    context::Context,
    draft::Draft,
    link,
    moves::{MoveLine, Moves},
    object::Object,
    options::{Numbering, Wanted},
    stated_turn::StatedTurn,
};
use crate::common::Mark;

const GAPS: [char; 4] = [' ', '\t', ',', ';'];

/// A board, moves, a link, or a question of the bot protocol. `None` is text that names none.
pub fn position(text: &str, context: &Context) -> Option<Draft> {
    if let Some(linked) = link::read(text, context) {
        return Some(linked);
    }
    let board = in_field(text, context);
    if matches!(&board, Some(Ok(cells)) if cells.is_coherent(context))
        || context.wants(Wanted::Boards)
    {
        return board.map(Draft::board);
    }
    if let [drawn, mark, ref moves @ ..] = text.splitn(3, GAPS).collect::<Vec<_>>()[..]
        && let (Some(mark), Some(Ok(cells))) = (Mark::from_name(mark), in_field(drawn, context))
    {
        let ours = |moves| Moves { numbering: Some(Numbering::FromOne), ..moves };
        let moves = moves.first().map(|text| MoveLine::game(text, context).map(ours));
        return Some(Draft {
            moves,
            stated_turn: Some(StatedTurn::ToMove(mark)),
            ..Draft::board(Ok(cells))
        });
    }
    let moves = MoveLine::game(text, context).ok().filter(|it| !it.spots.is_empty() || text == "-");
    moves.map(Ok).map(Draft::game).or(board.map(Draft::board))
}

/// A position and its answer: `XO..X...O 4`, `1425 -> 3` or `["XO..X...O", 4]`. `None` is a title.
pub fn answered(text: &str, context: &Context) -> Option<Draft> {
    let (text, items) = (text.trim(), Object::items(text.trim()));
    let listed = <[&str; 2]>::try_from(items)
        .ok()
        .map(|[position, answer]| (position.trim_matches('"'), answer));
    let arrow = ["->", "=>", "→"].iter().find_map(|arrow| text.split_once(arrow));
    let last = text.rfind('(').map(|at| text.split_at(at)).or(text.rsplit_once(GAPS));
    let first = text.split_once(GAPS).filter(|(board, _)| board.len() >= context.size);
    let read = |(given, answer): (&str, &str)| {
        let found = position(given.trim_end_matches(GAPS).trim_end_matches(':'), context)?;
        Some(Draft { answer: Some(answer.trim().into()), ..found })
    };
    let readings = [listed, arrow, last, first].into_iter().flatten().filter_map(read);
    let is_attempt = text.contains(char::is_numeric)
        || text.split(GAPS).any(|it| in_field(it, context).is_some());
    readings
        .min_by_key(|it| it.problem().is_some())
        .or_else(|| is_attempt.then(|| Draft::error(context.nothing())))
}

/// The records in a list of JSON, if its items are whole records and not rows, places or moves.
pub fn several(json: &str, context: &Context) -> Option<Vec<Draft>> {
    let items = Object::items(json);
    let is_record = |json: &&str| {
        let is_long = |moves: Moves| moves.spots.len() > 2 || json.starts_with("[[");
        let draft = one(json, context);
        matches!(draft.board, Some(Ok(_))) || draft.moves.is_some_and(|it| it.is_ok_and(is_long))
    };
    let is_one_board =
        || matches!(in_field(json, context), Some(Ok(cells)) if cells.is_coherent(context));
    let has_records =
        items.iter().any(|it| it.len() > 4) && !is_one_board() && items.iter().any(is_record);
    has_records.then(|| items.iter().map(|item| one(item, context)).collect())
}

/// The record that a value of JSON is.
pub fn one(json: &str, context: &Context) -> Draft {
    let text = Object::field(json);
    let read = if context.wants(Wanted::Answers) { answered } else { position };
    read(&text, context).unwrap_or_else(|| Draft::error(context.nothing()))
}
