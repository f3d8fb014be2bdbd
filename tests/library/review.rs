use noughts::{
    Game, Mark, Rng, Rules,
    app::{
        games::{Coached, Review, Taught},
        practice::{Drill, Standing},
    },
    bots::{Player, duel},
    coach::{self, Grade, Sign, Voice},
    solver::Prospect,
};

use crate::{DRAWN_ON_PLY_60, WON_ON_PLY_60, atlas::Atlas, game, numbers, square};

fn assert_graded_truly(game: &Game) {
    let grades = coach::review(game);
    assert_eq!(grades.len(), game.moves().len());
    let prospect =
        |score: i8| [Prospect::Loss, Prospect::Draw, Prospect::Win][(score.signum() + 1) as usize];

    let mut before = Atlas::of(game.rules(), game.first()).start();
    for (grade, &square) in grades.iter().zip(game.moves()) {
        let (after, score) = (before.after(square.number()), before.move_score(square.number()));
        assert_eq!((grade.ply, grade.mark, grade.square), (after.ply, before.mover(), square));
        assert_eq!((grade.before, grade.after), (prospect(before.score()), prospect(score)));
        assert!(before.best_moves().eq(numbers(grade.best)), "{game}");
        assert!(before.holding_moves().eq(numbers(grade.holding)), "{game}");
        assert_eq!(Ok(grade.why), coach::explain(before.position, square));

        let leader = if score > 0 { before.mover() } else { before.waiter() };
        assert_eq!(grade.leader(), (score != 0).then_some(leader), "{game}");

        let mistake = score.signum() < before.score().signum();
        assert_eq!(grade.is_mistake(), mistake, "{game}");
        let punishment = grade.punishment.map(|reply| after.move_score(reply.square.number()));
        assert_eq!(punishment, (mistake && !after.is_over()).then(|| after.score()), "{game}");
        before = after;
    }
}

#[test]
fn every_grade_of_many_games_is_true() {
    let mut rng = Rng::new(4);
    for (&rules, first) in Rules::ALL.iter().flat_map(|rules| Mark::ALL.map(|first| (rules, first)))
    {
        for mut player in [Player::Random, Player::Ash, Player::Rook].repeat(300) {
            assert_graded_truly(
                &duel(&mut player, &mut Player::Ash, rules, first, &mut rng).unwrap(),
            );
        }
    }
    for moves in ["", "27", DRAWN_ON_PLY_60, WON_ON_PLY_60] {
        assert_graded_truly(&game(Rules::Vanishing, moves));
    }
}

#[test]
fn the_mistake_is_the_move_that_changed_the_result() {
    let grades = coach::review(&game(Rules::Classic, "1259734"));
    let mistakes: Vec<&Grade> = grades.iter().filter(|grade| grade.is_mistake()).collect();
    let [mistake] = mistakes[..] else { panic!("{mistakes:?}") };
    assert_eq!((mistake.ply, mistake.mark, numbers(mistake.best)), (2, Mark::O, vec![5]));
}

#[test]
fn a_slower_win_is_no_mistake() {
    let last = coach::review(&game(Rules::Classic, "1234568")).pop().unwrap();
    assert!(!last.best.contains(last.square) && last.holding.contains(last.square));
    assert!(!last.is_mistake() && last.punishment.is_none());
}

#[test]
fn the_losers_last_mistake_decides_a_game() {
    let deciding = |rules, moves| {
        Review::new(game(rules, moves), Voice::default(), &())
            .unwrap()
            .deciding_mistake()
            .map(|grade| grade.ply)
    };
    assert_eq!(deciding(Rules::Classic, "25846713"), Some(3));
    // O errs on 2, X lets it go on 8, and O errs again on 3.
    assert_eq!(deciding(Rules::Classic, "1283749"), Some(4));
    assert_eq!(deciding(Rules::Vanishing, "8152347"), None);
    assert_eq!(deciding(Rules::Classic, "519328746"), None);
}

#[test]
fn every_lost_game_has_a_turning_point_a_short_story_and_a_retry_that_can_be_met() {
    let (mut rng, mut faultless) = (Rng::new(5), 0);
    for &rules in Rules::ALL {
        for mut player in [Player::Random, Player::Ash, Player::Rook, Player::Queen].repeat(200) {
            let game = duel(&mut player, &mut Player::Rook, rules, Mark::X, &mut rng).unwrap();
            let review = Review::new(game.clone(), Voice::default(), &()).unwrap();
            let Some(ending) = game.ending() else { continue };
            assert!(Game::LESSONS.iter().any(|lesson| lesson.slug == ending.lesson));

            let step = review.key_move().unwrap();
            assert_eq!(game.position().turn(), step.mark, "{game}");
            let story = review.told(step, &()).unwrap().story.unwrap();
            let scenes = story.scenes(review.voice, &()).unwrap();
            assert!(scenes.len() < 8 && scenes.last().unwrap().0.position().is_over(), "{game}");

            let mut drill = Drill::new(game.up_to(step.ply - 1), review.retry_aim(step).unwrap().0);
            while drill.standing() == Standing::Playing {
                drill.show_answer(&()).unwrap();
                drill.reply(&mut rng, &());
            }
            assert_eq!(drill.standing(), Standing::Met, "{game}");
            faultless += usize::from(!step.is_mistake());
        }
    }
    assert!(faultless > 50, "{faultless}");
}

#[test]
fn the_block_that_falls_is_the_one_that_is_named_and_drawn() {
    let grade = coach::review(&game(Rules::Vanishing, "59136725"))[2];
    let cause = grade.cause(Voice::default());
    assert!(cause.ends_with("block at the right edge, and then X's block at the centre falls."));
    assert!(grade.signs().contains(&Sign::Falls(square(5))));
}
