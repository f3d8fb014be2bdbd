//! Takes connections, and lets none of them keep the others out.

use std::{collections::VecDeque, time::Duration};

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, task::JoinHandle};

/// For the head of each request, which also ends a connection that has gone idle.
const PATIENCE: Duration = Duration::from_secs(10);
const MOST_AT_ONCE: usize = 4096;

/// When there is no room for another connection, the oldest makes way.
pub async fn serve(listener: TcpListener, router: Router) -> ! {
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
                    oldest.abort();
                    let _ = oldest.await;
                }
                None => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
        if let Ok((stream, _)) = accepted {
            let service = TowerToHyperService::new(router.clone());
            open.push_back(tokio::spawn(http.serve_connection(TokioIo::new(stream), service)));
        }
    }
}
