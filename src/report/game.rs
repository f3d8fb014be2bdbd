use serde::Serialize;

use super::audit::FaultJson;
use crate::{
    common::{Mark, Ruled},
    four,
    judging::{Breakdown, Played},
    three::{
        Game, Square,
        bots::{CommentKind, Player},
    },
};

/// One game between two players, with what they said.
#[derive(Serialize)]
pub struct GameJson<'a, Move = Square, Kind = CommentKind> {
    first: Mark,
    moves: &'a [Move],
    winner: Option<Mark>,
    comments: Vec<CommentJson<Kind>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<FaultJson>,
}

#[derive(Serialize)]
struct CommentJson<Kind> {
    ply: u8,
    by: Mark,
    kind: Kind,
    text: &'static str,
}

impl<'a, Move, Kind> GameJson<'a, Move, Kind> {
    /// After each turn, each side has a chance to `say` something.
    fn with_comments<Turn: Copy>(
        played: &'a Played<impl Ruled<Move = Move>>,
        turns: impl Iterator<Item = Turn>,
        say: impl Fn(Mark, Turn) -> Option<(Kind, &'static str)>,
    ) -> Self {
        let Played { game, forfeit } = played;
        let forfeit = forfeit.clone().map(|fault| Breakdown { game: game.clone(), fault });
        let chances = (1..).zip(turns).flat_map(|(ply, turn)| Mark::ALL.map(|by| (ply, turn, by)));
        let comments = chances.filter_map(|(ply, turn, by)| {
            say(by, turn).map(|(kind, text)| CommentJson { ply, by, kind, text })
        });
        Self {
            first: game.first(),
            moves: game.moves(),
            winner: played.winner(),
            comments: comments.collect(),
            forfeit: forfeit.as_ref().map(FaultJson::new),
        }
    }
}

impl<'a> GameJson<'a> {
    /// `players` are X and O, where they are built in. The game's `number` varies their lines.
    pub fn new(played: &'a Played<Game>, players: [Option<Player>; 2], number: u32) -> Self {
        Self::with_comments(played, played.game.turns(), |by, turn| {
            let said = players[by as usize]?.comment(by, turn, number + by as u32)?;
            Some((said.kind, said.text))
        })
    }
}

impl<'a> GameJson<'a, four::Column, four::bots::CommentKind> {
    /// As [`GameJson::new`], for Four in a Row.
    pub fn of_four(
        played: &'a Played<four::Game>,
        players: [Option<four::bots::Player>; 2],
        number: u32,
    ) -> Self {
        Self::with_comments(played, played.game.turns(), |by, turn| {
            let said = players[by as usize]?.comment(by, turn, number + by as u32)?;
            Some((said.kind, said.text))
        })
    }
}
