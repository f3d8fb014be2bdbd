//! Where the server can be reached, and how that is told.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use getifs::Flags;
use qrcode::{QrCode, render::unicode::Dense1x2};

/// The address for a browser on this computer.
pub fn own_url(bound: SocketAddr) -> String {
    let ip = match bound.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        ip => ip,
    };
    url(ip, bound.port())
}

/// Where other devices can reach the server, the likeliest first.
pub fn outward_urls(bound: SocketAddr) -> Vec<String> {
    let ips = match bound.ip() {
        ip if ip.is_loopback() => Vec::new(),
        ip if ip.is_unspecified() => network_addresses(),
        ip => vec![ip],
    };
    ips.into_iter().map(|ip| url(ip, bound.port())).collect()
}

/// Those of the interfaces that are up. That of the default route comes first, ahead of the
/// bridges of containers and virtual machines.
fn network_addresses() -> Vec<IpAddr> {
    let routed = getifs::best_local_ipv4_addrs().unwrap_or_default();
    let interfaces = getifs::interfaces().unwrap_or_default();
    let mut addresses: Vec<_> = interfaces
        .iter()
        .filter(|interface| interface.flags().contains(Flags::UP | Flags::RUNNING))
        .flat_map(|interface| interface.ipv4_addrs().unwrap_or_default())
        .map(|network| network.addr())
        .filter(|ip| !ip.is_loopback())
        .collect();
    addresses.sort_by_key(|&ip| !routed.iter().any(|network| network.addr() == ip));
    addresses.into_iter().map(IpAddr::V4).collect()
}

fn url(ip: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(ip, port))
}

pub fn for_phones(urls: &[String]) -> String {
    let Some(code) = urls.first().and_then(|url| QrCode::new(url).ok()) else {
        return "This computer has no network address that a phone could reach.\n".into();
    };
    // The blocks are the light parts, as most terminals are dark. The colours make sure of it.
    let picture =
        code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let rows: String = picture.lines().map(|row| format!("\x1b[97;40m{row}\x1b[0m\n")).collect();
    format!("On a phone on the same network, scan this or open {}\n{rows}", urls.join(" or "))
}
