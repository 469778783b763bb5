"""A port in front of a mock, which can be made to take connections and bytes and pass nothing on."""

import asyncio
import contextlib


class Relay:
    def __init__(self) -> None:
        self.port = 0
        self.held = 0
        """How many connections have been left hanging."""
        self._gate: asyncio.Event | None = None
        # A task that waits on a gate lives only as long as the gate does.
        self._gates: list[asyncio.Event] = []
        self._writers: set[asyncio.StreamWriter] = set()

    async def start(self, mock: asyncio.Server) -> None:
        self._mock = mock
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]

    def close(self) -> None:
        for each in [self._server, self._mock, *self._writers]:
            each.close()

    def hang(self) -> None:
        self._gate = asyncio.Event()
        self._gates.append(self._gate)

    def recover(self, releasing: bool) -> None:
        """New connections work again. Those that hang go on only with `releasing`."""
        if releasing:
            self._gate.set()
        self._gate = None

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(asyncio.CancelledError):
            back_reader, back_writer = await asyncio.open_connection(*self._mock.sockets[0].getsockname())
            self._writers |= {writer, back_writer}
            await asyncio.gather(self._pass_on(reader, back_writer), self._pass_on(back_reader, writer))
            self._writers -= {writer, back_writer}

    async def _pass_on(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(65536):
                if self._gate:
                    self.held += 1
                    await self._gate.wait()
                writer.write(data)
        writer.close()
