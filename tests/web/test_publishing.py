"""`chalker serve`, `chalker site` and the build hook, without a browser."""

import base64
import hashlib
import http.client
import io
import re
import signal
import ssl
import tarfile
import urllib.request
import zipfile
from contextlib import contextmanager

import pytest

import hatch_build
from chalker.web.server import tls_context
from chalker.web.site import build_site
from tests.web.driver import serving


@contextmanager
def running(chalker, *arguments):
    process = chalker.start("serve", "--port", 0, "--no-browser", *arguments)
    try:
        yield re.search(r"https?://\S+", process.stdout.readline().decode())[0]
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.communicate(timeout=30)[1]
        assert process.returncode == 0
    finally:
        process.kill()


@pytest.mark.slow
def test_serve_is_on_loopback_under_a_strict_policy(chalker):
    with running(chalker) as address, urllib.request.urlopen(address) as page:
        assert address.startswith("http://127.0.0.1:")
        assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert b"<title>Chalker</title>" in page.read()


@pytest.mark.parametrize("path", ["/pyproject.toml", "/../pyproject.toml", "/%2e%2e/site.py", "/vendor/"])
def test_nothing_but_the_app_is_served(site, path):
    with serving(site.files) as server:
        connection = http.client.HTTPConnection(*server.server_address)
        connection.request("GET", path)
        assert connection.getresponse().status == 404
        connection.close()


@pytest.mark.slow
def test_serve_speaks_https(chalker, certificate):
    trusting = ssl.create_default_context(cafile=certificate[0])
    with (
        running(chalker, "--cert", certificate[0], "--key", certificate[1]) as address,
        urllib.request.urlopen(address, context=trusting) as page,
    ):
        assert address.startswith("https://")
        assert page.status == 200


def test_serve_says_what_is_wrong(chalker):
    (chalker.folder / "junk.pem").write_text("junk")
    assert "--key needs --cert" in chalker("serve", "--key", "junk.pem", exits=2).stderr
    assert "cannot read gone.pem" in chalker("serve", "--cert", "gone.pem", exits=2).stderr
    assert "must hold a certificate" in chalker("serve", "--cert", "junk.pem", exits=2).stderr
    with serving({}) as other:
        assert "is in use" in chalker("serve", "--port", other.server_address[1], exits=2).stderr


def test_site_updates_its_own_folder_and_keeps_what_was_added(chalker):
    folder = chalker.folder / "www"
    chalker("site", folder)
    [first] = folder.glob("app-*")
    (folder / "CNAME").write_text("mine")
    (chalker.folder / "more.toml").write_text('X01_701 = { ruleSet = "X01", startScore = 701 }')
    chalker("site", folder, "--presets", "more.toml")
    [second] = folder.glob("app-*")
    assert second != first
    assert "X01_701" in (second / "build.js").read_text()
    assert (folder / "CNAME").read_text() == "mine"


def test_site_leaves_other_folders_alone(chalker):
    page = chalker.folder / "index.html"
    page.write_text("mine")
    assert "holds other files" in chalker("site", ".", exits=2).stderr
    assert "is a file" in chalker("site", page, exits=2).stderr
    assert page.read_text() == "mine"
    assert [each for each in chalker.folder.iterdir() if each.name != "home"] == [page]


def test_the_same_sources_give_the_same_site(site):
    assert build_site().files == site.files


def test_a_site_tells_nothing_of_the_users_folders_and_names_what_it_left_out(tmp_path):
    (tmp_path / "rulebooks").mkdir()
    (tmp_path / "rulebooks/short.md").write_text("---\nparent: royal-ur\n---\n")
    (tmp_path / "rulebooks/broken.md").write_text("no front matter")
    (tmp_path / "rulebooks/diary.txt").write_text("private")
    site = build_site(tmp_path)
    [warning] = site.warnings
    assert "broken.md" in warning
    [archive] = (zipfile.ZipFile(io.BytesIO(data)) for name, data in site.files.items() if name.endswith("engine.zip"))
    assert [name.rpartition("/")[2] for name in archive.namelist() if name.startswith("own/")] == ["short.md"]
    assert not any(bytes(tmp_path) in data for data in site.files.values())


def test_every_bundled_work_has_its_licence(site):
    [licences] = (data.decode() for name, data in site.files.items() if name.endswith("licences.txt"))
    assert set(re.findall("=== (.+) ===", licences)) >= {
        "archivo",
        "fflate",
        "htm",
        "marked",
        "openskill",
        "preact",
        "preact-signals",
        "pyodide",
        "python",
        "pyyaml",
    }


def tarball(text):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        member = tarfile.TarInfo("package/index.js")
        member.size = len(text)
        archive.addfile(member, io.BytesIO(text))
    return buffer.getvalue()


def test_the_hook_takes_only_the_pinned_bytes_and_then_needs_no_registry(monkeypatch, tmp_path):
    genuine = tarball(b"genuine")
    package = hatch_build.Package(
        "@scope/thing", "1.0.0", f"sha512-{base64.b64encode(hashlib.sha512(genuine).digest()).decode()}"
    )
    registry = {"@scope/thing/-/thing-1.0.0.tgz": tarball(b"altered")}
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with serving(registry) as mirror:
        monkeypatch.setenv("npm_config_registry", mirror.url())
        with pytest.raises(RuntimeError, match="does not match the hash"):
            package.read(["index.js"])
        registry.update(dict.fromkeys(registry, genuine))
        assert package.read(["index.js"]) == {"index.js": b"genuine"}
        registry.clear()
        assert package.read(["index.js"]) == {"index.js": b"genuine"}


def test_a_python_with_no_root_certificates_borrows_the_systems_or_names_the_remedy(monkeypatch, tmp_path, certificate):
    genuine = tarball(b"genuine")
    package = hatch_build.Package(
        "thing", "1.0.0", f"sha512-{base64.b64encode(hashlib.sha512(genuine).digest()).decode()}"
    )
    for variable in ("XDG_CACHE_HOME", "SSL_CERT_DIR", "SSL_CERT_FILE"):
        monkeypatch.setenv(variable, str(tmp_path / "empty"))
    with serving({"thing/-/thing-1.0.0.tgz": genuine}, tls=tls_context(*certificate)) as mirror:
        monkeypatch.setenv("npm_config_registry", mirror.url())
        with pytest.raises(RuntimeError, match=r"run its Install Certificates\.command"):
            package.read(["index.js"])
        monkeypatch.setattr(hatch_build, "MACOS_ROOT_CERTIFICATES", certificate[0])
        assert package.read(["index.js"]) == {"index.js": b"genuine"}
