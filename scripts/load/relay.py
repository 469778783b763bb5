"""A port in front of another on loopback, which can be made to take connections and bytes and pass nothing on."""

import asyncio
import contextlib
from collections.abc import Callable

Send = Callable[[bytes], None]


class Relay:
    def __init__(self) -> None:
        self.port = 0
        self.held = 0
        """How many connections have been left hanging."""
        self._gate: asyncio.Event | None = None
        # A task that waits on a gate lives only as long as the gate does.
        self._gates: list[asyncio.Event] = []
        self._writers: set[asyncio.StreamWriter] = set()
        self._servers: list[asyncio.Server] = []

    async def start(self, mock: asyncio.Server) -> None:
        """The mock closes with the relay."""
        self._servers.append(mock)
        await self.start_before(mock.sockets[0].getsockname()[1])

    async def start_before(self, port: int) -> None:
        self._back_port = port
        server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self._servers.append(server)
        self.port = server.sockets[0].getsockname()[1]

    def close(self) -> None:
        for each in [*self._servers, *self._writers]:
            each.close()

    def hang(self) -> None:
        self._gate = asyncio.Event()
        self._gates.append(self._gate)

    def recover(self, releasing: bool) -> None:
        """New connections work again. Those that hang go on only with `releasing`."""
        if releasing:
            self._gate.set()
        self._gate = None

    def _tap(self, to_back: Send, to_front: Send) -> tuple[Send, Send]:
        """A subclass can come between the two ends of each connection."""
        return to_back, to_front

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(asyncio.CancelledError):
            back_reader, back_writer = await asyncio.open_connection("127.0.0.1", self._back_port)
            self._writers |= {writer, back_writer}
            to_back, to_front = self._tap(back_writer.write, writer.write)
            await asyncio.gather(
                self._pass_on(reader, to_back, back_writer), self._pass_on(back_reader, to_front, writer)
            )
            self._writers -= {writer, back_writer}

    async def _pass_on(self, reader: asyncio.StreamReader, send: Send, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(65536):
                if self._gate:
                    self.held += 1
                    await self._gate.wait()
                send(data)
        writer.close()
