use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{
    site,
    tools::{self, CHROMIUM, FIREFOX},
};

const PUBLIC_DATA: &str = "../shared/data";

pub fn run(sh: &Shell) -> Result<()> {
    if !site::is_fresh(sh)? {
        ensure!(sh.var_os("CI").is_none(), "site/ is stale: run `cargo xtask site` and commit it");
        site::rebuild(sh)?;
    }

    // The tests on public data are the only ignored ones.
    let has_data = sh.path_exists(PUBLIC_DATA);
    let with_data = has_data.then_some("--include-ignored");
    tools::python(sh)?;
    cmd!(sh, "cargo test --locked --package noughts -- {with_data...}").run()?;

    let (web, npx) = tools::npm_packages(sh)?;
    cmd!(web, "{npx} playwright test")
        .env("NOUGHTS", tools::binary_in(tools::target_dir(sh).join("debug")))
        .env(CHROMIUM.variable, CHROMIUM.path(sh)?)
        .env(FIREFOX.variable, FIREFOX.path(sh)?)
        .run()?;

    if !has_data {
        println!("The tests on public data were skipped: there is no {PUBLIC_DATA} folder.");
    }
    Ok(())
}
