//! Answers requests from the embedded site, and from nothing else.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use axum::{
    Router,
    http::{HeaderMap, HeaderName, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};
use tower_http::compression::CompressionLayer;

use crate::cli::site::{Asset, INDEX};

const SAFEGUARDS: [(HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
         img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
];

pub fn router() -> Router {
    // Browsers ask for Brotli only in a secure context, so a phone on the network gets gzip.
    Router::new().fallback_service(get(respond)).layer(CompressionLayer::new())
}

async fn respond(uri: Uri, request: HeaderMap) -> Response {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or(INDEX);
    let Some(asset) = Asset::find(path) else {
        return (StatusCode::NOT_FOUND, SAFEGUARDS, "Not found. Noughts is at /\n").into_response();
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
    let body = match asset.brotli().filter(|_| accepts_brotli(&request)) {
        Some(compressed) => ([(header::CONTENT_ENCODING, "br")], compressed).into_response(),
        None => asset.contents.into_response(),
    };
    (SAFEGUARDS, headers, body).into_response()
}

fn accepts_brotli(request: &HeaderMap) -> bool {
    items(request, header::ACCEPT_ENCODING).any(|item| {
        let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
        coding.trim().eq_ignore_ascii_case("br")
            && weight.trim().trim_start_matches("q=").parse() != Ok(0.0_f32)
    })
}

/// The items of a header that is a list.
fn items(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lists = request.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    lists.flat_map(|list| list.split(',')).map(str::trim)
}
