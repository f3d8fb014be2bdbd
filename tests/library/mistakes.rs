//! A player's own mistakes as puzzles.

use std::cell::RefCell;

use noughts::{
    Game, Mark, Rng, Rules,
    app::{
        games::{Diagnosed, Playable, Solved},
        mistakes::{self, Card, Deck, Examined, RECENT},
        practice::{Attempts, Credit, Drill},
        series::{Choices, FourInARow, Match, MatchId, Opponent, Record},
    },
    four::{self, Book, solver::Solver},
};

const MINUTE: u64 = 60_000;
const DAY: u64 = 1440 * MINUTE;

/// Matches in which the player is O, finished at the times 0, 1, 2 and so on.
fn records<R: Playable>(rules: R, games: &[&str]) -> Vec<Record<R>> {
    let record = |(id, moves): (u64, &&str)| {
        let choices = Choices { opponent: Opponent::Rook, rules, mark: Mark::O };
        let played = Match::of(MatchId(id), choices, rules.read_game(moves, Mark::X).unwrap());
        Record { played, finished_at: id, reset: false }
    };
    mistakes::recent(&[&(0..).zip(games).map(record).collect::<Vec<_>>()])
}

fn examine<G: Diagnosed>(recent: &[Record<G::Rules>], oracle: &G::Oracle) -> Examined {
    let steps =
        std::iter::successors(Some(Examined::default()), |it| it.with_next::<G>(recent, oracle));
    steps.last().unwrap()
}

fn deck(games: &[&str], attempts: &Attempts) -> Deck {
    let recent = records(Rules::Classic, games);
    Deck::of::<Game>(&recent, &examine::<Game>(&recent, &()), attempts)
}

fn due(deck: &Deck, now: u64) -> Vec<String> {
    deck.due(now).map(|card| card.game::<Game>().unwrap().to_string()).collect()
}

#[test]
fn only_the_players_own_mistakes_count_and_mirror_images_once() {
    // O walks into the trap of opposite corners, in two ways round. The last is a sound draw.
    let deck = deck(&["1593748", "3571968", "159287364"], &Attempts::default());
    assert_eq!(due(&deck, 9), ["357"]);
}

#[test]
fn a_miss_comes_back_soon_and_a_solve_later_each_time_until_it_retires() {
    let (mut attempts, mut now) = (Attempts::default(), 9);
    let tries = [Credit::Earned, Credit::Shown].into_iter().chain([Credit::Earned; 5]);
    for (credit, rest) in tries.zip([DAY, 5 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY, 999 * DAY]) {
        let card = deck(&["1593748"], &attempts).next(now).unwrap().clone();
        card.note(credit, now, &mut attempts);
        now += rest;
        // It is remembered by itself, once its match is no longer recent.
        assert!(deck(&[], &attempts).next(now - 1).is_none());
    }
    assert!(deck(&["1593748"], &attempts).rest_told(now).contains("retired 1 puzzle"));

    let mut again = records(Rules::Classic, &["3571968"]);
    again[0].finished_at = now;
    assert_eq!(
        due(&Deck::of::<Game>(&again, &examine::<Game>(&again, &()), &attempts), now),
        ["357"]
    );
}

#[test]
fn the_summary_counts_each_kind_and_compares_the_halves() {
    let (slip, sound) = ("1593748", "159287364");
    let recent = records(Rules::Classic, &[slip, slip, slip, sound, sound, sound]);
    let [habit] = &mistakes::habits::<Game>(&recent, &examine::<Game>(&recent, &()))[..] else {
        panic!()
    };
    assert_eq!(
        (habit.title, habit.lesson.clone().unwrap().1.as_str()),
        ("Forks allowed", "#/learn?lesson=trap")
    );
    assert_eq!(
        habit.told,
        "3 times in 6 matches. Improving: 0 in the latest 3, and 3 in the 3 before."
    );
}

#[test]
fn the_work_is_bounded_however_many_matches_there_are() {
    let recent = records(Rules::Classic, &["1593748"; 25_000]);
    assert_eq!((recent.len(), recent[0].finished_at), (RECENT, 24_999));
}

/// In every puzzle from seeded games, the move that was played is refused and a best one accepted.
fn sets_fair_puzzles<G: Diagnosed>(
    rules: G::Rules,
    matches: usize,
    oracle: &G::Oracle,
) -> Vec<&'static str> {
    let (mut rng, mut solver) = (Rng::new(5), G::Rules::solver(1));
    let mut titles = Vec::new();
    for number in 0..matches {
        let (mut game, player) = (rules.new_game(Mark::X), ["ash", "rook"][number % 2]);
        while let Some(choice) = G::Rules::choose(player, game.position(), &mut solver, &mut rng) {
            if let Some(lapse) = game.lapse(choice, oracle).unwrap() {
                let (aim, _) = Card::task(&game, oracle).unwrap();
                let [mut wrong, mut right] = [(); 2].map(|()| Drill::new(game.clone(), aim));
                wrong.play(choice, oracle).unwrap().unwrap();
                assert!(!wrong.feedback(oracle).unwrap().told.text.is_empty());
                while right.credit() == Credit::Open {
                    right.play(right.game().best_move(oracle).unwrap(), oracle).unwrap().unwrap();
                    right.reply(&mut Rng::new(1), oracle);
                }
                assert_eq!(
                    [wrong.credit(), right.credit()],
                    [Credit::Missed, Credit::Earned],
                    "{choice} after {game}"
                );
                assert!(G::LESSONS.iter().any(|lesson| lesson.slug == lapse.lesson));
                titles.push(lapse.title);
            }
            game.play(choice).unwrap();
        }
    }
    titles
}

#[test]
fn every_kind_occurs_and_sets_a_fair_puzzle_in_all_three_games() {
    let three = [Rules::Classic, Rules::Vanishing]
        .map(|it| sets_fair_puzzles::<Game>(it, 300, &()))
        .concat();
    let solver = RefCell::new(Solver::new().with_book(Book::built_in()));
    let four = sets_fair_puzzles::<four::Game>(FourInARow, 24, &solver);
    for (titles, lapses) in [(three, Game::LAPSES), (four, four::Game::LAPSES)] {
        // No bot misses a win.
        let unseen: Vec<_> =
            lapses.iter().map(|it| it.title).filter(|it| !titles.contains(it)).collect();
        assert_eq!(unseen, ["Missed wins"]);
    }
}
