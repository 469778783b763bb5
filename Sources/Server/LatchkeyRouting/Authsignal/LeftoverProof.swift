import LatchkeyCore

extension ActionTarget {
    /// Authsignal's SDKs send the proof of their last sign-in with the next one, where it asks for no step-up.
    package func ignoringLeftoverProof(_ token: (any AccountToken)?) -> (any AccountToken)? {
        userID == nil && token is Proof ? nil : token
    }
}
