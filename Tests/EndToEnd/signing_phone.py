"""A phone that signs statements, written from docs/reference/signed-statements.md."""

import json

from authsignal_device import Phone, base64_text, public_key_of, sign
from cryptography.hazmat.primitives.asymmetric import ec

TRANSFER = [{"label": "Amount", "value": "500.00 EUR"}, {"label": "To", "value": "Zoë Müller, DE89 3704 0044"}]


class SigningPhone(Phone):
    def __init__(self, url, kind):
        super().__init__(url, kind)
        self.approval_key = ec.generate_private_key(ec.SECP256R1())

    def add(self, token, **fields):
        keys = {"approvalKey": public_key_of(self.approval_key), "keyProtection": "BIOMETRICS"}
        self.credential = super().add(token, **keys, **fields)
        return self.credential

    def decide(self, request, decision="approve", number=None):
        terms = ("issuer", "challengeId", "actionCode", "idempotencyKey", "details")
        statement = {"type": "latchkey.approval.v1", "userId": self.credential["userId"], "decision": decision}
        text = json.dumps(statement | {name: request[name] for name in terms if name in request}).encode()
        return self.answer(
            request["challengeId"],
            decision == "approve",
            statement=base64_text(text),
            signature=sign(self.approval_key, text),
            verificationCode=number,
        )
