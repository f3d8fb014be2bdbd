use noughts::{
    Game, Rng, Rules,
    app::{
        practice::{Credit, Drill, Progress, Stage, Standing, Ticket},
        series::{Opponent, Refusal},
    },
    coach, every_position,
    training::{Aim, Source, Theme},
};

use crate::{game, square};

#[test]
fn every_mistake_can_be_retried_with_any_move_that_holds() {
    for before in Rules::ALL.iter().flat_map(|&rules| every_position(rules)) {
        for square in before.position().moves() {
            let mut drill = Drill::new(before.clone(), Aim::HoldAndPlayOn);
            drill.play(square, &()).unwrap().unwrap();
            let is_mistake = coach::explain(before.position(), square).unwrap().value.prospect()
                < noughts::solver::value(before.position()).prospect();
            assert_eq!(matches!(drill.stage(), Stage::Wrong(_)), is_mistake);
        }
    }
}

#[test]
fn a_wrong_move_is_punished_on_the_board_and_can_be_taken_again() {
    let mut drill = Drill::new(game(Rules::Classic, "159"), Aim::Hold);
    drill.play(square(3), &()).unwrap().unwrap();
    assert_eq!(drill.play(square(2), &()).unwrap(), Err(Refusal::NotYourTurn));
    assert_eq!(drill.reply(&mut Rng::new(0), &()), Some(square(7)));
    assert!(!drill.awaits_learner() && !drill.awaits_reply());

    drill.retry();
    assert_eq!(drill.game().to_string(), "159");
    drill.play(square(2), &()).unwrap().unwrap();
    assert_eq!((drill.standing(), drill.credit()), (Standing::Met, Credit::Missed));
}

#[test]
fn feedback_on_a_missed_win_does_not_give_it_away() {
    let mut drill = Drill::new(game(Rules::Classic, "1425"), Aim::Quickest);
    drill.play(square(6), &()).unwrap().unwrap();
    let feedback = drill.feedback(&()).unwrap();
    assert!(!feedback.told.text.contains("top") && feedback.told.signs.is_empty(), "{feedback:?}");

    let mut drill = Drill::new(game(Rules::Vanishing, "162459"), Aim::Quickest);
    drill.play(square(3), &()).unwrap().unwrap();
    assert!(
        !drill.feedback(&()).unwrap().told.text.contains("bottom edge"),
        "{:?}",
        drill.feedback(&()).unwrap()
    );
}

#[test]
fn a_shown_answer_earns_nothing() {
    let mut drill = Drill::new(game(Rules::Classic, "1425"), Aim::Quickest);
    drill.play(square(9), &()).unwrap().unwrap();
    drill.show_answer(&()).unwrap();
    assert_eq!(
        (drill.game().to_string().as_str(), drill.standing(), drill.credit()),
        ("14253", Standing::Met, Credit::Missed)
    );
    let mut drill = Drill::new(game(Rules::Classic, "1425"), Aim::Quickest);
    drill.show_answer(&()).unwrap();
    assert_eq!(drill.credit(), Credit::Shown);
}

#[test]
fn a_later_slip_is_explained_and_taken_back_alone() {
    let mut drill = Drill::new(game(Rules::Classic, "159"), Aim::HoldAndPlayOn);
    drill.play(square(2), &()).unwrap().unwrap();
    assert_eq!(drill.reply(&mut Rng::new(0), &()), Some(square(8)));
    drill.play(square(4), &()).unwrap().unwrap();
    let feedback = drill.feedback(&()).unwrap();
    assert_eq!(feedback.headline, "It slipped when you took the left edge.");
    assert!(feedback.told.text.starts_with("It leaves the bottom row open"));
    drill.retry();
    assert_eq!(drill.game().to_string(), "15928");
}

#[test]
fn a_game_that_is_lost_meets_no_aim() {
    let mut drill = Drill::new(game(Rules::Classic, "1"), Aim::Play(Opponent::Queen));
    while let Some(square) = drill.game().position().moves().first() {
        drill.play(square, &()).unwrap().unwrap();
        drill.reply(&mut Rng::new(0), &());
    }
    assert_eq!(drill.standing(), Standing::Missed);
    assert!(drill.feedback(&()).unwrap().told.text.starts_with("It went wrong when you took"));
}

#[test]
fn a_drill_resumes_from_its_bookmark_at_every_step() {
    for (seed, aim) in (0..60).zip([Aim::Finish, Aim::Hold, Aim::HoldAndPlayOn].into_iter().cycle())
    {
        let (fresh, mut rng) = (Drill::new(game(Rules::Classic, "12"), aim), Rng::new(seed));
        let mut drill = fresh.clone();
        for _ in 0..20 {
            match (rng.below(8), rng.pick(drill.game().position().moves())) {
                (0, _) | (_, None) => drill.retry(),
                (1, _) => drill.show_answer(&()).unwrap(),
                (_, Some(square)) if drill.awaits_learner() => {
                    drill.play(square, &()).unwrap().unwrap()
                }
                _ => _ = drill.reply(&mut rng, &()),
            }
            let state =
                |drill: &Drill<Game>| (drill.game().clone(), drill.standing(), drill.credit());
            assert_eq!(state(&fresh.resumed(&drill.bookmark()).unwrap()), state(&drill));
        }
    }
}

#[test]
fn only_a_first_try_counts_and_the_daily_puzzle_counts_for_its_own_day() {
    for credit in [Credit::Open, Credit::Earned, Credit::Missed, Credit::Shown] {
        let mut progress = Progress::default();
        for source in [Source::Daily, Source::Theme(Theme::Block)] {
            let ticket = Ticket::new(source, &progress, 20270101, 7);
            assert_eq!(ticket.has_expired(source, 20270102), source == Source::Daily);
            ticket.redeem(source, credit, &mut progress);
        }
        let counts = credit == Credit::Earned;
        assert_eq!(
            (progress.has_day(20270101), progress.solved(Theme::Block) == 1),
            (counts, counts)
        );
    }
}

#[test]
fn feedback_is_of_the_board_that_is_on_show() {
    let mut drill = Drill::new(game(Rules::Vanishing, "162459"), Aim::Quickest);
    drill.play(square(3), &()).unwrap().unwrap();
    assert!(
        drill.feedback(&()).unwrap().told.text.starts_with("Your mark at the top left corner fell")
    );
    assert!(!drill.awaits_reply());

    let mut drill = Drill::new(game(Rules::Classic, "152"), Aim::Hold);
    drill.play(square(9), &()).unwrap().unwrap();
    drill.reply(&mut Rng::new(0), &());
    assert!(
        drill
            .feedback(&())
            .unwrap()
            .told
            .text
            .ends_with("X wins at the top right corner, with the top row.")
    );
}
