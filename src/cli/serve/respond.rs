//! Answers requests from the embedded site, and from nothing else.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::Read,
    sync::{Arc, OnceLock},
};

use anyhow::{Context, Result};
use axum::{
    Extension, Router,
    body::Bytes,
    extract::State,
    http::{HeaderMap, HeaderName, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, read::GzEncoder};
use sha2::{Digest, Sha256};

use super::gate::Visitor;
use crate::{
    app::room::Relay,
    cli::site::{Asset, INDEX},
};

/// The content security policy, up to the addresses of the WebSockets.
fn policy() -> Result<String> {
    let (script, style) = (inline_source("script")?, inline_source("style")?);
    Ok(format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {script}; style-src {style}; \
         img-src 'self' data:; manifest-src 'self'; worker-src 'self' blob:; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
    ))
}

/// Allows the one element of this name that the page holds.
fn inline_source(element: &str) -> Result<String> {
    let (text, _) = str::from_utf8(Asset::page()?.contents)?
        .split_once(&format!("<{element}>"))
        .and_then(|(_, rest)| rest.split_once(&format!("</{element}>")))
        .with_context(|| format!("the embedded page has no <{element}>"))?;
    Ok(format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text))))
}

fn safeguards(policy: &str, request: &HeaderMap) -> [(HeaderName, String); 3] {
    // Not every browser takes 'self' to cover WebSockets. A policy cannot name an IPv6 address.
    let is_plain =
        |host: &&str| host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:".contains(c));
    let host = request.get(header::HOST).and_then(|host| host.to_str().ok()).filter(is_plain);
    let sockets = host.map(|host| format!(" ws://{host} wss://{host}")).unwrap_or_default();
    [
        (header::CONTENT_SECURITY_POLICY, format!("{policy}{sockets}")),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff".into()),
        (header::REFERRER_POLICY, "no-referrer".into()),
    ]
}

/// A file of the site. It is hashed and compressed once, when that is first needed.
struct Served {
    asset: Asset,
    plain: Bytes,
    gzipped: OnceLock<Option<Bytes>>,
    tag: OnceLock<String>,
}

impl Served {
    fn new(asset: Asset, relay: &Relay) -> Result<Self> {
        let plain = Bytes::from_owner(asset.naming(relay)?);
        Ok(Self { asset, plain, gzipped: OnceLock::new(), tag: OnceLock::new() })
    }

    /// `None` where gzip makes it no smaller.
    fn gzipped(&self) -> Option<Bytes> {
        let compress = || {
            let mut gzipped = Vec::new();
            GzEncoder::new(&*self.plain, Compression::best()).read_to_end(&mut gzipped).ok()?;
            (gzipped.len() < self.plain.len()).then(|| gzipped.into())
        };
        self.gzipped.get_or_init(compress).clone()
    }

    fn tag(&self) -> &str {
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        self.tag.get_or_init(|| format!("\"{:016x}\"", hasher.hash_one(&self.plain)))
    }
}

type Files = HashMap<&'static str, Served>;

struct Site {
    public: Files,
    /// For visitors on this computer. Their page also names its address on the network.
    local: Files,
    policy: String,
}

pub fn router(nearby: Option<String>) -> Result<Router> {
    let files = |nearby| -> Result<Files> {
        let relay = Relay::Own { nearby };
        Asset::all().map(|asset| Ok((asset.path, Served::new(asset, &relay)?))).collect()
    };
    let site = Arc::new(Site { public: files(None)?, local: files(nearby)?, policy: policy()? });
    Ok(Router::new().fallback_service(get(respond).with_state(site)))
}

async fn respond(
    State(site): State<Arc<Site>>,
    Extension(visitor): Extension<Visitor>,
    uri: Uri,
    request: HeaderMap,
) -> Response {
    let files = if visitor.is_local { &site.local } else { &site.public };
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or(INDEX);
    let safeguards = safeguards(&site.policy, &request);
    let Some(file) = files.get(path) else {
        return (StatusCode::NOT_FOUND, safeguards, "Not found. Noughts is at /\n").into_response();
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
    let body = match accepts_gzip(&request).then(|| file.gzipped()).flatten() {
        Some(gzipped) => ([(header::CONTENT_ENCODING, "gzip")], gzipped).into_response(),
        None => file.plain.clone().into_response(),
    };
    (safeguards, headers, body).into_response()
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    items(request, header::ACCEPT_ENCODING).any(|item| {
        let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
        coding.trim().eq_ignore_ascii_case("gzip")
            && weight.trim().trim_start_matches("q=").parse() != Ok(0.0_f32)
    })
}

/// The items of a header that is a list.
fn items(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lists = request.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    lists.flat_map(|list| list.split(',')).map(str::trim)
}
