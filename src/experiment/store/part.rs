//! One Parquet file of raw rows.
//!
//! Its name holds a hash of its bytes, which shows damage. Its footer lists the runs of trials in it, so that a run
//! can resume without decoding a row, and the parts that it was merged from.

use arrow_array::new_null_array;
use bytes::Bytes;
use parquet::arrow::ProjectionMask;
use parquet::arrow::arrow_reader::{ArrowReaderMetadata, ParquetRecordBatchReaderBuilder, RowSelection};
use parquet::file::metadata::KeyValue;
use serde::{Deserialize, Serialize};

use super::columns::{self, Row};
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

pub(super) struct Part {
    pub name: String,
    pub footer: Footer,
    /// Judged by its columns, whichever folder it is in.
    pub table: RawKind,
    path: PathBuf,
    pub rows: u64,
    columns: usize,
    /// The first row of each row group.
    starts: Vec<u64>,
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
    let (old, schema) =
        (Bytes::from(fs::read(&part.path).map_err(|error| part.failure(error))?), columns::schema(part.table));
    let ends = part.starts.iter().skip(1).chain([&part.rows]);
    let groups = part.starts.iter().zip(ends).enumerate().map(|(group, (start, end))| {
        let later = schema.fields()[part.columns..].iter();
        let nulls = later.map(|field| (field.name(), new_null_array(field.data_type(), (end - start) as usize), true));
        let nulls = RecordBatch::try_from_iter_with_nullable(nulls).map_err(Error::failure);
        Ok([(old.clone(), group), (to_parquet([nulls], None)?.into(), 0)])
    });
    splice(schema.clone(), groups, note(part.footer.runs.clone(), vec![unmarked(&part.name)])?)
}

/// The bytes of a part that holds all the rows of `parts`, and replaces them.
pub(super) fn merge(parts: &[&Part]) -> Result<Vec<u8>> {
    let columns = RecordBatch::new_empty(parts[0].reader()?.schema().clone());
    let batches = parts.iter().map(|part| -> Result<_> {
        let reader = part.reader()?.with_batch_size(4096).build().map_err(|error| part.failure(error))?;
        Ok(reader.map(|batch| batch.map_err(|error| part.failure(error))))
    });
    let rows = batches.flatten_ok().map(Result::flatten);
    let runs = parts.iter().flat_map(|part| &part.footer.runs).copied().collect();
    let replaces = parts.iter().map(|part| unmarked(&part.name)).collect();
    to_parquet(std::iter::once(Ok(columns)).chain(rows), Some(note(runs, replaces)?))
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
        if part_name(&fs::read(&path).map_err(|error| failed(&error))?) != unmarked(name) {
            return Ok(None);
        }
        let file = File::open(&path).map_err(|error| failed(&error))?;
        let metadata = ArrowReaderMetadata::load(&file, Default::default()).map_err(|error| failed(&error))?;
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
        Ok(Some(Self { name: name.into(), footer, table, path, rows, columns, starts }))
    }

    /// Whether it lacks columns of the present format.
    pub fn is_outdated(&self) -> bool {
        self.columns < columns::schema(self.table).fields().len()
    }

    /// The row group that holds `row`, and the row's place in it.
    pub fn locate(&self, row: u64) -> (usize, usize) {
        let group = self.starts.partition_point(|&start| start <= row) - 1;
        (group, (row - self.starts[group]) as usize)
    }

    fn failure(&self, error: impl std::fmt::Display) -> Error {
        Error::file("read", &self.path, error)
    }

    /// It reads the metadata again, which would take 15 kB a row group to keep.
    fn reader(&self) -> Result<ParquetRecordBatchReaderBuilder<File>> {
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
