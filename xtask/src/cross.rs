//! Compiling for systems other than this one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::tools;

pub const WASM: &str = "wasm32-unknown-unknown";
const DESKTOPS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

/// A version for which conda-forge has the standard library of each target above.
const CONDA_RUST: &str = "1.96.0";

/// Type-checks the library, the commands, their tests and the Python module for Windows and macOS.
pub fn check(sh: &Shell) -> Result<()> {
    let targets = DESKTOPS.map(|target| format!("--target={target}"));
    let packages = ["--package=noughts", "--package=noughts-python"];
    Ok(cmd!(sh, "cargo check --locked {packages...} --all-targets {targets...}")
        .env("RUSTC", rustc(sh, &DESKTOPS)?)
        .env("CARGO_ENCODED_RUSTFLAGS", "-Dwarnings")
        .run()?)
}

/// The default compiler if it has these targets or can be given them, and otherwise conda-forge's.
pub fn rustc(sh: &Shell, targets: &[&str]) -> Result<PathBuf> {
    let is_installed = |target: &&str| {
        let libraries = cmd!(sh, "rustc --print target-libdir --target {target}").read();
        libraries.is_ok_and(|folder| Path::new(&folder).exists())
    };
    let add_targets = cmd!(sh, "rustup target add {targets...}").quiet().ignore_stderr();
    if targets.iter().all(is_installed) || add_targets.run().is_ok() {
        return Ok("rustc".into());
    }
    let libraries = DESKTOPS.iter().chain([&WASM]).map(|it| format!("rust-std-{it}={CONDA_RUST}"));
    let packages: Vec<_> = libraries.chain([format!("rust={CONDA_RUST}")]).collect();
    let bin = tools::conda_forge(sh, &format!("cross-rust-{CONDA_RUST}"), &packages)
        .with_context(|| format!("`{add_targets}` failed: mend that, or install micromamba"))?;
    Ok(bin.join("rustc"))
}
