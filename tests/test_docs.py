"""Checks that relative links and anchors in the Markdown documentation resolve."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

PROJECT_ROOT = Path(__file__).parents[1]
PAGES = [PROJECT_ROOT / "README.md", PROJECT_ROOT / "CHANGELOG.md", *sorted(PROJECT_ROOT.glob("docs/**/*.md"))]


def read_without_code_blocks(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def get_anchors(page):
    """Return the anchors that GitHub generates for the headings of `page`."""
    headings = re.findall(r"(?m)^#+ (.+)$", read_without_code_blocks(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def find_broken_links(page):
    broken_links = []
    for link in re.findall(r"\]\(([^)\s]+)", read_without_code_blocks(page)):
        url = urlsplit(link)
        if url.scheme:
            continue
        target = page.parent / unquote(url.path) if url.path else page
        if not target.exists() or (url.fragment and url.fragment not in get_anchors(target)):
            broken_links.append(link)
    return broken_links


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(PROJECT_ROOT).as_posix())
def test_documentation_page_has_no_broken_links(page):
    assert find_broken_links(page) == []


def test_find_broken_links_reports_missing_targets(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# Boo Who?\n[a](#boo-who) [b](page.md#absent) ![c](absent.png)\n", encoding="utf-8")
    assert find_broken_links(page) == ["page.md#absent", "absent.png"]
