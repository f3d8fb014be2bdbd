use std::io::{self, Write};

use anyhow::{anyhow, bail, ensure};

use super::{
    check::{explain, judge},
    draw::{self, BOLD},
    exit::Exit,
    options::{FirstOption, RulesOption, SymbolsOption},
};
use crate::{
    app::link::Link,
    common::words::{excerpt, in_order, sentence},
    report::AnalysisJson,
    three::{
        Game, Square,
        check::{NoGame, game_reaching},
        coach,
        notation::{Note, Reading, read_board, read_game},
    },
};

const EXAMPLES: &str = "\
Examples:
  noughts analyze XO..X...O
  noughts analyze --moves 159 --json
  noughts analyze --rules vanishing --moves 214635";

/// Give the value of a position and of each move in it, with reasons
///
/// Name the position by its board or by its moves; with neither, it is the empty board. A
/// Vanishing position needs its moves, because their order decides which mark goes next.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The board by rows, such as XO..X...O, or in any form that `check` reads
    #[arg(allow_hyphen_values = true)]
    board: Option<String>,
    /// The squares in order: 1259, 1 2 5 9, 1,2,5,9 or R1C1 R1C2 R2C2 R3C3
    #[arg(long, num_args = 1..)]
    moves: Option<Vec<String>>,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    first: FirstOption,
    #[command(flatten)]
    symbols: SymbolsOption,
    /// Print the analysis as a line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(mut args: Args) -> anyhow::Result<Exit> {
    // A board that follows the moves arrives as the last of them.
    if let (None, Some(moves)) = (&args.board, args.moves.as_mut().filter(|moves| moves.len() > 1))
    {
        args.board = moves.pop_if(|last| read_board(last, args.symbols.given()).is_ok());
    }
    let (rules, first) = (args.rules.rules, args.first.first);
    let reading = args.board.as_deref().map(|text| args.read(text)).transpose()?;
    let board = reading.as_ref().map(|reading| reading.board);
    let notes: Vec<String> = reading.iter().flat_map(|it| &it.notes).map(Note::to_string).collect();
    let mut out = anstream::stdout().lock();

    let game = match (board, &args.moves) {
        (_, Some(moves)) => read_game(&moves.join(" "), rules, first)?,
        (None, None) => Game::new(rules, first),
        (Some(board), None) => match game_reaching(board, rules, first) {
            Ok(game) => game,
            Err(NoGame::Unreachable) => {
                return judge(reading.into_iter().map(Ok).collect(), first, args.json);
            }
            Err(cause) => bail!("{cause}, such as --moves 214635"),
        },
    };
    if let Some(board) = board {
        let played = game.position().board();
        ensure!(
            board == played,
            "with {first} starting, those moves make the board {played}, not {board}: give the \
             board or the moves alone, or make them agree"
        );
    }

    if args.json {
        writeln!(out, "{}", serde_json::to_string(&AnalysisJson::new(&game, &notes))?)?;
    } else {
        describe(&mut out, &game, &notes)?;
    }
    Ok(Exit::Success)
}

impl Args {
    /// A board may start with hyphens, so a mistyped option ends up here, as does a move list.
    fn read(&self, text: &str) -> anyhow::Result<Reading> {
        read_board(text, self.symbols.given()).map_err(|error| {
            let (shown, error) = (excerpt(text, 40), explain(&error));
            match read_game(text, self.rules.rules, self.first.first) {
                Ok(game) if !game.moves().is_empty() => {
                    anyhow!("\"{shown}\" is a list of moves, not a board: use --moves {game}")
                }
                _ if text.starts_with('-') => {
                    anyhow!("\"{shown}\" is no option, and no board either: {error}")
                }
                _ => anyhow!("cannot read \"{shown}\": {error}"),
            }
        })
    }
}

fn describe(out: &mut impl Write, game: &Game, notes: &[String]) -> io::Result<()> {
    let position = game.position();
    writeln!(out, "{}\n\n{BOLD}{}{BOLD:#}", draw::position(position), coach::outlook(position))?;
    for note in draw::vanishing(position).into_iter().chain(notes.iter().map(sentence)) {
        writeln!(out, "{note}")?;
    }

    // Moves with the same story share a row.
    let mut rows: Vec<(Vec<Square>, String)> = Vec::new();
    for why in coach::best_first(position) {
        let story = format!("{:9}  {why}", why.value);
        match rows.iter_mut().find(|(_, told)| *told == story) {
            Some((squares, _)) => squares.push(why.square),
            None => rows.push((vec![why.square], story)),
        }
    }
    if let Some(width) = rows.iter().map(|(squares, _)| in_order(squares).len()).max() {
        writeln!(out)?;
        for (squares, story) in rows {
            writeln!(out, "  {BOLD}{:width$}{BOLD:#}  {story}", in_order(squares))?;
        }
    }
    let link = Link::Analyze(game.clone()).address();
    writeln!(out, "\nWith `noughts` running, explore it at\n{link}")
}
