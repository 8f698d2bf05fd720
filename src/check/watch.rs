//! Records a fault's calls in the student's own code, for a trace that opens where they go wrong.

use anyhow::Result;

use super::{Check, Report, Request};
use crate::program::Setup;
use crate::program::run::CallReplay;
use crate::trace::{Feed, Finding, Subject};

impl Request {
    /// Returns with the whole recording. The `calls` are those of the check's fault.
    pub fn record(
        &self,
        report: &Report,
        Check { fault, .. }: &Check,
        calls: &CallReplay,
    ) -> Result<(Feed, Finding)> {
        let mut feed = Feed::start(Subject {
            path: report.source.clone(),
            setup: Setup { compiles_driver: true, ..self.setup(1)? },
            typed: calls.typed.clone(),
            within: String::new(),
            calls: Some((calls.requests.clone(), calls.code.clone())),
        })?;
        feed.finish()?;
        let lead = match calls.uses_chance {
            true => "This run may differ by chance. In the check's: ",
            false => "",
        };
        let message = format!("{lead}{}", fault.message.lines().next().unwrap_or_default());
        let right = fault.right.as_deref().cloned();
        Ok((feed, Finding { message, right, suspect: calls.suspect }))
    }
}
