//! The audit's findings, held against a search that takes no shortcuts.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use noughts::{
    Game, IllegalMove, Mark, Outcome, Position, Rng, Rules, Square, Squares,
    audit::{Cause, Report, Verdict, audit_bot},
    bots::{Bot, Player},
    coach, every_position,
    judging::{QuestionError, question, read_answer, read_question},
    solver::{self, Prospect},
};

type Key = (usize, Mark);

fn key(position: Position) -> Key {
    (position.key(), position.turn())
}

/// The same Vanishing position with the ply limit far away, for bots that do not watch it.
fn early(position: Position) -> Position {
    static EARLIEST: LazyLock<HashMap<Key, Position>> = LazyLock::new(|| {
        let games = every_position(Rules::Vanishing);
        games.iter().map(|game| (key(game.position()), game.position())).collect()
    });
    if position.rules() == Rules::Classic { position } else { EARLIEST[&key(position)] }
}

/// Keeps its result, and takes as long as it can about it.
fn slowest(position: Position) -> Squares {
    let values = solver::move_values(position);
    values.max_by_key(|(_, value)| (value.prospect(), value.plies())).unwrap().0.into()
}

/// Best play, except that it treats all losing moves alike.
fn defeatist(position: Position) -> Squares {
    let is_lost = solver::value(position).prospect() == Prospect::Loss;
    let moves = if is_lost { position.moves() } else { solver::best_moves(position) };
    moves.into_iter().take(2).collect()
}

/// Best play, with a second answer at random in one position out of `rarity`.
fn erratic(seed: u64, rarity: u32) -> impl Fn(Position) -> Squares {
    move |position| {
        let mut rng = Rng::new(seed << 32 | position.key() as u64);
        let best = Squares::from(rng.pick(solver::best_moves(early(position))));
        if rng.below(rarity) == 0 { best | rng.pick(position.moves()) } else { best }
    }
}

fn audit(rules: Rules, tries: u32, mut bot: impl FnMut(Position) -> Option<Square>) -> Report {
    audit_bot(&mut |position, _: &mut Rng| bot(position), rules, tries, &mut Rng::new(0))
}

/// The loser's last mistake.
fn fatal_mistake(game: &Game) -> Option<coach::Grade> {
    let loser = !game.position().outcome()?.winner()?;
    coach::review(game).into_iter().rfind(|grade| grade.mark == loser && grade.is_mistake())
}

/// Audits a bot that gives each of its answers in turn, and returns what it was asked as well.
fn run(rules: Rules, tries: u32, bot: impl Fn(Position) -> Squares) -> (Report, Vec<Key>) {
    let mut asked = Vec::new();
    let report = audit(rules, tries, |position| {
        asked.push(key(position));
        bot(position).into_iter().cycle().nth(asked.len() % 2)
    });
    (report, asked)
}

#[derive(Debug, PartialEq)]
struct Truth {
    verdict: Verdict,
    positions: usize,
    shortest_loss: Option<usize>,
}

/// Plays out every game to its end, judging every answer at every ply.
fn brute_force(rules: Rules, bot: impl Fn(Position) -> Squares) -> Truth {
    let (mut verdict, mut positions, mut shortest_loss) = (Verdict::Perfect, HashSet::new(), None);
    let mut layer: HashSet<_> =
        Mark::ALL.map(|side| (Position::new(rules, Mark::X), side, false)).into();
    while !layer.is_empty() {
        for (position, side, blundered) in std::mem::take(&mut layer) {
            if blundered && position.outcome() == Some(Outcome::Won(!side)) {
                shortest_loss.get_or_insert(position.ply().into());
            }
            let is_bots = position.next() == Some(side);
            positions.extend(is_bots.then_some(key(position)));
            for square in if is_bots { bot(position) } else { position.moves() } {
                let after = position.play(square).unwrap();
                let result = !solver::value(after).prospect();
                let worse = is_bots && result < solver::value(position).prospect();
                let blunder = worse && result == Prospect::Loss;
                if worse {
                    verdict = verdict.max(if blunder { Verdict::Beatable } else { Verdict::Safe });
                }
                layer.insert((after, side, blundered || blunder));
            }
        }
    }
    Truth { verdict, positions: positions.len(), shortest_loss }
}

/// Checks an audit against brute force, and its examples against the bot's own answers.
fn agreed(rules: Rules, tries: u32, bot: impl Fn(Position) -> Squares) -> Report {
    let (report, _) = run(rules, tries, &bot);
    let shortest_loss = report.losing_game.as_ref().map(|game| game.moves().len());
    let found = Truth { verdict: report.verdict(), positions: report.positions, shortest_loss };
    assert_eq!(found, brute_force(rules, &bot));

    let losses = report.losing_game.iter().map(|game| (game, fatal_mistake(game).unwrap()));
    let slips = report.slips.iter().map(|slip| (&slip.game, slip.mistake().unwrap()));
    for (game, mistake) in losses.chain(slips) {
        assert!(mistake.is_mistake(), "{game}");
        let mut own = game.turns().filter(|turn| turn.before.turn() == mistake.mark);
        assert!(own.all(|turn| bot(turn.before).contains(turn.square)), "{game}");
    }
    assert!(report.slips.iter().all(|slip| slip.mistake().unwrap().before == Prospect::Win));
    report
}

#[test]
fn classic_audits_agree_with_brute_force() {
    let verdicts: Vec<Verdict> = (0..200)
        .map(|seed| agreed(Rules::Classic, 2, erratic(seed, 1 << (seed % 9))).verdict())
        .collect();
    for verdict in [Verdict::Perfect, Verdict::Safe, Verdict::Beatable] {
        assert!(verdicts.contains(&verdict), "no bot was {verdict:?}");
    }
}

