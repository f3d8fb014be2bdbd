use serde::Serialize;

use crate::{
    common::{Mark, Outcome},
    three::{
        Game, Square,
        bots::{CommentKind, Player},
    },
};

/// One game between two players, with what they said.
#[derive(Serialize)]
pub struct GameJson<'a> {
    first: Mark,
    moves: &'a [Square],
    winner: Option<Mark>,
    comments: Vec<CommentJson>,
}

#[derive(Serialize)]
struct CommentJson {
    ply: u8,
    by: Mark,
    kind: CommentKind,
    text: &'static str,
}

impl<'a> GameJson<'a> {
    /// `players` are X and O. The game's `number` varies their lines.
    pub fn new(game: &'a Game, players: [Player; 2], number: u32) -> Self {
        let chances = game.turns().flat_map(|turn| Mark::ALL.map(|by| (turn, by)));
        let comments = chances.filter_map(|(turn, by)| {
            let said = players[by as usize].comment(by, turn, number + by as u32)?;
            Some(CommentJson { ply: turn.after.ply(), by, kind: said.kind, text: said.text })
        });
        Self {
            first: game.first(),
            moves: game.moves(),
            winner: game.position().outcome().and_then(Outcome::winner),
            comments: comments.collect(),
        }
    }
}
