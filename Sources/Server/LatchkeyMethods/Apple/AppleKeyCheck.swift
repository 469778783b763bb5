extension AppleService {
    /// Offers a made-up code for each client. Apple then refuses either the code, which is well, or the key.
    ///
    /// - Returns: The first client for which it refused the key.
    package func clientRefusingKey(at now: Timestamp) async throws -> String? {
        for client in (bundleIDs ?? []) + [web?.clientID].compactMap({ $0 }) {
            do {
                _ = try await call(
                    "/auth/token", [("grant_type", "authorization_code"), ("code", "doctor")], as: client, at: now)
            } catch let denial as Denial {
                if denial.code == "invalid_client" { return client }
            }
        }
        return nil
    }

    /// The same service, reached in another way.
    package func using(_ transport: @escaping Transport) -> AppleService {
        AppleService(url: Self.address, bundleIDs: bundleIDs, web: web, key: key, transport: transport)
    }
}
