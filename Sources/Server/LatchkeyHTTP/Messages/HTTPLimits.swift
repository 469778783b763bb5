/// What one listener puts up with. Each default is well above real use.
package struct HTTPLimits: Sendable {
    /// A larger body is 413. No more than this is ever held in memory.
    package var bodyBytes = 256 * 1024
    /// How much of a refused body is read and dropped, so that a client which sends before it reads sees the refusal.
    package var discardedBytes = 32 * 1024 * 1024
    /// A longer path and query is 414.
    package var targetBytes = 8 * 1024
    /// More parameters in a query is 414.
    package var queryParameters = 128
    /// More bytes of header names and values, in all, is 431.
    package var headerBytes = 32 * 1024
    /// More header fields is 431.
    package var headerCount = 128
    /// The time from a request's first line to its last byte, however steadily it trickles in. Longer is 408.
    package var requestDeadline = Duration.seconds(30)
    /// How long a client may take to start a request or to read a response. It outlasts a load balancer's usual minute,
    /// so that the balancer is the one to close.
    package var idleTimeout = Duration.seconds(75)
    /// A further connection takes the place of the one whose client has kept the server waiting longest. It is 503 if
    /// all are being handled. The system's limit on open files, or the portable mode's, may lower this.
    package var connections = 2048
    /// A request with more bytes than this, head and body together, is large.
    package var smallRequestBytes = 8 * 1024
    /// What all large requests may hold until they are answered. Past it, the oldest that is still arriving is 503.
    package var largeRequestMemory = 16 * 1024 * 1024
    /// How long ``HTTPListener/stop()`` waits for requests in flight. One that is still running then gets 503.
    package var stopDeadline = Duration.seconds(10)

    package init() {}

    /// libmicrohttpd's buffer for one connection. It keeps a second copy of the cookies, and answers a head that does
    /// not fit with its own 414 or 431.
    var connectionMemory: Int { targetBytes + 2 * headerBytes + 16 * 1024 }
}
