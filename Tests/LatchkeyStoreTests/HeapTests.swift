#if canImport(Glibc)
import LatchkeyStore
import Testing

struct HeapTests {
    /// The C wrapper has empty versions for other C libraries, which would compile here just as well.
    @Test func glibcIsRecognised() { #expect(Heap.fixThresholds()) }
}
#endif
