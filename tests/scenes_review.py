"""The verdicts on a loss and in the review, and the proof that Show why steps through."""

from dataclasses import replace

from boards import blackjack, classic
from player import RIGHT

from demine.solver.review.verdicts import Judgement, Verdict

_CARDS = Verdict(Judgement.FORCED, 0.25, exact=False, blackjack=True)
VERDICTS = [
    Verdict(Judgement.FORCED, 0.5, 0.5, coin_toss=True),
    Verdict(Judgement.FORCED, 0.25, 0.125, (0, 0), made_safe=True),
    Verdict(Judgement.FORCED, 0.5, 0.5, pinned=True),
    Verdict(Judgement.NEEDLESS, 0.25, at_risk=((1, 1),), unproved_flags=((0, 1),)),
    *(replace(_CARDS, kind=kind) for kind in Judgement),
]


def review_scenes(player):
    """Bring up each state in turn, and yield its name and the widget that shows it."""
    window, viewer = player.window, player.window.replay
    rows = ["........", ".*..*...", "........", *["*......*"] * 5]
    player.controller.start(classic(*rows, fair=True))
    player.settle()
    for square, *pressed in [[(0, 0)], [(1, 0)], [(7, 0)], [(0, 1), RIGHT], [(1, 0)]]:
        player.click(square, *pressed)
    yield "lost by a chord", window
    player.choose("review")
    yield "review of a chord", window
    player.click_on(viewer.panel.why)
    yield "show why", window
    player.choose("close-replay")
    last = viewer.player.timeline.made
    for verdict in VERDICTS:
        viewer.reviewer.verdicts[last] = verdict
        viewer.go_to_move(last)
        yield "quiet verdict", window
    player.choose("close-replay")

    player.controller.start(blackjack(".7...3.5", *["1......."] * 7))
    player.settle()
    player.click((7, 7))
    player.click((0, 7))
    yield "lost Blackjack with a verdict", window
    player.choose("review")
    yield "review of Blackjack", window
    player.choose("close-replay")
