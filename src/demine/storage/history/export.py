"""The history as CSV."""

import codecs
import csv
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import BinaryIO

from demine.formats.disk import replacing
from demine.storage.history.entries import Entry

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MEASURES = (
    *("zini", "human_zini", "correctness", "throughput", "stnb", "rqp", "path", "luck"),
    *("clicks_per_second", "estimated_ms", "no_flag"),
)
COLUMNS = (
    *("date", "player", "width", "height", "mines", "lives", "blackjack", "hit_policy"),
    *("no_guess", "outcome", "ranked", "seconds", "3bv", "3bv_solved", "3bv_per_second"),
    *("clicks", "efficiency", "rating", "guesses", "hits", "aids", "seed", "id"),
    *("auto_flag", "fair", "logic", "opening"),
    *MEASURES,
    *("origin", "verdict"),
)


def export_csv(entries: Iterable[Entry], path: Path) -> None:
    with replacing(path) as file:
        # Without a byte order mark, Excel would not read the names as UTF-8.
        file.write(codecs.BOM_UTF8)
        write_csv(entries, file)


def write_csv(entries: Iterable[Entry], file: BinaryIO) -> None:
    """Write UTF-8 with CRLF, on every system."""
    writer = csv.writer(codecs.getwriter("utf-8")(file))
    writer.writerow(COLUMNS)
    writer.writerows(map(_row, entries))


def _row(entry: Entry) -> tuple[object, ...]:
    rules, played = entry.rules, entry.figures
    date = _EPOCH + timedelta(milliseconds=entry.date)
    return (
        date.isoformat(timespec="seconds"),
        _as_text(entry.player),
        *(rules.width, rules.height, rules.mines, rules.lives, int(rules.blackjack)),
        rules.hits if rules.blackjack else "",
        *(int(rules.no_guess), entry.outcome, int(entry.ranked), f"{played.ms / 1000:.3f}"),
        *(played.bbbv, played.solved, "" if played.speed is None else f"{played.speed:.3f}"),
        *(played.clicks, f"{played.efficiency:.3f}"),
        "" if entry.rating is None else f"{entry.rating:.3f}",
        *(
            entry.guesses,
            entry.hits,
            " ".join(entry.aids),
            _as_text(entry.seed),
            _as_text(entry.id),
        ),
        *(int(rules.auto_flag), int(rules.fair), rules.logic if rules.no_guess else ""),
        int(rules.opening),
        *(_number(entry.value(name), name) for name in MEASURES),
        *(entry.origin, entry.loss or ""),
    )


def _number(value: float | None, name: str) -> object:
    if isinstance(value, float):  # Luck can be far below a thousandth.
        return f"{value:.6g}" if name == "luck" else f"{value:.3f}"
    return "" if value is None else int(value)


def _as_text(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would otherwise run as a formula."""
    formula = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return "'" + text if formula else text
