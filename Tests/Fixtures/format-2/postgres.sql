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
INSERT INTO public.actions VALUES ('01a0c450-6c00-7000-b3f0-0dd23b96b115', '01a0c450-6c00-7001-9467-d173285cff62', 'signUp', '01a0c450-6c00-7000-b3f0-0dd23b96b115', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c450-6c00-7003-ba69-a03647ca515b","method":"PASSKEY","needsSecondFactor":false,"revision":0}]}', 1790000000000, 1790000000000, 'PASSKEY', '01a0c450-6c00-7003-ba69-a03647ca515b', 'pop user mfa', '01a0c450-6c00-7008-b9a4-83c01cb1a953', 0);
INSERT INTO public.actions VALUES ('01a0c450-6c00-7017-a2af-8e95fbd085a8', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'signUp', '01a0c450-6c00-7017-a2af-8e95fbd085a8', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c450-6c00-701d-b329-da11a4e0a554","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790000000000, 1790000000000, 'EMAIL_OTP', '01a0c450-6c00-701d-b329-da11a4e0a554', 'otp', '01a0c450-6c00-7026-90cf-2b6f0873ffde', 0);
INSERT INTO public.actions VALUES ('01a0c450-e130-700b-8577-5cfe2a3af125', '01a0c450-6c00-7001-9467-d173285cff62', 'signIn', '01a0c450-e130-700b-8577-5cfe2a3af125', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c450-6c00-7003-ba69-a03647ca515b","method":"PASSKEY","needsSecondFactor":false,"revision":0}]}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7003-ba69-a03647ca515b', 'pop user mfa', '01a0c450-e130-700e-9955-2ab54e2ce7c6', 0);
INSERT INTO public.actions VALUES ('01a0c450-e130-7010-b54d-beb4c1cb518e', '01a0c450-6c00-7001-9467-d173285cff62', 'signIn', '01a0c450-e130-7010-b54d-beb4c1cb518e', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c450-6c00-7003-ba69-a03647ca515b","method":"PASSKEY","needsSecondFactor":false,"revision":0}]}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7003-ba69-a03647ca515b', 'pop user mfa', '01a0c450-e130-7013-b040-8ea8f8c0ac93', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7000-89bb-23be8cad7f30', '01a0c45a-0cd8-7001-a318-2473e75694f1', 'signUp', '01a0c45a-0cd8-7000-89bb-23be8cad7f30', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","realUserStatus":2,"shown":[{"amr":["fed"],"authenticatorID":"01a0c45a-0cd8-7003-832b-e49b65f4b54f","method":"APPLE_ID_TOKEN","needsSecondFactor":false,"revision":0}]}', 1790000631000, 1790000631000, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7003-832b-e49b65f4b54f', 'fed', '01a0c45a-0cd8-700b-94e1-1440e4fd4315', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-700d-8ad7-b0886eb1cd09', '01a0c45a-0cd8-700e-a6c8-8cae8089f08c', 'signUp', '01a0c45a-0cd8-700d-8ad7-b0886eb1cd09', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop"],"authenticatorID":"01a0c45a-0cd8-7010-a4f3-3e6d9019e62e","method":"GUEST","needsSecondFactor":false,"revision":0}]}', 1790000631000, 1790000631000, 'GUEST', '01a0c45a-0cd8-7010-a4f3-3e6d9019e62e', 'pop', '01a0c45a-0cd8-7015-922f-2c797fa552d3', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7017-b087-5e78424f7e72', '01a0c45a-0cd8-7018-ab5c-38bf455ef203', 'signUp', '01a0c45a-0cd8-7017-b087-5e78424f7e72', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop"],"authenticatorID":"01a0c45a-0cd8-701a-8077-9da7c57663c5","method":"GUEST","needsSecondFactor":false,"revision":0}]}', 1790000631000, 1790000631000, 'GUEST', '01a0c45a-0cd8-701a-8077-9da7c57663c5', 'pop', '01a0c45a-0cd8-701f-9a74-02ed9b1098ea', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7023-8c1e-26c301e9086a', '01a0c45a-0cd8-7024-a505-722569a5be57', 'signUp', '01a0c45a-0cd8-7023-8c1e-26c301e9086a', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["fed"],"authenticatorID":"01a0c45a-0cd8-7027-b030-66a2683d5c36","method":"OIDC_PROVIDER","needsSecondFactor":false,"revision":0}]}', 1790000631000, 1790000631000, 'OIDC_PROVIDER', '01a0c45a-0cd8-7027-b030-66a2683d5c36', 'fed', '01a0c45a-0cd8-702d-b6c6-41eaa19e76d1', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7032-b8ee-b0cba0d2c813', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'signUp', '01a0c45a-0cd8-7032-b8ee-b0cba0d2c813', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c45a-0cd8-7039-a866-a63efe427462","method":"EMAIL_MAGIC_LINK","needsSecondFactor":true,"revision":0}]}', 1790000631000, 1790000631000, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7039-a866-a63efe427462', 'otp', '01a0c45a-0cd8-703e-bd50-d6103f331d0e', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7047-ac58-0274453d1968', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'signIn', '01a0c45a-0cd8-7047-ac58-0274453d1968', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c45a-0cd8-7039-a866-a63efe427462","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7039-a866-a63efe427462', 'otp', '01a0c45a-0cd8-704e-afff-4b5648e30916', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7050-8422-329b082b3ae8', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'signIn', '01a0c45a-0cd8-7050-8422-329b082b3ae8', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c45a-0cd8-7039-a866-a63efe427462","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7039-a866-a63efe427462', 'otp', '01a0c45a-0cd8-7057-8056-de49709124d6', 0);
INSERT INTO public.actions VALUES ('01a0c463-3880-7002-bc98-e309c0d613a4', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'signIn', '01a0c463-3880-7002-bc98-e309c0d613a4', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c45a-0cd8-7039-a866-a63efe427462","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790001232000, 1790001232000, 'EMAIL_OTP', '01a0c45a-0cd8-7039-a866-a63efe427462', 'otp', '01a0c463-3880-7009-a41f-e34d12ac738c', 0);
INSERT INTO public.actions VALUES ('01a0c46c-6428-7001-bd2e-4e79079b295f', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'signIn', '01a0c46c-6428-7001-bd2e-4e79079b295f', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c45a-0cd8-7039-a866-a63efe427462","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790001833000, 1790001833000, 'EMAIL_OTP', '01a0c45a-0cd8-7039-a866-a63efe427462', 'otp', '01a0c46c-6428-7008-8320-9ecfda03f7c7', 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7001-a17f-aa81b744e67c', '01a0c450-6c00-7001-9467-d173285cff62', 'withdraw', '01a0c475-8fd0-7001-a17f-aa81b744e67c', 'backend', 'REVIEW_REQUIRED', '{"custom":{"amount":5000},"ruleIDs":["large"]}', 1790002434000, 1790002434000, NULL, NULL, '', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7003-8264-17506a6926a2', '01a0c450-6c00-7001-9467-d173285cff62', 'view', '01a0c475-8fd0-7003-8264-17506a6926a2', 'backend', 'CHALLENGE_SUCCEEDED', '{"deviceID":"tablet","shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c450-6c00-7003-ba69-a03647ca515b","method":"PASSKEY","needsSecondFactor":false,"revision":0}]}', 1790002434000, 1790002434000, 'PASSKEY', '01a0c450-6c00-7003-ba69-a03647ca515b', 'pop user mfa', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7007-a7ee-64546ae7426b', '01a0c450-6c00-7001-9467-d173285cff62', 'transfer', 'consumed', 'backend', 'CHALLENGE_SUCCEEDED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}],"shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c450-6c00-700b-93dc-3e18c1da427f","method":"PUSH","needsSecondFactor":false,"revision":0}]}', 1790002434000, 1790002434000, 'PUSH', '01a0c450-6c00-700b-93dc-3e18c1da427f', 'pop user mfa', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7010-80c7-1188238eefbd', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'signUp', '01a0c475-8fd0-7010-80c7-1188238eefbd', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c475-8fd0-7013-8540-f7ab8cd31828","method":"PASSKEY","needsSecondFactor":false,"revision":0}]}', 1790002434000, 1790002434000, 'PASSKEY', '01a0c475-8fd0-7013-8540-f7ab8cd31828', 'pop user mfa', '01a0c475-8fd0-7018-86c0-6cfe39acfdde', 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7020-9c13-3669e6bd0dc7', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'signIn', '01a0c475-8fd0-7020-9c13-3669e6bd0dc7', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c475-8fd0-701b-893c-865216778360","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790002434000, 1790002434000, 'EMAIL_OTP', '01a0c475-8fd0-701b-893c-865216778360', 'otp', '01a0c475-8fd0-7027-93a8-c9f3306e0e86', 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7031-9714-e3605cf37fc1', '01a0c450-6c00-7001-9467-d173285cff62', 'transfer', '01a0c475-8fd0-7031-9714-e3605cf37fc1', 'backend', 'CHALLENGE_REQUIRED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}]}', 1790002434000, 1790002434000, NULL, NULL, '', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-703b-a4b1-ac0bdd408deb', '01a0c475-8fd0-703c-838a-1bbdce68623c', 'signUp', '01a0c475-8fd0-703b-a4b1-ac0bdd408deb', 'signUp', 'CHALLENGE_SUCCEEDED', '{"exemptions":[{"epochs":[0,1],"revisions":{}}],"ipAddress":"127.0.0.1","realUserStatus":2,"shown":[{"amr":["fed"],"authenticatorID":"01a0c475-8fd0-703e-8b9c-6fea8f3b7d7d","method":"APPLE_ID_TOKEN","needsSecondFactor":false,"revision":0}]}', 1790002434000, 1790002434000, 'APPLE_ID_TOKEN', '01a0c475-8fd0-703e-8b9c-6fea8f3b7d7d', 'fed', '01a0c475-8fd0-7046-900e-9d3ae5353f4e', 0);
INSERT INTO public.admin_invitations VALUES ('\x6b94146ee6288d1d643db70df944c2aaddaee60e642f78d33f67f0a944133917', 'second', 1790003334000);
INSERT INTO public.admin_sessions VALUES ('\xfe2e375ea6e6f2512a6cbffc8234413e3738900ff74aafc2cb642d2787be01c2', '01a0c450-e130-701a-84a0-5eb5908335c9', 1790028830000);
INSERT INTO public.admins VALUES ('01a0c450-e130-701a-84a0-5eb5908335c9', 'root', '\x3450581d23111d62777487fa3fcd88c86a98df18', '\xa501020326200121582080ca8e6d7531118240811d04a8412c8c8258733533886882bdae7836a3a54de222582048cec7821f8268143bc75fc317ffbb692bd68d6f1da54a9f79ec89c5347fb8c3', '\x8a2c2706462e8ab7163ee0170d560071', 0, 1, 1790000030000, 1790000030000);
INSERT INTO public.apple_accounts VALUES ('01a0c45a-0cd8-7003-832b-e49b65f4b54f', NULL, 1790087031000);
INSERT INTO public.approvals VALUES ('push_cuTvkjJBLvyZtK9VPH-7Nh8ADJfQd_pY', 'PUSH', '01a0c450-6c00-7001-9467-d173285cff62', '\x7b2261757468656e74696361746f724944223a2230316130633435302d366330302d373030622d393364632d336531386331646134323766222c2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226c656164223a226261636b656e64222c226e756d626572223a223335222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633437352d386664302d373030372d613765652d363435343661653734323662222c22757365724944223a2230316130633435302d366330302d373030312d393436372d643137333238356366663632227d7d7d', '\x794a4e7a536e665f615461303a1adba0464851dc7fd8ac31115445097ccd6c9e1f46323cc0f306ca5abea6c3752a5f66e27185dc30d89aa06982659fbee6d8001a957c8596007d1a98861800f8e7ff7fb3542ef7d2d9fabc33f92a82aadf70a4cb88c433381d0345d8eb809c8aa8b1f0aa586e254f483a5817cf2c42eeca9bfe84aeaa0a2c9d9ae69fab0ed2f99995d4b1fc085d7b2b9be88e88ca3c8804ca024b1dee3a18f77651970b20048be8b41d1f51b9841bbf7d120c6f8e09aa106be022d6fcef5e5bf3fd8db1fc62cdc08bf5317dedebb8430fe5d0a2e1e725432b6f1c39291d0f727238ea8cb57ca024e88178621873012321022df3d34458e8f290f1adef19e5b1555d60c2b5485912bc2a3ecc3949fa471dfec8b9a1da0a86ccb38c04683f80a4dc0e3e39cedeb82677445c563abf0b8e523fd6d94622f1243143e6f45f93668c6d560642d6ad9d60f83945e99ccde34d570d4b9b86cc6d0b65c81d8203a193bfeaed2caab56e40458d3eff9de20b6ecb94065b5810b067447660d1a9c89e10aef857a4bd639724c7d949a0d47352748fac2b687d95e39df853c71c15a7253572406b6a0595b72539b8ba4e2f1ffeaf6bdbbce325b175801fdd804142c7f36ebbe65c6d7de41fa302c7c8f455e6eb709b4ec4d96aa9b6568aa658c186b2410bf669d5c99ac18397951bcf49ae9157407ac3bcd87b19723b215d0f82312c68e6fe3a93c77da9a7cb5f588cc2e586a6d998cbf80873eaaacdf5e9aca426b8c2e744bea05edc812e587f4bc637e68f043e3a8e655eeff508578408dd1dd3341dc5e7fe666146660f1ff97e9b678e853777979024587b4366e79df3bbcad8162ba73853489c63950746c24c4826344de5f0a047ef2d14e595e1fa53656cf30e449cd2c59a66c912281bf627c5bd9433431cd8af651d2a788e821f6cfa5f1acb15ebcd0fe6dd8872f6b365c9605e6cb88e4fbaaf56f93df70a06c47d76681fb48901e6569befdc788fb8e0fe9f96a5aaa250768828e69d350b28f1dd29333b6045b70e11070e113fadbfda40d806aa0b5941c625f4adad747105acb329c30d19fb171f4922f232b2b258887958e64623400487427fb47c9f44166bd78aee014f989cfcc9c42e48bc71f99b5b37c12d2a4160fbca508ae75d748a47e9520931387d7e9572d1c8aeebe1e496070f303a0f7c186b03e47901f8e6cbab3161509eea7b3f64f889fb01851fcbe8fd2fb291d8034a774d388f7a1cf6bc6f228a553b07d9c94e5eca0a2e8c7fa34390054334c76960357c3d6eca809e245f88d336d3bee30469a8806a221d0eb399eb4512578b68355de31b631f3a5eaa606c80001712b68bff043cb81ed8cc6b588bd3d22671fb36dd00a3ea2b8a8659dcab31c7dfa3f2b7af87ee09c15716cf8f834bd41a5f32201be77cb0f851598c1226e373ba24ecca710ceb09f8527e0b517c57d85ebb56f74d61f69a63dc5595722396b690033b391462e7324a52df1b99c2ccb2560efb28bc061c3d41d861efcb9637af1ff1fda37d531b39ea23d703f78faf54f5421dfa6dd9a74e854d0d7f943f82f63575fc0c3cdebcb2ab4758dd8ddd9af3f93162fb61536abb0fc0cffd4f6f0f01f770526e68db6ab236dfb63746', 1790002734000);
INSERT INTO public.approvals VALUES ('push_Dn5RKzDMeRw6bQRa-4FXqVoko7cdAcR8', 'PUSH', '01a0c450-6c00-7001-9467-d173285cff62', '\x7b2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226c656164223a226261636b656e64222c226e756d626572223a223536222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633437352d386664302d373033312d393731342d653336303563663337666331222c22757365724944223a2230316130633435302d366330302d373030312d393436372d643137333238356366663632227d7d7d', NULL, 1790002734000);
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7002-844e-361cca57266f', '', 'server.imported', 1790000000000, 'command', NULL, NULL, '{"added":"1","extended":"0"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7004-bb06-fe638a37f675', '01a0c450-6c00-7001-9467-d173285cff62', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7005-8aea-8a5c2fea2f1c', '01a0c450-6c00-7001-9467-d173285cff62', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7003-ba69-a03647ca515b","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7006-8a8c-d90cbd093dc1', '01a0c450-6c00-7001-9467-d173285cff62', 'action.passed', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-7000-b3f0-0dd23b96b115","origin":"signUp","userAuthenticatorId":"01a0c450-6c00-7003-ba69-a03647ca515b","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7009-b8ae-295690595357', '01a0c450-6c00-7001-9467-d173285cff62', 'session.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c450-6c00-7000-b3f0-0dd23b96b115","sessionId":"01a0c450-6c00-7008-b9a4-83c01cb1a953"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-700d-8211-4790e113a6f4', '01a0c450-6c00-7001-9467-d173285cff62', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-700b-93dc-3e18c1da427f","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7011-825e-5a2c33c55e89', '01a0c450-6c00-7001-9467-d173285cff62', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-700f-b611-f5b2dd3c8ac9","verificationMethod":"QR_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7015-9153-750df1fd756d', '01a0c450-6c00-7001-9467-d173285cff62', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7013-abe3-d5c95f07d1ea","verificationMethod":"IN_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-701c-9771-eb6545323e53', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-701e-9141-aae39ee992d7', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-701d-b329-da11a4e0a554","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-701f-8ea2-ee9e9f675959', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'user.updated', 1790000000000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7020-9153-c6b6b9facf6a', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'action.passed', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-7017-a2af-8e95fbd085a8","origin":"signUp","userAuthenticatorId":"01a0c450-6c00-701d-b329-da11a4e0a554","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7023-8890-e7cb2c60740d', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7022-8da9-227d55a1c253","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7027-bfe2-aef64d547efb', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'session.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c450-6c00-7017-a2af-8e95fbd085a8","sessionId":"01a0c450-6c00-7026-90cf-2b6f0873ffde"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7001-8f6b-7d79ef10f21a', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7028-80cd-02ff40a689bf","verificationMethod":"AUTHENTICATOR_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7005-a8eb-1db1df6967f9', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-7004-a450-df4c33a36678","verificationMethod":"SECURITY_KEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7009-a3a6-c94f66552a21', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-7008-99b0-1ed4f30539f9","verificationMethod":"RECOVERY_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-700c-8307-fd6f1ce0c004', '01a0c450-6c00-7001-9467-d173285cff62', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-700b-8577-5cfe2a3af125","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7003-ba69-a03647ca515b","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-700f-aeee-605798180555', '01a0c450-6c00-7001-9467-d173285cff62', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c450-e130-700b-8577-5cfe2a3af125","sessionId":"01a0c450-e130-700e-9955-2ab54e2ce7c6"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7011-bb2c-3263490720fe', '01a0c450-6c00-7001-9467-d173285cff62', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-7010-b54d-beb4c1cb518e","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7003-ba69-a03647ca515b","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7014-9d38-9442916f9088', '01a0c450-6c00-7001-9467-d173285cff62', 'session.created', 1790000030000, 'backend', '127.0.0.1', NULL, '{"channel":"server","idempotencyKey":"01a0c450-e130-7010-b54d-beb4c1cb518e","sessionId":"01a0c450-e130-7013-b040-8ea8f8c0ac93"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7017-80aa-9744e6bb2383', '01a0c450-6c00-7001-9467-d173285cff62', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"wiki","sessionId":"01a0c450-e130-7015-ac0d-e3d8b821bcce"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7019-a2aa-31b1c16da5b0', '', 'admin.invited', 1790000030000, 'command', NULL, NULL, '{"name":"root"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701c-aac2-b03dd3186243', '', 'admin.created', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-701a-84a0-5eb5908335c9"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701d-a125-a38b82537a26', '', 'admin.signed_in', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-701a-84a0-5eb5908335c9"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701f-96ab-afdccb83b6b8', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"activeAt":"2026-09-21T14:23:50.000Z","key":"signing"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7021-a8fe-124629336619', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"master"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7023-87c7-5765afe319dc', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"secret","step":"begun"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7004-af9e-8f31267bd00b', '01a0c45a-0cd8-7001-a318-2473e75694f1', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7005-a20f-efc7f1c6723c', '01a0c45a-0cd8-7001-a318-2473e75694f1', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7003-832b-e49b65f4b54f","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7006-bea0-5ea44ff0c10a', '01a0c45a-0cd8-7001-a318-2473e75694f1', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7000-89bb-23be8cad7f30","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7003-832b-e49b65f4b54f","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7007-bcfd-3c80c7959d2e', '01a0c45a-0cd8-7001-a318-2473e75694f1', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-700c-bd0f-e2f8240cb39b', '01a0c45a-0cd8-7001-a318-2473e75694f1', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7000-89bb-23be8cad7f30","sessionId":"01a0c45a-0cd8-700b-94e1-1440e4fd4315"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7011-ab9a-732091767349', '01a0c45a-0cd8-700e-a6c8-8cae8089f08c', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7012-9c76-f394d8300240', '01a0c45a-0cd8-700e-a6c8-8cae8089f08c', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7010-a4f3-3e6d9019e62e","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7013-bd47-c4da1486dd44', '01a0c45a-0cd8-700e-a6c8-8cae8089f08c', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-700d-8ad7-b0886eb1cd09","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7010-a4f3-3e6d9019e62e","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7016-af43-a9fac4c16b0b', '01a0c45a-0cd8-700e-a6c8-8cae8089f08c', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-700d-8ad7-b0886eb1cd09","sessionId":"01a0c45a-0cd8-7015-922f-2c797fa552d3"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701b-84f8-8c4ea1c3544a', '01a0c45a-0cd8-7018-ab5c-38bf455ef203', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701c-8063-1d761f8b23ba', '01a0c45a-0cd8-7018-ab5c-38bf455ef203', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-701a-8077-9da7c57663c5","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701d-b1a7-1d5182e0621f', '01a0c45a-0cd8-7018-ab5c-38bf455ef203', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7017-b087-5e78424f7e72","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-701a-8077-9da7c57663c5","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7020-8c7d-26050337cd43', '01a0c45a-0cd8-7018-ab5c-38bf455ef203', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7017-b087-5e78424f7e72","sessionId":"01a0c45a-0cd8-701f-9a74-02ed9b1098ea"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7022-a822-5d5460679321', '01a0c45a-0cd8-7018-ab5c-38bf455ef203', 'session.ended', 1790000631000, 'client', '127.0.0.1', NULL, '{"reason":"signed_out","sessionId":"01a0c45a-0cd8-701f-9a74-02ed9b1098ea"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7028-839e-8f247b5e4697', '01a0c45a-0cd8-7024-a505-722569a5be57', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7029-a6b0-4c631a789e0a', '01a0c45a-0cd8-7024-a505-722569a5be57', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7027-b030-66a2683d5c36","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-702a-854b-f10755c55553', '01a0c45a-0cd8-7024-a505-722569a5be57', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7023-8c1e-26c301e9086a","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7027-b030-66a2683d5c36","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-702b-8743-b69eb4a44f83', '01a0c45a-0cd8-7024-a505-722569a5be57', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-702e-9cba-57599a365448', '01a0c45a-0cd8-7024-a505-722569a5be57', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7023-8c1e-26c301e9086a","sessionId":"01a0c45a-0cd8-702d-b6c6-41eaa19e76d1"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7031-ba2e-516cce83f8a9', '01a0c45a-0cd8-7024-a505-722569a5be57', 'authenticator.created', 1790000631000, 'backend', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7030-aa8d-4083b59dd19a","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7038-a362-d5f99a8654b9', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703a-b67b-586b7accfe9e', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7039-a866-a63efe427462","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703b-8aa1-a5e9dc0c9b30', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703c-8068-3cd7e7f33061', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7032-b8ee-b0cba0d2c813","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7039-a866-a63efe427462","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703f-a7ad-025026e72520', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7032-b8ee-b0cba0d2c813","sessionId":"01a0c45a-0cd8-703e-bd50-d6103f331d0e"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7044-a96e-54cddb7054ae', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7041-9d10-fcd6dcddae13","verificationMethod":"SMS"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7046-ba9f-0a229525815f', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"phoneNumber phoneNumberVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-704c-a4e4-328e290fd21d', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-7047-ac58-0274453d1968","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7039-a866-a63efe427462","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-704f-bf51-57af77ebc87f', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7047-ac58-0274453d1968","sessionId":"01a0c45a-0cd8-704e-afff-4b5648e30916"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7055-a068-6e58f8a93dfe', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-7050-8422-329b082b3ae8","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7039-a866-a63efe427462","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7058-aa4d-0672a6163851', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c45a-0cd8-7050-8422-329b082b3ae8","sessionId":"01a0c45a-0cd8-7057-8056-de49709124d6"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-705b-b756-7cbe2753c8f0', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"notes","sessionId":"01a0c45a-0cd8-7059-9775-342a1a2084e7"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7007-8f4d-5ca832090a4a', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'action.passed', 1790001232000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c463-3880-7002-bc98-e309c0d613a4","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7039-a866-a63efe427462","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700a-ad6a-c4d63f6ab0f2', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'session.created', 1790001232000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c463-3880-7002-bc98-e309c0d613a4","sessionId":"01a0c463-3880-7009-a41f-e34d12ac738c"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700d-b587-8211fdd03248', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'session.created', 1790001232000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"reader","sessionId":"01a0c463-3880-700b-8ecb-bd82b5979c25"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-7006-b00e-c53a63ce28b9', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'action.passed', 1790001833000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c46c-6428-7001-bd2e-4e79079b295f","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7039-a866-a63efe427462","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-7009-84cd-81fe88b6858c', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'session.created', 1790001833000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c46c-6428-7001-bd2e-4e79079b295f","sessionId":"01a0c46c-6428-7008-8320-9ecfda03f7c7"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-700c-8400-287110b6b96a', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'session.created', 1790001833000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"reader","sessionId":"01a0c46c-6428-700a-8f26-2bf7d350bfd5"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7002-a28c-181f9e3e4e44', '01a0c450-6c00-7001-9467-d173285cff62', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"withdraw","idempotencyKey":"01a0c475-8fd0-7001-a17f-aa81b744e67c","origin":"backend","state":"REVIEW_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7004-9c93-66b03b37f3c0', '01a0c450-6c00-7001-9467-d173285cff62', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c475-8fd0-7003-8264-17506a6926a2","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7006-8b6b-baf32c13b3ab', '01a0c450-6c00-7001-9467-d173285cff62', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c475-8fd0-7003-8264-17506a6926a2","origin":"backend","userAuthenticatorId":"01a0c450-6c00-7003-ba69-a03647ca515b","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7008-8d5b-2c139486076a', '01a0c450-6c00-7001-9467-d173285cff62', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700a-bd8d-cf64a1b2b3eb', '01a0c450-6c00-7001-9467-d173285cff62', 'action.push_sent', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700d-8ee1-c6b6d5b79ab2', '01a0c450-6c00-7001-9467-d173285cff62', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","userAuthenticatorId":"01a0c450-6c00-700b-93dc-3e18c1da427f","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700f-b4de-cba85f43dd5d', '01a0c450-6c00-7001-9467-d173285cff62', 'action.consumed', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7014-b7c0-e63feea51e94', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'user.created', 1790002434000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7015-abfa-101d2a98fed5', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7013-8540-f7ab8cd31828","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7016-a654-7929107a28a5', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c475-8fd0-7010-80c7-1188238eefbd","origin":"signUp","userAuthenticatorId":"01a0c475-8fd0-7013-8540-f7ab8cd31828","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7019-8512-b2fb9791c13e', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'session.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c475-8fd0-7010-80c7-1188238eefbd","sessionId":"01a0c475-8fd0-7018-86c0-6cfe39acfdde"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-701e-ad4f-8700fa00ed2d', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-701b-893c-865216778360","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-701f-b48a-4031c8a470e1', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7025-bb68-0e327bc43271', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c475-8fd0-7020-9c13-3669e6bd0dc7","origin":"signIn","userAuthenticatorId":"01a0c475-8fd0-701b-893c-865216778360","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7028-b812-a6d202f350fc', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'session.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c475-8fd0-7020-9c13-3669e6bd0dc7","sessionId":"01a0c475-8fd0-7027-93a8-c9f3306e0e86"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-702c-8c8a-fb4c85e508b3', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'recovery.started', 1790002434000, 'client', '127.0.0.1', NULL, '{"availableAt":"2026-09-24T14:53:54.000Z"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-702d-8e30-e75bc690bb0a', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-702a-a26a-ae9b6c21d080","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7030-a170-e71feb35fd32', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'authenticator.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"mustBeChanged","userAuthenticatorId":"01a0c475-8fd0-702a-a26a-ae9b6c21d080","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7032-aab5-7f82ab76daa8', '01a0c450-6c00-7001-9467-d173285cff62', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c475-8fd0-7031-9714-e3605cf37fc1","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7034-872c-4a7bb2d42607', '01a0c450-6c00-7001-9467-d173285cff62', 'action.push_sent', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c475-8fd0-7031-9714-e3605cf37fc1","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-703a-b95b-64a3eee2558e', '', 'admin.invited', 1790002434000, 'command', NULL, NULL, '{"name":"second"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-703f-9e7e-42205ae1edaf', '01a0c475-8fd0-703c-838a-1bbdce68623c', 'user.created', 1790002434000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7040-8367-304db79214bd', '01a0c475-8fd0-703c-838a-1bbdce68623c', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-703e-8b9c-6fea8f3b7d7d","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7041-9609-0ad8df99591b', '01a0c475-8fd0-703c-838a-1bbdce68623c', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c475-8fd0-703b-a4b1-ac0bdd408deb","origin":"signUp","userAuthenticatorId":"01a0c475-8fd0-703e-8b9c-6fea8f3b7d7d","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7042-8c63-ee59c9e25594', '01a0c475-8fd0-703c-838a-1bbdce68623c', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7047-8979-18515a3498d9', '01a0c475-8fd0-703c-838a-1bbdce68623c', 'session.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c475-8fd0-703b-a4b1-ac0bdd408deb","sessionId":"01a0c475-8fd0-7046-900e-9d3ae5353f4e"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-704a-8503-a31b758028a9', '01a0c475-8fd0-703c-838a-1bbdce68623c', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7049-b2cb-0f176041d1ba","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7004-8adc-c15043ed6a28', '01a0c475-8fd0-703c-838a-1bbdce68623c', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7005-a1b0-7e9606476217', '01a0c475-8fd0-703c-838a-1bbdce68623c', 'authenticator.deleted', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-703e-8b9c-6fea8f3b7d7d","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7009-8306-66a7024bb543', 'blocked', 'user.created', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700b-8d31-ec03aea1d84e', 'blocked', 'user.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"displayName custom"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700c-8bc9-111962417675', 'blocked', 'user.blocked', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700d-bf62-e49e19b955ab', 'blocked', 'session.ended', 1790002434000, 'backend', '127.0.0.1', NULL, '{"count":"0","reason":"user_blocked"}');
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7000-a0a1-c7fd44536f61', 'imported', 'EMAIL_OTP', NULL, 'imported@example.com', NULL, 'null', NULL, 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7001-97f7-0578dc9c4a9b', 'imported', 'PASSWORD', NULL, NULL, NULL, 'null', '\x44637455326b73426c7159703a07fe7bf98e5578afa8b744833c204cddf17c2849ca6fdf3c543dbaa1bed9e77dafb9caa0073be306a5a6638665276ad813d95ccbcb5948ef102b4d6588c6882a8d8745650a65a679249be4eb6e3894947d65478dfb826f9b1dbd144b', 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7003-ba69-a03647ca515b', '01a0c450-6c00-7001-9467-d173285cff62', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790000000000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-700b-93dc-3e18c1da427f', '01a0c450-6c00-7001-9467-d173285cff62', 'PUSH', NULL, NULL, 'device:PUSH:1666c20b7ce06e7e80aecadfe08d1bc36264ed028c86a82da2e357bf1e6dbc3e', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEFFDnr+XA8Rwmpw7N8IBvxNZy5whlzS20q7L1O6KJySafymxORu3dbqOW+mpkIMxS0cmlguP87inSfF5Rm4frKg=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":1,"environment":"development","point":"BCJGPUM9IOWWwGMctOPrbNNcJRkCAPJESM12HWzJt6B1r1rXvE4xiq+82o4Cjn2u94MHky0fmc9cQePp1B7n5FY=","receipt":"c2ltdWxhdGVk"},"device":{"id":"687e7b047d9ccff0335952f28d5f35a1","name":"iPhone","platform":"ios"},"polls":1,"protection":"BIOMETRICS","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEvt8+efSIJVbhQSuGyLxqDAis4aTNwR0eKwYyOV9MV/Ss4/LEay0sfVOfDMMrXbl/sC0sBhj/SUjdR5TTGvKaBw=="},"push":{"environment":"sandbox","registeredAt":"2026-09-21T14:13:20.000Z","token":"0707070707070707070707070707070707070707070707070707070707070707","topic":"dev.latchkey.demo"}}', NULL, 1790000000000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-700f-b611-f5b2dd3c8ac9', '01a0c450-6c00-7001-9467-d173285cff62', 'QR_CODE', NULL, NULL, 'device:QR_CODE:27eaa242853301cb4c756087727ec2ec6624bd392f3563b7b5a7830030ffe45d', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAESN5z+J0HjseEdz9G6zqD0bd7OwljNeoJMWhfbwfpq+/1Une4O5qmLqSUsfK+wbPbK4CntXx8oblD9Ef2KIgCeA=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BHoYt+Ivv1Wh3fqMOTNzfzJJnu9SLaAtfDABloAz/eSsId0zwD4s3HWpK+gQWEJPiCFjRM1Uuk8/4nM4v693Vkw=","receipt":"c2ltdWxhdGVk"},"device":{"id":"687e7b047d9ccff0335952f28d5f35a1","name":"iPhone","platform":"ios"},"polls":0,"protection":"NONE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE5qVE5ZsjFWj7s+HkXMfd+Xcl+Emg7e5RazYRU8seljpJqF8W6DZVrqoMpYv/i5CP6HaGIJia/2rdLnJzOmaBQQ=="}}', NULL, 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7013-abe3-d5c95f07d1ea', '01a0c450-6c00-7001-9467-d173285cff62', 'IN_APP', NULL, NULL, 'device:IN_APP:0690b63fbeddf0cdd31b2176c7e141fac28b3673ebe32ff4a0826b16da4c0fa3', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEyClxg4SgRaLeVmwIQh0YNtYwh6IJ6OYrlp+SuDX7+4vgvLnMSB1PxiLKKTv9gk3VqqaIVEpa0hnVOqbTJzm7+w=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BMz8pJ3FtxazV9oJFr/et8sY+9yWKIugc9ASwo0aJbAzP0A/G9Iz3LpogZEm5LXol5sy8YBmlYqHGRBNbFt51UE=","receipt":"c2ltdWxhdGVk"},"device":{"id":"687e7b047d9ccff0335952f28d5f35a1","name":"iPhone","platform":"ios"},"polls":0,"protection":"BIOMETRICS_OR_PASSCODE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEOWDtssGbwR1U+m5W2MXfwkus+jK+T0VKhsPIGl9Ydle1M3bFgMv0MIA8Thf/il4zgDoeljT2bRc6DZLm+2x0fg=="}}', NULL, 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-701d-b329-da11a4e0a554', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'EMAIL_OTP', NULL, 'grace@example.com', NULL, 'null', NULL, 1790000000000, 1790000000000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7022-8da9-227d55a1c253', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'PASSWORD', NULL, NULL, NULL, 'null', '\x44637455326b73426c7159703a18aefa7247235cfd5d6729677be80038bbd310d961d1375c0924c58e253138f65780df135f798a8539a55083b49577bc421589df208b6221edc0849d315d4e603d93e7cfcc0ce4a25abf6aaa71640e0f7f9f857298aff54e51666969af4433f236e24915f19f2eed938170bb67516c7a908a097bf8d913c6556c40f7ad02952353', 1790000000000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7028-80cd-02ff40a689bf', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'AUTHENTICATOR_APP', NULL, NULL, NULL, 'null', '\x44637455326b73426c7159703a7c9614f50c02a466923398f34127babe5d4ce17aaaa7b023cfcc1e5e07794f654f94f7d9d2b3cd79c997c0c89ee29a1d577ca340531627926c69dd1aacfdb33f0e7ef6df44f7585cafa0a96db05ec4a9368394b3debfd93a9d7161886dc41fdfd0af11758820458216932b', 1790000030000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-7004-a450-df4c33a36678', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'SECURITY_KEY', NULL, NULL, NULL, 'null', NULL, 1790000030000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-7008-99b0-1ed4f30539f9', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'RECOVERY_CODE', NULL, NULL, NULL, '{"salt":"XNdltayq9E_Oqj5MFdHvFA"}', '\x44637455326b73426c7159703a174e2346d4abb156203ebf9d82f27da30d234aac7bce713f706fd7dd0746524e2f33749ede666e285afc2c743f3f20ad9691322f8a2d9a671e37b9852ce233305b2c20ac0e72930f4dd4c4f44e9a699399246c4435343ac7164b0aa212975e3db71330de7f769fb21aeb8dc4e340dbaff5cd8b4dc6dfcff6b3990eeff6737d5d8f39bad287ab93918cff1ab31ec096898862dcafd35be306569135461a479c6ecf18b2f9bc38a2a8e0b454c6658c0b704505704cf486cb8286e475bdd3ad46fb7c3b14275794ae16e1d5a55cbb8eeef9e9a02f5d2b52b87afe6d0c50f801cb6e575e6a97bfee957a2c69e09b8590f68e9aef2082330b2714ed656d870a348cf17d060ce733c44874c6e4661da3eb2b3b84a5b3e79aeaab132a52c78f543b42dcb8b78f9cf27aa93c964b4bae2682fcb4e7f7ecc1e7dfc1bc7acc71005065a6717bc74a693fda7cbd1781f2c3a2ae887c40e2079d1c842f7d360a9c4d912de3049f1295790ef5e7977af3d7afc7aad7544a2d6c3770aca0efdf74bb338e6de6dfe9c958d7892a7a632066b5dd425ff6803567e3896aaec251df463ea1673924d909269c03df828cf0c37dd93eeaf3e4a80392d19a85c8dfaee4a4540e792651d93a9f0c767027d64e2010fc951b68aeb07b702d3adc3abd36dffe8a25551b19a56cc6cb29e9ff08a380', 1790000030000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7003-832b-e49b65f4b54f', '01a0c45a-0cd8-7001-a318-2473e75694f1', 'APPLE_ID_TOKEN', NULL, NULL, 'apple:001234.1df6528d1cf7098f1e9aa1c328abd23b.0042', '{"consentedAt":"2026-09-21T14:23:51.000Z","email":"d6562275d2@privaterelay.appleid.com","isPrivateEmail":true,"realUserStatus":2}', '\x794a4e7a536e665f615461303a8b9ec34768a41e1e109a601e7ecfbc786cee170737b8d42d2401f81c3f14dbafd4d4811979deecc85dcece93e71900fbaa3f937d9b9061428b0503b4c824400fa94c9c157982be11a1a486f528c2f81d2d3c87ecc26081e5ded03cde0ece062b921c029a4e84483cf580c1ef6eed4c0e4627088172061f47a13300ac595d9d0232b7f6e1390b27268f45703a4322761a5a7c5a1163f63b5b6d12ac4dec9139c5a8551c91386fb51c6de16a', 1790000631000, 1790000631000, 0, 'd6562275d2@privaterelay.appleid.com');
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7010-a4f3-3e6d9019e62e', '01a0c45a-0cd8-700e-a6c8-8cae8089f08c', 'GUEST', NULL, NULL, 'guest:gE6wE4HXBeqFVKxS_1Amyllk6ufCiEFAUS8mzmHkfT0', 'null', NULL, 1790000631000, 1790000631000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-701a-8077-9da7c57663c5', '01a0c45a-0cd8-7018-ab5c-38bf455ef203', 'GUEST', NULL, NULL, 'guest:ghTeu1BuwktIiSqmlLSYFfhQ9oscTS6NZ0B_wPDMfiY', 'null', NULL, 1790000631000, 1790000631000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7027-b030-66a2683d5c36', '01a0c45a-0cd8-7024-a505-722569a5be57', 'OIDC_PROVIDER', NULL, NULL, 'github:42', '{"email":"lin@example.com","name":"GitHub","provider":"github"}', NULL, 1790000631000, 1790000631000, 0, 'lin@example.com');
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7030-aa8d-4083b59dd19a', '01a0c45a-0cd8-7024-a505-722569a5be57', 'OIDC_PROVIDER', NULL, NULL, 'oidc:https://localhost/acme lin at acme', '{"name":"acme","provider":"acme"}', NULL, 1790000631000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7039-a866-a63efe427462', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'EMAIL_MAGIC_LINK', NULL, 'max@example.com', NULL, 'null', NULL, 1790000631000, 1790001833000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7041-9d10-fcd6dcddae13', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'SMS', NULL, '+447700900123', NULL, 'null', NULL, 1790000631000, NULL, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7013-8540-f7ab8cd31828', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790002434000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-701b-893c-865216778360', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'EMAIL_OTP', NULL, 'recovering@example.com', NULL, 'null', NULL, 1790002434000, 1790002434000, 0, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-702a-a26a-ae9b6c21d080', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'PASSWORD', NULL, NULL, NULL, '{"isExpired":true}', '\x794a4e7a536e665f615461303a3f362971b687e99a593be754e320cd99f4d539ae292f97ef5c1f1f993cb330c7f74f921060abee00adc82f8e1f4376833e29d366a5a6d5a5161adb3d789efd069f14bb17e2682900b7d80bc4903866dcf5e0378994f5d054909ae07a4016333dcfed4246ee0781cb258458953f7439af0d6455838208ef66f02964faec4c8d41b6', 1790002434000, NULL, 1, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7049-b2cb-0f176041d1ba', '01a0c475-8fd0-703c-838a-1bbdce68623c', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790002434000, NULL, 0, NULL);
INSERT INTO public.codes VALUES ('01a0c475-8fd0-7035-9602-b488d829582a:EMAIL_OTP', 'FdbJN71Oy1JdGGYR6M3VV5xr', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'yJNzSnf_aTa0', '\x7b22616374696f6e436f6465223a227369676e496e222c2261646472657373223a7b2274657874223a226d6178406578616d706c652e636f6d227d2c22637265617465644174223a22323032362d30392d32315431343a35333a35342e3030305a222c2265706f6368223a302c226964656d706f74656e63794b6579223a2230316130633437352d386664302d373033352d393630322d623438386438323935383261222c226973436f6e6669726d6564223a66616c73652c226d6574686f64223a22454d41494c5f4f5450222c226f726967696e223a7b22697041646472657373223a223132372e302e302e31227d2c22707572706f7365223a7b227369676e496e223a7b7d7d7d', 1790003034000);
INSERT INTO public.consumptions VALUES ('01a0c475-8fd0-7007-a7ee-64546ae7426b', 1790002434000);
INSERT INTO public.counters VALUES ('sign-ups:site:127.0.0.1', 9, 1790003600000);
INSERT INTO public.counters VALUES ('sign-ups', 9, 1790003600000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000600000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790086400000);
INSERT INTO public.counters VALUES ('mail:anonymous:site:127.0.0.1', 8, 1790003600000);
INSERT INTO public.counters VALUES ('mail:anonymous', 8, 1790003600000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790000300000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790086400000);
INSERT INTO public.counters VALUES ('address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000001000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:app:user:7e3ff049b97d1d23286970c3047ed1dd', 0, 1790000330000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:app:user:7e3ff049b97d1d23286970c3047ed1dd', 0, 1790086430000);
INSERT INTO public.counters VALUES ('subject:eNzMCJZB36Dnnh-dQ3A8gA', 2, 1790000632000);
INSERT INTO public.counters VALUES ('address:CpZQzk7v_pf6ixkiJ5XDog', 1, 1790000632000);
INSERT INTO public.counters VALUES ('subject:TCU53ebCKRFWPbol7CCIxQ', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:POU4xBNi4XpcO9Oa8iqQBg', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:3nHiR0ddfZ4JQTxNany2Rw', 1, 1790000632000);
INSERT INTO public.counters VALUES ('address:wQ3UjsAaJJkpuNUWtCF_qQ', 1, 1790000632000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:Ddk9j1fXI6K3l7PNJU0KZw', 6, 1790087031000);
INSERT INTO public.counters VALUES ('address:Ddk9j1fXI6K3l7PNJU0KZw', 1, 1790001834000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:user:ad5ae0b47ad76860baa14360d7a6db2f', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sms:open', 1, 1790087031000);
INSERT INTO public.counters VALUES ('sms', 1, 1790087031000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:phone:user:ad5ae0b47ad76860baa14360d7a6db2f', 0, 1790000931000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:phone:user:ad5ae0b47ad76860baa14360d7a6db2f', 0, 1790087031000);
INSERT INTO public.counters VALUES ('all-guesses:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 0, 1790087031000);
INSERT INTO public.counters VALUES ('address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790000632000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790002133000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790087031000);
INSERT INTO public.counters VALUES ('pushes:backend:b3155bae3141e2f1f09e600646b809dd', 2, 1790003034000);
INSERT INTO public.counters VALUES ('sends:enrolment:email:user:dff94b9a388351c694420ca89ced765a', 1, 1790003034000);
INSERT INTO public.counters VALUES ('sends:enrolment:email:address:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:enrolment:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790088834000);
INSERT INTO public.counters VALUES ('mail:enrolment:site:127.0.0.1', 1, 1790006034000);
INSERT INTO public.counters VALUES ('mail:enrolment', 1, 1790006034000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:email:user:dff94b9a388351c694420ca89ced765a', 0, 1790002734000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:email:user:dff94b9a388351c694420ca89ced765a', 0, 1790088834000);
INSERT INTO public.counters VALUES ('all-guesses:enrolment:email:address:ACACnTH7l6bzQlV9uqI4hQ', 0, 1790088834000);
INSERT INTO public.counters VALUES ('address:ACACnTH7l6bzQlV9uqI4hQ', 2, 1790002435000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790088834000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:ACACnTH7l6bzQlV9uqI4hQ', 0, 1790002734000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:ACACnTH7l6bzQlV9uqI4hQ', 0, 1790088834000);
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
INSERT INTO public.evidence VALUES ('01a0c475-8fd0-7007-a7ee-64546ae7426b', '{"appAttest":{"appId":"TEAMID1234.dev.latchkey.demo","assertion":"omlzaWduYXR1cmVZAEgwRgIhAJHmBH91YKcwF6c30vZrdq04v0JxfZc2btC15l4ieAppAiEAw8le6DNyBcenykp3K9nV8rSAwKvhb6acAYIMkog8fa1xYXV0aGVudGljYXRvckRhdGFZACXj4hReAowzhARPiGqqNjwsxi5XikbJuPiWq3qbf/T8RUAAAAAB","environment":"development","publicKey":"BCJGPUM9IOWWwGMctOPrbNNcJRkCAPJESM12HWzJt6B1r1rXvE4xiq+82o4Cjn2u94MHky0fmc9cQePp1B7n5FY="},"keyProtection":"BIOMETRICS","publicKey":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEFFDnr+XA8Rwmpw7N8IBvxNZy5whlzS20q7L1O6KJySafymxORu3dbqOW+mpkIMxS0cmlguP87inSfF5Rm4frKg==","recordedAt":"2026-09-21T14:53:54.000Z","signature":"MEQCIFcvTREWlZcX7Bqz0tSkVIwANZmGhN7QD0go1ZuL+O0lAiA7dLGO87u3irazFolfkMnJVqKdmuWyFHaHGp2BRio1rg==","statement":"eyJhY3Rpb25Db2RlIjoidHJhbnNmZXIiLCJjaGFsbGVuZ2VJZCI6InB1c2hfY3VUdmtqSkJMdnladEs5VlBILTdOaDhBREpmUWRfcFkiLCJkZWNpc2lvbiI6ImFwcHJvdmUiLCJkZXRhaWxzIjpbeyJsYWJlbCI6IkFtb3VudCIsInZhbHVlIjoiNTAwLjAwIEVVUiJ9LHsibGFiZWwiOiJUbyIsInZhbHVlIjoiWm/DqyJ9XSwiaWRlbXBvdGVuY3lLZXkiOiJjb25zdW1lZCIsImlzc3VlciI6Imh0dHBzOi8vbG9jYWxob3N0IiwidHlwZSI6ImxhdGNoa2V5LmFwcHJvdmFsLnYxIiwidXNlcklkIjoiMDFhMGM0NTAtNmMwMC03MDAxLTk0NjctZDE3MzI4NWNmZjYyIn0=","userAuthenticatorId":"01a0c450-6c00-700b-93dc-3e18c1da427f","verificationMethod":"PUSH"}');
INSERT INTO public.facts VALUES ('rp_id', 'localhost');
INSERT INTO public.latchkey_migrations VALUES (1);
INSERT INTO public.latchkey_migrations VALUES (2);
INSERT INTO public.marks VALUES ('\x0fcab5ebad9acd092a461f9ab1a5847010f50a91e8b5d0c4e577c1a685b667c4', 1790000300000);
INSERT INTO public.marks VALUES ('\x7d08c9a64be512c2ae38f73cb6e437ef1ed30729dc566d8d0285f1e91a00f444', 1790000600000);
INSERT INTO public.marks VALUES ('\xc5bf555dbe2a8d5c6b21c2aedf30953e46eb7f711a85562637dd9d3fd9911648', 1790000120000);
INSERT INTO public.marks VALUES ('\x3a2fe8396b7998658ecb7596a6790554c75db3e4e43d0e4880effc2b2152f07d', 1824560000000);
INSERT INTO public.marks VALUES ('\xb701fafa0f4a1efc2b76e5618fc9fee37842e7cafeda81fd9b635e362f2c90b1', 1824560000000);
INSERT INTO public.marks VALUES ('\xbcc033b0ec5da13a51881bec2dea717a1cb4bc1c5bc4cd8c4b86b8d8fb4cc1e3', 1824560000000);
INSERT INTO public.marks VALUES ('\x2ee73f0dfc80d9ad003aa7dc9b2c81996cf237420bd640acce3ceb9df52b6608', 1790000120000);
INSERT INTO public.marks VALUES ('\x8898351887979d0d2aad391e7546941348939c733f57f7eaf9b929f8c65b0c77', 1790000600000);
INSERT INTO public.marks VALUES ('\xdd16f0ab3126d07fa88312f4036f473f847a17c1d07957c6e15f4c0eb56cddfe', 1790000600000);
INSERT INTO public.marks VALUES ('\xd20656f80a8327c8ee9598a5d49c40a8623304ed6bcacc6d721447f3a892d163', 1790000120000);
INSERT INTO public.marks VALUES ('\x7aef51447bedc694e99bd1533c1fa5094aad956c813c30665e2692c7584f40b3', 1790000120000);
INSERT INTO public.marks VALUES ('\x35753c41f968714adccce6e34935f70fd569f466423b13eb03107f73ee62e084', 1790000330000);
INSERT INTO public.marks VALUES ('\x6f8ce36a01a96c2656e5e006842eb1a1ea4081cf7d100a0192ce953f26dfc00d', 1790000330000);
INSERT INTO public.marks VALUES ('\x326e604effb723f8404fe451ef19fbe752f452f1d32311d613350129f95dd92a', 1790000330000);
INSERT INTO public.marks VALUES ('\x3d9619282de68edbeb31085807aa0b2db89210377bee75a2a39c919c08367026', 1790000090000);
INSERT INTO public.marks VALUES ('\x6b05d90c248983c413ba8820e933efeb5aa87416a1ae388fb9cf59df32e32906', 1790000931000);
INSERT INTO public.marks VALUES ('\x780b7737dd1981a7c92b0f55b24863cd77fd0a03ea976cb31f6eab435acda33f', 1790001231000);
INSERT INTO public.marks VALUES ('\xbbc2a7515f319deac927046a2efdca0d39d37307380b4ab60a9b841b39945b82', 1790000751000);
INSERT INTO public.marks VALUES ('\xca414a4740f7205f12813a49612cb69645bf20864bb1a0fa605000208eb3e5a1', 1790000931000);
INSERT INTO public.marks VALUES ('\x09b6ccfe1af70ef3329527f6f045adcd8dff5e596c1ea88bf367c3724b434f97', 1790001231000);
INSERT INTO public.marks VALUES ('\x0e498533efef93ea812ae9bff126d2b0e027684568d5861602256ec55463d6b9', 1790000751000);
INSERT INTO public.marks VALUES ('\x5e243eee75e88a69ca5938c24c868ef8f86a13d08f6d322d85f701c7611f85fc', 1790000931000);
INSERT INTO public.marks VALUES ('\x006d9aeb0ae85107194a6a4b2d834cb8e7f0bd22cf531ba9e028ac40bdb8fc48', 1790001231000);
INSERT INTO public.marks VALUES ('\xb440e17833704830670f690e11c517f4f722b3aa5f649541066fc584f97609d8', 1790000751000);
INSERT INTO public.marks VALUES ('\x3c84ceb0e5d182b96e1dfd1a5e09d0291915ddd6377c79d1900215ebb5810dda', 1790001651000);
INSERT INTO public.marks VALUES ('\x5930ea325516cbcc4e9736bcabb515ab999c24f2027d7782114094bc37e0a499', 1790001231000);
INSERT INTO public.marks VALUES ('\xa9d46f138e6796e1203c6dbc75fa24af6476c31a1ec29afcaac242088265a2fd', 1790000751000);
INSERT INTO public.marks VALUES ('\xc168b66c3bf32ff27332cdd2092e9a595b407f6072cdadd2b5fcb2c4d8ba526d', 1790001231000);
INSERT INTO public.marks VALUES ('\xfbd0a63dcffefc28ca55c30f3845cfb3d9b02fa0f457e8916ed5b18edc9747f4', 1790001231000);
INSERT INTO public.marks VALUES ('\xc652f077d7b10c26eff4dc28d9f75cb734ce86a2aa7d66978efcd3da74fa6d86', 1790000751000);
INSERT INTO public.marks VALUES ('\x5a66915e11ccf94bac447cd5d504f2c81abcd24a3f2253e4df66a7bdcb668645', 1790001231000);
INSERT INTO public.marks VALUES ('\x21f28dcbe76390254b06a008983db8280088be5d4f3b271c55411c0d4d1d0565', 1790000751000);
INSERT INTO public.marks VALUES ('\x6405bd7f04108e8662a2a7bbea207b14175b6ab511737ec381fbc40182638aba', 1790001231000);
INSERT INTO public.marks VALUES ('\x1828afd7080c3d88779d06b5db5f91fb20238a3edc4213e2c3ddae69e4925e4e', 1790000751000);
INSERT INTO public.marks VALUES ('\x22c5e4bbac7ef5c16a26e7c4aa770032dd8829a24f435cbc7f80242acc325534', 1790000691000);
INSERT INTO public.marks VALUES ('\x299671e80515584ba94e2e8f3acdeca7e478c8d18555aba8ba656c0b21bce578', 1790001352000);
INSERT INTO public.marks VALUES ('\x5018dd2bcd992f884c35e3ce57ebaec02f4e85191ce51286c31df1e4e86cfa8c', 1790001352000);
INSERT INTO public.marks VALUES ('\xaf65f596469f0976c6f3790f26d1184201c867639e6155d454c163bb62f7a30b', 1790001832000);
INSERT INTO public.marks VALUES ('\xd6abcc5764ad550e264489f60995fb0cd1421b6e86f9a5666e23419215d9f8d1', 1790001292000);
INSERT INTO public.marks VALUES ('\xae681e91da417eab85f9321f38601be7bc7aea08ed7a36534b16bed6353561df', 1790002433000);
INSERT INTO public.marks VALUES ('\x67e2812e2268eed8acd2224e436f9223daa442014befc6e796e0f489a1c0184a', 1790001893000);
INSERT INTO public.marks VALUES ('\x80d871838b85943e681986e309b773bf58dc04d4a864fb99ceb6a1d895482bc6', 1790002734000);
INSERT INTO public.marks VALUES ('\x9dce08d493601e182d8f105b22bec2ee6c4f138c7ec975ce19ae0bef99a9f00d', 1824562434000);
INSERT INTO public.marks VALUES ('\x362ae4051d4667e40bdabcadcd12f6db6043e291ef8686ca00870dcb8ee5baa0', 1790002734000);
INSERT INTO public.marks VALUES ('\x0e767ab7484e91e7a143c34b92b5f9a8cb04d4624994c741a53493e0fe1de794', 1790003034000);
INSERT INTO public.marks VALUES ('\x9a2b8d723573e29e20a1f9b9b8e1b38c2c5271baa5a79579e81c396813332001', 1790002554000);
INSERT INTO public.marks VALUES ('\xc883268a5973b8018c3f3ef95f15772bd08df5f871b7597033bf78bd9a8873ed', 1790003034000);
INSERT INTO public.marks VALUES ('\x3772efa5dc5a571d1058a697c746755a9881bf53e141a8999de55eb18419992f', 1790002554000);
INSERT INTO public.marks VALUES ('\xd91b32c03e68d77462f7ba0f3a7850b300f10c6745ee46fbe88cad4ec85e2813', 1790002734000);
INSERT INTO public.marks VALUES ('\x83e8af514c815e86ef845cc3efd6ecb684081b49b59795ff73507deddf94f4a3', 1790003034000);
INSERT INTO public.marks VALUES ('\x569a4ed523de08c7121d070d0fa3f5f87351796fa7d27c2091ea90b35b9de116', 1790002554000);
INSERT INTO public.marks VALUES ('\xe9ac5464299b946b7f5b6202eaaa194e09fe3ad0369d81a0ad3543e89c25bee3', 1790002734000);
INSERT INTO public.marks VALUES ('\xf7217df58f6d82b26cfcfce8689429f92783c8ffe6b3f954ec87e8881148703b', 1790002554000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7002-9141-0a9ad1ba1f84', 'email', 'email.notice', '01a0c475-8fd0-703c-838a-1bbdce68623c', '\x794a4e7a536e665f615461303a53de14929e7f767f5f5e2f529f08d79393d40156bff441150b66f1a9a76c3cfc94bd0a55d8f5091200c7822bf1c27b71a26c237615162ba4ccfdce92122a452c89970afc926e24b45c8a193bb2f719c744bfdb744adee94e19cea95974f31a20f1d5312ec463521112272b3c96af0fab494b305b0028697961367a23b5a06ce53e607460893f65ffd3ccbb3711db33aaae815b63a04dc48e1bd6a20bcb3ae16a3f4731d1e90173b1fe72e0f2a15aa76967b0509561f75c915c2a7911b708ae6023753ce79d65ed28c36b2380598d7b2f6447e8420fdd113b804d2e6828348b39d3f8e59a23dab23dbd32faa22d6db032b5a35daa8da3945fe4fdc4d9d55b64d97fb86247113fca9412c386ce92ee07500119b0721e6be222fa9bb876716abf4a62f471b698a170e9ec9b6df08bf882e0128131e153923ff89883ebb4f1afe21bf993a8ccc42ec4e6ae43ecc133af70fd12d3a2b2629fee9af590380b5a321778adc07ba92f0c9a1086d0bc859b9d91329575a0634fe616da7b55d9fa23a5909bd1748e3c074d881cae19167b262243f361bcc83080d0501c9577660707ed1e06c67093d21b08061b0a6777c83f252f23bf87ba27d02e79e50a97754d36e48fd7975d62a74ab5e53a504b9267943c26b65419cd5718fa7fded984766ba0c5edfd084e90b55a78f90bff828b989c2039c0d62158abce2377ea8435b26634ebb98b185e6f5a1efbd2f382267c50d9a51171b0368fcef89f1f5b126fd813ce062b4840aad57f95696718c4b34cfb550b39622bdb132abc499bb927ed24f82efdd8473d66afd55148a4b8dcaec722622c4acbfde0f4e2cc86525fe8c0077f52cf4c9bffd3dae449ee7cec52a0f782423e9e48a382919b26a503eb66f8f2e6c8a197dfc22519c184d748462f29c6ea52f9adb45ad85e5a1003ea24bec2e7a92c458eaff5ea58eb5c6d56ee1d2ea444b3ee280b1fdcc04650c0b66fd694b6882e828fe26aed4bbdb794962d52c92bf76ab1e5e85b292e8745b2acf679134dc487989a10da9cd93197e7a4126e5e4f7c6bf28b53ac7123e9dfad5ed5952abb1a8f01757f882ed6c31012b074ba28ee00cdc9dd4fa31ed511819cc89aa76b545e5f821ba151335e702c407c9a3b3d089d1f1b8bd99dc20c4e00463b0208308a6f694b9ccd81751608da5ecbcb25e46bd45edd12a8698a1b099e024639c6c8b1d8a9069d6a6214c71f2898f0522f4887a695c4fcafc3a6ecc096771c9681103ec0b95049d1990020eec2060c5e0b38cf42d603d331340e386338a70ae9c152b3402bb5567ed0bed24205eb9b8155f406a375915bbe80e9e439d9003f7f52f141926289ef489a9ce31d75b6773811434b8a24ff4ca5d01c6509e754a731bb5c7c53d0e184d17f9e0c542eba7887b4acf8c8309f61e1e872c16beb552a8ada4b6e865133aa4183d02dbc13f15dfb7a60dc521923babad045802635ad41bc9fc6eee4ab19ed33e0df21001d1e4a97a36d25100e81c5e1a10d23c4b3e8ed6d575b736e2b909e416d3752bc3956f04742c15d193e32aed8afa98c0d5c6b04685f38506fa33304fcd1961ed9d86af59108515c88b673388d67c2fef01b593dbc32cd16028e4a85341aeb14df44a6fbbd882f70cc2745bec37617430345c6026fe6ea69a03d90896c53b62cee7efd481823eafefb04c2ab69cc65f21979c830767d3b86d8fb09f03c94044d74be9b13e3212710951a56897b14f6c21318f425a62f0b280bcadb42693e924166635415fe2521450a1c74d91b919fbdcc79a70b9cd9b26157c0917bbefe09eff8f63385262f15a54c0ab6e67f1bcc024ee84655fcc9c3e7628f0bcc6f72e32766de673c6941adeeb8c6f8537e4a792672d69d4672cb24d91fc631b7726c6f8c25339ccf9443a2569cf758f162887708fb1732673fb7c8a8303858f8591fff1c1f3be614d36e14ff0a812607f1b2ec2122bcd263fc0ae680641d6867f8901844d892c0b13df6851c07aaa77612909d74d2b0baa1cfc38485cad05c35ac2095a33d40200a6f0d672a3dad1cac88d6882910a7a84644efa3ecf2565d78167c8fbf5c85cc39609997323285a47c905646d6868b6f0cb70e3e9f9fbe95a3c531b7fadbbcd12ed26a11ce69810ecd38cbebe10dbc5c75aec1c41bfd66738759bf863f0cb0e28f5be3ceaadb86c29d0784794596e99147898fc305c278fcb07f4e4fb05974e367acaedd1e9af4339eed92d58b5593b1e75bad2529f8943235b93e7ab8af2f99bbf52247b330c54b71abdcdf712f96acc01cc46b6b8ffcf0f4ca72c78edd6bda05396ff6efe5cf793e2afc836ba6ab10493126da7a1b61a2a2cfa0e49abffd7d59ba83bf49107dd8fe11a22c03fd13da8558c28a79cacf9253eb0660aee6642cadeeef9e8b01b67205a5c2a13899957aa9ebbf855f9018bb41f1e3555704a958f3c09ca0e51608cf6ccc1a7cdadcb5cf6e321ef418de5fa589dece59fb05f531f59108a165e67b27715e89746057d441246f6b2fed90b91db25464852eecc00f1d047990a6377277bc266194ba4ca0c63983db61b9055c23599f820a5d8a4e0512bfb407efbeebf57af4b5a9d88c524cf051ca74187a6933c96f6a3444d744cdbbff1cc610ba0011461351fb4cc516804e596773baf66ef586fa17d25c227050ac02d0eeff0e52e84e66aa1ba6eefc31c9bd7fa996ce8368a0ce8148cd2c114a4523294920dab61ed4a00fed0f8aa2f98af728d4816d87bfcb24af6a215819463fb37e085d20e2f351da274cd566c86dd4797061af1f4a5cbc028bb32bec8c856f44519383f5da771a9b0f088272559d7da3167b423298e5e5e42acfba088c43403502517ebf70d681e8fac49ec9b516ca7c084073279ba24aaf00b4e7c75d9b62bd633670a587fd70dc3326b6535af6b75b4e32e3a3b96de58f02011ef60d97fdae0fe21cd1bd0036aab88085b957c5dba2e7c89403be0042f56852f3525b940ea5c2395e589ee5a88080a6ba73073f37172418ab710367589fa08e7791fb2b1574037143527c3181989a7afc9ec2397581004d65d6c409c9680e02425ba96c0d8a4eac8038c9696f966008defd8eda9041df8b87db00cf463fca37fe9d1e2ed35bf955045ffeb695e04f569c91346841a2c6be5d2ddb64fcd766424fd5525003c3f5344a559dbbfb3c0ff36eaacb413d1b91f4404ac2fa1ec45ec2ca198176c600033485264385bde6810bde94dc141a585e6b80c31f80a9f3d15ff5d8d06a9edc61e9fdbe9b8c9449d1c68c418daca1058f32ba8fa82013228e8f39e7f87c5204899f22faf2df0ff97387a410a6aa8c756571e6be8a6aa22f0ade76910dfd89a060488beccfe0b631fa7b34755f4a28e508cbcc301c41c862392b029b6221338e47b3e733f2ef876afd04db15c7180006484d4a542bdc279f60f9f7244dd37e549d3384e00a4f6f38f98d5c9e07634be032967f4393a2a42c14112617e4d7e73a61d7d4870d68edfc476958c8580879ffa7a89820e5a0902430edcfd985b53f93de0261dbdec42ec0ca95425404494cc596d2dc8ae396c20354b94602de1eed7b9517ee9141f1321bf599d1fcc03a8664403af8b83eb4e50698527e0a218ca44f284e9582aef7c318c97c13373e92e02243e893e8c763cacd7bde3e7713b14892928f32c1ea33274440a2d74f09eb568f8589f9b819f97f19c80e03c52bc017ce5af8fb9eb6e24f9c9fbf72e5458a49cc666cfd2f84606cd8e965adddf60336e780c0bbb2d6a616708f753478c3b00aa649d0aa313ae3527dda5cfd8149ed71a4a894b52f454a136c45dfb8c72704ce694c725c629ac3c8eeaf2bb1363a8ff2e4360000d4cbb9489791f7562b1df5ce26412c62ef81f71908cfaed75080699278daec40ff0972c0863575a32d95f3df73b370a23ebb0bf71337546c6ef0279f7cadea4a1368ca5eb5578be219be05e587a836ab27098bc090f5e26fdb9e0f3674e98655a9bc2814a6a8da88969867573a9bea1a4c1aad3e4f1e2d23fbb7b30d0880508a51928780782fae71ef2733c821080abcc42417a5cf94df02c87dffd7d050dd024d02f333979e48f1935014b8c38679c3230f8078678837c3492dcd0d6a12ed9aecb19d7069dd781c4d9f991090f7dbbea9ec286457a4789c33219c225b70124a49719ea00fc8c2e0552335dfdb8f22fe843fd8f1a691b73bb13bae3d88dd98c455e3794527a2114d6356bda6c3cc3d0a06b5ba122820c2efefc5a6037a57384e17bcd6d37049734a78f7d64bfad94274968102bd7648f334d6fe3fdddeb6280f6e2eb23d452a56fde0728ca826b565e3338003107c5304dc2444c8467892408bc4f807d6211bc94acd9ea19a9e2154ea4d77640c09b3425500a3710ae079fb493a59bd0a2df7bbc8a31d9be39f97a88ab5d6c2dcb786d667fc6272457434dbb44f73da6be22a420d1165b329de6dd775e9f1d877019ae046853133f8c3c184fa41fd9555503a927c7ee66fc026cffe50ad0b80eda2d758f65a88f675b6c6ce90dd7bd52cedb599803a4f633a1ebb9a59a027c41673b8ff3ad8f75b9795378d74d3cf94d04639a497db12cb52470859aa5a5b614d29e7a0b04a8d5a3e1aac7d954fa8d48d024129e7ed06f3b92c95132bb337f8ec8e55bb1722a005618fa74314902fa9dabccdb62dff1291c906ba9389301b1ef80c6413e1e95deeba4e2358a18d4e46da8a581c2ae09c5650b6731bb3ad9738c6e8e2dbe38bdc603a8d436f60609646725d1870a22d2c63239f486ee4bf134f567889a4c523c7600877f8629a4187018e29f65e82e30d2fb626c057f295b34f3e5ac54e9042f96eebb024e36edf8908a184f574429273357107786683c8bab7dd99bd3f4e06d8aaaa24520481a1b84ae7f0260b6855ea19424a542b64d913e97e079c4fcb56f9613f19c2cc28beaff1c8ad3932f11769ccf557d3c5d1cecd77783db6ccc0841fd0d944f1907d30df907e46ed802f712f125a72f998ce0b0fbde7027943a66680feda39a9cee8f63736068ba6265d83eb64356bd56c939bddfb0976bf5b7b9fa9b92b7d5b5b3804d99802b7a3b9fe760da77105eb5132f94c7fb85447eaa4cc8786a837f0e4197485ab4c9248b396d82e569e39aa197a04614e0be268087a7959d44f0f9d270027aa9bbc8e87c5cf9b5a41e69ea80a0301c66268a8bdf23f48285a73f27f9fcad73b638cd14f79764745552e18a9f24a6e7bb4e7655ce7571600f212d753f38c0ee36734d4ad4747a1ec4be984b0ac4307673855be1003793ed3ca8fcfdff0bb1d20cd94996d8b2376207ebd847800f1e6d028a19a195850ec961422407fb6548bbdc3cb31c40d43b8b021799e695a1e2805bcec355bfe430c6cde4c5ccec8dd7a52d6d1978d74edf239f94078e4f704285d11e61b7c8b61e0612f824570773e088c560272481c1650ce77e800d0792954d4ff21a05790d7dd7b1a78e97550a4f2ffba251b25e6bb7a3cac485e20f3ac8c3f1f54979f860e96564b04396a83f3b31ff762fc8ab75085204932b4c12edb7e89b209ef31f667e27a2266b8affe309c111f57606aab2b11e8c313aee07d8201e0689833e49697b8deb7d8069674b0f5ff8ede165472233d0cdf50562cdbcae0ae4e7ec8b8bda4aa62865b9c8e4e6fd5c6f5d8d708086c13e2d419586c14d52b4853b651a638de481ec7b5598722dad6e7df15252d09ff093b5b37a96efe456da6c7b76eff7906286478e4b1ab863e917546fc2ca5b53df86a7bc436a30b736d27a93bac4f0f9ef925503c024995c627cc06095489bbf784fdea23ed89955b7863dddd4519c727b6eb221c05df50d688d72e4669abd7246f5886c77af8c7b655925cd47880f612d308e57daab67b91d8908c87feaadbef35c629c5e3bafe8f85a2042868c22e335f06f51a50ec0394af86b1cbb1759788fd3ea4aab9c3bf70991294cf8d32d739d2caa66f10da81edbfadf497f797f7a17932766417f44d9109da71a9d9e0f5c8cc7cbf9ca5042d2b705fea743325547f47ece62ed8b2c6bf48d7494338436f633de99e8033e6046b3d8997072c0c929b168c4cbceb85eee2a96224f2b7fcc0c581fb72e89913867b12319f4f946595a40660e1ad21c3c1820246a18fda8467d0b78a3a7988e1c341d7a4512ef28d16590ab70a83580f98885cfd86b1', 1790002434000, 1790002436000, 1790261634000, 1, 'The webhook at 127.0.0.1:35651 answered HTTP 503.', 1792594434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7003-88c0-a89f37d63fbf', 'apple', 'apple.revoke', '01a0c475-8fd0-703c-838a-1bbdce68623c', '\x794a4e7a536e665f615461303ab1f25b3919d814a55a5561ce54668189b1533c2359799244249efc4b056fe9d26f99f24a5a5f0d1f2f3c4c74c3be3d73185df72869b277b5c3333238d2ae24350a16b1ad66ca8982ee09b0f67f93ed2913754375097cfa4bd60ddbbcd15da6b08a6fee0d5aab55c7d67ea88249706ad7f8e00496ea2812c9ab75059e895bb2e0c302381ab9cee6a7fc8452b8c767dca7ed6ad7ae673c292a865dddf9abfd134c111bd637481f3b9fc77395854ef0e3e535b345ac6da95edf3c071a66af63387371f1e71cec2110307bdb4cda45c79d13cd18eedbd8168ae85fc29852e82e62455b7d82eee3a54ba980177f21e3e181a8e091c2b5', 1790002434000, 1790002436000, 4943602434000, 1, 'Apple answered with HTTP 503.', 4946194434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7006-9548-6b80a55ae370', 'webhook', 'authenticator.deleted', '01a0c475-8fd0-703c-838a-1bbdce68623c', '\x794a4e7a536e665f615461303a3bd1d0a251db1aaa221f1c23d0b8f4c69a337fe80303e9a8e07e1b9e0ae5ed1977446ca7d1e1ca3fa9f4ddb19c5c63d69ada1e63c5b65cab80d3d4bf586078aaf84d87bbcf4016121cd13f02e0ef0d4e18812028b7c84302f74ce44125931c0f3314bac1e3d25593d9a900e5d1ae5cdcb866dbebcb51f35f1317941f6e0c1014e5953d6d8f878cfdb46bdfd63f19b52877b216b1a5c0340cb993e14b0ec4279d826ee9891616276a0f165237c9f00e672aae7417cbbe7da11ffcb042df22853441cb8283cab583ec589e1561a0e74d8d658332d23ca0424cafa80b0205722d0223c40a4689628707b640d2d12b4b19c100dfc47d0ae291b1032c25356219f3212e2cef4e34b02f2e554b84557b4bc9669a47ffec01d5bec99ce1bfa58cc7a515725a135f317291b8c588e104abc5e45577ad5a5b5c614b0612f926ee6b0b0150e7b0f7312e608c152cbd8fb87e5d8955dfb71a66eb97efa897824ff7e37c40cb1712fe02520f5635ce0b372fc3a9d12b4a124f69bf8cc7bdaf48e69704ee2c101eab827795f18f273b2ec9919f85e032561e79ca0c42ab00268d549ad78cc70ee50bd7e36913b2653eda3898530f9a00', 1790002434000, 1790002464000, 1790261634000, 1, 'The webhook at 127.0.0.1:35651 answered HTTP 503.', 1792594434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-700a-bdb6-7d1f6e6c4590', 'webhook', 'user.created', 'blocked', '\x794a4e7a536e665f615461303a8e2dd8c9d504049ffbe2d7fcbe7e79b5c8486965e335f076c3e5f2570b3dc08826a2b82c7db80c7ce328b0ab69194064cd2f55df5c36f2634ea6b5d5c3c3375367379530143f823a10a9d8f77c53871f409419f749bf93e015eec6e2790c0101fc4237829792a382c3bb562af22c1c01de355aa5cb10cdd438676af6328a2f2136fc3d398243aecdcbaf4069ccec8fa45c5065f7c78bacafe553024f8b77b1841e31596340a2bf468a074dc02be8417bf7354559e283f537c0ddff8224f3a6c65a3735542c5666f244780ab517aef8e48e745f70b573891e05210ec1bbba21941c5251b5b0ad8804a55a8d55c7d196cdcfae0fefe624697950bae71d42ffd0edfa1c8cbb40356e64a69ca448c4b3c2761d71e8bb98cd193458688bafa1b7a98371ddd4f31594b4', 1790002434000, 1790002464000, 1790261634000, 1, 'The webhook at 127.0.0.1:35651 answered HTTP 503.', 1792594434000);
INSERT INTO public.passkeys VALUES ('01a0c450-6c00-7003-ba69-a03647ca515b', '\xbf4ca9503d5e70320fc48dbc19c96f59315fefeb', '\xa50102032620012158202477f017dcce312a1e348f5697503cc6dada70a6659626b97864ce9db9841049225820600b979a0a3edbc623c4f7bed8aee5738c62a1b1255800e9fde91f149f81e4d2', '\x6233313535626165333134316532663166303965363030363436623830396464', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","displayName":"Ada Lovelace","username":"ada"}');
INSERT INTO public.passkeys VALUES ('01a0c450-e130-7004-a450-df4c33a36678', '\x54695590a02d7fc1f05dfc58c936604555394e89', '\xa5010203262001215820f2e6b0cf0588c7d76c283879399eb24dfdb603a01a17f304c5aebf9aa409965e225820958ccae1ce07dd75143212505b54c30e04498f45effb22f73032d004e9c573ef', '\x3765336666303439623937643164323332383639373063333034376564316464', 1, 0, 0, '{"aaguid":"00000000-0000-0000-0000-000000000000","attachment":"cross-platform","transports":["usb","nfc"]}');
INSERT INTO public.passkeys VALUES ('01a0c475-8fd0-7013-8540-f7ab8cd31828', '\xb31868c789a07509d6de313cf05f39238d3c2ee7', '\xa501020326200121582002af6a8243371a0585c121ee54a8665c57d44ad2b259b99ef17911d56bc88f4322582064000b20bac9cec97417813ee1be0c2c68fb4d91c932af95b2883df5cd2917dc', '\x6466663934623961333838333531633639343432306361383963656437363561', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","username":"recovering"}');
INSERT INTO public.passkeys VALUES ('01a0c475-8fd0-7049-b2cb-0f176041d1ba', '\x1e55548e97f4a7c1a413065b3b175f7590045343', '\xa50102032620012158205a1a352eef8fb063b2a78e531cbee24d0c4c1afb67ef99c40c911c0b7d428bdb2258208d151c84ba7f901393647440be5a17177862129b2e19059616ace188f91366b9', '\x6133393531326130363665373837343037616138366231613066323366323738', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","displayName":"Ada Lovelace","username":"unlinked@example.com"}');
INSERT INTO public.server_keys VALUES ('MkbeAeP6O5Yc', 'access-tokens', 1, '\x1db43960dca7d7efebd6f1b882de8f989e4b4efa0500c6419f7534e2d7447a98c8b824bc38272f2c56ab8e90941ce8765083170a8163ba7f87eb15c0', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('DctU2ksBlqYp', 'secrets', 1, '\xcd2b67fb60c12d9da7326b122116a848fbdef05ea834d1d73948a89190d864a9093fae71c403d8a3e6987c7537e163269c0d72ccc3d2ca8ac081ee6b', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('6_jvNFUBymCq', 'id-tokens', 1, '\xa3235c78980afafbec005383027ee77fc8d202ff6b73e8428e348364efa789b0f44c695de81809c11662a0888c5ec75c1b12001f8dd3a45012c531c12a7c6f3ff96d3b94d2a2f41fd836dd032f9c876896a1dd558d39bac52ce83d76c70f88c4dfcdec6ee8f3414944e426318332186a07d5b15e3c932b767157bde4cde4a232f94dfca0d9830386b46eb7242c08fe852eef2aa74b1b904b13e4d40d834d422fcf77acd5cdad29b5aec15423cb6b775bc49a6e0e9eda216b2284a5fda3cf79c523f9676f9e65c90aa716f19968703bc77ed2da417b65f3f54fb89863ec9a13aa9a6ba2bb748eb57ff436694873888033540f87920ef5c7248b23b9c5b4abad4084712e85bb52e4b78490e649b091f26319bab8e1b9985bb3d59cf91c160e15c879542732a2f907546d68a78bc090bf4caf8d1f58b51c68498cbb72b6b60c1d52d0d5577325c760578395c97a9ebc7e36b094205972c8f6d0859a0ba36c4858e31ee3f2dacdbd4e005eefe0227e4cfaa739959329ae5d7aee21934a289df794ac1f5f51b0ad97c82aaac757d0edae8620e3980f1c22095b521250fcb0dc21eaedb1a6a291460c4c6252d0a0076f47aca9c1f6bc643428075a1d1091b83ffffdb192eba822972c604fc0ae5b6bdc11c588ad55d7732183528e74a2c18f5bac964a1e84776411e84b10fe93a329dd98b461029f8d06c248109097b61769e6530ba0f9b8ff6f5ca88506ad5aa19ed2c0587de88f85b2d39adcdad7fa29a8d08f54cacc303a0dbd9dfbd589634aec0d160db8b2abecf071e412b9f2fa4d6ca55e8368b1de8f5c12f58071a413f5d7e715219eddd2712fd432281f7a70e6fd8e884fa06c61435f431cfa2f2307d2ebaee819e74289dbdf8a28d7cf99e6fdc0e8355e5cb446e83407e2543893d0b556db780c8fdd807e4398697a3d21b9d7de5a4371421e3cbfe3152b631537973263df728e42abdeb2bd66d363c35c41ef1995cdf81387958f17a1ca17389522138ddc76f7866b87454b1fd3d5704d612d0e516efbd8915956b23b2e625e61605704eaa4315c692683e7e9c000c098bcffebad49036716cc5f18aaae0bf848e06c7c209db67d432a2dca6a623ab749053fa6af2d8efb35e281805fef83a04a4012423998997450f3083e21c7c40d48f4e4babfd3886df69365114290cf28d3d49335bc0c656db8d445d884d4b6486c36dbed3d0c0315781e6ff149a87f226786eafca0371632579c8138c6b56895346a7ae6fdf2b7a832fbe4b3623f287026786bcb840ab9d23b18f497d73fea5b1f5ffd07ec111261a8970a4539f968c566d96c0083f26329b9b3da16a022572e5b0abffb796423a5e3f471228bbe3c69631ccff61e549c5143c3c1bd33618b9fdd501097a26870017a2124c47b6a70156368ee6487209d88888278bb61dc37e05eb7a922dbbdd8fa24cf899ba6776bc0c4cbf0d6f980b60f61e126fdb81b1b35f32be5f2b0e8ea0d67f7cb2277ee8c1729995356f36ed105b3e27be1e751355432e6e4722f8577f245ebc108b69bbb8862a2700c61cafb53e92c041441618bff340a30432bc5ff1f62d3093b3ef6f35958fab7af38c24749b5f1be42e820c503705ca83139bdce61fa8998535b971bb81a17a0a4b41da87639a916d1a8eff827261dfc429954561acb02e3a00ae885de6137a64e6067ab27a99295be653ba4cdb7ea0723ca9a1ac90d4254ff58', 1790000030000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('yJNzSnf_aTa0', 'secrets', 2, '\xce18b91949078771d2cd5bc25b0f484a5d149011b73baa05e548fe623eef9f2fdf00ac10a9b282d8e28bc73c6d75a162dcfbe798bbb4a63a513a9020', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('EIEVb_CD80It', 'access-tokens', 2, '\xb462ddbc98f711b19d2b53fb7e3b7029af7493bd353fa42e3cb602541600808db585fa808b8e8ea27d4f8ead2426b011e0a9bc23c3c6dfcb9daf7f88', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('UAVLCp6XAHwZ', 'id-tokens', 2, '\x45a175afa6fae4bea5692e4ca91ab9e5dfcce0e98f02eaa786008e8fc05fd636286d816e33d89716c01bc1654e5f620829106b85a4584064b97907d7e4383c8e2c6afebf90ee1677dcf6a0ef08137662493304bfed73a15ca3151ff71a91d5df5cf861cb70ca3869ac66667ddd5b623c0deb130f6afde5f08f60dfc57fc211ac53fc06815a483c7a1ce292d266e3386bec5e2212e19623cea562c1b083104a1885d1adcbd1e2f894bc6f2e0a8382b7989ede4f6d522c6c5edc58d91800b57c1c53c3c9b6f405054af653176c5d438046b74d87e9803984c0027236387f1f4ff4b4e49147f6e734b3883590ff6b12f3630111d2d7c99d999eab669934e3a7dbdbf592cb816d342c00c819f77f911550861acd9cfcb295a2c549951baef1cf9742edbc58db446499a64475a05e1882da7700ab4b078c718e57dd6dc58595b70c99045e790e628824e745b520fd6524f0bbccde4011c23e4f91e89feafc4e75c664ac57fa7f35ac98db9f7fa91f7c98b0b7ea2927be788f0a75653988095cb20d29fbd34bb0b0d9b461df30c12c931c12e8bbf7e94d58b5cbd47bc344bcd29694876d34167f4f13cdf17aafce56f6f0e67d5169430ff2390f14f186c55fc37384c2acdc04dfbd4b37d86b714813c2181d90552679d319f178d5b61f20a08f27f79612ee598f2181c158fa904410880d233788fef3abae2495ad482dd11bcef45200d5c3ed6aa2cd8dd4610a99edf29a4be771d7b6b0981d55cab3eb32850f4f0f1506ed5b0978efd2ad500adb95ae31eae8a6e3f9994dae7182c7a258ad98ee39cf3182caa5533223b117cebf5f70947996eedd65d1cd06d2f7d04ff4be6fa4b834d290995b67800efa12f463f5fd8fe224f65ecf1d7c313faa60b18c8a224c2f4b39cc3c1cb06c03e351f0e2ed3c69e6f95307891d9084aa54d317639556f2e91b29eba47f4df031903c6a15c85a311d075dd45f595c63706766fcd0d3c14f50e88001488b92e9ccc3b62f1303ed028231509e50e3ae78815f395749df380ceeb16a1a22735b34b8e3e8a26183ae10c70a22a1a3d159353452512a9bbead92d0505a267f2171d742ea8ddd5e2a108f89dbf6994a3bf70b40c95cd51f823454b924bc61e61473f29d32b713a5bea2f7f28fb5e7cf2116159989ea1611709f1d9cb1d1f6ab9cb65a9d287c4fae302e0ae3f467d1f49fce7089437d9b37232b4131eb3ccb63fae1e428624d798be9a63aebd604ca7af089bf078a5786900b9d93582d554dd30881d686c032bc36d923ffab73e36270e66db3f1e75fd7a079b7d3207efb5afd4e3f8933f89317b387261baca3a26d5bb8b4e7ba00839d2a8ef29df6fc0fae887f96ed82a8d32b9d3362dfd31c051f3c771342ce717a695d033e31e5ddca8b962278f2ea1f27780cf68e4f37adcbba0eb398a81a4c07fd7f92dbff46f32a6e2469a9b6b143ec7c7ac63ac7243d7294792a68eab86251fd54dbb33bfdc0f262579ed57f54d2068d2fdbb6226e7eb47536ed6d39aeadbdbcbc19dbb49221f3b14981e3349e0ce0570d32852000c20e463a583f599e57b2e4ddff490cee4fd1c241c86ee3c507a6323e79a40c6e214f2089d845b0a0b8e29566db7e36f01f774b8e291eefd09a3eac949120964de77ef5772b22850aae8aa56356db9f15f6b905d8c33649454a7475f5d97436b973a9c5e1de3b29415b249510c993189098eb23555b', 1790000030000, 1790000630000, NULL);
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-7008-b9a4-83c01cb1a953', '687e7b047d9ccff0335952f28d5f35a1', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-7026-90cf-2b6f0873ffde', '763e0af242492e9fb7c1f687605b23be', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-700b-94e1-1440e4fd4315', 'bf1aca0fe4b41084b890b388f64a74f3', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7015-922f-2c797fa552d3', '55fd2e4ab57c06d7a3505025b525b1a0', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-702d-b6c6-41eaa19e76d1', 'ab0cb5447deff86a7ad74c8ea368c8e2', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-703e-bd50-d6103f331d0e', '975213dc912bc6a2cae3b101fe674546', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-704e-afff-4b5648e30916', 'e81760c4ebf4e0dd5c02986a392ad696', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7018-86c0-6cfe39acfdde', '4e7921874cda49565ba9fef49617c41f', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7027-93a8-c9f3306e0e86', '0a685dd342a1c904fae6dd5180208a2e', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7046-900e-9d3ae5353f4e', '62dffce0d3ae16b3fa6d758d6e8b1254', 'iPhone', 'ios');
INSERT INTO public.sessions VALUES ('01a0c450-6c00-7008-b9a4-83c01cb1a953', '01a0c450-6c00-7001-9467-d173285cff62', 'client', NULL, 'sgn2yLctxHKEOOj32hqKMJLepOuzUgP1ZCiHN25TPXU', '', 'DctU2ksBlqYp', '\xcbb3e5478692c62c0612a07da5433bb3', 0, 'PASSKEY', '01a0c450-6c00-7003-ba69-a03647ca515b', NULL, 'pop user mfa', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c450-6c00-7026-90cf-2b6f0873ffde', '01a0c450-6c00-7018-83bc-c6b2549aa718', 'client', NULL, 'KJmGnum5XZ_xybrPY1In7Lf_EDMhIr9qdSVHlaL7rQU', '', 'DctU2ksBlqYp', '\xf5b7a63ec01ac5f6585137e5c1e00135', 0, 'EMAIL_OTP', '01a0c450-6c00-701d-b329-da11a4e0a554', NULL, 'otp', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c450-e130-700e-9955-2ab54e2ce7c6', '01a0c450-6c00-7001-9467-d173285cff62', 'pages', NULL, NULL, '', 'DctU2ksBlqYp', '\x4143cdd2ed57b80ddc87e632494b6409', 0, 'PASSKEY', '01a0c450-6c00-7003-ba69-a03647ca515b', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7013-b040-8ea8f8c0ac93', '01a0c450-6c00-7001-9467-d173285cff62', 'server', 'web', NULL, '', 'DctU2ksBlqYp', '\xe0d7f652d19cc408e48df7f65bc39eee', 0, 'PASSKEY', '01a0c450-6c00-7003-ba69-a03647ca515b', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, NULL, NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7015-ac0d-e3d8b821bcce', '01a0c450-6c00-7001-9467-d173285cff62', 'openid', 'wiki', NULL, 'openid profile', 'DctU2ksBlqYp', '\xe39203e114802c76e733ea89ac79e9b7', 0, 'PASSKEY', '01a0c450-6c00-7003-ba69-a03647ca515b', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-700b-94e1-1440e4fd4315', '01a0c45a-0cd8-7001-a318-2473e75694f1', 'client', NULL, 'jkG5-_LlUUkynsOJjE_Z3k8iG_aQ5fb5Vq5h8Nn0XS8', '', 'yJNzSnf_aTa0', '\x939944a62463a8e8b7a82d4252fba0b8', 0, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7003-832b-e49b65f4b54f', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7015-922f-2c797fa552d3', '01a0c45a-0cd8-700e-a6c8-8cae8089f08c', 'client', NULL, 'Aqk-rILwquehwK2TSivi-hMiF8VBlSCcX01tFbOAtZM', '', 'yJNzSnf_aTa0', '\x6be585e2ea38c9116705207b5d2a42b8', 0, 'GUEST', '01a0c45a-0cd8-7010-a4f3-3e6d9019e62e', NULL, 'pop', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 1);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-702d-b6c6-41eaa19e76d1', '01a0c45a-0cd8-7024-a505-722569a5be57', 'client', NULL, 'nv5av-tZ2gcoI7svqcV7LtgNGNMSEJaZaelHJUUMJOc', '', 'yJNzSnf_aTa0', '\x51ad2191f5981d9ed62683419f6d1bd5', 0, 'OIDC_PROVIDER', '01a0c45a-0cd8-7027-b030-66a2683d5c36', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-703e-bd50-d6103f331d0e', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'client', NULL, 'kfP32ArmU7spBkXEf9XUdGQZDORCqTP0WQNVoMhQ-gI', '', 'yJNzSnf_aTa0', '\xbe0b2e9a7763fa84bf881756b8f2d7e1', 0, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7039-a866-a63efe427462', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-704e-afff-4b5648e30916', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'client', NULL, 'IuxEagPqruwsBideFwiZebIuunjFlPr3rwpMDtgZjEs', '', 'yJNzSnf_aTa0', '\xce4db908bbae948ee87a6bf9a3364227', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7039-a866-a63efe427462', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7057-8056-de49709124d6', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'pages', NULL, NULL, '', 'yJNzSnf_aTa0', '\x720d7397b7733f8c6c3993b29fb93e93', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7039-a866-a63efe427462', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7059-9775-342a1a2084e7', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'openid', 'notes', 'iUsiKOJ8x58mGjY5reeCH5EBhkC2x-ZKQ7VNQNBjZAk', 'openid profile email offline_access', 'yJNzSnf_aTa0', '\x3757c58a162f89e9db7b4ff2600ae7f5', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7039-a866-a63efe427462', NULL, 'otp', 1790000631000, 1790000631000, 1790001232000, 1805553232000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c463-3880-7009-a41f-e34d12ac738c', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'pages', NULL, NULL, '', 'yJNzSnf_aTa0', '\xe3d7b1808f2d8ab1241299ae734639f4', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7039-a866-a63efe427462', NULL, 'otp', 1790001232000, 1790001232000, 1790001232000, 1805553232000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c463-3880-700b-8ecb-bd82b5979c25', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'openid', 'reader', NULL, 'openid profile email offline_access', 'yJNzSnf_aTa0', '\x1b79e3dcbbd750149e5e2d12a9c76a88', 1, 'EMAIL_OTP', '01a0c45a-0cd8-7039-a866-a63efe427462', NULL, 'otp', 1790001232000, 1790001232000, 1790001833000, 1805553833000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c46c-6428-7008-8320-9ecfda03f7c7', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'pages', NULL, NULL, '', 'yJNzSnf_aTa0', '\xe7985c53415e3686a510bcccef6ecdd4', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7039-a866-a63efe427462', NULL, 'otp', 1790001833000, 1790001833000, 1790001833000, 1805553833000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c46c-6428-700a-8f26-2bf7d350bfd5', '01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'openid', 'reader', NULL, 'openid profile email offline_access', 'yJNzSnf_aTa0', '\x1f971639a7ccaff902a2d29004952122', 1, 'EMAIL_OTP', '01a0c45a-0cd8-7039-a866-a63efe427462', NULL, 'otp', 1790001833000, 1790001833000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7018-86c0-6cfe39acfdde', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'client', NULL, 'ePhwVH02z2kit26DDq7-YepXQMVnNPMq7wLeiUjRUVA', '', 'yJNzSnf_aTa0', '\xcd0bbf840b0b0305f477acfc378478f6', 0, 'PASSKEY', '01a0c475-8fd0-7013-8540-f7ab8cd31828', NULL, 'pop user mfa', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7027-93a8-c9f3306e0e86', '01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'client', NULL, 'vYIx0DDQk2UOBbOyr1gtWln-BAKZECq6EWkP-IhfYUo', '', 'yJNzSnf_aTa0', '\x2a9e377770ce3da5167779a7a4d0372b', 0, 'EMAIL_OTP', '01a0c475-8fd0-701b-893c-865216778360', NULL, 'otp', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7046-900e-9d3ae5353f4e', '01a0c475-8fd0-703c-838a-1bbdce68623c', 'client', NULL, 'VNS9aQIKGs33A_JWKrG3lLcJTEXYA2QHhGccTaZnxZ4', '', 'yJNzSnf_aTa0', '\xa1d46d8bef93f5cfabd87eb9cedd1578', 0, 'APPLE_ID_TOKEN', '01a0c475-8fd0-703e-8b9c-6fea8f3b7d7d', NULL, 'fed', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0);
INSERT INTO public.users VALUES ('imported', '6f464e6b80ebe2efa5ca4161ab2eee7d', 'imported@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'imported@example.com', NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c450-6c00-7001-9467-d173285cff62', 'b3155bae3141e2f1f09e600646b809dd', NULL, 0, NULL, 0, 'ada', 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000000000, NULL, NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c450-6c00-7018-83bc-c6b2549aa718', '7e3ff049b97d1d23286970c3047ed1dd', 'grace@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'grace@example.com', NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7001-a318-2473e75694f1', 'd67a23659ce0bfe776b211dfeff92740', 'd6562275d2@privaterelay.appleid.com', 1, NULL, 0, NULL, 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000631000, 'd6562275d2@privaterelay.appleid.com', NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-700e-a6c8-8cae8089f08c', '6a0d83dd1d348bffdf54965bf4409d18', NULL, 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, NULL, NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7018-ab5c-38bf455ef203', '09dd42b677d59d70e138528eee42acff', NULL, 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, NULL, NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7024-a505-722569a5be57', '6edcde07241d68a7ba0d697069574788', 'lin@example.com', 1, NULL, 0, NULL, 'lin', NULL, 'null', NULL, 0, 0, 1790000631000, 'lin@example.com', NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7033-8281-60aa0d805ed5', 'ad5ae0b47ad76860baa14360d7a6db2f', 'max@example.com', 1, '+447700900123', 1, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, 'max@example.com', '+447700900123', NULL, 'null');
INSERT INTO public.users VALUES ('01a0c475-8fd0-7011-ab06-be2d0c92e79d', 'dff94b9a388351c694420ca89ced765a', 'recovering@example.com', 1, NULL, 0, 'recovering', NULL, NULL, 'null', NULL, 0, 0, 1790002434000, 'recovering@example.com', NULL, NULL, '{"added":["01a0c475-8fd0-702a-a26a-ae9b6c21d080"],"amr":["otp"],"availableAt":"2026-09-24T14:53:54.000Z","methods":["EMAIL_OTP"],"startedAt":"2026-09-21T14:53:54.000Z"}');
INSERT INTO public.users VALUES ('01a0c475-8fd0-703c-838a-1bbdce68623c', 'a39512a066e787407aa86b1a0f23f278', 'unlinked@example.com', 0, NULL, 0, NULL, 'Ada Lovelace', NULL, 'null', NULL, 0, 1, 1790002434000, 'unlinked@example.com', NULL, 1790002434000, 'null');
INSERT INTO public.users VALUES ('blocked', 'd05203ac5e98d70687a9aca3f69635e5', NULL, 0, NULL, 0, NULL, 'Zoë "😀"', NULL, '{"tier":3}', NULL, 1, 1, 1790002434000, NULL, NULL, 1790002434000, 'null');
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
CREATE INDEX authenticators_by_vouched_email ON public.authenticators USING btree (vouched_email) WHERE (vouched_email IS NOT NULL);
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
