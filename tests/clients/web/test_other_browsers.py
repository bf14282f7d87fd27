"""A short game in the two other engines, driven through WebDriver."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.clients.web.article import PLAY, element, series_with
from tests.clients.web.games import GOLF_DEAL, GOLF_WIN, actions
from tests.clients.web.tab import PATIENCE_MS
from tests.support.needs import program

_ROOT = "document.querySelector('fairdeal-challenge').shadowRoot"
IN_THE_ELEMENT = f"return {_ROOT}.querySelector(arguments[0])"
IS_STILL = f"return {_ROOT}.getAnimations().length === 0"


@contextmanager
def firefox(env):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"), env=env)) as driver:
        yield driver


@contextmanager
def webkit(env):
    """It has no headless mode, so it gets a screen of its own."""
    driver_path = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1100x800x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {**env, "DISPLAY": f":{screen.stdout.readline().strip()}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(driver_path, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's WebKitGTK driver does that itself.
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_short_game_is_played_and_a_stream_is_followed(launch, server, api, newspaper, tmp_path):
    with launch({**os.environ, "HOME": str(tmp_path)}) as driver:
        wait = WebDriverWait(driver, PATIENCE_MS / 1000, 0.1, [WebDriverException]).until

        def find(selector):
            return wait(lambda _: driver.find_element(By.CSS_SELECTOR, selector))

        def expect_text(selector, text):
            wait(lambda _: driver.find_element(By.CSS_SELECTOR, selector).get_property("textContent") == text)

        def expect_moves(count):
            expect_text(".play:not(.unanswered) .stat:nth-child(2) dd", str(count))
            wait(lambda _: driver.execute_script("return document.getAnimations().length === 0"))

        driver.set_window_size(1000, 760)
        driver.get(f"{server.url}/#/deal/golf?pysol={GOLF_DEAL['pysol']}")
        expect_moves(0)
        for made, target in enumerate(["[data-card='7C']", ".stock .slot"], start=1):
            find(target).click()
            expect_moves(made)
        webdriver.ActionChains(driver).drag_and_drop(find("[data-card='3D']"), find(".waste")).perform()
        expect_moves(3)

        driver.refresh()
        expect_moves(3)
        game = api.get(f"/v1/games/{driver.current_url.rpartition('/')[2]}")
        assert actions(api, game) == GOLF_WIN[:3]
        driver.find_element(By.XPATH, "//button[.='Resign']").click()
        find("dialog .primary").click()
        expect_text(".outcome h2", "You resigned")

        host = api.sign_up()
        match = host.post("/v1/matches", {"variant": "golf"})
        driver.get(f"{server.url}/#/match/{match['id']}")
        expect_text(".panel h2", "You are invited")
        host.post(f"/v1/matches/{match['id']}/leave")
        expect_text(".panel h2", "This match was cancelled")

        def inside(selector):
            return wait(lambda _: driver.execute_script(IN_THE_ELEMENT, selector), f"{selector} in {address}")

        series = series_with(host, GOLF_DEAL)
        for address in newspaper.article(element("challenge", series=series)), newspaper.framing(series):
            driver.get(address)
            driver.execute_script("document.querySelector('h1').remove()")  # WebKit's driver does not scroll.
            for frame in driver.find_elements(By.TAG_NAME, "iframe"):
                driver.switch_to.frame(frame)
                has_own_tab = "Play in its own tab" in inside(".actions").get_property("textContent")
                assert has_own_tab is (launch is webkit)
            for target in PLAY, "[data-card='7C']", ".tools > :first-child", "dialog .primary":
                inside(target).click()
                wait(lambda _: driver.execute_script(IS_STILL))
            assert inside("[part=share]").get_attribute("data-line").count("34 cards left") == 1
