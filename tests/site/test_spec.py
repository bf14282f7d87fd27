import json
import re

import jsonschema_rs
import pytest

from fairdeal.common.problems import PROBLEMS
from fairdeal.site.spec import spec_yaml
from tests.support.contract import SPEC_FILE, operations, spec
from tests.support.tour import tour

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])


def examples_of(operation):
    """Each example with its schema, under `request` or its status."""
    parts = {"request": operation.get("requestBody", {}), **operation["responses"]}
    media = ((name, medium) for name, part in parts.items() for medium in part.get("content", {}).values())
    return {name: (medium["example"], medium["schema"]) for name, medium in media if "example" in medium}


def masked(example):
    return re.sub(r'"([a-z2-7]{24}|[0-9a-f]{64}|eyJ[\w.-]+)"', '"…"', json.dumps(example))


def test_the_committed_spec_is_not_stale():
    assert SPEC_FILE.read_text(encoding="utf-8") == spec_yaml(), "run `make spec`"


@on_sqlite
def test_the_spec_is_served_and_covers_every_route(site, api):
    assert api.http.get("/openapi.yaml").text == site.command("openapi").output == spec_yaml()
    rules = [rule for rule in api.http._transport.app.url_map.iter_rules() if rule.rule.startswith("/v1/")]
    served = {
        (method, re.sub(r"<\w+:(\w+)>", r"{\1}", r.rule)) for r in rules for method in r.methods - {"HEAD", "OPTIONS"}
    }
    assert served == {(method, path) for method, path, _ in operations()}


@on_sqlite
def test_every_code_is_given_by_some_route_and_its_type_can_be_read(api):
    described = " ".join(
        reply["description"] for *_, operation in operations() for reply in operation["responses"].values()
    )
    assert {code for code in PROBLEMS if f"`{code}`" not in described} == {"method_not_allowed"}
    assert api.http.get(api.problem("GET", "/v1/me")["type"]).text.startswith("unauthorized (401)")


@on_sqlite
def test_the_examples_are_true(site):
    fresh, _ = tour(site)
    for *_, operation in operations():
        shown, now = examples_of(operation), fresh[operation["operationId"]]
        assert shown.keys() == now.keys(), "run `make examples`"
        for name, (example, schema) in shown.items():
            jsonschema_rs.validate({**schema, "components": spec()["components"]}, example)
            if operation["tags"] == ["games"] or operation["operationId"] == "auditHistory":  # on a fixed deal
                assert masked(example) == masked(now[name]), "run `make examples`"
