//! Building site/ from web/. It is committed, so that `cargo run` needs only a stock toolchain.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use crate::{tools, wasm};

/// All that decides what the site holds, less [`NOT_SOURCES`].
const SOURCES: [&str; 13] = [
    "Cargo.lock",
    "Cargo.toml",
    "build.rs",
    "src",
    "web/Cargo.toml",
    "web/package-lock.json",
    "web/solver",
    "web/src",
    "web/static",
    "xtask/bind",
    "xtask/src/cross.rs",
    "xtask/src/site.rs",
    "xtask/src/wasm.rs",
];
const NOT_SOURCES: &str = "src/cli/";
const BOOK: &str = "src/four/book/book.bin";
/// The book's last ply is a file of its own. It only saves time, so the page plays without it.
const LAST_PLY: &str = "last_ply.bin";
const BYTES_BEFORE_LAST_PLY: usize = 452_389;
/// Two lines: [`hash_of_sources`], and the compiler that built the site.
const STAMP: &str = "site/pkg/sources.sha256";

/// What may be sent with gzip before the first move, less an allowance for HTTP headers.
const BUDGET: usize = 200_000 - 1_000;

/// The oldest browsers that boot.js lets in.
const BROWSERS: &str = "chrome108,firefox121,safari16.4";

/// Contents by path, with `/` between folders on every platform.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn rebuild(sh: &Shell) -> Result<()> {
    let files = build(sh)?;
    sh.remove_path("site")?;
    for (path, contents) in &files {
        sh.write_file(format!("site/{path}"), contents)?;
    }
    sh.write_file(STAMP, format!("{}\n{}\n", hash_of_sources(sh)?, wasm::compiler(sh)?))?;
    weigh(&files)
}

/// Only the same compiler gives the same bytes, so with another they are not compared.
pub fn check(sh: &Shell) -> Result<()> {
    const CURE: &str = "run `cargo xtask site` and commit it";
    ensure!(is_fresh(sh)?, "site/ does not match its sources: {CURE}");
    let (built, committed) = (build(sh)?, read(sh)?);
    weigh(&committed)?;
    let (stamp, own) = (sh.read_file(STAMP)?, wasm::compiler(sh)?);
    let original = stamp.lines().nth(1).unwrap_or_default();
    if original != own {
        println!("The page builds, but was not compared: site/ is from {original}, not {own}.");
        return Ok(());
    }
    let paths = built.keys().chain(committed.keys());
    let differing: BTreeSet<_> = paths.filter(|&it| built.get(it) != committed.get(it)).collect();
    ensure!(differing.is_empty(), "site/ is not what its sources build, in {differing:?}: {CURE}");
    println!("site/ is byte for byte what its sources build.");
    Ok(())
}

pub fn is_fresh(sh: &Shell) -> Result<bool> {
    Ok(sh.path_exists(STAMP) && sh.read_file(STAMP)?.starts_with(&hash_of_sources(sh)?))
}

/// The files of site/ that are served.
pub fn read(sh: &Shell) -> Result<Files> {
    let mut files = read_tree(sh.current_dir().join("site"))?;
    files.retain(|path, _| format!("site/{path}") != STAMP);
    Ok(files)
}

fn build(sh: &Shell) -> Result<Files> {
    let (page, solver, esbuild) = (wasm::page(sh)?, wasm::solver(sh)?, Esbuild::new(sh)?);
    let mut code: Files = page.modules.into_iter().chain(solver.modules).collect();
    let own_fetch = "--inject:static/loader/fetch.js";
    code.insert("loader.js".into(), esbuild.bundle("main", &page.glue, Some(own_fetch))?.into());
    code.insert("solver.js".into(), esbuild.bundle("solver", &solver.glue, None)?.into());
    let mut book = sh.read_binary_file(BOOK)?;
    code.insert(LAST_PLY.into(), book.split_off(BYTES_BEFORE_LAST_PLY));
    code.insert("book.bin".into(), book);
    let mut site = read_tree(sh.current_dir().join("web/static"))?;
    let later_styles = esbuild.minify("css", BROWSERS, &take(&mut site, "later-styles/")?)?;
    code.insert("later.css".into(), later_styles.into());

    // Each release's files have names of their own, so no cache can mix two releases.
    let release = &hash(&site.clone().into_iter().chain(code.clone()).collect())[..10];
    // The parts of the book are large and seldom change, so each is named by itself.
    let books = code.iter().filter(|(name, _)| name.ends_with(".bin"));
    let versions: BTreeMap<_, _> = books
        .map(|(name, part)| (name.clone(), hash(&[(BOOK.into(), part.clone())].into())))
        .collect();
    let address = |name: &str| {
        let version = versions.get(name).map_or(release, |own| &own[..10]);
        format!("pkg/{}", name.replace('.', &format!("-{version}.")))
    };
    let addresses = object(code.keys().map(|name| (name.clone(), address(name))));
    site.retain(|path, _| !path.starts_with("loader/"));
    // By these the service worker tells each from a page that a host sends in its place.
    for (name, sign) in [
        ("loader.js", format!("\nnoughts.release=\"{release}\";")),
        ("later.css", format!("\n:root{{--release:\"{release}\"}}")),
    ] {
        code.entry(name.into()).or_default().extend(sign.bytes());
    }
    site.extend(code.into_iter().map(|(name, contents)| (address(&name), contents)));

    let styles = esbuild.minify("css", BROWSERS, &take(&mut site, "styles/")?)?;
    let boot = esbuild.minify("js", "es5", &take(&mut site, "boot.js")?)?;
    let page = fill(
        take(&mut site, "index.html")?,
        [
            ("RELEASE", release),
            ("/* styles */", &styles),
            ("/* boot */", &boot),
            ("ADDRESSES", &addresses),
        ],
    )
    .context("in index.html")?;
    let worker = take(&mut site, "sw.js")?;
    let worker = fill(worker, [("RELEASE", release), ("{/* checksums */}", &checksums(&site))])
        .context("in sw.js")?;
    site.insert("sw.js".into(), esbuild.minify("js", BROWSERS, &worker)?.into());
    site.insert("index.html".into(), page.into());

    Ok(site)
}

