"""What both downloads need: the files of Debian's packages, their licences, and a build's version."""

import fnmatch
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def files_of(package: str, patterns: list[str]) -> list[Path]:
    """A package's files that match a pattern, by their name or their whole path."""
    paths = [Path(line) for line in output_of("dpkg-query", "--listfiles", package).splitlines()]
    found = [path for path in paths if path.is_file() and any(matches(path, pattern) for pattern in patterns)]
    if not found:
        sys.exit(f"The package {package} has none of: {' '.join(patterns)}")
    return found


def matches(path: Path, pattern: str) -> bool:
    return fnmatch.fnmatch(path.name, pattern) or fnmatch.fnmatch(str(path), pattern)


def owners_of(files: set[Path]) -> list[str]:
    # dpkg knows a library under /lib or under /usr/lib, which are one folder.
    names = {str(file) for file in files} | {str(file).removeprefix("/usr") for file in files}
    found = subprocess.run(["dpkg-query", "--search", *sorted(names)], capture_output=True, text=True, check=False)
    return sorted(set(re.findall(r"^([a-z0-9.+-]+)(?::\w+)?[:,] ", found.stdout, re.MULTILINE)))


def write_licences(folder: Path, taken: set[Path], built_here: Sequence[str] = ()) -> None:
    """`built_here` names further sources, each as PACKAGE=VERSION."""
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
    packages = owners_of(taken)
    for package in packages:
        shutil.copy(f"/usr/share/doc/{package}/copyright", folder / f"{package}.txt")
    sources = output_of("dpkg-query", "--show", "--showformat=${source:Package}=${source:Version}\n", *packages)
    heading = "The download holds files built from these Debian sources. `apt-get source` fetches each.\n\n"
    (folder / "SOURCES.txt").write_text(heading + "\n".join(sorted({*sources.splitlines(), *built_here})) + "\n")


def version_of(build: Path) -> str:
    (version,) = re.findall(r"^CMAKE_PROJECT_VERSION:STATIC=(.*)$", (build / "CMakeCache.txt").read_text(), re.MULTILINE)
    return version
