"""Choosing the rounds of a lesson, a drill or a sitting of practice. Choosing makes no puzzle."""

from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from demine.storage.progress import Answer, StoredMistake
from demine.trainer.course import GROUP_OF, LESSONS, MOST_CLUTTER, NOTHING_SAFE, Group
from demine.trainer.progress import Progress

LESSON_ROUNDS = 3
ROUNDS = 10  # in a drill or a sitting
MOST_MISTAKES = 3  # in a sitting
_NAMED_ROUNDS = 6  # of a drill, before other patterns are mixed in
_FEWEST_TOPICS = 3  # in a sitting. A player who has met fewer gets the first of the course too.


class Round(NamedTuple):
    """What `demine.trainer.rounds.puzzle_for` makes a puzzle from."""

    topic: str  # empty for a mistake whose proof has no name
    seed: int = 0
    clutter: int = 0
    named: bool = False  # whether the player is told the topic before answering
    mistake: StoredMistake | None = None

    def answer(self, *, right: bool, ms: int, now: int) -> Answer:
        """Return what to store. An answer that needed a hint is not right."""
        return Answer(self.topic, self.mistake.key if self.mistake else "", right, ms, now)


def lesson_rounds(lesson: str, seed: int) -> list[Round]:
    """Return the clean rounds that follow a lesson's example."""
    dice = Random(seed)
    return [Round(lesson, _seed(dice), named=True) for _ in range(LESSON_ROUNDS)]


def drill_rounds(topic: str, progress: Progress, seed: int) -> list[Round]:
    """Return rounds of one topic with rising clutter. The last ones hide it among others."""
    dice, least = Random(seed), progress.skill(topic).clutter
    topics = [topic] * ROUNDS
    is_mixed = GROUP_OF[topic] is not Group.GUESSING
    if is_mixed:
        others = [one for one in _patterns(progress.met()) if one != topic] or [topic]
        mixed = [
            topic,
            topic,
            dice.choice(others),
            dice.choice([NOTHING_SAFE, dice.choice(others)]),
        ]
        topics[_NAMED_ROUNDS:] = dice.sample(mixed, len(mixed))
    return [
        Round(
            one,
            _seed(dice),
            min(least + at // 4, MOST_CLUTTER),
            named=at < _NAMED_ROUNDS or not is_mixed,
        )
        for at, one in enumerate(topics)
    ]


def mistake_rounds(mistakes: list[StoredMistake]) -> list[Round]:
    return [Round(mistake.pattern, mistake=mistake) for mistake in mistakes]


def sitting(progress: Progress, now: int, seed: int) -> list[Round]:
    """Return a short sitting of what is due, the weakest first, filled up with what is not."""
    dice, met = Random(seed), progress.met()
    extras = mistake_rounds(progress.due_mistakes(now)[:MOST_MISTAKES])
    if len(_patterns(met)) >= _FEWEST_TOPICS and dice.random() < 0.7:
        clutter = progress.skill(dice.choice(met)).clutter  # Its size must not tell.
        extras.append(Round(NOTHING_SAFE, _seed(dice), clutter))
    rounds = [
        Round(topic, _seed(dice), progress.skill(topic).clutter, named=topic not in met)
        for topic in _topics(progress, now, ROUNDS - len(extras))
    ]
    for extra in extras:
        rounds.insert(dice.randint(1, len(rounds)), extra)
    return rounds


def _topics(progress: Progress, now: int, count: int) -> list[str]:
    """Give each due topic a round, and a weak one up to three, spread over the sitting."""
    met, due = progress.met(), progress.due(now)
    met += [topic for topic in LESSONS if topic not in met][: max(_FEWEST_TOPICS - len(met), 0)]
    resting = [topic for topic in progress.longest_unseen(met) if topic not in due]
    wanted = [
        (turn, topic) for topic in due for turn in range(_turns(progress.skill(topic).weakness))
    ]
    wanted += [(0, topic) for topic in resting]
    chosen = [topic for _, topic in sorted(wanted[:count], key=lambda pair: pair[0])]
    return chosen + list(islice(cycle(due + resting), count - len(chosen)))


def _turns(weakness: float) -> int:
    return 1 + (weakness > 0.25) + (weakness > 0.55)


def _patterns(topics: list[str]) -> list[str]:
    return [topic for topic in topics if GROUP_OF[topic] is not Group.GUESSING]


def _seed(dice: Random) -> int:
    return dice.getrandbits(48)
