//! The limit law of a hitting time or win time, with its source.

use crate::game::goal::{Goal, Law};
use crate::game::model::Model;
use crate::math::graph::pairs;
use crate::math::stats::partition_point;

/// An asymptotic distribution, evaluated at one n. It bounds nothing at that n.
#[derive(Clone, Debug)]
pub(crate) struct Limit {
    law: Law,
    n: u32,
    pub name: &'static str,
    pub source: &'static str,
}

impl Limit {
    /// The laws are those of the process on K_n.
    pub fn of(goal: &dyn Goal, model: &Model) -> Option<Self> {
        let law = goal.law().filter(|_| model.is_in_complete_graph() && !goal.is_hopeless(&model.host))?;
        let (name, source) = match law {
            // The law is for fixed k. Beyond ln n its formula even falls with k.
            Law::Degree { k, .. } if f64::from(k) > libm::log(model.host.order().into()) => return None,
            Law::Degree { spare: 0, .. } => {
                ("Gumbel limit", "the time of minimum degree k: Erdős and Rényi 1959, 1961")
            }
            Law::Degree { .. } => ("Poisson limit", "the number of vertices of degree below k: Erdős and Rényi 1961"),
            Law::Copy { .. } => ("Poisson limit", "copies of a strictly balanced graph: Bollobás 1981"),
            Law::Giant(_) => ("giant component limit", "the size of the giant component: Erdős and Rényi 1960"),
        };
        Some(Self { law, n: model.host.order(), name, source })
    }

    /// The probability of a time of at most `time`.
    pub fn cdf(&self, time: f64) -> f64 {
        self.law.cdf(self.n, time)
    }

    /// That probability in symbols.
    pub fn formula(&self) -> String {
        self.law.formula()
    }

    /// The least time that has this probability, unless that is beyond the board.
    pub fn quantile(&self, level: f64) -> Option<f64> {
        let size = pairs(self.n.into());
        let time = partition_point(1, size + 1, |time| self.cdf(time as f64) >= level);
        (time <= size).then_some(time as f64)
    }
}
