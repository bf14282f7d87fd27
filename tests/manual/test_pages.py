"""Every page can be found, no link or path is dead, and the guides stay short."""

import re

import pytest

from tests.support.manual import text_of
from tests.support.paths import ROOT

README, CHANGELOG = ROOT / "README.md", ROOT / "CHANGELOG.md"
PAGES = sorted((ROOT / "docs").rglob("*.md"))
GUIDES = [page for page in PAGES if page.parent.name not in ("docs", "reference")]
MOST_WORDS, MOST_WORDS_IN_ALL = 1500, 30_000


def name_of(page):
    return str(page.relative_to(ROOT))


def prose_of(page):
    return re.sub(r"(?s)```.*?```", "", text_of(page))


def links_of(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def is_dead(target, anchor):
    return not target.exists() or (anchor and anchor not in anchors_of(target))


def test_links_lead_somewhere():
    assert [
        (name_of(page), link) for page in [README, CHANGELOG, *PAGES] for link in links_of(page) if is_dead(*link)
    ] == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES) - {target for target, _ in links_of(README)} == set()


@pytest.mark.parametrize("guide", GUIDES, ids=name_of)
def test_a_guide_is_short(guide):
    assert len(text_of(guide).split()) <= MOST_WORDS


def test_the_manual_is_short():
    assert sum(len(text_of(page).split()) for page in PAGES) < MOST_WORDS_IN_ALL


def test_the_files_and_benchmarks_that_the_manual_names_exist():
    folders = [ROOT, ROOT / "service/fairdeal", ROOT / "clients/web/js"]
    named = set()
    for page in [README, *PAGES]:
        named.update(re.findall(r"`(\w[\w./-]*/(?:[\w.-]+\.(?:py|js|css|jsonl)|\w+/))`", prose_of(page)))
        named.update(f"benchmarks/{name}.py" for name in re.findall(r"-m benchmarks\.(\w+)", text_of(page)))
    assert {path for path in named if not any((folder / path).exists() for folder in folders)} == set()


def test_the_pages_that_other_files_name_exist():
    files = [ROOT / name for name in ("Makefile", "Dockerfile", "docker-compose.yml", "openapi.yaml")]
    for folder in ("service", "clients", "benchmarks", "deploy", "tests/vectors"):
        files += [path for path in (ROOT / folder).rglob("*") if path.suffix in (".py", ".js", ".md", ".conf")]
    named = {page for file in files for page in re.findall(r"docs/[a-z/-]+\.md", text_of(file))}
    assert {page for page in named if not (ROOT / page).exists()} == set()
