//! Every sentence about the game, as Fluent messages from `locales/`.

use std::fmt;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use once_cell::sync::{Lazy, OnceCell};
use unic_langid::LanguageIdentifier;

type Bundle = FluentBundle<FluentResource>;

/// A language from its folder. `app.ftl` is left out: the apps' resources are made from that.
macro_rules! language {
    ($tag:literal) => {
        language!($tag: "cells" "editor" "formats" "grid" "help" "hints" "lessons" "levels"
            "notation" "play" "progress" "scan" "solver" "terminal")
    };
    ($tag:literal: $($topic:literal)*) => {
        Language {
            tag: $tag,
            sources: &[$(include_str!(concat!("../locales/", $tag, "/", $topic, ".ftl"))),*],
            bundle: OnceCell::new(),
        }
    };
}

/// British English comes first, as the one that stands in for the others.
static LANGUAGES: [Language; 12] = [
    language!("en"),
    language!("en-US": "game"),
    language!("de"),
    language!("es"),
    language!("fr"),
    language!("it"),
    language!("ja"),
    language!("ko"),
    language!("nl"),
    language!("pt-BR"),
    language!("ru"),
    language!("zh-Hans"),
];

struct Language {
    tag: &'static str,
    sources: &'static [&'static str],
    /// Parsed when its first message is needed.
    bundle: OnceCell<Bundle>,
}

impl Language {
    fn load(&self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.tag.parse().into_iter().collect());
        // Isolation marks would show as boxes in a terminal and end up in shared text.
        bundle.set_use_isolating(false);
        // Another form of English has only what differs, and refers to the rest.
        let base = if self.tag.starts_with("en-") { Words::english().0.sources } else { &[] };
        for &source in base.iter().chain(self.sources) {
            let parsed = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    }

    /// Nothing if the message is missing or faulty.
    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let bundle = self.bundle.get_or_init(|| self.load());
        let pattern = bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}, {id}: {errors:?}", self.tag);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// The game's wording in one language. Errors, verdicts and explanations are in English unless
/// they are given one of these.
///
/// ```
/// use numbersnake::{Verdict, Words};
///
/// let words = Words::for_locale("de-AT");
/// assert_eq!(words.tag(), "de");
/// assert_eq!(Verdict::None(Vec::new()).title(words), "Nicht lösbar");
/// ```
#[derive(Clone, Copy)]
pub struct Words(&'static Language);

impl Words {
    pub(crate) fn english() -> Self {
        Self(&LANGUAGES[0])
    }

    /// Every language that the game has.
    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().map(Self)
    }

    /// The best match for a tag such as `de-AT` or `pt_BR.UTF-8`. English where there is none.
    pub fn for_locale(locale: &str) -> Self {
        // The first that fits is taken, so `en-US` must come before `en`.
        static OFFERED: Lazy<Vec<LanguageIdentifier>> =
            Lazy::new(|| LANGUAGES.iter().rev().filter_map(|it| it.tag.parse().ok()).collect());
        let wanted = identifier(locale);
        let best =
            negotiate_languages(wanted.as_slice(), &OFFERED, None, NegotiationStrategy::Lookup);
        let found = Self::all().find(|words| best.iter().any(|&best| *best == words.tag()));
        found.unwrap_or_else(Self::english)
    }

    /// The language's own tag, such as `pt-BR`.
    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// For `say!`.
    #[doc(hidden)]
    pub fn format<const N: usize>(self, id: &str, arguments: [(&str, FluentValue); N]) -> String {
        self.format_or_english(id, &arguments.into_iter().collect())
    }

    /// A faulty message fails a test build, and is English in a player's hands.
    fn format_or_english(self, id: &str, arguments: &FluentArgs) -> String {
        let text = self.0.format(id, arguments).or_else(|| Self::english().0.format(id, arguments));
        debug_assert!(text.is_some(), "there is no message {id}");
        text.unwrap_or_default()
    }

    /// One after the other, with a space between them where the language has one.
    pub(crate) fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(&say!(self, "between-sentences"))
    }

    /// With commas, and no conjunction.
    #[doc(hidden)]
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let more = |list: String, item: String| say!(self, "list-more", list = list, item = item);
        items.into_iter().reduce(more).unwrap_or_default()
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Words").field(&self.tag()).finish()
    }
}

/// Language, script and region, without what phones and shells add: `-u-fw-mon`, `.UTF-8`, `@euro`.
fn identifier(locale: &str) -> Option<LanguageIdentifier> {
    let subtags = locale.split(['.', '@']).next()?.split(['-', '_']);
    let tag = subtags.take_while(|subtag| subtag.len() > 1).collect::<Vec<_>>().join("-");
    // Without a language, it would match any.
    tag.parse().ok().filter(|it: &LanguageIdentifier| !it.language.is_empty())
}

/// `say!(words, "used-twice", number = n)` formats a message with its arguments.
/// It is exported for the command line alone: the ids of messages are no part of the stable API.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($id, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_locale_gets_the_nearest_language() {
        for (tag, locales) in [
            ("en", &["en", "en-GB", "en-AU", "en-IN"][..]),
            ("en-US", &["en-US", "en_US.UTF-8", "en-US-u-fw-mon", "en-Latn-US"]),
            ("de", &["de", "de-AT", "DE", "de_DE@euro", "de-CH-1996", "de-DE-u-mu-celsius"]),
            ("es", &["es-419", "es-MX"]),
            ("pt-BR", &["pt", "pt-BR", "pt-PT"]),
            ("zh-Hans", &["zh", "zh-CN", "zh-SG", "zh-Hans-SG", "zh-Hans-HK"]),
        ] {
            for locale in locales {
                assert_eq!(Words::for_locale(locale).tag(), tag, "{locale}");
            }
        }
    }

    #[test]
    fn another_script_or_language_gets_english() {
        let traditional = ["zh-Hant", "zh-TW", "zh-HK", "zh-Hant-CN"];
        for locale in traditional.into_iter().chain(["th_TH", "und", "und-DE", "C", "", "no tag"]) {
            assert_eq!(Words::for_locale(locale).tag(), "en", "{locale}");
        }
    }

    #[test]
    fn a_message_that_a_language_lacks_is_english() {
        static PARTIAL: Language = Language {
            tag: "de",
            sources: &["cell-empty = Leer\ncell-blocked = {"],
            bundle: OnceCell::new(),
        };
        let said =
            ["cell-empty", "cell-blocked", "cell-marked"].map(|id| say!(Words(&PARTIAL), id));
        assert_eq!(said, ["Leer", "Blocked", "marked"]);
    }

    #[test]
    fn every_file_in_locales_but_the_apps_labels_is_built_in() {
        let entries = |folder| std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
        let folders = entries(concat!(env!("CARGO_MANIFEST_DIR"), "/locales").into());
        for folder in folders.filter(|it| it.is_dir()) {
            let tag = folder.file_name().unwrap().to_str().unwrap();
            let built_in: BTreeSet<_> = Words::for_locale(tag).0.sources.iter().collect();
            for file in entries(folder.clone()).filter(|it| it.extension().unwrap() == "ftl") {
                let text = std::fs::read_to_string(&file).unwrap();
                assert_ne!(built_in.contains(&&text[..]), file.ends_with("app.ftl"), "{file:?}");
            }
        }
    }
}
