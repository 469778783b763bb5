import LatchkeyWire

/// How often one method had one outcome on one day, counted in UTC from 1970.
package struct DailyAttempts: Equatable, Sendable {
    package var day: Int64
    package var method: VerificationMethod
    package var outcome: String
    package var tally: Int

    package init(day: Int64, method: VerificationMethod, outcome: String, tally: Int) {
        self.day = day
        self.method = method
        self.outcome = outcome
        self.tally = tally
    }
}

extension StoreReader {
    package func dailyAttempts(from day: Int64) throws -> [DailyAttempts] {
        try all("SELECT day, method, outcome, tally FROM daily_attempts WHERE day >= \(day) ORDER BY 1, 2, 3") {
            try DailyAttempts(day: $0.next(), method: $0.next(), outcome: $0.next(), tally: $0.next())
        }
    }
}

extension StoreWriter {
    package func add(_ attempts: DailyAttempts) throws {
        try run(
            """
            INSERT INTO daily_attempts (day, method, outcome, tally)
            VALUES (\(attempts.day), \(attempts.method), \(attempts.outcome), \(attempts.tally))
            ON CONFLICT (day, method, outcome) DO UPDATE SET tally = daily_attempts.tally + excluded.tally
            """)
    }
}
