"""A step of a proof in words: one sentence for what is known, and one for what follows."""

from collections.abc import Sequence

from demine.engine import Position
from demine.solver.explaining.steps import Cases, ProofStep, StepKind
from demine.ui.board.outlines import pieces
from demine.ui.text.words import number, translate


def sentences(
    step: ProofStep, groups: Sequence[ProofStep], position: Position, supposing: bool
) -> str:
    """Say a step. In a proof by cases it is `supposing`, and claims nothing of the real board."""
    shown = position.clue(*step.clue) if step.clue else None
    exact = all(group.least == group.most for group in groups)
    if shown == 0:
        known = translate("Proof", "An empty square has no mines around it.")
    elif step.kind is StepKind.BEYOND:
        known = _beyond(step, exact)
    elif step.clue is None:
        known = _total(step, exact)
    else:
        known = _need_and_groups(step, exact) if groups else _need(step)
    if not step.settled:
        follows = _limit(step)
    elif supposing:
        follows = _would_be(len(step.squares), mines=bool(step.least))
    else:
        follows = so_it_is(len(step.squares), mines=bool(step.least))
    inside = number(step.taken - (step.least or step.most))
    known = known.format(number=number(shown or 0), taken=number(step.taken), inside=inside)
    return f"{known} {follows}"


def count_label(step: ProofStep, supposing: bool) -> str:
    """Return the few words that stand beside a step's squares."""
    if supposing and not step.most:
        #: A small label on the board: if what was supposed is true, these squares are safe.
        return translate("Proof", "then safe")
    if supposing and step.settled:
        #: A small label on the board: if what was supposed is true, these squares are mines.
        return translate("Proof", "then %Ln mine(s)", "", step.least)
    if not step.most:
        #: These are small labels on the board, beside some covered squares. Keep them very short.
        return translate("Proof", "safe")
    if step.least == step.most and not step.settled and len(pieces(step.squares)) > 1:
        #: A small label on the board, for squares that lie apart and hold so many mines together.
        return translate("Proof", "%Ln mine(s) in all", "", step.least)
    if step.least == step.most:
        return translate("Proof", "%Ln mine(s)", "", step.least)
    if step.least:
        #: A small label on the board: these squares hold at least so many mines.
        return translate("Proof", "at least {count}").format(count=number(step.least))
    #: A small label on the board: these squares hold at most so many mines.
    return translate("Proof", "at most {count}").format(count=number(step.most))


def obvious_mines(squares: int) -> str:
    """Say several steps at once, each of which finds all the mines of one number."""
    known = translate(
        "Proof", "Each outlined number has just enough covered squares for its mines."
    )
    return f"{known} {so_it_is(squares, mines=True)}"


def groups_at_once(steps: Sequence[ProofStep]) -> str:
    """Say several steps at once, each of which counts the mines in a group of its own."""
    #: Each group of striped squares has a small label, such as "at least 1".
    known = translate("Proof", "Each outlined number counts the mines in one labelled group.")
    least, most = sum(step.least for step in steps), sum(step.most for step in steps)
    limited = any(not step.least for step in steps)
    return f"{known} {_striped_hold(0 if limited else least, most)}"


def so_it_is(squares: int, mines: bool) -> str:
    if mines and squares == 1:
        #: The board shows an exclamation mark on the square.
        return translate("Proof", "So the square with the “!” is a mine.")
    if mines:
        return translate("Proof", "So the squares with a “!” are mines.")
    if squares == 1:
        return translate("Proof", "So the ticked square is safe.")
    return translate("Proof", "So the ticked squares are safe.")


def supposed_label(mine: bool) -> str:
    #: Small labels on the board, by the square of a proof that begins "Suppose this square…".
    return translate("Proof", "if a mine") if mine else translate("Proof", "if safe")


def suppose(mine: bool) -> str:
    if mine:
        return translate("Proof", "Suppose this square were a mine, and see what would follow.")
    return translate("Proof", "Suppose this square were safe, and see what would follow.")


def failure(cases: Cases, position: Position) -> str:
    """Say what goes wrong at the end of a proof by cases."""
    if cases.fails is None and cases.too_many:
        return translate("Proof", "But then the board would have too many mines.")
    if cases.fails is None:
        return translate("Proof", "But then the board would have too few mines.")
    if cases.too_many:
        text = translate("Proof", "But then this {number} would touch too many mines.")
    else:
        text = translate("Proof", "But then this {number} could not get all its mines.")
    return text.format(number=number(position.clue(*cases.fails) or 0))


