use std::collections::HashSet;

use noughts::{
    Mark, Outcome, Rng,
    comment::CommentKind,
    four::{
        Game,
        bots::{Player, duel},
        solver::{Solver, Value},
        tactics::threats,
    },
};

use crate::{games, model::Model, positions, solver};

/// `x` plays X, and the start alternates.
pub fn series(x: Player, o: Player, count: usize, threads: usize) -> Vec<Game> {
    let [mut x, mut o] = [x, o].map(|player| player.with(solver().with_threads(threads)));
    let mut rng = Rng::new(8);
    (0..count).map(|index| duel(&mut x, &mut o, Mark::ALL[index % 2], &mut rng).unwrap()).collect()
}

#[test]
fn each_takes_its_share_of_the_points_from_the_one_below() {
    for (stronger, weaker, count, percent) in [
        (Player::Ash, Player::Random, 1000, 70),
        (Player::Rook, Player::Ash, 100, 80),
        (Player::Queen, Player::Rook, 16, 80),
    ] {
        let games = series(stronger, weaker, count, 1);
        let halves = |game: &Game| match game.position().outcome().unwrap() {
            Outcome::Won(Mark::X) => 2,
            Outcome::Draw => 1,
            Outcome::Won(Mark::O) => 0,
        };
        let share = games.iter().map(halves).sum::<usize>() * 50 / count;
        assert!(share >= percent, "{stronger} takes {share}%");
        assert!(games.iter().collect::<HashSet<_>>().len() > count * 9 / 10, "they repeat");
        if stronger == Player::Queen {
            assert!(games.iter().all(|game| game.first() == Mark::O || halves(game) == 2));
        }
    }
}

#[test]
fn threads_never_change_a_seeded_game() {
    let games = |threads| series(Player::Queen, Player::Rook, 4, threads);
    assert_eq!(games(1), games(3));
}

#[test]
fn they_win_and_block_at_their_rates_and_only_queen_searches() {
    let (mut rng, mut unused, mut solver) = (Rng::new(9), Solver::new(), solver());
    let (mut threatened, mut blocked) = (0, 0);
    for (position, model) in positions(10, 1000) {
        let (wins, blocks) = (model.threats(model.turn), model.threats(!model.turn));
        let due = if wins.is_empty() { &blocks } else { &wins };
        if due.is_empty() {
            continue;
        }
        let mut does_it = |player: Player| {
            let column = player.choose(position, &mut unused, &mut rng).unwrap();
            due.iter().any(|place| place.0 == column.index())
        };
        assert!(does_it(Player::Rook) && does_it(Player::Queen));
        if !wins.is_empty() {
            assert!(does_it(Player::Ash));
        } else if blocks.len() < model.moves().len() {
            (threatened, blocked) = (threatened + 1, blocked + usize::from(does_it(Player::Ash)));
        }
    }
    assert!((63..=70).contains(&(blocked * 100 / threatened)), "{blocked} of {threatened}");

    for (position, _) in positions(11, 30).into_iter().filter(|pair| pair.0.ply() >= 16) {
        Player::Ash.choose(position, &mut unused, &mut rng);
        Player::Rook.choose(position, &mut unused, &mut rng);
        let (values, choice) =
            (solver.move_values(position), Player::Queen.choose(position, &mut solver, &mut rng));
        assert_eq!(
            choice.and_then(|column| values.get(column)),
            values.iter().map(|it| it.1).max()
        );
    }
    assert_eq!(unused.nodes(), 0);
}

#[test]
fn rook_sees_eight_plies_three_times_in_four() {
    let (mut rng, mut solver, mut tries, mut lapses) = (Rng::new(12), Solver::new(), 0, 0);
    for (position, _) in positions(13, 150).into_iter().filter(|pair| pair.0.ply() >= 18) {
        let values = solver.move_values(position);
        let loses_soon = |value| value <= Value::Loss(8);
        let is_quiet = Mark::ALL.iter().all(|&mark| threats(position, mark).is_empty());
        let has_pitfall =
            values.iter().any(|(_, value)| value > Value::Loss(2) && loses_soon(value));
        if is_quiet && has_pitfall && !loses_soon(values.value()) {
            let column = Player::Rook.choose(position, &mut solver, &mut rng).unwrap();
            let value = values.get(column).unwrap();
            assert_ne!(value, Value::Loss(2));
            (tries, lapses) = (tries + 1, lapses + usize::from(loses_soon(value)));
        }
    }
    assert!(lapses > 0 && lapses * 4 < tries, "{lapses} of {tries}");
}

#[test]
fn every_comment_is_true() {
    let mut heard = HashSet::new();
    for game in games(14, 500) {
        for (plies, turn) in game.turns().enumerate() {
            let before = Model::of(&game.up_to(plies));
            let (column, after) = (turn.column.index(), before.play(turn.column.index()));
            for (&player, bot) in Player::ALL[..6].iter().zip(Mark::ALL.into_iter().cycle()) {
                let Some(comment) = player.comment(bot, turn, 0) else { continue };
                let moved = before.turn == bot;
                let is_true = match comment.kind {
                    CommentKind::Block => {
                        moved && before.threats(!bot).iter().any(|it| it.0 == column)
                    }
                    CommentKind::Fork => moved && after.threats(bot).len() >= 2,
                    CommentKind::Stack => {
                        after.stacks(bot).iter().any(|it| !before.stacks(bot).contains(it))
                    }
                    CommentKind::Win => after.winner == Some(bot),
                    CommentKind::Loss => after.winner == Some(!bot),
                    CommentKind::Draw => after.winner.is_none() && after.moves().is_empty(),
                };
                assert!(is_true, "{comment:?} in {game}");
                heard.insert((player, comment.kind));
            }
        }
    }
    assert_eq!(heard.len(), 4 * 6);
}
