//! Reading a whole table of a directory by its name.

use parquet::arrow::arrow_reader::ParquetRecordBatchReaderBuilder;
use parquet::file::reader::ChunkReader;

use super::prelude::*;
use super::raw_table::RawTable;
use super::{Allowance, Directory, Manifest};
use crate::error::unknown;

const BATCH_ROWS: usize = 1 << 14;
/// The most raw rows that are read whole.
const MOST_RAW_ROWS: u64 = 1_000_000;

pub(crate) fn summary_names() -> impl Iterator<Item = &'static str> {
    DERIVED.into_iter().map(|file| file.trim_end_matches(".parquet"))
}

/// The rows of a summary or of a raw folder. It changes nothing, and does not wait for a run that is going on.
pub(crate) fn read_table(path: &Path, name: &str) -> Result<impl Iterator<Item = Result<RecordBatch>> + use<>> {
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
        let directory = Directory::inspect(path)?;
        let parts = RawTable::load(&directory, RawKind::ALL[index], &mut HashMap::new(), Allowance::default())?.parts;
        if parts.iter().map(|part| part.rows).sum::<u64>() > MOST_RAW_ROWS {
            return Err(Error::input(format!("`{wanted}` has more rows than the limit of 1,000,000"))
                .remedy("read it with `posgame.load` in Python, or with DuckDB or R"));
        }
        parts.iter().map(|part| path.join(RAW[index]).join(&part.name)).collect()
    } else {
        return Err(unknown("table", name, summary_names().chain(RAW), None));
    };
    let read = |file: PathBuf| {
        let opened = File::open(&file).map_err(|error| Error::file("read", &file, error))?;
        decode(opened).map_err(|error| error.during(format!("in {}", file.display())))
    };
    Ok(files.into_iter().map(read).flatten_ok().map(Result::flatten))
}

/// A warning if shards have added rows since the summaries were written.
pub(crate) fn unsummarised_rows(path: &Path) -> Result<Option<String>> {
    let (directory, mut is_marked) = (Directory::unclaimed(path), false);
    for folder in RAW {
        is_marked |= directory.list(folder)?.iter().any(|name| unmarked(name) != *name);
    }
    let is_outdated = is_marked && DERIVED.iter().any(|name| path.join(name).exists());
    Ok(is_outdated.then(|| {
        format!("shards have added rows to {} that its summaries lack; `posgame report` adds them", path.display())
    }))
}

/// The batches of a Parquet file.
pub(crate) fn decode(file: impl ChunkReader + 'static) -> Result<impl Iterator<Item = Result<RecordBatch>>> {
    let reader = ParquetRecordBatchReaderBuilder::try_new(file).and_then(|it| it.with_batch_size(BATCH_ROWS).build());
    Ok(reader.map_err(Error::failure)?.map(|batch| batch.map_err(Error::failure)))
}
