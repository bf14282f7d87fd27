from tests.clients.web.tab import PHONE


def test_the_api_reference_fits_a_phone_and_works_with_nothing_from_elsewhere(browser, server):
    with browser.new_context(**PHONE) as context:
        page, fetched = context.new_page(), []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(f"{server.url}/docs")
        assert page.evaluate("document.documentElement.clientWidth") == PHONE["viewport"]["width"]
        page.get_by_text("List the games, with their rules and options").click()
        page.locator(".try-out__btn").click()
        with page.expect_response("**/v1/variants*") as answered:
            page.locator("button.execute").click()
        assert answered.value.ok
    assert [url for url in fetched if not url.startswith((server.url, "data:"))] == []
