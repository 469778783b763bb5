/// Every word that the views show. They are written in `Languages`, from which `scripts/make-phrases.py` makes the tables.
enum Phrase: String, CaseIterable {
    // Signing in
    case signIn, createAccount, newHere, username, displayName, passkeyExplanation, sessionEnded, biometricsChanged,
        passcodeRemoved, deviceChanged

    case passkey, phoneNumber, signInTo, emailOrPhone, moreWays, usedLast, backToSignIn, signInByPassword,
        continueWithoutPassword,
        signUpWithAddress,
        passkeyOffer, notNow, legalNotice, help, passkeyNeeded, unusableInput, chooseAnotherPassword

    // The account
    case account, passkeys, addPasskey, added, lastUsed, rename, renameNamed, passkeyName, renameExplanation, remove,
        removeNamed, removeExplanation, save, cancel, devices, thisDevice, otherDevice, signOut, signOutNamed, lockApp,
        tryAgain, profile, yourName, language, defaultLanguage, saveProfile, exportData

    // The app lock
    case locked, unlock, unlockWithFaceID, unlockWithTouchID, unlockWithOpticID, unlockReason

    // Progress and failures
    case working, failed, offline, tooManyAttempts, tookTooLong, unknownPasskey, duplicatePasskey, lastPasskey, blocked,
        badName, notRecognised, lockedOut, needsBiometrics, needsPasscode

    // Codes and links
    case signingIn, otherWays, turnOffAppLock, emailAddress, phoneNumberField, emailMeCode, emailMeLink, textMeCode,
        confirmIdentity,
        secondFactor, chooseMethod, chooseToAdd, noMethod, confirmed, enterSentCode, openLink, enterAppCode,
        enterRecoveryCode, yourEmail, yourPhone, code, verify, resend, resent, usePasskey, useApp, useRecoveryCode,
        sendCodeTo, sendLinkTo

    // Addresses, authenticator apps and recovery codes
    case otherMethods, wayBackIn, wayBackInExplanation, addEmail, addPhone, addApp, sendCode, sendLink, change,
        changeNamed, removeMethodExplanation, authenticatorApp, scanExplanation, qrCode, openInApp, recoveryCodes,
        makeRecoveryCodes, recoveryCodesExplanation, keptCodes, codesLeft, replace, replaceCodesExplanation

    // Refusals of codes and addresses
    case wrongCode, malformedCode, badAddress, addressTaken, notAllowed, inReview

    // Apple, passwords, security keys, guests and deletion
    case signInWithSaved, signInWithApple, signUpWithApple, continueWithApple, continueAsGuest, guestReason, password,
        newPassword, signInWithPassword, forgotPassword, signUpWithPassword, choosePassword, choosePasswordExplanation,
        enterPassword, usePassword, useApple, useSecurityKey, appleAccount, appleAccountNamed, notForwarded, linkApple,
        securityKey, addSecurityKey, setPassword, changePassword, changePasswordExplanation, guest, guestExplanation,
        deleteAccount, delete, deleteExplanation, accountDeleted, appleConsentRemains, appleRevoked, wrongPassword,
        weakPassword, accountExists, appleUnavailable, unsupported

    // Approvals and devices
    case approveRequest, signInRequest, approve, reject, approved, requestRejected, requestOver, noRequest,
        noRequestShown, requestAction, requestedFrom, approvalWarning, shownNumber, approveReason, rejectReason,
        confirmReason, useThisDevice, usePush, approveOnDevice, enterNumberOnDevice, approvesRequests, approveHere,
        stopApprovingHere, wrongNumber, wasRejected, noCredential, credentialLost, deviceRefused, otherAccount

    // Recoveries, and steps that the server requires
    case existingAccount, existingAccountExplanation, merge, mergeExplanation
    case recoveryTitle, recoveryExplanation, recoveryChoice, cancelRecovery, approveRecovery, recoveryDelayed,
        signOutOthers, secondFactorNeeded, passwordExpired

    // Invitations, recovery links, terms and signing up with an address
    case invited, invitedExplanation, acceptWithPasskey, acceptWithoutPasskey, recoverAccount, recoverExplanation,
        createPasskey, replacesSession, deadLink, close, recoveryLinkExplanation, cancelRecoveryLink
    case termsTitle, termsExplanation, termsOfService, privacyPolicy, acceptTerms, termsChanged, manageAccount
    case signUpExplanation, signUpWithoutAddress, signUpRefused

    // Company sign-in, and OpenID clients
    case providerRequired, connectedApps, unverifiedApp, appGets, disconnect, disconnectNamed

    // Watches and TVs
    case manageOnPhone, signInWithPhone, signInWithPairedPhone, phoneUnavailable, phoneSignedOut, deviceQRCode,
        scanOrVisit,
        showNewCode, signInDevice, deviceCode, findDevice, unknownDeviceCode, askingDevice, deviceScopes, sameNetwork,
        otherNetwork, deviceApproved, deviceDenied

    // Other providers
    case continueWith, linkProvider, providerAccountNamed

    var text: String { PhraseBook.main.text(of: rawValue) ?? rawValue }

    func text(_ value: String) -> String { PhraseBook.filling(text, with: value) }
}
