//! Which parts of a long structure are shown: those where the action is, and then its two ends.

/// The indexes that fit, in order. An index costs its `size`, and each run left out a `gap`.
pub fn shown(
    count: usize,
    focus: &[usize],
    room: i32,
    gap: i32,
    size: impl Fn(usize) -> i32,
) -> Vec<usize> {
    if (0..count)
        .map(&size)
        .try_fold(room, |left, size| (size <= left).then(|| left - size))
        .is_some()
    {
        return (0..count).collect();
    }
    // Each place of the action comes with its neighbours before the ends grow.
    let ends = [0, count - 1];
    let seeds = focus.iter().chain(&ends).filter(|&&seed| seed < count);
    let around = |reach: usize| {
        let pairs = seeds.clone().map(move |&seed| [seed.checked_sub(reach), Some(seed + reach)]);
        pairs.flatten().flatten().filter(|&index| index < count)
    };
    let mut shown: Vec<usize> = Vec::new();
    let mut used = gap;
    for index in (0..count).flat_map(around) {
        let Err(place) = shown.binary_search(&index) else { continue };
        let is_open_before = index > 0 && shown.binary_search(&(index - 1)).is_err();
        let is_open_after = index + 1 < count && shown.binary_search(&(index + 1)).is_err();
        used += size(index) + gap * (i32::from(is_open_before) + i32::from(is_open_after) - 1);
        if used > room && !shown.is_empty() {
            break;
        }
        shown.insert(place, index);
    }
    shown
}

/// Each of those with the number left out before it.
pub fn with_gaps(shown: &[usize]) -> impl Iterator<Item = (usize, usize)> + '_ {
    let firsts = [0].into_iter().chain(shown.iter().map(|index| index + 1));
    shown.iter().zip(firsts).map(|(&index, first)| (index, index - first))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_action_and_the_ends_and_fits() {
        assert_eq!(shown(4, &[], 4, 1, |_| 1), [0, 1, 2, 3]);
        assert_eq!(shown(100, &[50], 9, 1, |_| 1), [0, 1, 49, 50, 51, 98, 99]);
        for (room, focus) in (3..40).flat_map(|room| (0..30).map(move |focus| (room, focus))) {
            let shown = shown(30, &[focus], room, 1, |_| 1);
            let gaps = with_gaps(&shown).filter(|&(_, gap)| gap > 0).count();
            assert!(shown.contains(&focus) && shown.len() + gaps <= room as usize, "{shown:?}");
        }
    }
}
