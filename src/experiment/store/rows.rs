//! Reading and adding the raw rows of a directory.

use super::kept_counts::KeptCounts;
use super::prelude::*;
use super::raw_table::RawTable;
use super::scan::{Reader, Request};
use super::{Allowance, Directory, duplicates, keys, part};

/// The raw rows of a directory, both those on disk and those waiting to be written.
pub(crate) struct Store {
    pub(super) directory: Directory,
    pub(super) tables: [RawTable; 3],
    pub(super) warnings: Vec<String>,
    pub(super) allowance: Allowance,
    pub(super) reader: Reader,
    pub(super) kept: KeptCounts,
}

impl Store {
    /// Opens a directory for this process alone, creating it if need be, and tidies up after a crash.
    pub fn open(path: &Path, allowance: Allowance) -> Result<Self> {
        Self::cleaned_up(Directory::claim(path)?, allowance)
    }

    /// Opens a directory that other shards may be using too. See [`Directory::join`].
    pub fn join(path: &Path, split: &str, index: u64, allowance: Allowance) -> Result<Self> {
        Self::repaired(Directory::join(path, split, index)?, allowance)
    }

    pub(super) fn cleaned_up(directory: Directory, allowance: Allowance) -> Result<Self> {
        directory.clean_up(allowance)?;
        let (store, mut changed) = (Self::repaired(directory, allowance)?, false);
        for raw in &store.tables {
            changed |= duplicates::remove(raw, &store.directory)?;
        }
        if changed { store.reload() } else { Ok(store) }
    }

    fn reload(self) -> Result<Self> {
        Ok(Self { warnings: self.warnings, ..Self::load(self.directory, self.allowance)? })
    }

    fn repaired(directory: Directory, allowance: Allowance) -> Result<Self> {
        let mut store = Self::load(directory, allowance)?;
        for raw in &store.tables {
            store.warnings.extend(raw.return_misplaced(&store.directory)?);
        }
        if !store.warnings.is_empty() {
            store = store.reload()?;
        }
        store.warnings.extend(store.directory.warnings());
        for raw in &mut store.tables {
            store.warnings.extend(raw.repair(&store.directory)?);
            raw.migrate(&store.directory)?;
        }
        Ok(store)
    }

    /// Reads what a directory has, if it exists, and changes nothing. Nothing may be added.
    pub fn inspect(path: &Path) -> Result<Self> {
        let store = Self::load(Directory::inspect(path)?, Allowance::default())?;
        let misplaced = store.tables.iter().flat_map(|raw| raw.misplaced(&store.directory));
        Ok(Self { warnings: misplaced.map(|it| format!("{it}; `posgame report` moves it back")).collect(), ..store })
    }

    /// A store for rows that are never saved.
    pub fn in_memory() -> Self {
        Self::new(Directory::unclaimed(Path::new("")), RawKind::ALL.map(RawTable::empty), Allowance::default())
    }

    fn load(directory: Directory, allowance: Allowance) -> Result<Self> {
        let mut listed = part::listed(&directory);
        let [games, hits, points] = RawKind::ALL.map(|table| RawTable::load(&directory, table, &mut listed, allowance));
        Ok(Self::new(directory, [games?, hits?, points?], allowance))
    }

    fn new(directory: Directory, tables: [RawTable; 3], allowance: Allowance) -> Self {
        let reader = Reader::new(allowance.buffered_rows);
        Self {
            directory,
            tables,
            warnings: Vec::new(),
            allowance,
            reader,
            kept: KeptCounts::with_room(allowance.share),
        }
    }

    pub fn allowance(&self) -> Allowance {
        self.allowance
    }

    pub fn directory(&self) -> &Directory {
        &self.directory
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// The cells that have rows in `table`, whichever config they came from.
    pub fn cells(&self, table: RawKind) -> impl Iterator<Item = CellId> {
        self.tables[table as usize].cells()
    }

    /// The cells that the searches of the latest summaries tried.
    pub fn probed_cells(&self) -> Vec<CellId> {
        keys::ids(&self.directory.path().join("probes.parquet")).unwrap_or_default()
    }

    /// The keys of a cell that has saved games.
    pub fn played_cell(&self, id: CellId) -> Result<Cell> {
        let cell = self.tables[RawKind::Games as usize].first_row(id)?.as_ref().and_then(keys::played_cell);
        cell.filter(|cell| cell.id() == id).ok_or_else(|| {
            Error::input(format!("cell {id} has keys that this posgame does not know"))
                .remedy("use the version that wrote it")
        })
    }

    /// The ranges of `trials` that have no rows yet.
    pub fn missing(&self, source: &Source, trials: Range<u64>) -> Vec<Range<u64>> {
        self.tables[source.table as usize].missing(source.id, trials)
    }

    /// How many trials from 0 on are stored without a gap, up to `trials`.
    pub fn stored_prefix(&self, source: &Source, trials: u64) -> u64 {
        self.tables[source.table as usize].stored_prefix(source.id, trials)
    }

    /// Adds the outcomes of the trials from `first` on, which must be missing. They are on disk after [`Self::save`].
    pub fn add(&mut self, source: &Source, first: u64, outcomes: Vec<Outcome>) {
        self.tables[source.table as usize].add(source, first, outcomes);
    }

    /// The outcomes of `trials`, of which none may be missing.
    pub fn read(&mut self, source: &Source, trials: Range<u64>) -> Result<Vec<Outcome>> {
        Ok(self.read_many(&[(source.key(), trials)], |outcome| *outcome)?.remove(0))
    }

    /// For each request, what `pick` makes of each of its outcomes.
    pub fn read_many<T: Send>(
        &mut self,
        requests: &[Request],
        pick: impl Fn(&Outcome) -> T + Sync,
    ) -> Result<Vec<Vec<T>>> {
        let mut all = requests.iter().map(|(_, trials)| Vec::with_capacity(trials.clone().count())).collect_vec();
        let digest = |_, outcomes: &[Outcome]| outcomes.iter().map(&pick).collect_vec();
        self.reader.scan((&self.tables, self.allowance), requests, digest, |pieces| {
            pieces.into_iter().for_each(|(request, piece)| all[request].extend(piece));
            Ok(())
        })?;
        Ok(all)
    }

    pub fn unsaved_rows(&self) -> usize {
        self.tables.iter().map(|raw| raw.unsaved_rows).sum()
    }

    /// Writes the unsaved rows, and merges small parts once there are many.
    pub fn save(&mut self) -> Result<()> {
        self.tables.iter_mut().try_for_each(|raw| raw.save(&self.directory))?;
        self.tables.iter_mut().try_for_each(|raw| raw.merge(&self.directory, 16, self.allowance))
    }

    /// Writes the unsaved rows, and leaves as few small parts as it can.
    pub fn finish(&mut self) -> Result<()> {
        self.save()?;
        self.tables.iter_mut().try_for_each(|raw| raw.merge(&self.directory, 2, self.allowance))
    }
}
