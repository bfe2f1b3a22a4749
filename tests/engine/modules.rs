//! The crate's modules have no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// All code in a file or a folder, without comments.
fn code_in(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code_in(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The first name of each path that begins with `root`. `crate::{a, b::c}` gives `a` and `b`.
fn names_after<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for rest in code.split(root).skip(1) {
        match rest.strip_prefix('{') {
            Some(list) => {
                let items = list.split(';').next().unwrap().split(',');
                names.extend(items.filter_map(|item| words(item).next()));
            }
            None => names.extend(words(rest).next()),
        }
    }
    names
}

/// For each module at the top, those that it uses, directly or through a name in `lib.rs`.
fn dependencies() -> BTreeMap<String, BTreeSet<String>> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../src");
    let mut code = BTreeMap::new();
    for entry in fs::read_dir(&source).unwrap() {
        let path = entry.unwrap().path();
        let text = code_in(&path);
        // In a file at the top, `super` is the crate.
        let text = if path.is_dir() { text } else { text.replace("super::", "crate::") };
        code.insert(path.file_stem().unwrap().to_str().unwrap().to_owned(), text);
    }
    let library = code.remove("lib").unwrap();
    let mut homes = BTreeMap::from_iter(code.keys().map(|module| (&**module, &**module)));
    for line in library.split("pub use ").skip(1) {
        let (module, names) = line.split(';').next().unwrap().split_once("::").unwrap();
        for name in words(names) {
            homes.entry(name).or_insert(module);
        }
    }
    let used_by = |module: &String, text| {
        let used = names_after("crate::", text).into_iter().filter_map(|name| homes.get(name));
        used.filter(|&used| used != module).map(|&used| used.to_owned()).collect()
    };
    code.iter().map(|(module, text)| (module.clone(), used_by(module, text))).collect()
}

#[test]
fn the_modules_can_be_put_into_layers() {
    let mut left = dependencies();
    assert!(left["games"].contains("catalog") && left["wasm"].contains("rng"), "{left:#?}");
    while let Some(lowest) = left.iter().find(|(_, used)| used.is_empty()) {
        let lowest = lowest.0.clone();
        left.remove(&lowest);
        for used in left.values_mut() {
            used.remove(&lowest);
        }
    }
    assert!(left.is_empty(), "there is a circle among {left:#?}");
}
