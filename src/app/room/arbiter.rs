//! The rules of one room: who has the seats, and whose word counts for which move.

use super::{
    game::Seat,
    grant::Grant,
    id::RoomId,
    match_log::MatchLog,
    message::{Claim, Presence, Proposal},
    token::{Proof, Seal, Secret},
};

pub(super) struct Arbiter {
    pub id: RoomId,
    pub grant: Option<Grant>,
    pub history: MatchLog,
    /// While the guest is awaited, the most that any device of the host's has known, and its seal.
    vouched: Option<(MatchLog, Option<Seal>)>,
    pub wanted: [usize; 2],
    /// The latest from each seat. It outlasts the connection, so one can move while the other is away.
    claims: [Option<Claim>; 2],
}

impl Arbiter {
    pub fn new(id: RoomId) -> Self {
        let history = MatchLog::new(id.terms());
        Self { id, grant: None, history, vouched: None, wanted: [0; 2], claims: [None, None] }
    }

    pub fn seat_of(&self, secret: Secret) -> Option<Seat> {
        self.id.seat_of(secret, self.grant)
    }

    pub fn knows(&self, seat: Seat) -> bool {
        self.claims[seat as usize].is_some()
    }

    /// The history to show, which is the host's word while no guest is there to prove it.
    pub fn shown(&self) -> &MatchLog {
        self.vouched.as_ref().map_or(&self.history, |(history, _)| history)
    }

    /// How a seat stands that nobody is connected to.
    pub fn absence(&self, seat: Seat) -> Presence {
        match self.claims[seat as usize].as_ref().map(Claim::presence) {
            Some(Presence::Gone) => Presence::Gone,
            Some(_) => Presence::Away,
            None => Presence::Unknown,
        }
    }

    pub fn proposal(&self, seat: Seat) -> Proposal {
        match &self.claims[seat as usize] {
            Some(Claim { stance: None, .. }) => Proposal::Unable,
            Some(claim) => {
                self.shown().change_in(&claim.history).map_or(Proposal::Nothing, Proposal::Of)
            }
            None => Proposal::Nothing,
        }
    }

    /// What lets this seat prove the other's moves to a relay that has forgotten them.
    pub fn seal_for(&self, seat: Seat) -> Option<Seal> {
        match self.vouched {
            Some((_, seal)) => seal,
            None => self.seal(!seat, self.history.through_last_of(!seat)),
        }
    }

    fn seal(&self, seat: Seat, moves: &str) -> Option<Seal> {
        let claim = self.claims[seat as usize].as_ref().filter(|_| !moves.is_empty())?;
        Some(claim.secret.seal(moves))
    }

    pub fn hear(&mut self, seat: Seat, claim: Claim) {
        if seat == Seat::Host {
            self.grant = self.grant.or(claim.grant);
        }
        self.wanted[seat as usize] = self.wanted[seat as usize].max(claim.wanted);

        // A seal can be checked only with its maker's secret, so a match resumes when both are back.
        let awaits_guest = seat == Seat::Host && self.grant.is_some() && !self.knows(Seat::Guest);
        if awaits_guest && claim.stance.is_some() {
            self.vouch(&claim);
        }
        self.claims[seat as usize] = Some(claim);
        if awaits_guest {
            return;
        }
        if let Some((history, seal)) = self.vouched.take() {
            self.prove(Seat::Host, history.steps(), seal);
        }
        for seat in Seat::ALL {
            if let Some(claim) = &self.claims[seat as usize]
                && !self.history.steps().starts_with(claim.confirmed())
            {
                self.prove(seat, &String::from(claim.confirmed()), claim.seal);
            }
        }
        while self
            .take_move()
            .or_else(|| self.take_change())
            .or_else(|| self.take_offer())
            .is_some()
        {}
    }

    fn vouch(&mut self, claim: &Claim) {
        let (known, confirmed) = (self.shown().steps(), claim.confirmed());
        if confirmed.starts_with(known) && (confirmed != known || claim.seal.is_some()) {
            self.vouched = MatchLog::read(confirmed, self.id.terms()).map(|it| (it, claim.seal));
        }
    }

    /// Puts another guest in the seat, if the host knows whose it is, and every move.
    pub fn hand_over(&mut self, heir: Proof) -> Option<()> {
        let host = self.claims[Seat::Host as usize].as_ref()?;
        let is_informed = host.grant == self.grant && host.history.includes(self.shown());
        self.grant = Some(self.grant.filter(|_| is_informed)?.handed_to(heir, host.secret)?);
        // Only the old guest's secret could check the seal, so the heir has the host's word.
        self.history = self.shown().clone();
        self.claims[Seat::Guest as usize] = None;
        self.wanted[Seat::Guest as usize] = 0;
        Some(())
    }

    /// Learns of a handover that this relay has missed. What it has heard from the old guest is
    /// void, so the room is rebuilt as after a restart.
    pub fn honour(&mut self, grant: Grant) {
        let host = self.claims[Seat::Host as usize]
            .take_if(|host| grant.outdates(self.grant) && grant.is_signed_by(host.secret));
        if let Some(host) = host {
            *self = Self { grant: Some(grant), ..Self::new(self.id) };
            self.hear(Seat::Host, host);
        }
    }

    /// Takes the other's moves, as this seat can prove them, if the history lacks any. They overrule
    /// what the other now says, but never a move that this seat has made here.
    fn prove(&mut self, seat: Seat, confirmed: &str, seal: Option<Seal>) -> Option<()> {
        let confirmed = MatchLog::read(confirmed, self.id.terms())?;
        let sealed = confirmed.through_last_of(!seat);
        let is_proven = !self.history.steps().starts_with(sealed)
            && sealed.starts_with(self.history.through_last_of(seat))
            && self.seal(!seat, sealed)? == seal?;
        self.history = is_proven.then(|| MatchLog::read(sealed, self.id.terms()))??;
        Some(())
    }

    /// A new move is taken only from the seat whose turn it is.
    fn take_move(&mut self) -> Option<()> {
        let seat = Seat::ALL.into_iter().find(|&seat| self.history.is_turn_of(seat))?;
        let number = self.history.move_in(&self.claims[seat as usize].as_ref()?.history)?;
        self.history.play(number)
    }

    /// The host alone changes the terms until the guest has moved. From then on it takes both.
    fn take_change(&mut self) -> Option<()> {
        match Seat::ALL.map(|seat| self.proposal(seat)) {
            [_, Proposal::Unable] => None,
            [host @ Proposal::Of(terms), guest]
                if guest == host || !self.history.has_move_of(Seat::Guest) =>
            {
                self.history.change(terms)
            }
            _ => None,
        }
    }

    fn take_offer(&mut self) -> Option<()> {
        let is_agreed = self.wanted.iter().all(|&wanted| wanted > self.history.matches());
        is_agreed.then(|| self.history.begin_next())?
    }
}
