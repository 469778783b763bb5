// A route is written in these.
@_exported import LatchkeyCore
@_exported import LatchkeyHTTP
