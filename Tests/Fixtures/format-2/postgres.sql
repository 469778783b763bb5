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
INSERT INTO public.account_links VALUES ('01a0c475-8fd0-703a-bd18-4937564d13c1', '01a0c475-8fd0-7038-a536-417b8c03df19', 'INVITATION', 1790002434000, '\xb41778aa63813d600f410aa8f5f9ac6b7b14bdd7ae692f2e741ed39f31e93055', 0, 'invited@example.com', NULL, NULL, 1, 1790002434000, 1790607234000, NULL);
INSERT INTO public.actions VALUES ('01a0c450-6c00-7001-9e6e-b327ae9ada41', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'signUp', '01a0c450-6c00-7001-9e6e-b327ae9ada41', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000000000, 1790000000000, 'PASSKEY', '01a0c450-6c00-7004-9ec7-14f0ff1b0ba7', 'pop user mfa', '01a0c450-6c00-7007-a6cb-d7651e8c0fa7', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c450-6c00-7019-99a8-2578c23cd5ee', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'signUp', '01a0c450-6c00-7019-99a8-2578c23cd5ee', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000000000, 1790000000000, 'EMAIL_OTP', '01a0c450-6c00-701f-a255-c0c0d7dfb20e', 'otp', '01a0c450-6c00-7028-95ba-052dcb4e5df0', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c450-e130-700b-a951-4e68c2ba55ef', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'signIn', '01a0c450-e130-700b-a951-4e68c2ba55ef', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7004-9ec7-14f0ff1b0ba7', 'pop user mfa', '01a0c450-e130-700e-a8ef-8548fab35acb', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c450-e130-7010-bbe0-867e45010b33', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'signIn', '01a0c450-e130-7010-bbe0-867e45010b33', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7004-9ec7-14f0ff1b0ba7', 'pop user mfa', '01a0c450-e130-7013-bed3-83047c6f6f67', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7001-85df-74fe04677824', '01a0c45a-0cd8-7002-9393-80a77998b807', 'signUp', '01a0c45a-0cd8-7001-85df-74fe04677824', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","realUserStatus":2}', 1790000631000, 1790000631000, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7004-976f-a4ed8072d50a', 'fed', '01a0c45a-0cd8-7009-b750-2569c8a36bdb', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-700c-a2c7-40004b1284d2', '01a0c45a-0cd8-700d-aa5a-a1e10454b334', 'signUp', '01a0c45a-0cd8-700c-a2c7-40004b1284d2', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'GUEST', '01a0c45a-0cd8-700f-89e6-8f4f47b9d87c', 'pop', '01a0c45a-0cd8-7012-a9b4-51493d9cd31f', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7014-b604-4df8e4b8607e', '01a0c45a-0cd8-7015-b8df-1aa87f48bdef', 'signUp', '01a0c45a-0cd8-7014-b604-4df8e4b8607e', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'GUEST', '01a0c45a-0cd8-7017-9619-f89bd84eb5c0', 'pop', '01a0c45a-0cd8-701a-861b-07540b1bbe41', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-701e-8135-1836d915d85c', '01a0c45a-0cd8-701f-903d-6d5108fe13e1', 'signUp', '01a0c45a-0cd8-701e-8135-1836d915d85c', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'OIDC_PROVIDER', '01a0c45a-0cd8-7022-8633-2e82f78cb3db', 'fed', '01a0c45a-0cd8-7026-b63c-9dcdcc70c5bc', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-702b-b7af-fedd95235b9c', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'signUp', '01a0c45a-0cd8-702b-b7af-fedd95235b9c', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7032-ab10-db79f117e373', 'otp', '01a0c45a-0cd8-7035-99da-67c49f5730c7', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-703e-aede-ab9aeca96108', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'signIn', '01a0c45a-0cd8-703e-aede-ab9aeca96108', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7032-ab10-db79f117e373', 'otp', '01a0c45a-0cd8-7043-94ff-438b0a6695ea', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7045-a85b-ef3b74e1c3ad', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'signIn', '01a0c45a-0cd8-7045-a85b-ef3b74e1c3ad', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7032-ab10-db79f117e373', 'otp', '01a0c45a-0cd8-704c-930e-86b745051b3d', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c463-3880-7002-b12f-3d965835563f', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'signIn', '01a0c463-3880-7002-b12f-3d965835563f', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790001232000, 1790001232000, 'EMAIL_OTP', '01a0c45a-0cd8-7032-ab10-db79f117e373', 'otp', '01a0c463-3880-7009-9616-d9afb563bb5d', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c46c-6428-7001-9322-234ed3bfe87d', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'signIn', '01a0c46c-6428-7001-9322-234ed3bfe87d', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790001833000, 1790001833000, 'EMAIL_OTP', '01a0c45a-0cd8-7032-ab10-db79f117e373', 'otp', '01a0c46c-6428-7008-840d-f6d942feb3c5', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7001-aa03-006e0e4041b1', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'withdraw', '01a0c475-8fd0-7001-aa03-006e0e4041b1', 'backend', 'REVIEW_REQUIRED', '{"custom":{"amount":5000},"ruleIDs":["large"]}', 1790002434000, 1790002434000, NULL, NULL, '', NULL, 0, NULL, NULL);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7003-b8fb-1204bbc4aa14', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'view', '01a0c475-8fd0-7003-b8fb-1204bbc4aa14', 'backend', 'CHALLENGE_SUCCEEDED', '{"deviceID":"tablet"}', 1790002434000, 1790002434000, 'PASSKEY', '01a0c450-6c00-7004-9ec7-14f0ff1b0ba7', 'pop user mfa', NULL, 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7007-9a9d-5a42a7b95931', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'transfer', 'consumed', 'backend', 'CHALLENGE_SUCCEEDED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}]}', 1790002434000, 1790002434000, 'PUSH', '01a0c450-6c00-700d-a4b4-128887a5464a', 'pop user mfa', NULL, 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7010-a380-523f86ad79de', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'signUp', '01a0c475-8fd0-7010-a380-523f86ad79de', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790002434000, 1790002434000, 'PASSKEY', '01a0c475-8fd0-7013-a77e-bc600ba63ad4', 'pop user mfa', '01a0c475-8fd0-7016-b71d-ee07adc66ba7', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-701e-af0e-8daa7bca639c', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'signIn', '01a0c475-8fd0-701e-af0e-8daa7bca639c', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790002434000, 1790002434000, 'EMAIL_OTP', '01a0c475-8fd0-7019-9d7b-c5e99d68efe5', 'otp', '01a0c475-8fd0-7023-a6c0-fa4da2b775ca', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-702d-b5cc-a422e47dba69', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'transfer', '01a0c475-8fd0-702d-b5cc-a422e47dba69', 'backend', 'CHALLENGE_REQUIRED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}]}', 1790002434000, 1790002434000, NULL, NULL, '', NULL, 0, NULL, NULL);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7040-a977-3d73ee073e0e', '01a0c475-8fd0-7041-809b-688f7f108b89', 'signUp', '01a0c475-8fd0-7040-a977-3d73ee073e0e', 'signUp', 'CHALLENGE_SUCCEEDED', '{"exemptions":[{"epochs":[0,1],"revisions":{}}],"ipAddress":"127.0.0.1","realUserStatus":2}', 1790002434000, 1790002434000, 'APPLE_ID_TOKEN', '01a0c475-8fd0-7043-80c2-1186ac83b6d8', 'fed', '01a0c475-8fd0-7048-bf61-4b40a92c5b82', 0, 0, 0);
INSERT INTO public.admin_invitations VALUES ('\xc780e02b7a832062babf09a0297c83c18d84f55ba9a1fc9760c98c7b9560ae36', 'second', 1790003334000, 'owner');
INSERT INTO public.admin_sessions VALUES ('\xe573fc37e48ddab85d2c71a66f251d8cf6d721661f2aa81f6a0c10e0c5ed5b2c', '01a0c450-e130-701a-8adc-eecbd1b43a46', 1790028830000);
INSERT INTO public.admins VALUES ('01a0c450-e130-701a-8adc-eecbd1b43a46', 'root', '\x50d3f7f5f4faa953754571b5ad31570a057698c8', '\xa501020326200121582084c2812682f038ceeb47c8bfefd468e8cbf413a6eb0ac324c13cf69d53b50456225820c13d331bd8835009802b5b1c5efa65f4d746dc3770208c4a3756dc22e9dcea7e', '\xc9954b5cdfa61b541c953b3a6392ec5d', 0, 1, 1790000030000, 1790000030000, 'owner');
INSERT INTO public.apple_accounts VALUES ('01a0c45a-0cd8-7004-976f-a4ed8072d50a', NULL, 1790087031000);
INSERT INTO public.approvals VALUES ('push_wW0JCWO5l_PawYZQvdeMCqe9scEReyhN', 'PUSH', '01a0c450-6c00-7002-892d-2210f3b4d1a9', '\x7b2261757468656e74696361746f724944223a2230316130633435302d366330302d373030642d613462342d313238383837613534363461222c2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226c656164223a226261636b656e64222c226e756d626572223a223132222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633437352d386664302d373030372d396139642d356134326137623935393331222c22757365724944223a2230316130633435302d366330302d373030322d383932642d323231306633623464316139227d7d7d', '\x6e375667614a426877425f4a3ad8c84540cdf855916ddac36ee39111ffe0f1971b016e782672be35e93a9f0f8c4ce5ac9fa0b53e0c35c9a741f4cf2ad63e5b436012be61e810cdb15b371d85c75399500884eeace3d7fdaf989c4017675b21407429070764d4db74acfa554f46f41208a9e0542cb2aaf70b4532d45bbe23228f872b42d926bdebab9a76c69a7e1a42a2285740842e76ec0cdece150cd76b004bbbe34e0f49b96b421750f53aa2ab1f5919109ae56c2a1fc1033882ca33d0d5ae677d9af490a30a1df7eb3cbfb60711ba9dfd74f417687ce2cf7889d9edee0fc74b885b8187f87836726bcb74934c167e7e9833a91d85537b7b0539c8d931fac0cc7f5f9b3f44e35099eb84136208cc567c1dfb0db7b3fb79a7717dd8185e8117bc298f8ec4d5e7d2fd693ec7c12e62aa5b8584b08daaff80e2c085a1757f698b6144b3da81a8a16e5ad7762e1e92f59fe97ab5af221ccbdd5b626440c3bf8fdac8c589ba831aa5d6942906b308f179012f20039ad93ee80dadda1c4c3d9fc71996d731a01abf0d8b8ed728e2787ca19b7ee7cc3234f204abb4e329d2370ea9da5937b5b47f6a496d1bcd03c446b79150b72572d296bde7bb73105e6531d152a6276f04f230a927de84abffec1fc7f7340a62c40006242eb6fea775df39c37e24a9521ef53516b4aac1c01f9dd052902e40c4c38138a2e776c1d71168c64cd97dfb1539eb24c001bfd207fdbd3addce796cfe0dcac2f77ed24a5dfd7144922a96f12a39315b526c04623fca535ba25a8af2432f522692714e9200a682c40177ea7a092c99c05385a6d7feb2e2029f60149c979e80dfed52fc11a30a8a4a149a23383aaa1603d7b5da74ca4026fb86badf87c3d14e5263e87ddfcc0407ec701b0eac40b650025d18b25937de77b04ba14e989d9db50da7717cb335eb2450ff258510c3454c0b01eedc50c9a0676db2399b9a0e13759e853a61bb4c87d26c2163bfd09921f2f9f8d0f0f872e9cea421cb63baa4f5a3941983b8c89ec875d5a878402cf81089c8a4e530fced4f2df26713a5351f4787314d58457092be7cb0438cec73409845ec26b47269470f41ef780f09b112ecd3723ea5024ec2b1e491ce81ed3618a40454325c9c43452c878f90558add2018650032467d01df7b6a15f073c55a2e0d62c25ffc636c62dc90aaedc3716e56b1939a22d0460528f0f8dace61b4f1f0fedbd15631664aa02c5c6e7cc223c634f16a9b0f802095a9e507f6eaee33b742d358c5a96621470cf650ec9b04599317ded93a926c193af37d3dd5364cab75c5740dd934a8e0b1f378a71100d353a0cadc7bffd9940c12d7a9cb219a5541225f6b5f780179e0f3573064f4ee7e78da91483d55b301cb3799ce2f29a3abefb87d50f6ee2b17064b3a9cda28a5c028fdd90c43d5b692ea19a6ff39a05dc85ad82eb0105df8f0a6367fe3964bf6a396a20cffa0199829192afa23d41a7a5bd0c7b54a6a41463dc513c7f6e58466de9cfbd4a92171a85172b61d56cd5c3a848f45f6b2fb7916cc8b0602538c829b56380340260c26c7157e997543143b11d00ed833238d8645db29ecc1b718de3e94a2a25857f01c0e587e0dd64b7e28aa5e7f28038c2faf36ac8b6461d685e252', 1790002734000);
INSERT INTO public.approvals VALUES ('push_oUo32t904g6wKA3xyIeeWFl95JBtOQ3x', 'PUSH', '01a0c450-6c00-7002-892d-2210f3b4d1a9', '\x7b2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226c656164223a226261636b656e64222c226e756d626572223a223436222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633437352d386664302d373032642d623563632d613432326534376462613639222c22757365724944223a2230316130633435302d366330302d373030322d383932642d323231306633623464316139227d7d7d', NULL, 1790002734000);
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7001-90e5-d7251d001f0a', '', 'server.imported', 1790000000000, 'command', NULL, NULL, '{"added":"1","extended":"0"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7005-aa72-73fab18b3dbb', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7006-aec5-eb20b08e7e93', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7004-9ec7-14f0ff1b0ba7","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7008-b2e1-bfb4195554c0', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'sign_in', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-7001-9e6e-b327ae9ada41","origin":"signUp","sessionId":"01a0c450-6c00-7007-a6cb-d7651e8c0fa7","userAuthenticatorId":"01a0c450-6c00-7004-9ec7-14f0ff1b0ba7","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-700b-acc7-42baf21c19d3', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'user.updated', 1790000000000, 'client', '127.0.0.1', NULL, '{"fields":"preferences"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-700f-84b4-83b550f0943e', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-700d-a4b4-128887a5464a","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7013-8543-f69b1d6f4dbd', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7011-9646-7c0310c8dd98","verificationMethod":"QR_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7017-9c38-12177faa1e02', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7015-8024-1c348489e19e","verificationMethod":"IN_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-701e-bb52-b6423b683019', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7020-9b9f-299ac21c3caa', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-701f-a255-c0c0d7dfb20e","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7021-84ff-74197d5caf4c', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'user.updated', 1790000000000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7022-9409-585a98f43035', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'action.passed', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-7019-99a8-2578c23cd5ee","origin":"signUp","userAuthenticatorId":"01a0c450-6c00-701f-a255-c0c0d7dfb20e","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7025-a1d5-c4de970f8a97', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7024-b413-4ba604eb2407","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7029-98cd-3bb574f8bbfd', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'session.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c450-6c00-7019-99a8-2578c23cd5ee","sessionId":"01a0c450-6c00-7028-95ba-052dcb4e5df0"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7001-8ce9-481a06b7c80a', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-702a-aefa-7db1eb6af566","verificationMethod":"AUTHENTICATOR_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7005-8a0a-c29f8fc0b484', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-7004-aeb7-58f84b197a11","verificationMethod":"SECURITY_KEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7009-8502-a3ed73790c99', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-7008-b019-ae8e59c2072b","verificationMethod":"RECOVERY_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-700c-8444-446cc1580a26', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-700b-a951-4e68c2ba55ef","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7004-9ec7-14f0ff1b0ba7","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-700f-b351-95f9ef633d47', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c450-e130-700b-a951-4e68c2ba55ef","sessionId":"01a0c450-e130-700e-a8ef-8548fab35acb"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7011-bbdb-4e89be92d147', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-7010-bbe0-867e45010b33","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7004-9ec7-14f0ff1b0ba7","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7014-b632-e6aed15130b2', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'session.created', 1790000030000, 'backend', '127.0.0.1', NULL, '{"channel":"server","idempotencyKey":"01a0c450-e130-7010-bbe0-867e45010b33","sessionId":"01a0c450-e130-7013-bed3-83047c6f6f67"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7017-a44a-4f6ab3bed821', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"wiki","sessionId":"01a0c450-e130-7015-a1bd-fd8d8131de85"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7019-83e7-8d26aaf56b66', '', 'admin.invited', 1790000030000, 'command', NULL, NULL, '{"name":"root","role":"owner"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701c-8c70-d97ac9a03a63', '', 'admin.created', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-701a-8adc-eecbd1b43a46","role":"owner"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701d-9a1a-c6e1ebedacfd', '', 'admin.signed_in', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-701a-8adc-eecbd1b43a46"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701f-9896-84788cba2984', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"activeAt":"2026-09-21T14:23:50.000Z","key":"signing"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7021-80bb-fcc9ecb3e77f', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"master"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7023-9d52-5e7a9ed178e3', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"secret","step":"begun"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7005-a822-e97c65fd04cd', '01a0c45a-0cd8-7002-9393-80a77998b807', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7006-80b8-1f65a73c9f8a', '01a0c45a-0cd8-7002-9393-80a77998b807', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7004-976f-a4ed8072d50a","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7007-8350-1050592e7ac3', '01a0c45a-0cd8-7002-9393-80a77998b807', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName givenName familyName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-700a-bec8-48ad3926c1c0', '01a0c45a-0cd8-7002-9393-80a77998b807', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7001-85df-74fe04677824","origin":"signUp","sessionId":"01a0c45a-0cd8-7009-b750-2569c8a36bdb","userAuthenticatorId":"01a0c45a-0cd8-7004-976f-a4ed8072d50a","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7010-8a51-5b0d0c466539', '01a0c45a-0cd8-700d-aa5a-a1e10454b334', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7011-9e6e-3ef47b0fab56', '01a0c45a-0cd8-700d-aa5a-a1e10454b334', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-700f-89e6-8f4f47b9d87c","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700a-9b6f-f29bf2084d06', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'action.push_sent', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7013-9964-824bee140e40', '01a0c45a-0cd8-700d-aa5a-a1e10454b334', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-700c-a2c7-40004b1284d2","origin":"signUp","sessionId":"01a0c45a-0cd8-7012-a9b4-51493d9cd31f","userAuthenticatorId":"01a0c45a-0cd8-700f-89e6-8f4f47b9d87c","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7018-84c1-733fb509cc14', '01a0c45a-0cd8-7015-b8df-1aa87f48bdef', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7019-9419-d6abdbe80568', '01a0c45a-0cd8-7015-b8df-1aa87f48bdef', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7017-9619-f89bd84eb5c0","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701b-b97f-e2854c5d18c0', '01a0c45a-0cd8-7015-b8df-1aa87f48bdef', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7014-b604-4df8e4b8607e","origin":"signUp","sessionId":"01a0c45a-0cd8-701a-861b-07540b1bbe41","userAuthenticatorId":"01a0c45a-0cd8-7017-9619-f89bd84eb5c0","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701d-9ae5-8efbbbcbc9a0', '01a0c45a-0cd8-7015-b8df-1aa87f48bdef', 'session.ended', 1790000631000, 'client', '127.0.0.1', NULL, '{"reason":"signed_out","sessionId":"01a0c45a-0cd8-701a-861b-07540b1bbe41"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7023-9043-664ddc79b798', '01a0c45a-0cd8-701f-903d-6d5108fe13e1', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7024-88c3-b0cfd376a038', '01a0c45a-0cd8-701f-903d-6d5108fe13e1', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7022-8633-2e82f78cb3db","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7025-83d7-7e648f3bd7ca', '01a0c45a-0cd8-701f-903d-6d5108fe13e1', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7027-a615-1d08a809f680', '01a0c45a-0cd8-701f-903d-6d5108fe13e1', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-701e-8135-1836d915d85c","origin":"signUp","sessionId":"01a0c45a-0cd8-7026-b63c-9dcdcc70c5bc","userAuthenticatorId":"01a0c45a-0cd8-7022-8633-2e82f78cb3db","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-702a-840f-09ac0f872d30', '01a0c45a-0cd8-701f-903d-6d5108fe13e1', 'authenticator.created', 1790000631000, 'backend', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7029-a1bf-8d6910d09bbb","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7031-9156-9506e39cf328', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7033-8b5b-44a3d3981a6e', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7032-ab10-db79f117e373","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7034-95ab-c0caa809a674', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7036-af5f-6afe2737a890', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-702b-b7af-fedd95235b9c","origin":"signUp","sessionId":"01a0c45a-0cd8-7035-99da-67c49f5730c7","userAuthenticatorId":"01a0c45a-0cd8-7032-ab10-db79f117e373","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703b-abaf-1a17db55a71d', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7038-b3b3-c29346ae6d1a","verificationMethod":"SMS"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703d-b088-598d207626f7', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"phoneNumber phoneNumberVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7044-ba51-410c03ae5680', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-703e-aede-ab9aeca96108","origin":"signIn","sessionId":"01a0c45a-0cd8-7043-94ff-438b0a6695ea","userAuthenticatorId":"01a0c45a-0cd8-7032-ab10-db79f117e373","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-704a-b05c-8eed76a0afe3', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-7045-a85b-ef3b74e1c3ad","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7032-ab10-db79f117e373","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-704d-9428-7added551a48', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c45a-0cd8-7045-a85b-ef3b74e1c3ad","sessionId":"01a0c45a-0cd8-704c-930e-86b745051b3d"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7050-aa8e-59e95bfd93d2', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"notes","sessionId":"01a0c45a-0cd8-704e-af56-c8d0fc93fd4a"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7007-85e3-d93b044341bf', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'action.passed', 1790001232000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c463-3880-7002-b12f-3d965835563f","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7032-ab10-db79f117e373","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700a-93a7-09ff854eb702', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'session.created', 1790001232000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c463-3880-7002-b12f-3d965835563f","sessionId":"01a0c463-3880-7009-9616-d9afb563bb5d"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700d-9c5e-22c40c997a97', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'session.created', 1790001232000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"reader","sessionId":"01a0c463-3880-700b-9f24-0a59ac78869a"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-7006-9c95-909acad708e7', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'action.passed', 1790001833000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c46c-6428-7001-9322-234ed3bfe87d","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7032-ab10-db79f117e373","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-7009-a119-01125fd93185', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'session.created', 1790001833000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c46c-6428-7001-9322-234ed3bfe87d","sessionId":"01a0c46c-6428-7008-840d-f6d942feb3c5"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-700c-8015-7618d524623e', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'session.created', 1790001833000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"reader","sessionId":"01a0c46c-6428-700a-af54-b36c278a8138"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7002-922e-242d82f57178', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"withdraw","idempotencyKey":"01a0c475-8fd0-7001-aa03-006e0e4041b1","origin":"backend","state":"REVIEW_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7004-91b4-b9c4a3ca15de', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c475-8fd0-7003-b8fb-1204bbc4aa14","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7006-8de5-70fbf77f2738', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c475-8fd0-7003-b8fb-1204bbc4aa14","origin":"backend","userAuthenticatorId":"01a0c450-6c00-7004-9ec7-14f0ff1b0ba7","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7008-9395-a49b07239a95', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700d-8cfa-d29ace24cf75', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","userAuthenticatorId":"01a0c450-6c00-700d-a4b4-128887a5464a","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700f-ad49-09ae78bd91d0', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'action.consumed', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7014-9a08-7c0001a06bbb', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'user.created', 1790002434000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7015-b621-ff7112545faf', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7013-a77e-bc600ba63ad4","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7017-a0c4-480fe3d2cd50', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'sign_in', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c475-8fd0-7010-a380-523f86ad79de","origin":"signUp","sessionId":"01a0c475-8fd0-7016-b71d-ee07adc66ba7","userAuthenticatorId":"01a0c475-8fd0-7013-a77e-bc600ba63ad4","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-701c-8d4d-e809843749ff', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7019-9d7b-c5e99d68efe5","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-701d-8085-d59427204b7d', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7024-b18c-c25895f798c0', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'sign_in', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c475-8fd0-701e-af0e-8daa7bca639c","origin":"signIn","sessionId":"01a0c475-8fd0-7023-a6c0-fa4da2b775ca","userAuthenticatorId":"01a0c475-8fd0-7019-9d7b-c5e99d68efe5","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7028-a3b0-ae4ba97ad42d', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'recovery.started', 1790002434000, 'client', '127.0.0.1', NULL, '{"availableAt":"2026-09-24T14:53:54.000Z"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7029-9a7f-28d32913b14d', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7026-873d-efd8190e4475","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-702c-98f1-1145d0bb4207', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'authenticator.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"mustBeChanged","userAuthenticatorId":"01a0c475-8fd0-7026-873d-efd8190e4475","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-702e-bdac-9972997ca034', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c475-8fd0-702d-b5cc-a422e47dba69","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7030-8d44-80c20471b044', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'action.push_sent', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c475-8fd0-702d-b5cc-a422e47dba69","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7036-b6fa-4b382b37c518', '', 'admin.invited', 1790002434000, 'command', NULL, NULL, '{"name":"second","role":"owner"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7039-ae2e-fc5b2bf118a2', '01a0c475-8fd0-7038-a536-417b8c03df19', 'user.created', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-703b-b1e0-128bf031a8a4', '01a0c475-8fd0-7038-a536-417b8c03df19', 'user.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"email"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-703d-ba40-d07a140c687d', '01a0c475-8fd0-7038-a536-417b8c03df19', 'invitation.issued', 1790002434000, 'backend', '127.0.0.1', NULL, '{"invitationId":"01a0c475-8fd0-703a-bd18-4937564d13c1"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7044-99b5-9fd5d61134ab', '01a0c475-8fd0-7041-809b-688f7f108b89', 'user.created', 1790002434000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7045-9da4-df8e9cec8fab', '01a0c475-8fd0-7041-809b-688f7f108b89', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7043-80c2-1186ac83b6d8","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7046-9734-91e25bc0ebfc', '01a0c475-8fd0-7041-809b-688f7f108b89', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName givenName familyName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7049-9e2a-0e3f3188e2d0', '01a0c475-8fd0-7041-809b-688f7f108b89', 'sign_in', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c475-8fd0-7040-a977-3d73ee073e0e","origin":"signUp","sessionId":"01a0c475-8fd0-7048-bf61-4b40a92c5b82","userAuthenticatorId":"01a0c475-8fd0-7043-80c2-1186ac83b6d8","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-704d-ae1c-27be9a9ed31f', '01a0c475-8fd0-7041-809b-688f7f108b89', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-704c-8c63-983b8fb45a76","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7005-8d4a-751ce8922018', '01a0c475-8fd0-7041-809b-688f7f108b89', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7006-ab0c-3824d4393c46', '01a0c475-8fd0-7041-809b-688f7f108b89', 'authenticator.deleted', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7043-80c2-1186ac83b6d8","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7009-b187-c61519b5c059', 'blocked', 'user.created', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700b-b402-e1e7ecf657b5', 'blocked', 'user.terms_accepted', 1790002434000, 'backend', '127.0.0.1', NULL, '{"version":"1"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700c-ad4c-c7ecc7945fec', 'blocked', 'user.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"displayName givenName familyName pictureUrl custom preferences acceptedTerms"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700d-b6a4-40851f597f49', 'blocked', 'user.blocked', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700e-8f2d-30486dc461f5', 'blocked', 'session.ended', 1790002434000, 'backend', '127.0.0.1', NULL, '{"count":"0","reason":"user_blocked"}');
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7002-b864-20ff5660ba8f', 'imported', 'EMAIL_OTP', NULL, 'imported@example.com', NULL, 'null', NULL, 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7003-97e3-4730d518f5e9', 'imported', 'PASSWORD', NULL, NULL, NULL, 'null', '\x77577832355551416a6664673aa3e6c04a26ea8f2ba2c50c8778d8a4d942551ffd5fdf6bf3c41491164b59d66700984e4c17363061145ad108c7ed9d86b77b2c99195b5291369459f64aca19be7fc489d41925cfd06dd30ba46f2e06c444e422f7eafa3a6120c523e0', 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7004-9ec7-14f0ff1b0ba7', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790000000000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-700d-a4b4-128887a5464a', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'PUSH', NULL, NULL, 'device:PUSH:ae42ee3c7aa71e2e8425270128ad19e8cf54f1bb930f079f0eeaf3bcdfadf056', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEr1e975dyPFJDFJuSzwg3k353eDNQMv7k5HwXaygF02woDC92aakxoZ+qHJ6Db7a/V2SkAfVBl32LXNq0bEO+uw=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":1,"environment":"development","point":"BPF304COzXtIIDyXAqvS9NaXABCWdcH8zg1vflbZanAqM0rlkj4U0NiPiYpas1T4M9tbOV1Egq2i+1pgoKMRK2I=","receipt":"c2ltdWxhdGVk"},"device":{"id":"302253f45e64707adc458dfd073250fe","name":"iPhone","platform":"ios"},"polls":1,"protection":"BIOMETRICS","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE/3/m5MN/TI/KTXwnTC4ZIyQBN0JJAc6O/kjv4lpaL3cp1ibceMOZ+VvEs4wRIg+c2uTOOzCHBDqtVJVdmQXWug=="},"push":{"environment":"sandbox","registeredAt":"2026-09-21T14:13:20.000Z","token":"0707070707070707070707070707070707070707070707070707070707070707","topic":"dev.latchkey.demo"}}', NULL, 1790000000000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7011-9646-7c0310c8dd98', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'QR_CODE', NULL, NULL, 'device:QR_CODE:29c2bc765554393e7f82f7d8451f4b5911bdd016554d7b9b4ec8fc551f6b9c89', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE1TYuFHa1N2H7KhohuA13GwyHzO0zW3QIACpRwnpONp7KatS0d9G+LcItBiV+taWwy3WlyxXqyyxg3ZXNVVeqTg=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BFwYJHDcI3I/YGG2UdS5/SpK81PBeHEJlpSHWuYZll0pEocKyr2JMLKvqUFQVbwadZNWHqDuBpAI+RbuyF/cglM=","receipt":"c2ltdWxhdGVk"},"device":{"id":"302253f45e64707adc458dfd073250fe","name":"iPhone","platform":"ios"},"polls":0,"protection":"NONE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE6DYasNwlh7ro00PQ8NKaHKJsADxTuCsYv8jXLvleXoeKWZ7/MDDJ9CexH+hZQBBmhUY7MxXBpmds2DDlp5tjlA=="}}', NULL, 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7015-8024-1c348489e19e', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'IN_APP', NULL, NULL, 'device:IN_APP:150195b3a891f52d472cddec1240d0cf6f6dd93f3f54ed841a78775d84e9b108', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEhroXUEHB8J4cQluvMpHQjgLxAkfNZvjvTyWmlanFiA1ioIFlSPUheR1K1QgqFQCc7+QxWMi2w5Pezv0YvJE/rg=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BJ6BZQtfCnM/jodDJQIvUnHrvJm4GOwpH5HhtBL8Kz4ty/Bpf85bdnReflv/dmMBrbOAYu5rID71ALpAJJ6D5g8=","receipt":"c2ltdWxhdGVk"},"device":{"id":"302253f45e64707adc458dfd073250fe","name":"iPhone","platform":"ios"},"polls":0,"protection":"BIOMETRICS_OR_PASSCODE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE/xQiCnv4p8nS9u+/tZXt6uso+QROQLGPklHr6/Ctaf9PUHfjnGhoxoRNY0Wau0MXDiKV+JOfKmTBMSXE8URtjQ=="}}', NULL, 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-701f-a255-c0c0d7dfb20e', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'EMAIL_OTP', NULL, 'grace@example.com', NULL, 'null', NULL, 1790000000000, 1790000000000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7024-b413-4ba604eb2407', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'PASSWORD', NULL, NULL, NULL, 'null', '\x77577832355551416a6664673a2e416d1c5756878e87a6dca20dadee074ce238003c63644f74e78026abb73b957db080515cf1cc24cbfb032104f98aa3ce6abc5e243a5a5b3ebec275c5c4495cf05919e7ac63545267a26888204483526b0779ef1ec37c6dc9903c50ded462f04ee4ea89456d0103dd425ab916c25633f971474fd9163ba2430c0dad8700d4beb0', 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-702a-aefa-7db1eb6af566', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'AUTHENTICATOR_APP', NULL, NULL, NULL, 'null', '\x77577832355551416a6664673ad86eab0667199ce3c5e0d39212bb5ac050341cef157c1a358a5797b61d9a724dcffd86c62b88e213a5aa64330f452c18336c6cda38e7fcd5b2a99c732733662321eb19f8d05bff6330aeb9f1fa8e7b0dd2b3884c59b1664c624aea704c80c992bea0260f8446d94ad8905e', 1790000030000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-7004-aeb7-58f84b197a11', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'SECURITY_KEY', NULL, NULL, NULL, 'null', NULL, 1790000030000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-7008-b019-ae8e59c2072b', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'RECOVERY_CODE', NULL, NULL, NULL, '{"salt":"vMA6kvxE7dVBhf27AHW8vA"}', '\x77577832355551416a6664673a5f472f52afb830d4b6045cf4e9fed72a59f7f0c86da01e09bf6c0fad078847be54a69651740ac72dd94ea037b8d7714f8bb6c1a31cd7395c7cb73222833584f017e5125bde2619fe3fa632212f0ae875464e661257dd34abf7a31a48048c818884ed327c242971a0a2b0fec0c035f8e6a4dfd746129808617b4e2b7776b45166f7d9634ddd79ffce97d23300ff8436bcc102117f84a346522fc553dc59cbd320e4fec2de041224d2e7fa2327953350dac5d7b70654ef9d46f5cf90f85ab057c7143f96840e7f147d02a8c7a2ec0f273e3ff542a11b98499064ba51e2f4c370d8db536a8ea7ef4d4e52b8100e174d57cbc09ab77178fb399c1692b42eef9f75c985247152c9d52887b113c9f5cedb44b76b3e5620ebe59adc42692fc0502581f1506af96d79f18b39b251432049493081a5c6060c5a4ce7fb0a0a40f69c67a1b2360adf5f609d373507d38dddb5031a4c3dba4293d3269715ddcb7eca3c8393a400c625102c1aee8e5d0616c350bc42db322a3c548871ab06bbacae2a40085228fac518570e60afb18c392164f22d34434b14406eded3e6b180ab15aed6ddcdb824e28ae37ea145f901dc171fb387f47da1c5add2ba959a0941d536af6329021e9dfa95e29cb062ea5ec56e3ee862b253eec48d36c215e6c3c86008a5365bab77fac7b116ccac4c723c', 1790000030000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7004-976f-a4ed8072d50a', '01a0c45a-0cd8-7002-9393-80a77998b807', 'APPLE_ID_TOKEN', NULL, NULL, 'apple:001234.1df6528d1cf7098f1e9aa1c328abd23b.0042', '{"consentedAt":"2026-09-21T14:23:51.000Z","email":"d6562275d2@privaterelay.appleid.com","isPrivateEmail":true,"realUserStatus":2}', '\x6e375667614a426877425f4a3ac10ea5cf2bc3e5524a90399ca02e5517e0b8d431c38228548072223bda43fdb8be4f2bd94085874e7ef34a79e69a34fafed1e29a3d763bdc115513804249ba9062cdf7b6e9d1b1dc4f608be9bcc22685f133270b30672c60fd7ba48d0113fac7956ef15e775a3badabc4f43c017b97e7600d04d68a709f45000cd5c7372160db8f174370e9cdd82e5f718ca438e64bd9a47d0b5a339e036af74231f5ed955f581dd8b1b7c282e34160a278', 1790000631000, 1790000631000, 0, 'd6562275d2@privaterelay.appleid.com');
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-700f-89e6-8f4f47b9d87c', '01a0c45a-0cd8-700d-aa5a-a1e10454b334', 'GUEST', NULL, NULL, 'guest:4BO_Zz9gYbIb1MgCvFZRCzQh44gJ6WjP2r30AkpJn-g', 'null', NULL, 1790000631000, 1790000631000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7017-9619-f89bd84eb5c0', '01a0c45a-0cd8-7015-b8df-1aa87f48bdef', 'GUEST', NULL, NULL, 'guest:jOV3p9y8FXm3d7JSDgqLTIuxndk3YB2eXgNkvgoaXo8', 'null', NULL, 1790000631000, 1790000631000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7022-8633-2e82f78cb3db', '01a0c45a-0cd8-701f-903d-6d5108fe13e1', 'OIDC_PROVIDER', NULL, NULL, 'github:42', '{"email":"lin@example.com","name":"GitHub","provider":"github"}', NULL, 1790000631000, 1790000631000, 0, 'lin@example.com');
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7029-a1bf-8d6910d09bbb', '01a0c45a-0cd8-701f-903d-6d5108fe13e1', 'OIDC_PROVIDER', NULL, NULL, 'oidc:https://localhost/acme lin at acme', '{"name":"acme","provider":"acme"}', NULL, 1790000631000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7032-ab10-db79f117e373', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'EMAIL_MAGIC_LINK', NULL, 'max@example.com', NULL, 'null', NULL, 1790000631000, 1790001833000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7038-b3b3-c29346ae6d1a', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'SMS', NULL, '+447700900123', NULL, 'null', NULL, 1790000631000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7013-a77e-bc600ba63ad4', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790002434000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7019-9d7b-c5e99d68efe5', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'EMAIL_OTP', NULL, 'recovering@example.com', NULL, 'null', NULL, 1790002434000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7026-873d-efd8190e4475', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'PASSWORD', NULL, NULL, NULL, '{"isExpired":true}', '\x6e375667614a426877425f4a3a9676068e44f948abb05338ff164d9cb9e5910257e86854cc4288d2a7f6addb6e74db2913d5128e78840608e5ca8d6f3d6d7f2eeed58cd1a34ef6a437496d645c1eddc04110d88deecfc046ba4fe16cfcf64dafd91d209cbc7445ca75e3403f236aca2f6f2ae36f9d729d6f71a75edb66e2c04613ad3c9ef8000960d463b289a5e6', 1790002434000, NULL, 1, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-704c-8c63-983b8fb45a76', '01a0c475-8fd0-7041-809b-688f7f108b89', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790002434000, NULL, 0, NULL);
INSERT INTO public.codes VALUES ('01a0c475-8fd0-7031-a7e6-e69f37b08fcf:EMAIL_OTP', '4tBa_ozz8tXr4JrlJB1MSEh0', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'n7VgaJBhwB_J', '\x7b22616374696f6e436f6465223a227369676e496e222c2261646472657373223a7b2274657874223a226d6178406578616d706c652e636f6d227d2c22637265617465644174223a22323032362d30392d32315431343a35333a35342e3030305a222c2265706f6368223a302c226964656d706f74656e63794b6579223a2230316130633437352d386664302d373033312d613765362d653639663337623038666366222c226973436f6e6669726d6564223a66616c73652c226d6574686f64223a22454d41494c5f4f5450222c226f726967696e223a7b22697041646472657373223a223132372e302e302e31227d2c22707572706f7365223a7b227369676e496e223a7b7d7d7d', 1790003034000);
INSERT INTO public.consumptions VALUES ('01a0c475-8fd0-7007-9a9d-5a42a7b95931', 1790002434000);
INSERT INTO public.counters VALUES ('sign-ups:site:127.0.0.1', 9, 1790003600000);
INSERT INTO public.counters VALUES ('sign-ups', 9, 1790003600000);
INSERT INTO public.counters VALUES ('profile-changes:45dd06004cea56fdba7f7e5a626c1544', 1, 1790000600000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000600000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790086400000);
INSERT INTO public.counters VALUES ('mail:anonymous:site:127.0.0.1', 8, 1790003600000);
INSERT INTO public.counters VALUES ('mail:anonymous', 8, 1790003600000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790000300000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790086400000);
INSERT INTO public.counters VALUES ('address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000001000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:app:user:fb66e8dd22ebb6c29109912ced0ed5cf', 0, 1790000330000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:app:user:fb66e8dd22ebb6c29109912ced0ed5cf', 0, 1790086430000);
INSERT INTO public.counters VALUES ('subject:eNzMCJZB36Dnnh-dQ3A8gA', 2, 1790000632000);
INSERT INTO public.counters VALUES ('address:CpZQzk7v_pf6ixkiJ5XDog', 1, 1790000632000);
INSERT INTO public.counters VALUES ('subject:uFVWTQlLkmTN4YGBPotD7Q', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:rZo_joHPMV4h-9VQzoGZDQ', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:3nHiR0ddfZ4JQTxNany2Rw', 1, 1790000632000);
INSERT INTO public.counters VALUES ('address:wQ3UjsAaJJkpuNUWtCF_qQ', 1, 1790000632000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:Ddk9j1fXI6K3l7PNJU0KZw', 6, 1790087031000);
INSERT INTO public.counters VALUES ('address:Ddk9j1fXI6K3l7PNJU0KZw', 1, 1790001834000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:user:fd8e832aef3b2cc5a54112d5c3c46a34', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sms:new', 1, 1790087031000);
INSERT INTO public.counters VALUES ('sms:open', 1, 1790087031000);
INSERT INTO public.counters VALUES ('sms', 1, 1790087031000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:phone:user:fd8e832aef3b2cc5a54112d5c3c46a34', 0, 1790000931000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:phone:user:fd8e832aef3b2cc5a54112d5c3c46a34', 0, 1790087031000);
INSERT INTO public.counters VALUES ('all-guesses:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 0, 1790087031000);
INSERT INTO public.counters VALUES ('address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790000632000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790002133000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790087031000);
INSERT INTO public.counters VALUES ('pushes:backend:45dd06004cea56fdba7f7e5a626c1544', 2, 1790003034000);
INSERT INTO public.counters VALUES ('sends:enrolment:email:user:3dc7c0e4bc59a28293a17ff1f84872c9', 1, 1790003034000);
INSERT INTO public.counters VALUES ('sends:enrolment:email:address:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:enrolment:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790088834000);
INSERT INTO public.counters VALUES ('mail:enrolment:site:127.0.0.1', 1, 1790006034000);
INSERT INTO public.counters VALUES ('mail:enrolment', 1, 1790006034000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:email:user:3dc7c0e4bc59a28293a17ff1f84872c9', 0, 1790002734000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:email:user:3dc7c0e4bc59a28293a17ff1f84872c9', 0, 1790088834000);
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
INSERT INTO public.device_grants VALUES ('RVTRGJCT', '\x9b29a7c91d75fe9e9913c081bfb83d9b9ed0928145aedd0793ca264b2076a24b', 1790003034000, '\x7b226465766963654e616d65223a226950686f6e65222c22697344656e696564223a66616c73652c226e6574776f726b223a223132372e302e302e31222c226f726967696e223a7b22697041646472657373223a223132372e302e302e31227d2c227065726d697373696f6e73223a7b227265736f7572636573223a5b5d2c2273636f706573223a5b5d7d2c227265717565737465644174223a22323032362d30392d32315431343a35333a35342e3030305a222c227468756d627072696e74223a224d473545347241526f5f46587347746b634d575048656e663163526f49537a78646a33527431354f653951227d');
INSERT INTO public.evidence VALUES ('01a0c475-8fd0-7007-9a9d-5a42a7b95931', '{"appAttest":{"appId":"TEAMID1234.dev.latchkey.demo","assertion":"omlzaWduYXR1cmVZAEcwRQIgGMWLxadHrM4P2rwo+Tq9E1lSIyqmWhPi43DoQYFc69gCIQCn6hmphr6ttgbZ//tsOY3Lh9cpM7FG4ac759yK938ornFhdXRoZW50aWNhdG9yRGF0YVkAJePiFF4CjDOEBE+Iaqo2PCzGLleKRsm4+Jarept/9PxFQAAAAAE=","environment":"development","publicKey":"BPF304COzXtIIDyXAqvS9NaXABCWdcH8zg1vflbZanAqM0rlkj4U0NiPiYpas1T4M9tbOV1Egq2i+1pgoKMRK2I="},"keyProtection":"BIOMETRICS","publicKey":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEr1e975dyPFJDFJuSzwg3k353eDNQMv7k5HwXaygF02woDC92aakxoZ+qHJ6Db7a/V2SkAfVBl32LXNq0bEO+uw==","recordedAt":"2026-09-21T14:53:54.000Z","signature":"MEQCIFwmYfZw01uwjzHzNzOzTeMbb5+rTXiWscjS7y4lP/5ZAiAW9/RiTzHDdqk8nOtQ8oRMIbupnr3IGQJ4t44o/PxmUg==","statement":"eyJhY3Rpb25Db2RlIjoidHJhbnNmZXIiLCJjaGFsbGVuZ2VJZCI6InB1c2hfd1cwSkNXTzVsX1Bhd1laUXZkZU1DcWU5c2NFUmV5aE4iLCJkZWNpc2lvbiI6ImFwcHJvdmUiLCJkZXRhaWxzIjpbeyJsYWJlbCI6IkFtb3VudCIsInZhbHVlIjoiNTAwLjAwIEVVUiJ9LHsibGFiZWwiOiJUbyIsInZhbHVlIjoiWm/DqyJ9XSwiaWRlbXBvdGVuY3lLZXkiOiJjb25zdW1lZCIsImlzc3VlciI6Imh0dHBzOi8vbG9jYWxob3N0IiwidHlwZSI6ImxhdGNoa2V5LmFwcHJvdmFsLnYxIiwidXNlcklkIjoiMDFhMGM0NTAtNmMwMC03MDAyLTg5MmQtMjIxMGYzYjRkMWE5In0=","userAuthenticatorId":"01a0c450-6c00-700d-a4b4-128887a5464a","verificationMethod":"PUSH"}');
INSERT INTO public.facts VALUES ('rp_id', 'localhost');
INSERT INTO public.facts VALUES ('secret_key_fingerprint', 'd475e371cfbce121a97e0beb');
INSERT INTO public.facts VALUES ('clock', '{"era":0,"seen":"2026-09-21T14:53:54.000Z","trusted":"2026-09-21T14:53:54.000Z"}');
INSERT INTO public.facts VALUES ('tenant_id', '7e957d87cb52966fd0c38ccfc2b1b2bf');
INSERT INTO public.facts VALUES ('database_id', 'd352036b2cf35e5de4c18edd');
INSERT INTO public.facts VALUES ('revision', '7');
INSERT INTO public.guests VALUES ('01a0c45a-0cd8-700d-aa5a-a1e10454b334', 1790000631000);
INSERT INTO public.guests VALUES ('01a0c45a-0cd8-7015-b8df-1aa87f48bdef', 1790000631000);
INSERT INTO public.latchkey_migrations VALUES (1);
INSERT INTO public.latchkey_migrations VALUES (2);
INSERT INTO public.marks VALUES ('\x855a42e40958f8ee2a41b9123aca488649350a0b69db551dbad6fbbc6bcc0798', 1790000300000);
INSERT INTO public.marks VALUES ('\x7ede3a4458fd60cf7829f2285cb188d43aeed77212d0846aabfb095ffdbaac0a', 1790000600000);
INSERT INTO public.marks VALUES ('\xddb8d61c85b270ddfdb9e647a7eaa85c131c6dc3de4464914794e60e4b83644f', 1790000120000);
INSERT INTO public.marks VALUES ('\x56d6ebdb545eca072760a28c6df622f727e848f46b3a3b9b148930a805860e50', 1790000120000);
INSERT INTO public.marks VALUES ('\x3420e9e829a74d1fe4e4f570a1351f34c627345279cd5c483847b16fe2643787', 1824560000000);
INSERT INTO public.marks VALUES ('\x410e713614970f09a782b3a8401ac4e7c52cdad1d13beb65fe7ba6fc911e6280', 1824560000000);
INSERT INTO public.marks VALUES ('\xbaaf81f23924a3151597b23fb7ff6fcd24aabf614144a2155f217d977aee7001', 1824560000000);
INSERT INTO public.marks VALUES ('\x2f10648c95ac60df2130288b8e0c4ea2385ddf45a0e365baad98547f68185005', 1790000120000);
INSERT INTO public.marks VALUES ('\x2f70384999f3c8852bbc27403d432ab40593a27cd6669c90d7cc7ada39a068d7', 1790000600000);
INSERT INTO public.marks VALUES ('\x7d6ddeb1bc4f1c056d79bf5c2b3b23ac02bb7651c1cfc254a047e167a260530e', 1790000600000);
INSERT INTO public.marks VALUES ('\x3e623f203b220ca9ecb46bea6a5d3c3472dc988d168c87ad7b0690eae6d7534a', 1790000120000);
INSERT INTO public.marks VALUES ('\x061e6d2f25e368fa8c892800a8b05ffb62d0d3695847848258b8c0fb9521ebb5', 1790000120000);
INSERT INTO public.marks VALUES ('\x0db8dff48bc94794a0dcc0a95a85fdaab68640767a8457ee0a54df4d0eb2e282', 1790000330000);
INSERT INTO public.marks VALUES ('\x3eac9e9442905ecef1bbc8845e28b7188dc2136eafc6ef2bf4702825b38b2edd', 1790000330000);
INSERT INTO public.marks VALUES ('\x3154e2c4acdd27236d5c0d56ff546bf1923658541815dc68c5e56448510fc815', 1790000330000);
INSERT INTO public.marks VALUES ('\x126c54713d8664acb5826ef36cc5f03e7589b3c9bdc490c63d59a8a7be57792b', 1790000090000);
INSERT INTO public.marks VALUES ('\x2f33f7cc19b5ec39f52d1af9a494cf870f080bbde709d4bf36d6252ed006d7cc', 1790000931000);
INSERT INTO public.marks VALUES ('\x5073adb5bcc71ba4e6d1427818152f697deb6891f96d9798b532a36b9dae8e26', 1790001231000);
INSERT INTO public.marks VALUES ('\x50d87a43bbf140351f10dea5e709d41445bd94819e1547d541e2257b97734411', 1790000751000);
INSERT INTO public.marks VALUES ('\x1cf253e51fc540b355d2a0412cadb3208259f5031fbcefdfb5f1c0d7ef007050', 1790000931000);
INSERT INTO public.marks VALUES ('\x17f7f353c5bc5a2190e404158a7b70c9c4a4b557b86f8147a0435c205d093814', 1790001231000);
INSERT INTO public.marks VALUES ('\xd9d320c23d688615453522db47d5426fbf8fdfa981116885c29b4780cfe74b99', 1790000751000);
INSERT INTO public.marks VALUES ('\xd89952d235dc72d3d76d2ca944ad689d67cfdb21e081e00dfe366d4565bbb759', 1790000931000);
INSERT INTO public.marks VALUES ('\xcb403773fb520d632373a279befe6df132c629efe14ba0bb76730eab560b712d', 1790001231000);
INSERT INTO public.marks VALUES ('\x3d654e4a8f2defb46d601c83a2fdd27fa7ba403b9086a4b138e6dba4db3a5423', 1790000751000);
INSERT INTO public.marks VALUES ('\x3352ea6549952c0ded3affa86301b0ddbe09f04ea3d141e640b30ef5acc47be1', 1790001651000);
INSERT INTO public.marks VALUES ('\x951fba194ce196b43c8b6cc48a8ba5c8ac0d40e4636446235bc95c01a0c815ca', 1790001231000);
INSERT INTO public.marks VALUES ('\x630083b783b0339f60a3ffbcdb44aa214b069dce53934781ce6dc57231ca9b6b', 1790000751000);
INSERT INTO public.marks VALUES ('\x584c5aaaf308184396c2f22942d2d9f67804f2345667b514aa60d7267da1f65e', 1790001231000);
INSERT INTO public.marks VALUES ('\xabe5e58cf9ce7339d0f290877dccf7a8cba6a2c239b4982d5c32133019aaae61', 1790001231000);
INSERT INTO public.marks VALUES ('\xf4031f2317b4cbe9160b2f0679020257154c6bf2ec612e56dbe355ef9a1070b1', 1790000751000);
INSERT INTO public.marks VALUES ('\xa0e16a22df0eb1930eda136c42dca910f36c00109cd469ad32d69b43c3c298dc', 1790001231000);
INSERT INTO public.marks VALUES ('\x138a6d8b4a119a44b2eed890c41332d1b2983c48b885e53ffb95c989f9d88ed0', 1790000751000);
INSERT INTO public.marks VALUES ('\x51b421a01ae79ca563f43cbfa3656dd7bbf0bd0ea4cf6b2918adfbf45d829e0a', 1790001231000);
INSERT INTO public.marks VALUES ('\x027af721190f0240bc9304439d9fac44d5b64df52e83ad5d6bd6c42285d75457', 1790000751000);
INSERT INTO public.marks VALUES ('\x0632c5345a79bcd5c2f27fc9655af3a7adc48004ed7f560ddc4461ab15a8e79d', 1790000691000);
INSERT INTO public.marks VALUES ('\x40ee53fbf6c9a9e592aab598a376502c426dfe947fd8e560f0aeb3d0b1e07bd4', 1790001352000);
INSERT INTO public.marks VALUES ('\xb81f4f22e5b268a6aab5e17da39276ae2a016a90e30198ab1928007429bb2374', 1790001352000);
INSERT INTO public.marks VALUES ('\x938fc0f87fe5db8e05ecfaec0105e82d8b20841d4c95b1804f181ffcf8cfdd1f', 1790001832000);
INSERT INTO public.marks VALUES ('\x284240486a151fdb05e0d3e2ac6eb1a0bd17f97c468a2ffeb730705666d7509b', 1790001292000);
INSERT INTO public.marks VALUES ('\x1c8cb874f5034678fd6c0ff77a39f434f93ca832658f08235a8ae840c4229be7', 1790002433000);
INSERT INTO public.marks VALUES ('\x7a9690696514d021b0c4c0c414a6658b1bfe847f9e0547c1aee8e70fe7bb3bb9', 1790001893000);
INSERT INTO public.marks VALUES ('\x37e8749f9064f730c2924b76e2562a5d9977e37211322d7c78e7e0a6ff8ed19a', 1790002734000);
INSERT INTO public.marks VALUES ('\x569a99cc0f0cbe03a357412810f5538d7e466ffa3aa433f52b4db0153a45c1bc', 1824562434000);
INSERT INTO public.marks VALUES ('\x4b0a848bafa32b0b148a9dbe39df88f475f1510e61aead497b85ab68787ceba3', 1790002734000);
INSERT INTO public.marks VALUES ('\x7fc142e7364042083d2d8d6699dd4b3c63d8d4305cd9808dc40fec7d0cc76169', 1790003034000);
INSERT INTO public.marks VALUES ('\x92bbc753aca829fd966cded2442f9efdb917b1f46e2a67bf734d9dbbf2f96af2', 1790002554000);
INSERT INTO public.marks VALUES ('\xc0fd099749447641f4bbafa2a13603ad40b9e4e76b4be1eef632f51895c41a5b', 1790003034000);
INSERT INTO public.marks VALUES ('\x549426259e3236e03013893ca5c3b82b6ccea296a9eee70be123f66dbc3d3e7d', 1790002554000);
INSERT INTO public.marks VALUES ('\x24e157d613bf726b38705de13e60cfc53abfbeaf79f6deefdc06ddff9cbb2c1e', 1790002554000);
INSERT INTO public.marks VALUES ('\x37fa006c81f7c3f619c57a52dd24f9f007c38e860718ad291560299bc08cd42d', 1790002734000);
INSERT INTO public.marks VALUES ('\x9c0f009e13243a47cdbfd7eb1d282b9b71ff6011a3db002305fbb9562daf5db9', 1790003034000);
INSERT INTO public.marks VALUES ('\xf36627da1fad910bdede1677084a8530ee15025ab877e987389edb672a4ceafd', 1790002554000);
INSERT INTO public.marks VALUES ('\x2ba458cd55af572d5b22e477b91c0df71020ddd00dfd3d9c423ea118cfb00735', 1790002734000);
INSERT INTO public.marks VALUES ('\x64ba9e0916dd6ca0901d78bb09f1e54098920f4aba9e7295ab214d1b8a610028', 1790002554000);
INSERT INTO public.name_terms VALUES ('ada lovelace', '01a0c450-6c00-7002-892d-2210f3b4d1a9');
INSERT INTO public.name_terms VALUES ('lovelace ada', '01a0c450-6c00-7002-892d-2210f3b4d1a9');
INSERT INTO public.name_terms VALUES ('ada', '01a0c450-6c00-7002-892d-2210f3b4d1a9');
INSERT INTO public.name_terms VALUES ('ada lovelace', '01a0c45a-0cd8-7002-9393-80a77998b807');
INSERT INTO public.name_terms VALUES ('lovelace ada', '01a0c45a-0cd8-7002-9393-80a77998b807');
INSERT INTO public.name_terms VALUES ('lin', '01a0c45a-0cd8-701f-903d-6d5108fe13e1');
INSERT INTO public.name_terms VALUES ('recovering', '01a0c475-8fd0-7011-b55d-412a3d62befb');
INSERT INTO public.name_terms VALUES ('ada lovelace', '01a0c475-8fd0-7041-809b-688f7f108b89');
INSERT INTO public.name_terms VALUES ('lovelace ada', '01a0c475-8fd0-7041-809b-688f7f108b89');
INSERT INTO public.name_terms VALUES ('zoe', 'blocked');
INSERT INTO public.name_terms VALUES ('zoe ng', 'blocked');
INSERT INTO public.name_terms VALUES ('ng zoe', 'blocked');
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7003-8e99-9271a9bb3c81', 'email', 'email.notice', '01a0c475-8fd0-7041-809b-688f7f108b89', '\x6e375667614a426877425f4a3af67e05e0e319c68b71b3b511524201e1f2f963f004c4676969ae6b0f178f0042aedb2aeebb5db1f69dca359f5b2d25b47a902dcaa1061f2262323e4eb402612d34c9fb1e0559120e351293704067ed92669514ef54d2049e1e08a5e44b27c0bdcb7fa001249acc87808d417eb92b6b28926de0fb10f9ec3517b7231222383e94f0d0f2020ab88a338027fa87747f57c4487dc2efce5ed72e1d0e8b7c451074c43ecd9143d1fef8bf3718b2523e06eec129181d0f38d635ac2cc68350cf406909d71693304b2c4932796134c5832cdbc4ff5e60122f63aee0a459896fd5536bec810babfb4762a03e21b4a14e04644d67a0e41f7bf8eaa03616d055d5b78878e32211e6e70f13e4cc551f2ce8b808b63fefc4ad1e2c78a1f06879afdef35b209b61a06723e0630f887df51da54dbdd3bba1c5c18d9ea097f228012763cd3926493e678f11bcbbe79deb461e6c5d7d67c7571563cc17e5922c51c7b3c7d973fc09865147960f799fbcf825f172cd505ad66880d69a6021581bb1f92581c49b7668942e2f6c56616cc1e03b858343d34955a07eda5f0dde25d564b3cabd0209d972f2e3d95fd953254cd5de7724d52d1346bb9dad8f58c4fb720357f6772efc84dbd410fda3062791e73c2c66ca12c95033d2ef81096cd9e2596815841efa5885a280028a0d97b8cca1ce748f74225a47c4fd0116d2442bd64f635b6b3dd176067edecddc94dab5671cd267aab4b434980d9d5a7aa1173a368400852437c817b79162a6d70f8804c331789523a13eba681589c1049d9eda5128ec28ae2df12998d5c5cd8c61a7b940b494c543b8b27a3d7f6cef5ed9d6d6372c4cff54b631818ef83abd9c5b3095bd77fa95a74b5c42df21977240387164a7126994e623b0e7568c37c01e57bfc7bf97e59c9cfd2dcd918742b9f014d181fdf211958a1be1034f6130f48ddc84b123f176c5227ca4fb22ea67d3700e7a14240ac8b8b7e0619a0897adf9b7c75c68594e3caf3b047aa6c82a6b43f9169e67061a869cfc7f0d826c2b4069bbe84c6cbfd12b0b7066cec5e9b7991ba23914bc96057f352372d007937cd4c00dadb1eac3232eaa4b595301376321b06496331bf942f37eaed15ddc82c04e9c36c8e9063f2e2e516e3663af3d6b72ea57643574378de24cee33c0a42a7ce907a57956baae3e9d94495b361d7f4896681efef16b84142d652a9d3c60e98bd71a5ac48e7515f67996c6005f43fbe3cafea0c1682fc25b4a5b4cee115bcf7e4f913310c018c2f83562ce90b99d35b1c291a23887864ee2e09a3fa3c53d6fa00cf5f81409d4cc1753c99f4ae94a9e37b3d205369350e4497e41752f53677cc0f52e289ed8cff3980a937658e5414435363745a56fc2a46f31f90572f5aaa94dbca225603428866984340a9d555c21e178d315b947d9ff5a155aa9fc5cda2ebf12b6abef04c521912cfe37e3bd0e4495a7dfef540d7e178d5667de89fcf5c742d7a4d14ec0fbb188e8822403b5e31901654493ddae4ea26900f3ccec698891c3bf3176debb4fa1f6ce616f9ad2c3f6166e59ca81ce0b932d638087260498985a6d360f560bb6df971ef2851fa46bf32000d05308c6e4271959caff5d8cbbe9e86c2822d44e8266042af3ff1f5f053b293e66d7a0ce1b23a02b3388334ecc2d9d8eed873d3d13393f53f47c20228c4565d393552cfbf21c355d3b86ceb750ec5fdcd671d3a3e786e28df8581e23e3e39211687f11bcad6259619c033378d9de9cad445fce6f0ae32a517d4c4f012255ceccceb5ef3e54cbd3cb645610a04f3e78edd617a3020719656717fcbc04d6871802b42cae155caf5b2c24b18e63f6eb581223f6eae68cf36c65ba38f995fabc6d0dcd10cd0ba7c9e2fa06d29e88cbbbf65d207e0d4f8a43322bc22a9aa252abb455aa8e7368ace8194edd6e201bdda1ec9bb95d6599a8273c8a0059d2c402d878cec236517a150c76b0b7c4195fb17a459bdc78dbb0890c0452a906401ba514a39461dd6b02f3a18df25732dff237b30c05020c83a1e1d0bcf1bff627486a13d59a0d643848605879fc3f65c45680878f490a8b3a895d024e4087f58da3bcc1f246a5dff85b2ae42db875cb4b29e2482673ad8f9d6dc6e3553ca56beac217b203a8d45077fa9ef3e3cbfe4144ee88d55b9491b32a6b5ce0b9ef75e1fd0785b90d204048d13e7fc2c1d48f814b4334a70dc21789bef5f90547229651e326e06307dcef134bca247bfd879f11550ebdf2d694c82fa7d512d2db647e5fd069ffab9fe9a92d5660439f3e01b32dbc607e3487441e26a558258e14b022f257d5d122b40a62d685209e0701d81f86c4b9f29abe97008c1890e45f2b798bc2e56120deb1262e878f7f6cc0ea7935ee82c61f6b2e785b3ce48875ff8fe2ef44928e3f380ec92c4a99e9f88c69a16b156a1bd1a957a75f044763f82fd9b2b185a5d8bee7af3fd5f870fa62eeabb0d81893815e27714d8d28d9ab6a45a5981561ae0bf860ac5347db145af6f1691065d63b1cb2f46c248a9906638ad09df1039967a376f01496f31d2932447ec056e4367ca193492cedb2b39c190e0cc36c2da3626d3492709c07f27e4005a74944a1f47bc8189a1094bf471d33a97a21a71a598eb059384052992b84b75e629370408bd9f0173621a6d0c6168eeead7f8026a11a7d44409bd3aeecc166096b8ccc417076a4294b8d4196ab917dc153336b4b79b668200ccf3a6350dcf7317869f8711b56d358f769095aeeffd0f33dda1eb2beacaf7e425327b19687a0fb6f6ed9011791c64f60d405f12a32d0d6d33294b07781958c6cf8e3efadbde1b2012aa76383550a704630580272bfd57c5a77fceae49ad48bdfc756f4fdc6cf7630434ba0b7fbb13ed423cc1631d57081132cd3ee9a9e211de4460ad15914c06341106bb04ff25bcfd004ff043bd3d86af8a964354a2c318673d5f0906038b0e7961be1da48c9729b35ddb42203627deb987a05359451be067e9c9f0a2bd652a5ed9807b664682445dec4458e2b8bbb40efdbd4e6ab48b93c11814dc5e37d0261d91ac511557bfc0848533de4e1564ea1d59716431b38c974b749c135efe1fa5bb20f15776c9f79865aa45f14cfe46702056f2db5f09138881d461396eea8894b8392a9058c62e54bc7c4410ef4e73ecc268f7ecd68736efeb3f818fe43d8184f7be0476e4b51530a0d4bef882597c520e09c8a99516347f699dff434a2e68f537f4032a0d507c40daa5bd6589210f1b0234807716a44dd3838051cd778ace86cb73ea4a72af623e0e46d6d20392ed536f575c569118b9179a7546c3f3d3af91bd278c922c8372515b7230d6ad385beaa1a86f7aca7fc5da247d823d959f231a8ead8e4dde9dda94912ac398cbe1227c239ddf9445c19a94cb883c1d4a859a86f5826a08cce33a45d8d9cc161c17332aa02bf9b0d6aaca2d5859a1e36cd9ba19f2893eed975ecf3f155996f1ddccb818c8a8a1f2028c527868a50d565582ae284dd47921b8be13a1844de04f89dabd23dfd37f9fc4f0fdb3bd59d5316361ceabd7d43c8a755b95bacb880dc05eb4ab81f4c9d392ef5018a9b59b83bcc37709b20c47f1be884a5356dd9c621eb9a5470b52fe806630e3f5426547f108a1ff9d28439b8f2808e02387ac5f0576ac57d53f19f6088a061b8f8b9e109e0b6b581d5b53fb97fe943f984497153d43e4078725d69f135a28f52233b788b33724876d4402a8329b5e2013c9f10635d2f1a4c0e2f2288d3d1f2e36c6f9c2efb405866c35334794bfe0db91d460cf9315439a07cfd5400f0214eb439ff5e34cb1e9e32808c46c285989d14a8f86e6690aa26dafb707084ae92f348428a56d753ee63ee7541eeedbbc7829902ede32c87f4997b31697d81102af86c2ae841a0089cad624741a81f55d6ab9bbcbcd01b667c1a783f6679f973692368a4a891926bf3ac30ac4057858dbbdfb22ebfa1873494ebfe95454815592587d5cb2fd8ae557486804d74ed9a84e1f60d0c7ce45411e331bb3732ed5dc9174d892f837e9af57488dbbb34968e6b85c3c5d4baa4221e3eb8793dfab8b4caf1f92fe66e2a4005bf8937cfed620aeacc7019d75c05380a97e314dc6421b37241c116b9e01eecaa09db6672ec83c2db503d0510182c2263fd41ab9d48a358da88befe99538f4eef58aa44a81d9e1be89eaca7031f8daddf0bb45e9210cfba535eaa4a35a36770dacf433630c94f94f28b7925f0f1c4b9bb57f7eb830b9dd6090ce329b033af67799f89eee805cc5c7a8f2f029d41f2498e51550da2c71d749684c572b2b566090c25e56a50657f9537240c2651264afaa03e0ea998d2178e62fc954b0c71592e991c48a89a75a96701ef130c430babdc89dcb004d9ba8d279b58339803358dfc0d6db39dbce6ddbbebc966b0df3c767a6f18a9bede705c930594cecd6d344c0e705fcce131e716e0bfb38525a2a8f166407dbcc4150366cb986e59ebd5123f452cc8a4d91b419a575e9e7d3c5922e962fc53d2f795b458bb5333abed1de472933d452c0252b7e201b58a0ccddbd7e3c1fa7486aceeac85d7e40bfe287ac645110a94066e82a4169ae4d64a6848e56c7a539f5e88bda530dd3b98a9de9b00be5c12473089cd2564a958c2b4705e2d1fa45c6268ed7543f4d593f95631aaab0e540da887fcb9d4342716b6adca1c62752a268a191244904320f629eadfb1bdc308bf47e488bc0f49557851bc0b378fb067663b91745b1320f77a3dd46e1a3e242c97ea6d18050cf5d5230881827a518796b81ad31a1b2710f180919146432918342877f9418a300adfee3a5f5477ae6569e0e0fe6f810e8e2c462dcb5d5ef6925e59e573f300765ebf5e820b1d1c93d2957de8f5e2778bcad5ec1d49317f9cd28b3814dbd4d51e3da0f3bf04c913f395df12da67cda4e45d9d838fcb42fbc6a2c300903e274c00ee38727ee8d8b5aef842fbd0bd9094bc6a5974ce6d29f07ff0d7930003f0f2eca954cd9bd1223bd26cc4281e7215bb538cdb4074a086b8d527e03b1c20f2b34369a0b336f4b18330b1271f82ef0be554b0950a8ad466c43dfd5f7d3be7c1fae5fb2ce71758f299961444ac425c136f72f2344193132eb3b5a081954831d6d090f23106527fefebc35b046b35c1c81e0a0af382eb8552a80f128e2e8284f0ba21d2e8bb1e86501f3fb9932fe5ac2d66a931da5c57002c740fd6cf8dbfac0a21f9e9a408b9ad135cd11cd6a434cdba34b560291f0355fa3a1925f34e45443e8460fbe3f8cf2c1ec03292312db0be3febee43a8b3bb0fedd8988991e150e364f84cf8460d43d0d9d37c4ba57a7df7cdee4cd5f947ef19cfa17827e79ebd1618219b5560d81bd5906d7635f0498a632ac18492f291804fa575477491eef650ed2a148dbc925aef5429bb4d76638b47c1ee9e219380eafbedd2f2c4b8f27616ca59accede915018ee688ddf55cd0923ec86ac7b9f14fb76e98c31248fa7c59c16e15a8b48d1365a3f36f31b7f6091c9d54b64c197559bd229a64dc3e3118afff9d74afb9e0221d56dae6da8bb4f59fcff32a8846f4b39dfa57a3749f560622c42566f6fc8abd713ac8e547b72a31070f383dddffc45ef58fca5f7e7be709fd5afd89db50dc58404d9b736d85696575344623ca9958f7b63d70ede0a6dc3c0ca4bd40069437a02b74e5bd087b304e2b07aee4df16fbc459c94dbaf2ff7fbd6a5585d93130ea9215b1edd809dcd2e3c86f2cfd51a61b623707b225e4c3bbeab37317501d0b6a2e1c9935a9e1060781f5345a8e56a086804bc5c224c53b66bd3c238d522cd647fffd964021dad24afee492ff636b484a230418cb2cd6057eaedee6b96bd5d613526e2924bd0ea0ecef28d6d5e5b351d5fd669a458d2f1f3b99d643b885609a4cfe6651844dd2b34891661f2f21a708154a6960ab811a3d08d641c310120e22afbb4e3edec740ea5d6dcdb59cf550a056bfdb560c389c33a347178e150ac515ea021cdbaf0d528695e155a0ac5d81a6e08a3bcf5fa6eef293575a890b687133e71b8215752e2b13101da6a9319652b29f102d9d3908b20df4e6f42a890570c33d2764eee9406473fd3281aca63a191e5e301d4cb9dab95429058021698147a8f8d41a878b051aeabb65aeabcc2fd3d575a9148644eec65db4e7994d30daa0fc431c44b2e841db3f621fbb73dbee3e7eed987c29664b384c3e0f95df2d28f0f22c857152e735d162874104fa504a5321eef85e98b3a6e5032f489403615e3c07c760f3348793c655c5d764c08d58510e83f07d9f296404a6411d24ab9fb8d259aa4aff2c9f537a18a6649facb949515ae17961fc38da8c8a76cd97c665352dfbf645e9b240077c8c4e4703fae6f543993f575268f42271e9b1b235337982ed2028be7810b7e26b99beff058948c50352a45df488134bd2fe6b0bd3d97d6f1de568760894fd279bd914e5e281571b829414c1dda29ab9f45e39d215e1a8f51aed4e87b91c6da6ab1bf280cd7add04b3e79eae0d8e5afede38fb83175aaea7c911cd7b4bd215d42640c4d3025c8958e85b62417b624841ceef499ec50b2e5d3ab126f5f5999391711513b4ceb328f078f97e75827c421e0841efc09938722a180f6189aca1f635c8ee6d65734e991c332c3428badf95cafa77a3a36f3b38b8b9e5d43dd6e0960a1e06a54ba4cb1bc03da5cf22ce0716ea60835567fa6c93d2c841134ac44b6959a9f1fcbdb53222c20b5f50c68c93fc837a508789129dce08d8a1d811afb3dc4069dd195a829967f5fc7874c92eaacbb854d23814e1d66d033e4c4c626eea6b94c658e2964f1ad60fd2f6476d4312e068b10f9591a7286e998279a207c4ae3d660317446dc357aef08628e56ff86df6f318ea9948866268c523ba13c493bde6e93029e8dc6964bf18026d1cb6d829716ae76d4f6a49af86439660b608653ccdae86b4749f91f19176e86dd1f7597971460714bc4e4f5105002c6835a772d0eb5e27b7318d3e008ac2c9683c7a3c6948c975481c6b6e109494cf12686b3af9792b576a5ad2a1ce85765465bf8689346c790002083a9db54aff3bff02ef35968617029a9d785bead9bcffd6e324724b4368c06205214f3b8ebe1e7f99a69f69e3335561975539fbf6e2522096c4b4900174654639defd1bbcb407beaff9548604852c06258d45b40bc16377691b6bd2242e3755d24dea42e1bad5b2c7fa00049d7ca78ee81e681b92f3cc1383c5b1d71de1da1b7a396de3006470a8195425d6775b2ebdd53fbec64d4a2e540ad99ab84204dca93167f9dd8b5d4c1eaeb546992f7b5e56e66c1332698f163d9bf6eec4a3fe9072319c3b3e7a24394e51ddc9e3fcd46a66d8cc72e3c202c07901f4a89c0cf31132eac6d44ddfd', 1790002434000, 1790002436000, 1790261634000, 1, 'The webhook at 127.0.0.1:37579 answered HTTP 503.', 1792594434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7004-b513-f86d04be9684', 'apple', 'apple.revoke', '01a0c475-8fd0-7041-809b-688f7f108b89', '\x6e375667614a426877425f4a3aa66fdcb6909fb83a28750327ca00d0ce2e73e79bfd58d2c24caacbb428915d41cf50db618dedaedc9afafcaa94bd24d3dc64db0cfeeef5e28f586caf2368eb256fcbaa4a8df9273a691eb6a262dacba1ac85623ae11c0f843a885cbdfcf20dbcaf9eb9e78145df84b25a4ad42d71fbe26a11d07c0489ed66e4c2eb01c78fc45412f27f1237ae2749be60684b10e7edb1b977c7b2d92d2499e8610e010e917a78edf33301827aabfc37f433e42efba1dc4bdd0a39c9a49499fdf3595e7e3ed778ee66db7846fc89ddf3b47b1f5d0b4ddd5dc7f3b7ddd25068325907b25c65dd7405abf0081276b2c35d600111c6fbc55f573f6f4f', 1790002434000, 1790002436000, 4943602434000, 1, 'Apple answered with HTTP 503.', 4946194434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7007-84d5-27da88c7a48f', 'webhook', 'authenticator.deleted', '01a0c475-8fd0-7041-809b-688f7f108b89', '\x6e375667614a426877425f4a3a3216644e1cb1f0581f2d8ec94c3bdfb9c67f2af29d5f618a12a1168c9245faa2ef09e323ec9f530b2f1cbc14c40576264df1e68a84e352ae55f86e5ac2d48fabe716349a902838d087ba294d5a2e742940231490fbc08b48ae0e6d2905febbfa0338aa9913709b3d00e15ae9a3c07bf4943376dcc00499ee0c800016b46cee293d12e3267ecc6b6a78b3992e1f685a4f75bb5b4452bfb81140626a0eeb961c46a4e1033a790e2eea52952ecc1d0d525bb1acd0a98ae04866cabe4cf7e7f5af2ea07bcd2e027d603991801d2868591d4ae5f7b44f3b39c4d7e652bb2abb1c6bc6f5715306ad6b7599d8b9427b66a52afc941fe814355d475a35c6ecad5aab57c0aaa70274d41e3f028215ec0a3c341ad9c37950ae85ced29c25e3cb53bf173b2a45aef4047f4308e067f822e27d3d6e497223bb821ba7b6293f5410b3a160fbf0b1328f26d5376f20c546ab6992b2d5295dbd8300a172a7f5a62942408e33eef0e8289093c173f0c1fbb15f39b936fa8fac58375e0cb526b0b0a631c8da34975549db496516b84ceab5ef14fb93d57cdadf876a3cac9bde1f87a8f46dc75291d712610d19f6b16d2a366fe3e0d83d1d31', 1790002434000, 1790002464000, 1790261634000, 1, 'The webhook at 127.0.0.1:37579 answered HTTP 503.', 1792594434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-700a-8c57-caec655f50bd', 'webhook', 'user.created', 'blocked', '\x6e375667614a426877425f4a3a51ef2ebafd81d51437f28198673df39a4fa2d0680c99648ae01cb60e1e03431a3ae1d8df50a9dae9afce44856b6a2c2ba8b468ec7382b9cc2f04317253085845530052194e34d8d38e2b01c40f9e9ac8348d3b97234194ef1ff491189b8af39fed21c17e9aff489395ba323633941e50c9eb14ae00ca982600902028fb1363cef394ead409b6cef130244d2dfcdaeef39987d5f8096e0102b60ed99f8c1b7359f254acffabf25b0776855bffb34dac2926a64dabc0174fa3142e75ebc9171ebb5aa98d6ab7f193ef8a5226d97f21d33d87d955a5b529801414d4f4807f25a8ceee3cbd94d80e59ffccf85dbe006c4f0d65cefcd2e9c927d8f16d137d661feb5efd58dee17b807fb1775f3900342d777338d94a023b8d6775da124fe244e292f7f7fd7ed7a31dbb', 1790002434000, 1790002464000, 1790261634000, 1, 'The webhook at 127.0.0.1:37579 answered HTTP 503.', 1792594434000);
INSERT INTO public.passkeys VALUES ('01a0c450-6c00-7004-9ec7-14f0ff1b0ba7', '\x2497bdf5e714ec872992e8f3a3f4cfd929e991e8', '\xa5010203262001215820cb82b11a1b37c941a3c2cc36e2235c04742cc3613c7452fdebbdbe7fa885fca8225820cff71a0ebfba1a929bba7b688f0a1c3149f45cfca484bd389cb9670b6c2ebf04', '\x3435646430363030346365613536666462613766376535613632366331353434', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","displayName":"Ada Lovelace","username":"ada"}');
INSERT INTO public.passkeys VALUES ('01a0c450-e130-7004-aeb7-58f84b197a11', '\xcc9dc1e9cc41138e1931f2f5ad3373ad38acfbd6', '\xa501020326200121582087efd71a1759c5e9fe5ab301854ee6aea3d66e2216007007563b328110b9086322582062141bd628757ffa0acb2731399ad2133484ceda55c026572f8c01fc4267ac5f', '\x6662363665386464323265626236633239313039393132636564306564356366', 1, 0, 0, '{"aaguid":"00000000-0000-0000-0000-000000000000","attachment":"cross-platform","transports":["usb","nfc"]}');
INSERT INTO public.passkeys VALUES ('01a0c475-8fd0-7013-a77e-bc600ba63ad4', '\x032fe5424e53f42779719866fa9a4e6b88778c12', '\xa5010203262001215820ef92f0709fcd416b22367ddfbdec09e8b93c9d3fe0f6db7581a21282705c4da0225820e123110d5886772948f562348f28255f34b83694ac39afc787f2a3e4d98dc49f', '\x3364633763306534626335396132383239336131376666316638343837326339', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","username":"recovering"}');
INSERT INTO public.passkeys VALUES ('01a0c475-8fd0-704c-8c63-983b8fb45a76', '\xf1f48a2a9b80bd4d893e8cd428b7ac07800e1845', '\xa5010203262001215820c9726f53a8689df5c11dd982879dc526fbd064c54a082c2bc459cab434da542a225820b11956999d3c08ab2501ea25f612907ba8a1ea48f309039d697a3e96129adbe9', '\x3238663334303435393439346638376439616261356162653835633665623930', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","displayName":"Ada Lovelace","username":"unlinked@example.com"}');
INSERT INTO public.receipts VALUES ('\xd1b87afecc18b241af4c211fdba4ebcc', '01a0c450-6c00-7001-9e6e-b327ae9ada41', 0, 1, 0, 0, 1790000300000);
INSERT INTO public.receipts VALUES ('\x126e3e18abe66513eb8d5485e6b886c5', '01a0c45a-0cd8-7001-85df-74fe04677824', 0, 1, 0, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\x53dc97d4e47eb14c4444cb992ec75b5d', '01a0c45a-0cd8-700c-a2c7-40004b1284d2', 0, 1, 1, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\x2e6542986e4bf337d5454dc1bb6ae872', '01a0c45a-0cd8-7014-b604-4df8e4b8607e', 0, 1, 1, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\x783f502049e58bd393526402cbc9de9c', '01a0c45a-0cd8-701e-8135-1836d915d85c', 0, 1, 0, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\xcff860d51372775cfd4b59efa5e539e0', '01a0c45a-0cd8-702b-b7af-fedd95235b9c', 0, 1, 0, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\x4c884b32dccb8cdcf41d07ce368b36bc', '01a0c45a-0cd8-703e-aede-ab9aeca96108', 0, 1, 0, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\xc32c26b9cd672e39c8d25cdf539fccf6', '01a0c475-8fd0-7010-a380-523f86ad79de', 0, 1, 0, 0, 1790002734000);
INSERT INTO public.receipts VALUES ('\xc24dc512a2479738f29203b2fc328233', '01a0c475-8fd0-701e-af0e-8daa7bca639c', 0, 1, 0, 1, 1790002734000);
INSERT INTO public.receipts VALUES ('\x512d19e113fc55c741b4c4d58ad9a581', '01a0c475-8fd0-7040-a977-3d73ee073e0e', 0, 1, 0, 0, 1790002734000);
INSERT INTO public.registered_clients VALUES ('registered-9e10edc43cbf007057e1db1808d58d1c', '\x7b2261757468656e7469636174696f6e223a22636c69656e745f7365637265745f6261736963222c226e616d65223a22416e20756e6e616d656420617070222c22726564697265637455524973223a5b2268747470733a2f2f6167656e742e6578616d706c652f6261636b225d2c22726566726573686573223a66616c73652c2273656372657448617368223a224f686e7779706d3773627475386f56314a672b444e696550476b62442b6662596865674d4c3647522b39733d227d', 1790607234000);
INSERT INTO public.server_keys VALUES ('NEXDSijpV0x7', 'access-tokens', 1, '\xfe504daa0b403dfcc10e2f93bafaffcfc8b6c11097c53b8f7d0706d242f2dc72f4d74a81180d36bc3f0d75f2da48a321f1f60fc4142fc3b6e4a969f6', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('wWx25UQAjfdg', 'secrets', 1, '\x6428ad6272c03036cf56f477271f14de66cb896e9f224dff0e9013fc9f8d79492737a3e5f149f1efe9d877e178547dc87810e488d7455cceaa34066a', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('E6TqtxqCpN_m', 'id-tokens', 1, '\xe6064f7a39a09a0c4bda8163306d698bac48b7956d09d97600ba6ff59afa0ee0ec3b7007a6462dd1edc33843444d809e2dd1b425c67f215981108de1987238e3dd1bd5407a0376709f8554b76b370e7df0260c24321c5e89a117e9c96371c9d3f9bf35c61c05ea12dc7c796af58c4f8307ca4a56a6a6b387c279ae9d64cea1ef7d32f1a3786cca2a32aefa6ebc7a7b5ae2f8d57f085a85bdcd2dcbeee63130caf4a7bdd38b82259c6bfd31d4443b1ca3547321a2e238422c54cc33e0449f6b1b0bcf106e90f0ad068aa52184009561d0c25b88ec8ec487ad84805f8219eabc56c194b72b57c7197f139b9f9fe6bfdea45bdd4778205840a2d0e4d15f00a243199caa10527cbfcc0b30c4acebbc72d6085f9808bd5024198b9f665b87644ada32f7f9a7713c6869da8212a239aa4e721289b787f7699c6d6c991f6381abb130690845d71f7d67fdd199d5b576fb2180b56990c0e6ed4d0dceff5ea2fa7c1dedfb3432b7193106ee9d003ba108012f9f9019dddde3ce453825f338d37f21abb1f10275b3a4d968e3d4dddac7dd3401d5deaa92b9fbcd90bd05b8bf0b0928f0144b30347a49fe9cfe0c737fabc5ac2b1ddebed0f270320eab74405d5a0306fd38af28b5c293bcb321735d0e75f40a3aac5b17a194af292782d0d4996ace26313362dfdfc6e849418f3de333d5c6c68f4457d4b33a2c772aa52f8f979c12ce31501fbb14dcec35d2a28e69c0c5c0f063d9ceaa5b5e5e16cac3ea7029c380dc37d8247365ff5f1de62fef4b955bba9696dd62e434c5013f19de3a2d5ef531bb8ad1155ea0f677405fcdb556c03976b49d32a8fbcf1ef192c5dc3abafc1fa4e1910bacc6c524f750c3439fbfe16134d8d90410eb96c1ba3091d0c115362c4798821def90ce052149e96a219c65148cbe72603bef1d786f2d955d78af90971d71fa2366b5dd036e944e798b2baff5806d95d18c075be1dbec3f1098ba045337ef63dbbddcf83cd7c658952afe7e7146648ed90f591533ee27517856a594c3fd3e017b4c4861bf220051f1f59d4774c843f50423e20de69cf058f9a544c4941b7267721bd90f2e309450a02c85f6959b7579c06630152f69028ed08ca38f851ffe032a819ee873bf9e6f144a0f5b3fd7b631dadfb8649c4f5acedf59e7238b4fb4e6cfce1573e99b03ff5e24b375f9763a290be42e59a7a23ffbe02a85bbd79aa742f8a201f1c8ee173cf786a1ead6ba3643065284aed6ad9946f821a7050747add317bab5cd1eeb4b126f9ecfcf03eb4224a121cecfa25c3666581b09de835c9d835daefadfa88070ebfb75e0fe52be5bc976bdb0ea84dd8cd5ba3bddc0480dc6295a66bd4d3c99a80765ec6a389befd27261db6dacf930378eb9140db8fee74c666788034b1972a294963bb813d504b5eb16a7da43919de653036e4ef9e01a5da71f8153dfe2176d114ee55b0cf9d4fc473532e8fb2ce55cbe716c82b839395e0ca36016eeaf1285c5c693fee3c4e2f11d641710ec71a45d4626ed2c605d26dfe258c4668936014fa2113472e92d741e83d7cb1edd7ed64615ac72f562d4e871ce2c0d5fa82c48c1522ef8262c26e09e2b4c8f70eb2df77e2816fafa7c605f8a367002bfffdcbc81f1f043e1baae7df9ef6be12a9e2ba82e5ed4c00388f01a5b1c6de64d82233aee898d9a5df0c160b755ab35e268fa779b5799eaad4d2155569e00c5dd22b81a66', 1790000030000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('n7VgaJBhwB_J', 'secrets', 2, '\xc6560700c573292ef4f7ba4dd2f49c9d64e3c42358ec61752c60c799571fd757c214946440e3614ec25eef405d73159dc313ddedf10734899a5fdc85', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('suH2A_-i1B_p', 'id-tokens', 2, '\xd0a109252057a847f59a75d881513c0caddec5c08c0db0eea7e519079e81539ddc0de9348c9a956a317bbd8a2f86cbdbf749dbab0109e115af95f7a6a6e0dd925b8b8cc12ca3e8a51a932feb81e351e1b2f49c07d9884cf54bab715a1d9cfff225d48203f2c8d9d44232ab26e20a79764542d80b22dd42b853a30d08877369e6a82bf3788e4ee01179e3602e164e3184cc8c175b48ee81984f2fb92499f8255243dfcdbdb5a28e6e8e4a11541dec245ce188ce31f2c909aaa60e2d5a1ad3e5542c46b81101966d95da532974c0224ac2d3055d27e6542cc7059c72595033a4a12c3159ec06a7be4e8f3ae2261e86ca61937e9bc96d88dd5e91034aea952a87a3191a20adc1b27196e0ab3d635a92928fd9e1b51f104766fc3444edb89428aeb10d3274859d18b3973639b4407db9b15ffa5e7cd0bba6994ee9e3c15ac3fcd119b7fc005a57525f65d0705ea087a5c60d527b5db09cd8a00f2e2adff39d9ef98666eb652676d9f224dce0823de0dfb6c4eab96843baf60802972cfff41f7b9eca4ee8e5ef833d2bbd2f9300648e3e1689ce7230c7c5830d586d9d9d5432130b82d8dde1756d864f65cd44cc0e6f841d381141798b29f93770af39784ae06d337cda3ac7bcd549f74324914cfea8864ff6a80309d2f7c1e6d29a0a7d09bdf921eef92edceef53dec111f877dc30900651715117496ac6b7e1404e5550a5a89b84c72f953104fdc8dfe1234defcba7a60eb409fdbb55450888d046df83cff1cdff1ee275f8575d266dff69abcd6687d64606d59ab4500c19b248b280d9fb98df8f98eaafae085b27175d7b2e050a4c6a8617aba2324bd40c7cc944e61acd60a165c78635aff244f15623857d9a406be44042dff5545b4b47e79adca7fa8ce22f9a3a8c5c53c44a664f8de54f88f4bb42cd30961be9626a181eb12ac4eff89e794ef0000f21bb22e3e5e72f7a64f54071af944b1563be6816b2fd1f17a8aed2abd1bd52465d47fe24093e696ea35394e811f743a2c1d40c2dc4b009cd16c648072d8d03098f24673218251c9c8fe93908546a07388745e3a6406df425d1ccf5069f439d0019315e6570d08a72c48f523d7f381e40f9e61e7a08dea556a47940ecd3fd68a504e2d941872835473f56f2ec728e04d898f8bfc89b58e886f1ce4515fab29fa8cd1621351fc01bbe247a98389353dad7caac1a3a8a1773943b010fb33635143b290a48aa0d4ca72cccf4dcd3c0beb1b1a2fc671095a5663d963d80a8c6150ef0af31e7618b55f40e8bf98e32dba4740343d421634c0a7bd419a0f5f116f6b50287814411ec0b7e5a97587481853524f0c9111863c8a7d719a859e081848e4c998546d5a26e62a064880e4f82276fa9e3e28c5c9e5833b06dc94af3a6d0d072e0bc5d1f66400883ca7de46b3ba984608c056d17a6aa24ca4d09113613a712814bc6e8f8f0505feeb212126cca40917d4f9431daf758dca3f60b1a7d0ade4a0e07552ab605c1ac87a6eb413be20967f6f48226f4d170c4188839934be3464180e4d41bc144ef42c3e0f041e5f69696abfad97c64ddcbf7a005819936b350f0bf0679617d6929cfa2e7f2f763ba404966728cb001aac083629b2951533251e9bda6b48b8edad4dfce640b5ddaaa5d4368aa395d179ca30f8461980c3c061d7b65fac2c27ca251ad5be509628760575db35b9bf55a320bf377190e179708c31135f79', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('kWQwqazfH2Vu', 'access-tokens', 2, '\xc83fcee7c0e2c0901ea7d4dd7fddc5bda798c0a6e99c417f10505b4173a95b7471f4b08266eb8b200a323f932e3d7ebca0d09b88c1ba849fc352b5da', 1790000030000, 1790000630000, NULL);
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-7007-a6cb-d7651e8c0fa7', '302253f45e64707adc458dfd073250fe', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-7028-95ba-052dcb4e5df0', 'f7d99b6d01cae9b6aac9fed8a70e8abc', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7009-b750-2569c8a36bdb', 'b79a7f63c59d00578ade045eb45fb218', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7012-a9b4-51493d9cd31f', 'f659b1fad799c603d03ae0e5093d68fc', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7026-b63c-9dcdcc70c5bc', '6364556aacdede4496a540de190cc600', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7035-99da-67c49f5730c7', '47b7e9d4883b729aae4883b785410178', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7043-94ff-438b0a6695ea', 'db2996cb535844b6f0b21b3eb3c06aa9', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7016-b71d-ee07adc66ba7', '841d84b12f42b610c1355e8031881a33', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7023-a6c0-fa4da2b775ca', 'bc50083a59fd964b2ebab9b7671963e8', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7048-bf61-4b40a92c5b82', '7b1491d2c864cab38bd575b332e32420', 'iPhone', 'ios');
INSERT INTO public.sessions VALUES ('01a0c450-6c00-7007-a6cb-d7651e8c0fa7', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'client', NULL, '0l5R4wtXgZZN_7n8NJ_muns6ucrONIXCy9oT3xGeVr0', '', 'wWx25UQAjfdg', '\xc04bfb0cbd131fa6c55b5900ae2afedf', 0, 'PASSKEY', '01a0c450-6c00-7004-9ec7-14f0ff1b0ba7', NULL, 'pop user mfa', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c450-6c00-7028-95ba-052dcb4e5df0', '01a0c450-6c00-701a-97dc-a84aa46b0088', 'client', NULL, 'P9uXRBQJi-TcSF-BFMi52rrv-fJoYeFqTDmwt61CTwk', '', 'wWx25UQAjfdg', '\x8a85f807d7a2381ba920abdaffdfecea', 0, 'EMAIL_OTP', '01a0c450-6c00-701f-a255-c0c0d7dfb20e', NULL, 'otp', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c450-e130-700e-a8ef-8548fab35acb', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'pages', NULL, NULL, '', 'wWx25UQAjfdg', '\xdef0926f9219d6a11675a96261754f13', 0, 'PASSKEY', '01a0c450-6c00-7004-9ec7-14f0ff1b0ba7', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7013-bed3-83047c6f6f67', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'server', 'web', NULL, '', 'wWx25UQAjfdg', '\x21529064b73795b4ca26fe8c34dc5b1d', 0, 'PASSKEY', '01a0c450-6c00-7004-9ec7-14f0ff1b0ba7', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, NULL, NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7015-a1bd-fd8d8131de85', '01a0c450-6c00-7002-892d-2210f3b4d1a9', 'openid', 'wiki', NULL, 'openid profile', 'wWx25UQAjfdg', '\x6dc723ecd7a58a1221566e316ed166c4', 0, 'PASSKEY', '01a0c450-6c00-7004-9ec7-14f0ff1b0ba7', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7009-b750-2569c8a36bdb', '01a0c45a-0cd8-7002-9393-80a77998b807', 'client', NULL, 'iQBR-7wNA_1MhtH_UxKcTBgcyrNWnb-mCmD-YOrmxRw', '', 'n7VgaJBhwB_J', '\x8b89d4b341dd1db4ddf0a14f36eaaff8', 0, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7004-976f-a4ed8072d50a', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7012-a9b4-51493d9cd31f', '01a0c45a-0cd8-700d-aa5a-a1e10454b334', 'client', NULL, '7j4vvxdOgvvBsbq85LQFvmbJkzsJpBxLFhauERCjTxA', '', 'n7VgaJBhwB_J', '\x663d5b9766968a7a3f3c37f6ef593c6d', 0, 'GUEST', '01a0c45a-0cd8-700f-89e6-8f4f47b9d87c', NULL, 'pop', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 1, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7026-b63c-9dcdcc70c5bc', '01a0c45a-0cd8-701f-903d-6d5108fe13e1', 'client', NULL, '9_x7rfrBJ7VZ6VlrQvi22qMFjJ7Qt3jrKApupeqsEq4', '', 'n7VgaJBhwB_J', '\xdbcef7f1a91be1a93f73fabb52d007d5', 0, 'OIDC_PROVIDER', '01a0c45a-0cd8-7022-8633-2e82f78cb3db', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7035-99da-67c49f5730c7', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'client', NULL, 'R-yZeOlaHEVNlryeqSe8jnLHuqE2t3soH-JbQuDhjeg', '', 'n7VgaJBhwB_J', '\x06b3175b87a00c1fb28047d010564a12', 0, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7032-ab10-db79f117e373', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7043-94ff-438b0a6695ea', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'client', NULL, 'Dqz8N2LvfQP3H33OPajlgHBBI071P0Mx8-VYP4LCbP8', '', 'n7VgaJBhwB_J', '\x767d49c0b7dbdbe456892c6e1a3edb83', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-ab10-db79f117e373', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-704c-930e-86b745051b3d', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'pages', NULL, NULL, '', 'n7VgaJBhwB_J', '\xa6632cc143e3111c8572a212a3fedd8c', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-ab10-db79f117e373', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-704e-af56-c8d0fc93fd4a', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'openid', 'notes', 'E3JkCIvRZEwKt1--4ZBj30Pd-PPv3VxtcatbCHUTgRE', 'openid profile email offline_access', 'n7VgaJBhwB_J', '\x9447c297bf1dee6d4b04a20c3eb3af9e', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-ab10-db79f117e373', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c463-3880-7009-9616-d9afb563bb5d', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'pages', NULL, NULL, '', 'n7VgaJBhwB_J', '\x9c475c4329a6bd8eb08493248f94f910', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-ab10-db79f117e373', NULL, 'otp', 1790001232000, 1790001232000, 1790001232000, 1805553232000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c463-3880-700b-9f24-0a59ac78869a', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'openid', 'reader', NULL, 'openid profile email offline_access', 'n7VgaJBhwB_J', '\xd2581f1e175642108b07bd2f13c04ef9', 1, 'EMAIL_OTP', '01a0c45a-0cd8-7032-ab10-db79f117e373', NULL, 'otp', 1790001232000, 1790001232000, 1790001833000, 1805553833000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c46c-6428-7008-840d-f6d942feb3c5', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'pages', NULL, NULL, '', 'n7VgaJBhwB_J', '\xa93bc93f7cb2e731495198ee00f1a137', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-ab10-db79f117e373', NULL, 'otp', 1790001833000, 1790001833000, 1790001833000, 1805553833000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c46c-6428-700a-af54-b36c278a8138', '01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'openid', 'reader', NULL, 'openid profile email offline_access', 'n7VgaJBhwB_J', '\x644ae8f173becb20b6d0e217a50efda8', 1, 'EMAIL_OTP', '01a0c45a-0cd8-7032-ab10-db79f117e373', NULL, 'otp', 1790001833000, 1790001833000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7016-b71d-ee07adc66ba7', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'client', NULL, 'oP4jcuaxm_lyZTuJD_dVApJqx43FlkGGDYPYl4Em4Fk', '', 'n7VgaJBhwB_J', '\x8cc89bf166d438ae27f2900b6a76d933', 0, 'PASSKEY', '01a0c475-8fd0-7013-a77e-bc600ba63ad4', NULL, 'pop user mfa', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7023-a6c0-fa4da2b775ca', '01a0c475-8fd0-7011-b55d-412a3d62befb', 'client', NULL, 'LNEh47mZUR1f-cyvlcFqP6LDKiMfXf_4AOhvhZl9i2U', '', 'n7VgaJBhwB_J', '\x681a261c0f72be1b0a0bff9c1af7c7ff', 0, 'EMAIL_OTP', '01a0c475-8fd0-7019-9d7b-c5e99d68efe5', NULL, 'otp', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7048-bf61-4b40a92c5b82', '01a0c475-8fd0-7041-809b-688f7f108b89', 'client', NULL, 'hmboPrVcRNE2n37UhtLNVBNUmdk4ahfpLBtqTF7W-Qs', '', 'n7VgaJBhwB_J', '\xe7b0e6c048faa0a8e562a8eef4189959', 0, 'APPLE_ID_TOKEN', '01a0c475-8fd0-7043-80c2-1186ac83b6d8', NULL, 'fed', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.users VALUES ('imported', 'c51afa3800ccecc8b82717eb08777342', 'imported@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'imported@example.com', NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c450-6c00-7002-892d-2210f3b4d1a9', '45dd06004cea56fdba7f7e5a626c1544', NULL, 0, NULL, 0, 'ada', 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000000000, NULL, NULL, NULL, 'null', NULL, NULL, NULL, '{"theme":"dark"}', 'null');
INSERT INTO public.users VALUES ('01a0c450-6c00-701a-97dc-a84aa46b0088', 'fb66e8dd22ebb6c29109912ced0ed5cf', 'grace@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'grace@example.com', NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7002-9393-80a77998b807', '2c68347903a026a32a3e582abee3658e', 'd6562275d2@privaterelay.appleid.com', 1, NULL, 0, NULL, 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000631000, 'd6562275d2@privaterelay.appleid.com', NULL, NULL, 'null', 'Ada', 'Lovelace', NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-700d-aa5a-a1e10454b334', '59474c69e83a5096564232d8b9f3af6d', NULL, 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, NULL, NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7015-b8df-1aa87f48bdef', 'a1ad3f21403f07c815b7d35e0371f861', NULL, 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, NULL, NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-701f-903d-6d5108fe13e1', '224cdf86d6cd22b95f0cd864ed4f5ce9', 'lin@example.com', 1, NULL, 0, NULL, 'lin', NULL, 'null', NULL, 0, 0, 1790000631000, 'lin@example.com', NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-702c-92ff-a5cc6f79922b', 'fd8e832aef3b2cc5a54112d5c3c46a34', 'max@example.com', 1, '+447700900123', 1, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, 'max@example.com', '+447700900123', NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c475-8fd0-7011-b55d-412a3d62befb', '3dc7c0e4bc59a28293a17ff1f84872c9', 'recovering@example.com', 1, NULL, 0, 'recovering', NULL, NULL, 'null', NULL, 0, 0, 1790002434000, 'recovering@example.com', NULL, NULL, '{"added":["01a0c475-8fd0-7026-873d-efd8190e4475"],"amr":["otp"],"availableAt":"2026-09-24T14:53:54.000Z","methods":["EMAIL_OTP"],"startedAt":"2026-09-21T14:53:54.000Z"}', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c475-8fd0-7038-a536-417b8c03df19', 'fbaff43e4e141009a3a65e5be4220ab2', 'invited@example.com', 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790002434000, 'invited@example.com', NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c475-8fd0-7041-809b-688f7f108b89', '28f340459494f87d9aba5abe85c6eb90', 'unlinked@example.com', 0, NULL, 0, NULL, 'Ada Lovelace', NULL, 'null', NULL, 0, 1, 1790002434000, 'unlinked@example.com', NULL, 1790002434000, 'null', 'Ada', 'Lovelace', NULL, 'null', 'null');
INSERT INTO public.users VALUES ('blocked', 'f49086f314fae26cb9f4497f780de561', NULL, 0, NULL, 0, NULL, 'Zoë "😀"', NULL, '{"tier":3}', NULL, 1, 1, 1790002434000, NULL, NULL, 1790002434000, 'null', 'Zoë', 'Ng', 'https://example.com/zoe.png', '{"theme":"dark"}', '{"acceptedAt":"2020-01-02T03:04:05.000Z","version":"1"}');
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
