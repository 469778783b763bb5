extension FlowContext {
    /// A webhook's body, in Authsignal's form. The id stays the same on every retry.
    func envelope(id: String, type: String, data: [String: String?]) -> JSONValue {
        [
            "version": 1, "id": .string(id), "source": .string(policy.issuer), "time": .string(clock.now.description),
            "tenantId": .string(policy.tenantID), "type": .string(type),
            "data": .object(data.compactMapValues { $0.map(JSONValue.string) }),
        ]
    }
}
