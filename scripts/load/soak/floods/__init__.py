"""Floods of connections and requests. docs/floods.md describes each scenario."""
