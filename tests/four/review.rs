//! The review of a lost game: its turning point, its story, and what can be played on from it.

use std::cell::RefCell;

use noughts::{
    Mark, Rng,
    app::{
        games::{Coached, Review, Ruled, Side, Taught},
        practice::{Drill, Stage, Standing},
        series::Opponent,
    },
    coach::Voice,
    four::{
        Game,
        bots::Player,
        notation::read_game,
        solver::{Prospect, Solver},
        training::Aim,
    },
};

use crate::{game, plans::rook_against, signs::assert_reads_well, solver};

fn review(game: Game, oracle: &RefCell<Solver>) -> Review<Game> {
    let voice = Voice::to(game.turn(), Some(Opponent::Queen));
    Review::new(game, voice, oracle).unwrap()
}

fn lost_games(oracle: &mut RefCell<Solver>) -> Vec<Review<Game>> {
    let games = [Player::Rook, Player::Queen]
        .map(|rival| rook_against(rival, 6, oracle.get_mut()))
        .concat();
    games
        .into_iter()
        .filter(|game| game.winner().is_some())
        .map(|game| review(game, oracle))
        .collect()
}

fn play_out(
    drill: &mut Drill<Game>,
    oracle: &RefCell<Solver>,
    mut learner: impl FnMut(&mut Drill<Game>),
) {
    while drill.standing() == Standing::Playing {
        let text = drill.feedback(oracle).unwrap().told.text;
        if drill.is_started() {
            assert_reads_well(&text);
        }
        if drill.reply(&mut Rng::new(1), oracle).is_none() {
            learner(drill);
        }
    }
}

#[test]
fn a_game_with_no_mistake_turns_on_the_trap_that_was_walked_into() {
    let oracle = solver().into();
    let open_three = review(read_game("44444455362", Mark::O).unwrap(), &oracle);
    let step = open_three.key_move().unwrap();
    assert_eq!((step.ply, step.is_mistake(), open_three.mistakes().count()), (8, false, 0));
    assert_eq!(
        open_three.headline(),
        "Queen won with a fork. After move 8, nothing could put it off."
    );
    assert!(
        open_three.told(step, &oracle).unwrap().text.starts_with("It lets Queen play column 3")
    );

    let missed_block = review(game("4141414"), &oracle);
    assert_eq!(missed_block.key_move().unwrap().ply, 6);
    assert_eq!(missed_block.headline(), "Queen won after a missed block on move 6.");
}

#[test]
fn a_trap_comes_before_an_opening_slip_and_a_lost_win_is_named() {
    let oracle = solver().into();
    let review = review(game("14141474"), &oracle);
    assert_eq!(
        review.headline(),
        "Queen won after a missed win on move 7. You had a win at move 7."
    );

    let review = self::review(game("235344557642511334"), &oracle);
    let plies = [review.deciding_mistake(), review.key_move()].map(|step| step.unwrap().ply);
    assert_eq!(plies, [1, 13]);
}

#[test]
fn every_lost_game_has_a_lesson_a_short_story_and_a_retry_that_can_be_met() {
    let mut oracle = solver().into();
    for review in lost_games(&mut oracle) {
        let (game, step) = (&review.game, review.key_move().unwrap());
        assert_eq!(Some(!step.mark), game.winner());
        assert!(Game::LESSONS.iter().any(|lesson| lesson.slug == game.ending().unwrap().lesson));

        let told = review.told(step, &oracle).unwrap();
        assert_reads_well(&told.text);
        let story = told.story.unwrap();
        let scenes = story.scenes(review.voice, &oracle).unwrap();
        assert!(
            scenes.len() < 8 && scenes.is_sorted_by(|a, b| a.0.moves().len() < b.0.moves().len())
        );
        assert_eq!(scenes.last().unwrap().0.winner(), game.winner());
        scenes.iter().for_each(|(_, told)| assert_reads_well(&told.text));

        let mut drill = Drill::new(game.up_to(step.ply - 1), review.retry_aim(step).unwrap().0);
        play_out(&mut drill, &oracle, |drill| drill.show_answer(&oracle).unwrap());
        assert_eq!(drill.standing(), Standing::Met, "{game}");
    }
}

#[test]
fn the_plan_beats_queen_and_answers_any_defence() {
    let (mut oracle, mut rng, mut plans) = (solver().into(), Rng::new(44), 0);
    for review in lost_games(&mut oracle) {
        let ply = review.deciding_mistake().or(review.key_move()).unwrap().ply;
        let (start, aim, _) = review.rehearsal(ply, Side::Keeper, &oracle).unwrap().unwrap();
        let mut drill = Drill::new(start, aim);
        play_out(&mut drill, &oracle, |drill| drill.show_answer(&oracle).unwrap());
        assert_eq!(drill.game().winner(), Some(drill.learner()), "{}", review.game);

        let (start, aim, _) = review.rehearsal(ply, Side::Defender, &oracle).unwrap().unwrap();
        if aim == Aim::FacePlan {
            let mut drill = Drill::new(start, aim);
            play_out(&mut drill, &oracle, |drill| {
                assert!(drill.feedback(&oracle).unwrap().told.plan.is_some());
                let column = drill.game().position().moves().pick(&mut rng).unwrap();
                drill.play(column, &oracle).unwrap().unwrap();
            });
            assert_eq!(drill.game().winner(), Some(!drill.learner()));
            plans += 1;
        }
    }
    assert!(plans >= 3, "{plans}");
}

#[test]
fn a_later_slip_in_a_retry_is_explained_and_taken_back_alone() {
    let oracle: RefCell<Solver> = solver().into();
    let mut drill = Drill::new(game("444334363346613141"), Aim::HoldAndPlayOn);
    assert_ne!(drill.game().prospect(&oracle), Some(Prospect::Loss));
    drill.show_answer(&oracle).unwrap();
    drill.reply(&mut Rng::new(1), &oracle).unwrap();
    let (kept, values) =
        (drill.game().clone(), oracle.borrow_mut().move_values(drill.game().position()));
    let slip = (kept.position().moves() - values.holding()).first().unwrap();
    drill.play(slip, &oracle).unwrap().unwrap();

    let feedback = drill.feedback(&oracle).unwrap();
    assert_eq!((drill.stage(), drill.can_take_back()), (Stage::Wrong(20), true));
    assert_eq!(feedback.headline, format!("It slipped when you played column {slip}."));
    assert!(!feedback.told.signs.is_empty());
    drill.retry();
    assert_eq!((drill.game(), drill.is_helped()), (&kept, true));
    drill.retry();
    assert_eq!((drill.game().moves().len(), drill.is_helped()), (18, false));
}

#[test]
fn a_loser_who_blocked_is_not_said_to_have_missed_a_block() {
    for moves in ["25532554344", "63626415"] {
        assert_eq!(game(moves).ending().unwrap().how, "after a missed win");
    }
}

#[test]
fn a_retry_refuses_the_move_that_was_played() {
    let oracle = solver().into();
    let review = review(read_game("444345345534336", Mark::O).unwrap(), &oracle);
    let step = review.key_move().unwrap();
    let mut drill = Drill::new(review.game.up_to(step.ply - 1), review.retry_aim(step).unwrap().0);
    drill.play(step.choice, &oracle).unwrap().unwrap();
    assert_eq!(drill.standing(), Standing::Missed);
}
