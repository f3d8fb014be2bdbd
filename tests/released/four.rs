//! Names every stable path of `noughts::four` with its type, its fields and its traits.
#![allow(dead_code)]

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::{BitAnd, BitOr, Sub},
    str::FromStr,
};

use noughts::{
    Mark, Outcome, Rng,
    four::{
        Board, Book, BookError, Column, Columns, ColumnsIter, Game, IllegalMove, Line,
        ParseBoardError, Place, Places, Position, ReplayError, Turn,
        bots::{self, Bot, DuelError, Player},
        check::{self, Fault, Reachable, Unreachable, Verdict},
        coach::{self, Explanation, Grade, Reason},
        notation::{self, MovesError},
        solver::{MoveValues, Prospect, Solver, Value},
        tactics::{self, Run, Trap},
    },
};
use serde::Serialize;

use crate::{is, yields};

implement!([Debug + Send + Sync]: Board, Book, BookError, Column, Columns, ColumnsIter, Game,
    IllegalMove, Line, ParseBoardError, Place, Places, Position, ReplayError, Turn, DuelError,
    Player, Fault, Reachable, Unreachable, Verdict, Explanation, Grade, Reason, MovesError,
    MoveValues, Solver, Run, Trap);
implement!([Clone + Eq]: Book, BookError, Game, ParseBoardError, DuelError, Reachable, Unreachable,
    Verdict, Explanation, Grade, Reason, MovesError, Run);
implement!([Copy + Eq]: IllegalMove, ReplayError, Turn, MoveValues, Trap);
implement!([Copy + Eq + Hash]: Board, Column, Columns, Line, Place, Places, Position, Player, Fault);
implement!([Hash]: Game);
implement!([Ord]: Column, Place);
implement!([Default]: Board, Columns, Places, Solver);
implement!([Display]: Board, Column, Game, Place, Player, Explanation);
implement!([Error]: BookError, IllegalMove, ParseBoardError, ReplayError, DuelError, MovesError);
implement!([Serialize]: Board, Column, Columns, Fault);
implement!([FromStr<Err = ParseBoardError>]: Board);
implement!([From<ReplayError>]: MovesError);
implement!([Clone + Iterator<Item = Column>]: ColumnsIter);
implement!([IntoIterator<IntoIter = ColumnsIter> + FromIterator<Column> + From<Column>]: Columns);
implement!([BitOr + BitAnd<Column> + Sub<Column>]: Columns);
implement!([FromIterator<Place>]: Places);
implement!([Bot]: fn(Position, &mut Rng) -> Option<Column>);

