use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{
    python, site,
    tools::{self, CHROMIUM, FIREFOX, WEBKIT},
};

const PUBLIC_DATA: &str = "../shared/data";

pub fn run(sh: &Shell) -> Result<()> {
    // First, so that anything missing is told before the long wait.
    let (chromium, firefox) = (CHROMIUM.path(sh)?, FIREFOX.path(sh)?);
    let (web, npx) = tools::npm_packages(sh)?;
    tools::python(sh)?;
    match tools::webkit(sh) {
        Ok(driver) => web.set_var(WEBKIT.variable, driver),
        Err(error) => println!("The test in WebKit will be skipped: {error:#}"),
    }
    if let Err(error) = tools::nginx(sh) {
        println!("The test behind nginx will be skipped: {error:#}");
    }

    if !site::is_fresh(sh)? {
        ensure!(sh.var_os("CI").is_none(), "site/ is stale: run `cargo xtask site` and commit it");
        site::rebuild(sh)?;
    }

    // The tests on public data are the only ignored ones.
    let has_data = sh.path_exists(PUBLIC_DATA);
    let with_data = has_data.then_some("--include-ignored");
    cmd!(sh, "cargo test --locked --package noughts -- {with_data...}").run()?;
    python::test(sh)?;

    cmd!(web, "{npx} playwright test")
        .env("NOUGHTS", tools::binary_in(tools::target_dir(sh).join("debug")))
        .env(CHROMIUM.variable, chromium)
        .env(FIREFOX.variable, firefox)
        .run()?;

    if !has_data {
        println!("The tests on public data were skipped: there is no {PUBLIC_DATA} folder.");
    }
    Ok(())
}
