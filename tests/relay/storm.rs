//! Seeded evenings through a network that drops, repeats and delays, with a relay that restarts.

use std::collections::BTreeMap;

use noughts::{
    Rng,
    app::{
        games::AnyGame,
        room::{Event, Finished, MatchLog, Seat, Situation, Terms, limits},
        series::MatchId,
    },
};

use crate::{
    secret,
    world::{GUEST, HOST, THIRD, World},
};

const STEPS: usize = 1500;

/// What the storms have been through, which shows that they test something.
#[derive(Debug, Default)]
struct Seen {
    matches: usize,
    changes: usize,
    handovers: usize,
}

/// In a `restless` one, people also change game, leave, and give the guest's seat away, and the
/// host takes up a second device.
fn storm(seed: u64, is_restless: bool, seen: &mut Seen) {
    let terms = Terms::ALL[seed as usize % Terms::ALL.len()];
    let (mut world, mut rng) = (World::new(terms), Rng::new(seed));
    let mut below = |bound: usize| rng.below(bound as u32) as usize;
    world.open_tab(HOST);
    world.open_tab(GUEST);
    world.tabs.iter_mut().for_each(|tab| tab.is_offline = false);
    // The longest history that must last.
    let mut played = MatchLog::new(terms);

    // What each browser has ever put in its records.
    let mut records = [(); 4].map(|()| BTreeMap::new());

    for step in 0..STEPS {
        if is_restless && step == STEPS / 3 && world.client(HOST).kept().is_full() {
            let phone = world.carry(HOST);
            world.tabs[phone].is_offline = false;
        }
        let tab = below(world.tabs.len());
        let guest = world.client(HOST).kept().claim().grant;
        match below(if is_restless { 230 } else { 200 }) {
            0 if below(2) == 0 => world.restart(),
            0 => {
                let told = world.relay.expire(world.now + limits::IDLE);
                world.tell(told);
                // Each page stops there until it is reloaded.
                world.packets.retain(|packet| packet.text == "refused idle");
                world.settle();
                (0..world.tabs.len()).for_each(|tab| world.reload(tab));
            }
            1 | 2 => world.cut(tab),
            3 | 4 => world.reload(tab),
            5..15 => world.pass(below(4000) as u64),
            15..25 => world.handle(tab, Event::Offer),
            25..70 => world.handle(tab, Event::Play(below(9) as u8 + 1)),
            70..75 => world.handle(tab, Event::InView(below(2) == 0)),
            75..80 if is_restless || tab != THIRD => world.handle(tab, Event::Join),
            200..206 => world.handle(tab, Event::Propose(Terms::ALL[below(Terms::ALL.len())])),
            206 => world.handle(tab, Event::Leave),
            207..215 => {
                let visitor = secret([GUEST, THIRD][below(2)]).proof();
                let press = [Event::GiveSeat, Event::GiveSeat, Event::Decline][below(3)];
                world.handle(tab, press(visitor));
            }
            215 => {
                let (browser, is_offline) = ([GUEST, THIRD][below(2)], below(2) == 0);
                for tab in 0..world.tabs.len() {
                    if world.tabs[tab].browser == browser {
                        world.tabs[tab].is_offline = is_offline;
                        world.cut(tab);
                    }
                }
            }
            216.. => world.handle(tab, world.client(tab).answer().map_or(Event::Join, |it| it.1)),
            _ if world.packets.is_empty() => world.handle(tab, Event::Woke),
            fate => {
                let packet = world.packets.remove(below(world.packets.len()));
                if fate % 10 == 0 {
                    world.packets.push(packet.clone());
                }
                if fate % 10 != 1 {
                    world.deliver(packet);
                }
            }
        }
        seen.handovers +=
            usize::from(guest.is_some() && world.client(HOST).kept().claim().grant != guest);
        keep_records(&world, &mut records);
        for client in world.tabs.iter().map(|tab| &tab.client) {
            assert_ne!(client.situation(), Situation::Contradicted, "seed {seed}");
            // A change of game or of guest can overtake a move that no relay has confirmed.
            let history = if is_restless {
                confirmed(&client.kept().to_string(), terms)
            } else {
                client.kept().shown()
            };
            if is_restless && client.seat() != Some(Seat::Host) {
                continue;
            }
            assert!(played.includes(&history) || history.includes(&played), "seed {seed}");
            if history.includes(&played) {
                played = history;
            }
        }
    }

    world.tabs.iter_mut().for_each(|tab| tab.is_offline = false);
    for _ in 0..4 {
        world.settle();
        world.pass(10_000);
        world.join(&[HOST, GUEST]);
    }
    world.join(&[THIRD]);
    let seated = [GUEST, THIRD].map(|tab| world.client(tab).seat().is_some());
    assert!(seated[0] != seated[1], "seed {seed}");
    let guest = if seated[0] { GUEST } else { THIRD };
    world.act(guest, Event::InView(true));
    world.pass(10_000);
    world.settle();
    let [host, guest] = [HOST, guest].map(|tab| world.client(tab));
    assert_eq!(host.situation(), Situation::FriendHere, "seed {seed}");
    assert!(host.kept().shown().includes(&played), "seed {seed}");
    assert_eq!(
        (host.tally().wins, host.tally().losses),
        (guest.tally().losses, guest.tally().wins)
    );
    for tab in 1..world.tabs.len() {
        assert_eq!(world.moves(tab), world.moves(HOST), "seed {seed}");
    }
    keep_records(&world, &mut records);
    for Finished { id, game, .. } in host.finished() {
        let is_recorded =
            records[GUEST..=THIRD].iter().any(|records| records.get(&id) == Some(&game));
        assert!(is_recorded, "seed {seed}");
    }
    seen.matches += host.finished().count();
    seen.changes += world.moves(HOST).matches(char::is_alphabetic).count();
}

fn keep_records(world: &World, records: &mut [BTreeMap<MatchId, AnyGame>]) {
    for tab in &world.tabs {
        records[tab.browser].extend(tab.client.finished().map(|it| (it.id, it.game)));
    }
}

fn confirmed(stored: &str, terms: Terms) -> MatchLog {
    MatchLog::read(stored.split(' ').nth(4).unwrap(), terms).unwrap()
}

#[test]
fn afterwards_all_agree_and_no_move_is_lost() {
    let mut seen = Seen::default();
    (0..30).for_each(|seed| storm(seed, false, &mut seen));
    assert!(seen.matches > 30, "{seen:?}");
}

#[test]
fn that_holds_while_games_and_guests_change() {
    let mut seen = Seen::default();
    (0..30).for_each(|seed| storm(seed, true, &mut seen));
    assert!(seen.matches > 10 && seen.changes > 30 && seen.handovers > 3, "{seen:?}");
}
