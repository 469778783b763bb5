import Dispatch
import LatchkeyWire
import TestSupport

#if canImport(Glibc)
import Glibc
#else
import Darwin
#endif

/// `Fuzzer TARGET SECONDS CORPUS [libFuzzer's arguments]` fuzzes a target for that much CPU time, and first seeds the
/// corpus folder if it is new. `Fuzzer` alone lists the targets.
@main
enum Fuzzer {
    fileprivate static let target = FuzzTarget.all.first { $0.name == CommandLine.arguments.dropFirst().first }
    fileprivate static let allowedSeconds = CommandLine.arguments.dropFirst(2).first.flatMap(Double.init) ?? 0
    /// An input that costs this much has found work that no limit bounds.
    fileprivate static let slowestSeconds = 5.0

    /// libFuzzer's own limits are in wall time, which says little on a busy machine.
    fileprivate static var usedSeconds: Double { Double(clock()) / 1_000_000 }

    static func main() throws {
        guard let target, let corpus = CommandLine.arguments.dropFirst(3).first else {
            return print(FuzzTarget.all.map(\.name).joined(separator: "\n"))
        }
        let isPrepared = DispatchSemaphore(value: 0)
        Task.detached {
            do { try await target.prepare() } catch { fatalError("\(target.name): \(error)") }
            isPrepared.signal()
        }
        try isPrepared.wait(for: "\(target.name) to be prepared")
        for parser in target.parsers where try !parser.seeds().allSatisfy(parser.accepts) {
            throw BrokenProperty(description: "\(parser) refuses one of its seeds.")
        }
        if !FileManager.default.fileExists(atPath: corpus) {
            try FileManager.default.createDirectory(atPath: corpus, withIntermediateDirectories: true)
            for (number, seed) in try target.parsers.flatMap({ try $0.seeds() }).enumerated() {
                try seed.write(to: URL(fileURLWithPath: "\(corpus)/seed-\(number)"))
            }
        }
        let arguments =
            CommandLine.arguments.prefix(1) + ["-max_len=\(target.longestInput)"]
            + CommandLine.arguments.dropFirst(3)
        var pointers = arguments.map { strdup($0) }
        var count = Int32(pointers.count)
        pointers.withUnsafeMutableBufferPointer { buffer in
            var start = buffer.baseAddress
            exit(runDriver(&count, &start, testOneInput))
        }
    }
}

@_extern(c, "LLVMFuzzerRunDriver")
private func runDriver(
    _ count: UnsafeMutablePointer<Int32>,
    _ arguments: UnsafeMutablePointer<UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?>,
    _ test: @convention(c) (UnsafePointer<UInt8>?, Int) -> Int32
) -> Int32

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> Int32 {
    let (input, before) = (Data(UnsafeBufferPointer(start: start, count: count)), Fuzzer.usedSeconds)
    for parser in Fuzzer.target?.parsers ?? [] {
        do { _ = try parser.accepts(input) } catch { fatalError("\(parser.name): \(error)") }
    }
    let after = Fuzzer.usedSeconds
    precondition(after - before < Fuzzer.slowestSeconds, "One input took \(after - before) s of CPU time.")
    // libFuzzer takes this as a request to print its figures and stop.
    if after > Fuzzer.allowedSeconds { raise(SIGUSR1) }
    return 0
}
