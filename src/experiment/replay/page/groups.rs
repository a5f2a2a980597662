//! Boards whose points have no place in the plane: each is a tile of text, and they flow like words.

use super::drawing::{Drawing, Ownership, short};
use crate::experiment::replay::prelude::*;
use crate::game::board::Boxes;

/// A file's winning sets are drawn if they have at most this many members in all.
const MOST_MEMBERS: usize = 1000;
const MOST_LETTERS: usize = 16;

pub(super) fn boxes(owners: &Ownership, boxes: &Boxes) -> Drawing {
    let boxes = (0..boxes.count()).map(|index| ((index + 1).to_string(), boxes.members(index).collect())).collect_vec();
    let place = |element| owners.replay.view.coordinates(element)[1].to_string();
    groups(owners, &boxes, place, "Each numbered group is a box. An element is (box, place).".into())
}

/// The numbers of a progression game. Or the elements of a file, followed by its winning sets.
pub(super) fn points(owners: &Ownership) -> Drawing {
    let (replay, view) = (owners.replay, &owners.replay.view);
    let (mut all, mut caption) = (vec![(String::new(), view.elements())], String::new());
    if let Some(file) = &view.file {
        let script = file.script.as_ref().filter(|_| replay.record.game.rules.is_from_file);
        let families = [file.sets.as_ref(), script.map(|script| &script.rival)];
        for (seat, family) in Seat::BOTH.into_iter().filter_map(|seat| Some((seat, families[seat]?))) {
            let heading = if script.is_some() { replay.role(seat) } else { "set" };
            let members = |set: &[u32]| set.iter().map(|&point| Element(point.into())).collect();
            all.extend(family.sets().take(MOST_MEMBERS + 1).map(|set| (heading.to_owned(), members(set))));
        }
        caption = if all[1..].iter().map(|set| set.1.len()).sum::<usize>() > MOST_MEMBERS {
            all.truncate(1);
            format!("These are the elements. The winning sets are left out, having over {MOST_MEMBERS} members in all.")
        } else {
            "First come the elements, and then each winning set.".into()
        };
        if file.script.is_some() {
            caption += " What is owned from the start is left out, and so are the sets that it blocks.";
        }
        all[0].0 = "elements".into();
    }
    let label = |element: Element| view.label(element.index()).map_or_else(|| view.name(element), String::from);
    groups(owners, &all, |element| short(&label(element), MOST_LETTERS), caption)
}

/// Groups of tiles, each under its heading. An element may be in several.
fn groups(
    owners: &Ownership,
    groups: &[(String, Vec<Element>)],
    label: impl Fn(Element) -> String,
    caption: String,
) -> Drawing {
    let markup = html! {
        @for (index, (heading, members)) in groups.iter().enumerate() {
            .group.whole[index == 0 && owners.replay.view.kind == Layout::Points] {
                @if !heading.is_empty() { .heading { (heading) } }
                @for &element in members {
                    @let (classes, step) = owners.state(element);
                    span class=(classes) data-step=[step] title=(owners.replay.view.name(element)) { (label(element)) }
                }
            }
        }
    };
    Drawing { kind: "groups", markup, caption }
}
