mod connections;
mod hub;
mod origins;
mod relay;
mod respond;
mod socket;

use std::{
    io::{self, Write},
    net::{IpAddr, SocketAddr, TcpListener},
};

use anyhow::{Result, anyhow};
use qrcode::{QrCode, render::unicode::Dense1x2};
use tokio::sync::Semaphore;

use self::{hub::Hub, origins::Origins};
use crate::app::{
    link::{DEFAULT_HOST, DEFAULT_PORT},
    room::{Relay, limits},
};
use crate::cli::exit::Exit;

/// Serve the game and open it in your browser
#[derive(clap::Args)]
#[command(after_help = "Examples:
  noughts serve                   play on this computer
  noughts serve --host 0.0.0.0    play on a phone, or with a friend, on the same network")]
pub struct Args {
    /// The port, or 0 for any free one. The browser keeps tallies for each address separately
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
    /// The address to listen on. 0.0.0.0 lets other devices on your network in
    #[arg(long, value_name = "H", default_value = DEFAULT_HOST)]
    host: String,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
    /// Let the page at this origin, such as https://example.org, use the relay. May be repeated
    #[arg(long, value_name = "ORIGIN", value_delimiter = ',', value_parser = origins::read)]
    allow_origin: Vec<String>,
    /// The most rooms that the relay holds for play by link
    #[arg(long, value_name = "N", default_value_t = limits::ROOMS)]
    max_rooms: usize,
}

pub fn run(Args { port, host, no_open, allow_origin, max_rooms }: Args) -> Result<Exit> {
    let listener = TcpListener::bind((host.as_str(), port)).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => anyhow!(
            "port {port} is busy. If Noughts is already running, open http://{host}:{port}/. Otherwise \
             choose another port with --port; the browser keeps separate tallies for each"
        ),
        _ => anyhow!("cannot listen on {host:?}, port {port}: {error}. Choose another --host or --port"),
    })?;
    let bound = listener.local_addr()?;
    let own =
        url(if bound.ip().is_unspecified() { loopback(bound) } else { bound.ip() }, bound.port());

    let outward = outward_urls(bound);
    let nearby = outward.first().cloned();
    let site = respond::router(&Relay::Own { nearby: nearby.clone() })?;
    let relay = relay::Relay {
        hub: Hub::new(max_rooms),
        origins: Origins(allow_origin),
        sockets: Semaphore::new(connections::room_for_websockets()),
        nearby,
    };

    // A reader that has only waited for the address is no reason to stop serving.
    let _ = anstream::stdout().write_all(greeting(&own, bound, &outward).as_bytes());
    if !no_open {
        // On a thread, because a browser in the terminal does not return until it is closed.
        std::thread::spawn(move || open_browser(&own));
    }

    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let router = relay::router(relay).merge(site);
        connections::serve(tokio::net::TcpListener::from_std(listener)?, router).await
    })
}

fn url(ip: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(ip, port))
}

fn loopback(bound: SocketAddr) -> IpAddr {
    if bound.is_ipv4() {
        std::net::Ipv4Addr::LOCALHOST.into()
    } else {
        std::net::Ipv6Addr::LOCALHOST.into()
    }
}

fn greeting(own: &str, bound: SocketAddr, outward: &[String]) -> String {
    let mut text = format!("Noughts is at {own}\n");
    if !bound.ip().is_loopback() {
        text += &for_phones(outward);
    }
    text + "Press Ctrl-C to stop.\n"
}

/// Where other devices can reach the server, the likeliest first.
fn outward_urls(bound: SocketAddr) -> Vec<String> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut reachable: Vec<IpAddr> = interfaces
        .iter()
        .filter(|interface| !interface.is_loopback())
        .map(if_addrs::Interface::ip)
        .filter(|&ip| ip == bound.ip() || bound.ip().is_unspecified() && ip.is_ipv4())
        .collect();
    // Home networks come first, ahead of the bridges of containers and VPNs.
    reachable
        .sort_by_key(|ip| !matches!(ip, IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168])));
    reachable.into_iter().map(|ip| url(ip, bound.port())).collect()
}

fn for_phones(urls: &[String]) -> String {
    let Some(code) = urls.first().and_then(|url| QrCode::new(url).ok()) else {
        return "This computer has no network address that a phone could reach.\n".into();
    };
    // The blocks are the light parts, as most terminals are dark. The colours make sure of it.
    let picture =
        code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let rows: String = picture.lines().map(|row| format!("\x1b[97;40m{row}\x1b[0m\n")).collect();
    format!("On a phone on the same network, scan this or open {}\n{rows}", urls.join(" or "))
}

fn open_browser(url: &str) {
    // With no desktop, the fallback would be a text browser, which cannot run the page.
    let has_desktop = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME"]
            .iter()
            .any(|name| std::env::var_os(name).is_some());
    if !has_desktop || webbrowser::open(url).is_err() {
        let _ = writeln!(
            io::stderr(),
            "There is no browser to open here, so open that address yourself."
        );
    }
}
