import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE
from types import SimpleNamespace

import pytest

from demine.languages import LANGUAGES

PACKAGING = Path(__file__).parents[1] / "packaging"


@pytest.fixture
def libraries(monkeypatch):
    """The Linux helper, on a made-up system that lacks one library."""
    monkeypatch.syspath_prepend(PACKAGING)
    import linux_libraries as module

    monkeypatch.setattr(module, "loads", lambda name: name != "libxcb-cursor.so.0")
    monkeypatch.setattr(module, "has_a_font", lambda: True)
    module.calls = []
    monkeypatch.setattr(subprocess, "call", lambda line, **_: module.calls.append(line) or 0)
    return module


def system(monkeypatch, manager, user):
    monkeypatch.setattr(shutil, "which", lambda name: name == manager)
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends libxcb-cursor0"),
        ("dnf", "sudo dnf install -y 'libxcb-cursor.so.0()(64bit)'"),
        ("pacman", "sudo pacman -S --needed --noconfirm xcb-util-cursor"),
        ("unknown", "libxcb-cursor.so.0. Install these"),
    ],
)
def test_a_user_is_told_the_one_command(libraries, monkeypatch, manager, command):
    system(monkeypatch, manager, user=1000)
    with pytest.raises(SystemExit) as stop:
        libraries.provide(x11=True, pip=False)
    assert (command in stop.value.code, libraries.calls) == (True, [])


def test_root_has_it_installed_but_only_if_a_window_needs_it(libraries, monkeypatch):
    system(monkeypatch, "apt-get", user=0)
    libraries.provide(x11=False, pip=False)
    assert libraries.calls == []
    libraries.provide(x11=True, pip=False)
    assert libraries.calls[-1][-1] == "libxcb-cursor0"


def test_the_environment_is_renewed_only_when_its_inputs_change(tmp_path, monkeypatch):
    (tmp_path / "packaging").mkdir()
    (tmp_path / "src/demine/_data").mkdir(parents=True)
    (tmp_path / "pyproject.toml").write_text("first")
    prepare = runpy.run_path(shutil.copy(PACKAGING / "run.py", tmp_path / "packaging"))["prepare"]
    python, installs = prepare.__globals__["PYTHON"], []

    def install(extra):
        python.parent.mkdir(parents=True, exist_ok=True)
        python.touch()
        installs.append(extra)

    prepare.__globals__["install"] = install
    monkeypatch.setitem(sys.modules, "linux_libraries", SimpleNamespace(provide=lambda **_: None))
    for extra, x11 in [(None, False), (None, True), ("dev", False), (None, True), ("dev", True)]:
        prepare(extra, x11)
    assert installs == [None, "dev"]
    (tmp_path / "pyproject.toml").write_text("second")
    for extra in [None, "dev", "bundle", "dev", "bundle"]:
        prepare(extra, False)
    assert installs == [None, "dev", None, "dev", "bundle"]


def test_the_environment_finds_its_source_in_a_folder_with_any_name(tmp_path):
    root = tmp_path / "Jürgen雷ā"  # In UTF-8, the last letter has a byte that cp1252 lacks.
    packages = root / ".venv" / ("Lib" if os.name == "nt" else "lib/python3.11") / "site-packages"
    for folder in (packages, root / "src", root / "packaging"):
        folder.mkdir(parents=True)
    (root / "src/found.py").touch()
    (packages / "_editable_impl_demine.pth").write_text(str(root / "src"), "utf-8")

    script = runpy.run_path(shutil.copy(PACKAGING / "run.py", root / "packaging"))
    script["make_source_path_relative"]()

    program = "import site, sys; site.addsitedir(sys.argv[1]); import found"
    not_utf8 = os.environ | {"LC_ALL": "C"}
    done = subprocess.run([sys.executable, "-c", program, packages], env=not_utf8, stderr=PIPE)
    assert done.stderr == b""


def test_translations_are_compiled_in_a_folder_with_any_name(tmp_path, monkeypatch):
    root = tmp_path / "Jürgen雷"
    (root / "translations").mkdir(parents=True)
    shutil.copy(PACKAGING.parent / "translations/demine_de.ts", root / "translations")
    run = subprocess.run

    def run_as_on_windows(command, **options):
        tool, words = command[:3], map(str, command[3:])
        return run(
            [*tool, *(w.encode("cp1252", "replace").decode("cp1252") for w in words)], **options
        )

    monkeypatch.setattr(subprocess, "run", run_as_on_windows)
    hook = runpy.run_path(PACKAGING / "hatch_build.py")["Hook"]
    hook(str(root), {}, None, None, "", "wheel").initialize("editable", {})
    assert (root / "src/demine/_data/translations/demine_de.qm").exists()


@pytest.fixture
def checks(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    import check_packages

    return check_packages


@pytest.mark.parametrize(
    "lost",
    ["demine/_data/translations/demine_ko.qm", "art/art/mine.svg", "demine/ui/app/window.py"],
)
def test_a_package_that_lacks_one_file_fails(checks, lost):
    files = {f"demine/_data/translations/demine_{code}.qm" for code in LANGUAGES}
    for name, folder in [("demine", "src/demine"), ("art", "resources")]:
        files |= {f"{name}/{file}" for file in checks.files_in(checks.ROOT / folder, "*.*")}
    checks.check_contents("the wheel", files, "demine", "art")
    with pytest.raises(SystemExit, match=f"the wheel lacks {lost}$"):
        checks.check_contents("the wheel", files - {lost}, "demine", "art")


@pytest.mark.skipif(not shutil.which("git"), reason="It needs git")
def test_the_git_url_has_the_files_of_a_tree_that_is_no_repository(checks, tmp_path):
    tree, repository = tmp_path / "tree", tmp_path / "repository"
    tree.mkdir()
    for name in (".gitignore", "built", "source"):
        (tree / name).write_text("built")
    checks.commit_a_copy(tree, repository)
    assert sorted(file.name for file in repository.iterdir()) == [".git", ".gitignore", "source"]
    assert not (tree / ".git").exists()
