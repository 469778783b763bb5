import LatchkeySupport

/// One thread's share of the connections, with the daemon that serves them. Others reach it through its mailbox.
///
/// It is `Sendable` only so that it can be made on one thread and then ``run()`` on another.
final class Worker: @unchecked Sendable {
    let mailbox: Mailbox
    /// The connections that are open here or waiting in the mailbox.
    let load = Locked(0)

    private let service: Service
    private var daemon: Daemon?
    private var connections: [Connection.ID: Connection] = [:]
    private var crowding: Crowding
    private var nextSweep: ContinuousClock.Instant?
    private var stopDeadline: ContinuousClock.Instant?
    /// Once set, no handler starts, because a daemon cannot stop with a suspended connection.
    private var isFinished = false

    init(service: Service) throws(HTTPListenerError) {
        self.service = service
        crowding = Crowding(limits: service.limits, workers: service.engine.threads)
        mailbox = try Mailbox()
        guard mailbox.doorbell.descriptor < service.engine.polling.descriptorLimit else {
            throw .cannotStart(reason: "the process has more files open than select can watch")
        }
        daemon = Daemon(for: self, limits: service.limits, polling: service.engine.polling)
        guard daemon != nil else { throw .cannotStart(reason: "libmicrohttpd refused its settings") }
    }

    deinit { daemon?.stop() }

    // MARK: The loop

    /// Serves until told to stop, and then until every request in flight is answered or the time for that is up.
    func run() {
        guard let daemon else { return }
        while stopDeadline.map({ !connections.isEmpty && .now < $0 }) ?? true {
            let messages = mailbox.collect {
                daemon.sleep(until: [nextSweep, stopDeadline].compactMap { $0 }.min(), orUntil: mailbox.doorbell)
            }
            for message in messages { receive(message, daemon: daemon) }
            daemon.run()
            if let nextSweep, nextSweep <= .now { sweep() }
        }
        for connection in connections.values {
            guard case .handling(let task) = connection.phase else { continue }
            task.cancel()
            resume(connection, with: service.response(for: .stopping))
        }
        isFinished = true
        // One turn takes the resumed connections back, and the next is sure to have written their answers.
        daemon.run()
        daemon.run()
        daemon.stop()
        self.daemon = nil
        mailbox.close()
    }

    private func receive(_ message: Mailbox.Message, daemon: Daemon) {
        switch message {
        case .connection(let socket, let peer, let needsRoom):
            if !needsRoom || makeRoom() {
                daemon.adopt(socket, peer: peer)
            } else {
                socket.hangUp(saying: service.response(for: .tooManyConnections))
                socket.release()
            }
            load.withLock { $0 -= 1 }
        case .response(let response, let id):
            if let connection = connections[id] { resume(connection, with: response) }
        case .job(let job):
            job()
        case .stop(let deadline):
            stopDeadline = deadline
            for connection in connections.values {
                if case .idle = connection.phase { awaitRequest(on: connection) }
            }
        }
    }

    private func resume(_ connection: Connection, with response: HTTPResponse) {
        guard case .handling = connection.phase else { return }
        connection.phase = .answered(response)
        connection.channel.resume()
    }

    // MARK: Making room

    private func makeRoom() -> Bool {
        guard let connection = crowding.longestWaitedFor(among: connections) else { return false }
        drop(connection, for: .tooManyConnections)
        return true
    }

    /// Says whether the connection's own request may go on.
    private func makeRoom(forRequestOn connection: Connection) -> Bool {
        crowding.weigh(connection)
        while let excess = crowding.excessRequest { drop(excess, for: .tooManyLargeRequests) }
        return connection.isMidRequest
    }

    /// Only a client that has begun a request, and has had no answer, can be told why.
    private func drop(_ connection: Connection, for refusal: HTTPRefusal) {
        connection.hangUp(saying: connection.isMidRequest ? service.response(for: refusal) : nil)
        crowding.release(connection.channel.id)
    }

    // MARK: Deadlines

    /// Sweeps are at least this far apart, so that many deadlines cost few passes over the connections.
    private static let sweepInterval = Duration.milliseconds(100)

