"""Lets checks import the modules beside them, though another assignment's have the same names."""

import sys
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

# For each folder that has been importable: its modules that gave way to a namesake.
_set_aside: dict[Path, dict[str, ModuleType]] = {}


def make_importable(*folders: Path) -> None:
    """Add folders to the import path. They go last, so that they hide no installed package."""
    for folder in folders:
        _set_aside.setdefault(folder, {})
    sys.path += [str(folder) for folder in folders if str(folder) not in sys.path]


def switch_to(*folders: Path) -> None:
    """Make these folders importable, in this order, in place of any other assignment's."""
    others = set(_set_aside) - set(folders)
    known = {str(folder) for folder in (*others, *folders)}
    sys.path[:] = [entry for entry in sys.path if entry not in known]
    make_importable(*folders)
    taken = module_names(folders) & sys.modules.keys()
    namesakes = {name: home for name in taken if (home := _home(sys.modules[name])) in others}
    for name in list(sys.modules) if namesakes else ():
        if home := namesakes.get(name.partition(".")[0]):
            _set_aside[home][name] = sys.modules.pop(name)
    for folder in folders:
        sys.modules.update(_set_aside[folder])
        _set_aside[folder].clear()


def module_names(folders: Iterable[Path]) -> set[str]:
    """The names that an import could find in the folders."""
    paths = (path for folder in folders if folder.is_dir() for path in folder.iterdir())
    names = {path.stem for path in paths if path.suffix == ".py" or path.is_dir()}
    return names - {"searchkit", "__pycache__"}  # nbgrader hands searchkit out beside the notebook


def _home(module: ModuleType) -> Path | None:
    """The folder from which a top-level module or package was imported."""
    contents = getattr(module, "__dict__", {})
    # A package without __init__.py works out its path afresh, from what is importable now.
    path = getattr(contents.get("__path__"), "_path", contents.get("__path__"))
    place = next(iter(path or ()), None) or contents.get("__file__")
    return Path(place).parent if place else None
