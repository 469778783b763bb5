"""Floods of connections and requests. docs/evidence/floods.md describes each scenario."""
