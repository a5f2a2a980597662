//! One Parquet file of raw rows.
//!
//! Its name holds a hash of its bytes, which shows damage. Its footer lists the runs of trials in it, so that a run
//! can resume without decoding a row, and the parts that it was merged from.

use std::sync::OnceLock;
use std::time::SystemTime;

use arrow_array::new_null_array;
use bytes::Bytes;
use parquet::arrow::ProjectionMask;
use parquet::arrow::arrow_reader::{ArrowReaderMetadata, ParquetRecordBatchReaderBuilder, RowSelection};
use parquet::file::metadata::KeyValue;
use serde::{Deserialize, Serialize};

use super::columns::{self, Row};
use super::directory::Directory;
use super::manifest::{FORMAT, newer};
use super::prelude::*;

const FOOTER_KEY: &str = "posgame";

/// Consecutive trials of one source: its id, the first trial and how many.
pub(super) type Run = (CellId, u64, u64);

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Footer {
    format: u64,
    posgame: String,
    /// In the order of the rows.
    pub runs: Vec<Run>,
    /// Parts whose rows are all in this one. They remain on disk only if a crash cut the merge short.
    pub replaces: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Part {
    pub name: String,
    pub footer: Footer,
    /// Judged by its columns, whichever folder it is in.
    pub table: RawKind,
    #[serde(skip)]
    path: PathBuf,
    pub rows: u64,
    columns: usize,
    /// The first row of each row group.
    starts: Vec<u64>,
    stamp: Stamp,
    /// Whether all this was taken from the list of parts, without opening the file.
    #[serde(skip)]
    pub was_listed: bool,
    /// Whether its bytes match its name, once that has been checked.
    #[serde(skip)]
    is_intact: OnceLock<bool>,
}

/// A file's size, and when it was last changed.
type Stamp = (u64, SystemTime);

fn stamp(path: &Path) -> Result<Stamp> {
    let stamp = path.metadata().and_then(|metadata| Ok((metadata.len(), metadata.modified()?)));
    stamp.map_err(|error| Error::file("read", path, error))
}

/// The parts as the latest summaries found them, by name.
pub(super) fn listed(directory: &Directory) -> HashMap<String, Part> {
    let parts: Vec<Part> = directory.read_cache(PARTS, usize::MAX).unwrap_or_default();
    parts.into_iter().map(|part| (part.name.clone(), part)).collect()
}

/// The bytes of a part that holds, for each source, the outcomes from some trial on.
pub(super) fn encode(table: RawKind, pieces: &[(&Source, u64, &[Outcome])]) -> Result<Vec<u8>> {
    let mut runs: Vec<Run> = Vec::new();
    for &(source, first, outcomes) in pieces {
        match runs.last_mut() {
            Some((id, start, count)) if *id == source.id && *start + *count == first => *count += outcomes.len() as u64,
            _ => runs.push((source.id, first, outcomes.len() as u64)),
        }
    }
    let mut rows = pieces.iter().flat_map(|&(source, first, outcomes)| {
        (first..).zip(outcomes).map(move |(trial, outcome)| (source, trial, outcome))
    });
    // Most columns are keys, and consecutive row groups of a large cell have the same keys, so they are encoded once.
    let mut latest: Option<(Vec<_>, [Bytes; 2])> = None;
    let groups = std::iter::from_fn(|| {
        let mut group = Vec::new();
        rows.by_ref().take(GROUP_ROWS).for_each(|row| group.push(row));
        Some(group).filter(|group| !group.is_empty())
    });
    let files = groups.map(|group: Vec<Row>| {
        let file = |columns: &dyn Fn(&[Row]) -> RecordBatch| {
            to_parquet(group.chunks(4096).map(|rows| Ok(columns(rows))), None).map(Bytes::from)
        };
        let cells: Vec<_> = columns::by_cell(&group).into_iter().map(|(id, _, count)| (id, count)).collect();
        let [keys, later_keys] = match latest.take().filter(|latest| latest.0 == cells) {
            Some(known) => known.1,
            None => [file(&columns::keys)?, file(&columns::later_keys)?],
        };
        latest = Some((cells, [keys.clone(), later_keys.clone()]));
        Ok([keys, file(&|rows| columns::outcomes(table, rows))?, later_keys].map(|file| (file, 0)))
    });
    splice(columns::schema(table), files, note(runs, Vec::new())?)
}

/// The bytes of a part that replaces `part`, which is of an earlier format. Later columns come last and are null in old
/// rows, so the old columns are copied without being decoded.
pub(super) fn migrate(part: &Part) -> Result<Vec<u8>> {
    let (old, schema) = (part.bytes()?, columns::schema(part.table));
    let groups = part.group_sizes().enumerate().map(|(group, rows)| {
        let later = schema.fields()[part.columns..].iter();
        let nulls = later.map(|field| (field.name(), new_null_array(field.data_type(), rows), true));
        let nulls = RecordBatch::try_from_iter_with_nullable(nulls).map_err(Error::failure);
        Ok([(old.clone(), group), (to_parquet([nulls], None)?.into(), 0)])
    });
    splice(schema.clone(), groups, note(part.footer.runs.clone(), vec![unmarked(&part.name)])?)
}

/// The bytes of a part that holds all the rows of `parts`, and replaces them. Small row groups are joined with their
/// neighbours, and the others are copied without being decoded.
pub(super) fn merge(parts: &[&Part]) -> Result<Vec<u8>> {
    let mut groups = Vec::new();
    for &part in parts {
        let bytes = part.bytes()?;
        groups.extend(part.group_sizes().enumerate().map(|(index, rows)| (part, bytes.clone(), index, rows)));
    }
    let mut files = Vec::new();
    for stretch in groups.chunk_by(|one, other| one.3.max(other.3) < GROUP_ROWS / 2) {
        if let [(_, bytes, index, _)] = stretch {
            files.push((bytes.clone(), *index));
            continue;
        }
        let batches = stretch.iter().map(|(part, bytes, index, _)| -> Result<_> {
            let reader = ParquetRecordBatchReaderBuilder::try_new(bytes.clone())
                .and_then(|reader| reader.with_row_groups(vec![*index]).with_batch_size(4096).build());
            Ok(reader.map_err(|error| part.failure(error))?.map(|batch| batch.map_err(|error| part.failure(error))))
        });
        let joined = Bytes::from(to_parquet(batches.flatten_ok().map(Result::flatten), None)?);
        let rows: usize = stretch.iter().map(|group| group.3).sum();
        files.extend((0..rows.div_ceil(GROUP_ROWS)).map(|index| (joined.clone(), index)));
    }
    let runs = parts.iter().flat_map(|part| &part.footer.runs).copied().collect();
    let replaces = parts.iter().map(|part| unmarked(&part.name)).collect();
    splice(columns::schema(parts[0].table), files.into_iter().map(|file| Ok([file])), note(runs, replaces)?)
}

/// The bytes of a part that holds some runs of `part`, each given with its first row.
pub(super) fn excerpt(part: &Part, runs: &[(u64, Run)]) -> Result<Vec<u8>> {
    let rows = runs.iter().map(|&(row, (.., count))| row as usize..(row + count) as usize);
    let rows = RowSelection::from_consecutive_ranges(rows, part.rows as usize);
    let reader = part.reader()?.with_row_selection(rows).build().map_err(|error| part.failure(error))?;
    let batches = reader.map(|batch| batch.map_err(|error| part.failure(error)));
    to_parquet(batches, Some(note(runs.iter().map(|run| run.1).collect(), Vec::new())?))
}

fn note(runs: Vec<Run>, replaces: Vec<String>) -> Result<KeyValue> {
    let footer = Footer { format: FORMAT, posgame: env!("CARGO_PKG_VERSION").into(), runs, replaces };
    Ok(KeyValue::new(FOOTER_KEY.into(), serde_json::to_string(&footer).map_err(Error::failure)?))
}

impl Part {
    /// `None` if its bytes are not the ones that it was written with.
    pub fn open(folder: &Path, name: &str) -> Result<Option<Self>> {
        let path = folder.join(name);
        let failed = |error: &dyn std::fmt::Display| Error::file("read", &path, error);
        let (stamp, bytes) = (stamp(&path)?, Bytes::from(fs::read(&path).map_err(|error| failed(&error))?));
        if part_name(&bytes) != unmarked(name) {
            return Ok(None);
        }
        let metadata = ArrowReaderMetadata::load(&bytes, Default::default()).map_err(|error| failed(&error))?;
        let notes = metadata.metadata().file_metadata().key_value_metadata();
        let note =
            notes.into_iter().flatten().find(|note| note.key == FOOTER_KEY).and_then(|note| note.value.as_deref());
        let footer: Footer = serde_json::from_str(note.unwrap_or_default()).map_err(|error| failed(&error))?;
        if footer.format > FORMAT {
            return Err(newer(&path, footer.format, &footer.posgame));
        }
        let sizes = metadata.metadata().row_groups().iter().map(|group| group.num_rows() as u64);
        let starts = sizes.scan(0, |end, size| Some(std::mem::replace(end, *end + size))).collect();
        let (table, columns) = (columns::table_of(metadata.schema()), metadata.schema().fields().len());
        let rows = metadata.metadata().file_metadata().num_rows() as u64;
        let (name, is_intact) = (name.into(), OnceLock::from(true));
        Ok(Some(Self { name, footer, table, path, rows, columns, starts, stamp, was_listed: false, is_intact }))
    }

    /// Like [`Self::open`] for a part that is listed. While its size and time are as listed, it is not read until its
    /// rows are needed.
    pub fn reopen(self, folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(&self.name);
        if stamp(&path)? == self.stamp {
            Ok(Some(Self { path, was_listed: true, ..self }))
        } else {
            Self::open(folder, &self.name)
        }
    }

    /// Whether it lacks columns of the present format.
    pub fn is_outdated(&self) -> bool {
        self.columns < columns::schema(self.table).fields().len()
    }

    fn group_sizes(&self) -> impl Iterator<Item = usize> {
        self.starts.iter().chain([&self.rows]).tuple_windows().map(|(start, end)| (end - start) as usize)
    }

    /// The row groups that hold `rows`, each with the place of those in it.
    pub fn groups(&self, mut rows: Range<u64>) -> impl Iterator<Item = (usize, Range<usize>)> {
        std::iter::from_fn(move || {
            let (group, offset) = (!rows.is_empty()).then(|| self.locate(rows.start))?;
            let count = self.starts.get(group + 1).map_or(rows.end, |&end| end.min(rows.end)) - rows.start;
            rows.start += count;
            Some((group, offset..offset + count as usize))
        })
    }

    /// The row group that holds `row`, and the row's place in it.
    fn locate(&self, row: u64) -> (usize, usize) {
        let group = self.starts.partition_point(|&start| start <= row) - 1;
        (group, (row - self.starts[group]) as usize)
    }

    fn failure(&self, error: impl std::fmt::Display) -> Error {
        Error::file("read", &self.path, error)
    }

    /// Fails if they do not match its name.
    fn bytes(&self) -> Result<Bytes> {
        let bytes = fs::read(&self.path).map_err(|error| self.failure(error))?;
        if !self.is_intact.get_or_init(|| part_name(&bytes) == unmarked(&self.name)) {
            return Err(self.failure("it is damaged").remedy("remove it, and `posgame run` repeats its trials"));
        }
        Ok(bytes.into())
    }

    /// It reads the metadata again, which would take 15 kB a row group to keep.
    fn reader(&self) -> Result<ParquetRecordBatchReaderBuilder<File>> {
        if self.is_intact.get() != Some(&true) {
            self.bytes()?;
        }
        let file = File::open(&self.path).map_err(|error| self.failure(error))?;
        ParquetRecordBatchReaderBuilder::try_new(file).map_err(|error| self.failure(error))
    }

    pub fn row(&self, row: u64) -> Result<Option<RecordBatch>> {
        let (group, offset) = self.locate(row);
        let reader = self.reader()?.with_row_groups(vec![group]).with_offset(offset).with_limit(1).build();
        reader.map_err(|error| self.failure(error))?.next().transpose().map_err(|error| self.failure(error))
    }

    pub fn decode(&self, group: usize) -> Result<Vec<Outcome>> {
        let reader = self.reader()?;
        let mut outcomes = Vec::with_capacity(reader.metadata().row_group(group).num_rows() as usize);
        let mask = ProjectionMask::columns(reader.parquet_schema(), columns::outcome_names(self.table));
        let reader = reader.with_projection(mask).with_row_groups(vec![group]).with_batch_size(8192).build();
        for batch in reader.map_err(|error| self.failure(error))? {
            let batch = batch.map_err(|error| self.failure(error))?;
            columns::read_outcomes(self.table, &batch, &mut outcomes)
                .ok_or_else(|| self.failure("its rows are not posgame's"))?;
        }
        Ok(outcomes)
    }
}
