#!/usr/bin/env python3
"""Writes lists/rude.txt: what must not turn up among random letters, from the labels of every language."""
import re
import unicodedata
from pathlib import Path

HERE = Path(__file__).parent
UNWANTED = HERE / "labels/unwanted.txt"
NAMES = HERE / "../host/core/src/main/resources/dev/parlor/core/players/rude-names.txt"


def plain(label: str) -> str:
    letters = unicodedata.normalize("NFD", label.lower().replace("ß", "ss").replace("ı", "i"))
    return re.sub("[^a-z]", "", letters)


def main() -> None:
    files = [*HERE.glob("labels/**/offensive.txt"), *HERE.glob("labels/**/sensitive.txt"), UNWANTED, NAMES]
    lines = [line for file in files for line in file.read_text(encoding="utf-8").splitlines() if line[:1] != "#"]
    words = {plain(label) for line in lines for label in line.split() if label[0] != "!" and len(plain(label)) > 2}
    # A word that holds a shorter one is found by that.
    shortest = sorted(word for word in words if not any(other != word and other in word for other in words))
    (HERE / "lists/rude.txt").write_text("\n".join(shortest) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
