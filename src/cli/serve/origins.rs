//! Which pages may use the relay.

use axum::http::{HeaderMap, header};
use url::Url;

const ANY: &str = "*";
/// The origin of a page that was opened from disk.
const DISK: &str = "null";

/// Those allowed besides the relay's own, each as a browser spells it.
pub struct Origins(pub Vec<String>);

/// Reads a value of `--allow-origin`. The address of a page stands for its origin.
pub fn read(text: &str) -> Result<String, &'static str> {
    match Url::parse(text) {
        _ if text == ANY || text.eq_ignore_ascii_case(DISK) => Ok(text.to_ascii_lowercase()),
        Ok(url) if matches!(url.scheme(), "http" | "https") && !text.contains(ANY) => {
            Ok(url.origin().ascii_serialization())
        }
        _ => {
            Err("give an origin such as https://example.org, null for a page on disk, or * for any")
        }
    }
}

impl Origins {
    pub fn allow(&self, request: &HeaderMap) -> bool {
        // Every browser names the origin. Any other program could name whichever it liked.
        let Some(origin) = request.get(header::ORIGIN) else { return true };
        let origin = match origin.to_str().unwrap_or_default() {
            "file://" => DISK,
            origin => origin,
        };
        // The scheme is left out, since a proxy may have taken off the TLS.
        let host = request.get(header::HOST).and_then(|host| host.to_str().ok());
        let is_own = origin
            .split_once("://")
            .zip(host)
            .is_some_and(|((_, site), host)| site.eq_ignore_ascii_case(host));
        is_own || self.0.iter().any(|allowed| allowed == ANY || allowed == origin)
    }
}
