//! Gregorian dates, counted in days.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate, TimeDelta};

use crate::words::{Words, say};

const YEARS: RangeInclusive<i32> = 1..=9999;

/// A date that exists in the Gregorian calendar, written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(NaiveDate);

/// A date that is misspelt or does not exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Words::english()))]
pub struct DateError {
    text: String,
}

impl DateError {
    /// The cause, in a language.
    pub fn describe(&self, words: Words) -> String {
        say!(words, "date-invalid", text = self.text.as_str())
    }
}

impl Day {
    pub(crate) const MIN: Self = Self(NaiveDate::from_ymd_opt(1, 1, 1).unwrap());
    /// The date of the first dailies.
    pub(crate) const FIRST_DAILY: Self = Self(NaiveDate::from_ymd_opt(2026, 1, 1).unwrap());

    /// The month and the day count from 1.
    ///
    /// # Errors
    /// If there is no such date in the years 1 to 9999.
    pub fn new(year: i32, month: i32, day: i32) -> Result<Self, DateError> {
        NaiveDate::from_ymd_opt(year, month as u32, day as u32)
            .filter(|_| YEARS.contains(&year))
            .map(Self)
            .ok_or_else(|| DateError { text: format!("{year:04}-{month:02}-{day:02}") })
    }

    pub(crate) fn year(self) -> i32 {
        self.0.year()
    }

    /// From 1 for January.
    pub(crate) fn month(self) -> i32 {
        self.0.month() as i32
    }

    pub(crate) fn day_of_month(self) -> i32 {
        self.0.day() as i32
    }

    /// From 1 for Monday to 7 for Sunday.
    pub(crate) fn weekday(self) -> i32 {
        self.0.weekday().number_from_monday() as i32
    }

    /// The date so many days later, or earlier, if it is in the years 1 to 9999.
    pub(crate) fn plus(self, days: i32) -> Option<Self> {
        let date = self.0.checked_add_signed(TimeDelta::days(days.into()))?;
        YEARS.contains(&date.year()).then_some(Self(date))
    }

    /// Negative if `other` is the later one.
    pub(crate) fn days_since(self, other: Self) -> i32 {
        self.0.num_days_from_ce() - other.0.num_days_from_ce()
    }

    /// The dates after this one and before `end`.
    pub(crate) fn until(self, end: Self) -> impl Iterator<Item = Self> {
        (1..end.days_since(self)).map_while(move |days| self.plus(days))
    }

    /// "Friday 25 December".
    pub(crate) fn describe(self, words: Words) -> String {
        let (weekday, day) = (self.weekday(), self.day_of_month());
        say!(words, "date", weekday = weekday, day = day, month = self.month())
    }

    /// "25 December 2026".
    pub(crate) fn describe_with_year(self, words: Words) -> String {
        let (day, month) = (self.day_of_month(), self.month());
        say!(words, "date-with-year", day = day, month = month, year = self.year())
    }
}

impl FromStr for Day {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        // One pass and no allocation, as opening the store reads tens of thousands of dates.
        let number = |part: &str| part.parse().ok().filter(|_| !part.starts_with(['+', '-']));
        let numbers = || {
            // Four digits, so that 26-12-25 is not taken for a date in antiquity.
            let (year, rest) = text.split_at_checked(4)?;
            let (month, day) = rest.strip_prefix('-')?.split_once('-')?;
            Some((number(year)?, number(month)?, number(day)?))
        };
        let (year, month, day) = numbers().ok_or_else(|| DateError { text: text.to_owned() })?;
        Self::new(year, month, day)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::day;
    use super::*;

    #[test]
    fn a_date_is_worded_with_its_weekday_or_its_year() {
        assert_eq!(day("2026-12-25").describe(Words::english()), "Friday 25 December");
        assert_eq!(day("2028-02-29").describe_with_year(Words::english()), "29 February 2028");
    }

    #[test]
    fn a_date_that_does_not_exist_is_refused_by_name() {
        let impossible = ["2026-02-29", "2100-02-29", "2026-13-01", "0000-01-01"];
        for text in
            impossible.into_iter().chain(["26-12-25", "+026-12-25", "2026-12-25-1", "today"])
        {
            let refusal = text.parse::<Day>().unwrap_err().to_string();
            assert!(refusal.starts_with(&format!("“{text}” is not a date")), "{refusal}");
        }
    }

    #[test]
    fn counting_days_stops_at_the_ends_of_the_calendar() {
        assert_eq!(day("2028-02-28").plus(2), Some(day("2028-03-01")));
        assert_eq!(day("9999-12-31").plus(1), None);
        assert_eq!(day("0001-01-01").plus(i32::MIN), None);
    }
}
