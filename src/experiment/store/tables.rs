//! Reading a whole table of a directory by its name.

use parquet::arrow::arrow_reader::ParquetRecordBatchReaderBuilder;
use parquet::file::reader::ChunkReader;

use super::prelude::*;
use super::raw_table::RawTable;
use super::{Directory, Manifest};
use crate::error::unknown;

/// The most raw rows that are read whole.
const MOST_RAW_ROWS: u64 = 1_000_000;

pub(crate) fn summary_names() -> impl Iterator<Item = &'static str> {
    DERIVED.into_iter().map(|file| file.trim_end_matches(".parquet"))
}

/// The rows of a summary or of a raw folder. It changes nothing, and does not wait for a run that is going on.
pub(crate) fn read_table(path: &Path, name: &str) -> Result<Vec<RecordBatch>> {
    Manifest::check(path)?;
    let wanted = name.trim_end_matches('/').trim_end_matches(".parquet").to_lowercase().replace('-', "_");
    let files = if summary_names().any(|name| name == wanted) {
        let file = &format!("{wanted}.parquet");
        if !path.join(file).exists() {
            return Err(Error::input(format!("{} has no {file} yet", path.display()))
                .remedy("`posgame report` writes the summaries from the raw rows"));
        }
        vec![path.join(file)]
    } else if let Some(index) = RAW.iter().position(|folder| *folder == wanted) {
        let parts = RawTable::load(&Directory::inspect(path)?, RawKind::ALL[index])?.parts;
        if parts.iter().map(|part| part.rows).sum::<u64>() > MOST_RAW_ROWS {
            return Err(Error::input(format!("`{wanted}` has more rows than the limit of 1,000,000"))
                .remedy("read it with `posgame.load` in Python, or with DuckDB or R"));
        }
        parts.iter().map(|part| path.join(RAW[index]).join(&part.name)).collect()
    } else {
        return Err(unknown("table", name, summary_names().chain(RAW), None));
    };
    let read = |file: &std::path::PathBuf| {
        let opened = File::open(file).map_err(|error| Error::file("read", file, error))?;
        decode(opened).map_err(|error| error.during(format!("in {}", file.display())))
    };
    files.iter().map(read).collect()
}

/// A Parquet file as one batch.
pub(crate) fn decode(file: impl ChunkReader + 'static) -> Result<RecordBatch> {
    let reader = ParquetRecordBatchReaderBuilder::try_new(file).map_err(Error::failure)?;
    let empty = RecordBatch::new_empty(reader.schema().clone());
    let mut batches = reader.with_batch_size(usize::MAX).build().map_err(Error::failure)?;
    batches.next().unwrap_or(Ok(empty)).map_err(Error::failure)
}
