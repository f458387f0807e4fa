from monkey import Monkey
from pace import SteadyPace

from demine.ui.saving import analyser


def test_a_monkey_raises_nothing_warns_of_nothing_and_gets_stuck_nowhere(
    qapp, tmp_path, monkeypatch
):
    monkeypatch.setattr(analyser, "QUIET_MS", 500)  # At a steady pace, no timer fires by itself.
    monkey = Monkey(1, tmp_path, SteadyPace())
    monkey.run(1000)
    # Any change to the window changes the path, so the monkey goes on until it has been everywhere.
    for _ in range(20):
        if not monkey.missed() and changed_language(monkey):
            break
        monkey.run(300)
    assert monkey.missed() == set()
    assert changed_language(monkey)


def changed_language(monkey):
    return any(name.startswith("language-") for name in monkey.used)
