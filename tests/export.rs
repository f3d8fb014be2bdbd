//! Whether the exported files play, and all of `serve`, is tested in a browser: see web/e2e.
#![cfg(feature = "cli")]
#![allow(clippy::unwrap_used)]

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
