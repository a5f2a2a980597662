//! A game for the terminal.

use super::Replay;
use super::board_view::BoardView;
use super::narrative::settings;
use super::prelude::*;

/// A Hex board of this side is 80 columns wide.
const MOST_SIDE: u64 = 26;

pub(super) fn text(replay: &Replay) -> String {
    let mut lines = vec![format!("Trial {} of cell {}", replay.trial, replay.cell.id())];
    lines.extend(heading(&replay.cell, &replay.record, &replay.view, &replay.purpose));
    lines.push(String::new());
    lines.extend(replay.commentary().map(|(number, line)| format!("{number:>4}  {line}")));
    lines.push(String::new());
    lines.extend(diagram(&replay.record, &replay.view));
    lines.extend(replay.ending());
    if replay.difference().is_none() {
        lines.push("This agrees with the stored row.".into());
    }
    lines.join("\n") + "\n"
}

/// The lines that say which game it is.
pub(crate) fn heading(cell: &Cell, record: &Record, view: &BoardView, purpose: &str) -> Vec<String> {
    let settings = settings(cell, record).chunks(6).map(|settings| settings.join(", ")).collect_vec();
    let lines = settings.into_iter().chain(view.absence(record)).chain([purpose.into()]);
    lines.filter(|line| !line.is_empty()).map(|line| format!("  {line}")).collect()
}

/// The latest position, if the board is small and flat.
pub(crate) fn diagram(record: &Record, view: &BoardView) -> Vec<String> {
    let (n, slant) = match view.kind {
        Layout::Cube { n: n @ ..=MOST_SIDE, d: 2 } => (n, 0),
        Layout::Hex { n: n @ ..=MOST_SIDE } => (n, 1),
        _ => return Vec::new(),
    };
    let owners: HashMap<Element, Seat> = record.claims().map(|(seat, element)| (element, seat)).collect();
    let row = |row: u64| {
        let unowned = |square| if record.absent.contains(&square) { '#' } else { '.' };
        let squares = (0..n).map(|column| Element(row * n + column));
        let mut marks = squares.map(|square| owners.get(&square).map_or(unowned(square), |&seat| ['X', 'O'][seat]));
        format!("  {}{:>2} {}", " ".repeat(row as usize * slant), row + 1, marks.join(" "))
    };
    let columns = format!("     {}", (1..=n).map(|column| column % 10).join(" "));
    let [first, second] = record.game.rules.roles;
    [columns].into_iter().chain((0..n).map(row)).chain([format!("  X is {first}, O is {second}\n")]).collect()
}
