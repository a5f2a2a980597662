//! Lists the files of `configs/` for `posgame new`, so that a new starter needs no other change. For the Python
//! package, it also hashes the source.

use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for entry in fs::read_dir(folder)?.filter(|entry| !entry.as_ref().is_ok_and(is_hidden)) {
        let path = entry?.path();
        all.extend(if path.is_dir() { files(&path)? } else { vec![path] });
    }
    all.sort();
    Ok(all)
}

fn is_hidden(entry: &fs::DirEntry) -> bool {
    entry.file_name().to_string_lossy().starts_with('.')
}

/// The same code has the same hash, whichever line ends its checkout has.
fn source_hash() -> io::Result<u64> {
    let mut hasher = rustc_hash::FxHasher::default();
    for path in files(Path::new("src"))?.iter().filter(|path| path.extension().is_some_and(|it| it == "rs")) {
        fs::read_to_string(path)?.lines().for_each(|line| hasher.write(line.as_bytes()));
    }
    Ok(hasher.finish())
}

fn main() -> io::Result<()> {
    if env::var_os("CARGO_FEATURE_PYTHON").is_some() {
        println!("cargo::rerun-if-changed=src");
        println!("cargo::rustc-env=POSGAME_SOURCE_HASH={:016x}", source_hash()?);
    }
    println!("cargo::rerun-if-changed=configs");
    let entries = files(Path::new("configs"))?.into_iter().map(|path| {
        let name = path.iter().skip(1).map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/configs/\", {name:?}))),")
    });
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("configs.rs"), format!("&[{}]", entries.collect::<String>()))
}
