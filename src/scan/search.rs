//! Finds a delimiter's matches in one text, within a limit of work.
//!
//! One search reads each byte once, but with `.*;|,` every search reads to the end of the line. The
//! engine is a lazy DFA because that counts what it reads, so the limit is the same on any machine.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use regex_automata::hybrid::dfa::DFA;
use regex_automata::hybrid::regex::{Cache, Regex};
use regex_automata::nfa::thompson::{NFA, pikevm::PikeVM};
use regex_automata::{Anchored, Input};

use super::pattern::{LINE_START, LOOK_AHEAD};

/// In bytes read. That is over a hundred times the longest text.
const MOST_WORK: usize = 500_000_000;
/// In bytes, for the compiled pattern and again for the states that are made from it.
const MOST_MEMORY: usize = 16 << 20;
/// How often the states may fill their memory and be made afresh.
const MOST_REFILLS: usize = 8;
const TOO_MUCH_WORK: &str = "it takes too much work on this text (use a shorter text, or let a \
    repeat stop sooner, as [^,]* does in place of .*)";

pub struct Search<'a> {
    text: &'a str,
    regex: Regex,
    cache: Cache,
    /// A slower engine, which can say where each group has matched.
    group_finder: PikeVM,
    work: usize,
}

impl<'a> Search<'a> {
    pub fn new(regex: &str, text: &'a str) -> Result<Self> {
        let size = NFA::config().nfa_size_limit(Some(MOST_MEMORY / 2));
        let group_finder = PikeVM::builder().thompson(size).build(regex);
        let group_finder = group_finder.context("it is too large, or nested too deeply")?;
        let states =
            DFA::config().cache_capacity(MOST_MEMORY).minimum_cache_clear_count(Some(MOST_REFILLS));
        let regex = Regex::builder().dfa(states).build(regex).context("it is too large")?;
        Ok(Self { text, cache: regex.create_cache(), regex, group_finder, work: 0 })
    }

    /// The first match that begins at or after `from`.
    pub fn find(&mut self, from: usize) -> Result<Option<Range<usize>>> {
        let read_before = self.cache.forward().search_total_len();
        let found = self.regex.try_search(&mut self.cache, &Input::new(self.text).range(from..));
        // A refill sets the count back to 0.
        let read = self.cache.forward().search_total_len().saturating_sub(read_before);
        self.add_work(read)?;
        let Some(found) = found.context(TOO_MUCH_WORK)? else { return Ok(None) };
        if found.end() == self.text.len() && !found.is_empty() {
            return Ok(Some(found.start()..self.end_in_java(found.range())?));
        }
        Ok(Some(found.range()))
    }

    /// At the end of the text, the engine's `$` and `^` are not Java's.
    fn end_in_java(&mut self, found: Range<usize>) -> Result<usize> {
        let nfa = self.group_finder.get_nfa().clone();
        let names: Vec<&str> = nfa.group_info().all_names().filter_map(|group| group.2).collect();
        if names.is_empty() {
            return Ok(found.end);
        }
        self.add_work(found.len().saturating_mul(nfa.states().len()))?;
        let mut groups = self.group_finder.create_captures();
        let input = Input::new(self.text).range(found.clone()).anchored(Anchored::Yes);
        self.group_finder.search(&mut self.group_finder.create_cache(), &input, &mut groups);
        let mut end = found.end;
        for name in names {
            let Some(group) = groups.get_group_by_name(name) else { continue };
            ensure!(
                !(name.starts_with(LINE_START) && group.start == self.text.len()),
                "with (?m), ^ is not supported after the text's last line end (leave that out)"
            );
            if name.starts_with(LOOK_AHEAD) {
                end = group.start;
            }
        }
        Ok(end)
    }

    fn add_work(&mut self, work: usize) -> Result<()> {
        self.work = self.work.saturating_add(work);
        ensure!(self.work <= MOST_WORK, TOO_MUCH_WORK);
        Ok(())
    }
}
