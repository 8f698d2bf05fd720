//! Binary search, for the closest value or for an equal one, and linear search.

use super::Observer;

/// One step of the search. The part still open is `low..high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchStep {
    Probed {
        low: usize,
        mid: usize,
        high: usize,
        /// The target lies after `mid`.
        is_short: bool,
    },
    /// The target falls between `low - 1` and `low`, of which one may not exist.
    Chose { low: usize, best: usize },
    /// The item before `best` was compared with it. If they are equal, that one is now the best.
    LookedBack { best: usize, is_equal: bool },
    /// The item in `slot` was compared with the target.
    Checked { slot: usize, is_equal: bool },
    /// There is no item left that could be the target.
    RanOut,
}

/// Finds the item whose value is closest to `target`, in a list sorted highest first.
///
/// Of several equally close items it gives the index of the first. An empty list gives `None`.
///
/// ```
/// use algocade::structures::closest;
///
/// let points = [431, 220, 220, 204, 37];
/// assert_eq!(closest(&points, 212, |&p| p), Some(1));
/// assert_eq!(closest(&points, 0, |&p| p), Some(4));
/// ```
pub fn closest<T>(list: &[T], target: i64, value: impl Fn(&T) -> i64) -> Option<usize> {
    closest_observed(list, target, value, &mut ())
}

pub(crate) fn closest_observed<T>(
    list: &[T],
    target: i64,
    value: impl Fn(&T) -> i64,
    observer: &mut impl Observer<SearchStep>,
) -> Option<usize> {
    let last = list.len().checked_sub(1)?;
    let low = halve(list, |item| value(item) > target, observer);

    let distance = |index: usize| value(&list[index]).abs_diff(target);
    let left = low.saturating_sub(1);
    let right = low.min(last);
    let mut best = if distance(left) <= distance(right) { left } else { right };
    observer.report(SearchStep::Chose { low, best });
    while best > 0 {
        let is_equal = value(&list[best - 1]) == value(&list[best]);
        observer.report(SearchStep::LookedBack { best, is_equal });
        if !is_equal {
            break;
        }
        best -= 1;
    }
    Some(best)
}

/// The first slot that holds `target`, in a list sorted lowest first.
pub(crate) fn binary_search(
    list: &[i64],
    target: i64,
    observer: &mut impl Observer<SearchStep>,
) -> Option<usize> {
    let slot = halve(list, |&item| item < target, observer);
    let Some(&item) = list.get(slot) else {
        observer.report(SearchStep::RanOut);
        return None;
    };
    observer.report(SearchStep::Checked { slot, is_equal: item == target });
    (item == target).then_some(slot)
}

/// The first slot that holds `target`, in a list in any order.
pub(crate) fn linear_search(
    list: &[i64],
    target: i64,
    observer: &mut impl Observer<SearchStep>,
) -> Option<usize> {
    for (slot, &item) in list.iter().enumerate() {
        observer.report(SearchStep::Checked { slot, is_equal: item == target });
        if item == target {
            return Some(slot);
        }
    }
    observer.report(SearchStep::RanOut);
    None
}

/// The first slot whose item does not fall short of the target. Those that do must come first.
fn halve<T>(
    list: &[T],
    falls_short: impl Fn(&T) -> bool,
    observer: &mut impl Observer<SearchStep>,
) -> usize {
    let mut low = 0;
    let mut high = list.len();
    while low < high {
        let mid = low.midpoint(high);
        let is_short = falls_short(&list[mid]);
        observer.report(SearchStep::Probed { low, mid, high, is_short });
        if is_short {
            low = mid + 1;
        } else {
            high = mid;
        }
    }
    low
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    #[test]
    fn agrees_with_a_linear_search_and_its_steps_replay() {
        for seed in 0..2000 {
            let mut dice = Dice::new(seed);
            let mut list: Vec<i64> =
                (0..dice.index(64)).map(|_| dice.roll(5..=40).into()).collect();
            list.sort_by(|a, b| b.cmp(a));
            let target = dice.roll(0..=45).into();
            let mut steps = Vec::new();
            let found = closest_observed(&list, target, |&value| value, &mut steps);
            assert_eq!(found, (0..list.len()).min_by_key(|&i| list[i].abs_diff(target)));

            let mut open = 0..list.len();
            let mut probes = 0;
            let mut replayed = None;
            for step in steps {
                match step {
                    SearchStep::Probed { low, mid, high, is_short } => {
                        assert_eq!((low..high, is_short), (open, list[mid] > target));
                        open = if is_short { mid + 1..high } else { low..mid };
                        probes += 1;
                    }
                    SearchStep::Chose { low, best } => {
                        assert_eq!(open, low..low);
                        replayed = Some(best);
                    }
                    SearchStep::LookedBack { best, is_equal } => {
                        assert_eq!(
                            (Some(best), is_equal),
                            (replayed, list[best - 1] == list[best])
                        );
                        replayed = Some(best - usize::from(is_equal));
                    }
                    SearchStep::Checked { .. } | SearchStep::RanOut => panic!("{step:?}"),
                }
            }
            assert_eq!(replayed, found);
            let fewest = (list.len() + 1).ilog2();
            assert!((fewest..=fewest + 1).contains(&probes));
        }
    }
}
