//! Tables as the bytes of Parquet files.

use arrow_array::RecordBatch;
use arrow_schema::SchemaRef;
use bytes::Bytes;
use parquet::arrow::ArrowWriter;
use parquet::basic::{Compression, Encoding, ZstdLevel};
use parquet::column::writer::ColumnCloseResult;
use parquet::errors::ParquetError;
use parquet::file::metadata::{KeyValue, ParquetMetaDataReader};
use parquet::file::properties::{EnabledStatistics, WriterProperties};

use crate::error::{Error, Result};

/// The rows of a row group, the smallest unit that can be read back.
pub(crate) const GROUP_ROWS: usize = 1 << 16;

fn failed(error: ParquetError) -> Error {
    Error::failure(format!("cannot encode a table: {error}"))
}

fn writer(schema: SchemaRef, note: Option<KeyValue>) -> Result<ArrowWriter<Vec<u8>>> {
    let mut properties = WriterProperties::builder()
        .set_compression(Compression::ZSTD(ZstdLevel::default()))
        .set_max_row_group_row_count(Some(GROUP_ROWS))
        .set_statistics_enabled(EnabledStatistics::Chunk)
        .set_offset_index_disabled(true)
        .set_key_value_metadata(note.map(|note| vec![note]));
    for varied in ["trial", "board_size", "time", "claims"] {
        properties = properties
            .set_column_dictionary_enabled(varied.into(), false)
            .set_column_encoding(varied.into(), Encoding::DELTA_BINARY_PACKED);
    }
    ArrowWriter::try_new(Vec::new(), schema, Some(properties.build())).map_err(failed)
}

/// A Parquet file of `batches`, of which there must be at least one, with `note` in its footer.
pub(crate) fn to_parquet(
    batches: impl IntoIterator<Item = Result<RecordBatch>>,
    note: Option<KeyValue>,
) -> Result<Vec<u8>> {
    let mut batches = batches.into_iter();
    let first = batches.next().expect("a table has a batch, if only for its columns")?;
    let mut writer = writer(first.schema(), note)?;
    for batch in std::iter::once(Ok(first)).chain(batches) {
        writer.write(&batch?).map_err(failed)?;
    }
    writer.into_inner().map_err(failed)
}

/// A Parquet file whose row groups are each copied, undecoded, from the columns of some row groups of other files.
/// Each of those is given as a file and an index.
pub(crate) fn splice<const N: usize>(
    schema: SchemaRef,
    groups: impl Iterator<Item = Result<[(Bytes, usize); N]>>,
    note: KeyValue,
) -> Result<Vec<u8>> {
    let (mut writer, _) = writer(schema, Some(note))?.into_serialized_writer().map_err(failed)?;
    for files in groups {
        let mut group = writer.next_row_group().map_err(failed)?;
        for (file, index) in files? {
            let metadata = ParquetMetaDataReader::new().parse_and_finish(&file).map_err(failed)?;
            for column in metadata.row_group(index).columns() {
                let chunk = ColumnCloseResult {
                    bytes_written: column.compressed_size() as u64,
                    rows_written: column.num_values() as u64,
                    metadata: column.clone(),
                    bloom_filter: None,
                    column_index: None,
                    offset_index: None,
                };
                group.append_column(&file, chunk).map_err(failed)?;
            }
        }
        group.close().map_err(failed)?;
    }
    writer.into_inner().map_err(failed)
}
