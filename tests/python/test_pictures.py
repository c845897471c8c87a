# SPDX-License-Identifier: MIT
"""Pictures, read back from the SVG. Animations are played by the rules of SMIL."""

import bisect
import math
import re
from xml.etree import ElementTree

import pytest
from support import played, random_game

import amazons
from amazons import BLACK, WHITE, Game, Move


def drawn(game, **options):
    return ElementTree.fromstring(game.svg(**options))


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def square_at(game, x, y):
    return f"{'abcdefghij'[int(x // 100)]}{game.height - int(y // 100)}"


def arrow_squares(game, arrow):
    """The squares under an arrow's tail and its tip, or under its ring."""
    first = arrow[0]
    if first.tag.endswith("circle"):
        return [square_at(game, float(first.get("cx")), float(first.get("cy")))]
    cos, sin, _, _, x, y = numbers(first.get("transform"))
    tip = float(re.search(r"L(\d+) 0", first[0].get("d"))[1])
    points = [(x, y), (x + tip * cos, y + tip * sin)]
    assert all(math.dist((x % 100, y % 100), (50, 50)) < 2 for x, y in points)
    return [square_at(game, *point) for point in points]


def arrows_of(game, arrows, **options):
    found = drawn(game, arrows=arrows, **options).findall("{*}g[@class='arrow']")
    return [" ".join(arrow_squares(game, arrow)) for arrow in found]


def test_arrows_join_any_two_squares():
    game = Game()
    squares = [f"{file}{rank}" for file in "abcdefghij" for rank in range(1, 11)]
    for start in ["a1", "j10", "e6"]:
        expected = [end if end == start else f"{start} {end}" for end in squares]
        assert arrows_of(game, [(start, end, "red") for end in squares]) == expected
    assert arrows_of(game, [("a1", "b3")], bottom=BLACK) == ["j10 i8"]


def test_moves_are_arrows():
    arrows = ["Nf3", ("e4", "red"), Move.chess("e7", "e5"), ["b1", "c3"], amazons.PASS]
    assert arrows_of(Game("chess"), arrows) == ["g1 f3", "e2 e4", "e7 e5", "b1 c3"]


@pytest.mark.parametrize(
    ("move", "slide", "shot"),
    [("d1-d7/g7", "d1 d7", "g7"), (int(Move.amazons("d1", "b1", "a1")), "d1 b1", "a1")],
)
def test_an_amazons_move_shows_its_shot(move, slide, shot):
    assert arrows_of(Game(), move) == [slide]
    [cross] = drawn(Game(), arrows=[move]).findall("{*}g[@class='target']/{*}path")
    assert square_at(Game(), *numbers(cross.get("d"))[:2]) == shot


def test_arrows_have_the_colours_that_they_are_named():
    def color(name):
        [arrow] = drawn(Game(), arrows=[("a1", "a2", name)]).findall("{*}g[@class='arrow']")
        return tuple(channel > 110 for channel in bytes.fromhex(arrow.get("fill")[1:]))

    names = ["red", "green", "blue", "yellow", "#ff00ff80"]
    assert list(map(color, names)) == [(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 0), (1, 0, 1)]


@pytest.mark.parametrize("label", ["+0.35", "</text><a>", "&amp;\"']]>", "@ @", "好棋", "😀" * 12])
def test_a_label_stays_text_within_its_square(label):
    game = Game("chess")
    for square in ["e1", "e4"]:
        svg = drawn(game, labels={square: label})
        [text] = svg.findall(".//{*}text")
        assert (text.text, len(text)) == (label, 0)
        plate = svg[list(svg).index(text) - 1]
        x, y, width, height = (float(plate.get(name)) for name in ["x", "y", "width", "height"])
        assert square_at(game, x, y) == square_at(game, x + width, y + height) == square


def test_a_label_makes_way_for_the_head_of_an_arrow():
    def height(*arrows):
        return int(drawn(Game(), labels={"e5": "1"}, arrows=arrows).find("{*}text").get("y"))

    assert height(("e1", "e5")) < height() < height(("e9", "e5"))


