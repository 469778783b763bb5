import LatchkeyDelivery
import LatchkeyStore
import LatchkeyWire

/// An alert in the outbox, and the credential whose token it goes to.
struct PushParcel: Codable, Sendable {
    let alert: PushAlert
    let userID: String
    let authenticatorID: String
}

extension Work {
    /// - Returns: Why no notification goes to this device, if none does.
    func notify(_ device: EnrolledDevice, of approval: StoredApproval) throws -> String? {
        guard let target = device.details.push else { return "no_push_token" }
        let environment = target.environment ?? policy.devices.pushEnvironment
        guard case .apns(let senders)? = policy.delivery.couriers[.push], senders[environment] != nil,
            device.details.device.platform != "android"
        else { return "no_push_provider" }
        guard let topic = policy.devices.pushTopics.first(where: { target.topic ?? $0 == $0 }) else {
            return "unknown_push_topic"
        }
        guard Data(hex: target.token) != nil else { return "invalid_push_token" }
        let alert = PushAlert(
            token: target.token, environment: environment, topic: topic, title: policy.passkeys.name,
            body: policy.devices.pushMessage, challengeID: approval.id, expiresAt: approval.expiresAt)
        let parcel = PushParcel(alert: alert, userID: device.userID, authenticatorID: device.id)
        try post(
            parcel, id: context.makeID(), type: "push.created", on: .push, about: device.userID,
            until: approval.expiresAt)
        return nil
    }
}

extension FlowContext {
    func send(_ parcel: PushParcel, with senders: [PushEnvironment: APNsSender]) async throws {
        guard let sender = senders[parcel.alert.environment] else {
            throw DeliveryFailure(reason: "There is no APNs key for its environment.", isPermanent: true)
        }
        guard case .tokenDied(let death) = try await sender.send(parcel.alert, at: clock.now) else { return }
        try await write(for: .server) { work in
            guard try work.store.user(parcel.userID, locking: true) != nil,
                let record = try work.store.authenticator(parcel.authenticatorID, of: parcel.userID)
            else { return }
            var device = try EnrolledDevice(record, in: work)
            // The app may have registered again since Apple last found it gone.
            guard let target = device.details.push, target.token == parcel.alert.token, target.registeredAt <= death
            else { return }
            device.details.push = nil
            try device.save(in: work)
            try work.audit(.pushTokenDropped, of: parcel.userID, record.auditDetails)
        }
    }
}
