"""The dialog for importing games: empty, at work, and with each of its lists."""

from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from archives import archive


def importing(player):
    dialog = player.open("import")
    yield "import", dialog
    importer = player.persistence.importer
    with TemporaryDirectory() as temporary:
        folder = archive(archive(Path(temporary, "2019"), 2, "Ada"), 1, "", first=2)
        (folder / "1").write_bytes(b"*rmv\0")
        with patch("demine.ui.session.worker.Worker.start") as start:
            importer.start([folder])
        yield "import at work", dialog
        read, store = start.call_args.args
        store(read(None))
        player.settle()
    for at, name in enumerate(("names", "left out", "imports")):
        dialog.tabs.setCurrentIndex(at)
        yield f"import's {name}", dialog
    dialog.close()
    importer.forget()
    player.persistence.queue.try_once(lambda history: history.take_back(history.imports()[0].id))
    player.settle().come_back()
