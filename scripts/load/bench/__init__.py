"""`make bench`: what a passkey sign-in and a refresh cost. docs/evidence/performance.md explains the figures."""
