"""The manuals' links, and the README's test command."""

import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md")])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8").lower())
            assert anchor in [heading.replace(" ", "-") for heading in headings]


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"(?m)^.*bin/pytest.*$", (PROJECT / "README.md").read_text("utf-8"))
    assert command in (PROJECT / ".ci/run").read_text()
