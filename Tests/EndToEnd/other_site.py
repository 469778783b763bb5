"""Fixtures for latchkey.js in Chromium, on a site of another origin whose API is the FastAPI example."""

import json
from contextlib import contextmanager

import guards
import pytest
from browser import Tab
from deployment import free_port
from web_page import WebPage


@pytest.fixture(scope="module")
def port():
    return free_port()


@pytest.fixture
def more_settings():
    return {}


@pytest.fixture
def site_settings(port, more_settings):
    origin = f"http://localhost:{port}"
    providers = {"LATCHKEY_PROVIDERS": json.dumps({"google": {}}), "LATCHKEY_REDIRECT_URLS": f"{origin}/site"}
    return {"LATCHKEY_ORIGINS": origin} | providers | more_settings


# It notes each request and prompt. It can lose a successful reply, or take out what an older server would ignore.
WATCH = """
const { isOlder, lose = [] } = arguments[0];
window.asked = [];
if (!window.real) {
  window.real = fetch;
  for (const name of ["get", "create"]) {
    const prompt = navigator.credentials[name].bind(navigator.credentials);
    navigator.credentials[name] = (options) => (asked.push("prompt"), prompt(options));
  }
}
window.fetch = async (url, init) => {
  if (typeof url !== "string") return real(url, init);
  const path = url.split("/v1/client/")[1];
  asked.push(path);
  if (isOlder && init.body) {
    const { session, isForSheet, passkey, ...body } = JSON.parse(init.body);
    if (session) delete init.headers.DPoP;
    init.body = JSON.stringify(body);
  }
  const response = await real(url, init);
  if (response.ok && lose[0] === path) throw new TypeError(`Lost the reply to ${lose.shift()}`);
  return response;
};
"""


class Page(WebPage):
    """In a tab of Chromium's, with an authenticator that is always touched."""

    def __init__(self, driver, url):
        self.tab = Tab(driver)
        self.tab.add_authenticator(synced=True).send("setAutomaticPresenceSimulation", enabled=True)
        super().__init__(driver, url)

    def watch(self, **faults):
        self.driver.execute_script(WATCH, faults)

    @property
    def asked(self):
        """The requests and prompts since `watch`, in order."""
        return self("asked")

    @contextmanager
    def popup(self, source, words):
        """Starts `source` from a press, and afterwards leaves its promise in `pending`."""
        driver, known = self.tab.driver, set(self.tab.driver.window_handles)
        self.tab.run(f"document.querySelector('button').onclick = () => (window.pending = {source})")
        self.tab.press("Go")
        [window] = self.tab.wait_until(lambda: set(driver.window_handles) - known)
        driver.switch_to.window(window)
        self.tab.wait_until(lambda: words in self.tab.text)
        yield
        driver.switch_to.window(self.handle)
        self.tab.wait_until(lambda: window not in driver.window_handles)


@pytest.fixture
def page(chromium, site, port, tmp_path):
    with guards.fastapi(site, tmp_path, port=port) as api:
        page = Page(chromium, f"{api.url}/site")
        yield page
        chromium.switch_to.window(page.handle)
        page.tab.devtools("Storage.clearDataForOrigin", origin=api.url, storageTypes="all")
        page.tab.close()
