"""The JavaScript library's verifier, run on many files by one process."""

import json
import subprocess

from tests.support.needs import program
from tests.support.paths import ROOT

_PROGRAM = f"""
import {{ json }} from "node:stream/consumers";
import * as library from "{(ROOT / "clients/js/src/index.js").as_uri()}";

const {{ name, keys, files, options }} = await json(process.stdin);
for (const file of files) {{
  const failure = (error) => error.code ? {{ failure: {{ ...error, detail: error.message }} }} : Promise.reject(error);
  console.log(JSON.stringify(await library[name](file, keys, options).catch(failure) ?? {{}}));
}}
"""


def verified_in_javascript(name, keys, *files, **options):
    """What a function such as `verifyBundle` gives for each file, or else its `failure`. A list is a file's lines."""
    texts = ["\n".join(map(json.dumps, file)) if isinstance(file, list) else file for file in files]
    given = json.dumps({"name": name, "keys": keys, "files": texts, "options": options})
    command = [program("node"), "--input-type=module", "--eval", _PROGRAM]
    done = subprocess.run(command, input=given, capture_output=True, encoding="utf-8", timeout=60, check=False)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.split("\n")[:-1]]
