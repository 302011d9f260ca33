//! Why the command stops before the end of its input.

use std::{fmt, io};

pub type Result<T = (), E = Stop> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Stop {
    /// The input cannot be read any further, for this reason.
    Input(String),
    Output(io::Error),
}

impl Stop {
    pub fn at(line: u64, why: impl fmt::Display) -> Self {
        Self::Input(format!("line {line}: {why}"))
    }

    pub fn cannot_read(name: &str, why: impl fmt::Display) -> Self {
        Self::Input(format!("cannot read {}: {why}", name.escape_debug()))
    }
}

/// For errors in writing. An error in reading needs the input's name.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(why) => f.write_str(why),
            Self::Output(error) => write!(f, "cannot write the answers: {error}"),
        }
    }
}
