//! Imports follow the table in `docs/architecture.md`.

use std::path::Path;

use crate::source_under;

/// Each row's modules, from the top.
fn layers() -> Vec<Vec<&'static str>> {
    let rows = include_str!("../../docs/architecture.md").lines().skip_while(|line| !line.starts_with("| `"));
    let first_cells = rows.take_while(|line| line.starts_with('|')).map(|row| row.split('|').nth(1).unwrap());
    first_cells.map(|cell| cell.split('`').skip(1).step_by(2).collect()).collect()
}

/// Whether `source` has a path that starts at the crate's module `name`, also within a `use crate::{…}` group.
fn imports(source: &str, name: &str) -> bool {
    let mut groups = source.split("use crate::{").skip(1).map(|rest| rest.split(';').next().unwrap());
    let names_it = |group: &str| {
        let mut depth = 0;
        let mut items = group.split(|c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            c == ',' && depth == 0
        });
        items.any(|item| item.trim_start().starts_with(name))
    };
    source.contains(&format!("crate::{name}")) || groups.any(names_it)
}

#[test]
fn imports_point_down_and_libraries_stay_in_their_modules() {
    let (layers, root) = (layers(), Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert_eq!(layers.concat().len() + ["lib", "main"].len(), std::fs::read_dir(&root).unwrap().count());
    for (depth, layer) in layers.iter().enumerate() {
        for &module in layer {
            let folder = root.join(module);
            let source = source_under(&if folder.is_dir() { folder } else { folder.with_extension("rs") });
            for &other in layers[..=depth].iter().flatten().filter(|&&other| other != module) {
                assert!(!imports(&source, other), "{module} imports {other}");
            }
            assert_eq!(source.contains("sqlx::"), module == "store", "{module}");
            assert_eq!(source.contains("serenity::{"), module == "discord", "{module}");
            assert!(
                !["model", "picture", "engine", "rules"].contains(&module) || !source.contains("async "),
                "{module}"
            );
        }
    }
}
