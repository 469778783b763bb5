import CLatchkeySQLite

package enum Heap {
    /// Gives freed memory back to the system, where the C library would not by itself.
    ///
    /// glibc keeps what a large transaction or a flood has freed, and keeps it apart for each thread. The store's work
    /// moves between threads, so each would come to hold as much.
    package static func trim() { latchkey_trim_heap() }

    /// Whenever glibc frees a larger block than before, it lets each thread's heap keep twice that at its top, where
    /// ``trim()`` does not reach. This holds it at the size that it starts with.
    ///
    /// - Returns: False where the C library is not glibc, and neither of these does anything.
    @discardableResult
    package static func fixThresholds() -> Bool { latchkey_fix_heap_thresholds() == 1 }
}
