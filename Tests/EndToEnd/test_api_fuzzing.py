"""Requests that schemathesis makes from docs/openapi.json, valid and not. See docs/evidence/fuzzing.md."""

import json
import os
import random
from collections import Counter

import hypothesis
import pytest
import requests
import schemathesis
from api_account import Account, Admin
from api_values import BUNDLE_ID, CLIENT, true_values
from authsignal_device import TENANT
from hypothesis.configuration import set_hypothesis_home_dir
from latchkey_process import PATIENCE_SECONDS, ROOT
from schemathesis import GenerationMode
from schemathesis.checks import content_type_conformance, not_a_server_error, response_schema_conformance
from stand_ins import WebhookReceiver

DOCUMENT = ROOT / "docs/openapi.json"
EXAMPLES = int(os.environ.get("TEST_FUZZ_EXAMPLES", "2"))
SEED = int(os.environ.get("TEST_FUZZ_SEED", "1"))
SECRET = "a-secret-key-for-generated-requests"
CHECKS = [not_a_server_error, content_type_conformance, response_schema_conformance]
# One signs the admin out, and the other tells the fake Apple to fail.
LAST = ["/admin/api/sign-out", "/dev/apple/control"]

set_hypothesis_home_dir(ROOT / ".build/hypothesis")


@pytest.fixture
def site_settings():
    """With --dev, Apple and the provider are built-in fakes and messages stay in the outbox."""
    with WebhookReceiver(SECRET) as receiver:
        yield {
            "LATCHKEY_SECRET_KEY": SECRET,
            "LATCHKEY_TENANT_ID": TENANT,
            "LATCHKEY_REQUESTS_PER_MINUTE": "1000000",
            "LATCHKEY_TRUSTED_PROXIES": "127.0.0.1,::1",
            "LATCHKEY_SIGN_UPS_PER_HOUR": "1000000",
            "LATCHKEY_MAIL_PER_HOUR": "1000000",
            "LATCHKEY_SMS_PER_DAY": "1000000",
            "LATCHKEY_APPS": f"TEAMID1234.{BUNDLE_ID}",
            "LATCHKEY_WEBHOOK_URL": receiver.url,
            "LATCHKEY_APP_ATTEST_ROOT_URL": receiver.url,
            "LATCHKEY_ACTIONS": json.dumps({"wire": {"default": "review"}}),
            "LATCHKEY_PROVIDERS": json.dumps({"google": {}}),
            "LATCHKEY_OPENID_CLIENTS": json.dumps({CLIENT["client_id"]: {"redirectUris": [CLIENT["redirect_uri"]]}}),
        }


def modes(operation):
    """Text in a path or a form cannot be of the wrong type, and schemathesis takes seconds to find that out."""
    can_be_invalid = len(operation.query) or any(body.media_type == "application/json" for body in operation.body)
    return list(GenerationMode) if can_be_invalid else [GenerationMode.POSITIVE]


def generated(operation, mode):
    """The cases are made first and sent afterwards, because a server's state cannot be replayed for shrinking."""
    cases = []

    @hypothesis.seed(SEED)
    @hypothesis.settings(
        max_examples=EXAMPLES,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(operation.as_strategy(mode))
    def collect(case):
        cases.append(case)

    collect()
    return cases


def make_mostly_true(case, account, chance):
    """Most values that the server would look up become true ones. The rest of the request stays as generated."""
    if isinstance(case.body, dict) and case.body and chance.random() < 0.5:
        # One generated field among true ones gets further than many do.
        case.body = dict([chance.choice(sorted(case.body.items()))])
    parts = [part for part in (case.path_parameters, case.query, case.body) if isinstance(part, dict)]
    true = true_values(account, case.method.upper(), case.path, [name for part in parts for name in part])
    for name in [name for name in true if chance.random() < 0.9]:
        next((part for part in parts if name in part), parts[-1])[name] = true[name]


def test_no_request_is_a_server_error_and_every_reply_fits_the_document(site):
    schema = schemathesis.openapi.from_path(DOCUMENT)
    schema.config.generation.update(with_security_parameters=False)
    operations = sorted((found.ok() for found in schema.get_all_operations()), key=lambda each: each.path in LAST)
    admin, chance, http = Admin(site), random.Random(SEED), requests.Session()
    http.trust_env = False
    statuses, working_schemes, working_operations, failures = Counter(), set(), set(), {}

    for operation in operations:
        for case in [case for mode in modes(operation) for case in generated(operation, mode)]:
            account = Account(site, admin)
            make_mostly_true(case, account, chance)
            schemes = chance.choice(operation.definition.raw.get("security") or [{}])
            headers = account.headers(schemes, case.method.upper(), case.path.format_map(case.path_parameters))
            http.cookies.clear()
            reply = case.call(site.url, http, headers, allow_redirects=False, timeout=PATIENCE_SECONDS)
            statuses[reply.status_code] += 1
            if reply.status_code < 400:
                working_schemes.update(schemes)
                working_operations.add(operation.label)
            try:
                case.validate_response(reply, checks=CHECKS)
            except BaseExceptionGroup as group:
                failures.setdefault(operation.label, f"{group.exceptions} {reply.text[:300]}\n{case!r}")

    print(f"\nSeed {SEED}: {statuses.total()} requests, by status: {dict(sorted(statuses.items()))}")
    print(f"{len(working_operations)} of {len(operations)} operations succeeded at least once")
    assert not failures, "\n\n".join(f"{label}: {failure}" for label, failure in failures.items())
    assert working_schemes == json.loads(DOCUMENT.read_text())["components"]["securitySchemes"].keys()
    assert '"level":"error"' not in site.whole_log
    assert site.stop() == 0
