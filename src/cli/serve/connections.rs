//! Takes connections, and lets none of them keep the others out.

use std::{collections::VecDeque, time::Duration};

use axum::{Router, extract::ConnectInfo, http::Request};
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, task::JoinHandle};

use super::reached::{self, Reached};

/// For the head of each request, which also ends a connection that has gone idle.
const PATIENCE: Duration = Duration::from_secs(10);
const MOST_AT_ONCE: usize = 4096;
const MOST_WEBSOCKETS: u64 = 30_000;

/// Raises the limit on open files as far as needed or allowed, and says how many may be WebSockets.
/// The rest are left for requests, so that a full relay still serves the page.
pub fn room_for_websockets() -> usize {
    let for_requests = MOST_AT_ONCE as u64;
    let needed = MOST_WEBSOCKETS + for_requests;
    let files = rlimit::increase_nofile_limit(needed).map_or(needed, |files| files.min(needed));
    (files - for_requests.min(files / 2)) as usize
}

/// When there is no room for another connection, the oldest makes way. One that has become a
/// WebSocket has a task of its own, and is no longer among them.
pub async fn serve(listener: TcpListener, router: Router, reached: &Reached) -> ! {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
    let mut open = VecDeque::<JoinHandle<_>>::new();
    loop {
        let accepted = listener.accept().await;
        open.retain(|connection| !connection.is_finished());
        // The usual cause of a failure is that the system allows no more open files.
        if accepted.is_err() || open.len() >= MOST_AT_ONCE {
            match open.pop_front() {
                Some(oldest) => {
                    reached.note(reached::REQUESTS);
                    oldest.abort();
                    let _ = oldest.await;
                }
                None => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
        if let Ok((stream, peer)) = accepted {
            let router = TowerToHyperService::new(router.clone());
            let service = service_fn(move |mut request: Request<_>| {
                request.extensions_mut().insert(ConnectInfo(peer));
                router.call(request)
            });
            // A move is a small message that should not wait for another.
            let _ = stream.set_nodelay(true);
            let connection = http.serve_connection(TokioIo::new(stream), service);
            open.push_back(tokio::spawn(connection.with_upgrades()));
        }
    }
}
