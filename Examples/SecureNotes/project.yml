# Run `xcodegen` in this folder, then open SecureNotes.xcodeproj. docs/guides/first-passkey.md has the steps.
name: SecureNotes

options:
  deploymentTarget:
    iOS: "17.4"

settings:
  base:
    # Change these three to run on a phone.
    DEVELOPMENT_TEAM: ""
    NOTES_BUNDLE_ID: com.example.securenotes
    LATCHKEY_DOMAIN: auth.example.com

    SWIFT_VERSION: "6.0"
    MARKETING_VERSION: "1.0"
    CURRENT_PROJECT_VERSION: "1"
  configs:
    # A development build may fetch the association from your server, and not wait for Apple's CDN.
    Debug:
      LATCHKEY_DOMAIN_MODE: "?mode=developer"
    Release:
      LATCHKEY_DOMAIN_MODE: ""

packages:
  Latchkey:
    path: ../..

targets:
  SecureNotes:
    type: application
    platform: iOS
    sources: [App, Shared]
    scheme: {}
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: $(NOTES_BUNDLE_ID)
        INFOPLIST_FILE: App/Info.plist
        CODE_SIGN_ENTITLEMENTS: App/SecureNotes.entitlements
        ASSETCATALOG_COMPILER_APPICON_NAME: ""
    dependencies:
      - target: NotesWidget
      - package: Latchkey
        product: LatchkeyKit
      - package: Latchkey
        product: LatchkeyUI

  NotesWidget:
    type: app-extension
    platform: iOS
    sources: [Widget, Shared]
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: $(NOTES_BUNDLE_ID).widget
        INFOPLIST_FILE: Widget/Info.plist
        CODE_SIGN_ENTITLEMENTS: Widget/NotesWidget.entitlements
    dependencies:
      - package: Latchkey
        product: LatchkeyKit

  # The same app on a simulated device, for the iOS Simulator and `make run`. It needs no team and no domain.
  SecureNotesSimulated:
    type: application
    platform: iOS
    sources: [App, Shared]
    scheme: {}
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: $(NOTES_BUNDLE_ID).simulated
        INFOPLIST_FILE: App/Info.plist
        SWIFT_ACTIVE_COMPILATION_CONDITIONS: $(inherited) SIMULATED_DEVICE
        ASSETCATALOG_COMPILER_APPICON_NAME: ""
    dependencies:
      - package: Latchkey
        product: LatchkeyKit
      - package: Latchkey
        product: LatchkeyUI
      - package: Latchkey
        product: LatchkeyTesting
