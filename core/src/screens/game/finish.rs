//! What a solved board shows in place of the buttons.

use std::collections::BTreeSet;

use super::share::ChallengeView;
use super::{Ending, GameScreen};
use crate::help::lesson_offer;
use crate::logic::Lesson;
use crate::notice::{Offer, Target};
use crate::play::{GameId, PracticeResult, SaveSlot};
use crate::screens::duration;
use crate::screens::tally::Tally;
use crate::words::{Words, say};

/// What a solved board shows in place of the buttons.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct Finish {
    /// "Solved".
    pub headline: String,
    /// Time, hints, and the streak of a daily.
    pub tallies: Vec<Tally>,
    /// The techniques that the puzzle needed, each leading to its lesson.
    pub techniques: Vec<Offer>,
    /// What to play next.
    pub next: Option<Offer>,
    /// The time and the link. It gives nothing of the solution away.
    pub share_text: Option<String>,
    /// The time against the player's own best and usual.
    #[cfg_attr(feature = "uniffi", uniffi(default))]
    pub comparison: Option<String>,
    /// A round number that the streak has just reached.
    #[cfg_attr(feature = "uniffi", uniffi(default))]
    pub milestone: Option<String>,
    /// Whether this is a best time or a milestone, which is worth making more of.
    #[cfg_attr(feature = "uniffi", uniffi(default))]
    pub celebrated: bool,
    /// The one line behind which the techniques are folded away.
    #[cfg_attr(feature = "uniffi", uniffi(default))]
    pub techniques_summary: Option<String>,
    /// The time beside that of the friend who sent the puzzle.
    #[cfg_attr(feature = "uniffi", uniffi(default))]
    pub challenge: Option<ChallengeView>,
}

impl GameScreen<'_> {
    pub(super) fn finish(&self, ending: &Ending, words: Words) -> Finish {
        let is_scored = matches!(self.id, GameId::Saved(_));
        let beats_best = ending.is_best && ending.best_ms.is_some();
        let headline = match self.id {
            GameId::Saved(_) if beats_best => say!(words, "finish-best"),
            GameId::Saved(_) if ending.help.is_unaided() => say!(words, "finish-unaided"),
            GameId::Saved(_) | GameId::WalkThrough { .. } => say!(words, "finish-solved"),
            GameId::Tutorial => say!(words, "finish-tutorial"),
            GameId::Practice { .. } => match ending.practice {
                Some(PracticeResult::Spotted) => say!(words, "practice-spotted"),
                Some(PracticeResult::Helped) => say!(words, "practice-helped"),
                _ => say!(words, "practice-other-step"),
            },
        };
        let lessons: BTreeSet<_> =
            ending.techniques.iter().copied().filter_map(Lesson::of_technique).collect();
        let techniques: Vec<Offer> =
            lessons.into_iter().map(|it| lesson_offer(it, words)).collect();
        let count = techniques.len();
        Finish {
            headline,
            tallies: if is_scored { tallies(ending, words) } else { Vec::new() },
            techniques,
            next: ending.next.as_ref().map(|next| next_offer(next, ending.is_next_overdue, words)),
            share_text: is_scored.then(|| self.share_text(ending, words)),
            comparison: comparison(ending, words),
            milestone: ending.milestone.map(|days| say!(words, "finish-milestone", days = days)),
            celebrated: beats_best || ending.milestone.is_some(),
            techniques_summary: (count > 0)
                .then(|| say!(words, "finish-techniques", count = count)),
            challenge: ChallengeView::new(ending, words),
        }
    }
}

fn tallies(ending: &Ending, words: Words) -> Vec<Tally> {
    let Ending { elapsed_ms, help, streak, .. } = *ending;
    let hints = help.hints;
    let mut tallies = vec![
        Tally { value: duration(elapsed_ms), label: say!(words, "tally-time") },
        Tally { value: hints.to_string(), label: say!(words, "tally-hints", hints = hints) },
    ];
    tallies.extend((help.nudges > 0).then(|| Tally {
        value: help.nudges.to_string(),
        label: say!(words, "tally-nudges", nudges = help.nudges),
    }));
    tallies.extend(streak.map(|days| Tally {
        value: days.to_string(),
        label: say!(words, "tally-streak", days = days),
    }));
    tallies
}

fn comparison(ending: &Ending, words: Words) -> Option<String> {
    // In the whole seconds that the player sees.
    let gain = |usual_ms: u64| (usual_ms / 1000).saturating_sub(ending.elapsed_ms / 1000) * 1000;
    Some(match (ending.best_ms.map(duration), ending.usual_ms) {
        (Some(best), _) if ending.is_best => say!(words, "finish-old-best", best = best),
        (None, _) if ending.is_best => say!(words, "finish-first-best"),
        (Some(best), Some(usual)) if gain(usual) > 0 => {
            say!(words, "finish-faster", gain = duration(gain(usual)), best = best)
        }
        (Some(best), Some(usual)) => {
            say!(words, "finish-usual-and-best", usual = duration(usual), best = best)
        }
        (_, usual) => say!(words, "finish-usual", usual = duration(usual?)),
    })
}

fn next_offer(next: &GameId, is_overdue: bool, words: Words) -> Offer {
    let label = match next {
        GameId::Saved(SaveSlot::Daily(moves, _)) => {
            let id = if is_overdue { "next-yesterday" } else { "next-daily" };
            say!(words, id, moves = moves.to_string())
        }
        GameId::Saved(SaveSlot::Level(moves, level)) => {
            say!(words, "next-level", level = level.name(words), kind = moves.name(words))
        }
        GameId::Saved(SaveSlot::Custom(_)) => say!(words, "next-custom"),
        _ => say!(words, "next-practice"),
    };
    Offer::new(label, Target::Game { id: next.to_string() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_is_set_against_the_best_and_the_usual() {
        for (best_ms, usual_ms, is_best, text) in [
            (None, None, false, None),
            (None, None, true, Some("That is your time to beat.")),
            (None, Some(90_000), false, Some("You usually take 1:30.")),
            (Some(70_000), Some(90_000), true, Some("Your best before this was 1:10.")),
            (Some(50_000), Some(90_000), false, Some("0:30 faster than usual. Your best is 0:50.")),
            (Some(50_000), Some(60_900), false, Some("You usually take 1:00. Your best is 0:50.")),
        ] {
            let ending =
                Ending { elapsed_ms: 60_000, best_ms, usual_ms, is_best, ..Ending::default() };
            assert_eq!(comparison(&ending, Words::english()).as_deref(), text);
        }
    }
}
