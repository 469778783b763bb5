import LatchkeySupport

/// Rows of RFC 4180, with whichever delimiter the file has.
package struct CSVReader {
    package struct Row {
        package let line: Int
        /// Without the spaces around them.
        package var cells: [String] = []
        /// Why the cells cannot be trusted.
        package var fault: String?
    }

    private static let quote = UInt8(ascii: "\"")
    private static let rowsSearchedForHeader = 20

    package private(set) var text: TextStream
    private let delimiter: UInt8

    /// Reads up to the header, past any title above it. Nil if there is none.
    ///
    /// - Parameters:
    ///   - text: The file, from its start.
    ///   - score: How much some cells look like the header. Zero is not at all.
    package static func findingHeader(in text: TextStream, score: ([String]) -> Int) throws -> (
        reader: Self, header: Row
    )? {
        var best: (score: Int, line: Int, delimiter: UInt8) = (0, 0, 0)
        for delimiter in ",;\t|".utf8 {
            var trial = Self(text: text.preview, delimiter: delimiter)
            for _ in 0..<rowsSearchedForHeader {
                guard let row = try? trial.next() else { break }
                if score(row.cells) > best.score { best = (score(row.cells), row.line, delimiter) }
            }
        }
        var reader = Self(text: text, delimiter: best.delimiter)
        while best.score > 0, let row = try reader.next() {
            if score(row.cells) == best.score { return (reader, row) }
        }
        return nil
    }

    /// For a file with no header, if `isFirstRow` knows it by its first row.
    package init?(headless text: TextStream, isFirstRow: ([String]) -> Bool) {
        let delimiter = ",;\t".utf8.first { delimiter in
            var trial = Self(text: text.preview, delimiter: delimiter)
            return (try? trial.next()).map { isFirstRow($0.cells) } == true
        }
        guard let delimiter else { return nil }
        self.init(text: text, delimiter: delimiter)
    }

    private init(text: TextStream, delimiter: UInt8) { (self.text, self.delimiter) = (text, delimiter) }

    /// The next row that has anything in it.
    package mutating func next() throws -> Row? {
        while try text.peek() != nil {
            let row = try readRow()
            if row.cells.contains(where: { !$0.isEmpty }) { return row }
        }
        return nil
    }

    private mutating func readRow() throws -> Row {
        var row = Row(line: text.line)
        var cell: [UInt8] = []
        var (isQuoted, wasQuoted, size) = (false, false, 0)
        while true {
            let byte = try text.next()
            size += 1
            // Nothing after an open quotation can be told apart, so the file stops there.
            guard size <= TextStream.recordLimit, byte != nil || !isQuoted else {
                throw FileFault(
                    "Line \(row.line) "
                        + (isQuoted ? "opens a quotation that is never closed." : "is longer than 1 MiB."))
            }
            if isQuoted, let byte {
                if byte != Self.quote {
                    cell.append(byte)
                } else if try text.peek() == Self.quote {
                    cell.append(try text.next() ?? byte)
                } else {
                    (isQuoted, wasQuoted) = (false, true)
                }
            } else if let byte, byte != delimiter, byte != UInt8(ascii: "\n") {
                if wasQuoted, byte != UInt8(ascii: " ") { row.fault = "has text after a closing quotation mark" }
                isQuoted = byte == Self.quote && !wasQuoted && cell.allSatisfy { $0 == UInt8(ascii: " ") }
                if !isQuoted { cell.append(byte) }
            } else {
                Self.add(cell, to: &row)
                guard byte == delimiter else { return row }
                cell.removeAll(keepingCapacity: true)
                wasQuoted = false
            }
        }
    }

    private static func add(_ bytes: [UInt8], to row: inout Row) {
        var cell = String(decoding: bytes, as: UTF8.self)[...]
        if !cell.utf8.elementsEqual(bytes) { row.fault = "is not UTF-8; save the file as CSV in UTF-8" }
        while cell.first?.isWhitespace == true { cell.removeFirst() }
        while cell.last?.isWhitespace == true { cell.removeLast() }
        row.cells.append(String(cell))
    }
}
