//! Works out who a request comes from, and turns away one that was not meant for this server.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::{ConnectInfo, Request, State},
    http::{HeaderMap, StatusCode, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};

const FORWARDED_FOR: &str = "x-forwarded-for";
const FOREIGN_HOST: &str = "This server answers only to localhost. Behind a proxy on this computer, start it with --proxy 127.0.0.1.\n";

pub struct Gate {
    pub bound: IpAddr,
    /// The value of `--host`, which may be a name.
    pub name: String,
    /// Those whose word is taken for a visitor's address.
    pub proxies: Vec<IpAddr>,
}

/// The gate adds one to each request.
#[derive(Clone, Copy)]
pub struct Visitor {
    /// What the limit on connections counts by. This computer has no limit.
    pub address: Option<IpAddr>,
    /// Whether it is a browser on this computer, and so may learn the computer's other address.
    pub is_local: bool,
}

pub async fn check(
    State(gate): State<Arc<Gate>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let is_for_localhost = gate.is_for_localhost(request.headers());
    // Any site can point its own name at 127.0.0.1, and its pages would then pass for ours.
    if gate.bound.is_loopback() && gate.proxies.is_empty() && !is_for_localhost {
        return (StatusCode::FORBIDDEN, FOREIGN_HOST).into_response();
    }
    let address = gate.address(peer.ip().to_canonical(), request.headers());
    let is_local = address.is_none() && is_for_localhost && gate.proxies.is_empty();
    request.extensions_mut().insert(Visitor { address: address.map(network), is_local });
    next.run(request).await
}

impl Gate {
    fn is_for_localhost(&self, request: &HeaderMap) -> bool {
        // Every browser names the host.
        let Some(host) = request.get(header::HOST) else { return true };
        Authority::try_from(host.as_bytes()).is_ok_and(|authority| {
            let host = authority.host().trim_matches(['[', ']', '.']).to_ascii_lowercase();
            host.rsplit('.').next() == Some("localhost")
                || host.eq_ignore_ascii_case(&self.name)
                || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
        })
    }

    fn address(&self, peer: IpAddr, request: &HeaderMap) -> Option<IpAddr> {
        if !peer.is_loopback() && !self.proxies.contains(&peer) {
            return Some(peer);
        }
        // A proxy adds the address that it saw at the end. The rest is the visitor's own word.
        let list = request.get_all(FORWARDED_FOR).iter().next_back();
        let last = list.and_then(|list| list.as_bytes().rsplit(|&byte| byte == b',').next());
        match last {
            Some(last) => {
                str::from_utf8(last).ok().and_then(|it| it.trim().parse().ok()).or(Some(peer))
            }
            None => (!peer.is_loopback()).then_some(peer),
        }
    }
}

/// One home or school has a whole /64 of IPv6 addresses.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}
