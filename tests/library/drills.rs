use noughts::{
    Rng, Rules,
    app::{
        practice::{Drill, Stage},
        series::Refusal,
    },
    coach, every_position,
    training::Aim,
};

use crate::{game, square};

#[test]
fn every_mistake_can_be_retried_with_any_move_that_holds() {
    for before in Rules::ALL.iter().flat_map(|&rules| every_position(rules)) {
        for square in before.position().moves() {
            let mut drill = Drill::new(before.clone(), Aim::HoldAndPlayOn);
            drill.play(square).unwrap();
            let is_mistake = coach::explain(before.position(), square).unwrap().value.prospect()
                < noughts::solver::value(before.position()).prospect();
            assert_eq!(matches!(drill.stage(), Stage::Wrong(_)), is_mistake);
        }
    }
}

#[test]
fn a_wrong_move_is_punished_on_the_board_and_can_be_taken_again() {
    let mut drill = Drill::new(game(Rules::Classic, "159"), Aim::Hold);
    drill.play(square(3)).unwrap();
    assert_eq!(drill.play(square(2)), Err(Refusal::NotYourTurn));
    assert_eq!(drill.reply(&mut Rng::new(0)), Some(square(7)));
    assert!(!drill.awaits_learner() && !drill.awaits_reply());

    drill.retry();
    assert_eq!(drill.game().to_string(), "159");
    drill.play(square(2)).unwrap();
    assert!(matches!(drill.stage(), Stage::Solved(_)) && !drill.is_solved_at_first_try());
}

#[test]
fn feedback_on_a_missed_win_does_not_give_it_away() {
    let mut drill = Drill::new(game(Rules::Classic, "1425"), Aim::Quickest);
    drill.play(square(6)).unwrap();
    assert!(!drill.feedback().contains('3') && drill.pointed().is_empty());

    let mut drill = Drill::new(game(Rules::Vanishing, "162459"), Aim::Quickest);
    drill.play(square(3)).unwrap();
    assert!(!drill.feedback().contains('8'), "{}", drill.feedback());
}

#[test]
fn a_shown_answer_earns_nothing() {
    let mut drill = Drill::new(game(Rules::Classic, "1425"), Aim::Quickest);
    drill.play(square(9)).unwrap();
    drill.show_answer();
    assert_eq!(
        (drill.game().to_string().as_str(), drill.is_done(), drill.is_solved()),
        ("14253", true, false)
    );
}

#[test]
fn after_a_move_that_holds_any_move_goes() {
    let mut drill = Drill::new(game(Rules::Classic, "159"), Aim::HoldAndPlayOn);
    drill.play(square(2)).unwrap();
    assert_eq!(drill.reply(&mut Rng::new(0)), Some(square(8)));
    drill.play(square(4)).unwrap();
    drill.reply(&mut Rng::new(0));
    assert!(
        drill.is_done() && drill.feedback().starts_with("X wins. It went wrong when you played 4.")
    );
}
