use leptos::prelude::*;
use noughts::{
    app::{games::Theme, link::Link, practice::Ticket, series::Playable},
    training::Source,
};

use super::{puzzle::puzzle_board, themes::themes};
use crate::{
    parts::{
        choices::BoardChoice,
        controls::{Button, LinkButton},
        sheet::Sheet,
        shown::Shown,
    },
    platform::{address, clock, focus, place},
    profile::Profile,
};

pub fn practice<G: Shown>(linked: Option<Source<Theme<G>>>) -> AnyView {
    let (profile, today) = (Profile::<G::Rules>::here(), clock::follow_date());
    let name = |source| Link::<G>::Practice(source).to_string();
    let draw = move |source: Source<Theme<G>>| {
        let ticket = profile.read(|saved| {
            Ticket::new(source, saved.progress(), clock::today(), clock::seed() as u32)
        });
        place::keep(&name(Some(source)), &ticket);
        (source, ticket)
    };
    // Each source keeps its puzzle until the next is asked for.
    let open = move |source: Source<Theme<G>>| {
        place::write(&name(None), name(Some(source)));
        let kept = place::recall::<Ticket>(&name(Some(source)))
            .filter(|it| !it.has_expired(source, clock::today()));
        kept.map_or_else(|| draw(source), |ticket| (source, ticket))
    };
    let last_source = || match Link::<G>::read(&place::read(&name(None))?) {
        Ok(Link::Practice(source)) => source,
        _ => None,
    };
    let suggested = || Source::Theme(profile.read(|saved| saved.progress().next_theme()));
    let shown = RwSignal::new(open(linked.or_else(last_source).unwrap_or_else(suggested)));
    let source = Memo::new(move |_| shown.get().0);
    Effect::watch(
        move || today.get(),
        move |_, _, _| {
            if source.get() == Source::Daily {
                shown.set(open(Source::Daily));
            }
        },
        false,
    );
    let choose = move |source: Source<Theme<G>>| {
        shown.set(open(source));
        address::show(&name(Some(source)));
    };
    let next = Callback::new(move |source: Source<Theme<G>>| {
        draw(source);
        choose(source);
        focus::begin_board();
    });
    let pick = move |source: Source<Theme<G>>| {
        choose(source);
        focus::show(".top");
    };
    let is_open = RwSignal::new(false);
    view! {
        <div class="arena practice">
            <div class="sources actions">
                <Button current=move || source.get() == Source::Daily on_press=move || choose(Source::Daily)>"Daily puzzle"</Button>
                <LinkButton to={Link::<G>::Mistakes.to_string()}>"Your mistakes"</LinkButton>
                <Button class="button opener" moves_on=true on_press=move || is_open.set(true)>"Themes and games"</Button>
            </div>
            {move || {
                let (source, ticket) = shown.get();
                untrack(|| puzzle_board::<G>(source, ticket, next))
            }}
            <div class="rest">
                <Sheet is_open>
                    <BoardChoice current=G::Rules::USUAL page=Link::Practice(None) />
                    {themes::<G>(source, today, pick.into())}
                </Sheet>
            </div>
        </div>
    }
    .into_any()
}
