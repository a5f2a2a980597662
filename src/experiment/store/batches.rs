//! Cutting a long list of work into batches that fit in memory.

use itertools::Itertools;

/// Consecutive items, as many at a time as first reach `most` in weight.
pub(crate) fn batches<T>(
    items: impl Iterator<Item = T>,
    most: usize,
    weight: impl Fn(&T) -> usize,
) -> impl Iterator<Item = Vec<T>> {
    items.batching(move |items| {
        let mut total = 0;
        let fits = |item: &T| {
            total += weight(item);
            total < most
        };
        Some(items.take_while_inclusive(fits).collect_vec()).filter(|batch| !batch.is_empty())
    })
}
