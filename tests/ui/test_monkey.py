from monkey import Monkey
from pace import SteadyPace

STATES = {"ready", "playing", "paused", "busy", "won", "lost", "replaying", "choosing"}
PLACES = {"StudyMode", "PuzzleMode", "FirstGameMode", "DailyMode", "ScoresDialog", "ImportDialog"}


def test_a_monkey_raises_nothing_warns_of_nothing_and_gets_stuck_nowhere(qapp, tmp_path):
    monkey = Monkey(1, tmp_path, SteadyPace())
    monkey.run(1500)
    # Any change to the window changes the path, so the monkey goes on until it has been everywhere.
    for _ in range(20):
        if (
            set(monkey.states) >= STATES
            and set(monkey.places) >= PLACES
            and changed_language(monkey)
        ):
            break
        monkey.run(300)
    assert set(monkey.states) >= STATES
    assert set(monkey.places) >= PLACES
    assert changed_language(monkey)


def changed_language(monkey):
    return any(name.startswith("language-") for name in monkey.used)
