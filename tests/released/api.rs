//! Names every stable path with its type, its fields and its traits. The compiler does the checking.
#![allow(dead_code)]

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::{BitAnd, BitOr, Not, Sub},
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use noughts::{
    Board, Game, IllegalMove, Line, Mark, Outcome, ParseBoardError, Position, PositionKey,
    ReplayError, Rng, Rules, Square, Squares, SquaresIter, Turn,
    audit::{self, Breakdown, Cause, NoMove, Report},
    bots::{self, Bot, DuelError, Player, Step},
    check::{self, Fault, LateMove, Reachable, Unreachable, Verdict},
    coach::{self, Beat, Deed, Explanation, Grade, Reason, Story},
    notation::{
        self, GameReading, MovesError, Note, Numbering, ParseNumberingError, ParseSymbolsError,
        ReadError, Reader, Reading, Symbols,
    },
    solver::{self, Prospect, Solution, Value},
    tactics::{self, FalseThreat},
};
use serde::{Serialize, de::DeserializeOwned};

use crate::{is, yields};

implement!([Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe]:
    Board, Game, IllegalMove, Line, Mark, Outcome, ParseBoardError, Position, ReplayError, Rng,
    Rules, Square, Squares, SquaresIter, Turn, DuelError, Player, Step, Fault, LateMove, Reachable,
    Unreachable, Verdict, Explanation, Grade, Reason, MovesError, Note, ParseSymbolsError,
    ReadError, Reader, Reading, Symbols, Prospect, Solution, Value, FalseThreat);
implement!([Clone]: Rng, SquaresIter, Reader);
implement!([Clone + Eq]: Game, ParseBoardError, DuelError, LateMove, Reachable, Unreachable,
    Verdict, MovesError, ParseSymbolsError, ReadError, Reading, Symbols);
implement!([Copy + Eq]: Board, IllegalMove, Line, Mark, Outcome, Position, ReplayError, Rules,
    Square, Squares, Turn, Player, Step, Fault, Explanation, Grade, Reason, Note, Prospect, Value,
    FalseThreat);
implement!([Hash]: Board, Game, Line, Mark, Outcome, Position, Rules, Square, Squares, Player,
    Step, Fault, Prospect, Value);
implement!([Ord]: Mark, Square, Step, Prospect, Value);
implement!([Default]: Board, Rules, Squares);
implement!([Display]: Board, Game, Line, Mark, Rules, Square, Player, Step, Explanation, Note,
    Prospect, Value);
implement!([Error]: IllegalMove, ParseBoardError, ReplayError, DuelError, MovesError,
    ParseSymbolsError, ReadError);
implement!([Serialize]: Board, Line, Mark, Rules, Square, Squares, Fault, Prospect);
implement!([DeserializeOwned]: Mark, Rules);
implement!([FromStr<Err = ParseBoardError>]: Board);
implement!([FromStr<Err = ParseSymbolsError>]: Symbols);
implement!([From<ReplayError>]: MovesError);
implement!([Not]: Mark, Prospect, Squares);
implement!([Iterator<Item = Square>]: SquaresIter);
implement!([IntoIterator<IntoIter = SquaresIter> + FromIterator<Square>]: Squares);
implement!([From<Square> + From<Option<Square>> + BitOr + BitAnd<Square> + Sub<Option<Square>>]:
    Squares);
implement!([Bot]: Player, fn(Position, &mut Rng) -> Option<Square>);

