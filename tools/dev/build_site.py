# SPDX-License-Identifier: MIT
"""Build the manual as a web site: run Doxygen, then fill the A to Z index from its XML.

Usage: build_site.py DOXYGEN FOLDER, where FOLDER holds the Doxyfile. The site goes to FOLDER/html.
"""

from __future__ import annotations

import html
import itertools
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import python_reference
from c_source.files import ROOT, write_depfile

SOURCES = ["README.md", "doc/**/*", "examples/*.c", "include/*/*.h", "lib/python/**/*.py"]
PLACEHOLDER = "<!-- tools/dev/build_site.py puts the index here. -->"
ABOUT = (
    "Every name in C and Python, sorted by its part in bold, and then the"
    ' <a href="#headings">headings</a>. The search box finds any part of a name.'
)


class Entry(NamedTuple):
    """A line of the index. The name is `prefix + key`, and is sorted by `key`."""

    prefix: str
    key: str
    label: str
    url: str
    summary: str


def text_of(element: Element, child: str) -> str:
    found = element.find(child)
    return "" if found is None else " ".join("".join(found.itertext()).split())


def page_url(compound: Element) -> str:
    name = compound.attrib["id"]
    return "index.html" if name == "indexpage" else f"{name}.html"


def anchor_url(compound: Element, element: Element) -> str:
    """Doxygen's id for a part of a page is the page's name, `_1` and the anchor."""
    return f"{page_url(compound)}#{element.attrib['id'].rpartition('_1')[2]}"


def c_names(topic: Element) -> Iterator[Entry]:
    for member in [*topic.iter("memberdef"), *topic.iter("enumvalue")]:
        name, summary = text_of(member, "name"), text_of(member, "briefdescription")
        split = len("amz_")
        yield Entry(name[:split], name[split:], "C", anchor_url(topic, member), summary)


def struct_names(struct: Element) -> Iterator[Entry]:
    name, summary = text_of(struct, "compoundname"), text_of(struct, "briefdescription")
    yield Entry("amz_", name.removeprefix("amz_"), "C", page_url(struct), summary)
    yield from members(struct, f"{name}.", "C")


def python_names(scope: Element) -> Iterator[Entry]:
    """Yield a module or class, and its members. Names leave out the leading `amazons.`."""
    package, *path = text_of(scope, "compoundname").split("::")
    if package != "amazons":
        return
    if path:
        prefix = "".join(f"{part}." for part in path[:-1])
        yield Entry(prefix, path[-1], "Python", page_url(scope), text_of(scope, "briefdescription"))
    yield from members(scope, "".join(f"{part}." for part in path), "Python")


def members(scope: Element, prefix: str, label: str) -> Iterator[Entry]:
    for member in scope.iter("memberdef"):
        name, summary = text_of(member, "name"), text_of(member, "briefdescription")
        if name != "__init__":
            yield Entry(prefix, name, label, anchor_url(scope, member), summary)


def headings(page: Element) -> Iterator[Entry]:
    title = text_of(page, "title")
    label = "C reference" if page.get("kind") == "group" else "Manual"
    yield Entry("", title, label, page_url(page), "")
    for section in [*page.iter("sect1"), *page.iter("sect2")]:
        yield Entry("", text_of(section, "title"), title, anchor_url(page, section), "")


def in_order(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (entry.key.lower(), entry))


def read_entries(xml: Path) -> tuple[list[Entry], list[Entry]]:
    """Return the names and the headings."""
    names: list[Entry] = []
    titles: list[Entry] = []
    for path in xml.glob("*.xml"):
        for compound in ElementTree.parse(path).iter("compounddef"):
            kind = compound.get("kind")
            if kind == "group":
                names += c_names(compound)
            elif kind == "struct":
                names += struct_names(compound)
            elif kind in ("class", "namespace"):
                names += python_names(compound)
            if kind in ("group", "page"):
                titles += headings(compound)
    return in_order(names), in_order(titles)


def section_html(anchor: str, title: str, entries: Iterable[Entry]) -> str:
    lines = [f'<section><h2 id="{anchor}">{title}</h2><ul>']
    for entry in entries:
        prefix, key, label, url, summary = map(html.escape, entry)
        link = f'<a href="{url}">{prefix}<b>{key}</b></a>'
        lines.append(f"<li>{link} <small>{label}</small> <span>{summary}</span></li>")
    return "\n".join([*lines, "</ul></section>"])


def index_html(names: list[Entry], titles: list[Entry]) -> str:
    links, sections = [], []
    for letter, entries in itertools.groupby(names, lambda entry: entry.key[0].upper()):
        links.append(f'<a href="#letter-{letter}">{letter}</a>')
        sections.append(section_html(f"letter-{letter}", letter, entries))
    lines = [
        '<div id="name-index">',
        f'<p class="about">{ABOUT}</p>',
        f'<p class="letters">{" ".join(links)}</p>',
        '<p id="matches" role="status"></p>',
        *sections,
        section_html("headings", "Headings", titles),
        "</div>",
    ]
    return "\n".join(lines)


def main(doxygen: str, folder: Path) -> None:
    for output in ["python", "xml", "html"]:
        shutil.rmtree(folder / output, ignore_errors=True)
    python_reference.main(folder / "python")
    if subprocess.run([doxygen, folder / "Doxyfile"], check=False).returncode != 0:
        sys.exit("build_site.py: Doxygen failed")

    page = folder / "html/names.html"
    before, after = page.read_text(encoding="utf-8").split(PLACEHOLDER)
    page.write_text(before + index_html(*read_entries(folder / "xml")) + after, encoding="utf-8")
    sources = {path for pattern in SOURCES for path in ROOT.glob(pattern)}
    folders = {path.parent for path in sources} - {ROOT}  # so that Ninja notices new files
    write_depfile(folder / "html.d", folder / "html", sources | folders)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
