"""Cross-builds the libraries that Warpglass needs, from the source packages of the Debian that it runs on.

The cache has sources/, build/ and prefix/. A folder that is already in sources/ is used as it is.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from debian_files import files_of, output_of

HERE = Path(__file__).resolve().parent
TRIPLE = "x86_64-w64-mingw32"
GCC = f"{TRIPLE}-gcc-posix"

# Debian's source of Qt lacks the headers for tablets. The rest is unused, and would only lengthen the build.
QT_LEFT_OUT = [
    "tabletevent", "pkg_config", "network", "sql", "dbus", "testlib", "xml", "vulkan", "freetype", "jpeg", "gif", "ico",
    "style_windowsvista", "mdiarea", "wizard", "calendarwidget", "fontdialog", "colordialog",
    "printdialog", "printpreviewwidget", "textodfwriter",
]  # fmt: skip
# Warpglass calls only SLEEF's plain C functions.
SLEEF_OPTIONS = [
    *(f"-DSLEEF_BUILD_{part}=OFF" for part in ["TESTS", "GNUABI_LIBS"]),
    *(f"-DSLEEF_DISABLE_{part}=ON" for part in ["AVX", "FMA4", "AVX2", "AVX512F", "OPENMP", "SSL", "MPFR", "FFTW"]),
    "-DSLEEF_ENABLE_TLFLOAT=OFF",
]
GIFLIB_FILES = ["dgif_lib", "egif_lib", "gifalloc", "gif_err", "gif_hash", "openbsd-reallocarray", "quantize"]
HEADER_PACKAGES = ["nlohmann-json3-dev", "libcli11-dev", "libexpected-dev", "libfast-float-dev"]


def run(*command: str | Path, folder: Path | None = None) -> None:
    status = subprocess.run(command, cwd=folder, check=False).returncode
    if status != 0:
        sys.exit(f"This failed, and the lines above say why: {' '.join(map(str, command))}")


def build_with_cmake(build: Path, *options: str) -> None:
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count() or 1))
    run("cmake", "--build", build, "--parallel", jobs, *options)


class Libraries:
    def __init__(self, cache: Path) -> None:
        self.cache = cache
        self.prefix = cache / "prefix"
        self.sources: list[Path] = []
        self.taken: set[Path] = set()

    def source(self, package: str) -> Path:
        folder = self.cache / "sources" / package
        self.sources.append(folder)
        if folder.exists():
            return folder
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            run("apt-get", "source", "--quiet", "--only-source", package, folder=Path(scratch))
            (unpacked,) = (path for path in Path(scratch).iterdir() if path.is_dir())
            unpacked.rename(folder)
        return folder

    def configure(self, source: Path, build: Path, options: list[str]) -> None:
        cross = [
            "-DCMAKE_BUILD_TYPE=Release",
            f"-DCMAKE_INSTALL_PREFIX={self.prefix}",
            f"-DCMAKE_FIND_ROOT_PATH={self.prefix}",
            # moc, rcc and lrelease are the system's, so its Qt must be of the sources' version.
            "-DQT_HOST_PATH=/usr",
            f"-DQT_HOST_PATH_CMAKE_DIR=/usr/lib/{output_of('g++', '-print-multiarch')}/cmake",
        ]
        quiet = ["-Wno-dev", "--no-warn-unused-cli"]
        run("cmake", "-S", source, "-B", build, "-G", "Ninja", "--toolchain", HERE / "mingw.cmake", *quiet, *cross, *options)

    def add(self, package: str, options: list[str]) -> None:
        source = self.source(package)
        build = self.cache / "build" / package
        stamp = self.prefix / f"{package}.options"
        if stamp.exists() and stamp.read_text() == repr(options):
            return
        self.configure(source, build, options)
        build_with_cmake(build)
        output_of("cmake", "--install", build)
        stamp.write_text(repr(options))

    def add_sleef(self) -> None:
        """Its build runs generators of its own, which must be made for this system first."""
        native = self.cache / "build/sleef-native"
        if not (self.prefix / "sleef.options").exists():
            run("cmake", "-S", self.source("sleef"), "-B", native, "-G", "Ninja", *SLEEF_OPTIONS)
            build_with_cmake(native, "--target", "mkrename", "mkdisp", "mkalias", "addSuffix")
        self.add("sleef", [*SLEEF_OPTIONS, "-DBUILD_SHARED_LIBS=ON", f"-DNATIVE_BUILD_DIR={native}"])

    def add_giflib(self) -> None:
        """Its makefile is for Unix alone."""
        source = self.source("giflib")
        archive = self.prefix / "lib/libgif.a"
        if archive.exists():
            return
        build = self.cache / "build/giflib"
        build.mkdir(parents=True, exist_ok=True)
        shutil.copy(source / "gif_lib.h", self.prefix / "include")
        run(GCC, "-O2", "-c", *(source / f"{name}.c" for name in GIFLIB_FILES), folder=build)
        run(f"{TRIPLE}-ar", "rcs", archive, *(f"{name}.o" for name in GIFLIB_FILES), folder=build)

    def add_headers(self) -> None:
        """These are the same for every system. They are copied, since /usr/include also holds Linux's own."""
        for package in HEADER_PACKAGES:
            for file in files_of(package, ["/usr/include/*", "/usr/share/cmake/*"]):
                target = self.prefix / file.relative_to("/usr")
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(file, target)
                self.taken.add(file)
        llvm = Path(output_of("clang++", "-print-resource-dir")).parents[2]
        shutil.copytree(llvm / "include/clang-c", self.prefix / "include/clang-c", dirs_exist_ok=True)

    def add_qt(self) -> None:
        options = ["-DQT_UNITY_BUILD=ON", "-DQT_GENERATE_SBOM=OFF", "-DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON"]
        options += [f"-DCMAKE_{language}_FLAGS_RELEASE=-O2 -DNDEBUG" for language in ["C", "CXX"]]
        self.add("qt6-base", [*options, "-DINPUT_opengl=no", *(f"-DFEATURE_{name}=OFF" for name in QT_LEFT_OUT)])
        self.add("qt6-svg", options)
        self.add("qt6-5compat", options)

    def add_all(self) -> None:
        self.add_qt()
        self.add("fmtlib", ["-DFMT_TEST=OFF", "-DFMT_DOC=OFF"])
        self.add("onetbb", ["-DTBB_TEST=OFF", "-DTBB_STRICT=OFF", "-DTBBMALLOC_BUILD=OFF", "-DTBB_ENABLE_IPO=OFF"])
        self.add_sleef()
        self.add_giflib()
        self.add_headers()
