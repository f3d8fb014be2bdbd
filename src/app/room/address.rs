//! Where a page's relay is, and where a friend should go.

use std::{fmt, net::IpAddr};

use super::id::RoomId;

/// What the choice says on a page that has no relay.
pub const NO_RELAY: &str = "Playing by link needs a relay to pass the moves on, and this copy of Noughts has none. Run \"noughts serve\", or export the page with --relay.";

const ONLY_HERE: &str = "Another device cannot open this link, as it leads only to this computer. To let in others on your network, start Noughts with \"noughts serve --host 0.0.0.0\".";
const SAME_NETWORK: &str = "Your friend must be on the same network as this computer.";

/// It prints as the content of the page's `<meta name="relay">`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Relay {
    /// `self`: the server of the page. With `nearby`, other devices reach it at that address.
    Own { nearby: Option<String> },
    /// An `http` or `https` address that ends in `/`.
    Named(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub link: String,
    /// Who cannot open it, and what to do about that.
    pub caveat: Option<&'static str>,
}

impl Relay {
    /// From the content of `<meta name="relay">`. Empty means none.
    pub fn read(content: &str) -> Option<Self> {
        match content.split_once(' ').unwrap_or((content, "")) {
            ("self", nearby) => {
                Some(Self::Own { nearby: is_web_address(nearby).then(|| nearby.into()) })
            }
            (address, "") if is_web_address(address) => {
                Some(Self::Named(format!("{}/", address.trim_end_matches('/'))))
            }
            _ => None,
        }
    }

    /// The address of a room's WebSocket, given that of the page.
    pub fn socket(&self, page: &str, room: RoomId) -> String {
        let folder = match self {
            Self::Own { .. } => bare(page).trim_end_matches("index.html"),
            Self::Named(address) => address,
        };
        format!("{}/relay/{room}", folder.replacen("http", "ws", 1).trim_end_matches('/'))
    }

    /// A page that no other device can open sends the friend to the relay, which serves one too.
    pub(super) fn invitation(&self, page: &str, room: RoomId) -> Invitation {
        let page = bare(page);
        let (address, caveat) = match self {
            Self::Named(relay) if is_local(relay) => {
                (if is_web_address(page) { page } else { relay }, Some(ONLY_HERE))
            }
            _ if !is_local(page) => (page, None),
            Self::Named(relay) => (relay.as_str(), None),
            Self::Own { nearby: Some(nearby) } => (nearby.as_str(), Some(SAME_NETWORK)),
            Self::Own { nearby: None } => (page, Some(ONLY_HERE)),
        };
        Invitation { link: format!("{address}{}", room.fragment()), caveat }
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own { nearby: None } => f.write_str("self"),
            Self::Own { nearby: Some(address) } => write!(f, "self {address}"),
            Self::Named(address) => f.write_str(address),
        }
    }
}

pub(super) fn is_web_address(text: &str) -> bool {
    (text.starts_with("http://") || text.starts_with("https://"))
        && text.bytes().all(|byte| byte.is_ascii_graphic())
}

/// Without its query and fragment.
fn bare(address: &str) -> &str {
    address.split(['?', '#']).next().unwrap_or_default()
}

/// Whether it means something else, or nothing, on another device.
fn is_local(address: &str) -> bool {
    let authority = address.split('/').nth(2).unwrap_or_default();
    let host = match authority.strip_prefix('[') {
        Some(rest) => rest.split(']').next(),
        None => authority.split(':').next(),
    };
    let host = host.unwrap_or_default();
    !is_web_address(address)
        || host.rsplit('.').next() == Some("localhost")
        || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
}
