use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::{
    python,
    tools::{self, CHROMIUM},
};

/// The commit that the speed of Four in a Row is held against.
const RELEASED: &str = "1bfbc2b";
const BITBULLY: &str = "bitbully==0.0.79\n";

/// A benchmark that misses its target stops no other.
pub fn run(sh: &Shell, json: bool) -> Result<()> {
    let (noughts, format) = (release_build(sh)?, json.then_some("--json"));
    let small_games =
        benchmark(sh, "noughts-bench").args(format).arg("--noughts").arg(&noughts).run();
    if json {
        return Ok(small_games?);
    }
    let results = [
        small_games.map_err(Into::into),
        benchmark(sh, "noughts-bench-relay").arg(&noughts).run().map_err(Into::into),
        python::bench(sh, &["environments", "random_games"]),
        in_the_page(sh, &noughts, &["e2e/bench.js".as_ref()]),
        four(sh, &[]),
    ];
    results.into_iter().collect()
}

/// Times the works of Four in a Row that are named, or else all. One that misses stops no other.
pub fn four(sh: &Shell, works: &[String]) -> Result<()> {
    let (noughts, released) = (release_build(sh)?, released_build(sh)?);
    let is_chosen = |work: &str| works.is_empty() || works.iter().any(|it| it == work);
    let native: Vec<_> =
        works.iter().filter(|work| !["label", "page"].contains(&&work[..])).collect();
    let mut results = Vec::new();
    if works.is_empty() || !native.is_empty() {
        // BitBully is under the AGPL, so it is only ever installed among the build's files.
        let python = python::environment(sh, "bitbully", BITBULLY)?;
        let bench = benchmark(sh, "noughts-bench-four");
        results.push(
            bench.args([&python, &noughts, &released]).args(native).run().map_err(Into::into),
        );
    }
    if is_chosen("label") {
        results.push(python::bench(sh, &["labels"]));
    }
    if is_chosen("page") {
        results.push(in_the_page(sh, &noughts, &["e2e/bench-analysis.js".as_ref(), &released]));
        results.push(in_the_page(sh, &noughts, &["e2e/bench-four.js".as_ref()]));
    }
    results.into_iter().collect()
}

fn benchmark<'a>(sh: &'a Shell, package: &str) -> Cmd<'a> {
    cmd!(sh, "cargo run --release --locked --package {package} --")
}

fn in_the_page(sh: &Shell, noughts: &Path, script: &[&Path]) -> Result<()> {
    let (web, _) = tools::npm_packages(sh)?;
    web.set_var("NOUGHTS", noughts);
    web.set_var(CHROMIUM.variable, CHROMIUM.path(sh)?);
    Ok(cmd!(web, "node {script...}").run()?)
}

fn release_build(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --release --locked --package noughts").run()?;
    Ok(tools::binary_in(tools::target_dir(sh).join("release")))
}

/// It is made once, among the build's files.
fn released_build(sh: &Shell) -> Result<PathBuf> {
    let home = tools::target_dir(sh).join(format!("released-{RELEASED}"));
    let binary = tools::binary_in(home.join("target/release"));
    if !binary.exists() {
        let archive = cmd!(sh, "git archive {RELEASED}").output();
        let archive = archive.context("this needs the project's git history")?.stdout;
        let _inside = sh.push_dir(sh.create_dir(&home)?);
        cmd!(sh, "tar -x").stdin(archive).run()?;
        cmd!(sh, "cargo build --release --locked --target-dir target").run()?;
    }
    Ok(binary)
}