/// Each of these can be called in a constant.
const fn constants(square: Square, set: Squares, line: Line, at: Position, game: &Game) {
    let _: ([Square; 9], Square) = (Square::ALL, Square::CENTRE);
    let _: [Option<Square>; 2] = [Square::new(1_u8), Square::at(1_u8, 1_u8)];
    let _: ([u8; 3], usize) = ([square.number(), square.row(), square.column()], square.index());
    let _: [Squares; 4] = [Squares::NONE, Squares::ALL, Squares::CORNERS, Squares::EDGES];
    let _: [bool; 4] = [set.contains(square), set.is_empty(), set.has_line(), at.is_over()];
    let _: [Squares; 3] = [line.squares(), Board::EMPTY.squares(Mark::X), at.moves()];
    let _: ([Line; 8], [Mark; 2], [Step; 7]) = (Line::ALL, Mark::ALL, Step::ALL);
    let _: (&[Rules], &[Player], usize) = (Rules::ALL, Player::ALL, Reader::LIMIT);
    let _: [&'static str; 3] = [Mark::O.name(), Rules::Classic.name(), Player::Ash.name()];
    let _: [u8; 3] = [Rules::Vanishing.ply_limit(), at.ply(), Step::Win.number()];
    let _: [Position; 2] = [Position::new(at.rules(), at.turn()), game.position()];
    let _: (Board, Mark, Rules) = (at.board(), game.first(), game.rules());
    let _: Option<Mark> = Outcome::Draw.winner();
    let _: (Prospect, Option<u8>) = (Value::Draw.prospect(), Value::Draw.plies());
}

const _: Game = Game::new(Rules::Classic, Mark::X);

fn rules(board: Board, set: Squares, game: &Game, turn: Turn, error: ReplayError) {
    yields::<Board>(Board::all());
    yields::<Line>(board.lines().chain(set.lines()));
    yields::<Turn>(game.turns());
    is::<fn(Board, Square) -> Option<Mark>>(Board::get);
    is::<fn(Board, Square, Option<Mark>) -> Board>(Board::with);
    is::<fn(Board) -> Squares>(Board::empty_squares);
    is::<(usize, Option<Square>, Squares)>((set.len(), set.first(), set.filter(|_: Square| true)));
    is::<fn(&str) -> Option<Mark>>(Mark::from_name);
    is::<fn(&str) -> Option<Rules>>(Rules::from_name);
    is::<fn(Position, Square) -> Result<Position, IllegalMove>>(Position::play);
    is::<fn(Position) -> Option<Outcome>>(Position::outcome);
    is::<fn(Position) -> Option<Mark>>(Position::next);
    is::<fn(Position) -> Option<Square>>(Position::vanishing);
    is::<fn(Position, Square) -> Option<u8>>(Position::life);
    is::<fn(Rules, Mark, &[Square]) -> Result<Game, ReplayError>>(Game::replay);
    is::<fn(&mut Game, Square) -> Result<(), IllegalMove>>(Game::play);
    is::<fn(&Game, usize) -> Game>(Game::up_to);
    is::<fn(&Game) -> &[Square]>(Game::moves);
    is::<fn(Rules) -> Vec<Game>>(noughts::every_position);
    is::<(Position, Square, Position)>((turn.before, turn.square, turn.after));
    is::<(u8, Mark, Square, IllegalMove)>((error.ply, error.mark, error.square, error.cause));
    is::<[fn(Square) -> IllegalMove; 2]>([IllegalMove::Taken, IllegalMove::NotYetVanished]);
    is::<IllegalMove>(IllegalMove::GameOver);
    is::<fn(u64) -> Rng>(Rng::new);
    is::<fn(&mut Rng, u32) -> u32>(Rng::below);
    is::<fn(&mut Rng, Squares) -> Option<Square>>(Rng::pick);
}

/// Users may match on these with no catch-all, so they can never grow.
fn closed(outcome: Outcome, value: Value, prospect: Prospect, step: Step, verdict: Verdict) {
    let (Outcome::Won(Mark::X | Mark::O) | Outcome::Draw) = outcome;
    let (Value::Loss(0_u8..) | Value::Draw | Value::Win(0_u8..)) = value;
    let (Prospect::Loss | Prospect::Draw | Prospect::Win) = prospect;
    let (Verdict::Reachable(Reachable { .. }) | Verdict::Unreachable(Unreachable { .. })) = verdict;
    let (Step::Win
    | Step::Block
    | Step::Fork
    | Step::StopFork
    | Step::Centre
    | Step::OppositeCorner
    | Step::CornerOrEdge) = step;
}

fn solver_and_tactics(position: Position, pair: FalseThreat) {
    is::<fn(Rules) -> Solution>(Solution::new);
    is::<fn(&Solution, Position) -> Option<Value>>(Solution::value);
    is::<fn(Position) -> Value>(solver::value);
    is::<[fn(Position) -> Squares; 2]>([solver::best_moves, solver::holding_moves]);
    yields::<(Square, Value)>(solver::move_values(position));
    is::<fn(Value) -> Option<u8>>(Value::winning_moves);
    is::<[fn(Position, Mark) -> Squares; 2]>([tactics::winning_squares, tactics::forking_squares]);
    yields::<FalseThreat>(tactics::false_threats(position, Mark::X));
    is::<[Square; 3]>([pair.falling, pair.partner, pair.gap]);
}

fn players(x: &mut dyn Bot, o: &mut dyn Bot, rng: &mut Rng) {
    struct Own;
    impl Bot for Own {
        fn choose(&mut self, position: Position, _: &mut Rng) -> Option<Square> {
            position.moves().first()
        }
    }
    is::<Result<Game, DuelError>>(bots::duel(x, o, Rules::Classic, Mark::X, rng));
    is::<fn(Game) -> DuelError>(DuelError::NoMove);
    is::<fn(Game, IllegalMove) -> DuelError>(DuelError::Illegal);
    is::<[Player; 5]>([Player::Ash, Player::Rook, Player::Queen, Player::Random, Player::Steps]);
    is::<fn(&str) -> Option<Player>>(Player::from_name);
    is::<fn(Player, Rules) -> bool>(Player::plays);
    is::<fn(Position) -> Option<(Step, Squares)>>(Step::advise);
}

fn checking(proof: Reachable, why: Unreachable, late: LateMove) {
    is::<fn(Board, Mark) -> Verdict>(check::check);
    is::<fn(Board, Mark) -> bool>(check::is_reachable);
    is::<fn(Board, Mark) -> Vec<Fault>>(check::faults);
    is::<[Fault; 3]>([Fault::TurnCounts, Fault::BothHaveLines, Fault::MovedAfterWin]);
    is::<(Game, u32, Game, Square)>((proof.history, proof.histories, late.history, late.square));
    is::<(Board, Mark, Vec<Fault>, Vec<Board>)>((why.board, why.first, why.faults, why.repairs));
    is::<(Option<LateMove>, bool)>((why.late_move, why.reachable_if_other_starts));
}

fn coaching(position: Position, why: Explanation, grade: Grade) {
    is::<fn(Position, Square) -> Result<Explanation, IllegalMove>>(coach::explain);
    is::<fn(Position) -> Option<Explanation>>(coach::hint);
    is::<fn(&Game) -> Vec<Grade>>(coach::review);
    yields::<Explanation>(coach::explain_all(position));
    yields::<Square>(coach::best_line(position).chain(why.continuation()));
    is::<(Position, Square, Value, Reason)>((why.position, why.square, why.value, why.reason));
    is::<(u8, Mark, Square, Explanation)>((grade.ply, grade.mark, grade.square, grade.why));
    is::<([Prospect; 2], [Squares; 2])>(([grade.before, grade.after], [grade.best, grade.holding]));
    is::<Option<Explanation>>(grade.punishment);
    is::<(bool, Option<Mark>, Squares)>((grade.is_mistake(), grade.leader(), why.reason.squares()));
    is::<[Reason; 4]>([Reason::EndsInDraw, Reason::ForcedWin, Reason::ForcedLoss, Reason::Holds]);
    is::<[fn(Line) -> Reason; 2]>([Reason::Wins, Reason::Blocks]);
    is::<[fn(Squares) -> Reason; 2]>([Reason::Forks, Reason::StopsFork]);
    is::<[fn(FalseThreat) -> Reason; 2]>([Reason::NeedlessBlock, Reason::FalseThreat]);
    is::<[fn(Square) -> Reason; 9]>([
        Reason::MissesWin,
        Reason::LeavesOpen,
        Reason::BlocksOnlyOne,
        Reason::Unblocks,
        Reason::OutlastsBlock,
        Reason::AllowsFork,
        Reason::MissesFork,
        Reason::MissesForcedWin,
        Reason::Threatens,
    ]);
    if let Reason::BlockWillFall { reply, block, .. } = why.reason {
        is::<[Square; 2]>([reply, block]);
    }
}

fn reading(symbols: Option<&Symbols>, read: Reading, moves: MovesError) {
    type Read = Result<Reading, ReadError>;
    const fn line(error: &ReadError) -> u64 {
        error.line()
    }
    is::<fn(&str, Rules, Mark) -> Result<Game, MovesError>>(notation::read_game);
    is::<fn(&str, Option<&Symbols>) -> Read>(notation::read_board);
    is::<fn(&str, Option<&Symbols>) -> Vec<Read>>(notation::read_boards);
    is::<(Board, u64, Vec<Note>)>((read.board, read.line, read.notes));
    let mut reader = Reader::new(symbols);
    yields::<Read>(reader.line(""));
    yields::<Read>(reader.finish());
    is::<fn(ReplayError) -> MovesError>(MovesError::Illegal);
    if let MovesError::NotASquare { ply, text, .. } = moves {
        is::<(usize, String)>((ply, text));
    }
}

implement!([Copy + Debug + Hash + Ord]: PositionKey);
implement!([Copy + Debug + Display + Ord + Serialize]: audit::Verdict);
implement!([Clone + Debug + Eq]: Report, Report<String>, audit::Slip, Breakdown, Cause, Story, GameReading);
implement!([Copy + Debug + Eq]: Beat, Deed, NoMove, Numbering);
implement!([Error]: NoMove, ParseNumberingError);
implement!([Display + FromStr<Err = ParseNumberingError>]: Numbering);

fn auditing(report: Report, slip: audit::Slip, breakdown: Breakdown) {
    use audit::Verdict::{Beatable, Broken, Perfect, Safe, Unrefuted};
    is::<fn(&mut dyn Bot, Rules, u32, &mut Rng) -> Report<NoMove>>(audit::audit_bot);
    is::<[audit::Verdict; 6]>([report.verdict(), Perfect, Safe, Unrefuted, Beatable, Broken]);
    is::<(usize, Option<Game>)>((report.positions, report.losing_game));
    is::<(Vec<audit::Slip>, Option<Breakdown>)>((report.slips, report.breakdown));
    is::<(Option<Grade>, Game, bool)>((slip.mistake(), slip.game, slip.out_of_time));
    is::<(Game, Cause)>((breakdown.game, breakdown.cause));
    is::<fn(Square, IllegalMove) -> Cause>(Cause::Illegal);
    is::<fn(NoMove) -> Cause>(Cause::NoAnswer);
}

fn stories(story: Story, beat: Beat, why: Explanation) {
    is::<fn(Position) -> Option<Story>>(coach::story);
    is::<fn(Position) -> PositionKey>(Position::identity);
    is::<(Turn, Option<Story>, Player)>((why.turn(), why.story(), Player::Perfect));
    is::<(Mark, Vec<Beat>)>((story.winner, story.beats));
    is::<(Turn, Option<Line>, Deed)>((beat.turn, beat.blocks, beat.deed));
    is::<[Deed; 3]>([Deed::Prepares, Deed::HoldsOut, Deed::MustBlock]);
    is::<[fn(Square) -> Deed; 4]>([
        Deed::Threatens,
        Deed::OutlastsBlock,
        Deed::BlocksOnlyOne,
        Deed::Unblocks,
    ]);
    is::<(fn(Squares) -> Deed, fn(Line) -> Deed)>((Deed::Forks, Deed::Wins));
}

fn reading_games(read: GameReading, board: Reading, error: &ReadError) {
    type Read = Result<GameReading, ReadError>;
    is::<fn(&str, Rules, Mark, Option<Numbering>) -> Vec<Read>>(notation::read_games);
    is::<fn(&str, Rules, Mark) -> Read>(notation::read_position);
    is::<(Game, u64, Option<String>, Vec<Note>)>((read.game, read.line, read.label, read.notes));
    is::<(Option<String>, Option<&str>)>((board.label, error.label()));
    is::<[Numbering; 2]>([Numbering::FromZero, Numbering::FromOne]);
}

#[test]
fn values_serialize_as_they_did() {
    let (board, line) = (Board::EMPTY.with(Square::CENTRE, Some(Mark::O)), Line::ALL[6]);
    let values = (board, line, Squares::EDGES, Rules::Vanishing, Prospect::Win, Fault::TurnCounts);
    assert_eq!(
        serde_json::to_string(&values).unwrap(),
        r#"["....O....",[1,5,9],[2,4,6,8],"vanishing","win","turn_counts"]"#
    );
}
