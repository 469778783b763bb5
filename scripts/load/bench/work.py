"""The units of work that are measured."""

import random

from ..connection import Connection
from ..node import Node
from ..people import Person
from .measure import CONNECTIONS, Unit, for_each


def signing_in(users: int, is_bound: bool = False) -> Unit:
    return lambda connection, chance: Person(chance.randrange(users)).sign_in(connection, is_bound)


def travelling(person: Person) -> Person:
    """At an address of its own each time, so that the limit on one address is never reached."""
    person.address = "10.{}.{}.{}".format(*random.randbytes(3))
    return person


def holders(users: int) -> list[int]:
    """Whose sessions are refreshed: enough that two connections seldom want the same one."""
    return random.sample(range(users), min(users, 30 * CONNECTIONS))


class BoundSessions:
    def __init__(self) -> None:
        self._sessions: list[tuple[Person, str]] = []

    async def begin(self, node: Node, users: int) -> None:
        async def sign_in(connection: Connection, number: int) -> None:
            person = Person(number)
            self._sessions.append((person, (await person.sign_in(connection, is_bound=True))["refreshToken"]))

        await for_each(node, holders(users), sign_in)

    async def refresh(self, connection: Connection, chance: random.Random) -> None:
        person, token = chance.choice(self._sessions)
        await person.refresh_bound(connection, token)

    async def refresh_elsewhere(self, connection: Connection, chance: random.Random) -> None:
        """A new address makes the server rewrite the session, as the first refresh in an hour does."""
        person, token = chance.choice(self._sessions)
        await travelling(person).refresh_bound(connection, token)
