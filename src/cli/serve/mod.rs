mod addresses;
mod connections;
mod gate;
mod hub;
mod monitor;
mod origins;
mod permits;
mod reached;
mod relay;
mod respond;
mod socket;

use std::{
    io::{self, Write},
    net::{IpAddr, SocketAddr, TcpListener},
    sync::Arc,
};

use anyhow::{Result, anyhow};
use axum::{Router, middleware};
use tokio::sync::{oneshot, watch};

use self::{
    gate::Gate, hub::Hub, origins::Origins, permits::Permits, reached::Reached, relay::Relay,
};
use crate::app::{
    link::{DEFAULT_HOST, DEFAULT_PORT},
    room::limits,
};
use crate::cli::exit::{Exit, tell};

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
    /// The most connections to the relay from one address. This computer has no limit
    #[arg(long, value_name = "N", default_value_t = limits::PER_ADDRESS)]
    max_per_address: usize,
    /// Take the word of the proxy at this address for who is visiting. May be repeated
    #[arg(long, value_name = "IP", value_delimiter = ',')]
    proxy: Vec<IpAddr>,
    /// Serve counts for Prometheus at /metrics on this address, such as 127.0.0.1:9373
    #[arg(long, value_name = "IP:PORT")]
    metrics: Option<SocketAddr>,
}

pub fn run(args: Args) -> Result<Exit> {
    let listener = listen(&args.host, args.port)?;
    let bound = listener.local_addr()?;
    let for_metrics = args.metrics.map(listen_for_metrics).transpose()?;
    let (own, outward) = (addresses::own_url(bound), addresses::outward_urls(bound));

    let site = respond::router(outward.first().cloned())?;
    let gate = Arc::new(Gate { bound: bound.ip(), name: args.host, proxies: args.proxy });
    let metrics_gate = Arc::new(Gate {
        bound: args.metrics.unwrap_or(bound).ip(),
        name: gate.name.clone(),
        proxies: gate.proxies.clone(),
    });
    let relay = Arc::new(Relay {
        hub: Hub::new(args.max_rooms),
        origins: Origins(args.allow_origin),
        permits: Permits::new(connections::room_for_websockets(), args.max_per_address),
        reached: Reached::new(),
        nearby: outward.first().cloned(),
        is_stopping: watch::Sender::new(false),
    });
    let (stop, stopped) = oneshot::channel();
    on_termination(move || _ = stop.send(()))?;

    let mut greeting = format!("Noughts is at {own}\n");
    if let Some(listener) = &for_metrics {
        let url = addresses::own_url(listener.local_addr()?);
        greeting += &format!("Its counts are at {url}metrics\n");
    }
    if !bound.ip().is_loopback() {
        greeting += &addresses::for_phones(&outward);
    }
    // A reader that has only waited for the address is no reason to stop serving.
    let _ = anstream::stdout().write_all((greeting + "Press Ctrl-C to stop.\n").as_bytes());
    if !args.no_open {
        // On a thread, because a browser in the terminal does not return until it is closed.
        std::thread::spawn(move || open_browser(&own));
    }

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let router = relay::router(Arc::clone(&relay))
            .merge(monitor::health(Arc::clone(&relay)))
            .merge(site)
            .layer(middleware::from_fn_with_state(gate, gate::check));
        let metrics = monitor::metrics(Arc::clone(&relay))
            .layer(middleware::from_fn_with_state(metrics_gate, gate::check));
        // The listeners close first, so that a page that comes straight back finds another relay.
        tokio::select! {
            Err(error) = serve(Some(listener), router, &relay) => return Err(error),
            Err(error) = serve(for_metrics, metrics, &relay) => return Err(error),
            Ok(()) = stopped => {}
        }
        tell(format_args!("asked to stop: closing every connection"));
        relay.stop().await;
        Ok(Exit::Success)
    })
}

fn listen(host: &str, port: u16) -> Result<TcpListener> {
    TcpListener::bind((host, port)).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => anyhow!(
            "port {port} is busy. If Noughts is already running, open http://{host}:{port}/. Otherwise \
             choose another port with --port; the browser keeps separate tallies for each"
        ),
        _ => anyhow!("cannot listen on {host:?}, port {port}: {error}. Choose another --host or --port"),
    })
}

fn listen_for_metrics(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address)
        .map_err(|error| anyhow!("cannot listen on {address}: {error}. Choose another --metrics"))
}

async fn serve(listener: Option<TcpListener>, router: Router, relay: &Relay) -> Result<()> {
    let Some(listener) = listener else { return Ok(()) };
    listener.set_nonblocking(true)?;
    connections::serve(tokio::net::TcpListener::from_std(listener)?, router, &relay.reached).await
}

#[cfg(unix)]
fn on_termination(stop: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM])?;
    std::thread::spawn(move || signals.forever().next().map(|_| stop()));
    Ok(())
}

#[cfg(not(unix))]
fn on_termination(stop: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut stop = Some(stop);
    ctrlc::set_handler(move || stop.take().into_iter().for_each(|stop| stop()))
        .map_err(io::Error::other)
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
