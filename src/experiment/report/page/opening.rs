//! The top of the report: what was asked, who played, and the main figure.

use super::figures;
use super::glossary::Parts;
use super::questions::{questions, varied};
use crate::experiment::measure;
use crate::experiment::report::facts::quoted;
use crate::experiment::report::figure::{Figure, FigureSet};
use crate::experiment::report::prelude::*;
use crate::experiment::store::Manifest;

/// A main figure with more panels is shown whole in its section.
pub(super) const MOST_PANELS: usize = 2;
const MOST_QUESTIONS: usize = 3;
const MOST_PAIRS: usize = 4;

/// The best figure of the first experiment's measure. One that sums up a grid or a file comes before that.
pub(super) fn main_figure<'a>(plan: &Plan, figures: &'a FigureSet) -> Option<&'a Figure> {
    let first = plan.jobs.first().and_then(|job| measure::named(job.measure_name()));
    let merit = |figure: &&Figure| (figure.rank > 1 || first.is_some_and(|it| it.table == figure.table), figure.rank);
    figures.all.iter().rev().max_by_key(merit)
}

pub(super) fn opening(manifest: &Manifest, parts: &Parts, main: Option<&Figure>) -> Markup {
    let plan = &manifest.plan;
    let questions = questions(plan);
    html! {
        #opening {
            #asked {
                @if let Some(comment) = leading_comment(&manifest.origin.config) { blockquote { (comment) } }
                @for (question, jobs) in questions.iter().take(MOST_QUESTIONS) {
                    h2.question { (question) }
                    (setting(plan, jobs))
                }
                @if questions.len() > MOST_QUESTIONS {
                    p { a href="#games" { (amount((questions.len() - MOST_QUESTIONS) as u64, "more question", "more questions")) } }
                }
                p.quiet { (parts.in_short()) " " a href="#games" { "More on the games and players" } }
            }
            @match main {
                Some(main) if main.sheet.panels.len() > MOST_PANELS => (figures::excerpt(main, MOST_PANELS)),
                Some(main) => (figures::figure(main)),
                None => p { "There are no results to draw yet." },
            }
        }
    }
}

/// The game of some jobs, the values that it was played at, and the players.
fn setting(plan: &Plan, jobs: &[&Job]) -> Markup {
    let is_a_player = |of| matches!(of, Dimension::Key(Key::Maker | Key::Breaker));
    let is_wanted = |of: Dimension| !of.is_technical() && !matches!(of, Dimension::Name | Dimension::Level);
    let (facts, names) =
        (Facts::of(plan, jobs.iter().copied(), is_wanted).without_players(), jobs.iter().map(|job| &job.name));
    let names = names.dedup().unique().filter(|_| plan.jobs.iter().any(|job| job.name != plan.jobs[0].name));
    let names = names.map(|name| quoted(name)).collect_vec();
    let ranges = varied(plan, jobs, 4, |of| is_wanted(of) && !is_a_player(of));
    html! {
        p {
            @if !names.is_empty() { (first_and_last(&names, 4)) ": " }
            @if !facts.is_empty() { (facts.line()) ". " }
            @for range in ranges { (range) ". " }
        }
        p.players { (players(jobs)) }
    }
}

/// The pairs that played, or the players of each role if the pairs are many.
fn players(jobs: &[&Job]) -> Markup {
    fn pair<'a>(job: &&'a Job) -> Option<[(&'static str, &'a str); 2]> {
        let (roles, [first, second]) = (job.cell.rules?.roles, Seat::BOTH.map(|seat| job.cell.player(seat)));
        Some([(roles[0], first?), (roles[1], second?)])
    }
    let pairs = jobs.iter().filter_map(pair).dedup().unique().collect_vec();
    html! {
        @if pairs.len() <= MOST_PAIRS {
            @for (place, pair) in pairs.iter().enumerate() {
                (if place == 0 { "Played by " } else { "; " })
                @for ((role, name), after) in pair.iter().zip([" vs ", ""]) { strong { (name) } " " (capitalised(role)) (after) }
                @if place + 1 == pairs.len() { "." }
            }
        } @else {
            @for seated in group_by(pairs.iter().flatten().unique(), |it| it.0) {
                (capitalised(seated[0].0)) " is played by "
                strong { (first_and_last(&seated.iter().map(|it| it.1.to_owned()).collect_vec(), 16)) } ". "
            }
        }
    }
}

/// The comment with which a config begins, unless it is for an editor, or too long for an introduction.
fn leading_comment(config: &str) -> Option<String> {
    let lines = config.lines().map_while(|line| line.strip_prefix('#')).map(|line| line.trim_start_matches('#').trim());
    let text = lines.filter(|line| !line.starts_with("yaml-language-server") && line.contains(' ')).join(" ");
    (1..=600).contains(&text.chars().count()).then_some(text)
}
