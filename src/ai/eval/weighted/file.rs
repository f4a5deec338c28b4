//! The `[[term]]` sections of a tables file.

use std::fmt;

use serde::Deserialize;
use toml::Value;

use super::{Feature, HEAVIEST, Kind, MOST_TERMS, Script, WeightedTerm};
use crate::ai::eval::Centipawns;
use crate::ai::eval::pst::SQUARE_TERMS;
use crate::text::words;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Section {
    name: String,
    weight: Centipawns,
    endgame_weight: Option<Centipawns>,
    script: Option<String>,
}

/// Checks that a scripted term may have this name beside the `others`.
pub fn check_name(name: &str, others: &[WeightedTerm]) -> Result<(), String> {
    let name = words::identifier(name);
    let is_built_in = name == "material"
        || SQUARE_TERMS.contains(&name.as_str())
        || Feature::named(&name).is_some();
    match name.is_empty() {
        true => Err(tr!(terms_file_name_empty).into()),
        false if is_built_in || others.iter().any(|term| term.name() == name) => {
            Err(tr!(terms_file_name_taken, name))
        }
        false => Ok(()),
    }
}

pub fn read(sections: &Value) -> Result<Vec<WeightedTerm>, String> {
    let sections = sections
        .as_array()
        .ok_or_else(|| tr!(terms_file_no_heading))?;
    if sections.len() > MOST_TERMS {
        return Err(tr!(terms_file_too_many, most = MOST_TERMS));
    }
    let mut terms = Vec::new();
    for (number, section) in (1..).zip(sections) {
        terms.push(term(section, &terms).map_err(|error| {
            let cause = error.replace(char::is_control, " ");
            tr!(terms_file_in_term, number, cause = cause.trim_end())
        })?);
    }
    Ok(terms)
}

fn term(section: &Value, earlier: &[WeightedTerm]) -> Result<WeightedTerm, String> {
    let Section {
        name,
        weight,
        endgame_weight,
        script,
    } = section
        .clone()
        .try_into()
        .map_err(|error: toml::de::Error| error.to_string())?;
    let weights = [weight, endgame_weight.unwrap_or(weight)];
    if weights
        .iter()
        .any(|weight| !(-HEAVIEST..=HEAVIEST).contains(weight))
    {
        return Err(tr!(terms_file_too_heavy, most = HEAVIEST));
    }
    let kind = match (script, Feature::named(&words::identifier(&name))) {
        (Some(source), _) => {
            check_name(&name, earlier).map(|()| Kind::Script(Script::new(&name, &source).into()))?
        }
        (None, Some(feature)) if earlier.iter().any(|term| term.name() == feature.name()) => {
            return Err(tr!(terms_file_twice, name = feature.name()));
        }
        (None, Some(feature)) => Kind::BuiltIn(feature),
        (None, None) => {
            let known: Vec<_> = Feature::all().map(Feature::name).collect();
            return Err(tr!(
                terms_file_unknown,
                name = format!("{:?}", words::identifier(&name)),
                known = known.join(", ")
            ));
        }
    };
    Ok(WeightedTerm { kind, weights })
}

impl fmt::Display for WeightedTerm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [opening, endgame] = self.weights;
        writeln!(
            f,
            "[[term]]\nname = {}\nweight = {opening}\nendgame_weight = {endgame}",
            Value::from(self.name())
        )?;
        match &self.kind {
            Kind::Script(script) => writeln!(f, "script = {}", Value::from(script.source.as_str())),
            Kind::BuiltIn(_) => Ok(()),
        }
    }
}
