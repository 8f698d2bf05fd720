//! Models of `Animal` and its subclasses. Which field is which is learnt from how each behaves.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::template::{NAMES, Offer, names_in, numbers_in};
use crate::check::calls::{Calls, Played, Stop, require};
use crate::check::cause::FAINTS_AT_ZERO;
use crate::check::examiner::Examiner;
use crate::check::finding::{Check, Fault};
use crate::program::classes::{Class, simple_name};
use crate::program::protocol::Value;

const SPECIES: usize = 4;
const SAMPLES: usize = 100;
const INJURY: i64 = 7;
const ATTACKS: usize = 25;
/// So weak that every amount of damage soon comes up, and that a fight ends by very little.
pub const WEAK: i64 = 2;
/// Nearly every hit of so strong an animal ends a fight.
pub const MIGHTY: i64 = 10_000;

/// What has been learnt of a program's animals.
#[derive(Clone, Default)]
pub struct Zoo {
    species: Vec<String>,
    pub health: String,
    pub strength: String,
    pub score: String,
    faints_at_zero: bool,
    /// The most damage that a `WEAK` animal does.
    pub weak_hit: i64,
}

impl Zoo {
    /// The species take turns.
    pub fn animal(&self, calls: &mut Calls, index: usize, strength: Option<i64>) -> Played<Value> {
        let name = NAMES[index % NAMES.len()];
        if strength.is_some() && calls.code.len() == 0 {
            calls.code.push(String::new(), Some("strengths are set, so that the mistake shows"));
        }
        let offer = Offer { animals: &[], name, number: 50 };
        let animal =
            offer.make(calls, &name.to_lowercase(), &self.species[index % self.species.len()])?;
        if let Some(strength) = strength {
            calls.set(&animal, &self.strength, strength.into())?;
        }
        Ok(animal)
    }

    /// The damage that makes an unhurt animal faint.
    pub fn lethal(&self, calls: &Calls, animal: &Value) -> i64 {
        number(calls, animal, &self.health) + i64::from(!self.faints_at_zero)
    }
}

pub fn number(calls: &Calls, animal: &Value, field: &str) -> i64 {
    calls.heap().field(animal, field).number().unwrap_or_default()
}

pub fn is_alive(calls: &mut Calls, animal: &Value) -> Played<bool> {
    Ok(calls.aside(|calls| calls.call(animal, "isAlive", &[]))? == true.into())
}

/// Its own numbers, by field.
fn numbers(calls: &Calls, animal: &Value) -> BTreeMap<String, i64> {
    let fields = calls.heap().object(animal).into_iter().flat_map(|animal| &animal.fields);
    fields.filter_map(|(name, value)| Some((name.clone(), value.number()?))).collect()
}

/// By how much each of its numbers that has changed has risen.
fn changes(calls: &Calls, animal: &Value, before: &BTreeMap<String, i64>) -> Vec<(String, i64)> {
    let change = |(name, now): (String, i64)| {
        before.get(&name).map(|before| (name, now.saturating_sub(*before)))
    };
    numbers(calls, animal)
        .into_iter()
        .filter_map(change)
        .filter(|&(_, change)| change != 0)
        .collect()
}

/// Gives the zoo if the animals are fit to fight.
pub fn judge(examiner: &mut Examiner) -> Result<Option<Zoo>> {
    let Some(zoo) = examiner.once("species", find_species)? else { return Ok(None) };
    let Some(zoo) = examiner.once("injure", |calls| injure(calls, zoo.clone()))? else {
        return Ok(None);
    };
    examiner.once("healing", |calls| heal_up(calls, &zoo))?;
    let Some(zoo) = examiner.once("species", |calls| strengths(calls, zoo.clone()))? else {
        return Ok(None);
    };
    examiner.once("species", |calls| types(calls, &zoo))?;
    let fit = examiner.once("damage", |calls| attack(calls, zoo.clone()))?;
    examiner.once("to-string", |calls| to_string(calls, fit.as_ref().unwrap_or(&zoo)))?;
    Ok(fit)
}

fn find_species(calls: &mut Calls) -> Played<Zoo> {
    let classes = &calls.program().classes;
    let animal = calls.class_named("Animal")?;
    let is_species = |class: &&Class| {
        !class.is_abstract && classes.lineage(class).skip(1).any(|parent| parent.name == animal)
    };
    let species: Vec<_> =
        classes.0.iter().filter(is_species).map(|class| class.name.clone()).collect();
    if species.len() < SPECIES {
        let next = format!("{} subclass of Animal", crate::text::ordinal(species.len() + 1));
        let stop = calls.record("species", Check::unwritten("", &next).into());
        species.first().ok_or(stop)?;
    }
    Ok(Zoo { species, ..Zoo::default() })
}

