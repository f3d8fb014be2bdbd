use std::{panic, process::Command, thread};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{
    python, site,
    tools::{self, CHROMIUM, FIREFOX, HEADLESS_CHROMIUM, WEBKIT},
};

const PUBLIC_DATA: &str = "../shared/data";

pub fn run(sh: &Shell, in_browsers: bool) -> Result<()> {
    if in_browsers && !site::is_fresh(sh)? {
        ensure!(sh.var_os("CI").is_none(), "site/ is stale: run `cargo xtask site` and commit it");
        site::rebuild(sh)?;
    }
    let browser_tests = while_compiling(sh, || {
        tools::node(sh)?;
        if let Err(error) = tools::nginx(sh) {
            println!("The test behind nginx will be skipped: {error:#}");
        }
        python::for_development(sh)?;
        in_browsers.then(|| browser_tests(sh)).transpose()
    })?;

    // The ignored tests are those on public data, and one that is slow.
    let has_data = sh.path_exists(PUBLIC_DATA);
    let with_data = has_data.then_some("--include-ignored");
    // Each leaves a core idle much of the time.
    thread::scope(|scope| {
        let own_shell = sh.clone();
        let python = scope.spawn(move || python::test(&own_shell));
        cmd!(sh, "cargo test --locked --package noughts -- {with_data...}").run()?;
        python.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    })?;
    if let Some(mut playwright) = browser_tests {
        ensure!(playwright.status()?.success(), "the browser tests failed");
    }

    if !has_data {
        println!("The tests on public data were skipped: there is no {PUBLIC_DATA} folder.");
    }
    Ok(())
}

/// Installing mostly waits for the network, so the tests are compiled meanwhile. That is done
/// quietly, so that a question from `sudo` is seen.
fn while_compiling<T>(sh: &Shell, install: impl FnOnce() -> Result<T>) -> Result<T> {
    let build = cmd!(sh, "cargo test --locked --package noughts --no-run --quiet");
    let mut build = Command::from(build).spawn()?;
    let installed = install();
    match installed {
        Ok(_) => println!("Compiling the tests. The first time, that takes a few minutes."),
        Err(_) => build.kill()?,
    }
    let status = build.wait()?;
    ensure!(status.success() || installed.is_err(), "the tests do not compile");
    installed
}

/// Installs what the browser tests need, and gives the command that runs them.
fn browser_tests(sh: &Shell) -> Result<Command> {
    let (web, npx) = tools::npm_packages(sh)?;
    web.set_var("NOUGHTS", tools::binary_in(tools::target_dir(sh).join("debug")));
    for browser in [CHROMIUM, FIREFOX] {
        web.set_var(browser.variable, browser.path(sh)?);
    }
    if let Ok(lighter) = HEADLESS_CHROMIUM.path(sh) {
        web.set_var(HEADLESS_CHROMIUM.variable, lighter);
    }
    match tools::webkit(sh) {
        Ok(driver) => web.set_var(WEBKIT.variable, driver),
        Err(error) => println!("The test in WebKit will be skipped: {error:#}"),
    }
    Ok(cmd!(web, "{npx} playwright test").into())
}
