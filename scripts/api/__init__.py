"""What the package promises: its public declarations."""
