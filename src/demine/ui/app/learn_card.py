"""Learn's card on the page for choosing a game."""

from demine.ui.choose.card import Card, CardText
from demine.ui.commands.actions import Actions
from demine.ui.learn.entry import Learn
from demine.ui.settings.preferences import Settings
from demine.ui.text.words import percent, translate


def link_to_learn(card: Card, learn: Learn, actions: Actions, settings: Settings) -> None:
    """At the first start the card offers the guided game, and after that the lessons."""

    def text() -> CardText:
        if not settings.now.welcomed:
            return CardText(
                #: These three short lines are on a small card, at the very first start.
                translate("Choose", "New to the game?"),
                translate("Choose", "Play a guided first game"),
                translate("Choose", "It takes a minute"),
                (),
            )
        summary = learn.summary()
        #: On a small card. {lesson} is the name of the next lesson.
        offer = translate("Choose", "Next: {lesson}").format(lesson=summary.next_lesson)
        if summary.mistakes:
            standing = translate("Choose", "%Ln mistake(s) to retry", "", summary.mistakes)
        else:
            #: On a small card. {share} is a percentage.
            standing = translate("Choose", "{share} of the lessons done")
        return CardText(
            translate("Learn", "Learn"),
            offer if summary.next_lesson else translate("Choose", "Lessons and puzzles"),
            standing.format(share=percent(summary.share_done)),
            [summary.share_done],
        )

    card.follow(text)
    learn.summary_changed.connect(card.refresh)
    card.clicked.connect(
        lambda: actions["learn" if settings.now.welcomed else "first-game"].trigger()
    )
