//! Drawing a graph whose edges or vertices are the elements.

use super::drawing::{Drawing, Ownership, short};
use super::layout::{Point, places};
use crate::experiment::replay::prelude::*;

const SIDE: f64 = 560.0;
/// More labels than this would only cover each other. They still show as tooltips.
const MOST_LABELS: u32 = 100;
const MOST_LETTERS: usize = 12;

/// A drawn vertex's colour turns by the golden angle from one colour of the game to the next, so that none repeats.
const HUE_STEP: f64 = 137.5;

/// Where the vertices are, and how they are shown.
struct Picture<'a> {
    owners: &'a Ownership<'a>,
    graph: &'a Board,
    places: Vec<Point>,
    /// The share of the square that is shown along each axis.
    extent: [f64; 2],
    names: Vec<String>,
    /// Whether the names stand inside the vertices, and else whether they stand beside them.
    inside: bool,
    labelled: bool,
    radius: f64,
    font: f64,
    margin: [f64; 2],
}

pub(super) fn draw(owners: &Ownership) -> Drawing {
    let (replay, picture) = (owners.replay, Picture::new(owners));
    let terminals = match replay.record.game.capabilities().terminals {
        Some(Terminals::Pair(s, t)) => vec![s, t],
        _ => Vec::new(),
    };
    let shapes = html! {
        (picture.edges())
        (picture.walker())
        @for [x, y] in owners.marked.iter().sorted().map(|&v| picture.at(v)) {
            circle.marked cx=(snap(x)) cy=(snap(y)) r=(snap(picture.radius + 9.0)) {}
        }
        @for v in Vertex::all(picture.graph.order()) { (picture.vertex(v, terminals.contains(&v))) }
    };
    let other = replay.role(Seat::Breaker);
    let mut caption = match replay.view.labels[Seat::Maker] {
        Labels::Colours(_) => {
            "A vertex has its colour, with that colour's number beside it. Its rim shows who coloured it.".into()
        }
        _ if replay.view.kind == Layout::Vertices => {
            format!("Free vertices are hollow, {other}'s are squares, and the latest have a thick rim.")
        }
        _ => format!("Free edges are grey, {other}'s are dashed, and the latest are thick."),
    };
    let notes = [
        (!terminals.is_empty(), " The terminals are filled in."),
        (replay.record.game.rules.walks(Seat::Maker), " A ring shows where walker stands."),
        (!replay.record.absent.is_empty(), " Vertices that are not in play are faint."),
    ];
    caption.extend(notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)));
    let [width, height] = [0, 1].map(|axis| picture.extent[axis] * SIDE + 2.0 * picture.margin[axis]);
    Drawing::of_shapes("graph", [width, height], shapes, caption)
}

impl<'a> Picture<'a> {
    fn new(owners: &'a Ownership<'a>) -> Self {
        let (view, graph) = (&owners.replay.view, owners.replay.view.board.vertex_graph());
        let (n, names) = (graph.order(), Vertex::all(graph.order()).map(|v| view.vertex(v)).collect_vec());
        let letters = names.iter().map(|name| name.chars().count()).max().unwrap_or(0).min(MOST_LETTERS);
        let (inside, labelled) = (letters <= 2 && n <= 50, n <= MOST_LABELS);
        let [least, most] = if view.kind == Layout::Vertices { [4.0, 9.0] } else { [1.5, 7.0] };
        let radius = if inside { (550.0 / f64::from(n)).min(17.0) } else { (500.0 / f64::from(n)).clamp(least, most) };
        let font = snap(if inside { radius * 1.1 } else { (1000.0 / f64::from(n)).min(15.0) });
        let has_marks = view.kind == Layout::Vertices || owners.replay.record.game.rules.walks(Seat::Maker);
        let rim = radius + if has_marks { 18.0 } else { 11.0 };
        let margin = if inside || !labelled { [rim; 2] } else { [24.0 + 0.75 * font * letters as f64, 34.0] };
        let places = places(graph);
        let extent = [1.0, places.iter().map(|place| place[1].abs()).fold(0.0, f64::max)];
        Self { owners, graph, places, extent, names, inside, labelled, radius, font, margin }
    }

    fn at(&self, v: Vertex) -> Point {
        [0, 1].map(|axis| self.margin[axis] + (self.places[v.index()][axis] + self.extent[axis]) * SIDE / 2.0)
    }

    fn edges(&self) -> Markup {
        let (owners, graph) = (self.owners, self.graph);
        let edges = FreeSet::new(graph.clone()).iter().collect_vec();
        let bundles = edges.iter().copied().into_group_map_by(|&edge| graph.ends(edge).ends().map(|v| v.0));
        // What matters most is drawn last, and so on top.
        let layer =
            |edge: &_| (owners.witness.contains(edge), owners.taken.get(edge).map(|owner| owner.0 == Seat::Maker));
        let line = snap((40.0 / (edges.len() as f64).sqrt()).clamp(1.0, 3.5));
        html! {
            g style={ "--line: " (line) } {
                @for edge in edges.iter().copied().sorted_by_key(layer) {
                    @let ends = graph.ends(edge).ends();
                    @let bundle = &bundles[&ends.map(|v| v.0)];
                    @let rank = bundle.partition_point(|&other| other < edge) as f64 - (bundle.len() - 1) as f64 / 2.0;
                    @let (points, bend) = (ends.map(|v| self.at(v)), rank * (120.0 / bundle.len() as f64).min(36.0));
                    @if owners.replay.view.kind == Layout::Vertices {
                        path.link d=(arc(points, bend)) {}
                    } @else {
                        (owners.mark(edge, html! {
                            path d=(arc(points, bend)) {}
                            @if let Some(&label) = owners.labels.get(&edge) { (arrowhead(points, bend, label == 1, 6.0 + 4.0 * line)) }
                        }))
                    }
                }
            }
        }
    }

