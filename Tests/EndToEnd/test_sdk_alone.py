"""The SDK, with no Latchkey server, as a public client of django-oauth-toolkit."""

import json

import pytest
import sampler
from latchkey_process import ROOT
from toolkit_provider import Toolkit


@pytest.fixture
def provider():
    with Toolkit() as toolkit:
        toolkit.register("notes", "com.example.notes://callback")
        yield toolkit


@pytest.fixture
def app(provider):
    # The toolkit's discovery document does not name its revocation endpoint.
    urls = [provider.issuer + path for path in ("", "/userinfo/", "/revoke_token/")]
    arguments = [ROOT / ".build/debug/ProviderSampler", *urls]
    with sampler.running(*arguments) as process:

        def tell(command):
            print(command, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        yield tell


def test_sign_in_unlock_rotation_and_sign_out(app, provider):
    user_id = app("sign in")
    assert json.loads(app("call"))["sub"] == user_id
    for _ in range(2):
        assert [app("relaunch"), app("call"), app("unlock")] == ["done", "locked", "done"]
        assert json.loads(app("call"))["sub"] == user_id
    assert provider.refresh_tokens == [False, False, True]

    assert [app("sign out"), app("call")] == ["done", "signed_out"]
    assert provider.refresh_tokens == [False, False, False]


def test_the_provider_can_end_the_session(app, provider):
    app("sign in")
    provider.models.RefreshToken.objects.get().revoke()
    assert app("call") == "signed_out"
