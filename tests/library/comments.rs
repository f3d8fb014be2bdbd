use std::collections::{HashMap, HashSet};

use noughts::{Game, Mark, Rules, Turn, bots::Player, comment::CommentKind};

use crate::{
    atlas::{Atlas, Moment},
    game, square,
};

const SPEAKERS: [Player; 3] = [Player::Ash, Player::Rook, Player::Queen];

fn is_true(kind: CommentKind, bot: Mark, before: Moment, square: u8, after: Moment) -> bool {
    let own_move = before.mover() == bot;
    match kind {
        CommentKind::Block => own_move && before.winning_squares(before.waiter()).contains(&square),
        CommentKind::Fork => own_move && after.winning_squares(bot).len() >= 2,
        CommentKind::Stack => false,
        CommentKind::Win => after.winner() == Some(bot),
        CommentKind::Loss => after.winner().is_some_and(|winner| winner != bot),
        CommentKind::Draw => after.is_over() && after.winner().is_none(),
    }
}

/// A `Turn` comes only from a game, but its fields can then be set to any other move.
fn some_turn() -> Turn {
    game(Rules::Classic, "5").turns().next().unwrap()
}

#[test]
fn every_comment_after_every_move_at_every_ply_is_true() {
    use CommentKind::{Block, Draw, Fork, Loss, Win};
    let mut turn = some_turn();
    for before in Atlas::both().into_iter().flat_map(Atlas::moments) {
        for (number, after) in before.turns() {
            (turn.before, turn.square, turn.after) =
                (before.position, square(number), after.position);
            for bot in Mark::ALL {
                let true_of = |kind| is_true(kind, bot, before, number, after);
                let expected =
                    [Win, Loss, Draw, Fork, Block].into_iter().find(|&kind| true_of(kind));
                for speaker in SPEAKERS {
                    let said = speaker.comment(bot, turn, 0).map(|comment| comment.kind);
                    assert_eq!(said, expected, "{speaker} as {bot} on {number} in {before:?}");
                }
            }
        }
    }
}

#[test]
fn each_bot_has_several_lines_of_its_own_for_each_kind() {
    let games = ["12597", "14253", "519328746"].map(|moves| game(Rules::Classic, moves));
    let mut lines: HashMap<_, HashSet<_>> = HashMap::new();
    for (turn, bot) in games.iter().flat_map(Game::turns).flat_map(|t| Mark::ALL.map(|m| (t, m))) {
        for variety in (0..20).chain([u32::MAX]) {
            for &player in Player::ALL {
                if let Some(comment) = player.comment(bot, turn, variety) {
                    assert!(SPEAKERS.contains(&player));
                    lines.entry((player, comment.kind)).or_default().insert(comment.text);
                }
            }
        }
    }
    assert_eq!(lines.len(), SPEAKERS.len() * 5);
    assert!(lines.values().all(|lines| lines.len() >= 4));
    let all: Vec<_> = lines.values().flatten().collect();
    assert_eq!(all.iter().collect::<HashSet<_>>().len(), all.len());
}

#[test]
fn a_bot_does_not_repeat_itself_from_one_move_to_the_next() {
    let all_blocks = game(Rules::Classic, "513746829");
    for variety in 0..8 {
        let said =
            all_blocks.turns().filter_map(|turn| Player::Rook.comment(Mark::O, turn, variety));
        let said: Vec<_> = said.map(|comment| comment.text).collect();
        assert!(said.len() >= 3 && said.windows(2).all(|pair| pair[0] != pair[1]), "{said:?}");
    }
}
