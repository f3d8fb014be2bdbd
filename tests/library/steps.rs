use noughts::{
    Mark, Outcome, Rng, Rules,
    bots::{Player, Step},
    solver::{self, Prospect},
    tactics::{forking_squares, winning_squares},
};

use crate::{
    atlas::{Atlas, Moment},
    classic,
    model::{State, other},
    numbers, square, vanishing,
};

/// The number of the first step that applies, and the squares that it allows.
fn seven_steps(state: &State) -> Option<(u8, Vec<u8>)> {
    let (me, them) = (state.turn, other(state.turn));
    let such_that = |test: &dyn Fn(u8) -> bool| -> Vec<u8> {
        state.moves().into_iter().filter(|&square| test(square)).collect()
    };
    let fork_coming = !state.forking_squares(them).is_empty();
    let safe_threat = |square| {
        let after = state.with(me, square);
        let forks = |&block: &u8| after.with(them, block).winning_squares(them).len() >= 2;
        after.winning_squares(me).first().is_some_and(|block| !forks(block))
    };
    let leaves_no_fork = |square| state.with(me, square).forking_squares(them).is_empty();
    let is_corner = |square| [1, 3, 7, 9].contains(&square);
    [
        (1, state.winning_squares(me)),
        (2, state.winning_squares(them)),
        (3, state.forking_squares(me)),
        (4, such_that(&|square| fork_coming && safe_threat(square))),
        (4, such_that(&|square| fork_coming && leaves_no_fork(square))),
        (5, such_that(&|square| square == 5)),
        (6, such_that(&|square| is_corner(square) && state.owner(10 - square) == Some(them))),
        (7, such_that(&is_corner)),
        (7, state.moves()),
    ]
    .into_iter()
    .find(|(_, squares)| !squares.is_empty())
}

fn advice(moves: &str) -> (Step, Vec<u8>) {
    Step::advise(classic(moves)).map(|(step, squares)| (step, numbers(squares))).unwrap()
}

#[test]
fn the_advice_follows_the_list_in_every_position() {
    for moment in
        Mark::ALL.into_iter().flat_map(|first| Atlas::of(Rules::Classic, first).positions())
    {
        let advice = Step::advise(moment.position);
        let numbered = advice.map(|(step, squares)| (step.number(), numbers(squares)));
        assert_eq!(numbered, seven_steps(moment.state()), "{moment:?}");

        let played = Player::Steps.candidates(moment.position, &mut Rng::new(0));
        assert_eq!(played, advice.map(|(_, squares)| squares).unwrap_or_default());
    }
    assert_eq!(Step::advise(vanishing("")), None);
}

#[test]
fn followed_from_the_first_move_they_never_lose_however_ties_are_broken() {
    fn can_lose(follower: Mark, moment: Moment) -> bool {
        let moves = match Step::advise(moment.position) {
            None => return moment.winner() == Some(other(follower)),
            Some((_, squares)) if moment.mover() == follower => numbers(squares),
            Some(_) => moment.moves().collect(),
        };
        moves.into_iter().any(|square| can_lose(follower, moment.after(square)))
    }
    for (follower, first) in Mark::ALL.into_iter().flat_map(|x| Mark::ALL.map(|y| (x, y))) {
        assert!(!can_lose(follower, Atlas::of(Rules::Classic, first).start()));
    }
    assert!(can_lose(
        Mark::O,
        Atlas::of(Rules::Classic, Mark::X).start().after(1).after(6).after(8)
    ));
}

#[test]
fn taken_up_after_168_they_allow_9_which_loses() {
    assert!(advice("168").1.contains(&9));
    assert_eq!(solver::value(classic("1689")).prospect(), Prospect::Win);
    assert_ne!(solver::value(classic("168")).prospect(), Prospect::Loss);
}

#[test]
fn taking_the_fork_square_is_not_step_4() {
    assert!(forking_squares(classic("159"), Mark::X).contains(square(3)));
    assert_eq!(advice("159"), (Step::StopFork, vec![2, 4, 6, 8]));
    assert_eq!(classic("1593748").outcome(), Some(Outcome::Won(Mark::X)));
}

#[test]
fn making_any_threat_is_not_step_4() {
    assert!(advice("156").1.contains(&2));
    assert_eq!(advice("15628"), (Step::StopFork, vec![7]));
    assert_eq!(numbers(winning_squares(classic("156283"), Mark::O)), [7]);
    assert!(forking_squares(classic("156283"), Mark::X).contains(square(7)));
    assert_eq!(classic("156283749").outcome(), Some(Outcome::Won(Mark::X)));
}
