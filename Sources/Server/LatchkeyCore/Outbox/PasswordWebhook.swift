extension FlowContext {
    private static let passwordTimeout: Duration = .seconds(5)

    /// Asks the backend whether the old service would take this password. The question never goes through the outbox,
    /// so that the password is never stored.
    package func backendAccepts(password: String, of user: UserRecord) async throws -> Bool {
        guard let webhook = policy.delivery.passwordWebhook else { return false }
        let data = [
            "userId": user.id, "email": user.profile.email, "username": user.profile.username, "password": password,
        ]
        let body = try JSON.encode(envelope(id: makeID(), type: "password.verify", data: data))
        var reason = "no_verdict"
        do {
            let reply = try await webhook.reply(
                to: body, secrets: policy.secretKeys.value, at: clock.now, timeout: Self.passwordTimeout)
            if case .bool(let isValid)? = (try? JSON.decode(JSONValue.self, from: reply))?["isValid"] { return isValid }
        } catch {
            reason = error.reason
        }
        // It is not called a wrong password, or an outage would send everyone to reset theirs.
        throw Refusal(.unavailable, "The password cannot be checked just now. Try again, or reset it.")
            .on(user.id, reason: "password_webhook: \(reason)", budget: .anonymous)
    }
}
