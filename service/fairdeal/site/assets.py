"""Loads the browser client's files for serving.

The files are read once, and served under `assets/HASH/`, where HASH covers them all. So the content at an address never
changes, and since the files link to each other by relative addresses, a page never mixes two releases.
"""

import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from werkzeug.utils import get_content_type

from fairdeal.runtime.web.caching import Body, etag_of

_EMBED_MODULE = "js/embed/index.js"
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}

# A regular expression is enough: a missed import only loses its preload, which costs one round trip.
_STATIC_IMPORT = re.compile(r"""^(?:import\s*|(?:import|export)\b[\w\s{},*$]*?\bfrom\s*)["'](\.[^"']*\.js)["']""", re.M)
_MODULE_SCRIPT = re.compile(r'^( *)<script type="module" src="(js/[^"]+)"></script>', re.M)
_LOCAL_ADDRESS = re.compile(r'\b(src|href)="((?:js|css|img)/)')


class Assets:
    def __init__(self, folders: Mapping[str, Path]) -> None:
        """Read all the files. `folders` maps each URL prefix, such as `js/fairdeal/`, to a folder on disk."""
        sources = {
            prefix + path.relative_to(folder).as_posix(): path
            for prefix, folder in folders.items()
            for path in folder.rglob("[!.]*")
            if path.suffix in _MEDIA_TYPES
        }
        everything = {name: _body(name, path.read_bytes()) for name, path in sorted(sources.items())}
        self.files = {name: body for name, body in everything.items() if not name.endswith(".html")}
        self.hash = etag_of(repr([(name, body.etag) for name, body in self.files.items()]).encode())[:16]
        self.entry_points = {name: self._link(page) for name, page in everything.items() if name not in self.files}
        """The HTML pages and `embed.js`, whose addresses never change. They link to the files under the hash."""
        if _EMBED_MODULE in self.files:
            imports = (f'import "./assets/{self.hash}/{name}";\n' for name in self._module_graph(_EMBED_MODULE))
            self.entry_points["embed.js"] = _body("embed.js", "".join(imports).encode())

    def _link(self, page: Body) -> Body:
        text = _MODULE_SCRIPT.sub(self._with_preloads, page.content.decode())
        return Body(_LOCAL_ADDRESS.sub(rf'\1="assets/{self.hash}/\2', text).encode(), page.content_type)

    def _with_preloads(self, script: re.Match[str]) -> str:
        indent, (_, *imported) = script[1], self._module_graph(script[2])
        return script[0] + "".join(f'\n{indent}<link rel="modulepreload" href="{name}">' for name in imported)

    def _module_graph(self, entry: str) -> list[str]:
        """Return `entry` and every module that it imports, directly or not, so that all can be preloaded at once."""
        found = [entry]
        for module in found:
            for address in _STATIC_IMPORT.findall(self.files[module].content.decode()):
                name = posixpath.normpath(posixpath.join(posixpath.dirname(module), address))
                if name in self.files and name not in found:
                    found.append(name)
        return found


def _body(name: str, content: bytes) -> Body:
    return Body(content, get_content_type(_MEDIA_TYPES[posixpath.splitext(name)[1]], "utf-8"))
