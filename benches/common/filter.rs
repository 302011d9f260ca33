//! Criterion's command line, for the benchmarks that time single calls without it.

use std::env;
use std::process::{Command, Stdio};

use criterion::Criterion;

use super::timer::is_measuring;

pub struct Filter {
    criterion: Criterion,
    /// What `--list` prints for the same arguments, if this run measures.
    listed: Option<String>,
}

impl Filter {
    /// Exits for `--help`, or for a bad argument.
    pub fn from_args() -> Self {
        let criterion = Criterion::default().configure_from_args();
        Self { criterion, listed: is_measuring().then(list) }
    }

    /// Whether to measure this benchmark. If the run lists, tests or profiles, criterion does that.
    pub fn admits<T>(&mut self, name: &str, test: impl Fn() -> T) -> bool {
        let Some(listed) = &self.listed else {
            self.criterion.bench_function(name, |run| run.iter(&test));
            return false;
        };
        listed.lines().any(|line| line.strip_suffix(": benchmark") == Some(name))
    }
}

/// Criterion has no other way to tell what its filter lets through, short of timing it.
fn list() -> String {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg("--list").args(env::args_os().skip(1)).stderr(Stdio::inherit());
    // cargo-criterion serves only this process, so the child would wait for it for ever.
    command.env_remove("CARGO_CRITERION_PORT");
    let output = command.output().unwrap();
    assert!(output.status.success(), "this benchmark takes only arguments that go with --list");
    String::from_utf8(output.stdout).unwrap()
}
