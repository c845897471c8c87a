# SPDX-License-Identifier: MIT
"""Game values: against the definitions, the literature and the solver."""

import functools
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import repickled

import amazons
from amazons import Game, Piece, Value

# A plain game is a pair of tuples: Left's options and Right's.
ZERO = ((), ())
GAMES = st.recursive(
    st.just(ZERO),
    lambda games: st.tuples(*[st.lists(games, max_size=3).map(tuple)] * 2),
    max_leaves=14,
)
ATOMS = st.builds(
    "{}{}{}".format,
    st.integers(-20, 20).map(lambda quarters: Fraction(quarters, 4)),
    st.sampled_from(["", "", "", "^", "v", "^^", "v3"]),
    st.sampled_from(["", "", "*", "*2", "*3"]),
)
OPTIONS = functools.partial(st.lists, min_size=1, max_size=2)
VALUES = st.recursive(
    ATOMS,
    lambda texts: st.builds("{{{}|{}}}".format, *[OPTIONS(texts).map(",".join)] * 2),
    max_leaves=6,
).map(Value)


def text_of(game):
    return "{" + "|".join(",".join(map(text_of, options)) for options in game) + "}"


@functools.cache
def plain(value):
    return tuple(tuple(map(plain, options)) for options in value.options)


@functools.cache
def at_most(g, h):
    return not any(at_most(h, left) for left in g[0]) and not any(at_most(r, g) for r in h[1])


@functools.cache
def plus(g, h):
    return tuple(
        tuple(plus(x, h) for x in g[side]) + tuple(plus(g, x) for x in h[side]) for side in (0, 1)
    )


def equal(g, h):
    return at_most(g, h) and at_most(h, g)


def is_canonical(g):
    lefts, rights = g
    dominated = any(at_most(a, b) for side in g for a in side for b in side if a is not b)
    reversible = any(at_most(reply, g) for left in lefts for reply in left[1]) or any(
        at_most(g, reply) for right in rights for reply in right[0]
    )
    return not dominated and not reversible and all(map(is_canonical, lefts + rights))


@given(GAMES, GAMES)
def test_forms_comparisons_and_sums_follow_the_definitions(g, h):
    a, b = Value(text_of(g)), Value(text_of(h))
    assert equal(plain(a), g)
    assert is_canonical(plain(a))
    assert (a <= b, a >= b, a == b) == (at_most(g, h), at_most(h, g), equal(g, h))
    assert equal(plain(a + b), plus(g, h))


@given(VALUES, VALUES, VALUES)
def test_the_laws_of_sums(a, b, c):
    assert is_canonical(plain(a))
    assert a - a == 0
    assert a + b == b + a
    assert (a + b) + c == a + (b + c)
    assert (a + b) - b == a
    assert (a + b).mean == a.mean + b.mean
    assert (a + b).temperature <= max(a.temperature, b.temperature)
    assert a.stops[0] >= a.mean >= a.stops[1]
    assert (a > b, a < b) == ((a - b).outcome == "L", (a - b).outcome == "R")
    assert Value(str(a + b)) == repickled(a + b) == a + b
    assert hash(a + b) == hash(b + a)


# From Winning Ways, and Siegel's Combinatorial Game Theory.
@pytest.mark.parametrize(
    ("text", "usual"),
    [
        ("{|}", "0"),
        ("{ -1 | 1 }", "0"),
        ("{5/4|2}", "3/2"),
        ("{|-3}", "-4"),
        ("{0,*,*2|0,*,*2}", "*3"),
        ("*5+*3", "*6"),
        ("{0|*}", "^"),
        ("^+*", "^*"),
        ("{0|^}", "^^*"),
        ("{^|^}", "^^*"),
        ("{^|v}", "*"),
        ("^+^+^+*2", "^3*2"),
        ("-1^", "-1^"),
        ("-(1^)", "-1v"),
        ("{1|1}", "1*"),
        ("6/8", "3/4"),
        ("3+-1", "{4|2}"),
        ("+-1+-1", "0"),
        ("+-1+-2", "+-{3|1}"),
        ("{1*|-1*}", "+-(1*)"),
        ("2|1||0", "{2|1||0}"),
        ("{{{4|3}|2}|1}", "{4|3||2|||1}"),
        ("±1 + ↑∗ − 2", "{-1^*|-3^*}"),  # noqa: RUF001
        ("g1:={2|1}; g2:={g1|0}; g2-g1+g1", "{2|1||0}"),
    ],
)
def test_known_forms(text, usual):
    assert str(Value(text)) == usual


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("", 1, "expected a value"),
        ("{1|2", 5, "expected ',' or '}'"),
        ("{1}", 3, r"expected ',' or '\|'"),
        ("{1,|2}", 4, "expected a value"),
        ("1,2", 4, r"expected '\|'"),
        ("{3|2|1}", 5, "more or fewer bars"),
        ("1/3", 3, "a power of 2"),
        ("1/0", 3, "a power of 2"),
        ("↑ 0.5", 3, "expected the end"),
        ("{g1|0}", 2, "a name that has been defined"),
        ("1/2147483648", 3, "denominator is past the limit"),
        ("{0|1/1073741824}", 16, "denominator is past the limit"),
        ("9" * 10**6, 1, "number is past the limit of 1000000"),
        ("1000000+1", 10, "number is past the limit"),
        ("*256", 2, "depth of a form is past the limit of 255"),
        ("^200+^200", 10, "depth of a form"),
        ("{" * 10**6, 257, "nesting is past the limit of 255"),
        ("-" * 10**6, 257, "nesting"),
        ("0" + "|" * 9, 2, "run of bars"),
    ],
    ids=lambda each: str(each)[:16],
)
def test_a_text_that_is_no_value_is_refused_at_its_column(text, column, cause):
    with pytest.raises(amazons.Error, match=f"column {column}: .*{cause}") as caught:
        Value(text)
    assert caught.value.column == column


