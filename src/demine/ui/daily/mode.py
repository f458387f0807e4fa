"""The mode in which the calendar is shown."""

from demine.ui.commands.actions import Actions
from demine.ui.daily import tries
from demine.ui.daily.page import DailyPage
from demine.ui.panels.page_mode import PageMode
from demine.ui.session.modes import Modes


class DailyMode(PageMode):
    page: DailyPage

    def __init__(self, modes: Modes, actions: Actions, daily: tries.Tries) -> None:
        super().__init__("daily", DailyPage(), modes, actions)
        self._file = daily.file
        self.page.played.connect(daily.play)
        self.page.copied.connect(daily.copy_result)

    def open(self) -> None:
        self._file.load()
        self.page.show_days(self._file.days, tries.today())
        super().open()
