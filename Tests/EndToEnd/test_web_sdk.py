"""latchkey.js in Chromium, on a site of another origin whose API is the FastAPI example."""

import gzip
import json
import re

import other_site
import pyotp
import pytest
import requests
from backend import EMAIL, PHONE, eventually, next_code
from customer import Customer
from latchkey_process import PATIENCE_SECONDS, ROOT
from web_page import PASSWORD

port, page = other_site.port, other_site.page
more_settings, site_settings = other_site.more_settings, other_site.site_settings


def test_a_session_outlasts_a_reload_an_outage_and_a_wrong_clock_and_ends_in_every_tab(page, site, chromium, backend):
    assert page.state == {"status": "signedOut", "reason": "no_session"}
    ada = page.sign_in("newPasskey", username="ada")["user"]
    assert page.caller == ada["id"] and ada["username"] == "ada"
    [session] = page("latchkey.account.sessions()")
    assert (
        session["isDeviceBound"]
        and session["sdk"] == "js/" + json.loads((ROOT / "Web/package.json").read_text())["version"]
    )
    assert page("[localStorage.length, sessionStorage.length, document.cookie]") == [0, 0, ""]
    kept = f"(await (await import('/source/store.js')).access('{site.url}'))"
    assert page(f"{kept}.session.key.privateKey.extractable") is False

    assert site.stop() == 0
    page(f"(window.cold = new (await import('{site.url}/sdk/latchkey.js')).Latchkey('{site.url}')).restore()")
    assert page.failure("cold.fetch('/notes')") == "network_error"
    assert page("cold.state")["user"]["id"] == ada["id"]
    site.start()
    page.load()
    page.tab.run("const now = Date.now; Date.now = () => now() - 86_400_000")
    assert page.caller == ada["id"]

    other = other_site.Page(chromium, page.url)
    assert other.state["user"]["id"] == ada["id"]
    refreshes = site.whole_log.count("/sessions/refresh")
    assert other("Promise.all([1, 2, 3].map(async () => (await latchkey.fetch('/notes')).status))") == [200] * 3
    assert site.whole_log.count("/sessions/refresh") <= refreshes + 2, "more than one refresh and its preflight"
    with other.tab.offline():
        other("latchkey.signOut()")
        eventually(lambda: page.state == {"status": "signedOut", "reason": "requested"})
        assert page("heard.at(-1)") == "signedOut" and page.failure("latchkey.fetch('/notes')") == "signed_out"
        chromium.switch_to.window(other.handle)
    other.tab.close()
    page.load()
    eventually(lambda: "session.ended" in json.dumps(backend.call("GET", f"users/{ada['id']}/audit-events")))

    assert page.sign_in("passkey")["user"]["id"] == ada["id"]
    backend.call("POST", "sessions/user/revoke", {"userId": ada["id"]})
    assert page.failure("latchkey.account.refresh()") == "signed_out"
    assert page.state == {"status": "signedOut", "reason": "session_ended"}


# It holds back the reply to the next request until `release()`.
HOLD = """
const real = fetch;
window.fetch = async (...request) => {
  window.fetch = real;
  const response = await real(...request);
  await new Promise((resolve) => (window.release = resolve));
  return response;
};
"""


@pytest.mark.parametrize(
    "more_settings", [{"LATCHKEY_TOKEN_CLAIMS": json.dumps({"plan": "custom.plan"}), "LATCHKEY_PUBLIC_CUSTOM": "plan"}]
)
def test_refresh_brings_a_new_plan_to_the_token_and_the_profile(page, backend):
    def plan_in_token():
        return page("(await (await latchkey.fetch('/notes')).json()).claims.plan")

    def buy(plan):
        backend.call("PATCH", f"users/{ada['id']}/custom", {"plan": plan})

    assert page.failure("latchkey.refresh()") == "signed_out"
    ada = page.sign_in("newPasskey", username="ada")["user"]
    buy("pro")
    assert plan_in_token() is None
    assert page("latchkey.refresh()")["custom"] == page.state["user"]["custom"] == {"plan": "pro"}
    assert plan_in_token() == "pro"

    # A refresh from before the purchase does not answer one from after it.
    page.tab.run(HOLD)
    page("void latchkey.refresh()")
    eventually(lambda: page("'release' in window"))
    buy("team")
    assert page("(setTimeout(release, 200), latchkey.refresh())")["custom"] == {"plan": "team"}
    assert plan_in_token() == "team"

    with page.tab.offline():
        assert page.failure("latchkey.refresh()") == "network_error"
    assert page.caller == ada["id"]
    backend.call("POST", "sessions/user/revoke", {"userId": ada["id"]})
    assert page.failure("latchkey.refresh()") == "signed_out"
    assert page.state == {"status": "signedOut", "reason": "session_ended"}


