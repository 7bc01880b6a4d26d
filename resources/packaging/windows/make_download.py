"""Cross-builds Warpglass for Windows on Debian 13, and makes a zip and an installer of one folder.

warpglass.exe, warpglass-cli.exe   with every library that they load
plugins/, translations/            Qt's
fonts/                             those that the views are laid out for
sysroot/                           Linux's C and C++ headers, with which an installed clang compiles kernels
doc/                               the manual and the licences
"""

import argparse
import os
import re
import shutil
from pathlib import Path, PureWindowsPath

from debian_files import files_of, output_of, version_of, write_licences
from windows.libraries import GCC, HERE, TRIPLE, Libraries, build_with_cmake, run

PROJECT = HERE.parents[2]
QT_PLUGINS = ["platforms/qwindows.dll", "iconengines/qsvgicon.dll", "imageformats/qsvg.dll"]
FONTS = {
    "fonts-inter": ["Inter-Regular.*", "Inter-Bold.*", "Inter-Italic.*", "Inter-BoldItalic.*"],
    "fonts-dejavu-mono": ["DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf"],
}


class Download:
    def __init__(self, root: Path, libraries: Libraries) -> None:
        self.root = root
        self.libraries = libraries
        self.taken = set(libraries.taken)

    def take(self, source: Path, place: str | Path) -> None:
        """Copies a file, and notes one of the system's for the licences."""
        target = self.root / place
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, target)
        if not source.is_relative_to(self.libraries.prefix):
            self.taken.add(source.resolve())

    def take_binary(self, source: Path, place: str) -> None:
        self.take(source, place)
        run(f"{TRIPLE}-strip", self.root / place)
        self.take_libraries_of(source)

    def take_libraries_of(self, binary: Path) -> None:
        """A library that is neither ours nor MinGW's is part of Windows."""
        for name in re.findall(r"DLL Name: (\S+)", output_of(f"{TRIPLE}-objdump", "--private-headers", binary)):
            places = [self.libraries.prefix / "bin" / name, Path(output_of(GCC, f"-print-file-name={name}"))]
            found = [place for place in places if place.is_absolute() and place.exists()]
            if found and not (self.root / name).exists():
                self.take_binary(found[0], name)

    def add_warpglass(self, build: Path) -> None:
        output_of("cmake", "--install", build, "--prefix", self.root, "--strip")
        for program in sorted(self.root.glob("*.exe")):
            self.take_libraries_of(program)

    def add_qt(self) -> None:
        shutil.copy(HERE / "qt.conf", self.root)
        for name in QT_PLUGINS:
            self.take_binary(self.libraries.prefix / "plugins" / name, f"plugins/{name}")
        for catalog in files_of("qt6-translations-l10n", ["qtbase_*.qm"]):
            self.take(catalog, f"translations/{catalog.name}")

    def add_fonts(self) -> None:
        for package, patterns in FONTS.items():
            for font in files_of(package, patterns):
                self.take(font, f"fonts/{font.name}")

    def add_sysroot(self) -> None:
        gcc = output_of("g++", "-dumpversion")
        headers = [*files_of("libc6-dev", ["/usr/include/*"]), *files_of(f"libstdc++-{gcc}-dev", ["/usr/include/*"])]
        # Clang knows a folder of GCC's, and so finds the C++ headers, by this file.
        for file in [*headers, *files_of(f"libgcc-{gcc}-dev", ["crtbegin.o"])]:
            self.take(file, f"sysroot{file}")
        # Some of the kernel's headers differ only in case, which Windows can't keep apart. None of those is reached.
        for file in kernel_headers_reached_from(headers):
            self.take(file, f"sysroot{file}")

    def add_licences(self) -> None:
        folder = self.root / "doc/warpglass/licences"
        changelogs = [source / "debian/changelog" for source in self.libraries.sources]
        versions = [version_in(changelog) for changelog in changelogs]
        write_licences(folder, self.taken, versions)
        for source in self.libraries.sources:
            shutil.copy(source / "debian/copyright", folder / f"{source.name}.txt")


def version_in(changelog: Path) -> str:
    package, version = changelog.read_text().split()[:2]
    return f"{package}={version.strip('()')}"


def kernel_headers_reached_from(headers: list[Path]) -> list[Path]:
    folders = [Path("/usr/include"), Path("/usr/include", output_of("g++", "-print-multiarch"))]
    reached = list(headers)
    for file in reached:
        for name in re.findall(r"#\s*include [<\"]((?:linux|asm|asm-generic)/\S+)[>\"]", file.read_text(errors="replace")):
            places = [folder / name for folder in folders]
            reached += [place for place in places if place.exists() and place not in reached]
    return reached[len(headers) :]


def make_installer(root: Path, version: str) -> Path:
    """The uninstaller names each file, so that it spares whatever else the user keeps in the folder."""
    removals = root.with_name("removals.nsh")
    lines = []
    for path in sorted(root.rglob("*"), reverse=True):
        verb = "RMDir" if path.is_dir() else "Delete"
        lines.append(f'{verb} "$INSTDIR\\{PureWindowsPath(path.relative_to(root))}"\n')
    removals.write_text("".join(lines))
    installer = root.with_name(f"{root.name}-setup.exe")
    values = {"VERSION": version, "FOLDER": root, "REMOVALS": removals, "INSTALLER": installer}
    run("makensis", "-V2", "-WX", *(f"-D{name}={value}" for name, value in values.items()), HERE / "installer.nsi")
    return installer


def main() -> None:
    caches = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path, help="the build folder, which also receives the download")
    parser.add_argument("--cache", type=Path, default=caches / "warpglass-windows", help="where the libraries are kept")
    parser.add_argument("--no-archive", action="store_true", help="make only the folder")
    options = parser.parse_args()

    build: Path = options.build.resolve()
    libraries = Libraries(options.cache.resolve())
    libraries.add_all()
    qcustomplot = f"-DWARPGLASS_QCUSTOMPLOT_SOURCE={libraries.source('qcustomplot')}"
    flat = ["-DCMAKE_INSTALL_BINDIR=.", "-DCMAKE_INSTALL_DATADIR=."]
    libraries.configure(PROJECT, build, ["-DWARPGLASS_TESTS=OFF", "-DCMAKE_UNITY_BUILD=ON", qcustomplot, *flat])
    build_with_cmake(build)

    version = version_of(build)
    root = build / f"warpglass-{version}-windows-x86_64"
    shutil.rmtree(root, ignore_errors=True)
    download = Download(root, libraries)
    download.add_warpglass(build)
    download.add_qt()
    download.add_fonts()
    download.add_sysroot()
    download.add_licences()
    if not options.no_archive:
        print(f"Made {shutil.make_archive(str(root), 'zip', build, root.name)}")
        print(f"Made {make_installer(root, version)}")


if __name__ == "__main__":
    main()
