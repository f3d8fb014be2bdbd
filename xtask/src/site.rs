//! Building site/ from web/. It is committed, so that `cargo run` needs only a stock toolchain.

use std::{
    collections::BTreeMap,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use crate::{tools, wasm};

/// All that decides what the site holds, less [`NOT_SOURCES`].
const SOURCES: [&str; 9] = [
    "Cargo.lock",
    "Cargo.toml",
    "src",
    "web/Cargo.toml",
    "web/package-lock.json",
    "web/src",
    "web/static",
    "xtask/src/site.rs",
    "xtask/src/wasm.rs",
];
const NOT_SOURCES: &str = "src/cli/";
const STAMP: &str = "site/pkg/sources.sha256";

/// A first visit may transfer 200 KB, less this allowance for HTTP headers.
const BUDGET: usize = 200_000 - 5_000;

/// Contents by path, with `/` between folders on every platform.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn rebuild(sh: &Shell) -> Result<()> {
    let files = build(sh)?;
    weigh(&files)?;
    sh.remove_path("site")?;
    for (path, contents) in &files {
        sh.write_file(Path::new("site").join(path), contents)?;
    }
    Ok(sh.write_file(STAMP, stamp(sh)?)?)
}

pub fn check(sh: &Shell) -> Result<()> {
    ensure!(
        is_fresh(sh)?,
        "site/ does not match its sources: run `cargo xtask site` and commit it"
    );
    weigh(&build(sh)?)
}

pub fn is_fresh(sh: &Shell) -> Result<bool> {
    Ok(sh.path_exists(STAMP) && sh.read_file(STAMP)? == stamp(sh)?)
}

fn build(sh: &Shell) -> Result<Files> {
    let page = wasm::compile(sh)?;
    let mut files = read_tree(sh.current_dir().join("web/static"))?;
    let styles = take(&mut files, "styles/")?;
    let script = page.glue + &take(&mut files, "loader.js")?;
    files.insert("pkg/noughts-RELEASE.css".into(), minify(sh, "css", &styles)?);
    files.insert("pkg/noughts-RELEASE.js".into(), minify(sh, "js", &script)?);
    files.insert("pkg/noughts-RELEASE.wasm".into(), page.wasm);

    // Each release's files have names of their own, so no cache can mix two releases.
    let release = &hash(&files)[..10];
    let named = |text: &str| text.replace("RELEASE", release);
    let page = named(&take(&mut files, "index.html")?);
    let worker = named(&take(&mut files, "sw.js")?);
    let mut site: Files =
        files.into_iter().map(|(path, contents)| (named(&path), contents)).collect();
    site.insert(
        "sw.js".into(),
        minify(sh, "js", &worker.replacen("= {};", &format!("= {};", checksums(&site)), 1))?,
    );
    site.insert("index.html".into(), page.into());

    for (path, contents) in site.clone().iter().filter(|(path, _)| !path.ends_with(".png")) {
        site.insert(format!("{path}.br"), brotli(contents)?);
    }
    Ok(site)
}

/// A JavaScript object of the files to keep offline. The large icon is only for installing.
fn checksums(files: &Files) -> String {
    let kept = files.iter().filter(|(path, _)| *path != "icon-512.png");
    let fields = kept.map(|(path, contents)| {
        format!("{path:?}: \"sha256-{}\",", BASE64_STANDARD.encode(Sha256::digest(contents)))
    });
    format!("{{{}}}", fields.collect::<String>())
}

/// Removes the files whose paths start so, and joins their text.
fn take(files: &mut Files, prefix: &str) -> Result<String> {
    let taken = files.extract_if(.., |path, _| path.starts_with(prefix));
    Ok(String::from_utf8(taken.flat_map(|(_, contents)| contents).collect())?)
}

fn minify(sh: &Shell, language: &str, source: &str) -> Result<Vec<u8>> {
    let (web, npx) = tools::npm_packages(sh)?;
    let esbuild =
        cmd!(web, "{npx} esbuild --minify --loader={language} --target=safari16,firefox115");
    Ok(esbuild.stdin(source).read()?.into())
}

fn brotli(contents: &[u8]) -> Result<Vec<u8>> {
    let mut writer = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 22);
    writer.write_all(contents)?;
    Ok(writer.into_inner())
}

fn weigh(files: &Files) -> Result<()> {
    let mut total = 0;
    println!("{:>9} {:>9}", "plain", "Brotli");
    for (path, contents) in files.iter().filter(|(path, _)| !path.ends_with(".br")) {
        let sent = files.get(&format!("{path}.br")).unwrap_or(contents).len();
        println!("{:>9} {sent:>9}  {path}", contents.len());
        total += sent;
    }
    println!("{total:>19}  bytes in all, of {BUDGET} allowed");
    ensure!(total <= BUDGET, "the site is too heavy");
    Ok(())
}

/// One hash of the sources and of what was built from them, so that a change to either shows.
fn stamp(sh: &Shell) -> Result<String> {
    let mut files = Files::new();
    for root in SOURCES.into_iter().chain(["site"]) {
        let tree = read_tree(sh.current_dir().join(root))?;
        files.extend(tree.into_iter().map(|(path, contents)| (format!("{root}/{path}"), contents)));
    }
    files.retain(|path, _| !path.starts_with(NOT_SOURCES) && path != STAMP);
    Ok(hash(&files) + "\n")
}

fn hash(files: &Files) -> String {
    let mut hasher = Sha256::new();
    for (path, contents) in files {
        hasher.update(format!("{path} {}\n", contents.len()));
        hasher.update(contents);
    }
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Every file under `root`, but for the hidden ones that editors and file managers leave.
pub fn read_tree(root: PathBuf) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(&root) {
        let entry = entry?;
        if entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            let path = entry.path().strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
            files.insert(path, std::fs::read(entry.path())?);
        }
    }
    Ok(files)
}
