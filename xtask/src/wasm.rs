//! Compiling the page's Rust, and cutting it into the parts that are fetched separately.

use std::{
    collections::BTreeMap,
    env,
    ops::Range,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;
use wasm_encoder::{ExportSection, RawSection};
use wasm_split_cli_support::{Options, transform};
use wasmparser::{Export, Parser, Payload};
use xshell::{Shell, cmd};

use crate::{order, tools};

const TARGET: &str = "wasm32-unknown-unknown";

/// The module that is enough to play. The others are named by `#[wasm_split]`.
pub const FIRST: &str = "play.wasm";

/// Splitting needs the first. With the second, Leptos shares one copy of its code between views.
const FLAGS: [&str; 2] = ["-Clink-arg=--emit-relocs", "--cfg=erase_components"];

/// Every browser that boot.js lets in has this.
const SOLVER_FLAGS: [&str; 1] = ["-Ctarget-feature=+simd128"];

/// Chosen for the size after compression.
const SHRINK: [&str; 4] = [
    "-Oz",
    "--low-memory-unused",
    "--one-caller-inline-max-function-size=40",
    "--skip-pass=merge-similar-functions",
];
const SORT: [&str; 4] = [
    "--optimize-level=2",
    "--shrink-level=2",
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
    let whole = sh.read_binary_file(cargo(sh, "--bins", "z", &FLAGS)?.join("noughts-web.wasm"))?;
    let whole = without_streams(&whole)?;
    let folder = tools::target_dir(sh).join("wasm/parts");
    sh.remove_path(&folder)?;
    let first = folder.join(FIRST);
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (&folder, &first);
    options.main_module = "./glue.js";
    let parts = transform(options).map_err(|error| anyhow!("{error:#}"))?.split_modules;

    let mut bound = Bindgen::new()
        .input_path(&first)
        .out_name("glue")
        .web(true)?
        .keep_lld_exports(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate_output()?;
    let glue = folder.join("glue.js");
    sh.write_file(&glue, shorten_names(bound.js().into(), bound.wasm_mut()))?;

    let small = optimise(sh, &bound.wasm_mut().emit_wasm(), &SHRINK)?;
    let sorted = optimise(sh, &order::name_by_likeness(&small)?, &SORT)?;
    let mut modules = BTreeMap::from([(FIRST.into(), sorted)]);
    // Only the first module has a budget, so the others just lose their names.
    for part in parts {
        let name = part.file_name().context("a module has no name")?.to_string_lossy();
        modules
            .insert(name.into(), optimise(sh, &sh.read_binary_file(&part)?, &["--strip-debug"])?);
    }
    Ok(Compiled { modules, glue })
}

/// The solver of Four in a Row, built for speed.
pub fn solver(sh: &Shell) -> Result<Compiled> {
    let mut bound = Bindgen::new()
        .input_path(cargo(sh, "--lib", "3", &SOLVER_FLAGS)?.join("noughts_solver.wasm"))
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let glue = tools::target_dir(sh).join("wasm/solver-glue.js");
    sh.write_file(&glue, bound.js())?;
    Ok(Compiled { modules: [("solver.wasm".into(), bound.wasm_mut().emit_wasm())].into(), glue })
}

/// Builds the page or the solver, and gives the folder that it is in.
fn cargo(sh: &Shell, kind: &str, opt_level: &str, own_flags: &[&str]) -> Result<PathBuf> {
    let (rustc, target_dir) = (rustc(sh)?, tools::target_dir(sh).join("wasm"));
    // Naming both packages each time lets them share one build of the macros.
    let packages = ["--package=noughts-web", "--package=noughts-solver"];
    cmd!(sh, "cargo build --locked {packages...} {kind} --profile page --target {TARGET}")
        .env("RUSTC", &rustc)
        .env("CARGO_TARGET_DIR", &target_dir)
        .env("CARGO_PROFILE_PAGE_OPT_LEVEL", opt_level)
        .env("CARGO_ENCODED_RUSTFLAGS", flags(sh, &rustc, own_flags)?.join("\x1f"))
        .run()?;
    Ok(target_dir.join(TARGET).join("page"))
}

fn optimise(sh: &Shell, module: &[u8], passes: &[&str]) -> Result<Vec<u8>> {
    let ((web, npx), scratch) = (tools::npm_packages(sh)?, sh.create_temp_dir()?);
    let file = scratch.path().join("module.wasm");
    sh.write_file(&file, module)?;
    // It warns of the kinds of name that it does not know, so its words are shown only on failure.
    let wasm_opt = cmd!(web, "{npx} wasm-opt {passes...} {FEATURES...} {file} -o {file}");
    let output = wasm_opt.ignore_status().output()?;
    ensure!(output.status.success(), "wasm-opt: {}", String::from_utf8_lossy(&output.stderr));
    Ok(sh.read_binary_file(file)?)
}

/// The module calls its glue by names that end in long hashes, which do not compress.
fn shorten_names(mut glue: String, module: &mut walrus::Module) -> String {
    for (number, import) in module.imports.iter_mut().enumerate() {
        let long = format!("{}:", import.name);
        if glue.contains(&long) {
            import.name = format!("_{number}");
            glue = glue.replace(&long, &format!("{}:", import.name));
        }
    }
    glue
}

/// Leptos exports streams for server functions, and the page has none. Once they are not exported,
/// splitting drops all that only they use. The other sections stay as the linker describes them.
fn without_streams(whole: &[u8]) -> Result<Vec<u8>> {
    let mut module = wasm_encoder::Module::new();
    for payload in Parser::new(0).parse_all(whole) {
        let payload = payload?;
        if let Payload::ExportSection(exports) = payload {
            let mut kept = ExportSection::new();
            for export in exports {
                let Export { name, kind, index } = export?;
                if !name.contains("intounderlying") {
                    kept.export(name, kind.into(), index);
                }
            }
            module.section(&kept);
        } else if let Some((id, Range { start, end })) = payload.as_section() {
            module.section(&RawSection { id, data: &whole[start as usize..end as usize] });
        }
    }
    Ok(module.finish())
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

fn flags(sh: &Shell, rustc: &Path, own: &[&str]) -> Result<Vec<String>> {
    let home = dirs::home_dir().context("no home folder")?;
    let cargo_home = env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    let mut folders = vec![sh.current_dir(), cmd!(sh, "{rustc} --print sysroot").read()?.into()];
    // The registry's folders exist only once something has been fetched, as xtask's own crates were.
    folders.extend(sh.read_dir(cargo_home.join("registry/src")).unwrap_or_default());
    // These keep the builder's own paths out of the committed files.
    let remaps = folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    Ok(remaps.chain(own.iter().map(ToString::to_string)).collect())
}
