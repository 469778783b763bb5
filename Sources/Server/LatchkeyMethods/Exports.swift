// Every method is written in these.
@_exported import LatchkeyMethodNames
@_exported import LatchkeyRouting
