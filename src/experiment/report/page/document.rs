//! What the pages have in common: one file, its theme, and text that a shell or a script takes as text.

use maud::DOCTYPE;

use crate::experiment::report::prelude::*;

/// Its policy forbids the page to load anything from the network.
pub(crate) fn html_page(title: &str, css: &str, script: &str, body: Markup) -> String {
    let head = html! {
        meta charset="utf-8";
        meta name="viewport" content="width=device-width, initial-scale=1";
        meta http-equiv="Content-Security-Policy"
            content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
        link rel="icon" href="data:,";
        title { (title) " · posgame" }
        style { (PreEscaped(include_str!("theme.css"))) (PreEscaped(css)) }
    };
    // A body can be tens of megabytes, which is not copied.
    let mut page = body.into_string();
    page.insert_str(0, &format!("{}<html lang=\"en\"><head>{}</head><body>", DOCTYPE.0, head.0));
    page + "<script>" + script + "</script></body></html>\n"
}

/// A word of a shell command.
pub(super) fn shell_word(word: &str) -> String {
    shlex::try_quote(&word.replace('\0', "")).unwrap_or_default().into_owned()
}

/// Text with a button that copies it.
pub(super) fn copyable(text: Markup) -> Markup {
    html! { .copyable { (text) button.copy.scripted type="button" { "Copy" } } }
}

/// Data for the page's script. Without a `<`, nothing in it can end the element.
pub(super) fn data(value: &impl serde::Serialize) -> Markup {
    let json = serde_json::to_string(value).expect("it has no map with other keys than text");
    let json = if json.contains('<') { json.replace('<', "\\u003c") } else { json };
    html! { script type="application/json" { (PreEscaped(json)) } }
}

/// Text in which what stands between backticks is code.
pub(crate) fn with_code(text: &str) -> Markup {
    let pieces = if text.matches('`').count().is_multiple_of(2) { text.split('`').collect() } else { vec![text] };
    html! { @for (place, piece) in pieces.iter().enumerate() { @if place % 2 == 1 { code { (piece) } } @else { (piece) } } }
}
