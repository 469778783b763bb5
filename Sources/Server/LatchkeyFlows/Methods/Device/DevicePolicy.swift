import LatchkeyWebAuthn
import LatchkeyWire

/// The settings of push, QR and in-app approval.
package struct DevicePolicy: Sendable {
    package enum NumberMatching: String, Sendable, CaseIterable {
        /// For credentials that sign statements. Authsignal's SDKs have nowhere to show the number.
        case supported
        case always
        case off
    }

    package var numberMatching = NumberMatching.supported
    /// Credentials that sign statements must sign their polls whatever this says.
    package var requiresSignedPolls = false
    /// The keys of `custom` that a device may see.
    package var publicCustom: [String] = []
    package var appAttest: AppAttestPolicy?
    /// The bundle IDs that notifications can go to. The first is the default.
    package var pushTopics: [String] = []
    /// For a token that comes without one.
    package var pushEnvironment = PushEnvironment.production
    package var pushMessage = "Open to review a request for your approval."

    package init() {}
}

package struct AppAttestPolicy: Sendable {
    package var isRequired: Bool
    package var appIDs: [String]
    package var environments: [AppAttest.Environment]
    package var root: PinnedRoot

    package init(isRequired: Bool, appIDs: [String], environments: [AppAttest.Environment], root: PinnedRoot) {
        self.isRequired = isRequired
        self.appIDs = appIDs
        self.environments = environments
        self.root = root
    }
}

extension Limits {
    static let pendingPushes = 3
    static let pushes = Allowance(10, every: .seconds(600))
    static let qrCodes = Allowance(120, every: .seconds(600))
    /// For the whole service, since each is a row.
    static let anonymousQRCodes = Allowance(6000, every: .seconds(600))
    static let qrCodeLifetime: Duration = .seconds(600)
    static let qrCustomBytes = 2048
    static let pushTokenBytes = 1024
    static let approvalDetails = 16
    static let detailLabelBytes = 64
}
