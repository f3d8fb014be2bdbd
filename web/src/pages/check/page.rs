use leptos::{html::Select, prelude::*, task::spawn_local};
use noughts::{
    Mark,
    app::{link::Link, series::Playable},
};

use super::{
    checker::{Checker, cycled},
    finding::Finding,
    worksheet::Worksheet,
};
use crate::{
    parts::{
        choices::{BoardChoice, StarterChoice},
        controls::Button,
        sharing::SharingRow,
        shown::Shown,
    },
    platform::{events::on_window, files, focus, speech},
};

/// `primer` goes at the foot of the page.
pub fn check<G: Shown>(linked: Option<G::Board>, first: Mark, primer: AnyView) -> AnyView {
    let checker = Checker::<G>::new(linked.unwrap_or_default(), first);
    if linked.is_some() {
        checker.judge();
    }
    on_window("afterprint", |_: web_sys::Event| files::end_printing());
    on_cleanup(files::end_printing);
    let judge = move || {
        checker.judge();
        focus::show(".verdict");
    };
    let set_starter = move |first: Mark| {
        checker.first.set(first);
        checker.edit(checker.board.get());
    };
    let cycle = move |place| checker.edit(cycled::<G>(checker.board.get(), place));
    view! {
        <div class="check">
            <div class="arena">
                <div class="top">
                    <h1>"Could this board occur?"</h1>
                    <p class="quiet screen">{G::EDITING}</p>
                </div>
                {G::editor(Memo::new(move |_| checker.picture()), cycle.into())}
                <div class="under">
                    <div class="actions screen">
                        <Button on_press=move || checker.edit(G::Board::default())>"Clear board"</Button>
                        <Button primary=true on_press=judge>"Check position"</Button>
                    </div>
                    <Finding checker />
                </div>
                <div class="rest screen">
                    <BoardChoice current=G::Rules::USUAL page={Link::Check { board: None, first }} />
                    <Examples checker />
                    <StarterChoice current=checker.first on_choose=set_starter />
                    <Sharing checker />
                </div>
            </div>
            <Worksheet checker />
            {primer}
        </div>
    }
    .into_any()
}

#[component]
fn Examples<G: Shown>(checker: Checker<G>) -> impl IntoView {
    let list = NodeRef::<Select>::new();
    let load = move || {
        if let Some((_, board)) =
            list.get().and_then(|list| G::examples().get(list.selected_index() as usize).copied())
        {
            // An example's name is true only with X starting.
            checker.first.set(Mark::X);
            checker.edit(board);
            focus::show(".board");
            speech::say(&G::board_told(board));
        }
    };
    view! {
        <div class="row ends">
            <div class="field">
                <label for="example">"Example"</label>
                <select id="example" node_ref=list>
                    {G::examples().into_iter().map(|(name, _)| view! { <option>{name}</option> }).collect_view()}
                </select>
            </div>
            <Button on_press=load>"Load example"</Button>
        </div>
    }
}

#[component]
fn Sharing<G: Shown>(checker: Checker<G>) -> impl IntoView {
    let has_failed = RwSignal::new(false);
    let save = move || {
        let board = checker.board.get();
        spawn_local(async move {
            let name = format!("board-{}.png", board.to_string().replace('.', "_"));
            has_failed.try_set(files::save_image(&name, G::diagram(board).as_str()).await.is_err());
        });
    };
    view! {
        <SharingRow link=move || checker.link()>
            <Button on_press=save>"Save image"</Button>
            <Button on_press=|| files::print("board")>"Print"</Button>
        </SharingRow>
        <Show when=move || has_failed.get()><p role="alert">"This browser would not save the image."</p></Show>
    }
}
