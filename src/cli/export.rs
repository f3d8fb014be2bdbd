use std::{
    collections::BTreeMap,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

use crate::{
    cli::{
        exit::Exit,
        site::{Asset, INDEX},
    },
    common::words::{all_of, count},
};

/// Lists what an export wrote, a line each: the SHA-256 in Base64, a space, and the path.
/// A later export may replace or remove just those files, and only if they are unchanged.
const RECEIPT: &str = ".noughts-export";

/// Writes the page as static files, for any web host
#[derive(clap::Args)]
#[command(after_help = "Examples:
  noughts export public               a site to upload, to any host and any folder
  noughts export game --single-file   one index.html that plays straight from disk")]
pub struct Args {
    /// The folder to write in. Files that are not from an earlier export are never overwritten
    dir: PathBuf,
    /// Writes one index.html with everything inside it
    #[arg(long)]
    single_file: bool,
}

type Files = BTreeMap<&'static str, Vec<u8>>;

pub fn run(Args { dir, single_file }: Args) -> Result<Exit> {
    ensure!(!dir.is_file(), "{} is a file: name a folder to write in", dir.display());
    let files: Files = if single_file {
        [(INDEX, inlined_page()?.into())].into()
    } else {
        Asset::all().map(|asset| (asset.path, asset.contents.into())).collect()
    };
    let earlier = earlier_files(&dir);
    let is_in_the_way = |path: &&str| {
        let file = dir.join(path);
        let is_own = earlier.iter().any(|own| own == path)
            || fs::read(&file).ok().as_ref() == files.get(path);
        file.is_symlink() || file.exists() && !is_own
    };
    let in_the_way: Vec<&str> = files.keys().copied().filter(is_in_the_way).collect();
    ensure!(
        in_the_way.is_empty(),
        "nothing was written: {} already holds {}, which Noughts did not write or which changed since. \
         Move what is in the way, or export to another folder",
        dir.display(),
        all_of(in_the_way),
    );

    write(&dir, &files, &earlier)
        .with_context(|| format!("cannot write in the folder {}", dir.display()))?;
    let next =
        if single_file { "Open it in a browser." } else { "Upload the folder to any static host." };
    writeln!(
        io::stdout(),
        "Wrote {} to {}. {next}",
        count(files.len() as u64, "file"),
        dir.display()
    )?;
    Ok(Exit::Success)
}

/// The files of an earlier export that are still as it wrote them.
fn earlier_files(dir: &Path) -> Vec<String> {
    let receipt = fs::read_to_string(dir.join(RECEIPT)).unwrap_or_default();
    let is_inside = |path: &str| {
        Path::new(path).components().all(|part| matches!(part, std::path::Component::Normal(_)))
    };
    let listed = receipt.lines().filter_map(|line| line.split_once(' '));
    let unchanged = listed.filter(|(hash, path)| {
        is_inside(path) && fs::read(dir.join(path)).is_ok_and(|contents| digest(&contents) == *hash)
    });
    unchanged.map(|(_, path)| path.into()).collect()
}

fn write(dir: &Path, files: &Files, earlier: &[String]) -> io::Result<()> {
    // In reverse order the page comes after the files that it names, in case the folder is live.
    for (path, contents) in files.iter().rev() {
        let file = dir.join(path);
        fs::create_dir_all(file.parent().unwrap_or(dir))?;
        fs::write(file, contents)?;
    }
    for outdated in earlier.iter().filter(|path| !files.contains_key(path.as_str())) {
        let file = dir.join(outdated);
        fs::remove_file(&file)?;
        // A folder that still holds something refuses, and stays.
        let _ = file
            .ancestors()
            .skip(1)
            .take_while(|&folder| folder != dir)
            .try_for_each(fs::remove_dir);
    }
    let receipt: String =
        files.iter().map(|(path, contents)| format!("{} {path}\n", digest(contents))).collect();
    fs::write(dir.join(RECEIPT), receipt)
}

fn digest(contents: &[u8]) -> String {
    BASE64_STANDARD.encode(Sha256::digest(contents))
}

/// The page with each file that it names as a `data:` address, less the lines that need a host.
fn inlined_page() -> Result<String> {
    let page = str::from_utf8(Asset::find(INDEX).context("the site has no page")?.contents)?;
    let page: String =
        page.split_inclusive('\n').filter(|line| !line.contains("data-hosted")).collect();
    Ok(Asset::all().fold(page, |page, asset| {
        let data = format!(
            "\"data:{};base64,{}\"",
            asset.media_type(),
            BASE64_STANDARD.encode(asset.contents)
        );
        page.replace(&format!("\"{}\"", asset.path), &data)
    }))
}
