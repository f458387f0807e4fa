"""What the stored answers say about the player. This imports no solver.

Only answers are stored. Everything here is worked out from them again, in the order in which they
were given, so two windows cannot overwrite each other and the rules below can change freely.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import median_low

from demine.storage.progress import Answer, Stored, StoredMistake
from demine.trainer.course import LESSONS, MOST_CLUTTER

_HOUR = 60 * 60
_DAY = 24 * _HOUR
# The seconds that a topic rests at each level. A day's rest ends early, to be over by the same
# time tomorrow.
RESTS = (0, _HOUR // 6, *(days * _DAY - 4 * _HOUR for days in (1, 3, 7, 21, 60)))
RECENT = 20  # answers, from which accuracy and typical time are taken
_FADE = 0.7  # what an answer still counts for after the next one
_LEARNED = 2  # the level at which a mistake that was missed again stops coming back

# How often a hint named each pattern where one number was not enough, in 300 Expert games.
FREQUENCY = {
    "1-1": 302,
    "1-1+": 283,
    "1-2": 48,
    "1-2+": 19,
    "1-2C": 148,
    "1-2C+": 41,
    "1-2-1": 182,
    "1-2-2-1": 159,
    "2-1-2": 52,
    "1-1R": 978,
    "1-2R": 519,
    "1-2-1R": 596,
    "H1": 775,
    "H2": 183,
    "H3": 328,
    "T1": 101,
    "T2": 100,
    "T3": 28,
    "T4": 10,
    "T5": 50,
    "1-3-1 corner": 32,
    "2-2-2 corner": 7,
    "1>2<1": 11,
    "T-pattern": 3,
    "chain": 150,
    "mine counting": 77,
    "combinations": 23,
}


@dataclass(slots=True)
class Skill:
    """How well one topic, or one mistake, is known."""

    answers: int = 0
    level: int = 0  # an index into RESTS
    weakness: float = 0.5  # from 0 to 1: the share of misses, with the latest counting most
    rested_since: int = 0
    recent: list[Answer] = field(default_factory=list)

    def add(self, answer: Answer) -> None:
        """A miss starts again from level 0. A right answer goes up a level if the rest was over."""
        waited = answer.date - self.rested_since
        if not answer.right:
            self.level, self.rested_since = 0, answer.date
        elif waited >= RESTS[self.level] or not self.level:
            self.level, self.rested_since = min(self.level + 1, len(RESTS) - 1), answer.date
        elif waited < 0:  # The clock was set back.
            self.rested_since = answer.date
        self.answers += 1
        self.weakness = _FADE * self.weakness + (1 - _FADE) * (not answer.right)
        self.recent = [*self.recent[1 - RECENT :], answer]

    def is_due(self, now: int) -> bool:
        """An answer that seems to lie in the future must not put a topic off until then."""
        return not 0 <= now - self.rested_since < RESTS[self.level]

    @property
    def accuracy(self) -> float | None:
        """The share of the recent answers that were right."""
        return sum(one.right for one in self.recent) / len(self.recent) if self.recent else None

    @property
    def typical_ms(self) -> int | None:
        """The median time of the recent right answers."""
        times = [one.ms for one in self.recent if one.right]
        return median_low(times) if times else None

    @property
    def clutter(self) -> int:
        return min(self.level // 2, MOST_CLUTTER)


class Progress:
    """Times are in seconds since 1970 UTC. Without `stored`, it is a new player's."""

    def __init__(self, stored: Stored | None = None) -> None:
        stored = stored or Stored()
        self.lessons_done = stored.lessons.intersection(LESSONS)
        self.mistakes = stored.mistakes  # the newest first
        self._topics: dict[str, Skill] = {}
        self._retries: dict[str, Skill] = defaultdict(Skill)
        for answer in stored.answers:
            self.add(answer)

    def add(self, answer: Answer) -> None:
        """Count an answer at once. Storing it is up to the caller."""
        if answer.mistake:
            self._retries[answer.mistake].add(answer)
        else:
            # Moved to the end, so that the topics stay in the order of their last answers.
            self._topics[answer.topic] = skill = self._topics.pop(answer.topic, None) or Skill()
            skill.add(answer)

    def add_lesson(self, lesson: str) -> None:
        self.lessons_done |= {lesson}

    def skill(self, topic: str) -> Skill:
        return self._topics.get(topic) or Skill()

    def met(self) -> list[str]:
        """Return the lessons that were done or drilled, which are those that Practice draws on."""
        return [one for one in LESSONS if one in self.lessons_done or one in self._topics]

    def due(self, now: int) -> list[str]:
        """Return the topics whose rest is over, the weakest first."""
        due = [topic for topic in self.met() if self.skill(topic).is_due(now)]
        return sorted(due, key=lambda topic: -self.skill(topic).weakness)

    def longest_unseen(self, topics: list[str]) -> list[str]:
        """Sort topics by their last answers. It goes by their order, and not by the clock."""
        places = {topic: place for place, topic in enumerate(self._topics)}
        return sorted(topics, key=lambda topic: places.get(topic, -1))

    def waiting_mistakes(self) -> list[StoredMistake]:
        """Return the mistakes that were not retried yet, or missed the last time."""
        return [one for one in self.mistakes if not self._retries.get(one.key, Skill()).level]

    def due_mistakes(self, now: int) -> list[StoredMistake]:
        """Return those that wait, and then those that took several tries and are due once more."""
        again = [
            one
            for one in self.mistakes
            if (skill := self._retries.get(one.key))
            and 0 < skill.level < _LEARNED
            and skill.accuracy != 1
            and skill.is_due(now)
        ]
        return self.waiting_mistakes() + again

    @property
    def rating(self) -> int:
        """Of 100 places in Expert games where one number is not enough, how many would be solved.

        A pattern counts as often as it turns up there. One miss is added to its recent answers,
        so that a pattern never tried counts for nothing and one right answer for a half.
        """
        solved = 0.0
        for pattern, frequency in FREQUENCY.items():
            recent = self.skill(pattern).recent
            solved += frequency * sum(one.right for one in recent) / min(len(recent) + 1, RECENT)
        return round(100 * solved / sum(FREQUENCY.values()))
