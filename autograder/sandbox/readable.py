"""What of this machine a worker may read: Python, and single packages, never all of them."""

import importlib.util
import site
import sys
import sysconfig
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

SYSTEM_FILES = ("/etc/ld.so.cache", "/etc/localtime", "/dev/urandom", "/dev/zero")


def standard_library() -> list[Path]:
    """The folders on `sys.path` that come with Python."""
    home = Path(sysconfig.get_path("stdlib")).resolve()
    folders = [Path(entry).resolve() for entry in sys.path if Path(entry).is_dir()]
    return [each for each in folders if each == home or each.name == "lib-dynload"]


def loaded_packages() -> set[str]:
    """The top-level packages in use that are neither Python's nor the instructor's."""
    names = {name.partition(".")[0] for name in sys.modules}
    return names - set(sys.stdlib_module_names) - {"autograder", "__main__"}


def locate(packages: Iterable[str]) -> list[Path]:
    """Each package's folder or file, with any folder of shared libraries that its wheel has."""
    found = []
    for name in sorted(set(packages)):
        try:
            spec = importlib.util.find_spec(name)
        except (ImportError, ValueError):
            continue
        if spec and spec.origin and Path(spec.origin).is_file():
            path = (
                Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
            )
            found += [path, *path.parent.glob(f"{name}.libs")]
    return found


def python_itself(secrets: Collection[Path]) -> list[Path]:
    """The standard library and the shared libraries, less any site-packages or secret in them."""
    sites = [Path(each) for each in (*site.getsitepackages(), *sys.path) if "-packages" in each]
    sites += Path(sysconfig.get_path("stdlib")).glob("*-packages")
    closed = {path.resolve() for path in (*secrets, *sites)}
    libraries = (
        {Path(sys.base_prefix, "lib")} if Path(sys.base_prefix, "conda-meta").exists() else set()
    )
    for line in Path("/proc/self/maps").read_text().splitlines():
        if "/libc.so" in line or "/libc-" in line or "/ld-" in line:
            libraries.add(Path(line[line.index("/") :]).parent)
    folders = [*standard_library(), *sorted(libraries)]
    files = [Path(name) for name in SYSTEM_FILES if Path(name).exists()]
    return [path for folder in folders for path in _without(folder.resolve(), closed)] + files


def _without(path: Path, closed: Collection[Path]) -> Iterator[Path]:
    """Landlock can only grant, so a folder with something closed in it goes piece by piece."""
    if path in closed:
        return
    if not any(path in each.parents for each in closed):
        yield path
        return
    for child in path.iterdir():
        if not child.is_symlink():
            yield from _without(child, closed)
