//! The habits of Ash, Rook and Random, counted from outside.

use noughts::{
    IllegalMove, Mark, Position, Rng, Rules, Square,
    bots::{Bot, DuelError, Player, duel},
    solver::Value,
};

use crate::{
    atlas::{Atlas, Moment},
    classic, game, vanishing,
};

/// Each habit that a bot may follow here: how often, and the moves that it then picks among.
fn habits(player: Player, moment: Moment) -> Vec<(f64, Vec<u8>)> {
    let wins = moment.winning_squares(moment.mover()).to_vec();
    let blocks = moment.winning_squares(moment.waiter()).to_vec();
    let best = moment.best_moves().collect();
    let any_but = |unwanted: &dyn Fn(u8) -> bool| {
        let moves: Vec<u8> = moment.moves().filter(|&square| !unwanted(square)).collect();
        if moves.is_empty() { moment.moves().collect() } else { moves }
    };
    match player {
        Player::Random => vec![(1.0, moment.moves().collect())],
        _ if !wins.is_empty() => vec![(1.0, wins)],
        Player::Ash if !blocks.is_empty() => {
            vec![(1.0 / 3.0, any_but(&|square| blocks.contains(&square))), (2.0 / 3.0, blocks)]
        }
        Player::Ash => vec![(0.5, moment.moves().collect()), (0.5, best)],
        _ if !blocks.is_empty() => vec![(1.0, blocks)],
        _ => vec![
            (0.25, any_but(&|square| moment.move_value(square) == Value::Loss(2))),
            (0.75, best),
        ],
    }
}

fn chance(habits: &[(f64, Vec<u8>)], square: u8) -> f64 {
    let following = habits.iter().filter(|(_, moves)| moves.contains(&square));
    following.map(|(often, moves)| often / moves.len() as f64).sum()
}

/// Asks a bot about every position many times, and holds the answers against its habits.
fn assert_habits(mut player: Player, rules: Rules, tries: u32) {
    let mut rng = Rng::new(1);
    let (mut chi_squared, mut freedom) = (0.0, 0.0);
    let (mut blunders, mut expected_blunders) = (0.0, 0.0);
    for moment in Atlas::of(rules, Mark::X).positions().filter(|moment| !moment.is_over()) {
        let mut counts = [0.0; 10];
        for _ in 0..tries {
            counts[usize::from(player.choose(moment.position, &mut rng).unwrap().number())] += 1.0;
        }
        let habits = habits(player, moment);
        for (square, count) in (0..).zip(counts) {
            let expected = chance(&habits, square) * f64::from(tries);
            if expected == 0.0 {
                assert_eq!(count, 0.0, "{player} played {square} in {moment:?}");
                continue;
            }
            chi_squared += (count - expected).powi(2) / expected;
            freedom += 1.0;
            if moment.move_score(square) < moment.score() {
                (blunders, expected_blunders) = (blunders + count, expected_blunders + expected);
            }
        }
        freedom -= 1.0;
    }
    // Each bound is five standard deviations.
    let near = |seen: f64, mean: f64, variance: f64| (seen - mean).abs() < 5.0 * variance.sqrt();
    assert!(near(chi_squared, freedom, 2.0 * freedom), "{chi_squared} for {freedom} degrees");
    assert!(
        near(blunders, expected_blunders, expected_blunders),
        "{blunders}, {expected_blunders}"
    );
}

#[test]
fn ash_keeps_its_habits() {
    assert_habits(Player::Ash, Rules::Classic, 300);
    assert_habits(Player::Ash, Rules::Vanishing, 20);
}

#[test]
fn rook_keeps_its_habits() {
    assert_habits(Player::Rook, Rules::Classic, 300);
    assert_habits(Player::Rook, Rules::Vanishing, 20);
}

#[test]
fn random_is_uniform() {
    assert_habits(Player::Random, Rules::Classic, 300);
    assert_habits(Player::Random, Rules::Vanishing, 20);
}

#[test]
fn ash_blocks_two_times_in_three_over_whole_matches() {
    for &rules in Rules::ALL {
        let mut rng = Rng::new(2);
        let (mut threats, mut blocks) = (0, 0);
        while threats < 30_000 {
            let played = duel(&mut Player::Random, &mut Player::Ash, rules, Mark::X, &mut rng);
            let mut moment = Atlas::of(rules, Mark::X).start();
            for square in played.unwrap().moves().iter().map(|square| square.number()) {
                let open = moment.winning_squares(Mark::X);
                let has_choice = !open.is_empty() && moment.moves().count() > open.len();
                if moment.mover() == Mark::O && has_choice && moment.value() != Value::Win(1) {
                    threats += 1;
                    blocks += u32::from(open.contains(&square));
                }
                moment = moment.after(square);
            }
        }
        assert!((19_700..20_300).contains(&blocks), "{blocks} of {threats} in {rules}");
    }
}

#[test]
fn no_bot_moves_in_a_finished_game_or_under_rules_that_it_does_not_play() {
    for mut player in Player::ALL.iter().copied() {
        let mut moves = |position| player.choose(position, &mut Rng::new(0)).is_some();
        assert!(!moves(classic("14253")) && !moves(vanishing("14253")) && moves(classic("")));
        assert_eq!(moves(vanishing("")), player.plays(Rules::Vanishing));
        assert_eq!(Player::from_name(&player.to_string()), Some(player));
    }
}

#[test]
fn a_duel_stops_at_a_bot_that_has_no_legal_move() {
    let mut centre = |_: Position, _: &mut Rng| Some(Square::CENTRE);
    let mut rng = Rng::new(0);
    let result = duel(&mut centre.clone(), &mut centre, Rules::Classic, Mark::X, &mut rng);
    let taken = IllegalMove::Taken(Square::CENTRE);
    assert_eq!(result, Err(DuelError::Illegal(game(Rules::Classic, "5"), taken)));

    let result = duel(&mut centre, &mut Player::Steps, Rules::Vanishing, Mark::X, &mut rng);
    assert_eq!(result, Err(DuelError::NoMove(game(Rules::Vanishing, "5"))));
}
