//! The `key=value,key=value` part of a player spec. Within a value, `,,` stands for a comma.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::SpecError;
use crate::ai::search::Effort;
use crate::language::Phrase;

/// One `key=value`.
#[derive(Debug, PartialEq, Eq)]
pub struct KeyValue {
    pub key: String,
    pub value: String,
}

pub fn split(text: &str) -> Result<Vec<KeyValue>, SpecError> {
    let mut parts = vec![String::new()];
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match parts.last_mut() {
            Some(part) if c != ',' || chars.next_if_eq(&',').is_some() => part.push(c),
            _ => parts.push(String::new()),
        }
    }
    let mut settings: Vec<KeyValue> = Vec::new();
    for part in parts
        .iter()
        .map(|part| part.trim())
        .filter(|part| !part.is_empty())
    {
        let (key, value) = part
            .split_once('=')
            .ok_or_else(|| SpecError::NoValue(part.into()))?;
        let key = key.trim().to_owned();
        let value = value.trim().to_owned();
        if settings
            .iter()
            .any(|earlier| earlier.key.eq_ignore_ascii_case(&key))
        {
            return Err(SpecError::Repeated(key));
        }
        settings.push(KeyValue { key, value });
    }
    Ok(settings)
}

/// Writes `name`, and then the settings so that [`split`] reads them back.
pub fn write(f: &mut fmt::Formatter<'_>, name: &str, settings: &[KeyValue]) -> fmt::Result {
    f.write_str(name)?;
    for (index, setting) in settings.iter().enumerate() {
        let separator = if index == 0 { ':' } else { ',' };
        let text = format!("{}={}", setting.key, setting.value);
        write!(f, "{separator}{}", text.replace(',', ",,"))?;
    }
    Ok(())
}

impl From<Effort> for KeyValue {
    fn from(effort: Effort) -> Self {
        match effort {
            Effort::Depth(depth) => Self::new("depth", depth),
            Effort::Nodes(nodes) => Self::new("nodes", nodes),
            Effort::Millis(ms) => Self::new("ms", ms),
        }
    }
}

impl KeyValue {
    /// Reads a setting whose key is among [`Effort::KEYS`]. A player has at most one.
    pub fn effort(&self, max_depth: u8, into: &mut Option<Effort>) -> Result<(), SpecError> {
        let effort = match self.key.to_ascii_lowercase().as_str() {
            "depth" => Effort::Depth(self.number(1..=max_depth)?),
            "nodes" => Effort::Nodes(self.number(1..=u64::MAX)?),
            _ => Effort::Millis(self.number(1..=Effort::MAX_MILLIS)?),
        };
        into.replace(effort)
            .map_or(Ok(()), |_| Err(SpecError::TwoLimits))
    }

    pub fn new(key: &str, value: impl ToString) -> Self {
        Self {
            key: key.into(),
            value: value.to_string(),
        }
    }

    pub fn number<N: FromStr + PartialOrd + fmt::Display>(
        &self,
        range: RangeInclusive<N>,
    ) -> Result<N, SpecError> {
        let number = self
            .value
            .parse()
            .ok()
            .filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.wanted(phrase!(
                players_spec_whole_number,
                lowest = range.start().to_string(),
                highest = range.end().to_string()
            ))
        })
    }

    pub fn one_line(&self) -> Result<String, SpecError> {
        match self.value.contains(char::is_control) {
            true => Err(SpecError::NotOneLine(self.key.clone())),
            false => Ok(self.value.clone()),
        }
    }

    /// Returns the index of the word that it is.
    pub fn one_of<'a>(&self, words: impl Iterator<Item = &'a str>) -> Result<usize, SpecError> {
        let words: Vec<&str> = words.collect();
        words
            .iter()
            .position(|word| word.eq_ignore_ascii_case(&self.value))
            .ok_or_else(|| {
                let (last, others) = words.split_last().unwrap_or((&"", &[]));
                self.wanted(phrase!(
                    players_spec_either,
                    first = others.join(", "),
                    last
                ))
            })
    }

    pub fn switch(&self) -> Result<bool, SpecError> {
        match self.value.to_ascii_lowercase().as_str() {
            "on" | "true" => Ok(true),
            "off" | "false" => Ok(false),
            _ => Err(self.wanted(phrase!(players_spec_either, first = "on", last = "off"))),
        }
    }

    fn wanted(&self, wanted: Phrase) -> SpecError {
        SpecError::BadValue {
            key: self.key.clone(),
            value: self.value.clone(),
            wanted,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_doubled_comma_belongs_to_the_value() {
        assert_eq!(
            split("a=x,,y=z,,, b = 1,").unwrap(),
            [KeyValue::new("a", "x,y=z,"), KeyValue::new("b", 1)]
        );
    }
}
