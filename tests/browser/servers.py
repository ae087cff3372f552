"""A web server on loopback and a headless Chromium, each for the length of a `with` block."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import expect, sync_playwright

LAPTOP = {"width": 1366, "height": 768}
PATIENCE = 90  # seconds: only a failing test waits this long
_BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def find_chromium():
    """The browser named by CHROMIUM, or else the first on PATH, or else None."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _BROWSER_NAMES)), None)


@contextmanager
def chromium():
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-quic"])
        try:
            yield browser
        finally:
            browser.close()


def new_page(browser, **options):
    """A page the size of a school laptop's screen, with cookies and storage of its own."""
    page = browser.new_page(**{"viewport": LAPTOP, "locale": "en-US", **options})
    page.set_default_timeout(PATIENCE * 1000 / 2)
    return page


def fetch(url, method="GET", headers=None):
    request = urllib.request.Request(url, method=method, headers=headers or {})
    with _DIRECT.open(request, timeout=PATIENCE) as response:
        return response.read()


def isolated_environment(home):
    """The environment with every per-user folder moved under `home`."""
    folders = {
        "HOME": home,
        "USERPROFILE": home,
        "XDG_CONFIG_HOME": home / "config",
        "XDG_DATA_HOME": home / "data",
        "XDG_STATE_HOME": home / "state",
        "IPYTHONDIR": home / "ipython",
        "JUPYTER_CONFIG_DIR": home / "jupyter",
        "JUPYTER_DATA_DIR": home / "jupyter-data",
        "JUPYTER_RUNTIME_DIR": home / "runtime",
    }
    for folder in folders.values():
        folder.mkdir(parents=True, exist_ok=True)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return {**os.environ, "PATH": path, **{name: str(folder) for name, folder in folders.items()}}


@contextmanager
def serve(arguments, folder, home):
    """Run `python *arguments` in `folder`, with "{port}" filled in, and give its URL once it answers."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, *(argument.replace("{port}", str(port)) for argument in arguments)]
    environment = isolated_environment(home)
    log = home / "server.log"
    with log.open("wb") as output:
        server = psutil.Popen(
            command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
    try:
        _wait_for_port(port, server, log)
        yield f"http://127.0.0.1:{port}"
    finally:
        _stop_with_children(server)


def _wait_for_port(port, server, log):
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        with socket.socket() as client:
            if client.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise RuntimeError(f"The server did not start:\n{log.read_text(encoding='utf-8', errors='replace')}")


def _stop_with_children(server):
    if server.poll() is not None:
        return
    family = [server, *server.children(recursive=True)]
    server.terminate()
    for survivor in psutil.wait_procs(family, timeout=10)[1]:
        survivor.kill()
