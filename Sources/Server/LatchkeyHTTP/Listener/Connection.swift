/// Where one client's conversation has got to.
final class Connection {
    typealias ID = UInt

    enum Phase {
        case idle
        case readingHead(target: String)
        case readingBody
        /// Suspended, which keeps libmicrohttpd from closing it until the handler has answered.
        case handling(Task<Void, Never>)
        case answered(HTTPResponse)
        case writing
        /// The socket is shut, and libmicrohttpd has yet to notice. Nothing left in its buffer is served.
        case hungUp
    }

    let channel: Channel
    var phase = Phase.idle
    /// Kept outside the phase so that the body grows in place.
    var incoming: IncomingRequest?
    /// When the client will have taken too long. Nil while it is the server's turn.
    var deadline: ContinuousClock.Instant?
    /// When the client's turn began, if it has a deadline.
    var waitingSince = ContinuousClock.now

    init(_ channel: Channel) { self.channel = channel }

    var isMidRequest: Bool {
        switch phase {
        case .readingHead, .readingBody: true
        default: false
        }
    }

    func hangUp(saying lastWords: HTTPResponse? = nil) {
        channel.socket.hangUp(saying: lastWords)
        phase = .hungUp
        incoming = nil
        deadline = nil
    }
}
