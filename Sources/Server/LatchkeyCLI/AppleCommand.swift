import LatchkeyMethods

/// `latchkey apple transfer`
enum AppleCommand {
    static func run(_ arguments: Arguments) async throws -> Int32 {
        let team = arguments["--to"]
        guard [team != nil, arguments.has("--receive"), arguments.has("--cancel")].count(where: \.self) == 1
        else {
            throw UsageError(
                "apple transfer takes `--to TEAMID` or `--cancel` as the old team, or `--receive` as the new one."
            )
        }
        guard team.map(AppleKey.isID) != false else {
            throw UsageError("--to takes a team ID of 10 capitals and digits.")
        }
        if arguments.has("--cancel") {
            let count = try await withTransfer(arguments) { try await $0.cancel() }
            Terminal.say("Forgot the transfer ids of \(count) Apple accounts.")
            return 0
        }
        let report: AppleTransferFlows.Report = { progress, failure in
            if let failure { Terminal.complain("User \(failure.userID): \(failure.cause)") }
            let count = progress.done + progress.failed
            if count % 100 == 0 { Terminal.complain("\(count) of \(progress.total)") }
        }
        let progress = try await withTransfer(arguments) { transfer in
            guard let team else { return try await transfer.complete(report: report) }
            return try await transfer.prepare(for: team, report: report)
        }
        Terminal.say("\(team == nil ? "Moved" : "Prepared") \(progress.done) of \(progress.total) Apple accounts.")
        if progress.failed > 0 {
            Terminal.say("\(progress.failed) failed. The same command tries only those again.")
        } else if team != nil {
            Terminal.say(
                "Every app and Services ID must move together. Within 60 days, set the new team's key and run `latchkey apple transfer --receive`."
            )
        }
        return progress.failed > 0 ? 1 : 0
    }

    private static func withTransfer<Value>(_ arguments: Arguments, _ body: (AppleTransferFlows) async throws -> Value)
        async throws -> Value
    {
        try await arguments.withInstallation { installation in
            do {
                return try await body(AppleTransferFlows(installation.flows, clientID: arguments["--app"]))
            } catch let refusal as Refusal {
                throw StartError(refusal.description, fix: "Nothing was changed.")
            } catch {
                throw StartError(
                    "The transfer stopped: \(error)", fix: "What was done is kept. Run the same command again to go on."
                )
            }
        }
    }
}
