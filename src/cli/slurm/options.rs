//! The user's options for sbatch. They are passed on as they are, and only a few concern posgame.

use crate::error::{Error, Result};

/// Refuses the options that would undo the jobs.
pub(super) fn check(options: &[String]) -> Result<()> {
    if let Some(word) = options.first().filter(|word| !word.starts_with('-')) {
        return Err(Error::input(format!("`{word}` is not an option of sbatch"))
            .remedy("posgame writes the job scripts itself"));
    }
    for option in options {
        let name = option.split('=').next().unwrap_or_default();
        // sbatch takes any abbreviation that fits one option only.
        let is = |long: &str, least: usize| name.len() >= least && long.starts_with(name);
        if name.starts_with("-a") || is("--array", "--ar".len()) {
            return Err(Error::input(format!("`{option}` would make an array of the report too"))
                .remedy("--shards sets the size of the array, and --throttle how many of its tasks run at once"));
        }
        if is("--wrap", "--wr".len()) || is("--quiet", "--qu".len()) || name == "-Q" {
            return Err(Error::input(format!("`{option}` does not go with the jobs that posgame submits"))
                .remedy("leave it out"));
        }
    }
    Ok(())
}

/// The bytes of the last `--mem`, unless that is 0 for a whole node, or something for sbatch to refuse.
pub(super) fn memory(options: &[String]) -> Option<u64> {
    let value = |index: usize| match options[index].strip_prefix("--mem")? {
        "" => options.get(index + 1).map(String::as_str),
        rest => rest.strip_prefix('='),
    };
    let size = (0..options.len()).rev().find_map(value)?.to_uppercase();
    let digits = size.trim_end_matches(char::is_alphabetic);
    let unit = size[digits.len()..].chars().next().unwrap_or('M');
    let power = 1 + "KMGT".find(unit)? as u32;
    digits.parse::<u64>().ok()?.checked_mul(1024_u64.pow(power)).filter(|&bytes| bytes > 0)
}
