use leptos::{html::Select, prelude::*, task::spawn_local};
use noughts::{Mark, check::EXAMPLES, coach};

use super::{
    checker::{Checker, cycled},
    finding::Finding,
    primer::Primer,
    worksheet::Worksheet,
};
use crate::{
    drawing,
    parts::{
        board::{Board, Purpose},
        choices::StarterChoice,
        controls::Button,
        sharing::SharingRow,
    },
    platform::{files, focus, speech},
};

#[component]
pub fn Check(linked: Option<noughts::Board>, first: Mark) -> impl IntoView {
    let checker = Checker::new(linked.unwrap_or_default(), first);
    if linked.is_some() {
        checker.judge();
    }
    let judge = move || {
        checker.judge();
        focus::show(".verdict");
    };
    let set_starter = move |first: Mark| {
        checker.first.set(first);
        checker.edit(checker.board.get());
    };
    view! {
        <div class="check">
            <div class="arena">
                <div class="top">
                    <h1>"Could this board occur?"</h1>
                    <p class="quiet screen">"Press a square for X, O or empty."</p>
                </div>
                <Board
                    purpose=Purpose::Check
                    picture=move || checker.picture()
                    on_press=move |square| checker.edit(cycled(checker.board.get(), square))
                />
                <div class="under">
                    <div class="actions screen">
                        <Button on_press=move || checker.edit(noughts::Board::EMPTY)>"Clear board"</Button>
                        <Button primary=true on_press=judge>"Check position"</Button>
                    </div>
                    <Finding checker />
                </div>
                <div class="rest screen">
                    <Examples checker />
                    <StarterChoice current=checker.first on_choose=set_starter />
                    <Sharing checker />
                </div>
            </div>
            <Worksheet checker />
            <Primer />
        </div>
    }
}

#[component]
fn Examples(checker: Checker) -> impl IntoView {
    let list = NodeRef::<Select>::new();
    let load = move || {
        if let Some(example) =
            list.get().and_then(|list| EXAMPLES.get(list.selected_index() as usize))
        {
            // An example's name is true only with X starting.
            checker.first.set(Mark::X);
            checker.edit(example.board());
            focus::show(".board");
            speech::say(&coach::board_told(example.board(), None));
        }
    };
    view! {
        <div class="row ends">
            <div class="field">
                <label for="example">"Example"</label>
                <select id="example" node_ref=list>
                    {EXAMPLES.iter().map(|example| view! { <option>{example.name}</option> }).collect_view()}
                </select>
            </div>
            <Button on_press=load>"Load example"</Button>
        </div>
    }
}

#[component]
fn Sharing(checker: Checker) -> impl IntoView {
    let has_failed = RwSignal::new(false);
    let save = move || {
        let board = checker.board.get();
        spawn_local(async move {
            let name = format!("board-{}.png", board.to_string().replace('.', "_"));
            has_failed
                .try_set(files::save_image(&name, drawing::diagram(board).as_str()).await.is_err());
        });
    };
    view! {
        <SharingRow link=move || checker.link()>
            <Button on_press=save>"Save image"</Button>
            <Button on_press=files::print>"Print"</Button>
        </SharingRow>
        <Show when=move || has_failed.get()><p role="alert">"This browser would not save the image."</p></Show>
    }
}
