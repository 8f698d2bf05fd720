//! What every lesson implements.

use super::{Question, Step};

/// One run of an algorithm, told step by step.
///
/// Its steps are those that the real algorithm reported to its observer.
pub trait Walkthrough {
    fn step_count(&self) -> usize;

    /// How things stand once the step at `index` is done.
    fn step(&self, index: usize) -> Step;

    /// What to ask a learner, if the algorithm faces a decision at this step.
    fn question(&self, _index: usize) -> Option<Question> {
        None
    }
}

/// Something that is shown but does not run is a walkthrough of one step.
impl Walkthrough for Step {
    fn step_count(&self) -> usize {
        1
    }

    fn step(&self, _: usize) -> Step {
        self.clone()
    }
}
