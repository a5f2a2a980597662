//! Tables and text for LaTeX. They need the package booktabs, and no other.

use itertools::Itertools;

use super::{Entry, Layout, Table};

/// The signs that pdfLaTeX does not know, each before its command in math mode.
const SIGNS: &str = r"− - ≤ \le ≥ \ge × \times · \cdot √ \surd ∞ \infty ≈ \approx ≠ \neq ± \pm → \to ⌊ \lfloor ⌋ \rfloor
    ⌈ \lceil ⌉ \rceil ₙ _n ₂ _2 ² ^2 ³ ^3 < < > > | | \ \backslash { \{ } \} α \alpha β \beta γ \gamma δ \delta
    ε \varepsilon ζ \zeta η \eta θ \theta ι \iota κ \kappa λ \lambda μ \mu ν \nu ξ \xi π \pi ρ \rho σ \sigma τ \tau
    υ \upsilon φ \varphi χ \chi ψ \psi ω \omega Γ \Gamma Δ \Delta Θ \Theta Λ \Lambda Ξ \Xi Π \Pi Σ \Sigma Φ \Phi Ψ \Psi Ω \Omega";

/// A `tabular`, after comments with what all its rows share.
pub(crate) fn write(table: &Table, layout: &Layout, rows: &[usize]) -> String {
    // The braces keep a [ or * from being read as an option of the \\ before it.
    let line = |entries: Vec<String>| {
        let line = entries.join(" & ");
        format!("  {}{line} \\\\\n", if line.trim_start().starts_with(['[', '*', '(']) { "{}" } else { "" })
    };
    let comment = |settings: &[String]| format!("% {}\n", settings.join("; ").replace(char::is_control, " "));
    let alignment: String = layout.are_numeric(table, rows).into_iter().map(|it| if it { 'r' } else { 'l' }).collect();
    let mut text: String = layout.settings().chunks(6).map(comment).collect();
    text += &format!("% Needs \\usepackage{{booktabs}}.\n\\begin{{tabular}}{{{alignment}}}\n  \\toprule\n");
    text += &line(layout.fields.iter().map(|field| heading(&field.heading)).collect());
    text += "  \\midrule\n";
    text.extend(rows.iter().map(|&row| line(layout.fields.iter().map(|field| entry(&(field.entry)(row))).collect())));
    text + "  \\bottomrule\n\\end{tabular}\n"
}

/// A word of one letter is a symbol.
fn heading(text: &str) -> String {
    let is_symbol = |word: &str| matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic());
    text.split(' ').map(|word| if is_symbol(word) { format!("${word}$") } else { escaped(word) }).join(" ")
}

fn entry(entry: &Entry) -> String {
    match entry {
        Entry::Empty => String::new(),
        Entry::Text(text) => escaped(text),
        Entry::Number(value) => format!("${}$", number(value)),
        Entry::Between(low, high) => format!(r"$[{},\ {}]$", number(low), number(high)),
        Entry::AtLeast(low) => format!(r"$\ge {}$", number(low)),
        Entry::AtMost(high) => format!(r"$\le {}$", number(high)),
    }
}

fn number(text: &str) -> String {
    match text.split_once('e') {
        Some((digits, power)) => format!(r"{digits} \times 10^{{{power}}}"),
        None => text.replace(',', r"\,").replace("inf", r"\infty"),
    }
}

/// Text that is typeset as it is written.
pub(crate) fn escaped(text: &str) -> String {
    let mut out = String::new();
    for letter in text.chars() {
        // TeX joins some pairs of signs into one, as -- into a dash.
        if matches!(letter, '-' | '\'' | ',') && out.ends_with(letter) {
            out += "{}";
        }
        match letter {
            '#' | '$' | '%' | '&' | '_' => out.extend(['\\', letter]),
            '~' => out += r"\textasciitilde{}",
            '^' => out += r"\textasciicircum{}",
            '`' => out += r"\textasciigrave{}",
            '"' => out += r"{\ttfamily\char34}",
            '’' => out += "'",
            _ if letter.is_whitespace() || letter.is_control() => out += " ",
            _ if letter.is_ascii_alphanumeric() => out.push(letter),
            _ => match SIGNS.split_whitespace().tuples().find(|(sign, _)| sign.starts_with(letter)) {
                Some((_, command)) => out += &format!("${command}$"),
                None => out.push(letter),
            },
        }
    }
    out
}

/// The first letter outside the comments of some LaTeX that is beyond the Latin alphabets, which pdfLaTeX stops at.
pub(crate) fn foreign_letter(latex: &str) -> Option<char> {
    let mut letters = latex.lines().filter(|line| !line.starts_with('%')).flat_map(str::chars);
    letters.find(|&letter| letter > '\u{17F}' && !"–—‘“”…".contains(letter))
}
