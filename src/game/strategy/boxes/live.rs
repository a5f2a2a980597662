//! The boxes that BoxMaker can still fill.

use std::collections::{BTreeMap, BTreeSet};

/// A box, as its size and its number. Its size counts only free elements.
pub(crate) type LiveBox = (u64, u64);

/// Boxes in order of size, and then of number. A change costs O(log n).
#[derive(Default)]
pub(crate) struct LiveBoxes {
    boxes: BTreeSet<LiveBox>,
    /// How many there are of each size that occurs.
    counts: BTreeMap<u64, u64>,
}

impl LiveBoxes {
    pub fn new(boxes: impl Iterator<Item = LiveBox>) -> Self {
        let (boxes, mut counts) = (boxes.collect::<BTreeSet<_>>(), BTreeMap::new());
        boxes.iter().for_each(|&(size, _)| *counts.entry(size).or_default() += 1);
        Self { boxes, counts }
    }

    pub fn insert(&mut self, (size, index): LiveBox) {
        self.boxes.insert((size, index));
        *self.counts.entry(size).or_default() += 1;
    }

    /// Whether the box was there.
    pub fn remove(&mut self, (size, index): LiveBox) -> bool {
        let was_live = self.boxes.remove(&(size, index));
        if was_live && let Some(count) = self.counts.get_mut(&size) {
            *count -= 1;
            if *count == 0 {
                self.counts.remove(&size);
            }
        }
        was_live
    }

    pub fn smallest(&self) -> Option<LiveBox> {
        self.boxes.first().copied()
    }

    pub fn largest(&self) -> Option<LiveBox> {
        self.boxes.last().copied()
    }

    pub fn count_of_size(&self, size: u64) -> u64 {
        self.counts.get(&size).copied().unwrap_or(0)
    }

    /// The boxes from the smallest to `last`.
    pub fn up_to(&self, last: LiveBox) -> impl DoubleEndedIterator<Item = LiveBox> {
        self.boxes.range(..=last).copied()
    }
}
