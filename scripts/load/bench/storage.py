"""What a bound sign-in adds to SQLite: the growth of the pages in use, with each table's indexes."""

from collections import Counter

from ..connection import Connection
from ..node import Node
from ..people import Person, populate
from .measure import for_each
from .run import Run

PEOPLE = 1000
# With fewer, whole pages of 4,096 bytes would be too coarse a measure.
SIGN_INS = 4000
# Their rows expire within minutes.
PASSING = {"marks", "receipts"}


async def bytes_stored(run: Run) -> None:
    for name, names_device in [("bound sign-in", False), ("bound sign-in that names its device", True)]:
        growth = await growth_by_table(run.node(f"storage-{names_device}"), names_device)
        at_once = sum(growth.values())
        lasting = sum(size for table, size in growth.items() if table not in PASSING)
        tables = ", ".join(f"{table} {size:.0f}" for table, size in growth.items() if abs(size) >= 0.5)
        run.report(f"Stored for a {name}: {at_once:.0f} bytes at once, {lasting:.0f} lasting ({tables})")
        run.at_most(1200, f"Bytes for a {name}, at once", at_once, digits=0)
        run.at_most(1200, f"Bytes for a {name}, lasting", lasting, digits=0)


async def growth_by_table(node: Node, names_device: bool) -> dict[str, float]:
    """In bytes for each sign-in, with the largest first."""

    async def sign_in(connection: Connection, number: int) -> None:
        await Person(number % PEOPLE).sign_in(connection, is_bound=True, names_device=names_device)

    populate(node, PEOPLE)
    with node:
        # A person's first sign-in also fills in the imported rows, which happens only once.
        await for_each(node, range(PEOPLE), sign_in)
        before = bytes_by_table(node)
        await for_each(node, range(SIGN_INS), sign_in)
        growth = bytes_by_table(node)
    growth.subtract(before)
    return {table: size / SIGN_INS for table, size in growth.most_common()}


def bytes_by_table(node: Node) -> Counter[str]:
    query = "SELECT tbl_name, SUM(pgsize) FROM dbstat JOIN sqlite_schema USING (name) GROUP BY tbl_name"
    return Counter(dict(node.query(query)))
