//! Seeded matches through a network that drops, repeats and delays, with a relay that restarts.

use noughts::{
    Rng,
    app::room::{Event, MatchLog, Situation, Terms},
};

use crate::world::{GUEST, HOST, THIRD, World};

const STEPS: usize = 1500;

/// Returns the number of matches that were finished.
fn storm(seed: u64) -> usize {
    let terms = Terms::ALL[seed as usize % Terms::ALL.len()];
    let (mut world, mut rng) = (World::new(terms), Rng::new(seed));
    let mut below = |bound: usize| rng.below(bound as u32) as usize;
    world.open_tab(HOST);
    world.open_tab(GUEST);
    world.tabs.iter_mut().for_each(|tab| tab.is_offline = false);
    // The longest history that any player has been shown.
    let mut played = MatchLog::new(terms);

    for _ in 0..STEPS {
        let tab = below(world.tabs.len());
        match below(200) {
            0 => world.restart(),
            1 | 2 => world.cut(tab),
            3 | 4 => world.reload(tab),
            5..15 => world.pass(below(4000) as u64),
            15..25 => world.handle(tab, Event::Offer),
            25..70 => world.handle(tab, Event::Play(below(9) as u8 + 1)),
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
        for client in world.tabs.iter().map(|tab| &tab.client) {
            assert_ne!(client.situation(), Situation::Contradicted, "seed {seed}");
            let shown = client.kept().claim().history;
            assert!(played.includes(&shown) || shown.includes(&played), "seed {seed}");
            if shown.includes(&played) {
                played = shown;
            }
        }
    }

    for _ in 0..4 {
        world.settle();
        world.pass(10_000);
    }
    world.settle();
    let seated = [GUEST, THIRD].map(|tab| world.client(tab).seat().is_some());
    assert!(seated[0] != seated[1], "seed {seed}");
    assert_eq!(world.client(HOST).situation(), Situation::FriendHere, "seed {seed}");
    assert!(world.client(HOST).kept().claim().history.includes(&played), "seed {seed}");
    for tab in 1..world.tabs.len() {
        assert_eq!(world.moves(tab), world.moves(HOST), "seed {seed}");
        assert!(world.client(tab).finished().eq(world.client(HOST).finished()), "seed {seed}");
    }
    world.client(HOST).finished().count()
}

#[test]
fn afterwards_all_agree_and_no_move_is_lost() {
    let seeds = 30;
    let finished: usize = (0..seeds).map(storm).sum();
    assert!(finished > seeds as usize, "only {finished} matches were finished");
}
