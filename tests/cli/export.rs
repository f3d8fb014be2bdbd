//! Whether the exported files play, and all of `serve`, is tested in a browser: see web/e2e.

use std::{fs, path::Path};

use assert_cmd::{assert::Assert, cargo::cargo_bin_cmd};

fn export(dir: &Path, options: &[&str]) -> Assert {
    cargo_bin_cmd!("noughts").arg("export").arg(dir).args(options).assert()
}

fn complaint(failed: Assert) -> String {
    String::from_utf8(failed.code(2).get_output().stderr.clone()).unwrap()
}

#[test]
fn it_replaces_its_own_files_and_leaves_the_rest() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("CNAME"), "mine").unwrap();
    export(dir.path(), &[]).success();
    export(dir.path(), &[]).success();
    assert!(dir.path().join("sw.js").exists());

    export(dir.path(), &["--single-file"]).success();
    assert!(!dir.path().join("sw.js").exists() && !dir.path().join("pkg").exists());
    assert!(!fs::read_to_string(dir.path().join("index.html")).unwrap().contains("pkg/"));
    assert_eq!(fs::read_to_string(dir.path().join("CNAME")).unwrap(), "mine");
}

#[test]
fn it_writes_nothing_over_a_strangers_file() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("index.html"), "mine").unwrap();
    for options in [&[][..], &["--single-file"]] {
        assert!(complaint(export(dir.path(), options)).contains("index.html"));
        assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(dir.path().join("index.html")).unwrap(), "mine");
    }
}

#[test]
fn a_file_edited_since_is_no_longer_its_own() {
    let dir = tempfile::tempdir().unwrap();
    export(dir.path(), &[]).success();
    fs::write(dir.path().join("icon.svg"), "mine").unwrap();
    assert!(complaint(export(dir.path(), &[])).contains("icon.svg"));
}

#[test]
fn a_file_in_place_of_the_folder_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(complaint(export(file.path(), &[])).contains("is a file"));
}

#[test]
fn the_page_names_the_relay_that_it_is_given() {
    let dir = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(dir.path().join(name)).unwrap();
    for (options, content) in [
        (&[][..], ""),
        (&["--relay", "HTTPS://Relay.Example.org:443"], "https://relay.example.org/"),
        (&["--relay", "ws://[::1]:7373/a&b\"><i>"], "http://[::1]:7373/a&amp;b%22%3E%3Ci%3E/"),
        (
            &["--relay", "wss://data-hosted.example", "--single-file"],
            "https://data-hosted.example/",
        ),
    ] {
        export(dir.path(), options).success();
        let meta = format!(r#"<meta name="relay" content="{content}">"#);
        assert!(read("index.html").contains(&meta), "{meta}");
        // Or a returning visitor would keep the page with the old relay.
        assert!(
            options.contains(&"--single-file")
                || read("sw.js").contains(&content.replace("amp;", ""))
        );
    }
}

#[test]
fn what_is_no_address_of_a_relay_is_refused() {
    let dir = tempfile::tempdir().unwrap();
    for relay in ["", "self", "example.org", "localhost:7373", "javascript:alert(1)", "https://"] {
        assert!(complaint(export(dir.path(), &["--relay", relay])).contains("such as https://"));
    }
    for relay in
        ["https://me:pass@example.org", "https://example.org/?a", "https://example.org/#/play"]
    {
        assert!(complaint(export(dir.path(), &["--relay", relay])).contains("leave out"));
    }
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 0);
}