/// Each of these can be called in a constant.
const fn constants(column: Column, set: Columns, place: Place, at: Position, game: &Game) {
    let _: ([Column; 7], Column, Option<Column>) = (Column::ALL, Column::CENTRE, Column::new(1_u8));
    let _: ([u8; 4], usize) =
        ([column.number(), place.row(), at.ply(), Book::DEPTH], column.index());
    let _: (Option<Place>, Column) = (Place::at(column, 1_u8), place.column());
    let (places, board): (Places, Board) = (at.board().places(Mark::X), Board::EMPTY);
    let _: [bool; 4] =
        [set.contains(column), set.is_empty(), places.contains(place), places.is_empty()];
    let _: [usize; 3] = [set.len(), places.len(), Solver::DEFAULT_MEMORY];
    let _: (Columns, Places, Board) =
        (set.or(Columns::NONE), board.occupied(), board.with(place, None));
    let _: [Position; 3] = [Position::new(at.turn()), at.mirrored(), game.position()];
    let _: (Mark, &[Player], &'static str) = (game.first(), Player::ALL, Player::Ash.name());
}

const _: fn() -> (Game, Solver) = || const { (Game::new(Mark::X), Solver::new()) };

fn rules(set: Columns, places: Places, game: &Game, turn: Turn, error: ReplayError) {
    yields::<Place>(Place::all().chain(places.iter()));
    yields::<Line>(Board::EMPTY.lines().chain(places.lines()));
    yields::<Turn>(game.turns());
    is::<fn(Board, Place) -> Option<Mark>>(Board::get);
    is::<fn(Line) -> [Place; 4]>(Line::places);
    is::<[Option<Column>; 3]>([set.first(), set.most_central(), set.pick(&mut Rng::new(1))]);
    is::<([Columns; 2], bool)>((
        [set.filter(|_: Column| true), places.columns()],
        places.has_line(),
    ));
    is::<fn(Position, Column) -> Result<Position, IllegalMove>>(Position::play);
    is::<fn(Position, Column) -> Option<Place>>(Position::landing);
    is::<fn(Position) -> Columns>(Position::moves);
    is::<fn(Position) -> bool>(Position::is_over);
    is::<fn(Position) -> Option<Outcome>>(Position::outcome);
    is::<fn(Position) -> Option<Mark>>(Position::next);
    is::<fn(Mark, &[Column]) -> Result<Game, ReplayError>>(Game::replay);
    is::<fn(&mut Game, Column) -> Result<(), IllegalMove>>(Game::play);
    is::<fn(&Game, usize) -> Game>(Game::up_to);
    is::<fn(&Game) -> &[Column]>(Game::moves);
    is::<(Position, Column, Position)>((turn.before, turn.column, turn.after));
    is::<(u8, Mark, Column, IllegalMove)>((error.ply, error.mark, error.column, error.cause));
    is::<[IllegalMove; 2]>([IllegalMove::Full(turn.column), IllegalMove::GameOver]);
}

fn solving(position: Position, values: MoveValues) {
    is::<[fn(Solver, usize) -> Solver; 2]>([Solver::with_memory, Solver::with_threads]);
    is::<fn(Solver, Book) -> Solver>(Solver::with_book);
    is::<fn(&mut Solver, Position) -> Value>(Solver::value);
    is::<fn(&mut Solver, Position, u64) -> Option<Value>>(Solver::value_within);
    is::<fn(&mut Solver, Position) -> Prospect>(Solver::prospect);
    is::<fn(&mut Solver, Position, u64) -> Option<Prospect>>(Solver::prospect_within);
    is::<fn(&mut Solver, Position) -> MoveValues>(Solver::move_values);
    is::<fn(&mut Solver, Position) -> Columns>(Solver::best_moves);
    is::<(fn(&Solver) -> u64, fn(&mut Solver))>((Solver::nodes, Solver::clear));
    is::<Option<MoveValues>>(MoveValues::gather(position, |_: Position| Some(Value::Draw)));
    is::<(Position, Option<Value>, Value)>((
        values.position(),
        values.get(Column::CENTRE),
        values.value(),
    ));
    is::<[Columns; 2]>([values.best(), values.holding()]);
    yields::<(Column, Value)>(values.iter());
    is::<fn() -> Book>(Book::built_in);
    is::<fn(Vec<u8>) -> Result<Book, BookError>>(Book::from_bytes);
    is::<fn(&Book) -> &[u8]>(Book::as_bytes);
    is::<fn(&Book, Position) -> Option<Value>>(Book::value);
}

fn threats(run: Run, place: Place) {
    is::<[fn(Position, Mark) -> Places; 3]>([
        tactics::winning_places,
        tactics::threats,
        tactics::stacks,
    ]);
    is::<fn(Position) -> Columns>(tactics::safe_moves);
    is::<fn(Position) -> Option<Trap>>(tactics::trap);
    is::<fn(Position, Columns) -> Option<Run>>(tactics::run);
    is::<(Places, Vec<Column>)>((run.trap.places(), run.moves));
    is::<([fn(Places) -> Trap; 2], Trap)>(([Trap::Fork, Trap::NoSafeColumn], Trap::Stack(place)));
}

fn players(x: &mut dyn Bot, rng: &mut Rng) {
    let mut queen = Player::Queen.with(Solver::new());
    is::<Result<Game, DuelError>>(bots::duel(x, &mut queen, Mark::X, rng));
    is::<fn(Game) -> DuelError>(DuelError::NoMove);
    is::<fn(Game, IllegalMove) -> DuelError>(DuelError::Illegal);
    is::<[Player; 4]>([Player::Ash, Player::Rook, Player::Random, Player::Perfect]);
    is::<fn(&str) -> Option<Player>>(Player::from_name);
    is::<fn(Player, Position, &mut Solver, &mut Rng) -> Option<Column>>(Player::choose);
}

fn checking(verdict: Verdict, proof: Reachable, why: Unreachable) {
    use Fault::{BothHaveLines, Floating, MovedAfterWin, NoOrder, TurnCounts};
    let (Verdict::Reachable(Reachable { .. }) | Verdict::Unreachable(Unreachable { .. })) = verdict;
    is::<fn(Board, Mark) -> Verdict>(check::check);
    is::<fn(Board, Mark) -> bool>(check::is_reachable);
    is::<fn(Board, Mark) -> Vec<Fault>>(check::faults);
    is::<[Fault; 5]>([Floating, TurnCounts, BothHaveLines, MovedAfterWin, NoOrder]);
    is::<(Game, u128, bool)>((proof.history, proof.histories, why.reachable_if_other_starts));
    is::<(Board, Mark, Vec<Fault>, Vec<Board>)>((why.board, why.first, why.faults, why.repairs));
}

fn coaching(values: &MoveValues, why: Explanation, grade: Grade) {
    use Reason::*;
    is::<fn(&MoveValues, Column) -> Result<Explanation, IllegalMove>>(coach::explain);
    is::<fn(&MoveValues) -> Option<Explanation>>(coach::hint);
    is::<fn(&Game, &mut Solver) -> Vec<Grade>>(coach::review);
    is::<fn(Position, &mut Solver) -> Vec<Column>>(coach::best_line);
    is::<fn(&Explanation, &mut Solver) -> Vec<Column>>(Explanation::continuation);
    yields::<Explanation>(coach::explain_all(values));
    is::<(bool, Option<Mark>, Places)>((grade.is_mistake(), grade.leader(), why.reason.places()));
    is::<(Position, Column, Value, Reason)>((why.position, why.column, why.value, why.reason));
    is::<(u8, Mark, Column, Explanation)>((grade.ply, grade.mark, grade.column, grade.why));
    is::<([Prospect; 2], [Columns; 2])>(([grade.before, grade.after], [grade.best, grade.holding]));
    is::<Option<Explanation>>(grade.punishment);
    is::<[Reason; 5]>([EndsInDraw, DeepMistake, ForcedWin, ForcedLoss, Holds]);
    is::<([fn(Line) -> Reason; 2], fn(Trap) -> Reason)>(([Wins, Blocks], Trapped));
    is::<[fn(Place) -> Reason; 4]>([MissesWin, LeavesOpen, PlaysUnder, Threatens]);
    is::<[fn(Run) -> Reason; 3]>([Forces, Allows, Misses]);
}

fn reading(error: MovesError) {
    is::<fn(&str, Mark) -> Result<Game, MovesError>>(notation::read_game);
    is::<fn(&str) -> Result<Board, ParseBoardError>>(notation::read_board);
    is::<fn(ReplayError) -> MovesError>(MovesError::Illegal);
    if let MovesError::NotAColumn { ply, text, .. } = error {
        is::<(usize, String)>((ply, text));
    }
}

#[test]
fn values_print_and_serialize_as_they_did() {
    let game = notation::read_game("4 4 5 3", Mark::X).unwrap();
    let board = game.position().board();
    assert_eq!(format!("{game} {board:#}"), "4453 ......./......./......./......./...O.../..OXX..");
    assert_eq!(
        serde_json::to_string(&(board, game.position().moves(), Fault::NoOrder)).unwrap(),
        format!(r#"["{board}",[1,2,3,4,5,6,7],"no_order"]"#)
    );
}
