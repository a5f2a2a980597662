//! `report.html`: one self-contained file.

mod document;
mod figures;
mod glossary;
mod grid;
mod leads;
mod methods;
mod opening;
mod questions;
mod results;
mod sentences;
mod tables;

use document::{copyable, shell_word};
pub(crate) use document::{html_page, with_code};
use results::{Results, Section};

use super::figure::FigureSet;
use super::prelude::*;
use crate::experiment::store::Manifest;

const SCRIPT: &str = concat!(include_str!("page.js"), include_str!("tables.js"), include_str!("figures.js"));

pub(super) fn page(manifest: &Manifest, summaries: &Summaries, figures: &FigureSet) -> Result<String> {
    let (plan, main) = (summaries.plan, opening::main_figure(summaries.plan, figures));
    let parts = glossary::Parts::of(plan);
    let mut sections = Results::new(summaries, figures, main).sections()?;
    sections.extend([
        Section::new("games", "Games and players", glossary::glossary(plan, &parts)),
        Section::new("methods", "Methods, for a paper", methods::methods(manifest, summaries, &parts)),
        Section::new("reproduce", "How to reproduce it", how_to_reproduce(manifest)),
    ]);
    let body = html! {
        header {
            h1 { (manifest.origin.config_file) }
            p.quiet { "A simulation of positional games, by posgame " (manifest.posgame) "." }
            @if summaries.unfinished > 0 {
                p.warning {
                    "The run is unfinished. Cells that lack trials, and are summarised from their stored trials or left out: "
                    (count(summaries.unfinished as u64)) "."
                }
            }
            @if let Some(note) = summaries.imprecise_note() { p.warning { (with_code(&note)) "." } }
            @if !summaries.obstacles.is_empty() { p.warning { "Some trials are " a href="#undecided" { "undecided" } "." } }
            (opening::opening(manifest, &parts, main))
        }
        (contents(&sections))
        main {
            @for omission in &figures.omissions { p.warning { (omission) "." } }
            @for section in sections { section id=(section.id) { h2 { (section.title) } (section.body) } }
        }
        #reading role="status" hidden {}
    };
    Ok(writable(html_page(&manifest.origin.config_file, include_str!("page.css"), SCRIPT, body)))
}

fn contents(sections: &[Section]) -> Markup {
    const MOST_LINKS: usize = 12;
    html! {
        nav #contents aria-label="Contents" {
            h2 { "Contents" }
            ol {
                @for Section { id, title, links, .. } in sections {
                    li {
                        a href={ "#" (id) } { (title) }
                        @for (id, title) in links.iter().take(MOST_LINKS) { " · " a.quiet href={ "#" (id) } { (title) } }
                        @if links.len() > MOST_LINKS { " · …" }
                    }
                }
            }
        }
    }
}

fn how_to_reproduce(manifest: &Manifest) -> Markup {
    let folder = if manifest.origin.config_file.starts_with('-') { "./" } else { "" };
    let sets: String = manifest.origin.overrides.iter().map(|set| format!(" --set {}", shell_word(set))).collect();
    html! {
        p {
            "Save this as " code { (manifest.origin.config_file) }
            @let files = manifest.plan.jobs.iter().filter_map(|job| job.cell.file.as_deref()).dedup().unique().map(String::from).collect_vec();
            @if !files.is_empty() { ". It needs these files too, which are not in this page: " (first_and_last(&files, 12)) } "."
        }
        // A browser drops the first line break after <pre>, but not after <code>.
        (copyable(html! { pre { code #config { (manifest.origin.config) } } }))
        p {
            "With posgame " (manifest.posgame) ", this command then gives the same numbers on any number of threads. "
            "It writes a results directory under " code { "data" } ", in which the other commands of this page work."
        }
        (copyable(html! { pre { code #command { "posgame run " (folder) (shell_word(&manifest.origin.config_file)) (sets) } } }))
    }
}
