import LatchkeyWire

extension Latchkey {
    /// Approving what is asked on another device.
    public var push: PushApproval { PushApproval(.push, of: self) }

}

/// Requests that come to this device. A notification only says that one may be waiting, so polling alone works too.
public final class PushApproval: ApprovalMethod {
    /// Which of Apple's push services a device token is for.
    @nonexhaustive
    public enum Environment: Sendable {
        /// For builds that Xcode installs.
        case sandbox
        /// For TestFlight and the App Store.
        case production
    }

    /// Whether a notification's `userInfo` is Latchkey's, and so a reason to call ``pendingRequest()``.
    public nonisolated static func isApprovalNotification(_ userInfo: [AnyHashable: Any]) -> Bool {
        userInfo["latchkey"] != nil
    }

    /// Call it with each token that the system gives your app delegate, before or after adding the credential.
    public func setDeviceToken(_ token: Data, environment: Environment) async throws(LatchkeyError) {
        let (keys, server, credentials) = (latchkey.approvalKeys, latchkey.server, credentials)
        let address = PushAddress(
            pushToken: token.hex, pushEnvironment: environment == .sandbox ? .sandbox : .production,
            pushTopic: latchkey.keeper.device.host.bundleIdentifier)
        keys.pushAddress = address
        try await withLatchkeyError {
            guard let record = try await credentials.usable().first else { return }
            try await credentials.using(record) {
                let text: MessageToSign = try await server.post("\(record.path)/sign\(record.query)", EmptyBody())
                let signed = SignedDeviceRequest(
                    challengeId: text.challengeId, publicKey: record.publicKey,
                    signature: try await keys.sign(Data(text.message.utf8), as: record, expecting: "update_"))
                let _: DeviceCredential = try await server.reply(
                    to: server.request("PATCH", record.path, body: Merged(signed, address)))
            }
        }
    }

    /// The newest request that is waiting, if there is one. It never prompts.
    ///
    /// - Throws: `noCredential` if this device has none, or it was removed.
    public func pendingRequest() async throws(LatchkeyError) -> ApprovalRequest? {
        try await withLatchkeyError {
            let record = try await credentials.required()
            return try await credentials.poll(as: record).map { credentials.remoteRequest($0, as: record) }
        }
    }

    /// Polls every two seconds until a request comes. It rides out a lost network, and ends with its task.
    public func nextRequest() async throws(LatchkeyError) -> ApprovalRequest {
        let clock = latchkey.keeper.device.clock
        return try await withLatchkeyError {
            let firstBackOff = BackOff(from: .seconds(2), upTo: .seconds(30))
            var backOff = firstBackOff
            while true {
                var delay = Duration.seconds(2)
                do {
                    if let request = try await pendingRequest() { return request }
                    backOff = firstBackOff
                } catch let error as LatchkeyError where error.isRetryable {
                    delay = backOff.delay(after: error)
                }
                try await clock.sleep(until: clock.elapsed + delay)
            }
        }
    }
}

extension ApprovalCredentials {
    /// Each poll signs a new message, and one of the app's extensions may have got to it first.
    func poll(as record: ApprovalRecord) async throws -> PendingRequest? {
        do {
            return try await pollOnce(as: record)
        } catch let error as LatchkeyError where error.code == .init(ErrorCode.invalidSignature) {
            return try await pollOnce(as: record)
        }
    }

    private func pollOnce(as record: ApprovalRecord) async throws -> PendingRequest? {
        let (keys, server) = (latchkey.approvalKeys, latchkey.server)
        return try await keys.turns.take { [self] in
            try await using(record) {
                let path = "\(record.path)/challenge"
                let text: MessageToSign = try await server.post("\(path)/sign\(record.query)", EmptyBody())
                let signature = try await keys.sign(Data(text.message.utf8), as: record, expecting: "poll_")
                var request = try server.request("GET", path + record.query)
                request.setValue(signature.data.base64EncodedString(), forHTTPHeaderField: "X-Authsignal-Signature")
                return (try await server.reply(to: request) as PushPollReply).request
            }
        }
    }
}
