use noughts::{
    Mark, Rules,
    tactics::{false_threats, forking_squares, winning_squares},
};

use crate::{DRAWN_ON_PLY_60, atlas::Atlas, classic, model::LINES, numbers, vanishing};

#[test]
fn threats_and_forks_match_their_definitions_everywhere() {
    for moment in Atlas::both().into_iter().flat_map(Atlas::positions) {
        for mark in Mark::ALL {
            let wins = numbers(winning_squares(moment.position, mark));
            assert_eq!(wins, moment.winning_squares(mark), "{mark} in {moment:?}");
            assert!(wins.len() < 2 || moment.state().rules == Rules::Classic, "{moment:?}");

            let forks = numbers(forking_squares(moment.position, mark));
            assert_eq!(forks, moment.state().forking_squares(mark), "{mark} in {moment:?}");
        }
    }
}

#[test]
fn a_false_threat_is_a_pair_with_the_oldest_mark_and_a_gap_that_does_not_win() {
    for moment in Atlas::both().into_iter().flat_map(Atlas::positions) {
        for mark in Mark::ALL {
            let state = moment.state();
            let on_line = |line: [u8; 3]| {
                let falling = state.falling(mark).filter(|oldest| line.contains(oldest))?;
                let partner =
                    *line.iter().find(|&&on| on != falling && state.owner(on) == Some(mark))?;
                let gap = moment.moves().find(|empty| line.contains(empty))?;
                (!moment.winning_squares(mark).contains(&gap)).then_some([falling, partner, gap])
            };
            let found = false_threats(moment.position, mark)
                .map(|pair| [pair.falling, pair.partner, pair.gap].map(|square| square.number()));
            assert!(found.eq(LINES.into_iter().filter_map(on_line)), "{mark} in {moment:?}");
        }
    }
}

#[test]
fn the_worked_examples_hold() {
    assert_eq!(numbers(winning_squares(classic("12597"), Mark::X)), [3, 4]);
    for (trap, block) in [("1593", 7), ("1597", 3)] {
        assert_eq!(numbers(winning_squares(classic(trap), Mark::O)), [block]);
        assert!(numbers(forking_squares(classic(trap), Mark::X)).contains(&block));
    }

    let expiring = vanishing("123457");
    assert!(winning_squares(expiring, Mark::O).is_empty());
    for square in expiring.moves() {
        assert_eq!(numbers(winning_squares(expiring.play(square).unwrap(), Mark::O)), [1]);
    }
}

#[test]
fn nothing_threatens_once_the_ply_limit_has_come() {
    let end = vanishing(DRAWN_ON_PLY_60);
    assert!(Mark::ALL.into_iter().all(|mark| winning_squares(end, mark).is_empty()));
}
