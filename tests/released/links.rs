use noughts::{app::link::Link, four};

const LESSONS: [&str; 10] = [
    "rules",
    "draw",
    "openings",
    "forks",
    "questions",
    "trap",
    "steps",
    "vanishing",
    "tips",
    "opponents",
];

const THEMES: [&str; 9] = [
    "daily",
    "win-now",
    "block",
    "make-fork",
    "stop-fork",
    "possible",
    "false-threat",
    "expiring-block",
    "long-win",
];

const LINKS: [&str; 11] = [
    "#/play",
    "#/learn",
    "#/practice",
    "#/matches",
    "#/settings",
    "#/check?first=O",
    "#/check?board=XO..X...O&first=X",
    "#/analyze?rules=classic&first=O&moves=",
    "#/analyze?rules=vanishing&first=X&moves=2758",
    "#/review?rules=classic&first=X&moves=1593748",
    "#/review?rules=vanishing&first=O&moves=8152347",
];

#[test]
fn every_released_link_leads_where_it_did() {
    let lessons = LESSONS.map(|slug| format!("#/learn?lesson={slug}"));
    let themes = THEMES.map(|slug| format!("#/practice?theme={slug}"));
    for link in LINKS.map(String::from).into_iter().chain(lessons).chain(themes) {
        assert_eq!(Link::parse(&link).unwrap().to_string(), link);
    }
}

#[test]
fn so_does_every_short_form() {
    for (short, full) in [
        ("", "#/play"),
        ("#/check", "#/check?first=X"),
        ("#/analyse", "#/analyze?rules=classic&first=X&moves="),
        ("#/analyze?board=XO..X...O", "#/analyze?rules=classic&first=X&moves=1259"),
        ("#/review?moves=R1C1+5&unknown=1", "#/review?rules=classic&first=X&moves=15"),
    ] {
        assert_eq!(Link::parse(short).unwrap().to_string(), full);
    }
}

#[test]
fn so_does_every_link_of_four_in_a_row() {
    let lessons = "rules centre open-three under stacks runs odd-even".split(' ');
    let themes =
        "daily win-now block safe-column make-fork stop-fork make-stack forced-run".split(' ');
    let others = [
        "#/learn?rules=four",
        "#/practice?rules=four",
        "#/check?rules=four&board=......................................X...&first=X",
        "#/analyze?rules=four&first=O&moves=4453",
        "#/review?rules=four&first=X&moves=4455673&retry=4",
    ];
    let links = (lessons.map(|slug| format!("#/learn?rules=four&lesson={slug}")))
        .chain(themes.map(|slug| format!("#/practice?rules=four&theme={slug}")))
        .chain(others.map(String::from));
    for link in links {
        assert_eq!(Link::<four::Game>::read(&link).unwrap().to_string(), link);
    }
}
