use std::collections::{HashMap, HashSet};

use noughts::{
    Board, Game, IllegalMove, Line, Mark, Outcome, Position, Rules, Square, Squares, every_position,
};

use crate::{
    DRAWN_ON_PLY_60, WON_ON_PLY_60, atlas::Atlas, game, model::LINES, numbers, square, squares,
    vanishing,
};

#[test]
fn every_position_at_every_ply_follows_the_rules() {
    for moment in Atlas::all().flat_map(Atlas::moments) {
        let position = moment.position;
        let outcome = moment.is_over().then(|| moment.winner().map_or(Outcome::Draw, Outcome::Won));
        assert_eq!(position.outcome(), outcome, "{moment:?}");
        assert_eq!(position.next(), outcome.is_none().then(|| moment.mover()), "{moment:?}");
        assert_eq!((position.ply(), position.turn()), (moment.ply, moment.mover()), "{moment:?}");
        assert!(position.moves().into_iter().map(Square::number).eq(moment.moves()), "{moment:?}");
    }
}

#[test]
fn every_position_shows_its_marks_and_their_ages() {
    for moment in Atlas::all().flat_map(Atlas::positions) {
        let (position, state) = (moment.position, moment.state());
        assert_eq!(position.board().to_string(), state.board());

        let lines = position.board().lines().map(|line| numbers(line.squares()));
        assert!(lines.eq(state.lines(moment.waiter())), "{moment:?}");

        let falling = state.falling(state.turn).filter(|_| !moment.is_over());
        assert_eq!(position.vanishing(), falling.map(square), "{moment:?}");

        for number in 1..=9 {
            let life =
                state.owner(number).filter(|_| state.rules == Rules::Vanishing).map(|mark| {
                    let newer = state.marks(mark).iter().rev().position(|&held| held == number);
                    3 - newer.unwrap() as u8
                });
            assert_eq!(position.life(square(number)), life, "{moment:?}");
        }
    }
}

#[test]
fn every_illegal_move_is_refused_with_its_cause() {
    for moment in Atlas::both().into_iter().flat_map(Atlas::positions) {
        for number in (1..=9).filter(|&number| moment.moves().all(|legal| legal != number)) {
            let cause = if moment.is_over() {
                IllegalMove::GameOver
            } else if moment.state().falling(moment.mover()) == Some(number) {
                IllegalMove::NotYetVanished(square(number))
            } else {
                IllegalMove::Taken(square(number))
            };
            assert_eq!(moment.position.play(square(number)), Err(cause), "{moment:?}");
        }
    }
}

#[test]
fn a_position_does_not_depend_on_the_way_to_it() {
    for atlas in Atlas::both() {
        let mut seen = HashMap::new();
        for (_, next) in atlas.positions().flat_map(|moment| moment.turns()) {
            assert_eq!(*seen.entry((next.id, next.ply)).or_insert(next.position), next.position);
        }
    }
}

#[test]
fn every_position_lists_one_shortest_game_to_each() {
    for (atlas, positions, finished) in [(0, 5_478, 958), (1, 128_170, 12_096)] {
        let atlas = Atlas::both()[atlas];
        let games = every_position(atlas.start().position.rules());
        assert_eq!(games.len(), positions);
        assert_eq!(games.iter().filter(|game| game.position().is_over()).count(), finished);
        assert!(games.is_sorted_by_key(|game| game.moves().len()));

        let replayed = |game: &Game| Game::replay(game.rules(), Mark::X, game.moves()).unwrap();
        assert!(games.iter().all(|game| replayed(game) == *game));
        let listed: HashSet<Position> = games.iter().map(Game::position).collect();
        assert_eq!(listed, atlas.positions().map(|moment| moment.position).collect());
    }
}

#[test]
fn classic_has_765_positions_up_to_symmetry_and_958_endings() {
    let positions: Vec<_> = every_position(Rules::Classic).iter().map(Game::position).collect();
    let moved = |board: &[u8; 9], order: [usize; 9]| order.map(|from| board[from]);
    let least_image = |position: &Position| {
        let board: [u8; 9] = position.board().to_string().into_bytes().try_into().unwrap();
        let turned = |board: &[u8; 9]| Some(moved(board, [6, 3, 0, 7, 4, 1, 8, 5, 2]));
        let turns = std::iter::successors(Some(board), turned).take(4);
        turns.flat_map(|board| [board, moved(&board, [2, 1, 0, 5, 4, 3, 8, 7, 6])]).min()
    };
    assert_eq!(positions.iter().map(least_image).collect::<HashSet<_>>().len(), 765);

    let ended = |outcome| positions.iter().filter(|end| end.outcome() == Some(outcome)).count();
    assert_eq!(OUTCOMES.map(ended), [626, 316, 16]);
}

const OUTCOMES: [Outcome; 3] = [Outcome::Won(Mark::X), Outcome::Won(Mark::O), Outcome::Draw];

