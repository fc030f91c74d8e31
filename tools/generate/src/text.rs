//! Wording and layout that the emitters share.

/// What every generated file says first, in its language's comment marks.
pub const NOTICE: &str = "Generated from settings.toml by tools/refresh-generated: do not edit.";

/// `text` in lines of at most `width`, each of which starts with `prefix` and ends in a line break.
pub fn comment(prefix: &str, text: &str, width: usize) -> String {
    textwrap::fill(text, textwrap::Options::new(width).initial_indent(prefix).subsequent_indent(prefix)) + "\n"
}

/// "a, b and c", with `last_joint` for "and".
pub fn list(items: &[String], last_joint: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} {last_joint} {last}", first.join(", ")),
        _ => items.concat(),
    }
}
