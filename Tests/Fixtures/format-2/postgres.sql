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
INSERT INTO public.account_links VALUES ('01a0c475-8fd0-703a-8e77-ff62daa0e791', '01a0c475-8fd0-7038-8fac-ed5a0eb4c09f', 'INVITATION', 1790002434000, '\xb2c2e7d8575c3e03705cad8f6ff6c95b7f28d115b5e95a7ba0634794111b2991', 0, 'invited@example.com', NULL, NULL, 1, 1790002434000, 1790607234000, NULL);
INSERT INTO public.actions VALUES ('01a0c450-6c00-7001-83a9-4b518574fe6e', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'signUp', '01a0c450-6c00-7001-83a9-4b518574fe6e', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000000000, 1790000000000, 'PASSKEY', '01a0c450-6c00-7004-8387-460002e5edfd', 'pop user mfa', '01a0c450-6c00-7007-8c93-a79adcd0a055', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c450-6c00-7019-97b6-dd3361f7be01', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'signUp', '01a0c450-6c00-7019-97b6-dd3361f7be01', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000000000, 1790000000000, 'EMAIL_OTP', '01a0c450-6c00-7020-8285-1b83a5368508', 'otp', '01a0c450-6c00-7028-835f-84823b5b24f7', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c450-e130-700b-8e8a-4092c76de3f0', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'signIn', '01a0c450-e130-700b-8e8a-4092c76de3f0', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7004-8387-460002e5edfd', 'pop user mfa', '01a0c450-e130-700e-a4fc-41b1cb6d7422', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c450-e130-7010-8ddb-bb220fe4fce0', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'signIn', '01a0c450-e130-7010-8ddb-bb220fe4fce0', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7004-8387-460002e5edfd', 'pop user mfa', '01a0c450-e130-7013-b83e-eb8455bf4247', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7001-af7f-3a62fcaa3926', '01a0c45a-0cd8-7002-97b9-8fe519a6e6ce', 'signUp', '01a0c45a-0cd8-7001-af7f-3a62fcaa3926', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","realUserStatus":2}', 1790000631000, 1790000631000, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7004-9a84-da8ebb0c44bf', 'fed', '01a0c45a-0cd8-7009-96a4-3c5e9bf63e1a', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-700c-88b2-83ddaf76e38c', '01a0c45a-0cd8-700d-aa45-16cd5fc8ab90', 'signUp', '01a0c45a-0cd8-700c-88b2-83ddaf76e38c', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'GUEST', '01a0c45a-0cd8-700f-9855-866152d25c8a', 'pop', '01a0c45a-0cd8-7012-b95e-90b514bfa763', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7014-811c-4d9c8887e9bb', '01a0c45a-0cd8-7015-ab07-196b2c602b2a', 'signUp', '01a0c45a-0cd8-7014-811c-4d9c8887e9bb', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'GUEST', '01a0c45a-0cd8-7017-af96-ffa348cb3c60', 'pop', '01a0c45a-0cd8-701a-82be-8e40ca92644d', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-701e-94db-3045ca26eff1', '01a0c45a-0cd8-701f-800a-86601057f9cc', 'signUp', '01a0c45a-0cd8-701e-94db-3045ca26eff1', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'OIDC_PROVIDER', '01a0c45a-0cd8-7022-a882-3a6373621603', 'fed', '01a0c45a-0cd8-7026-893b-9290db2a1d9e', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-702b-821a-7da00fa95919', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'signUp', '01a0c45a-0cd8-702b-821a-7da00fa95919', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7033-9ec7-ba64342cb00d', 'otp', '01a0c45a-0cd8-7035-9fa6-d63e0efac44b', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-703e-8351-c016c0991308', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'signIn', '01a0c45a-0cd8-703e-8351-c016c0991308', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7033-9ec7-ba64342cb00d', 'otp', '01a0c45a-0cd8-7043-b06d-442f988c65dc', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7045-a075-97db21c50dd6', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'signIn', '01a0c45a-0cd8-7045-a075-97db21c50dd6', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7033-9ec7-ba64342cb00d', 'otp', '01a0c45a-0cd8-704c-a3f3-36e75206fd3a', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c463-3880-7002-988b-075649d007d8', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'signIn', '01a0c463-3880-7002-988b-075649d007d8', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790001232000, 1790001232000, 'EMAIL_OTP', '01a0c45a-0cd8-7033-9ec7-ba64342cb00d', 'otp', '01a0c463-3880-7009-abe9-6c7014e73ed8', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c46c-6428-7001-8818-194b84eea9e7', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'signIn', '01a0c46c-6428-7001-8818-194b84eea9e7', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790001833000, 1790001833000, 'EMAIL_OTP', '01a0c45a-0cd8-7033-9ec7-ba64342cb00d', 'otp', '01a0c46c-6428-7008-9951-17ee82339071', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7001-8693-2469c0afd4ca', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'withdraw', '01a0c475-8fd0-7001-8693-2469c0afd4ca', 'backend', 'REVIEW_REQUIRED', '{"custom":{"amount":5000},"ruleIDs":["large"]}', 1790002434000, 1790002434000, NULL, NULL, '', NULL, 0, NULL, NULL);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7003-b309-a854a03209ea', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'view', '01a0c475-8fd0-7003-b309-a854a03209ea', 'backend', 'CHALLENGE_SUCCEEDED', '{"deviceID":"tablet"}', 1790002434000, 1790002434000, 'PASSKEY', '01a0c450-6c00-7004-8387-460002e5edfd', 'pop user mfa', NULL, 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7007-9550-bfcf0ce3b9ff', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'transfer', 'consumed', 'backend', 'CHALLENGE_SUCCEEDED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}]}', 1790002434000, 1790002434000, 'PUSH', '01a0c450-6c00-700d-9901-35771b4b0e9d', 'pop user mfa', NULL, 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7010-b532-febc5a3cec7e', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'signUp', '01a0c475-8fd0-7010-b532-febc5a3cec7e', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790002434000, 1790002434000, 'PASSKEY', '01a0c475-8fd0-7013-a8c6-f79e6843ff7d', 'pop user mfa', '01a0c475-8fd0-7016-82ee-f79942a27588', 0, 0, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-701e-88a7-4bc181950a42', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'signIn', '01a0c475-8fd0-701e-88a7-4bc181950a42', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790002434000, 1790002434000, 'EMAIL_OTP', '01a0c475-8fd0-7019-9695-16219c09bb4c', 'otp', '01a0c475-8fd0-7023-a8c9-56cced1cdd1f', 0, 0, 1);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-702d-b38d-7faad59b4650', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'transfer', '01a0c475-8fd0-702d-b38d-7faad59b4650', 'backend', 'CHALLENGE_REQUIRED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}]}', 1790002434000, 1790002434000, NULL, NULL, '', NULL, 0, NULL, NULL);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7040-8d22-06ce1e58c000', '01a0c475-8fd0-7041-ab1a-34efb6fb1d4d', 'signUp', '01a0c475-8fd0-7040-8d22-06ce1e58c000', 'signUp', 'CHALLENGE_SUCCEEDED', '{"exemptions":[{"epochs":[0,1],"revisions":{}}],"ipAddress":"127.0.0.1","realUserStatus":2}', 1790002434000, 1790002434000, 'APPLE_ID_TOKEN', '01a0c475-8fd0-7043-9a57-4d542de2ad18', 'fed', '01a0c475-8fd0-7048-affe-514c11ae2a75', 0, 0, 0);
INSERT INTO public.admin_invitations VALUES ('\x50624c719df8e40d91f6fbb55505f7e9f7893d0bc13c4633ad5cffc24552abeb', 'second', 1790003334000, 'owner');
INSERT INTO public.admin_sessions VALUES ('\x36ec5b2dc75b24144a65357cdf4e7c722bccf3f645aeed60dc9ab220e2ef8293', '01a0c450-e130-701a-a54e-b2b0895bb65f', 1790028830000);
INSERT INTO public.admins VALUES ('01a0c450-e130-701a-a54e-b2b0895bb65f', 'root', '\xe9d1f0e930378113ae559d772e0d2c833ee48395', '\xa5010203262001215820392f58305fadff5fadcb4bc24095315e01d9b338412df1ed1c9268712e2bce5622582047b326d70665802aa8e114d745d21603beb626535756463cae5967bb125f29cc', '\xf6c3a6698331ced4ee757904f6b212b3', 0, 1, 1790000030000, 1790000030000, 'owner');
INSERT INTO public.apple_accounts VALUES ('01a0c45a-0cd8-7004-9a84-da8ebb0c44bf', NULL, 1790087031000);
INSERT INTO public.approvals VALUES ('push_vtWHytfAYjKX3r8fhtOVvE5MHEFL8SKR', 'PUSH', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', '\x7b2261757468656e74696361746f724944223a2230316130633435302d366330302d373030642d393930312d333537373162346230653964222c2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226c656164223a226261636b656e64222c226e756d626572223a223331222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633437352d386664302d373030372d393535302d626663663063653362396666222c22757365724944223a2230316130633435302d366330302d373030322d396633622d373463663038633964356461227d7d7d', '\x4a55703445304a4d697578583a4f698df97eabb4478bb5f4c94800decbf37d13d625eb9c6b5009c888988686f822423a28b8fe3167094f3159815b6584cb4abb1926a4e53c1d0394448ea27db9e7d57bae7f0738e3e0559f21c0f897e502f4ded0fce4ae31ab0b999240798167f1562cf33475796d3b9fc984be9ba457f6f439e68f9df99a8a38f0091bf385a30b2c26e3e2756428f8a49493503e6affc0f7d18e61c2941d424deeab85f0e9c72dc1bc1f9728252ab75955b4d8b314ff42b9ebd69e8dae30256db5a146e86d30a4b6fe9296cbd21a77c159be62d018a72a0e10c2f61805dac4cd2ccf009b5d3d9edc189be12e5f1ccfc82e431e72372dfaa8a64708fd504ca5a40e87a16255772747b9fd47e34517768da47add5be7bd257ac781e9983c774904aac0892566f19b30e49e2d643f8dc56d1d7b688583bb9edfc45c778ceb6c98511461830d964bf024a11e334f0ce0039b6bba808085188fea316570be5a7dcefcfba73548caef470e1fde3036e5423102585a6e8bfd16b60cd7fe4204a1e8a2626f93c65dd287347dcdbf2ad5bfe790c4e3a372a2549ee862cb6fb8c0eb80e0751b9b366eda611b11d4d4f566e6c4e401bbaa8045baeebc3e4c1c155f274dd3484b19f74545cfa369ed60868573aee152db60d2136f07c333b078a3a11780f42b4b23b9c871aff6d115287b83ff423050758c2ff9418890aed0b1344d4e628bd2183c918df804a5818d41b92175ec37cd42d83d7cca29dc55c512680268b12c5e23be83e587a9fe59ef6c005978cbba570d84f082c74fe4ac3d9b90cb0164ac460948c4be94b08ecc0dd0186c6c8effa09dd888fe14fdb5880be9c6431141e8e47872c2432e54de02b35290c2654f328bed0f5ebf19089b0c94fc5fc721525360a577e02aae71a2ddbf2fa65c243a45846d5aa3cc2c00051c62d37077dbc0f12db6aab5e26a8f8f0e0e690c69bfc660bd88172392c83fa69da9319bc92866e892201c073805e152f3843d076024118d32327c65929cd2b29d63a78f4e1c5ca740ab71afdd9bcf650b7f223914cee7649161df230b5a4717fd6dd1a237439adc28b7a9d1b9b30d589cd1888543ee13f4e690602ed92fe35ce17d3af95c6ed1e37318ab89107712278bc35026bc79ea0bef7b5cf45b24fcfbc5ba7f3a3a654f3bba5c14dee237887d4da835ed8fac3cb5442a73404e8d0de96852fef627a333bc09d5d52379cde420ad64c1100af875ae4aa0132546e770fbf899cafe585f158b6cb13d159f9d96e0e9c3a76bf756a7c9c6a1446db72febf30130031d1abe4f8ee2965f06a4bd722e9e927fa7f942f294245fd01f7669eef3cc26a3e7b84c69552a1a9d55a9c0d907ac7466ea6c71dcbfefb85bfb98086bce28aa004af84bc804f4ead036bbb8092cc2e059a2760bbaccf458a639a853c06bfdf54b0b4e59cabaf4b0ad28580aad7852594d472e64905935a4fe1e419b39d2e07bc5c9a74159897ecc094d1459cd65bd972aa55bc33b23372cbb02587d8e4dd64d9e0c83a30db3b5a932f55bc60546815d20ca55be237a02a5d307b5b7c9dd8dd97f504671c9d222981165f2dded60bab03b2c708e25266c1f141bd064452e7c0f13503811f1a14509d92e8d286df4', 1790002734000);
INSERT INTO public.approvals VALUES ('push_lrydYDUUUY2Ro4V09Zoy4rkhlQVngHqV', 'PUSH', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', '\x7b2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226c656164223a226261636b656e64222c226e756d626572223a223634222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633437352d386664302d373032642d623338642d376661616435396234363530222c22757365724944223a2230316130633435302d366330302d373030322d396633622d373463663038633964356461227d7d7d', NULL, 1790002734000);
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7001-9e2f-2b5d547c6d06', '', 'server.imported', 1790000000000, 'command', NULL, NULL, '{"added":"1","extended":"0"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7005-a4d0-267e312e2dac', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7006-983e-5a620926109b', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7004-8387-460002e5edfd","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7008-81d7-003eeb01b5d0', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'sign_in', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-7001-83a9-4b518574fe6e","origin":"signUp","sessionId":"01a0c450-6c00-7007-8c93-a79adcd0a055","userAuthenticatorId":"01a0c450-6c00-7004-8387-460002e5edfd","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-700b-adfc-c4a039cad656', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'user.updated', 1790000000000, 'client', '127.0.0.1', NULL, '{"fields":"preferences"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-700f-a449-cb5836bd1258', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-700d-9901-35771b4b0e9d","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7013-a316-9b53ad147946', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7011-b634-b46e9b340aa5","verificationMethod":"QR_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7017-9492-513a78576587', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7015-a471-ca11b8a8a237","verificationMethod":"IN_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-701e-9894-674c960ee34d', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-701f-a867-fe6859c0d4f9', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'user.updated', 1790000000000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7021-a4a0-6d8292316883', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7020-8285-1b83a5368508","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7022-8755-91b53f2c6805', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'action.passed', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-7019-97b6-dd3361f7be01","origin":"signUp","userAuthenticatorId":"01a0c450-6c00-7020-8285-1b83a5368508","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7025-ba51-d7d22b13771c', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7024-bc26-fc37d44ed8b8","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7029-a6d0-8da9dc7bce56', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'session.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c450-6c00-7019-97b6-dd3361f7be01","sessionId":"01a0c450-6c00-7028-835f-84823b5b24f7"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7001-b6a9-78dcf909d7f4', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-702a-9046-a9244c322b28","verificationMethod":"AUTHENTICATOR_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7005-ac51-a7925303e39c', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-7004-b574-092a1f14f296","verificationMethod":"SECURITY_KEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7009-b7cc-74068dc53f45', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-7008-8eb5-72f9587a4710","verificationMethod":"RECOVERY_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-700c-942f-2bedece7aec4', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-700b-8e8a-4092c76de3f0","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7004-8387-460002e5edfd","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-700f-8d45-74592635f917', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c450-e130-700b-8e8a-4092c76de3f0","sessionId":"01a0c450-e130-700e-a4fc-41b1cb6d7422"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7011-a94e-a4e873819463', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-7010-8ddb-bb220fe4fce0","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7004-8387-460002e5edfd","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7014-9b77-16a6e3adfae9', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'session.created', 1790000030000, 'backend', '127.0.0.1', NULL, '{"channel":"server","idempotencyKey":"01a0c450-e130-7010-8ddb-bb220fe4fce0","sessionId":"01a0c450-e130-7013-b83e-eb8455bf4247"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7017-960b-06f826812777', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"wiki","sessionId":"01a0c450-e130-7015-9523-220ba3543008"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7019-8184-edcf7eba4214', '', 'admin.invited', 1790000030000, 'command', NULL, NULL, '{"name":"root","role":"owner"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701c-99ef-519fa3e9233c', '', 'admin.created', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-701a-a54e-b2b0895bb65f","role":"owner"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701d-a441-29e742089960', '', 'admin.signed_in', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-701a-a54e-b2b0895bb65f"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701f-8aab-2a1e64524273', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"activeAt":"2026-09-21T14:23:50.000Z","key":"signing"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7021-beaa-dc503c1f1799', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"master"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7023-9396-959d2a688435', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"secret","step":"begun"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7005-a88f-3e251b0fe481', '01a0c45a-0cd8-7002-97b9-8fe519a6e6ce', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7006-9725-4ac6ae62c031', '01a0c45a-0cd8-7002-97b9-8fe519a6e6ce', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName givenName familyName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7007-9aa2-e4a8e6ca87bd', '01a0c45a-0cd8-7002-97b9-8fe519a6e6ce', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7004-9a84-da8ebb0c44bf","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-700a-a950-3115315373a0', '01a0c45a-0cd8-7002-97b9-8fe519a6e6ce', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7001-af7f-3a62fcaa3926","origin":"signUp","sessionId":"01a0c45a-0cd8-7009-96a4-3c5e9bf63e1a","userAuthenticatorId":"01a0c45a-0cd8-7004-9a84-da8ebb0c44bf","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7010-9fe0-c0107f09b352', '01a0c45a-0cd8-700d-aa45-16cd5fc8ab90', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7011-89d8-07c7e5c496c0', '01a0c45a-0cd8-700d-aa45-16cd5fc8ab90', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-700f-9855-866152d25c8a","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700a-89c5-2d6700e7d8b8', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'action.push_sent', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7013-9961-82e0166fb020', '01a0c45a-0cd8-700d-aa45-16cd5fc8ab90', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-700c-88b2-83ddaf76e38c","origin":"signUp","sessionId":"01a0c45a-0cd8-7012-b95e-90b514bfa763","userAuthenticatorId":"01a0c45a-0cd8-700f-9855-866152d25c8a","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7018-8eaa-12281b3cc886', '01a0c45a-0cd8-7015-ab07-196b2c602b2a', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7019-bb6b-bb88b0c65a0e', '01a0c45a-0cd8-7015-ab07-196b2c602b2a', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7017-af96-ffa348cb3c60","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701b-8ae0-0843773d4110', '01a0c45a-0cd8-7015-ab07-196b2c602b2a', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7014-811c-4d9c8887e9bb","origin":"signUp","sessionId":"01a0c45a-0cd8-701a-82be-8e40ca92644d","userAuthenticatorId":"01a0c45a-0cd8-7017-af96-ffa348cb3c60","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701d-9691-15ef82cc8496', '01a0c45a-0cd8-7015-ab07-196b2c602b2a', 'session.ended', 1790000631000, 'client', '127.0.0.1', NULL, '{"reason":"signed_out","sessionId":"01a0c45a-0cd8-701a-82be-8e40ca92644d"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7023-b7a8-a3cfc309d506', '01a0c45a-0cd8-701f-800a-86601057f9cc', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7024-a72e-e446d5b89f8b', '01a0c45a-0cd8-701f-800a-86601057f9cc', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7025-9497-a89321522669', '01a0c45a-0cd8-701f-800a-86601057f9cc', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7022-a882-3a6373621603","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7027-b79e-3c8446679830', '01a0c45a-0cd8-701f-800a-86601057f9cc', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-701e-94db-3045ca26eff1","origin":"signUp","sessionId":"01a0c45a-0cd8-7026-893b-9290db2a1d9e","userAuthenticatorId":"01a0c45a-0cd8-7022-a882-3a6373621603","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-702a-bbcd-8d505027d2af', '01a0c45a-0cd8-701f-800a-86601057f9cc', 'authenticator.created', 1790000631000, 'backend', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7029-8f29-262ddce459a0","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7031-b0a7-7928314b7e48', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7032-843d-714b57b1d763', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7034-b898-f169fc4f38be', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7033-9ec7-ba64342cb00d","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7036-964a-07ccfcc22a50', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-702b-821a-7da00fa95919","origin":"signUp","sessionId":"01a0c45a-0cd8-7035-9fa6-d63e0efac44b","userAuthenticatorId":"01a0c45a-0cd8-7033-9ec7-ba64342cb00d","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703b-af16-623664b49991', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7038-b335-03fd6b944f84","verificationMethod":"SMS"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703d-a64f-5c537e84754a', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"phoneNumber phoneNumberVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7044-8fd0-0801a3c83300', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'sign_in', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-703e-8351-c016c0991308","origin":"signIn","sessionId":"01a0c45a-0cd8-7043-b06d-442f988c65dc","userAuthenticatorId":"01a0c45a-0cd8-7033-9ec7-ba64342cb00d","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-704a-9949-87a631eed393', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-7045-a075-97db21c50dd6","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7033-9ec7-ba64342cb00d","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-704d-b43d-7137f15631c1', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c45a-0cd8-7045-a075-97db21c50dd6","sessionId":"01a0c45a-0cd8-704c-a3f3-36e75206fd3a"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7050-ae68-0d0a1bf90494', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"notes","sessionId":"01a0c45a-0cd8-704e-a2ec-ab5cd76bee21"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7007-8ddf-366c2b8e1c0f', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'action.passed', 1790001232000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c463-3880-7002-988b-075649d007d8","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7033-9ec7-ba64342cb00d","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700a-b9ae-1ef89d0e840f', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'session.created', 1790001232000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c463-3880-7002-988b-075649d007d8","sessionId":"01a0c463-3880-7009-abe9-6c7014e73ed8"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700d-b217-a3e949e1fc64', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'session.created', 1790001232000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"reader","sessionId":"01a0c463-3880-700b-99e1-de995c35fbc4"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-7006-9391-afe83726db23', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'action.passed', 1790001833000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c46c-6428-7001-8818-194b84eea9e7","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7033-9ec7-ba64342cb00d","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-7009-81a6-01452699bcf8', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'session.created', 1790001833000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c46c-6428-7001-8818-194b84eea9e7","sessionId":"01a0c46c-6428-7008-9951-17ee82339071"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-700c-af46-1917cea829b5', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'session.created', 1790001833000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"reader","sessionId":"01a0c46c-6428-700a-bb5c-2a8be21634b0"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7002-8df4-687f17a055ee', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"withdraw","idempotencyKey":"01a0c475-8fd0-7001-8693-2469c0afd4ca","origin":"backend","state":"REVIEW_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7004-9daa-db1b7d5c3a9f', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c475-8fd0-7003-b309-a854a03209ea","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7006-a09d-f54c811a0c03', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c475-8fd0-7003-b309-a854a03209ea","origin":"backend","userAuthenticatorId":"01a0c450-6c00-7004-8387-460002e5edfd","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7008-8c5e-879283efec41', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700d-b14d-6609987741cb', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","userAuthenticatorId":"01a0c450-6c00-700d-9901-35771b4b0e9d","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700f-bb13-8d81a183b13a', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'action.consumed', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7014-976d-e0e0015b86df', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'user.created', 1790002434000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7015-b368-7afa0e6f90e0', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7013-a8c6-f79e6843ff7d","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7017-94eb-a0dd0c16d930', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'sign_in', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c475-8fd0-7010-b532-febc5a3cec7e","origin":"signUp","sessionId":"01a0c475-8fd0-7016-82ee-f79942a27588","userAuthenticatorId":"01a0c475-8fd0-7013-a8c6-f79e6843ff7d","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-701c-b500-db85fc7e99bc', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7019-9695-16219c09bb4c","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-701d-8f3f-542d579934b1', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7024-95c1-da2acf15fe00', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'sign_in', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c475-8fd0-701e-88a7-4bc181950a42","origin":"signIn","sessionId":"01a0c475-8fd0-7023-a8c9-56cced1cdd1f","userAuthenticatorId":"01a0c475-8fd0-7019-9695-16219c09bb4c","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7028-b36f-893d89791410', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'recovery.started', 1790002434000, 'client', '127.0.0.1', NULL, '{"availableAt":"2026-09-24T14:53:54.000Z"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7029-a722-72e18c838d4d', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7026-99dd-bbd620a6768a","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-702c-9683-bb90de959d68', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'authenticator.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"mustBeChanged","userAuthenticatorId":"01a0c475-8fd0-7026-99dd-bbd620a6768a","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-702e-8d08-8bd7a1685dfd', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c475-8fd0-702d-b38d-7faad59b4650","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7030-8886-062831ccaa01', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'action.push_sent', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c475-8fd0-702d-b38d-7faad59b4650","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7036-ac30-8de2051d6bce', '', 'admin.invited', 1790002434000, 'command', NULL, NULL, '{"name":"second","role":"owner"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7039-80aa-eacec549050f', '01a0c475-8fd0-7038-8fac-ed5a0eb4c09f', 'user.created', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-703b-9e5f-2749a7796021', '01a0c475-8fd0-7038-8fac-ed5a0eb4c09f', 'user.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"email"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-703d-8869-ab1601ca3209', '01a0c475-8fd0-7038-8fac-ed5a0eb4c09f', 'invitation.issued', 1790002434000, 'backend', '127.0.0.1', NULL, '{"invitationId":"01a0c475-8fd0-703a-8e77-ff62daa0e791"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7044-bccc-7b83a13b9ffb', '01a0c475-8fd0-7041-ab1a-34efb6fb1d4d', 'user.created', 1790002434000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7045-9aac-38551d2bbbe0', '01a0c475-8fd0-7041-ab1a-34efb6fb1d4d', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName givenName familyName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7046-a4e0-5516e8e843b4', '01a0c475-8fd0-7041-ab1a-34efb6fb1d4d', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7043-9a57-4d542de2ad18","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7049-a7d1-0d4977477fc0', '01a0c475-8fd0-7041-ab1a-34efb6fb1d4d', 'sign_in', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c475-8fd0-7040-8d22-06ce1e58c000","origin":"signUp","sessionId":"01a0c475-8fd0-7048-affe-514c11ae2a75","userAuthenticatorId":"01a0c475-8fd0-7043-9a57-4d542de2ad18","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-704d-bc3b-8fed504ee3f0', '01a0c475-8fd0-7041-ab1a-34efb6fb1d4d', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-704c-9315-16e268d0b7d6","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7005-b5fc-a85af3a1faab', '01a0c475-8fd0-7041-ab1a-34efb6fb1d4d', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7006-b961-83ea5d9b172a', '01a0c475-8fd0-7041-ab1a-34efb6fb1d4d', 'authenticator.deleted', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7043-9a57-4d542de2ad18","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700a-83b0-b2ee5b278ad1', 'blocked', 'user.created', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700c-a9a7-397b227f9c90', 'blocked', 'user.terms_accepted', 1790002434000, 'backend', '127.0.0.1', NULL, '{"version":"1"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700d-ba8c-330184a3274e', 'blocked', 'user.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"displayName givenName familyName pictureUrl custom preferences acceptedTerms"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700e-b7f3-627b9b58cd2d', 'blocked', 'user.blocked', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700f-8cb1-71461ffb5532', 'blocked', 'session.ended', 1790002434000, 'backend', '127.0.0.1', NULL, '{"count":"0","reason":"user_blocked"}');
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7002-8f8b-86f33178f7a3', 'imported', 'EMAIL_OTP', NULL, 'imported@example.com', NULL, 'null', NULL, 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7003-8e06-8abfcf9ff7d2', 'imported', 'PASSWORD', NULL, NULL, NULL, 'null', '\x643072317a43357166454e673aca55d87e5f0e3582140b27d5292885dcc25ebf888f2bad43de868b3ad2a47250c24128f024144c0377d9be0638bc5a8fd60132e9c87bf9226f1aef5b271a7a0fa755addb200385986ad865c30decafbf661c3b7461f9d6b0810b466c', 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7004-8387-460002e5edfd', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790000000000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-700d-9901-35771b4b0e9d', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'PUSH', NULL, NULL, 'device:PUSH:fa523435a69bb41a93128c20ea88f18214973171bb0109282ffb0bc95b131a6a', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEUavCP+nBQWQ35XMupCPfaXc+87TRW21+Or0Fcac8R+hksg1NB86JyP+OVd33W8wzeSJd+YoC5OaQdwREUQp6Xw=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":1,"environment":"development","point":"BHxuKj/JwMeXrQORCDN9KKZBHzaIQcJ0j/aEvVMrBC1adwXhq019Q8CRUcYRAE5ihrw29gUQ6uqxnVWcVY5jV3I=","receipt":"c2ltdWxhdGVk"},"device":{"id":"f240bd3a36c2c64fd575d3dafb43f85e","name":"iPhone","platform":"ios"},"polls":1,"protection":"BIOMETRICS","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEZsRBbyHY1om3MU1QllhS9s3kkoPitsLhAHQEZjjQAdgHWYoUUk+oDzPohE0ft7dzFyWI7BenBcpq7I2O+XKYjQ=="},"push":{"environment":"sandbox","registeredAt":"2026-09-21T14:13:20.000Z","token":"0707070707070707070707070707070707070707070707070707070707070707","topic":"dev.latchkey.demo"}}', NULL, 1790000000000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7011-b634-b46e9b340aa5', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'QR_CODE', NULL, NULL, 'device:QR_CODE:2634421ba9250b2704ea86b1ca522f64bfa956bafdbcf3592ed5f7d8fe36c3a2', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEj0pmdVC0Q/UX+jdxSd9+TYT+ZUf1VUB9iJOyG6t/vRIw7MkXrVdBRq9EEVwNCEXcMpLPztnvS06d7al7EFjcfQ=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BLDGCNIcqjdspXhukexJalrqxCKXEfyZndG+ZeAi75mzIH4VqhdoLVNRlO13jC4bluGDDRaQipkuszIamY/MuaQ=","receipt":"c2ltdWxhdGVk"},"device":{"id":"f240bd3a36c2c64fd575d3dafb43f85e","name":"iPhone","platform":"ios"},"polls":0,"protection":"NONE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEP9aLCLSf1ZHCsDutfl0+XyX6BKZqoZwozsfNHZ1/gPhuKbzNJEXyyV7fVxAMoR5/2HkIp0/BKLQmmS1jRKu5wQ=="}}', NULL, 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7015-a471-ca11b8a8a237', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'IN_APP', NULL, NULL, 'device:IN_APP:96a4e4b126c8941b391f8c9a5cb3c0fc19fb0e7fe467e4254b5afe1209141334', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE259TDP0OcM4rd5zEvqI2Gc2XaFE51pQWirXCCDf7/mXww+QWfeMXlTMzu0J+dmJV95GXOOZB4vnjPVrusrHMLg=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BDuPs0QkBsyMOFtIU5crrzFWbEZ/5piNGh/sr4ASWbX/u/WgvnllpTCUjV8euKlpqBVJgUM/tkH04NOYA8Bwjsg=","receipt":"c2ltdWxhdGVk"},"device":{"id":"f240bd3a36c2c64fd575d3dafb43f85e","name":"iPhone","platform":"ios"},"polls":0,"protection":"BIOMETRICS_OR_PASSCODE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEO2ahWuPdAGZXnoBW8QnOObDxmUNBsCZ3CeSnq3qh0uCzG/6D5JFwOD9t8QASokRiQJWlSBt0PvoEf0FLQr4ZqQ=="}}', NULL, 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7020-8285-1b83a5368508', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'EMAIL_OTP', NULL, 'grace@example.com', NULL, 'null', NULL, 1790000000000, 1790000000000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7024-bc26-fc37d44ed8b8', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'PASSWORD', NULL, NULL, NULL, 'null', '\x643072317a43357166454e673ab0e67f163f315d0158a07e1fbb381d36f7b98799a2fe0b2a532c238ff005bf6d6748fbdedf0b5104ef1179fee70bc7875006ad0095cda38e7ead78004deed11080b6e587b8d8cf4f4a8f445b6e0b8950b1122d3cad575aa1b0d91d33a3eeffc9b607098f4483e4c9cdc4291b42e82e3320e8e1d038a976eb06158f8254f0f22ee6', 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-702a-9046-a9244c322b28', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'AUTHENTICATOR_APP', NULL, NULL, NULL, 'null', '\x643072317a43357166454e673a864b63a12340297bc0a520796d8cf35949eed7c52eb721a84546645dee595bc255733df540c12bd4a08f6a144b0aa4ff79510ec9da5be9dc32dec4f68307b82fdda756f172e1bdfb7377efcb815b79cd1e66b78473a6f169ea4f1e4986e348ebd3ca556425c1c220f36504', 1790000030000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-7004-b574-092a1f14f296', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'SECURITY_KEY', NULL, NULL, NULL, 'null', NULL, 1790000030000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-7008-8eb5-72f9587a4710', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'RECOVERY_CODE', NULL, NULL, NULL, '{"salt":"c_sUUF37NfBoIgADboi2DQ"}', '\x643072317a43357166454e673aedb9a77c30d3e1a8d516f68ef5d1cab475fc9fb8a9899850a9c8a9fafd4e2d61d9ba90456efa26d992c319a79fa21ee209a8f70e9f6abd0e34496fccd7e5918d001660da3523851b1ea592fa564f97c2471855c35456fcf18ac45ce0f07a5e8b55faf41a7a6f36cd0f7a5aad5bec6767258b9f3bba10937fea2649de36d2616189160efab92281b6db9203373afaf2898a4bb8e81b46737a8aa57e7b59a397d9b774d26ad019e2a16768fac57db9e82027c250fea82ea18d0d6f1e9c69487313959e5cdf294994ebf6b299fcff03a3b323f9cfdd04525c146dab281512db254ecfdb7571483dfffe89dfbe1cd5c1b2a909f5bc2ab3500c735880fd20986f37090ba4e858ec2cc3f827387fea9cdf674d656d7e440b241f214b4ef2642fb7b4b8f2d344772be0c4130593cae10ed1b3b89b1b99b235f00f4e8ba532937dd84814e12fe6197ce9f70b62caa118d78e14ebae0d4d7449b30978fd7d6f7dd922e61a0c63e259eb14b3ecfea89bb2a45432c4dab07527c26fb6fffac7c4acf3f1492ea766b5e2138d2632e6a798a86a960b7cd305fae77a12a233ac51bef661a3aef2e942e27f239be1c29fc99e1d24c2d5fe4809bcfec2c96359e828de4290e6447773f3b224fe29315a5e3277469b8977de980124401576d78290a0caea6b8680a2e92e469934acb1f6fd', 1790000030000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7004-9a84-da8ebb0c44bf', '01a0c45a-0cd8-7002-97b9-8fe519a6e6ce', 'APPLE_ID_TOKEN', NULL, NULL, 'apple:001234.1df6528d1cf7098f1e9aa1c328abd23b.0042', '{"consentedAt":"2026-09-21T14:23:51.000Z","email":"d6562275d2@privaterelay.appleid.com","isPrivateEmail":true,"realUserStatus":2}', '\x4a55703445304a4d697578583a9550a2a5da6749cb4b9c9f6056d816e85ddeec9468b8c31c387af9b0813bdeee44b00f02ec08959a3de9e6f51a9a106a5a91f7e5e12597d241b45a6d62a357593106cb2a3cd7b95435b7e0d78b768e4179545ca5619a84191f6d9cbbaa02da0a829e3ff3f216c4d25b0755d6888de2eec5b2e587e1384687ad56fa09b0872ccf2a65c586a063f4cfecdba2bc4466fbdbc67d2d59c67fa7a6a1772138c8eeddcff0acf92a1dc4d100c170b4', 1790000631000, 1790000631000, 0, 'd6562275d2@privaterelay.appleid.com');
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-700f-9855-866152d25c8a', '01a0c45a-0cd8-700d-aa45-16cd5fc8ab90', 'GUEST', NULL, NULL, 'guest:myPAgfWwP6Bl5fZpEAq_kN2phxMKvoBDxiEPyDvkKLw', 'null', NULL, 1790000631000, 1790000631000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7017-af96-ffa348cb3c60', '01a0c45a-0cd8-7015-ab07-196b2c602b2a', 'GUEST', NULL, NULL, 'guest:CvfTigSdBNmvPK2ScNkmcJ93wmkya1Ei15fXVmzXqC0', 'null', NULL, 1790000631000, 1790000631000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7022-a882-3a6373621603', '01a0c45a-0cd8-701f-800a-86601057f9cc', 'OIDC_PROVIDER', NULL, NULL, 'github:42', '{"email":"lin@example.com","name":"GitHub","provider":"github"}', NULL, 1790000631000, 1790000631000, 0, 'lin@example.com');
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7029-8f29-262ddce459a0', '01a0c45a-0cd8-701f-800a-86601057f9cc', 'OIDC_PROVIDER', NULL, NULL, 'oidc:https://localhost/acme lin at acme', '{"name":"acme","provider":"acme"}', NULL, 1790000631000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7033-9ec7-ba64342cb00d', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'EMAIL_MAGIC_LINK', NULL, 'max@example.com', NULL, 'null', NULL, 1790000631000, 1790001833000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7038-b335-03fd6b944f84', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'SMS', NULL, '+447700900123', NULL, 'null', NULL, 1790000631000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7013-a8c6-f79e6843ff7d', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790002434000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7019-9695-16219c09bb4c', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'EMAIL_OTP', NULL, 'recovering@example.com', NULL, 'null', NULL, 1790002434000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7026-99dd-bbd620a6768a', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'PASSWORD', NULL, NULL, NULL, '{"isExpired":true}', '\x4a55703445304a4d697578583a71c8ad18f8cab5e37b92ef72d005c464ff3fbaba66a5d5cf6ade72eb495346393bb35a7f23781d4b3c395837aec8166b4039d8563067022cc101f76ec38e9f4fd077610a7bfdb0c64d90f6ac7e4601431b06858a73b3395f0caef658f73d26daf7236f6b9df2264e66c32f33af89fc23c8253877615337aeca2d673aca12dba349', 1790002434000, NULL, 1, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-704c-9315-16e268d0b7d6', '01a0c475-8fd0-7041-ab1a-34efb6fb1d4d', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790002434000, NULL, 0, NULL);
INSERT INTO public.codes VALUES ('01a0c475-8fd0-7031-8e51-79f92fd2c573:EMAIL_OTP', 'TbNh1n-jqTrouKnxFSck2o1_', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'JUp4E0JMiuxX', '\x7b22616374696f6e436f6465223a227369676e496e222c2261646472657373223a7b2274657874223a226d6178406578616d706c652e636f6d227d2c22637265617465644174223a22323032362d30392d32315431343a35333a35342e3030305a222c2265706f6368223a302c226964656d706f74656e63794b6579223a2230316130633437352d386664302d373033312d386535312d373966393266643263353733222c226973436f6e6669726d6564223a66616c73652c226d6574686f64223a22454d41494c5f4f5450222c226f726967696e223a7b22697041646472657373223a223132372e302e302e31227d2c22707572706f7365223a7b227369676e496e223a7b7d7d7d', 1790003034000);
INSERT INTO public.consumptions VALUES ('01a0c475-8fd0-7007-9550-bfcf0ce3b9ff', 1790002434000);
INSERT INTO public.counters VALUES ('sign-ups:site:127.0.0.1', 9, 1790003600000);
INSERT INTO public.counters VALUES ('sign-ups', 9, 1790003600000);
INSERT INTO public.counters VALUES ('profile-changes:7f88a4d20ba00ba1b71f6f82578a72de', 1, 1790000600000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000600000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790086400000);
INSERT INTO public.counters VALUES ('mail:anonymous:site:127.0.0.1', 8, 1790003600000);
INSERT INTO public.counters VALUES ('mail:anonymous', 8, 1790003600000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790000300000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790086400000);
INSERT INTO public.counters VALUES ('address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000001000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:app:user:7ec3718ab17bde241f5a8137bd1a59b4', 0, 1790000330000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:app:user:7ec3718ab17bde241f5a8137bd1a59b4', 0, 1790086430000);
INSERT INTO public.counters VALUES ('subject:eNzMCJZB36Dnnh-dQ3A8gA', 2, 1790000632000);
INSERT INTO public.counters VALUES ('address:CpZQzk7v_pf6ixkiJ5XDog', 1, 1790000632000);
INSERT INTO public.counters VALUES ('subject:LTqZpzr6B2x2urU-WJUNkw', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:elAdTKecfUEnQuKbmwfrfg', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:3nHiR0ddfZ4JQTxNany2Rw', 1, 1790000632000);
INSERT INTO public.counters VALUES ('address:wQ3UjsAaJJkpuNUWtCF_qQ', 1, 1790000632000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:Ddk9j1fXI6K3l7PNJU0KZw', 6, 1790087031000);
INSERT INTO public.counters VALUES ('address:Ddk9j1fXI6K3l7PNJU0KZw', 1, 1790001834000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:user:2ac3f71e81593a521704074e2b6f42f0', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sms:new', 1, 1790087031000);
INSERT INTO public.counters VALUES ('sms:open', 1, 1790087031000);
INSERT INTO public.counters VALUES ('sms', 1, 1790087031000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:phone:user:2ac3f71e81593a521704074e2b6f42f0', 0, 1790000931000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:phone:user:2ac3f71e81593a521704074e2b6f42f0', 0, 1790087031000);
INSERT INTO public.counters VALUES ('all-guesses:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 0, 1790087031000);
INSERT INTO public.counters VALUES ('address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790000632000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790002133000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790087031000);
INSERT INTO public.counters VALUES ('pushes:backend:7f88a4d20ba00ba1b71f6f82578a72de', 2, 1790003034000);
INSERT INTO public.counters VALUES ('sends:enrolment:email:user:93db9ff94199096835127ff9810c9908', 1, 1790003034000);
INSERT INTO public.counters VALUES ('sends:enrolment:email:address:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:enrolment:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790088834000);
INSERT INTO public.counters VALUES ('mail:enrolment:site:127.0.0.1', 1, 1790006034000);
INSERT INTO public.counters VALUES ('mail:enrolment', 1, 1790006034000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:email:user:93db9ff94199096835127ff9810c9908', 0, 1790002734000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:email:user:93db9ff94199096835127ff9810c9908', 0, 1790088834000);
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
INSERT INTO public.device_grants VALUES ('RWXLLHMV', '\xe7c9e987ffd27318830ac4bc568c6e979609f9ade20693bc1ffd32857a263d91', 1790003034000, '\x7b226465766963654e616d65223a226950686f6e65222c22697344656e696564223a66616c73652c226e6574776f726b223a223132372e302e302e31222c226f726967696e223a7b22697041646472657373223a223132372e302e302e31227d2c227065726d697373696f6e73223a7b227265736f7572636573223a5b5d2c2273636f706573223a5b5d7d2c227265717565737465644174223a22323032362d30392d32315431343a35333a35342e3030305a222c227468756d627072696e74223a225a434f585236413431554f34677a66346b446e4759747052736e5177576541305f6a775643724e6e554c49227d');
INSERT INTO public.evidence VALUES ('01a0c475-8fd0-7007-9550-bfcf0ce3b9ff', '{"appAttest":{"appId":"TEAMID1234.dev.latchkey.demo","assertion":"omlzaWduYXR1cmVZAEcwRQIhAJ1RM9StLrk8UpYYTkswSwmoiCJ5PVSuDcncnbZbc1x/AiAUVwCBiHk8j1tZtPk5DQ7LjznqCetqBKDzd4PxuGwtDXFhdXRoZW50aWNhdG9yRGF0YVkAJePiFF4CjDOEBE+Iaqo2PCzGLleKRsm4+Jarept/9PxFQAAAAAE=","environment":"development","publicKey":"BHxuKj/JwMeXrQORCDN9KKZBHzaIQcJ0j/aEvVMrBC1adwXhq019Q8CRUcYRAE5ihrw29gUQ6uqxnVWcVY5jV3I="},"keyProtection":"BIOMETRICS","publicKey":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEUavCP+nBQWQ35XMupCPfaXc+87TRW21+Or0Fcac8R+hksg1NB86JyP+OVd33W8wzeSJd+YoC5OaQdwREUQp6Xw==","recordedAt":"2026-09-21T14:53:54.000Z","signature":"MEYCIQC7k+yIWzjnrKnq6izYi2/IRiz52XVmPmCGez3M++1GaAIhANMHkxNH+Yqshxmk58okFFjgEeus2dPjQi//ufAyOOET","statement":"eyJhY3Rpb25Db2RlIjoidHJhbnNmZXIiLCJjaGFsbGVuZ2VJZCI6InB1c2hfdnRXSHl0ZkFZaktYM3I4Zmh0T1Z2RTVNSEVGTDhTS1IiLCJkZWNpc2lvbiI6ImFwcHJvdmUiLCJkZXRhaWxzIjpbeyJsYWJlbCI6IkFtb3VudCIsInZhbHVlIjoiNTAwLjAwIEVVUiJ9LHsibGFiZWwiOiJUbyIsInZhbHVlIjoiWm/DqyJ9XSwiaWRlbXBvdGVuY3lLZXkiOiJjb25zdW1lZCIsImlzc3VlciI6Imh0dHBzOi8vbG9jYWxob3N0IiwidHlwZSI6ImxhdGNoa2V5LmFwcHJvdmFsLnYxIiwidXNlcklkIjoiMDFhMGM0NTAtNmMwMC03MDAyLTlmM2ItNzRjZjA4YzlkNWRhIn0=","userAuthenticatorId":"01a0c450-6c00-700d-9901-35771b4b0e9d","verificationMethod":"PUSH"}');
INSERT INTO public.facts VALUES ('rp_id', 'localhost');
INSERT INTO public.facts VALUES ('secret_key_fingerprint', '2900d032ba355b671f242f99');
INSERT INTO public.facts VALUES ('clock', '{"era":0,"seen":"2026-09-21T14:53:54.000Z","trusted":"2026-09-21T14:53:54.000Z"}');
INSERT INTO public.facts VALUES ('tenant_id', 'c00e4bb13cd0c6375a30b1bcfdc3e150');
INSERT INTO public.facts VALUES ('database_id', '99ebce0975802b2af17e75f7');
INSERT INTO public.facts VALUES ('revision', '7');
INSERT INTO public.guests VALUES ('01a0c45a-0cd8-700d-aa45-16cd5fc8ab90', 1790000631000);
INSERT INTO public.guests VALUES ('01a0c45a-0cd8-7015-ab07-196b2c602b2a', 1790000631000);
INSERT INTO public.latchkey_migrations VALUES (1);
INSERT INTO public.latchkey_migrations VALUES (2);
INSERT INTO public.marks VALUES ('\xb8754450bf6b942dc6e0323c483cdcf1f4ee488ae32c5ceb3f6621685832fd74', 1790000300000);
INSERT INTO public.marks VALUES ('\xa14be27083a546e46ef2fff291b0b3492e960c8a65391acc08c94bd5c0e1048e', 1790000600000);
INSERT INTO public.marks VALUES ('\xd85b26ef1269ed7e67552722eead8cca788ad5dcbebee7663615b9642fc5836a', 1790000120000);
INSERT INTO public.marks VALUES ('\x5a3082ada242bfce52544729cd4aa9504582d4027cfee1fd642dbb72f7b16678', 1790000120000);
INSERT INTO public.marks VALUES ('\x851189e1f8da868e813e230d381f7d078606f1a46ba43f77cf9709947742c7af', 1824560000000);
INSERT INTO public.marks VALUES ('\xe8f48c35862fc8a4dc232c09ac18de8dce10576435b72bea5b426ff3807764c5', 1824560000000);
INSERT INTO public.marks VALUES ('\xe67845cc17c7e534f779adb347741bfc6d292705ef3fb5fe3be140c764120538', 1824560000000);
INSERT INTO public.marks VALUES ('\xe4cfcb0177ed680032df1b10fa506b58bf1898f4cd9e03b83b2391b62caa9f0e', 1790000120000);
INSERT INTO public.marks VALUES ('\x764152f1adbb4bfcc6966619c0d407ccb938ac7e1d036d6434face0824a7151b', 1790000600000);
INSERT INTO public.marks VALUES ('\x8788091241433f0f5c67350cd97ffa8c861ddee097972b5f70253143c06c35ee', 1790000600000);
INSERT INTO public.marks VALUES ('\x6fcd8f3c0cb39ddf374b54a707bbb7f5f71f1d3fed618f9ff06b93511a68e187', 1790000120000);
INSERT INTO public.marks VALUES ('\x654525bb42129278b639ba62a5d924d7a3c9b3bc12e6d9cf03ccf19799246c73', 1790000120000);
INSERT INTO public.marks VALUES ('\x081730af7a4dffbe1c35680a7637781fc161fd7620877de95a47fc1705f460f4', 1790000330000);
INSERT INTO public.marks VALUES ('\xb60e7e169dd6d8ff02d74c075a5444c1aa12ff7f436d40ae049ba4eaa15a0296', 1790000330000);
INSERT INTO public.marks VALUES ('\xd9604fedc57c8cf4374afbdc85720841c936b190638bd51def37098f7e3a9a73', 1790000330000);
INSERT INTO public.marks VALUES ('\x4782b2289bbe123410f5612c36b564dcbe59af51448e4ac214f7fd84414b3357', 1790000090000);
INSERT INTO public.marks VALUES ('\x68939f4c9e73d9d4f61f070db543c83845dd1dc3db27cb64f5cbb9949b8bc95d', 1790000931000);
INSERT INTO public.marks VALUES ('\xa4894f97f783d5f0c5ef08180706295f884ad80f4b027933f4e627735c688fe1', 1790001231000);
INSERT INTO public.marks VALUES ('\x2e5b5cc4eb7242be00209c27d140d5346b7528669909f61102a924f4f524f9a3', 1790000751000);
INSERT INTO public.marks VALUES ('\xb5f638ce937f997d7733ecfcad0854b17b53d87db453fb9bbc3d5a1a96c3f61c', 1790000931000);
INSERT INTO public.marks VALUES ('\xd473468b92d9d97fdcb68608b97b05987d78678ef4c82d571282780e428ed1a0', 1790001231000);
INSERT INTO public.marks VALUES ('\xa42543eef6b76693fcb484d6255f708f72de9731aaa1f8278dc2524920683ef8', 1790000751000);
INSERT INTO public.marks VALUES ('\xa4d82107f417075005862d5e39add59f928cd6e8c61b71fa2b91325975d23eb6', 1790000931000);
INSERT INTO public.marks VALUES ('\xec2feff568a34967cfb6d0200e1bdb6526923334fa943c1b6075e5d9fb6f70be', 1790001231000);
INSERT INTO public.marks VALUES ('\x127033af61e8cef9173c3d20d4499557835a0d7dbbf75bba4cdca2814dc7930f', 1790000751000);
INSERT INTO public.marks VALUES ('\xd27ad61ebcd2d086d68c9c2981999037f7a66fafab050538630685fb02290322', 1790001651000);
INSERT INTO public.marks VALUES ('\x01f32d087cbd616def4828b21c1b9206467c3d35dd677e9ea8393d5361564e60', 1790001231000);
INSERT INTO public.marks VALUES ('\x82121007054f2066812d4b84f3c4fb4e4d7b35f6bbe68e2197ce20dd5fc6f738', 1790000751000);
INSERT INTO public.marks VALUES ('\xbe28591e44954b64167abc0a7ee55a4b86e7e7563e44468db0c65cd2ac3f85e7', 1790001231000);
INSERT INTO public.marks VALUES ('\x1e9dfd8d7f56c8fcdfae30883896aab9b35af688d4ad8ff0c071b5b6f5961126', 1790001231000);
INSERT INTO public.marks VALUES ('\x0e14042df045b4676daad6a903ff8e8ce1f3317870860f9e6f43c05f4a82b279', 1790000751000);
INSERT INTO public.marks VALUES ('\x002c39385f1b8f64bb57bc37cae9723fae112474a58fb1b00f24d97823db140d', 1790001231000);
INSERT INTO public.marks VALUES ('\xd440ceeee88c5a60a28bb55060397aa5246cdd94b54fde60243471dcf4ae22ec', 1790000751000);
INSERT INTO public.marks VALUES ('\x39bf21e81b59571d638835c80bcb10e81586db59314d940e1c56de1ae26253b8', 1790001231000);
INSERT INTO public.marks VALUES ('\xd4909ad0b65450bd90a4885229b0912e2e9bb9497bc9d43ed22a6f13b6104881', 1790000751000);
INSERT INTO public.marks VALUES ('\x9d1c51869327657b2cbb5847407926fba49641c7c5c85ba95d328a9f9c649a6e', 1790000691000);
INSERT INTO public.marks VALUES ('\xdcdaa82c76005c93f59e4baf1df8bb74d04d1256217b9971cf4205c66a7ba0bb', 1790001352000);
INSERT INTO public.marks VALUES ('\xe84690a729d4c8146eb0687017fd285b29deceb82e6993877637843b605272b3', 1790001352000);
INSERT INTO public.marks VALUES ('\x34453c89cd62b9539249d241cd1b5b035f40d86161111debcb8ca6b4c23b4534', 1790001832000);
INSERT INTO public.marks VALUES ('\x3c1e04fcf1c05b006369d4fae01eb66808ec0d2ea74bb5d8bb905685b5c89dac', 1790001292000);
INSERT INTO public.marks VALUES ('\x84d174ebe61d077e5ae35cc0fefccc48c6c4805f5807a29797cbfd862fa8cc0e', 1790002433000);
INSERT INTO public.marks VALUES ('\xa6feac1aa237355593b745365ea64ff9c68bb3af74e0a383beba2b9d3b310ceb', 1790001893000);
INSERT INTO public.marks VALUES ('\xae13fcebdf0b6f6b8a98a8c0232c3b11683826a17407e4807db59ae364c824b4', 1790002734000);
INSERT INTO public.marks VALUES ('\x0ed84ae160608556483c97795d792dcfd1a3b4f1cad06d6ce6b3318b1a8ff448', 1824562434000);
INSERT INTO public.marks VALUES ('\x005abdbc46adb45e1e528ca6318833ab502cc545e9763df5bef79b4b55d98ea6', 1790002734000);
INSERT INTO public.marks VALUES ('\x67394a09b6f30c69734a230bf96ac280adc7013f21b9ab26d60096978c862923', 1790003034000);
INSERT INTO public.marks VALUES ('\x493689c8645c14c91078ad3edf91b5141df3f01eae2e4d90cb6db565b6637a30', 1790002554000);
INSERT INTO public.marks VALUES ('\xb2344fb843992e9a169f59147d5d0422f807d4e1e717f6c3bbec0837d21f2029', 1790003034000);
INSERT INTO public.marks VALUES ('\x7fb705d2f8b15b2a72f40382783879cd847db782ccbb828e895ce5fd917c5927', 1790002554000);
INSERT INTO public.marks VALUES ('\xa2e8277edda7adca4dff8aa22c9f89d4dc93a47e8022c5c01c6468934d04906e', 1790002554000);
INSERT INTO public.marks VALUES ('\x6ab9caabf1cfddce3f2ba950af43f2a8350a2434cda8e32ad02a9deb26410083', 1790002734000);
INSERT INTO public.marks VALUES ('\xc8158ad603eb9016aabbe4a8839a1d3521e1bfb7de1417906697ed5a7c1ebf84', 1790003034000);
INSERT INTO public.marks VALUES ('\x76f73d884abe2422c609bd0fdb7bff7b9427e42bc6bc115d0d32fe23add53480', 1790002554000);
INSERT INTO public.marks VALUES ('\xde76e8f7c51ba7455414a6ab71affb8bed319898d32782fb5f1f582a212728fe', 1790002734000);
INSERT INTO public.marks VALUES ('\xfb206db17979d6100539016f2f953b7bb088094bae00d8a1fab7f6634752f310', 1790002554000);
INSERT INTO public.name_terms VALUES ('ada lovelace', '01a0c450-6c00-7002-9f3b-74cf08c9d5da');
INSERT INTO public.name_terms VALUES ('lovelace ada', '01a0c450-6c00-7002-9f3b-74cf08c9d5da');
INSERT INTO public.name_terms VALUES ('ada', '01a0c450-6c00-7002-9f3b-74cf08c9d5da');
INSERT INTO public.name_terms VALUES ('ada lovelace', '01a0c45a-0cd8-7002-97b9-8fe519a6e6ce');
INSERT INTO public.name_terms VALUES ('lovelace ada', '01a0c45a-0cd8-7002-97b9-8fe519a6e6ce');
INSERT INTO public.name_terms VALUES ('lin', '01a0c45a-0cd8-701f-800a-86601057f9cc');
INSERT INTO public.name_terms VALUES ('recovering', '01a0c475-8fd0-7011-8f1d-205184f7aa97');
INSERT INTO public.name_terms VALUES ('ada lovelace', '01a0c475-8fd0-7041-ab1a-34efb6fb1d4d');
INSERT INTO public.name_terms VALUES ('lovelace ada', '01a0c475-8fd0-7041-ab1a-34efb6fb1d4d');
INSERT INTO public.name_terms VALUES ('zoe', 'blocked');
INSERT INTO public.name_terms VALUES ('zoe ng', 'blocked');
INSERT INTO public.name_terms VALUES ('ng zoe', 'blocked');
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7003-884a-55b557211a78', 'email', 'email.notice', '01a0c475-8fd0-7041-ab1a-34efb6fb1d4d', '\x4a55703445304a4d697578583a3752d0b1627cb6165577257990bf6980d625c3a9c9fe34ffe2845188721519c979345e2c1dc465bb72147c7c14ca823239b7d6ba51c83c00477f96be866b1cadcd7b2b5c721ed9495a6c78f9b151032914bc8d13b6164ec8f16294b7474c7a0b838e749bfa82a312b4af09ceb7b9469dd48107b3a25f84d32bdab55214f56f2acc14efbc9a8a2985d8f7e9d5bba1b413dfc643d92ba608b8b834be7064143201cb90a7ec728b00c4d38e7b94b0e1ef6ad2e7e5c642248426c2b4ba4737d8bd3f07994ddb372627bf51dc3db2c4ea94af158bd7af7672c49b2b0808184ef910a193afadcaf23b78987f86c12e0b662ef2896f43195512d3a961b41906883298a21a842adfede88324aacdab6e1e9f3a26cafc1c7b3908a6be24e3f479c50bae04cfbd84e28d74d47523a926c656b255af1272accf62e4448797e5ec72b7960bf5176d8ee15f68fe59422df1229a96d4bfa78598fb876cdab2ce4883a6f6c13d414d7b99115ee2cb027a0790625a7eceed23632a34e413e41f65671f76da0f470858eba40e7a1e14833ff6a11bd879e645efeebf57035f40ab2aab59f70555bc42389898572d8a5cbe52d998d5c7b03d624d1b0221bf9e1b47435cb5893d7db9ae8e2e4cabee52b4661dd95139899409b7fe916d320f27eeda62f34cf16ab358068b44b729cca9a2b8df5035025bb7f109c84c087299eb4b031fb6f796a9683964637c932408989b6413257e5bcf66fbb4f29f6f5bd7a93e7ec0e18b43a1c3ac29bdd2400ca168212311f03ce5ad56610f7125aa4984a344a1fd2a167bd830d8179f2b9fc6f48802ae11fe293c33f610d50a1eac2a1b4e6d2ceb776d6caad5c374e61c9105f1be0a6270629ee79df286e1ad45e3c83ac3d064ee1477af4ceca3ce7b3aa901e73d2b6ef67475f0ea7ae1b156927ac9e3ad68eefc9499ad865c669ab1fd3a4370dfcf6a279f0ce63d4b3b66c046c1330aeb79c2b6792f72827623013cc89b1d06e8fbc9f1e17442c7656cf7cc01ef515a59f165e50e0726698bbf3c9ded5e2434a713a0c11e076ad7798c7e3a3eb3e3809540cc2611a54adfa8c96651defc057ff74080dfef533572fa41cc92f7fff302ce8e9a086278451da2fb488ecc33c16de137af100914b7b78f85ccbcf83933853711a51abd320cc283ce54ed4cd8a834aac4bcbd4fbacc9ed25c8e9a97d84155263195179302f65fc1fda7fd220673f250c078ec48c40493b27caf1f76dcb5b4e56f4053375d858911eedfb6b7cbc6d517dc0a32325ec0f9a1b7842e17a471e65cda98842c8bcd7ab5cdffc7bc9d5e16f5813bdc45ad4edd7126eb5ed386610dd4c58bf232fe6978de3c30fe4ea79a690c73928152323e5356734a434983a27821cf5ebdd7c11ca52c49e25c3f8acef6dc4d1e3077ca1dcc8238d02c85240c4be56b9579f7d4e8deca12ac61b1ff706c9a7459a0cff850d5fbd1491db1dcf477755df1757c3511441d6878c408b9d77ab50aabe860eb4fa71f7b4f93381e81e0010218bbfe461620b446b57009c7eeaa6e0085cf3c768758577263e2879f07ba057769c25accf919d74314dae375cb42f657253628835e95c11ee8d346d597d63a08563c141e07d2a6032f4041df291cb636988f09d8495f0c8b09628ab37e8cd24ec6328b52ae292c208ddbefb7361859c465538717ee6ad93f300c7ff497d7be82c2c0f391caf5abed7929682f71fe78a9e9e98055832e94d55b6de69cb83979950b75b5ad73537a16e8273799fe5b3b0b5e7e2b4f0a4ea169d51a3efc458d592ca8cb2e018c170b2e5c79ef58355b5381894e9409ca666b4b64e30d933515847a81c7097bf2f3faf9c51b4346e8c8b535988f44edfa2fa49bcee0582e77ef67cdb6d68f8cfa66260510ba1fd8240f0be8a4ec6fa20db2626282e09c6f6678782487d6ecff28618d77cf8f651ff57994b41e70f9eda7a675c5f46b3824520efc3848e6130981d5ae9ce24efd5bc61833b952da75132cc78b9918b8f47f568935d64ff9732881b0a53e80c9f38e5fff5f9d34051533d1b2b5213d2bd986dcc5a6b9f7b054da10f730b61197a246df5573a793efbb5d3568a3953d66008d113c4a9c96735c50c828be7525499ef9877a4b824c9ef388d54a33d147512e6956391d53561684832c78b7885671e8a87c8e45463bcfcf1f732526a17cf132a03d3cb99d511c63793d42ca74c615c5e63c8be0886456455b2fff705a33dbfab5e94554afe8cf8ab4178211ba1581b3dccd3103bd23e77156ce5e5a16f27d7e8aa5b4dee6a8d6415844594fd7a9164d2c0a823612e86034d6bca0c4cacebb4ad707133bda578909b8a604d5fc44a47f3c61d9ffcc8c6784cd6558542e4d0b67cef5d551ea9a6d5b6678d54ca3ff196528aea1a8e4effbf1abc2a76422766b18fe9da72770eff19561c6063e4a05a9d88deed77d37f3359db371efaa1ef5574eb1775164981e421fb19e97ad149e9a3c091f733f2642b44f684bf4f60532f1df7ee38d00524c15bc73cd07b9b4933af90ea6a690bb38ced10ddb160b605e51339aa9e9120ff707ec4ba5b337b63c013f2fce72e1b954c558cd8fe8ee2e24c76826b580123fc753a63e56d72b595bb19b433180bd37b57d3f139ee6022501e4e2760600eda1eb00299f0b264cb169b6cf2b2c278b291e04f90b100e5523af0da8b74e1ca6b5c9fa5d9f56508fd6485bfb1525183f51d42de630465b2c6f0ee90086bd21d6537b2b0f15f93e42d9073325b13206097bee203bcf7f9abae9cabeb91f2c006bcc6a55be6d75db0710767b1635555e838c76e95d8c236160a95b1fe9d15bacd9ced11d0d730d52116e8293b2047abe36a61d614c09a6dea50a2ce0282b8f3492dc960d23e918edac9730d63c6ee71347c5969ce6853dd9f397745b1fd9f36ca5a7574aa19d8df3ab28e7b8fcffca7b1ee13c5ac8b2c72fc4bd4683f61d4022cda87790e4240504d30658fe9bfb0dda4c16efcb6c487c8143bbec01978ec19fb44481e3868dc7e2fe04328f467436e9c069d2945d363aad4b94b3d2363506ddefcc451918275c10141d537e5fd000e3b83087b85934f7b3736dd9be70fafb69453edef1cd39719d7f8e76ba67437bfcf59d971554fe0d222055f85ef1a46617719583107d021aeaed5e35a61644d2b8f29a107b45cee44a21650bba04b72f415341f4e02dea1de9b1045405e42a2c500f61eea1591ddc691a3485dc63b0bba12946a2e9223a592d33372caea3a52e09b12039e69e4ea60fc0a08cf64466a2fb074c1f5f7b264b962a884897c939b83d35d76e45ec0a6c40cba6dabfb77b33e47a4f71d36c1469a2ed0638987e1e2305ebf8cb41d0f6ceca507edf371a816bcd6bec7b53a91efa17e5d7b73011a48e3eca2e174a63da06200a1d18452afce18264beaa7a544def4247e2fb44b0472e68b8d32c139ceea2a6074221e3965907ce824b2deea9985862f3d002be53c4231558c3f99e76834ecfc32185e1660a937bfe4bdb848cb0b2d912a0b83c182fd9268a4d7294e0d342553655cdbb7e3cc107c39360f3c52987555a936b55ca81bf5765a43508d59139e832fae3f5d4cd84e29acdd8f9d9c0750584dd77897b12688a7c5d34f7a210b3bca49e3be8d8bc301fc657cffe16294783da02d7afc9b2d4552ed0e1e1b829e37b3c0e5440e46e28838a66adf9d44c805f5449f19665210a309dd312eb0098df422185adbd2629401be62a67cd5e8da1436ac047042e2ffa34d99a24756bf4c68b3544cdaf3ff803d0adec3d90533446d81c12404347372cbcbc857b7573c3395e2fccb60bb2f278af39c36cca76f232a1d910acb055acbb1fdd305250a91069f5267d38bf00d4ae0690135c52829f3cf8c360a3b769c874f60e282893241a1dbe1924ae0a4ed9e8a9ca85515ccfa5dd838a78b4a9b4f25babafbbac71ec767c9fa6d139b410409c62a011f8cf7302af4c05653d8673a4f96dafe9b2992067a059345939eab2ebd9229bdf640f3309cd83c6a79f435ebd4959a7238a92207511d66127dafc66d596745777947721e85c358b32ec0b90fac43e133875287d85232e197273adb926e5fc1aefd4c0ea2f3e9c493303c1950cfd21f52c83ce916e4e14c0e0cc7d30b425ca86781258a461b22090dc152c28e302d8bc541debe44ecdc6bae7ad694549507fa7756519a14b6311e80f183c3ab4102c88ac5f95448d68a983be31e6ef6729337d0043ff619824b883d36d5238fda97f2753c78b1ee875825e6fd56141e6bd3861068041def270bbbf2f26778dfe259cd88000f47c9abf389b70cec9c2a7d51b628458053b9fd9c716ab592f2c95b10a7b845f674f5c03efd60a1ac88187ae397f0e377cbe3d56fe5e48ca9757357137edaee450fd36c73d1f430b6b9ecd63a97fc015348c05a85bfac5a160f21b20808aeb186faab9835ae55639a7f15656771db8a65832276d71fa2c1e3bdfe5821c40d430916615a4987cf6a10f6716226bacaaa312fd30132d3a63d9006cfd0bcad6b7f1a74d5e65aff3fae56312d66fdcc0f1f6c8abba98b79afb7fdeff14d96a1f8f38e0beaac97e615bae9597b97e6033a5ec28cab77ab8ea049366bd64593f7c05b01e9d05a79fce5d4025a6fe0e64932e9f8deecca0724e2104134251127c3ad6b8b833e136f8e74f26abe0c912a57e861d1f6c1a1afa7245c2b43334a0ccc0c71bebfbe7181b1b6b35c2d2296e79612d3586241f37fef68ffa33bdad3e13d022a5aa7b31c868f90dd451f7e023c241115e75b8436b541079e24ccc9187a1ce3f3178571b787f99e0dcba343a3d4a49b0d05e0798a9c59bf543533472213ac83645e3a57bad1662dc1fb8bcd8c62ad23a8bb97c02e569292c9f310e01e7a634bccae3a01440dce6ff0aba382d198b3e07bed8991130aa420c990c7ce627dd44aaadb0a851c711901ba2098fa22f47379a8fe15537ea174e85bcf26d28f258aa457a78ba0ece5ac0429aa2fd42a001c4c957d46a278bce4ad70739a42bd4b69d0fd5982a9b26306fd1556835951d6b84098d8e69dcd269670e0eb70eb86f4d4f66a4b9cbc27e9f48916fcd92caddc2ee382913779574ad8a83684fbd24cf3f0a857277b690d8ae9f874f3aeafa6c81a9157bcbf05df05e48bc1854edb316723082df1258de382a5f5ccecdc2a885e4c93a2d513142b2991b65ed9affabd73024cf281f87c17cd10f2bbfe4288fb087e3737fdda201927bb1103f8299e8ca9726706c41eb23f97f38f5bec213249bb97e25c8f9ae9e47e789e8f0a418b5b9e726afd93769a62f600677610f3246ad595fffd84e108e71b134462eb05cdc3829aca2c9bfb0b43f4ed2e4e91fdbc4e694e038a8e1ca225488f078e93a6d14ee3c59d90864b0f444adc4f52592539bb087a32542ccee219ec9dad80e6eae0b37e873a74d03875688638aa93993406732478e4acb27a87995ca4f52c8637658d4e29f5f6c5fb0030d340dda04e895982e09bbbc1a2a7ce420387498f67d9c9f6f75cd1447141c94f8e95d12f332f72c1e6a5e9c2a049553ea0bcbcd375509f179e21eaa2e981635dc1e4e4f3d7e573062993206b45a5be5d22fd58b1b2ada5666d03f33e5d627c3793a7c6fd0bfb31cf5ba1e99e532d141b388dabe1a62122841028092be8a8cc13812c0bac61610fef4ff3af9ec8aee36853c44c59c67d3d50d5d4ff1583c3807e712e8dd9a7461db9e38c17d6e5d3fc14b8297c9523c25446f648bad4d9b553b2f5dd7f22f328bd1f8a4cd52959b47e64dfc971c7f302ecc5470bc953ce3829a030273a13b6b81ab4ab07ad86e6136aca0e54a0597d04404daea6f73b0fc20c1b2d066af19e3e0c82e3bf2c8af488057a55820003e97964a6823df4a294f04e311b6e465e205cc38641530d3c45b5562ee5a637083136eb038c99d3b7fa4e410ac1424ecb6c6a7f439638d5f832d386708a91911fd8104d2ed3cdd8384f06280b847176c3a109db3c8f1ecc02388f0ae3fb0cb57953a0ee0c8e02efa22aae9e6fa39f700d451b1ebf09759258a3eb0dcf3df6b35d985cc799e0bd557726095ac7c335672eebc1e463b4dab970cb15606d4d672fcabb721db16d9d41c3c7661955f2989819566d569fa9c0d3b170c4e76bb5d4f5014e881700a846dcfd1510dbe9cc3d19ab844be67da7bf9d766da4d1b3da7466fe4d1ec26f55ad06874135bea899a176e32ff0f00bd93b670545788d70163ffa043889b9325ec172fc7432de796b225291d269858e65121f1982ccd96b0bcac6291de18a98b74d97333bde690f392a45cab45b4991c34d0c1ce6c990d5aa0b527520bd149afe6c2a059ab6bb88500ee995a8d0fa7e91aa7c033a61183fe5347f5a6d731f57a798edcd4722c383cddfc637edf03e911b1231e480803ab8f97b089634c3d9ba691e0b9df128a2ef42e8267620e894e112e9bec654d2078a78d7c4dfe292a739452895e29d2e52160ebfb198073e1a313abaa7e75bbcbadbe671f8c40b883344917b019aacc5703f54a94a17901853ab183288baec9dcf1522327774c4dfe6266103b84415f2c5f6eeb6aa41ce59e43bf0d42d6d1080ea70da004b5566f5df125613d5ad1201c54ba6157fe30da0458935f9bad229eb8dd1a1fc00cf6372611a763d7f66b56d7c4195888c499c27dfeac4b0bafb5575a4484368eeeffa7ccda6f335d88c40077e299d7eb8bca8007d4b439f2fd76f5462441b128fbdb192206e7c108b7a36607fe485c85df9b02598b9eb1e80c2914e851d9b8e2c0b4546b4fc1964d6d0cfcc081b8116f2a5f464c7bc2667f8b7182d753b52f12cd76190fb9d3a1fd45940afba151e24c6051945f0a4abcb6af78fc3fa62457d79da6312353994f3c4363a8a891d92ca6a6e56030ef5fe2d4a7cf5d88c49e2aecca9ac6f4f7d27431c90ebc9a48bfaf04831578a330a2f0e33439bf8f200ad8fbd611fbb6461be8859480517148101ef3f25bbbc63f1ebe2a97789d1c16cfa76b066031a0466bd1c3ffc37585a09a1d44378247b4153f63b9c24f26d1470284e56e4483cd044c4c43ca9378fd089d704f0ef8c02232eb6d031d52903f903aa4495e3086e04e6071e17339145fed3718d9a41eb83c2ed663a054797d47cc1a41d17c41d37e61a433bfd22c8ce2b7207d997a1b3151a46b9b8b0bba16cfb78426db968a284d840a2f2648a4bcb3cc6df57cff11fae42d93ec7a8712044d84feb521250aac893c758ac723d9a008b0c0544a07ed1d236e5881f629f17f168bee6238d9e9f4a773da67222ea42e20cc143386536901daffc29ce3cdbf1f6fd64a0aa1ef899fca5c3a3e6f71d9b62a83fd1a1f43e4ebbd168d25dea78e755fcf73b65b290180910ed0677935bac0812402d9a03e4bffd641d7fb', 1790002434000, 1790002436000, 1790261634000, 1, 'The webhook at 127.0.0.1:36551 answered HTTP 503.', 1792594434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7004-852f-d2fe69950d3f', 'apple', 'apple.revoke', '01a0c475-8fd0-7041-ab1a-34efb6fb1d4d', '\x4a55703445304a4d697578583ad93ba6ef866e8021e2f3fd979c41be2569008e6b760ff6f5a386e917f61520f1228282358511cbd51dc87ff03ab1f35d0e7e30bda1d7241e1e46fa6fc83effbad09999cadd95e42c85fe4b64564d0d2b9158aa909b54ae69f842aa29bdd40e6186ec9f1f30c637ec1c033da053048ecad523a23d15f0f3188a1902ff8b32dfd1b4ba0d728ebcb14682bdc0caccaa14130d9d6dd27d8a715120544258f32d3fe75c88287d7c236fdcc108617b866ce3ecd9dd48efadf098ce8cbfbbefb87cef7fb0623aba3dc6bc9eafc0709af0b04155748ef3dea9c6f02e842f878e040f65b072a5cb032e8beecb0be9ab1a35fc6afd4e0739fa', 1790002434000, 1790002436000, 4943602434000, 1, 'Apple answered with HTTP 503.', 4946194434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7007-b58a-8768418bac68', 'webhook', 'authenticator.deleted', '01a0c475-8fd0-7041-ab1a-34efb6fb1d4d', '\x4a55703445304a4d697578583a450ee68c8909b4d32650b4a646d878b9c5571c691a0db158d40c6efe2d13383c34bb962727431ae1992332382c7aabbc7eebea5aac651734ca15cff9d0fc4e1a138f39d2b05d44af017cbcf7a26c1ac368f3ade10001dfe8a63318501ef2ebe00cdde53070672bb3253a5c7d7dccc76f0392138eed3b6a3dbf7d0df8b4cd378a60f9cf399f72a967c406e05b2cf17435ffb299394022397a06733978debe42a016db7ddb0175de11c9468bd5db98972d9befac0481d9b543f7260d6a8f7a5489043c8a86ecf349ad137d51f4b68858fc14e24e00980cc248637fd7616bd26318b883e63962351ba3e87861f27b6647df9e577cc7800fe1e51dde46e9f685f562b2e4ffc0191e84e911617e650ef4100aba65af583093b3e68300436af80b5e51d42c9a70d229aa7a599127b472d020c7522f62f69b805273694b6daba17c274fffa6224ee327d88b30ac7ffd7e53f44c070823bcdf1dbec05103df4d3629024fed03bea52238a03cb881413991eb89613a4bba7454a268f11fa4cb7a2cbfb6eb378b72213080b94b63a237cd6d043f6c845b231b966027d5717df89befc10ce21c80055aeb2aa9c59cdc0d3faf8aef32', 1790002434000, 1790002464000, 1790261634000, 1, 'The webhook at 127.0.0.1:36551 answered HTTP 503.', 1792594434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-700b-a66c-2a1f808db7ef', 'webhook', 'user.created', 'blocked', '\x4a55703445304a4d697578583aea612f0343c733d4524fdefde51a03fc024f9e42ec0cc03fac8fade0b1406096c40d7ab1dd8893d87658bf5607e8d42dd1332fc10dae2d5ab785dc6b2e78ccaa651ddc0a238efbb4648428aa6013e3283d363ab2d5b41a07c367577a2aa46bfd3bd985e72455128150d8b0d1d2c8328f26cc1037cd3e696d6f0046d99ef05c4209ee7ea1d3ae441caf464ce7cf1efcab299cc58ac7f90ed2b05e867d41a6d072d3d34ada1a1e7fde3b0289f42254fce32010f7ff97569d3e17d34f52256ab4a570128977a8301da933de9db182f9a0ac8d5e587cae36bbaaac086cae6af8a559b607868c060078c281493603f073f61a709b3a2ee11afd51c6b3fd75c4a2a8c5136cee2033537d976c3c9031cc42270125de779b83e6ef60a4b66b79fd26303c22967330569654', 1790002434000, 1790002464000, 1790261634000, 1, 'The webhook at 127.0.0.1:36551 answered HTTP 503.', 1792594434000);
INSERT INTO public.passkeys VALUES ('01a0c450-6c00-7004-8387-460002e5edfd', '\x9f6bce827e5bf145d5f69770924a5153c9a9d7be', '\xa501020326200121582006544bd2ebb59e85ab3a1fba116a94182abc5a8a539a1e74ae251200ed31b6a022582094c1a515111e15435ecd1e9afe937d4b15235b52bfc7a453d934d6f3f2568922', '\x3766383861346432306261303062613162373166366638323537386137326465', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","displayName":"Ada Lovelace","username":"ada"}');
INSERT INTO public.passkeys VALUES ('01a0c450-e130-7004-b574-092a1f14f296', '\x97e8466e925ce6870e8d8c19dbbc75df1124a562', '\xa50102032620012158208530a7ec5351ea9ca5e15e37de8bff7d80e50cdb57c62fee0464544457d3b6ee225820c688968c60e5020d71a139b185c3ebd7755887d670f4bae1c564284c1d767b6f', '\x3765633337313861623137626465323431663561383133376264316135396234', 1, 0, 0, '{"aaguid":"00000000-0000-0000-0000-000000000000","attachment":"cross-platform","transports":["usb","nfc"]}');
INSERT INTO public.passkeys VALUES ('01a0c475-8fd0-7013-a8c6-f79e6843ff7d', '\xe84855f191328d96e9ec34bfb7f239676effd9c7', '\xa5010203262001215820e0379a26016e206957a74e9b5d8203286e8fb3f4c655f451d89edf4cc1f305d8225820c1fc563b3fd10d2702e19e8ce6ee4a056f9af1b947bf0cc8ac8026b1b64a188c', '\x3933646239666639343139393039363833353132376666393831306339393038', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","username":"recovering"}');
INSERT INTO public.passkeys VALUES ('01a0c475-8fd0-704c-9315-16e268d0b7d6', '\x34f9bc22b20298655d0c1a385b4d9be654aea1b5', '\xa50102032620012158208351f576296727c73dc332d94a636e6a0e7cb9ebba24a4a39ba7189813da589b225820ae54e058a4e01fa833e7f17ea92aab0d95fd728569e86541357c90c6fd39289e', '\x3362366132643765666364346632653761313634333634326665306138356638', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","displayName":"Ada Lovelace","username":"unlinked@example.com"}');
INSERT INTO public.receipts VALUES ('\x9cf2e0c9b67900039681697e89316a8a', '01a0c450-6c00-7001-83a9-4b518574fe6e', 0, 1, 0, 0, 1790000300000);
INSERT INTO public.receipts VALUES ('\xafc7d62c101250b0d351b0a73d1ea1e9', '01a0c45a-0cd8-7001-af7f-3a62fcaa3926', 0, 1, 0, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\x870818cd5d90c5c6e9c7f3cd745d8983', '01a0c45a-0cd8-700c-88b2-83ddaf76e38c', 0, 1, 1, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\x124b195beb32821728e92e6c951ea03a', '01a0c45a-0cd8-7014-811c-4d9c8887e9bb', 0, 1, 1, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\x4d1f765a99d4c0bdc5c8ad820859b05f', '01a0c45a-0cd8-701e-94db-3045ca26eff1', 0, 1, 0, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\x2edc622121e66a5f8b4bed10650b0cc4', '01a0c45a-0cd8-702b-821a-7da00fa95919', 0, 1, 0, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\x31c115d4da5e977471ff79dfda905128', '01a0c45a-0cd8-703e-8351-c016c0991308', 0, 1, 0, 0, 1790000931000);
INSERT INTO public.receipts VALUES ('\x63fad581145c172ba9f325483e87bc3a', '01a0c475-8fd0-7010-b532-febc5a3cec7e', 0, 1, 0, 0, 1790002734000);
INSERT INTO public.receipts VALUES ('\xd57baf19d3ec2fdd430e2594538d558f', '01a0c475-8fd0-701e-88a7-4bc181950a42', 0, 1, 0, 1, 1790002734000);
INSERT INTO public.receipts VALUES ('\x241cdfdb62aa3c62e19ea711a75dcc9e', '01a0c475-8fd0-7040-8d22-06ce1e58c000', 0, 1, 0, 0, 1790002734000);
INSERT INTO public.registered_clients VALUES ('registered-fbbfa7ab61ab7f69fac47150dbfbe45d', '\x7b2261757468656e7469636174696f6e223a22636c69656e745f7365637265745f6261736963222c226e616d65223a22416e20756e6e616d656420617070222c22726564697265637455524973223a5b2268747470733a2f2f6167656e742e6578616d706c652f6261636b225d2c22726566726573686573223a66616c73652c2273656372657448617368223a22455333306762466d68597936434b792b6f677445656e594f5244646f395830714c4939796c76382f6533773d227d', 1790607234000);
INSERT INTO public.server_keys VALUES ('VxiFOtX6OR_W', 'access-tokens', 1, '\x55c11c26a386763d300c306c9386da653c16ada5f1b957f95062ea1eb83727dc617e9085541a258e6df9b42bab6beb8ac13ab2c29a4330035aff5950', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('d0r1zC5qfENg', 'secrets', 1, '\x202d6455d29d07b16d2d49e89f3d48672bf000ed24a3b0655742f4e45648b90508563612489e29106f591bdc571805e30ef46422533367ff705c208a', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('0aHuPKuLALsc', 'id-tokens', 1, '\xb4485c0000eafa194fb4e4f2aec9133bb0d2b23924af4c9480b2870b4bbc814c347636c86f842d4d47bdb50142630f44798f0464f37a815b58c740dde80ea65c8a7eee48058d370f4e7f90a163cece4cd7cff51961d6a0825b81e0ab46c9eafc65edea1523c058d6729cfeb768bdbeee13b8041129f3cc9f85db2f7969e3fcc2779809443d78e4049416fd3025280ff8b800eae205f068690452ab20c4c85483b7a69811ab144f3c623d2e1c589ed876bc45abaa045ad02eaf78c9429bde7e6adb8a5e3094c214b67217fcbd22067cb85ea408cbb8f8163958ba6ce623fe1fdc6ad140a56ae319afca9f29c1e5a4b7923cc73c1ba08173c00ed6682464984ac66b73cbcd9d87f484df0621213c61ed418eac71d34c75c33d169b5ad309b2a2039a366f9675f4ac87bb85aa842ddb737568ee3ec0d1044937809538b31f35dd2f2468ea6d58cbb2c7e7c544701a1943ef3aef4caaf19f96f5e0d84a669b6966be09b4ee83687a4e957c5a5a227067445bfdae8b9443105e385225a39d92a61392ba94a2ac05ca565edc07ed62efa714d591501b5eacae71195cb1f03f866ece2a5cdde1eb4cab350f48a07e6d320d1f4ea6242bec5bd0def95c93ae8273e7263a51df1a5a23a4ffff7d3fb62cfdfc8e01abc14ad692e0e52381939b660ee2bb1aa73f5a95307dc8fe823dd39c157da302fc38d14ef2394de05d354f2b739acda764a1949acc84ccefb50cab8452bb30cddcf059d06fc6bd861627c70ee35a02f6b4d1202ad9c6b3e77186ae1a991b501f89138d4f3a513df6552980e2e5314cba1d63d84751adb0337f77605f223bb95bbea39d75049a49db973b223567e264bd6e45cc94e6a09d368c615dcd102bb4048b7af4708cbf96056375114304c04aeb519b9e3c86bd0ea3805a26da78f0e6cabc7770c64d6886d07e9de3e19595d28894cc8769c262147a8eba081815c8cf360d6ae942c9d15d9e57d2f9bcaecf7e7acb66e3e26908add76207bd051cda3b31f9b21274ed6b6c1b73c054689d0d3bca41cd78775d7f1ba25d80e9031d218296de90710a068c17b9493a9e661d127b09bc29e6124cc4d7e0a1145e7b9fa431a9ff6765372fa93d6ad78792954933ecccc0aa99b38f7e7a9960f21c63029960faf010a19b46a0a56d991b01c133ac99d5ea2d50ffe80a9c78a8d37cc464c1b872edc95b44c2b941f73cc76ef2c05797f7472197ccd7cf24df5570e4432ff0d417e1700c92969add80eb134deeb4606bece1a445fd0239a00263b13e3e82b76124f4420089961709f09f9da51b6901fdbcaff87f29033b0bfcacd0fea181bf85e788b25c9416033e21a34f543f0d4d8fde91fed70f8efa40a174716b3028548e2a50cb3fdf21fe6a8e533ad9684181f94cab6fb5a2de0e198c17d8d4a9665cc8dc7c3297cdc907d257af80106f0a403cf8cc298f570e27d6e127be16c91af88d296b1f89863a72d5f1660299088a3c09dea0a893ee9aa5f2653dc4b71355d5a2da77c67f8648a04f64c758544f0c25c8844b3aee7f05d4a2e02d355bf0211d8583de9bcf7b950f4f194a4820350e5f389c544fa111da1189e34ba2b55c28ba4f82395c3479f632eef3569f34a1e258428fc770cc134ee41193b4791c0fc981b27d9140b5b6bb548b4af1a4714e8c4c9051baa12cde0ae4cae1fcb5d6af47cba7935019e2c167c7f69e632a67e6e01018a89e4b', 1790000030000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('xmqHBKWOS_DH', 'access-tokens', 2, '\x29e8ef06b5bc6154443f9fb8139832cee8ad81b3f686cf831f3caede970fe9bc45bd56184c58d70b3d8187b5feedfdd35d99b52312bd35b92cc4b045', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('E_EmrIW0R4X3', 'id-tokens', 2, '\xbf7e094c8be5267660b41e55d0cdf0e26f5ff70ee4ffe210cebbe214b40a0a468be649f62c96d802c6b25dc57750e4600681600e54bd260efe9416bde64601d3e6d79e9bd7b0c00acf1c88ace0be17176264433a31d16afa9b4e64e7a816e29276b9dc668bae42b5a619aa31a92279a58e0194137b71b57313a252c524a7fcc2dfde11c9e51bf1dd3b7ac53fbdd7df722f06cb5ecffb73955fb72c9c9163af638d9a2124f8e571108bcb31637ddc0d4199dfdbe3592dff95208c24c08eed7d884b14f471aa2144777f25cb205cddbbf84a66c454f5e004433fb0072e512bf33a4158b47e67bc2e6925d274fc737d38573c39728507eaf6148f5590bd645682d055874021367896f7522f37408c15dc2ef7d7449ded53cae3bfc1c10d54ff5a34f8985f1e0ac66130735281658c2336854d1b252df3f23521827834979a6fdc478072a5074c0264a1a4a6db38f00004379b1051aa2aebb349c89ef9ae3441399a9172f8c7741c233b2cd97499a2f1d5f7488402357ef13cf89bd763554d4c5ffe90f9ca21ba85da1e9b057afe1bd016f19d0cace130d3f215e42189b57ecc05ae08caead141c26341683912d1299d398db574930223148eb03b9b1bcfa42cae38cac5afc82c8bdf7f7ade7667f44678e2f0a4f70a4f14526c4acecc2c96edd77b36f9709302520631f1638d933b86c88e566291cb7af3ab62bd3a0ba0c4a79c4ca03171a001222abe5a9e8f19e6491093d324bff6357755ffd61493b6f16929d2525c755688989d471072bbd95fd2a81e7839004528ae46eaebcb93eb43f096d962c72e791e61c05a1b44408d5b9e70afd0c85adf4741fea0ef9a8d4118bf9d7649506871e85e9db87bc72ddf1649de0c7a589a4a3e646aa3f35e668a03c159b1fda6179c28efc1217ab1f77af3144e31cdd73f93502d766ad63f30313df9de89281ddfe11c34399f96edfb99640bb5a61b6aa03f0c3126c11320c3d22ea1e8f572c5f477654e0d01b158bc39b510bf62307474d4cdf4e08492184493540d8864421f0bab174ec73518c77840e03afbefc1a078e2da36488af8ba20e5ee39f38a9d45214c6d113bb0507e5f5dab928171db01f4f232ae921812f0ece88470617c04b74c0d7623a089a1b8376bb265d3ec026e401dc9edda6bfeababf2efc180df8e84ff2d0b80a59e33e65ed80dd25db4c949df856bcc11a3e57568a56d82bda41341ba6335e1b8f9b6743933918cc16acf7adb47b981406d1d160785d9d313eccf87266d0b1a6f40bd6292e6cd87af78af9339252a5270ecc310379d6ffd3ee0b7ed558ad72dac56306638ff71e51a92f3ba992b952497adb9beed138607af3c85f03b524daa63f0c0223e2ebb0c02a470e72079980914d98251512121fda5043cd3dccf62d5fb295c85d6ed1dd51a77afbb013822582fe3a45d37997375ef30eb529f1d7a3c29d8dcb4970ffdbcb8d4c4d84f186dbbc787c5dc8b0e70a015777f2aa8c80efa33f093c4e96ece99f22fdbdecbe1cd8e953b14ee3f7bc7240b49e411ff4e4ce31b280a8a7228b76543c1f9f66a640721838f6199b13387406797b64b565a07213c20def33215ca3231f646b470887482a5cf77d66e6915ffe4815629d1d0ca0f7556401fc18aab00ca2eb73dd937fb37ab42d33b8c1c5f0f0fe1ef0f23cefb3d5cb9844c258c37c5d7be306087bfc8f37764c7854c7b519101714c702655', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('JUp4E0JMiuxX', 'secrets', 2, '\xa9f12cb506fca22a2fcfdb4682dfc3680abb5fb779cfb5f6b365672119575155a8281d168cefc5dc0dd1cd4395040c6d2e5211dd47a4625dd58b7de4', 1790000030000, 1790000630000, NULL);
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-7007-8c93-a79adcd0a055', 'f240bd3a36c2c64fd575d3dafb43f85e', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-7028-835f-84823b5b24f7', 'b4297b16684ed94d3bcf815a13e02950', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7009-96a4-3c5e9bf63e1a', 'c90b58bbd57612651abc1f985519ca2a', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7012-b95e-90b514bfa763', 'd49916cdcc68bde383d0db2fed3eb9a1', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7026-893b-9290db2a1d9e', 'eba8998b7304b7fefb5c43845a81b5e3', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7035-9fa6-d63e0efac44b', 'b68bec2b92045b318063492ef29b111c', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7043-b06d-442f988c65dc', 'bfb842e7ea32b6e6b534b746759d8d9f', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7016-82ee-f79942a27588', '4fc8797ca98b27336789965a9d530037', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7023-a8c9-56cced1cdd1f', 'f37edd8f9f22b6e7660741fd498cba45', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7048-affe-514c11ae2a75', '32a32a07169814bfebda7ef4adb367f4', 'iPhone', 'ios');
INSERT INTO public.sessions VALUES ('01a0c450-6c00-7007-8c93-a79adcd0a055', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'client', NULL, '1MUjBx9JWoZFKdPOtAcsuapSyCDhJdiD7m15FjR4Ew8', '', 'd0r1zC5qfENg', '\x815ab1b576826aacdbdc5ee9f00f9405', 0, 'PASSKEY', '01a0c450-6c00-7004-8387-460002e5edfd', NULL, 'pop user mfa', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c450-6c00-7028-835f-84823b5b24f7', '01a0c450-6c00-701a-a14d-6011dadba7f8', 'client', NULL, 'QMnCXmeB4mjCsRPaX3tesPa-h8DLgby2M4nKBqGlfr8', '', 'd0r1zC5qfENg', '\x36681cc4693098f57b347cb15601f6bd', 0, 'EMAIL_OTP', '01a0c450-6c00-7020-8285-1b83a5368508', NULL, 'otp', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c450-e130-700e-a4fc-41b1cb6d7422', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'pages', NULL, NULL, '', 'd0r1zC5qfENg', '\xe5792405181f42429a46b96f33d7b6f0', 0, 'PASSKEY', '01a0c450-6c00-7004-8387-460002e5edfd', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7013-b83e-eb8455bf4247', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'server', 'web', NULL, '', 'd0r1zC5qfENg', '\xb2f370d8102e3dda3134fda0909daad5', 0, 'PASSKEY', '01a0c450-6c00-7004-8387-460002e5edfd', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, NULL, NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7015-9523-220ba3543008', '01a0c450-6c00-7002-9f3b-74cf08c9d5da', 'openid', 'wiki', NULL, 'openid profile', 'd0r1zC5qfENg', '\x64b7631c8518d85b885c8ab19096d1ae', 0, 'PASSKEY', '01a0c450-6c00-7004-8387-460002e5edfd', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7009-96a4-3c5e9bf63e1a', '01a0c45a-0cd8-7002-97b9-8fe519a6e6ce', 'client', NULL, 'Bl8YxwCTHUbb9tp4RN9lzTsfZp3Wwds1sze3PkbbzoY', '', 'JUp4E0JMiuxX', '\xf83ed09d8527bdafe5f2cb763ace961c', 0, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7004-9a84-da8ebb0c44bf', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7012-b95e-90b514bfa763', '01a0c45a-0cd8-700d-aa45-16cd5fc8ab90', 'client', NULL, 'clntatTaJPQBKCA5mz2uID3vvdzHvLuueX_fTH-Scuc', '', 'JUp4E0JMiuxX', '\x1a4a36ac1a0172610e4e370ab19d4433', 0, 'GUEST', '01a0c45a-0cd8-700f-9855-866152d25c8a', NULL, 'pop', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 1, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7026-893b-9290db2a1d9e', '01a0c45a-0cd8-701f-800a-86601057f9cc', 'client', NULL, 'VEpCb-LH4qLoa2Urj7gn7BnFWp0PGchUyxfmX33Rt6c', '', 'JUp4E0JMiuxX', '\x5990d3ddb861c9a14b8a9ed7bc49a87f', 0, 'OIDC_PROVIDER', '01a0c45a-0cd8-7022-a882-3a6373621603', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7035-9fa6-d63e0efac44b', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'client', NULL, 'McPCStzW4S0XYLJ9IvASClvNW0T8N8ViHE5DzRV2bcM', '', 'JUp4E0JMiuxX', '\x617d1a31274acfd4ac38c238f62cbce5', 0, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7033-9ec7-ba64342cb00d', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7043-b06d-442f988c65dc', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'client', NULL, 'MXzktPqW7srFtNaOU_0_vwseEzWK4qMqe8TOov5kuEs', '', 'JUp4E0JMiuxX', '\x221c7fa54bfa91f33dceba5eb28e1297', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7033-9ec7-ba64342cb00d', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-704c-a3f3-36e75206fd3a', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'pages', NULL, NULL, '', 'JUp4E0JMiuxX', '\xffecaeee4c893e5875f77e78de886622', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7033-9ec7-ba64342cb00d', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-704e-a2ec-ab5cd76bee21', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'openid', 'notes', 'f987pPWiCi1uj5VH5FcdUC2eZu0VczcLraleoeu5scc', 'openid profile email offline_access', 'JUp4E0JMiuxX', '\x3ad6a00292a77625013148eb8c4ef635', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7033-9ec7-ba64342cb00d', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c463-3880-7009-abe9-6c7014e73ed8', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'pages', NULL, NULL, '', 'JUp4E0JMiuxX', '\x064d5445273e8b25328323241b80a21a', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7033-9ec7-ba64342cb00d', NULL, 'otp', 1790001232000, 1790001232000, 1790001232000, 1805553232000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c463-3880-700b-99e1-de995c35fbc4', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'openid', 'reader', NULL, 'openid profile email offline_access', 'JUp4E0JMiuxX', '\x785e9d5d0d20121c8729981235d84098', 1, 'EMAIL_OTP', '01a0c45a-0cd8-7033-9ec7-ba64342cb00d', NULL, 'otp', 1790001232000, 1790001232000, 1790001833000, 1805553833000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c46c-6428-7008-9951-17ee82339071', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'pages', NULL, NULL, '', 'JUp4E0JMiuxX', '\xf93890d8507c2fa57359d0c1a95a65b4', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7033-9ec7-ba64342cb00d', NULL, 'otp', 1790001833000, 1790001833000, 1790001833000, 1805553833000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c46c-6428-700a-bb5c-2a8be21634b0', '01a0c45a-0cd8-702c-9334-fdc5839ecf2a', 'openid', 'reader', NULL, 'openid profile email offline_access', 'JUp4E0JMiuxX', '\xcec9af3d497f620a594293ba14a9d7c1', 1, 'EMAIL_OTP', '01a0c45a-0cd8-7033-9ec7-ba64342cb00d', NULL, 'otp', 1790001833000, 1790001833000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0, NULL, NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7016-82ee-f79942a27588', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'client', NULL, '66PZGniNdCTQPv2oOUY-RZJyXxgXMnOowH7ynKR8bvE', '', 'JUp4E0JMiuxX', '\x5360bc2d4ad9a29645e81bc0e33185ae', 0, 'PASSKEY', '01a0c475-8fd0-7013-a8c6-f79e6843ff7d', NULL, 'pop user mfa', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7023-a8c9-56cced1cdd1f', '01a0c475-8fd0-7011-8f1d-205184f7aa97', 'client', NULL, '1v53NNJbKQAcV9Judcww8Qz2NTF68BhkikTy-nRYWFw', '', 'JUp4E0JMiuxX', '\xdca52256881656d2ec1ca09e4f68a02a', 0, 'EMAIL_OTP', '01a0c475-8fd0-7019-9695-16219c09bb4c', NULL, 'otp', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7048-affe-514c11ae2a75', '01a0c475-8fd0-7041-ab1a-34efb6fb1d4d', 'client', NULL, 'P_-UGp1NdxJyOTbnCDB9PjJW94GsJak0icrUqgD6CnE', '', 'JUp4E0JMiuxX', '\x513f95bec64f44611d951eb26c1cc3b4', 0, 'APPLE_ID_TOKEN', '01a0c475-8fd0-7043-9a57-4d542de2ad18', NULL, 'fed', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0, 'swift/0.2.0', NULL, '', NULL, NULL);
INSERT INTO public.users VALUES ('imported', 'd053ed06e6b730a2f749df5218e4c1bb', 'imported@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'imported@example.com', NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c450-6c00-7002-9f3b-74cf08c9d5da', '7f88a4d20ba00ba1b71f6f82578a72de', NULL, 0, NULL, 0, 'ada', 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000000000, NULL, NULL, NULL, 'null', NULL, NULL, NULL, '{"theme":"dark"}', 'null');
INSERT INTO public.users VALUES ('01a0c450-6c00-701a-a14d-6011dadba7f8', '7ec3718ab17bde241f5a8137bd1a59b4', 'grace@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'grace@example.com', NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7002-97b9-8fe519a6e6ce', '081eb525d3d912e017adaaf8a73883e9', 'd6562275d2@privaterelay.appleid.com', 1, NULL, 0, NULL, 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000631000, 'd6562275d2@privaterelay.appleid.com', NULL, NULL, 'null', 'Ada', 'Lovelace', NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-700d-aa45-16cd5fc8ab90', '09f10071c9a663698d81731ba5f255c4', NULL, 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, NULL, NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7015-ab07-196b2c602b2a', 'b0b344deb7caff295190b86f4a96a8b0', NULL, 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, NULL, NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-701f-800a-86601057f9cc', '8da26ddb3a7a6e9d19fc975e357a4cbb', 'lin@example.com', 1, NULL, 0, NULL, 'lin', NULL, 'null', NULL, 0, 0, 1790000631000, 'lin@example.com', NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-702c-9334-fdc5839ecf2a', '2ac3f71e81593a521704074e2b6f42f0', 'max@example.com', 1, '+447700900123', 1, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, 'max@example.com', '+447700900123', NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c475-8fd0-7011-8f1d-205184f7aa97', '93db9ff94199096835127ff9810c9908', 'recovering@example.com', 1, NULL, 0, 'recovering', NULL, NULL, 'null', NULL, 0, 0, 1790002434000, 'recovering@example.com', NULL, NULL, '{"added":["01a0c475-8fd0-7026-99dd-bbd620a6768a"],"amr":["otp"],"availableAt":"2026-09-24T14:53:54.000Z","methods":["EMAIL_OTP"],"startedAt":"2026-09-21T14:53:54.000Z"}', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c475-8fd0-7038-8fac-ed5a0eb4c09f', 'f0467bb4b1a74f3b78fa89bc767ad512', 'invited@example.com', 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790002434000, 'invited@example.com', NULL, NULL, 'null', NULL, NULL, NULL, 'null', 'null');
INSERT INTO public.users VALUES ('01a0c475-8fd0-7041-ab1a-34efb6fb1d4d', '3b6a2d7efcd4f2e7a1643642fe0a85f8', 'unlinked@example.com', 0, NULL, 0, NULL, 'Ada Lovelace', NULL, 'null', NULL, 0, 1, 1790002434000, 'unlinked@example.com', NULL, 1790002434000, 'null', 'Ada', 'Lovelace', NULL, 'null', 'null');
INSERT INTO public.users VALUES ('blocked', '5e2a0f0ada1fac4b214417044c242dca', NULL, 0, NULL, 0, NULL, 'Zoë "😀"', NULL, '{"tier":3}', NULL, 1, 1, 1790002434000, NULL, NULL, 1790002434000, 'null', 'Zoë', 'Ng', 'https://example.com/zoe.png', '{"theme":"dark"}', '{"acceptedAt":"2020-01-02T03:04:05.000Z","version":"1"}');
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
