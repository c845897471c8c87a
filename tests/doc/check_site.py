# SPDX-License-Identifier: MIT
"""The built site in Chromium: its index is whole, its search works, and it fits a phone.

Usage: check_site.py FOLDER, the folder that holds index.html.
"""

import ast
import html
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from urllib.parse import quote

ROOT = Path(__file__).resolve().parents[2]
PHONE_WIDTH = 390
# Runs when every frame has loaded, and writes down by how many pixels each page is too wide.
# The theme cuts off a function's box that is too wide, so those are measured too.
MEASURE_FRAMES = """
document.body.textContent = [...document.querySelectorAll('iframe')].map((frame) => {
    const parts = frame.contentDocument.querySelectorAll('html, #doc-content, .memitem, .memproto');
    const excess = [...parts].map((part) => part.scrollWidth - part.clientWidth);
    return `[${frame.name} ${Math.max(...excess)}]`;
}).join('');
"""


def render(url):
    """Return a page as its scripts leave it."""
    with tempfile.TemporaryDirectory() as profile:
        # The pages are our own, and the sandbox cannot start in a container.
        options = ["--headless", "--no-sandbox", "--allow-file-access-from-files", "--dump-dom"]
        command = ["chromium", *options, "--hide-scrollbars", f"--user-data-dir={profile}", url]
        return subprocess.run(
            command, capture_output=True, encoding="utf-8", check=True, timeout=120
        ).stdout


def entries(page):
    """Return the name and the link of each entry of the index that is not hidden."""
    found = re.findall(r'<li><a href="([^"]*)">(.*?)</a> <small>', page)
    return [(html.unescape(re.sub("</?b>", "", name)), link) for link, name in found]


def search(query):
    page = render(f"{(SITE / 'names.html').as_uri()}?q={quote(query)}")
    return [name for name, _ in entries(page)]


class Site(unittest.TestCase):
    def setUp(self):
        self.index = entries((SITE / "names.html").read_text("utf-8"))

    def test_the_index_has_every_public_name(self):
        headers = "".join(path.read_text("utf-8") for path in ROOT.glob("include/amazons/*.h"))
        code = re.sub(r"/\*.*?\*/", "", headers, flags=re.DOTALL)
        names = set(re.findall(r"\b(?:amz|AMZ)_(?!API\b|\w+_H\b)\w+", code))
        package = (ROOT / "lib/python/amazons/__init__.py").read_text("utf-8")
        exported = ast.literal_eval(re.findall(r"__all__ = (\[.*?\])", package, re.DOTALL)[0])
        names |= {name for name in exported if not name.startswith("_")}
        self.assertEqual(names - {name for name, _ in self.index}, set())

    def test_every_link_of_the_index_leads_somewhere(self):
        pages = {path.name: path.read_text("utf-8") for path in SITE.glob("*.html")}
        for name, link in self.index:
            page, _, anchor = link.partition("#")
            self.assertTrue(page in pages and (not anchor or f'id="{anchor}"' in pages[page]), name)

    def test_the_commands_of_pgn_keep_their_percent_sign(self):
        text = "".join(path.read_text("utf-8") for path in SITE.glob("*.html"))
        self.assertEqual(set(re.findall(r"\[(%*)(?:clk|eval|review)\b", text)), {"%"})

    def test_a_word_inside_a_name_finds_it_in_both_languages(self):
        found = search("undo")
        self.assertLessEqual({"amz_game_undo", "Game.undo"}, set(found))
        self.assertEqual([name for name in found if "undo" not in name.lower()], [])

    def test_several_words_must_all_match(self):
        self.assertEqual(search("Unchecked  game"), ["amz_game_apply_unchecked"])

    def test_the_pages_fit_a_phone(self):
        patterns = ["index.html", "names.html", "modules.html", "md_*.html", "group__*.html"]
        pages = [path for each in [*patterns, "class*Game.html"] for path in SITE.glob(each)]
        frames = "".join(
            f'<iframe name="{path.name}" src="{path.as_uri()}" width="{PHONE_WIDTH}"></iframe>'
            for path in pages
        )
        with tempfile.TemporaryDirectory() as folder:
            phone = Path(folder) / "phone.html"
            phone.write_text(f'<body onload="{MEASURE_FRAMES}">{frames}</body>', "utf-8")
            excess = re.findall(r"\[(\S+) (\d+)\]", render(phone.as_uri()))
        self.assertEqual(len(excess), len(pages))
        self.assertEqual([page for page, pixels in excess if int(pixels) > 0], [])


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    if not shutil.which("chromium"):
        sys.exit("check_site.py needs the package chromium")
    SITE = Path(sys.argv.pop(1)).resolve()
    unittest.main(verbosity=2)
