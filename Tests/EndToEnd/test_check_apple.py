"""Each of scripts/check-apple's checks fires on a fault, and only on the fault. Faulty lines end in `// fault`."""

import importlib
import os
import plistlib
import re
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "scripts"))
availability, casts, constants, index, names, platform_build, snippets, source, toolchain, workflows = (
    importlib.import_module(f"apple.{name}")
    for name in "availability casts constants index names platform_build snippets source toolchain workflows".split()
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

LACKS = """
import AuthenticationServices
import Synchronization

func stop(_ controller: ASAuthorizationController) { controller.cancel() }  // not tvOS watchOS
func arm(_ it: ASAuthorizationController) { it.performAutoFillAssistedRequests() }  // not tvOS watchOS macCatalyst
let passkeys: ASAuthorizationPlatformPublicKeyCredentialProvider.Type? = nil  // not watchOS
let keys: ASAuthorizationSecurityKeyPublicKeyCredentialProvider.Type? = nil  // not tvOS watchOS visionOS
func lock() { if #available(iOS 18, macOS 15, *) { _ = Mutex(0) } }  // not tvOS watchOS visionOS

#if !os(watchOS)
func guarded(_ controller: ASAuthorizationController) { if #available(tvOS 18, *) { controller.cancel() } }
#endif

@available(watchOS, unavailable)
func marked(_ anchor: ASPresentationAnchor) {}
"""

needs_stand_ins = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are for Linux")


def faulty_lines(text):
    return {number for number, line in enumerate(text.split("\n"), 1) if line.endswith("// fault")}


def written(path, text):
    path.write_text(text)
    return path


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    ios = platform_build.PlatformBuild("iOS", tmp_path_factory.mktemp("iOS"))
    made = {"iOS": ios} | {
        name: platform_build.PlatformBuild(name, tmp_path_factory.mktemp(name), ios) for name in source.PLATFORMS[1:]
    }
    for build in made.values():
        build.build_stand_ins()
    return made


def unavailable(build, name, path, platforms):
    build.check(name, [path], types_only=True)
    copies = {copy for copy, original in build.originals.items() if original == path}
    (references,) = index.references(build.index, copies).values()
    symbols = availability.newer_library_symbols() | availability.newer_symbols(build.stand_in_graphs())
    return list(availability.check(path, path.read_text(), references, symbols, platforms))


def test_missing_casts_are_found(tmp_path):
    assert {finding.line for finding in casts.check(written(tmp_path / "Casts.swift", CASTS))} == faulty_lines(CASTS)


@needs_stand_ins
def test_missing_availability_checks_are_found(tmp_path, builds):
    findings = unavailable(builds["iOS"], "Uses", written(tmp_path / "Uses.swift", AVAILABILITY), ("iOS", "macOS"))
    assert {finding.line for finding in findings} == faulty_lines(AVAILABILITY)
    assert any("Mutex needs iOS 18.0" in finding.message for finding in findings)


@needs_stand_ins
def test_what_a_system_lacks_is_found_for_that_system_alone(tmp_path, builds):
    findings = unavailable(builds["iOS"], "Lacks", written(tmp_path / "Lacks.swift", LACKS), source.PLATFORMS)
    found = {(finding.line, re.search(r"(?:needs|on) (\w+)", finding.message)[1]) for finding in findings}
    lines = enumerate(LACKS.split("\n"), 1)
    assert found == {(number, name) for number, line in lines for name in line.partition("// not ")[2].split()}


@needs_stand_ins
def test_the_simulators_branches_are_compiled_for_it_alone(tmp_path, builds):
    path = written(tmp_path / "Mistake.swift", '#if targetEnvironment(simulator)\nlet number: Int = "one"\n#endif')
    builds["iOS"].check("Simulated", [path])
    simulator = platform_build.PlatformBuild("iOS", tmp_path / "simulator", builds["iOS"], in_simulator=True)
    with pytest.raises(toolchain.CheckError, match="cannot convert"):
        simulator.check("Simulated", [path])


@pytest.mark.parametrize("platform", source.PLATFORMS)
def test_no_device_compiles_an_allowance_for_the_simulator(platform):
    def mentions(in_simulator):
        for path in source.swift_files(ROOT / "Sources/App/LatchkeyKit"):
            settled = source.as_on(platform, source.blanked(path.read_text()), in_simulator=in_simulator)
            code = re.sub(r"\bfalse\b", "os(Linux)", re.sub(r"\btrue\b", "canImport(os)", settled))
            lines = code.split("\n")
            yield from (path for number in source.compiled_lines(code, platform) if "Simulator" in lines[number - 1])

    assert list(mentions(in_simulator=True)) and not list(mentions(in_simulator=False))


@needs_stand_ins
@pytest.mark.parametrize(
    ("name", "code", "platform", "complaint", "other"),
    [
        (
            "AutoFill",
            "import AuthenticationServices\n"
            "func arm(_ controller: ASAuthorizationController) { controller.performAutoFillAssistedRequests() }",
            "macOS",
            "has no member",
            "iOS",
        ),
        ("Framework", "import AppKit", "iOS", "no such module", "macOS"),
        ("Owner", "import LocalAuthentication\nimport os", "tvOS", "no such module", "watchOS"),
        ("Pairing", "import WatchConnectivity", "macCatalyst", "no such module", "watchOS"),
        ("Watch", "import WatchKit", "visionOS", "no such module", "watchOS"),
        (
            "Mac",
            '#if os(iOS) && targetEnvironment(macCatalyst)\nlet n: Int = ""\n#endif',
            "macCatalyst",
            "cannot",
            "iOS",
        ),
        ("Branch", '#if os(iOS)\nlet number: Int = "one"\n#endif', "iOS", "cannot convert", "visionOS"),
    ],
)
def test_a_platforms_own_mistake_fails_that_platform_alone(tmp_path, builds, name, code, platform, complaint, other):
    path = written(tmp_path / "Mistake.swift", code)
    with pytest.raises(toolchain.CheckError, match=rf"{re.escape(str(path))}:\d+:\d+: error: .*{complaint}"):
        builds[platform].check(name, [path])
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


def test_a_wrong_or_made_up_constant_is_found(tmp_path):
    text = """
public struct LAError {
    public enum Code: Int {
        case userCancel = -2
        case userFallback = -4  // fault
        case userAsleep = -99  // fault
    }
}
public enum LAAccessControlOperation: Int {
    case createItem, useItem
    case useKeySign  // fault
}
package struct VirtualAccessFlags: OptionSet {
    package static let or = Self(rawValue: 1 << 14)
    package static let and = Self(rawValue: 1 << 16)  // fault
}
"""
    findings = constants.check(written(tmp_path / "Constants.swift", text), constants.apples())
    assert {finding.line for finding in findings} == faulty_lines(text)
    assert sum(len(list(constants.ours(path))) for path in constants.files()) >= 78


@pytest.mark.skipif(not (names.APPLES.exists() or os.environ.get("TEST_REQUIRE_SHARED")), reason="needs ../shared")
def test_a_name_that_apple_has_is_found(tmp_path):
    entries = ["WebFrame  typealias WebFrame = RequestingFrame", "Vault.WebView  struct WebView", "Vault  class Vault"]
    entries += ["WebFrame  struct WebFrame", "WebView  typealias WebView = Page"]
    listing = written(tmp_path / "Module.txt", "\n".join(entries))
    assert [finding.line for finding in names.check([listing], set(names.APPLES.read_text().split()))] == [4, 5]


@needs_stand_ins
def test_a_released_name_that_clashed_still_compiles_and_is_deprecated(tmp_path, builds):
    code = 'import LatchkeyBrowser\nlet it = WebFrame(origin: "", ancestors: []), may = WebFrame.Permission.get'
    path = written(tmp_path / "Released.swift", code)
    builds["iOS"].check("Released", [path])
    with pytest.raises(toolchain.CheckError, match="renamed to 'RequestingFrame'"):
        builds["iOS"].check("ReleasedStrictly", [path], ["-warnings-as-errors"])


def test_every_c_library_has_a_name_that_no_other_package_would():
    libraries = [path.name for path in (ROOT / "Sources/System").iterdir()]
    assert libraries and all(name.startswith("CLatchkey") for name in libraries)


def test_every_public_view_has_a_preview():
    views = re.findall(r"^(\w+)  .*struct .*\bView$", (ROOT / "API/LatchkeyUI.txt").read_text(), re.MULTILINE)
    previews = "".join(path.read_text() for path in source.swift_files(ROOT / "Examples/Previews/Sources"))
    assert views and [view for view in views if f"{view}(" not in previews] == []


def test_the_workflow_tests_with_the_oldest_xcode_and_in_the_simulator():
    workflow = (ROOT / ".github/workflows/apple.yml").read_text()
    oldest = re.search(r"in Xcode ([\d.]+) ", (ROOT / "docs/guides/sdk.md").read_text())[1]
    assert f"Xcode_{oldest}.app" in workflow and "make test-swift" in workflow and "xcodebuild test" in workflow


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
    assert [key for key, value in manifest.items() if value == []] == []
