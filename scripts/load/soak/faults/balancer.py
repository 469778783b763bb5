"""Sends each request to any node, and again until it has a definite answer."""

import asyncio
import random
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from ...connection import Connection, Json, Refused
from ...node import BACKEND, Node
from ..run import Failed, require
from .waiting import PATIENCE_SECONDS

Headers = dict[str, str]
LOST = 0
# Well within the time after which the server closes an idle connection.
REUSE_SECONDS = 10


@dataclass(frozen=True)
class Request:
    line: str
    body: Json = None
    headers: Headers | Callable[[], Headers] | None = None
    """A function makes them afresh for each try."""
    address: str = "10.0.0.1"

    @classmethod
    def from_backend(cls, line: str, body: Json = None) -> "Request":
        return cls(line, body, BACKEND)


@dataclass
class Answer:
    status: int
    outcome: str
    """`ok`, the error's code, or the `failureReason` of a reply that is not verified."""
    body: Json = None
    follows_doubt: bool = False
    """An earlier try got 503 or no answer, and may have been committed."""


@dataclass(frozen=True)
class Try:
    node: Node
    status: int
    ended: float
    seconds: float


class Balancer:
    def __init__(self, nodes: list[Node], chance: random.Random) -> None:
        self.nodes = nodes
        self.tries: list[Try] = []
        self._chance = chance
        self._idle: dict[int, list[tuple[Connection, float]]] = defaultdict(list)

    async def settle(self, request: Request) -> Answer:
        deadline, follows_doubt = time.monotonic() + PATIENCE_SECONDS, False
        while time.monotonic() < deadline:
            node, started = self._chance.choice(self.nodes), time.monotonic()
            answer = await self.send(request, node)
            self.tries.append(Try(node, answer.status, time.monotonic(), time.monotonic() - started))
            if answer.status not in (LOST, 503):
                answer.follows_doubt = follows_doubt
                return answer
            follows_doubt = True
            await asyncio.sleep(0.2 if answer.status == 503 else 0)
        raise Failed(f"{request.line} was unavailable for {PATIENCE_SECONDS} s.")

    async def get(self, request: Request) -> Json:
        answer = await self.settle(request)
        require(answer.outcome == "ok", f"{request.line} answered {answer}")
        return answer.body

    async def send(self, request: Request, node: Node) -> Answer:
        """One try. Only a node that was killed may leave it unanswered."""
        process = node.process
        headers = request.headers() if callable(request.headers) else request.headers
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                connection = self._reusable(process.pid) or await Connection.open(node.port)
                connection.address = request.address
                body = await connection.call(request.line, request.body, headers)
            is_refused = isinstance(body, dict) and body.get("isVerified") is False
            answer = Answer(200, body.get("failureReason", "not verified") if is_refused else "ok", body)
        except Refused as refusal:
            require(refusal.status < 500 or refusal.code == "temporarily_unavailable", str(refusal))
            answer = Answer(refusal.status, refusal.code)
        except TimeoutError:
            raise Failed(f"{request.line} had no answer in {PATIENCE_SECONDS} s.") from None
        except ConnectionError:
            require(process is not node.process, f"A node that was not killed dropped {request.line}.")
            return Answer(LOST, "lost")
        self._idle[process.pid].append((connection, time.monotonic()))
        return answer

    def _reusable(self, pid: int) -> Connection | None:
        while self._idle[pid]:
            connection, since = self._idle[pid].pop()
            if time.monotonic() - since < REUSE_SECONDS:
                return connection
            connection.close()
        return None
