//! Puts a relay under load on loopback: each room makes a move a second, through real clients.
//!
//! Usage: `noughts-bench-relay NOUGHTS [ROOMS…]`. It fails if a budget is missed.

mod room;

use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use tokio::{task::JoinSet, time::Instant};

use crate::room::Room;

const SECONDS: u32 = 20;
const BUDGET: Duration = Duration::from_millis(50);
const BUDGET_MB: f64 = 200.0;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let mut arguments = env::args().skip(1);
    let noughts = arguments.next().context("give the path of a release build of noughts")?;
    let sizes: Vec<u32> = arguments.map(|rooms| rooms.parse()).collect::<Result<_, _>>()?;
    let sizes = if sizes.is_empty() { vec![500, 5000] } else { sizes };
    rlimit::increase_nofile_limit(u64::MAX)?;

    println!("| Rooms | Moves | Lost | Median | 99th percentile | Slowest | Peak memory |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    let mut is_within_budget = true;
    for rooms in sizes {
        let server = Server::start(&noughts)?;
        let mut times = load(&server.address, rooms).await?;
        times.sort();
        let moves = (rooms * SECONDS) as usize;
        let lost = moves - times.len();
        let at = |percent: usize| {
            times
                .get(times.len().saturating_sub(1) * percent / 100)
                .copied()
                .context("no move arrived")
        };
        let (median, p99, slowest, peak) = (at(50)?, at(99)?, at(100)?, server.peak_megabytes());
        let memory = peak.map_or("not measured".into(), |peak| format!("{peak:.0} MB"));
        println!(
            "| {rooms} | {moves} | {lost} | {median:.1?} | {p99:.1?} | {slowest:.1?} | {memory} |"
        );
        is_within_budget &= lost == 0 && p99 < BUDGET && peak.is_none_or(|peak| peak < BUDGET_MB);
    }
    ensure!(is_within_budget, "the budget is no move lost, {BUDGET:?} and {BUDGET_MB} MB");
    Ok(())
}

/// The time that each move took to reach the other player.
async fn load(address: &str, rooms: u32) -> Result<Vec<Duration>> {
    let mut seated = Vec::new();
    for number in 0..rooms {
        seated.push(Room::open(address, number).await.with_context(|| format!("room {number}"))?);
    }
    let start = Instant::now() + Duration::from_millis(500);
    let first_moves = (0..rooms).map(|number| start + Duration::from_secs(1) * number / rooms);
    let playing: JoinSet<_> = seated
        .into_iter()
        .zip(first_moves)
        .map(|(room, first)| room.play(first, SECONDS))
        .collect();
    Ok(playing.join_all().await.into_iter().flat_map(|(_, times)| times).collect())
}

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(noughts: &str) -> Result<Self> {
        let mut command = Command::new(noughts);
        command.args(["serve", "--port", "0", "--no-open"]).stdout(Stdio::piped());
        let process = command.spawn().with_context(|| format!("cannot run {noughts}"))?;
        let mut server = Self { process, address: String::new() };
        let mut line = String::new();
        BufReader::new(server.process.stdout.as_mut().context("no output")?)
            .read_line(&mut line)?;
        let (_, address) = line.split_once("http://").context("the server printed no address")?;
        server.address = address.trim_end().trim_end_matches('/').into();
        Ok(server)
    }

    /// Its largest resident size so far, which only Linux tells.
    fn peak_megabytes(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let kilobytes: f64 =
            status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
        Some(kilobytes * 1024.0 / 1e6)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
