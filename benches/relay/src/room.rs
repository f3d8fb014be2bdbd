//! Two players who move at random.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use noughts::{
    Rng,
    app::room::{Client, Command, Event, Kept, Secret, Situation, Terms},
};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep_until, timeout},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

/// A move that takes longer is lost, and so are the rest of its room's.
const PATIENCE: Duration = Duration::from_secs(10);

struct Player {
    client: Client,
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
}

impl Player {
    async fn connect(address: &str, kept: Kept) -> Result<Self> {
        let url = format!("ws://{address}/relay/{}", kept.room());
        let config = WebSocketConfig::default().read_buffer_size(512);
        let (socket, _) = connect_async_with_config(url, Some(config), true).await?;
        let mut player = Self { client: Client::new(kept), socket };
        player.handle(Event::Opened).await?;
        Ok(player)
    }

    /// The client's clock stands still, so it never hides a fault by reconnecting.
    async fn handle(&mut self, event: Event<'_>) -> Result<()> {
        if let Some(Command::Send(text)) = self.client.handle(event, 0) {
            self.socket.send(text.into()).await?;
        }
        Ok(())
    }

    async fn until(&mut self, holds: impl Fn(&Client) -> bool) -> Result<()> {
        while !holds(&self.client) {
            let message = timeout(PATIENCE, self.socket.next()).await?;
            if let Message::Text(text) = message.context("the relay hung up")?? {
                self.handle(Event::Received(&text)).await?;
            }
        }
        Ok(())
    }
}

pub struct Room {
    players: [Player; 2],
    rng: Rng,
}

impl Room {
    /// The rooms take the three games in turn.
    pub async fn open(address: &str, number: u32) -> Result<Self> {
        let secret = |side: u128| Secret::new((u128::from(number) * 2 + side).to_be_bytes());
        let host = Kept::host(Terms::ALL[number as usize % Terms::ALL.len()], secret(0));
        let guest = Kept::visitor(host.room(), secret(1));
        let mut players =
            [Player::connect(address, host).await?, Player::connect(address, guest).await?];
        players[1].until(Client::can_join).await?;
        players[1].handle(Event::Join).await?;
        for player in &mut players {
            player.until(|client| client.situation() == Situation::FriendHere).await?;
        }
        Ok(Self { players, rng: Rng::new(number.into()) })
    }

    /// Times each move from when it was due, so that a stall counts against all that it delays.
    /// The room comes back still connected, as hanging up would add to the load on the others.
    pub async fn play(mut self, first: Instant, moves: u32) -> (Self, Vec<Duration>) {
        let mut times = Vec::new();
        for due in (0..moves).map(|second| first + Duration::from_secs(second.into())) {
            sleep_until(due).await;
            let Ok(()) = self.next_move().await else { break };
            times.push(due.elapsed());
            let Ok(()) = self.rematch_if_over().await else { break };
        }
        (self, times)
    }

    async fn next_move(&mut self) -> Result<()> {
        if !self.players[0].client.can_move() {
            self.players.swap(0, 1);
        }
        let [mover, other] = &mut self.players;
        anyhow::ensure!(mover.client.can_move(), "neither can move");
        while mover.client.can_move() {
            mover.handle(Event::Play(self.rng.below(9) as u8 + 1)).await?;
        }
        let game = mover.client.game();
        other.until(|client| client.game() == game).await
    }

    async fn rematch_if_over(&mut self) -> Result<()> {
        if self.players[0].client.can_offer() {
            for player in &mut self.players {
                player.handle(Event::Offer).await?;
            }
            for player in &mut self.players {
                player.until(|client| client.game().plies() == 0).await?;
            }
        }
        Ok(())
    }
}
