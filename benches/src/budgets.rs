//! Work that has a limit of its own, and no peer.

use std::{
    fs,
    hint::black_box,
    io::{BufRead, BufReader, BufWriter, Write},
    path::Path,
    process::{ChildStdin, Command, Stdio},
    thread,
    time::Instant,
};

use anyhow::{Context, Result, anyhow, ensure};
use noughts::{
    Board, Game, Mark, Position, Rng, Rules,
    bots::{Bot, Player, duel},
    check::is_reachable,
    every_position,
    solver::{Solution, Value},
};

use crate::timing::Seconds;

pub struct Budget {
    pub work: String,
    pub measured: f64,
    pub limit: f64,
    pub unit: &'static str,
}

pub fn library() -> Result<Vec<Budget>> {
    let mut solve = Seconds::NEVER;
    for _ in 0..20 {
        let solution = solve.record(1, || Solution::new(black_box(Rules::Vanishing)));
        ensure!(solution.value(Position::new(Rules::Vanishing, Mark::X)) == Some(Value::Win(13)));
    }
    let work = "Solving all of Vanishing".into();
    let mut budgets = vec![Budget { work, measured: solve.0 * 1e3, limit: 10.0, unit: "ms" }];

    let games = Rules::ALL.iter().copied().flat_map(every_position).collect::<Vec<Game>>();
    let positions: Vec<_> = games.iter().map(Game::position).filter(|at| !at.is_over()).collect();
    for &player in Player::ALL {
        let work = format!("{player}'s move, in the slowest position");
        let measured = slowest_move(player, &positions)? * 1e6;
        budgets.push(Budget { work, measured, limit: 5.0, unit: "µs" });
    }
    Ok(budgets)
}

/// A bot's habit depends on chance, so each position is timed under several seeds.
fn slowest_move(mut player: Player, positions: &[Position]) -> Result<f64> {
    let mut slowest = 0.0;
    for &position in positions.iter().filter(move |position| player.plays(position.rules())) {
        for rng in (0..8).map(Rng::new) {
            // Repeats rule out an interruption, so only a new slowest time needs them.
            let mut time = Seconds::NEVER;
            for _ in 0..20 {
                let square =
                    time.record(4, || player.choose(black_box(position), &mut rng.clone()));
                position.play(square.context("a bot offered no move")?)?;
                if time.0 <= slowest {
                    break;
                }
            }
            slowest = time.0.max(slowest);
        }
    }
    Ok(slowest)
}

pub fn check(binary: &Path) -> Result<Vec<Budget>> {
    let mut budgets = Vec::new();
    for (millions, runs) in [(1, 3), (10, 1)] {
        let (mut seconds, mut megabytes) = (f64::INFINITY, None);
        for _ in 0..runs {
            let start = Instant::now();
            megabytes = check_boards(binary, millions * 1_000_000)?;
            seconds = seconds.min(start.elapsed().as_secs_f64());
        }
        let work = |what| format!("check --json on {millions} million boards: {what}");
        let limit = 2.0 * millions as f64;
        budgets.push(Budget { work: work("time"), measured: seconds, limit, unit: "s" });
        let memory =
            |measured| Budget { work: work("peak memory"), measured, limit: 20.0, unit: "MB" };
        budgets.extend(megabytes.map(memory));
    }
    budgets.extend(review(binary)?);
    Ok(budgets)
}

/// Pipes seeded random games through `review`.
fn review(binary: &Path) -> Result<Vec<Budget>> {
    const GAMES: usize = 100_000;
    let mut rng = Rng::new(1);
    let mut game =
        || duel(&mut Player::Random, &mut Player::Random, Rules::Classic, Mark::X, &mut rng);
    let lines = (0..GAMES).map(|_| Ok(format!("{}\n", game()?))).collect::<Result<Vec<_>>>()?;

    let start = Instant::now();
    let mut command = Command::new(binary);
    let mut child =
        command.args(["review", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    let process = child.id();
    let feeder = thread::spawn(move || feed(input, &lines, GAMES, process));
    let answers = BufReader::with_capacity(1 << 16, output).split(b'\n').count();
    ensure!(child.wait()?.success() && answers == GAMES, "review did not grade every game");
    let seconds = start.elapsed().as_secs_f64();
    let megabytes =
        feeder.join().map_err(|_| anyhow!("the thread that feeds review panicked"))??;

    let work = |what| format!("review --json on 100,000 games: {what}");
    let time = Budget { work: work("time"), measured: seconds, limit: 2.0, unit: "s" };
    let memory = |measured| Budget { work: work("peak memory"), measured, limit: 20.0, unit: "MB" };
    Ok([time].into_iter().chain(megabytes.map(memory)).collect())
}

/// Pipes all the boards through `check`, over and over. Returns its peak memory in megabytes.
fn check_boards(binary: &Path, count: usize) -> Result<Option<f64>> {
    let mut child = Command::new(binary)
        .args(["check", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .with_context(|| format!("could not run {}", binary.display()))?;
    let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    let process = child.id();
    let lines: Vec<String> = Board::all().map(|board| format!("{board}\n")).collect();
    let feeder = thread::spawn(move || feed(input, &lines, count, process));

    let verdicts: Vec<bool> = Board::all().map(|board| is_reachable(board, Mark::X)).collect();
    let (mut output, mut line) = (BufReader::with_capacity(1 << 16, output), String::new());
    for &reachable in verdicts.iter().cycle().take(count) {
        line.clear();
        output.read_line(&mut line)?;
        let verdict = if reachable { r#""reachable":true"# } else { r#""reachable":false"# };
        ensure!(line.contains(verdict), "expected {verdict} from check, but read {line:?}");
    }
    ensure!(output.read_line(&mut line)? == 0, "check printed more lines than it had boards");
    ensure!(child.wait()?.code() == Some(1), "check did not report its unreachable boards");
    feeder.join().map_err(|_| anyhow!("the thread that feeds check panicked"))?
}

/// The memory is read while the input is still open, as the process must be alive to be asked.
fn feed(input: ChildStdin, lines: &[String], count: usize, process: u32) -> Result<Option<f64>> {
    let mut input = BufWriter::with_capacity(1 << 16, input);
    lines.iter().cycle().take(count).try_for_each(|line| input.write_all(line.as_bytes()))?;
    input.flush()?;
    Ok(peak_megabytes(process))
}

/// Only Linux tells.
fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let figure = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = figure.trim_end_matches("kB").trim().parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
