#if os(Linux)
import LatchkeyKit
import LatchkeySimulation
import LatchkeySupport
import LatchkeyTesting
import LatchkeyUI
import StandInSwiftUI
import Testing

/// Works the public views through the stand-in's tree. Nothing here shows how they look.
@MainActor @Suite(.timeLimit(.minutes(5)))
struct ViewTests {
    @Test func theSignInFieldsHaveContentTypesAndLabels() throws {
        let view = SignInView(.preview(.signedOut(.noSession), device: SimulatedDevice(systemVersion: 18)))
        try view.tap("Create an account")
        let fields = ViewNode(view).all.filter { $0.binding != nil }
        #expect(fields.map(\.contentType) == ["username", "name"])
        #expect(fields.map(\.accessibilityLabel) == ["Username", "Your name (optional)"])

        let closed = ViewNode(SignInView(.preview(.signedOut(.noSession)), allowsSignUp: false))
        #expect(closed.texts == ["Sign in", "Sign in with a passkey"])
    }

    @Test func typingAndTappingSignsUpWhileAutoFillIsArmed() async throws {
        try await Stage.run(systemVersion: 18) { stage in
            let view = SignInView(stage.latchkey)
            try await stage.latchkey.offerSignIn()
            try view.tap("Create an account")
            let appearance = Task { await view.appear() }
            try await stage.phone.until { $0.isAutoFillArmed }
            #expect(try view.control("Create an account").isDisabled)

            try view.control("Username").binding?.wrappedValue = "ada"
            try view.tap("Create an account")
            await observed { stage.latchkey.state.user?.username == "ada" }
            await appearance.value
            #expect(!stage.phone.isAutoFillArmed)
        }
    }

    @Test func theAccountViewRenamesAsksBeforeRemovingAndSignsOut() async throws {
        try await Stage.runSignedIn { stage in
            let view = AccountView(stage.latchkey, offering: AppLock())
            await view.appear()
            #expect(Set(ViewNode(view).texts).isSuperset(of: ["Ada Lovelace", "This device", "Apple Passwords"]))

            try view.tap("Rename Apple Passwords")
            try view.control("Passkey name").binding?.wrappedValue = "Phone"
            try view.tapInAlert("Save")
            await observed { ViewNode(view).texts.contains("Phone") }

            try view.tap("Remove Phone")
            #expect(ViewNode(view).texts.contains("Remove Phone"))
            try view.tapInAlert("Remove")
            await observed { ViewNode(view).texts.contains { $0.hasPrefix("This is your only way") } }

            try view.tap("Sign out")
            await observed { stage.latchkey.state == .signedOut(.requested) }
        }
    }

    @Test func signsInByACodeInAFieldThatAutoFillKnows() async throws {
        try await Stage.run(settings: ["LATCHKEY_METHODS": "PASSKEY,EMAIL_OTP,SMS"]) { stage in
            let view = SignInView(stage.latchkey, allowsSignUp: false)
            let appearance = Task { await view.appear() }
            defer { appearance.cancel() }
            await view.untilShowing("Continue")
            #expect(ViewNode(view).all.compactMap(\.contentType) == ["username"])
            try view.control("Email or phone number").binding?.wrappedValue = "+44 7700 900123"
            try view.tap("Continue")
            await view.untilShowing("Enter the code that was sent to +447700900123.")

            #expect(try view.control("Code").contentType == "oneTimeCode")
            try view.tap("Send again")
            await view.untilShowing("Sent again.")
            try view.control("Code").binding?.wrappedValue = try await stage.outbox.latestCode(to: "+447700900123")
            try view.tap("Continue")
            await observed { stage.latchkey.state.user != nil }
        }
    }

    @Test func theAccountViewPromptsShowsAQRCodeAndAsksBeforeRemoving() async throws {
        try await Stage.runSignedIn { stage in
            let view = AccountView(stage.latchkey)
            await view.appear()
            try view.tap("Add an authenticator app")
            await view.untilShowing("Open in an authenticator app")
            #expect(ViewNode(view).all.contains { $0.accessibilityLabel == "QR code for an authenticator app" })
            try view.tap("Cancel")

            #expect(ViewNode(view).texts.contains("Add a way back in"))
            try view.tap("Add an email address")
            await view.untilShowing("Send a code")
            try view.control("Email address").binding?.wrappedValue = "ada@example.com"
            try view.tap("Send a code")
            await view.untilShowing("Continue")
            try view.control("Code").binding?.wrappedValue = try await stage.outbox.latestCode(to: "ada@example.com")
            try view.tap("Continue")
            await view.untilShowing("ada@example.com")
            #expect(!ViewNode(view).texts.contains("Add a way back in"))

            try view.tap("Remove ada@example.com")
            try view.tapInAlert("Remove")
            await view.untilShowing("Add a way back in")
        }
    }

    @Test func theChallengeViewEnrolsAPasskeyAndThenAsksForIt() async throws {
        try await Stage.run { stage in
            var proofs: [Proof] = []
            for (action, button) in [("enrol", "Add a passkey"), ("withdraw", "Use a passkey")] {
                let view = ChallengeView(stage.latchkey, token: try await stage.track(action)) { proofs.append($0) }
                await view.appear()
                try view.tap(button)
                await view.untilShowing("Confirmed")
            }
            #expect(proofs.map(\.user.id) == ["customer-7", "customer-7"])
        }
    }

    @Test func aPreviewsAccountLoads() async {
        let view = AccountView(.preview(.signedIn(Latchkey.User(id: "1", username: "ada"))))
        await view.appear()
        #expect(Set(ViewNode(view).texts).isSuperset(of: ["Apple Passwords", "Add a way back in"]))
    }

    @Test func lockedContentIsNotInTheTreeAndInactiveContentIsHidden() async throws {
        try await Stage.runSignedIn { stage in
            let scene = VirtualDevice().launch()
            let screen = { scene.run { ViewNode(Text("secret").appLock(stage.latchkey)) } }
            try await stage.latchkey.enableAppLock()
            #expect(screen().all.filter(\.isHiddenFromAccessibility).isEmpty)
            scene.enterBackground()
            #expect(screen().all.filter(\.isHiddenFromAccessibility).flatMap(\.texts) == ["secret"])

            scene.enterForeground()
            stage.latchkey.lock()
            #expect(screen().texts == ["This app is locked", "Unlock with Face ID", "Sign out"])
            await scene.run { await screen().appear() }
            await observed { screen().texts == ["secret"] }
            #expect(stage.device.promptCount == 1)
        }
    }

    @Test func theSignInScreenAsksOnlyOnceBeforeItsLaunchOffer() async throws {
        try await Stage.run { stage in
            let lines = Locked<[String]>([])
            var options = Latchkey.Options()
            options.logger = { entry in lines.withLock { $0.append(entry.message) } }
            let latchkey = Latchkey(url: stage.url, options: options, device: SimulatedDevice())
            try await latchkey.restore()
            let view = SignInView(latchkey)
            await view.appear()
            await view.untilShowing("Use a passkey or saved sign-in")
            let requests = lines.value.filter { $0.hasPrefix("GET") || $0.hasPrefix("POST") }
            #expect(requests.map { $0.prefix { $0 != ":" } } == ["POST challenge"])
        }
    }
}
#endif
