//! Answers requests from the embedded site, and from nothing else.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::{self, Write},
    sync::{Arc, LazyLock, OnceLock},
};

use axum::{
    Router,
    body::Bytes,
    extract::State,
    http::{HeaderMap, HeaderName, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

use crate::{
    app::room::Relay,
    cli::site::{Asset, INDEX},
};

/// Each with the extension of its files, the best first. Browsers ask for Brotli only in a secure
/// context, so a phone on the network gets gzip.
const ENCODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

static POLICY: LazyLock<String> = LazyLock::new(|| {
    let (script, style) = (inline_source("script"), inline_source("style"));
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {script}; style-src {style}; \
         img-src 'self' data:; manifest-src 'self'; worker-src 'self' blob:; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
    )
});

/// Allows the one element of this name that the page holds.
fn inline_source(element: &str) -> String {
    let page = Asset::find(INDEX).and_then(|page| str::from_utf8(page.contents).ok());
    let rest = page.and_then(|page| page.split_once(&format!("<{element}>")));
    let text = rest.and_then(|(_, rest)| rest.split(&format!("</{element}>")).next());
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text.unwrap_or_default())))
}

fn safeguards(request: &HeaderMap) -> [(HeaderName, String); 3] {
    // Not every browser takes 'self' to cover WebSockets. A policy cannot name an IPv6 address.
    let is_plain =
        |host: &&str| host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:".contains(c));
    let host = request.get(header::HOST).and_then(|host| host.to_str().ok()).filter(is_plain);
    let sockets = host.map(|host| format!(" ws://{host} wss://{host}")).unwrap_or_default();
    [
        (header::CONTENT_SECURITY_POLICY, format!("{}{sockets}", *POLICY)),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff".into()),
        (header::REFERRER_POLICY, "no-referrer".into()),
    ]
}

/// A file, ready to send.
struct Served {
    asset: Asset,
    plain: Bytes,
    /// By encoding, the best first.
    compressed: Vec<(&'static str, Bytes)>,
    tag: OnceLock<String>,
}

impl Served {
    fn new(asset: Asset, relay: &Relay) -> io::Result<Self> {
        let (plain, compressed) = match asset.naming(relay) {
            // A Brotli encoder would add much to the build, to save a kilobyte on these.
            Some(text) => {
                let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
                gzip.write_all(text.as_bytes())?;
                (text.into(), vec![("gzip", gzip.finish()?.into())])
            }
            None => {
                let built = |(encoding, end)| Some((encoding, asset.compressed(end)?.into()));
                (asset.contents.into(), ENCODINGS.into_iter().filter_map(built).collect())
            }
        };
        Ok(Self { asset, plain, compressed, tag: OnceLock::new() })
    }

    fn tag(&self) -> &str {
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        self.tag.get_or_init(|| format!("\"{:016x}\"", hasher.hash_one(&self.plain)))
    }
}

type Site = Arc<HashMap<&'static str, Served>>;

pub fn router(relay: &Relay) -> io::Result<Router> {
    let files = Asset::all().map(|asset| Ok((asset.path, Served::new(asset, relay)?)));
    let site: Site = Arc::new(files.collect::<io::Result<_>>()?);
    Ok(Router::new().fallback_service(get(respond).with_state(site)))
}

async fn respond(State(site): State<Site>, uri: Uri, request: HeaderMap) -> Response {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or(INDEX);
    let Some(file) = site.get(path) else {
        return (StatusCode::NOT_FOUND, safeguards(&request), "Not found. Noughts is at /\n")
            .into_response();
    };
    let (asset, tag) = (file.asset, file.tag());
    let caching = if asset.is_immutable() { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, asset.media_type()),
        (header::CACHE_CONTROL, caching.into()),
        // Weak, because one tag stands for every encoding.
        (header::ETAG, format!("W/{tag}")),
        (header::VARY, header::ACCEPT_ENCODING.to_string()),
    ];
    let is_cached =
        items(&request, header::IF_NONE_MATCH).any(|item| item == "*" || item.ends_with(tag));
    if is_cached {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let body = match file.compressed.iter().find(|(encoding, _)| accepts(&request, encoding)) {
        Some((encoding, body)) => {
            ([(header::CONTENT_ENCODING, *encoding)], body.clone()).into_response()
        }
        None => file.plain.clone().into_response(),
    };
    (safeguards(&request), headers, body).into_response()
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    items(request, header::ACCEPT_ENCODING).any(|item| {
        let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
        coding.trim().eq_ignore_ascii_case(encoding)
            && weight.trim().trim_start_matches("q=").parse() != Ok(0.0_f32)
    })
}

/// The items of a header that is a list.
fn items(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lists = request.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    lists.flat_map(|list| list.split(',')).map(str::trim)
}
