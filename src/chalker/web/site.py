"""The app as a set of files that work from any folder of any static host.

Everything but the entry points sits in a folder named after its content, so no cache can mix two versions.
"""

import hashlib
import json
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from string import Template

from chalker._version import __version__
from chalker.catalogue.games import FAMILIES, PresetSources
from chalker.core.errors import ChalkerError
from chalker.web.engine_archive import library_licences, pack_engine

STATIC = Path(__file__).with_name("static")
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; "
    "style-src 'self'; img-src 'self'; font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
VERSIONED_FOLDER = re.compile(r"(?:app|python)-[0-9a-f]{12}")

# A screen loads only the styles that it uses.
_SCREEN_STYLES = ("styles/base.css", "competition/draw/draw.css", "screen/screen.css")
_LIBRARIES = {
    b"preact": "vendor/preact.js",
    b"preact/hooks": "vendor/hooks.js",
    b"@preact/signals": "vendor/signals.js",
    b"@preact/signals-core": "vendor/signals-core.js",
    b"marked": "vendor/marked.js",
    b"htm": "vendor/htm.js",
    b"fflate": "vendor/fflate.js",
    b"chalker:build": "build.js",
}
_BARE_IMPORT = re.compile(rb"""\bfrom ?["']([@\w][\w:/-]*)["']""")
_STATIC_IMPORT = re.compile(rb'\bfrom ?"(\.[^"]+\.js)"')

Files = dict[str, bytes]


@dataclass(frozen=True)
class Site:
    files: Mapping[str, bytes]
    warnings: list[str]


def build_site(sources: PresetSources = None) -> Site:
    """`sources` are the user's presets, rulebooks and rule sets, as the catalogue takes them."""
    if not (STATIC / "vendor/versions.txt").exists():
        raise ChalkerError("this copy of Chalker lacks the app's browser libraries; install it with pip to fetch them")
    engine = pack_engine(sources)
    static = {file.relative_to(STATIC).as_posix(): file.read_bytes() for file in STATIC.rglob("*") if file.is_file()}
    root, python = _take(static, "root/"), _take(static, "vendor/pyodide/")
    # Some hosts do not know .mjs as JavaScript.
    python["pyodide.js"] = python.pop("pyodide.mjs").replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
    python["pyodide.asm.js"] = python.pop("pyodide.asm.mjs")
    python_folder = f"python-{_digest(python)}"

    licences = {**_take(static, "licences/"), **_take(static, "vendor/licences/"), **library_licences()}
    static = {name: data for name, data in static.items() if not name.endswith(".d.ts")}
    app = {**_with_one_stylesheet(static), "engine.zip": engine.archive, "licences.txt": _joined(licences)}
    facts = {
        "release": __version__,
        "python": python_folder,
        "families": [family for family in FAMILIES if f"{family}/index.js" in app],
        "offers": engine.offers,
        "ownFiles": engine.own_files,
    }
    version = _digest({**app, **root, "facts": json.dumps([facts, POLICY], default=str).encode()})
    app["build.js"] = f"export const build = {json.dumps({**facts, 'version': version}, default=str)};\n".encode()
    app = {name: _link_libraries(name, app) if name.endswith(".js") else data for name, data in app.items()}

    folder = f"app-{version}"
    files = {
        **{f"{python_folder}/{name}": data for name, data in python.items()},
        **{f"{folder}/{name}": data for name, data in app.items()},
    }
    values = {
        "app": folder,
        "policy": POLICY,
        "preloads": _preloads(app, folder, "main.js"),
        "screen_preloads": _preloads(app, folder, "screen/main.js"),
        "files": " ".join(sorted(files)),
    }
    files.update((name, Template(data.decode()).safe_substitute(values).encode()) for name, data in root.items())
    return Site(files, [f"left out of the app: {problem}" for problem in engine.left_out])


def _take(files: Files, folder: str) -> Files:
    return {name.removeprefix(folder): files.pop(name) for name in list(files) if name.startswith(folder)}


def _digest(files: Files) -> str:
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(f"{name}\0{len(data)}\0".encode() + data)
    return digest.hexdigest()[:12]


def _joined(texts: Files) -> bytes:
    return b"\n\n".join(f"=== {Path(name).stem} ===\n\n".encode() + text for name, text in sorted(texts.items()))


def _with_one_stylesheet(files: Files) -> Files:
    """The shared styles come first, so that the others can override them."""
    sheets = sorted(
        (name for name in files if name.endswith(".css")), key=lambda name: (not name.startswith("styles/"), name)
    )
    others = {name: data for name, data in files.items() if name not in sheets}
    return {
        **others,
        "styles/all.css": b"\n".join(files[name] for name in sheets if not name.startswith("screen/")),
        "styles/screen.css": b"\n".join(files[name] for name in _SCREEN_STYLES),
    }


def _link_libraries(name: str, files: Files) -> bytes:
    """Turn `from "preact"` into a path. An import map would do, but workers have none."""
    up = "../" * name.count("/") or "./"

    def link(found: re.Match[bytes]) -> bytes:
        stem = found[1].decode().removeprefix("@").replace("/", "-")
        path = _LIBRARIES.get(found[1], f"vendor/editor/{stem}.js")
        return f'from "{up}{path}"'.encode() if path in files else found[0]

    return _BARE_IMPORT.sub(link, files[name])


def _preloads(files: Files, folder: str, entry: str) -> str:
    return "\n".join(f'<link rel="modulepreload" href="{folder}/{name}">' for name in _imports(files, entry))


def _imports(files: Files, entry: str) -> list[str]:
    """Every module that the entry needs at once, so that the browser can fetch them side by side."""
    needed = [entry]
    for name in needed:
        for path in _STATIC_IMPORT.findall(files[name]):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), path.decode()))
            if target not in needed:
                needed.append(target)
    return needed
