"""The modes that show Learn's pages."""

from demine.ui.learn.page import LearnPage
from demine.ui.learn.parts import Parts
from demine.ui.panels.page_mode import PageMode
from demine.ui.text.words import translate


class LearnPageMode(PageMode):
    page: LearnPage

    def __init__(self, name: str, page: LearnPage, parts: Parts) -> None:
        super().__init__(name, page, parts.modes, parts.actions)
        self._actions = parts.actions

    def open(self) -> None:
        self.enter()
        self.page.scroller.verticalScrollBar().setValue(0)
        self.page.first_stop().setFocus()

    def title(self) -> str:
        return translate("Learn", "Learn")


class SummaryMode(LearnPageMode):
    def go_back(self) -> None:
        self._actions["learn"].trigger()
