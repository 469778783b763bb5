import LatchkeyKit

#if os(Linux)
import StandInSwiftUI
#else
import SwiftUI
#endif

/// What the server wants added before it lets the person in: a second factor, or a new password.
struct EnrollmentChoices<Outcome: Sendable>: View {
    @Bindable var model: ChallengeModel<Outcome>

    var body: some View {
        if model.enrollable == [.password] {
            Text(Phrase.passwordExpired.text)
            PasswordField(text: $model.code, isNew: true).onSubmit { Task { await model.changePassword() } }
            Button(Phrase.save.text) { Task { await model.changePassword() } }.disabled(model.code.isEmpty)
        } else {
            Text(Phrase.secondFactorNeeded.text)
            if model.enrollable.contains(.passkey) {
                Button(Phrase.addPasskey.text) { Task { await model.enrollPasskey() } }
            }
            if model.enrollable.contains(.securityKey) {
                Button(Phrase.addSecurityKey.text) { Task { await model.enrollSecurityKey() } }
            }
            ForEach(Addition.kinds(among: model.enrollable)) { addition in
                if addition.id.sendsMessage { AddressField(method: addition.id, text: $model.address) }
                Button(addition.title.text) { Task { await model.enroll(addition) } }
            }
        }
    }
}
