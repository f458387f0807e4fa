"""Drawing one square."""

from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPixmap

from demine.ui.board.looks import Advice, Look, Risk, Shape
from demine.ui.board.pixel_digits import paint_digit
from demine.ui.style import art, fonts
from demine.ui.style.odds_scale import odds_colours
from demine.ui.style.retro import paint_bevel
from demine.ui.style.themes import Theme

CLUES_PER_COLOUR = 5  # in Blackjack, where they run up to 80
UNITS = 32  # A tile is measured in thirty-seconds of its side, as the artwork is.
LEAST_ODDS = 12  # the smallest font for the odds, in pixels


def face_of(square: QRectF, theme: Theme) -> QRectF:
    """Return the tile within a square of whole pixels. The rest is the gap."""
    gap = max(1, round(min(square.width(), square.height()) * theme.gap - 0.1))
    return square.adjusted(gap // 2, gap // 2, gap // 2 - gap, gap // 2 - gap)


def clue_colour(theme: Theme, clue: int, cards: bool) -> str:
    step = (clue - 1) // CLUES_PER_COLOUR if cards else clue - 1
    return theme.digits[min(step, len(theme.digits) - 1)]


def draw_tile(look: Look, theme: Theme, width: int, height: int) -> QPixmap:
    """Return an opaque picture of a square, gap included, in device pixels."""
    pixmap = QPixmap(width, height)
    pixmap.fill(QColor(theme.grout))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        tile = _Tile(painter, theme, QRectF(pixmap.rect()), look)
        tile.draw()
        painter.resetTransform()
        tile.draw_advice()
    return pixmap


class _Tile:
    def __init__(self, painter: QPainter, theme: Theme, square: QRectF, look: Look) -> None:
        self.painter, self.theme, self.square, self.look = painter, theme, square, look
        self.face = face_of(square, theme)
        self.unit = self.face.width() / UNITS

    def draw(self) -> None:
        theme, look = self.theme, self.look
        match look.shape:
            case Shape.HIDDEN:
                self.ground(theme.open)
            case Shape.PRESSED:
                self.ground(theme.open)
                if not theme.retro:  # There, it is enough that the bevel is gone.
                    self.plate(self.box(3, 3, 26, 26), theme.covered, opacity=0.35)
            case Shape.OPEN:
                self.ground(theme.open)
                self.clue()
            case Shape.GUESSED:
                self.ground(theme.good_open)
                self.outline(theme.good)
                self.tick(theme.good, theme.good_open, size=11)
                self.painter.translate(-self.unit, -2 * self.unit)
                self.turn(scale=0.88)
                self.clue()
            case Shape.CONFIRMED:
                self.ground(theme.confirmed)
                self.card(look.value, theme.confirmed, cornered=True)
                self.tick(theme.confirmed, theme.card, size=12)
            case Shape.HIT if look.cards:
                self.ground(theme.fatal)
                self.turn(degrees=14, scale=0.95)
                self.card(look.value, theme.fatal)
            case Shape.HIT:
                self.ground(theme.open)
                art.draw(self.painter, "burst", self.face, theme.fatal)
                self.turn(scale=0.78)
                self.mine(theme.card, theme.fatal, card_ink=theme.fatal)
            case Shape.FATAL:
                self.blast()
            case Shape.MINE:
                self.raised_ground()
                self.mine(theme.mine, theme.card, card_ink=theme.card_ink)
            case Shape.WRONG_VALUE:
                self.raised_ground()
                self.card(look.truth, theme.card_ink, cornered=True)
                self.struck_corner()
            case Shape.FALSE_FLAG:
                self.ground(theme.open)
                self.false_flag(theme.caption, theme.bad, theme.open)
            case Shape.FATAL_FLAG:
                self.ground(theme.fatal, round_=True)
                self.false_flag(theme.banner, theme.card, theme.fatal)
            case _:
                self.covered()

    def draw_advice(self) -> None:
        theme, look = self.theme, self.look
        match look.advice:
            case Advice.SAFE if look.shape is Shape.FLAG:
                self.ground(theme.confirmed)
                self.false_flag(theme.card, theme.banner, theme.confirmed)
                self.tick(theme.card, theme.confirmed, size=16)
            case Advice.SAFE:
                art.draw(self.painter, "tick", self.box(2, 2, 28, 28), theme.card, theme.confirmed)
            case Advice.MINE | Advice.KNOWN_MINE if look.shape is Shape.FATAL:
                pass  # The blast says so already.
            case Advice.MINE:
                self.ground(theme.fatal)
                self.text("!", self.face, theme.card, 24)
            case Advice.KNOWN_MINE:
                self.raised_ground()
                art.draw(self.painter, "mine", self.box(2, 2, 28, 28), theme.mine, theme.card)
                self.outline(theme.fatal, 2)
            case Advice.KNOWN_SAFE:
                self.ground(theme.good_open)
                self.outline(theme.good)
            case Advice.GUESS:
                self.ground(theme.banner)
                art.draw(self.painter, "start", self.face, theme.card_ink, theme.card_ink)
            case Advice.SUPPOSED_MINE | Advice.SUPPOSED_SAFE:
                self.supposed()
            case Advice.CLUE:
                self.outline(theme.accent, 2.4)
            case Advice.EARLIER_CLUE:
                self.outline(theme.accent, 2, dashed=True)
            case Advice.TARGET:
                self.outline(theme.card_ink, 4.6)
                self.outline(theme.banner, 3.2)
            case Advice.RIGHT:
                self.answer(theme.confirmed)
                self.tick(theme.confirmed, theme.card, size=16)
            case Advice.WRONG:
                self.answer(theme.fatal)
                self.plate(corner := self.box(17, 17, 15, 15), theme.fatal)
                art.draw(self.painter, "replay-close", corner, theme.card)
            case Advice.NONE if look.risk:
                self.risk(look.risk)

    def supposed(self) -> None:
        """Draw a dashed blank, unlike anything really known. A tick would invite a click."""
        theme = self.theme
        self.ground(theme.card)
        self.outline(theme.card_ink, 1.6, dashed=True)
        if self.look.advice is Advice.SUPPOSED_MINE:
            art.draw(self.painter, "mine", self.box(3, 3, 26, 26), theme.fatal, theme.card)

    def answer(self, colour: str) -> None:
        self.outline(self.theme.card, 4.2)
        self.outline(colour, 3)

    def pattern(self, face: QPainterPath) -> None:
        """Draw a proof's stripes or dots. They repeat so as to run on into the next square."""
        marks, square = QPainterPath(), self.square
        width, height = square.width(), square.height()
        if self.look.advice is Advice.STRIPED:
            colour, count = self.theme.stripes, 3 if width >= 20 else 2
            for at in range(2 * count + 1):
                x, wide = at * width / count, 0.36 * width / count
                corners = (x, 0), (x + wide, 0), (x + wide - width, height), (x - width, height)
                marks.addPolygon([QPointF(*corner) for corner in corners])
        else:
            colour, radius = self.theme.pole, max(1, width / 17)
            for x, y in product((0.26, 0.5, 0.74), repeat=2):
                marks.addEllipse(QPointF(x * width, y * height), radius, radius)
        # A flag or a mine on top must still stand out.
        self.painter.setOpacity(0.9 if self.look.shape is Shape.COVERED else 0.4)
        self.painter.fillPath(marks.intersected(face), QColor(colour))
        self.painter.setOpacity(1)

    def risk(self, risk: Risk) -> None:
        """Draw a chance on a plate of its colour, which leaves the top of a flag in view."""
        ground, ink = odds_colours(risk.percent)
        bare, rim = self.look.shape is Shape.COVERED, max(1, round(2 * self.unit))
        plate = self.face.adjusted(rim, rim if bare else round(12 * self.unit), -rim, -rim)
        size = max(16, LEAST_ODDS / self.unit)
        if risk.remote and bare:  # There are many, all alike, so they only get a bar of colour.
            bar = max(2, round(3 * self.unit))
            self.plate(plate.adjusted(rim, plate.height() - bar, -rim, 0), ground)
            plate.setHeight(plate.height() - bar)
            ink, size = self.theme.mine, 0.85 * size
        else:
            self.plate(plate, ground)
        if not risk.exact and bare:  # Beside the digits, it would leave them too little room.
            self.text("~", self.box(8, 3, 16, 6), ink, 5)
            plate.translate(0, 3 * self.unit)
        text = str(risk.percent) if risk.exact or bare else f"~{risk.percent}"
        self.text(text, plate, ink, min(size, 1.15 * plate.height() / self.unit))

    def blast(self) -> None:
        """Draw the mine that ended the game, in the middle of its fire."""
        theme = self.theme
        self.ground(theme.fatal)
        fire = theme.fatal if self.look.cards else theme.card  # A white card needs a dark ground.
        art.draw(self.painter, "blast", self.face, fire, theme.banner)
        self.turn(degrees=-12, scale=0.72 if self.look.cards else 0.66)
        self.mine(theme.card_ink, theme.card, card_ink=theme.fatal)

    def covered(self) -> None:
        theme, look = self.theme, self.look
        self.raised_ground()
        bare = look.shape is Shape.COVERED
        if look.truth and bare:
            self.peek(self.face)
        if look.shape is Shape.START:
            art.draw(self.painter, "start", self.face, theme.pole, theme.flag)
        elif look.shape is Shape.MARKED:
            self.text("?", self.face, theme.pole, 21)
        elif look.shape is Shape.FLAG and look.cards:
            art.draw(self.painter, "banner", self.face, theme.pole, theme.banner)
            self.text(str(look.value), self.box(6, 4, 21.5, 19), theme.card_ink, 18)
        elif look.shape is Shape.FLAG:
            art.draw(self.painter, "flag", self.face, theme.pole, theme.flag)
        if look.truth and not bare:  # Beside the flag or the mark, which would hide it.
            self.peek(self.box(15, 15, 17, 17))

    def peek(self, box: QRectF) -> None:
        small = box != self.face
        if self.look.cards and small:
            self.plate(box, self.theme.card, opacity=0.9)
            self.text(str(self.look.truth), box, self.theme.card_ink, 14)
            return
        self.painter.setOpacity(0.8 if small else 0.5)
        if self.look.cards:
            self.card(self.look.truth, self.theme.mine)
        else:
            art.draw(self.painter, "mine", box, self.theme.mine, self.theme.covered)
        self.painter.setOpacity(1)

    def clue(self) -> None:
        """Draw the number. A dimmed one is smaller too, so that it differs by more than colour."""
        theme, look = self.theme, self.look
        if not look.value:
            return
        colour = theme.dimmed if look.dimmed else clue_colour(theme, look.value, look.cards)
        scale = 0.8 if look.dimmed else 1
        if theme.retro and not look.cards:
            paint_digit(self.painter, self.face.toRect(), look.value, colour, 0.65 * scale)
        else:
            size = (19 if look.cards else 21) * scale
            self.text(str(look.value), self.box(3, 0, 26, 32), colour, size)

    def mine(self, ink: str, glint: str, card_ink: str) -> None:
        if self.look.cards:
            self.card(self.look.value, card_ink)
        else:
            art.draw(self.painter, "mine", self.face, ink, glint)

    def turn(self, degrees: float = 0, scale: float = 1) -> None:
        """Tilt and shrink what is drawn next, about the centre."""
        centre = self.face.center()
        self.painter.translate(centre)
        self.painter.rotate(degrees)
        self.painter.scale(scale, scale)
        self.painter.translate(-centre)

    def card(self, value: int, ink: str, cornered: bool = False) -> None:
        """Draw a card. `cornered` moves its value up, clear of a sign in the corner."""
        self.plate(self.box(5, 3, 22, 26), self.theme.card)
        self.text(str(value), self.box(5.5, 3, 21, 20 if cornered else 26), ink, 17)

    def false_flag(self, ink: str, strike: str, ground: str) -> None:
        art.draw(self.painter, "flag", self.face, ink, ink)
        art.draw(self.painter, "strike", self.face, strike, ground)

    def struck_corner(self) -> None:
        """Draw the flag that a card had, small and struck through."""
        corner = self.box(19, 19, 13, 13)
        self.plate(corner, self.theme.banner)
        art.draw(self.painter, "strike", corner, self.theme.fatal, self.theme.fatal)

    def tick(self, disc: str, ink: str, size: float) -> None:
        art.draw(self.painter, "tick", self.box(UNITS - size, UNITS - size, size, size), ink, disc)

    def ground(self, colour: str, round_: bool = False) -> None:
        radius = self.face.width() * (0.5 if round_ else self.theme.corner)
        path = QPainterPath()
        path.addRoundedRect(self.face, radius, radius)
        self.painter.fillPath(path, QColor(colour))
        if self.look.advice in (Advice.STRIPED, Advice.DOTTED):
            self.pattern(path)

    def raised_ground(self) -> None:
        self.ground(self.theme.covered)
        if width := round(self.square.width() * self.theme.bevel):
            paint_bevel(self.painter, self.square, self.theme, sunken=False, width=width)

    def outline(self, colour: str, units: float = 1.4, dashed: bool = False) -> None:
        width = max(1, round(units * self.unit))
        inner = self.face.adjusted(width / 2, width / 2, -width / 2, -width / 2)
        pen = QPen(QColor(colour), width)
        if dashed:
            pen.setDashPattern([1.5, 2.5])
        self.painter.setPen(pen)
        radius = inner.width() * self.theme.corner
        self.painter.drawRoundedRect(inner, radius, radius)

    def plate(self, box: QRectF, colour: str, opacity: float = 1) -> None:
        fill, path = QColor(colour), QPainterPath()
        fill.setAlphaF(opacity)
        path.addRoundedRect(QRectF(box.toRect()), 3 * self.unit, 3 * self.unit)
        self.painter.fillPath(path, fill)

    def text(self, text: str, box: QRectF, colour: str, size: float) -> None:
        """Centre the ink of a text, narrowed rather than shrunk where it is too wide."""
        # As a path, it gets no colour fringes and is centred the same in any font.
        path = QPainterPath()
        path.addText(0, 0, fonts.sized(100, QFont.Weight.Bold), text)
        ink = path.boundingRect()
        if ink.isEmpty():  # The system has no font.
            return
        tall = 0.72 * size * self.unit / ink.height()
        self.painter.save()
        self.painter.translate(box.center())
        self.painter.scale(min(tall, 0.9 * box.width() / ink.width()), tall)
        self.painter.translate(-ink.center())
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.fillPath(path, QColor(colour))
        self.painter.restore()

    def box(self, x: float, y: float, width: float, height: float) -> QRectF:
        unit, face = self.unit, self.face
        return QRectF(face.x() + x * unit, face.y() + y * unit, width * unit, height * unit)
