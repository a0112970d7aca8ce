//! SGF's escaping, and its two kinds of text.

/// SGF's Text: escapes resolved, soft line breaks removed, hard ones as `\n`, other spacing as spaces.
pub fn text(escaped: &str) -> String {
    let mut text = String::with_capacity(escaped.len());
    let mut rest = escaped;
    while let Some(at) = rest.bytes().position(|byte| matches!(byte, b'\\' | b'\t'..=b'\r')) {
        text.push_str(&rest[..at]);
        let is_escape = rest[at..].starts_with('\\');
        let mut chars = rest[at + usize::from(is_escape)..].chars();
        let special = chars.next();
        rest = chars.as_str();
        match special {
            Some(line_break @ ('\n' | '\r')) => {
                rest = rest.strip_prefix(if line_break == '\n' { '\r' } else { '\n' }).unwrap_or(rest);
                if !is_escape {
                    text.push('\n');
                }
            }
            Some('\t' | '\u{b}' | '\u{c}') => text.push(' '),
            other => text.extend(other),
        }
    }
    text + rest
}

/// SGF's SimpleText, which is one line; trimmed.
pub fn simple_text(escaped: &str) -> String {
    text(escaped).trim().replace('\n', " ")
}

/// Appends `ID[value]`.
pub fn push_property(out: &mut String, id: &str, value: &str) {
    out.push_str(id);
    out.push('[');
    for c in value.chars() {
        if matches!(c, ']' | '\\') {
            out.push('\\');
        }
        out.push(c);
    }
    out.push(']');
}
