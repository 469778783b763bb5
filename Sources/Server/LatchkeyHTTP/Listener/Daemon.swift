import CLatchkeyMicrohttpd
import LatchkeySupport

/// One libmicrohttpd daemon. It parses and writes HTTP, and calls its worker from within ``run()``.
struct Daemon {
    private let handle: OpaquePointer
    private let polling: HTTPEngine.Polling

    /// The worker must outlive the daemon, and `polling` must be able to watch its doorbell.
    init?(for worker: Worker, limits: HTTPLimits, polling: HTTPEngine.Polling) {
        let handle = latchkey_start_daemon(
            polling == .epoll ? 1 : 0, limits.connectionMemory, .max, Unmanaged.passUnretained(worker).toOpaque(),
            { context, handle, _, event in
                guard let worker = Worker.from(context), let handle else { return }
                if event == latchkey_connection_started {
                    if let channel = Channel(handle) { worker.opened(channel) }
                } else {
                    worker.closed(Connection.ID(bitPattern: handle))
                }
            },
            { context, target, handle in
                // Only here is the target seen as sent: libmicrohttpd goes on to decode it in place.
                if let target {
                    Worker.from(context)?.began(Connection.ID(bitPattern: handle), String(cString: target))
                }
                return nil
            },
            { context, handle, path, method, version, upload, uploadSize, _ in
                guard let worker = Worker.from(context), let path, let method, let version, let uploadSize else {
                    return latchkey_no
                }
                let body = UnsafeRawBufferPointer(start: upload, count: upload == nil ? 0 : uploadSize.pointee)
                uploadSize.pointee = 0
                let staysOpen = worker.advance(
                    Connection.ID(bitPattern: handle), line: RequestLine(method: method, path: path, version: version),
                    body: body)
                return staysOpen ? latchkey_yes : latchkey_no
            },
            { context, handle, _, _ in Worker.from(context)?.completed(Connection.ID(bitPattern: handle)) })
        guard let handle else { return nil }
        self.handle = handle
        self.polling = polling
    }

    /// Takes the socket over, and closes it if it cannot be served.
    func adopt(_ socket: Socket, peer: IPAddress) {
        _ = peer.withSocketAddress(port: 0) { MHD_add_connection(handle, socket.descriptor, $0, $1) }
    }

    func sleep(until deadline: ContinuousClock.Instant?, orUntil doorbell: Doorbell) {
        var waits: [Double] = []
        if let deadline { waits.append(((deadline - .now) / .milliseconds(1)).rounded(.up)) }
        var wanted: UInt64 = 0
        if MHD_get_timeout(handle, &wanted) == latchkey_yes { waits.append(Double(wanted)) }
        let milliseconds = waits.min().map { Int32(min(max($0, 0), 3_600_000)) } ?? -1
        switch polling {
        case .epoll: latchkey_wait_epoll(handle, doorbell.descriptor, milliseconds)
        case .portable: latchkey_wait_select(handle, doorbell.descriptor, milliseconds)
        }
    }

    func run() { MHD_run(handle) }

    /// Closes every connection. None may be suspended, or libmicrohttpd aborts the process.
    func stop() { MHD_stop_daemon(handle) }
}

extension HTTPEngine.Polling {
    /// The lowest descriptor that cannot be watched.
    var descriptorLimit: Int { self == .portable ? Int(FD_SETSIZE) : .max }
}

extension Worker {
    fileprivate static func from(_ context: UnsafeMutableRawPointer?) -> Worker? {
        context.map { Unmanaged<Worker>.fromOpaque($0).takeUnretainedValue() }
    }
}
