//! The board and the position, as text.

use itertools::Itertools;

use crate::experiment::replay::BoardView;
use crate::experiment::replay::text::diagram;
use crate::game::board::{Board, Element, FreeSet, Labels, Seat};
use crate::game::goal::Layout;
use crate::game::trial::Record;

/// A longer list is cut short.
pub(super) const MOST_LISTED: usize = 120;

pub(super) fn cut_short(view: &BoardView, elements: &[Element], labels: Labels) -> String {
    view.list(elements.iter().copied().take(MOST_LISTED), labels)
        + if elements.len() > MOST_LISTED { " …" } else { "" }
}

/// What a player must know of the board besides its elements: a graph's edges, or a file's winning sets.
pub(super) fn board(view: &BoardView) -> Vec<String> {
    if view.kind == Layout::Vertices {
        let graph: &Board = view.board.vertex_graph();
        let edges =
            BoardView { kind: Layout::Graph, board: graph.clone(), file: view.file.clone(), labels: view.labels };
        let listed = FreeSet::new(graph.clone()).iter().take(MOST_LISTED + 1).collect_vec();
        return vec![format!("  The graph's edges: {}", cut_short(&edges, &listed, Labels::None))];
    }
    let sets = view.file.iter().flat_map(|file| &file.sets).flat_map(|family| family.sets());
    let line =
        |set: &[u32]| format!("  A winning set: {}", view.list(set.iter().map(|&it| Element(it.into())), Labels::None));
    sets.take(MOST_LISTED).map(line).collect()
}

/// Who has what, and what is free.
pub(super) fn position(record: &Record, view: &BoardView) -> Vec<String> {
    let lines = diagram(record, view);
    if !lines.is_empty() {
        return lines;
    }
    let of_seat = |seat: Seat| {
        let owned = record.claims().filter(|claim| claim.0 == seat).map(|claim| claim.1).sorted();
        format!("  {}: {}", record.game.rules.roles[seat], view.list(owned, view.labels[seat]))
    };
    let taken = record.claims().map(|(seat, element)| view.labels[seat].plain(element)).collect_vec();
    let free = format!("  free: {}\n", cut_short(view, &record.all_but(&taken), Labels::None));
    Seat::BOTH.into_iter().map(of_seat).chain([free]).collect()
}