    private func allow(_ connection: Connection, _ time: Duration) {
        connection.waitingSince = .now
        let deadline = connection.waitingSince + time
        connection.deadline = deadline
        nextSweep = min(nextSweep ?? deadline, deadline)
    }

    /// While stopping, an idle connection gets just long enough for a request that is already on its way.
    private func awaitRequest(on connection: Connection) {
        connection.phase = .idle
        connection.incoming = nil
        allow(connection, stopDeadline == nil ? service.limits.idleTimeout : Self.sweepInterval)
    }

    private func sweep() {
        let now = ContinuousClock.now
        for connection in connections.values {
            guard let deadline = connection.deadline, deadline <= now else { continue }
            drop(connection, for: .tooSlow)
        }
        nextSweep = connections.values.compactMap(\.deadline).min().map { max($0, now + Self.sweepInterval) }
    }

    // MARK: Calls from the daemon

    func opened(_ channel: Channel) {
        let connection = Connection(channel)
        connections[channel.id] = connection
        load.withLock { $0 += 1 }
        awaitRequest(on: connection)
    }

    func closed(_ id: Connection.ID) {
        crowding.release(id)
        if connections.removeValue(forKey: id) != nil { load.withLock { $0 -= 1 } }
    }

    func began(_ id: Connection.ID, _ target: String) {
        guard let connection = connections[id], case .idle = connection.phase else { return }
        // libmicrohttpd is about to list the parameters, and it falls silent if they overflow its buffer.
        guard target.utf8.count(where: { $0 == UInt8(ascii: "&") }) < service.limits.queryParameters else {
            return connection.hangUp(saying: service.response(for: .targetTooLong(service.limits)))
        }
        connection.phase = .readingHead(target: target)
        allow(connection, service.limits.requestDeadline)
    }

    func completed(_ id: Connection.ID) {
        guard let connection = connections[id] else { return }
        if case .hungUp = connection.phase { return }
        awaitRequest(on: connection)
    }

    /// Called after the head, for each piece of the body, after the body, and on resuming. False closes the connection.
    func advance(_ id: Connection.ID, line: RequestLine, body: some Collection<UInt8>) -> Bool {
        guard let connection = connections[id] else { return false }
        do throws(HTTPRefusal) {
            switch connection.phase {
            case .readingHead(let target):
                connection.incoming = try IncomingRequest(
                    connection.channel.head(line: line, target: target), peer: connection.channel.peer,
                    limits: service.limits)
                connection.phase = .readingBody
                return makeRoom(forRequestOn: connection)
            case .readingBody where !body.isEmpty:
                try connection.incoming?.append(body)
                return makeRoom(forRequestOn: connection)
            case .readingBody:
                guard let request = try connection.incoming.take()?.finished() else { return false }
                guard !isFinished else { throw .stopping }
                return handle(request, on: connection)
            case .answered(let response):
                return send(response, on: connection)
            case .handling:
                return true
            case .idle, .writing, .hungUp:
                return false
            }
        } catch {
            let response = service.response(for: error)
            if body.isEmpty { return send(response, on: connection, thenClose: true) }
            // libmicrohttpd takes no response in the middle of a body.
            connection.hangUp(saying: response)
            return false
        }
    }

    private func handle(_ request: HTTPRequest, on connection: Connection) -> Bool {
        switch service.start(request, on: connection.channel.id, mailbox: mailbox) {
        case .answered(let response):
            return send(response, on: connection)
        case .running(let task):
            connection.phase = .handling(task)
            connection.deadline = nil
            connection.channel.suspend()
            return true
        }
    }

    private func send(_ response: HTTPResponse, on connection: Connection, thenClose: Bool = false) -> Bool {
        connection.phase = .writing
        connection.incoming = nil
        crowding.release(connection.channel.id)
        allow(connection, service.limits.idleTimeout)
        return connection.channel.send(
            response.isWellFormed ? response : service.response(for: .unsendableResponse),
            thenClose: thenClose || stopDeadline != nil)
    }
}
