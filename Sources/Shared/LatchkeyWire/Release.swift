/// The one version number of the server and the SDK.
package enum Release {
    package static let version = "0.2.0"
    /// Where an SDK says what it is, such as `swift/0.2.0`. The server records that on the session.
    package static let sdkHeader = "X-Latchkey-SDK"
}