def test_only_the_servers_own_invalid_grant_signs_out(page):
    ada = page.sign_in("newPasskey", username="ada")["user"]
    refusal = {"error": "invalid_grant"}
    for status, body in [
        (502, "<html>"),
        (200, "<html>"),
        (401, refusal),
        (503, {"error": "unavailable", "errorDescription": "."}),
    ]:
        page.load()
        page(
            "void (window.fetch = async () => new Response(it[1], {status: it[0]}))",
            [status, body if isinstance(body, str) else json.dumps(body)],
        )
        assert page.failure("latchkey.account.refresh()") in ("network_error", "unavailable")
    page.load()
    assert page.caller == ada["id"]
    assert page.failure("latchkey.fetch('http://api.example/notes')") == "invalid_configuration"


def test_a_password_a_second_factor_and_the_account(page, backend):
    assert (
        page.failure("latchkey.signIn(it)", {"by": "newPassword", "email": EMAIL, "password": "password"})
        == "weak_password"
    )
    assert page.sign_in("newPassword", email=EMAIL, password=PASSWORD)["step"] == "needsCode"
    code = backend.last_sent(EMAIL)["code"]
    wrong = f"{(int(code) + 1) % 1_000_000:06}"
    assert page.failure("last.challenge.answer(it)", {"by": "code", "code": wrong}) == "invalid_code"
    ada = page.answer("code", code=f" {code[:3]} {code[3:]}")["user"]

    page.begin("latchkey.account.addAuthenticator()")
    app = pyotp.TOTP(page.answer("new", method="AUTHENTICATOR_APP")["challenge"]["sent"]["secret"])
    assert page.answer("code", code=app.now())["step"] == "passed"
    codes = page("latchkey.account.makeRecoveryCodes()")
    assert page("latchkey.account.update(it)", {"displayName": "Ada"})["displayName"] == "Ada"
    assert page("latchkey.account.updatePreferences(it)", {"theme": "dark"})["preferences"] == {"theme": "dark"}
    page("latchkey.signOut()")

    assert page.failure("latchkey.signIn(it)", {"by": "password", "email": EMAIL, "password": "no"}) == "wrong_password"
    second = page.sign_in("password", email=EMAIL, password=PASSWORD)
    assert second["step"] == "needsSecondFactor" and "AUTHENTICATOR_APP" in second["challenge"]["methods"]
    assert page.answer("code", method="AUTHENTICATOR_APP", code=next_code(app))["user"]["id"] == ada["id"]
    page.begin("latchkey.account.addAuthenticator()")
    assert page.answer("newPasskey")["step"] == "passed"

    page.load()
    [passkey] = [
        each["userAuthenticatorId"]
        for each in page("latchkey.account.authenticators()")
        if "webauthnCredential" in each
    ]
    assert page.failure("latchkey.account.removeAuthenticator(it)", passkey) == "reauthentication_required"
    page.begin("latchkey.account.reauthenticate()")
    assert page.answer("password", password=PASSWORD)["step"] == "needsSecondFactor"
    assert page.answer("code", method="RECOVERY_CODE", code=codes[0])["step"] == "passed"
    page("latchkey.account.renameAuthenticator(it, 'Laptop')", passkey)
    assert "Laptop" in json.dumps(page("latchkey.account.export()"))
    page("latchkey.account.removeAuthenticator(it)", passkey)
    assert "PASSKEY" not in backend.methods(ada["id"])
    page("latchkey.account.delete()")
    assert page.state == {"status": "signedOut", "reason": "account_deleted"}


@pytest.mark.parametrize(
    "more_settings",
    [
        {
            "LATCHKEY_REQUIRE_SECOND_FACTOR": "true",
            "LATCHKEY_TERMS_VERSION": "1",
            "LATCHKEY_TERMS_URL": "https://example.com/t",
        }
    ],
)
def test_a_link_an_enrolment_and_terms_come_in_turn(page, backend):
    assert page.sign_in("emailLink", email=EMAIL)["step"] == "needsApproval"
    secret = backend.last_sent(EMAIL)["url"].replace("=", "#").rpartition("#")[2]
    backend.client("magic-link", {"token": secret, "approved": True})
    enrolment = page.answer("approval")
    assert enrolment["step"] == "needsEnrollment" and "PASSKEY" in enrolment["challenge"]["enrollableMethods"]
    terms = page.answer("newPasskey")["terms"]
    assert "dueTerms" not in page("latchkey.account.accept(it)", terms)
    page("latchkey.signOut()")
    assert page.sign_in("autoFill")["user"]["email"] == EMAIL
    assert page.sign_in("sms", phoneNumber=PHONE)["step"] == "needsCode"
    assert page.answer("code", code=backend.last_sent(PHONE)["code"])["step"] == "needsEnrollment"


def test_a_passkey_signs_the_transfer_that_the_page_was_shown(page, backend):
    ada = page.sign_in("newPasskey", username="ada")["user"]
    details = [{"label": "To", "value": "Zoë Müller"}, {"label": "Amount", "value": "500.00 €"}]
    token = backend.track(ada["id"], "transfer", details=details)["token"]
    assert page.begin("latchkey.challenge(it)", token)["transaction"]["details"] == details
    asked = {"token": page.answer("passkey")["proof"], "userId": ada["id"], "details": details, "requireProof": True}
    passed = backend.call("POST", "validate", asked)
    assert passed["isValid"] and passed["signed"]["details"] == details


