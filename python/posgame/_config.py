"""Turns a config given as a dict into YAML text."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import networkx as nx
import numpy as np

from posgame._boards import as_files
from posgame._errors import refusal


def as_yaml(key: str, value: object) -> str:
    """The value of a key, on one line."""
    try:
        return json.dumps(value, ensure_ascii=False, default=_simplify)
    except (TypeError, ValueError, RecursionError) as error:
        raise refusal(f"`{key}` cannot be part of a config: {error}", _remedy(value)) from None


def _remedy(value: object) -> str:
    items = value if isinstance(value, list | tuple) else [value]
    if any(isinstance(item, type) for item in items):
        return "give a strategy a name with strategies={'mine': Mine}, and write that name here"
    if any(callable(item) for item in items):
        return "give a function a name with boards=, goals= or scores={'mine': mine}, and write that name here"
    if any(isinstance(item, nx.Graph) for item in items):
        return "a graph can only be the `board` of a config that is a dict; write an `h` as its edges, '0-1 1-2'"
    return "give text, numbers, lists and dicts"


def _simplify(value: object) -> object:
    match value:
        case np.ndarray() | np.generic():
            return value.tolist()
        case os.PathLike():
            return os.fspath(value)
        case Mapping():
            return dict(value)
        case range() if len(value) <= 1_000_000:
            return list(value)
        case _ if callable(to_list := getattr(value, "to_list", None)):
            # A column of polars or pandas.
            return to_list()
    raise TypeError(f"it holds a {type(value).__name__}")


class YamlConfig:
    """A config in YAML, with the files that hold its graphs and winning sets."""

    def __init__(self, config: Mapping[str, Any]) -> None:
        self.boards: dict[str, str] = {}
        self._named: list[dict[str, Any]] = []
        top = self._layer(config)
        entries = top.get("experiments")
        layers = []
        if isinstance(entries, list | tuple) and entries and all(isinstance(one, Mapping) for one in entries):
            layers = [self._layer(one) for one in top.pop("experiments")]
        # A config with generated board files is read from a temporary folder, so the user's paths must be absolute.
        for layer in self._named if self.boards else ():
            paths = layer["file"] if isinstance(layer["file"], list | tuple) else [layer["file"]]
            layer["file"] = [Path(path).absolute() if isinstance(path, str | Path) else path for path in paths]
        lines = _lines(top) or ["{}"] * (not layers)
        lines += ["experiments:"] * bool(layers) + ["  - " + "\n    ".join(_lines(one) or ["{}"]) for one in layers]
        self.text = "\n".join([*lines, ""])

    def _layer(self, given: Mapping[str, Any]) -> dict[str, Any]:
        layer, keys = dict(given), as_files(given.get("board"))
        if keys is None:
            self._named += [layer] * (layer.get("file") is not None)
            return layer
        if layer.get("file") is not None:
            raise refusal("`board` holds the board, and `file` names another", "leave out `file`")
        if layer.get("game", keys.get("game")) != keys.get("game", layer.get("game")):
            raise refusal("winning sets are a game of their own", "leave out `game`, or make `board` a networkx graph")
        del layer["board"]
        self.boards |= {file.name: file.text for file in keys["file"]}
        return layer | keys | {"file": [file.name for file in keys["file"]]}


def _lines(layer: Mapping[str, Any]) -> list[str]:
    def written(key: object) -> str:
        return key if isinstance(key, str) and key.isidentifier() else json.dumps(str(key))

    return [f"{written(key)}: {as_yaml(key, value)}" for key, value in layer.items()]
