//! A game that the library has never heard of gets all that is shared, from two traits.
#![allow(clippy::unwrap_used)]

mod pairs;

use std::convert::Infallible;

use noughts::{
    History, Mark, Rng,
    app::{
        games::{Playable, Ruled, Solved},
        saved::{Entry, Key, Section},
        series::{Choices, Opponent, Series, Tally},
    },
    judging::{self, Answer, AuditPlan, Referee, ScorePlan, Standing, Verdict},
    report::{AnalysisJson, GameJson, Grader, Mistakes, ScoreJson},
};
use pairs::Pairs;
use serde_json::json;

type Game = History<Pairs>;

fn game(moves: &str) -> Game {
    Pairs.read_game(moves, Mark::X).unwrap()
}

/// A built-in player, or one that takes the lowest cell.
fn ask(bot: &str, game: &Game, rng: &mut Rng) -> Answer<Pairs> {
    let lowest = game.legal_moves().next().filter(|_| bot == "lowest");
    Ok(lowest.or_else(|| Pairs::choose(bot, game.position(), &mut (), rng)).unwrap())
}

fn standing(name: &str) -> Standing<Game> {
    let (mut referee, mut rng) = (Referee::new(Pairs, ()), Rng::new(1));
    let mut bot = |game: &Game| Ok::<_, Infallible>(ask(name, game, &mut rng));
    let Ok(audit) = judging::audit(&mut referee, &AuditPlan::default(), &mut bot);
    let questions: Vec<Game> = ScorePlan::default().questions(&mut referee);
    let Ok(score) = judging::score(&mut referee, &questions, &mut bot);
    Standing::new(name.into(), audit, Some(score))
}

/// One match, in which the person takes the lowest cell against Queen, who starts.
fn series() -> Series<Pairs> {
    let mut series =
        Series::new(Choices { opponent: Opponent::Queen, rules: Pairs, mark: Mark::O }, 1);
    series.give_start_to(Mark::X);
    while !series.current().is_over() {
        if series.play_bot(&mut (), 0).is_none() {
            let lowest = series.current().game().legal_moves().next().unwrap();
            series.play(lowest, 0).unwrap();
        }
    }
    series
}

#[test]
fn it_has_a_history() {
    assert_eq!((game("213").winner(), game("213").up_to(2)), (Some(Mark::X), game("21")));
    assert_eq!(game("21").board(), "OX...".parse().unwrap());
    let refusal = |moves| Pairs.read_game(moves, Mark::X).unwrap_err().to_string();
    assert_eq!([refusal("22"), refusal("6")], ["cell 2 is taken", "6 is not a cell: use 1 to 5"]);
}

#[test]
fn it_has_a_series() {
    let series = series();
    assert_eq!(series.current().status(), "Queen wins");
    assert_eq!(series.tally(), Tally { wins: 0, losses: 1, draws: 0 });
}

#[test]
fn its_results_are_stored_under_whole_names() {
    let record = series().records()[0].clone();
    let digit = (record.played.id().0 >> 60) as u8;
    let pack = Entry::Pack(Section::Main, digit, vec![record]);
    assert!(pack.encode().contains(" queen/pairs/OX-- "), "{}", pack.encode());
    assert_eq!(Entry::decode(Key::Pack(Section::Main, digit), &pack.encode()), Ok(pack));
}

#[test]
fn it_has_a_match() {
    let played = judging::play_out::<Pairs>(game(""), |game| ask("lowest", game, &mut Rng::new(1)));
    assert_eq!(
        json!(GameJson::new(&played, [None; 2], 0, 0)),
        json!({"first": "X", "moves": [1, 2, 3, 4, 5], "winner": null, "comments": [], "opening": 0})
    );
}

#[test]
fn it_has_an_analysis_and_a_review() {
    // An inner cell threatens both its neighbours, so only an end lets the win go.
    let analysis = json!(AnalysisJson::<Pairs>::new(&game(""), &mut ()));
    let results = [0, 1, 2, 3, 4].map(|place| &analysis["moves"][place]["result"]);
    assert_eq!(results, ["draw", "win", "win", "win", "draw"]);

    let game = game("132");
    let grades = Grader::<Pairs>::default().grades(&game, &mut ());
    let brief = "132        X started. X won. Mistakes: X in cell 1 (ply 1), O in cell 3 (ply 2).";
    assert_eq!(Mistakes::<Pairs>::of(&game, &mut ()).to_string(), brief);
    let holding: Vec<_> = grades.mistakes().map(|grade| grade.holding.clone()).collect();
    assert_eq!(holding, [vec![2, 3, 4], vec![2]]);
}

#[test]
fn it_has_an_audit_and_a_score() {
    let [queen, lowest] = ["queen", "lowest"].map(standing);
    assert_eq!([queen.audit.verdict, lowest.audit.verdict], [Verdict::Perfect, Verdict::Beatable]);
    assert!(lowest.audit.losing_game.unwrap().game.is_over());

    let [queen, lowest] = [queen.score, lowest.score].map(|it| json!(ScoreJson::new(&it.unwrap())));
    let open = Pairs.every_position().iter().filter(|game| !game.is_over()).count();
    assert_eq!([&queen["positions"], &queen["sound"], &lowest["positions"]], [open; 3]);
    assert!(lowest["sound"].as_u64() < queen["sound"].as_u64());
    assert_eq!(queen["loses_to_random"]["X"], 0.0);
}

#[test]
fn it_has_a_tournament() {
    let names = ["lowest", "queen"];
    let openings = judging::Openings::none(Pairs);
    let [lowest, queen] = judging::meet::<Pairs>(names, &openings, (10, 1), |bot, game, rng| {
        ask(names[bot], game, rng)
    });
    // She wins the five that she starts, and loses none.
    assert!(queen.wins >= 5 && queen.losses == 0, "{queen:?}");
    assert_eq!(queen.points() + lowest.points(), 10.0);
    let mut standings = names.map(standing);
    judging::rank(&mut standings);
    assert_eq!(standings.map(|it| (it.name, it.rank)), [("queen".into(), 1), ("lowest".into(), 2)]);
}
