use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{python, tools};

pub fn run(sh: &Shell) -> Result<()> {
    for manifest in ["Cargo.toml", "fuzz/Cargo.toml"] {
        cmd!(sh, "cargo fmt --all --check --manifest-path {manifest}").run()?;
    }
    cmd!(sh, "cargo clippy --workspace --all-targets -- -D warnings").run()?;
    let (fuzz, target) = ("--manifest-path=fuzz/Cargo.toml", tools::target_dir(sh));
    cmd!(sh, "cargo clippy {fuzz} --target-dir {target} --no-default-features -- -D warnings")
        .run()?;
    cmd!(sh, "cargo clippy --no-default-features -- -D warnings").run()?;
    cmd!(sh, "cargo doc --no-deps --no-default-features")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;

    let (web, npx) = tools::npm_packages(sh)?;
    cmd!(sh, "{npx} --prefix web eslint --config web/eslint.config.js --max-warnings 0").run()?;
    // The page's scripts and its workers have different globals, so each is checked alone.
    let page = ["globals.d.ts", "static/boot.js", "static/loader/main.js"];
    let solver = ["solver/glue.d.ts", "static/loader/solver.js"];
    let (in_page, in_worker) = ("es2022,dom", "es2022,webworker");
    for (scripts, globals) in
        [(&page[..], in_page), (&solver, in_worker), (&["static/sw.js"], in_worker)]
    {
        cmd!(web, "{npx} tsc --noEmit --allowJs --checkJs --strict --skipLibCheck --typeRoots none --target es2022 --lib {globals} {scripts...}").run()?;
    }

    python::lint(sh)?;

    let actionlint = which::which("actionlint")
        .or_else(|_| {
            tools::conda_forge(sh, "actionlint", &["actionlint"]).map(|bin| bin.join("actionlint"))
        })
        .context("install actionlint, or micromamba to fetch it")?;
    Ok(cmd!(sh, "{actionlint}").run()?)
}
