"""The build hook: compiles the translations for each package, and puts the artwork in the wheel."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# An isolated build has PySide6's modules, but not always its scripts on the PATH.
LRELEASE = [sys.executable, "-c", "from PySide6.scripts.pyside_tool import lrelease; lrelease()"]


class Hook(BuildHookInterface):  # type: ignore[type-arg]  # Its parameters vary by release.
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        compiled = root / "src/demine/_data/translations"
        shutil.rmtree(compiled, ignore_errors=True)
        compiled.mkdir(parents=True)
        for file in sorted((root / "translations").glob("*.ts")):
            # Relative, as on Windows lrelease gets "?" for each letter outside the code page.
            source, target = file.relative_to(root), compiled.relative_to(root) / f"{file.stem}.qm"
            subprocess.run([*LRELEASE, "-silent", source, "-qm", target], cwd=root, check=True)
        # A checkout and an sdist read their artwork where it lies.
        if self.target_name == "wheel" and version != "editable":
            build_data["force_include"][str(root / "resources")] = "demine/_data/resources"
