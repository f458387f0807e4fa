"""Build the sdist and the wheel, and prove that they and a git URL give a game that plays."""

import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import venv
import zipfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import try_out

from demine.languages import LANGUAGES
from demine.version import VERSION

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
# In a git hook, these would point every command at the real repository.
WITHOUT_GIT = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}


def main(scratch: Path) -> None:
    repository = scratch / "repository"
    commit_a_copy(ROOT, repository)
    with ThreadPoolExecutor() as meanwhile:
        url = f"git+{repository.as_uri()}"
        from_git = meanwhile.submit(install_and_play, url, scratch / "from a git URL")
        sdist, wheel = build(repository, scratch)
        install_and_play(str(wheel), scratch / "from the wheel")
        from_git.result()
    (ROOT / "dist").mkdir(exist_ok=True)
    for package in (sdist, wheel):
        shutil.copy(package, ROOT / "dist")
        print(f"Made dist/{package.name}")


def build(repository: Path, folder: Path) -> tuple[Path, Path]:
    call(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", folder, cwd=repository)
    [sdist] = folder.glob("*.tar.gz")
    with tarfile.open(sdist) as tar:
        names = [name.partition("/")[2] for name in tar.getnames()]
        check_contents(sdist.name, names, package="src/demine", artwork="resources")
    # From the sdist, so that one wheel shows both to be whole. The git URL tries an isolated build.
    call(*PIP, "wheel", "--no-deps", "--no-build-isolation", "--no-cache-dir", "-w", folder, sdist)
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        check_contents(wheel.name, names, package="demine", artwork="demine/_data/resources")
    return sdist, wheel


def call(*command: str | Path, cwd: Path | None = None) -> None:
    done = subprocess.run(command, cwd=cwd, env=WITHOUT_GIT, capture_output=True)
    said = (done.stdout + done.stderr).decode(errors="replace")
    try_out.expect(done.returncode == 0, f"{' '.join(map(str, command))}\n{said}")


def commit_a_copy(tree: Path, repository: Path) -> None:
    """Make a repository of the files as they are now, be they committed or not."""
    try_out.expect(shutil.which("git"), "installing from a git URL needs git")
    git = ["git", "-c", "user.name=demine", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    call(*git, "init", repository)
    call(*git, "--git-dir", repository / ".git", "--work-tree", tree, "add", "--all", cwd=tree)
    call(*git, "commit", "--no-verify", "--message", "Copy the working tree", cwd=repository)
    call(*git, "reset", "--hard", cwd=repository)


def check_contents(name: str, files: Iterable[str], package: str, artwork: str) -> None:
    wanted = {f"{package}/_data/translations/demine_{code}.qm" for code in LANGUAGES}
    wanted |= {f"{package}/{file}" for file in files_in(ROOT / "src/demine", "*.py")}
    wanted |= {f"{artwork}/{file}" for file in files_in(ROOT / "resources", "[!.]*.*")}
    missing = sorted(wanted - set(files))
    try_out.expect(not missing, f"{name} lacks {', '.join(missing)}")
    print(f"{name} has the code, the artwork and {len(LANGUAGES)} translations", flush=True)


def files_in(folder: Path, pattern: str) -> list[str]:
    return [file.relative_to(folder).as_posix() for file in folder.rglob(pattern)]


def install_and_play(requirement: str, folder: Path) -> None:
    venv.create(folder / "venv", symlinks=os.name != "nt")
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python = scripts / ("python.exe" if os.name == "nt" else "python")
    call(*PIP, "--python", python, "install", "--no-compile", requirement, cwd=folder)

    home = folder / "home"
    said = try_out.run(home, scripts / "demine-console", "--version")
    try_out.expect(said == f"demine {VERSION}", f"--version printed {said!r}")
    try_out.screenshot(home, scripts / "demine", "--language", "de", "--autoplay")
    try_out.run(home, python, "-I", ROOT / "packaging" / "play_in_german.py")
    try_out.expect((home / "history.sqlite").exists(), "the game that was won was not recorded")
    print(f"Installed {folder.name}, demine starts and plays in German", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="demine-") as name:
        main(Path(name).resolve())