def refuted(mine: bool) -> str:
    """Draw the conclusion of a proof by cases, which supposed a `mine` or a safe square."""
    #: It ends a proof that began "Suppose this square were a mine".
    wrong = translate("Proof", "What we supposed cannot be true.")
    return f"{wrong} {so_it_is(1, mines=not mine)}"


def _need(step: ProofStep) -> str:
    need = step.need
    if not need:
        #: In these sentences {number} is the number on an open square, which is outlined.
        return translate("Proof", "This {number} already touches %Ln mine(s).", "", len(step.mines))
    if step.settled and not (step.mines or step.cleared):
        return translate("Proof", "This {number} touches only %Ln covered square(s).", "", need)
    if step.settled:
        return translate(
            "Proof",
            "This {number} still needs %Ln mine(s), and has only %Ln square(s) left.",
            "",
            need,
        )
    if step.mines:
        return translate("Proof", "This {number} needs %Ln more mine(s).", "", need)
    return translate("Proof", "This {number} needs %Ln mine(s).", "", need)


def _need_and_groups(step: ProofStep, exact: bool) -> str:
    need = step.need
    if exact:
        #: {number} is the number on an open square, and {taken} is a number of mines.
        return translate(
            "Proof",
            "This {number} still needs %Ln mine(s), and the dotted squares hold {taken}.",
            "",
            need,
        )
    if step.least:
        return translate(
            "Proof",
            "This {number} still needs %Ln mine(s), and the dotted squares hold at most {taken}.",
            "",
            need,
        )
    return translate(
        "Proof",
        "This {number} still needs %Ln mine(s), and the dotted squares hold at least {taken}.",
        "",
        need,
    )


def _total(step: ProofStep, exact: bool) -> str:
    need = step.need
    if not need:
        return translate("Proof", "Every mine on the board is already found.")
    if not step.groups:
        return translate("Proof", "The whole board has %Ln mine(s) left to find.", "", need)
    if exact:
        #: {taken} is a number of mines.
        return translate(
            "Proof",
            "The whole board has %Ln mine(s) left to find, and the dotted squares hold {taken}.",
            "",
            need,
        )
    if step.least:
        return translate(
            "Proof",
            "The whole board has %Ln mine(s) left to find, and the dotted squares hold at most "
            "{taken}.",
            "",
            need,
        )
    return translate(
        "Proof",
        "The whole board has %Ln mine(s) left to find, and the dotted squares hold at least "
        "{taken}.",
        "",
        need,
    )


def _beyond(step: ProofStep, exact: bool) -> str:
    taken = step.taken
    if exact:
        #: Two groups of squares have dashed frames. {inside} is a number of mines.
        return translate(
            "Proof",
            "The dashed frames hold %Ln mine(s), and this {number} touches {inside} of them.",
            "",
            taken,
        )
    if step.least:
        return translate(
            "Proof",
            "The dashed frames hold at least %Ln mine(s), and this {number} can touch only "
            "{inside} of them.",
            "",
            taken,
        )
    return translate(
        "Proof",
        "The dashed frames hold at most %Ln mine(s), and this {number} must touch {inside} of "
        "them.",
        "",
        taken,
    )


def _limit(step: ProofStep) -> str:
    if step.others and 0 < step.least < step.most:
        #: "Its" is the number of the sentence before. {others} and {count} count mines.
        text = translate(
            "Proof",
            "Its other squares have room for only {others}, so the striped ones hold at least "
            "{count}.",
        )
        return text.format(count=number(step.least), others=number(len(step.others)))
    return _striped_hold(step.least, step.most)


def _striped_hold(least: int, most: int) -> str:
    if least == most:
        #: {count} is a number of mines.
        text = translate("Proof", "So the striped squares hold exactly {count}.")
    elif least:
        text = translate("Proof", "So the striped squares hold at least {count}.")
    else:
        text = translate("Proof", "So the striped squares hold at most {count}.")
    return text.format(count=number(least or most))


def _would_be(squares: int, mines: bool) -> str:
    if mines and squares == 1:
        return translate("Proof", "So the striped square would be a mine.")
    if mines:
        return translate("Proof", "So the striped squares would be mines.")
    if squares == 1:
        return translate("Proof", "So the striped square would be safe.")
    return translate("Proof", "So the striped squares would be safe.")
