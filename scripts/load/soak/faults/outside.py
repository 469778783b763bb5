"""A mail server and a webhook receiver on loopback, each behind a relay that can hang."""

import asyncio
import contextlib
import json
import re
from collections.abc import Callable
from typing import Self

from aiosmtpd.smtp import SMTP, Envelope

from ...connection import LENGTH, Json
from ...relay import Relay


async def serve_json(answer: Callable[[str, bytes], Json]) -> Relay:
    """`answer` gets each request's path and body."""

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(ConnectionError, asyncio.IncompleteReadError, asyncio.CancelledError):
            while True:
                head = await reader.readuntil(b"\r\n\r\n")
                body = await reader.readexactly(int(length[1]) if (length := LENGTH.search(head)) else 0)
                reply = json.dumps(answer(head.split()[1].decode(), body)).encode()
                writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(reply), reply))
        writer.close()

    relay = Relay()
    await relay.start(await asyncio.start_server(serve, "127.0.0.1", 0))
    return relay


class Outside:
    def __init__(self) -> None:
        self.codes: dict[str, str] = {}
        self.created_users: set[str] = set()

    async def __aenter__(self) -> Self:
        self.mail = Relay()
        loop = asyncio.get_running_loop()
        await self.mail.start(await loop.create_server(lambda: SMTP(self, hostname="localhost"), "127.0.0.1", 0))
        self.webhook = await serve_json(self._receive_event)
        return self

    async def __aexit__(self, *_: object) -> None:
        self.mail.close()
        self.webhook.close()

    @property
    def settings(self) -> dict[str, str]:
        return {
            "LATCHKEY_SMTP_URL": f"smtp://127.0.0.1:{self.mail.port}",
            "LATCHKEY_MAIL_FROM": "login@example.com",
            "LATCHKEY_WEBHOOK_URL": f"http://127.0.0.1:{self.webhook.port}/events",
            # A fast machine's crowd would reach the limits that are meant for floods.
            "LATCHKEY_SIGN_UPS_PER_HOUR": "1000000",
            "LATCHKEY_MAIL_PER_HOUR": "1000000",
        }

    async def handle_DATA(self, server: SMTP, session: object, envelope: Envelope) -> str:
        if found := re.search(rb"^One-Time-Code: code=(\d+)", envelope.content, re.MULTILINE):
            self.codes[envelope.rcpt_tos[0]] = found[1].decode()
        return "250 OK"

    def _receive_event(self, path: str, body: bytes) -> None:
        event = json.loads(body)
        if event["type"] == "user.created":
            self.created_users.add(event["data"]["userId"])
