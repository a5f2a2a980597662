//! What a board's elements are called.

use super::prelude::*;

pub(crate) struct BoardView {
    pub kind: Layout,
    pub board: Board,
    pub file: Option<Arc<Contents>>,
    /// The labels with which each seat owns its elements.
    pub labels: [Labels; 2],
}

impl BoardView {
    pub fn new(record: &Record, cell: &Cell) -> Self {
        let (kind, board) = (record.layout.clone(), record.board.whole().clone());
        Self { kind, board, file: cell.contents.clone(), labels: record.game.labels }
    }

    pub fn elements(&self) -> Vec<Element> {
        FreeSet::new(self.board.clone()).iter().collect()
    }

    /// What the file calls the vertex or point with this index.
    pub fn label(&self, index: usize) -> Option<&str> {
        Some(&self.file.as_ref()?.labels.as_ref()?[index])
    }

    pub fn vertex(&self, v: Vertex) -> String {
        self.label(v.index()).map_or_else(|| v.0.to_string(), String::from)
    }

    /// Their names, or the first few of very many.
    pub fn vertices(&self, vertices: &[Vertex]) -> String {
        first_and_last(&vertices.iter().map(|&v| quoted(&self.vertex(v))).collect_vec(), 60)
    }

    /// Which elements `keep` has left out, if any.
    pub fn absence(&self, record: &Record) -> Option<String> {
        (!record.absent.is_empty())
            .then(|| format!("Not in play: {}", self.list(record.absent.iter().copied(), Labels::None)))
    }

    /// From 1: row and column, after any layers; or the box, and the place in it. Other boards have none.
    pub fn coordinates(&self, element: Element) -> Vec<u64> {
        let digits = |n: u64, d: u32| (0..d).rev().map(|axis| element.0 / n.pow(axis) % n + 1).collect();
        match &self.kind {
            &Layout::Cube { n, d } => digits(n, d),
            &Layout::Hex { n } => digits(n, 2),
            Layout::Boxes(boxes) => <[u64; 2]>::from(boxes.locate(element)).map(|index| index + 1).into(),
            Layout::Graph | Layout::Vertices | Layout::Points => Vec::new(),
        }
    }

    /// An element's name in text: `3-7` for an edge, `(2,1)` for a square of a grid.
    pub fn name(&self, element: Element) -> String {
        match self.kind {
            Layout::Graph => self.board.ends(element).ends().map(|v| quoted(&self.vertex(v))).join("-"),
            Layout::Vertices => quoted(&self.vertex(element.vertex())),
            Layout::Points => self.label(element.index()).map_or_else(|| (element.0 + 1).to_string(), quoted),
            _ => format!("({})", self.coordinates(element).iter().join(",")),
        }
    }

    /// The same with its label: `7>3` for an arc, and `4:0` for vertex 4 with colour 0.
    pub fn labelled(&self, element: Element, labels: Labels) -> String {
        match labels {
            Labels::None => self.name(element),
            Labels::Directions => self.board.arc(element).map(|v| quoted(&self.vertex(v))).join(">"),
            Labels::Colours(_) => format!("{}:{}", self.name(element), labels.split(element).1),
        }
    }

    /// The vertices of a walk with these `steps`, as `0>3>1`.
    pub fn walk(&self, steps: &[Element]) -> String {
        let start = steps.first().map(|&step| self.board.arc(step)[0]);
        start
            .into_iter()
            .chain(steps.iter().map(|&step| self.board.arc(step)[1]))
            .map(|v| quoted(&self.vertex(v)))
            .join(">")
    }

    pub fn list(&self, elements: impl IntoIterator<Item = Element>, labels: Labels) -> String {
        let names = elements.into_iter().map(|element| self.labelled(element, labels)).join(" ");
        if names.is_empty() { "nothing".into() } else { names }
    }
}

/// A label that could be taken for several, or for an edge, gets quotes. What cannot be printed is escaped.
fn quoted(label: &str) -> String {
    let is_plain = !label.is_empty() && label.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '.');
    if is_plain { label.into() } else { format!("{label:?}") }
}
