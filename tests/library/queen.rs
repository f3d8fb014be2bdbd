use std::collections::HashMap;

use noughts::{
    Mark, Outcome, Rng, Rules, Square, Squares,
    bots::{Bot, Player, duel},
};

use crate::{
    atlas::{Atlas, Moment},
    classic, numbers,
};

fn queens_moves(moment: Moment) -> Vec<u8> {
    numbers(Player::Queen.candidates(moment.position, &mut Rng::new(0)))
}

#[test]
fn she_plays_a_best_move_in_every_position_at_every_ply() {
    let mut rng = Rng::new(0);
    for moment in Atlas::all().flat_map(Atlas::moments).filter(|moment| !moment.is_over()) {
        let candidates = Player::Queen.candidates(moment.position, &mut rng);
        assert!(!candidates.is_empty(), "{moment:?}");
        let blocks = moment.winning_squares(moment.waiter());
        let must_block = !blocks.is_empty() && moment.winning_squares(moment.mover()).is_empty();
        for square in candidates.into_iter().map(Square::number) {
            assert_eq!(moment.move_score(square), moment.score(), "{square} in {moment:?}");
            assert!(!must_block || blocks.contains(&square), "{square} in {moment:?}");
        }
    }
}

#[test]
fn in_vanishing_she_leaves_the_most_losing_replies() {
    let moments = Atlas::of(Rules::Vanishing, Mark::X).moments();
    for moment in moments.filter(|moment| moment.winning_squares(moment.waiter()).is_empty()) {
        let losing_replies = |square| {
            let after = moment.after(square);
            after.moves().filter(|&reply| after.move_score(reply) < 0).count()
        };
        let most = moment.best_moves().map(losing_replies).max();
        let traps = moment.best_moves().filter(|&square| Some(losing_replies(square)) == most);
        assert!(traps.eq(queens_moves(moment)), "{moment:?}");
    }
}

/// A player's chance of beating uniformly random play in Classic.
struct Chances {
    mark: Mark,
    /// The moves that the player considers.
    moves: fn(Moment) -> Vec<u8>,
    /// Whether it takes the most promising of them, or else picks evenly.
    chooses: bool,
    known: HashMap<usize, f64>,
}

impl Chances {
    fn new(mark: Mark, moves: fn(Moment) -> Vec<u8>, chooses: bool) -> Self {
        Self { mark, moves, chooses, known: HashMap::new() }
    }

    fn at(&mut self, moment: Moment) -> f64 {
        if moment.is_over() {
            return f64::from(moment.winner() == Some(self.mark));
        }
        if let Some(&chance) = self.known.get(&moment.id) {
            return chance;
        }
        let own_turn = moment.mover() == self.mark;
        let moves = if own_turn { (self.moves)(moment) } else { moment.moves().collect() };
        let (chooses, count) = (own_turn && self.chooses, moves.len() as f64);
        let chances = moves.into_iter().map(|square| self.at(moment.after(square)));
        let chance =
            if chooses { chances.fold(0.0, f64::max) } else { chances.sum::<f64>() / count };
        self.known.insert(moment.id, chance);
        chance
    }
}

fn start() -> Moment {
    Atlas::of(Rules::Classic, Mark::X).start()
}

#[track_caller]
fn assert_close(chance: f64, expected: f64, tolerance: f64) {
    assert!((chance - expected).abs() < tolerance, "{chance} is not {expected}");
}

const EXACT: f64 = 1e-12;

#[test]
fn against_random_play_she_wins_as_often_as_a_player_who_never_loses_can() {
    let (mut x, mut o) = Mark::ALL.map(|mark| Chances::new(mark, queens_moves, false)).into();
    assert_close(x.at(start().after(1)), 191.0 / 192.0, EXACT);
    assert_close(x.at(start().after(5)), 0.9896, 0.00005);
    assert_close(x.at(start().after(2)), 0.9870, 0.00005);
    assert_close(o.at(start()), 866.0 / 945.0, EXACT);
    assert!(x.at(start()) >= 0.985 && o.at(start()) >= 0.91);

    for mut queen in [x, o] {
        let mut ideal = Chances::new(queen.mark, |moment| moment.holding_moves().collect(), true);
        for moment in Atlas::of(Rules::Classic, Mark::X).positions().skip(1) {
            // Where she is lost, she holds out for longest instead.
            let score = if moment.mover() == queen.mark { moment.score() } else { -moment.score() };
            if score >= 0 {
                assert_close(queen.at(moment), ideal.at(moment), EXACT);
            }
        }
    }
}

#[test]
fn best_moves_picked_blindly_win_less() {
    let blind =
        |mark| Chances::new(mark, |moment| moment.best_moves().collect(), false).at(start());
    assert_close(blind(Mark::X), 0.968, 0.0005);
    assert_close(blind(Mark::O), 0.777, 0.0005);
}

#[test]
fn she_opens_classic_on_every_square() {
    let opening = |seed| Player::Queen.choose(classic(""), &mut Rng::new(seed));
    assert_eq!((0..100).filter_map(opening).collect::<Squares>(), Squares::ALL);
}

#[test]
fn she_wins_every_vanishing_match_that_she_starts_within_13_plies() {
    let mut rng = Rng::new(3);
    for mut opponent in [Player::Ash, Player::Rook, Player::Queen, Player::Random] {
        for _ in 0..200 {
            let game = duel(&mut opponent, &mut Player::Queen, Rules::Vanishing, Mark::O, &mut rng);
            let end = game.unwrap().position();
            assert_eq!(end.outcome(), Some(Outcome::Won(Mark::O)));
            assert!(end.ply() <= 13);
        }
    }
}
