"""`posgame replay`: its JSON in networkx, and its page in real browsers."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

import networkx as nx
import polars as pl
import pytest
from playwright.sync_api import Page

from conftest import Posgame
from screens import Screen, is_readable, is_seen, tab_to

LABEL = "</svg><b>é&\x9b"
FILES = {
    "net.txt": "".join(f"{u} {v}\n" for u, v in ["ab", "ab", "bc", "cd", "da", "de", "ef", "fc", ("f", LABEL)]),
    "sets.txt": "ann bob cy\ncy <i>di eve\neve fay ann\nbob <i>di fay\n",
    "game.pg": "#positions\na b c d e f g\n#times\n1 2 3 4 5\n#blackturns\n1 3 4\n#blackinitials\ng\n"
    "#blackwins\na b g\nc d\n#whitewins\ne f\n",
}
CONFIG = """
method: explicit
trials: 8
experiments:
  - {game: connectivity, n: 9, a: 2, b: 5}
  - {game: perfect-matching, n: 30, a: 3, board: gnm, m: 90}
  - {game: shannon, board: multigraph, file: net.txt, terminals: a e}
  - {game: hex, n: 7, rules: strong, maker: mcts(playouts=50)}
  - {game: tic-tac-toe, n: 3, d: 3, rules: waiter-client, b: 2}
  - {game: row-column, n: 5, rules: discrepancy, margin: 1.5, b: 2}
  - {game: box, n: 7, m: 24, a: 2}
  - {game: progression, n: 30, k: 4, rules: misere}
  - {game: hypergraph, file: [sets.txt, game.pg]}
  - {game: component, k: 6, n: 7, a: 2, rules: walker-breaker}
  - {game: directed-cycle, n: 6, rules: orientation}
  - {game: colouring, k: 2, board: cycle, n: 8}
  - {game: domination, board: cycle, n: 8}
  - {game: min-degree, k: 2, n: 6}
  - {game: box, n: 30, k: 20, a: 25, b: 3}
"""
GAMES = ["connectivity", "perfect-matching", "shannon", "hex", "tic-tac-toe", "row-column", "box", "progression"]


@pytest.fixture(scope="module")
def out(posgame: Posgame, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Results that have moved along with their config, and whose cells are no longer the latest config's."""
    lab = tmp_path_factory.mktemp("replay") / "old"
    lab.mkdir()
    later = "{game: connectivity, n: 20, measure: threshold, trials: 20, maker: [random, danger]}"
    for name, text in {**FILES, "lab.yaml": CONFIG, "later.yaml": later}.items():
        (lab / name).write_text(text, encoding="utf-8")
    for config in ["lab.yaml", "later.yaml"]:
        posgame("run", lab / config, "--out", lab / "out")
    return lab.rename(lab.with_name("new")) / "out"


def rows(out: Path, **keys: str) -> list[dict[str, Any]]:
    return pl.read_parquet(out / "games").filter(pl.col("trial") < 8, **keys).sort("n", "cell", "trial").to_dicts()


def replay(posgame: Posgame, out: Path, row: dict[str, Any], *flags: str | Path) -> str:
    return posgame("replay", out, "--cell", row["cell"][:8], "--trial", str(row.get("trial", 0)), *flags)


def graph(posgame: Posgame, out: Path, row: dict[str, Any]) -> nx.Graph:
    return nx.node_link_graph(json.loads(replay(posgame, out, row, "--json")))


def test_every_cell_replays_to_its_row(posgame: Posgame, out: Path) -> None:
    for row in [row for row in rows(out) if row["trial"] == 7]:
        assert graph(posgame, out, row).graph == {key: value for key, value in row.items() if value is not None}


def test_a_game_ends_at_its_deciding_claim(posgame: Posgame, out: Path) -> None:
    def has_matching(edges: nx.Graph) -> bool:
        return 2 * len(nx.max_weight_matching(edges)) == len(edges)

    winners = set()
    for game, holds in [("connectivity", nx.is_connected), ("perfect-matching", has_matching)]:
        for row in rows(out, game=game, maker="random"):
            board, won = graph(posgame, out, row), row["winner"] == "maker"
            kept = nx.empty_graph(board.nodes) if won else board.copy()
            claims = sorted((data["order"], data["owner"], u, v) for u, v, data in board.edges(data=True) if data)
            states = [holds(kept)]
            for _, owner, u, v in claims:
                if owner == row["winner"]:
                    (kept.add_edge if won else kept.remove_edge)(u, v)
                states.append(holds(kept))
            assert states == [not won] * len(claims) + [won]
            winners.add(row["winner"])
    assert winners == {"maker", "breaker"}


def test_hex_cells_are_nodes(posgame: Posgame, out: Path) -> None:
    board = graph(posgame, out, rows(out, game="hex", winner="red")[0])
    red = board.subgraph(cell for cell, owner in board.nodes(data="owner") if owner == "red")
    assert any({1, 7} <= {row for row, _ in group} for group in nx.connected_components(red))


