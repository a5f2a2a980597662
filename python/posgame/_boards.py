"""Writes graphs and lists of winning sets as board files, and maps the files' labels back to Python objects."""

import ast
import hashlib
import json
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import networkx as nx

from posgame import _labels
from posgame._errors import refusal

# The first line of a file maps each label to the `repr` of its object. The second may name the graph.
_LEGEND = "# labels: "
_NAME = "# name: "
_HEADERS = [("source", "target"), ("from", "to"), ("src", "dst"), ("tail", "head"), ("start", "end"), ("u", "v")]


@dataclass(frozen=True)
class BoardFile:
    text: str

    @property
    def name(self) -> str:
        """Its path inside the results directory."""
        return f"boards/{hashlib.sha256(self.text.encode()).hexdigest()[:16]}.txt"


def as_files(board: object) -> dict[str, Any] | None:
    """The config keys that replace a `board` of graphs or winning sets. None if it only names boards, as YAML does."""
    if isinstance(board, nx.Graph):
        board = [board]
    if isinstance(board, Iterator):
        raise refusal("`board` is an iterator, which a second run would find empty", "put it in list(...)")
    if isinstance(board, str | Mapping) or not isinstance(board, Collection):
        return None
    if all(isinstance(item, str) for item in board):
        return None
    if all(isinstance(item, nx.Graph) for item in board):
        kind = "multigraph" if any(graph.is_multigraph() for graph in board) else "file"
        return {"board": kind, "file": [_edge_list(graph) for graph in board]}
    if all(isinstance(item, Collection) and not isinstance(item, str | nx.Graph) for item in board):
        return {"game": "hypergraph", "file": [_set_list(board)]}
    raise refusal("`board` mixes kinds of things", "give names, networkx graphs, or one list of winning sets")


def _edge_list(graph: "nx.Graph[Any]") -> BoardFile:
    if graph.is_directed() or len(graph) < 2:
        raise refusal("this graph cannot be a board", "give an undirected one with at least 2 vertices")
    labels, legend = _labelled(graph)
    taken = set(labels.values())
    header = next((pair for pair in _HEADERS if taken.isdisjoint(pair)), ())
    # An edge list shows an isolated vertex as a loop.
    edges = [*graph.edges(), *((v, v) for v in nx.isolates(graph))]
    lines = sorted(" ".join(sorted([labels[u], labels[v]])) for u, v in edges)
    name = [_NAME + json.dumps(str(graph.name))] if graph.name else []
    return BoardFile("\n".join([legend, *name, " ".join(header), *lines, ""]))


def _set_list(sets: Collection[Collection[Hashable]]) -> BoardFile:
    if not all(isinstance(x, Hashable) for one in sets for x in one):
        raise refusal(
            "`board` is a list of several hypergraphs, or has a list or set as an element of a winning set",
            "give each hypergraph its own entry under `experiments`, and write an element as a number, string or tuple",
        )
    if not all(len(one) for one in sets):
        raise refusal("a winning set is empty", "leave it out")
    labels, legend = _labelled({element for one in sets for element in one})
    return BoardFile("\n".join([legend, *sorted(" ".join(sorted(labels[x] for x in one)) for one in sets), ""]))


def _labelled(items: Iterable[Hashable]) -> tuple[dict[Hashable, str], str]:
    """The label of each item, and the file's first line, which maps the labels back to the items."""
    words = _labels.labels(items)
    return words, _LEGEND + json.dumps({word: _labels.written(item) for item, word in words.items()}, sort_keys=True)


def originals(file: Path) -> dict[str, Hashable]:
    """The numbers, strings and tuples that a file's labels stood for. Empty unless this package wrote the file."""
    with suppress(OSError), file.open(encoding="utf-8", errors="replace") as lines:
        return originals_in(lines.readline())
    return {}


def originals_in(text: str) -> dict[str, Hashable]:
    """The same, from the file's text."""
    first, found = text.partition("\n")[0], {}
    for label, written in json.loads(first.removeprefix(_LEGEND)).items() if first.startswith(_LEGEND) else ():
        with suppress(SyntaxError, ValueError):
            found[label] = ast.literal_eval(written)
    return {label: item for label, item in found.items() if isinstance(item, Hashable)}
