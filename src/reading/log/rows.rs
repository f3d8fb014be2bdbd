//! The rows of a table of games: a game to each, or a move or a turn.

use std::collections::VecDeque;

use super::{
    cells::{add, one_move, single, whole},
    columns::{Moves, Roles},
    gather::Games,
    logged::{Logged, Slip},
};
use crate::{
    common::words::excerpt,
    reading::{
        names::{Columns, is_among},
        record::Row,
        said::Said,
    },
};

#[derive(Clone, Debug, Default)]
pub(super) struct Rows {
    pub columns: Option<Columns>,
    pub roles: Roles,
    /// The last few games of a table with a move to a row, to notice one that comes back.
    ids: VecDeque<String>,
    /// Whether the column of whole games has held more than one move.
    has_lists: bool,
}

impl Rows {
    pub fn take(&mut self, Row { mut origin, cells }: Row, games: &mut Games) {
        if cells.iter().all(|cell| cell.trim().is_empty()) {
            return;
        }
        let roles = &self.roles;
        let cell =
            |column: Option<usize>| column.and_then(|at| cells.get(at)).map_or("", |it| it.trim());
        let first = if let Some(Said::Starts(mark)) = origin.said { Some(mark) } else { None };
        let game = match &roles.moves {
            Moves::Unknown => Some(Logged { moves: Err(Slip::NoColumns), ..games.start(origin) }),
            Moves::Missing(fault) => {
                Some(Logged { moves: Err(fault.clone().into()), ..games.start(origin) })
            }
            Moves::Listed(columns) => {
                let mut texts = columns.iter().map(|&column| cell(Some(column)));
                let is_list = |text: &&str| {
                    text.len() > 2 && (text.contains("moves=") || !text.contains("://"))
                };
                let text = texts.clone().find(is_list).or(texts.next()).unwrap_or("");
                origin.label.take_if(|label| label == text);
                let mut game = whole(games.start(origin), text, games.side);
                self.has_lists |= is_list(&text) || roles.is_ours || self.columns.is_some();
                match text.len() {
                    0 if !roles.is_ours => game.spoil(Slip::NoGame),
                    1 | 2 if !self.has_lists && text != "[]" => game.spoil(Slip::Count),
                    _ => {}
                }
                Some(game)
            }
            Moves::Spread(columns) => {
                let mut game = games.start(origin);
                let texts: Vec<&str> = columns.iter().map(|&column| cell(Some(column))).collect();
                let is_unplayed = |text: &&&str| {
                    text.is_empty() || is_among(text, "? - -- --- -1 -1.0 na n/a nan null none")
                };
                let played = texts.len() - texts.iter().rev().take_while(is_unplayed).count();
                if played == 0 {
                    game.spoil(Slip::NoGame);
                }
                texts[..played].iter().for_each(|text| add(&mut game, single(text, games.side)));
                Some(game)
            }
            Moves::Single(_) | Moves::Paired(..) | Moves::Sides(_) => {
                let id = cell(roles.game);
                let is_new = self.ids.back().is_none_or(|last| last != id) && !id.is_empty();
                let comes_back =
                    is_new && roles.ply.is_none() && self.ids.iter().any(|known| known == id);
                if is_new {
                    games.divide();
                    self.ids.push_back(id.into());
                    self.ids.drain(..self.ids.len().saturating_sub(64));
                }
                origin.label = roles.game.map(|_| excerpt(id, 40));
                let (ply, side) = (cell(roles.ply).trim_end_matches(".0").parse().ok(), games.side);
                let open = games.continued(origin, ply.map(|ply| (ply, ply)));
                if comes_back {
                    open.game.spoil(Slip::OutOfOrder);
                }
                open.game.first = open.game.first.or(first);
                add(&mut open.game, one_move(roles, cells, side));
                None
            }
        };
        if let Some(mut game) = game {
            game.first = game.first.or(first);
            game.rules =
                game.rules.or(Some(excerpt(cell(roles.rules), 24)).filter(|name| !name.is_empty()));
            game.is_ours |= roles.is_ours;
            games.close(game);
        }
    }
}
