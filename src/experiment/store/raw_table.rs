//! The parts of one raw table, and the index of which trials lie where.

use std::sync::Arc;

use itertools::Either;

use super::allowance::Allowance;
use super::batches::batches;
use super::directory::Directory;
use super::part::{self, Part};
use super::prelude::*;

/// The most parts that are merged at once.
const MOST_MERGED: usize = 64;

pub(super) struct RawTable {
    table: RawKind,
    pub parts: Vec<Arc<Part>>,
    /// Each cell's segments of consecutive trials, by their first trial. They do not overlap.
    index: HashMap<CellId, BTreeMap<u64, Segment>>,
    /// The cells that have unsaved rows.
    unsaved: Vec<Source>,
    pub unsaved_rows: usize,
    /// The names, without marks, of the parts whose rows it has: those that it found, and those merged into them.
    known_parts: HashSet<String>,
    /// The parts that belong to another table, each with that table's folder.
    misplaced: Vec<(String, &'static str)>,
    damaged: Vec<String>,
    superseded: Vec<String>,
}

enum Segment {
    Saved { part: Arc<Part>, row: u64, count: u64 },
    Unsaved(Vec<Outcome>),
}

impl Segment {
    fn count(&self) -> u64 {
        match self {
            Self::Saved { count, .. } => *count,
            Self::Unsaved(outcomes) => outcomes.len() as u64,
        }
    }
}

/// Consecutive trials of one cell that lie side by side.
pub(super) enum Piece<'a> {
    Saved { part: &'a Part, group: usize, rows: Range<usize> },
    Unsaved(&'a [Outcome]),
}

impl Piece<'_> {
    pub fn len(&self) -> usize {
        match self {
            Self::Saved { rows, .. } => rows.len(),
            Self::Unsaved(outcomes) => outcomes.len(),
        }
    }
}

impl RawTable {
    pub fn empty(table: RawKind) -> Self {
        let (parts, index, unsaved, unsaved_rows, known_parts, misplaced, damaged, superseded) = Default::default();
        Self { table, parts, index, unsaved, unsaved_rows, known_parts, misplaced, damaged, superseded }
    }

    pub fn load(
        directory: &Directory,
        table: RawKind,
        listed: &mut HashMap<String, Part>,
        allowance: Allowance,
    ) -> Result<Self> {
        let (mut raw, mut parts) = (Self::empty(table), Vec::new());
        let (folder, mut names) = (directory.path().join(raw.folder()), directory.list(raw.folder())?);
        names.retain(|name| is_part_name(name) && directory.sees(name));
        let found = names.iter().map(|name| (name, listed.remove(name))).collect();
        let opened = allowance.in_parallel(found, |(name, listed): (&String, Option<Part>)| {
            listed.map_or_else(|| Part::open(&folder, name), |part| part.reopen(&folder))
        })?;
        for (name, part) in names.into_iter().zip(opened) {
            match part {
                Some(part) if part.table != table => raw.misplaced.push((name, RAW[part.table as usize])),
                Some(part) => parts.push(part),
                None => raw.damaged.push(name),
            }
        }
        let replaced: HashSet<String> = parts.iter().flat_map(|part| part.footer.replaces.clone()).collect();
        for part in parts {
            if replaced.contains(&unmarked(&part.name)) { raw.superseded.push(part.name) } else { raw.index_part(part) }
        }
        Ok(raw)
    }

    /// Whether it has the rows of the part of this name, in that part or in one that it was merged into.
    pub fn has_rows_of(&self, part: &str) -> bool {
        self.known_parts.contains(part)
    }

    fn folder(&self) -> &'static str {
        RAW[self.table as usize]
    }

    /// A warning for each part in this folder that belongs to another table.
    pub fn misplaced(&self, directory: &Directory) -> impl Iterator<Item = String> {
        let path = |name: &str| directory.path().join(self.path(name));
        self.misplaced.iter().map(move |(name, home)| format!("{} holds rows of `{home}`", path(name).display()))
    }

