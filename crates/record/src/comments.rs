//! Reading and changing what a record says in words.

use crate::sgf::text::{push_property, text};
use crate::sgf::writer::write_properties;
use crate::{NodeId, Record};

impl Record {
    /// The comment on the whole game and the node's name: a paragraph each, where given.
    pub fn heading(&self, node: NodeId) -> Option<String> {
        self.paragraphs(node, &["GC", "N"])
    }

    pub fn comment(&self, node: NodeId) -> Option<String> {
        self.paragraphs(node, &["C"])
    }

    /// An empty comment removes it.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        let mut properties = String::new();
        write_properties(&mut properties, &self.tree, node, &["C"]);
        if !comment.trim().is_empty() {
            push_property(&mut properties, "C", comment);
        }
        self.tree.rewrite(node, &properties);
    }

    fn paragraphs(&self, node: NodeId, ids: &[&str]) -> Option<String> {
        let paragraphs: Vec<_> = ids
            .iter()
            .flat_map(|&id| self.tree.properties(node).filter(move |property| property.id == id))
            .flat_map(|property| property.values())
            .map(|value| text(value.text).trim_end().to_owned())
            .filter(|paragraph| !paragraph.is_empty())
            .collect();
        (!paragraphs.is_empty()).then(|| paragraphs.join("\n\n"))
    }
}
