//! Could this board occur? Nothing here touches the match or a tally.

mod lesson;
mod worksheet;

use leptos::{prelude::*, task::spawn_local};
use noughts::{
    Board, Game, Mark, Square,
    app::link::Link,
    check::{EXAMPLES, Unreachable, Verdict, check},
    words::sentence,
};

use crate::{
    parts::{
        board::{Purpose, board},
        controls::{button, copy_link, rich_button, starter_radios, stepper},
        drawing,
        layout::{
            block, figure, folded, heading, link, live, live_paragraph, memo, nothing, paragraph,
            span, status, subheading,
        },
        picture::Picture,
    },
    platform::{self, files, focus, speech},
    profile::Profile,
};

const REPAIRS_ON_SHOW: usize = 6;

#[derive(Clone, Copy)]
struct Checker {
    board: RwSignal<Board>,
    first: RwSignal<Mark>,
    /// Of the board as it stands: every edit withdraws it.
    verdict: RwSignal<Option<Verdict>>,
    /// How much of the verdict's history is shown.
    plies_shown: RwSignal<usize>,
}

pub fn page(profile: Profile, linked: Option<Board>, first: Mark) -> AnyView {
    let checker = Checker {
        board: RwSignal::new(linked.unwrap_or_default()),
        first: RwSignal::new(first),
        verdict: RwSignal::new(None),
        plies_shown: RwSignal::new(0),
    };
    if linked.is_some() {
        checker.judge();
    }
    let stage = vec![
        heading("Could this board occur?"),
        paragraph("quiet screen", "Press a square for X, O or empty."),
        board(
            profile,
            Purpose::Check,
            move || checker.picture(),
            move |square| checker.edit(cycled(checker.board.get(), square)),
        ),
        block(
            "row fill",
            vec![
                button("Clear board").on_press(move || checker.edit(Board::EMPTY)),
                button("Check position").primary().on_press(move || {
                    checker.judge();
                    request_animation_frame(|| focus::show(".verdict"));
                }),
            ],
        ),
    ];
    let verdict =
        live(move || checker.verdict.get().map_or_else(nothing, |verdict| explained(&verdict)));
    let finding = vec![
        status("Verdict", "verdict", verdict),
        live(move || checker.history()),
        live(move || checker.ways_on()),
    ];
    let starter = starter_radios(
        move || checker.first.get(),
        move |first| {
            checker.first.set(first);
            checker.edit(checker.board.get());
        },
    );
    let setup = vec![checker.examples(), starter, checker.sharing()];
    let top =
        vec![block("stage", stage), block("stack finding", finding), block("stack screen", setup)];
    block("check", vec![block("split", top), worksheet::section(checker), lesson::section(profile)])
}

/// Empty, X, O, and round again.
fn cycled(board: Board, square: Square) -> Board {
    let next = match board.get(square) {
        None => Some(Mark::X),
        Some(Mark::X) => Some(Mark::O),
        Some(Mark::O) => None,
    };
    speech::say(&format!("{} is now {}.", square.coordinates(), next.map_or("empty", Mark::name)));
    board.with(square, next)
}

fn tone(verdict: &Verdict) -> &'static str {
    if matches!(verdict, Verdict::Reachable(_)) { "name win" } else { "name loss" }
}

fn explained(verdict: &Verdict) -> AnyView {
    let title = paragraph(tone(verdict), &format!("{}. ", verdict.title()));
    block(
        "card",
        std::iter::once(title)
            .chain(verdict.sentences().iter().map(|text| paragraph("", &format!("{text} "))))
            .collect(),
    )
}

impl Checker {
    fn link(self) -> Link {
        Link::Check { board: Some(self.board.get()), first: self.first.get() }
    }

    fn edit(self, board: Board) {
        self.board.set(board);
        self.verdict.set(None);
        platform::show_address(&self.link());
    }

    fn judge(self) {
        self.verdict.set(Some(check(self.board.get(), self.first.get())));
        self.plies_shown.set(self.game().map_or(0, |game| game.moves().len()));
    }

    /// Puts a board up with its verdict.
    fn open(self, board: Board) {
        self.edit(board);
        self.judge();
    }

