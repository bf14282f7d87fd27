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


def test_the_api_reference_says_how_to_give_a_token_and_keeps_it_over_a_reload(browser, server, ada):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server.url}/docs")
        page.locator("button.authorize").click()
        form = page.locator(".modal-ux")
        assert "leave out the word Bearer" in form.inner_text()
        form.get_by_role("textbox").fill(ada.token)
        form.locator("button[type=submit]").click()
        page.reload()
        page.locator(".opblock-get:has([data-path='/v1/me']) .opblock-summary-control").click()
        page.locator(".try-out__btn").click()
        with page.expect_response("**/v1/me") as answered:
            page.locator("button.execute").click()
        assert answered.value.json()["name"] == "Ada"
