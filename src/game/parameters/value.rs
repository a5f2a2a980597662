//! The value of a key, and the values that a key admits.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::error::{Error, Result};

/// The values that a key can have.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Domain {
    Integer { least: u64, most: u64 },
    Real { least: f64, most: f64 },
    Text,
    Flag,
}

/// Above every board's size, and low enough that a + b fits in the tables' Int64.
const MOST: u64 = 1_000_000_000_000_000_000;

impl Domain {
    pub const ANY_REAL: Self = Self::Real { least: f64::MIN, most: f64::MAX };

    pub const fn integers_from(least: u64) -> Self {
        Self::Integer { least, most: MOST }
    }

    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Integer { .. } | Self::Real { .. })
    }

    /// `value` as `name` takes it: rounded to the nearest integer if need be, and checked.
    pub fn admit(self, name: &str, value: f64) -> Result<f64> {
        let (rounded, least, most) = match self {
            Self::Integer { least, most } => (value.round(), least as f64, most as f64),
            Self::Real { least, most } => (value, least, most),
            Self::Text | Self::Flag => unreachable!("`{name}` is not numeric"),
        };
        if value.is_nan() {
            Err(Error::input(format!("`{name}` comes out as NaN, which is not a number"))
                .remedy("look for the root or logarithm of a negative number, or for 0/0"))
        } else if value.is_infinite() {
            Err(Error::input(format!("`{name}` comes out infinite"))
                .remedy("look for a division by 0, the logarithm of 0, or an overflow"))
        } else if rounded < least {
            Err(Error::input(format!("`{name}` is {}, but must be at least {least}", Value::Real(value))).remedy(
                format!("raise it; a formula can be capped as max({least}, …), and a range is {{from: 10, to: 20}}"),
            ))
        } else if rounded > most {
            let most = Value::Real(most);
            Err(Error::input(format!("`{name}` is {}, but must be at most {most}", Value::Real(value)))
                .remedy(format!("lower it; a formula can be capped as min({most}, …)")))
        } else {
            // Adding zero turns −0 into 0, which would otherwise be another cell.
            Ok(rounded + 0.0)
        }
    }
}

/// The value of a key in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value<'a> {
    Integer(u64),
    Real(f64),
    Text(&'a str),
    Flag(bool),
}

impl Hash for Value<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match self {
            Self::Integer(integer) => integer.hash(hasher),
            Self::Real(real) => (real + 0.0).to_bits().hash(hasher),
            Self::Text(text) => text.hash(hasher),
            Self::Flag(flag) => flag.hash(hasher),
        }
    }
}

/// A value that can be the key of a map.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Token<'a> {
    Bits(u64),
    Text(&'a str),
}

impl<'a> Value<'a> {
    #[inline]
    pub fn token(self) -> Token<'a> {
        match self {
            Self::Integer(value) => Token::Bits(value),
            Self::Real(value) => Token::Bits(value.to_bits()),
            Self::Text(text) => Token::Text(text),
            Self::Flag(flag) => Token::Bits(flag.into()),
        }
    }

    pub fn number(self) -> Option<f64> {
        match self {
            Self::Integer(value) => Some(value as f64),
            Self::Real(value) => Some(value),
            Self::Text(_) | Self::Flag(_) => None,
        }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Integer(value) => value.fmt(f),
            Self::Real(value) if value != 0.0 && !(1e-5..1e16).contains(&value.abs()) => write!(f, "{value:e}"),
            Self::Real(value) => value.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
        }
    }
}

/// The type of a field that holds a [`Value`].
pub(crate) trait Field: Sized {
    fn value(&self) -> Value<'_>;
    fn of(value: Value) -> Option<Self>;
}

impl Field for u64 {
    fn value(&self) -> Value<'_> {
        Value::Integer(*self)
    }

    fn of(value: Value) -> Option<Self> {
        if let Value::Integer(exact) = value { Some(exact) } else { value.number().map(|real| real as u64) }
    }
}

impl Field for f64 {
    fn value(&self) -> Value<'_> {
        Value::Real(*self)
    }

    fn of(value: Value) -> Option<Self> {
        value.number()
    }
}

impl Field for bool {
    fn value(&self) -> Value<'_> {
        Value::Flag(*self)
    }

    fn of(value: Value) -> Option<Self> {
        if let Value::Flag(flag) = value { Some(flag) } else { None }
    }
}

impl Field for Arc<str> {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }

    fn of(value: Value) -> Option<Self> {
        Some(value.to_string().into())
    }
}