    /// The game that the verdict tells of.
    fn game(self) -> Option<Game> {
        match self.verdict.get()? {
            Verdict::Reachable(proof) => Some(proof.history),
            Verdict::Unreachable(why) => Some(why.late_move?.history),
        }
    }

    fn picture(self) -> Picture {
        let mut picture = Picture::of_board(self.board.get());
        let moves = self.game().map(|game| game.moves().to_vec()).unwrap_or_default();
        let (played, to_come) = moves.split_at(self.plies_shown.get().min(moves.len()));
        for (square, ply) in played.iter().zip(1..) {
            picture.order[square.index()] = Some(ply);
        }
        picture.last_move = played.last().copied();
        picture.faded = to_come.iter().copied().collect();
        if let Some(Verdict::Unreachable(Unreachable { late_move: Some(late), .. })) =
            self.verdict.get()
        {
            picture.pointed = late.square.into();
            picture.faded = picture.faded | late.square;
        }
        picture
    }

    fn history(self) -> AnyView {
        let Some(game) = self.game().filter(|game| !game.moves().is_empty()) else {
            return nothing();
        };
        let length = game.moves().len();
        let caption = move || match game.up_to(self.plies_shown.get()).turns().last() {
            Some(turn) => {
                format!("Move {} of {length}: {}", turn.after.ply(), speech::of_move(turn))
            }
            None => "Before the first move.".into(),
        };
        block(
            "stack screen",
            vec![
                status("History", "", live_paragraph("quiet", caption)),
                block("row fill", stepper(self.plies_shown, memo(move || length))),
            ],
        )
    }

    fn ways_on(self) -> AnyView {
        let why = match self.verdict.get() {
            None => {
                return paragraph(
                    "placeholder screen",
                    "Set up a board, then check it. You get a game that reaches it, or the reason why none can.",
                );
            }
            Some(Verdict::Reachable(proof)) => {
                return block(
                    "row fill",
                    vec![link("button", "Analyze this position", &Link::Analyze(proof.history))],
                );
            }
            Some(Verdict::Unreachable(why)) => why,
        };
        let repair = |&repair: &Board| {
            let text = sentence(why.describe_repair(repair));
            rich_button(
                vec![figure("diagram", drawing::diagram(repair)), span("detail", &text)].into_any(),
            )
            .class("repair")
            .named(&format!("Repair: {text}"))
            .on_press(move || {
                self.open(repair);
                focus::show(".board");
            })
        };
        let grid = |repairs: &[Board]| block("repairs", repairs.iter().map(repair).collect());
        let (first, rest) = why.repairs.split_at(why.repairs.len().min(REPAIRS_ON_SHOW));
        let more =
            if rest.is_empty() { nothing() } else { folded("More repairs", vec![grid(rest)]) };
        block("stack", vec![subheading("Nearest legal boards"), grid(first), more])
    }

    fn examples(self) -> AnyView {
        let list = NodeRef::<leptos::html::Select>::new();
        let load = button("Load example").on_press(move || {
            if let Some(example) =
                list.get().and_then(|list| EXAMPLES.get(list.selected_index() as usize))
            {
                self.edit(example.board());
                focus::show(".stage");
                speech::say(&speech::of_board(example.board(), None));
            }
        });
        let options = Vec::from(EXAMPLES.map(|example| view! { <option>{example.name}</option> }));
        let field = view! { <div class="field"><label for="example">"Example"</label><select id="example" node_ref=list>{options}</select></div> };
        block("row ends", vec![field.into_any(), load])
    }

    fn sharing(self) -> AnyView {
        let (copy, copied) = copy_link(move || self.link());
        let failure = RwSignal::new("");
        let save = button("Save image").on_press(move || {
            let board = self.board.get();
            spawn_local(async move {
                let name = format!("board-{}.png", board.to_string().replace('.', "_"));
                if files::save_image(&name, &drawing::diagram(board)).await.is_err() {
                    failure.try_set("This browser would not save the image.");
                }
            });
        });
        let print = button("Print").on_press(|| _ = window().print());
        block(
            "stack",
            vec![
                block("row fill", vec![copy, save, print]),
                copied,
                status("Saving", "", live_paragraph("", move || failure.get().into())),
            ],
        )
    }

    /// Opens a board from further down the page.
    fn jump_to(self, board: Board) {
        self.open(board);
        focus::enter_page();
    }
}
