import CLatchkeyMicrohttpd

#if canImport(Darwin)
import Darwin
#else
import Glibc
#endif

/// A system call that failed.
struct SystemFailure: Error, CustomStringConvertible {
    var code = errno

    var description: String { String(cString: strerror(code)) }
}

/// What the listener asks of the process as a whole.
enum System {
    static var coreCount: Int { max(sysconf(Int32(_SC_NPROCESSORS_ONLN)), 1) }

    /// Writing to a client that has gone must be an error, not the end of the process.
    static func ignoreBrokenPipes() { signal(SIGPIPE, SIG_IGN) }

    /// Raises the soft limit on open files towards `wanted`, and returns how many of them may be open.
    static func allowOpenFiles(_ wanted: Int) -> Int {
        var limit = rlimit()
        guard getrlimit(latchkey_open_files, &limit) == 0, limit.rlim_cur < wanted else { return wanted }
        var raised = rlimit(rlim_cur: min(rlim_t(wanted), limit.rlim_max), rlim_max: limit.rlim_max)
        return Int(setrlimit(latchkey_open_files, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur)
    }

    static func makeNonBlocking(_ descriptor: Int32) {
        _ = fcntl(descriptor, F_SETFL, fcntl(descriptor, F_GETFL) | O_NONBLOCK)
        _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
    }
}

/// A pipe with which one thread ends another's sleep in `poll` or `select`.
final class Doorbell: Sendable {
    /// Readable from ``ring()`` until ``silence()``.
    let descriptor: Int32
    private let writingEnd: Int32

    init() throws(HTTPListenerError) {
        var ends: [Int32] = [-1, -1]
        guard pipe(&ends) == 0 else { throw .cannotStart(reason: "it could not open a pipe (\(SystemFailure()))") }
        for end in ends { System.makeNonBlocking(end) }
        (descriptor, writingEnd) = (ends[0], ends[1])
    }

    deinit {
        close(descriptor)
        close(writingEnd)
    }

    func ring() { _ = write(writingEnd, "!", 1) }

    func silence() {
        var rings: UInt64 = 0
        _ = read(descriptor, &rings, MemoryLayout.size(ofValue: rings))
    }

    /// Sleeps until the bell rings, one of `sockets` is readable or the time is up. Says whether the bell rang.
    func wait(orFor sockets: [Socket], milliseconds: Int32 = -1) -> Bool {
        var watched = ([descriptor] + sockets.map(\.descriptor)).map {
            pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
        }
        return poll(&watched, nfds_t(watched.count), milliseconds) > 0 && watched[0].revents != 0
    }
}
