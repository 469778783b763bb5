import LatchkeyKit

#if os(Linux)
import StandInSwiftUI
#else
import SwiftUI
#endif

/// The step that a change is at, which takes the place of the lists. A sheet would outlast the app lock's cover.
struct ChangeInProgress: View {
    @Bindable var model: AuthenticatorsModel

    var body: some View {
        if let confirmation = model.changes.confirmation {
            ChallengeSection(model: confirmation, title: .confirmIdentity) { model.changes.cancel() }
        } else if let codes = model.newRecoveryCodes {
            Section {
                Text(Phrase.recoveryCodesExplanation.text)
                SecretText(text: codes.joined(separator: "\n"))
                Button(Phrase.keptCodes.text) { Task { await model.dismissRecoveryCodes() } }
            } header: {
                Text(Phrase.recoveryCodes.text)
            }
        } else if model.isSettingPassword {
            passwordEntry.disabled(model.attempt.isBusy)
        } else if let addition = model.adding {
            if let enrollment = model.enrollment {
                ChallengeSection(model: enrollment, title: addition.title) { model.goBack() }
            } else {
                addressEntry(addition).disabled(model.attempt.isBusy)
            }
        }
    }

    private var passwordEntry: some View {
        Section {
            // Password AutoFill saves the password under what is in this field.
            AddressField(method: .emailCode, text: .constant(model.passwordAddress ?? ""), isUsername: true).disabled(
                true)
            PasswordField(text: $model.newPassword, isNew: true).onSubmit { Task { await model.savePassword() } }
            Button(Phrase.save.text) { Task { await model.savePassword() } }.disabled(model.newPassword.isEmpty)
            if model.has(.password) { Detail(text: Phrase.changePasswordExplanation.text) }
            AttemptStatus(attempt: model.attempt)
            Button(Phrase.cancel.text, role: .cancel) { model.setSettingPassword(false) }
        } header: {
            Text(model.passwordTitle.text)
        }
    }

    private func addressEntry(_ addition: Addition) -> some View {
        Section {
            AddressField(method: addition.id, text: $model.address).onSubmit { Task { await model.add(addition) } }
            Button(addition.sendTitle.text) { Task { await model.add(addition) } }.disabled(
                model.address.nonBlank == nil)
            AttemptStatus(attempt: model.attempt)
            Button(Phrase.cancel.text, role: .cancel) { model.goBack() }
        } header: {
            Text(addition.title.text)
        }
    }
}
