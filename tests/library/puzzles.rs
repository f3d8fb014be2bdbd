use std::collections::HashSet;

use noughts::{
    Game, Mark, Position, Rng, Rules, Squares,
    app::practice::{Credit, Drill, Progress, Stage},
    check::is_reachable,
    solver::{self, Prospect, Value},
    tactics::{false_threats, forking_squares, winning_squares},
    training::{Challenge, Puzzle, Theme, Topic},
};

fn puzzles(theme: Theme) -> impl Iterator<Item = Puzzle> {
    (1..=theme.levels()).flat_map(move |level| {
        (0..40).map(move |seed| Puzzle::draw(theme, level, &mut Rng::new(seed)))
    })
}

fn drill_of(challenge: Challenge) -> Option<Drill<Game>> {
    match challenge {
        Challenge::Play(game, aim) => Some(Drill::new(game, aim)),
        Challenge::Judge(_) => None,
    }
}

/// The first moves that a drill takes, found by playing each.
fn accepted(drill: &Drill<Game>) -> Squares {
    drill.game().position().moves().filter(|square| {
        let mut drill = drill.clone();
        drill.play(square, &()).unwrap().unwrap();
        !matches!(drill.stage(), Stage::Wrong(_))
    })
}

fn moves_where(position: Position, test: impl Fn(Value) -> bool) -> Squares {
    solver::move_values(position)
        .filter(|&(_, value)| test(value))
        .map(|(square, _)| square)
        .collect()
}

#[test]
fn a_puzzle_takes_exactly_the_moves_that_achieve_its_aim() {
    for Puzzle { theme, level, challenge, prompt } in Theme::ALL.into_iter().flat_map(puzzles) {
        let Some(drill) = drill_of(challenge) else { continue };
        let position = drill.game().position();
        let (me, them, best) =
            (position.turn(), !position.turn(), solver::value(position).prospect());
        let keeping = moves_where(position, |value| value.prospect() == best);
        let expected = match (theme, level) {
            (Theme::WinNow, _) => winning_squares(position, me),
            (Theme::Block, _) => winning_squares(position, them),
            (Theme::MakeFork, _) => forking_squares(position, me),
            (Theme::StopFork, _) => {
                assert!(!forking_squares(position, them).is_empty());
                keeping
            }
            (Theme::FalseThreat, _) => {
                assert!(false_threats(position, them).any(|pair| !keeping.contains(pair.gap)));
                keeping
            }
            (Theme::ExpiringBlock, 1) => moves_where(position, |value| value == Value::Win(3)),
            (Theme::ExpiringBlock, _) => keeping,
            _ => moves_where(position, |value| value >= Value::Win(2 * level + 1)),
        };
        assert_eq!(position.rules(), theme.rules());
        assert_ne!(best, Prospect::Loss);
        assert_eq!(accepted(&drill), expected, "{prompt} after {}", drill.game());
        assert!(!expected.is_empty() && expected != position.moves());
    }
}

#[test]
fn long_wins_take_from_2_to_9_moves_against_the_best_defence() {
    let mut lengths = HashSet::new();
    for Puzzle { challenge, prompt, .. } in puzzles(Theme::LongWin) {
        let mut drill = drill_of(challenge).unwrap();
        let (mut rng, mut moves) = (Rng::new(0), 0);
        while drill.awaits_learner() {
            drill.play(rng.pick(accepted(&drill)).unwrap(), &()).unwrap().unwrap();
            drill.reply(&mut rng, &());
            moves += 1;
        }
        assert!(drill.credit() == Credit::Earned && drill.game().position().is_over());
        assert!(prompt.contains(&format!("Win in {moves} moves")));
        lengths.insert(moves);
    }
    assert_eq!(lengths, (2..=9).collect());
}

#[test]
fn each_level_of_boards_has_both_answers() {
    let answers = puzzles(Theme::Possible).map(|puzzle| match puzzle.challenge {
        Challenge::Judge(board) => (puzzle.level, is_reachable(board, Mark::X)),
        Challenge::Play(..) => panic!("not a board"),
    });
    assert_eq!(answers.collect::<HashSet<_>>().len(), 6);
}

#[test]
fn the_daily_puzzle_is_pinned_to_its_date() {
    let week = (20270101..=20270107).map(|date| match Puzzle::daily(date) {
        Puzzle { prompt, challenge: Challenge::Play(game, _), .. } => {
            format!("{date} {game} {prompt}\n")
        }
        Puzzle { prompt, challenge: Challenge::Judge(board), .. } => {
            format!("{date} {board} {prompt}\n")
        }
    });
    insta::assert_snapshot!(week.collect::<String>());
}

#[test]
fn levels_rise_with_solves_and_stop_at_the_top() {
    let mut progress = Progress::default();
    let levels: Vec<u8> = (0..7)
        .map(|_| {
            progress.add_solve(Theme::WinNow);
            progress.level(Theme::WinNow)
        })
        .collect();
    assert_eq!(levels, [1, 2, 2, 3, 3, 3, 3]);
    assert_eq!((progress.level(Theme::Block), progress.next_theme()), (1, Theme::Block));
    assert_eq!(Puzzle::draw(Theme::Block, 200, &mut Rng::new(0)).theme.rules(), Rules::Classic);
}

/// Drawing a puzzle searches until it finds one, so an empty level would never return.
#[test]
fn every_level_has_positions_to_draw_from() {
    for theme in Theme::ALL.into_iter().filter(|&theme| theme != Theme::Possible) {
        let games = noughts::every_position(theme.rules());
        let levels: Vec<u8> =
            games.iter().filter_map(|game| theme.level_of(game.position())).collect();
        for level in 1..=theme.levels() {
            let found = levels.iter().filter(|&&other| other == level).count();
            assert!(found >= 16, "{theme:?} has {found} positions at level {level}");
        }
    }
}
