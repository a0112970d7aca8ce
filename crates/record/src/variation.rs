//! Trying moves of one's own in a record.

use stonehall_rules::{Colour, Illegal, Move, Status};

use crate::{NodeId, Record};

impl Record {
    /// Goes to the child of `at` that has this move, or adds one as a variation if the rules allow it.
    /// In Reversi a pass that the move forces is made too, and it is the pass's node that is returned.
    ///
    /// # Errors
    ///
    /// Why the rules refuse the move. The record is then unchanged.
    pub fn try_move(&mut self, at: NodeId, mv: Move) -> Result<NodeId, Illegal> {
        let mut position = self.position(at);
        // A record may stand before a forced pass, or leave it out altogether.
        let passer = (position.status() == Status::MustPass && mv != Move::Pass).then(|| position.to_move());
        if passer.is_some() {
            position.play(Move::Pass)?;
        }
        let colour = position.to_move();
        let node = match self.child_with(at, colour, mv) {
            Some(recorded) => recorded,
            None => {
                position.check(mv)?;
                let at = passer.map_or(at, |passer| self.follow_or_add(at, passer, Move::Pass));
                self.follow_or_add(at, colour, mv)
            }
        };
        Ok(self.past_forced_pass(node))
    }

    /// A mark to [take back](Self::take_back_to) to.
    pub fn newest_node(&self) -> NodeId {
        self.tree.newest()
    }

    /// Removes the moves that were tried since this node was the newest.
    pub fn take_back_to(&mut self, newest: NodeId) {
        self.tree.truncate(newest);
    }

    fn past_forced_pass(&mut self, node: NodeId) -> NodeId {
        let position = self.position(node);
        if position.status() != Status::MustPass {
            return node;
        }
        match self.child_with(node, position.to_move(), Move::Pass) {
            Some(pass) => pass,
            // Where the record goes on without writing the pass, adding one would leave its line.
            None if self.children(node).next().is_some() => node,
            None => self.push_move(node, position.to_move(), Move::Pass),
        }
    }

    fn follow_or_add(&mut self, at: NodeId, colour: Colour, mv: Move) -> NodeId {
        self.child_with(at, colour, mv).unwrap_or_else(|| self.push_move(at, colour, mv))
    }

    fn child_with(&self, at: NodeId, colour: Colour, mv: Move) -> Option<NodeId> {
        self.children(at).find(|&child| self.move_at(child) == Some((colour, mv)))
    }
}
