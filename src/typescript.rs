//! Generates `www/engine/types.d.ts` from the Rust types, and fails when the file is out of date.
//! `UPDATE_TYPES=1 cargo test --lib` writes it.

use crate::analysis::RatedMove;
use crate::bots::Bot;
use crate::catalog::{GameInfo, PerGame};
use crate::game::{Event, Game};
use crate::options::{Description, Options, describe};
use crate::state::State;
use crate::{Code, Tally};
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/engine/types.d.ts");

/// Named types, with all the named types inside them.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

fn config() -> Config {
    Config::new().with_large_int("number")
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config())) {
            let docs = T::docs().unwrap_or_default();
            // The examples in the documentation are Rust.
            let docs = docs
                .split_once(" *\n * ```")
                .map_or(docs.clone(), |(text, _)| format!("{text} */\n"));
            self.0.insert(T::ident(&config()), format!("{docs}export {}", T::decl(&config())));
            T::visit_dependencies(self);
        }
    }
}

/// One game's line in the table `Games`, and the types that it names.
struct Row(String, Declarations);

impl PerGame for Row {
    fn of<G: Game>(bots: &'static [Bot<G>]) -> Self {
        let mut declarations = Declarations::default();
        declarations.visit::<G::Options>();
        declarations.visit::<G::View>();
        declarations.visit::<G::Event>();
        // States leave out the seed and any list of cards, so their type lacks them too.
        let mut unshown = String::from("seed: number");
        for (name, description) in describe(&G::Options::default().fields()) {
            if matches!(description, Description::List { .. }) {
                unshown += &format!("; {name}: readonly string[]");
            }
        }
        let bots: Vec<_> = bots.iter().map(|bot| format!("{:?}", bot.name)).collect();
        let row = format!(
            "  {:?}: {{ options: {}; unshown: {{ {unshown} }}; view: {}; event: {}; bot: {} }};\n",
            G::ID,
            G::Options::name(&config()),
            G::View::name(&config()),
            G::Event::name(&config()),
            bots.join(" | "),
        );
        Self(row, declarations)
    }
}

fn generate() -> String {
    let mut all = Declarations::default();
    all.visit::<State<(), (), ()>>();
    all.visit::<Event<(), ()>>();
    all.visit::<GameInfo>();
    all.visit::<Description>();
    all.visit::<Tally>();
    all.visit::<RatedMove>();
    all.visit::<Code>();
    let mut rows = String::new();
    for Row(row, declarations) in crate::games::each() {
        rows += &row;
        all.0.extend(declarations.0);
    }
    let declarations: Vec<_> = all.0.into_values().collect();
    let text = format!(
        "// Generated from the Rust types by src/typescript.rs. Do not edit.\n\n\
         export interface Games {{\n{rows}}}\n\n\
         export type GameId = keyof Games;\n\n{}",
        declarations.join("\n\n")
    );
    text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

#[test]
fn the_committed_declarations_match_the_rust_types() {
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(PATH, generate()).unwrap();
    }
    let committed = std::fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(committed == generate(), "out of date: run `UPDATE_TYPES=1 cargo test --lib`");
}
