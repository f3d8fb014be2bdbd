//! Compiling the page's Rust, and cutting it into the parts that are fetched separately.

use std::{
    collections::BTreeMap,
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{
    cross::{self, WASM},
    tools,
};

/// The module that is enough to play. The others are named by `#[wasm_split]`.
pub const FIRST: &str = "play.wasm";

/// Splitting needs the first. With the second, Leptos shares one copy of its code between views.
const FLAGS: [&str; 2] = ["-Clink-arg=--emit-relocs", "--cfg=erase_components"];

/// Every browser that boot.js lets in has this.
const SOLVER_FLAGS: [&str; 1] = ["-Ctarget-feature=+simd128"];

/// Chosen for the size after compression.
const SHRINK: [&str; 10] = [
    "-Oz",
    "--flatten",
    "--rereloop",
    "-Oz",
    "--low-memory-unused",
    "--one-caller-inline-max-function-size=40",
    "--skip-pass=local-cse",
    "--skip-pass=merge-similar-functions",
    // This puts the copies of a generic function together.
    "--reorder-functions-by-name",
    "--strip-target-features",
];

/// What rustc uses by default. The parts do not say so themselves.
const FEATURES: [&str; 5] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

pub struct Compiled {
    /// By file name.
    pub modules: BTreeMap<String, Vec<u8>>,
    /// The script that starts the first module, and fetches any others.
    pub glue: PathBuf,
}

pub fn page(sh: &Shell) -> Result<Compiled> {
    let compiled = cargo(sh, "--bins", "z", &FLAGS)?.join("noughts-web.wasm");
    let folder = bind(sh, "split", &compiled, FIRST)?;
    // wasm-opt is slow, and only the first module has a budget.
    shrink(sh, &folder.join(FIRST))?;
    Compiled::read(sh, &folder)
}

/// The solver of Four in a Row, built for speed.
pub fn solver(sh: &Shell) -> Result<Compiled> {
    let compiled = cargo(sh, "--lib", "3", &SOLVER_FLAGS)?.join("noughts_solver.wasm");
    Compiled::read(sh, &bind(sh, "whole", &compiled, "solver.wasm")?)
}

/// The name and version of what compiles them.
pub fn compiler(sh: &Shell) -> Result<String> {
    let rustc = cross::rustc(sh, &[WASM])?;
    let version = cmd!(sh, "{rustc} --version --verbose").read()?;
    let is_telling = |line: &&str| line.starts_with("rustc ") || line.starts_with("host: ");
    Ok(version.lines().filter(is_telling).collect::<Vec<_>>().join(", "))
}

impl Compiled {
    fn read(sh: &Shell, folder: &Path) -> Result<Self> {
        let mut modules = BTreeMap::new();
        for file in sh.read_dir(folder)? {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            if name.ends_with(".wasm") {
                modules.insert(name.into(), sh.read_binary_file(&file)?);
            }
        }
        Ok(Self { modules, glue: folder.join("glue.js") })
    }
}

/// Runs `xtask/bind`, and gives the folder that it has filled.
fn bind(sh: &Shell, how: &str, compiled: &Path, first: &str) -> Result<PathBuf> {
    let folder = tools::target_dir(sh).join("wasm").join(first).with_extension("");
    sh.remove_path(&folder)?;
    let first = sh.create_dir(&folder)?.join(first);
    cmd!(sh, "cargo run --locked --package xtask-bind -- {how} {compiled} {first}").run()?;
    Ok(folder)
}

/// Builds the page or the solver, and gives the folder that it is in.
fn cargo(sh: &Shell, kind: &str, opt_level: &str, own_flags: &[&str]) -> Result<PathBuf> {
    let (rustc, target_dir) = (cross::rustc(sh, &[WASM])?, tools::target_dir(sh).join("wasm"));
    // Naming both packages each time lets them share one build of the macros.
    let packages = ["--package=noughts-web", "--package=noughts-solver"];
    cmd!(sh, "cargo build --locked {packages...} {kind} --profile page --target {WASM}")
        .env("RUSTC", &rustc)
        .env("CARGO_TARGET_DIR", &target_dir)
        .env("CARGO_PROFILE_PAGE_OPT_LEVEL", opt_level)
        .env("CARGO_ENCODED_RUSTFLAGS", flags(sh, &rustc, own_flags)?.join("\x1f"))
        .run()?;
    Ok(target_dir.join(WASM).join("page"))
}

fn shrink(sh: &Shell, module: &Path) -> Result<()> {
    let (web, npx) = tools::npm_packages(sh)?;
    Ok(cmd!(web, "{npx} wasm-opt {SHRINK...} {FEATURES...} {module} -o {module}").run()?)
}

fn flags(sh: &Shell, rustc: &Path, own: &[&str]) -> Result<Vec<String>> {
    let home = dirs::home_dir().context("no home folder")?;
    let cargo_home = env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    let mut folders = vec![PathBuf::from(cmd!(sh, "{rustc} --print sysroot").read()?)];
    // The registry's folders exist only once something has been fetched, as xtask's own crates were.
    folders.extend(sh.read_dir(cargo_home.join("registry/src")).unwrap_or_default());
    // These keep the builder's own paths out of the committed files.
    let remaps = folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    Ok(remaps.chain(own.iter().map(ToString::to_string)).collect())
}
