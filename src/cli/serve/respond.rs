//! Answers requests from the embedded site, and from nothing else.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::LazyLock,
};

use axum::{
    Router,
    http::{HeaderMap, HeaderName, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

use crate::cli::site::{Asset, INDEX};

/// Each with the extension of its files, the best first. Browsers ask for Brotli only in a secure
/// context, so a phone on the network gets gzip.
const ENCODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

static POLICY: LazyLock<String> = LazyLock::new(|| {
    let (script, style) = (inline_source("script"), inline_source("style"));
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {script}; style-src {style}; \
         img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
});

/// Allows the one element of this name that the page holds.
fn inline_source(element: &str) -> String {
    let page = Asset::find(INDEX).and_then(|page| str::from_utf8(page.contents).ok());
    let rest = page.and_then(|page| page.split_once(&format!("<{element}>")));
    let text = rest.and_then(|(_, rest)| rest.split(&format!("</{element}>")).next());
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text.unwrap_or_default())))
}

fn safeguards() -> [(HeaderName, &'static str); 3] {
    [
        (header::CONTENT_SECURITY_POLICY, &POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ]
}

pub fn router() -> Router {
    Router::new().fallback_service(get(respond))
}

async fn respond(uri: Uri, request: HeaderMap) -> Response {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or(INDEX);
    let Some(asset) = Asset::find(path) else {
        return (StatusCode::NOT_FOUND, safeguards(), "Not found. Noughts is at /\n")
            .into_response();
    };
    let tag =
        format!("\"{:016x}\"", BuildHasherDefault::<DefaultHasher>::new().hash_one(asset.contents));
    let caching = if asset.is_immutable() { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, asset.media_type()),
        (header::CACHE_CONTROL, caching.into()),
        // Weak, because one tag stands for every encoding.
        (header::ETAG, format!("W/{tag}")),
        (header::VARY, header::ACCEPT_ENCODING.to_string()),
    ];
    let is_cached =
        items(&request, header::IF_NONE_MATCH).any(|item| item == "*" || item.ends_with(&tag));
    if is_cached {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let mut accepted = ENCODINGS.into_iter().filter(|(encoding, _)| accepts(&request, encoding));
    let body = match accepted.find_map(|(encoding, end)| Some((encoding, asset.compressed(end)?))) {
        Some((encoding, body)) => ([(header::CONTENT_ENCODING, encoding)], body).into_response(),
        None => asset.contents.into_response(),
    };
    (safeguards(), headers, body).into_response()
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
