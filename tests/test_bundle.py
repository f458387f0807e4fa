"""The parts of the desktop bundle. `run.py bundle` tries the whole."""

import ast
import os
import plistlib
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QImageReader

from demine.languages import LANGUAGES

ROOT = Path(__file__).parents[1]
EXTENSIONS = ["demine", "avf", "rmv", "mvf", "evf", "rawvf", "mbf", "abf", "mgb"]


@pytest.fixture
def desktop(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    import desktop.icons
    import desktop.linux
    import desktop.macos
    import desktop.notices
    import desktop.trim

    return desktop


@pytest.fixture
def share(desktop, tmp_path):
    desktop.linux.write_share(tmp_path / "share")
    return tmp_path / "share"


def needs(*programs):
    missing = sys.platform != "linux" or not all(map(shutil.which, programs))
    return pytest.mark.skipif(missing, reason=f"It needs Linux, and {' and '.join(programs)}")


def run(*command, **changes):
    return subprocess.run(command, env=os.environ | changes, capture_output=True, text=True)


def check_trim(desktop, picture):
    """A line is + for kept or - for dropped, a file, and what it links to; or @ for a link."""
    entries, links, kept = [], {}, []
    for sign, place, *linked in map(str.split, picture.strip().splitlines()):
        kind = "SYMLINK" if linked == ["@"] else "BINARY"
        entries.append((place, place, "DATA" if place.endswith((".qm", ".plist")) else kind))
        links[place] = linked
        kept += [place] * (sign == "+")
    assert [place for place, _, _ in desktop.trim.trim(entries, links.get)] == kept


def test_linux_keeps_what_is_linked_to_and_leaves_the_desktop_its_own(desktop):
    picture = """
        + libpython3.11.so.1.0
        + python3.11/lib-dynload/_sqlite3.so libsqlite3.so.0
        + libsqlite3.so.0
        + PySide6/Qt/plugins/platforms/libqxcb.so libQt6XcbQpa.so.6
        + PySide6/Qt/lib/libQt6XcbQpa.so.6 libxcb-cursor.so.0 libstdc++.so.6
        + libQt6XcbQpa.so.6 @
        + libxcb-cursor.so.0
        - libstdc++.so.6
        + PySide6/Qt/plugins/iconengines/libqsvgicon.so
        + PySide6/Qt/plugins/platforms/libqoffscreen.so
        + PySide6/Qt/plugins/platforms/libqwayland.so
        + PySide6/Qt/plugins/platforms/libqwayland-generic.so
        + PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so
        + PySide6/Qt/plugins/platformthemes/libqgtk3.so libgtk-3.so.0
        - libgtk-3.so.0 libepoxy.so.0
        - libepoxy.so.0
        - PySide6/Qt/plugins/platforms/libqvnc.so libQt6Network.so.6
        - PySide6/Qt/lib/libQt6Network.so.6
        - libQt6Network.so.6 @
        + PySide6/Qt/translations/qtbase_pt_BR.qm
        - PySide6/Qt/translations/qtbase_sv.qm
        + demine/_data/translations/demine_de.qm
    """
    check_trim(desktop, picture)


def test_windows_keeps_its_style_and_its_runtime(desktop):
    picture = """
        + PySide6/QtGui.pyd Qt6Gui.dll
        + PySide6/Qt6Gui.dll
        + PySide6/MSVCP140.dll
        + libffi-8.dll
        + PySide6/plugins/platforms/qwindows.dll
        + PySide6/plugins/styles/qmodernwindowsstyle.dll
        - PySide6/plugins/generic/qtuiotouchplugin.dll Qt6Network.dll
        - PySide6/Qt6Network.dll
        - PySide6/opengl32sw.dll
    """
    check_trim(desktop, picture)


def test_macos_drops_a_framework_whole(desktop):
    picture = """
        + PySide6/Qt/plugins/platforms/libqcocoa.dylib @rpath/QtDBus.framework/Versions/A/QtDBus
        + PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus
        + PySide6/Qt/lib/QtDBus.framework/Versions/Current @
        - PySide6/Qt/lib/QtNetwork.framework/Versions/A/QtNetwork
        - PySide6/Qt/lib/QtNetwork.framework/Versions/A/Resources/Info.plist
        - PySide6/Qt/lib/QtNetwork.framework/Versions/Current @
        - QtNetwork @
    """
    check_trim(desktop, picture)


def test_the_game_imports_nothing_that_is_left_out(desktop):
    imported = set()
    for file in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    assert "sqlite3" in imported
    assert imported.isdisjoint(desktop.trim.UNUSED_MODULES)


@pytest.mark.parametrize(
    ("kind", "sides"),
    [("ico", {16, 24, 32, 48, 64, 128, 256}), ("icns", {32, 64, 128, 256, 512, 1024})],
)
def test_qt_reads_the_icons_back(qapp, desktop, kind, sides):
    buffer = QBuffer()
    buffer.setData(QByteArray(getattr(desktop.icons, kind)()))
    reader, seen = QImageReader(buffer, kind.encode()), set()
    for number in range(reader.imageCount()):
        reader.jumpToImage(number)
        image = reader.read()
        seen.add(side := image.width())
        corner, middle = image.pixelColor(0, 0), image.pixelColor(side // 2, side // 2)
        assert (corner.alpha(), middle.alpha()) == (0, 255)
    assert seen == sides


def test_the_app_owns_its_games_and_views_the_rest(desktop):
    plist = plistlib.loads(plistlib.dumps(desktop.macos.info_plist()))
    declared = plist["UTExportedTypeDeclarations"] + plist["UTImportedTypeDeclarations"]
    tags = {each["UTTypeIdentifier"]: each["UTTypeTagSpecification"] for each in declared}
    ranks = {
        extension: document["LSHandlerRank"]
        for document in plist["CFBundleDocumentTypes"]
        for extension in tags[document["LSItemContentTypes"][0]]["public.filename-extension"]
    }
    assert ranks == dict.fromkeys(EXTENSIONS, "Alternate") | {"demine": "Owner"}
    assert len(set(plist["CFBundleLocalizations"])) == len(LANGUAGES)


def test_the_menu_entry_is_in_every_language(desktop, share):
    entry = (share / desktop.linux.DESKTOP_ENTRY).read_text("utf-8")
    for key in ("GenericName", "Comment", "Keywords"):
        assert {"en", *re.findall(rf"^{key}\[(\w+)\]=.", entry, re.MULTILINE)} == set(LANGUAGES)


@needs("desktop-file-validate")
def test_the_menu_entry_is_valid(desktop, share):
    done = run("desktop-file-validate", share / desktop.linux.DESKTOP_ENTRY)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


@needs("appstreamcli")
def test_the_appstream_data_lacks_only_a_home_page(desktop, share):
    done = run("appstreamcli", "validate", "--no-net", "--no-color", share / desktop.linux.METAINFO)
    errors = re.findall(r"^[EW]: \S+ (\S+)", done.stdout, re.MULTILINE)
    # The project has no home page to name, which AppStream 1.0 has begun to warn of.
    assert done.returncode == 0 or errors == ["url-homepage-missing"], done.stdout


@needs("update-mime-database", "desktop-file-validate")
def test_installing_points_the_menu_here_and_can_be_taken_back(desktop, tmp_path):
    bundle = tmp_path / '100% "my" $games'
    desktop.linux.write_share(bundle / "share")
    script, data = shutil.copy(ROOT / "packaging/desktop/install.sh", bundle), tmp_path / "d"
    user = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(data)}
    entry, globs = data / desktop.linux.DESKTOP_ENTRY, data / "mime/globs2"

    assert run(script, "--help", **user).returncode == 1
    assert not data.exists()
    assert run(script, **user).returncode == 0
    assert run("desktop-file-validate", entry).returncode == 0
    assert re.findall("^Exec=(.*)", entry.read_text("utf-8"), re.MULTILINE) == [
        rf'env "{tmp_path}/100%% \\"my\\" \\$games/demine" %f'
    ]
    assert set(re.findall(r":\*\.(\w+)", globs.read_text())) == set(EXTENSIONS)

    assert run(script, "--remove", **user).returncode == 0
    assert list(data.rglob(f"{desktop.identity.APP_ID}*")) == []
    assert "demine" not in globs.read_text()


def test_no_library_is_passed_on_without_its_licence(desktop, tmp_path, monkeypatch):
    monkeypatch.setattr(desktop.notices, "_of_distribution", lambda name: ROOT / "LICENSE")
    monkeypatch.setattr(desktop.notices, "_of_python", lambda: ROOT / "LICENSE")
    desktop.notices.write(tmp_path / "whole", [])
    assert "LESSER GENERAL PUBLIC" in (tmp_path / "whole/LGPL-3.txt").read_text("utf-8")
    stray = ("libstray.so.1", str(tmp_path / "libstray.so.1"), "BINARY")
    with pytest.raises(SystemExit, match=r"licence of .*libstray"):
        desktop.notices.write(tmp_path / "lacking", [stray])