/// Puts each value in place of its placeholder, which the template must have.
fn fill<const N: usize>(template: String, values: [(&str, &str); N]) -> Result<String> {
    values.into_iter().try_fold(template, |text, (placeholder, value)| {
        ensure!(text.contains(placeholder), "the placeholder {placeholder} is missing");
        Ok(text.replace(placeholder, value))
    })
}

/// The code to keep offline. Hosts may rewrite text as they send it, so that has none.
fn checksums(site: &Files) -> String {
    let is_needed = |path: &str| !path.contains(&LAST_PLY.replace(".bin", "-"));
    let code = site.iter().filter(|(path, _)| path.starts_with("pkg/") && is_needed(path));
    object(code.map(|(path, contents)| {
        let checksum = format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(contents)));
        let is_text = path.ends_with(".js") || path.ends_with(".css");
        (path.clone(), if is_text { String::new() } else { checksum })
    }))
}

fn object(fields: impl Iterator<Item = (String, String)>) -> String {
    let fields: Vec<_> = fields.map(|(name, value)| format!("{name:?}:{value:?}")).collect();
    format!("{{{}}}", fields.join(","))
}

/// Removes the files whose paths start so, and joins their text.
fn take(files: &mut Files, prefix: &str) -> Result<String> {
    let taken = files.extract_if(.., |path, _| path.starts_with(prefix));
    let text = String::from_utf8(taken.flat_map(|(_, contents)| contents).collect())?;
    ensure!(!text.is_empty(), "web/static/{prefix} is missing or empty");
    Ok(text)
}

struct Esbuild {
    web: Shell,
    npx: PathBuf,
}

impl Esbuild {
    fn new(sh: &Shell) -> Result<Self> {
        tools::npm_packages(sh).map(|(web, npx)| Self { web, npx })
    }

    fn minify(&self, language: &str, browsers: &str, source: &str) -> Result<String> {
        let Self { web, npx } = self;
        let esbuild = cmd!(web, "{npx} esbuild --minify --loader={language} --target={browsers}");
        Ok(esbuild.stdin(source).read()?)
    }

    /// One classic script, since a module would not load from disk.
    fn bundle(&self, script: &str, glue: &Path, option: Option<&str>) -> Result<String> {
        let Self { web, npx } = self;
        let base = "--define:import.meta.url=\"part:/\"";
        Ok(cmd!(
            web,
            "{npx} esbuild static/loader/{script}.js --bundle --minify --format=iife --log-override:duplicate-object-key=silent
             --target={BROWSERS} --alias:{script}-glue={glue} {base} {option...}"
        )
        .read()?)
    }
}

fn gzip(contents: &[u8]) -> Result<Vec<u8>> {
    let mut writer = GzEncoder::new(Vec::new(), Compression::best());
    writer.write_all(contents)?;
    Ok(writer.finish()?)
}

/// Weighs the files as `noughts serve` sends them.
fn weigh(files: &Files) -> Result<()> {
    let first = ["index.html", "icon.svg", "pkg/loader-", &wasm::FIRST.replace(".wasm", "-")];
    let (mut first_move, mut total) = (0, 0);
    println!("{:>9} {:>9}", "plain", "gzip");
    for (path, contents) in files {
        let sent = gzip(contents)?.len();
        println!("{:>9} {sent:>9}  {path}", contents.len());
        first_move += if first.iter().any(|name| path.contains(name)) { sent } else { 0 };
        total += sent;
    }
    println!("{total:>19}  in all\n{first_move:>19}  before the first move, of {BUDGET} allowed");
    ensure!(first_move <= BUDGET, "too much is sent before the first move");
    Ok(())
}

/// One hash of the sources and of what was built from them, so that a change to either shows.
fn hash_of_sources(sh: &Shell) -> Result<String> {
    let mut files = Files::new();
    for root in SOURCES.into_iter().chain(["site"]) {
        let tree = read_tree(sh.current_dir().join(root))?;
        files.extend(tree.into_iter().map(|(path, contents)| (format!("{root}/{path}"), contents)));
    }
    files.retain(|path, _| !path.starts_with(NOT_SOURCES) && path != STAMP);
    Ok(hash(&files))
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
fn read_tree(root: PathBuf) -> Result<Files> {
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
