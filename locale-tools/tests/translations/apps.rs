//! The labels of `app.ftl` beside the apps' source.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::language::Language;
use crate::{assert_no_faults, workspace};

/// Literals of the iPhone's views that begin with a capital and are not translated.
const NO_LABELS: [&str; 5] =
    ["Number Snake", "Number Snake %@", "AppGroup", "CFBundleShortVersionString", "Inbox"];

/// Each label's id and English text, with `%@` for its variable.
fn labels() -> Vec<(String, String)> {
    let english = Language::english();
    let label = |id: &String| {
        let arguments = english.uses(id).printed.into_iter().map(|name| (name, "%@")).collect();
        (id.clone(), english.format(id, &arguments).unwrap())
    };
    english.files.iter().filter(|(_, file)| *file == "app.ftl").map(|(id, _)| label(id)).collect()
}

fn source(path: &Path, extension: &str) -> String {
    if path.is_dir() {
        fs::read_dir(path).unwrap().map(|it| source(&it.unwrap().path(), extension)).collect()
    } else if path.extension().is_some_and(|it| it == extension) {
        fs::read_to_string(path).unwrap()
    } else {
        String::new()
    }
}

/// The keys that the views look up: their literals, with `%@` for what is interpolated.
fn swift_keys() -> BTreeSet<String> {
    let code = ["ios/App", "ios/Widget"].map(|folder| source(&workspace(folder), "swift")).concat();
    let lines = code.lines().map(str::trim).filter(|line| !line.starts_with("//"));
    // A literal of several lines becomes an ordinary one.
    let code = lines.collect::<Vec<_>>().join("\n").replace("\\\n", "");
    let code = code.replace("\"\"\"\n", "\"").replace("\n\"\"\"", "\"");
    let mut parts = code.split("\\(");
    let first = parts.next().unwrap().to_owned();
    let code = parts.fold(first, |code, part| code + "%@" + part.split_once(')').unwrap().1);
    let literals = code.lines().flat_map(|line| line.split('"').skip(1).step_by(2));
    literals.filter(|it| it.starts_with(char::is_uppercase)).map(str::to_owned).collect()
}

#[test]
fn every_label_of_the_iphones_views_is_translated() {
    let known: BTreeSet<String> = labels().into_iter().map(|(_, text)| text).collect();
    let unknown = swift_keys().into_iter().filter(|it| !known.contains(it));
    let unknown = unknown.filter(|it| !NO_LABELS.contains(&it.as_str()));
    assert_no_faults(unknown.map(|text| format!("app.ftl lacks “{text}”")));
}

#[test]
fn no_two_labels_have_one_english_text_as_the_iphone_could_not_tell_them_apart() {
    let mut seen = BTreeSet::new();
    let repeated = labels().into_iter().filter(|(_, text)| !seen.insert(text.clone()));
    assert_no_faults(repeated.map(|(id, text)| format!("{id} repeats “{text}”")));
}

#[test]
fn every_label_is_used_by_an_app() {
    let android = ["kt", "xml"].map(|it| source(&workspace("android/app/src/main"), it)).concat();
    let names = android.split(|it: char| !it.is_alphanumeric() && !"_./".contains(it));
    let names: BTreeSet<_> = names.filter_map(|it| it.rsplit_once("string")?.1.get(1..)).collect();
    let (keys, project) = (swift_keys(), source(&workspace("ios/project.yml"), "yml"));
    let unused = labels().into_iter().filter(|(id, text)| {
        let is_permission = project.contains(&format!("Description: {text}\n"));
        !names.contains(id.replace('-', "_").as_str()) && !keys.contains(text) && !is_permission
    });
    assert_no_faults(unused.map(|(id, _)| format!("no app uses {id}")));
}
