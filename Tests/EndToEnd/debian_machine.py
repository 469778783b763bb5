"""A Debian root that scripts/check-dist has made, booted with systemd in a container of its own."""

import subprocess
from pathlib import Path

from backend import eventually
from latchkey_process import PATIENCE_SECONDS

ENVIRONMENT = {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", "DEBIAN_FRONTEND": "noninteractive"}


class DebianMachine:
    """`template`, booted on this process's network. What changes in it is thrown away. Use it in a `with` block."""

    def __init__(self, template, folder):
        self.template, self.console = template, folder / "console"

    def __enter__(self):
        command = ["systemd-nspawn", "--boot", "--register=no", "--console=read-only", "--link-journal=no"]
        # With no systemd outside, there is none to ask for a scope.
        command += ["--keep-unit"] * (not Path("/run/systemd/system").exists())
        with self.console.open("w") as console:
            self.container = subprocess.Popen(
                [*command, "--resolv-conf=off", "--volatile=overlay", "--directory", self.template],
                stdin=subprocess.DEVNULL,
                stdout=console,
                stderr=console,
            )
        try:
            eventually(self._has_booted)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.container.terminate()
        self.container.wait(PATIENCE_SECONDS)

    def _has_booted(self):
        assert self.container.poll() is None, self.console.read_text()
        pid = self.container.pid
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        # Until systemd has begun, the child may still have the outer root.
        if len(children) != 1 or not Path(f"/proc/{children[0]}/root/var/tmp/latchkey.deb").exists():
            return False
        self.init = children[0]
        return self.attempt("systemctl is-system-running").stdout.strip() in ("running", "degraded")

    def attempt(self, script):
        """Run a line of shell as root, from root's home."""
        return subprocess.run(
            ["nsenter", "--target", self.init, "--all", "sh", "-ec", f"cd /root; {script}"],
            env=ENVIRONMENT | {"HOME": "/root"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=5 * PATIENCE_SECONDS,
        )

    def run(self, script, status=0):
        """Returns all that the line wrote."""
        result = self.attempt(script)
        assert result.returncode == status, f"{script}\n{result.stdout}"
        return result.stdout

    def path(self, inside):
        return Path(f"/proc/{self.init}/root{inside}")
