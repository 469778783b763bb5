import LatchkeyWire

/// What came back from the server's address, which may have been written by a proxy or a captive portal.
struct ServerReply {
    private static let maximumByteCount = 4 << 20
    private static let longestRetryAfter = 900

    private let data: Data
    private let response: HTTPURLResponse

    init(_ exchange: (Data, HTTPURLResponse)) { (data, response) = exchange }

    /// The one answer that signs a person out.
    var endsSession: Bool { response.statusCode == 401 && body(ErrorBody.self)?.error == .invalidGrant }

    var refusesDPoPProof: Bool { response.statusCode == 401 && body(ErrorBody.self)?.error == .invalidDPoPProof }

    var saysSomethingIsOff: Bool { response.statusCode == 400 && body(ErrorBody.self)?.error == .invalidConfiguration }

    /// A provider's refusal. Not all of them keep to 400.
    var oauthError: ErrorCode? {
        [400, 401, 403].contains(response.statusCode) ? body(OAuthErrorBody.self)?.error : nil
    }

    func decoded<Reply: Decodable>() throws -> Reply {
        if [403, 409].contains(response.statusCode), let step = body(ErrorBody.self).flatMap(Verified.init(step:)) {
            let collected = ApprovalStatus(ApprovalProgress(isClaimed: true, isConsumed: true), step)
            if let reply = step as? Reply ?? collected as? Reply { return reply }
        }
        guard response.statusCode == 200, let reply = body(Reply.self) else { throw failure }
        return reply
    }

    private func body<Body: Decodable>(_ type: Body.Type) -> Body? {
        data.count <= Self.maximumByteCount ? try? JSON.decode(type, from: data) : nil
    }

    var failure: LatchkeyError {
        let status = response.statusCode
        var error: LatchkeyError
        if status == 429 {
            error = LatchkeyError(.tooManyRequests, "The server has had too many requests.")
        } else if status >= 500 {
            error = LatchkeyError(.serverError, "The server answered \(status).")
        } else if status >= 400, let refusal = body(ErrorBody.self) {
            error = LatchkeyError(.init(refusal.error), refusal.errorDescription, fix: Self.fixes[refusal.error])
            (error.availableAt, error.reason) = (refusal.availableAt?.date, refusal.reason)
        } else {
            error = LatchkeyError(.unexpectedResponse, "The reply (\(status)) is not from the server that was asked.")
        }
        if let seconds = response.value(forHTTPHeaderField: "Retry-After").flatMap({ Int($0) }), seconds > 0 {
            error.retryAfter = .seconds(min(seconds, Self.longestRetryAfter))
        }
        return error
    }

    private static let fixes: [ErrorCode: String] = [
        .invalidConfiguration: "Turn this on at the server. Sign-up and sessions need LATCHKEY_STANDALONE=true, "
            + "and email and SMS need a provider and a place in LATCHKEY_METHODS.",
        .invalidDPoPProof: "Check that the URL given to Latchkey is the server's LATCHKEY_PUBLIC_URL.",
    ]
}
