//! Commands and flags.

use std::num::NonZero;
use std::path::PathBuf;

use bytesize::ByteSize;
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;

use super::new::starters;
use crate::experiment::report::{FigureFormat, FigureOptions};
use crate::experiment::run::{MOST_SHARDS, Resources, Shard};
use crate::experiment::table::Condition;

/// A Monte Carlo laboratory for positional games.
#[derive(Parser)]
#[command(name = "posgame", version, max_term_width = 100)]
#[command(after_help = "Examples:
  posgame new                          write erdos-paradigm.yaml
  posgame run erdos-paradigm.yaml      run it, then open data/erdos-paradigm/report.html
  posgame run --help                   the flags of one command, with examples")]
pub(super) struct Flags {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Run the trials that a config still lacks, and write its tables, figures and report
    #[command(after_help = "Examples:
  posgame run study.yaml
  posgame run study.yaml --set 'n=[100, 1000]' --set trials=50 --out data/pilot
  posgame run study.yaml --threads 8 --figures pdf
  posgame run study.yaml --shard 0/8      then 1/8 to 7/8, and `posgame report` or `posgame merge`")]
    Run {
        #[command(flatten)]
        flags: ConfigFlags,
        #[command(flatten)]
        drawing: FigureFlags,
        /// Print only warnings and errors
        #[arg(long, short)]
        quiet: bool,
    },
    /// Validate a config, and show its cells, the work left, and estimates of time and memory
    #[command(after_help = "Examples:
  posgame check study.yaml
  posgame check study.yaml --set n=1e5 --memory 8GB")]
    Check(ConfigFlags),
    /// Rebuild the summaries, figures and report of a results directory from its raw rows
    #[command(after_help = "Examples:
  posgame report data/study
  posgame report data/study --figures pdf,png
  posgame report data/study --bare --figures pdf      figures for a paper")]
    Report {
        /// A directory that `posgame run` wrote
        #[arg(value_hint = ValueHint::DirPath)]
        dir: PathBuf,
        #[command(flatten)]
        drawing: FigureFlags,
        #[command(flatten)]
        resources: ResourceFlags,
    },
    /// Join results that ran on separate disks, and write their tables, figures and report
    #[command(after_help = "Examples:
  posgame merge laptop/study desktop/study --out data/study
  posgame merge shards/* --out data/study")]
    Merge {
        /// Directories that `posgame run` wrote. The config of the last is summarised
        #[arg(required = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
        dirs: Vec<PathBuf>,
        /// The directory for the joined results. Rows that are there already are kept
        #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
        out: PathBuf,
        #[command(flatten)]
        drawing: FigureFlags,
        #[command(flatten)]
        resources: ResourceFlags,
    },
    /// Submit a config to Slurm: an array of shards, and a job that writes the report once they have all ended
    #[command(after_help = "Examples:
  posgame slurm study.yaml --shards 64 -- --cpus-per-task 4 --mem 8G --time 2:00:00
  posgame slurm study.yaml --shards 500 --throttle 50 -- --partition short
  posgame slurm study.yaml --shards 64 --dry-run > submit.sh

The program, the config and the results must be on a disk that all nodes share. Each job takes its
threads and memory from what Slurm gives it. Submitting again runs only what is still missing.")]
    Slurm(SlurmFlags),
    /// Print a table of a results directory, for reading, for a spreadsheet or for a paper
    #[command(after_help = "Examples:
  posgame table data/study thresholds
  posgame table data/study thresholds --where n=1000 --format latex > thresholds.tex
  posgame table data/study win_rates --columns n,b,win_rate,interval --format markdown
  posgame table data/study win_rates --format csv > rates.csv")]
    Table(TableFlags),
    /// Play one stored game again, move by move
    #[command(after_help = "Examples:
  posgame replay data/study --where n=20 --where b=3 --winner breaker
  posgame replay data/study --cell 3fa9 --trial 17 --html game.html
  posgame replay data/study --cell 3fa9 --trial 17 --json > game.json")]
    Replay(ReplayFlags),
    /// Play a small game yourself, against a config's strategy
    #[command(after_help = "Examples:
  posgame play game.yaml
  posgame play game.yaml --as breaker --set maker=perfect
  posgame play study.yaml --where n=6 --where b=2")]
    Play(PlayFlags),
    /// List the games, boards, rules, scores and strategies, with where each applies and its source
    #[command(after_help = "Examples:
  posgame list
  posgame list strategies")]
    List {
        /// [default: everything]
        what: Option<Listing>,
    },
    /// Write a starter config into the current directory
    #[command(after_help = "Examples:
  posgame new
  posgame new bias-grid && posgame run bias-grid.yaml")]
    New {
        /// It is written as STARTER.yaml
        #[arg(default_value = "erdos-paradigm", value_parser = starters(), ignore_case = true)]
        starter: String,
    },
    /// Print the JSON Schema of a config, for editors
    #[command(after_help = "Examples:
  posgame schema > posgame.schema.json

Then begin a config with this line:
  # yaml-language-server: $schema=posgame.schema.json")]
    Schema,
    /// Print a script that makes a shell complete commands and flags
    #[command(after_help = "Examples:
  source <(posgame completions bash)      in ~/.bashrc
  source <(posgame completions zsh)       in ~/.zshrc, after compinit
  posgame completions fish | source       in ~/.config/fish/config.fish")]
    Completions {
        /// The shell to write it for
        shell: Shell,
    },
}

#[derive(Args)]
pub(super) struct ReplayFlags {
    /// A directory that `posgame run` wrote
    #[arg(value_hint = ValueHint::DirPath)]
    pub dir: PathBuf,
    /// An id from the `cell` column of the tables, or a unique prefix of one. A search stands for the value at its threshold
    #[arg(long, value_name = "ID", conflicts_with = "conditions")]
    pub cell: Option<String>,
    #[command(flatten)]
    pub filter: WhereFlag,
    /// The trial's number, from 0 [default: the first]
    #[arg(long, value_name = "T")]
    pub trial: Option<u64>,
    /// The first trial that this role won, or the first that is a `draw` or `undecided`
    #[arg(long, value_name = "ROLE", conflicts_with = "trial")]
    pub winner: Option<String>,
    /// Write a page that draws the game, with a slider
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "json")]
    pub html: Option<PathBuf>,
    /// Let --html replace a file that is not a replay
    #[arg(long, requires = "html")]
    pub force: bool,
    /// Print the game in the node-link JSON of networkx
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct FigureFlags {
    /// Write the figures in these formats as well as SVG
    #[arg(long, value_name = "FORMAT,...", value_delimiter = ',', ignore_case = true)]
    figures: Vec<FigureFormat>,
    /// Write the figures for a paper's own captions: without titles and notes, and each panel a column wide
    #[arg(long)]
    bare: bool,
}

impl FigureFlags {
    pub fn options(&self) -> FigureOptions {
        FigureOptions { formats: self.figures.clone(), is_bare: self.bare }
    }
}

#[derive(Args)]
pub(super) struct WhereFlag {
    /// Only where a column has this value, as in --where n=100. May be repeated; two values of one key are alternatives
    #[arg(long = "where", value_name = "KEY=VALUE")]
    pub conditions: Vec<Condition>,
}

#[derive(Args)]
pub(super) struct TableFlags {
    /// A directory that `posgame run` wrote
    #[arg(value_hint = ValueHint::DirPath)]
    pub dir: PathBuf,
    /// The table, such as thresholds, win_rates, hitting_times or scores
    pub name: String,
    /// How to write it. CSV has the stored columns with all their digits; the others round to the interval
    #[arg(long, value_name = "FORMAT", default_value = "text", ignore_case = true)]
    pub format: TableFormat,
    /// Just these columns, in this order. `interval` and `proved` show both ends of a range in one
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    pub columns: Vec<String>,
    #[command(flatten)]
    pub filter: WhereFlag,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum TableFormat {
    Text,
    Csv,
    Markdown,
    Latex,
}

#[derive(Args)]
pub(super) struct PlayFlags {
    /// A YAML file
    #[arg(value_hint = ValueHint::FilePath)]
    pub config: PathBuf,
    /// Your role, such as breaker or red. The config's strategy plays the other [default: that of the `maker` seat]
    #[arg(long = "as", value_name = "ROLE")]
    pub role: Option<String>,
    #[command(flatten)]
    pub filter: WhereFlag,
    /// Override a key in every experiment with a YAML value, as in --set n=6
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    /// The trial's number, which decides a random board and your opponent's luck
    #[arg(long, value_name = "T", default_value_t = 0)]
    pub trial: u64,
}

#[derive(Args)]
pub(super) struct MemoryFlag {
    /// A memory limit, such as 8GB. The process stays below 1.2 times this plus 50 MB [default: 80% of what it may use]
    #[arg(long, value_name = "SIZE")]
    memory: Option<ByteSize>,
}

impl MemoryFlag {
    pub fn bytes(&self) -> Option<u64> {
        self.memory.map(|size| size.as_u64())
    }
}

#[derive(Args)]
pub(super) struct ResourceFlags {
    /// How many threads work at once [default: the CPUs that the process may use]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZero<usize>>,
    #[command(flatten)]
    memory: MemoryFlag,
}

impl ResourceFlags {
    pub fn resources(&self) -> Resources {
        Resources::given(self.threads.map(usize::from), self.memory.bytes())
    }
}

#[derive(Args)]
pub(super) struct SlurmFlags {
    #[command(flatten)]
    pub study: StudyFlags,
    /// How many shards to split the run into. Each is one task of the array
    #[arg(long, value_name = "N", value_parser = shards)]
    pub shards: u64,
    /// The most shards that run at once [default: no limit]
    #[arg(long, value_name = "N", value_parser = shards)]
    pub throttle: Option<u64>,
    /// Print the shell script that would submit the jobs, and submit nothing
    #[arg(long)]
    pub dry_run: bool,
    /// What the jobs run in place of this posgame, such as a script that starts a container
    #[arg(long, value_name = "FILE", value_hint = ValueHint::CommandName)]
    pub program: Option<PathBuf>,
    #[command(flatten)]
    pub memory: MemoryFlag,
    #[command(flatten)]
    pub drawing: FigureFlags,
    /// Options for sbatch, for both jobs
    #[arg(last = true, value_name = "SBATCH OPTION")]
    pub sbatch: Vec<String>,
}

#[derive(Args)]
pub(super) struct ConfigFlags {
    #[command(flatten)]
    pub study: StudyFlags,
    #[command(flatten)]
    pub resources: ResourceFlags,
    /// Only part I of N, counting from 0. It writes raw rows; `report` or `merge` then writes the summaries
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
}

#[derive(Args)]
pub(super) struct StudyFlags {
    /// A YAML file
    #[arg(value_hint = ValueHint::FilePath)]
    pub config: PathBuf,
    /// Where the results are kept [default: data/ and the config's file stem]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out: Option<PathBuf>,
    /// Override a key in every experiment with a YAML value, as in --set 'n=[100, 1000]'
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
}

fn threads(text: &str) -> Result<NonZero<usize>, &'static str> {
    text.parse().ok().filter(|count: &NonZero<usize>| count.get() <= 4096).ok_or("give a whole number from 1 to 4096")
}

fn shards(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|count| (1..=MOST_SHARDS).contains(count)).ok_or("give a whole number from 1 to 100,000")
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Listing {
    Games,
    Boards,
    Rules,
    Scores,
    Strategies,
}
