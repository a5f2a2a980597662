"""A results directory as data frames."""

import html
import os
import warnings
from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import cached_property
from numbers import Real
from pathlib import Path

import polars as pl

from posgame import _engine
from posgame._errors import refusal
from posgame._parts import Functions, Given
from posgame._replay import Replay, replay

# Results of format 1 have only the first of these two lists.
_FIRST_SUMMARIES = ["win_rates", "thresholds", "probes", "hitting_times", "coincidences", "bounds"]
_LATER_SUMMARIES = ["pooled_win_rates", "scores", "trajectories"]
_OUTCOME = ["trial", "board_size", "winner", "moves", "claims", "value"]


class Results:
    """The tables of a results directory, for the config that had last run there when this object was made.

    Get one from `run` or `load`. A notebook displays it as its figures.
    """

    def __init__(
        self,
        directory: Path,
        strategies: Mapping[str, type] | None,
        *,
        boards: Functions | None = None,
        goals: Functions | None = None,
        scores: Functions | None = None,
    ) -> None:
        self.directory = directory.absolute()
        """Where the files are."""
        self._given = Given(strategies, boards, goals, scores)
        self.win_rates = self._summary("win_rates")
        """How often each side won each cell."""
        self.pooled_win_rates = self._summary("pooled_win_rates")
        """The win rates on the graphs of a file or a list, added up for each n and overall."""
        self.scores = self._summary("scores")
        """The moments and quantiles of each cell's score."""
        self.trajectories = self._summary("trajectories")
        """The same for each track and round."""
        self.thresholds = self._summary("thresholds")
        """Each threshold, with its interval."""
        self.probes = self._summary("probes")
        """The win rates at the values that the threshold searches tried."""
        self.hitting_times = self._summary("hitting_times")
        """The moments and quantiles of each hitting time or win time."""
        self.coincidences = self._summary("coincidences")
        """How often two hitting times or win times of the same random process were equal."""
        self.bounds = self._summary("bounds")
        """What theory proves or predicts."""
        files = sorted(self.directory.glob("figures/*.svg"))
        self.figures = {file.stem: file.read_text(encoding="utf-8", errors="replace") for file in files}
        """The SVG text of each figure, by its name."""

    def _summary(self, name: str) -> pl.DataFrame:
        file = self.directory / f"{name}.parquet"
        is_absent = name in _LATER_SUMMARIES and not file.exists()
        return pl.read_parquet(_engine.empty_tables()[name] if is_absent else file, glob=False)

    @cached_property
    def games(self) -> pl.DataFrame:
        """One row for each game behind the summaries that was played move by move. See also `outcomes`."""
        return self._raw("games", self._sources())

    @cached_property
    def hits(self) -> pl.DataFrame:
        """One row for each hitting time or win time behind the summaries."""
        return self._raw("hits", self._sources())

    @cached_property
    def points(self) -> pl.DataFrame:
        """One row for each trial, track and round behind `trajectories`."""
        summary = self.trajectories
        track, revision = (_own_column(summary, name) for name in ("track", "track_revision"))
        wanted = summary.select("cell", "trials", "round", track=track, track_revision=revision)
        return self._raw("points", wanted, ["track", "track_revision", "round"])

    def _sources(self) -> pl.DataFrame:
        tables = [
            table.select("trials", cell="source_cell") for table in (self.win_rates, self.probes, self.thresholds)
        ]
        own = [table.select("trials", "cell") for table in (self.hitting_times, self.scores, self.trajectories)]
        return pl.concat([*tables, *own])

    def _raw(self, table: str, sources: pl.DataFrame, within: Sequence[str] = ()) -> pl.DataFrame:
        """The first `trials` rows of each `cell`, in order. The folder also has those of earlier configs.

        The columns `within` tell apart the rows that one trial has.
        """
        keys = ["cell", *within]
        wanted = sources.drop_nulls("cell").group_by(keys, maintain_order=True).agg(pl.col("trials").max())
        wanted = wanted.with_row_index("rank").with_columns(place=pl.col("rank").min().over("cell"))
        files = sorted(self.directory.glob(f"{table}/part-*.parquet"))
        if not files:
            return pl.DataFrame()
        # While shards work on results of format 1, the old files lack the later columns.
        rows = pl.concat([pl.scan_parquet(file, glob=False) for file in files], how="diagonal")
        return (
            rows.filter(pl.col("cell").is_in(wanted["cell"].implode()))
            .join(wanted.lazy(), on=keys, nulls_equal=True)
            .filter(pl.col("trial") < pl.col("trials"))
            # Shards can have played a trial twice, and both rows are there until their files are merged.
            .unique(["rank", "trial"])
            .sort("place", "trial", "rank")
            .drop("place", "rank", "trials")
            .collect()
        )

    def outcomes(self, **where: str | float | None) -> pl.DataFrame:
        """One row for each trial of the cells of `win_rates`, with the columns of `games`.

        That includes games between two random players, which are decided from hitting times without being played.

        Args:
            where: Values that choose the cells, such as `n=100, b=20`. Any column of `win_rates` will do.
        """
        for column in where.keys() - self.win_rates.columns:
            raise refusal(f"`win_rates` has no column `{column}`", f"it has {', '.join(self.win_rates.columns)}")
        for column, value in where.items():
            kind, words = (str, "one text") if self.win_rates[column].dtype == pl.String else (Real, "one number")
            if not (value is None or isinstance(value, kind)):
                raise refusal(f"`{column}` is {value!r}", f"give {words}, or filter the outcomes afterwards")
        chosen = self.win_rates.filter(True, *(pl.col(column).eq_missing(value) for column, value in where.items()))
        cells = chosen.sort("trials", descending=True, maintain_order=True).unique("cell", keep="first")
        unplayed = cells.filter(pl.col("cell") != pl.col("source_cell"))
        played = self._raw("games", cells.select("cell", "trials"))
        times = self._raw("hits", unplayed.select("trials", cell="source_cell"))
        keys = {key: _own_column(unplayed, key) for key in played.columns if key not in _OUTCOME}
        decided = _decide_from_times(unplayed.select("source_cell", "trials", **keys), times).select(played.columns)
        order = chosen.select("cell").unique(maintain_order=True).with_row_index("place")
        return pl.concat([played, decided]).join(order, on="cell").sort("place", "trial").drop("place")

    def replay(self, cell: str, trial: int) -> Replay:
        """Plays one game again, given its `cell` id, or enough of the id's first digits, and its `trial`."""
        return replay(self.directory, cell, trial, self._given)

    def __repr__(self) -> str:
        names = _FIRST_SUMMARIES + _LATER_SUMMARIES
        sizes = ", ".join(f"{len(table):,} in {name}" for name in names if len(table := getattr(self, name)))
        return f"<posgame.Results of {self.directory}, with rows: {sizes or 'none'}>"

    def _repr_html_(self) -> str:
        images = (
            f'<img alt="{html.escape(name)}" src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"'
            ' style="max-width: 100%; background: white">'
            for name, svg in self.figures.items()
        )
        return f"<p>{html.escape(repr(self)[1:-1])}</p>{''.join(images)}"


