import pytest

from demine.engine import Game, Hits, Layout, Position, Rules
from demine.engine.rules import PRESETS, preset_of


@pytest.mark.parametrize(
    ("size", "options", "cause"),
    [
        ((0, 9, 1), {}, "width must be 1 to 255 squares, not 0"),
        ((9, 256, 1), {}, "height must be 1 to 255 squares, not 256"),
        ((9, 9, 0), {}, "takes 1 to 80 mines, not 0"),
        ((9, 9, 81), {}, "takes 1 to 80 mines, not 81"),
        ((1, 1, 1), {}, "no room"),
        ((9.0, 9, 1), {}, "width must be a whole number"),
        ((9, 9, True), {}, "mines must be a whole number"),
        ((9, 9, 10), {"lives": 100}, "lives must be 0 to 99"),
        ((9, 9, 10), {"lives": -1}, "lives must be 0 to 99"),
        ((9, 9, 10), {"lives": 1, "blackjack": True}, "instead of lives"),
        ((9, 9, 10), {"fair": True, "blackjack": True}, "Blackjack has no fair rules"),
        ((9, 9, 10), {"fair": True, "no_guess": True}, "needs none"),
        ((9, 9, 10), {"fair": 1}, "fair must be true or false, not 1"),
        ((9, 9, 10), {"opening": False, "no_guess": True}, "must start with an opening"),
        ((9, 9, 10), {"logic": "evil"}, "only a board without guesses"),
        ((9, 9, 10), {"logic": "evil", "no_guess": True, "blackjack": True}, "no grades"),
        ((9, 9, 10), {"logic": "easy", "no_guess": True}, "hard, evil, not 'easy'"),
        ((9, 9, 10), {"hits": Hits.ANY}, "only Blackjack"),
        ((9, 9, 10), {"hits": "some", "blackjack": True}, "none, guesses, any, not 'some'"),
    ],
)
def test_impossible_rules_name_their_cause(size, options, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(*size, **options)


def test_a_hit_policy_can_be_given_by_name():
    assert Rules(9, 9, 10, blackjack=True, hits="any").hits is Hits.ANY


def test_a_preset_is_known_whatever_its_options():
    assert preset_of(Rules(30, 16, 99, lives=3)) == "expert"
    assert preset_of(Rules(12, 12, 26, blackjack=True, hits=Hits.ANY)) == "half-deck"
    assert preset_of(Rules(12, 12, 26)) is None
    assert [preset_of(rules) for rules in PRESETS.values()] == list(PRESETS)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "at least one"),
        (["*.", "."], "row 1 has 1"),
        (["*x"], "not 'x'"),
        (["*é"], "not 'é'"),
        ("*.", "list of"),
    ],
)
def test_bad_text_rows_are_refused(rows, cause):
    with pytest.raises(ValueError, match=cause):
        Layout.from_rows(rows)
    with pytest.raises(ValueError, match=cause):
        Position.from_rows(rows, 1)


@pytest.mark.parametrize("value", [11, -1, 1.5, "1"])
def test_a_card_is_worth_one_to_ten(value):
    with pytest.raises(ValueError, match="0 to 10"):
        Layout.from_values([[value, 0]])


@pytest.mark.parametrize(
    ("values", "cause"),
    [([[1], [0]], "is 1x2"), ([[1, 1]], "has 2 mines"), ([[5, 0]], "no mine worth 5")],
)
def test_a_layout_must_fit_its_rules(values, cause):
    with pytest.raises(ValueError, match=cause):
        Game(Rules(2, 1, 1), layout=Layout.from_values(values))


def test_text_rows_read_back():
    assert Layout.from_rows(["*..", "..."]).rows() == ["*..", "..."]
    position = Position.from_rows(["F?*", "12."], 3)
    assert position.rows() == ["F?*", "12."]
    assert (position.opened, position.damage, position.mines_left) == (2, 1, 1)
    assert [position.clue(x, 1) for x in range(3)] == [1, 2, None]


def test_blackjack_has_no_text_rows():
    game = Game(Rules(3, 1, 1, blackjack=True), layout=Layout.from_values([[10, 0, 0]]))
    for rows in (game.layout.rows, game.position.rows):
        with pytest.raises(ValueError, match="Blackjack"):
            rows()