#[test]
fn vanishing_audits_agree_with_brute_force() {
    let verdicts = [30, 300, 1000, u32::MAX]
        .map(|rarity| agreed(Rules::Vanishing, 2, erratic(1, rarity)).verdict());
    assert!(verdicts.contains(&Verdict::Perfect) && verdicts.contains(&Verdict::Beatable));
}

#[test]
fn a_bot_that_tries_everything_meets_every_position_and_slips_wherever_it_can() {
    let mut tries = (0..9).cycle();
    let report: Report = audit(Rules::Classic, 9, |position| {
        position.moves().into_iter().cycle().nth(tries.next().unwrap())
    });
    assert_eq!(report.positions, 5478 - 958);
    let can_slip =
        every_position(Rules::Classic).into_iter().map(|game| game.position()).filter(|&at| {
            solver::value(at).prospect() == Prospect::Win && solver::holding_moves(at) != at.moves()
        });
    assert_eq!(report.slips.len(), can_slip.count());
    assert_eq!(report.losing_game.unwrap().moves().len(), 5);
}

#[test]
fn each_position_is_asked_once_for_each_try() {
    for (&rules, rarity) in Rules::ALL.iter().flat_map(|rules| [(rules, 20), (rules, u32::MAX)]) {
        let (report, asked) = run(rules, 3, erratic(2, rarity));
        // A tenth are put again, unless the bot has been seen to vary its answers.
        let (tries, again) = (3 * report.positions, rarity == u32::MAX);
        assert_eq!(asked.len(), tries + if again { tries / 10 } else { 0 });
        assert_eq!(asked.iter().collect::<HashSet<_>>().len(), report.positions);
    }
}

#[test]
fn queen_is_perfect_though_as_o_she_loses_to_an_edge_in_vanishing() {
    for &rules in Rules::ALL {
        let mut rng = Rng::new(3);
        let report = audit(rules, 5, |position| Player::Queen.choose(position, &mut rng));
        assert_eq!(report.verdict(), Verdict::Perfect, "{rules}");
    }
}

#[test]
fn going_round_among_won_positions_lets_the_win_slip() {
    let report = agreed(Rules::Vanishing, 1, |position| slowest(early(position)));
    assert_eq!(report.verdict(), Verdict::Safe);
    assert!(report.slips[0].out_of_time);
}

#[test]
fn a_slow_winner_that_watches_the_ply_count_is_not_blamed_for_earlier_answers() {
    assert_eq!(run(Rules::Vanishing, 1, slowest).0.verdict(), Verdict::Perfect);
}

#[test]
fn giving_up_is_a_fault_only_when_the_ply_limit_would_have_saved_the_game() {
    assert_eq!(run(Rules::Vanishing, 2, defeatist).0.verdict(), Verdict::Perfect);
    let report = agreed(Rules::Vanishing, 2, |position| defeatist(early(position)));
    assert!(report.losing_game.unwrap().moves().len() > 60 - 17);
}

#[test]
fn the_first_bad_answer_ends_the_audit() {
    let report: Report = audit(Rules::Classic, 1, |_| Some(Square::CENTRE));
    assert_eq!(report.verdict(), Verdict::Broken);
    let breakdown = report.breakdown.unwrap();
    assert_eq!(breakdown.game.to_string(), "5");
    assert_eq!(breakdown.cause, Cause::Illegal(Square::CENTRE, IllegalMove::Taken(Square::CENTRE)));

    let breakdown = audit(Rules::Classic, 1, |_| None).breakdown.unwrap();
    assert_eq!(breakdown.game, Game::new(Rules::Classic, Mark::X));
    assert!(matches!(breakdown.cause, Cause::NoAnswer(_)));
}

#[test]
fn every_question_reads_back_as_its_game() {
    for &rules in Rules::ALL {
        for game in every_position(rules).into_iter().filter(|game| !game.position().is_over()) {
            assert_eq!(read_question(&question(&game), rules), Ok(game));
        }
    }
}

#[test]
fn a_classic_question_needs_no_history() {
    for game in every_position(Rules::Classic) {
        let position = game.position();
        for line in
            [position.board().to_string(), format!("{} {}", position.board(), position.turn())]
        {
            let read = read_question(&line, Rules::Classic).ok().map(|game| key(game.position()));
            assert_eq!(read, (!position.is_over()).then(|| key(position)), "{line}");
        }
    }
}

#[test]
fn a_question_must_agree_with_itself() {
    let error = |line| read_question(line, Rules::Classic).unwrap_err();
    assert_eq!(error("hello"), QuestionError::Shape);
    assert_eq!(error("X........ X 1"), QuestionError::OtherTurn(Mark::O));
    assert_eq!(error("X........ O 2"), QuestionError::OtherBoard(".X.......".parse().unwrap()));
    assert_eq!(error("XXXOO.... O 14253"), QuestionError::GameOver);
    assert_eq!(error("O.XXOO.X. O 2146358"), QuestionError::OtherRules(Rules::Vanishing));
}

#[test]
fn an_answer_is_one_digit() {
    assert_eq!(read_answer::<Rules>(" 5\t\r\n"), Ok(Square::CENTRE));
    for line in ["", "0", "10", "55", "5 5", "-5", "five", "\u{665}"] {
        assert_eq!(read_answer::<Rules>(line).ok(), None, "{line}");
    }
}
