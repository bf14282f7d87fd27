"""Each language says all that English does."""

import json
import re
from itertools import product
from typing import get_args

import pytest
from playwright.sync_api import expect

from fairdeal.engine import rules_for
from fairdeal.engine.errors import Reason
from fairdeal.engine.variants import VARIANTS
from tests.clients.web.article import PLAY, element, series_with, started
from tests.clients.web.games import GOLF_DEAL
from tests.support.manual import output_of
from tests.support.needs import program
from tests.support.paths import ROOT

SCRIPTS = ROOT / "clients/web/js"
LANGUAGES = sorted({path.stem for path in (SCRIPTS / "lang").glob("*.js")} - {"words", "english"})
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}

# All that can be read or heard in the elements, from now on.
LISTEN = r"""() => {
    window.said = new Set();
    for (const {shadowRoot: root} of document.querySelectorAll("main > [series], main > [seed]")) {
        const listen = () => root.querySelectorAll("*").forEach(element => {
            const texts = [...element.childNodes].filter(node => node instanceof Text).map(node => node.data);
            const all = [...texts, element.ariaLabel, element.title, element.dataset.caption];
            if (!element.matches("bdi")) all.join(" ").match(/\p{L}+/gu)?.forEach(word => said.add(word.toLowerCase()));
        });
        new MutationObserver(listen).observe(root, {subtree: true, childList: true, attributes: true});
        listen();
    }
}"""


def in_node(code):
    start = f"const load = name => import(new URL(name, '{SCRIPTS.as_uri()}/'));"
    return json.loads(
        output_of(program("node"), "--input-type=module", "-e", f"{start} console.log(JSON.stringify({code}))")
    )


@pytest.fixture(scope="module")
def messages():
    loaded = in_node(f"await Promise.all({LANGUAGES}.map(async name => (await load(`lang/${{name}}.js`)).default))")
    return dict(zip(LANGUAGES, loaded, strict=True))


def texts(message):
    return [message] if isinstance(message, str) else list(message.values())


def placeholders(text):
    return set(re.findall(r"{(\w+)}", text))


def words_in(language):
    said = " ".join(text for message in language.values() for text in texts(message))
    return set(re.findall(r"\w+", re.sub(r"{\w+}", "", said.lower())))


def test_every_language_has_every_message_with_its_placeholders(messages):
    assert sorted(in_node("(await load('embed/language.js')).LANGUAGES")) == LANGUAGES
    assert messages["en"].keys() >= set(get_args(Reason))
    for name, language in messages.items():
        assert language.keys() - {"dates", "months"} == messages["en"].keys(), name
        for key, english in messages["en"].items():
            theirs = language[key]
            if isinstance(english, dict) and not english.keys() <= PLURAL_FORMS:
                expected = {choice: placeholders(text) for choice, text in english.items()}
                assert {choice: placeholders(text) for choice, text in theirs.items()} == expected, (name, key)
            else:  # Each language has the forms that its own grammar needs.
                assert isinstance(theirs, str) or "other" in theirs, (name, key)
                assert all(placeholders(text) == placeholders(texts(english)[0]) for text in texts(theirs)), (name, key)
            assert all(texts(theirs)), (name, key)


def test_the_english_rules_are_the_servers_for_every_choice_of_options():
    games, expected = [], []
    for variant in VARIANTS:
        known = rules_for(variant).known_options
        for values in product([False, True], repeat=len(known)):
            rules = rules_for(variant, {option.name: value for option, value in zip(known, values, strict=True)})
            changed = {each.replaces: each.instead for each in known if rules.options[each.name] != each.default}
            text = rules.text
            for usual, instead in changed.items():
                text = text.replace(usual, instead)
            games.append({"variant": variant, "options": dict(rules.options)})
            expected.append(text)
    say = "async game => (await load('table/rules.js')).rulesText((await load('lang/english.js')).english, game)"
    assert in_node(f"await Promise.all({json.dumps(games)}.map({say}))") == expected


def test_an_average_of_one_card_is_singular():
    ask = "{api: {get: async () => ({move: 'draw', moves: [{move: 'draw', expected_score: 1.02}]})}, words: english}"
    asking = f"async ({{english}}) => (await load('table/hints.js')).askAdviser({ask})"
    assert "leaves 1 card on" in in_node(f"await load('lang/english.js').then({asking})")["text"]


def test_no_english_shows_in_a_german_game_and_khmer_has_its_own_dates(new_tab, newspaper, ada, messages):
    series, tab = series_with(ada, GOLF_DEAL), new_tab()
    tab.allow_failed_requests(404, 422)
    elements = [element("challenge", series=series), element("leaderboard", series=series, period="week")]
    elements += [element("game", seed="fairdeal"), element("challenge", series="missing")]
    tab.page.goto(newspaper.article(*elements, lang="de"))
    expect(tab.page.locator(PLAY)).to_have_count(2)
    tab.page.evaluate(LISTEN)
    challenge, casual = tab.page.locator("fairdeal-challenge").first, tab.page.locator("fairdeal-game")

    challenge.locator(PLAY).click()
    started(tab)
    challenge.locator("[data-card='3D']").click()
    expect(challenge.locator(".notice")).to_contain_text("Karo 3 passt nicht auf Kreuz 8")
    counters = challenge.locator(".game-bar").bounding_box()
    assert challenge.locator(".notice").bounding_box()["y"] > counters["y"] + counters["height"]
    challenge.locator("[data-card='7C']").click()
    expect(challenge.locator(".spoken")).to_have_text("Kreuz 7 auf Ablage. 34 Karten übrig.")
    for button in "Regeln", "Schließen", "Aufgeben":
        challenge.get_by_role("button", name=button).click()
    challenge.locator("dialog .primary").click()
    expect(tab.button("Ergebnis teilen")).to_be_visible()
    expect(tab.page.locator("[part~=mine]")).to_be_visible()
    casual.locator(PLAY).click()
    tab.button("Tipp").click()
    expect(casual.locator(".notice")).to_contain_text("Karten übrig")

    said = set(tab.page.evaluate("[...said]")) - words_in(messages["de"])
    months = "januar februar märz april mai juni juli august september oktober november dezember"
    assert {word for word in said if len(word) > 1} <= set(months.split())

    challenge.evaluate("element => element.lang = 'km'")
    expect(challenge.locator(".terms")).to_have_text(re.compile("^[^A-Za-z]+$"))
