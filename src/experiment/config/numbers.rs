//! The values of a numeric key: numbers, formulas and ranges, alone or in a list.

use super::prelude::*;
use super::yaml::{Content, Node, normal};

/// A formula, and where it was written.
#[derive(Clone, Debug)]
pub(super) struct Expression {
    pub formula: Formula,
    pub place: Place,
}

/// The values of the names in formulas.
pub(super) type Lookup<'a> = &'a dyn Fn(&str) -> f64;

impl Expression {
    pub fn parse(text: &str, place: &Place) -> Result<Self> {
        Ok(Self { formula: Formula::parse(text).map_err(|error| error.at(place))?, place: place.clone() })
    }

    pub fn of(node: &Node, what: &str) -> Result<Self> {
        Self::parse(node.text(what)?, &node.place)
    }

    /// Its value for the key `name`, checked against `domain`, and rounded if the key takes integers.
    pub fn value(&self, name: &str, domain: Domain, lookup: Lookup) -> Result<Value<'static>> {
        let fault = |cause: String, remedy: &str| Err(error_at(&self.place, cause, remedy));
        if let Domain::Integer { least, most } = domain {
            match (self.formula.exact(), self.formula.literal()) {
                (_, Some(literal)) if let Some(thousands) = self.formula.as_thousands() => {
                    let remedy = "write a whole number without a point, as 1000 or 1_000";
                    return fault(format!("`{name}` could be {literal} or {thousands} here"), remedy);
                }
                (Some(exact), _) if (least..=most).contains(&exact) => return Ok(Value::Integer(exact)),
                (Some(exact), _) if exact > most => {
                    return fault(format!("`{name}` is {exact}, but must be at most {most}"), "lower it");
                }
                (_, Some(literal)) if literal.is_finite() && literal.fract() != 0.0 => {
                    let remedy = format!("write {} or {}", literal.floor(), literal.ceil());
                    return fault(format!("`{name}` must be a whole number, not {literal}"), &remedy);
                }
                _ => {}
            }
        }
        admit(name, domain, self.formula.evaluate(lookup), &self.place)
    }

    pub fn number(&self, name: &str, domain: Domain, lookup: Lookup) -> Result<f64> {
        Ok(self.value(name, domain, lookup)?.number().expect("a formula's value is a number"))
    }
}

fn admit(name: &str, domain: Domain, value: f64, place: &Place) -> Result<Value<'static>> {
    let value = domain.admit(name, value).map_err(|error| error.at(place))?;
    let Domain::Integer { most, .. } = domain else { return Ok(Value::Real(value)) };
    Ok(Value::Integer((value as u64).min(most)))
}

#[derive(Debug)]
pub(super) enum Item {
    One(Expression),
    Range(Box<Range>),
}

#[derive(Debug)]
pub(super) struct Range {
    pub from: Expression,
    pub to: Expression,
    step: Option<Expression>,
    count: Option<Expression>,
    log: bool,
    place: Place,
}

impl Item {
    /// The items of a list, or a single item.
    pub fn list(node: &Node, what: &str) -> Result<Vec<Self>> {
        let nodes = node.items(what)?;
        // In [0,5, 1, 1,5], the commas with no space after them are unlikely to separate values.
        let is_tight = |[one, next]: &[Node; 2]| {
            let around = one.place.document.text.get(one.place.bytes.end.saturating_sub(1)..=next.place.bytes.start);
            matches!(around.map(str::as_bytes), Some([b'0'..=b'9', b',', b'0'..=b'9']))
        };
        let tight: Vec<bool> = nodes.array_windows().map(is_tight).collect();
        if tight.contains(&true) && tight.contains(&false) && !tight.array_windows().any(|pair| *pair == [true; 2]) {
            let cause = "a comma between two digits of this list could be a decimal comma or a thousands separator";
            return Err(node.error(cause, "write 0.5 and 1000, and put a space after each comma that separates values"));
        }
        nodes.iter().map(|node| Self::parse(node, what)).collect()
    }

    pub fn parse(node: &Node, what: &str) -> Result<Self> {
        match &*node.content {
            Content::Map(pairs) => Ok(Self::Range(Box::new(Range::parse(pairs, node)?))),
            _ => Ok(Self::One(Expression::of(node, what)?)),
        }
    }

    pub fn expressions(&self) -> Vec<&Expression> {
        match self {
            Self::One(expression) => vec![expression],
            Self::Range(range) => [&range.from, &range.to].into_iter().chain(&range.step).chain(&range.count).collect(),
        }
    }

    pub fn count(&self, lookup: Lookup) -> Result<u64> {
        if let Self::Range(range) = self { Ok(range.points(lookup)?.0) } else { Ok(1) }
    }

