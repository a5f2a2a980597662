//! The options of a strategy or a board, as in `name(x=1, y=2)`.

use crate::error::{Error, Result};

/// The values of a strategy's or a board's options in one cell, as in `mine(depth=3)`.
#[derive(Clone, Debug, Default)]
pub struct Options(pub(crate) Vec<(String, f64)>);

impl Options {
    /// The option's value in this cell, or its default.
    ///
    /// # Panics
    /// If the entry did not declare it with `option`.
    pub fn get(&self, name: &str) -> f64 {
        let option = self.0.iter().find(|option| option.0 == name);
        option.unwrap_or_else(|| panic!("the option `{name}` was not declared")).1
    }

    /// These defaults, with the values that `call` gives. It is written as in a cell.
    pub(crate) fn with_those_of(mut self, call: &str) -> Result<Self> {
        let (_, given) = split_call(call)?;
        for (name, value) in &mut self.0 {
            if let Some((_, text)) = given.iter().find(|(other, _)| other == name) {
                *value = text.parse().map_err(Error::failure)?;
            }
        }
        Ok(self)
    }
}

/// The name in a call, without its options.
pub(crate) fn callee(call: &str) -> &str {
    call.split_once('(').map_or(call, |(name, _)| name).trim()
}

/// Splits `name(x=1, y=max(2, n))` into the name and each option's name and value, all unparsed.
pub(crate) fn split_call(text: &str) -> Result<(&str, Vec<(&str, &str)>)> {
    let Some((name, rest)) = text.split_once('(') else { return Ok((text.trim(), Vec::new())) };
    let malformed = |cause: &str| {
        Error::input(format!("the options of `{}` {cause}", name.trim()))
            .remedy("write them as name(x=1, y=2), in quotes if that stands inside [ ]")
    };
    let inside = rest.trim_end().strip_suffix(')').ok_or_else(|| malformed("have no closing parenthesis"))?;
    let mut depth = 0;
    let items = inside.split(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    });
    let options = items.filter(|item| !item.trim().is_empty()).map(|item| {
        let (option, value) = item.split_once('=').ok_or_else(|| malformed("need a name and `=` each"))?;
        Ok((option.trim(), value.trim()))
    });
    Ok((name.trim(), options.collect::<Result<_>>()?))
}
