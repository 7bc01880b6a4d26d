#!/usr/bin/env python3
"""Brings the .ts files in step with the code and the lessons. With --check it changes nothing, and fails on any
text that is untranslated, or whose placeholders and glossary links differ from the original's."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FIXED_PARTS = re.compile(r"%\d|\{\w+\}|\]\([\w-]+\)")


def lesson_texts() -> Iterator[str]:
    for file in sorted((ROOT / "resources/lessons").glob("*.warpglass")):
        lesson = json.loads(file.read_text(encoding="utf-8"))["lesson"]
        yield lesson["title"]
        for step in lesson["steps"]:
            question = step.get("question", {})
            yield from (step["title"], step["text"], *question.get("choices", []))
            yield from (question[key] for key in ("prompt", "hint", "explanation") if key in question)


def extract_into(catalogs: list[Path], scratch: Path) -> None:
    """lupdate reads only code, so it is given the lessons' texts as a file of C++."""
    lessons = scratch / "lessons.cpp"
    lines = (f'QT_TRANSLATE_NOOP("Lessons", {json.dumps(text, ensure_ascii=False)});' for text in lesson_texts())
    lessons.write_text("\n".join(lines), encoding="utf-8")
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    sources = [ROOT / "app" / folder for folder in ("common", "toolchain", "gui")]
    options = ["-silent", "-no-obsolete", "-locations", "none", "-I", str(ROOT)]
    subprocess.run([lupdate, *options, *sources, lessons, "-ts", *catalogs], check=True)


def faults_in(catalog: Path) -> Iterator[str]:
    for message in ElementTree.parse(catalog).iter("message"):
        source = message.findtext("source", "")
        translation = message.findtext("translation", "")
        if not translation or message.find("translation[@type]") is not None:
            yield f"{catalog.name}: untranslated: {source}"
        elif set(FIXED_PARTS.findall(source)) != set(FIXED_PARTS.findall(translation)):
            yield f"{catalog.name}: placeholders or links differ: {source}"


def main() -> int:
    only_checks = "--check" in sys.argv[1:]
    with tempfile.TemporaryDirectory() as scratch:
        catalogs = sorted((ROOT / "translations").glob("*.ts"))
        if only_checks:
            catalogs = [Path(shutil.copy(catalog, scratch)) for catalog in catalogs]
        extract_into(catalogs, Path(scratch))
        faults = [fault for catalog in catalogs for fault in faults_in(catalog)]
    print(*faults, f"translations: {len(catalogs)} languages, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
