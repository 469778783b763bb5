extension Migration {
    /// Times are milliseconds since 1970, and flags are 0 or 1.
    static let initialSchema = Migration(
        script: """
            CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);

            CREATE TABLE server_keys (
                id TEXT PRIMARY KEY,
                purpose TEXT NOT NULL,
                generation BIGINT NOT NULL,
                sealed BYTEA NOT NULL,
                created_at BIGINT NOT NULL,
                active_at BIGINT NOT NULL,
                retired_at BIGINT,
                UNIQUE (purpose, generation)
            );

            CREATE TABLE users (
                id TEXT PRIMARY KEY,
                handle TEXT NOT NULL,
                email TEXT,
                email_verified BIGINT NOT NULL,
                phone_number TEXT,
                phone_number_verified BIGINT NOT NULL,
                username TEXT,
                display_name TEXT,
                locale TEXT,
                custom TEXT NOT NULL,
                default_method TEXT,
                is_blocked BIGINT NOT NULL,
                token_epoch BIGINT NOT NULL,
                created_at BIGINT NOT NULL,
                email_key TEXT,
                phone_number_key TEXT
            );
            CREATE INDEX users_by_email ON users (email_key) WHERE email_key IS NOT NULL;
            CREATE INDEX users_by_phone_number ON users (phone_number_key) WHERE phone_number_key IS NOT NULL;
            CREATE INDEX users_by_username ON users (username) WHERE username IS NOT NULL;
            CREATE INDEX users_by_folded_username ON users (lower(username)) WHERE username IS NOT NULL;
            CREATE INDEX users_by_folded_name ON users (lower(display_name)) WHERE display_name IS NOT NULL;

            CREATE TABLE authenticators (
                id TEXT PRIMARY KEY,
                user_id TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
                method TEXT NOT NULL,
                name TEXT,
                address TEXT,
                subject TEXT,
                details TEXT NOT NULL,
                sealed_secret BYTEA,
                created_at BIGINT NOT NULL,
                last_verified_at BIGINT
            );
            CREATE INDEX authenticators_by_user ON authenticators (user_id);
            CREATE INDEX authenticators_by_address ON authenticators (address) WHERE address IS NOT NULL;
            CREATE UNIQUE INDEX authenticators_by_subject ON authenticators (subject) WHERE subject IS NOT NULL;

            CREATE TABLE apple_accounts (
                authenticator_id TEXT PRIMARY KEY REFERENCES authenticators (id) ON DELETE CASCADE,
                transfer_subject TEXT,
                check_due_at BIGINT
            );
            CREATE INDEX apple_accounts_by_transfer ON apple_accounts (transfer_subject) WHERE transfer_subject IS NOT NULL;
            CREATE INDEX apple_accounts_by_due ON apple_accounts (check_due_at) WHERE check_due_at IS NOT NULL;

            CREATE TABLE passkeys (
                authenticator_id TEXT PRIMARY KEY REFERENCES authenticators (id) ON DELETE CASCADE,
                credential_id BYTEA NOT NULL UNIQUE,
                public_key BYTEA NOT NULL,
                user_handle BYTEA,
                sign_count BIGINT NOT NULL,
                is_backup_eligible BIGINT NOT NULL,
                is_backed_up BIGINT NOT NULL,
                labels TEXT NOT NULL
            );

            CREATE TABLE actions (
                id TEXT PRIMARY KEY,
                user_id TEXT NOT NULL,
                code TEXT NOT NULL,
                idempotency_key TEXT NOT NULL,
                origin TEXT NOT NULL,
                state TEXT NOT NULL,
                context TEXT NOT NULL,
                created_at BIGINT NOT NULL,
                state_updated_at BIGINT NOT NULL,
                passed_with TEXT,
                authenticator_id TEXT,
                amr TEXT NOT NULL,
                session_id TEXT,
                is_void BIGINT NOT NULL,
                UNIQUE (user_id, code, idempotency_key)
            );
            CREATE INDEX actions_in_review ON actions (id) WHERE state = 'REVIEW_REQUIRED';

            CREATE TABLE sessions (
                id TEXT PRIMARY KEY,
                user_id TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
                channel TEXT NOT NULL,
                client_id TEXT,
                thumbprint TEXT,
                scopes TEXT NOT NULL DEFAULT '',
                key_id TEXT NOT NULL REFERENCES server_keys (id),
                salt BYTEA NOT NULL,
                generation BIGINT NOT NULL,
                method TEXT NOT NULL,
                authenticator_id TEXT,
                first_authenticator_id TEXT,
                amr TEXT NOT NULL,
                authenticated_at BIGINT NOT NULL,
                created_at BIGINT NOT NULL,
                renewed_at BIGINT NOT NULL,
                expires_at BIGINT NOT NULL,
                ip_address TEXT,
                user_agent TEXT
            );
            CREATE INDEX sessions_by_user ON sessions (user_id);
            CREATE INDEX sessions_by_expiry ON sessions (expires_at);

            CREATE TABLE session_devices (
                session_id TEXT PRIMARY KEY REFERENCES sessions (id) ON DELETE CASCADE,
                device_id TEXT NOT NULL,
                name TEXT,
                platform TEXT
            );

            CREATE TABLE approvals (
                id TEXT PRIMARY KEY,
                method TEXT NOT NULL,
                user_id TEXT REFERENCES users (id) ON DELETE CASCADE,
                details BYTEA NOT NULL,
                sealed_result BYTEA,
                expires_at BIGINT NOT NULL
            );
            CREATE INDEX approvals_by_user ON approvals (user_id) WHERE user_id IS NOT NULL;
            CREATE INDEX approvals_by_expiry ON approvals (expires_at);

            CREATE TABLE evidence (
                action_id TEXT PRIMARY KEY REFERENCES actions (id) ON DELETE CASCADE,
                record TEXT NOT NULL
            );

            CREATE TABLE consumptions (
                action_id TEXT PRIMARY KEY REFERENCES actions (id) ON DELETE CASCADE,
                consumed_at BIGINT NOT NULL
            );

            CREATE TABLE audit_events (
                id TEXT PRIMARY KEY,
                user_id TEXT NOT NULL,
                type TEXT NOT NULL,
                created_at BIGINT NOT NULL,
                actor TEXT NOT NULL,
                ip_address TEXT,
                user_agent TEXT,
                details TEXT NOT NULL
            );
            CREATE INDEX audit_events_by_user ON audit_events (user_id, id);
            CREATE INDEX audit_events_by_type ON audit_events (type, id);
            CREATE INDEX audit_events_by_operators ON audit_events (id) WHERE actor IN ('admin', 'command');

            CREATE TABLE codes (
                slot TEXT PRIMARY KEY,
                id TEXT NOT NULL UNIQUE,
                user_id TEXT,
                key_id TEXT NOT NULL REFERENCES server_keys (id),
                details BYTEA NOT NULL,
                expires_at BIGINT NOT NULL
            );
            CREATE INDEX codes_by_user ON codes (user_id) WHERE user_id IS NOT NULL;
            CREATE INDEX codes_by_expiry ON codes (expires_at);

            CREATE TABLE outbox (
                id TEXT PRIMARY KEY,
                channel TEXT NOT NULL,
                type TEXT NOT NULL,
                user_id TEXT,
                sealed BYTEA NOT NULL,
                created_at BIGINT NOT NULL,
                due_at BIGINT,
                give_up_at BIGINT NOT NULL,
                attempts BIGINT NOT NULL,
                last_error TEXT,
                expires_at BIGINT NOT NULL
            );
            CREATE INDEX outbox_by_due ON outbox (channel, due_at) WHERE due_at IS NOT NULL;
            CREATE INDEX outbox_by_expiry ON outbox (expires_at);

            CREATE TABLE marks (id BYTEA PRIMARY KEY, expires_at BIGINT NOT NULL);
            CREATE INDEX marks_by_expiry ON marks (expires_at);

            CREATE TABLE counters (id TEXT PRIMARY KEY, tally BIGINT NOT NULL, expires_at BIGINT NOT NULL);
            CREATE INDEX counters_by_expiry ON counters (expires_at);

            CREATE TABLE admins (
                id TEXT PRIMARY KEY,
                name TEXT NOT NULL,
                credential_id BYTEA NOT NULL UNIQUE,
                public_key BYTEA NOT NULL,
                user_handle BYTEA NOT NULL,
                sign_count BIGINT NOT NULL,
                is_backup_eligible BIGINT NOT NULL,
                created_at BIGINT NOT NULL,
                last_used_at BIGINT NOT NULL
            );
            CREATE TABLE admin_invitations (id BYTEA PRIMARY KEY, name TEXT NOT NULL, expires_at BIGINT NOT NULL);
            CREATE TABLE admin_sessions (
                id BYTEA PRIMARY KEY,
                admin_id TEXT NOT NULL REFERENCES admins (id) ON DELETE CASCADE,
                expires_at BIGINT NOT NULL
            );

            CREATE TABLE daily_attempts (
                day BIGINT NOT NULL,
                method TEXT NOT NULL,
                outcome TEXT NOT NULL,
                tally BIGINT NOT NULL,
                PRIMARY KEY (day, method, outcome)
            );
            """)
}
