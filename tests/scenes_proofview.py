"""The scenes of a hint: its degrees, each kind of step, and each way in which it ends."""

from boards import blackjack, classic

from demine.engine import Game, Rules
from demine.solver.explaining.patterns import PATTERNS
from demine.ui.assist.pattern_names import pattern_name


def opened(*field, flags=(), **options):
    """Return a game in which each `o` has been opened, and each of these squares flagged."""
    game = classic(*(row.replace("o", ".") for row in field), **options)
    for square in flags:
        game.flag(*square)
    for y, row in enumerate(field):
        for x in (x for x, sign in enumerate(row) if sign == "o"):
            game.reveal(x, y)
    return game


ONE_NUMBER = ("o*o.*",)
TWO_NUMBERS = ("ooooooo", "ooooooo", "*..*..*", "..*.*..")
RING = ("o*.o..", ".*o**.", ".o.*o*", "..*o.o", "..oo**")
CASES = ("o..*.o", "**.**.", "..*o.o", "..**o.", ".*....")
CASES_WITH_THE_TOTAL = ("o**oo*", ".*o.o.", "*..o*.", "o.*.oo", ".o**oo")
CASES_OF_A_MINE = ("o*....", "*.o.*.", "*.*.*.", "o*o.o.", "*o..*o")
TOTAL = ("o.....", "*.....")
COIN_TOSS = ("o.*", "o..")
RISKY_GUESS = ("o.*.*.", "..*...", "..*...", "*.*...")


def _games():
    for field in (TWO_NUMBERS, ONE_NUMBER, RING, CASES, CASES_WITH_THE_TOTAL, CASES_OF_A_MINE):
        yield opened(*field)
    yield opened(*TOTAL)
    yield opened(*TWO_NUMBERS, flags=[(2, 2)])
    yield opened(*COIN_TOSS)
    yield opened(*RISKY_GUESS)
    yield opened(*COIN_TOSS, fair=True)
    yield Game(Rules(8, 8, 10), seed=1)
    for rows, flag in (((".7..3",), 0), ((".7..3",), 2), (("..", ".3"), 10), (("..", ".1"), 0)):
        cards = blackjack(*rows)
        cards.reveal(0, 0)
        cards.flag(1, 0, flag)
        yield cards


def hints(player):
    """Bring up each page in turn, and yield its name and the widget that shows it."""
    window = player.window
    for at, game in enumerate(_games()):
        player.controller.start(game)
        while True:
            player.choose("hint")
            yield ("quiet hint" if at else "hint"), window
            if window.assistant.hints.proof.at_end:
                break
    player.controller.start(opened(*TWO_NUMBERS))
    player.choose("hint")
    window.assistant.hints.proof.to_end()
    for name in PATTERNS:
        window.commentary.show_notice(window.strip.message._replace(title=pattern_name(name)))
        yield "quiet pattern", window
    window.commentary.dismiss_notice()