def test_heat_runs_from_red_through_white_to_blue():
    game, heat = Game(), {"a1": -1, "b1": -0.5, "c1": 0, "d1": 0.5, "e1": 1}
    tiles = drawn(game, heat=heat).findall("{*}rect[@class='heat']")
    assert [square_at(game, int(t.get("x")), int(t.get("y"))) for t in tiles] == list(heat)
    colors = [bytes.fromhex(tile.get("fill")[1:]) for tile in tiles]
    blueness = [blue - red for red, _, blue in colors]
    assert blueness == sorted(set(blueness))
    assert blueness[2] == 0
    assert min(colors[2]) > 240


def test_the_size_is_the_longer_side():
    for fen, expected in [("Q2/2q", ("200", "150")), ("Q1/2/1q", ("150", "200"))]:
        svg = drawn(Game(fen=fen), size=200)
        assert (svg.get("width"), svg.get("height")) == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"arrows": [("e2", "e9")]}, "e9 is not on this board"),
        ({"arrows": [("e2", "z9")]}, "'z9' is no square"),
        ({"arrows": [("e2", "e4", "pink")]}, "'pink' is no colour: use green, red"),
        ({"arrows": [("e2", "e4", "red", "red")]}, "is no arrow"),
        ({"arrows": ["Ke2"]}, "e2"),
        ({"arrows": [Move.amazons("a1", "a2", "a3")]}, "the other game"),
        ({"arrows": [0xABCD]}, "has no squares"),
        ({"arrows": ["e4"] * 1001}, "at most 1000 arrows"),
        ({"labels": {"e4": "é" * 13}}, "e4: a label has at most 12 characters"),
        ({"labels": {"e4": "a\nb"}}, "U\\+000A"),
        ({"labels": {"e4": "\ud800"}}, "UTF-8"),
        ({"labels": {"j1": "a"}}, "not on this board"),
        ({"heat": {"e4": 1.5}}, "e4 must be from -1 to 1, not 1.5"),
        ({"heat": {"e4": math.nan}}, "not nan"),
        ({"size": 0}, "from 1 to 16384"),
        ({"size": 2**32 + 1}, "from 1 to 16384"),
    ],
)
def test_bad_values(options, message):
    with pytest.raises(amazons.Error, match=message):
        Game("chess").svg(**options)


@pytest.mark.parametrize(
    "options",
    [
        {"arrows": {"e4": "red"}},
        {"arrows": [None]},
        {"labels": {"e4": 0.35}},
        {"labels": ["e4"]},
        {"heat": {"e4": "1"}},
        {"size": 1.5},
    ],
)
def test_bad_types(options):
    with pytest.raises(TypeError, match="must be"):
        Game("chess").svg(**options)


def test_each_piece_has_a_picture_of_its_own():
    pictures = [piece.svg() for piece in amazons.Piece if piece]
    assert len(set(pictures)) == 15
    assert {ElementTree.fromstring(each).get("viewBox") for each in pictures} == {"0 0 100 100"}
    assert amazons.Piece.EMPTY.svg() == ""


SPECIAL_MOVES = [
    ("r3k2r/6P1/8/8/3p4/8/4P3/R3K2R w KQkq -", "e4 dxe3 O-O O-O-O gxh8=Q Rxh8 Rf8+"),
    ("r3k2r/1P1p4/8/4P3/8/8/8/R3K2R w KQkq -", "O-O-O d5 exd6 O-O b8=N Rfxb8"),
    ("q*2/**2/3Q w", "d1-c1/d1 -- c1-c3/c1 -- c3-d2/c2"),
]


