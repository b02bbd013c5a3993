#!/usr/bin/env python3
"""Bring the catalogues in assets/translations up to date with the game's text. Needs gettext."""
import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
CATALOGUES = ROOT / "assets" / "translations"
FOR_PROGRAMMERS = ("src/bench", "src/cli", "src/console", "src/formats/sketch")
"""What these say stays in English."""
MARKS = ("tr", "tr_plural:1,2", "tr_context:1c,2", "TR_NOOP", "TR_NOOP_CONTEXT:1c,2",
         "document_begin:2", "INT_PROPERTY:6", "NUMBER_PROPERTY:6", "BOOL_PROPERTY:3",
         "CHOICE_PROPERTY:4", "TEXT_PROPERTY:3", "LINK_PROPERTY:2", "PATH_PROPERTY:2",
         "CUE_PROPERTY:2", "POWERED_PROPERTIES", "TARGET_PROPERTY")
FORMATS = ("error_set:2", "error_locate:2", "warnings_add:2", "messages_notify:2")
EVERYWHERE = ("include", "src")
IN_EDITOR = ("include/squall/sim", "src/sim", "src/editor")
UNMARKED = (
    # The context, a note for the translator, where to look, and what for. `|` separates several.
    ("", "a unit", EVERYWHERE, r'(?:INT|NUMBER)_PROPERTY\(\s*"\w+",[^"]*"([a-z][^"]*)"'),
    ("level", "a sign", EVERYWHERE, r'LEVEL_TEXT\(\s*"([^"]*)"'),
    ("island", "part of an island's name", EVERYWHERE, r'ISLAND_WORD\("([^"]*)"'),
    ("kind", "a kind of actor", IN_EDITOR, r'ActorKind \w+ = \{[^}]*?\.name = "(\w+)"'),
    ("kind", "a cause of harm", EVERYWHERE, r'CAUSE_NAME\("(\w+)"'),
    ("audit", "a tag on the audit's map", EVERYWHERE, r'AUDIT_NAME\("(\w+)"'),
    ("property", "a property's label", IN_EDITOR, r'(?<!TARGET)_PROPERTY\(\s*"(\w+)"'),
    ("choice", "a property's value", IN_EDITOR,
     r'(?:CHOICE_PROPERTY\("\w+", "\w+",|_CHOICES) "([\w|]+)"'),
)
BUTTON = re.compile(r"\{[^{}]*\}")
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
PACK_KEYS = {"title", "description", "text", "name", "remark"}

Entry = tuple[str, str]
"""Some text, and a note for its translator."""


def _sources(tops: tuple[str, ...] = EVERYWHERE) -> list[str]:
    names = [path.relative_to(ROOT).as_posix() for top in tops
             for path in (ROOT / top).rglob("*.[ch]")]
    return sorted(name for name in names if not name.startswith(FOR_PROGRAMMERS))


