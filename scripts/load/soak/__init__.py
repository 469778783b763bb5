"""`make soak`: what the server does under faults. docs/evidence/faults.md describes each scenario."""