/// For each length from 1, how many move sequences lead to each position.
fn sequences(rules: Rules) -> impl Iterator<Item = HashMap<Position, u64>> {
    let one_more = |counts: &HashMap<Position, u64>| {
        let mut longer = HashMap::new();
        for (position, count) in counts {
            for square in position.moves() {
                *longer.entry(position.play(square).unwrap()).or_default() += count;
            }
        }
        (!longer.is_empty()).then_some(longer)
    };
    let start = HashMap::from([(Position::new(rules, Mark::X), 1)]);
    std::iter::successors(Some(start), one_more).skip(1)
}

#[test]
fn move_sequences_come_to_the_known_counts() {
    let counts = |rules| sequences(rules).take(12).map(|counts| counts.values().sum());
    let classic: Vec<u64> = counts(Rules::Classic).collect();
    assert_eq!(classic, [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]);

    let vanishing: Vec<u64> = counts(Rules::Vanishing).collect();
    assert_eq!(vanishing[..7], classic[..7]);
    assert_eq!(vanishing[7..], [396576, 1059984, 2830752, 7557624, 20151432]);
}

#[test]
fn classic_has_255168_games() {
    let games = |outcome| -> u64 {
        let ends = sequences(Rules::Classic).flatten();
        ends.filter(|(end, _)| end.outcome() == Some(outcome)).map(|(_, count)| count).sum()
    };
    assert_eq!(OUTCOMES.map(games), [131_184, 77_904, 46_080]);
}

#[test]
fn ply_60_ends_vanishing_and_a_line_made_on_it_wins() {
    assert_eq!(vanishing(DRAWN_ON_PLY_60).outcome(), Some(Outcome::Draw));
    assert_eq!(vanishing(WON_ON_PLY_60).outcome(), Some(Outcome::Won(Mark::O)));
    assert_eq!(vanishing(DRAWN_ON_PLY_60).vanishing(), None);
    for square in Square::ALL {
        assert_eq!(vanishing(DRAWN_ON_PLY_60).play(square), Err(IllegalMove::GameOver));
    }
}

#[test]
fn a_game_keeps_its_moves_and_can_be_wound_back() {
    let whole = game(Rules::Vanishing, WON_ON_PLY_60);
    assert_eq!(whole.to_string(), WON_ON_PLY_60);
    assert_eq!(whole.up_to(99), whole);
    assert_eq!(whole.turns().count(), 60);
    for (ply, turn) in whole.turns().enumerate() {
        assert_eq!(whole.up_to(ply), game(Rules::Vanishing, &WON_ON_PLY_60[..ply]));
        assert_eq!(turn.before, whole.up_to(ply).position());
        assert_eq!(turn.before.play(turn.square), Ok(turn.after));
    }
}

#[test]
fn an_illegal_move_is_named_and_changes_nothing() {
    let error = Game::replay(Rules::Classic, Mark::O, &squares("1252")).unwrap_err();
    assert_eq!(error.to_string(), "move 4 (X on 2) is illegal: square 2 is taken");

    let mut played = game(Rules::Classic, "125");
    assert_eq!(played.play(square(2)), Err(IllegalMove::Taken(square(2))));
    assert_eq!(played, game(Rules::Classic, "125"));
}

#[test]
fn squares_lines_and_sets_agree_with_their_numbers() {
    assert!(Line::ALL.iter().map(|line| numbers(line.squares())).eq(LINES));
    assert_eq!([Square::new(0), Square::new(10), Square::at(0, 1), Square::at(1, 4)], [None; 4]);
    for square in Square::ALL {
        assert_eq!(Square::at(square.row(), square.column()), Some(square));
        let lines = Squares::ALL.lines().filter(|line| line.squares().contains(square)).count();
        let kinds = [Squares::EDGES, Squares::CORNERS, Square::CENTRE.into()];
        assert_eq!(kinds.map(|kind| kind.contains(square)), [2, 3, 4].map(|count| count == lines));
    }
    for bits in 0..512 {
        let members: Vec<u8> = (1..=9).filter(|number| bits >> (number - 1) & 1 == 1).collect();
        let set: Squares = members.iter().copied().map(square).collect();
        assert_eq!((numbers(set), set.len()), (members.clone(), members.len()));
        assert_eq!((set | !set, set & !set), (Squares::ALL, Squares::NONE));
        let has_line = LINES.iter().any(|line| line.iter().all(|held| members.contains(held)));
        assert_eq!(set.has_line(), has_line);
    }
}

#[test]
fn a_position_fits_in_a_register() {
    assert_eq!(size_of::<Position>(), 8);
}

#[test]
fn every_board_prints_and_parses_back() {
    for (index, board) in Board::all().enumerate() {
        assert_eq!(board.index(), index);
        assert_eq!(board.to_string().to_lowercase().parse(), Ok(board));
    }
    assert_eq!(Board::all().count(), 19_683);
    for text in ["", "XO", "XO..X...OX", "XO..X...0", "XO..X..é"] {
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
}
