//! A study's board: the viewer, with ways into its variations and its tools.

use crate::{
    chat::{
        control::{Control, Path, Spot, StudyAction},
        message::{Button, Message, Style, Visibility},
        stepper::Stepper,
        taps::Picker,
        text,
    },
    engine::{Analysis, Level},
    i18n::Key,
    model::{Audience, ImportedGame, Language, Study},
    picture::{Diagram, Theme},
    rules::{
        Position, Square, generator,
        pdn::{NodeId, Tree},
    },
    views,
};

const TITLE_LENGTH: usize = 150;
/// With the button that leaves a variation, this many fill two rows. Any further move is reached by trying it.
const MOST_BRANCHES: usize = 9;
const ENGINE_PLIES: usize = 8;
/// Slots after those of the viewer's own buttons.
const BRANCH_SLOT: u8 = 5;
const OTHER_SLOT: u8 = 6;

pub struct StudyBoard<'a> {
    pub study: &'a Study,
    pub node: NodeId,
    pub is_flipped: bool,
    pub theme: Theme,
}

impl StudyBoard<'_> {
    pub fn position(&self) -> Position {
        self.study.tree()[self.node].position
    }

    pub fn stepping(&self) -> (Message, Diagram) {
        let steps = self.stepper().buttons(|node, slot| self.show(node, slot));
        (
            self.message()
                .buttons(steps)
                .buttons(self.branches())
                .buttons(self.tools()),
            self.diagram(),
        )
    }

    pub fn with_analysis(&self, found: &Analysis) -> (Message, Diagram) {
        let position = self.position();
        let language = self.study.language;
        let verdict = views::advice::assessment(found, position.turn(), language);
        let (mut message, diagram) = self.stepping();
        message.text += "\n";
        message.text += &say!(
            language,
            "study-engine",
            verdict = text::markup(&verdict),
            line = position.write_line(&found.line()[..found.line().len().min(ENGINE_PLIES)]),
        );
        (message, diagram.with_best_move(found.best()))
    }

    /// The board with move buttons. `chosen` has the squares tapped so far.
    pub fn trying(&self, chosen: &[Square]) -> (Message, Diagram) {
        let picker = Picker::new(self.diagram(), chosen);
        let parent = self.study.tree()[self.node]
            .parent
            .filter(|_| chosen.is_empty());
        let back = parent.map(|parent| {
            Button::new(
                "◀".to_owned(),
                &self.control(parent, StudyAction::Try(Path::default())),
            )
        });
        let done = self.button(key!("button-done"), &self.show(self.node, OTHER_SLOT));
        let tap = |path| self.control(self.node, StudyAction::Try(path));
        let actions = back.into_iter().chain([done.style(Style::Yes)]).collect();
        (
            picker.add_to(self.message(), self.study.language, tap, actions),
            picker.diagram(),
        )
    }

    /// What can be done with this position, for one member. Only the study's owner sees the puzzle.
    pub fn menu(&self, is_owner: bool, language: Language) -> Message {
        let position = self.position();
        let button = |label, action| Button::new(label, &self.control(self.node, action));
        let mut lines = vec![say!(language, "study-fen", fen = position.fen())];
        let mut games = Vec::new();
        if self.has_moves() {
            lines.push(say!(
                language,
                "study-play",
                color = views::color_key(position.turn())
            ));
            games.extend([Level::default(), Level::MAX].map(|level| {
                button(
                    say!(language, "name-computer", level = level.get()),
                    StudyAction::Play(Some(level.get())),
                )
            }));
            games.push(button(
                say!(language, "button-play-friend"),
                StudyAction::Play(None),
            ));
        }
        let mut exports = vec![button(say!(language, "button-pdn"), StudyAction::Pdn)];
        match self.study.solution_from(self.node).filter(|_| is_owner) {
            Some(solution) => {
                lines.push(say!(
                    language,
                    "study-puzzle",
                    line = position.write_line(solution.moves())
                ));
                exports.push(button(
                    say!(language, "button-post-puzzle"),
                    StudyAction::Puzzle,
                ));
            }
            None if is_owner && self.has_moves() => {
                lines.push(say!(language, "refusal-no-line-to-solve"))
            }
            None => {}
        }
        Message::private(lines.join("\n"))
            .buttons(games)
            .buttons(exports)
    }

    fn stepper(&self) -> Stepper<'_> {
        Stepper::new(self.study.tree(), Tree::START, self.node)
    }

    fn message(&self) -> Message {
        let language = self.study.language;
        let (name, visibility) = match self.study.audience {
            Audience::Owner => (key!("study-copy-title"), Visibility::Private),
            _ => (key!("study-title"), Visibility::Public),
        };
        let mut heading = vec![say!(
            language,
            name,
            owner = format!("<@{}>", self.study.owner)
        )];
        heading.extend(
            ImportedGame::title_of(&self.study.posted)
                .map(|title| text::excerpt(&title, TITLE_LENGTH)),
        );
        heading.push(views::rules_name(self.position().rules(), language));
        if self.study.tree()[self.node].nesting > 0 {
            heading.push(say!(language, "study-variation"));
        }
        Message::public(format!(
            "{}\n{}",
            heading.join(" · "),
            self.stepper().caption(language)
        ))
        .visible(visibility)
    }

    fn diagram(&self) -> Diagram {
        let starter = self.study.tree()[Tree::START].position.turn();
        self.stepper()
            .diagram()
            .facing(if self.is_flipped { !starter } else { starter })
            .theme(self.theme)
    }

    /// The next moves, where there is a choice, and the way out of a variation.
    fn branches(&self) -> Vec<Button> {
        let tree = self.study.tree();
        let children = &tree[self.node].children;
        let branch = |&child: &NodeId| {
            let label = tree.label(child).unwrap_or_else(|| "FEN".to_owned());
            Button::new(label, &self.show(child, BRANCH_SLOT)).style(Style::Move)
        };
        let mut buttons: Vec<Button> = children
            .iter()
            .filter(|_| children.len() > 1)
            .take(MOST_BRANCHES)
            .map(branch)
            .collect();
        let fork = tree
            .back_from(self.node)
            .find(|&id| tree[id].nesting < tree[self.node].nesting);
        buttons.extend(fork.map(|fork| {
            self.button(
                key!("button-leave-variation"),
                &self.show(fork, BRANCH_SLOT),
            )
        }));
        buttons
    }

    fn tools(&self) -> Vec<Button> {
        let tool = |key, action| self.button(key, &self.control(self.node, action));
        let flip = Control::Study {
            spot: Spot {
                study: self.study.id,
                node: self.node,
                is_flipped: !self.is_flipped,
            },
            action: StudyAction::Show(OTHER_SLOT),
        };
        let mut buttons = Vec::new();
        if self.has_moves() {
            buttons.push(tool(
                key!("button-try-move"),
                StudyAction::Try(Path::default()),
            ));
            buttons.push(tool(key!("button-engine"), StudyAction::Engine));
        }
        buttons.push(self.button(key!("button-flip"), &flip));
        if self.study.audience == Audience::Channel {
            buttons.push(tool(key!("button-my-copy"), StudyAction::Copy));
        }
        buttons.push(tool(key!("button-more"), StudyAction::More));
        buttons
    }

    pub fn has_moves(&self) -> bool {
        generator::count(&self.position()) > 0
    }

    fn button(&self, key: Key, control: &Control) -> Button {
        Button::new(say!(self.study.language, key), control)
    }

    fn show(&self, node: NodeId, slot: u8) -> Control {
        self.control(node, StudyAction::Show(slot))
    }

    fn control(&self, node: NodeId, action: StudyAction) -> Control {
        Control::Study {
            spot: Spot {
                study: self.study.id,
                node,
                is_flipped: self.is_flipped,
            },
            action,
        }
    }
}
