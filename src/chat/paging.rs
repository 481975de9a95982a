//! The buttons under a page of a list.

use super::{
    control::{Control, List},
    message::Button,
};
use crate::club::Page;

pub fn buttons<T>(list: &List, page: &Page<T>) -> Vec<Button> {
    let to = |label: String, number| {
        Button::new(
            label,
            &Control::Page {
                list: list.clone(),
                number,
            },
        )
    };
    let previous = page.number.checked_sub(1);
    let next = Some(page.number + 1).filter(|&next| next < page.pages);
    let here = to(format!("{}/{}", page.number + 1, page.pages), page.number).disabled();
    let buttons = [
        previous.map(|number| to("◀".to_owned(), number)),
        Some(here),
        next.map(|number| to("▶".to_owned(), number)),
    ];
    buttons
        .into_iter()
        .flatten()
        .filter(|_| page.pages > 1)
        .collect()
}
