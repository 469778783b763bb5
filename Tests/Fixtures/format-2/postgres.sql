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
    is_void bigint NOT NULL
);
CREATE TABLE public.admin_invitations (
    id bytea NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL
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
    last_used_at bigint NOT NULL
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
    revision bigint DEFAULT 0 NOT NULL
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
CREATE TABLE public.evidence (
    action_id text NOT NULL COLLATE pg_catalog."C",
    record text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.facts (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.latchkey_migrations (
    version bigint NOT NULL
);
CREATE TABLE public.marks (
    id bytea NOT NULL,
    expires_at bigint NOT NULL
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
    is_guest bigint DEFAULT 0 NOT NULL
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
    recovery text DEFAULT 'null'::text NOT NULL COLLATE pg_catalog."C"
);
INSERT INTO public.actions VALUES ('01a0c450-6c00-7000-92cd-70c95e699477', '01a0c450-6c00-7001-b571-dbf39724828e', 'signUp', '01a0c450-6c00-7000-92cd-70c95e699477', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c450-6c00-7003-b0cf-07c42c60b663","method":"PASSKEY","needsSecondFactor":false,"revision":0}]}', 1790000000000, 1790000000000, 'PASSKEY', '01a0c450-6c00-7003-b0cf-07c42c60b663', 'pop user mfa', '01a0c450-6c00-7008-9772-c4029381ab82', 0);
INSERT INTO public.actions VALUES ('01a0c450-6c00-7017-8ee7-1093613a0375', '01a0c450-6c00-7018-8062-62b1d90004cd', 'signUp', '01a0c450-6c00-7017-8ee7-1093613a0375', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c450-6c00-701d-a16d-f7be17d8459f","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790000000000, 1790000000000, 'EMAIL_OTP', '01a0c450-6c00-701d-a16d-f7be17d8459f', 'otp', '01a0c450-6c00-7026-8a37-462960d73c3b', 0);
INSERT INTO public.actions VALUES ('01a0c450-e130-700b-8921-86b4d32e0853', '01a0c450-6c00-7001-b571-dbf39724828e', 'signIn', '01a0c450-e130-700b-8921-86b4d32e0853', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c450-6c00-7003-b0cf-07c42c60b663","method":"PASSKEY","needsSecondFactor":false,"revision":0}]}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7003-b0cf-07c42c60b663', 'pop user mfa', '01a0c450-e130-700e-95fc-592b6cdd8f8c', 0);
INSERT INTO public.actions VALUES ('01a0c450-e130-7010-9939-70d18adb7724', '01a0c450-6c00-7001-b571-dbf39724828e', 'signIn', '01a0c450-e130-7010-9939-70d18adb7724', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c450-6c00-7003-b0cf-07c42c60b663","method":"PASSKEY","needsSecondFactor":false,"revision":0}]}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7003-b0cf-07c42c60b663', 'pop user mfa', '01a0c450-e130-7013-8d21-eb4679553246', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7000-bb03-71e5036ce8c9', '01a0c45a-0cd8-7001-8cd8-98346efa8b34', 'signUp', '01a0c45a-0cd8-7000-bb03-71e5036ce8c9', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","realUserStatus":2,"shown":[{"amr":["fed"],"authenticatorID":"01a0c45a-0cd8-7003-bfae-eac18250d935","method":"APPLE_ID_TOKEN","needsSecondFactor":false,"revision":0}]}', 1790000631000, 1790000631000, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7003-bfae-eac18250d935', 'fed', '01a0c45a-0cd8-700b-9e30-e5a75d85fe4d', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-700d-ba35-5ebbd9beaebb', '01a0c45a-0cd8-700e-9e22-87e25555bca5', 'signUp', '01a0c45a-0cd8-700d-ba35-5ebbd9beaebb', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop"],"authenticatorID":"01a0c45a-0cd8-7010-bde9-acac5cb20e2d","method":"GUEST","needsSecondFactor":false,"revision":0}]}', 1790000631000, 1790000631000, 'GUEST', '01a0c45a-0cd8-7010-bde9-acac5cb20e2d', 'pop', '01a0c45a-0cd8-7015-8e74-a046fb76257e', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7017-8ab3-496681a15825', '01a0c45a-0cd8-7018-80de-9ed151039a34', 'signUp', '01a0c45a-0cd8-7017-8ab3-496681a15825', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop"],"authenticatorID":"01a0c45a-0cd8-701a-bce0-847bb070b941","method":"GUEST","needsSecondFactor":false,"revision":0}]}', 1790000631000, 1790000631000, 'GUEST', '01a0c45a-0cd8-701a-bce0-847bb070b941', 'pop', '01a0c45a-0cd8-701f-8759-b304555f0900', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7023-badd-f775686ff494', '01a0c45a-0cd8-7024-b90a-00da94e34b53', 'signUp', '01a0c45a-0cd8-7023-badd-f775686ff494', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["fed"],"authenticatorID":"01a0c45a-0cd8-7027-a21f-ce8bedc5d7d2","method":"OIDC_PROVIDER","needsSecondFactor":false,"revision":0}]}', 1790000631000, 1790000631000, 'OIDC_PROVIDER', '01a0c45a-0cd8-7027-a21f-ce8bedc5d7d2', 'fed', '01a0c45a-0cd8-702d-9dac-558cdc006c00', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7032-8bf6-319d9a2e37c5', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'signUp', '01a0c45a-0cd8-7032-8bf6-319d9a2e37c5', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c45a-0cd8-7039-90af-dcdac4239c60","method":"EMAIL_MAGIC_LINK","needsSecondFactor":true,"revision":0}]}', 1790000631000, 1790000631000, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7039-90af-dcdac4239c60', 'otp', '01a0c45a-0cd8-703e-a6cc-6d2e0f8e4a41', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7047-8bb9-b7555ba5e4b7', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'signIn', '01a0c45a-0cd8-7047-8bb9-b7555ba5e4b7', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c45a-0cd8-7039-90af-dcdac4239c60","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7039-90af-dcdac4239c60', 'otp', '01a0c45a-0cd8-704e-bf92-5965c8e31578', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7050-8851-e2247daef80d', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'signIn', '01a0c45a-0cd8-7050-8851-e2247daef80d', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c45a-0cd8-7039-90af-dcdac4239c60","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7039-90af-dcdac4239c60', 'otp', '01a0c45a-0cd8-7057-9ef4-b6c5dac9e095', 0);
INSERT INTO public.actions VALUES ('01a0c463-3880-7002-826e-fcd46ec4f8b4', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'signIn', '01a0c463-3880-7002-826e-fcd46ec4f8b4', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c45a-0cd8-7039-90af-dcdac4239c60","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790001232000, 1790001232000, 'EMAIL_OTP', '01a0c45a-0cd8-7039-90af-dcdac4239c60', 'otp', '01a0c463-3880-7009-ba5c-24d102e9e34b', 0);
INSERT INTO public.actions VALUES ('01a0c46c-6428-7001-9570-0d15db16ce64', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'signIn', '01a0c46c-6428-7001-9570-0d15db16ce64', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c45a-0cd8-7039-90af-dcdac4239c60","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790001833000, 1790001833000, 'EMAIL_OTP', '01a0c45a-0cd8-7039-90af-dcdac4239c60', 'otp', '01a0c46c-6428-7008-8ebb-ec55ad2795e9', 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7001-a787-0d13f59100b7', '01a0c450-6c00-7001-b571-dbf39724828e', 'withdraw', '01a0c475-8fd0-7001-a787-0d13f59100b7', 'backend', 'REVIEW_REQUIRED', '{"custom":{"amount":5000},"ruleIDs":["large"]}', 1790002434000, 1790002434000, NULL, NULL, '', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7003-aa0a-b2603275ec26', '01a0c450-6c00-7001-b571-dbf39724828e', 'view', '01a0c475-8fd0-7003-aa0a-b2603275ec26', 'backend', 'CHALLENGE_SUCCEEDED', '{"deviceID":"tablet","shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c450-6c00-7003-b0cf-07c42c60b663","method":"PASSKEY","needsSecondFactor":false,"revision":0}]}', 1790002434000, 1790002434000, 'PASSKEY', '01a0c450-6c00-7003-b0cf-07c42c60b663', 'pop user mfa', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7007-a8b2-5feeb8d0b775', '01a0c450-6c00-7001-b571-dbf39724828e', 'transfer', 'consumed', 'backend', 'CHALLENGE_SUCCEEDED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}],"shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c450-6c00-700b-b1d0-82b5e9b1586d","method":"PUSH","needsSecondFactor":false,"revision":0}]}', 1790002434000, 1790002434000, 'PUSH', '01a0c450-6c00-700b-b1d0-82b5e9b1586d', 'pop user mfa', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7010-8494-8464d4d0d435', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'signUp', '01a0c475-8fd0-7010-8494-8464d4d0d435', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c475-8fd0-7013-ad46-1532431dc022","method":"PASSKEY","needsSecondFactor":false,"revision":0}]}', 1790002434000, 1790002434000, 'PASSKEY', '01a0c475-8fd0-7013-ad46-1532431dc022', 'pop user mfa', '01a0c475-8fd0-7018-bcef-84506a2acaf7', 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7020-b603-b3312eb42705', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'signIn', '01a0c475-8fd0-7020-b603-b3312eb42705', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c475-8fd0-701b-874f-45afa12484a1","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790002434000, 1790002434000, 'EMAIL_OTP', '01a0c475-8fd0-701b-874f-45afa12484a1', 'otp', '01a0c475-8fd0-7027-9197-70bf3560c694', 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7031-8ba8-f5b8c3a9de98', '01a0c450-6c00-7001-b571-dbf39724828e', 'transfer', '01a0c475-8fd0-7031-8ba8-f5b8c3a9de98', 'backend', 'CHALLENGE_REQUIRED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}]}', 1790002434000, 1790002434000, NULL, NULL, '', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-703b-9a45-6cb1c29732b9', '01a0c475-8fd0-703c-82c8-655b323d59f9', 'signUp', '01a0c475-8fd0-703b-9a45-6cb1c29732b9', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","realUserStatus":2,"shown":[{"amr":["fed"],"authenticatorID":"01a0c475-8fd0-703e-bbe2-5d5ef479d414","method":"APPLE_ID_TOKEN","needsSecondFactor":false,"revision":0}]}', 1790002434000, 1790002434000, 'APPLE_ID_TOKEN', '01a0c475-8fd0-703e-bbe2-5d5ef479d414', 'fed', '01a0c475-8fd0-7046-acc9-332d4bfe5f92', 0);
INSERT INTO public.admin_invitations VALUES ('\x32a14829b2813f642081f38f4e94fb34848adf01da434c69971ecb26a41fa9ab', 'second', 1790003334000);
INSERT INTO public.admin_sessions VALUES ('\xdd08ecbb479f52ec4d815840b4dc3f979fe01281b976fb30c681a0da85475126', '01a0c450-e130-701a-88b5-71952feee6d9', 1790028830000);
INSERT INTO public.admins VALUES ('01a0c450-e130-701a-88b5-71952feee6d9', 'root', '\xfa41fe6ddf5c2db5347996298cd895251a14f81b', '\xa5010203262001215820ca51e6875473b5eb1e3fc80cfa65ddd6623db8577252a1b63cf77a6f0c675a83225820d3a77585ddabe930f5cfa33ae77b548a84c71078c19adccacd4f0a6cf24e7dd9', '\x1f13e85f548014ebde8b2afc309c87dc', 0, 1, 1790000030000, 1790000030000);
INSERT INTO public.apple_accounts VALUES ('01a0c45a-0cd8-7003-bfae-eac18250d935', NULL, 1790087031000);
INSERT INTO public.approvals VALUES ('push_W1GuC8UUphNzklfOxy_is9VkfrO8gK6K', 'PUSH', '01a0c450-6c00-7001-b571-dbf39724828e', '\x7b2261757468656e74696361746f724944223a2230316130633435302d366330302d373030622d623164302d383262356539623135383664222c2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226c656164223a226261636b656e64222c226e756d626572223a223732222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633437352d386664302d373030372d613862322d356665656238643062373735222c22757365724944223a2230316130633435302d366330302d373030312d623537312d646266333937323438323865227d7d7d', '\x48474d5f6869545a45514e613aef9726ef7c692aa50ab8a48927beb4fef498da5f7d7e148647c23a2fb14859746601312b0eedd093e8aa91603dc15be09bf65ec3e94cb9776b4850d8a8734add0ba49ebb007a7fd55c02a1b5073717e5a4349878f47f3be374814fbb1d893626ef48b4c1bde9c62be4a5f28a2ae4e536bc0bd4dc610f5a182d79d7c95814a0d1294fcbf961eb442ef91f5a3db5aeb5d696a73bfa3c5adf821c9863da167d9f0e5f52ca9d1a7fb793bb7e7ccf046782bd565fcb5cea131802b93cc1d7e24b928f1843cc56840d96c4b22b3a08e5ec54faab0fcfe7ed554a0a6191dbab59553a43d1fc721b3be6227a17eb2fb79889ec984be8531d980cbee080bd4601144bb4e850e63c850a07a5f28c0f20673005859f619e9759081155911e1d0fc4dff50fa1c35d371211a1962ee9eb88bba4445aebc1b582c1d72c43c0ac68807a40c8397be96d081d5f988374a877a195a30961a11c3235f9027693e420542147d43e291ba68e0781fdaf4c7467f3ba1f1d7bcdb79c9d406299484a777790fdcb04402f5a3fbbca39bc5388c45ae89291a3bf15b4588c0b91062e929f7c22218d71f3da319c21537b3a25b88aee41ba57be4296d6e79b031367fee3a13180acd155b89030d607e2e248e8bd1fd57fedff2997c8b8e1d26e728b878996dd35c0dfbb207027e6a50ed6ac8bcb183448cd6d8c2f2e8e486c502c0d86b83aae95c9bf77b32e08d2aeac4a4310b6cfb6be6e30ea0e3bd4895f00dfd634c826bdc65d347e4cefba35074bf6b1810a843543ef272229ac8a0bf568a76c78780a47f600f39e1dabf97cd81b0d19cfac04b05380a89fe4ebef15020e220617cd8dfe62867120eeedda691c4136baf646ffcdb0aad5e13f5a4bb775009e3f2e44e18a2e804d860742ef75062f71dc947203f1af077b3bd81d89a0aea74dde71631ec51efafcc88639669668626a52af3ddb0e944d2aace7ee153b3a3a35992f94ec0e4bdbefe394e9b0353e3e9fd27690f31d1bf8c4446e8d39aa53fb1af22a196ffdc664461f12007a54959b413639ca291a9920d72c00800fa5fed884c18180f5646ce6a076745161f72297548c8f01211483e8819c8840ae1a05a82865a4460ee63a4c9331de8e0778068eabb63b58391f96c4231de2a8085a8abd68a580d3b1b2e0e20ea9bf17d6d4a1b4696aa61d0d7cd20cd3a50ae15137118d4d164c7d6e95c758bd92e0739174595b91a0dcb24772c008194b7cd9fef340e0afd021d8acbb107f38e3b1d6908e06619cd1f0af45ad79a4cc09522f8f212250a24bc03af14d77d8e3afa7b7263c5766424dfdbd6d5322c61bd8f3a99d037e08670768c87afa9b55c757324c762f8016c12014702f04afe4a44cfd338b07fb48d90afda026c8678456948d3ae219bcb5572f84f6a5ccd02913fcd277fc9ba1910fae3bf09a4aabe66ed843cfd170c8464bff8440c42be9885351762d8d67c97384807e6c0d665b1b54dad5739def194fd54837c5c8e1097637a3af670281b3f6dffad731a94938724449f51d6356290e1178dbea4e61c54298cd16ef08690d66a3353859bcd993284a0387a1f14a7b045a8e85d6913d177804ef98934a0ae26a615bcd55af80c530843d20154e6b', 1790002734000);
INSERT INTO public.approvals VALUES ('push_T89m9yPQWVjkfvsELq2LFoZ9irDtRw5m', 'PUSH', '01a0c450-6c00-7001-b571-dbf39724828e', '\x7b2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226c656164223a226261636b656e64222c226e756d626572223a223833222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633437352d386664302d373033312d386261382d663562386333613964653938222c22757365724944223a2230316130633435302d366330302d373030312d623537312d646266333937323438323865227d7d7d', NULL, 1790002734000);
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7002-af66-fd2a24e01197', '', 'server.imported', 1790000000000, 'command', NULL, NULL, '{"added":"1","extended":"0"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7004-9430-9684c9e06a7c', '01a0c450-6c00-7001-b571-dbf39724828e', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7005-88d2-fcafe7ca7b90', '01a0c450-6c00-7001-b571-dbf39724828e', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7003-b0cf-07c42c60b663","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7006-939a-e8bf6648ba06', '01a0c450-6c00-7001-b571-dbf39724828e', 'action.passed', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-7000-92cd-70c95e699477","origin":"signUp","userAuthenticatorId":"01a0c450-6c00-7003-b0cf-07c42c60b663","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7009-868e-bc8d455a2b20', '01a0c450-6c00-7001-b571-dbf39724828e', 'session.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c450-6c00-7000-92cd-70c95e699477","sessionId":"01a0c450-6c00-7008-9772-c4029381ab82"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-700d-afa5-7d50c642530a', '01a0c450-6c00-7001-b571-dbf39724828e', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-700b-b1d0-82b5e9b1586d","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7011-9fd8-5175308ecca9', '01a0c450-6c00-7001-b571-dbf39724828e', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-700f-b57c-a426c64fa044","verificationMethod":"QR_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7015-8300-daf4bdeceb9b', '01a0c450-6c00-7001-b571-dbf39724828e', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7013-ab51-018662bbb389","verificationMethod":"IN_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-701c-b48f-2d8ebc3a965f', '01a0c450-6c00-7018-8062-62b1d90004cd', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-701e-9ab3-8c3e9a232fc5', '01a0c450-6c00-7018-8062-62b1d90004cd', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-701d-a16d-f7be17d8459f","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-701f-8ad8-e098fc702e48', '01a0c450-6c00-7018-8062-62b1d90004cd', 'user.updated', 1790000000000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7020-9789-6a188861cf64', '01a0c450-6c00-7018-8062-62b1d90004cd', 'action.passed', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-7017-8ee7-1093613a0375","origin":"signUp","userAuthenticatorId":"01a0c450-6c00-701d-a16d-f7be17d8459f","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7023-8e56-2d3b7c393b72', '01a0c450-6c00-7018-8062-62b1d90004cd', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7022-9aa5-2a12bd2a5111","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7027-9f55-a8044c21a097', '01a0c450-6c00-7018-8062-62b1d90004cd', 'session.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c450-6c00-7017-8ee7-1093613a0375","sessionId":"01a0c450-6c00-7026-8a37-462960d73c3b"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7001-b3b7-d0079e73b38e', '01a0c450-6c00-7018-8062-62b1d90004cd', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7028-8c4d-8ef723faa0ed","verificationMethod":"AUTHENTICATOR_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7005-973f-c2220be2e529', '01a0c450-6c00-7018-8062-62b1d90004cd', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-7004-aaaf-1a6f82f3fc66","verificationMethod":"SECURITY_KEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7009-8b56-dd7bc737d5fd', '01a0c450-6c00-7018-8062-62b1d90004cd', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-7008-b853-440662f99b99","verificationMethod":"RECOVERY_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-700c-ac08-823ac084a9e8', '01a0c450-6c00-7001-b571-dbf39724828e', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-700b-8921-86b4d32e0853","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7003-b0cf-07c42c60b663","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-700f-98f9-5d0cbd8d5332', '01a0c450-6c00-7001-b571-dbf39724828e', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c450-e130-700b-8921-86b4d32e0853","sessionId":"01a0c450-e130-700e-95fc-592b6cdd8f8c"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7011-9a13-515fd6ac0297', '01a0c450-6c00-7001-b571-dbf39724828e', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-7010-9939-70d18adb7724","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7003-b0cf-07c42c60b663","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7014-97d9-915a3c5dd051', '01a0c450-6c00-7001-b571-dbf39724828e', 'session.created', 1790000030000, 'backend', '127.0.0.1', NULL, '{"channel":"server","idempotencyKey":"01a0c450-e130-7010-9939-70d18adb7724","sessionId":"01a0c450-e130-7013-8d21-eb4679553246"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7017-ba28-c71105c444ea', '01a0c450-6c00-7001-b571-dbf39724828e', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"wiki","sessionId":"01a0c450-e130-7015-9225-cc55b8e0ecb0"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7019-9da0-293e6d994399', '', 'admin.invited', 1790000030000, 'command', NULL, NULL, '{"name":"root"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701c-81b1-0aa073291750', '', 'admin.created', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-701a-88b5-71952feee6d9"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701d-96dd-8c21e234138f', '', 'admin.signed_in', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-701a-88b5-71952feee6d9"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701f-80d3-55150da00957', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"activeAt":"2026-09-21T14:23:50.000Z","key":"signing"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7021-a800-b06f8d93e08f', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"master"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7023-8ff5-1f62ec25b4e1', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"secret","step":"begun"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7004-9947-2c6f01f67a89', '01a0c45a-0cd8-7001-8cd8-98346efa8b34', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7005-8888-823939ca1f53', '01a0c45a-0cd8-7001-8cd8-98346efa8b34', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7003-bfae-eac18250d935","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7006-82b3-9a98293366b8', '01a0c45a-0cd8-7001-8cd8-98346efa8b34', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7000-bb03-71e5036ce8c9","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7003-bfae-eac18250d935","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7007-989e-333b27edc5f1', '01a0c45a-0cd8-7001-8cd8-98346efa8b34', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-700c-9adf-16bca70f1246', '01a0c45a-0cd8-7001-8cd8-98346efa8b34', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7000-bb03-71e5036ce8c9","sessionId":"01a0c45a-0cd8-700b-9e30-e5a75d85fe4d"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7011-917a-186dc119a080', '01a0c45a-0cd8-700e-9e22-87e25555bca5', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7012-8d01-b7dc8b5af1a2', '01a0c45a-0cd8-700e-9e22-87e25555bca5', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7010-bde9-acac5cb20e2d","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7013-87ff-4ddad9244a06', '01a0c45a-0cd8-700e-9e22-87e25555bca5', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-700d-ba35-5ebbd9beaebb","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7010-bde9-acac5cb20e2d","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7016-8c61-605c4ddd662b', '01a0c45a-0cd8-700e-9e22-87e25555bca5', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-700d-ba35-5ebbd9beaebb","sessionId":"01a0c45a-0cd8-7015-8e74-a046fb76257e"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701b-84e8-93973e05152d', '01a0c45a-0cd8-7018-80de-9ed151039a34', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701c-b25c-087d50c79d46', '01a0c45a-0cd8-7018-80de-9ed151039a34', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-701a-bce0-847bb070b941","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701d-a70f-61c729b774ec', '01a0c45a-0cd8-7018-80de-9ed151039a34', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7017-8ab3-496681a15825","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-701a-bce0-847bb070b941","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7020-9470-982f6cfa73e1', '01a0c45a-0cd8-7018-80de-9ed151039a34', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7017-8ab3-496681a15825","sessionId":"01a0c45a-0cd8-701f-8759-b304555f0900"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7022-9e47-fe1e09d1c920', '01a0c45a-0cd8-7018-80de-9ed151039a34', 'session.ended', 1790000631000, 'client', '127.0.0.1', NULL, '{"reason":"signed_out","sessionId":"01a0c45a-0cd8-701f-8759-b304555f0900"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7028-b6f7-8894a07dd0ec', '01a0c45a-0cd8-7024-b90a-00da94e34b53', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7029-8fa4-5419b2572f8c', '01a0c45a-0cd8-7024-b90a-00da94e34b53', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7027-a21f-ce8bedc5d7d2","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-702a-a0fe-417ceefe9152', '01a0c45a-0cd8-7024-b90a-00da94e34b53', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7023-badd-f775686ff494","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7027-a21f-ce8bedc5d7d2","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-702b-8781-7f70e0162e0a', '01a0c45a-0cd8-7024-b90a-00da94e34b53', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-702e-bfa3-f09a5a248a7e', '01a0c45a-0cd8-7024-b90a-00da94e34b53', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7023-badd-f775686ff494","sessionId":"01a0c45a-0cd8-702d-9dac-558cdc006c00"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7031-9ea1-a11d2ef2abba', '01a0c45a-0cd8-7024-b90a-00da94e34b53', 'authenticator.created', 1790000631000, 'backend', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7030-8623-d30c8b8e5611","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7038-b3f9-6393e346cbee', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703a-a80a-e4dc1474e6ad', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7039-90af-dcdac4239c60","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703b-bdc6-b15dfc3b4110', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703c-8973-6889492f7c3c', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7032-8bf6-319d9a2e37c5","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7039-90af-dcdac4239c60","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703f-95db-d81f134d1495', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7032-8bf6-319d9a2e37c5","sessionId":"01a0c45a-0cd8-703e-a6cc-6d2e0f8e4a41"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7044-ada2-5682735f8915', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7041-92ce-ecedf8c05ed8","verificationMethod":"SMS"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7046-a50f-f6fa3470e230', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"phoneNumber phoneNumberVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-704c-92e9-06e12ea70a99', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-7047-8bb9-b7555ba5e4b7","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7039-90af-dcdac4239c60","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-704f-b90f-ffe4c1f3df86', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7047-8bb9-b7555ba5e4b7","sessionId":"01a0c45a-0cd8-704e-bf92-5965c8e31578"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7055-8a89-5e5d7a9e5925', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-7050-8851-e2247daef80d","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7039-90af-dcdac4239c60","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7058-8a05-6d0721793960', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c45a-0cd8-7050-8851-e2247daef80d","sessionId":"01a0c45a-0cd8-7057-9ef4-b6c5dac9e095"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-705b-8c17-66559db74bb5', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"notes","sessionId":"01a0c45a-0cd8-7059-862a-306a8a5dc48a"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7007-91aa-ecbf772378e4', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'action.passed', 1790001232000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c463-3880-7002-826e-fcd46ec4f8b4","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7039-90af-dcdac4239c60","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700a-bb8c-a8ada22d190b', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'session.created', 1790001232000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c463-3880-7002-826e-fcd46ec4f8b4","sessionId":"01a0c463-3880-7009-ba5c-24d102e9e34b"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700d-a207-f7e8a24f3db4', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'session.created', 1790001232000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"reader","sessionId":"01a0c463-3880-700b-8172-5f1216c7c4d4"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-7006-a5fa-1142edfb5969', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'action.passed', 1790001833000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c46c-6428-7001-9570-0d15db16ce64","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7039-90af-dcdac4239c60","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-7009-863f-71bd0d502d42', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'session.created', 1790001833000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c46c-6428-7001-9570-0d15db16ce64","sessionId":"01a0c46c-6428-7008-8ebb-ec55ad2795e9"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-700c-91bd-5e824e5d8c04', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'session.created', 1790001833000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"reader","sessionId":"01a0c46c-6428-700a-9dd9-1b9f771d5a29"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7002-91c0-23d1fa73e716', '01a0c450-6c00-7001-b571-dbf39724828e', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"withdraw","idempotencyKey":"01a0c475-8fd0-7001-a787-0d13f59100b7","origin":"backend","state":"REVIEW_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7004-8d04-00bac2f16171', '01a0c450-6c00-7001-b571-dbf39724828e', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c475-8fd0-7003-aa0a-b2603275ec26","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7006-9eb5-9d35cb867b1a', '01a0c450-6c00-7001-b571-dbf39724828e', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c475-8fd0-7003-aa0a-b2603275ec26","origin":"backend","userAuthenticatorId":"01a0c450-6c00-7003-b0cf-07c42c60b663","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7008-b9e8-de5e46f4cb72', '01a0c450-6c00-7001-b571-dbf39724828e', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700a-b7ab-89675e1a24fd', '01a0c450-6c00-7001-b571-dbf39724828e', 'action.push_sent', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700d-a861-95e3f852c738', '01a0c450-6c00-7001-b571-dbf39724828e', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","userAuthenticatorId":"01a0c450-6c00-700b-b1d0-82b5e9b1586d","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700f-9d1d-c900cbac9fdd', '01a0c450-6c00-7001-b571-dbf39724828e', 'action.consumed', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7014-9a2e-f13ea83354bd', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'user.created', 1790002434000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7015-84d8-0aac3d889064', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7013-ad46-1532431dc022","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7016-8d44-c135c66f5f43', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c475-8fd0-7010-8494-8464d4d0d435","origin":"signUp","userAuthenticatorId":"01a0c475-8fd0-7013-ad46-1532431dc022","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7019-bf7b-3e89db1f4ed1', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'session.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c475-8fd0-7010-8494-8464d4d0d435","sessionId":"01a0c475-8fd0-7018-bcef-84506a2acaf7"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-701e-916e-0acfc39d6dac', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-701b-874f-45afa12484a1","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-701f-8860-8b8fb2cf75aa', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7025-98a2-e14098d1205c', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c475-8fd0-7020-b603-b3312eb42705","origin":"signIn","userAuthenticatorId":"01a0c475-8fd0-701b-874f-45afa12484a1","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7028-aa4d-48168898ed98', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'session.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c475-8fd0-7020-b603-b3312eb42705","sessionId":"01a0c475-8fd0-7027-9197-70bf3560c694"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-702c-90d5-fca2c67abcf0', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'recovery.started', 1790002434000, 'client', '127.0.0.1', NULL, '{"availableAt":"2026-09-24T14:53:54.000Z"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-702d-94f2-0548f45c9fdd', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-702a-8834-50d1011e4fce","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7030-af2a-8ee77fa1d86c', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'authenticator.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"mustBeChanged","userAuthenticatorId":"01a0c475-8fd0-702a-8834-50d1011e4fce","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7032-8a7a-6ee65f90af01', '01a0c450-6c00-7001-b571-dbf39724828e', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c475-8fd0-7031-8ba8-f5b8c3a9de98","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7034-9e7e-0f5f0e682c86', '01a0c450-6c00-7001-b571-dbf39724828e', 'action.push_sent', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c475-8fd0-7031-8ba8-f5b8c3a9de98","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-703a-a391-b1c2790b3864', '', 'admin.invited', 1790002434000, 'command', NULL, NULL, '{"name":"second"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-703f-914d-7b9f48ee411e', '01a0c475-8fd0-703c-82c8-655b323d59f9', 'user.created', 1790002434000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7040-b827-a9fcdd9811a2', '01a0c475-8fd0-703c-82c8-655b323d59f9', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-703e-bbe2-5d5ef479d414","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7041-8f68-59fe9fbbc1c7', '01a0c475-8fd0-703c-82c8-655b323d59f9', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c475-8fd0-703b-9a45-6cb1c29732b9","origin":"signUp","userAuthenticatorId":"01a0c475-8fd0-703e-bbe2-5d5ef479d414","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7042-9b54-761da7bd0cfd', '01a0c475-8fd0-703c-82c8-655b323d59f9', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7047-85a4-834e9eccfba5', '01a0c475-8fd0-703c-82c8-655b323d59f9', 'session.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c475-8fd0-703b-9a45-6cb1c29732b9","sessionId":"01a0c475-8fd0-7046-acc9-332d4bfe5f92"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-704a-8e40-e8c298d6de43', '01a0c475-8fd0-703c-82c8-655b323d59f9', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7049-a343-7f83be77ca5d","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7004-b260-c6aa53069b4c', '01a0c475-8fd0-703c-82c8-655b323d59f9', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7005-bf6b-b00d3d4350a6', '01a0c475-8fd0-703c-82c8-655b323d59f9', 'authenticator.deleted', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-703e-bbe2-5d5ef479d414","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7009-b29b-7d5504460c40', 'blocked', 'user.created', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700b-8c34-29d4a6a2e063', 'blocked', 'user.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"displayName custom"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700c-99c1-458ec611cb3c', 'blocked', 'user.blocked', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700d-a37f-b16df81ecd8e', 'blocked', 'session.ended', 1790002434000, 'backend', '127.0.0.1', NULL, '{"count":"0","reason":"user_blocked"}');
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7000-b402-5b2ec5e72bbe', 'imported', 'EMAIL_OTP', NULL, 'imported@example.com', NULL, 'null', NULL, 1790000000000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7001-b2c8-cc4d09577115', 'imported', 'PASSWORD', NULL, NULL, NULL, 'null', '\x6f364e6b35752d634b2d69513ab48e72c9b23e8ad1cfcb5c0b933d3c4d792a2e0a8234dc910e2bffcb684db3de00c182d0c307b71050358def13668790504c6217937bdfd9596548d30b05c72233a21575d3ba9c02a4c0f0c8049198a5ff0134d7c149ef5f163af680', 1790000000000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7003-b0cf-07c42c60b663', '01a0c450-6c00-7001-b571-dbf39724828e', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790000000000, 1790002434000, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-700b-b1d0-82b5e9b1586d', '01a0c450-6c00-7001-b571-dbf39724828e', 'PUSH', NULL, NULL, 'device:PUSH:477674cb13a57e3b987ae3eb436933d7ed5b3851bed805ba2c28f5626b3a3e8a', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE69Z46/lV4H55/G2mYane2ojWHVx229xuY+5qs1djS2ols9MpRccBm3pt15Mk4HlloI1HRk5wEJEmFSMelcQGpg=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":1,"environment":"development","point":"BI7IvkevjvGHWTwrTS9O3k41NToHoefvsiAL8X+tLFGMW6h6qedmDnI8Ah32bDNePlFSafj4aD/Yx47U773IR8Q=","receipt":"c2ltdWxhdGVk"},"device":{"id":"0e1ee37e387168d474bf5640a76abc1f","name":"iPhone","platform":"ios"},"polls":1,"protection":"BIOMETRICS","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE9E0mHQFghrjKZoyeVmdfEUDEpNf4yXf4y+cDd/bxG7D/1NXullfi+E30+C9OzDTUr1CfoGqhA7MqJUnKxbVuRA=="},"push":{"environment":"sandbox","registeredAt":"2026-09-21T14:13:20.000Z","token":"0707070707070707070707070707070707070707070707070707070707070707","topic":"dev.latchkey.demo"}}', NULL, 1790000000000, 1790002434000, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-700f-b57c-a426c64fa044', '01a0c450-6c00-7001-b571-dbf39724828e', 'QR_CODE', NULL, NULL, 'device:QR_CODE:80a9a8a76922540cefab1ff425f717b9cd576cdbcb1e0a6dee23f62e44c72b2c', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAELziQIzT5RENQ0lNkkD+DrefAIYmw/Isk+0Avs2RGTDuUwrlWgDhBQ1BxjPxf3kMLdTLluYsRuDKr5yjFnx4gDA=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BI4IwKZR/ytVRMe8quyPA17yFAMkxNo+JsyoaG/OXDZM5rEDGvHwkaF9LAPzsSSGtlJ7RU20fMVgciBkhtL4jVc=","receipt":"c2ltdWxhdGVk"},"device":{"id":"0e1ee37e387168d474bf5640a76abc1f","name":"iPhone","platform":"ios"},"polls":0,"protection":"NONE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEJLBi2lfI8AsGS3uVyxESUB4xdgzcIcEXqu78MNfpSoPP0ZdbUqBBXWNap2G+f+L616OLJh4+TnsuGgS9hVjwUg=="}}', NULL, 1790000000000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7013-ab51-018662bbb389', '01a0c450-6c00-7001-b571-dbf39724828e', 'IN_APP', NULL, NULL, 'device:IN_APP:c94d6c18986778e2b38f6da3b19e350e091e8a7eca5b221e0fae68297e98245c', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEfkice9yX4RHRyx4faslkmRE8sjuV8dllQN7T3Nm5O9LxuNXE7qBoZmcC/ZQeVRIwMeT/K7fd4u02qDr67m4iig=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BOFWhsRsFOLxBUDwafZCUa3THmin362locrOj97FX/sRFdqA7yqmpFRSCNlwygmikQVYNis2gxF79xO1mcwdMxs=","receipt":"c2ltdWxhdGVk"},"device":{"id":"0e1ee37e387168d474bf5640a76abc1f","name":"iPhone","platform":"ios"},"polls":0,"protection":"BIOMETRICS_OR_PASSCODE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEVABjQ2pkCZS+qA9z8cCYG17KQbJec5N8tXi8GA8tgrJBYE+2d1Ydg0tVJ5ejOAm7YjmxbF/JCS/Dn2XAg9Dbpw=="}}', NULL, 1790000000000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-701d-a16d-f7be17d8459f', '01a0c450-6c00-7018-8062-62b1d90004cd', 'EMAIL_OTP', NULL, 'grace@example.com', NULL, 'null', NULL, 1790000000000, 1790000000000, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7022-9aa5-2a12bd2a5111', '01a0c450-6c00-7018-8062-62b1d90004cd', 'PASSWORD', NULL, NULL, NULL, 'null', '\x6f364e6b35752d634b2d69513aa9818e6fb176150b13765eef873fd8a846cee701994625fd1853f30d115a3f6f2de5f9d0a993572490537bb564465e4555887762861dc0511c72ca69b397aa327d6d8dc815c1448f171b08bf645d3c1d8e3498c05c72077c4de4895c9a006482946a7ec228c6fa95813427e5b6c99c2eba2dabd089dcabd8b9c29c464dc9407552', 1790000000000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7028-8c4d-8ef723faa0ed', '01a0c450-6c00-7018-8062-62b1d90004cd', 'AUTHENTICATOR_APP', NULL, NULL, NULL, 'null', '\x6f364e6b35752d634b2d69513a1c27f4d5979748235b7239aaece9d046a926b3859d24edf00ce9796853e281ff266454ad0f09b4099fcda4cfa7da0ee85eb06c0f03a659b6cefff81ee8bcb596d7a7ea6aac38247035d6471737f49bbd6e1e90c62d190cb89bbb706353ecc53756bba8da0dd2f30de8060f', 1790000030000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-7004-aaaf-1a6f82f3fc66', '01a0c450-6c00-7018-8062-62b1d90004cd', 'SECURITY_KEY', NULL, NULL, NULL, 'null', NULL, 1790000030000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-7008-b853-440662f99b99', '01a0c450-6c00-7018-8062-62b1d90004cd', 'RECOVERY_CODE', NULL, NULL, NULL, '{"salt":"QWRb_dV9VopZ-T3Xq73LAA"}', '\x6f364e6b35752d634b2d69513a47f285e905dc835d23ef5c34f5e076732b408db690bca3c26f2407b624315c58cad91589db44c8abe45c470f114de3b674d488684602d3fadb41b2f1742d9c3413eb1001e3689388e00eb52f69c3a38021c3a7f9a4ef2ae23d3063826e7f02c35ed452297bf76f11f965c0b7a84232fd59c96b3dcddb29947f6e3a915607eadf40a5476be67c02ab0f1b7d6022e35e5616b14f9a9d0b529d23a6bb6a60ca75c24360fec98388691de2db0a08ee958e24db0897514ef8ae7ea2648c34fdafcb22075d0828d22a37ce975f16a1883fbe43ec78ea4548a3771bdfb37520a048bf24661527686e2345e09903b47250a30c82c4cd52d5070ec3ebe0a08bd1b1b068500e8c5390b342296ccb907e7638a13dba5872037a7b87de12dfe7445e4420a10daf4bbc67a6964d39477764eadf601ed52a12494acf3432a6eb837e42633fd161a25a3f84e3d5a5c26647dd5091202e87d929b593f40d1b79dad8f6cc9a4999527ea2dc3c159e2934fffbefce920d613adbb7fbf3cb8842df2563b3674282723956833a007c1fdcaae809983f86904a678793668cffa63e1be4724d85c68e43f34ab06b89c8f64f96a3e87b6b36344662ce6379c5dd3ee93ed0b3c8ac31f679e74986e7cc9bad71534c1cd7de86f78a03eb9bda0631e4498b46d9796217b40ffe87e152c3b23145cb95', 1790000030000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7003-bfae-eac18250d935', '01a0c45a-0cd8-7001-8cd8-98346efa8b34', 'APPLE_ID_TOKEN', NULL, NULL, 'apple:001234.1df6528d1cf7098f1e9aa1c328abd23b.0042', '{"consentedAt":"2026-09-21T14:23:51.000Z","email":"d6562275d2@privaterelay.appleid.com","isPrivateEmail":true,"realUserStatus":2}', '\x48474d5f6869545a45514e613a350f6032ae2890ab213c4b6228937618f73af33bac5dfa450afe27bf37f5d442cdfb6466b7fa2fecc904c99fbe49405d4c9cd0da6b77c3cf897846cce8a8f1c477ed5414b31a4f62bf322774a40fdba2aaa738eff67fbb86d6db34c913587e591ac61e9bbaf5ed4a43bd637c4e8d21d6e3cc026235c320d25b92bacfc6f21e7149750d5c2c2e222f9dc39864ed7c8b91c04712a2d456d24e9d32ca01a4a92935e38320efeb47a035392487', 1790000631000, 1790000631000, 0);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7010-bde9-acac5cb20e2d', '01a0c45a-0cd8-700e-9e22-87e25555bca5', 'GUEST', NULL, NULL, 'guest:wTNDVYrBQsiqC_a0OXqdeo1bILJY8yQwa_dAMPH1rzE', 'null', NULL, 1790000631000, 1790000631000, 0);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-701a-bce0-847bb070b941', '01a0c45a-0cd8-7018-80de-9ed151039a34', 'GUEST', NULL, NULL, 'guest:lVztvvCYCzJwFEhqf5SwDIGLDRrSnAtdqRChGmIhMnc', 'null', NULL, 1790000631000, 1790000631000, 0);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7027-a21f-ce8bedc5d7d2', '01a0c45a-0cd8-7024-b90a-00da94e34b53', 'OIDC_PROVIDER', NULL, NULL, 'github:42', '{"email":"lin@example.com","name":"GitHub","provider":"github"}', NULL, 1790000631000, 1790000631000, 0);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7030-8623-d30c8b8e5611', '01a0c45a-0cd8-7024-b90a-00da94e34b53', 'OIDC_PROVIDER', NULL, NULL, 'oidc:https://localhost/acme lin at acme', '{"name":"acme","provider":"acme"}', NULL, 1790000631000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7039-90af-dcdac4239c60', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'EMAIL_MAGIC_LINK', NULL, 'max@example.com', NULL, 'null', NULL, 1790000631000, 1790001833000, 0);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7041-92ce-ecedf8c05ed8', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'SMS', NULL, '+447700900123', NULL, 'null', NULL, 1790000631000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7013-ad46-1532431dc022', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790002434000, 1790002434000, 0);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-701b-874f-45afa12484a1', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'EMAIL_OTP', NULL, 'recovering@example.com', NULL, 'null', NULL, 1790002434000, 1790002434000, 0);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-702a-8834-50d1011e4fce', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'PASSWORD', NULL, NULL, NULL, '{"isExpired":true}', '\x48474d5f6869545a45514e613a3f5f5f312471c4c73997ae9a139fceb4d169de923da04021bd3f749c6ca4952921c11762aa9c7c7f47d27ffcc504cb800b50ac6af9a36a3801af8cf0ae8ef0bf30d6c7e358c9982efc9b5656aed24b10fe07092b622a7040914b78870a430d3698f04cd797fa79eceb8150bbe385065e87f1a75a30530cc5e6fb4c623342cad425', 1790002434000, NULL, 1);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7049-a343-7f83be77ca5d', '01a0c475-8fd0-703c-82c8-655b323d59f9', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790002434000, NULL, 0);
INSERT INTO public.codes VALUES ('01a0c475-8fd0-7035-8bb0-52b773d59ece:EMAIL_OTP', '3HO9_DuyUy7EbeUChaT8nWhQ', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'HGM_hiTZEQNa', '\x7b22616374696f6e436f6465223a227369676e496e222c2261646472657373223a7b2274657874223a226d6178406578616d706c652e636f6d227d2c22637265617465644174223a22323032362d30392d32315431343a35333a35342e3030305a222c2265706f6368223a302c226964656d706f74656e63794b6579223a2230316130633437352d386664302d373033352d386262302d353262373733643539656365222c226973436f6e6669726d6564223a66616c73652c226d6574686f64223a22454d41494c5f4f5450222c226f726967696e223a7b22697041646472657373223a223132372e302e302e31227d2c22707572706f7365223a7b227369676e496e223a7b7d7d7d', 1790003034000);
INSERT INTO public.consumptions VALUES ('01a0c475-8fd0-7007-a8b2-5feeb8d0b775', 1790002434000);
INSERT INTO public.counters VALUES ('sign-ups:site:127.0.0.1', 9, 1790003600000);
INSERT INTO public.counters VALUES ('sign-ups', 9, 1790003600000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000600000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790086400000);
INSERT INTO public.counters VALUES ('mail:anonymous:site:127.0.0.1', 8, 1790003600000);
INSERT INTO public.counters VALUES ('mail:anonymous', 8, 1790003600000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790000300000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790086400000);
INSERT INTO public.counters VALUES ('address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000001000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:app:user:5f0c44239d9b3e6da692b1d330af1133', 0, 1790000330000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:app:user:5f0c44239d9b3e6da692b1d330af1133', 0, 1790086430000);
INSERT INTO public.counters VALUES ('subject:eNzMCJZB36Dnnh-dQ3A8gA', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:XHR-XAYimTASYzdg-fSvgg', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:wubtq0DBFr2HWz-gIerFTw', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:3nHiR0ddfZ4JQTxNany2Rw', 1, 1790000632000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:Ddk9j1fXI6K3l7PNJU0KZw', 6, 1790087031000);
INSERT INTO public.counters VALUES ('address:Ddk9j1fXI6K3l7PNJU0KZw', 1, 1790001834000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:user:5a7414e6ccc08e090f09e968106a8e25', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sms:open', 1, 1790087031000);
INSERT INTO public.counters VALUES ('sms', 1, 1790087031000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:phone:user:5a7414e6ccc08e090f09e968106a8e25', 0, 1790000931000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:phone:user:5a7414e6ccc08e090f09e968106a8e25', 0, 1790087031000);
INSERT INTO public.counters VALUES ('all-guesses:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 0, 1790087031000);
INSERT INTO public.counters VALUES ('address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790000632000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790002133000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790087031000);
INSERT INTO public.counters VALUES ('pushes:backend:f85d07e40a5490a559b37255a367d5ec', 2, 1790003034000);
INSERT INTO public.counters VALUES ('sends:enrolment:email:user:da642309694c3095520c59e6f262c75e', 1, 1790003034000);
INSERT INTO public.counters VALUES ('sends:enrolment:email:address:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:enrolment:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790088834000);
INSERT INTO public.counters VALUES ('mail:enrolment:site:127.0.0.1', 1, 1790006034000);
INSERT INTO public.counters VALUES ('mail:enrolment', 1, 1790006034000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:email:user:da642309694c3095520c59e6f262c75e', 0, 1790002734000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:email:user:da642309694c3095520c59e6f262c75e', 0, 1790088834000);
INSERT INTO public.counters VALUES ('all-guesses:enrolment:email:address:ACACnTH7l6bzQlV9uqI4hQ', 0, 1790088834000);
INSERT INTO public.counters VALUES ('address:ACACnTH7l6bzQlV9uqI4hQ', 2, 1790002435000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790088834000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:ACACnTH7l6bzQlV9uqI4hQ', 0, 1790002734000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:ACACnTH7l6bzQlV9uqI4hQ', 0, 1790088834000);
INSERT INTO public.counters VALUES ('subject:UK8M9FAive4y5RjrbOr_Gw', 2, 1790002435000);
INSERT INTO public.daily_attempts VALUES (20717, 'EMAIL_OTP', 'sign_in', 6);
INSERT INTO public.daily_attempts VALUES (20717, 'PASSKEY', 'sign_in', 4);
INSERT INTO public.daily_attempts VALUES (20717, 'APPLE_ID_TOKEN', 'sign_in', 2);
INSERT INTO public.daily_attempts VALUES (20717, 'EMAIL_MAGIC_LINK', 'sign_in', 1);
INSERT INTO public.daily_attempts VALUES (20717, 'GUEST', 'sign_in', 2);
INSERT INTO public.daily_attempts VALUES (20717, 'OIDC_PROVIDER', 'sign_in', 1);
INSERT INTO public.daily_attempts VALUES (20717, 'PASSKEY', 'step_up', 1);
INSERT INTO public.daily_attempts VALUES (20717, 'PUSH', 'step_up', 1);
INSERT INTO public.evidence VALUES ('01a0c475-8fd0-7007-a8b2-5feeb8d0b775', '{"appAttest":{"appId":"TEAMID1234.dev.latchkey.demo","assertion":"omlzaWduYXR1cmVZAEcwRQIhAMZcVZCnGxRcqD71FPMCFAPsfcCla3Vrg4jx09rtWf1SAiAUcLIkdTb9S2bp3b4KIYq1T8a9Wazs3fgzzY5sdeh2rHFhdXRoZW50aWNhdG9yRGF0YVkAJePiFF4CjDOEBE+Iaqo2PCzGLleKRsm4+Jarept/9PxFQAAAAAE=","environment":"development","publicKey":"BI7IvkevjvGHWTwrTS9O3k41NToHoefvsiAL8X+tLFGMW6h6qedmDnI8Ah32bDNePlFSafj4aD/Yx47U773IR8Q="},"keyProtection":"BIOMETRICS","publicKey":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE69Z46/lV4H55/G2mYane2ojWHVx229xuY+5qs1djS2ols9MpRccBm3pt15Mk4HlloI1HRk5wEJEmFSMelcQGpg==","recordedAt":"2026-09-21T14:53:54.000Z","signature":"MEUCIQCdM83wPpOm9cNBZE/8tScmIIfalGP4crfmXNKTJfr9HgIgBtH40VmQl5uhD5/o/N3x/RcyLOJ63KUC4fv5iix2usM=","statement":"eyJhY3Rpb25Db2RlIjoidHJhbnNmZXIiLCJjaGFsbGVuZ2VJZCI6InB1c2hfVzFHdUM4VVVwaE56a2xmT3h5X2lzOVZrZnJPOGdLNksiLCJkZWNpc2lvbiI6ImFwcHJvdmUiLCJkZXRhaWxzIjpbeyJsYWJlbCI6IkFtb3VudCIsInZhbHVlIjoiNTAwLjAwIEVVUiJ9LHsibGFiZWwiOiJUbyIsInZhbHVlIjoiWm/DqyJ9XSwiaWRlbXBvdGVuY3lLZXkiOiJjb25zdW1lZCIsImlzc3VlciI6Imh0dHBzOi8vbG9jYWxob3N0IiwidHlwZSI6ImxhdGNoa2V5LmFwcHJvdmFsLnYxIiwidXNlcklkIjoiMDFhMGM0NTAtNmMwMC03MDAxLWI1NzEtZGJmMzk3MjQ4MjhlIn0=","userAuthenticatorId":"01a0c450-6c00-700b-b1d0-82b5e9b1586d","verificationMethod":"PUSH"}');
INSERT INTO public.facts VALUES ('rp_id', 'localhost');
INSERT INTO public.latchkey_migrations VALUES (1);
INSERT INTO public.latchkey_migrations VALUES (2);
INSERT INTO public.marks VALUES ('\xa23904367d07502cd804ce9a350208c8342d860e4bc63e6267fd988cb7f9c62e', 1790000300000);
INSERT INTO public.marks VALUES ('\xeb1eb55573970f57654cb0d2a4b68787aa548321051c9298deae8b06da2272b6', 1790000600000);
INSERT INTO public.marks VALUES ('\x7fc0b44bc8fa37be817eb6ef82b8142a30313b429dd7b9c8a2e2d90e7df00268', 1790000120000);
INSERT INTO public.marks VALUES ('\x0dba524af9100890a56303900c319aeb38c8d39891851dd461edc00df726b714', 1824560000000);
INSERT INTO public.marks VALUES ('\x31bfef15647211012a2b379b55940a94b5c9d8c5ca6de56d3a44cf090c0ecbc3', 1824560000000);
INSERT INTO public.marks VALUES ('\x67fee07e335b560a16359cfc2091d48b85cc9a0bb0bdf5a57e95de87e0eedd7b', 1824560000000);
INSERT INTO public.marks VALUES ('\x08ce64100a5f6b7cd70dddef45a6d7e1abae83112f8004868202c29421ca55fc', 1790000120000);
INSERT INTO public.marks VALUES ('\xcdbd8445013506b3e052d56715de7809d3f0c2313e1a12253e7b59ef2778e428', 1790000600000);
INSERT INTO public.marks VALUES ('\xb8aab0b1bac867b7a20a3056353142251786d07a4c5780082af369b01ef79c45', 1790000600000);
INSERT INTO public.marks VALUES ('\xa5115ecbbf384caadceb18c5f377741e0a96826f5a76a90fa3ba7b1051e9cf8c', 1790000120000);
INSERT INTO public.marks VALUES ('\x3bf4100b43f337e1b53eb58d6decff6e3d5243807dd20f83d19d106e42b44bd7', 1790000120000);
INSERT INTO public.marks VALUES ('\x878851eaf7fb799020e52e8f5a4fa0bc391291e70638b7bb7e430fe9b0cf2ce5', 1790000330000);
INSERT INTO public.marks VALUES ('\x84394b5afa514aefdf6bed86944bf9faa9428871612ddc64e445052ee22214fe', 1790000330000);
INSERT INTO public.marks VALUES ('\x23633aada31d076c6f06db693614f81666543904ae7a92f12db68639dd24dbf5', 1790000330000);
INSERT INTO public.marks VALUES ('\x848f0cbd6205f6e5ec37fe8dcd2d1d34ff7fe39079b120702ca79b0958f0da84', 1790000090000);
INSERT INTO public.marks VALUES ('\xd6d310b6642262bc77f8be33cdefd09899be8aa9f746818658a6c594293f7562', 1790000931000);
INSERT INTO public.marks VALUES ('\x79182a289bc443dcfde8ce1838ae1d9b6adf1d9a206e5ef49abcbd1ab1c0c66f', 1790001231000);
INSERT INTO public.marks VALUES ('\x076d4d2e3f41ac9f251a128d4847f5ce39a5debedeaf2e94fa4b5b77d89f637c', 1790000751000);
INSERT INTO public.marks VALUES ('\x2dcea1506ca12da748d6386cd6292257621b120901a1c62bfb68d39f04f9d890', 1790000931000);
INSERT INTO public.marks VALUES ('\x473bdddfa98425076776c02f2b9b0be542bcafa3cc954cfda98de7c68db4f80f', 1790001231000);
INSERT INTO public.marks VALUES ('\x47a5d19d6aded2b041ec4fac9f8c9d009b26c91b4f113c393a82265fe044ac28', 1790000751000);
INSERT INTO public.marks VALUES ('\x3c39f7f3c14d64aa6e42412400f55bdbbb2345733475c0ef5f9933a0cb6c6abd', 1790000931000);
INSERT INTO public.marks VALUES ('\xa8eedf2b2a4f44f365aafde56c56e5f385dbab5347768e545ebdfb75aa653424', 1790001231000);
INSERT INTO public.marks VALUES ('\xab17ad41b8b2794f207427be27e933a75656f5bbf36cd5446bee1aa754c54c58', 1790000751000);
INSERT INTO public.marks VALUES ('\x1609a671abb5ec7a70e09c93e2a0c501167d7510ca35771fe9214da0e1f70bb5', 1790001651000);
INSERT INTO public.marks VALUES ('\xf01ad9b10f14a5f2272017d7a645295279da51c3395860b0067099a9eb0bb9ec', 1790001231000);
INSERT INTO public.marks VALUES ('\xdd92e2fc929783ff1232aecb5eb54e95809fd9197633bb3c2d0da3aeee99d9e7', 1790000751000);
INSERT INTO public.marks VALUES ('\xa485a043592c2a3c81275789e87765202b93174d9e4fb59438af2a2a184e3bb6', 1790001231000);
INSERT INTO public.marks VALUES ('\xba3e2a2505378f4e2cdfe152b31e55232bbb945d775b025a09a5474fe87515e8', 1790001231000);
INSERT INTO public.marks VALUES ('\xd264de4d5b8789a4e3693cdac324edd6d1e41127423c32822f00f536a5a56863', 1790000751000);
INSERT INTO public.marks VALUES ('\x482c6fbe5e5e1ec7f8eb2f15faf93cdc77c37c3bad76fe385b9e349f38b7dd43', 1790001231000);
INSERT INTO public.marks VALUES ('\x9ccf4af1adf013e4fc8e8a29ce682754708b3207165b2fa944174215a7dc6168', 1790000751000);
INSERT INTO public.marks VALUES ('\xa348388f422e38c72236a500e7494d67b11366d5cb1ea243193e82d8dbeef0f5', 1790001231000);
INSERT INTO public.marks VALUES ('\x2e903a7f76ad7827b500a9a6051d480039706c9a20a2a5323447b3228c0273cc', 1790000751000);
INSERT INTO public.marks VALUES ('\x6227e84e167db4f0e362c37afd74f0b7b78073cea461c8ba32ebeccdce0785d8', 1790000691000);
INSERT INTO public.marks VALUES ('\xa6e0fcd207982428ffc8d5a93b16baf130288bd0c365811f38e2d6e852bdc74d', 1790001352000);
INSERT INTO public.marks VALUES ('\x163eb549b266d36784134a98c6584dd94d6551092fbd5f3e7a14d7763aabd37a', 1790001352000);
INSERT INTO public.marks VALUES ('\x57b79a53598e4781b2a4f15d8623304044c047bc046f04d58071f9f0536f2532', 1790001832000);
INSERT INTO public.marks VALUES ('\x9a67dc7434ff496b9adec0f395889cb2c1cbb7280ce62717896a1a878f02f736', 1790001292000);
INSERT INTO public.marks VALUES ('\x0dea8c30732e46af61ece2c202478915e4f1e7f95ff489f6c54fafac2f076017', 1790002433000);
INSERT INTO public.marks VALUES ('\x9eabb550a8ca8127d4f1142710481c97a6d0a226403aa7e0818ebdbc5e0f446a', 1790001893000);
INSERT INTO public.marks VALUES ('\x9d5e9ebee2f45312df2d8f355c2f439884875dd61eb920591bd065550ab830a7', 1790002734000);
INSERT INTO public.marks VALUES ('\x5f2da014f58a545e61c50918f877b15eb8d2800fba6127b0eebb7ec446a11b45', 1824562434000);
INSERT INTO public.marks VALUES ('\x37ea34cb9cba9ba82c3f25ce25fb8024741e5645f9fafe383b3b19bc8cefc30e', 1790002734000);
INSERT INTO public.marks VALUES ('\x577621aee6036e78b5ecc175b11902b708ff0b489a4bae8f0eb6cbe5e60f5948', 1790003034000);
INSERT INTO public.marks VALUES ('\xb07e6e0785506daeaa31d741d6ee0803ea2644d79bf70ecf2240021acab4bf8f', 1790002554000);
INSERT INTO public.marks VALUES ('\xaec34cbd4ce83ec0a40e8b0509c3d1fdfbd5ab4fb06e3a869050cf6265d92199', 1790003034000);
INSERT INTO public.marks VALUES ('\xa454d7aabbc13f82cc256d98ad64564b98789f2784bc294977cd013e863846ca', 1790002554000);
INSERT INTO public.marks VALUES ('\x75ee76e616582fcfaa8bbd9ee4af3c156d2bb3a58d4a28001ba59138d1e8ff70', 1790002734000);
INSERT INTO public.marks VALUES ('\x819f8272ee6eb4dd3a0603cf5954a0f9750674e1082892a5092abd139ff38c74', 1790003034000);
INSERT INTO public.marks VALUES ('\x4072d741baa216eff4ee02113bfdb5629f2c5a0d1efbbbf18124eab79883cc7e', 1790002554000);
INSERT INTO public.marks VALUES ('\xf38ef168166ba06ccaa30fb059b8fddcc38275d01bcd5533a187da9d7ceb7161', 1790002734000);
INSERT INTO public.marks VALUES ('\x95978e4fe1ba5c5ffd70ff279bdbfcd884aa6f781e1cef5b9b8be59394d9937c', 1790002554000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7002-b9b4-4b61931908de', 'email', 'email.notice', '01a0c475-8fd0-703c-82c8-655b323d59f9', '\x48474d5f6869545a45514e613a2ee52ac33bc98b596e7482251567b4b56a0b093bbbfe42179d80e7da7f985b5f95cf300ba3da4bc5d3b8a54d87b277552b017a1305ecbff94d42a4e98db0f36c5aff80605f44960fa57d472e658342bb7dc09bf9f35f44f3f543eaddcf8576ed43c46a547bb7b49142bd290d58186c74518a245a412f541c1880dcb71c2d3048ddf87da3c1b70f364da0d39615112eff56e6f9e919e55a3961ced0dfd913c9780f9e459b80d6d7e8d541315ff0456988b4aecd8d38aa9ab2ed0956861a092c1dd08b0f63a2040bbf0c7c3efe7d79116b17fbafcc416e9282e9bf57b2f6dc157ae42a765794363331b45976075f0aa923e28448b2804f3d98db1cbd1753ddadc9fff725ba7900b3a04833677a25e8ca8a535d65a2c743f4e8237742c23d628a5b85d3427c1e5cbb09ef1b78506058eb2b41e312eb213c60c46aa2d9489227adebcee8b96b8e324bd3572d3ef2fc93e8b84fff65b85139ee162d8e396346e7ccee41e95fef399f8ceea4197895eac7a34b69dd5a63ad5b3976e4df92ff3cd5e3724e2b636b7699244c07c759889aeffbffa50c98cc938db72dd6e8e6deb4b7158863bd4720f0d1ff0f9357ee250fc027b8f6e18c3e7ae9367dff92739178f907182929b244c9c854915610bbfe3426955c4ac504603ea1df4ee0a8b16605e3859b7cf729d71fab5de20ba83545aa0c607230b9c98b297e1fc1180ea59805b8a8e9a7ca6e7512bc7069ddccc583ebd3f9e44611623d0cd3b16e46937437171c66704559ad2804792bd8590c6d1cd08ae9be696247347c7162d63e9368b4049d0283c448b265b99274423533c940ca8ea47fae8cadecd1c1848d32d11e60d9023a6ebc6a9eeb26fd7a860db58725317576f5850a0cb47b3a91e3e90a0c17aa32e96f79091503fe127051eb613d30241718e363449da43438aa4b316e339435cd3a0f42b0ae08f1e310b7c79fcc1eaf15a0c1821773e28d205d508bd8e0ff85cfe3893cfdaf3c295af5ed015e2c40e57b5bc56c24657859d497d71d0c833ca0b779f85126e05a33106985792380fd314791a343f7ecda70b6df2b212f45a738fc15c4fd8587b50b728290b0273651cd1c676bfbc5fb7ad2deb588d2447017a3b6388c37d59f9f0fba09003ab997b80c61ff8291787def58cd1be93db3e5bb62b2198e8d70c836f8f9706fb2350ef2c5fef24413ca955fe4966fa205bd59aea8a8b5ca47514953f10cb70b7cfe54ca3f18073cc6bb84dd95b6f309608dbe4bfc61b74f381cf56c0565ca94399a0f80acdcc095490c1f4724ee57b27cfa6a042317d051fcdc095c92412edca388e599be13757cc42f89f87bd6bc2ec86e9187634795b5961307ac27013ef012136c4410e935b6c48c62c72be687975cf87ba629844c13f29f951a3abb00ab7081a716499bcb3efe06f9c2781bf9f6f04a6aecd482429501cd00cec1507da57c062421bb4e8840438139105c7b22345a902b323310c738bbfccd5e5ff2685dff15b444af2fb415c858d0101b0bd48ba784fc1fdcc8e5014dc7de631d9baef0a59f78f7c6f74b706f518f489a44bc1e52381edb190c8905677a7e77739d46fea98109673e0b8eca8c5afc97d1b491839643f6a8b1959c45af136f1536171dcefcabbcf2c3a8b22cef33d9a356ae6ad2d466763f0a1d280d003b63a05fb65e46ed953d76d506ab4aa25b7ed09f6269dd0d52f03faf33d938cb713e98fe5e5101d85696610a70ff24eb4d381c8a1b19d8bc0a48d814e236ab152967cfc843d7abb953157e7f2e247d0fc591b7fec7ce00392ff977ffce2325dfd915e0623c8f7d849eeec1c92e1e9e51beb406becc1f30ab7a3916249efe0bee34ef4eff91095f81f88be5d9b304ecf3ea505b14c085a40a454c07d183c1d20f05e7a854726967c3c8de3a97705ec671547f7e5ccd3543f4082f10226f2539b2f4801a30794d4021a33cbb14dcfc1aa9381943dae4b7fc5d9e175367d03ca47ed4b090f5f3c20e433f082975fa9fc15448b21997469abe2fc091c53e28ea63c7531d9b9ba97ddb9817eb120bb228f2c0572e452b266a8c5e76c05ec48c15f686b1eecc71eaff94c84ce8b4a05994b5822f0129e07083875d9b3f9e83fd67872a5540e5dea038fca467b02c94d55232863be3b0cb8305e505c5ca58acdb2f058b1c7ca2cfbfec10467f94267c0e969a07a903e3087054a34d9e90d6b00a0187e11fcf459e61cb03a209d6e9ed674e3771c70137fab2fabfa10b3b09513313d70c9188755e466a8d1515fa8fdbcf2692b8c200f33b1e3457c6525f4f89cb65cd03f3fb6d346c6a0ff488927c8c0acc2cd0d09203cf24f08bc83d91dba769024174550b56f388ee1bf4444ff74db125068352e05894149bdf5563aa7f4a73ee20f3a1f4a5ef48fde35a07a7ec4ee8897efdba0cfb16f481fa7a1291f5d2d4dfb4f7354264d5bb8797d57379b20cf66771b6f36c377021c1d30192133d14f5b8ea4b120a0eeee548df65831255ebc657a6824d892d35264c61a7d3b33368c23f384ebad3a884d009cc0729d2fbd1eb25a37a391e87c747eddd8a09077b07d9b391e64d85c06e56e5f2934cb69683022adff8cd031392e3e40d9121a90ba0d6a574e679b54c7f8aead50cccaabaab077ef6a17ed3d36ed2dc4a6d6bc6939846e33cfea3b29ad3bd3f964a4acc9bbb73c9c368ddc11edbb8a05a4abd3f1b32db960768aec72de117cd3680f49cdd63bf157d97693a9856152c865dca02aa72f20e8531ca68830ade7dc3ecc42dea41145cca351e1f923d969f8ed135bd9335acd9f31f4da0dbf97d71b422c2fce84862c6cc4e7e54d5a14b898591ecb24314ffc917c1d6f6959d20e1a8d01a349b9d42157985d01a4ca8d58bbfdcbfd84e5d9bfc28578ea08019a19579963e808e19476d1f5b0eceb8e0adc61852b7fb688e3488d1ab8b9aa83ee89cd1d9b0ad07d8edb555ca8895344a8bd2fc33dfec8101849ad569060d424e3d745b59a1e662d455fa4358d60676d6582cbdea9cb578687d88750aa5ba8e80b74d2745f87e6b5acb9547e3910683b48bbfc48ece179b0e030a407b4f7e29e2632800e4bc5144ce10e18c1d1be688d88fe8c26880c2bae36eba31e3946ce8495e2a23f35c62571804155c4e5a0a5fde570052bf115d8b6162fb075b7889755b93bcb539224cd2cca6d4dc5b42082a3e7010b3a29c65b7b6bb9d3630fc5fb99b56cb2849072a900018d51803e2ca05a61da010a5f55cd20a8ef3110650cc49769bef9e1ddc82a506937f87c00f6ad4fe1f476aafdd96a6974334e1e8917e3e530c45f825182785861e224b4a8371e429ad8e8fcf83e1be5b4eba5f67e08236ab3146b67671a2518b39bd3c384432346a9f49db0bcab33af8a334e41c34292eb6c5e1c912800f05c19ea767bf8e41e48c7407a9f0b65f446fd9a85e8e7b5fdb5478a89722dab4203bcbd905f8f47e72450097dc620ded56823c86e93c983acf3bab44dfeee46a7b5f5f53805d0983af95581c46b4d18fabb8da5691a2181fa9f7a5df32225ff0e05184130d6db585b4846aec095cde0e9baabf098a397234dba1b258a6c3598f4fbdc7ce31d15ceb9496e42f2c73325fac9b4a664439d572339bb524a6b544921c0e6dbcaab043f13f365572d4e7f222caa0a255a047ead7d637889af0cf50a8da1269f9be6d0785b0b790537760e021e417294fad91ce6d810f577dfc46172cdcb58130d44d0ea3027b657b6cfb05f69e4db848645a5689fd8b20599cb3d2d26a25f3a67cde8b0d1a14c850afdff0bf2e96b5aa22dc724159cfaa8d1e21b28347a1be7ce1d54d758e1fea8e2b2dfbe289784496dafe3e7da14aec919b30820103a8c7214798e77c5567814016a080fd4e624ee0283297b865ff1b05ddfaf938bee3b428ce64367fff20939e79a28149c65891dd65418dc2bfc6f887a7fdb1e55bab4ede5214531d5540791caacd76e03524a4c47fb17f9f2142a050396aeec8006ebc2ba00bc4f8dc1d232a94a092aeec68a60e82db4c51c05189c3e2318125d27bdfffeafc83a9664a163ec7d0a67026245ce25b39152c871ca79150fc6d6b2822528d3af2968d625a5a8400c89a68975aed1e086bd4e6efc923d7ece103cae2afecf828beb3df129596c90c556ca9cd731a74e9e84a43000f0b87c233cc6772f42edf770f4bf58a7ddb6db33685d5f64b5e4ab8b7c6d3871b3d0cb887fc8b409c47031dc6c4cff96fa583a3608f2b485ad6374d67ced8fd783585bae9714d2996116b17a8539de0f28c2099edb5180a8d4eb541ab1d546b6f5631321605d9255df3c6084dfe759dadd1ce0f03958aa81dc8e8fc351c4d3cc4be8322a4a621bd36383cbd8378256920b2a82fdf0969ca31d9f985f396bbeec8f945bacf18316220e113fc5a6e1cbeb0fbbfa321dccac9b16a9e3b45b4e85f5151e575c627a9aecdf1f467c7880066019d8dcd058a04191a890811b4313c5d4c060dec0cb94007c504cb012f69561d6401b8c6776758e383b06519120fee5ae73bb6f9675bc36ef1ea83227465ffe0fb616abc8c4fd451212f6f8735b520afce1b4195d25c015e0faaa93e76752b3dab6a8c66a4b634579e44d3fc38e3765d31f48ed60e9bd920ff880dd5893a0a9d480f1767d4a2746630cd02266fc5e7c09a3f454fc266803f3370cb82b810c0caf35308b692b7e9e8e1cddb1ba073e5f9f38b86147b523d8d8fae81d2fd7dea871e6603205e32694c49adf4b73e41c25b3211b0d4094036be96109e596596022af65de2c48ff22bfbc2f9f747950ae5efa794ecc7f3d9930d30214ab1f0849f737933e42dcdc0f10d7df920a40955eaf1c52ac55fe9b29a22a8d31d1b4149ac28480899f19f2fe867a7179fce27fbb93302f98bc7ef500821f09b46d2f7b6231a7a2672ecb456ad751d6676f75987eead327ebe8c160a574faebb094273b380bfe901426bfcf4949af3bff0b785dcafcc0f97b01903a79742d6cb4a1a36c8677322f409e370ffacdd399cc318119bf8560f5e3a59c407d87c29979dd131f5ff4818d56493fc8d65188517262f9d57d9c93b1c708756f1bd6d932470a8a89261828b3a846c38ad37d2c2efa52aa7824a0a63cb0ae3239748da535293dfff6701f696c48024b9bc21dce55ca31562efc8101b62c0ad300c13a2f3f071aae2a5b66ac7bab92693a34032672136cb960c537586f0d4ff79da635ea6b47e0438808acaae3d0e41481239c71e583d9e46009ab3107eb19b1690a2734f6958e82da9c2e1487b485471d9fcf4ac879d2500db5734697adf42475ca1e3dcdc65b6d13c4e5caf61a7e8b22185cb3d38a8157fd589d1c53b0fa79551b579c891469887307b375ea3fddc0050780c36407a8f71cbb674d3859dbaad9997890c33987877966b260962cf93714ff22463525f7550bcf793926f5187eba9a58124ddf859a15f1f1d92b79e1453ce9a5a5045ab288b52accd50cb6700ea2c91cf60d88995a9e63b77046829e3084fbc202184cb1c8609499a45eca31a1d7b3a10deda386facce7735edc676d53a4a35246b7b000cd82054bb36cc73acd8cd6300c0e756cd268f1455715a7572046790bc891a359d4f237eab87f9f601d7c706ea58a7b138415922af84109aa8e0f7f58cc58e141a2f570f19d19cfee8bd320e2c4709ab54b739380ac2abea8826e1c84af1f70bcbd705cbb036099f2438cfb053c61ac15d845e17d07ac0b6d677eefa4c928edaa98839ac4251373d4900f0e8660ab175a4a78a24dbd0356da4c5a9a30c8fb7934805dd9a1836e108650dd4d6be269c2924043a5cbf83e88282efacfda6b09092df9e5c651e76e58841941c120d91882db275b220d6223edb68c1c5da842689af5edae70e6b891def618eb4aa6ae8cb5f21918a1f263cdaef1b310a67113be535537701c6ed7dafa10059eb991de409b799b633d47f75e6574cf8a17dbd8b0e44419504da578f0230d6a53a7f9836b7fc1efc9f1f7b5778c8464febf4556a35e3185b35af0c376db64315e351c50d1f1088a77d50ac974d2b4040bcd5fae49c87435c1dffff591873ba6dbad98eb20a69e29ada81d8e1f7cbf8328a475e171c26b18f9d5b75751eece065253d40bf1dede06633e01f8fe122878ab626fbc31eb00dfa9d6cbcfafa6da1d6ddd4c7907a6d896ed2912486408ce1c2d426d2d6aecd', 1790002434000, 1790002436000, 1790261634000, 1, 'The webhook at 127.0.0.1:43899 answered HTTP 503.', 1792594434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7003-8e4d-2e9ecb2dcfa0', 'apple', 'apple.revoke', '01a0c475-8fd0-703c-82c8-655b323d59f9', '\x48474d5f6869545a45514e613ada90992baa747aafdd68e99b87ac76921aeb4464c4486087ff4fc301563ea9c9e40c47dd4c4bb31ca9e74edbb8812e1a575577aa42e5095ab2c92b4828309fc899a1b942b4ed9476bac83577a656e8a3de0efc3566bc353da6d4289c726ed41b9fd912401f8989c52b070d3d03f408f924735cae2b97bd102ff46862595b2f6f2e3b75964872860f3bb42e8cd880a9b5fd213dc7f38453fd8c05e3e58a450229dde407c67e60a310113068e32d292a8be1b2effd21e2af9a4d16b705b81a8b8a2755f03b09f0755b9f3875206c908f5750f490e90a3792655b4b7381d3d9d58a8d7214a193809be214c16a340d033cf899705e33', 1790002434000, 1790002436000, 4943602434000, 1, 'Apple answered with HTTP 503.', 4946194434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7006-9342-9b547d330027', 'webhook', 'authenticator.deleted', '01a0c475-8fd0-703c-82c8-655b323d59f9', '\x48474d5f6869545a45514e613a34dfa2041b2db2657b78543b0371c3b1cb112700fabf5615365de2489e6e65e25e51e20a8c067687e21482ad41a1416d51d38b2cd12f4bf2b2fa2bb84be8c9800171f160c58eaa905d365dfda562f23f0b0936d6ca65b0a76f8f38a55789c115a43ee3a878481c2889cd251bd0a11555021b616d239859badace171af57230ed697b897a09d68f42c6ca2582bce99ddc3b60f23828b1961abb168e51dda4a4504ec982e03a912be3524a952aca15442e65226cad735ebc1e404b16a72b914ac22e62b9f4bb995183742c97cfaf408868b0b2d167bd2545ddc21b4d889ba0fa2c65206753a528e0d62db335b535bfd2cddc87ff40d867c256eda50e26f77b1eeb0f8adf18d23c0394550f7e133a265a68a5237141c9de799f334f459e5f83c0b21c19e1483d59c645a6d86a40eed3e60d23a774ada953280b0fef99038420f43778d1e67443b39bb4ad643f3005687c9a0cec772836387df4eca9c4309b6519185629bfb3dcb85d300298beda4c22abb3861205232de1ec31c0ea907d6f537d43baf47147646bb2b56da72cbe3827b5d45425faeb47d212edf1c4b0d71ee49abac6fc46b56531f5f48be6e69dcd0f7ccc', 1790002434000, 1790002464000, 1790261634000, 1, 'The webhook at 127.0.0.1:43899 answered HTTP 503.', 1792594434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-700a-8eec-8fe33ffab955', 'webhook', 'user.created', 'blocked', '\x48474d5f6869545a45514e613aa4ffe41e089a8632bb4b74660d08598548cc005073f43c0994aad58ae8103b9f6cf553bf973ef38f4ed96ee1f1a8546575b7a12af360fe95063a18cf31668713395b047b2cb21843109842a0c12ed222d40eafc7867f24593ce821684213428b0377cdcd9faa53a513d55cd1c848523d8709625aadff859aec579dd4591af5b75220e2408c7cae4e495d4440c171a63bf8663bd7f6ac0e3598ffceeab463e74d836e95f157a92f4f1ab7e2ea61ad49ab7fb115c58a7946aaa4e6e2542e4a6e4e962230a5cedca03ad1fb8b89a7c79f64398c4ff8904cd093410b092828c5764661117cac4562fd44c29ae6c856031de7cc64ea0b6ccafc2c97cc19b39dbce84c22e04d017e01089059516adb6eb13ac1a8881881a5749207b35ab5d010d0d921a2842e800a3b8a', 1790002434000, 1790002464000, 1790261634000, 1, 'The webhook at 127.0.0.1:43899 answered HTTP 503.', 1792594434000);
INSERT INTO public.passkeys VALUES ('01a0c450-6c00-7003-b0cf-07c42c60b663', '\x384c40b7e1756392caa08d45394b5a04a77fcfe7', '\xa5010203262001215820cb9c9934cea0f16e71dce8c7e051127dfadbd8df02117fe6f95c1716565ce263225820f444ac2b0947640187e78787ff200db7d91edb2e5d94e7e3f080bcaafca46a36', '\x6638356430376534306135343930613535396233373235356133363764356563', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","displayName":"Ada Lovelace","username":"ada"}');
INSERT INTO public.passkeys VALUES ('01a0c450-e130-7004-aaaf-1a6f82f3fc66', '\xf0eafb8b4ac577de1e421c9337865876e78987c8', '\xa501020326200121582063338205ae341bece66ee52426097a1eb163aa864aba13c25ab21d9d7b7397f9225820f742c32330ba703206a596e3eba312d8478da70afc42ebb8e959b4a355c65d36', '\x3566306334343233396439623365366461363932623164333330616631313333', 1, 0, 0, '{"aaguid":"00000000-0000-0000-0000-000000000000","attachment":"cross-platform","transports":["usb","nfc"]}');
INSERT INTO public.passkeys VALUES ('01a0c475-8fd0-7013-ad46-1532431dc022', '\xd2297dc47d31084bac922adca62b1ddf66839fce', '\xa50102032620012158201b7f05636c1bedc6c7219240a4d0d58c5c734a821a32447e6397b9d6ea363b682258205ce4f3dd973c15e63ee1ae2b693689385646133ef42cec9fab49c686cfcba5ea', '\x6461363432333039363934633330393535323063353965366632363263373565', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","username":"recovering"}');
INSERT INTO public.passkeys VALUES ('01a0c475-8fd0-7049-a343-7f83be77ca5d', '\x9f6ef0bb02d92a01710e8c41acf463ea8a0c774c', '\xa5010203262001215820879b044b0de1aec36d8b0227a6fa1a97d704be6d3aff042ffe322e52a5944c9b225820f4b4fb8a40a2725f80878fbf9b87a1dbd7f77947582df269d3a29fe9089066a2', '\x6534653365303639656337396563656565353333313338356230306562383963', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","displayName":"Ada Lovelace","username":"unlinked@example.com"}');
INSERT INTO public.server_keys VALUES ('X1uuSj6jnP1r', 'access-tokens', 1, '\x65ceff9a6f12e25adb78b5cd9ffcb7646239e3206c113b18c54c292d8278dc8ca810078aa9c0a710542e646223f2d70cd375dae630f109459a2733f6', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('o6Nk5u-cK-iQ', 'secrets', 1, '\xa9be149acdf35b0043541bce6fd4b48cea8e4f576e2c7ed5f4a9c93ca7c3c8bf33b7c6ba09bcb4d65862314ddb090cebcd2df09e26681f7cf7c869a4', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('-ith60SZNDJv', 'id-tokens', 1, '\xda2f36c1766eebd5e24eb16b9aa1aaf23164061e79fe3890cab24758f7c0e49e8b6eea6584d92efa47951b377cb9b9962ece78192d41715f83239c62ecafff911f4cb4c72f5583ceaaaf70fdf6d6a5a7e20f3f595b3ca0693294afba5a2b944d8e887f36710d4297d64c84e43b6c8d4bf5d267bae590a49bea0c6ae1f53a73cd82e1e6c1845e35e2c0dd93cfa88926c31a0dab672dd17133924bb7b7ac383e637dcffb4f8fccf094e667cee56eca79fceb026ca10d0d8ba232a009d3128a01e990346a30753de9ebbdf3d6ea2108a5149452ddaa20451e7eeaaf51375156f5ae071b7a671a14b6b601faf5df1fa039f6263b254ba424ff6f7589069438fda762167028ca714f84f260f41ae7e7c13b45799c2123a25c99a3b99e6845406ef819382d38e99df2920fbc83de81cddf53d3eefe616c5ea3a1b097d1706311c972464044337b4da4b2669014c2b65e6dab38dad4f32ebb3661a2ed4d02f3a1bb4c4bab1b186c25bc34c4548fe6089ba13ae4a272bdabb5b2d7e97ac6505cb31552bc09fd45d66a10a63a45b0dc4e51d3c61c53d6ef225e57fbe6ffe2c6ec782bac884cf6e96c19479d88665b3a4adb17a82c35ff694c27ee8f9d180c469953f3a701320ca45769435ba4a04a417144e6ad3042e7d841c5935820b0891b5c78d3efc227da218b214591c0460679fd6c00b0671f42ba25cb3ddeadb2d8b7e129356036bcf05b637044f61fbcd93e04f6eaee620ce74391e8b57e0e642a3db3f77f8900d52cf76ebe83a1c0d81b0e4d7cd703d540990eb805310b90dbcb5ddd2558cf1ca4cda90ca873aba23b899d15bcc31b1e771055571d451c5284b8018c0b9145e385227f6a4a019a3e6256dd4a5c889b1c2036995881f8c32ef11e79f460aa2fe113e576e5a3f720fce71b909e421146e4ba8e8db1095d87a3f2fed8b73f5acf5bd84ed3c8005dc84380464a12bca56341b466df9ec6f5526b04b4505fd08d69c935468fd0db6a00b0ac634514b6040479c22bad554e8ec919f79e6c71ad956686280c1e536b55e2d42b8210a4c2b6662a2970eeebbe5f7767d4ac22e1b3ae571443b9d46eccde3de9263351e15f1eb8ab437bb4c5b83f8f4928d9c22c5e9c7539ca073d94f2357991c3f9fef01bb94d969366782a526af25815524b957d974c347bfa434279cee984b2e585df95e99379c21170100273921f27fdbcafefec94c4dd2f78f65db037c357c6b7378ab5fc0ed08679e2080c087e736521e34d62bc476493912548638d6a4683a5aa7f3ba3f815440d715eff4b1ae0f26196cd5959388d0e2275a1bca71fd5e0ae28bc02eed2d2c20bfd3cec170ea88ecfb8d3eb756e235e77d1b26c76f6838850d7269989890673a2370bef8cb744528a395350b36bca4d291fe3f07587cea6a0b25eb8e02762902257c09cc882ef35f009938f747c0e32eb7cad8d8b570297d7b752fef22cf34a9785644414a5a5c20505ee7c6dcf9e77778546f2cd3aaf7196b191145688fb35117d5323460ebdaef1e64bf5e491be58b2ab6dbf420690bac7e266760bc1c9e5c87723e4f478468c3a7a312439c9af644f1709294043308b1e96ec826b41baab218903f083524202038a8eb51bb9fac9ce2b31329e8462be2a160ff1ee049f748d42cef5aef26c1f808b5bce9c6feb1eb3eb177ed275adede845fb31e3d1ccc13b630bcc670648a499e16da9ae6f03a777', 1790000030000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('Usn24Iq0jirz', 'access-tokens', 2, '\xdb93024936be8204961c6bc364f2fb4df6e9897207f53ce7576b025a43ea5621951b302dc9e61c6898c6816162c7e7097cbcf61c3189e0c243227261', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('HGM_hiTZEQNa', 'secrets', 2, '\x976e7267bc465b4763d95fb16ce4a82cb07806c94cac53e8da3af36c4a709e1c47312b3143976d2eb6490633e55805e3b151d601edf46501250eb698', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('3FbBij_hXgoV', 'id-tokens', 2, '\x8fc5743c6bd9dff6e804718a1154c376ceeb29facf6ccdec12932fb0b1c87fae2a7f4ab9703c6842658d8a37fa4f91e1cb1166b6e3a7e9b9a07ddcb1233b391225f8abaec6c04fd29a00951a0c86af6a401c3725d8e438aa572b58e684bcb1ad9c79987105c61c4e09b473b478e7a94db691b1a223cd1d92336165202481545d76eb893adbecc23f4b3f34658adb6d01c7a5f6c8d9dbcf532ca95745db2b12bb338918e926c0651f666e6d981e262aa9ac34af33d3975b1a3cbc96e6ea6780d945776f263ccef07f8c76725165e92c0835bc264b6599a6a57666ca0d014373a24acd4afc5bee4cdf3c955903fa8f2b75401e6107b05fb5acd993e05f8b068b1132b26509a691d9d28ae96bc54156c89e64bdb3b07cb1b63c967b17efc76ed90ec25c0b3b9d48adbaaaf05a171530aa5339bc637a1557dede3e00b511adc6af582f3d3679554b2898eb7871659695d58172ad974dfb5b98d668358a305cac303bb7439114081cf8afcf06263cb1d2e60f73f712f14839be1b00975218eda6df7a42923f0a37e9867393259c124bf89f5244215ea51b1e39bcca0bd2f6e4a953cab78549b35f7fdaa8617897601fe48015eefecdf636326822ee4c2b11c75570d5268ee15971dd965c43492ba001de7b262682ed87178b92cbf905523c5b3048b8df4806b8a04f92744487eaa458524040d5d8c5e4805b8479a1556d9109c692756b890eb70e187eadbb53a76eb361c40383552cfa6f1dfad95dd82aade753acc20720d41a2937129225734b2a6dd4e711a7664bd49b447790b2dfc030d2247782b112bef1485e1dd3d122fa1dc5ef0c89832fc7b7af4756a756dc991d2073b75221aa88894e501c328544a063f95d1ff0f0a5ab344244ea9e0b23b4d750faefa4880f45b48dcd3a977202320bdc59af5c8dc4a2d1ff3cd26783dbfac86140dfe61d497294c1a832aadb9793d8475c81a375c379089847ca91ae3ff9f63b1b27876c1ee3d82b2408e855c87fab81a49b73f9bae7358efb3dbea06e32b27a8d9a3d0b37414f36cb0fb92020fb5a3c0284e7da7b0d36a02115b5b391f52d7c38561943ca9a199e1d0802e36a9d2aa981f9fd0f87ef07374cc0a24f52b2b6819d193498c1b71b88d38a7613fb9f4e932dc5f7fb03c8a956f19f0ff7c9587ed9400040736e235955b064667eff008b895f92e70ccc9a84f09d41dea24ae3519327ed00014700421b47b85e5fed70fa8a90aae0fe6ba5d8b9e7049fdd94a75639722d5792b042f6916e1df10de2cc7835851aab3d691f2aff28250446299dd49c88080fd840b364a0b65ee18a9081c8e4396cb90afc201bda5e2b1045ed17211964b08ee7ea523f0021178246f6d43463eb0e5581fdeb669b62c0633663644f3749b910750bef1188628a5ba1cc0da2a7f13c8853dc4416c707896711f43d4eb2c56f368596f1636c969454a4d46f70b0fbe1f360d985515fd083908228d2def1646737a2ff66830cf17e1419a1052e520e55834ba65f2d1fe24a125b77532e11d2820d809355d48bd42937a60983f2872ae63470bd4fca464dbc16dda14e9cbf12b63d99405f5e3dd2fb7446eb1938d831659bf52fa60c5c4d0419f2aea0911518770ecc37748b9e0cc3404a80f3b24d0c580435d31550367ad9033009363dda3b1479989ce8222adcbd2d05ded70a2b3c783a006a7e0ff163ee65889f3d69ae44d64bb9f1b77f', 1790000030000, 1790000630000, NULL);
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-7008-9772-c4029381ab82', '0e1ee37e387168d474bf5640a76abc1f', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-7026-8a37-462960d73c3b', 'b26f38b64c0bb19ebf5864926be65618', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-700b-9e30-e5a75d85fe4d', 'd4c295f5bc1c6991c5fcccfccc0ec77a', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7015-8e74-a046fb76257e', '71367cadb4eed31a45739bcd0e41a6f2', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-702d-9dac-558cdc006c00', '5bb41b9c13f4229f650170f4ecf3d003', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-703e-a6cc-6d2e0f8e4a41', 'c88ea66c60593eda930dde88a4eee39e', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-704e-bf92-5965c8e31578', 'e8320d2c3274c51e5cbf1a0d9b382d89', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7018-bcef-84506a2acaf7', '5353e9631444d8ba70487b125f4100c0', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7027-9197-70bf3560c694', 'a962d986efdf70f6a9f199a6c402a0d5', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7046-acc9-332d4bfe5f92', '76fc4ad09f87125937aea5d8f67006e4', 'iPhone', 'ios');
INSERT INTO public.sessions VALUES ('01a0c450-6c00-7008-9772-c4029381ab82', '01a0c450-6c00-7001-b571-dbf39724828e', 'client', NULL, '_6falHOoLE5bL8jUZesyomgdWb94Jlkqvcxdf4U8B5s', '', 'o6Nk5u-cK-iQ', '\xb654ec1fbf531c38fd421844380a3fe8', 0, 'PASSKEY', '01a0c450-6c00-7003-b0cf-07c42c60b663', NULL, 'pop user mfa', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c450-6c00-7026-8a37-462960d73c3b', '01a0c450-6c00-7018-8062-62b1d90004cd', 'client', NULL, 'UTjnkqLyw8KqZ_ZHwJ-P2tvCTvMo858XMvtey0GC1Os', '', 'o6Nk5u-cK-iQ', '\x38196919b81b3e11f416b20d732c6675', 0, 'EMAIL_OTP', '01a0c450-6c00-701d-a16d-f7be17d8459f', NULL, 'otp', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c450-e130-700e-95fc-592b6cdd8f8c', '01a0c450-6c00-7001-b571-dbf39724828e', 'pages', NULL, NULL, '', 'o6Nk5u-cK-iQ', '\x0b53052fb1aa93a4f847a299a3707c88', 0, 'PASSKEY', '01a0c450-6c00-7003-b0cf-07c42c60b663', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7013-8d21-eb4679553246', '01a0c450-6c00-7001-b571-dbf39724828e', 'server', 'web', NULL, '', 'o6Nk5u-cK-iQ', '\xdfe8c85181bce89e0069ae8c8270cfb5', 0, 'PASSKEY', '01a0c450-6c00-7003-b0cf-07c42c60b663', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, NULL, NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7015-9225-cc55b8e0ecb0', '01a0c450-6c00-7001-b571-dbf39724828e', 'openid', 'wiki', NULL, 'openid profile', 'o6Nk5u-cK-iQ', '\xadd283c38ba19ef58907523d2933cad5', 0, 'PASSKEY', '01a0c450-6c00-7003-b0cf-07c42c60b663', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-700b-9e30-e5a75d85fe4d', '01a0c45a-0cd8-7001-8cd8-98346efa8b34', 'client', NULL, 'vg0bZVdsYW58eefOTR94I9L9IaYh1tvGnzNZhewo3rM', '', 'HGM_hiTZEQNa', '\xa6abda683b53c49bb40235177e004e35', 0, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7003-bfae-eac18250d935', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7015-8e74-a046fb76257e', '01a0c45a-0cd8-700e-9e22-87e25555bca5', 'client', NULL, 'kqxGo7w9UOBKW0EXUhuxXrAVPyLuUEAuNBEVkebYbws', '', 'HGM_hiTZEQNa', '\xb02df6fb03e9a49f4ffdd1de5dac6f59', 0, 'GUEST', '01a0c45a-0cd8-7010-bde9-acac5cb20e2d', NULL, 'pop', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 1);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-702d-9dac-558cdc006c00', '01a0c45a-0cd8-7024-b90a-00da94e34b53', 'client', NULL, 'FAQWEUUP03fjH-6b-BpkDqpGKjHY6nbsviILRjK9m0g', '', 'HGM_hiTZEQNa', '\xa75d7651300738411e9bdef6b5e90076', 0, 'OIDC_PROVIDER', '01a0c45a-0cd8-7027-a21f-ce8bedc5d7d2', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-703e-a6cc-6d2e0f8e4a41', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'client', NULL, '6wKQwMLsettx6JvOMleAYotmlIvsBCmNp1sr3nQFjbs', '', 'HGM_hiTZEQNa', '\x4a6ced76a25f94787f027b5717ce9a22', 0, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7039-90af-dcdac4239c60', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-704e-bf92-5965c8e31578', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'client', NULL, 'vGxeoh6uOvq7vjxtB3gn98Ee4lvXHWL32KvntE-nZBA', '', 'HGM_hiTZEQNa', '\x4bdf00de2f719acbad7bfafaa291b3cd', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7039-90af-dcdac4239c60', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7057-9ef4-b6c5dac9e095', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'pages', NULL, NULL, '', 'HGM_hiTZEQNa', '\x4ef60d9f9c8ac700afed514aa07f44ee', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7039-90af-dcdac4239c60', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7059-862a-306a8a5dc48a', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'openid', 'notes', 'sFw5Qko7ehpxbWsUn-UKiZnw-zzO7fOt7ct87cd9ris', 'openid profile email offline_access', 'HGM_hiTZEQNa', '\x48646d1dfdd87755dbb41ff59c9a4afe', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7039-90af-dcdac4239c60', NULL, 'otp', 1790000631000, 1790000631000, 1790001232000, 1805553232000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c463-3880-7009-ba5c-24d102e9e34b', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'pages', NULL, NULL, '', 'HGM_hiTZEQNa', '\x73970fd5efa81512cc4d243cd24f5c6d', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7039-90af-dcdac4239c60', NULL, 'otp', 1790001232000, 1790001232000, 1790001232000, 1805553232000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c463-3880-700b-8172-5f1216c7c4d4', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'openid', 'reader', NULL, 'openid profile email offline_access', 'HGM_hiTZEQNa', '\x600481f6dd690d547fc5ada32da50c69', 1, 'EMAIL_OTP', '01a0c45a-0cd8-7039-90af-dcdac4239c60', NULL, 'otp', 1790001232000, 1790001232000, 1790001833000, 1805553833000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c46c-6428-7008-8ebb-ec55ad2795e9', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'pages', NULL, NULL, '', 'HGM_hiTZEQNa', '\x1a55c5374b1a45a04f25ed340db8f43b', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7039-90af-dcdac4239c60', NULL, 'otp', 1790001833000, 1790001833000, 1790001833000, 1805553833000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c46c-6428-700a-9dd9-1b9f771d5a29', '01a0c45a-0cd8-7033-abcf-2b4173b2ab19', 'openid', 'reader', NULL, 'openid profile email offline_access', 'HGM_hiTZEQNa', '\x1b7c085880786d8de72ff886187233fe', 1, 'EMAIL_OTP', '01a0c45a-0cd8-7039-90af-dcdac4239c60', NULL, 'otp', 1790001833000, 1790001833000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7018-bcef-84506a2acaf7', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'client', NULL, '0SV1YHiTy3gTWzZIGlXnfJyIOpCUJvb669UxdFd0p2c', '', 'HGM_hiTZEQNa', '\xb3c2e93be32b6651956b6a810fd4d720', 0, 'PASSKEY', '01a0c475-8fd0-7013-ad46-1532431dc022', NULL, 'pop user mfa', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7027-9197-70bf3560c694', '01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'client', NULL, 'axyx5V8N8YuQC8POvc8ZPcT6AlHCV-JtWFmqedXSHzo', '', 'HGM_hiTZEQNa', '\x705042236999a6c558a4f882a31c5a35', 0, 'EMAIL_OTP', '01a0c475-8fd0-701b-874f-45afa12484a1', NULL, 'otp', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7046-acc9-332d4bfe5f92', '01a0c475-8fd0-703c-82c8-655b323d59f9', 'client', NULL, '2-SIa1EK3oGrimmpQKSAeoPWof_15s8Kuc7uZA6tAtw', '', 'HGM_hiTZEQNa', '\xa88be7faa28c68fedfc723ea6f7b18ae', 0, 'APPLE_ID_TOKEN', '01a0c475-8fd0-703e-bbe2-5d5ef479d414', NULL, 'fed', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0);
INSERT INTO public.users VALUES ('imported', 'eaed6c79acef5ea591d5845e40ccdff3', 'imported@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'imported@example.com', NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c450-6c00-7001-b571-dbf39724828e', 'f85d07e40a5490a559b37255a367d5ec', NULL, 0, NULL, 0, 'ada', 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000000000, NULL, NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c450-6c00-7018-8062-62b1d90004cd', '5f0c44239d9b3e6da692b1d330af1133', 'grace@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'grace@example.com', NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7001-8cd8-98346efa8b34', 'b1e6ffe7770de875d4bbd946bfd7dae2', 'd6562275d2@privaterelay.appleid.com', 1, NULL, 0, NULL, 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000631000, 'd6562275d2@privaterelay.appleid.com', NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-700e-9e22-87e25555bca5', '7e5be3da092625d823682a543377e94b', NULL, 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, NULL, NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7018-80de-9ed151039a34', '28db7aae0114cda99688735cdc4c6290', NULL, 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, NULL, NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7024-b90a-00da94e34b53', '4a2297a62f6f6d035ac8831749f51af6', 'lin@example.com', 1, NULL, 0, NULL, 'lin', NULL, 'null', NULL, 0, 0, 1790000631000, 'lin@example.com', NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7033-abcf-2b4173b2ab19', '5a7414e6ccc08e090f09e968106a8e25', 'max@example.com', 1, '+447700900123', 1, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, 'max@example.com', '+447700900123', NULL, 'null');
INSERT INTO public.users VALUES ('01a0c475-8fd0-7011-a6ce-5a9ca2d482ae', 'da642309694c3095520c59e6f262c75e', 'recovering@example.com', 1, NULL, 0, 'recovering', NULL, NULL, 'null', NULL, 0, 0, 1790002434000, 'recovering@example.com', NULL, NULL, '{"added":["01a0c475-8fd0-702a-8834-50d1011e4fce"],"availableAt":"2026-09-24T14:53:54.000Z","startedAt":"2026-09-21T14:53:54.000Z"}');
INSERT INTO public.users VALUES ('01a0c475-8fd0-703c-82c8-655b323d59f9', 'e4e3e069ec79eceee5331385b00eb89c', 'unlinked@example.com', 0, NULL, 0, NULL, 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790002434000, 'unlinked@example.com', NULL, NULL, 'null');
INSERT INTO public.users VALUES ('blocked', '34697f094bffaa87013a20d9945cf684', NULL, 0, NULL, 0, NULL, 'Zoë "😀"', NULL, '{"tier":3}', NULL, 1, 1, 1790002434000, NULL, NULL, 1790002434000, 'null');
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
ALTER TABLE ONLY public.evidence
    ADD CONSTRAINT evidence_pkey PRIMARY KEY (action_id);
ALTER TABLE ONLY public.facts
    ADD CONSTRAINT facts_pkey PRIMARY KEY (name);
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
CREATE INDEX actions_in_review ON public.actions USING btree (id) WHERE (state = 'REVIEW_REQUIRED'::text);
CREATE INDEX apple_accounts_by_due ON public.apple_accounts USING btree (check_due_at) WHERE (check_due_at IS NOT NULL);
CREATE INDEX apple_accounts_by_transfer ON public.apple_accounts USING btree (transfer_subject) WHERE (transfer_subject IS NOT NULL);
CREATE INDEX approvals_by_expiry ON public.approvals USING btree (expires_at);
CREATE INDEX approvals_by_user ON public.approvals USING btree (user_id) WHERE (user_id IS NOT NULL);
CREATE INDEX audit_events_by_operators ON public.audit_events USING btree (id) WHERE (actor = ANY (ARRAY['admin'::text, 'command'::text]));
CREATE INDEX audit_events_by_type ON public.audit_events USING btree (type, id);
CREATE INDEX audit_events_by_user ON public.audit_events USING btree (user_id, id);
CREATE INDEX authenticators_by_address ON public.authenticators USING btree (address) WHERE (address IS NOT NULL);
CREATE UNIQUE INDEX authenticators_by_subject ON public.authenticators USING btree (subject) WHERE (subject IS NOT NULL);
CREATE INDEX authenticators_by_user ON public.authenticators USING btree (user_id);
CREATE INDEX codes_by_expiry ON public.codes USING btree (expires_at);
CREATE INDEX codes_by_user ON public.codes USING btree (user_id) WHERE (user_id IS NOT NULL);
CREATE INDEX counters_by_expiry ON public.counters USING btree (expires_at);
CREATE INDEX marks_by_expiry ON public.marks USING btree (expires_at);
CREATE INDEX outbox_by_due ON public.outbox USING btree (channel, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX outbox_by_expiry ON public.outbox USING btree (expires_at);
CREATE INDEX sessions_by_expiry ON public.sessions USING btree (expires_at);
CREATE INDEX sessions_by_user ON public.sessions USING btree (user_id);
CREATE INDEX users_by_email ON public.users USING btree (email_key) WHERE (email_key IS NOT NULL);
CREATE INDEX users_by_folded_name ON public.users USING btree (lower(display_name)) WHERE (display_name IS NOT NULL);
CREATE INDEX users_by_folded_username ON public.users USING btree (lower(username)) WHERE (username IS NOT NULL);
CREATE INDEX users_by_phone_number ON public.users USING btree (phone_number_key) WHERE (phone_number_key IS NOT NULL);
CREATE INDEX users_by_username ON public.users USING btree (username) WHERE (username IS NOT NULL);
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
ALTER TABLE ONLY public.passkeys
    ADD CONSTRAINT passkeys_authenticator_id_fkey FOREIGN KEY (authenticator_id) REFERENCES public.authenticators(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.session_devices
    ADD CONSTRAINT session_devices_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_key_id_fkey FOREIGN KEY (key_id) REFERENCES public.server_keys(id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
