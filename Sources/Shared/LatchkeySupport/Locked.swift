#if canImport(os)
import os
#else
import Synchronization
#endif

/// A value that threads share. `Mutex` needs macOS 15, so Apple's systems use their own lock.
///
/// It is inlinable because, unspecialised, taking the lock costs less than looking up the types around it.
@usableFromInline
package final class Locked<Value: Sendable>: Sendable {
    #if canImport(os)
    @usableFromInline let lock: OSAllocatedUnfairLock<Value>

    @inlinable
    package init(_ value: Value) { lock = OSAllocatedUnfairLock(initialState: value) }

    @inlinable
    package func withLock<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
        try lock.withLockUnchecked(body)
    }
    #else
    @usableFromInline let lock: Mutex<Value>

    @inlinable
    package init(_ value: Value) { lock = Mutex(value) }

    @inlinable
    package func withLock<Result: Sendable>(_ body: (inout Value) throws -> Result) rethrows -> Result {
        try lock.withLock { try body(&$0) }
    }
    #endif

    @inlinable
    package var value: Value { withLock { $0 } }
}
