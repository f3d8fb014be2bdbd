//! What the page says of a room.

use super::{
    address::{Invitation, Relay},
    client::{Client, Event},
    game::{Seat, Terms},
    message::Proposal,
    situation::Situation,
};
use crate::{app::series::Opponent, common::Voice};

const NO_HELP: &str = "Hints and take-backs are off in a match by link.";

impl Client {
    /// Who starts, whose turn it is, or the result.
    pub fn status(&self) -> String {
        let voice = self.mark().map(|own| Voice::to(own, Some(Opponent::Remote)));
        let game = self.game();
        let is_abandoned = self.kept.has_left() || self.situation() == Situation::FriendGone;
        if is_abandoned && game.outcome().is_none() && !self.can_move() {
            return "Match stopped".into();
        }
        voice.unwrap_or_default().status(game.outcome(), game.turn(), game.plies())
    }

    /// The [`Self::situation`] in a few words, or what someone is waiting for this player to answer.
    pub fn headline(&self) -> String {
        match (self.situation(), self.friends_proposal()) {
            _ if !self.askers().is_empty() => {
                "Your friend is away. Someone asks for their seat.".into()
            }
            (Situation::FriendHere, Some(terms)) => {
                format!("Your friend proposes {}.", terms.rules)
            }
            (situation, _) => situation.summary(),
        }
    }

    /// What most needs saying beside the [`Self::headline`].
    pub fn note(&self) -> String {
        let situation = self.situation();
        let is_watching = matches!(situation, Situation::Watching(_));
        let is_summed_up = situation.to_string() == situation.summary();
        if !self.askers().is_empty() {
            "Each visitor's page shows their name. Give the seat only to one that you know.".into()
        } else if is_watching && self.kept.is_displaced() {
            "Your seat was given to someone else, so you are watching.".into()
        } else if is_watching && !self.kept.history.has_move_of(Seat::Guest) {
            "Both seats are taken, so you are watching. If you joined in another browser, close that page to join here.".into()
        } else if !is_summed_up {
            situation.to_string()
        } else if self.active_seat().is_none() {
            String::new()
        } else {
            self.about_proposal()
                .unwrap_or_else(|| self.about_next_match().unwrap_or(NO_HELP).into())
        }
    }

    /// The press that answers the [`Self::note`], with its name.
    pub fn answer(&self) -> Option<(&'static str, Event<'static>)> {
        if let Some(terms) = self.friends_proposal() {
            Some(("Accept", Event::Propose(terms)))
        } else {
            self.own_proposal().map(|_| ("Withdraw", Event::Propose(self.terms())))
        }
    }

    /// Whether someone else is waiting for that press.
    pub fn is_asked(&self) -> bool {
        self.friends_proposal().is_some()
    }

    fn friends_proposal(&self) -> Option<Terms> {
        match self.proposal(!self.active_seat()?) {
            Proposal::Of(terms) => Some(terms).filter(|&terms| terms != self.wanted_terms()),
            Proposal::Nothing | Proposal::Unable => None,
        }
    }

    /// One that needs the friend's answer.
    fn own_proposal(&self) -> Option<Terms> {
        self.kept.ties.proposal.filter(|&terms| self.kept.is_full() && terms != self.terms())
    }

    fn about_proposal(&self) -> Option<String> {
        let seat = self.active_seat()?;
        let told = |terms: Terms| format!("{}, with you as {}", terms.rules, terms.mark(seat));
        if let Some(terms) = self.friends_proposal() {
            let game = self.game();
            let is_under_way = game.plies() > 0 && game.outcome().is_none();
            let cost = if is_under_way { " This match would not count." } else { "" };
            return Some(format!("Your friend proposes {}.{cost}", told(terms)));
        }
        let terms = self.own_proposal()?;
        Some(match self.proposal(!seat) {
            _ if self.offers(!seat) => {
                format!(
                    "Your friend offers a new match of this game. You have proposed {}.",
                    told(terms)
                )
            }
            Proposal::Unable => {
                "Your friend's page is too old to change game. Ask them to reload it.".into()
            }
            _ => format!("You have proposed {}. Waiting for your friend to accept.", told(terms)),
        })
    }

    /// What there is to say to a player about the next match.
    pub fn about_next_match(&self) -> Option<&'static str> {
        let (seat, history) = (self.active_seat()?, self.kept.shown());
        history.game().outcome()?;
        if !history.can_go_on() {
            Some("This room holds no more matches. Send a new invitation to play on.")
        } else if self.offers(seat) {
            Some("You have offered a new match. Waiting for your friend to accept.")
        } else {
            self.offers(!seat)
                .then_some("Your friend offers a new match. Press New match to accept.")
        }
    }

    /// The three counts of the tally under their headings.
    pub fn tally_columns(&self) -> [(&'static str, u32); 3] {
        // A player's are headed as against a bot, and a watcher's as for two at one device.
        self.tally().columns(if self.seat().is_some() { Opponent::Ash } else { Opponent::Friend })
    }

    /// The link for a friend, given the address of this page.
    pub fn invitation(&self, relay: &Relay, page: &str) -> Invitation {
        match (relay, &self.nearby) {
            (Relay::Own { .. }, Some(nearby)) => {
                Relay::Own { nearby: nearby.clone() }.invitation(page, self.room())
            }
            _ => relay.invitation(page, self.room()),
        }
    }

    /// The link that carries this seat to another browser. It holds the seat's secret.
    pub fn seat_link(&self, relay: &Relay, page: &str) -> Invitation {
        let Invitation { link, caveat } = self.invitation(relay, page);
        Invitation { link: link + &self.kept.carrying_fields(), caveat }
    }
}
