//! A cell like a given one, on a smaller board.

use crate::game::cell::Cell;
use crate::game::model::fixes_its_order;
use crate::game::parameters::{Key, Value};

/// `cell` with `n` in place of its own. A plan has no formulas, so each other number keeps its power of n: b = √n stays
/// that. A time that is a power of n is then the same power here. A number up to 2 ln n counts as a constant.
pub(super) fn smaller(cell: &Cell, n: u64) -> Cell {
    let (Some(full), mut small) = (cell.n.filter(|&full| full != n), cell.clone()) else { return cell.clone() };
    // Options such as the rows of a grid fix its n.
    if cell.board.as_deref().is_some_and(fixes_its_order) {
        return small;
    }
    let (full, n) = (full as f64, n as f64);
    let scaled = |x: f64| if x <= 2.0 * full.ln() { x } else { x.powf(n.ln() / full.ln()).max(1.0) };
    for key in [Key::N, Key::K, Key::D, Key::M, Key::Margin, Key::A, Key::B] {
        let value = cell
            .get(key)
            .and_then(Value::number)
            .map(|x| if key == Key::Margin { scaled(x) } else { scaled(x).round() });
        small.set(key, value.map(Value::Real));
    }
    small.p = cell.p.map(|p| (scaled(p * full) / n).min(1.0));
    small
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::cell;

    #[test]
    fn powers_of_n_shrink_and_constants_stay() {
        let cell =
            cell! { n: Some(1_000_000), k: Some(6), a: Some(1), b: Some(1000), p: Some(2e-5), ..Cell::default() };
        let small = smaller(&cell, 100);
        assert_eq!([small.n, small.k, small.a, small.b, small.m], [Some(100), Some(6), Some(1), Some(10), None]);
        assert!((small.p.unwrap() - 0.2).abs() < 1e-12 && smaller(&cell, 1_000_000) == cell);
    }
}
