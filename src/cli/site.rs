//! The page's files, embedded in the binary.

use std::borrow::Cow;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};

use crate::app::room::Relay;

static SITE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/site");

pub const INDEX: &str = "index.html";
const WORKER: &str = "sw.js";
const BUILD_STAMP: &str = "pkg/sources.sha256";

#[derive(Clone, Copy)]
pub struct Asset {
    /// From the root of the site, with `/` between folders.
    pub path: &'static str,
    pub contents: &'static [u8],
}

impl Asset {
    pub fn all() -> impl Iterator<Item = Self> {
        let files = SITE.files().chain(SITE.dirs().flat_map(Dir::files));
        let assets = files.filter_map(|file| {
            Some(Self { path: file.path().to_str()?, contents: file.contents() })
        });
        assets.filter(|asset| asset.path != BUILD_STAMP)
    }

    pub fn page() -> Result<Self> {
        Self::all().find(|asset| asset.path == INDEX).context("the embedded site has no page")
    }

    /// Its contents in a site that has this relay.
    pub fn naming(self, relay: &Relay) -> Result<Cow<'static, [u8]>> {
        let text = match self.path {
            INDEX => {
                let page = str::from_utf8(self.contents)?;
                let meta = |content: &str| format!(r#"<meta name="relay" content="{content}">"#);
                ensure!(page.contains(&meta("")), "the embedded page has no {}", meta(""));
                let content = relay.to_string().replace('&', "&amp;").replace('"', "&quot;");
                page.replacen(&meta(""), &meta(&content), 1)
            }
            // A browser renews its offline copy of the page only when the worker changes.
            WORKER => format!("{}\n// Relay: {relay}\n", str::from_utf8(self.contents)?),
            _ => return Ok(self.contents.into()),
        };
        Ok(text.into_bytes().into())
    }

    pub fn media_type(self) -> String {
        let media_type = mime_guess::from_path(self.path).first_or_octet_stream();
        let charset = if media_type.type_() == "text" { ";charset=utf-8" } else { "" };
        format!("{media_type}{charset}")
    }

    /// Whether its name changes whenever its contents do.
    pub fn is_immutable(self) -> bool {
        self.path.starts_with("pkg/")
    }
}
