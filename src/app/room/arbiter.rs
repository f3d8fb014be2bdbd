//! The rules of one room: who has the seats, and whose word counts for which move.

use super::{
    game::Seat,
    id::RoomId,
    match_log::MatchLog,
    message::Claim,
    token::{Proof, Seal, Secret},
};

pub(super) struct Arbiter {
    pub id: RoomId,
    pub guest: Option<Proof>,
    pub history: MatchLog,
    pub wanted: [usize; 2],
    /// The latest from each seat. It outlasts the connection, so one can move while the other is away.
    claims: [Option<Claim>; 2],
}

impl Arbiter {
    pub fn new(id: RoomId) -> Self {
        let history = MatchLog::new(id.terms());
        Self { id, guest: None, history, wanted: [0; 2], claims: [None, None] }
    }

    pub fn seat_of(&self, secret: Secret) -> Option<Seat> {
        self.id.seat_of(secret, self.guest)
    }

    pub fn knows(&self, seat: Seat) -> bool {
        self.claims[seat as usize].is_some()
    }

    /// What lets this seat prove the other's moves to a relay that has forgotten them.
    pub fn seal_for(&self, seat: Seat) -> Option<Seal> {
        self.seal(!seat, self.history.through_last_of(!seat))
    }

    fn seal(&self, seat: Seat, moves: &str) -> Option<Seal> {
        let claim = self.claims[seat as usize].as_ref().filter(|_| !moves.is_empty())?;
        Some(claim.secret.seal(moves))
    }

    pub fn hear(&mut self, seat: Seat, claim: Claim) {
        if seat == Seat::Host {
            self.guest = self.guest.or(claim.guest);
        }
        self.wanted[seat as usize] = self.wanted[seat as usize].max(claim.wanted);
        self.claims[seat as usize] = Some(claim);

        // A seal can be checked only with its maker's secret, so a match resumes when both are back.
        if self.guest.is_some() && !self.knows(Seat::Guest) {
            return;
        }
        for seat in Seat::ALL {
            if let Some(proven) = self.proven_by(seat) {
                self.history = proven;
            }
        }
        self.take_move();
        if self.wanted.iter().all(|&wanted| wanted > self.history.matches()) {
            self.history.begin_next();
            self.take_move();
        }
    }

    /// The other's moves, as this seat can prove them, if the history lacks any. They overrule
    /// what the other now says, but never a move that this seat has made here.
    fn proven_by(&self, seat: Seat) -> Option<MatchLog> {
        let claim = self.claims[seat as usize].as_ref()?;
        let sealed = claim.history.through_last_of(!seat);
        let is_proven = !self.history.moves().starts_with(sealed)
            && sealed.starts_with(self.history.through_last_of(seat))
            && self.seal(!seat, sealed)? == claim.seal?;
        is_proven.then(|| MatchLog::read(sealed, self.id.terms()))?
    }

    /// A new move is taken only from the seat whose turn it is.
    fn take_move(&mut self) -> Option<()> {
        let seat = Seat::ALL.into_iter().find(|&seat| self.history.is_turn_of(seat))?;
        let number = self.history.next_in(&self.claims[seat as usize].as_ref()?.history)?;
        self.history.play(number)
    }
}
