"""A reverse proxy on loopback that puts a server under a path prefix, and fails when told to."""

import threading
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PREFIX = "/id"


class Proxy(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Relay)
        self.url = f"http://localhost:{self.server_port}{PREFIX}"
        self.upstream_port = None
        self.failures = {}  # A path without the prefix, and the (status, body) to answer it with.
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        status, headers, body = self.answer(self.rfile.read(int(self.headers.get("Content-Length", 0))))
        self.send_response_only(status)
        for name, value in headers:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def answer(self, body):
        if not self.path.startswith(f"{PREFIX}/"):
            return 404, [], b""
        path = self.path.removeprefix(PREFIX)
        if failure := self.server.failures.get(path):
            return failure[0], [], failure[1].encode()
        upstream = HTTPConnection("127.0.0.1", self.server.upstream_port, timeout=120)
        try:
            upstream.request(self.command, path, body, dict(self.headers))
            reply = upstream.getresponse()
            return reply.status, [field for field in reply.getheaders() if field[0] != "Connection"], reply.read()
        finally:
            upstream.close()

    do_GET = do_POST = do_PATCH = do_DELETE = relay
