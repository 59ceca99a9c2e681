//! The iPhone's string catalogues. As SwiftUI expects, a label's key is its English text.

use serde_json::{Map, Value, json};

use crate::labels::{ENGLISH, Labels};

/// The keys of `Info.plist` that hold a sentence, with their labels.
const PERMISSIONS: [(&str, &str); 2] = [
    ("NSCameraUsageDescription", "camera-purpose"),
    ("NSPhotoLibraryAddUsageDescription", "photos-purpose"),
];
const PLACEHOLDER: &str = "%@";

/// Each file's name and its text.
pub(crate) fn files(labels: &Labels) -> Vec<(String, String)> {
    let by_text = labels.english().iter().map(|(id, label)| (label.format(PLACEHOLDER), &id[..]));
    let permissions = PERMISSIONS.into_iter().map(|(key, id)| (key.to_owned(), id));
    vec![
        ("Localizable.xcstrings".to_owned(), catalogue(labels, by_text)),
        ("InfoPlist.xcstrings".to_owned(), catalogue(labels, permissions)),
    ]
}

fn catalogue<'a>(labels: &Labels, keys: impl Iterator<Item = (String, &'a str)>) -> String {
    let strings: Map<String, Value> = keys.map(|(key, id)| (key, entry(labels, id))).collect();
    format!("{:#}\n", json!({ "sourceLanguage": ENGLISH, "strings": strings, "version": "1.0" }))
}

fn entry(labels: &Labels, id: &str) -> Value {
    let translations = labels.0.iter().map(|(tag, labels)| {
        let unit = json!({ "state": "translated", "value": labels[id].format(PLACEHOLDER) });
        (tag.clone(), json!({ "stringUnit": unit }))
    });
    json!({ "extractionState": "manual", "localizations": translations.collect::<Map<_, _>>() })
}
