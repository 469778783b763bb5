import LatchkeyWire

extension AppHost {
    /// Marks this copy of the app, unless that fails.
    func markInstallation() -> SessionRecord.Installation? {
        if installMarker() == .absent { try? writeInstallMarker(Randomness.system.bytes(16)) }
        guard case .present(let marker) = installMarker() else { return nil }
        return SessionRecord.Installation(bundleIdentifier: bundleIdentifier, marker: marker)
    }

    /// Only the app that signed in can tell. An extension, or a sister app, has a container of its own.
    func wasReinstalled(since installation: SessionRecord.Installation?) -> Bool {
        guard let installation, !isExtension, installation.bundleIdentifier == bundleIdentifier else { return false }
        return ![.unreadable, .present(installation.marker)].contains(installMarker())
    }
}
