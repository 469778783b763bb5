SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.account_links (
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    secret_hash bytea NOT NULL,
    epoch bigint NOT NULL,
    address text COLLATE pg_catalog."C",
    sent_to text COLLATE pg_catalog."C",
    redirect_url text COLLATE pg_catalog."C",
    made_user bigint NOT NULL,
    issued_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    used_at bigint
);
CREATE TABLE public.actions (
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C",
    idempotency_key text NOT NULL COLLATE pg_catalog."C",
    origin text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C",
    context text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    state_updated_at bigint NOT NULL,
    passed_with text COLLATE pg_catalog."C",
    authenticator_id text COLLATE pg_catalog."C",
    amr text NOT NULL COLLATE pg_catalog."C",
    session_id text COLLATE pg_catalog."C",
    is_void bigint NOT NULL,
    factor_revision bigint,
    factor_needs_second bigint
);
CREATE TABLE public.admin_invitations (
    id bytea NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL,
    role text DEFAULT 'owner'::text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.admin_sessions (
    id bytea NOT NULL,
    admin_id text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL
);
CREATE TABLE public.admins (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    credential_id bytea NOT NULL,
    public_key bytea NOT NULL,
    user_handle bytea NOT NULL,
    sign_count bigint NOT NULL,
    is_backup_eligible bigint NOT NULL,
    created_at bigint NOT NULL,
    last_used_at bigint NOT NULL,
    role text DEFAULT 'owner'::text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.apple_accounts (
    authenticator_id text NOT NULL COLLATE pg_catalog."C",
    transfer_subject text COLLATE pg_catalog."C",
    check_due_at bigint
);
CREATE TABLE public.approvals (
    id text NOT NULL COLLATE pg_catalog."C",
    method text NOT NULL COLLATE pg_catalog."C",
    user_id text COLLATE pg_catalog."C",
    details bytea NOT NULL,
    sealed_result bytea,
    expires_at bigint NOT NULL
);
CREATE TABLE public.audit_events (
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    actor text NOT NULL COLLATE pg_catalog."C",
    ip_address text COLLATE pg_catalog."C",
    user_agent text COLLATE pg_catalog."C",
    details text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.authenticators (
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    method text NOT NULL COLLATE pg_catalog."C",
    name text COLLATE pg_catalog."C",
    address text COLLATE pg_catalog."C",
    subject text COLLATE pg_catalog."C",
    details text NOT NULL COLLATE pg_catalog."C",
    sealed_secret bytea,
    created_at bigint NOT NULL,
    last_verified_at bigint,
    revision bigint DEFAULT 0 NOT NULL,
    vouched_email text COLLATE pg_catalog."C"
);
CREATE TABLE public.codes (
    slot text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text COLLATE pg_catalog."C",
    key_id text NOT NULL COLLATE pg_catalog."C",
    details bytea NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.consumptions (
    action_id text NOT NULL COLLATE pg_catalog."C",
    consumed_at bigint NOT NULL
);
CREATE TABLE public.counters (
    id text NOT NULL COLLATE pg_catalog."C",
    tally bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.daily_attempts (
    day bigint NOT NULL,
    method text NOT NULL COLLATE pg_catalog."C",
    outcome text NOT NULL COLLATE pg_catalog."C",
    tally bigint NOT NULL
);
CREATE TABLE public.device_grants (
    id text NOT NULL COLLATE pg_catalog."C",
    secret_hash bytea NOT NULL,
    expires_at bigint NOT NULL,
    details bytea NOT NULL
);
CREATE TABLE public.evidence (
    action_id text NOT NULL COLLATE pg_catalog."C",
    record text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.facts (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.guests (
    user_id text NOT NULL COLLATE pg_catalog."C",
    seen_at bigint NOT NULL
);
CREATE TABLE public.latchkey_migrations (
    version bigint NOT NULL
);
CREATE TABLE public.marks (
    id bytea NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.name_terms (
    term text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.outbox (
    id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL COLLATE pg_catalog."C",
    user_id text COLLATE pg_catalog."C",
    sealed bytea NOT NULL,
    created_at bigint NOT NULL,
    due_at bigint,
    give_up_at bigint NOT NULL,
    attempts bigint NOT NULL,
    last_error text COLLATE pg_catalog."C",
    expires_at bigint NOT NULL
);
CREATE TABLE public.passkeys (
    authenticator_id text NOT NULL COLLATE pg_catalog."C",
    credential_id bytea NOT NULL,
    public_key bytea NOT NULL,
    user_handle bytea,
    sign_count bigint NOT NULL,
    is_backup_eligible bigint NOT NULL,
    is_backed_up bigint NOT NULL,
    labels text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.receipts (
    id bytea NOT NULL,
    action_id text NOT NULL COLLATE pg_catalog."C",
    epoch bigint NOT NULL,
    may_manage bigint NOT NULL,
    is_unprompted bigint NOT NULL,
    is_delayed bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.registered_clients (
    id text NOT NULL COLLATE pg_catalog."C",
    details bytea NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.server_keys (
    id text NOT NULL COLLATE pg_catalog."C",
    purpose text NOT NULL COLLATE pg_catalog."C",
    generation bigint NOT NULL,
    sealed bytea NOT NULL,
    created_at bigint NOT NULL,
    active_at bigint NOT NULL,
    retired_at bigint
);
CREATE TABLE public.session_devices (
    session_id text NOT NULL COLLATE pg_catalog."C",
    device_id text NOT NULL COLLATE pg_catalog."C",
    name text COLLATE pg_catalog."C",
    platform text COLLATE pg_catalog."C"
);
CREATE TABLE public.sessions (
    id text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    client_id text COLLATE pg_catalog."C",
    thumbprint text COLLATE pg_catalog."C",
    scopes text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    key_id text NOT NULL COLLATE pg_catalog."C",
    salt bytea NOT NULL,
    generation bigint NOT NULL,
    method text NOT NULL COLLATE pg_catalog."C",
    authenticator_id text COLLATE pg_catalog."C",
    first_authenticator_id text COLLATE pg_catalog."C",
    amr text NOT NULL COLLATE pg_catalog."C",
    authenticated_at bigint NOT NULL,
    created_at bigint NOT NULL,
    renewed_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    ip_address text COLLATE pg_catalog."C",
    user_agent text COLLATE pg_catalog."C",
    is_guest bigint DEFAULT 0 NOT NULL,
    sdk text COLLATE pg_catalog."C",
    parent_id text COLLATE pg_catalog."C",
    resources text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    acr text COLLATE pg_catalog."C",
    page_session_id text COLLATE pg_catalog."C"
);
CREATE TABLE public.users (
    id text NOT NULL COLLATE pg_catalog."C",
    handle text NOT NULL COLLATE pg_catalog."C",
    email text COLLATE pg_catalog."C",
    email_verified bigint NOT NULL,
    phone_number text COLLATE pg_catalog."C",
    phone_number_verified bigint NOT NULL,
    username text COLLATE pg_catalog."C",
    display_name text COLLATE pg_catalog."C",
    locale text COLLATE pg_catalog."C",
    custom text NOT NULL COLLATE pg_catalog."C",
    default_method text COLLATE pg_catalog."C",
    is_blocked bigint NOT NULL,
    token_epoch bigint NOT NULL,
    created_at bigint NOT NULL,
    email_key text COLLATE pg_catalog."C",
    phone_number_key text COLLATE pg_catalog."C",
    withdrawn_at bigint,
    recovery text DEFAULT 'null'::text NOT NULL COLLATE pg_catalog."C",
    given_name text COLLATE pg_catalog."C",
    family_name text COLLATE pg_catalog."C",
    picture_url text COLLATE pg_catalog."C",
    preferences text DEFAULT 'null'::text NOT NULL COLLATE pg_catalog."C",
    accepted_terms text DEFAULT 'null'::text NOT NULL COLLATE pg_catalog."C"
);
INSERT INTO public.account_links VALUES ('01a0c475-8fd0-703a-a22e-46cdc16cfe07', '01a0c475-8fd0-7038-b38c-ba8accb4fe0b', 'INVITATION', 1790002434000, '\xf66f0e02c286be10a16ccadb636b1ef1eb97ef5b220f2e602157df90d5187c18', 0, 'invited@example.com', NULL, NULL, 1, 1790002434000, 1790607234000, NULL);
INSERT INTO public.actions VALUES ('01a0c450-6c00-7001-8775-49038909272c', '01a0c450-6c00-7002-a74b-58c80448725b', 'signUp', '01a0c450-6c00-7001-8775-49038909272c', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000000000, 1790000000000, 'PASSKEY', '01a0c450-6c00-7004-a670-d13fb1d85f7c', 'pop user mfa', '01a0c450-6c00-7007-ac17-86ff61b03fe7', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c450-6c00-7019-a9e2-5b2d866a4f90', '01a0c450-6c00-701a-9633-8689638c90e8', 'signUp', '01a0c450-6c00-7019-a9e2-5b2d866a4f90', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000000000, 1790000000000, 'EMAIL_OTP', '01a0c450-6c00-701f-b61b-084e9da43031', 'otp', '01a0c450-6c00-7028-a8f6-adb2cd810734', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c450-e130-700b-be45-1d5fc6d57b6a', '01a0c450-6c00-7002-a74b-58c80448725b', 'signIn', '01a0c450-e130-700b-be45-1d5fc6d57b6a', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7004-a670-d13fb1d85f7c', 'pop user mfa', '01a0c450-e130-700e-b0e6-45663529a09f', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c450-e130-7010-bd21-6906c6e75e09', '01a0c450-6c00-7002-a74b-58c80448725b', 'signIn', '01a0c450-e130-7010-bd21-6906c6e75e09', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7004-a670-d13fb1d85f7c', 'pop user mfa', '01a0c450-e130-7013-91b7-14410d545287', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7001-8d9e-ed36a9793e00', '01a0c45a-0cd8-7002-93ff-f1a948dc8845', 'signUp', '01a0c45a-0cd8-7001-8d9e-ed36a9793e00', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","realUserStatus":2}', 1790000631000, 1790000631000, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7004-a278-8ee39dd8cb50', 'fed', '01a0c45a-0cd8-7009-96fc-047d80ae1057', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-700c-b82a-1dd8de9cbb1e', '01a0c45a-0cd8-700d-9aa1-07b0725d2a83', 'signUp', '01a0c45a-0cd8-700c-b82a-1dd8de9cbb1e', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'GUEST', '01a0c45a-0cd8-700f-b316-db504dfe7334', 'pop', '01a0c45a-0cd8-7012-b63b-c3c7fe6c51bc', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7014-8c4f-44f6650a524c', '01a0c45a-0cd8-7015-a14c-e64fab6b9b0e', 'signUp', '01a0c45a-0cd8-7014-8c4f-44f6650a524c', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'GUEST', '01a0c45a-0cd8-7017-af82-75a050312541', 'pop', '01a0c45a-0cd8-701a-ae60-90119c5a8e67', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-701e-9ead-cfabd03de81c', '01a0c45a-0cd8-701f-9b18-b8efd8dd2c48', 'signUp', '01a0c45a-0cd8-701e-9ead-cfabd03de81c', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'OIDC_PROVIDER', '01a0c45a-0cd8-7022-a427-e8f3251f8ca3', 'fed', '01a0c45a-0cd8-7026-9f02-e35b280f59d8', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-702b-bfff-22b9d1fea40c', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'signUp', '01a0c45a-0cd8-702b-bfff-22b9d1fea40c', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7032-8573-93ffabeb133e', 'otp', '01a0c45a-0cd8-7035-9a49-cf74611cfabf', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-703e-a099-d61182b21793', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'signIn', '01a0c45a-0cd8-703e-a099-d61182b21793', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7032-8573-93ffabeb133e', 'otp', '01a0c45a-0cd8-7043-a515-d1f80764a6aa', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7045-9732-2e15fa33df89', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'signIn', '01a0c45a-0cd8-7045-9732-2e15fa33df89', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7032-8573-93ffabeb133e', 'otp', '01a0c45a-0cd8-704c-8cf7-0bdc62a470f4', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c463-3880-7002-8ca5-6a0f76bec252', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'signIn', '01a0c463-3880-7002-8ca5-6a0f76bec252', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790001232000, 1790001232000, 'EMAIL_OTP', '01a0c45a-0cd8-7032-8573-93ffabeb133e', 'otp', '01a0c463-3880-7009-a11d-1bc1d9ef07df', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c46c-6428-7001-b155-458d9102ea88', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'signIn', '01a0c46c-6428-7001-b155-458d9102ea88', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790001833000, 1790001833000, 'EMAIL_OTP', '01a0c45a-0cd8-7032-8573-93ffabeb133e', 'otp', '01a0c46c-6428-7008-b3d2-9f3ca88909d0', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7001-974f-dc92e87fad11', '01a0c450-6c00-7002-a74b-58c80448725b', 'withdraw', '01a0c475-8fd0-7001-974f-dc92e87fad11', 'backend', 'REVIEW_REQUIRED', '{"custom":{"amount":5000},"ruleIDs":["large"]}', 1790002434000, 1790002434000, NULL, NULL, '', NULL, 0, NULL, NULL);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7003-96cc-a0a052647a71', '01a0c450-6c00-7002-a74b-58c80448725b', 'view', '01a0c475-8fd0-7003-96cc-a0a052647a71', 'backend', 'CHALLENGE_SUCCEEDED', '{"deviceID":"tablet"}', 1790002434000, 1790002434000, 'PASSKEY', '01a0c450-6c00-7004-a670-d13fb1d85f7c', 'pop user mfa', NULL, 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7007-a420-27b1e6d565fa', '01a0c450-6c00-7002-a74b-58c80448725b', 'transfer', 'consumed', 'backend', 'CHALLENGE_SUCCEEDED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}]}', 1790002434000, 1790002434000, 'PUSH', '01a0c450-6c00-700d-82d7-9f374b871ed0', 'pop user mfa', NULL, 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7010-a239-feaa19fc0b90', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'signUp', '01a0c475-8fd0-7010-a239-feaa19fc0b90', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790002434000, 1790002434000, 'PASSKEY', '01a0c475-8fd0-7013-9b29-232581c8b371', 'pop user mfa', '01a0c475-8fd0-7016-a115-fb4632c88b62', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-701e-ac7b-aa8670427016', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'signIn', '01a0c475-8fd0-701e-ac7b-aa8670427016', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790002434000, 1790002434000, 'EMAIL_OTP', '01a0c475-8fd0-7019-b439-d1d4a8b222a5', 'otp', '01a0c475-8fd0-7023-ae94-cf8eef798f11', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-702d-8528-97c02ec1e128', '01a0c450-6c00-7002-a74b-58c80448725b', 'transfer', '01a0c475-8fd0-702d-8528-97c02ec1e128', 'backend', 'CHALLENGE_REQUIRED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}]}', 1790002434000, 1790002434000, NULL, NULL, '', NULL, 0, NULL, NULL);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7040-995a-c80fc5ac7f2f', '01a0c475-8fd0-7041-b9a6-a49d51cfbb29', 'signUp', '01a0c475-8fd0-7040-995a-c80fc5ac7f2f', 'signUp', 'CHALLENGE_SUCCEEDED', '{"exemptions":[{"epochs":[0,1],"revisions":{}}],"ipAddress":"127.0.0.1","realUserStatus":2}', 1790002434000, 1790002434000, 'APPLE_ID_TOKEN', '01a0c475-8fd0-7043-9453-d69d8db18f36', 'fed', '01a0c475-8fd0-7048-931a-958214a5eda3', 0, 0, 0);
INSERT INTO public.admin_invitations VALUES ('\xdf23ca82fe1d161755ab4b766f7f5ca337902ceb46f749e96d4432ec21ebb300', 'second', 1790003334000, 'owner');
INSERT INTO public.admin_sessions VALUES ('\x18071cab47ae897edb646cb48bad7254395298e01e740e24103be4888673c4b2', '01a0c450-e130-701a-9203-af54a6444e87', 1790028830000);
INSERT INTO public.admins VALUES ('01a0c450-e130-701a-9203-af54a6444e87', 'root', '\x5e5191a635d5cf15ec4184c03af939093c7cc66a', '\xa5010203262001215820e9d2ba897076c7ff6bf3a6e10e6a52146f92447d15182bea3556fcf334917d9422582007b50a6ef8dab51e1534fde43aaabb773f542421ceb355c2f12f973f6aa294d1', '\x3417add6eded0eba341c03ab8801ebd2', 0, 1, 1790000030000, 1790000030000, 'owner');
INSERT INTO public.apple_accounts VALUES ('01a0c45a-0cd8-7004-a278-8ee39dd8cb50', NULL, 1790087031000);
INSERT INTO public.approvals VALUES ('push_NoSYdP3uDIVOtJTZ5r9hi54a21UdZHCM', 'PUSH', '01a0c450-6c00-7002-a74b-58c80448725b', '\x7b2261757468656e74696361746f724944223a2230316130633435302d366330302d373030642d383264372d396633373462383731656430222c2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226c656164223a226261636b656e64222c226e756d626572223a223631222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633437352d386664302d373030372d613432302d323762316536643536356661222c22757365724944223a2230316130633435302d366330302d373030322d613734622d353863383034343837323562227d7d7d', '\x42717a2d6f4a754869725a623a32ae185609500570eb414f61bcca51962fe80d6ed5bdfd544ac42d915507284ebf32e7de97316056ee022d4c6eab2db8bbf835dc7f966f7c91cb8cc87ed7263c6cd54223f6a8b69efb4420ad27fa15af0eb541367ce217076ad86f70b23c3f16930a1b02fa068fa2d0f3b7d01eb2ac73afa1ae53428e4aa3ce448f9e7cc9d95ca7d128a18dace65cf54fcbf7a3224f5373ba590d53712c36bbd0934fe2e46d6d65a3924603e71047f627bfeb11466ed35e417f6844bc6489a165c98d13153dd2fe7f6554cdb7913936b264d6f38d8327c99d7b589d1c92817f2a34148c38aac6df303ada36e0418cbabe45fd259bf925002c33d3cf2ab521cf64938fb4cb8be2808d5e72bc992fc68a56c59f9255bc3f65eda71733ca6fa15beaefaa66a55f482936fa270eb524f7d6fdbfdcc1603e253abc8028069ce804c921434330eea8b3ec21f8d30e9dad395b45298c265397fdcacecbd68ce7a6640818af6c7a2c4c2b1bd2e0171412520876550411f8b623910b2e1ffe955990a8559bb11df4fbc44f03de2fdbd65bd9a2a9e8108cd1ac4a8a1ab2cc8000edc95d9f9d884def3e0ec26c40f74f49748339ddef97a8b5477fc3fc5ede11960c27d01e8d4b904b32ecfa3a38735e125f38d8f286277ff7cdb6110684c729be6f926ce961a50929b2aeee4fa0c1daba6c242f1fece3cfc32632bb60ed49a85a4299862f9f2ce10d21a35e7035ca8fe8c7ec634964f1364e2c54aed49726108f73872abbe52ea1bceb8bc03d5c890c3f46dbaeb9c67d1a3d9eff2cfba0a222da72d6d524ccb36f0ff10cd22b49abb0a5a44f8e56a2bdaf3c30b4ca59548b1c281df505d66876cfc92d07895c98947445c07966839440dc56dd971012069bc06b369e41c27a5b9b0c929e9e61de4c94083c14a566fe0c6e3393dade5331ee488edd3e0b36f0a43081ebce3753c5401588a3ac9e0946d2f370dc5e6b26d61747ac91b123d83c0c6d9b4fb463ee03840c5c398fbd12fe74ea7370c976399a14c7eee437066b4ee08a2c3745be8cddcef6d5728ab9eff7694d8fab048060046688dff3f241fe7297c5e7f77b149fc99df70cad6166226b69aa004f4abffe1ea8cdcb522fd3d3fec77620227f575e364a3df5ce6c1501a759feb14fb819695675913321f56f1e1905be1cc4d62792f25ce1d7dfaf6a229714e8cec7e7b7acf0f0fe5aa6d5c5e43a601c98824cd0b52f36be1246b0a611ee828943415aab85f8d1f1ca390eece8c36db022603ce554e487260687792a145728a721c1ab865afe560d6096105465cb0dd2a7e203c23b9e4efa1a3da03ecbd661238d652da836c01cdcab381c8a02dce16b8e5d6eeff391a3e6df3840b475de38fcdd907178d578925ece348623bfc8a85a956e553fc048d0c4e0e02b6fef27d5c0ec869e7e984ce8449876f7812f0cdbd1a02f431859063f3059d1adff6052997b094c11b9310612a8f2c27a5886e49e98099defbeb05cc6f392b320f39d7dbcd8320a78f1d6131ac7eeb72f3e0f69b07ccb00bfaf85cdac53d8c5c208a9816cc3c11fdcf4de026f4b4728b53932f1841fed140d393579f5ed7bfc3296037f066f81e40d3825a1c1d502e6dc6f060db343bf14a6fad6', 1790002734000);
INSERT INTO public.approvals VALUES ('push_qGUzwYDbOwm1Lnu-5595HC1N23woGEIg', 'PUSH', '01a0c450-6c00-7002-a74b-58c80448725b', '\x7b2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226c656164223a226261636b656e64222c226e756d626572223a223231222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633437352d386664302d373032642d383532382d393763303265633165313238222c22757365724944223a2230316130633435302d366330302d373030322d613734622d353863383034343837323562227d7d7d', NULL, 1790002734000);
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7001-acd8-2449b74059a5', '', 'server.imported', 1790000000000, 'command', NULL, NULL, '{"added":"1","extended":"0"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7005-a086-452df1d6cc1a', '01a0c450-6c00-7002-a74b-58c80448725b', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7006-8911-412d9f71b253', '01a0c450-6c00-7002-a74b-58c80448725b', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7004-a670-d13fb1d85f7c","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7008-b4fe-ab3cb5c17080', '01a0c450-6c00-7002-a74b-58c80448725b', 'sign_in', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-7001-8775-49038909272c","origin":"signUp","sessionId":"01a0c450-6c00-7007-ac17-86ff61b03fe7","userAuthenticatorId":"01a0c450-6c00-7004-a670-d13fb1d85f7c","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-700b-85a3-437d35c8aa6f', '01a0c450-6c00-7002-a74b-58c80448725b', 'user.updated', 1790000000000, 'client', '127.0.0.1', NULL, '{"fields":"preferences"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-700f-9ded-871f0d8995ec', '01a0c450-6c00-7002-a74b-58c80448725b', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-700d-82d7-9f374b871ed0","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7013-954b-ba6e46959f88', '01a0c450-6c00-7002-a74b-58c80448725b', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7011-950b-2d498b38b1e0","verificationMethod":"QR_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7017-921c-6b6b05afae1f', '01a0c450-6c00-7002-a74b-58c80448725b', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7015-850e-33adb674c9a4","verificationMethod":"IN_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-701e-af16-df9ed0f05b62', '01a0c450-6c00-701a-9633-8689638c90e8', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7020-9c9a-82cd27c0d724', '01a0c450-6c00-701a-9633-8689638c90e8', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-701f-b61b-084e9da43031","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7021-a0af-30f0bfc67b25', '01a0c450-6c00-701a-9633-8689638c90e8', 'user.updated', 1790000000000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7022-8f7d-6eefe257dc6b', '01a0c450-6c00-701a-9633-8689638c90e8', 'action.passed', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-7019-a9e2-5b2d866a4f90","origin":"signUp","userAuthenticatorId":"01a0c450-6c00-701f-b61b-084e9da43031","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7025-9311-5d3450ca7704', '01a0c450-6c00-701a-9633-8689638c90e8', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7024-b569-3212e2f6f987","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7029-be27-ca10ce35acf3', '01a0c450-6c00-701a-9633-8689638c90e8', 'session.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c450-6c00-7019-a9e2-5b2d866a4f90","sessionId":"01a0c450-6c00-7028-a8f6-adb2cd810734"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7001-9259-080908020e5b', '01a0c450-6c00-701a-9633-8689638c90e8', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-702a-bbfa-1d0801d88122","verificationMethod":"AUTHENTICATOR_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7005-ab12-4bb0dcdefd0d', '01a0c450-6c00-701a-9633-8689638c90e8', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-7004-9fb8-501248926807","verificationMethod":"SECURITY_KEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7009-b06b-3aa11ab646ad', '01a0c450-6c00-701a-9633-8689638c90e8', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-7008-a793-981a69597060","verificationMethod":"RECOVERY_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-700c-8740-0f3c6a9bd2c1', '01a0c450-6c00-7002-a74b-58c80448725b', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-700b-be45-1d5fc6d57b6a","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7004-a670-d13fb1d85f7c","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-700f-b86f-a6e93fbd82fd', '01a0c450-6c00-7002-a74b-58c80448725b', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c450-e130-700b-be45-1d5fc6d57b6a","sessionId":"01a0c450-e130-700e-b0e6-45663529a09f"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7011-9324-596a77611b92', '01a0c450-6c00-7002-a74b-58c80448725b', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-7010-bd21-6906c6e75e09","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7004-a670-d13fb1d85f7c","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7014-9326-07b2fda3c787', '01a0c450-6c00-7002-a74b-58c80448725b', 'session.created', 1790000030000, 'backend', '127.0.0.1', NULL, '{"channel":"server","idempotencyKey":"01a0c450-e130-7010-bd21-6906c6e75e09","sessionId":"01a0c450-e130-7013-91b7-14410d545287"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7017-a063-d49e5e676a9b', '01a0c450-6c00-7002-a74b-58c80448725b', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"wiki","sessionId":"01a0c450-e130-7015-9c95-506d19b47010"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7019-8cae-20b090ad3926', '', 'admin.invited', 1790000030000, 'command', NULL, NULL, '{"name":"root","role":"owner"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701c-8a08-570d0d265f7e', '', 'admin.created', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-701a-9203-af54a6444e87","role":"owner"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701d-acdb-cf57bdb69818', '', 'admin.signed_in', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-701a-9203-af54a6444e87"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701f-ae4a-cb3cfceae6a1', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"activeAt":"2026-09-21T14:23:50.000Z","key":"signing"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7021-85e9-f88023acc688', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"master"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7023-aeda-ad08b53db083', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"secret","step":"begun"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7005-8064-82cb94708c08', '01a0c45a-0cd8-7002-93ff-f1a948dc8845', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7006-a905-d124d41c586a', '01a0c45a-0cd8-7002-93ff-f1a948dc8845', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7004-a278-8ee39dd8cb50","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7007-a8e2-f298b5dee078', '01a0c45a-0cd8-7002-93ff-f1a948dc8845', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName givenName familyName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-700a-9e6e-8ddf0cf25f40', '01a0c45a-0cd8-7002-93ff-f1a948dc8845', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7001-8d9e-ed36a9793e00","origin":"signUp","sessionId":"01a0c45a-0cd8-7009-96fc-047d80ae1057","userAuthenticatorId":"01a0c45a-0cd8-7004-a278-8ee39dd8cb50","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7010-8856-5805446e9309', '01a0c45a-0cd8-700d-9aa1-07b0725d2a83', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7011-b1cf-0aa95a82f7e5', '01a0c45a-0cd8-700d-9aa1-07b0725d2a83', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-700f-b316-db504dfe7334","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700a-9855-ed122d05ce7f', '01a0c450-6c00-7002-a74b-58c80448725b', 'action.push_sent', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7013-8608-b959c546bb70', '01a0c45a-0cd8-700d-9aa1-07b0725d2a83', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-700c-b82a-1dd8de9cbb1e","origin":"signUp","sessionId":"01a0c45a-0cd8-7012-b63b-c3c7fe6c51bc","userAuthenticatorId":"01a0c45a-0cd8-700f-b316-db504dfe7334","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7018-95e4-4b324ff6e440', '01a0c45a-0cd8-7015-a14c-e64fab6b9b0e', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7019-b313-fdab4f3839f4', '01a0c45a-0cd8-7015-a14c-e64fab6b9b0e', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7017-af82-75a050312541","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701b-9ba1-c4924b9c9650', '01a0c45a-0cd8-7015-a14c-e64fab6b9b0e', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7014-8c4f-44f6650a524c","origin":"signUp","sessionId":"01a0c45a-0cd8-701a-ae60-90119c5a8e67","userAuthenticatorId":"01a0c45a-0cd8-7017-af82-75a050312541","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701d-b7ed-716cdf373d1e', '01a0c45a-0cd8-7015-a14c-e64fab6b9b0e', 'session.ended', 1790000631000, 'client', '127.0.0.1', NULL, '{"reason":"signed_out","sessionId":"01a0c45a-0cd8-701a-ae60-90119c5a8e67"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7023-9e48-140c13d9315e', '01a0c45a-0cd8-701f-9b18-b8efd8dd2c48', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7024-997c-aa7064040652', '01a0c45a-0cd8-701f-9b18-b8efd8dd2c48', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7022-a427-e8f3251f8ca3","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7025-9aff-66c3ef16b6ed', '01a0c45a-0cd8-701f-9b18-b8efd8dd2c48', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7027-a26e-9b14243c7420', '01a0c45a-0cd8-701f-9b18-b8efd8dd2c48', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-701e-9ead-cfabd03de81c","origin":"signUp","sessionId":"01a0c45a-0cd8-7026-9f02-e35b280f59d8","userAuthenticatorId":"01a0c45a-0cd8-7022-a427-e8f3251f8ca3","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-702a-940f-68b2c8bcb502', '01a0c45a-0cd8-701f-9b18-b8efd8dd2c48', 'authenticator.created', 1790000631000, 'backend', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7029-a8f8-5f54c2bfa5c1","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7031-9b7a-9b4f85d8fef1', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7033-9a01-a3b8014fc167', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7032-8573-93ffabeb133e","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7034-83a4-9ab6f99d928e', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7036-80b0-f180ae8c7110', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-702b-bfff-22b9d1fea40c","origin":"signUp","sessionId":"01a0c45a-0cd8-7035-9a49-cf74611cfabf","userAuthenticatorId":"01a0c45a-0cd8-7032-8573-93ffabeb133e","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703b-8366-615e818f4f20', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7038-80f7-9b801e999033","verificationMethod":"SMS"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703d-83c7-884c4dc376d6', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"phoneNumber phoneNumberVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7044-8f25-0a7a69795fc0', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-703e-a099-d61182b21793","origin":"signIn","sessionId":"01a0c45a-0cd8-7043-a515-d1f80764a6aa","userAuthenticatorId":"01a0c45a-0cd8-7032-8573-93ffabeb133e","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-704a-8545-291b0a886df7', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-7045-9732-2e15fa33df89","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7032-8573-93ffabeb133e","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-704d-afdd-e1004318edfe', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c45a-0cd8-7045-9732-2e15fa33df89","sessionId":"01a0c45a-0cd8-704c-8cf7-0bdc62a470f4"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7050-bcba-36d16d749602', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"notes","sessionId":"01a0c45a-0cd8-704e-a5f8-df336b3ebd0a"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7007-9715-482efafe1c52', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'action.passed', 1790001232000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c463-3880-7002-8ca5-6a0f76bec252","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7032-8573-93ffabeb133e","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700a-9851-70d8c26d7c3b', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'session.created', 1790001232000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c463-3880-7002-8ca5-6a0f76bec252","sessionId":"01a0c463-3880-7009-a11d-1bc1d9ef07df"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700d-9898-cb0a1865fd20', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'session.created', 1790001232000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"reader","sessionId":"01a0c463-3880-700b-86f5-c7d1146f42b5"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-7006-bcab-c2a5ad10a1b8', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'action.passed', 1790001833000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c46c-6428-7001-b155-458d9102ea88","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7032-8573-93ffabeb133e","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-7009-b7d4-d560649dec1b', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'session.created', 1790001833000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c46c-6428-7001-b155-458d9102ea88","sessionId":"01a0c46c-6428-7008-b3d2-9f3ca88909d0"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-700c-9b70-ad25fe89cb94', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'session.created', 1790001833000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"reader","sessionId":"01a0c46c-6428-700a-877d-a68167dd540e"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7002-a2b6-07534dd7c24d', '01a0c450-6c00-7002-a74b-58c80448725b', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"withdraw","idempotencyKey":"01a0c475-8fd0-7001-974f-dc92e87fad11","origin":"backend","state":"REVIEW_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7004-9454-262124da98de', '01a0c450-6c00-7002-a74b-58c80448725b', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c475-8fd0-7003-96cc-a0a052647a71","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7006-bf57-8e5e1deb549c', '01a0c450-6c00-7002-a74b-58c80448725b', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c475-8fd0-7003-96cc-a0a052647a71","origin":"backend","userAuthenticatorId":"01a0c450-6c00-7004-a670-d13fb1d85f7c","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7008-be96-5d44677c2f20', '01a0c450-6c00-7002-a74b-58c80448725b', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700d-946c-c01218473e6e', '01a0c450-6c00-7002-a74b-58c80448725b', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","userAuthenticatorId":"01a0c450-6c00-700d-82d7-9f374b871ed0","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700f-813f-11dce3b5502f', '01a0c450-6c00-7002-a74b-58c80448725b', 'action.consumed', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7014-8658-c1310b1eca47', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'user.created', 1790002434000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7015-b7cf-9c679b042e12', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7013-9b29-232581c8b371","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7017-846e-84baf269d8e0', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'sign_in', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c475-8fd0-7010-a239-feaa19fc0b90","origin":"signUp","sessionId":"01a0c475-8fd0-7016-a115-fb4632c88b62","userAuthenticatorId":"01a0c475-8fd0-7013-9b29-232581c8b371","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-701c-9394-97b8b685881f', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7019-b439-d1d4a8b222a5","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-701d-8f8c-87b1cf27584f', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7024-a6d0-16a46fc88560', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'sign_in', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c475-8fd0-701e-ac7b-aa8670427016","origin":"signIn","sessionId":"01a0c475-8fd0-7023-ae94-cf8eef798f11","userAuthenticatorId":"01a0c475-8fd0-7019-b439-d1d4a8b222a5","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7028-8ca9-b16cc88c6ef2', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'recovery.started', 1790002434000, 'client', '127.0.0.1', NULL, '{"availableAt":"2026-09-24T14:53:54.000Z"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7029-acfd-92daa620e5fe', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7026-9ae8-39734334436e","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-702c-9841-77859ce3aef7', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'authenticator.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"mustBeChanged","userAuthenticatorId":"01a0c475-8fd0-7026-9ae8-39734334436e","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-702e-92fe-964511062b11', '01a0c450-6c00-7002-a74b-58c80448725b', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c475-8fd0-702d-8528-97c02ec1e128","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7030-8f05-38880f6b4a99', '01a0c450-6c00-7002-a74b-58c80448725b', 'action.push_sent', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c475-8fd0-702d-8528-97c02ec1e128","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7036-829b-06f9d17fa0b6', '', 'admin.invited', 1790002434000, 'command', NULL, NULL, '{"name":"second","role":"owner"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7039-9c99-303868927cf4', '01a0c475-8fd0-7038-b38c-ba8accb4fe0b', 'user.created', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-703b-88d9-d497bec0b11b', '01a0c475-8fd0-7038-b38c-ba8accb4fe0b', 'user.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"email"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-703d-b331-5a59b7c7447c', '01a0c475-8fd0-7038-b38c-ba8accb4fe0b', 'invitation.issued', 1790002434000, 'backend', '127.0.0.1', NULL, '{"invitationId":"01a0c475-8fd0-703a-a22e-46cdc16cfe07"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7044-8205-a0024d3f34c0', '01a0c475-8fd0-7041-b9a6-a49d51cfbb29', 'user.created', 1790002434000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7045-bd28-32c61d3438b8', '01a0c475-8fd0-7041-b9a6-a49d51cfbb29', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7043-9453-d69d8db18f36","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7046-8b2c-dc61c645e5d9', '01a0c475-8fd0-7041-b9a6-a49d51cfbb29', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName givenName familyName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7049-abe4-0b90b9504df0', '01a0c475-8fd0-7041-b9a6-a49d51cfbb29', 'sign_in', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c475-8fd0-7040-995a-c80fc5ac7f2f","origin":"signUp","sessionId":"01a0c475-8fd0-7048-931a-958214a5eda3","userAuthenticatorId":"01a0c475-8fd0-7043-9453-d69d8db18f36","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-704d-b15a-fbce54ed61e4', '01a0c475-8fd0-7041-b9a6-a49d51cfbb29', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-704c-8a15-62d8bc5699c9","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7005-81fc-80093cb25a96', '01a0c475-8fd0-7041-b9a6-a49d51cfbb29', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7006-b041-4af914b46f0e', '01a0c475-8fd0-7041-b9a6-a49d51cfbb29', 'authenticator.deleted', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7043-9453-d69d8db18f36","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700a-8855-eaf7afdf8a31', 'blocked', 'user.created', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700c-b642-aa31c30cbb69', 'blocked', 'user.terms_accepted', 1790002434000, 'backend', '127.0.0.1', NULL, '{"version":"1"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700d-9caf-9deb8da7fd46', 'blocked', 'user.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"displayName givenName familyName pictureUrl custom preferences acceptedTerms"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700e-aaca-37ff2f55bf73', 'blocked', 'user.blocked', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700f-ab20-df92537cb1f8', 'blocked', 'session.ended', 1790002434000, 'backend', '127.0.0.1', NULL, '{"count":"0","reason":"user_blocked"}');
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7002-b96e-751d697659ad', 'imported', 'EMAIL_OTP', NULL, 'imported@example.com', NULL, 'null', NULL, 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7003-93ac-d94876c8cbc3', 'imported', 'PASSWORD', NULL, NULL, NULL, 'null', '\x4d473672773458584b615f7a3adf1cdeeda6f722bd7c4cddfc3a256e4ff26d4a1702bc65685a41ee09aeeb946e363960765979d7583867efbaa568024e295e584b08db38799093b477316768e406d59251b4172c6318e80c147dd07e3628024863162abbbdf89a8e98', 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7004-a670-d13fb1d85f7c', '01a0c450-6c00-7002-a74b-58c80448725b', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790000000000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-700d-82d7-9f374b871ed0', '01a0c450-6c00-7002-a74b-58c80448725b', 'PUSH', NULL, NULL, 'device:PUSH:32b6dfc21d1c255a6b7f8ca365d72359fa72addb72be148ce0a4b8cba7090824', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEoTJdBluJ5ZPnI9z77lsGN9NUOZ7pLKp61XXT9cSyQ5sJgbNTSPP9hh7g9hTRKReXpkC+OrbjsC1DvmkQ/fwgfQ=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":1,"environment":"development","point":"BONX085NpvRqVPa47gQMnoiEDgHfELLFCxaLVsY3u2bpTpLmHEN0ka+FOE5YBRAiZ25hExeSs1udZUXMNObDXUs=","receipt":"c2ltdWxhdGVk"},"device":{"id":"2171fac4bebe3c0b7c61ea913a05bb72","name":"iPhone","platform":"ios"},"polls":1,"protection":"BIOMETRICS","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEXYzSUys8p1JvgqMFoI2gl4d6Ys8/m4W1iJcsL53yL0d2adW2su3B+KEKAQQM97WIPKX40GjXwCUeeGDJk8L2dw=="},"push":{"environment":"sandbox","registeredAt":"2026-09-21T14:13:20.000Z","token":"0707070707070707070707070707070707070707070707070707070707070707","topic":"dev.latchkey.demo"}}', NULL, 1790000000000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7011-950b-2d498b38b1e0', '01a0c450-6c00-7002-a74b-58c80448725b', 'QR_CODE', NULL, NULL, 'device:QR_CODE:09db2ba65556cc118131dc0f9c2b7906b4c8886466f3ca210aea1edd3e558457', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEmRsbV8hQ0bmXHTND7qZpvvuNoTKDQqd9cAbZcNJ3IobCXRbihH+aM1WmENz8q9PG8rO2Sq4DtQWVGKTnpaIQcA=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BBbEx0sM3K9iY71PwdirS91BY6+/QQx44TNLRCVBwVByY4m6KK292VawavoKvxYDwr555w7zfjBF5QL7K3URP78=","receipt":"c2ltdWxhdGVk"},"device":{"id":"2171fac4bebe3c0b7c61ea913a05bb72","name":"iPhone","platform":"ios"},"polls":0,"protection":"NONE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEW7XiALPKz2UVtByaujzZL2YmK3FhTDJaDebNiygEQVDumiuD9ISgPFfsGHTgoBCKNXLd8JZEVqVz9mo2EcIamA=="}}', NULL, 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7015-850e-33adb674c9a4', '01a0c450-6c00-7002-a74b-58c80448725b', 'IN_APP', NULL, NULL, 'device:IN_APP:fb757228f7f0100994de2dc1c37e41eb0a03bfb1742561cb23e189c337151c52', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEqcwIj3UAKnQR7ZZSrZad11XN374wAhC3PnsP1Obl4kC+c14Wz1ZY2mUjLyDeJkVFeppaEsEOmPRwR+8Vas8YgA=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BG6EQ2+B7UHIKd18JtGiZTlIYAm+iGOkPnE/KEl3ovtYhxbfEuaPE82+X95SBTiRwRU9vYvK7lKdwJThQusjGXU=","receipt":"c2ltdWxhdGVk"},"device":{"id":"2171fac4bebe3c0b7c61ea913a05bb72","name":"iPhone","platform":"ios"},"polls":0,"protection":"BIOMETRICS_OR_PASSCODE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEkt5tj2pa8d0dzjzXfCwTJEMltK5thfh4h6FJsFQHh04EB8wld5Y+oFv1Cy3EKqphQuwEnBmjuGVCr6vpP0noXw=="}}', NULL, 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-701f-b61b-084e9da43031', '01a0c450-6c00-701a-9633-8689638c90e8', 'EMAIL_OTP', NULL, 'grace@example.com', NULL, 'null', NULL, 1790000000000, 1790000000000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7024-b569-3212e2f6f987', '01a0c450-6c00-701a-9633-8689638c90e8', 'PASSWORD', NULL, NULL, NULL, 'null', '\x4d473672773458584b615f7a3aae4969855f1008cd7c18f46cacad99f28abfe2306cfbabf50c2c637de1a37ac9a8394cd3e18d051885718bf81186a24f233f79be113bcb63f19ca872155aaf58c4a6373b8347fef3a1edcc3fa68fe92a660ffadb38987000d7f4919bc2bba94a445ccaadadc2bbfb3e8f825393ab65b31643694daab86d16f5f0404b16cf2df163', 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-702a-bbfa-1d0801d88122', '01a0c450-6c00-701a-9633-8689638c90e8', 'AUTHENTICATOR_APP', NULL, NULL, NULL, 'null', '\x4d473672773458584b615f7a3a8b544d1c3000ad3a5bf0f80828af332e2c2235be93b081725ed63caa3e539b36a8b49b954bd52a30b7d2861592d3aabd0af12cf9014c8a8a6e023bcb56fa5368ba1c3313026383b52c3ff880d9b333af86083e2b998a6bdff2d3a3edb55b0ad653f64d6b515e1977f905eb', 1790000030000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-7004-9fb8-501248926807', '01a0c450-6c00-701a-9633-8689638c90e8', 'SECURITY_KEY', NULL, NULL, NULL, 'null', NULL, 1790000030000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-7008-a793-981a69597060', '01a0c450-6c00-701a-9633-8689638c90e8', 'RECOVERY_CODE', NULL, NULL, NULL, '{"salt":"rKnG5bfMJP4wl4I7jdPQng"}', '\x4d473672773458584b615f7a3ac9380a5d5752eb4b55a40b867e34b4c4f68760953f787e67f39e1e0db6d50f74bb31bc3086a04bec8489498ecaf2686da3e830bb0b0a716ba0e8caa15882cf81f50ad66cb1756aaf6b1df6a715a0e8d927a42cf3505230ae72bc125eff0e7a778f22ef27845ee164f84981fd748c71bbf8073be587456ab980989d8f3d99561831cbf31bc3abee6c34aa728ed8cd7f7426ea414453b3eb26f5c9663a3acd3e7b51431e9e6b07fb7519bf89eed98163cc1d46313cd05690e97c07015fcec956469db05b03c922c10265507cfa127fd1813264c09d556f701f9931427612fe7b2426f2248098586fa9e67821577ee886bb6825fdd4ecfe89edbed9014be06fbf7241d3e3f4acf6994ea1d2bf4f2226815e5af0426949dbdf9f78ab1ebe9d3ebad918d676d90f9a5c1b03139ec0d3fa391a4e9f37e2bb75234a4f73a1c3935ff6d15e306cef6ce898aa379e23e7c995e20dae3222e36f976cb08959e2413c6684e0f46ab3217efbd7daaa753b0661b05745987043c577bb196a15d0eff36848f49e32b86c0657b1a34bc936153ee452d9f9fb9e828e38ec4dc3ef638a0f6f2b41eb5070bd2ad5746c25662a6a5deec34a832ff1eecff46f7600725250fecc7067baf20e6c0c203233f39fa258564891ec0b0ff67a9011733f53b0f2a8fd39f478595ff690a7db7f322e10', 1790000030000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7004-a278-8ee39dd8cb50', '01a0c45a-0cd8-7002-93ff-f1a948dc8845', 'APPLE_ID_TOKEN', NULL, NULL, 'apple:001234.1df6528d1cf7098f1e9aa1c328abd23b.0042', '{"consentedAt":"2026-09-21T14:23:51.000Z","email":"d6562275d2@privaterelay.appleid.com","isPrivateEmail":true,"realUserStatus":2}', '\x42717a2d6f4a754869725a623ae3810dcfedde5e626c485c1236258c6bc220c6c872567f8135f260154d7f98b96877db8be7e1858a29cf029c951337f1e66547750ba713cd83607b5bebf2a2d5b8ae87aa76cb522f9b4ad0e5b4321653342b44397e48b696735a859532f6becba45ddfc1bae98d28005d268029b90f288453fd26548f32a704321369f53f4cb2e1cb67eb2ba3c59d93dfb7e2b3dc020eade1094e6a84a9bee2246bd33f14fc472e55b97dc9afee2a6c2313', 1790000631000, 1790000631000, 0, 'd6562275d2@privaterelay.appleid.com');
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-700f-b316-db504dfe7334', '01a0c45a-0cd8-700d-9aa1-07b0725d2a83', 'GUEST', NULL, NULL, 'guest:dQwDgF8NqEOQ_EzS82NPnn0rJvV4lFTj8ROs6oHd0oU', 'null', NULL, 1790000631000, 1790000631000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7017-af82-75a050312541', '01a0c45a-0cd8-7015-a14c-e64fab6b9b0e', 'GUEST', NULL, NULL, 'guest:qiAN2E8RAtpoE2p_H6eJ6mVAKPa0HZ5-YAapCh3LTR0', 'null', NULL, 1790000631000, 1790000631000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7022-a427-e8f3251f8ca3', '01a0c45a-0cd8-701f-9b18-b8efd8dd2c48', 'OIDC_PROVIDER', NULL, NULL, 'github:42', '{"email":"lin@example.com","name":"GitHub","provider":"github"}', NULL, 1790000631000, 1790000631000, 0, 'lin@example.com');
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7029-a8f8-5f54c2bfa5c1', '01a0c45a-0cd8-701f-9b18-b8efd8dd2c48', 'OIDC_PROVIDER', NULL, NULL, 'oidc:https://localhost/acme lin at acme', '{"name":"acme","provider":"acme"}', NULL, 1790000631000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7032-8573-93ffabeb133e', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'EMAIL_MAGIC_LINK', NULL, 'max@example.com', NULL, 'null', NULL, 1790000631000, 1790001833000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7038-80f7-9b801e999033', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'SMS', NULL, '+447700900123', NULL, 'null', NULL, 1790000631000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7013-9b29-232581c8b371', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790002434000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7019-b439-d1d4a8b222a5', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'EMAIL_OTP', NULL, 'recovering@example.com', NULL, 'null', NULL, 1790002434000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7026-9ae8-39734334436e', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'PASSWORD', NULL, NULL, NULL, '{"isExpired":true}', '\x42717a2d6f4a754869725a623a93aaec6d59bbf9900b3404b0ec1198b87c760678e38cce723648d8df7b1e0ff3e8cb8c78ccd89b4ba4fd4be728d5c1dd9b4a7fdbe659e3834620908e38211cb1ffcaa4be313f909bba2a4979e40fce5fd1892a3fa1cd445bd08eacda53b2acb905d4da939f3f579fcfe24448859b928a8dcaed19df56323d332598ec00419f697b', 1790002434000, NULL, 1, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-704c-8a15-62d8bc5699c9', '01a0c475-8fd0-7041-b9a6-a49d51cfbb29', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790002434000, NULL, 0, NULL);
INSERT INTO public.codes VALUES ('01a0c475-8fd0-7031-a318-a0cde26ff192:EMAIL_OTP', 'O9-D0bMbDukZmvW6DE9lZvru', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'Bqz-oJuHirZb', '\x7b22616374696f6e436f6465223a227369676e496e222c2261646472657373223a7b2274657874223a226d6178406578616d706c652e636f6d227d2c22637265617465644174223a22323032362d30392d32315431343a35333a35342e3030305a222c2265706f6368223a302c226964656d706f74656e63794b6579223a2230316130633437352d386664302d373033312d613331382d613063646532366666313932222c226973436f6e6669726d6564223a66616c73652c226d6574686f64223a22454d41494c5f4f5450222c226f726967696e223a7b22697041646472657373223a223132372e302e302e31227d2c22707572706f7365223a7b227369676e496e223a7b7d7d7d', 1790003034000);
INSERT INTO public.consumptions VALUES ('01a0c475-8fd0-7007-a420-27b1e6d565fa', 1790002434000);
INSERT INTO public.counters VALUES ('sign-ups:site:127.0.0.1', 9, 1790003600000);
INSERT INTO public.counters VALUES ('sign-ups', 9, 1790003600000);
INSERT INTO public.counters VALUES ('profile-changes:8a05da9a862086b3c2f4197750a256f3', 1, 1790000600000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000600000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790086400000);
INSERT INTO public.counters VALUES ('mail:anonymous:site:127.0.0.1', 8, 1790003600000);
INSERT INTO public.counters VALUES ('mail:anonymous', 8, 1790003600000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790000300000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790086400000);
INSERT INTO public.counters VALUES ('address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000001000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:app:user:7477fcfa7d3d82b81d05117591772a41', 0, 1790000330000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:app:user:7477fcfa7d3d82b81d05117591772a41', 0, 1790086430000);
INSERT INTO public.counters VALUES ('subject:eNzMCJZB36Dnnh-dQ3A8gA', 2, 1790000632000);
INSERT INTO public.counters VALUES ('address:CpZQzk7v_pf6ixkiJ5XDog', 1, 1790000632000);
INSERT INTO public.counters VALUES ('subject:66FJh1mdCCkbMRegV4oAKA', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:BnRS7SJh6P5MvkoQk-Yyig', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:3nHiR0ddfZ4JQTxNany2Rw', 1, 1790000632000);
INSERT INTO public.counters VALUES ('address:wQ3UjsAaJJkpuNUWtCF_qQ', 1, 1790000632000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:Ddk9j1fXI6K3l7PNJU0KZw', 6, 1790087031000);
INSERT INTO public.counters VALUES ('address:Ddk9j1fXI6K3l7PNJU0KZw', 1, 1790001834000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:user:f9d6cdbd2d6c01f79b28a21bfff8b65f', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sms:new', 1, 1790087031000);
INSERT INTO public.counters VALUES ('sms:open', 1, 1790087031000);
INSERT INTO public.counters VALUES ('sms', 1, 1790087031000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:phone:user:f9d6cdbd2d6c01f79b28a21bfff8b65f', 0, 1790000931000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:phone:user:f9d6cdbd2d6c01f79b28a21bfff8b65f', 0, 1790087031000);
INSERT INTO public.counters VALUES ('all-guesses:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 0, 1790087031000);
INSERT INTO public.counters VALUES ('address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790000632000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790002133000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790087031000);
INSERT INTO public.counters VALUES ('pushes:backend:8a05da9a862086b3c2f4197750a256f3', 2, 1790003034000);
INSERT INTO public.counters VALUES ('sends:enrolment:email:user:76a3aa9dcde99af4c5c0c0252e5bcb3f', 1, 1790003034000);
INSERT INTO public.counters VALUES ('sends:enrolment:email:address:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:enrolment:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790088834000);
INSERT INTO public.counters VALUES ('mail:enrolment:site:127.0.0.1', 1, 1790006034000);
INSERT INTO public.counters VALUES ('mail:enrolment', 1, 1790006034000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:email:user:76a3aa9dcde99af4c5c0c0252e5bcb3f', 0, 1790002734000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:email:user:76a3aa9dcde99af4c5c0c0252e5bcb3f', 0, 1790088834000);
INSERT INTO public.counters VALUES ('all-guesses:enrolment:email:address:ACACnTH7l6bzQlV9uqI4hQ', 0, 1790088834000);
INSERT INTO public.counters VALUES ('address:ACACnTH7l6bzQlV9uqI4hQ', 2, 1790002435000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790088834000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:ACACnTH7l6bzQlV9uqI4hQ', 0, 1790002734000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:ACACnTH7l6bzQlV9uqI4hQ', 0, 1790088834000);
INSERT INTO public.counters VALUES ('address:EevHe87B-3shNpO1O-tCjA', 1, 1790002435000);
INSERT INTO public.counters VALUES ('links:EevHe87B-3shNpO1O-tCjA', 1, 1790088834000);
INSERT INTO public.counters VALUES ('device-codes:network:127.0.0.1', 1, 1790003034000);
INSERT INTO public.counters VALUES ('device-codes:site:127.0.0.1', 1, 1790003034000);
INSERT INTO public.counters VALUES ('device-codes', 1, 1790003034000);
INSERT INTO public.counters VALUES ('registrations:site:127.0.0.1', 1, 1790006034000);
INSERT INTO public.counters VALUES ('registrations', 1, 1790006034000);
INSERT INTO public.counters VALUES ('subject:UK8M9FAive4y5RjrbOr_Gw', 2, 1790002435000);
INSERT INTO public.counters VALUES ('address:HlK-Tc7rSH3-YZxXX0imDg', 1, 1790002435000);
INSERT INTO public.daily_attempts VALUES (20717, 'EMAIL_OTP', 'sign_in', 6);
INSERT INTO public.daily_attempts VALUES (20717, 'PASSKEY', 'sign_in', 4);
INSERT INTO public.daily_attempts VALUES (20717, 'APPLE_ID_TOKEN', 'sign_in', 2);
INSERT INTO public.daily_attempts VALUES (20717, 'EMAIL_MAGIC_LINK', 'sign_in', 1);
INSERT INTO public.daily_attempts VALUES (20717, 'GUEST', 'sign_in', 2);
INSERT INTO public.daily_attempts VALUES (20717, 'OIDC_PROVIDER', 'sign_in', 1);
INSERT INTO public.daily_attempts VALUES (20717, 'PASSKEY', 'step_up', 1);
INSERT INTO public.daily_attempts VALUES (20717, 'PUSH', 'step_up', 1);
INSERT INTO public.device_grants VALUES ('HSDHFJKP', '\x4e813d0ebe304021f017664e46c63bc6b66db3a55a8633d61bab3654a013a435', 1790003034000, '\x7b226465766963654e616d65223a226950686f6e65222c22697344656e696564223a66616c73652c226e6574776f726b223a223132372e302e302e31222c226f726967696e223a7b22697041646472657373223a223132372e302e302e31227d2c227065726d697373696f6e73223a7b227265736f7572636573223a5b5d2c2273636f706573223a5b5d7d2c227265717565737465644174223a22323032362d30392d32315431343a35333a35342e3030305a222c227468756d627072696e74223a225043766a416279724e69586e636f624f5a705f7a785a6255474253304d616f375772686c37633675303249227d');
INSERT INTO public.evidence VALUES ('01a0c475-8fd0-7007-a420-27b1e6d565fa', '{"appAttest":{"appId":"TEAMID1234.dev.latchkey.demo","assertion":"omlzaWduYXR1cmVZAEcwRQIhAN32cNbxOXVCsp1WHr0/q2zCFJopaQOhvIhOEFFMuB4sAiBjMnmdZtzeZ4TM7xai3zZyiDHWQXlFxMYHdQsAkIcK2HFhdXRoZW50aWNhdG9yRGF0YVkAJePiFF4CjDOEBE+Iaqo2PCzGLleKRsm4+Jarept/9PxFQAAAAAE=","environment":"development","publicKey":"BONX085NpvRqVPa47gQMnoiEDgHfELLFCxaLVsY3u2bpTpLmHEN0ka+FOE5YBRAiZ25hExeSs1udZUXMNObDXUs="},"keyProtection":"BIOMETRICS","publicKey":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEoTJdBluJ5ZPnI9z77lsGN9NUOZ7pLKp61XXT9cSyQ5sJgbNTSPP9hh7g9hTRKReXpkC+OrbjsC1DvmkQ/fwgfQ==","recordedAt":"2026-09-21T14:53:54.000Z","signature":"MEUCICkuedtpDRuTriF/sbBjb6yNODhW+wQQRNwY4Ijoq4boAiEAsI41oamLQmNAvTtDaa4ocnTiXuNH45gz64OuNuHHuo4=","statement":"eyJhY3Rpb25Db2RlIjoidHJhbnNmZXIiLCJjaGFsbGVuZ2VJZCI6InB1c2hfTm9TWWRQM3VESVZPdEpUWjVyOWhpNTRhMjFVZFpIQ00iLCJkZWNpc2lvbiI6ImFwcHJvdmUiLCJkZXRhaWxzIjpbeyJsYWJlbCI6IkFtb3VudCIsInZhbHVlIjoiNTAwLjAwIEVVUiJ9LHsibGFiZWwiOiJUbyIsInZhbHVlIjoiWm/DqyJ9XSwiaWRlbXBvdGVuY3lLZXkiOiJjb25zdW1lZCIsImlzc3VlciI6Imh0dHBzOi8vbG9jYWxob3N0IiwidHlwZSI6ImxhdGNoa2V5LmFwcHJvdmFsLnYxIiwidXNlcklkIjoiMDFhMGM0NTAtNmMwMC03MDAyLWE3NGItNThjODA0NDg3MjViIn0=","userAuthenticatorId":"01a0c450-6c00-700d-82d7-9f374b871ed0","verificationMethod":"PUSH"}');
INSERT INTO public.facts VALUES ('rp_id', 'localhost');
INSERT INTO public.facts VALUES ('secret_key_fingerprint', '0a9b855a5358dab967c853e9');
INSERT INTO public.facts VALUES ('clock', '{"era":0,"seen":"2026-09-21T14:53:54.000Z","trusted":"2026-09-21T14:53:54.000Z"}');
INSERT INTO public.facts VALUES ('tenant_id', '95f451a2b84de21f1d5ffffc08ed9a22');
INSERT INTO public.facts VALUES ('database_id', '87c7f0d194bb1d34c69d549f');
INSERT INTO public.facts VALUES ('revision', '7');
INSERT INTO public.guests VALUES ('01a0c45a-0cd8-700d-9aa1-07b0725d2a83', 1790000631000);
INSERT INTO public.guests VALUES ('01a0c45a-0cd8-7015-a14c-e64fab6b9b0e', 1790000631000);
INSERT INTO public.latchkey_migrations VALUES (1);
INSERT INTO public.latchkey_migrations VALUES (2);
INSERT INTO public.marks VALUES ('\xfcb9655abb677c2caa1b5b30ad5d3d3677526460458eaec18bcf199bc83273e9', 1790000300000);
INSERT INTO public.marks VALUES ('\x70d221e4690d2c6ba028b6f5f66760aea579d5b6a062753b82f074446313b098', 1790000600000);
INSERT INTO public.marks VALUES ('\x25189dd74aa58b3b870bdbc8b184ab872e987372a8a40f3ed80298805db03952', 1790000120000);
INSERT INTO public.marks VALUES ('\x90fe16361218891544bffe8dfb6c0769feb38e7664fde588f5401343cd6e59fc', 1790000120000);
INSERT INTO public.marks VALUES ('\xae9d09b7d0bbc845919d7e76d1ab0310432f009851146f31589976da7caa4a7f', 1824560000000);
INSERT INTO public.marks VALUES ('\xea9cf9f98c7dd30246c78ae6e9bbb093f86fd97b59f0555a5da4fb6558e376f6', 1824560000000);
INSERT INTO public.marks VALUES ('\x3a3dd710f0de60dd6b77b8391b00963dc8a2a77edc8044e17c9ff94fe55d5b74', 1824560000000);
INSERT INTO public.marks VALUES ('\x8b84a59a73be04174029566a29d8365f364d92dfed7458819a49e3f3448f4b02', 1790000120000);
INSERT INTO public.marks VALUES ('\xeb7d528fc50bfab86459c698ce3d606d1b4b6cdc4ebde431f46942e314e0ec68', 1790000600000);
INSERT INTO public.marks VALUES ('\xe8d3582a45a73f10f8daf0cb1245640c644994045181bddd279380d87bf961e0', 1790000600000);
INSERT INTO public.marks VALUES ('\x1fa6ac023c946ded31fdb8a5756811cfcd0c6f7f9d5b218de99751c30f4cfb43', 1790000120000);
INSERT INTO public.marks VALUES ('\xa9d9172c81889708e0e1a11961ea9bc7d6e2beae8745f33dcb53d89f6877a97c', 1790000120000);
INSERT INTO public.marks VALUES ('\xba7c0795cf7227508a898aa750b7e05adab8a0ff217be23d9e707ddc752fa808', 1790000330000);
INSERT INTO public.marks VALUES ('\xea496778fc6a0f74dc395bc8522ce33206e051416c48197cfa6162e3d9d54c4f', 1790000330000);
INSERT INTO public.marks VALUES ('\xbc121bc6c2b8f29d848d6e98933f445806ab260a893e081d11d68d2c411cc28c', 1790000330000);
INSERT INTO public.marks VALUES ('\x96219c62fce2687d7fc0521823d91ef57e7837c1e9ec0c5d4ac9ec38930089d3', 1790000090000);
INSERT INTO public.marks VALUES ('\x9fa1689d2fb5828d74c0a019f7d016a6be2da795015a727c31a18ebd83762b95', 1790000931000);
INSERT INTO public.marks VALUES ('\x309d3c2cb9d7317dfb772413602164ab568385fdb18c5d6b196e59e0a06eef72', 1790001231000);
INSERT INTO public.marks VALUES ('\x95a1c0a56908ebebf7aee99a4a4ea01dad85fd03986aa1e17c70e4de2c7f9ef0', 1790000751000);
INSERT INTO public.marks VALUES ('\x935117d0e85112e242ca4e4e2c2a3ea2fa49327979701f490dc900a917b7f8d4', 1790000931000);
INSERT INTO public.marks VALUES ('\x18d6404e7e568d772e756caa998e486fa6a0053c0d619d06889d3e1e896910ac', 1790001231000);
INSERT INTO public.marks VALUES ('\x24c6268d268ad2f33953fc19a823a0eaa84fc1b15ea4a38437ac8515889267a0', 1790000751000);
INSERT INTO public.marks VALUES ('\xb265d89eec095c97abeb71722416ba9873d0bf4f167ca91d41115ebfe596bd9d', 1790000931000);
INSERT INTO public.marks VALUES ('\x65350bd15ab0d1705f7d1ba13e2e13b52a9887789fe9e9b7d579a5a8fe7cdcb5', 1790001231000);
INSERT INTO public.marks VALUES ('\x30634a911b647bc26d87ed3dc200a18ef07d60a158b44c2787b3e7aa8b2f0d74', 1790000751000);
INSERT INTO public.marks VALUES ('\xca9e462a1f48991dc4bc36177e9a9ce9ba0dfe9b045406af405255aabfaca772', 1790001651000);
INSERT INTO public.marks VALUES ('\xf1de31e57ab6da42f2002ea0133196bfb5dfa3c0f11566ac528bceedfeafc663', 1790001231000);
INSERT INTO public.marks VALUES ('\xc9d65d3e1a3be69f51ae9774783ef08c54461584ced209d509400a047aee8948', 1790000751000);
INSERT INTO public.marks VALUES ('\xd1af4dcc9d37ea5075d191c9981b9e43f016e5da3e3465d78637d462e3e2b022', 1790001231000);
INSERT INTO public.marks VALUES ('\x53b41a078615a43e5db1e1e1f6ceebc7a955c932346ac16d65ba0bc38643869d', 1790001231000);
INSERT INTO public.marks VALUES ('\x9244249c15e6c623ea3e0b8beb983d40400a42708b7cf384c90e0cb8073c9412', 1790000751000);
INSERT INTO public.marks VALUES ('\x5a9c6e6e2ba4054b012b4dfdcc7bf2ee3e3bdd341c4d8aa94bb6877502308370', 1790001231000);
INSERT INTO public.marks VALUES ('\x4d1a4194ec5b59f8f17828a533dca407342864f330218dc576aa69ec4889256d', 1790000751000);
INSERT INTO public.marks VALUES ('\x8e5c0a8db2dd6608fbde1b9bcc8bf59c69a0e0117c1b67d393b16ad544c3df7d', 1790001231000);
INSERT INTO public.marks VALUES ('\xded36c03ccc740cb8fdbcbfeaab077fb78b26b08eef6e960ab06118b97356467', 1790000751000);
INSERT INTO public.marks VALUES ('\x75426fd12ecb33c5f1767d330dfda84fd019282795a5170eed39e64326122df7', 1790000691000);
INSERT INTO public.marks VALUES ('\x7cd8c473c03a13382e2d153cef3d0331d487df3af01c7d26e196fee6b271b6f1', 1790001352000);
INSERT INTO public.marks VALUES ('\xd428ab69ea88a96f2b85c0c93eda434cea30c1e4b4d50aaf6a2e9b08e6e6f804', 1790001352000);
INSERT INTO public.marks VALUES ('\x1cdd396b98d0e5eabc20410265bde73480c780282d9c3cbd756c0fea95916ee8', 1790001832000);
INSERT INTO public.marks VALUES ('\x70d846d74b6fbdc8f9b0d5948d8dc242e2245447d4d59305c9a7b1f663badd00', 1790001292000);
INSERT INTO public.marks VALUES ('\xb613e6cf4f7aa8657f4186cbd6967a7a789b8464e5c74839b9366d666fa7efef', 1790002433000);
INSERT INTO public.marks VALUES ('\x2452beeed189976212dea9b23c02329ec9495f6b3f35e549c530e4ddcac120be', 1790001893000);
INSERT INTO public.marks VALUES ('\x5f33abf2f55af8f6a6cbbcb8324d1e58e033485c9dac52a90f1f638c01144374', 1790002734000);
INSERT INTO public.marks VALUES ('\x595f750983eda3ef1e2922631172fc93a3575aa9b20011b19e86f85dcb98c311', 1824562434000);
INSERT INTO public.marks VALUES ('\x1f4ea8f28c17976beec12000ce8d998ab7f4b6108933c1f80eca6c24bd3fc06d', 1790002734000);
INSERT INTO public.marks VALUES ('\x2eb8dfc9c0b89fb3359f531eafc7c1cbd6b4b4541930ba3c766f719c48cbeac5', 1790003034000);
INSERT INTO public.marks VALUES ('\xa003dd5217cbf366bc62b6add54390cc3c3d7ed0d432c4cb5981b26b54ce20b0', 1790002554000);
INSERT INTO public.marks VALUES ('\x45424d28af3ba304eb4e48a8aeb93d028ea02de94b4cd98c92a8496411e191a5', 1790003034000);
INSERT INTO public.marks VALUES ('\x88341e360375c9eae5ef9425ecd65715d32a008b92cf6db1a7f467f0d9adbe74', 1790002554000);
INSERT INTO public.marks VALUES ('\x7a24a193fb8515dce2ae46a7ba3b27de45b5396ffc81f23a5df137b0e96cc3c5', 1790002554000);
INSERT INTO public.marks VALUES ('\xccad45fa6b7fc367fe720c07d1c74f82294868a4451e728bb1149d1da95605d6', 1790002734000);
INSERT INTO public.marks VALUES ('\x8830a4427f7377329fb3c5493d0e763d55c03d3ad474c78b219f639fd13126d3', 1790003034000);
INSERT INTO public.marks VALUES ('\x13ea807825f542349fd03e83ecde209a7f0a1de24ca58dd0777bac74309fc90c', 1790002554000);
INSERT INTO public.marks VALUES ('\xf4b7003474fc1bc6ab9df7741c14c28b4b9abd596e7a0691ecf728909a613805', 1790002734000);
INSERT INTO public.marks VALUES ('\x70df033baebd9b0d7bd6b2f6fe4df3c56491a223c281325a02e6b0dc684fc6e6', 1790002554000);
INSERT INTO public.name_terms VALUES ('ada lovelace', '01a0c450-6c00-7002-a74b-58c80448725b');
INSERT INTO public.name_terms VALUES ('lovelace ada', '01a0c450-6c00-7002-a74b-58c80448725b');
INSERT INTO public.name_terms VALUES ('ada', '01a0c450-6c00-7002-a74b-58c80448725b');
INSERT INTO public.name_terms VALUES ('ada lovelace', '01a0c45a-0cd8-7002-93ff-f1a948dc8845');
INSERT INTO public.name_terms VALUES ('lovelace ada', '01a0c45a-0cd8-7002-93ff-f1a948dc8845');
INSERT INTO public.name_terms VALUES ('lin', '01a0c45a-0cd8-701f-9b18-b8efd8dd2c48');
INSERT INTO public.name_terms VALUES ('recovering', '01a0c475-8fd0-7011-8d34-408f31b7ad99');
INSERT INTO public.name_terms VALUES ('ada lovelace', '01a0c475-8fd0-7041-b9a6-a49d51cfbb29');
INSERT INTO public.name_terms VALUES ('lovelace ada', '01a0c475-8fd0-7041-b9a6-a49d51cfbb29');
INSERT INTO public.name_terms VALUES ('zoe', 'blocked');
INSERT INTO public.name_terms VALUES ('zoe ng', 'blocked');
INSERT INTO public.name_terms VALUES ('ng zoe', 'blocked');
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7003-b47d-d9cb4ddb13fb', 'email', 'email.notice', '01a0c475-8fd0-7041-b9a6-a49d51cfbb29', '\x42717a2d6f4a754869725a623a4d5de4136447505f64b598cffaeb9581a3802f290721f294ce07ea93057c0c7c730a37cf759f451c4f605e3c07d3a7a1d75ba3e35b16e3e36c7471de1edfc10bf7f2d8e9bb22803c88bf9d5f6e4099f89888c383fad8f01a7de89cd22cf27ea3aa2fa2758f8c17dc6ed9401d270c96d51d179bc1002f74bd174aca069283686eb7273ef43ea5683dd806d3af8c1cb49932cd1726fe86a01b41964b8369b318f757c0c85766621aeb0777ccacf3736c73a5762cfa96d114be9a211967542c4976af4013c3b7d1f60900f57ee6db86059ef1c737fce16d610f3fdc03b798c91d8b2f9568dffb529685225fa9945e8f0dec3a6394e76158f846fc426fc7fc65e3a93bb8c821914248b8004a0572101d86599e88c116e354e783e891f6d1bc0c159f3da4610533ea1e801c99686713d46af90c2891f3c885ad86d65dfaa93c45eab1317eb0766accf2ca7fff3d6c7b58b81878f9edb2be5895b76031de5d8a8bdb9b81b45e76b48a007883b6af9fabeb2a2b12d9e42cbb2f92f641695ba16321c90ef354b0047690747c1667dfe8ea23cb2f0dd70db3f79fdf61f03408150926c91f3c5c3171716fecbb64dc7d98df2ab7158a20702823427057f7729b93eaeed981f9f3772a8cf863f0db54cba171a324ceb12790af831802c65dfe0108dcaaa695dd06850c00e605eefe02679248865184825ba464251c012c97677b217f33aab862491c26c9ce622708c3f707e760147d8a1d6920a66c2dd1d5470afdaf7b2f386c11807c0a30ce026020b9372530b46818dfbca52b34662918461291374240f864e54084ac7d626ada0a53ab850af88bfa2593b2556071b0f88fbb0aa3e447d1d82ddeb65408db1e549078e03f3dc40e646c40ee862dbc7d0862a16f79424cc8e8ffa478c839f21654d6e069dcc3939064ba890a4fee6bd54b8733e4b6a7b99ead4438226c881e0b97c67b56a98a06663fd4b70e5e829a175c2816da778b72e622fc406b3ad1593bd94aeca882303cc1435f408159bc3959ba9a8aca98bae5ce848791beeb7c1aae133529badc711401b6398e438962b839f247b75e439b31df07c6b5dcaa09ba68cf29cc45c824ef043eacca1a4c1f0cc84fd09e8ed161d077060e06318d9f28d8fe4fae29500cb6d1cfd64010bc1940c5eb82130e5677f74820259322255f6e387837b8d8a1554a4731567f7318d21763b0078a550fcf3dc55d16b0dc12421aad165d3771d5802a1106cbe71b99b39c8092243b7095801f715a4006eb8f14f46af42056fce199ef7f1d6791af301387e182ff30b7f01bf4bb9d3ab3de811e3c5a76750c06e8f0e2cd88bc392a9931c756fb3d64c51516ce0edbf38ea4cee7d9dc6f5f654cebe766b2dfbdc761cfcba9c41b01974a9ee4db362ca41e6630a15de3062bca9c91fa64ee2738736688388d0b30659f686a74177ba72c1cffc85d0b47d51fb7e7cc47545db2685fb98a356a5636806b8c9a5ef00ae6ffbd247b3fb479d5544cf4e2ee688d7272190e565b1794de9a7f875715e6d8534ce6177cb934dfd761e37b23ad318b672da12d4e4de22d17236afe31ad46ee341a1201c905f319a7912ab50fb60cfefd8c25e8a307349979c8bd7de4c990a19468de3434ab2a5607ba777f17129dd1de80edf5027a6abde7c854a0bbbdcf7f1fc3d12cd768db32e94adadbf9846a95b2e25537124c125a1f0d14f7a214d35ff69f145a9241b1b829bb6b70cb1232c34d55102a4403d1464ba3acb58c65acdaaaf1c4da37e2bf72ab500044ea67de2026a4a873e2887f55d346ec569f68685499ee02fab0a75a5af8796791ee6c124299f88e9e64c2338f4b313078ccfaed9b8bc668f42a5f2f7e258f46fdd588c049be97f40c2e3234c0f57e24ffbef9aaf14eedc79ca9122491f7dd5b03bfb6ca29b7744ec8ca7dadfa4f6521914384864dd687b811cfc0276cc917d4129fbbc4190fce2e474b2a53b6624ec777087fd97365984da7a1a92142219858a8fd933850d633ef41fc0d28b1136437265288b9cd971cdb15137a82a9ae6dca62e565f07c7467bb140736b58cb1bf6f79c56edcc9b21c9329376b21c359c490c1fa96728f3d355033afdd4bd09ea490447e23e0f2a024a13de60a09e390a6e0c0d862796f12a24049db790c0ac41624817c3aa155c873657aa79cd62558682ed0ecb4e40d86d04f6acbd645ee8b8e96958dd8feea25e4545b700846fa2b27ae40a9dd49d5aea06de1c7a326b458e21f23ad0c501b3596edf0eacfa03a88ac639c0f06ea7e152b8a24e7b1787f7e2b32e72e0f695b6c874a00fb61896c230ebeffe7637be78d1a81ece5c11be87c45b2c85da9417ef2605daa5004b586e825ccc9b99be1f6c31b3ef86b8c64b99d414eccbe8e84e628ed8c9866e9e949e8239708ae42ee81bf3c0a23a7071149ab0b4fdf552cea2391fc24ba7e4cc3bba03fc30d95a0a052ad3daae10fa46865669e4f32ada740288930dd6cbf64f451f17bcd7dccd846fc37645ebcfd8b5ff62e1c5f7711a3140281321044d9d4ff52e84d62ebaa92392625c6d5031935fd217fb00cfa5dbdb4474e8889aeb36ec360f382a3a30bc48cc0397974b7c7f50f8b35b416332602a48ae1774edd1d147d40ac7baa77568b95ba47bdf5265a8b34c84b2f145b797acbfc4ca880af06206dea9b163113585e335917006c364af397d200759d8c228dd6e7d7991135e2f2e7f989bbd9f08b8bc46e4f58154b75e2b0b971ddf416ab23cb8f3108ca419600c6866cc9e9eed810c8c43bd3d83af9523c3a88fd287b079a6042876cdc0ae408f22dce341327d92b3c02f52dfc04cb5ef1bb8e22e834ab3d22f96e073db0f6b1674e48dcc2148b985f97d678f6d66255f666cdeeba9aeabbf2add130107ad36634663387140b50bdec6d0ad58f95a1f7ffc635fcbfea92b752c2b45e073534b54d7c3a09060f02684399377c2a8bdd1d6aa620eaf42f47c36ad4fcdb2ac8361c0ab2bfeb48ac2b9b79da74bc85f1490af2d17907315210a2d97252bae4c72c17a0932f716592c7579e780212dda2c1ae09945deda5a5aa93f9c77e55e126218398149d9a5caedf59cd7c031a2f7a06db140c070a0e5d7c2bb60bcf9ba302d5a1d97db5140abeaf17370464f778ae1a5316dfde7fd4d3a0f77c9b169f6cb983c825ae1d992c683e15c37068cb140ab2c11936d7d1397fcfffda031940dde61f9237a24e735e36d6c09c2224c4a184615e6de9116341566a1d9d940c35277284ace3d6fa45176f8aae60579e20877ed5c9ed47710d3d480959a8259c64ba6409dc340752458672597f80c7004f75912aaec2d5a95d570df8bbecb14ebdf185aaa9d25f79d3fcd196a931be2a601717044bf0a2d159dbe987449bdf7d1ec7839dce10deefb98af87a2795237046ad75bd74517512a5fb761940ce52c30984b9d08eefb739ce94945362c0ba13013cc7fdf311711a98f38c22f795654e3d41a5857366426b22bf3e88f12691f37ee18c8a2aff16b1dc6ff50983ab6d0531bd4df4c7c755f884507abdc1b724735948c41409390c7b28fcaf6365a42a69f3b947e781e910def22c92a397fa744e275c7b61590281d0d646990f76da08ffd9dc9c3f4c65e50e7163d0c46980b68dbdb97f3d4278b4ad0cc25109ea0bcd1207d9b6a01dd3c5885f912462e860ab0a8bed5659ebed631052ef6a3e9b2925cda86bc074676b25a515440dfdbbe7b7bc11441828653feffcdb4e569c05c68e00566446b2d55c68bc4c64558482555206eb430a19b8e7352775ba0af55426284aa314e084dcb66772eb2b7006ca2846ab33c702e612f785250676dff12f550809ecc8705daa560de4ea3b5dbabd3c95ae9c52e268de510ed7933d341c43cc6a88abea7c5c1b55e67c64dfafc3ab1f099304e0e5dc6fdeabf76e77b1ca960a51522b0da9998a64580f7380a1bca85b8622308b5406071814678ba86faf2c8f95bd806ec2c093c012cdf58c4a20a1b9246597ba464f931618e895d2c4c9f1491cf5444823a9b72c86676554252ce71547a0e9054b899ff49636f48b0ddbdbcb1a9fc5a01a4058f8f21eddd68a4ec4e18d46101ae2ec6e64f1a0366d993fa2a2196a7b543276d7665712d1011132d78ab6ea512019decf8f9bcf61b6686b2cc836454e4da27010887975b1fe64e7b48a1daab807bd760671b89a3aba9a091b725e820d2bfe383a7b0708eb6360ff1750e839f7217d1271dca6fefa3ac2dbba11ae74687f4acc06b3c4ab44a3ace2eb22730d8a7a03e0e18dfb5d8515428bc04773cb2f57c555a93684523923e603b53aecea509281a6d7743362d64e077657eb9a9b141c00e44510dc58fc8be9eed4861f43c6ecb3619e148b75e614aac8c4a719c9ffd03bb4bb5c459522fbdf5790b73e76a11e9e12b0d71a4d4a785a1699badbd8ae1aa976170bde1c81963cbee19a5f621041e08389b3d22157f418162e9cfdf75bd8cbce73dcd92a39589cb6973f4c2d1987bc491a8587afe12ab2d9dac8b796b76857ff870195344616ac496dc5922be4c3dc1fb45006ab65e5276efa3f63e987d485035e045a5b66dbd865370608c86e67b8a3ca7f9e580058dcdc5d6dde863e4b60070ad4e7f852e817eb77fda02e1efb11c7c18e4d63817cb96ac4258765a46eaaedee9608d507ec77238c17fd4b209b67c63c51e8f6313f3d5b28c74fa2148c9efdb6252a92f47c6fcfbc052f543bca2eb407382f5de33a78db6fad9fb80fec48dd35d66ade3b25bea1d1c64a633c92cd2263cc556144b5d5b3b1542934566a8f32ac39c7bcdbcb87f4828ec38b41070baf9a6f64161b35ab56ae6a4ec784939e139cf268a2538f25a58e8a5d434bd1350f0608cc98cac299d49e91ac93902a300dd39c47fa961bd2ab633051bd3497879dcab271578634946b9a232459e3a0061908e0610ee85375c54806fe272c149e25d3bf3151ed6dff29ace08314ae62a78df774e80488c5f42288212cce7ca52082480fb316905eae3f6d0c9aff8ad1b3f6025bff1e0018f5374514e0de3eb439a586ca263d2356db13d7517088b66f3add11dcfe6b994372debc760bd1caf4b6c25b9d9412c53cf3d3e26945874b9bd4cd6b33243ccc3aa28e98c99636ae1b25b8605f07f4d28ab4ae073fd10eb72858be09ab7a39c5fb6d7c2eefbdf779851f520797ab4d911ae78b0b5050e4f7ea39d2294cbe7203e124a1114feb76f082d20f07aa64d991e15665296c357fc27843371255e3625fbdae3a49af64cba078f4c438da9ba8c837c3cd74f4278f979c019177bf6650e8f25c2d2b796380478cf82ee5f45bfc683ac594ce325742381afe85f2f4fc469cd96e6b77cb610c813cecaf4af29982c1f099cd4773635d9d63caa0ee6beae96b30d78b5a7336fe2ff87efba4815ccec68d8394c3d0c9979550d3a84fca84f53379d2c3ef530f701b752fd6e384d775a6717f1c254cf17cc2d729d84e16b64474452b1f193762940e7e345c9fb46eb8539562be4b1cf2ad79b69de6042bc42b4cfddf36df7acb7c815f32534f49b86461c2e28fce14f5d94f965ce294153518bbdafc5fc548a688cb736c349e3804d17f4cf764f3acb407651687dfbe74be8f997da28e3a69c90d8c68744f4c97e8e227544532995e5d759798b1b0d6b1383835f2e1d938bb5932699e8a843b514e2b41fc1720026a9e06d460354214ad4ff665841ae98b5c4b294a0103094c320162af5c03e6d18ad13cdd056754d9c026f19b3bc46cd077384d442cf2835a9a607f803767a0d6fb606076bb97c8f572fd5ee06c75840f346ae3c08314b37fa05a297ef813ca91932bb9e6c096522fbb2c15c5c0003b620f7b487164926300ddf19ac226696db9e69bd482d85d3ccb13914fcc8c1c83602590aca3c279e160a28b2fc8aa9244b8082b75b2e7178d81fff94763c53b6c76d1507e47170f0a7306ff0f507889cc55b8ade90eeee340dfd7a718cd5273d1e0a75eb5f3ea712d9ab74b7fef1a1c429a177c166c5976567827dd8a535d11f532b1784605d2545e408c00565a05009db8ab0b9d459f91ea1622fd289ebb8b67da0707e97add0a363280aa3c8ae5ad2d90e948c5a03d790c2ed543b15fe64a14bcecf74e81314d85e49f49a395a76f0a1d276ad735c1fd3081f2b43e6c974d13af3f7302c820a7fe0b3045046bb1a44f8ad3d92b1b9d5d2d1e9dbf2b8611fdc4c6045eaf362c4636b308d1c1ec76b5e33c655070f03f0ff033628bebefe1c0e3d446e4354faed4f50fbf33c9681868e37a8c3567e99b1c0db19d6b20a3f44ddb8af923b528d1617b445162cbb9da5674e5ad44f0dbafd2c25b8f72e723173fa4677b81dde2ecd6f54352513bdbea1166b97c4ee84c56d58f93c8e5e7754ab11b37199355ea3b9eea152084d4feac11c1c262d5ec58e96df8918877355f44debe1b3aba6bc58922a39623320ad19918cf7962b92a6b7daa8597bdd3aa030c5528844ed4f7f222724a45610e2bf2182d848449cf983708d27dfd9e9cdfe48f38633d4b838150ce05dd0ca9244858143380f46e7c770a1353014187c2491fcdbd6c1dbb2df933e82e590bb8b9dcbec688487504c63f5b25c37d82e00c860237a624461cf57ddaa5ba075dc94eb16225cbcfa24438493892cbede8cca57e49b4442cfe0b4f20154937fa43f9b2664e4c7696475ef6f4b0167a3605af8eee4eb014290e4400360b8b020716b6c410d408076b3653eb3c85a3cdf2c77c27e57495424d121fbe60e6477367e581b551e4a382b6e8839789580ebb561016c1a3d70868b28f740d3b4423c8ae1ffef86c77fc32bcece4095c201cb70f43a4085422aab91b8310b46d21c4f163784ab04e624694826417457bad6b48e2a87a4414f5beb02af5bb7d22afbbc2580e7f43672212aef5be8ab8038fc8a627a3ecdd232c79926cb2d76dec2268f3e0f89012f115640bf9eb38faa6b7d295f00750f863a1c07f6430cbd9c7278da204124d00f01b598847bca9c09dcc82f5c18c3d71ebb48e400fd7e6a044180ec0ee0064a5551494df8c7ee8e99625c20feb1c5b5110696a0498f73bd769427e691aa8bd67964b91806bbf22aaf671b6a65058ebbe4af45058750811241e7fefd6ff9c127ae6e11038ca32d589ad8a92ea9e37fd379148f15466f7dbe0b28b3c12cb493adad1d48c053f40e73c4889dff2d5cb3e1498c5670b8c7d6e37778afde78b25d02eb9e84f9847cce1db8dc30eef1904639270abbce15cfba4f031e439f290f77fc2dd08eaff0e2548dd648ca6ddacfa9f63ab053aa703c905f85240fbe21dfd8b59c8bd63eb143e1d4785493122b80f3dd930e190b47c0cc69d9934f25d98bc913bc7eb84d656140268139a7001545b4342a14841c6eed75596d323373adf', 1790002434000, 1790002436000, 1790261634000, 1, 'The webhook at 127.0.0.1:42853 answered HTTP 503.', 1792594434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7004-9e2d-8b5d4c7b9204', 'apple', 'apple.revoke', '01a0c475-8fd0-7041-b9a6-a49d51cfbb29', '\x42717a2d6f4a754869725a623aada7d25f5a8ddd04ac5550751428cb65e2d830ecab0fcef30746811fab2f3736502077f4dc9aec38ff03a93d0ac982431f08bbb42ae98d35fcf6c0f160008c237b8dafd5f53b4216e504e6d754ec56d1ab987263f20eab65f1282fefa39ba5c81909f5c3d8226000f77dbadd6835690bf2739ab5211a7bec5878030b7b565e3a299a41de97c9d43616c3a9829d3d7d64b1251cfb0212ead5e07187fa0d1c79e33c90b656b49f54be827f5aa9abd2cb3a403e6b3ab06d71a28034a992971de76a29e0202a1bfabc6ce167aaff73b1d62d5487e8f9cfc16fc34497a5c41fb6bba353292d8bde81cd676b9a6d25d53a182b1b590755', 1790002434000, 1790002436000, 4943602434000, 1, 'Apple answered with HTTP 503.', 4946194434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7007-8cec-d2ee920328cd', 'webhook', 'authenticator.deleted', '01a0c475-8fd0-7041-b9a6-a49d51cfbb29', '\x42717a2d6f4a754869725a623a0d94035846cd3004c04d088f4cdc75ff9bd931d7ec847c7d335990450b2f1dbb5c14ce0d3fa60c3d29e91d006a4778f847c087cad2a9d7d214e070af00cdfa49f7c72a51e8e5a0618ee8548245ff2583a2f37369cfd1457c06ab2335867d055168fd1aa0d8fa04701d045c3d648f652863f09b7266466451f99b733515aee46d595c49be5dfe685f780f4369166074d9ec9683e926eee0b252ec9f83bf3b35d82bf1d305544b25985c51615c607f46e5c1b219f5f95e9805c087bd9576ed1cbfcd813a69aea050e8ac189d21ef7c6c2dcd6c082b011afe3c866fa9db44b187f007474ee68cd29a1755e67aa17f530b11fc3759cd8b0987796749979804a10abe3a12e69c448579cd737ebde5f62e4eaf9b9caa1227c92e6bcbc4fb0b789a3c01711f147aaf5ce7c141099370e5980cf8fdad4d8b4e108f1a0d9b2d74969f9d748b95c875a1c7cb6ef80e60f030bd849f1d91695660cce1b776d2804550ffc9a1e7302fabed42b2c898f9010cf751be45dff8c004b432fc8f05b6b4e8089a7562e769c4e75f9c27d3f7b042e6dd650013cf768b43d5ec9acb2c86870dfcf33a6eccd66a821e88443acc87e083826e312d', 1790002434000, 1790002464000, 1790261634000, 1, 'The webhook at 127.0.0.1:42853 answered HTTP 503.', 1792594434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-700b-aa59-ae3971f5dfce', 'webhook', 'user.created', 'blocked', '\x42717a2d6f4a754869725a623ae03d99b8f859a32ca87d7e554a7b5c580eb078cdeb8abcf827961ecfa22eace82a4950eb71cdecf80141f11e435e6ec34de4fff4a1e432db9dc5e4398501c29248a18e3163b974db7cc4a332bd4b93062bd538f849d2a583359c88afaea3fb8d5982526e89be313a115493d2aa83e6f8dbeefe97bd369b9c1043ab34eb522b04197d2ad8a9a0ccd3ffa5e9a886f8f5961998cdfd565682bc152278734acfe40d2ecc1d704ca154f4fee3818ea225642c68cfee74c07faa9bad491feb33d2e486978d7127433bc49eb6b0e9ea0d5da63f4a127b4124dd84413842a399b08e6299fe0b46ae15f7713d58ba19a90d705ceedae3ad2585ffb6e152897cc3dade3a3ed09460b82a8d65904a3a98c4861baff3daade9305411ae6c6855eea145d0543c3d149672f1ad10', 1790002434000, 1790002464000, 1790261634000, 1, 'The webhook at 127.0.0.1:42853 answered HTTP 503.', 1792594434000);
INSERT INTO public.passkeys VALUES ('01a0c450-6c00-7004-a670-d13fb1d85f7c', '\x244d157e48afcfb93dd1aa34234d25b3f285834b', '\xa5010203262001215820f429446be287b6dbadc72241bd96d8389bfbc3e2b646aa23bf00ad5d8154f0ac22582079a16ccf3298185c0e566b45efdab3caab99a1d9581a7ce27073ad87bc224f7d', '\x3861303564613961383632303836623363326634313937373530613235366633', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","displayName":"Ada Lovelace","username":"ada"}');
INSERT INTO public.passkeys VALUES ('01a0c450-e130-7004-9fb8-501248926807', '\x0b1d700fb5458b7162718b6921f9229d3043e481', '\xa501020326200121582020a1eddfe2381c147f3da581955dbeba44ef721202b297ae7dd4f84768d4be5d225820bc8cacb94538da493a2f95e74cc7a632eb8ab18c4e5f02f0888a08d9f0dcb937', '\x3734373766636661376433643832623831643035313137353931373732613431', 1, 0, 0, '{"aaguid":"00000000-0000-0000-0000-000000000000","attachment":"cross-platform","transports":["usb","nfc"]}');
INSERT INTO public.passkeys VALUES ('01a0c475-8fd0-7013-9b29-232581c8b371', '\xc30fa1aae23038083247b34eedccc098e7ef14ab', '\xa5010203262001215820e49e4e1a7b1979c2388691ea8d0d22ed053f0e1382a90fb4c65f361511ac143422582068f0bc28c4f7b5716a9678474c1a20ea5d2bd3d08e3261fe43c074185e765eb4', '\x3736613361613964636465393961663463356330633032353265356263623366', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","username":"recovering"}');
INSERT INTO public.passkeys VALUES ('01a0c475-8fd0-704c-8a15-62d8bc5699c9', '\xcacf5a0396473952e16cf7c2c5f69f9336dd1bcc', '\xa50102032620012158209eb6e504716e4f5dc75da6c65c5f54e25185526115ed193392a6942bef88f95b2258209619022790d9c38f21f4f7ca3977cdb31e114d4339c613732d3de7dbb17a5472', '\x6536323838346362323363363433666236373938306338363563336335333632', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","displayName":"Ada Lovelace","username":"unlinked@example.com"}');
INSERT INTO public.receipts VALUES ('\x38bcf69896b3b7042ab70af439bf520d', '01a0c450-6c00-7001-8775-49038909272c', 0, 1, 0, 0, 1790000300000);
INSERT INTO public.receipts VALUES ('\x2ae52662056520911cab1792ace8f8bc', '01a0c45a-0cd8-7001-8d9e-ed36a9793e00', 0, 1, 0, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\x529188fcc913b64e29ff226671b40993', '01a0c45a-0cd8-700c-b82a-1dd8de9cbb1e', 0, 1, 1, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\xb5b35eb377bb67a53a2a946279d6af19', '01a0c45a-0cd8-7014-8c4f-44f6650a524c', 0, 1, 1, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\x34ffabe6eb88cb5ae1e2a95faaaea21e', '01a0c45a-0cd8-701e-9ead-cfabd03de81c', 0, 1, 0, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\xfcbbd2d00fa7b345cf66c620e4bcfde7', '01a0c45a-0cd8-702b-bfff-22b9d1fea40c', 0, 1, 0, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\x09fb4a8c852f25a192097dfd8d75d273', '01a0c45a-0cd8-703e-a099-d61182b21793', 0, 1, 0, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\x83201f9fe742eb0041855810c3a296a9', '01a0c475-8fd0-7010-a239-feaa19fc0b90', 0, 1, 0, 0, 1790002734000);
INSERT INTO public.receipts VALUES ('\x140146df221965c3ba646485402da707', '01a0c475-8fd0-701e-ac7b-aa8670427016', 0, 1, 0, 1, 1790002734000);
INSERT INTO public.receipts VALUES ('\x3763ded8dc15a04fe51f53d4c18b6c82', '01a0c475-8fd0-7040-995a-c80fc5ac7f2f', 0, 1, 0, 0, 1790002734000);
INSERT INTO public.registered_clients VALUES ('registered-c1d367234be2d621b7270935eabd6e5c', '\x7b2261757468656e7469636174696f6e223a22636c69656e745f7365637265745f6261736963222c226e616d65223a22416e20756e6e616d656420617070222c22726564697265637455524973223a5b2268747470733a2f2f6167656e742e6578616d706c652f6261636b225d2c22726566726573686573223a66616c73652c2273656372657448617368223a2243462b797738385835544d697176767a46716f6e4f4444795a74345664372f524b6e36396d7768307969383d227d', 1790607234000);
INSERT INTO public.server_keys VALUES ('pmUJ2ytSZw_u', 'access-tokens', 1, '\x4caedbc0414ab0100821085d4618649c58022a8681acb7a974586699602b186456db6e574a3496f4332a19983ace038740f17e086f7fbd35bbda35ac', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('MG6rw4XXKa_z', 'secrets', 1, '\x16a655dd1b2b083f974c08f38a4b24bdd59fe4c4943aa304f37ed8c20b4986cb6d03e0b9a953a5dcc9517141fed0d6daab4b0c73adfcb18078dbe225', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('cAUGh7r5gxes', 'id-tokens', 1, '\x54d4e98eb4ada05385f4bf085c76dbabbe282686b15867bd3549b430b9c645290d6980f8bcbf49e1a36c4069851571e8904ba4fbe28a185d5eaf965f43c22a1100f5f4b36c3242ec8f7c92b820170efbf04429855c50c783819b4d0bdee7678adfc90a906f417eb8bb5433ce1379479a92bd86b0c575b6139a336dab7226de0d3eca6b30a1c2e991a575fc6041cdf6bb8968b7670fbfa0594746469e1dd4f1462f50814fcf448d12f744872cb7266a33749b61c3ad643f3d9713230f1df0058dbbf7a4507ee5dc840c3a369178e6d7899c8ca30fecbd318ebea4f688e87e32725a1a1767545b4f4f6609688d959885efcf9bdd76937cca70f5613c9f7547408cfc0469c549b895ba9885fa2d29660cd96b702b2d75542fba3926cda843a549fbe9d7cbf18be8e034204531ab469b7c700232c2c7431f15fed2f3879503bcdbf2267a1a49eb8e30d24a30137612bc679638cb18309a147c4d5efe72719375b14d7f157578e93e172350210e6a7cdebca03b01a08ff264969f5ef7bbff720ee6c9a21efab0303c886975db5f776cb3576e312968d848ab9349f9940a7fcc7c486a1c7cc6765b420c879aa470e57bd02faa312c2d7b0a4cb68980a013f31008bc0bfaf92f39129dc22b8e2cfabc3031322d1cd4f025e85920940103723b59e1994f6585c99c8f1ac0138a9f1d236f375419603478da98fe26bb68b27b7640b048b3347c5fc17444aecde4a22ce265098a5167b1874a6bc676dbeaa2a64bc60aea5f17d271ef3b99121b73ea0e57578969031c7f1bf2cc1382244b679b3f7b7313f14b169a81d0179bea79308dc7d19befe1d1d472209226fd78697529d879a5c1a2e09db53f34313e1e25e7cc2cc7cbcfb01e0f238382571e211c79564b4347894fafb6b8d285240d69aeae7b6985f684896946efd5ca2479983955826eb409d34139b600f60b18463c136716f44ed3b26bc6a3368a0432336c94e3b568101dc26864b32312556399fc79a0fbd4d3fd46951af9d1283ef8b7f052c3b8fc8dec682d3fb7919c265d31c873b75fc37ae653f705f4b385326b15291c3f31fad203c1c28e25a27bd05f306cc364edf0c7f7e5203ca545238cade9bba188c02a1ccf21ea080c72bd20de357ef0cce7d25c05246f7068dc6fb911af73cffa35edc4737dfe03c8e5b639f04144c8de5d1134b457ba8f409d7d57a73e99b3824e1d1325c17aa9925b7ba97892106e7163618980ce0c347e8c39bdc4a33518bd962aae75beae83bddecfd70dd36529827515cfdc742ea6b8297bdd8b25c6fd2c33d2d0a039c531f78c76071c705609ba7a2a48c5595313e535ad83a50fd5a12d5daba3ffd7a07e068494f574413afd428b564b070283a1597824d42c812c8d72612ca076245845b625e93816177e7e461072eb7a40eaabca3d025dfa18c747bb7841da3a0114395e93851a2be91a93c4f1a5017a08c7e24dc5bbda7a4d9e06c1907ecdeda17ee2660ab71c83c6dc65e54f3dd13149eea9fcedb6625223b567ae46cccd4b86007803c68ef915cac814389a57acc0d14b3a50b0868a4a15201e43ff4fb00b5bbe5e8d789a847df96aff3648775b113145527f10c172de11924fe6d9e2db544c55406e0e3f281158917334dcc31b6c6ce2f645769637ccf162235c819afcb4db436d2440b8f2e41cd3c907559403897ab93be79a8ff2d93df3b0c39e5126095a0f62025d7526', 1790000030000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('tPkzK98wl3uc', 'access-tokens', 2, '\x6e42eaf4585108ee10cdbcf4e009671a6336426da0334ee3103265a407d5193c2ddf9a4392615022be53c6ae6d11e64c6d1f360411d873fd2b8ea479', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('Bqz-oJuHirZb', 'secrets', 2, '\xb341c59754e494dd070a33e49bab0acf7a3b39b0be2288aa4e690a53199f2e969b3e2828a748ea5652b51c1a4f75bc4e837e8fa083799e8418e32a35', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('lJyAqFpWIwU6', 'id-tokens', 2, '\xc2fd257de75e55e251ea7d96a6c09873e19466290d223e924e2975c5fca8d5d2df9eb3a969434d266501e33ffc9946396943baf47c604c71349b1cd7f3698cf22c4a7a43f4bd88224c87767e8a9eedcdd7f529113cd7c8664143de4a1e441566b8c8c839676e71175957a6479eee41ad7618620c9def72fc8d894d453a0d5e570538ef00911b523595625b219530be3f2718adc1b61c5a1d04f4dbdc8551e1cd172b1d42b794f5e2ec65042d2154cab7b0218437c5ee9372917318b594a2a660c7e7e929d3baf4122a48165e983cf6f9f31b9b26070e886c089ae36dfcc7fefe3957a132937b9a37bb79973988d092c0dbeb49d1aa4f0ab632d6eba8e1732034b971573b08faae2f0d7e9befae8b621073c2dd496a17646fcf90ca3c8f2421cefb82391ef473df3f62e7eaa2d852234c94c451afa02506346c8582204bbaede42b243b12b2a3997efdec79fbea4712225cff368bdb66c549c26c5921a639db868c168d3f0fc077cfa2d71b4244b4fcb063ac4b7d982a8ddee888a1daf65b984071a5fda5610afc6beb2941e706fb5efed07b211c328ab4617ae2102b8462ebe2b5a972f162d3919b7b2598832d502ecea3dbbb5516df8978a09183b6c596b3d70b243b4d5bb3ee2467b09b2b75cd913c070da706ec0be244e2a06d06ae9ec8cf86ffcb71a3d06db19a34a79ac5fb2c190b6b35071f6ee90143088f636a445d52dd625a2bf8608e0a84b18ed803640ff5466bb214c09d980eea2896103356cef2ef691f0bdf3f9f7c2e36dc06960132939790e9af70ec61e6f521b0ac680d6e9c62a73d8a963c3c86b577837d23ee720e5e30258d0671960bca5e7d22931b53296975aadb003af8656b75a19de61fea3d62001985f14976ebf1e33aa00f98a9a0421f55df921a6954a7af25e20481bcb436254425fdcf050f64e9dfb86fe18b6a54f2e54541e213fd92f838fc887ec86b93800071d7a08132b25aefead598c7d388af5b07149d2c6caa127afed0870d94ac08dd67e3d1b0162d33dc365ddc117e8aa193617e3da764eb72f6c70d25ac476a02a7c180a423a91714005fa951298c29b719d8cb2907f95bebdfa16315bd077aa6cc99d95f482217d55d68324ea5ffc5959351f34e725e073263c1f591546940ab638ad2b337b0161b8156c1102815a63896e5f17c07e493ebfffd62c4c055e6c2c98e9286467b3e71a8716c222ab069bddb4a277291686aed6f5e23e428bd397d7eaa0432166e4ea4e18b017e4e146c6193ddda1736dc2c213b546351a731055ccff1892cf4c9c608257368ad72d61e52b52d458ac751e0e1a105d9872e10d76c0419c5361f1a150ec10e5472f2ca7cd8c85472d4e6066738b3229cdda1aff35429244e1f19e0adef70ad81599e1bdebd02b6c5bec51c1ef421e3de6361c5ff19059d5cb5904d8ab1bd8939c69f8ebce9d5f05a619013d7793b78da5b3a592f49aaa4a5f6655919de48ec41b5ddf709c49adad3371bd084fdbbb48be59017f53816c2eca45e08d58f883dcb41f32dccf019ffe68806fc1499be59a531497e9973ee70afcf7de3d0daf0f149f98146d37db2866499b40232cdd12d81ae183a26fde214772ee0300fa8839fa6059cb180553cbc3ef2ce88c3117bfe3a5972e4f917c2083d8bbaa1de85a949684b3d3f4c23796f66612614e90e054cb121d1e560af57ca422ee9a05aa86b25f7381aa5773a96', 1790000030000, 1790000630000, NULL);
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-7007-ac17-86ff61b03fe7', '2171fac4bebe3c0b7c61ea913a05bb72', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-7028-a8f6-adb2cd810734', '90f359c49ad9401fe17198bc9fb9e9c1', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7009-96fc-047d80ae1057', 'c6128b32c58ed4d42adaafe32eaf61dc', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7012-b63b-c3c7fe6c51bc', '773665b7924a89419f9ce5e1224dc075', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7026-9f02-e35b280f59d8', '4fa1aec1ce6313ee31ea6092dac14979', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7035-9a49-cf74611cfabf', '1758a055435a4ca54beb6f8fe42fa7f5', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7043-a515-d1f80764a6aa', '564e33a03e631d432205c98760bf2bb3', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7016-a115-fb4632c88b62', '5043e2f5051047606f7f5ff1193e6d7f', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7023-ae94-cf8eef798f11', '16ef8105d7bbff7d507004238eaa2e96', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7048-931a-958214a5eda3', '5b17d0de5b05caf43f0f11fb20c2a5d2', 'iPhone', 'ios');
INSERT INTO public.sessions VALUES ('01a0c450-6c00-7007-ac17-86ff61b03fe7', '01a0c450-6c00-7002-a74b-58c80448725b', 'client', NULL, '-0yq2w8u3dvu1tuLJlb2KX8N_4aL9uAY9IdiIZwixG0', '', 'MG6rw4XXKa_z', '\x1b2cc0b6e7db6c504da009e35a246123', 0, 'PASSKEY', '01a0c450-6c00-7004-a670-d13fb1d85f7c', NULL, 'pop user mfa', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c450-6c00-7028-a8f6-adb2cd810734', '01a0c450-6c00-701a-9633-8689638c90e8', 'client', NULL, 'OBt70PLbo8k-vKbn4LT1Ix55zTDnMwoK_p1GohROYZ4', '', 'MG6rw4XXKa_z', '\xa86b8416113b58bc3ea0bbc3b11ee1cb', 0, 'EMAIL_OTP', '01a0c450-6c00-701f-b61b-084e9da43031', NULL, 'otp', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c450-e130-700e-b0e6-45663529a09f', '01a0c450-6c00-7002-a74b-58c80448725b', 'pages', NULL, NULL, '', 'MG6rw4XXKa_z', '\x2f03c5e65d5393f8b65883b259e58a16', 0, 'PASSKEY', '01a0c450-6c00-7004-a670-d13fb1d85f7c', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7013-91b7-14410d545287', '01a0c450-6c00-7002-a74b-58c80448725b', 'server', 'web', NULL, '', 'MG6rw4XXKa_z', '\xc6e9fde04cf2d33794cb18f3d2fcc6c5', 0, 'PASSKEY', '01a0c450-6c00-7004-a670-d13fb1d85f7c', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, NULL, NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7015-9c95-506d19b47010', '01a0c450-6c00-7002-a74b-58c80448725b', 'openid', 'wiki', NULL, 'openid profile', 'MG6rw4XXKa_z', '\x202b1c829ecf447fcb85699d4ef91317', 0, 'PASSKEY', '01a0c450-6c00-7004-a670-d13fb1d85f7c', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7009-96fc-047d80ae1057', '01a0c45a-0cd8-7002-93ff-f1a948dc8845', 'client', NULL, 'FHi9_4c-be9QCs4WluPTcB4JgpSpv1X4xK8KKpaBJVU', '', 'Bqz-oJuHirZb', '\x8ac7c323de4f8dacbab6c2902619597c', 0, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7004-a278-8ee39dd8cb50', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7012-b63b-c3c7fe6c51bc', '01a0c45a-0cd8-700d-9aa1-07b0725d2a83', 'client', NULL, 'UE2hSz_OP5X6m_EAfcbwyzm-pjE1swYC2r33towibTw', '', 'Bqz-oJuHirZb', '\x999a1ae46090efc633d9c7eef1ad6a60', 0, 'GUEST', '01a0c45a-0cd8-700f-b316-db504dfe7334', NULL, 'pop', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 1, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7026-9f02-e35b280f59d8', '01a0c45a-0cd8-701f-9b18-b8efd8dd2c48', 'client', NULL, 'vFRsc90JmqI7Zq7kfZbvm1PcLk967Go690xWSsCeKwk', '', 'Bqz-oJuHirZb', '\x912e24c9ad612d9655b31bcb1fc14ce6', 0, 'OIDC_PROVIDER', '01a0c45a-0cd8-7022-a427-e8f3251f8ca3', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7035-9a49-cf74611cfabf', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'client', NULL, 'NZZAKtuRqo9NDnxn2GobhkZqi3EWK29Hwi8u7anuvTQ', '', 'Bqz-oJuHirZb', '\xdce4ce20ea475837925f3f91d3bbcc0f', 0, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7032-8573-93ffabeb133e', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7043-a515-d1f80764a6aa', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'client', NULL, 'HAMMd9_d5KOLyT21PIU-L59M5FYyEKmZXg-JbW9lI_8', '', 'Bqz-oJuHirZb', '\x989d82608562f6ee9c080403d96ec323', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-8573-93ffabeb133e', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-704c-8cf7-0bdc62a470f4', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'pages', NULL, NULL, '', 'Bqz-oJuHirZb', '\xd24044e2d54bf27ca1b142016d82fce8', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-8573-93ffabeb133e', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-704e-a5f8-df336b3ebd0a', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'openid', 'notes', 'Pp-g6LwrP8y1wiQKDur51X6SIQkoygwbnPmrWKuDCWY', 'openid profile email offline_access', 'Bqz-oJuHirZb', '\x9128e2760b69179faf3970c1e1c88216', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-8573-93ffabeb133e', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c463-3880-7009-a11d-1bc1d9ef07df', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'pages', NULL, NULL, '', 'Bqz-oJuHirZb', '\x1c7d593721c7713398e6f130d00dfd5c', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-8573-93ffabeb133e', NULL, 'otp', 1790001232000, 1790001232000, 1790001232000, 1805553232000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c463-3880-700b-86f5-c7d1146f42b5', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'openid', 'reader', NULL, 'openid profile email offline_access', 'Bqz-oJuHirZb', '\xfcedae0f4ff7691c10272ad80c59c360', 1, 'EMAIL_OTP', '01a0c45a-0cd8-7032-8573-93ffabeb133e', NULL, 'otp', 1790001232000, 1790001232000, 1790001833000, 1805553833000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c46c-6428-7008-b3d2-9f3ca88909d0', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'pages', NULL, NULL, '', 'Bqz-oJuHirZb', '\xc93ae0180b3c8d9000f745b20c453461', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-8573-93ffabeb133e', NULL, 'otp', 1790001833000, 1790001833000, 1790001833000, 1805553833000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c46c-6428-700a-877d-a68167dd540e', '01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'openid', 'reader', NULL, 'openid profile email offline_access', 'Bqz-oJuHirZb', '\x51de371e27dd2f705cd46acd697764ca', 1, 'EMAIL_OTP', '01a0c45a-0cd8-7032-8573-93ffabeb133e', NULL, 'otp', 1790001833000, 1790001833000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7016-a115-fb4632c88b62', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'client', NULL, 'VJnbSDNJ2z37EXGAkWJKNOrW04WvrPrzLy9lNUIk7lY', '', 'Bqz-oJuHirZb', '\x7fb1bb5cf7c9a0ad6303012151b82a4c', 0, 'PASSKEY', '01a0c475-8fd0-7013-9b29-232581c8b371', NULL, 'pop user mfa', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7023-ae94-cf8eef798f11', '01a0c475-8fd0-7011-8d34-408f31b7ad99', 'client', NULL, 'osK_WUX7PEJuNadk19mO4AewV6fksvU7HP8y1kAa8ZE', '', 'Bqz-oJuHirZb', '\x3ac3cd3c65ef0591e3eb2714c659710e', 0, 'EMAIL_OTP', '01a0c475-8fd0-7019-b439-d1d4a8b222a5', NULL, 'otp', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7048-931a-958214a5eda3', '01a0c475-8fd0-7041-b9a6-a49d51cfbb29', 'client', NULL, '_Dfz3sMeO2znu-KHsA0zJI0pXNUjBR_jTJmR7fnsS3Q', '', 'Bqz-oJuHirZb', '\x69e1bf04b654a2ec6a06aca5fec125ab', 0, 'APPLE_ID_TOKEN', '01a0c475-8fd0-7043-9453-d69d8db18f36', NULL, 'fed', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.users VALUES ('imported', '46e142afade721ba4f674b6947caf65a', 'imported@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'imported@example.com', NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c450-6c00-7002-a74b-58c80448725b', '8a05da9a862086b3c2f4197750a256f3', NULL, 0, NULL, 0, 'ada', 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000000000, NULL, NULL, NULL, 'null', NULL, NULL, NULL, '{"theme":"dark"}', 'null');
INSERT INTO public.users VALUES ('01a0c450-6c00-701a-9633-8689638c90e8', '7477fcfa7d3d82b81d05117591772a41', 'grace@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'grace@example.com', NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7002-93ff-f1a948dc8845', '54066e2ed15e4c0c1cd6c152b6f193b5', 'd6562275d2@privaterelay.appleid.com', 1, NULL, 0, NULL, 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000631000, 'd6562275d2@privaterelay.appleid.com', NULL, NULL, 'null', 'Ada', 'Lovelace', NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-700d-9aa1-07b0725d2a83', 'f6757fab376e4aaf27900ee414394f11', NULL, 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, NULL, NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7015-a14c-e64fab6b9b0e', 'd7aba044b5ae099091fb685283f4f0c7', NULL, 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, NULL, NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-701f-9b18-b8efd8dd2c48', 'da1cb8183beec559cb771b9d80bd76a0', 'lin@example.com', 1, NULL, 0, NULL, 'lin', NULL, 'null', NULL, 0, 0, 1790000631000, 'lin@example.com', NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-702c-9553-10c5fb72a3a5', 'f9d6cdbd2d6c01f79b28a21bfff8b65f', 'max@example.com', 1, '+447700900123', 1, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, 'max@example.com', '+447700900123', NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c475-8fd0-7011-8d34-408f31b7ad99', '76a3aa9dcde99af4c5c0c0252e5bcb3f', 'recovering@example.com', 1, NULL, 0, 'recovering', NULL, NULL, 'null', NULL, 0, 0, 1790002434000, 'recovering@example.com', NULL, NULL, '{"added":["01a0c475-8fd0-7026-9ae8-39734334436e"],"amr":["otp"],"availableAt":"2026-09-24T14:53:54.000Z","methods":["EMAIL_OTP"],"startedAt":"2026-09-21T14:53:54.000Z"}', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c475-8fd0-7038-b38c-ba8accb4fe0b', '469835ec5adead6ab75d4e6e656c03eb', 'invited@example.com', 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790002434000, 'invited@example.com', NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c475-8fd0-7041-b9a6-a49d51cfbb29', 'e62884cb23c643fb67980c865c3c5362', 'unlinked@example.com', 0, NULL, 0, NULL, 'Ada Lovelace', NULL, 'null', NULL, 0, 1, 1790002434000, 'unlinked@example.com', NULL, 1790002434000, 'null', 'Ada', 'Lovelace', NULL, 'null', 'null');
INSERT INTO public.users VALUES ('blocked', 'd24c75505d6d5031ac2eced4d3364e6d', NULL, 0, NULL, 0, NULL, 'Zoë "😀"', NULL, '{"tier":3}', NULL, 1, 1, 1790002434000, NULL, NULL, 1790002434000, 'null', 'Zoë', 'Ng', 'https://example.com/zoe.png', '{"theme":"dark"}', '{"acceptedAt":"2020-01-02T03:04:05.000Z","version":"1"}');
ALTER TABLE ONLY public.account_links
    ADD CONSTRAINT account_links_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.account_links
    ADD CONSTRAINT account_links_secret_hash_key UNIQUE (secret_hash);
ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_user_id_code_idempotency_key_key UNIQUE (user_id, code, idempotency_key);
ALTER TABLE ONLY public.admin_invitations
    ADD CONSTRAINT admin_invitations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.admin_sessions
    ADD CONSTRAINT admin_sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.admins
    ADD CONSTRAINT admins_credential_id_key UNIQUE (credential_id);
ALTER TABLE ONLY public.admins
    ADD CONSTRAINT admins_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.apple_accounts
    ADD CONSTRAINT apple_accounts_pkey PRIMARY KEY (authenticator_id);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.audit_events
    ADD CONSTRAINT audit_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.authenticators
    ADD CONSTRAINT authenticators_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_id_key UNIQUE (id);
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_pkey PRIMARY KEY (slot);
ALTER TABLE ONLY public.consumptions
    ADD CONSTRAINT consumptions_pkey PRIMARY KEY (action_id);
ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.daily_attempts
    ADD CONSTRAINT daily_attempts_pkey PRIMARY KEY (day, method, outcome);
ALTER TABLE ONLY public.device_grants
    ADD CONSTRAINT device_grants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.evidence
    ADD CONSTRAINT evidence_pkey PRIMARY KEY (action_id);
ALTER TABLE ONLY public.facts
    ADD CONSTRAINT facts_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.guests
    ADD CONSTRAINT guests_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.latchkey_migrations
    ADD CONSTRAINT latchkey_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.passkeys
    ADD CONSTRAINT passkeys_credential_id_key UNIQUE (credential_id);
ALTER TABLE ONLY public.passkeys
    ADD CONSTRAINT passkeys_pkey PRIMARY KEY (authenticator_id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.registered_clients
    ADD CONSTRAINT registered_clients_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.server_keys
    ADD CONSTRAINT server_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.server_keys
    ADD CONSTRAINT server_keys_purpose_generation_key UNIQUE (purpose, generation);
ALTER TABLE ONLY public.session_devices
    ADD CONSTRAINT session_devices_pkey PRIMARY KEY (session_id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
CREATE INDEX account_links_by_expiry ON public.account_links USING btree (expires_at);
CREATE INDEX account_links_by_user ON public.account_links USING btree (user_id);
CREATE INDEX actions_in_review ON public.actions USING btree (id) WHERE (state = 'REVIEW_REQUIRED'::text);
CREATE INDEX apple_accounts_by_due ON public.apple_accounts USING btree (check_due_at) WHERE (check_due_at IS NOT NULL);
CREATE INDEX apple_accounts_by_transfer ON public.apple_accounts USING btree (transfer_subject) WHERE (transfer_subject IS NOT NULL);
CREATE INDEX approvals_by_expiry ON public.approvals USING btree (expires_at);
CREATE INDEX approvals_by_user ON public.approvals USING btree (user_id) WHERE (user_id IS NOT NULL);
CREATE INDEX audit_events_by_address ON public.audit_events USING btree (ip_address, id) WHERE (ip_address IS NOT NULL);
CREATE INDEX audit_events_by_operators ON public.audit_events USING btree (id) WHERE (actor = ANY (ARRAY['admin'::text, 'command'::text]));
CREATE INDEX audit_events_by_type ON public.audit_events USING btree (type, id);
CREATE INDEX audit_events_by_user ON public.audit_events USING btree (user_id, id);
CREATE INDEX authenticators_by_address ON public.authenticators USING btree (address) WHERE (address IS NOT NULL);
CREATE UNIQUE INDEX authenticators_by_subject ON public.authenticators USING btree (subject) WHERE (subject IS NOT NULL);
CREATE INDEX authenticators_by_user ON public.authenticators USING btree (user_id);
CREATE INDEX authenticators_by_vouched_email ON public.authenticators USING btree (vouched_email) WHERE (vouched_email IS NOT NULL);
CREATE INDEX client_sessions_by_user ON public.sessions USING btree (user_id, renewed_at, expires_at) WHERE (channel = 'openid'::text);
CREATE INDEX codes_by_expiry ON public.codes USING btree (expires_at);
CREATE INDEX codes_by_user ON public.codes USING btree (user_id) WHERE (user_id IS NOT NULL);
CREATE INDEX counters_by_expiry ON public.counters USING btree (expires_at);
CREATE INDEX device_grants_by_expiry ON public.device_grants USING btree (expires_at);
CREATE INDEX guests_by_activity ON public.guests USING btree (seen_at);
CREATE INDEX invitations_by_address ON public.account_links USING btree (address, id) WHERE (address IS NOT NULL);
CREATE INDEX marks_by_expiry ON public.marks USING btree (expires_at);
CREATE INDEX name_terms_by_term ON public.name_terms USING btree (term);
CREATE INDEX name_terms_by_user ON public.name_terms USING btree (user_id);
CREATE INDEX outbox_by_expiry ON public.outbox USING btree (expires_at);
CREATE INDEX outbox_by_user ON public.outbox USING btree (user_id) WHERE (user_id IS NOT NULL);
CREATE INDEX outbox_failures ON public.outbox USING btree (id) WHERE (last_error IS NOT NULL);
CREATE INDEX outbox_notices_by_due ON public.outbox USING btree (channel, due_at, id) WHERE (type = ANY (ARRAY['email.notice'::text, 'sms.notice'::text]));
CREATE INDEX outbox_others_by_due ON public.outbox USING btree (channel, due_at, id) WHERE (type <> ALL (ARRAY['email.notice'::text, 'sms.notice'::text]));
CREATE INDEX receipts_by_expiry ON public.receipts USING btree (expires_at);
CREATE INDEX registered_clients_by_expiry ON public.registered_clients USING btree (expires_at);
CREATE INDEX sessions_by_expiry ON public.sessions USING btree (expires_at);
CREATE INDEX sessions_by_page_session ON public.sessions USING btree (page_session_id) WHERE (page_session_id IS NOT NULL);
CREATE INDEX sessions_by_parent ON public.sessions USING btree (parent_id) WHERE (parent_id IS NOT NULL);
CREATE INDEX sessions_by_user ON public.sessions USING btree (user_id, renewed_at, expires_at);
CREATE INDEX users_by_email ON public.users USING btree (email_key) WHERE (email_key IS NOT NULL);
CREATE INDEX users_by_folded_name ON public.users USING btree (lower(display_name)) WHERE (display_name IS NOT NULL);
CREATE INDEX users_by_folded_username ON public.users USING btree (lower(username)) WHERE (username IS NOT NULL);
CREATE INDEX users_by_phone_number ON public.users USING btree (phone_number_key) WHERE (phone_number_key IS NOT NULL);
CREATE INDEX users_by_username ON public.users USING btree (username) WHERE (username IS NOT NULL);
ALTER TABLE ONLY public.account_links
    ADD CONSTRAINT account_links_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.admin_sessions
    ADD CONSTRAINT admin_sessions_admin_id_fkey FOREIGN KEY (admin_id) REFERENCES public.admins(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.apple_accounts
    ADD CONSTRAINT apple_accounts_authenticator_id_fkey FOREIGN KEY (authenticator_id) REFERENCES public.authenticators(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.authenticators
    ADD CONSTRAINT authenticators_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_key_id_fkey FOREIGN KEY (key_id) REFERENCES public.server_keys(id);
ALTER TABLE ONLY public.consumptions
    ADD CONSTRAINT consumptions_action_id_fkey FOREIGN KEY (action_id) REFERENCES public.actions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.evidence
    ADD CONSTRAINT evidence_action_id_fkey FOREIGN KEY (action_id) REFERENCES public.actions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.guests
    ADD CONSTRAINT guests_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.name_terms
    ADD CONSTRAINT name_terms_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.passkeys
    ADD CONSTRAINT passkeys_authenticator_id_fkey FOREIGN KEY (authenticator_id) REFERENCES public.authenticators(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.session_devices
    ADD CONSTRAINT session_devices_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_key_id_fkey FOREIGN KEY (key_id) REFERENCES public.server_keys(id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