    /// A ring for each of Walker's turns, which shows from that step until her next.
    fn walker(&self) -> Markup {
        let moves = (1..).zip(&self.owners.replay.record.moves);
        let places = moves.filter_map(|(step, one)| Some((step, self.graph.arc(*one.walk.last()?)[1]))).collect_vec();
        html! {
            @for (index, &(step, v)) in places.iter().enumerate() {
                @let ([x, y], next) = (self.at(v), places.get(index + 1).map(|next| next.0));
                circle.place.elsewhere[next.is_some()] data-from=(step) data-until=[next] cx=(snap(x)) cy=(snap(y)) r=(snap(self.radius + 7.0)) {}
            }
        }
    }

    fn vertex(&self, v: Vertex, is_terminal: bool) -> Markup {
        let (Self { owners, radius, .. }, element) = (self, Element::at(v));
        let ([x, y], [across, down], name) = (self.at(v), self.places[v.index()], short(&self.names[v], MOST_LETTERS));
        let is_element = owners.replay.view.kind == Layout::Vertices;
        let colour = owners.labels.get(&element).filter(|_| is_element);
        let is_square =
            is_element && colour.is_none() && owners.taken.get(&element).is_some_and(|owner| owner.0 == Seat::Breaker);
        let is_absent = owners.replay.record.absent.binary_search(&element).is_ok();
        let hue = colour
            .map(|&colour| format!("--paint: hsl({} 75% 72%)", snap((50.0 + HUE_STEP * f64::from(colour)) % 360.0)));
        let shape = html! {
            g.vertex.terminal[is_terminal].absent[is_absent].painted[colour.is_some()] style=[hue] font-size=(self.font) {
                title { (self.names[v]) }
                circle cx=(snap(x)) cy=(snap(y)) r=(snap(*radius)) {}
                @if is_square { rect x=(snap(x - radius)) y=(snap(y - radius)) width=(snap(2.0 * radius)) height=(snap(2.0 * radius)) {} }
                @if self.inside {
                    text.inside x=(snap(x)) y=(snap(y)) text-anchor="middle" { (name) }
                } @else if self.labelled {
                    @let away = (radius + if owners.marked.contains(&v) { 16.0 } else { 8.0 }) / libm::hypot(across, down).max(1e-9);
                    @let anchor = if across > 0.15 { "start" } else if across < -0.15 { "end" } else { "middle" };
                    text.outside x=(snap(x + across * away)) y=(snap(y + down * away)) text-anchor=(anchor) { (name) }
                }
                @if let Some(colour) = colour.filter(|_| self.labelled) {
                    @let away = if self.inside { radius + 2.0 } else { 0.0 };
                    text.colour.outside[self.inside] x=(snap(x + away)) y=(snap(y - away)) text-anchor="middle" { (colour) }
                }
            }
        };
        if is_element { owners.mark(element, shape) } else { shape }
    }
}

/// The head of the [`arc`] with these ends, three quarters of the way along it.
fn arrowhead([[x0, y0], [x1, y1]]: [Point; 2], bend: f64, is_reversed: bool, size: f64) -> Markup {
    let (length, (share, sign)) =
        (libm::hypot(x1 - x0, y1 - y0).max(1e-9), if is_reversed { (0.24, -1.0) } else { (0.76, 1.0) });
    let ([along_x, along_y], aside) = ([(x1 - x0) / length, (y1 - y0) / length], 2.0 * share * (1.0 - share) * bend);
    let corner = |(forwards, sideways): (f64, f64)| {
        let (forwards, sideways) = (share * length + sign * size * forwards, aside + size * sideways);
        format!(
            "{},{}",
            snap(x0 + forwards * along_x - sideways * along_y),
            snap(y0 + forwards * along_y + sideways * along_x)
        )
    };
    html! { polygon points=([(0.6, 0.0), (-0.6, 0.45), (-0.6, -0.45)].map(corner).join(" ")) {} }
}

/// Parallel edges bend by different amounts.
fn arc([[x0, y0], [x1, y1]]: [Point; 2], bend: f64) -> String {
    let (start, end) = (format!("M{} {}", snap(x0), snap(y0)), format!("{} {}", snap(x1), snap(y1)));
    if bend == 0.0 {
        return format!("{start}L{end}");
    }
    let push = bend / libm::hypot(x1 - x0, y1 - y0).max(1e-9);
    format!("{start}Q{} {} {end}", snap(x0.midpoint(x1) + push * (y0 - y1)), snap(y0.midpoint(y1) + push * (x1 - x0)))
}