def test_labels_stay_text(posgame: Posgame, out: Path) -> None:
    games = rows(out, game="shannon")
    board = graph(posgame, out, games[0])
    assert LABEL in board and board.number_of_edges("a", "b") == 2
    text = "".join(replay(posgame, out, row) for row in games)
    assert r'"</svg><b>é&\u{9b}"' in text and "\x9b" not in text


def test_refusals_say_why(posgame: Posgame, out: Path, tmp_path: Path) -> None:
    def refused(message: str, folder: Path, row: dict[str, Any], *flags: str | Path) -> None:
        with pytest.raises(AssertionError, match=message):
            replay(posgame, folder, row, *flags)

    row = rows(out, game="shannon")[0]
    refused("has no cell `xyz`", out, {"cell": "xyz"})
    refused("give more digits", out, {"cell": ""})
    refused("it has trials 0 to 7", out, row | {"trial": 8})
    unplayed, searched = pl.read_parquet(out / "thresholds.parquet").sort("maker", descending=True).to_dicts()
    refused("method=explicit", out, unplayed)
    refused("holds hitting times", out, {"cell": unplayed["source_cell"]})
    assert graph(posgame, out, searched).graph["b"] == searched["threshold"]

    lab = shutil.copytree(out.parent, tmp_path / "lab")
    (lab / "net.txt").write_text("a e\n")
    refused("net.txt has changed", lab / "out", row)
    (lab / "net.txt").unlink()
    refused("`net.txt`, which is gone", lab / "out", row)
    posgame("run", lab / "later.yaml", "--out", lab / "large", "--set", "n=101", "--set", "trials=1")
    refused("5,050 elements, and the limit is 5,000", lab / "large", rows(lab / "large")[0], "--html", lab / "x.html")


@pytest.mark.parametrize("playouts", ["0", "2.5", "1e7"])
def test_bad_playouts_are_refused(posgame: Posgame, out: Path, playouts: str) -> None:
    with pytest.raises(AssertionError, match="whole number of `playouts`"):
        posgame("check", out.parent / "later.yaml", "--set", f"maker=mcts(playouts={playouts})")


def test_the_reason_for_the_end_holds(posgame: Posgame, out: Path) -> None:
    def explained(game: str, winner: str):
        for row in rows(out, game=game, winner=winner, maker="random"):
            *_, sentence, listed, _ = replay(posgame, out, row).splitlines()
            yield (
                row,
                graph(posgame, out, row),
                sentence,
                [tuple(map(int, re.findall(r"\d+", it))) for it in listed.split(": ")[1].split()],
            )

    kinds = set()
    for _, board, sentence, edges in explained("connectivity", "breaker"):
        side = set(map(int, re.findall(r"\d+", sentence)))
        assert {frozenset(edge) for edge in nx.edge_boundary(board, side)} == set(map(frozenset, edges))
        assert {board.edges[edge]["owner"] for edge in edges} == {"breaker"}
        kinds.add("isolated" if "isolated" in sentence else "cut")
    for _, board, sentence, edges in explained("min-degree", "breaker"):
        vertex, needed, left = map(int, re.findall(r"\d+", sentence))
        assert (
            left
            == sum(owner != "breaker" for *_, owner in board.edges(vertex, data="owner"))
            == 5 - len(edges)
            < needed
        )
        kinds.add("degree")
    for row, board, sentence, line in explained("row-column", "unbalancer"):
        owned = sum(board.nodes[cell].get("owner") == sentence.split(", ")[1].split()[0] for cell in line)
        share = 5 * (1 if "unbalancer" in sentence else 2) / 3
        assert len(line) == 5 and 1 in {len(set(axis)) for axis in zip(*line, strict=True)}
        assert f" has {owned}," in sentence and owned - share >= row["margin"]
        kinds.add("line")
    for _, board, sentence, vertices in explained("domination", "breaker"):
        (centre,) = map(int, re.findall(r"\d+", sentence))
        assert {v for (v,) in vertices} == {centre, *board[centre]} and {
            board.nodes[v]["owner"] for (v,) in vertices
        } == {"breaker"}
        kinds.add("neighbourhood")
    for _, board, sentence, _ in explained("colouring", "bob"):
        (stuck,) = map(int, re.findall(r"\d+", sentence))
        assert not board.nodes[stuck] and {board.nodes[v]["colour"] for v in board[stuck]} == {0, 1}
        kinds.add("colour")
    assert kinds == {"isolated", "cut", "degree", "line", "neighbourhood", "colour"}


@pytest.fixture
def game(posgame: Posgame, out: Path, browse, tmp_path: Path):
    """Opens the page of a row."""

    def opened(row: dict[str, Any], fragment: str = "") -> Page:
        replay(posgame, out, row, "--html", tmp_path / f"{row['cell']}.html")
        return browse(tmp_path / f"{row['cell']}.html", fragment)

    return opened


def shown(page: Page, selector: str) -> set[str]:
    names = "all => all.map(it => it.getAttribute('title') ?? it.querySelector('title').textContent)"
    return set(page.locator(f"#board {selector}").evaluate_all(names))


