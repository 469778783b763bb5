import LatchkeyCrypto

/// The verdict on a request's DPoP proof. It is reached outside the transaction, and acted on inside it.
struct DPoPCheck: Sendable {
    private let result: Result<DPoPProof, DPoPProof.Fault>?

    init(_ sent: ForwardedDPoPProof?, accessToken: String? = nil, at now: Timestamp) {
        result = sent.map { sent in
            Result { () throws(DPoPProof.Fault) in
                try DPoPProof(sent.proof, method: sent.method, url: sent.url, accessToken: accessToken, at: now)
            }
        }
    }

    /// Refuses unless it is a good proof from this key. It spends nothing, and leaves nothing in the audit log.
    func require(from thumbprint: String) throws {
        switch result {
        case .success(let proof) where proof.thumbprint == thumbprint: return
        case .failure(let fault): throw Refusal(.invalidDPoPProof, "The DPoP proof \(fault.rawValue).")
        default: throw Refusal(.invalidDPoPProof, "The token needs a DPoP proof from the key that it is bound to.")
        }
    }

    /// The thumbprint of its key, if one was sent. It spends nothing.
    func signer() throws -> String? { try proof()?.thumbprint }

    /// Nil if none was sent. It spends nothing.
    func proof() throws -> DPoPProof? {
        do {
            return try result?.get()
        } catch {
            throw Refusal(.invalidDPoPProof, "The DPoP proof \(error.rawValue).")
        }
    }

    /// Uses the DPoP proof up, if one was sent.
    ///
    /// - Returns: The thumbprint of its key.
    func spend(in transaction: WriteTransaction, for userID: String) throws -> String? {
        switch result {
        case nil:
            return nil
        case .failure(let fault):
            throw Self.refusal(fault.rawValue, reason: "\(fault)", on: userID)
        case .success(let proof):
            guard try transaction.expiringKeys.insert(.dpopProof(replayKey: proof.replayKey), until: proof.expiresAt)
            else {
                throw Self.refusal("has a `jti` that was already used", reason: "replayed", on: userID)
            }
            return proof.thumbprint
        }
    }

    /// Requires a DPoP proof from the key with this thumbprint, and uses it up.
    func spend(in transaction: WriteTransaction, for userID: String, expecting thumbprint: String) throws {
        guard let signer = try spend(in: transaction, for: userID) else {
            throw Self.refusal("is missing, and this session is bound to a key", reason: "missing", on: userID)
        }
        guard signer == thumbprint else {
            throw Self.refusal("is signed by a key other than the session's", reason: "wrongKey", on: userID)
        }
    }

    private static func refusal(_ problem: String, reason: String, on userID: String) -> Refusal {
        Refusal(.invalidDPoPProof, "The DPoP proof \(problem).").on(userID, reason: reason)
    }
}