    /// Calls `visit` on each value in turn, or on the last alone.
    pub fn each(
        &self,
        only_last: bool,
        name: &str,
        domain: Domain,
        lookup: Lookup,
        visit: &mut dyn FnMut(Value<'static>) -> Result<()>,
    ) -> Result<()> {
        match self {
            Self::One(expression) => visit(expression.value(name, domain, lookup)?),
            Self::Range(range) => {
                let (count, nth) = range.points(lookup)?;
                (if only_last { count - 1 } else { 0 }..count).try_for_each(|index| {
                    let value = if let Domain::Real { .. } = domain { tidy(nth(index)) } else { nth(index) };
                    visit(admit(name, domain, value, &range.place)?)
                })
            }
        }
    }
}

/// The values of a list, in order. Values that differ only by rounding errors, as 0.3 and 0.1 + 0.2 do, count as one:
/// it has the position of the first and the digits of the shortest.
pub(super) fn distinct_reals(items: &[Item], name: &str, domain: Domain, lookup: Lookup) -> Result<Vec<f64>> {
    let mut values: Vec<(usize, f64)> = Vec::new();
    for item in items {
        item.each(false, name, domain, lookup, &mut |value| {
            values.extend(value.number().map(|real| (values.len(), real)));
            Ok(())
        })?;
    }
    values.sort_by(|one, other| one.1.total_cmp(&other.1));
    values.dedup_by(|later, kept| {
        let are_same = later.1 - kept.1 <= 1e-14 * kept.1.abs();
        if are_same {
            *kept = (kept.0.min(later.0), std::cmp::min_by_key(kept.1, later.1, |real| format!("{real:e}").len()));
        }
        are_same
    });
    values.sort_by_key(|value| value.0);
    Ok(values.into_iter().map(|value| value.1).collect())
}

/// Rounds to 14 digits, so that the third of 0.1, 0.2, … is the same cell as a 0.3 that was typed.
fn tidy(value: f64) -> f64 {
    format!("{value:.13e}").parse().unwrap_or(value)
}

impl Range {
    fn parse(pairs: &[(Node, Node)], node: &Node) -> Result<Self> {
        const PARTS: [&str; 5] = ["from", "to", "step", "count", "scale"];
        let (mut parts, mut log, mut seen) = ([None, None, None, None], false, [false; 5]);
        for (key, value) in pairs {
            let name = normal(key.text("a key")?);
            let Some(index) = PARTS.iter().position(|&part| part == name) else {
                let error = unknown("part of a range", &name, PARTS, None).at(&key.place);
                return Err(match (name.contains(':'), name.starts_with(|c: char| c.is_ascii_digit())) {
                    (true, _) => error.remedy("YAML needs a space after the colon"),
                    (_, true) => error.remedy("a comma split a number: write 0.5 and 1000, not 0,5 and 1,000"),
                    _ => error,
                });
            };
            if std::mem::replace(&mut seen[index], true) {
                return Err(key.error(format!("`{name}` is given twice"), "remove one"));
            }
            if name == "scale" {
                let scale = normal(value.text("`scale`")?);
                if !["linear", "log"].contains(&scale.as_str()) {
                    return Err(unknown("scale", &scale, ["linear", "log"], None).at(&value.place));
                }
                log = scale == "log";
            } else {
                parts[index] = Some(Expression::of(value, &format!("`{name}`"))?);
            }
        }
        match parts {
            [_, _, Some(_), Some(_)] => Err(node.error("this range has both `step` and `count`", "keep one")),
            [_, _, None, None] if log => {
                Err(node.error("a range on a log scale needs `count` or `step`", "`step` is then a factor, such as 10"))
            }
            [Some(from), Some(to), step, count] => Ok(Self { from, to, step, count, log, place: node.place.clone() }),
            _ => Err(node.error("a range needs `from` and `to`", "as in {from: 1, to: 10}")),
        }
    }

    /// Whether it says only where it begins and ends.
    pub fn is_plain(&self) -> bool {
        self.step.is_none() && self.count.is_none()
    }

    /// The number of values, and a function from an index to its value.
    fn points(&self, lookup: Lookup) -> Result<(u64, impl Fn(u64) -> f64)> {
        let real = |expression: &Expression, name| expression.number(name, Domain::ANY_REAL, lookup);
        let (from, to, log) = (real(&self.from, "from")?, real(&self.to, "to")?, self.log);
        let fault = |cause: String, remedy: &str| Err(error_at(&self.place, cause, remedy));
        if to < from {
            return fault(format!("this range runs backwards, from {from} to {to}"), "exchange its ends");
        }
        if log && from <= 0.0 {
            return fault(format!("a log scale cannot begin at {from}"), "begin above 0");
        }
        let span = if log { libm::log(to / from) } else { to - from };
        let is_within_a_step = span > 0.0 && span < 1.0 && from.fract() + to.fract() != 0.0;
        let (count, stride) = match (&self.count, &self.step) {
            (Some(count), _) => {
                let count = count.number("count", Domain::integers_from(1), lookup)?;
                if count == 1.0 && span > 0.0 {
                    return fault("one value cannot include both ends of this range".into(), "raise `count`");
                }
                (count, span / (count - 1.0).max(1.0))
            }
            (None, None) if is_within_a_step && self.to.formula.literal().is_some() => {
                let cause = format!("the default step of 1 is longer than this range from {from} to {to}");
                return fault(cause, "give it a `step` or a `count`");
            }
            (None, step) => {
                let step = step.as_ref().map_or(Ok(1.0), |step| real(step, "step"))?;
                if step <= f64::from(log) {
                    let remedy = if log { "on a log scale it is a factor above 1" } else { "make it positive" };
                    return fault(format!("a `step` of {step} never reaches the end of this range"), remedy);
                }
                let stride = if log { libm::log(step) } else { step };
                ((span / stride + 1e-9).floor() + 1.0, stride)
            }
        };
        let nth = move |index: u64| match index as f64 * stride {
            offset if (offset - span).abs() <= 1e-9 * stride => to,
            offset if log => from * libm::exp(offset),
            // Where `from` and the offset cancel, what remains is rounding error.
            offset if (from + offset).abs() <= 1e-9 * stride && index > 0 => 0.0,
            offset => from + offset,
        };
        Ok((count as u64, nth))
    }
}
