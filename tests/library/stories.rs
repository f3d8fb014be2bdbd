//! Stories and signs, in every position.

use std::collections::HashSet;

use noughts::{
    Line, Mark, Square,
    coach::{self, Beat, Deed, Sign, Voice},
    solver::Value,
};

use crate::{
    atlas::{Atlas, Moment},
    clauses::{self, must_unblock},
    numbers,
};

/// Each state once for each value that the ply limit gives it.
fn moments() -> impl Iterator<Item = Moment> {
    Atlas::both().into_iter().flat_map(|atlas| {
        let mut seen = HashSet::new();
        atlas.moments().filter(move |moment| seen.insert((moment.id, moment.score())))
    })
}

fn completes(moment: Moment, mark: Mark, line: Line, square: Square) -> bool {
    let made = moment.state().with(mark, square.number()).lines(mark);
    made.iter().any(|made| numbers(line.squares()) == made)
}

fn is_true(Beat { turn, deed, .. }: Beat, before: Moment) -> bool {
    let (played, mover) = (turn.square.number(), before.mover());
    let after = before.after(played);
    let (threats, dangers) = (after.winning_squares(mover), after.winning_squares(!mover));
    let blocks = before.winning_squares(!mover).contains(&played);
    match deed {
        Deed::Prepares => before.score() > 0 && threats.is_empty(),
        Deed::Threatens(square) => threats == [square.number()],
        Deed::Forks(squares) => threats == numbers(squares) && threats.len() >= 2,
        Deed::OutlastsBlock(block) => must_unblock(after, block.number()),
        Deed::Wins(line) => completes(before, mover, line, turn.square),
        Deed::HoldsOut => before.score() < 0 && before.winning_squares(!mover).is_empty(),
        Deed::MustBlock => blocks && dangers.is_empty(),
        Deed::BlocksOnlyOne(open) => blocks && dangers.contains(&open.number()),
        Deed::Unblocks(block) => must_unblock(before, block.number()),
        other => panic!("{other:?} needs a test"),
    }
}

/// The rest of a story is the story of the next position, so proving each first move proves it all.
#[test]
fn every_forced_win_has_a_true_story() {
    for moment in moments() {
        let story = coach::story(moment.position);
        let (winner, plies) = match moment.value() {
            Value::Win(plies) => (moment.mover(), plies),
            Value::Loss(plies @ 1..) => (moment.waiter(), plies),
            _ => {
                assert_eq!(story, None);
                continue;
            }
        };
        let story = story.unwrap();
        assert_eq!((story.winner, story.beats.len()), (winner, plies.into()));

        let (first, played) = (story.beats[0], story.beats[0].turn.square.number());
        let after = moment.after(played);
        assert_eq!(moment.move_score(played), moment.score());
        assert!(is_true(first, moment), "{first:?} in {moment:?}");
        clauses::assert_true(&first.caption(Voice::default().numbered()), moment, played);
        assert_signs_true(&first.signs(), moment, played);
        let rest = coach::story(after.position).map(|story| story.beats).unwrap_or_default();
        assert_eq!(story.beats[1..], rest);
    }
}

/// Whether best play is won when a block falls from this square.
fn falls_in_the_end(mut moment: Moment, square: Square) -> bool {
    let beats = coach::story(moment.position).map(|story| story.beats).unwrap_or_default();
    for beat in beats.iter().take(beats.len().saturating_sub(2)) {
        moment = moment.after(beat.turn.square.number());
    }
    must_unblock(moment, square.number())
}

/// A sign is of the board before the move, after it, or after a move that another sign shows.
fn assert_signs_true(signs: &[Sign], before: Moment, played: u8) {
    let after = before.after(played);
    let mut boards = vec![before, after];
    for sign in signs {
        match *sign {
            Sign::Next(_, square) => boards.push(after.after(square.number())),
            Sign::Better(_, square) => boards.push(before.after(square.number())),
            _ => {}
        }
    }
    let falls = |at: &Moment, square: Square| {
        Mark::ALL.iter().any(|&mark| at.state().falling(mark) == Some(square.number()))
    };
    for &sign in signs {
        let holds = |at: &Moment| match sign {
            Sign::Threat(mark, line, square) => {
                (at.state().owner(square.number()).is_none() || must_unblock(*at, square.number()))
                    && completes(*at, mark, line, square)
            }
            Sign::Block(mark, line, square) => {
                at.mover() == mark && completes(*at, !mark, line, square)
            }
            Sign::NoThreat(_, line) => line.squares().into_iter().any(|on| falls(at, on)),
            Sign::Next(mark, square) => {
                mark == after.mover() && after.move_score(square.number()) > 0
            }
            Sign::Better(mark, square) => {
                mark == before.mover() && before.holding_moves().any(|on| on == square.number())
            }
            Sign::NoFork(mark, square) => {
                before.state().forking_squares(mark).contains(&square.number())
                    && after.state().forking_squares(mark).is_empty()
            }
            Sign::Falls(square) => falls(at, square) || falls_in_the_end(after, square),
            Sign::Mistake(square) => {
                square.number() == played && before.holding_moves().all(|on| on != played)
            }
        };
        assert!(boards.iter().any(holds), "{sign:?} is false of {played} in {before:?}");
    }
}

#[test]
fn every_sign_is_true() {
    for moment in moments() {
        for why in coach::explain_all(moment.position) {
            assert_signs_true(&why.signs(), moment, why.square.number());
        }
    }
}

#[test]
fn every_mistake_is_drawn_with_a_better_move() {
    for (atlas, &rules) in Atlas::both().into_iter().zip(noughts::Rules::ALL) {
        for mut game in
            noughts::every_position(rules).into_iter().filter(|game| game.moves().len() < 8)
        {
            let before = game.moves().iter().fold(atlas.start(), |at, on| at.after(on.number()));
            let Some(slip) = before.moves().find(|&on| before.holding_moves().all(|it| it != on))
            else {
                continue;
            };
            game.play(crate::square(slip)).unwrap();
            let signs = coach::review(&game).pop().unwrap().signs();
            assert_signs_true(&signs, before, slip);
            assert!(signs.iter().any(|sign| matches!(sign, Sign::Better(..))), "{game}");
            assert!(signs.contains(&Sign::Mistake(crate::square(slip))), "{game}");
        }
    }
}
