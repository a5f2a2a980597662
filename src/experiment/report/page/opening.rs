//! The top of the report: what was asked, who played, and the main figure.

use super::document::with_code;
use super::figures;
use super::glossary::Parts;
use super::questions::{players, questions, setting};
use crate::experiment::measure;
use crate::experiment::report::figure::{Figure, FigureSet};
use crate::experiment::report::prelude::*;
use crate::experiment::store::Manifest;

/// A main figure with more panels is shown whole in its section.
pub(super) const MOST_PANELS: usize = 2;
const MOST_QUESTIONS: usize = 3;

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
                @if let Some(comment) = leading_comment(&manifest.origin.config) { blockquote { (with_code(&comment)) } }
                @for (asked, jobs) in questions.iter().take(MOST_QUESTIONS) {
                    h2.question { (asked.question) }
                    p { strong { "Setting: " } (setting(plan, jobs)) "." }
                    @let players = players(jobs);
                    @if !players.is_empty() { p.players { strong { "Players: " } (players) "." } }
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

/// The comment with which a config begins, unless it is for an editor, or too long for an introduction.
fn leading_comment(config: &str) -> Option<String> {
    let lines = config.lines().map_while(|line| line.strip_prefix('#')).map(|line| line.trim_start_matches('#').trim());
    let text = lines.filter(|line| !line.starts_with("yaml-language-server") && line.contains(' ')).join(" ");
    (1..=600).contains(&text.chars().count()).then_some(text)
}
