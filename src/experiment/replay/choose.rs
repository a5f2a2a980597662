//! Picking one cell of a config with `--where`.

use std::hash::Hash;

use super::prelude::*;
use crate::experiment::analysis::{Subject, Summaries};
use crate::experiment::table::{Condition, Table};

/// The one of the `subjects` that meets the `conditions`. Those with the same `identity` count as one.
pub(crate) fn choose<'s, 'a, K: Eq + Hash>(
    plan: &'a Plan,
    subjects: &'s [Subject<'a>],
    conditions: &[Condition],
    identity: impl Fn(&Subject) -> K,
) -> Result<&'s Subject<'a>> {
    let summaries = Summaries::empty(plan);
    let frame = summaries
        .begin(subjects, |subject| subject, |_| true)
        .text("measure", |subject| subject.job.measure_name())
        .optional_text("over", |subject| Some(subject.job.threshold()?.name()))
        .real("level", |subject| Some(subject.job.threshold()?.level));
    let table = Table::new([Ok(summaries.end(frame, |subject| subject))])?;
    let rows = table.select(conditions)?.into_iter().unique_by(|&row| identity(&subjects[row])).collect_vec();
    match rows[..] {
        [row] => Ok(&subjects[row]),
        [] => Err(Error::input("the config has no cells")),
        _ => {
            let mut differences = table.differences(table.key_columns().chain(table.own("measure")), &rows);
            if differences.is_empty() {
                differences = table.differences(table.own("cell").into_iter(), &rows);
            }
            let cells = count(rows.len() as u64);
            let cause =
                if conditions.is_empty() { format!("there are {cells} cells") } else { format!("{cells} cells match") };
            Err(Error::input(cause)
                .remedy(format!("pick one with --where KEY=VALUE. They differ in\n{}", differences.join("\n"))))
        }
    }
}
