//! Compiling the page's Rust.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::tools;

const TARGET: &str = "wasm32-unknown-unknown";

pub struct Compiled {
    pub wasm: Vec<u8>,
    /// A classic script that defines `wasm_bindgen`. A module would not load from disk.
    pub glue: String,
}

pub fn compile(sh: &Shell) -> Result<Compiled> {
    let rustc = rustc(sh)?;
    let target_dir = tools::target_dir(sh).join("wasm");
    cmd!(sh, "cargo build --locked --package noughts-web --profile page --target {TARGET}")
        .env("RUSTC", &rustc)
        .env("CARGO_TARGET_DIR", &target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", flags(sh, &rustc)?.join("\x1f"))
        .run()?;

    let bound = target_dir.join("bound");
    Bindgen::new()
        .input_path(target_dir.join(TARGET).join("page/noughts-web.wasm"))
        .out_name("page")
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bound)?;

    let (web, npx) = tools::npm_packages(sh)?;
    let (large, small) = (bound.join("page_bg.wasm"), bound.join("small.wasm"));
    cmd!(web, "{npx} wasm-opt -Os {large} -o {small}").run()?;
    Ok(Compiled { wasm: sh.read_binary_file(small)?, glue: sh.read_file(bound.join("page.js"))? })
}

/// The default compiler if it has the target or can be given it, and otherwise conda-forge's.
fn rustc(sh: &Shell) -> Result<PathBuf> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {TARGET}").read()?;
    let add_target = || cmd!(sh, "rustup target add {TARGET}").quiet().ignore_stderr().run();
    if Path::new(&libraries).exists() || add_target().is_ok() {
        return Ok("rustc".into());
    }
    let packages = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];
    let bin = tools::conda_forge(sh, "rust-1.96.0", &packages).with_context(|| {
        format!("`rustup target add {TARGET}` failed: mend that, or install micromamba")
    })?;
    Ok(bin.join("rustc"))
}

/// Keeps the builder's own paths out of the committed file.
fn flags(sh: &Shell, rustc: &Path) -> Result<Vec<String>> {
    let home = dirs::home_dir().context("no home folder")?;
    let cargo_home = env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    let mut folders = vec![sh.current_dir(), cmd!(sh, "{rustc} --print sysroot").read()?.into()];
    // The registry's folders exist only once something has been fetched, as xtask's own crates were.
    folders.extend(sh.read_dir(cargo_home.join("registry/src")).unwrap_or_default());
    Ok(folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect())
}
