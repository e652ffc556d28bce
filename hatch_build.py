"""Build hook: puts the app's browser libraries in the package, so that installing needs no Node.

Each comes from the npm tarball pinned in package-lock.json, checked against its hash.
"""

import base64
import hashlib
import io
import json
import os
import shutil
import ssl
import tarfile
import tempfile
import urllib.request
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

DEFAULT_REGISTRY = "https://registry.npmjs.org"
ROOT = Path(__file__).parent
VENDOR = ROOT / "src/chalker/web/static/vendor"
DOWNLOAD_ATTEMPTS = 3
MACOS_ROOT_CERTIFICATES = Path("/etc/ssl/cert.pem")

_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_CODEMIRROR = ("autocomplete", "commands", "lang-yaml", "language", "lint", "state", "streamparser", "view")
# The rulebook editor's text box: each package's one module.
_EDITOR = {
    **{f"@codemirror/{name}": "dist/index.js" for name in _CODEMIRROR},
    **{f"@lezer/{name}": "dist/index.js" for name in ("common", "highlight", "lr", "yaml")},
    "@marijn/find-cluster-break": "src/index.js",
    "crelt": "index.js",
    "style-mod": "src/style-mod.js",
    "w3c-keyname": "index.js",
}


def _editor_files(package: str) -> dict[str, str]:
    """The site builder finds the module by this name."""
    stem = package.removeprefix("@").replace("/", "-")
    return {_EDITOR[package]: f"editor/{stem}.js", "LICENSE": f"licences/{stem}.txt"}


# For each package: a file in its tarball, and its name in the vendor folder.
WANTED = {
    "pyodide": {name: f"pyodide/{name}" for name in _PYODIDE},
    "preact": {"dist/preact.mjs": "preact.js", "hooks/dist/hooks.mjs": "hooks.js", "LICENSE": "licences/preact.txt"},
    "@preact/signals": {"dist/signals.mjs": "signals.js", "LICENSE": "licences/preact-signals.txt"},
    "@preact/signals-core": {"dist/signals-core.mjs": "signals-core.js"},
    "marked": {"lib/marked.esm.js": "marked.js", "LICENSE": "licences/marked.txt"},
    "htm": {"dist/htm.mjs": "htm.js", "LICENSE": "licences/htm.txt"},
    "fflate": {"esm/browser.js": "fflate.js", "LICENSE": "licences/fflate.txt"},
    "@fontsource-variable/archivo": {
        "files/archivo-latin-wdth-normal.woff2": "archivo.woff2",
        "files/archivo-latin-ext-wdth-normal.woff2": "archivo-extended.woff2",
        "LICENSE": "licences/archivo.txt",
    },
    **{package: _editor_files(package) for package in _EDITOR},
}


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    integrity: str

    @classmethod
    def pinned(cls, name: str) -> "Package":
        entry = json.loads((ROOT / "package-lock.json").read_bytes())["packages"][f"node_modules/{name}"]
        return cls(name, entry["version"], entry["integrity"])

    def read(self, paths: list[str]) -> dict[str, bytes]:
        """The named files of the package's tarball."""
        found = {}
        with tarfile.open(fileobj=io.BytesIO(self._tarball())) as archive:
            for member in archive:
                path = member.name.partition("/")[2]
                if path in paths and (file := archive.extractfile(member)):
                    found[path] = file.read()
        if missing := set(paths) - set(found):
            raise RuntimeError(f"{self.name} {self.version} does not hold {', '.join(sorted(missing))}")
        return found

    def _tarball(self) -> bytes:
        cached = _cache_folder() / f"{hashlib.sha256(self.integrity.encode()).hexdigest()}.tgz"
        with suppress(OSError):
            if self._matches(data := cached.read_bytes()):
                return data
        data = self._download()
        with suppress(OSError):
            cached.parent.mkdir(parents=True, exist_ok=True)
            cached.write_bytes(data)
        return data

    def _download(self) -> bytes:
        registry = os.environ.get("npm_config_registry") or os.environ.get("NPM_CONFIG_REGISTRY")  # noqa: SIM112
        file = f"{self.name.rpartition('/')[2]}-{self.version}.tgz"
        address = f"{(registry or DEFAULT_REGISTRY).rstrip('/')}/{self.name}/-/{file}"
        remedy = "To use a mirror, set npm_config_registry"
        for _ in range(DOWNLOAD_ATTEMPTS):
            try:
                with urllib.request.urlopen(address, timeout=60, context=_tls_context()) as response:
                    data: bytes = response.read()
            except OSError as error:
                problem = str(error)
                if isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError):
                    remedy = (
                        "This Python does not trust the registry's certificate: set SSL_CERT_FILE to a file of root "
                        "certificates or, with python.org's Python for macOS, run its Install Certificates.command"
                    )
                continue
            if self._matches(data):
                return data
            problem = "it does not match the hash in package-lock.json"
        raise RuntimeError(f"cannot fetch {file}, which the app needs: {problem}. {remedy}")

    def _matches(self, data: bytes) -> bool:
        algorithm, _, expected = self.integrity.partition("-")
        return hashlib.new(algorithm, data).digest() == base64.b64decode(expected)


def _tls_context() -> ssl.SSLContext:
    """python.org's Python for macOS comes with no root certificates, so it borrows the system's."""
    context = ssl.create_default_context()
    if not context.cert_store_stats()["x509_ca"]:
        with suppress(OSError):
            context.load_verify_locations(MACOS_ROOT_CERTIFICATES)
    return context


def _cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "chalker-build")  # noqa: PTH111


def vendor(folder: Path = VENDOR) -> None:
    """Fill the folder, unless it already holds the pinned versions, as it does in an sdist."""
    packages = [Package.pinned(name) for name in WANTED]
    pins = "".join(f"{package.name} {package.version} {package.integrity}\n" for package in packages).encode()
    complete = all((folder / name).is_file() for files in WANTED.values() for name in files.values())
    with suppress(OSError):
        if complete and (folder / "versions.txt").read_bytes() == pins:
            return
    with tempfile.TemporaryDirectory() as staging:
        for package in packages:
            for path, data in package.read(list(WANTED[package.name])).items():
                target = Path(staging, WANTED[package.name][path])
                target.parent.mkdir(exist_ok=True)
                target.write_bytes(data)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for each in Path(staging).iterdir():
            shutil.move(each, folder)
    (folder / "versions.txt").write_bytes(pins)


class VendorHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        vendor()
