//! From a checked main line to a tree, with each variation that is legal.

use super::{
    draft::{Item, Line},
    error::{self, Slip, Warning},
    replay::Replayed,
    tree::{NodeId, Step, Tree, move_number},
};

pub(super) fn grow(mut main: Line, mut replayed: Replayed, warnings: &mut Vec<Warning>) -> Tree {
    // A setup before any move is the start position.
    while let Some(&(Step::Setup, start)) = replayed.steps.first() {
        replayed.start = start;
        replayed.steps.remove(0);
        let notes = main.items.remove(0).notes;
        main.pending.extend([notes.before, notes.after].concat());
    }
    let mut tree = Tree::new(replayed.start);
    // Notes before the first move describe the start position.
    let opening = main
        .items
        .first_mut()
        .map(|first| std::mem::take(&mut first.notes.before));
    tree.notes_mut(Tree::START).after = [main.pending, opening.unwrap_or_default()].concat();
    add_line(&mut tree, Tree::START, main.items, replayed, warnings);
    tree
}

fn add_line(
    tree: &mut Tree,
    mut parent: NodeId,
    items: Vec<Item>,
    replayed: Replayed,
    warnings: &mut Vec<Warning>,
) {
    for warning in replayed.warnings {
        error::warn(warnings, warning.line, warning.slip);
    }
    for (item, (step, position)) in items.into_iter().zip(replayed.steps) {
        let id = tree.add(parent, step, position);
        *tree.notes_mut(id) = item.notes;
        for variation in item.variations {
            let start = tree[Tree::START].position;
            let number = |ply| {
                move_number(
                    &start,
                    ply + tree
                        .back_from(parent)
                        .filter_map(|id| tree[id].step.played())
                        .count(),
                )
            };
            match Replayed::new(tree[parent].position, replayed.view).play(&variation.items, number)
            {
                Ok(replayed) => add_line(tree, parent, variation.items, replayed, warnings),
                Err(stopped) => error::warn(
                    warnings,
                    stopped.fault.0,
                    Slip::BadVariation(stopped.fault.1.into()),
                ),
            }
        }
        parent = id;
    }
}
