use noughts::{
    IllegalMove, Mark, Rng, Rules,
    app::{
        games::Coached,
        series::{Choices, Opponent, Refusal, Series, Tally},
    },
    bots::{Bot, Player},
    solver,
};

use crate::{square, squares};

const FRIEND: Choices = against(Opponent::Friend);
const ASH: Choices = against(Opponent::Ash);
const STARTER_WINS: &str = "14253";

const fn against(opponent: Opponent) -> Choices {
    Choices { opponent, rules: Rules::Classic, mark: Mark::X }
}

fn play(series: &mut Series, moves: &str, now: u64) {
    squares(moves).into_iter().for_each(|square| series.play(square, now).unwrap());
}

/// Plays one move for whoever is next, at random for a person.
fn advance(series: &mut Series, rng: &mut Rng) {
    if series.play_bot(&mut (), 0).is_none() {
        let square = Player::Random.choose(series.current().game().position(), rng).unwrap();
        series.play(square, 0).unwrap();
    }
}

fn finish(series: &mut Series) {
    while !series.current().is_over() {
        advance(series, &mut Rng::new(0));
    }
}

/// What the rules of a series say that it should show, kept as plain counters.
#[derive(Default)]
struct Ledger {
    /// By whether two people play: whether the start lies with the other side.
    other_starts: [bool; 2],
    /// By opponent and rule set.
    tallies: [[Tally; 2]; 4],
    practice: bool,
}

impl Ledger {
    fn tally(&mut self, choices: Choices) -> &mut Tally {
        let opponent = Opponent::ALL.iter().position(|&it| it == choices.opponent).unwrap();
        &mut self.tallies[opponent][choices.rules as usize]
    }

    fn side(choices: Choices) -> (usize, Mark) {
        if choices.opponent == Opponent::Friend { (1, Mark::X) } else { (0, choices.mark) }
    }

    fn starter(&self, choices: Choices) -> Mark {
        let (alternation, own) = Self::side(choices);
        if self.other_starts[alternation] { !own } else { own }
    }

    fn finish(&mut self, choices: Choices, winner: Option<Mark>) {
        let (alternation, own) = Self::side(choices);
        self.other_starts[alternation] ^= true;
        if !self.practice {
            let tally = self.tally(choices);
            *match winner {
                Some(winner) if winner == own => &mut tally.wins,
                Some(_) => &mut tally.losses,
                None => &mut tally.draws,
            } += 1;
        }
    }
}

#[test]
fn any_run_of_presses_keeps_the_starts_and_tallies_right() {
    for seed in 0..20 {
        let (mut series, mut ledger) = (Series::new(ASH, seed), Ledger::default());
        let mut rng = Rng::new(seed);
        for _ in 0..3_000 {
            let (choices, was_over) = (series.current().choices(), series.current().is_over());
            match rng.below(100) {
                0 => {
                    series.reset_tally();
                    *ledger.tally(choices) = Tally::default();
                }
                1 => ledger.practice |= series.take_hint(),
                2 => ledger.practice |= series.take_back(),
                press if press == 3 || was_over => {
                    let choices = Choices {
                        opponent: Opponent::ALL[rng.below(4) as usize],
                        rules: Rules::ALL[rng.below(2) as usize],
                        mark: Mark::ALL[rng.below(2) as usize],
                    };
                    series.start(choices);
                    ledger.practice = false;
                    let fresh = noughts::Game::new(choices.rules, ledger.starter(choices));
                    assert_eq!(*series.current().game(), fresh);
                }
                _ => advance(&mut series, &mut rng),
            }
            let current = series.current();
            if let Some(outcome) = current.game().position().outcome().filter(|_| !was_over) {
                ledger.finish(choices, outcome.winner());
            }
            assert_eq!(current.is_practice(), ledger.practice);
            assert_eq!(series.tally(), *ledger.tally(current.choices()));
        }
        assert!(series.records().len() > 100);
    }
}

#[test]
fn the_person_starts_whichever_mark_they_play_and_then_the_bot_does() {
    let as_o = Choices { mark: Mark::O, ..ASH };
    let mut series = Series::new(as_o, 1);
    assert_eq!(series.current().game().first(), Mark::O);
    assert_eq!(
        (series.current().status().as_str(), series.play_bot(&mut (), 0)),
        ("You start", None)
    );

    finish(&mut series);
    series.start(as_o);
    assert_eq!(series.current().status(), "Ash starts");
    assert_eq!(series.play(square(5), 0), Err(Refusal::NotYourTurn));
    assert!(!series.take_hint() && !series.take_back() && !series.current().is_practice());
}

#[test]
fn a_finished_match_is_locked_and_counts_once() {
    let mut series = Series::new(FRIEND, 1);
    play(&mut series, STARTER_WINS, 0);
    let finished = series.current().clone();

    assert_eq!(series.play(square(9), 0), Err(Refusal::Illegal(IllegalMove::GameOver)));
    assert!(series.play_bot(&mut (), 0).is_none() && !series.take_hint() && !series.take_back());
    assert_eq!((series.current(), finished.status().as_str()), (&finished, "X wins"));
    assert_eq!(series.tally().columns(Opponent::Friend), [("X", 1), ("O", 0), ("Draws", 0)]);
}

