//! A figure in the page, with its values and its downloads.

use super::document::data;
use crate::experiment::report::figure::Figure;
use crate::experiment::report::prelude::*;

pub(super) fn figure(Figure { stem, sheet, .. }: &Figure) -> Markup {
    html! {
        figure id=(stem) data-frame=(sheet.frame()) {
            figcaption {
                h3 { (sheet.title) }
                p { (sheet.subject) }
            }
            (panels(sheet, usize::MAX))
            p.tools.scripted {
                @for format in ["svg", "png"] {
                    button.download type="button" data-format=(format) aria-label={ "Download " (stem) "." (format) } {
                        "Download " (format.to_uppercase())
                    }
                }
            }
        }
    }
}

/// Its first so many panels, and a link to the whole.
pub(super) fn excerpt(Figure { stem, sheet, .. }: &Figure, most: usize) -> Markup {
    html! {
        figure {
            figcaption {
                h3 { (sheet.title) }
                p { (sheet.subject) ". " a href={ "#" (stem) } { "All " (sheet.panels.len()) " panels" } }
            }
            (panels(sheet, most))
        }
    }
}

fn panels(sheet: &Sheet, most: usize) -> Markup {
    html! {
        .panels {
            @for (image, panel) in sheet.images().zip(&sheet.panels).take(most) {
                .panel tabindex="0" role="group" aria-label="A chart. The arrow keys read its values." { (image) (data(&panel.readings)) }
            }
        }
        @if let Some(legend) = sheet.shared_legend() { .legend { (legend) } }
    }
}
