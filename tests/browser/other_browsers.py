"""The system's WebKit and Firefox, by WebDriver. Playwright drives only builds of its own."""

import base64
import io
import json
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PIL import Image
from websockets.sync.client import connect

from helpers import write
from served import PATIENCE, eventually, fetch

_SIZE = {"width": 450, "height": 800}
"""WebKit's window cannot be much narrower."""

_BOX_IF_ON_TOP = """(selector, text) => {
    const found = [...document.querySelectorAll(selector)].findLast(
        each => (each.ariaLabel ?? each.textContent).includes(text));
    const arriving = found?.closest("dialog")?.getAnimations().length;
    if (!found || arriving) return null;
    const {left, top, right, bottom} = found.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return found.contains(onTop) ? [left, top, right, bottom] : null;
}"""
_NOTE_ERRORS = """() => {
    window.errorsMet = [];
    addEventListener("error", event => errorsMet.push(event.message));
    addEventListener("unhandledrejection", event => errorsMet.push(String(event.reason)));
    addEventListener("securitypolicyviolation", event => errorsMet.push(event.violatedDirective));
}"""
_ONLY_THE_PROXY = {
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks5_remote_dns": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


class Browser:
    """What a person does, in terms of each browser's `evaluate`, `_perform` and `_screenshot`."""

    pointer = "mouse"

    def __init__(self, stack):
        self._stack, self._log = stack, Path("browser.log").resolve()

    def _start(self, *command, **environment):
        home = Path("browser-home").resolve()
        home.mkdir(exist_ok=True)
        kept = {name: os.environ[name] for name in ("PATH", "DISPLAY") if name in os.environ}
        environment |= kept | {"HOME": str(home), "LANG": "C.UTF-8"}
        self._process = self._stack.enter_context(_running(command, environment, self._log))

    def _once_started(self, look):
        eventually(lambda: look() or self._process.poll() is not None)
        assert self._process.poll() is None, f"see CONTRIBUTING.md: {self._log.read_text()}"
        return look()

    def call(self, function, *arguments):
        return self.evaluate(f"({function})(...{json.dumps(arguments)})")

    def texts(self, selector):
        return self.call("s => [...document.querySelectorAll(s)].map(e => e.innerText)", selector)

    def sees(self, selector, text=""):
        """Its box, once it is in view with nothing over it."""
        try:
            return eventually(lambda: self.call(_BOX_IF_ON_TOP, selector, text))
        except AssertionError:
            shown, errors = self.texts("body"), self.errors()
            raise AssertionError(f"no {selector} {text} in {shown}; errors: {errors}") from None

    def tap(self, selector, text=""):
        left, top, right, bottom = self.sees(selector, text)
        actions = [
            {"type": "pointerMove", "x": int(left + right) // 2, "y": int(top + bottom) // 2},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        source = {"type": "pointer", "id": "hand", "parameters": {"pointerType": self.pointer}}
        self._perform([source | {"actions": actions}])

    def picture(self):
        return Image.open(io.BytesIO(base64.b64decode(self._screenshot()))).convert("RGB")


class WebKit(Browser):
    """Safari's engine, with a mouse: its driver for GTK has no finger."""

    def __init__(self, stack, proxy):
        super().__init__(stack)
        driver = shutil.which("WebKitWebDriver")
        assert driver, "this test needs WebKitWebDriver; see CONTRIBUTING.md"
        port = _free_port()
        self._start(driver, "--host=127.0.0.1", f"--port={port}")
        self._once_started(lambda: _listens(port))
        self._url = f"http://127.0.0.1:{port}/session"
        flags = ["--automation", f"--proxy=socks5://127.0.0.1:{proxy}"]
        wanted = {"webkitgtk:browserOptions": {"args": flags}}
        self._url += "/" + self._ask("", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]
        self._ask("/window/rect", _SIZE)
        self._earlier_errors = []

    def _ask(self, path, body=None):
        method, content = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        status, answer, _ = fetch(self._url + path, method, content)
        assert status == 200, (answer, self._log.read_text())
        return json.loads(answer)["value"]

    def visit(self, link):
        self._load("/url", {"url": link})

    def reload(self):
        self._load("/refresh", {})

    def _load(self, path, body):
        """The driver has no log, so errors are heard only from the page's `load` onwards."""
        self._earlier_errors = self.errors()
        self._ask(path, body)
        self.call(_NOTE_ERRORS)

    def evaluate(self, expression):
        return self._ask("/execute/sync", {"script": f"return {expression}", "args": []})

    def _perform(self, actions):
        self._ask("/actions", {"actions": actions})

    def _screenshot(self):
        return self._ask("/screenshot")

    def errors(self):
        return self._earlier_errors + self.evaluate("window.errorsMet ?? []")


class Firefox(Browser):
    """With a finger."""

    pointer = "touch"

    def __init__(self, stack, proxy):
        super().__init__(stack)
        program = os.environ.get("FIREFOX") or shutil.which("firefox-esr")
        assert program, "this test needs Firefox, or its path in FIREFOX; see CONTRIBUTING.md"
        settings = (_ONLY_THE_PROXY | {"network.proxy.socks_port": proxy}).items()
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in settings]
        profile = write("profile/user.js", "\n".join(lines)).resolve().parent
        flags = "--headless", "--no-remote", "--remote-debugging-port=0"
        self._start(program, *flags, "--profile", profile, MOZ_DISABLE_NONLOCAL_CONNECTIONS="1")
        said = self._once_started(lambda: re.search(r"(ws://\S+)\n", self._log.read_text()))
        self._socket = stack.enter_context(connect(f"{said[1]}/session", proxy=None, max_size=None))
        self._id, self._console = 0, []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]
        self._ask("browsingContext.setViewport", context=self._tab, viewport=_SIZE)

    def _ask(self, method, **params):
        self._id += 1
        self._socket.send(json.dumps({"id": self._id, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE)))["type"] == "event":
            self._console.append(message["params"])
        assert message["type"] == "success", message
        return message["result"]

    def visit(self, link):
        self._ask("browsingContext.navigate", context=self._tab, url=link, wait="complete")

    def reload(self):
        self._ask("browsingContext.reload", context=self._tab, wait="complete")

    def evaluate(self, expression):
        answer = self._ask(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def _perform(self, actions):
        self._ask("input.performActions", context=self._tab, actions=actions)

    def _screenshot(self):
        return self._ask("browsingContext.captureScreenshot", context=self._tab)["data"]

    def errors(self):
        self.evaluate("0")  # to hear all that has been logged
        return [entry["text"] for entry in self._console if entry["level"] == "error"]


@contextmanager
def opened(kind, proxy):
    with ExitStack() as stack:
        yield kind(stack, proxy)


@contextmanager
def _running(command, environment, log):
    """In a group of its own, so that the browser's many processes end with it."""
    with log.open("w") as file:
        process = subprocess.Popen(
            command, env=environment, stdout=file, stderr=file, start_new_session=True
        )
    try:
        yield process
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
