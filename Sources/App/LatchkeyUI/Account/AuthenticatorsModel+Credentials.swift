import LatchkeyKit

/// The methods that no code confirms: Apple, other providers, a password and security keys.
extension AuthenticatorsModel {
    var isGuest: Bool { details?.isGuest == true }
    var offersApple: Bool { offers(.apple) && !has(.apple) }
    /// A password goes with a verified address.
    var passwordAddress: String? { offers(.password) ? authenticators.first(where: \.method.isEmail)?.label : nil }
    var passwordTitle: Phrase { has(.password) ? .changePassword : .setPassword }

    var unlinkedProviders: [Latchkey.Provider] { providers.filter { !authenticators.map(\.provider).contains($0) } }

    func link(_ provider: Latchkey.Provider, in browser: BrowserSession) async {
        await addAndReload { try await $0.link(provider, in: browser) }
    }

    func linkApple() async { await addAndReload { try await $0.linkApple() } }
    func addSecurityKey() async { await addAndReload { try await $0.addSecurityKey() } }

    func setSettingPassword(_ isSetting: Bool) {
        (isSettingPassword, newPassword) = (isSetting, "")
        attempt.forgetFailure()
    }

    func savePassword() async {
        guard !newPassword.isEmpty else { return }
        await addAndReload { [weak self, newPassword] in
            try await $0.setPassword(newPassword)
            self?.setSettingPassword(false)
        }
    }

    private func addAndReload(_ add: @escaping @MainActor (Authenticators) async throws -> Void) async {
        await changes.make { [weak self, latchkey] in
            try await add(latchkey.authenticators)
            try await self?.load()
        }
    }
}
