#!/usr/bin/env python3
"""Checks that no two headers define a type of one name in one namespace. The linker would merge them in silence."""

import re
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NAMESPACE = re.compile(r"^namespace ([\w:]+) \{", re.MULTILINE)
DEFINITION = re.compile(r"^(?:class|struct|enum class) (?:alignas\(\d+\) )?(\w+)(?: final)? [:{]", re.MULTILINE)


def main() -> int:
    headers_of: dict[str, set[str]] = defaultdict(set)
    for header in (file for top in ("core", "app", "tests") for file in (ROOT / top).rglob("*.h")):
        text = header.read_text(encoding="utf-8")
        for definition in DEFINITION.finditer(text):
            namespaces = NAMESPACE.findall(text, 0, definition.start())
            headers_of["::".join([*namespaces[-1:], definition[1]])].add(header.relative_to(ROOT).as_posix())
    faults = [f"{name} is defined in {' and '.join(sorted(files))}" for name, files in headers_of.items() if len(files) > 1]
    print(*faults, f"type names: {len(headers_of)} types, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
