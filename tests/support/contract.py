"""Holds every reply that a test receives to openapi.yaml."""

import json
import re
from functools import cache

import jsonschema_rs
import yaml

from tests.support.paths import ROOT

SPEC_FILE = ROOT / "openapi.yaml"
IN_PROCESS = "fairdeal.test"
NDJSON = "application/x-ndjson"

succeeded = set()
"""The operations that have answered with success in this process, for `quick`."""


@cache
def spec():
    return yaml.load(SPEC_FILE.read_bytes(), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def operations():
    """Each operation, with its method and path."""
    for path, item in spec()["paths"].items():
        yield from ((method.upper(), path, item[method]) for method in item if method != "parameters")


@cache
def _routes():
    """A literal path, such as /v1/matches/quick, comes before a template that it would fit."""
    listed = sorted(operations(), key=lambda found: found[1].count("{"))
    return [(re.compile(method + re.sub(r"{\w+}", "[^/]+", path)), operation) for method, path, operation in listed]


def find_operation(method, path):
    return next((operation for route, operation in _routes() if route.fullmatch(method + path)), None)


@cache
def validator(reference):
    # The spec lets replies gain fields. Here none may have one that it does not describe.
    schemas = spec()["components"]["schemas"]
    closed = {name: {**schema, "additionalProperties": False} for name, schema in schemas.items()}
    document = {"$ref": reference, "components": {"schemas": closed}}
    return jsonschema_rs.Draft202012Validator(document, validate_formats=True)


def note_reply(response):
    """Gives the reply's operation, if the spec has it."""
    operation = find_operation(response.request.method, response.request.url.path)
    if operation and response.is_success and response.request.url.host == IN_PROCESS:
        succeeded.add(operation["operationId"])
    return operation


def check_reply(response):
    operation = note_reply(response)
    if operation is None:
        return
    name = f"{operation['operationId']} {response.status_code}"
    described = operation["responses"].get(str(response.status_code))
    assert described, f"{name} is not in the spec: {response.text}"
    if "content" not in described:
        assert response.content == b""
        return
    media_type = response.headers["Content-Type"].partition(";")[0]
    assert media_type in described["content"], f"{name} came as {media_type}"
    if reference := described["content"][media_type]["schema"].get("$ref"):
        for document in _documents(response, media_type):
            validator(reference).validate(document)
    elif media_type == NDJSON:
        assert all(isinstance(line, dict) for line in _documents(response, media_type))
    if response.is_error:
        assert f"`{response.json()['code']}`" in described["description"], f"{name} does not list {response.text}"
    for header in described.get("headers", {}).keys() - ({"ETag"} if media_type == "text/csv" else set()):
        assert header in response.headers, f"{name} lacks {header}"


def _documents(response, media_type):
    if media_type != NDJSON:
        return [response.json()]
    assert response.content.endswith(b"\n"), "the last line is cut short"
    return [json.loads(line) for line in response.content.splitlines()]
