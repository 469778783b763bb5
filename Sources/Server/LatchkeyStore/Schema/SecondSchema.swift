extension Migration {
    /// What format 2 adds. A column has a default, so that rows from before it mean what they meant.
    static let secondSchema = Migration(
        script: """
            ALTER TABLE users ADD COLUMN withdrawn_at BIGINT;
            ALTER TABLE users ADD COLUMN recovery TEXT NOT NULL DEFAULT 'null';
            ALTER TABLE users ADD COLUMN given_name TEXT;
            ALTER TABLE users ADD COLUMN family_name TEXT;
            ALTER TABLE users ADD COLUMN picture_url TEXT;
            ALTER TABLE users ADD COLUMN preferences TEXT NOT NULL DEFAULT 'null';
            ALTER TABLE users ADD COLUMN accepted_terms TEXT NOT NULL DEFAULT 'null';
            ALTER TABLE authenticators ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
            ALTER TABLE authenticators ADD COLUMN vouched_email TEXT;
            CREATE INDEX authenticators_by_vouched_email ON authenticators (vouched_email) WHERE vouched_email IS NOT NULL;
            ALTER TABLE sessions ADD COLUMN is_guest BIGINT NOT NULL DEFAULT 0;
            UPDATE sessions SET is_guest = 1 WHERE user_id IN (SELECT user_id FROM authenticators WHERE method = 'GUEST');
            ALTER TABLE sessions ADD COLUMN sdk TEXT;
            ALTER TABLE sessions ADD COLUMN parent_id TEXT;
            CREATE INDEX sessions_by_parent ON sessions (parent_id) WHERE parent_id IS NOT NULL;
            ALTER TABLE sessions ADD COLUMN resources TEXT NOT NULL DEFAULT '';
            ALTER TABLE sessions ADD COLUMN acr TEXT;
            ALTER TABLE sessions ADD COLUMN page_session_id TEXT;
            CREATE INDEX sessions_by_page_session ON sessions (page_session_id) WHERE page_session_id IS NOT NULL;
            CREATE TABLE registered_clients (id TEXT PRIMARY KEY, details BYTEA NOT NULL, expires_at BIGINT NOT NULL);
            CREATE INDEX registered_clients_by_expiry ON registered_clients (expires_at);
            CREATE TABLE device_grants (
                id TEXT PRIMARY KEY,
                secret_hash BYTEA NOT NULL,
                expires_at BIGINT NOT NULL,
                details BYTEA NOT NULL
            );
            CREATE INDEX device_grants_by_expiry ON device_grants (expires_at);
            ALTER TABLE admins ADD COLUMN role TEXT NOT NULL DEFAULT 'owner';
            ALTER TABLE admin_invitations ADD COLUMN role TEXT NOT NULL DEFAULT 'owner';
            CREATE INDEX audit_events_by_address ON audit_events (ip_address, id) WHERE ip_address IS NOT NULL;
            CREATE INDEX outbox_by_user ON outbox (user_id) WHERE user_id IS NOT NULL;
            CREATE INDEX outbox_failures ON outbox (id) WHERE last_error IS NOT NULL;
            CREATE TABLE name_terms (term TEXT NOT NULL, user_id TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE);
            CREATE INDEX name_terms_by_term ON name_terms (term);
            CREATE INDEX name_terms_by_user ON name_terms (user_id);
            CREATE TABLE account_links (
                id TEXT PRIMARY KEY,
                user_id TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
                kind TEXT NOT NULL,
                created_at BIGINT NOT NULL,
                secret_hash BYTEA NOT NULL UNIQUE,
                epoch BIGINT NOT NULL,
                address TEXT,
                sent_to TEXT,
                redirect_url TEXT,
                made_user BIGINT NOT NULL,
                issued_at BIGINT NOT NULL,
                expires_at BIGINT NOT NULL,
                used_at BIGINT
            );
            CREATE INDEX account_links_by_user ON account_links (user_id);
            CREATE INDEX account_links_by_expiry ON account_links (expires_at);
            CREATE INDEX invitations_by_address ON account_links (address, id) WHERE address IS NOT NULL;
            CREATE TABLE guests (user_id TEXT PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE, seen_at BIGINT NOT NULL);
            CREATE INDEX guests_by_activity ON guests (seen_at);
            INSERT INTO guests (user_id, seen_at) SELECT DISTINCT user_id, 0 FROM authenticators WHERE method = 'GUEST';
            ALTER TABLE actions ADD COLUMN factor_revision BIGINT;
            ALTER TABLE actions ADD COLUMN factor_needs_second BIGINT;
            DROP INDEX sessions_by_user;
            CREATE INDEX sessions_by_user ON sessions (user_id, renewed_at, expires_at);
            CREATE INDEX client_sessions_by_user ON sessions (user_id, renewed_at, expires_at) WHERE channel = 'openid';
            CREATE TABLE receipts (
                id BYTEA PRIMARY KEY,
                action_id TEXT NOT NULL,
                epoch BIGINT NOT NULL,
                may_manage BIGINT NOT NULL,
                is_unprompted BIGINT NOT NULL,
                is_delayed BIGINT NOT NULL,
                expires_at BIGINT NOT NULL
            );
            CREATE INDEX receipts_by_expiry ON receipts (expires_at);
            DROP INDEX outbox_by_due;
            CREATE INDEX outbox_notices_by_due ON outbox (channel, due_at, id) WHERE type IN ('email.notice', 'sms.notice');
            CREATE INDEX outbox_others_by_due ON outbox (channel, due_at, id) WHERE type NOT IN ('email.notice', 'sms.notice');
            """, backfill: { try $0.indexEveryName() })
}
