"""Makes the Linux download from a finished build on Debian: a folder that runs wherever it is unpacked.

warpglass, warpglass-cli   links into bin/
bin/                       a launcher for each program, and the C library's loader
libexec/                   the programs, clang and its linker among them
lib/                       every library that they load
sysroot/                   the headers and link files for a user's program
share/                     fonts, Qt's translations, the manual and the licences
"""

import argparse
import platform
import re
import shutil
import sys
from pathlib import Path

from debian_files import files_of, output_of, version_of, write_licences

HERE = Path(__file__).resolve().parent
QT_PLUGINS = [
    "platforms/libqxcb.so",
    "platforms/libqoffscreen.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "iconengines/libqsvgicon.so",
    "imageformats/libqsvg.so",
]
FONTS = {
    "fonts-inter": ["Inter-Regular.*", "Inter-Bold.*", "Inter-Italic.*", "Inter-BoldItalic.*", "Inter-SemiBold.*"],
    "fonts-dejavu-core": ["DejaVuSans.ttf", "DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf"],
    "fonts-noto-cjk": ["NotoSansCJK-Regular.ttc"],
}
# What clang++ hands to the linker, and the empty libraries behind -lpthread and its like.
LINK_FILES = [
    "crt[in].o", "crtbeginS.o", "crtendS.o", "crtbegin.o", "Scrt1.o",
    "libc.so", "libc_nonshared.a", "libm.so", "libgcc.a", "libgcc_s.so", "libstdc++.so",
    "libpthread.a", "libdl.a", "librt.a",
]  # fmt: skip
LINKED_LIBRARIES = ["libc.so.6", "libm.so.6", "libmvec.so.1", "libgcc_s.so.1", "libstdc++.so.6"]


class Download:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.taken: set[Path] = set()
        self.multiarch = output_of("g++", "-print-multiarch")

    def take(self, source: Path, place: str | Path) -> None:
        """Copies one of the system's files, and notes it for the licences."""
        target = self.root / place
        target.parent.mkdir(parents=True, exist_ok=True)
        if not target.exists():
            shutil.copy(source, target)
        self.taken.add(source.resolve())

    def link(self, place: str, destination: str) -> None:
        link = self.root / place
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to("../" * place.count("/") + destination)

    def take_libraries_of(self, binary: Path) -> None:
        listing = output_of("ldd", binary)
        if "not found" in listing:
            sys.exit(f"{binary} lacks a library:\n{listing}")
        for name, path in re.findall(r"^\s*(\S+) => (/.*) \(0x", listing, re.MULTILINE):
            self.take(Path(path), f"lib/{name}")

    def add_launcher(self, name: str) -> None:
        shutil.copy(HERE / "launcher", self.root / "bin" / name)

    def add_warpglass(self, build: Path) -> None:
        output_of("cmake", "--install", build, "--prefix", self.root, "--strip")
        (self.root / "bin").rename(self.root / "libexec")
        (self.root / "bin").mkdir()
        for program in (self.root / "libexec").iterdir():
            self.take_libraries_of(program)
            self.add_launcher(program.name)
        for name in ["warpglass", "warpglass-cli"]:
            self.link(name, f"bin/{name}")

    def add_loader(self) -> None:
        """It lies in bin/ because Qt takes the loader's folder for the program's."""
        listing = output_of("ldd", self.root / "libexec/warpglass-cli")
        (loader,) = re.findall(r"^\s*(/\S+) \(0x", listing, re.MULTILINE)
        self.take(Path(loader), "bin/warpglass-loader")
        self.link(f"sysroot{loader}", "bin/warpglass-loader")

    def add_qt(self) -> None:
        shutil.copy(HERE / "qt.conf", self.root / "bin")
        for name in QT_PLUGINS:
            plugin = Path("/usr/lib", self.multiarch, "qt6/plugins", name)
            self.take(plugin, f"lib/qt6/{name}")
            self.take_libraries_of(plugin)
        for catalog in files_of("qt6-translations-l10n", ["qtbase_*.qm"]):
            self.take(catalog, f"share/qt6/translations/{catalog.name}")

    def add_fonts(self) -> None:
        for package, patterns in FONTS.items():
            for font in files_of(package, patterns):
                self.take(font, f"share/fonts/{font.name}")
        shutil.copy(HERE / "fonts.conf", self.root / "share/fonts")

    def add_clang(self) -> None:
        resources = Path(output_of("clang++", "-print-resource-dir"))
        llvm = resources.parents[2]
        for name, program in [("clang++", llvm / "bin/clang++"), ("ld", llvm / "bin/ld.lld")]:
            self.take(program, f"libexec/{name}")
            self.take_libraries_of(program)
            self.add_launcher(name)
        self.take(llvm / "lib/libclang.so.1", "lib/libclang.so.1")
        self.take_libraries_of(llvm / "lib/libclang.so.1")
        shutil.copytree(resources / "include", self.root / resources.relative_to(llvm) / "include")

    def add_sysroot(self) -> None:
        gcc = output_of("g++", "-dumpversion")
        for package in ["libc6-dev", "linux-libc-dev", f"libgcc-{gcc}-dev", f"libstdc++-{gcc}-dev"]:
            for file in files_of(package, ["/usr/include/*", *LINK_FILES]):
                self.take(file, f"sysroot{file}")
        for name in LINKED_LIBRARIES:
            self.take(Path("/usr/lib", self.multiarch, name), f"lib/{name}")
        self.link(f"sysroot/lib/{self.multiarch}", "lib")

    def add_licences(self) -> None:
        write_licences(self.root / "share/doc/warpglass/licences", self.taken)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path, help="the build folder, which also receives the download")
    parser.add_argument("--no-archive", action="store_true", help="make only the folder")
    options = parser.parse_args()

    build: Path = options.build.resolve()
    name = f"warpglass-{version_of(build)}-linux-{platform.machine()}"
    shutil.rmtree(build / name, ignore_errors=True)
    download = Download(build / name)
    download.add_warpglass(build)
    download.add_loader()
    download.add_qt()
    download.add_fonts()
    download.add_clang()
    download.add_sysroot()
    download.add_licences()
    if not options.no_archive:
        # xz would pack it smaller, but a bare system can't unpack that.
        archive = build / f"{name}.tar.gz"
        output_of("tar", "--create", "--gzip", "--owner=0", "--group=0", "--file", archive, "--directory", build, name)
        print(f"Made {archive}")


if __name__ == "__main__":
    main()