def _own_column(summary: pl.DataFrame, name: str) -> pl.Expr:
    """The column of posgame's that is called `name` unless a variable is. It comes after the variables."""
    return pl.col([column for column in summary.columns if column.replace("posgame_", "") == name][-1])


def _decide_from_times(cells: pl.DataFrame, times: pl.DataFrame) -> pl.DataFrame:
    """Decides games between random players from their hitting times.

    The `maker` seat owns a winning set if it gets at least as many elements as the hitting time.
    """
    a, b, size, time = pl.col("a"), pl.col("b"), pl.col("board_size"), pl.col("time")
    rest = size % (a + b)
    last = pl.when(pl.col("first").is_in(["maker", "avoider"])).then(pl.min_horizontal(rest, a))
    built = (time <= size // (a + b) * a + last.otherwise((rest - b).clip(0))).fill_null(False)
    roles = pl.when(pl.col("rules") == "maker-breaker")
    winner = (
        pl.when(pl.col("status") == "undecided")
        .then(pl.lit("undecided"))
        .when(built)
        .then(roles.then(pl.lit("maker")).otherwise(pl.lit("enforcer")))
        .otherwise(roles.then(pl.lit("breaker")).otherwise(pl.lit("avoider")))
    )
    return (
        cells.join(times.select("trial", "board_size", "status", "time", source_cell="cell"), on="source_cell")
        .filter(pl.col("trial") < pl.col("trials"))
        .with_columns(winner=winner, moves=pl.when(built).then((time + a - 1) // a), claims=pl.when(built).then(time))
        .with_columns(value=pl.lit(None, pl.Float64))
    )


def load(
    directory: str | os.PathLike[str],
    *,
    strategies: Mapping[str, type] | None = None,
    boards: Functions | None = None,
    goals: Functions | None = None,
    scores: Functions | None = None,
) -> Results:
    """The results in a directory. If it has no summaries, as after a sharded run, they are written first.

    Args:
        directory: The `out` directory of `run` or `posgame run`.
        strategies: The classes that played there. Only `Results.replay` needs them.
        boards: The functions that `run` was given. Only `Results.replay` needs them.
        goals: The same.
        scores: The same.
    """
    path = Path(directory).expanduser()
    if not all((path / f"{name}.parquet").exists() for name in _FIRST_SUMMARIES):
        for remark in _engine.report(path):
            warnings.warn(remark, stacklevel=2)
    elif outdated := _engine.unsummarised_rows(path):
        warnings.warn(outdated, stacklevel=2)
    return Results(path, strategies, boards=boards, goals=goals, scores=scores)
