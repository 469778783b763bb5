/// Remembers DPoP proofs, so that each works once. A backend with several nodes needs one that they share.
public protocol DPoPReplayStore: Sendable {
    /// Records `id`, and returns whether it was new. This must be one atomic step, such as Redis's `SET NX EX`.
    ///
    /// If this throws, the request is refused with `.unavailable`.
    ///
    /// - Parameters:
    ///   - id: 43 URL-safe characters.
    ///   - userID: Whose request it is, for a store that limits each user's share.
    ///   - lifetime: How long the id must be kept: a few minutes.
    func insert(_ id: String, userID: String, lifetime: Duration) async throws -> Bool
}
