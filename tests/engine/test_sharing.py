import textwrap

import pytest
from boards import blackjack, classic, played_games
from hypothesis import given
from hypothesis import strategies as st

from demine.engine import Game, Hits, Rules
from demine.engine.ranking import unranked_by
from demine.engine.record import Aid
from demine.engine.sharing import SharingCause, SharingError, board_code, read_board, seed_text

EASY = Rules(9, 9, 10)
CODE = board_code(Game(Rules(30, 16, 99), seed=7, start=(3, 3)))


def cause_of(text):
    with pytest.raises(SharingError) as caught:
        read_board(text, EASY)
    return caught.value.cause


def test_a_bare_seed_deals_around_the_first_click_and_then_shows_it():
    game = read_board("7", EASY)
    assert (seed_text(game), board_code(game), unranked_by(game)) == ("7", None, [Aid.SEED])
    game.reveal(3, 4)
    assert seed_text(game) == "7@3,4"
    assert read_board(' "7 @ 3, 4"\n', EASY).layout == game.layout


@given(played_games())
def test_a_code_names_the_rules_the_layout_and_the_start(game):
    game = Game(game.rules, seed=game.record.seed, layout=game.layout, start=game.start or (0, 0))
    again = read_board(board_code(game), EASY)
    assert (again.rules, again.layout, again.start) == (game.rules, game.layout, game.start)
    assert (seed_text(again), unranked_by(again)) == (None, [Aid.CODE])


def test_a_code_can_hold_a_board_without_guesses_or_a_start():
    game = classic("*..", no_guess=True, lives=99)
    again = read_board(board_code(game), EASY)
    assert (again.rules, again.start) == (game.rules, None)


def test_codes_of_the_first_version_read_for_good():
    assert read_board("DEMINE1-AMBAAAQAAAAQBBAAABX6TGSB", EASY).layout.rows() == ["*..", "..*"]
    cards = blackjack("T..", "..3", hits=Hits.ANY)
    again = read_board("DEMINE1-AMBAAAQAAP777BUMABKM4AYL", EASY)
    assert (again.rules, again.layout) == (cards.rules, cards.layout)


@pytest.mark.parametrize(
    "mangled",
    [
        f"  {CODE}\r\n",
        f'"{CODE}"',
        f"“{CODE}”.",
        f"`{CODE}`",
        CODE.lower(),
        CODE.replace("-", "\N{EN DASH}"),
        " ".join(CODE),
        "\n> ".join(textwrap.wrap(CODE, 5)),
        "\u200b".join(textwrap.wrap(CODE, 20)),
        f"Try this one: {CODE} and tell me your time!",
    ],
)
def test_a_code_survives_chat_and_mail(mangled):
    assert board_code(read_board(mangled, EASY)) == CODE


def test_any_one_wrong_or_lost_letter_is_noticed():
    for at in range(len(CODE)):
        cause_of(CODE[:at] + ("A" if CODE[at] != "A" else "B") + CODE[at + 1 :])
        cause_of(CODE[:at] + CODE[at + 1 :])
    assert cause_of(CODE[:40] + CODE[41] + CODE[40] + CODE[42:]) is SharingCause.DAMAGED


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", SharingCause.UNKNOWN),
        ("seven", SharingCause.UNKNOWN),
        ("7@3", SharingCause.UNKNOWN),
        ("0.7", SharingCause.UNKNOWN),
        ("-7", SharingCause.SEED_RANGE),
        (str(2**64), SharingCause.SEED_RANGE),
        ("9" * 5000, SharingCause.SEED_RANGE),
        ("7@9,0", SharingCause.OFF_BOARD),
        (CODE[:12], SharingCause.CUT_SHORT),
        (CODE[:-1], SharingCause.CUT_SHORT),
        (CODE.replace("DEMINE1", "DEMINE99"), SharingCause.NEWER),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_text_is_refused_with_the_reason(text, expected):
    assert cause_of(text) is expected


@given(st.text("ABCDEFG234567", max_size=80))
def test_letters_at_random_are_no_code(letters):
    assert cause_of("DEMINE1-" + letters) in (SharingCause.DAMAGED, SharingCause.CUT_SHORT)
