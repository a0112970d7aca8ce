//! Writes a tree as FF\[4\] in UTF-8, with every value just as it was read.

use stonehall_rules::Rules;

use super::rules::game_number;
use super::text::push_property;
use super::tree::{NodeId, Tree};

const LINE_WIDTH: usize = 72;

pub fn write(out: &mut String, tree: &Tree, rules: Rules) {
    out.push_str("(;FF[4]CA[UTF-8]");
    // Other programs assume different things where these are missing.
    for (id, value) in [("GM", game_number(rules.kind())), ("SZ", rules.size())] {
        if tree.main_line().all(|node| tree.property(node, id).is_none()) {
            push_property(out, id, &value.to_string());
        }
    }
    let mut line_start = 0;
    let mut next = Some(NodeId::ROOT);
    while let Some(node) = next {
        if node != NodeId::ROOT {
            let opens = is_variation(tree, node);
            if opens || line_start == 0 || out.len() - line_start >= LINE_WIDTH {
                out.push('\n');
                line_start = out.len();
            }
            out.push_str(if opens { "(;" } else { ";" });
        }
        write_properties(out, tree, node, &["FF", "CA"]);
        next = tree.first_child(node).or_else(|| leave(out, tree, node));
    }
    out.push_str(")\n");
}

pub fn write_properties(out: &mut String, tree: &Tree, node: NodeId, except: &[&str]) {
    for property in tree.properties(node).filter(|property| !except.contains(&&*property.id)) {
        out.push_str(&property.id);
        for value in property.values() {
            out.extend(["[", value.text, "]"]);
        }
    }
}

fn is_variation(tree: &Tree, node: NodeId) -> bool {
    tree.parent(node).is_some_and(|parent| tree.children(parent).nth(1).is_some())
}

/// Climbs from the end of a line to the next variation, closing the brackets on the way.
fn leave(out: &mut String, tree: &Tree, mut node: NodeId) -> Option<NodeId> {
    loop {
        if is_variation(tree, node) {
            out.push(')');
        }
        if let Some(sibling) = tree.next_sibling(node) {
            return Some(sibling);
        }
        node = tree.parent(node)?;
    }
}