#[test]
fn a_win_on_the_ninth_move_is_no_draw() {
    let mut series = Series::new(FRIEND, 1);
    play(&mut series, "123476985", 0);
    assert_eq!(series.tally(), Tally { wins: 1, losses: 0, draws: 0 });
}

#[test]
fn taking_back_undoes_the_persons_move_and_any_reply() {
    let mut series = Series::new(ASH, 1);
    play(&mut series, "5", 0);
    let reply = series.play_bot(&mut (), 0);
    assert!(series.take_back() && series.current().game().moves().is_empty());
    assert!(!series.take_back() && series.current().is_practice());

    play(&mut series, "5", 0);
    assert_eq!(
        series.clone().play_bot(&mut (), 0),
        reply,
        "asking again does not change the bot's mind"
    );
    assert!(series.take_back() && series.current().awaits_person());

    series.start(FRIEND);
    play(&mut series, "123", 0);
    assert!(series.take_back());
    assert_eq!(series.current().game().to_string(), "12");
}

#[test]
fn a_hint_is_a_best_move() {
    let mut series = Series::new(FRIEND, 1);
    play(&mut series, "159", 0);
    let best = solver::best_moves(series.current().game().position());
    assert!(series.take_hint());
    assert!(best.contains(series.current().game().best_move(&()).unwrap()));
}

#[test]
fn two_tabs_neither_lose_a_result_nor_count_one_twice() {
    let mut tabs = [Series::new(FRIEND, 1), Series::new(FRIEND, 2)];
    play(&mut tabs[0], STARTER_WINS, 20);
    play(&mut tabs[1], "142596", 10);
    let records = tabs.clone().map(|tab| tab.records()[0].clone());
    for tab in &mut tabs {
        tab.adopt([&records[..], &records[..]].concat());
        assert_eq!(tab.tally(), Tally { wins: 1, losses: 1, draws: 0 });
        assert_eq!(tab.starter(FRIEND), Mark::X);
    }
    assert_eq!(tabs[0].records(), tabs[1].records());

    let [first, second] = &mut tabs;
    second.adopt(first.reset_tally());
    assert_eq!((second.tally(), second.records().len()), (Tally::default(), 2));
}

#[test]
fn a_match_resumed_elsewhere_goes_the_same_way_and_counts_once() {
    let (mut first, mut second) = (Series::new(ASH, 1), Series::new(FRIEND, 2));
    play(&mut first, "5", 0);
    let begun = first.current().clone();
    second.resume(begun.clone());
    let mut watching = second.clone();

    finish(&mut first);
    finish(&mut second);
    assert_eq!(first.current(), second.current());

    for tab in [&mut second, &mut watching] {
        tab.adopt(first.records().to_vec());
        assert_eq!(tab.current(), first.current());
        tab.resume(begun.clone());
        assert_eq!((tab.current(), tab.records()), (first.current(), first.records()));
    }
}

#[test]
fn one_wrong_clock_misdates_no_other_record() {
    let mut series = Series::new(FRIEND, 1);
    for now in [500, 100, 100] {
        play(&mut series, STARTER_WINS, now);
        series.start(FRIEND);
    }
    assert!(series.records().iter().map(|record| record.finished_at).eq([100, 100, 500]));
}

#[test]
fn ash_blocks_two_times_in_three_from_match_to_match() {
    let (mut series, mut threats, mut blocks) = (Series::new(ASH, 1), 0, 0);
    while threats < 9_000 {
        series.start(ASH);
        play(&mut series, "5", 0);
        let reply = series.play_bot(&mut (), 0).unwrap().number();
        let (attack, block) = if reply == 2 || reply == 8 { ("4", 6) } else { ("2", 8) };
        play(&mut series, attack, 0);
        threats += 1;
        blocks += u32::from(series.play_bot(&mut (), 0) == Some(square(block)));
    }
    assert!((5_850..6_150).contains(&blocks), "{blocks} of {threats}");
}

#[test]
fn a_cleared_match_comes_back_until_the_person_moves() {
    let mut series = Series::new(FRIEND, 1);
    play(&mut series, "159", 0);
    let begun = series.current().clone();
    series.start(Choices { mark: Mark::O, ..ASH });
    series.start(ASH);
    assert!(series.bring_back() && *series.current() == begun && !series.bring_back());

    series.start(ASH);
    play(&mut series, "5", 0);
    assert!(!series.bring_back());
}

#[test]
fn an_untouched_board_follows_the_start_when_another_tab_finishes() {
    let (mut playing, mut idle) = (Series::new(FRIEND, 1), Series::new(FRIEND, 2));
    play(&mut playing, STARTER_WINS, 0);
    idle.adopt(playing.records().to_vec());
    assert_eq!(idle.current().game().first(), Mark::O);
}
