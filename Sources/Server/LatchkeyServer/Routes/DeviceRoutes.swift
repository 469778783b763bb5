import LatchkeyRouting

extension Router {
    mutating func addDeviceRoutes() {
        let devices = DeviceFlows(flows)
        client("GET /devices", .session) { try await devices.list(beside: $1, for: $0.caller) }
        client("DELETE /devices/{deviceId}", .sessionOrScopedToken(toUse: .remove)) { call, principal in
            let id = try call.parameter("deviceId")
            switch principal {
            case .token(let token): try await devices.end(id, with: token, for: call.caller)
            case .session(let session): try await devices.end(id, from: session, for: call.caller)
            }
            return EmptyBody()
        }
        server("GET /users/{userId}/devices") { try await devices.list(of: $0.userID(), for: $0.caller) }
        server("DELETE /users/{userId}/devices/{deviceId}") { call in
            try await devices.end(call.parameter("deviceId"), ofUser: call.userID(), for: call.caller)
            return SuccessBody()
        }
    }
}