def test_apple_and_a_provider_sign_in_and_reauthenticate_from_another_origin(page):
    tab = page.tab
    with page.popup("latchkey.signIn({by: 'apple'})", "Fake Apple"):
        tab.driver.close()
    assert page.failure("pending") == "canceled"
    with page.popup("latchkey.signIn({by: 'apple'})", "Fake Apple"):
        tab.fill("Apple Account", "grace@example.com")
        tab.fill("First name", "Grace")
        tab.press("Continue")
    grace = page("pending")["user"]
    assert grace["givenName"] == "Grace"

    assert (
        page.failure("latchkey.signIn({by: 'provider', provider: 'google', signal: AbortSignal.abort()})") == "canceled"
    )
    tab.run("latchkey.signIn({by: 'provider', provider: 'google'})")
    tab.press("Sign in")
    page.wait_for_load()
    assert tab.driver.current_url == page.url
    assert page("returned")["user"]["email"] == EMAIL and page.caller != grace["id"]
    assert [each["id"] for each in page.begin("latchkey.account.reauthenticate()")["providers"]] == ["google"]
    with page.popup("last.challenge.answer({by: 'provider', provider: 'google'})", "Fake provider"):
        tab.press("Sign in")
    assert page("pending")["step"] == "passed"


def test_the_readmes_page_runs(page, site):
    [source] = re.findall(r"```js\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    assert len(source.splitlines()) <= 10
    ada = page.sign_in("newPasskey", username="ada")["user"]
    page("latchkey.signOut()")
    source = source.replace("https://auth.example.com", site.url).replace("https://api.example.com", page.url[:-5])
    module = "import(URL.createObjectURL(new Blob([it], {type: 'text/javascript'})))"
    assert page(f"(await {module}).notes.json()", source + "export { notes };")["user"] == ada["id"]


def test_the_sources_run_as_they_are(page, site):
    """The server links them into one file, and a package has them apart."""
    page("void (await import('/source/elements.js'))")
    element = "Object.assign(document.body, {innerHTML: `<latchkey-sign-in server='${it}'></latchkey-sign-in>`})"
    page(f"void {element}", site.url)
    ada = Customer(page.driver)
    ada.press("Create an account")
    ada.fill("Username", "ada", "Create a passkey")
    assert eventually(lambda: page.state.get("user"))["username"] == "ada"


def test_a_security_key_passes_a_backends_challenge(page, backend):
    page.tab.add_authenticator("usb").send("setAutomaticPresenceSimulation", enabled=True)
    page.sign_in("emailCode", email=EMAIL)
    ada = page.answer("code", code=backend.last_sent(EMAIL)["code"])["user"]
    page.begin("latchkey.account.addAuthenticator()")
    assert page.answer("newSecurityKey")["step"] == "passed"
    assert page.failure("last.challenge.answer(it)", {"by": "newPassword", "password": PASSWORD}) == "invalid_request"
    assert "SECURITY_KEY" in page.begin("latchkey.challenge(it)", backend.track(ada["id"])["token"])["methods"]
    assert backend.validate(page.answer("securityKey")["proof"])["verificationMethod"] == "SECURITY_KEY"


def test_a_sign_in_whose_session_could_not_begin_is_resumed(page, backend):
    page.sign_in("emailCode", email=EMAIL)
    page.watch(isOlder=True, lose=["sessions"])
    answer = "last.challenge.answer({by: 'code', code: it}).catch((error) => (window.lost = error).code)"
    assert page(answer, backend.last_sent(EMAIL)["code"]) == "network_error"
    assert page("lost.resume()")["user"]["email"] == EMAIL
    assert len(page("latchkey.account.sessions()")) == 1


def test_the_sdk_is_one_small_file_and_cacheable_from_any_origin(site):
    def get(name, **headers):
        return requests.get(f"{site.url}/sdk/{name}", headers=headers, timeout=PATIENCE_SECONDS)

    sdk = get("latchkey.js")
    assert not re.search(r"^import ", sdk.text, re.MULTILINE) and len(gzip.compress(sdk.content)) < 25_000
    assert len({get(name).headers["ETag"] for name in ("latchkey.js", "elements.js", "elements.css")}) == 3
    again = get("latchkey.js", **{"If-None-Match": "W/" + sdk.headers["ETag"]})
    assert (again.status_code, again.content, again.headers["Access-Control-Allow-Origin"]) == (304, b"", "*")
    assert get("latchkey.js", **{"If-None-Match": '"other"'}).status_code == 200
    assert get("package.json").status_code == 404


def test_a_page_loads_four_files_and_then_only_asks_whether_they_changed(visitor, tab):
    files = "return performance.getEntriesByType('resource').filter((each) => each.initiatorType !== 'fetch')"
    visitor.sign_up()
    visitor.open("/account")
    visitor.wait_for_account()
    loaded = {each["name"].removeprefix(visitor.url): each["transferSize"] for each in tab.run(files)}
    assert loaded.keys() == {"/assets/account.js", "/sdk/latchkey.js", "/assets/base.css", "/assets/icon.svg"}
    assert max(loaded.values()) <= 300, "Chromium counts 300 bytes for the headers of a 304"
