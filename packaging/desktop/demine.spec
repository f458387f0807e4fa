"""PyInstaller's recipe. bundle.py runs it, and so `desktop` can be imported."""

import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from demine.ui.resources import ARTWORK, TRANSLATIONS
from demine.version import VERSION
from desktop import icons, linux, macos, notices, trim
from desktop.identity import APP_ID, ROOT

work = Path(CONF["workpath"])
analysis = Analysis(
    [str(ROOT / "src/demine/__main__.py")],
    # chardet's modules are compiled, which hides their imports from PyInstaller.
    hiddenimports=collect_submodules("demine", on_error="raise") + collect_submodules("chardet"),
    excludes=trim.UNUSED_MODULES,
    datas=[
        (str(ARTWORK), "demine/_data/resources"),
        (str(TRANSLATIONS), "demine/_data/translations"),
        *collect_data_files("chardet", includes=["**/*.bin"]),
    ],
    # Outside the program, so that all that is under the LGPL can be replaced.
    module_collection_mode={"PySide6": "py", "shiboken6": "py"},
)
code = PYZ(analysis.pure)
files = trim.trim([*analysis.binaries, *analysis.datas])
notices.write(work / "licences", files)


def program(name, **options):
    return EXE(code, analysis.scripts, name=name, exclude_binaries=True, upx=False, **options)


def folder(*programs):
    collected = COLLECT(*programs, files, name="demine", upx=False)
    shutil.copytree(work / "licences", Path(collected.name, "licences"))
    return Path(collected.name)


if sys.platform == "darwin":
    icon = work / "demine.icns"
    icon.write_bytes(icons.icns())
    # Nothing can be added once the app is signed.
    texts = [(f"licences/{text.name}", str(text), "DATA") for text in work.glob("licences/*")]
    # The window takes the files that Finder sends, which argv emulation would swallow.
    windowed = program("demine", console=False, argv_emulation=False)
    BUNDLE(
        COLLECT(windowed, files, texts, name="demine", upx=False),
        name="demine.app",
        icon=str(icon),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist=macos.info_plist(),
    )
elif sys.platform == "win32":
    icon = work / "demine.ico"
    icon.write_bytes(icons.ico())
    folder(
        program("demine", console=False, icon=str(icon)),
        program("demine-console", console=True, icon=str(icon)),
    )
else:
    bundle = folder(program("demine"))
    linux.write_share(bundle / "share")
    shutil.copy(ROOT / "packaging/desktop/install.sh", bundle)
