#!/usr/bin/env python3
"""On Debian, checks the syntax of every source for macOS and for current libraries. Nothing is linked.

Zig brings clang with the headers of macOS and libc++. Make PREFIX with
    micromamba create -p PREFIX -c conda-forge zig qt6-main fmt cli11 nlohmann_json tbb-devel sleef
"""

import argparse
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[3]
QT_MODULES = ["QtCore", "QtConcurrent", "QtCore5Compat", "QtGui", "QtWidgets", "QtPrintSupport", "QtSvg", "QtTest"]
ZIG_FOLDERS = ["libcxx/include", "libcxxabi/include", "include", "libc/include/any-macos-any"]
DEBIAN_HEADERS = ["tl", "fast_float", "gif_lib.h", "qcustomplot.h", "gtest", "gmock"]
# Zig has no __config_site. With the annotations, what macOS 13's own libc++ lacks is an error.
LIBCXX_SETTINGS = [
    "ABI_VERSION=1", "ABI_NAMESPACE=__1", "HAS_THREADS", "HAS_MONOTONIC_CLOCK", "HAS_TERMINAL", "HAS_MUSL_LIBC=0",
    "HAS_VENDOR_AVAILABILITY_ANNOTATIONS", "HAS_FILESYSTEM", "HAS_RANDOM_DEVICE", "HAS_LOCALIZATION", "HAS_UNICODE",
    "HAS_WIDE_CHARACTERS", "PSTL_BACKEND_SERIAL", "HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE",
]  # fmt: skip


def compiler(prefix: Path, scratch: Path) -> list[str]:
    # Links, since /usr/include also holds Linux's own headers.
    for name in DEBIAN_HEADERS:
        (scratch / name).symlink_to(Path("/usr/include", name))
    (scratch / "clang-c").symlink_to(max(Path("/usr/lib").glob("llvm-*/include/clang-c")))
    folders = [prefix / "lib/zig" / folder for folder in ZIG_FOLDERS]
    folders += [prefix / "include/qt6" / module for module in ["", *QT_MODULES]]
    folders += [prefix / "include", scratch]
    command = [str(prefix / "bin/zig"), "clang", "--target=arm64-apple-macos13", "-std=c++20", "-fsyntax-only", "-nostdinc"]
    command += ["-Wall", "-Wextra", "-Wno-missing-field-initializers", f"-I{PROJECT}"]
    command += ["-DQT_NO_KEYWORDS", "-DQT_NO_OPENGL", '-DWARPGLASS_VERSION="0"']
    command += ['-DWARPGLASS_TEST_DATA=""', "-DFUZZ_TARGET=fuzz_ptx", "-DQT_GUI_LIB", "-DQT_WIDGETS_LIB"]
    # SLEEF's header was generated for x86-64.
    command += ["-D__float128=long double"]
    command += [f"-D_LIBCPP_{setting}" for setting in LIBCXX_SETTINGS]
    return command + [f"-isystem{folder}" for folder in folders]


def failures_among(sources: list[Path], command: list[str], scratch: Path) -> int:
    """Library headers take most of the time, so the sources are tried as one file. Two may share a private name."""
    together = scratch / "together.cpp"
    together.write_text("".join(f'#include "{source}"\n' for source in sources))
    result = subprocess.run([*command, together], capture_output=True, text=True, check=False)
    if result.returncode == 0 or len(sources) == 1:
        print(result.stderr, end="", flush=True)
        return int(result.returncode != 0)
    errors = [line for line in result.stderr.splitlines() if ": error: " in line]
    blamed = [source for source in sources if any(line.startswith(f"{source}:") for line in errors)]
    if len(blamed) in (0, len(sources)):
        blamed = sources[::2]
    others = [source for source in sources if source not in blamed]
    return failures_among(blamed, command, scratch) + failures_among(others, command, scratch)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("prefix", type=Path)
    parser.add_argument("folders", nargs="*", default=["core", "app", "tests"], help="default: all")
    options = parser.parse_args()

    sources = sorted(source for folder in options.folders for source in (PROJECT / folder).rglob("*.cpp"))
    sources = [source for source in sources if source != PROJECT / "tests/installed/clang_for_wine.cpp"]
    by_folder: dict[Path, list[Path]] = defaultdict(list)
    for source in sources:
        by_folder[source.parent].append(source)
    with tempfile.TemporaryDirectory() as scratch:
        command = compiler(options.prefix.resolve(), Path(scratch))
        failures = sum(failures_among(group, command, Path(scratch)) for group in by_folder.values())
    print(f"{len(sources)} sources, {failures} with errors")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
