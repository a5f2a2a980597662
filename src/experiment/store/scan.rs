//! Reading rows: a few through a cache of row groups, or many on all threads.

use std::num::NonZero;
use std::sync::Arc;

use lru::LruCache;

use super::allowance::Allowance;
use super::batches::batches;
use super::part::Part;
use super::prelude::*;
use super::raw_table::{Piece, RawTable};

/// About the most that a piece, and each row in it, takes until its batch is done.
const PIECE_BYTES: usize = 400;
const ROW_BYTES: usize = 16;
/// A batch with more row groups would only empty the cache.
const MOST_CACHED_AT_ONCE: usize = 16;

/// Some trials of a source, of which none may be missing.
pub(crate) type Request = (SourceKey, Range<u64>);

/// The row groups that were read last. Cells are often read in the order in which they were written, so a few serve
/// many small cells.
pub(super) struct Reader(LruCache<(String, usize), Arc<Vec<Outcome>>>);

impl Reader {
    pub fn new(rows: usize) -> Self {
        Self(LruCache::sparse(NonZero::new(rows / GROUP_ROWS).unwrap_or(NonZero::<usize>::MIN)))
    }

    /// Calls `digest` on each stretch of the requested rows, and `gather` on each batch of its results. Those come in
    /// the order of the requests and their trials, each with the index of its request.
    ///
    /// A row group is decoded once for a whole batch, which matters when each shard has a little of every cell.
    pub fn scan<R: Send>(
        &mut self,
        (tables, allowance): (&[RawTable; 3], Allowance),
        requests: &[Request],
        digest: impl Fn(RawKind, &[Outcome]) -> R + Sync,
        mut gather: impl FnMut(Vec<(usize, R)>) -> Result<()>,
    ) -> Result<()> {
        let pieces = requests.iter().enumerate().flat_map(|(request, &((table, id), ref trials))| {
            tables[table as usize].pieces(id, trials.clone()).map(move |piece| (request, table, piece))
        });
        for batch in batches(pieces, allowance.batch_bytes(), |(.., piece)| PIECE_BYTES + ROW_BYTES * piece.len()) {
            let (mut digests, mut groups) = (Vec::with_capacity(batch.len()), BTreeMap::new());
            for (place, (request, table, piece)) in batch.into_iter().enumerate() {
                match piece {
                    Piece::Unsaved(outcomes) => digests.push((place, request, digest(table, outcomes))),
                    Piece::Saved { part, group, rows } => {
                        let wanted = groups.entry((&part.name, group)).or_insert((part, group, Vec::new()));
                        wanted.2.push((place, request, rows));
                    }
                }
            }
            let keeps = groups.len() <= self.0.cap().get().min(MOST_CACHED_AT_ONCE);
            let groups = groups.into_values().map(|wanted| (self.cached(wanted.0, wanted.1), wanted)).collect_vec();
            let is_worth_threads = groups.iter().filter(|(cached, _)| cached.is_none()).count() > 1;
            let read =
                allowance.parallel_if(is_worth_threads).in_parallel(groups, |(cached, (part, group, pieces))| {
                    let outcomes = cached.map_or_else(|| part.decode(group).map(Arc::new), Ok)?;
                    let each = pieces.into_iter().map(|(place, request, rows)| {
                        (place, request, digest(part.table, &outcomes[rows as Range<usize>]))
                    });
                    Ok((each.collect_vec(), keeps.then(|| ((part.name.clone(), group), outcomes))))
                })?;
            for (more, decoded) in read {
                digests.extend(more);
                decoded.into_iter().for_each(|(key, outcomes)| _ = self.0.put(key, outcomes));
            }
            digests.sort_unstable_by_key(|digest| digest.0);
            gather(digests.into_iter().map(|(_, request, digest)| (request, digest)).collect())?;
        }
        Ok(())
    }

    fn cached(&mut self, part: &Part, group: usize) -> Option<Arc<Vec<Outcome>>> {
        self.0.get(&(part.name.clone(), group)).cloned()
    }
}
