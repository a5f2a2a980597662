//! The limit laws of hitting times in the random graph process.

use libm::{exp, lgamma, log, log1p, pow};

use crate::game::parameters::Value;
use crate::math::graph::pairs;
use crate::math::superscript::raised;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Law {
    /// The time when at most `spare` vertices have degree below k. Their number is asymptotically Poisson.
    Degree { k: u32, spare: u32 },
    /// The first copy of a strictly balanced graph. The number of copies is asymptotically Poisson.
    Copy { vertices: u32, edges: u64, ln_automorphisms: f64 },
    /// The time when the giant component reaches so many vertices, which is concentrated.
    Giant(u32),
}

impl Law {
    pub fn degree(k: u32) -> Self {
        Self::Degree { k, spare: 0 }
    }

    pub fn clique(k: u32) -> Self {
        Self::Copy { vertices: k, edges: pairs(k.into()), ln_automorphisms: lgamma(f64::from(k) + 1.0) }
    }

    /// The limit's probability that the time on K_n is at most `time`.
    pub fn cdf(self, n: u32, time: f64) -> f64 {
        let (p, n) = (time / pairs(n.into()) as f64, f64::from(n));
        match self {
            Self::Degree { k, spare } => {
                let ln_mean = log(n) + f64::from(k - 1) * log(log(n)) - lgamma(k.into()) - 2.0 * time / n;
                (0..=spare).map(f64::from).map(|count| exp(count * ln_mean - exp(ln_mean) - lgamma(count + 1.0))).sum()
            }
            Self::Copy { vertices, edges, ln_automorphisms } => {
                -libm::expm1(-exp(f64::from(vertices) * log(n) + edges as f64 * log(p) - ln_automorphisms))
            }
            Self::Giant(k) => f64::from(time >= giant_time(n, k)),
        }
    }

    /// [`Self::cdf`] in symbols, as a function of n and the time t.
    pub fn formula(self) -> String {
        match self {
            Self::Degree { k, spare } => {
                let mean = match k {
                    1 => "n exp(−2t/n)".into(),
                    2 => "n ln n exp(−2t/n)".into(),
                    _ => format!("n (ln n){} exp(−2t/n)/{}!", raised(k - 1), k - 1),
                };
                if spare == 0 { format!("exp(−{mean})") } else { format!("P(Poisson({mean}) ≤ {spare})") }
            }
            Self::Copy { vertices, edges, ln_automorphisms } => {
                let automorphisms = Value::Real(exp(ln_automorphisms).round());
                format!("1 − exp(−n{} (2t/(n² − n)){}/{automorphisms})", raised(vertices), raised(edges))
            }
            Self::Giant(k) => format!("a step at t = −n² ln(1 − {k}/n)/{}", 2 * u64::from(k)),
        }
    }

    /// A little past the usual time at this n, which for large parameters the limit misjudges.
    pub fn typical_time(self, n: u32) -> f64 {
        let (size, n) = (pairs(n.into()) as f64, f64::from(n));
        match self {
            Self::Degree { k, .. } => {
                let k = f64::from(k);
                let spread = (2.0 * (k - 1.0) * log(n)).sqrt().min((k - 1.0) * log1p(log(n)));
                n / 2.0 * (log(n) + spread + k.max(1.5) - 0.5)
            }
            Self::Copy { vertices, edges, ln_automorphisms } => {
                size * pow(n, -f64::from(vertices) / edges as f64) * exp(ln_automorphisms / edges as f64)
            }
            Self::Giant(k) => giant_time(n, k).min(n * log(n)),
        }
    }
}

/// With cn/2 edges the giant has βn vertices, where β = 1 − e^(−cβ).
fn giant_time(n: f64, k: u32) -> f64 {
    let share = f64::from(k) / n;
    if share < 1.0 { -log1p(-share) / share * n / 2.0 } else { f64::INFINITY }
}
