//! Each module imports only those before it, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const ORDER: &str = "error math \
    game/board game/process game/parameters game/model game/goal game/scoring game/rules game/cell game/play game/solve \
    game/score game/instance game/theory game/strategy game/registry game/monotonicity game/trial \
    experiment/memory experiment/formats experiment/formula experiment/plan experiment/search experiment/frame \
    experiment/store experiment/evidence experiment/run experiment/analysis experiment/measure experiment/config \
    experiment/fuzzing experiment/words experiment/table experiment/report experiment/replay experiment/interactive \
    experiment/study cli python";

/// The code of each file without its tests and comments, by module path: `game/rules` for `game/rules/mod.rs`.
struct Sources(BTreeMap<String, String>);

impl Sources {
    fn of_the_crate() -> Self {
        let mut sources = Self(BTreeMap::new());
        sources.add(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "");
        sources
    }

    fn add(&mut self, folder: &Path, module: &str) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let module = if matches!(stem, "mod" | "lib") { module.into() } else { child(module, stem) };
            if matches!(stem, "tests" | "testing" | "main") {
            } else if path.is_dir() {
                self.add(&path, &module);
            } else if path.extension().unwrap() == "rs" {
                self.0.insert(module, without_tests_and_comments(&fs::read_to_string(path).unwrap()));
            }
        }
    }

    /// The file that defines what `path` names in `module`, through any re-exports.
    fn resolve(&self, module: &str, path: &[&str]) -> String {
        match path {
            [] => module.into(),
            ["crate", rest @ ..] => self.resolve("", rest),
            ["super", rest @ ..] => self.resolve(module.rsplit_once('/').map_or("", |parts| parts.0), rest),
            [name, rest @ ..] if self.0.contains_key(&child(module, name)) => self.resolve(&child(module, name), rest),
            [name, rest @ ..] => {
                let mut imported = paths_after(&self.0[module], "use ").into_iter();
                let is_own =
                    |first: &str| matches!(first, "crate" | "super") || self.0.contains_key(&child(module, first));
                let source = imported.find(|source| source.last() == Some(name) && is_own(source[0]));
                source.map_or(module.into(), |source| self.resolve(module, &[&source, rest].concat()))
            }
        }
    }

    /// The other files that each file names. A folder's `mod.rs` names all of the folder.
    fn imports(&self) -> BTreeMap<&str, BTreeSet<String>> {
        let of = |module: &str, code: &str| {
            let from =
                |root| paths_after(code, &format!("{root}::")).into_iter().map(move |path| [vec![root], path].concat());
            let paths = from("crate").chain(from("super")).chain(paths_after(code, "mod "));
            let paths = paths.filter(|path| !path.contains(&"tests"));
            paths.map(|path| self.resolve(module, &path)).filter(|other| other != module).collect()
        };
        self.0.iter().map(|(module, code)| (module.as_str(), of(module, code))).collect()
    }
}

fn child(module: &str, name: &str) -> String {
    format!("{module}/{name}").trim_start_matches('/').into()
}

fn without_tests_and_comments(text: &str) -> String {
    let lines: Vec<&str> = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines().map(str::trim).collect();
    let is_code =
        |&index: &usize| !lines[index].starts_with("//") && (index == 0 || lines[index - 1] != "#[cfg(test)]");
    (0..lines.len()).filter(is_code).map(|index| lines[index]).collect::<Vec<_>>().join(" ")
}

/// The paths that follow each `marker`, with `a::{b, c}` as `a::b` and `a::c`.
fn paths_after<'a>(code: &'a str, marker: &str) -> Vec<Vec<&'a str>> {
    fn read<'a>(text: &'a str, mut path: Vec<&'a str>, paths: &mut Vec<Vec<&'a str>>) -> &'a str {
        if let Some(mut rest) = text.strip_prefix('{') {
            while !rest.trim_start().starts_with('}') {
                rest = read(rest.trim_start(), path.clone(), paths);
                rest = rest[rest.find([',', '}']).unwrap()..].trim_start_matches(',');
            }
            return &rest.trim_start()[1..];
        }
        let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
        path.extend(Some(name).filter(|name| !matches!(*name, "" | "self")));
        let Some(rest) = rest.strip_prefix("::") else {
            paths.push(path);
            return rest;
        };
        read(rest, path, paths)
    }
    let mut paths = Vec::new();
    for (start, _) in code.match_indices(marker).filter(|(start, _)| !code[..*start].ends_with(':')) {
        read(&code[start + marker.len()..], Vec::new(), &mut paths);
    }
    paths
}

#[test]
fn modules_import_only_those_before_them() {
    let sources = Sources::of_the_crate();
    let place = |file: &str| ORDER.split(' ').position(|module| format!("{file}/").starts_with(&format!("{module}/")));
    for (file, imports) in sources.imports().into_iter().filter(|(file, _)| !["", "game", "experiment"].contains(file))
    {
        let own = place(file).unwrap_or_else(|| panic!("{file} has no place in the order"));
        let later: Vec<_> = imports.iter().filter(|other| place(other).is_none_or(|place| place > own)).collect();
        assert!(later.is_empty(), "{file} imports {later:?}");
        let is_pure = file.starts_with("game") || file.starts_with("math");
        let effects = ["std::fs", "std::thread", "rayon", "saphyr"];
        assert!(!is_pure || effects.iter().all(|name| !sources.0[file].contains(name)), "{file} has effects");
    }
}

/// Strikes out the files that import none of the others, for as long as there are any. Each file that is left imports
/// another, so following the imports leads into a circle.
fn a_circle(sources: &Sources) -> Option<Vec<String>> {
    let mut imports = sources.imports();
    while let Some((&file, _)) = imports.iter().find(|(_, others)| others.is_empty()) {
        imports.remove(file);
        imports.values_mut().for_each(|others| _ = others.remove(file));
    }
    let mut walk = vec![imports.keys().next()?.to_string()];
    loop {
        let next = imports[walk.last()?.as_str()].first()?;
        if let Some(start) = walk.iter().position(|file| file == next) {
            return Some(walk.split_off(start));
        }
        walk.push(next.clone());
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut sources = Sources::of_the_crate();
    assert_eq!(a_circle(&sources), None);

    sources.0.get_mut("game/rules/step").unwrap().push_str("use super::{Payoff, Machine};");
    assert!(a_circle(&sources).unwrap().contains(&"game/rules/machine".into()), "a re-export hides no circle");
}
