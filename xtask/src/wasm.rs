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

/// Parts of the names of the functions in `core` that do nothing but panic.
const PANICS: [&str; 5] = [
    "::panicking::",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_error_fail",
    "::slice_index_fail",
];

/// Parts of the names of the functions that only Leptos's streams call, through tables.
const STREAMS: [&str; 2] = ["wasm_streams::", "::future_to_promise"];

/// Chosen for the size after compression, which favours keeping alike functions side by side.
const OPTIMISATIONS: [&str; 7] = [
    "-Oz",
    "--low-memory-unused",
    "--zero-filled-memory",
    "--reorder-functions-by-name",
    "--one-caller-inline-max-function-size=40",
    "--skip-pass=merge-similar-functions",
    "--skip-pass=reorder-functions",
];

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

    let mut bound = Bindgen::new()
        .input_path(target_dir.join(TARGET).join("page/noughts-web.wasm"))
        .no_modules(true)?
        .remove_producers_section(true)
        .generate_output()?;
    prune(bound.wasm_mut());
    let glue = shorten_names(bound.js().into(), bound.wasm_mut());

    let (web, npx) = tools::npm_packages(sh)?;
    let (large, small) = (target_dir.join("large.wasm"), target_dir.join("small.wasm"));
    bound.wasm_mut().emit_wasm_file(&large)?;
    cmd!(web, "{npx} wasm-opt {OPTIMISATIONS...} {large} -o {small}").run()?;
    Ok(Compiled { wasm: sh.read_binary_file(small)?, glue })
}

/// Cuts loose two things that the page never uses, for wasm-opt to sweep away: the streams that
/// Leptos exports for server functions, and the wording of panics, which nothing would print.
fn prune(module: &mut walrus::Module) {
    let streams = module.exports.iter().filter(|export| export.name.contains("intounderlying"));
    for export in streams.map(walrus::Export::id).collect::<Vec<_>>() {
        module.exports.delete(export);
    }
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let panics = name.starts_with("core") && PANICS.iter().any(|part| name.contains(part));
        let streams = STREAMS.iter().any(|part| name.contains(part));
        if let (true, walrus::FunctionKind::Local(local)) = (panics || streams, &mut function.kind)
        {
            local.builder_mut().func_body().unreachable_at(0);
        }
    }
}

/// The module calls its glue by names that end in long hashes, which do not compress.
fn shorten_names(mut glue: String, module: &mut walrus::Module) -> String {
    for (number, import) in module.imports.iter_mut().enumerate() {
        let long = format!(" {}:", import.name);
        if glue.contains(&long) {
            import.name = format!("_{number}");
            glue = glue.replace(&long, &format!(" {}:", import.name));
        }
    }
    glue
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
