/// Why a page's request failed. Reject the page's promise with ``name`` and ``message``.
public struct BrowserPasskeyError: Error, Equatable, Sendable, CustomStringConvertible {
    /// The raw value is the name of the `DOMException` that a page expects, or `TypeError`, which is JavaScript's own.
    @nonexhaustive
    public enum Name: String, Sendable {
        /// The task was cancelled, or a newer AutoFill request took this one's place.
        case abort = "AbortError"
        /// A value in the options is not base64url.
        case encoding = "EncodingError"
        /// The person already has one of the passkeys in `excludeCredentials`.
        case invalidState = "InvalidStateError"
        /// The person said no, time ran out, the frame may not ask, or the system refused.
        case notAllowed = "NotAllowedError"
        /// The request needs an algorithm or a presentation that this system lacks.
        case notSupported = "NotSupportedError"
        /// The origin is insecure, or may not claim the RP ID.
        case security = "SecurityError"
        /// The options have the wrong shape or size.
        case type = "TypeError"
        /// The system's answer could not be read.
        case unknown = "UnknownError"
    }

    /// WebAuthn's name for the failure.
    public let name: Name
    /// Safe to give to the page: it never says whether the person has a passkey that they have not agreed to reveal.
    public let message: String
    /// What the system said, such as that the app lacks the entitlement. It is for the app's log, never for the page.
    public let systemReason: String?

    init(_ name: Name, _ message: String, systemReason: String? = nil) {
        self.name = name
        self.message = message
        self.systemReason = systemReason
    }

    /// The name and the message, without ``systemReason``.
    public var description: String { "\(name.rawValue): \(message)" }

    static let aborted = Self(.abort, "The request was aborted.")
    static let unreadableAnswer = Self(.unknown, "The system returned a passkey that could not be read.")

    /// One message for every cause, so that a page cannot tell "no passkey" from "no".
    static func declined(_ reason: String) -> Self {
        Self(.notAllowed, "The request was declined or ran out of time.", systemReason: reason)
    }
}
