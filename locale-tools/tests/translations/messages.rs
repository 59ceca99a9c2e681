//! Each translation beside its English message.

use std::collections::BTreeSet;

use fluent_bundle::{FluentArgs, FluentValue};

use crate::assert_no_faults;
use crate::language::{Language, Uses};

/// Between them, these reach every plural form of every language.
const COUNTS: [i32; 9] = [0, 1, 2, 3, 5, 11, 21, 22, 101];

/// Has `fault` judge each message of each translation, which it gets after the English.
fn judge(fault: impl Fn(&Language, &Language, &str) -> Option<String>) {
    let (english, mut faults) = (Language::english(), Vec::new());
    for language in Language::translations() {
        for id in english.files.keys().filter(|&id| language.files.contains_key(id)) {
            let found = fault(&english, &language, id);
            faults.extend(found.map(|fault| format!("{}, {id}: {fault}", language.tag)));
        }
    }
    assert_no_faults(faults);
}

/// Arguments that reach each named variant, with each of the counts for all other variables.
fn samples(uses: &Uses) -> Vec<(i32, FluentArgs<'static>)> {
    let mut samples = Vec::new();
    for count in COUNTS {
        for named in uses.names.iter().map(Some).chain([None]) {
            let value = |variable: &String| match named {
                Some((selector, name)) if selector == variable => FluentValue::from(name.clone()),
                _ => count.into(),
            };
            let arguments = uses.variables().into_iter().map(|it| (it.clone(), value(&it)));
            samples.push((count, arguments.collect()));
        }
    }
    samples
}

#[test]
fn each_language_has_every_message_in_its_file() {
    let (english, mut faults) = (Language::english(), Vec::new());
    for language in Language::translations().iter().filter(|it| !it.is_form_of_english()) {
        let lacking = english.files.iter().filter(|&(id, it)| language.files.get(id) != Some(it));
        faults.extend(lacking.map(|(id, file)| format!("{}/{file} lacks {id}", language.tag)));
    }
    assert_no_faults(faults);
}

#[test]
fn a_message_that_english_lacks_is_a_part_of_another() {
    let (english, mut faults) = (Language::english(), Vec::new());
    for language in Language::translations() {
        let ids = language.files.keys();
        let parts: BTreeSet<_> = ids.clone().flat_map(|id| language.uses(id).messages).collect();
        let unused = ids.filter(|&id| !english.files.contains_key(id) && !parts.contains(id));
        faults.extend(unused.map(|id| format!("{}, {id}: nothing uses it", language.tag)));
    }
    assert_no_faults(faults);
}

#[test]
fn a_translation_has_the_same_variables_unless_one_only_chooses_an_english_plural() {
    judge(|english, language, id| {
        let (english, translated) = (english.uses(id), language.uses(id).variables());
        let optional = &english.counts - &english.printed;
        let differing = &(&english.variables() ^ &translated) - &optional;
        (!differing.is_empty()).then(|| format!("the variables differ in {differing:?}"))
    });
}

#[test]
fn a_translation_has_the_same_named_variants() {
    judge(|english, language, id| {
        let differing = &english.uses(id).names ^ &language.uses(id).names;
        (!differing.is_empty()).then(|| format!("the variants differ in {differing:?}"))
    });
}

#[test]
fn every_variant_is_worded_in_as_many_lines_as_in_english() {
    judge(|english, language, id| {
        samples(&english.uses(id)).into_iter().find_map(|(_, arguments)| {
            let lines = |text: &str| text.split('\n').count();
            let expected = lines(&english.format(id, &arguments).unwrap());
            language.format(id, &arguments).map_or_else(Some, |text| {
                (lines(&text) != expected).then(|| format!("it should have {expected} lines"))
            })
        })
    });
}

/// Russian takes the form of 1 for 21 too, and French for 0.
#[test]
fn a_sentence_about_exactly_one_is_not_used_for_another_count() {
    judge(|english, language, id| {
        let mut samples = samples(&english.uses(id)).into_iter();
        samples.find_map(|(count, arguments)| {
            let shown = |language: &Language| {
                language.format(id, &arguments).unwrap_or_default().matches("101").count()
            };
            (count == 101 && shown(language) < shown(english).min(english.uses(id).printed.len()))
                .then(|| "a number is missing where it is 101".to_owned())
        })
    });
}

#[test]
fn american_english_has_no_british_spelling() {
    const BRITISH: [&str; 8] =
        ["colour", "neighbour", "grey", "practis", "licence", "cancelled", "centre", "advert"];
    let (english, american) = (Language::english(), Language::read("en-US"));
    assert_no_faults(english.files.keys().filter_map(|id| {
        let texts = samples(&english.uses(id)).into_iter().map(|(_, it)| american.format(id, &it));
        let text = texts.collect::<Result<String, _>>().unwrap().to_lowercase();
        let word = BRITISH.into_iter().find(|&word| text.contains(word))?;
        Some(format!("en-US, {id}: it spells {word}"))
    }));
}