fn injure(calls: &mut Calls, mut zoo: Zoo) -> Played<Zoo> {
    let animal = zoo.animal(calls, 0, None)?;
    let before = numbers(calls, &animal);
    calls.call(&animal, "injure", &[INJURY.into()])?;
    let changes = changes(calls, &animal, &before);
    let Some((health, _)) = changes.iter().find(|&&(_, change)| change == -INJURY) else {
        return Err(match changes.first() {
            Some((field, INJURY)) if before[field] == 0 => {
                Stop::open("It counts damage up, and has no health that falls.")
            }
            _ => Stop::wrong(Fault::new(format!(
                "Its health should fall by {INJURY}, but none of its numbers does."
            ))),
        });
    };
    zoo.health.clone_from(health);

    // If no field says whether it is alive, `isAlive` works that out itself.
    let has_flag = calls.heap().fields(&animal).any(|(_, value)| matches!(value, Value::Truth(_)));
    let after = |calls: &mut Calls, damage: i64| {
        calls.call(&animal, "injure", &[damage.into()])?;
        let injure = calls.method.clone();
        let got = calls.call(&animal, "isAlive", &[])?;
        if has_flag {
            calls.method = injure;
        }
        Played::Ok(got)
    };
    calls.step("injure", |calls| {
        let got = after(calls, before[health] - INJURY - 1)?;
        calls.expect(&got, true)?;
        let got = after(calls, 1)?;
        zoo.faints_at_zero = got == false.into();
        calls.ask("health", |calls| {
            if !zoo.faints_at_zero {
                return Ok(());
            }
            calls.code.print_last();
            let fault = Fault::new("An animal faints below 0 health, but yours does at 0.");
            Err(Check::warn("", fault.comparing(true, false)).because(Some(FAINTS_AT_ZERO)).into())
        })?;
        let got = after(calls, 1)?;
        calls.expect(&got, false)
    })?;
    Ok(zoo)
}

fn heal_up(calls: &mut Calls, zoo: &Zoo) -> Played {
    let animal = zoo.animal(calls, 0, None)?;
    let full = number(calls, &animal, &zoo.health);
    calls.call(&animal, "injure", &[(full - 1).into()])?;
    calls.call(&animal, "healUp", &[])?;
    let got = number(calls, &animal, &zoo.health);
    calls.print_field(&animal, &zoo.health);
    require(got == full, || format!("Its health should be {full} again, but is {got}."))
}

/// The strength is the number that differs between animals, and does not count them.
fn strengths(calls: &mut Calls, mut zoo: Zoo) -> Played<Zoo> {
    let mut drawn: BTreeMap<String, Vec<i64>> = BTreeMap::new();
    for index in 0..SAMPLES * zoo.species.len() {
        calls.code.truncate(0);
        let animal = zoo.animal(calls, index, None)?;
        for (field, value) in numbers(calls, &animal) {
            drawn.entry(field).or_default().push(value);
        }
    }
    let variety = |values: &[i64]| values.iter().collect::<BTreeSet<_>>().len();
    let healths = drawn[&zoo.health].clone();
    drawn.retain(|_, values| {
        values.len() == healths.len() && *values != healths && !values.is_sorted_by(|a, b| a < b)
    });
    let likeliest =
        drawn.into_iter().max_by_key(|(name, values)| (variety(values), name.contains("trength")));
    let (field, values) =
        likeliest.ok_or_else(|| Stop::open("An animal has no number for its strength."))?;
    zoo.strength = field;

    for index in 0..zoo.species.len() {
        let own: Vec<_> = values.iter().copied().skip(index).step_by(zoo.species.len()).collect();
        calls.code.truncate(0);
        calls.ask("species", |calls| {
            let animal = zoo.animal(calls, index, None)?;
            calls.print_field(&animal, &zoo.strength);
            let class = simple_name(&zoo.species[index]);
            let outside = own.iter().find(|strength| !(0..=100).contains(*strength));
            require(outside.is_none(), || {
                format!(
                    "A strength is from 0 to 100, but one {class} drew {}.",
                    outside.unwrap_or(&0)
                )
            })?;
            require(variety(&own) > 1, || {
                format!(
                    "A {class} should draw its strength from a range, but always has {}.",
                    own[0]
                )
            })
        })?;
    }
    let wrong = calls.found.iter().filter(|check| check.has_failed()).count();
    for check in calls.found.iter_mut().filter(|check| check.has_failed()) {
        check.fault.share = share_without(wrong);
    }
    Ok(zoo)
}