def test_the_slider_plays_each_game_from_its_first_move(posgame: Posgame, out: Path, game, screen: Screen) -> None:
    for name in [*GAMES, "hypergraph"]:
        row = rows(out, game=name)[0]
        page, board = game(row), graph(posgame, out, row)
        owned, first = (
            ".element:is(.maker, .breaker):not(.later)",
            set(page.locator("#steps li").first.text_content().split()[2:]),
        )
        assert page.inner_text("#now").startswith("Step 1 of") and page.locator("b, i").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= screen.width
        if row["rules"] == "waiter-client":
            assert (shown(page, ".offered"), shown(page, owned)) == (first, set())
            page.click("#forward")
        assert (shown(page, ".offered"), shown(page, owned)) == (set(), first)
        page.locator("#slider").press("End")
        if name not in ["shannon", "hypergraph"]:
            assert len(shown(page, owned)) == sum(bool(item[-1]) for item in [*board.nodes.data(), *board.edges.data()])
        page.locator("#slider").press("Home")
        assert shown(page, owned) == set()


def test_the_keyboard_alone_steps_and_the_address_keeps_the_step(out: Path, game) -> None:
    page = game(rows(out, game="hex")[0], "#step=4")
    assert len(shown(page, ".element:not(.later, .free)")) == 4
    page.keyboard.press("ArrowRight")
    tab_to(page, page.locator("#forward"))
    page.keyboard.press("Enter")
    page.wait_for_function("() => location.hash === '#step=6'")
    page.reload()
    assert page.inner_text("#now").startswith("Step 6 of") and len(shown(page, ".element:not(.later, .free)")) == 6


def test_the_end_shows_why_on_the_screen_and_on_paper(posgame: Posgame, out: Path, game, screen: Screen) -> None:
    row = rows(out, game="connectivity", winner="breaker", maker="random")[0]
    page, (*_, sentence, listed, _) = game(row), replay(posgame, out, row).splitlines()
    assert is_seen(page.locator("#why")) and sentence in page.inner_text("#why")
    assert "Spanning trees" in page.inner_text("header") and not page.locator(".marked").first.is_visible()
    page.click("#why a")
    widths = "paths => paths.map(path => parseFloat(getComputedStyle(path).strokeWidth))"
    thick, thin = (
        page.locator(f"#board .element{which} path").evaluate_all(widths) for which in [".witness", ":not(.witness)"]
    )
    assert shown(page, ".witness") == set(listed.split(": ")[1].split()) and min(thick) > 1.5 * max(thin)
    assert is_seen(page.locator(".marked").first)
    assert all(
        is_readable(page.locator(selector).first, screen.theme) for selector in ["#verdict", "#steps li", ".vertex"]
    )
    text, sheet = screen.printed()
    assert sentence in text and all(line in text for line in page.locator("#steps li").all_text_contents())
    assert max(sheet.convert("L").getcolors())[1] == 255


def test_a_long_game_keeps_its_board_and_its_turn_in_view(out: Path, game) -> None:
    page = game(rows(out, game="box", n=30)[0])
    line = page.locator("#steps li").nth(4)
    page.keyboard.press("End")
    page.wait_for_function("() => !document.querySelector('.later')")
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    page.keyboard.press("ArrowLeft")
    page.wait_for_function("() => document.querySelector('.later')")
    assert is_seen(page.locator("#steps .current"))
    line.dblclick(position={"x": 20, "y": 8})
    assert page.inner_text("#now").startswith("Step 5 of") and len(line.inner_text().split()) == 27
    tile = page.locator("#board .latest").first
    assert is_seen(tile) and tile.evaluate("tile => parseFloat(getComputedStyle(tile).fontSize)") >= 12


def test_the_page_shows_walkers_place_arcs_colours_and_vertices(out: Path, game, screen: Screen) -> None:
    page = screen.page

    def first_move(name: str, selector: str) -> list[str]:
        """Opens a game at its first move, with which one shape that fits `selector` must appear."""
        game(rows(out, game=name)[0])
        for key, count in [("Home", 0), ("ArrowRight", 1)]:
            page.locator("#slider").press(key)
            assert page.locator(f"#board {selector}").filter(visible=True).count() == count
        return re.findall(r"\d+", page.locator("#steps li").first.inner_text().split(",")[0])

    def centre(selector: str) -> complex:
        box = page.locator(f"#board {selector}").filter(visible=True).bounding_box()
        return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def vertex(name: str) -> complex:
        return centre(f'.vertex:has(> text.inside:text-is("{name}")) circle')

    place = first_move("component", ".place")[-1]
    assert abs(centre(".place") - vertex(place)) < 1
    tail, head = first_move("directed-cycle", "polygon")
    assert abs(centre("polygon") - vertex(head)) < abs(centre("polygon") - vertex(tail))
    _, colour = first_move("colouring", ".colour")
    assert page.locator("#board .colour").filter(visible=True).text_content() == colour
    (taken,) = first_move("domination", ".maker:not(.later) circle")
    assert abs(centre(".maker:not(.later) circle") - vertex(taken)) < 1
