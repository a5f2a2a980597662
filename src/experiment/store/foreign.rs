//! Files that posgame did not write, under names that it needs. They are renamed, and never overwritten.

use parquet::file::metadata::ParquetMetaDataReader;

use super::directory::Directory;
use super::prelude::*;

/// How the library that posgame writes with signs its files. pandas, polars, R and DuckDB each have their own name.
const WRITER: &str = "parquet-rs";

impl Directory {
    /// Writes a summary. Returns a warning if another program's file was in the way.
    pub fn write_table(&self, name: &str, bytes: &[u8]) -> Result<Option<String>> {
        debug_assert!(DERIVED.contains(&name), "{name} would outlive its config");
        let warning = self.set_aside_foreign_table(name)?;
        self.write(name, bytes).map(|()| warning)
    }

    /// Writes a board. Returns a warning if another file was in the way.
    pub fn write_board(&self, name: &str, bytes: &[u8]) -> Result<Option<String>> {
        let differs = fs::read(self.path().join(name)).is_ok_and(|there| there != bytes);
        let warning = differs.then(|| self.set_aside(name)).transpose()?;
        self.write(name, bytes).map(|()| warning)
    }

    pub(super) fn set_aside_foreign_table(&self, name: &str) -> Result<Option<String>> {
        let Ok(file) = File::open(self.path().join(name)) else { return Ok(None) };
        let footer = ParquetMetaDataReader::new().parse_and_finish(&file);
        let is_ours = footer.is_ok_and(|it| it.file_metadata().created_by().is_some_and(|by| by.starts_with(WRITER)));
        (!is_ours).then(|| self.set_aside(name)).transpose()
    }

    /// Renames a file, and returns the warning.
    pub(super) fn set_aside(&self, name: &str) -> Result<String> {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let mut names = (1..).map(|number| format!("{stem}.kept-{number}.{extension}"));
        let kept = names.find(|name| !self.path().join(name).exists()).expect("a folder is finite");
        self.rename(name, &kept)?;
        Ok(format!("{name} was not as posgame wrote it, and is kept as {kept}"))
    }
}
