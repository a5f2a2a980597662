//! The formulas through which a config's variables act.

use super::keys::{KEYS, Setting};
use super::layers::Experiment;
use super::numbers::{Expression, Item};
use super::prelude::*;
use crate::experiment::plan::Equation;

/// Those that read one of `vars`, each once.
pub(super) fn equations(experiments: &[Experiment], vars: &[String]) -> Vec<Equation> {
    let settings =
        experiments.iter().flat_map(|it| KEYS.iter().filter_map(|key| Some((key.name, it.setting(key.name)?))));
    let named = settings.flat_map(|(key, setting)| formulas(key, setting));
    let reading = named.filter(|(_, it)| it.formula.names().any(|name| vars.iter().any(|var| var == name)));
    let equations = reading.map(|(name, it)| Equation { name: name.into(), formula: it.formula.clone() });
    equations.unique_by(Equation::to_string).collect()
}

/// Each formula of a key's setting, after the name of what it sets.
fn formulas<'a>(key: &'a str, setting: &'a Setting) -> Vec<(&'a str, &'a Expression)> {
    let single = |name: &'a str, items: &'a [Item]| {
        items.iter().filter_map(move |item| if let Item::One(it) = item { Some((name, it)) } else { None })
    };
    match setting {
        Setting::Numbers(items) => single(key, items).collect(),
        Setting::Vars(vars) => vars.iter().flat_map(|var| single(&var.name, &var.items)).collect(),
        Setting::Biases(pairs) => pairs.iter().flat_map(|[a, b]| [("a", a), ("b", b)]).collect(),
        Setting::Calls(calls) => calls.iter().flat_map(|call| &call.options).map(|(name, it)| (&**name, it)).collect(),
        _ => Vec::new(),
    }
}