    /// Moves misplaced parts to their own folder. Returns warnings.
    pub fn return_misplaced(&self, directory: &Directory) -> Result<Vec<String>> {
        let mut warnings = Vec::new();
        for ((name, home), sentence) in self.misplaced.iter().zip(self.misplaced(directory)) {
            if directory.owns(name) {
                directory.rename(&self.path(name), &format!("{home}/{name}"))?;
                warnings.push(format!("{sentence}, and was moved back to {home}/"));
            }
        }
        Ok(warnings)
    }

    pub fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.folder())
    }

    /// Sets damaged parts aside and finishes an interrupted merge. Returns warnings.
    pub fn repair(&mut self, directory: &Directory) -> Result<Vec<String>> {
        let owned = |names: &mut Vec<String>| std::mem::take(names).into_iter().filter(|name| directory.owns(name));
        owned(&mut self.superseded).try_for_each(|name| directory.remove(&self.path(&name)))?;
        let mut warnings = Vec::new();
        for name in owned(&mut self.damaged) {
            let (from, to) = (self.path(&name), format!("{DAMAGED}/{}-{name}.damaged", self.folder()));
            directory.rename(&from, &to)?;
            let from = directory.path().join(from).display().to_string();
            warnings.push(format!("{from} is damaged and was moved to {to}; `posgame run` repeats its trials"));
        }
        Ok(warnings)
    }

    /// Writes each part of an earlier format again with all columns, so that the folder reads as one table.
    pub fn migrate(&mut self, directory: &Directory) -> Result<()> {
        let outdated = self.parts.iter().filter(|part| directory.owns(&part.name) && part.is_outdated());
        for old in outdated.cloned().collect_vec() {
            let new = self.replace(directory, &part::migrate(&old)?, std::slice::from_ref(&old))?;
            self.index_replacement(new, &[old]);
        }
        Ok(())
    }

    /// Writes a part that has all the rows of the `old` ones, and only then removes those.
    fn replace(&self, directory: &Directory, bytes: &[u8], old: &[Arc<Part>]) -> Result<Part> {
        let new = self.write(directory, bytes)?;
        old.iter().try_for_each(|part| directory.remove(&self.path(&part.name))).map(|()| new)
    }

    fn index_replacement(&mut self, new: Part, old: &[Arc<Part>]) {
        self.parts.retain(|part| !old.iter().any(|replaced| Arc::ptr_eq(part, replaced)));
        self.index_part(new);
    }

    /// Indexes a part. Its segments take the place of any that they cover.
    fn index_part(&mut self, part: Part) {
        let (part, mut row) = (Arc::new(part), 0);
        for &(id, first, count) in &part.footer.runs {
            let segments = self.index.entry(id).or_default();
            let end = first + count;
            segments.extract_if(first..end, |&start, old| start + old.count() <= end).for_each(drop);
            for gap in self.missing(id, first..end) {
                let segment =
                    Segment::Saved { part: part.clone(), row: row + gap.start - first, count: gap.end - gap.start };
                self.index.entry(id).or_default().insert(gap.start, segment);
            }
            row += count;
        }
        self.known_parts.extend(part.footer.replaces.iter().cloned().chain([unmarked(&part.name)]));
        self.parts.push(part);
    }

    pub fn cells(&self) -> impl Iterator<Item = CellId> {
        self.index.keys().copied()
    }

    /// A cell's first row with all its columns, if that is on disk.
    pub fn first_row(&self, id: CellId) -> Result<Option<RecordBatch>> {
        match self.index.get(&id).and_then(|segments| segments.values().next()) {
            Some(Segment::Saved { part, row, .. }) => part.row(*row),
            _ => Ok(None),
        }
    }

    pub fn missing(&self, id: CellId, trials: Range<u64>) -> Vec<Range<u64>> {
        let (mut gaps, mut next) = (Vec::new(), trials.start);
        for (first, segment) in overlapping(&self.index, id, trials.clone()) {
            gaps.extend((next < first).then_some(next..first));
            next = first + segment.count();
        }
        gaps.extend((next < trials.end).then_some(next..trials.end));
        gaps
    }

    /// How many trials from 0 on are stored without a gap, up to `trials`.
    pub fn stored_prefix(&self, id: CellId, trials: u64) -> u64 {
        self.missing(id, 0..trials).first().map_or(trials, |gap| gap.start)
    }

    pub fn add(&mut self, source: &Source, first: u64, outcomes: Vec<Outcome>) {
        if !outcomes.is_empty() {
            self.unsaved_rows += outcomes.len();
            self.unsaved.push(source.clone());
            self.index.entry(source.id).or_default().insert(first, Segment::Unsaved(outcomes));
        }
    }

    /// Where `trials` lie, in order. None may be missing.
    pub fn pieces(&self, id: CellId, trials: Range<u64>) -> impl Iterator<Item = Piece<'_>> {
        debug_assert!(self.missing(id, trials.clone()).is_empty());
        overlapping(&self.index, id, trials.clone()).flat_map(move |(first, segment)| {
            let (start, end) = (trials.start.saturating_sub(first), (trials.end - first).min(segment.count()));
            match segment {
                Segment::Unsaved(outcomes) => {
                    Either::Left(outcomes[start as usize..end as usize].chunks(GROUP_ROWS).map(Piece::Unsaved))
                }
                Segment::Saved { part, row, .. } => {
                    Either::Right(part.groups(row + start..row + end).map(|(group, rows)| Piece::Saved {
                        part,
                        group,
                        rows,
                    }))
                }
            }
        })
    }

    /// Writes the unsaved rows as one part. A table with no rows gets an empty part, so that its folder opens too.
    pub fn save(&mut self, directory: &Directory) -> Result<()> {
        if self.unsaved.is_empty() && !self.parts.is_empty() {
            return Ok(());
        }
        let mut pieces = Vec::new();
        for source in self.unsaved.iter().unique_by(|source| source.id) {
            for (&first, segment) in &self.index[&source.id] {
                if let Segment::Unsaved(outcomes) = segment {
                    pieces.push((source, first, &outcomes[..]));
                }
            }
        }
        let part = self.write(directory, &part::encode(self.table, &pieces)?)?;
        self.index_part(part);
        self.unsaved.clear();
        self.unsaved_rows = 0;
        Ok(())
    }

    fn write(&self, directory: &Directory, bytes: &[u8]) -> Result<Part> {
        let name = directory.marked(&part_name(bytes));
        directory.write(&self.path(&name), bytes)?;
        let folder = directory.path().join(self.folder());
        Part::open(&folder, &name)?.ok_or_else(|| Error::file("write", &folder.join(name), "it reads back changed"))
    }

    /// Merges small parts while there are at least `least` of them. A part is small if it has less than half a full save.
    pub fn merge(&mut self, directory: &Directory, least: usize, allowance: Allowance) -> Result<()> {
        let small_rows = allowance.buffered_rows / 2;
        loop {
            let is_small = |part: &&Arc<Part>| part.rows < small_rows as u64 && directory.owns(&part.name);
            let small = self.parts.iter().filter(is_small).cloned().collect_vec();
            if small.len() < least {
                return Ok(());
            }
            let weight = |part: &Arc<Part>| (part.rows as usize).max(small_rows.div_ceil(MOST_MERGED));
            let sets = batches(small.into_iter(), small_rows, weight).filter(|set| set.len() > 1).collect();
            let merged = allowance.in_parallel(sets, |set: Vec<Arc<Part>>| {
                let bytes = part::merge(&set.iter().map(Arc::as_ref).collect_vec());
                Ok((bytes.and_then(|bytes| self.replace(directory, &bytes, &set)), set))
            })?;
            // Those that were merged are indexed, even if another failed.
            merged
                .into_iter()
                .map(|(new, old)| new.map(|new| self.index_replacement(new, &old)))
                .fold(Ok(()), Result::and)?;
        }
    }
}

/// The segments of a cell that meet `trials`, in order, each with its first trial.
fn overlapping(
    index: &HashMap<CellId, BTreeMap<u64, Segment>>,
    id: CellId,
    trials: Range<u64>,
) -> impl Iterator<Item = (u64, &Segment)> {
    index.get(&id).filter(|_| !trials.is_empty()).into_iter().flat_map(move |segments| {
        let before = segments.range(..trials.start).next_back();
        let straddling = before.filter(|&(first, segment)| first + segment.count() > trials.start);
        straddling.into_iter().chain(segments.range(trials.clone())).map(|(&first, segment)| (first, segment))
    })
}