/// Each species has its own points.
fn share_without(wrong: usize) -> Option<f64> {
    Some(SPECIES.saturating_sub(wrong) as f64 / SPECIES as f64)
}

/// Each species must have a text that no other has, if any has one but its name.
fn types(calls: &mut Calls, zoo: &Zoo) -> Played {
    let mut all: Vec<BTreeSet<String>> = Vec::new();
    for index in 0..zoo.species.len() {
        let animal = calls.aside(|calls| zoo.animal(calls, index, None))?;
        let texts = calls.heap().fields(&animal).filter_map(|(_, value)| value.text());
        all.push(
            texts
                .filter(|text| !text.is_empty() && names_in(text).is_empty())
                .map(String::from)
                .collect(),
        );
    }
    let is_own = |text: &String| all.iter().filter(|texts| texts.contains(text)).count() == 1;
    let is_typed = |texts: &BTreeSet<String>| texts.iter().any(is_own);
    let Some(untyped) =
        all.iter().rposition(|texts| !is_typed(texts)).filter(|_| all.iter().any(is_typed))
    else {
        return Ok(());
    };
    zoo.animal(calls, untyped, None)?;
    let message = format!("A {} should set a type of its own.", simple_name(&zoo.species[untyped]));
    let share = share_without(all.iter().filter(|texts| !is_typed(texts)).count());
    Err(Stop::wrong(Fault { share, ..Fault::new(message) }))
}

fn attack(calls: &mut Calls, mut zoo: Zoo) -> Played<Zoo> {
    const STURDY: i64 = 10_000;
    for (index, strength) in (0..zoo.species.len()).flat_map(|index| [(index, 50), (index, WEAK)]) {
        calls.code.truncate(0);
        let [attacker, victim] =
            [zoo.animal(calls, index, Some(strength))?, zoo.animal(calls, index + 1, None)?];
        calls.set(&victim, &zoo.health, STURDY.into())?;
        let before = numbers(calls, &attacker);
        let full_health = number(calls, &attacker, &zoo.health);
        calls.step("damage", |calls| {
            let mut hits = Vec::new();
            for _ in 0..ATTACKS {
                let health = number(calls, &victim, &zoo.health);
                let returned = calls.call(&attacker, "attack", std::slice::from_ref(&victim))?;
                let is_unhurt = number(calls, &attacker, &zoo.health) >= full_health;
                require(is_unhurt, || {
                    "An attack should injure the other animal, not the attacker.".into()
                })?;
                let damage = health.saturating_sub(number(calls, &victim, &zoo.health));
                require((0..=strength).contains(&damage), || {
                    format!("With {strength} strength, an attack did {damage} damage.")
                })?;
                require(numbers_in(&calls.said(&returned)).contains(&damage), || {
                    format!("An attack did {damage} damage, and did not print that number.")
                })?;
                hits.push(damage);
            }
            let (total, most) =
                (hits.iter().sum::<i64>(), hits.iter().copied().max().unwrap_or_default());
            let is_constant = strength != WEAK && hits.iter().all(|&hit| hit == most);
            require(!is_constant, || {
                format!("Damage is from 0 to the strength, but every attack did {most}.")
            })?;
            if strength == WEAK {
                zoo.weak_hit = zoo.weak_hit.max(most);
            } else {
                let score = changes(calls, &attacker, &before)
                    .into_iter()
                    .find(|&(_, change)| change == total);
                require(score.is_some(), || {
                    format!("The attacks did {total} damage, but the score did not rise by that.")
                })?;
                zoo.score = score.unwrap_or_default().0;
            }
            Ok(())
        })?;
    }
    Ok(zoo)
}

fn to_string(calls: &mut Calls, zoo: &Zoo) -> Played {
    let (strength, score) = (83, 144);
    let animal = zoo.animal(calls, 0, Some(strength))?;
    let knows_score = !zoo.score.is_empty();
    if knows_score {
        calls.set(&animal, &zoo.score, score.into())?;
    }
    calls.step("to-string", |calls| {
        let got = calls.call(&animal, "toString", &[])?;
        let text = got.text().unwrap_or_default();
        let has = |number| numbers_in(text).contains(&number);
        if !names_in(text).is_empty() && has(strength) && (has(score) || !knows_score) {
            return Ok(());
        }
        Err(Stop::wrong(calls.mismatch(&got, "a text with its name, strength and score")))
    })
}