def value_at(animation, seconds):
    """Interpolate linearly between key times, as a viewer does."""
    times = [float(time) for time in animation.get("keyTimes").split(";")]
    values = [list(map(float, value.split())) for value in animation.get("values").split(";")]
    assert (len(times), times[0], times[-1]) == (len(values), 0, 1)
    assert times == sorted(set(times))
    assert animation.get("repeatCount") == "indefinite"
    now = seconds / float(animation.get("dur").removesuffix("s")) % 1
    i = bisect.bisect(times, now)
    part = (now - times[i - 1]) / (times[i] - times[i - 1])
    return [old + (new - old) * part for old, new in zip(values[i - 1], values[i])]


def seen(element, seconds=None, place=""):
    """Every shape in view and its place, at a time or else in a viewer that does not animate."""
    opacity, transform = float(element.get("opacity", 1)), element.get("transform", "")
    if seconds is not None:
        for fade in element.findall("{*}animate"):
            [opacity] = value_at(fade, seconds)
        for glide in element.findall("{*}animateTransform"):
            transform = "translate({:g} {:g})".format(*value_at(glide, seconds))
    tag = element.tag.partition("}")[2]
    if opacity == 0 or tag in ("title", "animate", "animateTransform"):
        return []
    place += transform + ("" if opacity == 1 else f" at {opacity}")
    if tag in ("svg", "g"):
        return sorted(shape for child in element for shape in seen(child, seconds, place))
    return [(place, tag, sorted(element.attrib.items()), element.text)]


def check_every_turn(game, **options):
    turns = len(game.history)
    animation, last = drawn(game, animate=True, **options), seen(drawn(game, **options))
    assert seen(animation) == last
    assert seen(animation, turns + 3.9) == last
    for turn in range(turns, -1, -1):
        assert seen(animation, turn + 0.8) == seen(drawn(game, **options)), game.fen()
        if turn:
            game.undo()
    assert seen(animation, turns + 4.1) == seen(drawn(game, **options))


@pytest.mark.parametrize(("seed", "variant"), list(enumerate(amazons.VARIANTS)))
def test_each_turn_of_an_animation_is_the_picture_of_its_position(seed, variant):
    check_every_turn(random_game(variant, 40, seed), bottom=amazons.Side(seed % 2))


@pytest.mark.parametrize(("fen", "moves"), SPECIAL_MOVES)
@pytest.mark.parametrize("bottom", [WHITE, BLACK])
def test_castling_en_passant_promotion_and_passes(fen, moves, bottom):
    check_every_turn(played(moves, fen), bottom=bottom)


def test_an_amazon_glides_and_then_her_arrow():
    animation = drawn(played("a2-d2/b2", "Q3/3q w"), animate=True)
    amazon, arrow = animation.findall(".//{*}animateTransform")
    assert value_at(amazon, 1.15) == pytest.approx([150, 0])
    assert value_at(arrow, 1.45) == pytest.approx([200, 0])


def test_annotations_appear_with_the_last_position():
    game = played("a2-d2/b2", "Q3/3q w")
    notes = {"marks": ["a1"], "heat": {"b1": 1}, "labels": {"c1": "!"}, "arrows": ["d1-a1/a2"]}
    animation = drawn(game, animate=True, **notes)
    assert seen(animation) == seen(animation, 2) == seen(drawn(game, **notes))
    game.undo()
    assert seen(animation, 0.5) == seen(drawn(game))


def test_nothing_can_clash_with_another_picture():
    fen, moves = SPECIAL_MOVES[0]
    for element in drawn(played(moves, fen), animate=True).iter():
        assert not element.tag.endswith(("script", "style", "use"))
        assert not {"id", "style", "href", "begin"} & set(element.attrib)


def test_a_long_game_keeps_its_time_and_grows_in_step():
    def shuffle(turns):
        return played("Nf3 Nf6 Ng1 Ng8 " * (turns // 4))

    short, long = shuffle(400).svg(animate=True), shuffle(4000).svg(animate=True)
    assert len(long) < 11 * len(short)
    assert seen(ElementTree.fromstring(long), 3996.8) == seen(drawn(shuffle(4)))


def test_a_game_without_moves_is_a_still_picture():
    assert Game().svg(animate=True) == Game().svg()
