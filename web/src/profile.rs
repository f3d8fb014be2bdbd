//! The player's data as signals, wired to the browser's storage and to other tabs.

use std::{sync::Arc, time::Duration};

use leptos::prelude::*;
use noughts::{
    Rules,
    app::{
        saved::{self, Folder, Key, Settings, Trouble, Within},
        series::{AnyRules, Playable, Played, Series},
    },
    with_rules,
};
use web_sys::{PageTransitionEvent, StorageEvent};

use crate::platform::{
    clock,
    events::on_window,
    storage::{self, Storage},
};

/// An import in another tab brings thousands of results. Past this many in one spell, they are
/// drawn together at its end.
const MOST_DRAWN: usize = 20;
const SPELL: Duration = Duration::from_millis(500);

thread_local! {
    /// A profile is opened when it is first wanted, and outlasts the page that wanted it.
    static ROOT: Owner = Owner::new();
    static ALL_OPEN: ArcRwSignal<Vec<(Folder, Arc<dyn Open>)>> = ArcRwSignal::default();
}

pub type Saved<R> = saved::Profile<Within<Storage>, R>;

/// What can be asked of an open profile, whatever its game.
trait Open: Send + Sync {
    fn troubles(&self) -> Vec<Trouble>;
    fn played(&self) -> Played;
}

impl<R: Playable> Open for Profile<R> {
    fn troubles(&self) -> Vec<Trouble> {
        self.read(Saved::troubles)
    }

    fn played(&self) -> Played {
        self.series(Series::played)
    }
}

/// To call before any page is built, or that page would own [`ROOT`]. It opens a profile, so that
/// what is wrong with saving is told on every page. No effect can be made this early.
pub fn start() {
    Profile::<Rules>::here();
}

/// What the player must be told about saving.
pub fn troubles() -> Vec<Trouble> {
    let met: Vec<_> =
        ALL_OPEN.with(ArcRwSignal::get).iter().flat_map(|(_, it)| it.troubles()).collect();
    Trouble::ALL.into_iter().filter(|trouble| met.contains(trouble)).collect()
}

/// The matches in a folder, without opening it, as that needs its game's code.
pub fn played_in(folder: Folder) -> Played {
    let open = ALL_OPEN.with(ArcRwSignal::get).into_iter().find(|(own, _)| *own == folder);
    open.map_or_else(|| folder.played(&Storage::Local), |(_, open)| open.played())
}

pub fn settings() -> Settings {
    Profile::<Rules>::here().read(Saved::settings)
}

/// The player's data in one game.
#[derive(Clone, Copy)]
pub struct Profile<R: Playable = Rules>(RwSignal<Saved<R>>);

#[derive(Clone, Copy)]
struct Opened<R: Playable, const IS_BY_LINK: bool>(Profile<R>);

impl<R: Playable> Profile<R> {
    /// For what is played on this device.
    pub fn here() -> Self {
        Self::opened::<false>()
    }

    /// For matches with a friend by link.
    pub fn by_link() -> Self {
        Self::opened::<true>()
    }

    pub fn both() -> [Self; 2] {
        [Self::here(), Self::by_link()]
    }

    fn opened<const IS_BY_LINK: bool>() -> Self {
        ROOT.with(Owner::clone).with(|| {
            let Opened(profile) = use_context().unwrap_or_else(|| {
                let opened = Opened::<R, IS_BY_LINK>(Self::open(Folder::of::<R>(IS_BY_LINK)));
                provide_context(opened);
                opened
            });
            profile
        })
    }

    fn open(folder: Folder) -> Self {
        let [shared, own] = [Storage::Local, Storage::Session].map(|it| Within(folder, it));
        let saved = RwSignal::new(Saved::open(shared, own, clock::seed()));
        let results_in_spell = RwSignal::new(0);
        let end_spell = move || {
            results_in_spell.set(0);
            // An empty write wakes the views.
            drop(saved.write());
        };
        on_window("storage", move |event: StorageEvent| {
            let Some(key) = event.key().and_then(|name| folder.key(&name)) else { return };
            let mut saved = saved.write();
            saved.follow(key);
            if let Key::Result(..) = key {
                *results_in_spell.write() += 1;
                match results_in_spell.get() {
                    1 => set_timeout(end_spell, SPELL),
                    ..=MOST_DRAWN => {}
                    _ => saved.untrack(),
                }
            }
        });
        // A page brought back from the browser's cache has missed those events.
        on_window("pageshow", move |event: PageTransitionEvent| {
            if event.persisted() {
                saved.write().refresh();
            }
        });
        ALL_OPEN.with(|all| all.write().push((folder, Arc::new(Self(saved)))));
        Self(saved)
    }

    /// Has the start follow the matches of the other games too, for as long as the caller lasts.
    pub fn share_the_start(self) {
        let mut others =
            AnyRules::ALL.map(|rules| with_rules!(rules, it => Folder::here(it))).to_vec();
        others.retain(|&folder| folder != Folder::of::<R>(false));
        others.dedup();
        let share = move |others: &[Folder]| {
            let played = others
                .iter()
                .map(|&it| untrack(|| played_in(it)))
                .fold(Played::default(), Played::and);
            self.change(|saved| saved.set_played_elsewhere(played));
        };
        share(&others);
        // Another tab stores its match after its result, and once however many it imports.
        on_window("storage", move |event: StorageEvent| {
            let name = event.key().unwrap_or_default();
            if others.iter().any(|folder| matches!(folder.key(&name), Some(Key::Table(_)))) {
                share(&others);
            }
        });
    }

    pub fn read<T>(self, read: impl FnOnce(&Saved<R>) -> T) -> T {
        read(&self.0.read())
    }

    pub fn series<T>(self, read: impl FnOnce(&Series<R>) -> T) -> T {
        self.read(|saved| read(saved.series()))
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Saved<R>) -> T) -> T {
        change(&mut self.0.write())
    }

    /// A change that gives the player something to lose.
    pub fn record<T>(self, change: impl FnOnce(&mut Saved<R>) -> T) -> T {
        storage::ask_to_persist();
        self.change(change)
    }

    pub fn play<T>(self, change: impl FnOnce(&mut Series<R>) -> T) -> T {
        let outcome = self.change(|saved| saved.play(change));
        if self.0.read_untracked().series().current().is_over() {
            storage::ask_to_persist();
        }
        outcome
    }
}
