//! What an operator can ask of the relay.

use std::sync::Arc;

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};

use super::relay::Relay;

pub fn health(relay: Arc<Relay>) -> Router {
    Router::new().route("/health", get(tell_health)).with_state(relay)
}

/// For a listener of its own, which no proxy for the page leads to.
pub fn metrics(relay: Arc<Relay>) -> Router {
    Router::new().route("/metrics", get(tell_counts)).with_state(relay)
}

async fn tell_health(State(relay): State<Arc<Relay>>) -> impl IntoResponse {
    let has_space = relay.hub.census().has_space && relay.permits.taken() < relay.permits.most();
    let (code, status) =
        if has_space { (StatusCode::OK, "ok") } else { (StatusCode::SERVICE_UNAVAILABLE, "full") };
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];
    (code, headers, format!("{}\n", serde_json::json!({ "status": status })))
}

async fn tell_counts(State(relay): State<Arc<Relay>>) -> impl IntoResponse {
    let census = relay.hub.census();
    let heading = |name: &str, kind: &str, help: &str| {
        format!("# HELP noughts_{name} {help}\n# TYPE noughts_{name} {kind}\n")
    };
    let mut text = String::new();
    for (name, help, count) in [
        ("rooms", "Rooms held.", census.rooms),
        ("rooms_max", "The most rooms that may be held.", census.most),
        ("connections", "Open WebSockets.", relay.permits.taken()),
        ("connections_max", "The most WebSockets that may be open.", relay.permits.most()),
    ] {
        text += &format!("{}noughts_{name} {count}\n", heading(name, "gauge", help));
    }
    text += &heading("limits_reached_total", "counter", "Times that a limit was reached.");
    for (limit, times) in relay.reached.totals() {
        text += &format!("noughts_limits_reached_total{{limit=\"{limit}\"}} {times}\n");
    }
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], text)
}
