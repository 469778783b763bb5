"""`make soak`: what the server does under faults. docs/faults.md describes each scenario."""
