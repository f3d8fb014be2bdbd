//! Openings, ratings and ranks.

use std::collections::HashSet;

use noughts::{
    Game, Mark, Rules,
    app::games::Solved,
    four::FourInARow,
    judging::{self, Audit, Breakdown, Fault, Openings, Referee, Results, Standing, Verdict},
    solver::Prospect,
};

/// The rank, rating and margin of each bot, best first, from the wins, draws and losses of some
/// against others. At most `different` of a pair's games were different.
fn ranked(pairs: &[(&str, &str, [u64; 3])], different: u64) -> Vec<(String, usize, i32, i32)> {
    let mut standings: Vec<Standing<Game>> = Vec::new();
    for &(a, b, [won, draws, lost]) in pairs {
        for (name, rival, wins, losses) in [(a, b, won, lost), (b, a, lost, won)] {
            if standings.iter().all(|it| it.name != name) {
                let game = Game::new(Rules::Classic, Mark::X);
                let mut audit = Audit::broken(Breakdown { game, fault: Fault::new("exit", "") });
                (audit.verdict, audit.breakdown) = (Verdict::Beatable, None);
                standings.push(Standing::new(name.into(), audit, None));
            }
            let different = different.min(wins + draws + losses);
            let results = Results { wins, draws, losses, forfeits: 0, different };
            let standing = standings.iter_mut().find(|it| it.name == name).unwrap();
            standing.against.push((rival.into(), results));
        }
    }
    judging::rank(&mut standings);
    let row = |it: Standing<Game>| {
        (it.name, it.rank, it.rating.unwrap().rating, it.rating.unwrap().margin)
    };
    standings.into_iter().map(row).collect()
}

fn ranks(pairs: &[(&str, &str, [u64; 3])], different: u64) -> String {
    ranked(pairs, different).iter().map(|(name, rank, ..)| format!("{rank}{name}")).collect()
}

#[test]
fn a_rating_and_its_margin_are_those_of_the_textbook() {
    let [(_, _, high, margin), (_, _, low, _)] = ranked(&[("a", "b", [7500, 0, 2500])], 10_000)[..]
    else {
        panic!("there are two bots");
    };
    // Odds of 3 to 1 are 191 points, and their standard error is 400 / ln 10 / √(npq).
    let error = 400.0 / 10_f64.ln() / (10_000.0 * 0.75 * 0.25_f64).sqrt();
    assert_eq!((high, low, margin), (1595, 1405, (1.96 * error / 2.0).ceil() as i32));
}

#[test]
fn a_lead_within_the_margins_is_a_tie() {
    assert_eq!(ranks(&[("a", "b", [46, 0, 54])], 100), "1b1a");
    assert_eq!(ranks(&[("a", "b", [30, 0, 70])], 100), "1b2a");
    let three = [("a", "b", [52, 0, 48]), ("a", "c", [90, 5, 5]), ("b", "c", [92, 0, 8])];
    assert_eq!(ranks(&three, 100), "1a1b3c");
}

#[test]
fn two_games_played_fifty_times_prove_no_more_than_two() {
    assert_eq!(ranks(&[("a", "b", [100, 0, 0])], 2), "1a1b");
    assert_eq!(ranks(&[("a", "b", [100, 0, 0])], 100), "1a2b");
}

#[test]
fn every_pair_meets_once() {
    for bots in 0..9 {
        let mut pairs = judging::pairs(bots);
        pairs.sort_unstable();
        assert!(pairs.into_iter().eq((0..bots).flat_map(|a| (a + 1..bots).map(move |b| [a, b]))));
    }
}

fn assert_even_and_different<R: Solved>(rules: R) {
    use noughts::Ruled;

    let mut referee = Referee::new(rules, R::solver(1));
    let openings = Openings::draw(&mut referee, R::OPENING_PLIES, 100, 1).unwrap();
    let games: Vec<R::Game> = (0..100).map(|number| openings.of_game(number, Mark::X)).collect();
    assert!(games.chunks(2).all(|pair| pair[0] == pair[1]));
    let positions: HashSet<_> = games.iter().map(Ruled::position).collect();
    assert_eq!(positions.len(), 50, "{rules}");
    for position in positions {
        assert_eq!(R::prospect(position, &mut referee.solver), Prospect::Draw, "{rules}");
    }
}

#[test]
fn a_hundred_games_have_fifty_openings_that_favour_neither_side() {
    assert_even_and_different(Rules::Classic);
    assert_even_and_different(Rules::Vanishing);
    assert_even_and_different(FourInARow);
}
