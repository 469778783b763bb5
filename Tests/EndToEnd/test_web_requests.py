"""How many requests latchkey.js makes, and what it does when their replies are lost."""

import other_site
import pytest
from backend import EMAIL, PHONE, eventually
from web_page import PASSWORD

port, page = other_site.port, other_site.page
more_settings, site_settings = other_site.more_settings, other_site.site_settings


@pytest.mark.parametrize("server", ["current", "losing", "older"])
def test_one_request_follows_the_prompt_or_the_code(page, backend, server):
    def check(before, verdict, sign_in):
        page.watch(isOlder=server == "older", lose=[verdict] if server == "losing" else [])
        user = sign_in()["user"]
        more = {"current": [], "losing": [verdict], "older": ["sessions"]}[server]
        assert page.asked == [*before, verdict, *more]
        assert [each["isDeviceBound"] for each in page("latchkey.account.sessions()")] == [True]
        assert page.caller == user["id"]
        page("latchkey.signOut()")

    passkey = "user-authenticators/passkey"
    check(
        ["sign-up", *([f"{passkey}/registration-options"] if server == "older" else []), "prompt"],
        passkey,
        lambda: page.sign_in("newPasskey", username="ada"),
    )
    check([f"{passkey}/authentication-options", "prompt"], "verify/passkey", lambda: page.sign_in("passkey"))
    check([f"{passkey}/authentication-options", "prompt"], "verify/passkey", lambda: page.sign_in("autoFill"))
    page.sign_in("sms", phoneNumber=PHONE)
    check([], "verify/sms", lambda: page.answer("code", code=backend.last_sent(PHONE)["code"]))

    page.sign_in("newPassword", email=EMAIL, password=PASSWORD)
    page.watch()
    page.answer("code", code=backend.last_sent(EMAIL)["code"])
    assert page.asked == ["verify/email-otp", "user-authenticators/password", "sessions"]
    page("latchkey.signOut()")
    check([], "verify/password", lambda: page.sign_in("password", email=EMAIL, password=PASSWORD))

    page.sign_in("emailLink", email=EMAIL)
    secret = backend.last_sent(EMAIL)["url"].replace("=", "#").rpartition("#")[2]
    backend.client("magic-link", {"token": secret, "approved": True})
    check([], "verify/email-magic-link/finalize", lambda: page.answer("approval"))

    def by_apple():
        with page.popup("latchkey.signIn({by: 'apple'})", "Fake Apple"):
            page.tab.fill("Apple Account", "grace@example.com")
            page.tab.press("Continue")
        return page("pending")

    check(["challenge"], "verify/apple", by_apple)


def test_a_page_load_asks_nothing_and_what_the_server_offers_is_cached(page, site):
    page.sign_in("newPasskey", username="ada")
    page.load()
    page.watch()
    assert page("new latchkey.constructor(it).restore()", site.url)["status"] == "signedIn" and page.asked == []
    page("void (await latchkey.serverInfo()).verificationMethods.splice(0)")
    assert "PASSKEY" in page("latchkey.serverInfo()")["verificationMethods"] and page.asked == ["configuration"]
    page.tab.run("const now = Date.now; Date.now = () => now() + 300_000")
    page("latchkey.serverInfo()")
    assert page.asked == ["configuration"] * 2


def test_a_code_outlasts_a_wrong_clock_and_the_loss_of_every_reply(page, backend):
    page.sign_in("emailCode", email=EMAIL)
    page.tab.run("const now = Date.now; Date.now = () => now() - 86_400_000")
    page.watch(lose=["verify/email-otp"] * 3)
    code = backend.last_sent(EMAIL)["code"]
    assert page.failure("last.challenge.answer(it)", {"by": "code", "code": code}) == "network_error"
    assert page.answer("code", code=code)["user"]["email"] == EMAIL
    assert len(page("latchkey.account.sessions()")) == 1


@pytest.mark.parametrize("is_taken_up", [False, True])
def test_a_sign_in_that_is_canceled_too_late_leaves_no_session_unless_it_is_taken_up(page, backend, is_taken_up):
    page.sign_in("emailCode", email=EMAIL)
    code = backend.last_sent(EMAIL)["code"]
    assert (
        page.failure("last.challenge.answer({by: 'code', code: it, signal: AbortSignal.abort()})", code) == "canceled"
    )
    assert page.state["status"] == "signedOut"
    if is_taken_up:
        page.answer("code", code=code)
    else:
        page.sign_in("emailCode", email=EMAIL)
        page.answer("code", code=backend.last_sent(EMAIL)["code"])
    page.load()
    eventually(lambda: len(page("latchkey.account.sessions()")) == 1)
