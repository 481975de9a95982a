//! A game that a member goes through, and adds to.

use strum::{EnumString, IntoStaticStr};

use super::refusal::LearningRefusal;
use crate::{
    model::{
        ids::{PlayerId, StudyId},
        place::{Language, Scope},
    },
    rules::{
        ByColor, Color, Game, Move, Notation,
        pdn::{MAX_NESTING, MAX_PLIES, NodeId, Reader, Record, Tree},
    },
};

/// The most moves that may be entered in one study.
const MAX_ENTERED: usize = 2_000;
/// The longest solution of a puzzle.
const MAX_SOLUTION: usize = 21;

/// Whom a study is for.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Audience {
    Channel,
    /// A private copy.
    Owner,
    /// Its main line is the solution of a puzzle.
    Solvers,
}

#[derive(Clone)]
pub struct Study {
    pub id: StudyId,
    pub scope: Scope,
    pub owner: PlayerId,
    pub audience: Audience,
    pub language: Language,
    /// The members whom its tags name, if it was made from a game played here.
    pub players: Option<ByColor<PlayerId>>,
    /// The PDN that it started from. Node ids come from reading this, so its moves must never change.
    pub pdn: String,
    /// A line for each move entered since: the node that it follows, and the move.
    pub entered: String,
    /// `pdn` with the `entered` moves added.
    pub record: Record,
}

impl Study {
    /// The record that a study's two texts describe.
    pub fn read_record(pdn: &str, entered: &str) -> Option<Record> {
        let mut record = Reader::new(pdn.as_bytes()).next()?.ok()?;
        for line in entered.lines() {
            let (parent, text) = line.split_once(' ')?;
            let parent = parent
                .parse()
                .ok()
                .filter(|&parent| parent < record.tree.len())?;
            let played = text
                .parse::<Notation>()
                .ok()?
                .resolve(&record.tree[parent].position)
                .ok()?;
            record.tree.play_line(parent, &[played]);
        }
        Some(record)
    }

    /// Removes a member's name from the tags, and returns whether it was there.
    /// If `players` is unknown, the tags are compared with `names`.
    pub fn forget(&mut self, member: PlayerId, names: &[String]) -> bool {
        let Some(mut record) = Self::read_record(&self.pdn, "") else {
            return false;
        };
        let mut was_named = false;
        for color in Color::ALL {
            let tag = color.to_string();
            let is_named = match self.players {
                Some(players) => players[color] == member,
                None => names.iter().any(|name| record.get(&tag) == Some(name)),
            };
            if is_named {
                record = record.tag(&tag, "?");
                self.players
                    .iter_mut()
                    .for_each(|players| players[color] = PlayerId::FORGOTTEN);
                was_named = true;
            }
        }
        self.pdn = record.to_string();
        was_named
    }

    pub const fn tree(&self) -> &Tree {
        &self.record.tree
    }

    /// Plays a legal move from `parent`, and returns its node. The node is added if it is new.
    pub fn enter(&mut self, parent: NodeId, legal: Move) -> Result<NodeId, LearningRefusal> {
        let tree = &mut self.record.tree;
        if let Some(known) = tree.child(parent, legal) {
            return Ok(known);
        }
        let is_too_deep = tree[parent].nesting >= MAX_NESTING && !tree[parent].children.is_empty();
        if is_too_deep || tree.len() > MAX_PLIES || self.entered.lines().count() >= MAX_ENTERED {
            return Err(LearningRefusal::StudyFull(MAX_ENTERED));
        }
        self.entered += &format!("{parent} {}\n", tree[parent].position.write(legal));
        Ok(tree.play_line(parent, &[legal]))
    }

    /// The line from `start` as a puzzle, which ends with the solver's move.
    /// Where the study branches, it follows the line with the most recently entered move, or else the main line.
    pub fn solution_from(&self, start: NodeId) -> Option<Game> {
        let tree = self.tree();
        let entered = tree.len() - self.entered.lines().count()..tree.len();
        let latest = entered
            .rev()
            .find(|&id| tree.back_from(id).any(|earlier| earlier == start));
        let end = tree.end_of_line(latest.unwrap_or(start));
        let line: Vec<NodeId> = tree.back_from(end).take_while(|&id| id != start).collect();
        let mut solution = Game::new(tree[start].position);
        line.into_iter()
            .rev()
            .map_while(|id| tree[id].step.played())
            .take(MAX_SOLUTION)
            .for_each(|played| solution.push(played));
        if solution.moves().len().is_multiple_of(2) {
            solution.undo()?;
        }
        Some(solution)
    }
}
