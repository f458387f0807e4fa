"""What is due, what a sitting holds, and the figures."""

import random
from collections import Counter

import pytest

from demine.storage.progress import Answer, Stored, StoredMistake
from demine.trainer import PATTERNS
from demine.trainer.course import BEST_ODDS, LESSONS, NOTHING_SAFE
from demine.trainer.practice import ROUNDS, drill_rounds, lesson_rounds, sitting
from demine.trainer.progress import FREQUENCY, RECENT, Progress

START, DAY = 1_800_000_000, 24 * 60 * 60


def answer(progress, topic, right=True, day=0.0, ms=3000, mistake=""):
    progress.add(Answer(topic, mistake, right, ms, START + round(day * DAY)))


def knowing(lessons, mistakes=()):
    return Progress(Stored(frozenset(lessons), mistakes=mistakes))


def mistake(key):
    return StoredMistake(key, "0" * 32, 1, "mine", "1-1", START)


@pytest.mark.parametrize("lessons", [LESSONS[:12], LESSONS])
@pytest.mark.parametrize("seed", range(3))
def test_a_learner_meets_a_failed_pattern_more_often_and_then_less(lessons, seed):
    progress, dice, met = knowing(lessons), random.Random(seed), []
    for day in range(60):
        rounds = sitting(progress, START + day * DAY, dice.getrandbits(32))
        met.append(Counter(one.topic for one in rounds))
        for one in rounds:
            fails = one.topic == "1-2C" and 20 <= day < 35
            progress.add(one.answer(right=not fails, ms=3000, now=START + day * DAY))
    before, failing, after = (sum(met[day : day + 10], Counter()) for day in (10, 25, 50))
    assert failing["1-2C"] >= 2.5 * before["1-2C"]
    assert failing["1-2C"] >= 2 * max(failing[one] for one in lessons if one != "1-2C")
    assert after["1-2C"] <= failing["1-2C"] / 2.5
    assert set(sum(met, Counter())) == {*lessons, NOTHING_SAFE}


def test_each_right_answer_after_a_rest_makes_the_next_rest_longer():
    progress, asked = knowing(["1-1"]), []
    for day in range(100):
        if progress.due(START + day * DAY):
            asked.append(day)
            answer(progress, "1-1", day=day)
    assert asked == [0, 1, 2, 5, 12, 33, 93]


def test_cramming_does_not_lengthen_the_rest_and_a_miss_ends_it():
    progress = Progress()
    for _ in range(30):
        answer(progress, "H1")
    assert progress.due(START + 1) == []
    assert progress.due(START + DAY) == ["H1"]
    answer(progress, "H1", right=False)
    assert progress.due(START + 1) == ["H1"]


def test_a_clock_that_was_far_ahead_puts_nothing_off():
    progress = Progress()
    answer(progress, "H1")
    answer(progress, "H1", day=9000)
    assert progress.due(START + DAY) == ["H1"]
    answer(progress, "H1", day=1)
    assert progress.skill("H1").level == 2
    assert progress.due(START + DAY + 60) == []
    assert progress.due(START + 2 * DAY) == ["H1"]


def test_the_weakest_comes_first_and_known_patterns_get_clutter():
    progress = knowing(LESSONS[:5])
    for day in (0, 1, 2, 5, 12):
        for topic in LESSONS[:5]:
            answer(progress, topic, right=topic != "1-1+", day=day)
    rounds = sitting(progress, START + 40 * DAY, 1)
    assert len(rounds) == ROUNDS
    assert rounds[0].topic == "1-1+"
    assert {one.clutter for one in rounds if one.topic == "1-1+"} == {0}
    assert {one.clutter for one in rounds if one.topic == "1-1"} == {2}
    assert not any(one.named for one in rounds)


def test_nothing_is_safe_turns_up_only_sometimes():
    sittings = [sitting(knowing(LESSONS), START, seed) for seed in range(20)]
    assert {[one.topic for one in rounds].count(NOTHING_SAFE) for rounds in sittings} == {0, 1}


def test_a_new_player_gets_the_first_patterns_clean_and_by_name():
    rounds = sitting(Progress(), START, 1)
    assert len(rounds) == ROUNDS
    assert {one.topic for one in rounds} == {"B1", "B2", "1-1"}
    assert all(one.named for one in rounds)
    assert not any(one.clutter for one in rounds)


def test_a_sitting_has_at_most_three_mistakes():
    rounds = sitting(knowing([], list(map(mistake, "abcde"))), START, 1)
    assert len(rounds) == ROUNDS
    assert sorted(one.mistake.key for one in rounds if one.mistake) == ["a", "b", "c"]


def test_a_mistake_waits_until_it_is_solved_and_one_that_was_missed_comes_back_once():
    progress = knowing([], [mistake("easy"), mistake("hard")])
    answer(progress, "1-1", mistake="easy")
    answer(progress, "1-1", right=False, mistake="hard")
    assert progress.waiting_mistakes() == [mistake("hard")]
    answer(progress, "1-1", mistake="hard")
    assert progress.waiting_mistakes() == []
    assert progress.due_mistakes(START + DAY) == [mistake("hard")]
    answer(progress, "1-1", day=1, mistake="hard")
    assert progress.due_mistakes(START + 99 * DAY) == []
    assert progress.skill("1-1").answers == 0


def test_a_lesson_is_clean_and_a_drill_ends_cluttered_and_mixed():
    lesson, drill = lesson_rounds("H1", 1), drill_rounds("H1", knowing(["B1", BEST_ODDS]), 1)
    assert {(one.topic, one.clutter, one.named) for one in lesson} == {("H1", 0, True)}
    assert len({one.seed for one in drill}) == ROUNDS
    assert [one.clutter for one in drill] == [0, 0, 0, 0, 1, 1, 1, 1, 2, 2]
    assert {one.topic for one in drill if one.named} == {"H1"}
    assert {one.topic for one in drill if not one.named} - {NOTHING_SAFE} == {"H1", "B1"}


def test_accuracy_and_typical_time_come_from_the_recent_answers():
    progress = Progress()
    assert progress.skill("T1").accuracy is None
    assert progress.skill("T1").typical_ms is None
    for _ in range(50):
        answer(progress, "T1", right=False, ms=1)
    for ms in (2000, 3000, 4000, 5000, 600_000):
        answer(progress, "T1", ms=ms)
    assert progress.skill("T1").accuracy == 5 / RECENT
    assert progress.skill("T1").typical_ms == 4000


def test_the_rating_weighs_each_pattern_by_how_often_real_games_need_it():
    def rating(topics):
        progress = Progress()
        for topic in [*topics] * RECENT:
            answer(progress, topic)
        return progress.rating

    assert tuple(FREQUENCY) == PATTERNS[2:]
    assert rating([]) == 0
    assert rating(["T4"]) < rating(["1-1"]) < rating(["1-1R"])
    assert rating(PATTERNS) == 100


def test_a_topic_that_the_course_does_not_have_is_ignored():
    progress = knowing(["B1", "gone"])
    answer(progress, "gone", right=False)
    assert len(progress.lessons_done) == 1
    assert "gone" not in {one.topic for one in sitting(progress, START, 1)}
