"""The browser client's files, as they are served.

They are read once, and named together by one hash. Under `assets/HASH/` a file therefore never changes, and since the
files refer to each other by relative addresses, a page that starts with one release's can reach no other's.
"""

import gzip
import hashlib
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

_EMBED_MODULE = "js/embed/index.js"
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}

# Missing an import would cost a round trip and break nothing, so there is no need to parse JavaScript.
_STATIC_IMPORT = re.compile(r"""^(?:import\s*|(?:import|export)\b[\w\s{},*$]*?\bfrom\s*)["'](\.[^"']*\.js)["']""", re.M)
_MODULE_SCRIPT = re.compile(r'^( *)<script type="module" src="(js/[^"]+)"></script>', re.M)
_LOCAL_ADDRESS = re.compile(r'\b(src|href)="((?:js|css|img)/)')


@dataclass(frozen=True)
class Asset:
    name: str
    content: bytes

    @property
    def media_type(self) -> str:
        return _MEDIA_TYPES[posixpath.splitext(self.name)[1]]

    @cached_property
    def digest(self) -> str:
        return _short_hash(self.content)

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


class Assets:
    def __init__(self, folders: Mapping[str, Path]) -> None:
        """`folders` says where the files under each prefix, such as `js/fairdeal/`, are kept."""
        sources = {
            prefix + path.relative_to(folder).as_posix(): path
            for prefix, folder in folders.items()
            for path in folder.rglob("[!.]*")
            if path.suffix in _MEDIA_TYPES
        }
        everything = [Asset(name, path.read_bytes()) for name, path in sorted(sources.items())]
        self.files = {asset.name: asset for asset in everything if asset.media_type != "text/html"}
        self.hash = _short_hash(repr([(name, asset.digest) for name, asset in self.files.items()]).encode())
        self.entry_points = {page.name: self._link(page) for page in everything if page.media_type == "text/html"}
        """The pages and `embed.js`, which keep their addresses and name the hash."""
        if _EMBED_MODULE in self.files:
            imports = (f'import "./assets/{self.hash}/{name}";\n' for name in self._module_graph(_EMBED_MODULE))
            self.entry_points["embed.js"] = Asset("embed.js", "".join(imports).encode())

    def _link(self, page: Asset) -> Asset:
        text = _MODULE_SCRIPT.sub(self._with_preloads, page.content.decode())
        return Asset(page.name, _LOCAL_ADDRESS.sub(rf'\1="assets/{self.hash}/\2', text).encode())

    def _with_preloads(self, script: re.Match[str]) -> str:
        indent, (_, *imported) = script[1], self._module_graph(script[2])
        return script[0] + "".join(f'\n{indent}<link rel="modulepreload" href="{name}">' for name in imported)

    def _module_graph(self, entry: str) -> list[str]:
        """A module, and then all that it imports, however indirectly. Listed so, they load in one round trip."""
        found = [entry]
        for module in found:
            for address in _STATIC_IMPORT.findall(self.files[module].content.decode()):
                name = posixpath.normpath(posixpath.join(posixpath.dirname(module), address))
                if name in self.files and name not in found:
                    found.append(name)
        return found


def _short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
