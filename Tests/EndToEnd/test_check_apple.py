"""Each of scripts/check-apple's checks fires on a fault, and only on the fault. Faulty lines end in `// fault`."""

import importlib
import plistlib
import re
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "scripts"))
availability, casts, index, platform_build, snippets, source, toolchain, workflows = (
    importlib.import_module(f"apple.{name}")
    for name in "availability casts index platform_build snippets source toolchain workflows".split()
)

CASTS = """
let key = kSecClass as String
let bare: [String: Any] = [kSecAttrService: "a"]  // fault
query[kSecReturnData] = true  // fault
let same = text == kSecAttrAccessibleWhenUnlocked  // fault
let words = "kSecClass \\" SecItemAdd(query, nil)"  // kSecClass
let inside = "\\(kSecClass)"  // fault
SecItemAdd(make(a, b) as CFDictionary, nil)
SecItemAdd(query, nil)  // fault
SecItemDelete(wrap(query as CFDictionary))  // fault
SecItemUpdate(query as CFDictionary, changes)  // fault
SecKeyCreateSignature(key, algorithm, data, nil)  // fault
SecAccessControlCreateWithFlags(nil, kSecAttrAccessibleWhenUnlocked, [], nil)
var protection: CFString { kSecAttrAccessibleWhenUnlocked }
var mistyped: String { kSecAttrAccessibleWhenUnlocked }  // fault
"""

AVAILABILITY = """
import Foundation
import LocalAuthentication
import Synchronization

let lock = Mutex(0)  // fault
func wide() -> Int128 { 0 }  // fault
func start() { Task.immediate {} }  // fault
func span(_ bytes: [UInt8]) -> Int { bytes.span.count }  // fault
func enrolment() -> Data? { LAContext().domainState.stateHash }  // fault
func stream(_ values: any AsyncSequence<Int, Never>) {}  // fault
let handlers: [@Sendable () throws(CancellationError) -> Void] = []  // fault
actor Owner { isolated deinit {} }  // fault

struct Ours { let span = 0 }
func sameName() -> Int { Ours().span }
func loop(_ values: AsyncStream<Int>) async { for await _ in values {} }

@available(iOS 18, macOS 15, *)
final class Guarded {
    let lock = Mutex(0)

    func tooLow() { Task.immediate {} }  // fault
}
let afterwards = Mutex(0)  // fault

func branches() {
    if #available(iOS 18.0, macOS 15.0, *) {
        _ = Mutex("é")
    } else {
        _ = Mutex(0)  // fault
    }
    if #available(macOS 15, *) { _ = Mutex(0) }  // fault
    if #unavailable(iOS 18, macOS 15) {
        _ = Mutex(0)  // fault
    } else {
        _ = Mutex(0)
    }
    guard #available(iOS 18, macOS 15, *) else {
        _ = Mutex(0)  // fault
        return
    }
    _ = Mutex(0)
}

#if canImport(os) && !(os(Linux) || STAND_IN_IOS)
let onApple = 0
#else
let onLinux = Mutex(0)
#endif
"""

needs_stand_ins = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are for Linux")


def faulty_lines(text):
    return {number for number, line in enumerate(text.split("\n"), 1) if line.endswith("// fault")}


def written(path, text):
    path.write_text(text)
    return path


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    made = {name: platform_build.PlatformBuild(name, tmp_path_factory.mktemp(name)) for name in source.PLATFORMS}
    for build in made.values():
        build.build_stand_ins()
    return made


def test_missing_casts_are_found(tmp_path):
    assert {finding.line for finding in casts.check(written(tmp_path / "Casts.swift", CASTS))} == faulty_lines(CASTS)


@needs_stand_ins
def test_missing_availability_checks_are_found(tmp_path, builds):
    build, path = builds["iOS"], written(tmp_path / "Uses.swift", AVAILABILITY)
    build.check("Uses", [path])
    copies = {copy for copy, original in build.originals.items() if original == path}
    (references,) = index.references(build.index, copies).values()
    symbols = availability.newer_symbols([*availability.LIBRARIES, "StandInLocalAuthentication"], build.modules)

    findings = list(availability.check(path, AVAILABILITY, references, symbols, source.PLATFORMS))
    assert {finding.line for finding in findings} == faulty_lines(AVAILABILITY)
    assert any("Mutex needs iOS 18.0" in finding.message for finding in findings)


