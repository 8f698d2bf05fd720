//! Reads a tournament from a program's output, by the four forms that the exercise fixes.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::program::run::excerpt;

/// No line of a tournament is longer, and the patterns are slow on one that is.
const LONGEST_LINE: usize = 400;
/// Nor has one more animals.
const MOST_ANIMALS: usize = 256;

static HIT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\s+hits\s+(.+?)\s+for\s+(-?\d{1,6})\s+damage"));
static DESCRIPTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"\(\s*([^(),]+?)\s*,\s*(-?\d{1,6})\s*strength\s*,\s*(-?\d{1,7})\s*points?\s*\)")
});
static FAINT: LazyLock<Regex> = LazyLock::new(|| pattern(r"faint|knocked out|passe[sd] out"));
static NO_FAINT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(not|n't|almost|nearly|nobody|no one)\s+(yet\s+)?faint|false"));
static PRIZE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(awarded|wins|gets|receives)\s+(the|a)\s+consolation\s+prize"));

static CHAMPION: LazyLock<Regex> = LazyLock::new(|| {
    let title = "(champion|tournament winner|winner of the tournament)";
    pattern(&format!(r"is (the|our) (\w+ )?{title}|{title}( is|:)|wins the tournament"))
});

/// In any case.
pub fn pattern(text: &str) -> Regex {
    crate::text::pattern(&format!("(?i){text}"))
}

/// An index into [`Record::animals`].
pub type AnimalId = usize;

#[derive(Clone, Debug, Default)]
pub struct Animal {
    pub name: String,
    pub species: String,
    pub strength: Option<i64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub attacker: AnimalId,
    pub defender: AnimalId,
    pub damage: i64,
    /// An index into [`Record::lines`].
    pub line: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Faint {
    pub animal: AnimalId,
    /// How many of the fight's hits came before it.
    pub after: usize,
    pub line: usize,
}

/// Hits between one pair, in a row.
#[derive(Clone, Debug)]
pub struct Fight {
    /// The first attacker comes first.
    pub animals: [AnimalId; 2],
    pub hits: Vec<Hit>,
    /// The first, if both faint.
    pub faint: Option<Faint>,
}

impl Fight {
    pub fn winner(&self) -> Option<AnimalId> {
        let loser = self.faint?.animal;
        self.animals.into_iter().find(|&animal| animal != loser)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub animal: AnimalId,
    pub strength: i64,
    pub points: i64,
    pub line: usize,
}

/// What one tournament's output says.
#[derive(Debug, Default)]
pub struct Record {
    pub lines: Vec<String>,
    pub animals: Vec<Animal>,
    pub fights: Vec<Fight>,
    /// Who is announced as the champion after the last hit, and on which line.
    pub champion: Option<(AnimalId, usize)>,
    pub results: Vec<Standing>,
    /// Who is awarded the prize, and on which line.
    pub prize: Option<(AnimalId, usize)>,
    /// The number that was drawn for the prize, which `number::find` fills in.
    pub number: Option<i64>,
}

impl Record {
    pub fn read(output: &str) -> Self {
        let lines: Vec<_> = output.lines().map(|line| excerpt(line.trim(), LONGEST_LINE)).collect();
        let mut record = Self::default();
        record.learn_names(&lines);
        // Descriptions after the last hit.
        let mut standings = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let lower = line.to_ascii_lowercase();
            if lower.contains("hits") && record.read_hit(index, line).is_some() {
                standings.clear();
                record.champion = None;
            }
            record.read_faint(index, line);
            if CHAMPION.is_match(line)
                && let [(_, animal)] = record.mentions(&DESCRIPTION.replace_all(line, "()"))[..]
            {
                record.champion = Some((animal, index));
            }
            let described = record.read_descriptions(index, line);
            match PRIZE.find(line).and_then(|prize| record.last_named(&line[..prize.start()])) {
                Some(animal) => record.prize = Some((animal, index)),
                None => standings.extend(described),
            }
        }
        record.results = results_among(&standings);
        record.lines = lines;
        record
    }

    pub fn name(&self, animal: AnimalId) -> &str {
        &self.animals[animal].name
    }

    pub fn hits(&self) -> impl Iterator<Item = &Hit> {
        self.fights.iter().flat_map(|fight| &fight.hits)
    }

    /// A name is cleanest between "hits" and "for". Before "hits" there may be a label too.
    fn learn_names(&mut self, lines: &[String]) {
        let hits: Vec<_> =
            lines.iter().filter_map(|line| Some((line, HIT.captures(line)?))).collect();
        for (_, hit) in &hits {
            let name = without_description(&hit[1]);
            if !self.animals.iter().any(|animal| animal.name.eq_ignore_ascii_case(name)) {
                self.add(name);
            }
        }
        for (line, hit) in &hits {
            let before = &line[..hit.get(0).map_or(0, |hit| hit.start())];
            if self.last_named(before).is_none() {
                let name =
                    without_description(before).rsplit([':', ']']).next().unwrap_or_default();
                self.add(name.trim_start_matches(|c: char| !c.is_alphanumeric()));
            }
        }
    }

    fn add(&mut self, name: &str) {
        if !name.is_empty() && self.animals.len() < MOST_ANIMALS {
            self.animals.push(Animal { name: name.into(), ..Animal::default() });
        }
    }

    /// Where each animal is named in the text. Of `Rex` and `Rex Junior`, the longer counts.
    pub fn mentions(&self, text: &str) -> Vec<(std::ops::Range<usize>, AnimalId)> {
        let text = text.to_ascii_lowercase();
        let mut found = Vec::new();
        for (id, animal) in self.animals.iter().enumerate() {
            let name = animal.name.to_ascii_lowercase();
            // `Jack the Bear` may be `Jack` for short.
            let short = name.split_once(" the ").map(|(short, _)| short);
            for name in [Some(name.as_str()), short].into_iter().flatten() {
                for (start, _) in text.match_indices(name) {
                    let end = start + name.len();
                    let is_word = !text[..start].ends_with(char::is_alphanumeric)
                        && !text[end..].starts_with(char::is_alphanumeric);
                    // In `Jack the Bear`, Bear is no animal's name.
                    if is_word && !(text[..start].ends_with(" the ") && is_title(&text[end..])) {
                        found.push((start..end, id));
                    }
                }
            }
        }
        found.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
        found.dedup_by(|later, earlier| later.0.start < earlier.0.end);
        found
    }

    fn last_named(&self, text: &str) -> Option<AnimalId> {
        self.mentions(&DESCRIPTION.replace_all(text, "()")).pop().map(|(_, animal)| animal)
    }

    fn read_hit(&mut self, index: usize, line: &str) -> Option<()> {
        let found = HIT.captures(line)?;
        let attacker = self.last_named(&line[..found.get(0)?.start()])?;
        let defender = self.last_named(&found[1]).filter(|&defender| defender != attacker)?;
        let hit = Hit { attacker, defender, damage: found[2].parse().ok()?, line: index };
        let animals = [attacker, defender];
        let is_same_pair =
            |fight: &&mut Fight| animals.iter().all(|one| fight.animals.contains(one));
        match self.fights.last_mut().filter(is_same_pair) {
            Some(fight) => fight.hits.push(hit),
            None => self.fights.push(Fight { animals, hits: vec![hit], faint: None }),
        }
        Some(())
    }

    /// Who fainted is the last one named before the word, or else the first after it.
    fn read_faint(&mut self, index: usize, line: &str) -> Option<()> {
        let word = FAINT.find(line).filter(|_| !NO_FAINT.is_match(line))?;
        let before = &line[..word.start()];
        let after = self.mentions(&line[word.end()..]).first().map(|&(_, animal)| animal);
        let is_label = line[word.end()..].trim_start_matches(char::is_alphabetic).starts_with(':');
        let animal = after.filter(|_| is_label).or(self.last_named(before)).or(after)?;
        let fight = self.fights.last_mut().filter(|fight| fight.animals.contains(&animal))?;
        fight.faint.get_or_insert(Faint { animal, after: fight.hits.len(), line: index });
        Some(())
    }

    fn read_descriptions(&mut self, index: usize, line: &str) -> Vec<Standing> {
        let mut standings = Vec::new();
        let mut from = 0;
        for found in DESCRIPTION.captures_iter(line) {
            let whole = found.get(0).map_or(0..0, |whole| whole.range());
            if let Some(animal) = self.last_named(&line[from..=whole.start])
                && let (Ok(strength), Ok(points)) = (found[2].parse(), found[3].parse())
            {
                self.animals[animal].species = found[1].into();
                self.animals[animal].strength.get_or_insert(strength);
                standings.push(Standing { animal, strength, points, line: index });
            }
            from = whole.end;
        }
        standings
    }
}

/// Whether a description follows, as it does after `the Bear`.
fn is_title(after: &str) -> bool {
    after.trim_start().starts_with('(')
}

fn without_description(name: &str) -> &str {
    DESCRIPTION.find(name).map_or(name, |found| &name[..found.start()]).trim()
}

/// The last run of descriptions that has each animal once. The champion may be described just
/// before or after it, so the run must also take the fewest lines.
fn results_among(standings: &[Standing]) -> Vec<Standing> {
    let different = |standings: &[Standing]| {
        standings.iter().map(|row| row.animal).collect::<std::collections::BTreeSet<_>>().len()
    };
    let animals = different(standings);
    let whole = standings.windows(animals.max(1)).rev().filter(|run| different(run) == animals);
    whole.min_by_key(|run| run[run.len() - 1].line - run[0].line).unwrap_or_default().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_exercises_own_forms() {
        let record = Record::read(
            "Round 1: Jack hits Grass Lover for 23 damage.\n\
             GRASS LOVER hits Jack for 5 damage. Jack has not fainted.\n\
             Jack hits Grass Lover for 80 damage.\n\
             Jack wins, as Grass Lover has fainted!\n\
             Winner: Jack the Bear (GrizzlyBear, 90 Strength, 144 points)\n\n\
             1. Jack the Bear (GrizzlyBear, 90 Strength, 144 points)\n\
             2. Grass Lover the Llama (Llama, 40 Strength, 5 points)\n\
             Random number from 0 to 300: 17\n\
             Grass Lover awarded the consolation prize.",
        );
        let [fight] = &record.fights[..] else { panic!("{record:?}") };
        assert_eq!(fight.animals.map(|animal| record.name(animal)), ["Jack", "Grass Lover"]);
        let faint = fight.faint.unwrap();
        assert_eq!((record.name(faint.animal), faint.after), ("Grass Lover", 3));
        let results: Vec<_> = record.results.iter().map(|row| (row.points, row.line)).collect();
        assert_eq!(results, [(144, 6), (5, 7)]);
        assert_eq!(record.name(record.prize.unwrap().0), "Grass Lover");
    }
}
