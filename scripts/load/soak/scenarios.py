"""Every scenario, by its name on the command line, in the order that they run."""

from .faults import failovers, full_disk, hangs, kills, tampering
from .floods import connections, memory, requests
from .run import Scenario

SCENARIOS: dict[str, Scenario] = {
    "tampering": tampering.checks_notice,
    "kills-sqlite": kills.on_sqlite,
    "kills-postgres": kills.on_postgres,
    "restart": failovers.restart,
    "failover-killed": failovers.from_killed_primary,
    "failover-silent": failovers.from_silent_primary,
    "full-disk-sqlite": full_disk.under_sqlite,
    "full-disk-postgres": full_disk.under_postgres,
    "hanging-services": hangs.services,
    "hanging-verify-webhook": hangs.verify_webhook,
    "idle-connections": connections.idle,
    "slow-clients": connections.slow,
    "challenge-flood": requests.challenges,
    "password-flood": requests.passwords,
    "storage-flood": requests.storage,
    "memory": memory.stays_flat,
}
