use std::{
    borrow::Cow,
    collections::BTreeMap,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};
use url::Url;

use crate::{
    app::room::Relay,
    cli::{
        exit::Exit,
        site::{Asset, INDEX},
    },
    common::words::{all_of, count},
};

/// Lists what an export wrote, a line each: the SHA-256 in Base64, a space, and the path.
/// A later export may replace or remove just those files, and only if they are unchanged.
const RECEIPT: &str = ".noughts-export";

/// Write the page as static files, for any web host
#[derive(clap::Args)]
#[command(after_help = "Examples:
  noughts export public               a site to upload, to any host and any folder
  noughts export game --single-file   one index.html that plays straight from disk
  noughts export public --relay https://relay.example.org
                                      a site on which friends can play by link")]
pub struct Args {
    /// The folder to write in. Files that are not from an earlier export are never overwritten
    dir: PathBuf,
    /// Write one index.html with everything inside it
    #[arg(long)]
    single_file: bool,
    /// The address of a `noughts serve` that relays play by link. See its --allow-origin
    #[arg(long, value_name = "URL", value_parser = read_relay)]
    relay: Option<Relay>,
}

fn read_relay(text: &str) -> Result<Relay, &'static str> {
    const FORM: &str = "give an address such as https://relay.example.org";
    let mut url = Url::parse(text).map_err(|_| FORM)?;
    if let Some(secure) = url.scheme().strip_prefix("ws").map(str::to_owned) {
        url.set_scheme(&format!("http{secure}")).map_err(|()| FORM)?;
    }
    let has_extras =
        !url.username().is_empty() || url.password().or(url.query()).or(url.fragment()).is_some();
    match Relay::read(url.as_str()).ok_or(FORM)? {
        _ if has_extras => Err("leave out any user, password, query or fragment"),
        relay => Ok(relay),
    }
}

type Files = BTreeMap<&'static str, Cow<'static, [u8]>>;

pub fn run(Args { dir, single_file, relay }: Args) -> Result<Exit> {
    ensure!(!dir.is_file(), "{} is a file: name a folder to write in", dir.display());
    let contents = |asset: Asset| match &relay {
        Some(relay) => asset.naming(relay),
        None => Ok(asset.contents.into()),
    };
    let files: Files = if single_file {
        let page = inlined(str::from_utf8(&contents(Asset::page()?)?)?);
        [(INDEX, page.into_bytes().into())].into()
    } else {
        Asset::all().map(|asset| Ok((asset.path, contents(asset)?))).collect::<Result<_>>()?
    };
    let earlier = earlier_files(&dir);
    let is_in_the_way = |path: &&str| {
        let file = dir.join(path);
        let is_own = earlier.iter().any(|own| own == path)
            || fs::read(&file).is_ok_and(|contents| contents == *files[path]);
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
    if let Some(relay) = relay {
        let origin = if single_file { "null" } else { "and the site's address" };
        writeln!(io::stdout(), "Start the relay at {relay} with --allow-origin {origin}.")?;
    }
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
fn inlined(page: &str) -> String {
    let page: String =
        page.split_inclusive('\n').filter(|line| !line.contains(" data-hosted")).collect();
    Asset::all().fold(page, |page, asset| {
        let data = format!(
            "\"data:{};base64,{}\"",
            asset.media_type(),
            BASE64_STANDARD.encode(asset.contents)
        );
        page.replace(&format!("\"{}\"", asset.path), &data)
    })
}
