//! The page's files, embedded in the binary.

use include_dir::{Dir, File, include_dir};

use crate::app::room::Relay;

static SITE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/site");

pub const INDEX: &str = "index.html";
const WORKER: &str = "sw.js";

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
        assets
            .filter(|asset| ![".br", ".gz", ".sha256"].iter().any(|end| asset.path.ends_with(end)))
    }

    pub fn find(path: &str) -> Option<Self> {
        Self::all().find(|asset| asset.path == path)
    }

    /// Its contents as compressed when the site was built, into a file with this extension.
    pub fn compressed(self, extension: &str) -> Option<&'static [u8]> {
        SITE.get_file(format!("{}.{extension}", self.path)).map(File::contents)
    }

    /// Its text in a site that has this relay, if that makes a difference to it.
    pub fn naming(self, relay: &Relay) -> Option<String> {
        let text = || String::from_utf8_lossy(self.contents);
        let meta = |content: &str| format!(r#"<meta name="relay" content="{content}">"#);
        let content = relay.to_string().replace('&', "&amp;").replace('"', "&quot;");
        match self.path {
            INDEX => Some(text().replacen(&meta(""), &meta(&content), 1)),
            // A browser renews its offline copy of the page only when the worker changes.
            WORKER => Some(format!("{}\n// Relay: {relay}\n", text())),
            _ => None,
        }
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
