//! One language's Fluent files, and what each message in them uses.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::workspace;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub(crate) struct Language {
    pub tag: String,
    /// Each message's id, and the name of its file.
    pub files: BTreeMap<String, String>,
    bundle: FluentBundle<FluentResource>,
}

/// What a message uses, with the messages that it refers to.
#[derive(Default)]
pub(crate) struct Uses {
    pub printed: BTreeSet<String>,
    /// Variables that choose a variant.
    pub selectors: BTreeSet<String>,
    /// Selectors with a variant for `one`.
    pub counts: BTreeSet<String>,
    /// Selectors with their named variants, such as `moves` with `king`.
    pub names: BTreeSet<(String, String)>,
    pub messages: BTreeSet<String>,
}

impl Language {
    pub(crate) fn english() -> Self {
        Self::read("en")
    }

    pub(crate) fn translations() -> Vec<Self> {
        let folders = fs::read_dir(workspace("core/locales")).unwrap().map(Result::unwrap);
        let tags = folders.filter(|it| it.path().is_dir()).map(|it| it.file_name());
        tags.filter(|tag| tag != "en").map(|tag| Self::read(tag.to_str().unwrap())).collect()
    }

    /// Such a language has only the messages that differ.
    pub(crate) fn is_form_of_english(&self) -> bool {
        self.tag.starts_with("en-")
    }

    pub(crate) fn read(tag: &str) -> Self {
        let mut bundle = FluentBundle::new(vec![tag.parse().unwrap()]);
        bundle.set_use_isolating(false);
        let mut language = Self { tag: tag.to_owned(), files: BTreeMap::new(), bundle };
        if language.is_form_of_english() {
            resources("en").for_each(|(_, it)| language.bundle.add_resource_overriding(it));
        }
        for (file, resource) in resources(tag) {
            for entry in resource.entries() {
                if let Entry::Message(message) = entry {
                    let id = message.id.name;
                    let earlier = language.files.insert(id.to_owned(), file.clone());
                    assert_eq!(earlier, None, "{tag}/{file} repeats {id}");
                }
            }
            language.bundle.add_resource_overriding(resource);
        }
        language
    }

    pub(crate) fn format(&self, id: &str, arguments: &FluentArgs) -> Result<String, String> {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(self.pattern(id), Some(arguments), &mut errors);
        errors.first().map_or_else(|| Ok(text.into_owned()), |error| Err(error.to_string()))
    }

    pub(crate) fn uses(&self, id: &str) -> Uses {
        let mut uses = Uses::default();
        self.add_pattern(self.pattern(id), &mut uses);
        uses
    }

    fn pattern(&self, id: &str) -> &Pattern<&str> {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        pattern.unwrap_or_else(|| panic!("{} lacks {id}", self.tag))
    }

    fn add_pattern(&self, pattern: &Pattern<&str>, uses: &mut Uses) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression, uses);
            }
        }
    }

    fn add_expression(&self, expression: &Expression<&str>, uses: &mut Uses) {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        match expression {
            Expression::Inline(StringLiteral { .. }) => {}
            Expression::Inline(VariableReference { id }) => _ = uses.printed.insert(id.name.into()),
            Expression::Inline(MessageReference { id, .. }) => {
                uses.messages.insert(id.name.into());
                self.add_pattern(self.pattern(id.name), uses);
            }
            Expression::Select { selector: VariableReference { id }, variants } => {
                uses.selectors.insert(id.name.into());
                for variant in variants {
                    match variant.key {
                        VariantKey::Identifier { name: "one" } => {
                            uses.counts.insert(id.name.into());
                        }
                        VariantKey::Identifier { name } if !PLURALS.contains(&name) => {
                            uses.names.insert((id.name.into(), name.into()));
                        }
                        _ => {}
                    }
                    self.add_pattern(&variant.value, uses);
                }
            }
            other => panic!("{} uses a part of Fluent that the game does not: {other:?}", self.tag),
        }
    }
}

impl Uses {
    pub(crate) fn variables(&self) -> BTreeSet<String> {
        &self.printed | &self.selectors
    }
}

fn resources(tag: &str) -> impl Iterator<Item = (String, FluentResource)> {
    let files = fs::read_dir(workspace("core/locales").join(tag)).unwrap().map(Result::unwrap);
    files.filter(|it| it.path().extension().is_some_and(|it| it == "ftl")).map(move |file| {
        let name = file.file_name().into_string().unwrap();
        let resource = FluentResource::try_new(fs::read_to_string(file.path()).unwrap());
        let resource = resource.unwrap_or_else(|(resource, errors)| {
            let line = resource.source()[..errors[0].pos.start].matches('\n').count() + 1;
            panic!("{tag}/{name}, line {line}: {}", errors[0])
        });
        (name, resource)
    })
}
