"""Kills, outages, full disks and hanging services, under a load whose acknowledgements are checked afterwards."""
