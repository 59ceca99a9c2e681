//! The apps' own labels, in every language.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, PatternElement};

const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../core/locales");
pub(crate) const ENGLISH: &str = "en";

/// By language tag, then by id. A label that a language lacks is there in English.
pub(crate) struct Labels(pub BTreeMap<String, BTreeMap<String, Label>>);

#[derive(Clone)]
pub(crate) struct Label(Vec<Part>);

#[derive(Clone, PartialEq)]
enum Part {
    Text(String),
    Variable,
}

impl Labels {
    pub(crate) fn read() -> Result<Self, Box<dyn Error>> {
        let english = read_file(&Path::new(LOCALES).join(ENGLISH).join("app.ftl"))?;
        let mut languages = BTreeMap::new();
        for folder in fs::read_dir(LOCALES)? {
            let folder = folder?;
            if folder.file_type()?.is_dir() {
                let mut labels = english.clone();
                labels.extend(read_file(&folder.path().join("app.ftl"))?);
                languages.insert(folder.file_name().to_string_lossy().into_owned(), labels);
            }
        }
        Ok(Self(languages))
    }

    pub(crate) fn english(&self) -> &BTreeMap<String, Label> {
        &self.0[ENGLISH]
    }
}

impl Label {
    /// As a `printf` format with `placeholder` for its variable, or as plain text if it has none.
    pub(crate) fn format(&self, placeholder: &str) -> String {
        let is_format = self.0.contains(&Part::Variable);
        let spell = |part: &Part| match part {
            Part::Text(text) if is_format => text.replace('%', "%%"),
            Part::Text(text) => text.clone(),
            Part::Variable => placeholder.to_owned(),
        };
        self.0.iter().map(spell).collect()
    }
}

fn read_file(path: &Path) -> Result<BTreeMap<String, Label>, String> {
    let source = fs::read_to_string(path).map_err(|error| error.to_string());
    source.and_then(|it| parse(&it)).map_err(|cause| format!("{}: {cause}", path.display()))
}

pub(crate) fn parse(source: &str) -> Result<BTreeMap<String, Label>, String> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        format!("line {line}: {}", errors[0])
    })?;
    let messages = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    });
    messages.map(|message| Ok((message.id.name.to_owned(), label(message)?))).collect()
}

fn label(message: &Message<&str>) -> Result<Label, String> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(Part::Text((*value).to_owned())),
        PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::VariableReference { .. }),
        } => Some(Part::Variable),
        PatternElement::Placeable { .. } => None,
    };
    let parts: Option<Vec<Part>> =
        message.value.iter().flat_map(|it| &it.elements).map(part).collect();
    parts
        .filter(|parts| parts.iter().filter(|&part| *part == Part::Variable).count() <= 1)
        .map(Label)
        .ok_or_else(|| format!("{} may hold only text and one variable", message.id.name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_per_cent_sign_is_doubled_only_in_a_format() {
        let labels = parse("plain = 100%\nformat = 100% of { $name }").unwrap();
        assert_eq!(labels["plain"].format("%@"), "100%");
        assert_eq!(labels["format"].format("%@"), "100%% of %@");
    }

    #[test]
    fn what_a_platform_cannot_show_is_refused_by_name() {
        for value in ["{ $one } { $two }", "{ other }", "{ $n ->\n *[other] some\n }"] {
            let refusal = parse(&format!("hint = {value}")).err().unwrap();
            assert_eq!(refusal, "hint may hold only text and one variable");
        }
        assert!(parse("fine = Fine\nbroken").err().unwrap().starts_with("line 2: "));
    }
}
