//! Each reason against its condition. `sentences` does the same for their wording.

use std::{collections::HashSet, mem::discriminant};

use noughts::{
    IllegalMove, Mark, Rules, Square,
    coach::{self, Reason},
    solver::Value,
    tactics::FalseThreat,
};

use crate::{
    atlas::{Atlas, Moment},
    classic,
    model::LINES,
    numbers, square,
};

/// Whether `owner` has this pair, with its older mark about to go and a gap that does not win.
fn is_false_threat(moment: Moment, owner: Mark, pair: FalseThreat) -> bool {
    let [falling, partner, gap] = [pair.falling, pair.partner, pair.gap].map(Square::number);
    let state = moment.state();
    LINES.iter().any(|line| [falling, partner, gap].iter().all(|on| line.contains(on)))
        && state.falling(owner) == Some(falling)
        && (partner != falling && state.owner(partner) == Some(owner))
        && (state.owner(gap).is_none() && !moment.winning_squares(owner).contains(&gap))
}

/// Whether the side to move loses its mark on `block`, and then the game there, whatever it plays.
fn loses_on_its_block(moment: Moment, block: Square) -> bool {
    let wins_there = |next: Moment| next.winning_squares(next.mover()).contains(&block.number());
    moment.state().falling(moment.mover()) == Some(block.number())
        && !moment.is_over()
        && moment.turns().all(|(_, next)| wins_there(next))
}

fn holds(reason: Reason, before: Moment, played: u8) -> bool {
    let (me, them, after) = (before.mover(), before.waiter(), before.after(played));
    let (score, value) = (before.move_score(played), before.move_value(played));
    let wins_on = |at: Moment, mark, on: Square| at.winning_squares(mark).contains(&on.number());
    let blocks = before.winning_squares(them).contains(&played);
    let forks = |at: Moment, on: Square| {
        let forked = at.after(on.number());
        forked.winning_squares(at.mover()).len() >= 2 && forked.value() == Value::Loss(2)
    };
    match reason {
        Reason::Wins(line) => {
            after.state().lines(me).iter().any(|made| numbers(line.squares()) == made)
        }
        Reason::EndsInDraw => after.is_over() && after.winner().is_none(),
        Reason::MissesWin(on) => wins_on(before, me, on) && score <= 0,
        Reason::LeavesOpen(on) => !blocks && wins_on(before, them, on) && wins_on(after, them, on),
        Reason::BlocksOnlyOne(on) => blocks && wins_on(after, them, on),
        Reason::Unblocks(on) => {
            before.state().falling(me) == Some(on.number()) && wins_on(after, them, on)
        }
        Reason::Forks(on) => {
            forks(before, square(played)) && numbers(on) == after.winning_squares(me)
        }
        Reason::OutlastsBlock(on) => value == Value::Win(3) && loses_on_its_block(after, on),
        Reason::AllowsFork(on) => value == Value::Loss(4) && forks(after, on),
        Reason::BlockWillFall { reply, block, .. } => {
            value == Value::Loss(4) && loses_on_its_block(after.after(reply.number()), block)
        }
        Reason::Blocks(line) => {
            let prevented = before.state().with(them, played).lines(them);
            blocks && prevented.iter().any(|made| numbers(line.squares()) == made)
        }
        Reason::NeedlessBlock(pair) => {
            is_false_threat(before, them, pair)
                && pair.gap.number() == played
                && score.signum() < before.score().signum()
        }
        Reason::FalseThreat(pair) => {
            is_false_threat(after, me, pair)
                && pair.partner.number() == played
                && after.winning_squares(me).is_empty()
        }
        Reason::MissesFork(on) => score == 0 && forks(before, on),
        Reason::MissesForcedWin(on) => {
            score == 0 && before.score() > 0 && before.move_score(on.number()) == before.score()
        }
        Reason::Threatens(on) => score >= 0 && wins_on(after, me, on) && after.plies_left() >= 2,
        Reason::StopsFork(on) => {
            !on.is_empty()
                && numbers(on) == before.state().forking_squares(them)
                && after.state().forking_squares(them).is_empty()
                && score >= 0
        }
        Reason::ForcedWin => matches!(value, Value::Win(5..)),
        Reason::ForcedLoss => matches!(value, Value::Loss(6..)),
        Reason::Holds => score == 0 && before.score() == 0,
        _ => panic!("{reason:?} needs a condition"),
    }
}

#[test]
fn every_reason_for_every_move_at_every_ply_holds() {
    let mut kinds = HashSet::new();
    let atlases = Atlas::both().into_iter().chain([Atlas::of(Rules::Classic, Mark::O)]);
    for moment in atlases.flat_map(Atlas::moments) {
        let mut moves = moment.moves();
        for why in coach::explain_all(moment.position) {
            let played = why.square.number();
            assert_eq!((Some(played), why.position), (moves.next(), moment.position));
            assert_eq!(why.value, moment.move_value(played), "{played} in {moment:?}");
            assert!(holds(why.reason, moment, played), "{:?}: {played} in {moment:?}", why.reason);
            if moment.ply < 12 {
                kinds.insert(discriminant(&why.reason));
            }
        }
        assert_eq!(moves.next(), None);
    }
    assert_eq!(kinds.len(), 20, "every kind of reason is given somewhere");
}

#[test]
fn a_hint_is_a_best_move_and_the_best_line_ends_as_promised() {
    for start in Atlas::both().into_iter().flat_map(Atlas::positions) {
        let hint = coach::hint(start.position).map(|hint| hint.square);
        assert_eq!(hint, coach::best_line(start.position).next());

        let end = coach::best_line(start.position).fold(start, |moment, square| {
            assert_eq!(moment.move_score(square.number()), moment.score(), "{moment:?}");
            moment.after(square.number())
        });
        assert!(end.is_over(), "{start:?}");
        assert_eq!(end.winner().map(|_| end.ply - start.ply), start.value().plies(), "{start:?}");
    }
}

#[test]
fn an_illegal_move_has_no_explanation() {
    assert_eq!(coach::explain(classic("5"), square(5)), Err(IllegalMove::Taken(square(5))));
    assert_eq!(coach::explain(classic("14253"), square(9)), Err(IllegalMove::GameOver));
}