@needs_stand_ins
@pytest.mark.parametrize(
    ("name", "code", "platform", "complaint"),
    [
        (
            "AutoFill",
            "import AuthenticationServices\n"
            "func arm(_ controller: ASAuthorizationController) { controller.performAutoFillAssistedRequests() }",
            "macOS",
            "has no member",
        ),
        ("Framework", "import AppKit", "iOS", "no such module"),
        ("Branch", '#if os(iOS)\nlet number: Int = "one"\n#endif', "iOS", "cannot convert"),
    ],
)
def test_a_platforms_own_mistake_fails_that_platform_alone(tmp_path, builds, name, code, platform, complaint):
    path = written(tmp_path / "Mistake.swift", code)
    with pytest.raises(toolchain.CheckError, match=rf"{re.escape(str(path))}:\d+:\d+: error: .*{complaint}"):
        builds[platform].check(name, [path])
    (other,) = set(source.PLATFORMS) - {platform}
    builds[other].check(name, [path])


@needs_stand_ins
def test_a_wrong_example_is_reported_at_its_line_in_the_page(tmp_path, builds):
    page = written(
        tmp_path / "page.md",
        "```swift\n@MainActor\nfunc name() -> String? { latchkey.state.user?.username }\n\n"
        'try await latchkey.signIn()\n```\n\n```swift\nprint(name() ?? "")\ntry await latchkey.logIn()\n```\n',
    )
    program = written(tmp_path / "Page.swift", snippets.program(page))
    with pytest.raises(toolchain.CheckError) as failure:
        builds["iOS"].check("Page", [program, snippets.PRELUDE])
    assert re.findall(r"page\.md:(\d+):\d+: error", str(failure.value)) == ["10"]


@pytest.mark.skipif(not workflows.is_expected(), reason="actionlint is not installed")
def test_a_faulty_workflow_is_refused(tmp_path):
    workflow = (ROOT / ".github/workflows/apple.yml").read_text().replace("matrix.platform", "matrix.platfrom")
    with pytest.raises(toolchain.CheckError, match="platfrom"):
        workflows.check(written(tmp_path / "faulty.yml", workflow))


def test_the_examples_project_file_and_property_lists_agree():
    folder = ROOT / "Examples/SecureNotes"
    project = (folder / "project.yml").read_text()
    named = re.findall(r"(?:INFOPLIST_FILE|CODE_SIGN_ENTITLEMENTS): (\S+)", project)
    lists = {name: plistlib.loads((folder / name).read_bytes()) for name in named}

    used = set(re.findall(r"\$\((\w+)\)", str(lists)))
    assert used - set(re.findall(r"(\w+):", project)) == {"AppIdentifierPrefix", "EXECUTABLE_NAME", "PRODUCT_NAME"}
    for part, name in (("App", "SecureNotes"), ("Widget", "NotesWidget")):
        group = lists[f"{part}/Info.plist"]["LatchkeyAccessGroup"]
        assert group in lists[f"{part}/{name}.entitlements"]["keychain-access-groups"]
    for key in ("LatchkeyURL", "LatchkeyAccessGroup"):
        assert lists["App/Info.plist"][key] == lists["Widget/Info.plist"][key]
    assert lists["App/Info.plist"]["NSFaceIDUsageDescription"]


def test_the_privacy_manifest_declares_what_the_sdk_sends():
    manifest = plistlib.loads((ROOT / "Sources/App/LatchkeyKit/PrivacyInfo.xcprivacy").read_bytes())
    declared = {item["NSPrivacyCollectedDataType"] for item in manifest["NSPrivacyCollectedDataTypes"]}
    kinds = ("UserID", "DeviceID", "EmailAddress", "PhoneNumber", "Name")
    assert declared == {f"NSPrivacyCollectedDataType{kind}" for kind in kinds}
