//! The parts of one raw table, and the index of which trials lie where.

use std::num::NonZero;
use std::rc::Rc;

use lru::LruCache;

use super::directory::Directory;
use super::part::{self, Part};
use super::prelude::*;

/// The rows of a full save, unless memory is short.
const BUFFERED_ROWS: usize = 1 << 20;
/// The most parts that are merged at once.
const MOST_MERGED: usize = 64;

pub(super) struct RawTable {
    table: RawKind,
    pub parts: Vec<Rc<Part>>,
    /// Each cell's segments of consecutive trials, by their first trial. They do not overlap.
    index: HashMap<CellId, BTreeMap<u64, Segment>>,
    /// The cells that have unsaved rows.
    unsaved: Vec<Source>,
    pub unsaved_rows: usize,
    /// Cells are read in about the order in which they were written, so a few row groups serve many small cells.
    cache: LruCache<(String, usize), Vec<Outcome>>,
    /// A part with fewer rows is merged with others. Merging decodes every row, so large ones are left alone.
    small_rows: u64,
    /// The parts that belong to another table, each with that table's folder.
    misplaced: Vec<(String, &'static str)>,
    damaged: Vec<String>,
    superseded: Vec<String>,
}

enum Segment {
    Saved { part: Rc<Part>, row: u64, count: u64 },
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

impl RawTable {
    pub fn empty(table: RawKind) -> Self {
        let (parts, index, unsaved, unsaved_rows, small_rows, misplaced, damaged, superseded) = Default::default();
        let cache = LruCache::new(NonZero::<usize>::MIN);
        Self { table, parts, index, unsaved, unsaved_rows, cache, small_rows, misplaced, damaged, superseded }
    }

    pub fn load(directory: &Directory, table: RawKind) -> Result<Self> {
        let mut raw = Self::empty(table);
        raw.buffer(BUFFERED_ROWS);
        let mut parts = Vec::new();
        let names = directory.list(raw.folder())?;
        for name in names.into_iter().filter(|name| is_part_name(name) && directory.sees(name)) {
            match Part::open(&directory.path().join(raw.folder()), &name)? {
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

    /// See [`super::Store::buffer`]. Each table gets a third of the cache.
    pub fn buffer(&mut self, rows: usize) {
        self.small_rows = rows as u64 / 2;
        self.cache.resize(NonZero::new(rows / RAW.len() / GROUP_ROWS).unwrap_or(NonZero::<usize>::MIN));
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
            self.replace(directory, &part::migrate(&old)?, &[old])?;
        }
        Ok(())
    }

    /// Writes a part that has all the rows of the `old` ones, and only then removes those.
    fn replace(&mut self, directory: &Directory, bytes: &[u8], old: &[Rc<Part>]) -> Result<()> {
        self.write(directory, bytes)?;
        self.parts.retain(|part| !old.iter().any(|replaced| Rc::ptr_eq(part, replaced)));
        old.iter().try_for_each(|part| directory.remove(&self.path(&part.name)))
    }

    /// Indexes a part. Its segments take the place of any that they cover.
    fn index_part(&mut self, part: Part) {
        let (part, mut row) = (Rc::new(part), 0);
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

    pub fn add(&mut self, source: &Source, first: u64, outcomes: Vec<Outcome>) {
        if !outcomes.is_empty() {
            self.unsaved_rows += outcomes.len();
            self.unsaved.push(source.clone());
            self.index.entry(source.id).or_default().insert(first, Segment::Unsaved(outcomes));
        }
    }

    pub fn read(&mut self, id: CellId, trials: Range<u64>, mut visit: impl FnMut(&[Outcome])) -> Result<()> {
        debug_assert!(self.missing(id, trials.clone()).is_empty());
        for (first, segment) in overlapping(&self.index, id, trials.clone()) {
            let (mut start, end) = (trials.start.saturating_sub(first), (trials.end - first).min(segment.count()));
            match segment {
                Segment::Unsaved(outcomes) => visit(&outcomes[start as usize..end as usize]),
                Segment::Saved { part, row, .. } => {
                    while start < end {
                        let (group, offset) = part.locate(row + start);
                        let outcomes =
                            self.cache.try_get_or_insert((part.name.clone(), group), || part.decode(group))?;
                        let count = (outcomes.len() - offset).min((end - start) as usize);
                        visit(&outcomes[offset..offset + count]);
                        start += count as u64;
                    }
                }
            }
        }
        Ok(())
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
        self.write(directory, &part::encode(self.table, &pieces)?)?;
        self.unsaved.clear();
        self.unsaved_rows = 0;
        Ok(())
    }

    fn write(&mut self, directory: &Directory, bytes: &[u8]) -> Result<()> {
        let name = directory.marked(&part_name(bytes));
        directory.write(&self.path(&name), bytes)?;
        let folder = directory.path().join(self.folder());
        let part = Part::open(&folder, &name)?;
        self.index_part(part.ok_or_else(|| Error::file("write", &folder.join(name), "it reads back changed"))?);
        Ok(())
    }

    /// Merges small parts while there are at least `least` of them.
    pub fn merge(&mut self, directory: &Directory, least: usize) -> Result<()> {
        loop {
            let is_small = |part: &&Rc<Part>| part.rows < self.small_rows && directory.owns(&part.name);
            let mut small: Vec<Rc<Part>> = self.parts.iter().filter(is_small).take(MOST_MERGED).cloned().collect();
            if small.len() < least {
                return Ok(());
            }
            let mut rows = 0;
            small.retain(|part| {
                rows += part.rows;
                rows - part.rows < self.small_rows
            });
            self.replace(directory, &part::merge(&small.iter().map(Rc::as_ref).collect::<Vec<_>>())?, &small)?;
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