def _load(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def _properties(owner: dict[str, Any]) -> dict[str, Any]:
    return {row["name"]: row["value"] for row in owner.get("properties", [])}


def _objects(owner: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for layer in owner.get("layers", []):
        yield from layer.get("objects", [])
        yield from _objects(layer)


def _speech(who: str, text: str, cast: set[str]) -> Iterator[Entry]:
    for line in filter(None, map(str.strip, text.splitlines())):
        named = re.match(r"(\w+)(?: \(\w+\))?: *(.*)", line)
        if named and named[1].lower() in cast | {who.lower()}:
            yield named[2], f"said by {named[1]}"
        else:
            yield line, f"said by {who or 'a voice'}"


def _level_text(path: Path, cast: set[str]) -> Iterator[Entry]:
    level = _load(path)
    yield _properties(level).get("title", ""), "title"
    for thing in _objects(level):
        kind, values = thing.get("type") or thing.get("class"), _properties(thing)
        if kind == "talker":
            yield from _speech(values.get("who", ""), values.get("text", ""), cast)
        elif kind == "sign":
            yield values.get("text", ""), "sign"
        elif kind == "door":
            yield values.get("title", ""), "door"
            for line in values.get("choices", "").splitlines():
                yield line.partition(":")[2].strip(), "tune"


def _pack_text(tree: Any, key: str = "") -> Iterator[Entry]:
    if isinstance(tree, dict):
        for name, member in tree.items():
            yield from _pack_text(member, name)
    elif isinstance(tree, list):
        for item in tree:
            yield from _pack_text(item)
    elif key in PACK_KEYS and isinstance(tree, str):
        yield tree, key


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _entry(context: str, text: str, note: str) -> str:
    prefix = f"msgctxt {_quoted(context)}\n" if context else ""
    return f'#. {note}\n{prefix}msgid {_quoted(text)}\nmsgstr ""\n\n'


def _data_template(tops: list[Path], context: str) -> str:
    cast = {path.stem for top in (ROOT / "assets", *tops) for path in top.glob("cast/*.*")}
    notes: dict[str, str] = {}
    for path in sorted(path for top in tops for path in top.rglob("*")):
        entries: Iterator[Entry] = iter(())
        if path.is_relative_to(ROOT / "assets" / "released"):
            continue
        if path.suffix == ".tmj":
            entries = _level_text(path, cast)
        elif path.name == "pack.json" or path.match("cast/*.json") or path.match("themes/*.json"):
            entries = _pack_text(_load(path))
        for text, note in entries:
            notes.setdefault(text, f"{path.stem}: {note}")
    return HEADER + "".join(_entry(context, text, note) for text, note in notes.items() if text)


def _prop_names() -> Iterator[str]:
    for path in sorted((ROOT / "assets" / "tilesets").glob("*.tsj")):
        for values in map(_properties, _load(path).get("tiles", [])):
            if "name" in values and values.get("place") != "support":
                yield values["name"].replace("_", " ")


def _unmarked_template() -> str:
    notes = {("prop", name): "a piece of scenery" for name in _prop_names()}
    for context, note, tops, pattern in UNMARKED:
        source = "".join((ROOT / name).read_text("utf-8") for name in _sources(tops))
        for found in re.findall(pattern, source):
            notes.update({(context, text): note for text in found.split("|")})
    return HEADER + "".join(_entry(context, text, note) for (context, text), note in notes.items())


def _run(*command: object) -> None:
    if subprocess.run([str(word) for word in command], cwd=ROOT, check=False).returncode != 0:
        sys.exit(1)


def _write_template(folder: Path) -> Path:
    code, page, data, extra, template = (folder / f"{name}.pot"
                                         for name in ("code", "page", "data", "extra", "squall"))
    _run("xgettext", "--language=C", "--from-code=UTF-8", "--add-location=file",
         "--add-comments=Translators:", "--package-name=Squall", "--keyword",
         *(f"--keyword={mark}" for mark in MARKS + FORMATS), "-o", code, *_sources())
    _run("xgettext", "--language=JavaScript", "--from-code=UTF-8", "--add-location=file",
         "--keyword", "--keyword=tr", "-o", page,
         *sorted(path.relative_to(ROOT) for path in ROOT.glob("ports/web/site/*.js")))
    extra.write_text(_unmarked_template(), "utf-8")
    data.write_text(_data_template([ROOT / "levels", ROOT / "assets"], "level"), "utf-8")
    _run("msgcat", "--use-first", code, page, data, extra, "-o", code)
    # Formats such as "%s: %s" have nothing to translate.
    _run("msggrep", "--msgid", "-E", "-e", "(^|[^%.*0-9{a-zA-Z])[a-zA-Z]", code, "-o", template)
    return template


def _button_faults(path: Path) -> Iterator[str]:
    flat = subprocess.run(["msgcat", "--no-wrap", str(path)], capture_output=True, check=True,
                          encoding="utf-8").stdout
    for entry in flat.split("\n\n")[1:]:
        original, *forms = re.split(r"^msgstr", entry[entry.find("\nmsgid ") + 1:], flags=re.M)
        wanted = sorted(BUTTON.findall(original.partition("\nmsgid_plural")[0]))
        if any(sorted(BUTTON.findall(form)) != wanted for form in forms):
            yield f"{path}: the buttons in braces are not those of {original.strip()}"


def _check(path: Path, template: Path) -> None:
    _run("msgfmt", "--check-format", "--check-domain", "-o", template.with_suffix(".mo"), path)
    _run("msgcmp", "--no-fuzzy-matching", path, template)
    if faults := list(_button_faults(path)):
        sys.exit("\n".join(faults))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true",
                        help="change nothing, and fail if a translation is missing or faulty")
    parser.add_argument("--add", metavar="CODE", help="begin a catalogue for this language")
    parser.add_argument("--pack", metavar="FOLDER", type=Path,
                        help="work on this pack's translations, and not on the game's")
    arguments = parser.parse_args()
    folder = arguments.pack.resolve() / "translations" if arguments.pack else CATALOGUES

    with tempfile.TemporaryDirectory() as scratch:
        if arguments.pack:
            template = Path(scratch, "pack.pot")
            template.write_text(_data_template([folder.parent], ""), "utf-8")
        else:
            template = _write_template(Path(scratch))
        if arguments.add and not (folder / f"{arguments.add}.po").exists():
            folder.mkdir(exist_ok=True)
            _run("msginit", "--no-translator", f"--locale={arguments.add}.UTF-8", "-i", template,
                 "-o", folder / f"{arguments.add}.po")
        for path in sorted(folder.glob(f"{arguments.add or '*'}.po")):
            if arguments.check:
                _check(path, template)
            else:
                _run("msgmerge", "--quiet", "--width=100", "--previous", path, template, "-o", path)
                _run("msgattrib", "--no-obsolete", "--width=100", path, "-o", path)


if __name__ == "__main__":
    main()
