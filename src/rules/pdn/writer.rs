//! A record as PDN.

use std::fmt::{self, Write};

use super::{
    record::Record,
    tags::ROSTER,
    tree::{NodeId, Note, Step, Tree},
};
use crate::rules::position::Position;

const LINE_WIDTH: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_tags(self, f)?;
        let tree = &self.tree;
        let mut text = MoveText {
            tree,
            items: Vec::new(),
            needs_number: true,
        };
        text.notes(&tree[Tree::START].notes.after);
        text.rest_of_line(Tree::START);
        text.items.push(
            self.result()
                .text(tree[Tree::START].position.rules())
                .to_owned(),
        );
        let mut column = LINE_WIDTH;
        for item in text.items {
            let fits = column + 1 + item.len() <= LINE_WIDTH;
            column = if fits {
                column + 1 + item.len()
            } else {
                item.len()
            };
            f.write_char(if fits { ' ' } else { '\n' })?;
            f.write_str(&item)?;
        }
        writeln!(f)
    }
}

fn write_tags(record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let start = &record.tree[Tree::START].position;
    let rules = start.rules();
    let mut tag = |name: &str, value: &str| {
        writeln!(
            f,
            "[{name} \"{}\"]",
            value.replace('\\', "\\\\").replace('"', "\\\"")
        )
    };
    let (roster, others) = record.tags.split_at(ROSTER.len());
    roster
        .iter()
        .try_for_each(|(name, value)| tag(name, value))?;
    tag("Result", record.result().text(rules))?;
    match rules.0.game_types.first() {
        Some(number) => tag("GameType", &number.to_string())?,
        None => tag("Variant", rules.name())?,
    }
    if *start != Position::start(rules) {
        tag("FEN", &start.fen())?;
    }
    others.iter().try_for_each(|(name, value)| tag(name, value))
}

/// The moves and notes, as items between which a line may break.
struct MoveText<'a> {
    tree: &'a Tree,
    items: Vec<String>,
    /// Whether the next move starts a line of play, and so is numbered even if it is a reply.
    needs_number: bool,
}

impl MoveText<'_> {
    fn rest_of_line(&mut self, mut id: NodeId) {
        while let Some((&next, variations)) = self.tree[id].children.split_first() {
            self.step(id, next);
            for &first in variations {
                self.variation(id, first);
            }
            id = next;
        }
    }

    fn variation(&mut self, parent: NodeId, first: NodeId) {
        let start = self.items.len();
        self.needs_number = true;
        self.step(parent, first);
        self.rest_of_line(first);
        self.items[start].insert(0, '(');
        if let Some(last) = self.items.last_mut() {
            last.push(')');
        }
        // The grammar allows a number again here, but pydraughts then loses moves.
        self.needs_number = false;
    }

    fn step(&mut self, parent: NodeId, id: NodeId) {
        let before = &self.tree[parent].position;
        let node = &self.tree[id];
        self.notes(&node.notes.before);
        let mut text = match node.step {
            Step::Setup => format!("/FEN \"{}\"/", node.position.fen()),
            Step::Move(played) => before.write_short(played),
            Step::Unsettled(played) => before.write_path(&[played.from, played.to], played),
        };
        let starts_a_move = before.turn() == before.rules().first_to_move();
        if node.step != Step::Setup && (starts_a_move || self.needs_number) {
            text = format!("{} {text}", self.tree.next_number(parent));
        }
        self.items.push(text + &node.notes.mark);
        self.needs_number = node.step == Step::Setup;
        self.notes(&node.notes.after);
    }

    /// A comment stays on one line, since other programs read a line that starts with `[` as a tag.
    fn notes(&mut self, notes: &[Note]) {
        for note in notes {
            self.items.push(match note {
                Note::Comment(text) => format!("{{{}}}", text.replace('{', "(").replace('}', ")")),
                Note::Glyph(number) => format!("${number}"),
            });
        }
    }
}
