//! The Python package's share of the tests, the linters and the benchmarks.

use std::{
    env::consts::{DLL_PREFIX, DLL_SUFFIX},
    path::PathBuf,
};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::tools;

const PEER: &str = "gymnasium==1.4.0\nnumpy==2.4.6\nopen_spiel==2.0.2\n";
const INSTALL: [&str; 5] = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"];

/// Run it once the Rust tests are compiled, whose build of the library it shares.
pub fn test(sh: &Shell) -> Result<()> {
    let python = for_development(sh)?;
    // With the examples, cargo counts the features of the dev-dependencies, as it does for tests.
    cmd!(sh, "cargo build --locked --package noughts --package noughts-python --lib --examples")
        .env("PYO3_BUILD_EXTENSION_MODULE", "1")
        .run()?;

    let target = tools::target_dir(sh);
    let (path, built) =
        (target.join("python/path"), format!("{DLL_PREFIX}noughts_python{DLL_SUFFIX}"));
    let package = path.join("noughts");
    sh.remove_path(&package)?;
    sh.create_dir(&package)?;
    for source in sh.read_dir("python/noughts")?.into_iter().filter(|path| path.is_file()) {
        sh.copy_file(source, &package)?;
    }
    let extension = if cfg!(windows) { "_native.pyd" } else { "_native.abi3.so" };
    sh.copy_file(target.join("debug").join(built), package.join(extension))?;
    Ok(cmd!(sh, "{python} -m pytest --quiet").env("PYTHONPATH", path).run()?)
}

pub fn lint(sh: &Shell) -> Result<()> {
    let python = for_development(sh)?;
    cmd!(sh, "{python} -m ruff check").run()?;
    cmd!(sh, "{python} -m ruff format --check").run()?;
    Ok(cmd!(sh, "{python} -m mypy").run()?)
}

/// Installs the package as a user would, and runs these scripts of python/benches.
pub fn bench(sh: &Shell, scripts: &[&str]) -> Result<()> {
    let python = environment(sh, "bench", PEER)?;
    cmd!(sh, "{python} {INSTALL...} .").run()?;
    let results: Vec<_> =
        scripts.iter().map(|name| cmd!(sh, "{python} python/benches/{name}.py").run()).collect();
    Ok(results.into_iter().collect::<Result<(), _>>()?)
}

pub fn for_development(sh: &Shell) -> Result<PathBuf> {
    environment(sh, "development", &sh.read_file("python/requirements.txt")?)
}

/// The interpreter of a virtual environment that has these requirements, among the build's files.
pub fn environment(sh: &Shell, name: &str, requirements: &str) -> Result<PathBuf> {
    let home = tools::target_dir(sh).join("python").join(name);
    let python = home.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let (wanted, installed) = (home.join("wanted.txt"), home.join("installed.txt"));
    if !python.exists() || !sh.read_file(&installed).is_ok_and(|it| it == requirements) {
        let system = tools::python(sh)?;
        cmd!(sh, "{system} -m venv --clear {home}")
            .run()
            .context("on Debian, install python3-venv")?;
        sh.write_file(&wanted, requirements)?;
        cmd!(sh, "{python} {INSTALL...} --no-compile --requirement {wanted}")
            .run()
            .context("the pinned packages need Python 3.11 or later")?;
        sh.copy_file(wanted, installed)?;
    }
    Ok(python)
}
