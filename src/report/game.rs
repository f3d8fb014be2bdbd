use serde::Serialize;

use super::audit::FaultJson;
use crate::{
    common::{Mark, Playable, Ruled, comment::Comment},
    judging::{Breakdown, Played},
};

/// One game between two players, with what they said.
#[derive(Serialize)]
pub struct GameJson<'a, Move> {
    first: Mark,
    moves: &'a [Move],
    winner: Option<Mark>,
    comments: Vec<CommentJson>,
    opening: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<FaultJson>,
}

#[derive(Serialize)]
struct CommentJson {
    ply: u8,
    by: Mark,
    #[serde(flatten)]
    comment: Comment,
}

impl<'a, Move: Copy> GameJson<'a, Move> {
    /// `players` are X and O, where they are built in. The game's `number` varies their lines.
    /// The first `opening` moves were not theirs.
    pub fn new<G: Ruled<Move = Move>>(
        played: &'a Played<G>,
        players: [Option<&str>; 2],
        number: u32,
        opening: usize,
    ) -> Self {
        let Played { game, forfeit } = played;
        let forfeit = forfeit.clone().map(|fault| Breakdown { game: game.clone(), fault });
        let own_moves = (1..).zip(game.transitions()).skip(opening);
        let chances = own_moves.flat_map(|it| Mark::ALL.map(|by| (it, by)));
        let comments = chances.filter_map(|((ply, (before, choice, _)), by)| {
            let (player, variety) = (players[by as usize]?, number + by as u32);
            let comment = G::Rules::comment(player, by, (before, choice), variety)?;
            Some(CommentJson { ply, by, comment })
        });
        Self {
            first: game.first(),
            moves: game.moves(),
            winner: played.winner(),
            comments: comments.collect(),
            opening,
            forfeit: forfeit.as_ref().map(FaultJson::new),
        }
    }
}
