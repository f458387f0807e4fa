from dataclasses import fields

import pytest

from demine.engine import Hits, Rules
from demine.engine.stored_rules import TABLE, leaderboard_key, rules_of_key, table_of

KEYS = {
    "30x16x99": Rules(30, 16, 99),
    "9x9x10 lives=3": Rules(9, 9, 10, lives=3),
    "9x9x10 lives=1 no_guess=true": Rules(9, 9, 10, lives=1, no_guess=True),
    "9x9x10 auto_flag=true": Rules(9, 9, 10, auto_flag=True),
    "12x12x26 blackjack=true": Rules(12, 12, 26, blackjack=True),
}


def test_the_table_has_every_rule():
    assert {line.name for line in TABLE} == {field.name for field in fields(Rules)}


@pytest.mark.parametrize(("key", "rules"), KEYS.items())
def test_a_leaderboard_keeps_its_key_for_good(key, rules):
    assert leaderboard_key(rules) == key
    assert rules_of_key(key) == rules


@pytest.mark.parametrize("hits", Hits)
def test_the_hit_policies_share_a_leaderboard(hits):
    rules = Rules(12, 12, 26, blackjack=True, hits=hits)
    assert leaderboard_key(rules) == "12x12x26 blackjack=true"
    assert table_of(rules) == Rules(12, 12, 26, blackjack=True)


@pytest.mark.parametrize(
    "key",
    [
        "",
        "9x9",
        "9x9x81",
        "09x9x10",
        "9x9x10 ",
        "9x9x10 lives",
        "9x9x10 lives=0",
        "9x9x10 lives=true",
        "9x9x10 no_guess=1",
        "9x9x10 no_guess=true lives=1",
        "9x9x10 hexagons=true",
        "9x9x10 width=8",
        "12x12x26 blackjack=true hits=any",
    ],
)
def test_a_bad_key_is_refused(key):
    with pytest.raises(ValueError, match=r"\w"):
        rules_of_key(key)