def test_a_number_is_one_of_pythons():
    assert {Value("-3/4"), Value(2)} == {Fraction(-3, 4), 2}
    assert (1 - Value("1/2"), sum([Value("*")] * 2)) == (Fraction(1, 2), 0)
    assert Value(0) != Fraction(1, 3)
    assert (Value(7).temperature, Value("3/8").temperature) == (-1, Fraction(-1, 8))
    with pytest.raises(TypeError):
        Value("*") + 0.5


def test_a_form_too_long_to_print_is_cut_and_still_whole():
    huge = sum(Value(f"+-{2**power}") for power in range(16))
    assert str(huge).endswith("too long to print)")
    assert len(repr(huge)) < 2000
    assert repickled(huge).temperature == 2**15


def test_a_thermograph_is_drawn_to_scale():
    graph = Value("{3|-1}").thermograph
    assert (graph.left, graph.right) == ([(4, -1), (1, 2)], [(-2, -1), (1, 2)])
    svg = ElementTree.fromstring(graph._repr_svg_())
    assert {text.text for text in svg.findall("{*}text")} == {"3", "2", "1", "0", "-1"}
    points = svg.find("{*}polyline[@class='left']").get("points").split()
    (foot_x, foot_y), (top_x, top_y) = (map(int, point.split(",")) for point in points[:2])
    assert top_x - foot_x == pytest.approx(foot_y - top_y, abs=1)


def board_of_rooms(rng):
    """Three boxes of up to 3 by 2 squares, parted by arrows."""
    pieces = {f"{file}{rank}": Piece.ARROW for file in "abcdefghij" for rank in range(1, 11)}
    for files, rank in rng.sample([(f, r) for f in ["abc", "efg", "ij"] for r in (1, 5, 9)], 3):
        squares = [f"{file}{rank + up}" for file in files for up in (0, 1)]
        others = rng.choices([Piece.ARROW, None], [1, 4], k=4)
        kinds = [Piece.WHITE_AMAZON, Piece.BLACK_AMAZON, *others]
        pieces.update(zip(rng.sample(squares, len(squares)), kinds))
    return Game.from_pieces("amazons", {at: kind for at, kind in pieces.items() if kind})


def test_the_sum_of_the_rooms_agrees_with_the_solver():
    rng, outcomes = random.Random(1), set()
    for _ in range(60):
        game = board_of_rooms(rng)
        total = sum(map(amazons.value, amazons.regions(game)))
        assert total == amazons.value(game)
        white_first, black_first = (Game(fen=f"{game.fen().split()[0]} {side}") for side in "wb")
        assert (amazons.solve(white_first).winner == amazons.WHITE) == (not total <= 0)
        assert (amazons.solve(black_first).winner == amazons.BLACK) == (not total >= 0)
        outcomes.add(total.outcome)
    assert outcomes >= {"L", "R", "N"}


def test_a_large_territory_is_worth_its_moves():
    assert amazons.value(Game(fen="9q/10/**********/10/10/10/10/10/10/Q9")) == 69 - 19


def test_equal_rooms_crop_to_equal_games():
    left, right = amazons.regions(Game(fen="*******/Q1*****/1q**1q*/****Q1*"))
    assert {left.cropped.fen().split()[0], right.cropped.fen().split()[0]} == {"Q1/1q", "1q/Q1"}
    assert amazons.canonical_hash(left.cropped)[0] == amazons.canonical_hash(right.cropped)[0]


def test_a_limit_gives_nothing():
    stop = threading.Event()
    stop.set()
    for limit in [{"seconds": 0.05}, {"nodes": 100}, {"memory": 1 << 20}, {"stop": stop}]:
        assert amazons.value(Game("amazons-6x6"), **limit) is None
    with pytest.raises(amazons.VariantError):
        amazons.value(Game("chess"))


def test_threads_share_values():
    rooms = [Game(fen=f"Q{length}/{length}q") for length in (2, 3, 4)] * 4
    switch = Value("+-1")

    def work(game):
        return amazons.value(game) + switch

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, rooms)) == list(map(work, rooms))
