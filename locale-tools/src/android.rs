//! Android's resources: the strings of each language, and the list for the per-app language setting.

use std::collections::BTreeMap;

use crate::labels::{Label, Labels};

/// Each file's path under `res`, and its text.
pub(crate) fn files(labels: &Labels) -> Vec<(String, String)> {
    let mut files = vec![
        ("values/labels.xml".to_owned(), strings(labels.english())),
        ("xml/locales.xml".to_owned(), locale_config(labels)),
    ];
    // English has a folder too: Android would otherwise prefer `en-US` to the default for `en-GB`.
    for (tag, labels) in &labels.0 {
        files.push((format!("values-b+{}/labels.xml", tag.replace('-', "+")), strings(labels)));
    }
    files
}

fn strings(labels: &BTreeMap<String, Label>) -> String {
    let lines = labels.iter().map(|(id, label)| {
        let (name, text) = (id.replace('-', "_"), escaped(&label.format("%1$s")));
        format!("    <string name=\"{name}\">{text}</string>")
    });
    format!("<resources>\n{}\n</resources>\n", lines.collect::<Vec<_>>().join("\n"))
}

/// Between quotation marks, Android leaves apostrophes, spaces and a leading `@` as they are.
fn escaped(text: &str) -> String {
    let text = text.replace('\\', r"\\").replace('"', "\\\"");
    format!("\"{}\"", text.replace('&', "&amp;").replace('<', "&lt;"))
}

fn locale_config(labels: &Labels) -> String {
    let lines: Vec<_> =
        labels.0.keys().map(|tag| format!("    <locale android:name=\"{tag}\" />")).collect();
    let namespace = "http://schemas.android.com/apk/res/android";
    format!(
        "<locale-config xmlns:android=\"{namespace}\">\n{}\n</locale-config>\n",
        lines.join("\n")
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labels::parse;

    #[test]
    fn a_label_stays_text_whatever_it_holds() {
        let labels = parse(r#"new-level = @l'"<b>" & \ { $level }"#).unwrap();
        let expected = r#"<string name="new_level">"@l'\"&lt;b>\" &amp; \\ %1$s"</string>"#;
        assert!(strings(&labels).contains(expected), "{}", strings(&labels));
    }
}
