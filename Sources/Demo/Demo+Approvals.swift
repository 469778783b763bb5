import LatchkeyTesting

extension Demo {
    func approvals() async throws {
        let phone = SimulatedDevice(biometry: .touchID)
        let latchkey = Latchkey(url: url, device: phone)
        let laptop = Latchkey(url: url, device: SimulatedDevice())
        let hedy = try await latchkey.signUp(username: "hedy")
        let credential = try await latchkey.push.addCredential()
        try show("Hedy's phone enrols a Secure Enclave key, and App Attest vouches for it", if: credential.isAttested)

        let transfer = [["label": "Amount", "value": "500.00 EUR"], ["label": "To", "value": "Zoë Müller"]]
        let asking = try await laptop.challenge(token: backend.track("transfer", for: hedy.id, details: transfer))
        let sent = try await asking.sendPush()
        let request = try await latchkey.push.nextRequest()
        try show(
            "Her bank asks from a laptop, and the phone shows \(request.details.map(\.value).joined(separator: " to "))",
            if: request.details.count == 2)
        try await request.approve(number: sent.number)
        guard case .done(let proof) = try await asking.waitForApproval(of: sent) else {
            throw Surprise(description: "The approval was not enough")
        }
        try show("She types the laptop's number, and Touch ID signs", if: phone.promptCount == 1)
        let dearer = [["label": "Amount", "value": "900.00 EUR"], transfer[1]]
        try show(
            "It is no approval of another amount",
            if: await backend.consume(proof, details: dearer) == "DETAILS_MISMATCH")
        try show("The bank consumes it", if: await backend.consume(proof, details: transfer) == nil)
        try show("It cannot be used twice", if: await backend.consume(proof, details: transfer) == "ALREADY_CONSUMED")

        try await latchkey.qrCode.addCredential()
        let code = try await backend.showQRCode()
        try await latchkey.qrCode.claim(code.text).approve()
        try show("Scanning a QR code signs a browser in", if: await code.signedInUser() == hedy.id)

        let next = try await latchkey.approvalRequest(token: backend.track("transfer", for: hedy.id, details: dearer))
        phone.enrollBiometric()
        try show(
            "A newly enrolled finger cannot approve",
            if: await failure { try await next.approve() } == .biometricsChanged)

        let replacement = Latchkey(url: url, device: phone.restoredToNewDevice())
        try await replacement.signIn()
        for device in try await replacement.devices.list() where !device.isCurrent {
            try await replacement.devices.end(device)
        }
        try show(
            "From a new phone she ends the old one, and its session goes",
            if: await failure { try await callsAPI(latchkey) } == .signedOut)
        try show("Its keys go with it", if: await latchkey.push.credential() == nil)
    }
}
