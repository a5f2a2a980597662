//! What has been claimed as tiles between two blocks.
//!
//! Each vertex has a *time*: j if it was the j-th to stop being a target, and [`TARGET`] if it still is one. So the
//! targets of any earlier moment are the vertices with a time above some number.

/// The time of a vertex that is still a target.
pub(super) const TARGET: u32 = u32::MAX;
/// No time is above this.
const NEVER: u32 = u32::MAX;

/// An edge is covered if the time of its row is above `rows`, that of its column is above `columns`, or both are above
/// `both`. Targets only get fewer, so a second tile of one kind adds nothing, and three numbers are enough.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cover {
    both: u32,
    rows: u32,
    columns: u32,
}

/// The `len` times that follow `after`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    after: u32,
    len: u32,
}

/// Two disjoint sets of edges. The j-th has the rows with a time in `rows[j]`, and the columns with one in `columns[j]`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rectangles {
    pub rows: [Span; 2],
    pub columns: [Span; 2],
}

impl Span {
    fn new(after: u32, up_to: u32) -> Self {
        Self { after, len: up_to.saturating_sub(after) }
    }

    #[inline(always)]
    pub fn has(self, time: u32) -> bool {
        time.wrapping_sub(self.after).wrapping_sub(1) < self.len
    }
}

impl Rectangles {
    #[inline]
    pub fn have(&self, row: u32, column: u32) -> bool {
        (0..2).any(|j| self.rows[j].has(row) && self.columns[j].has(column))
    }
}

impl Cover {
    pub const NONE: Self = Self { both: NEVER, rows: NEVER, columns: NEVER };

    /// Whether it has the edges between vertices with these times.
    #[inline]
    pub fn has(self, row: u32, column: u32) -> bool {
        row > self.rows || column > self.columns || row.min(column) > self.both
    }

    /// The cover once a tile is claimed that was begun at the time `now`, and the edges that this adds.
    pub fn with(self, only_targets: [bool; 2], now: u32) -> (Self, Rectangles) {
        let Self { both, rows, columns } = self;
        let [first_row, first_column] = only_targets.map(|only| if only { now } else { 0 });
        let added = Rectangles {
            rows: [Span::new(first_row, both.min(rows)), Span::new(first_row.max(both), rows)],
            columns: [Span::new(first_column, columns), Span::new(first_column, columns.min(both))],
        };
        let cover = match only_targets {
            [true, true] => Self { both: both.min(now), ..self },
            [_, false] => Self { rows: rows.min(first_row), ..self },
            [false, true] => Self { columns: columns.min(now), ..self },
        };
        (cover, added)
    }
}
