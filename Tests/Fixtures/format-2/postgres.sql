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
INSERT INTO public.actions VALUES ('01a0c450-6c00-7000-a825-96bbd475ec21', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'signUp', '01a0c450-6c00-7000-a825-96bbd475ec21', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c450-6c00-7003-a4b8-b0557837b772","method":"PASSKEY","needsSecondFactor":false,"revision":0}]}', 1790000000000, 1790000000000, 'PASSKEY', '01a0c450-6c00-7003-a4b8-b0557837b772', 'pop user mfa', '01a0c450-6c00-7008-ae25-632e04f3820e', 0);
INSERT INTO public.actions VALUES ('01a0c450-6c00-7017-8a69-d5669b69b7e3', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'signUp', '01a0c450-6c00-7017-8a69-d5669b69b7e3', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c450-6c00-701d-a7f4-e0829b2ba578","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790000000000, 1790000000000, 'EMAIL_OTP', '01a0c450-6c00-701d-a7f4-e0829b2ba578', 'otp', '01a0c450-6c00-7026-910f-9a8fc6351acd', 0);
INSERT INTO public.actions VALUES ('01a0c450-e130-700b-8857-e998a903e8d9', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'signIn', '01a0c450-e130-700b-8857-e998a903e8d9', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c450-6c00-7003-a4b8-b0557837b772","method":"PASSKEY","needsSecondFactor":false,"revision":0}]}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7003-a4b8-b0557837b772', 'pop user mfa', '01a0c450-e130-700e-bb71-633e71361776', 0);
INSERT INTO public.actions VALUES ('01a0c450-e130-7010-b304-fc6539a1a030', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'signIn', '01a0c450-e130-7010-b304-fc6539a1a030', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c450-6c00-7003-a4b8-b0557837b772","method":"PASSKEY","needsSecondFactor":false,"revision":0}]}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7003-a4b8-b0557837b772', 'pop user mfa', '01a0c450-e130-7013-9487-c3c5c7009919', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7000-bb1c-cca8b8adf3e6', '01a0c45a-0cd8-7001-89f5-36dc8e7eb080', 'signUp', '01a0c45a-0cd8-7000-bb1c-cca8b8adf3e6', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","realUserStatus":2,"shown":[{"amr":["fed"],"authenticatorID":"01a0c45a-0cd8-7003-b45e-651fcd8480ad","method":"APPLE_ID_TOKEN","needsSecondFactor":false,"revision":0}]}', 1790000631000, 1790000631000, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7003-b45e-651fcd8480ad', 'fed', '01a0c45a-0cd8-700b-a718-7e40f41b8c46', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-700d-a942-08eae3201183', '01a0c45a-0cd8-700e-8990-76f27a2f4fbd', 'signUp', '01a0c45a-0cd8-700d-a942-08eae3201183', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop"],"authenticatorID":"01a0c45a-0cd8-7010-88ba-70a2a6c2daa6","method":"GUEST","needsSecondFactor":false,"revision":0}]}', 1790000631000, 1790000631000, 'GUEST', '01a0c45a-0cd8-7010-88ba-70a2a6c2daa6', 'pop', '01a0c45a-0cd8-7015-ad88-ca52a76f814c', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7017-a0cd-bfbc7a54fd87', '01a0c45a-0cd8-7018-938d-0e1dd70abdfe', 'signUp', '01a0c45a-0cd8-7017-a0cd-bfbc7a54fd87', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop"],"authenticatorID":"01a0c45a-0cd8-701a-ab95-fe5ec458a042","method":"GUEST","needsSecondFactor":false,"revision":0}]}', 1790000631000, 1790000631000, 'GUEST', '01a0c45a-0cd8-701a-ab95-fe5ec458a042', 'pop', '01a0c45a-0cd8-701f-b622-58ad1201d1f4', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7023-b163-d66b07bc1867', '01a0c45a-0cd8-7024-9937-308aebbf0983', 'signUp', '01a0c45a-0cd8-7023-b163-d66b07bc1867', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["fed"],"authenticatorID":"01a0c45a-0cd8-7027-aae8-b4dd76512800","method":"OIDC_PROVIDER","needsSecondFactor":false,"revision":0}]}', 1790000631000, 1790000631000, 'OIDC_PROVIDER', '01a0c45a-0cd8-7027-aae8-b4dd76512800', 'fed', '01a0c45a-0cd8-702d-9946-675cbb02663a', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7032-b90a-3fc97ebc50a0', '01a0c45a-0cd8-7033-9078-2af125567244', 'signUp', '01a0c45a-0cd8-7032-b90a-3fc97ebc50a0', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5","method":"EMAIL_MAGIC_LINK","needsSecondFactor":true,"revision":0}]}', 1790000631000, 1790000631000, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5', 'otp', '01a0c45a-0cd8-703e-8c93-4bae19d80d07', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7047-a6dc-d274d0f968b3', '01a0c45a-0cd8-7033-9078-2af125567244', 'signIn', '01a0c45a-0cd8-7047-a6dc-d274d0f968b3', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5', 'otp', '01a0c45a-0cd8-704e-ac98-926189c4787a', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7050-91c9-ccbd75505e30', '01a0c45a-0cd8-7033-9078-2af125567244', 'signIn', '01a0c45a-0cd8-7050-91c9-ccbd75505e30', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5', 'otp', '01a0c45a-0cd8-7057-bb00-83b4945bb54c', 0);
INSERT INTO public.actions VALUES ('01a0c463-3880-7002-918c-4d36c726d248', '01a0c45a-0cd8-7033-9078-2af125567244', 'signIn', '01a0c463-3880-7002-918c-4d36c726d248', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790001232000, 1790001232000, 'EMAIL_OTP', '01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5', 'otp', '01a0c463-3880-7009-a8c9-4514b59a1531', 0);
INSERT INTO public.actions VALUES ('01a0c46c-6428-7001-8f0b-fad4699ee5b2', '01a0c45a-0cd8-7033-9078-2af125567244', 'signIn', '01a0c46c-6428-7001-8f0b-fad4699ee5b2', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790001833000, 1790001833000, 'EMAIL_OTP', '01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5', 'otp', '01a0c46c-6428-7008-9de3-79537a809adc', 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7001-a38c-378fe10d71e9', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'withdraw', '01a0c475-8fd0-7001-a38c-378fe10d71e9', 'backend', 'REVIEW_REQUIRED', '{"custom":{"amount":5000},"ruleIDs":["large"]}', 1790002434000, 1790002434000, NULL, NULL, '', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7003-b6d4-e968d68e204c', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'view', '01a0c475-8fd0-7003-b6d4-e968d68e204c', 'backend', 'CHALLENGE_SUCCEEDED', '{"deviceID":"tablet","shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c450-6c00-7003-a4b8-b0557837b772","method":"PASSKEY","needsSecondFactor":false,"revision":0}]}', 1790002434000, 1790002434000, 'PASSKEY', '01a0c450-6c00-7003-a4b8-b0557837b772', 'pop user mfa', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7007-b005-07b8e95db53e', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'transfer', 'consumed', 'backend', 'CHALLENGE_SUCCEEDED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}],"shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c450-6c00-700b-92c6-9b091c15d722","method":"PUSH","needsSecondFactor":false,"revision":0}]}', 1790002434000, 1790002434000, 'PUSH', '01a0c450-6c00-700b-92c6-9b091c15d722', 'pop user mfa', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7010-9b11-3ab115e7601b', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'signUp', '01a0c475-8fd0-7010-9b11-3ab115e7601b', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["pop","user","mfa"],"authenticatorID":"01a0c475-8fd0-7013-9695-bb4182ec47cc","method":"PASSKEY","needsSecondFactor":false,"revision":0}]}', 1790002434000, 1790002434000, 'PASSKEY', '01a0c475-8fd0-7013-9695-bb4182ec47cc', 'pop user mfa', '01a0c475-8fd0-7018-bf5e-0e5f99927985', 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7020-b3a5-85d82a7c5dcf', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'signIn', '01a0c475-8fd0-7020-b3a5-85d82a7c5dcf', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","shown":[{"amr":["otp"],"authenticatorID":"01a0c475-8fd0-701b-8c72-6e22dab6f50e","method":"EMAIL_OTP","needsSecondFactor":true,"revision":0}]}', 1790002434000, 1790002434000, 'EMAIL_OTP', '01a0c475-8fd0-701b-8c72-6e22dab6f50e', 'otp', '01a0c475-8fd0-7027-9c99-1559d043ff7d', 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7031-b3c3-f4678bce3517', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'transfer', '01a0c475-8fd0-7031-b3c3-f4678bce3517', 'backend', 'CHALLENGE_REQUIRED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}]}', 1790002434000, 1790002434000, NULL, NULL, '', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-703b-8e8e-3f411eb795e8', '01a0c475-8fd0-703c-b863-ba0d86ed7cc7', 'signUp', '01a0c475-8fd0-703b-8e8e-3f411eb795e8', 'signUp', 'CHALLENGE_SUCCEEDED', '{"exemptions":[{"epochs":[0,1],"revisions":{}}],"ipAddress":"127.0.0.1","realUserStatus":2,"shown":[{"amr":["fed"],"authenticatorID":"01a0c475-8fd0-703e-9da3-6374d15b9bda","method":"APPLE_ID_TOKEN","needsSecondFactor":false,"revision":0}]}', 1790002434000, 1790002434000, 'APPLE_ID_TOKEN', '01a0c475-8fd0-703e-9da3-6374d15b9bda', 'fed', '01a0c475-8fd0-7046-b531-284e7a54eb13', 0);
INSERT INTO public.admin_invitations VALUES ('\x4891dc49cc18d34c88fd8710e6d2b7892675009810954886d4b0ffd8704f0ac7', 'second', 1790003334000);
INSERT INTO public.admin_sessions VALUES ('\x1e6fac9716e0b629654da16e683c8844102a7645d23782a72526026f70ca08d2', '01a0c450-e130-701a-af96-f3ae58096451', 1790028830000);
INSERT INTO public.admins VALUES ('01a0c450-e130-701a-af96-f3ae58096451', 'root', '\x8519c4895b7c8f573ba34fe6599b82396a5cb94f', '\xa5010203262001215820b22b310d1a2b65c1e2f2eb354abaeb1d5afe06730322ccc8cf3bac80120dd7782258209306dc8c098bdaf62b3ccb49f449957c37c9f3324d13c5f9e07f68b7db32e0e6', '\xce8e13a5ea181cea8ef9952cfaef7550', 0, 1, 1790000030000, 1790000030000);
INSERT INTO public.apple_accounts VALUES ('01a0c45a-0cd8-7003-b45e-651fcd8480ad', NULL, 1790087031000);
INSERT INTO public.approvals VALUES ('push__E75UYxORSBNXKPgNlKPNAgpPTPXKG7m', 'PUSH', '01a0c450-6c00-7001-bd3e-a23bcd904447', '\x7b2261757468656e74696361746f724944223a2230316130633435302d366330302d373030622d393263362d396230393163313564373232222c2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226c656164223a226261636b656e64222c226e756d626572223a223237222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633437352d386664302d373030372d623030352d303762386539356462353365222c22757365724944223a2230316130633435302d366330302d373030312d626433652d613233626364393034343437227d7d7d', '\x41446b31314c3670533347633a252b553659a1b55df68e2e2c5e3b54e95f5193b7eb303cb59aef5f0171717d9dc966bd12679b7e0ea7a4d7687abbcbfca0d7f52a74fe7125b176ea7b0c1179488fd67552a93fce4ad865e80185990764fff87b70f8dde7ee07a8fdddf08dc5213e31722e6fd6243cfae4aafb5834b1a0fec069608b0fd402c2dbecdddc6d80cb12ba646894932fe377619bf337cd43ce908c4d519290242597c0014207160cec02cc29fea215a45d6354e0fd90f06a9f3879f436fc8450852c998bd8b994f525bd98c2f5a98622adb61b134d83f6c5d35fe14d43b84aac44c16af7a4b4c70cbd07c14f4912c2a533de38f32d8cb2bed64eacb06849d4c95a0015651e3137d9079280d6e6f632511d3e3fff79c4a3db708ab07865acb351bb59b3adbfec248e373a63ec852321e1ffd03a9da67a6ab68ef6a911230472bdde9d0cc98e39a76670f6bba2ac5f76f29c2e748e5ec94c37191c9704a854b73d69d7b3c49add8ffd53f977d708df5c302282049ec5fc8d5d2760a60d473d4e84d5d35e3dbe441748da0ba780d7991cf259747fa429cac5d2c25abbfa458bf61d813d6d66f05ffd36bcde3576132f53a8a7a650892485681a76b7379bb1e82c9b8140564b052261e580d36e0b8b855155b7b2be9f33dae8fa0c3a891bbdec17ce463d7acaeb013c368051b3220cc3e580dba94d2943d75331b41b04b8f12a9663b783b1e0bdd3bcac71258933a4a7ba185762b5c74dbbb29854990a436c8a90fd690d8cbe0e24720c539c15e7fe445a153d06fa905352aa7a8573a74eba96e4400334d2f6b65abe94dc86591dfcb4b6ff07ef8c531df7b156efa34489ee13b58b30fd86ead69be76d9ec24f511654548fc9f3041cf6d0500486a38960e1d1eb9e783edfe36fec6ce48eaec88ab12f4b3a3bced071c95b9be41b4dc6182585b784369576aed14cc5d6ca8941db8ac28ddf0fd3cc66609cb15d07f5e10a95fc9a5605632ce47d9a55d396845dcbbc11806a3191122bd8900345924092766bcc8fe0068f3436a61b8046b139852010a3837894b06c84098de5d6d429dfd8a68c691dcdfe4cf3bf825fce251ec6820363deb2cc22a508bad39e7f73163bf64ba9e491b421f981f239f06c154d360148087ed23e92b6ebcbd861e60cb911d9e47c916cc7ebd16915d3fb5f99b259b07a3d3323d4dd71d33eb84b18dd9cf43eb2f3d4acb9c1a7d0e189ff1b14f8fc06bda3e70b1573c3a415c19c2984d222b07a2b85fb233a899c1a74289433205a3157a4bd8f459b83c4fa532e01ed4382435e4a32281732d74a7ef240a8a44965b5def061e53d85306c43bffb915614cb0dee8082b915425d0bf3286661b6a42601c6db3db20104e00275bc63802fb72992f23249ce88948e36d9ad904851b2d2e87e34a23fc8d7c978e687de439be9f841f158232bbc52169bc1562a0dfe544142c025e913464c3fc6a2ae2d3abd36cae9ba83c5e5d5524de451fd12e3e2ad9be44395bfcc54772bd5e1b5277fd17bcb66ac3decdd3bf9765229ea34b5a3abeb3195b76228fef33c7d11abcb6fbf8f13ac5051de451215184f32b1b01e89667e2bafcb0ff5f8230c5932bf35e10373a978e8d3782c6a46b238ade94f404e89', 1790002734000);
INSERT INTO public.approvals VALUES ('push_CJBmHbpy8-D46tZTQnweJ3rmUWOAyLVy', 'PUSH', '01a0c450-6c00-7001-bd3e-a23bcd904447', '\x7b2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226c656164223a226261636b656e64222c226e756d626572223a223539222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633437352d386664302d373033312d623363332d663436373862636533353137222c22757365724944223a2230316130633435302d366330302d373030312d626433652d613233626364393034343437227d7d7d', NULL, 1790002734000);
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7002-a8e0-8a7ed04b52a3', '', 'server.imported', 1790000000000, 'command', NULL, NULL, '{"added":"1","extended":"0"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7004-9f15-c761d5f1f99a', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7005-8d8f-3386c9dd84c0', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7003-a4b8-b0557837b772","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7006-a56e-8f41974756cd', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'action.passed', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-7000-a825-96bbd475ec21","origin":"signUp","userAuthenticatorId":"01a0c450-6c00-7003-a4b8-b0557837b772","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7009-b22e-8974e0b70219', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'session.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c450-6c00-7000-a825-96bbd475ec21","sessionId":"01a0c450-6c00-7008-ae25-632e04f3820e"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-700d-998d-9d10dd77a68b', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-700b-92c6-9b091c15d722","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7011-ab4b-a0d46294f0bc', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-700f-98e0-fe59cee95891","verificationMethod":"QR_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7015-8e03-b3da5068f1f5', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7013-b330-b8fbf1ec9881","verificationMethod":"IN_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-701c-a1d3-41f0c38b44c9', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-701e-8d10-9f83d1676bdf', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-701d-a7f4-e0829b2ba578","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-701f-b5fe-c0353c211b34', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'user.updated', 1790000000000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7020-bc20-d375b4d424d5', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'action.passed', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-7017-8a69-d5669b69b7e3","origin":"signUp","userAuthenticatorId":"01a0c450-6c00-701d-a7f4-e0829b2ba578","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7023-9425-c3cc59109a79', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7022-8b95-77157c1ab6e0","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7027-83df-e2b51b1bd33b', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'session.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c450-6c00-7017-8a69-d5669b69b7e3","sessionId":"01a0c450-6c00-7026-910f-9a8fc6351acd"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7001-88f2-81eb6dd26f44', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7028-8746-1b739baf2661","verificationMethod":"AUTHENTICATOR_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7005-b0e2-97ac5015a92e', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-7004-b6b6-0b3a1389cfb6","verificationMethod":"SECURITY_KEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7009-958f-5cf6896133db', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-7008-8bd7-25cb05b13eb0","verificationMethod":"RECOVERY_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-700c-ba9f-6870d01f6180', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-700b-8857-e998a903e8d9","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7003-a4b8-b0557837b772","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-700f-868f-470d91362bb3', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c450-e130-700b-8857-e998a903e8d9","sessionId":"01a0c450-e130-700e-bb71-633e71361776"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7011-b875-f21bd8405aa3', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-7010-b304-fc6539a1a030","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7003-a4b8-b0557837b772","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7014-b890-7dffcecd5a9a', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'session.created', 1790000030000, 'backend', '127.0.0.1', NULL, '{"channel":"server","idempotencyKey":"01a0c450-e130-7010-b304-fc6539a1a030","sessionId":"01a0c450-e130-7013-9487-c3c5c7009919"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7017-8c4b-2dc801763351', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"wiki","sessionId":"01a0c450-e130-7015-8590-ca67fa323762"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7019-bdb7-4ab90e0b1734', '', 'admin.invited', 1790000030000, 'command', NULL, NULL, '{"name":"root"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701c-9cb4-4a2934fa1c13', '', 'admin.created', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-701a-af96-f3ae58096451"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701d-8b1b-b3116b25a4fc', '', 'admin.signed_in', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-701a-af96-f3ae58096451"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701f-803b-456e2f4b8c18', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"activeAt":"2026-09-21T14:23:50.000Z","key":"signing"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7021-a112-68a27cb3bd24', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"master"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7023-bd65-529c31ce2cba', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"secret","step":"begun"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7004-85ad-ed5475b4d380', '01a0c45a-0cd8-7001-89f5-36dc8e7eb080', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7005-97ff-a308c3986742', '01a0c45a-0cd8-7001-89f5-36dc8e7eb080', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7003-b45e-651fcd8480ad","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7006-b3fc-90fbeb8fc237', '01a0c45a-0cd8-7001-89f5-36dc8e7eb080', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7000-bb1c-cca8b8adf3e6","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7003-b45e-651fcd8480ad","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7007-811f-d1343c975c1b', '01a0c45a-0cd8-7001-89f5-36dc8e7eb080', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-700c-8c85-0aacbc62230b', '01a0c45a-0cd8-7001-89f5-36dc8e7eb080', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7000-bb1c-cca8b8adf3e6","sessionId":"01a0c45a-0cd8-700b-a718-7e40f41b8c46"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7011-a788-0d79da28d0b1', '01a0c45a-0cd8-700e-8990-76f27a2f4fbd', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7012-b322-0372886a212a', '01a0c45a-0cd8-700e-8990-76f27a2f4fbd', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7010-88ba-70a2a6c2daa6","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7013-8bbc-74285fffcbb3', '01a0c45a-0cd8-700e-8990-76f27a2f4fbd', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-700d-a942-08eae3201183","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7010-88ba-70a2a6c2daa6","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7016-84f1-3b9f9d3417d0', '01a0c45a-0cd8-700e-8990-76f27a2f4fbd', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-700d-a942-08eae3201183","sessionId":"01a0c45a-0cd8-7015-ad88-ca52a76f814c"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701b-aa43-90d1445f1c7d', '01a0c45a-0cd8-7018-938d-0e1dd70abdfe', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701c-995a-938eb1900d66', '01a0c45a-0cd8-7018-938d-0e1dd70abdfe', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-701a-ab95-fe5ec458a042","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701d-81bb-ba306c74d657', '01a0c45a-0cd8-7018-938d-0e1dd70abdfe', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7017-a0cd-bfbc7a54fd87","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-701a-ab95-fe5ec458a042","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7020-a972-328a56f1121e', '01a0c45a-0cd8-7018-938d-0e1dd70abdfe', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7017-a0cd-bfbc7a54fd87","sessionId":"01a0c45a-0cd8-701f-b622-58ad1201d1f4"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7022-8784-3ed242bbf4e8', '01a0c45a-0cd8-7018-938d-0e1dd70abdfe', 'session.ended', 1790000631000, 'client', '127.0.0.1', NULL, '{"reason":"signed_out","sessionId":"01a0c45a-0cd8-701f-b622-58ad1201d1f4"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7028-8d87-819e58a75f0a', '01a0c45a-0cd8-7024-9937-308aebbf0983', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7029-83c2-4c51542004c2', '01a0c45a-0cd8-7024-9937-308aebbf0983', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7027-aae8-b4dd76512800","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-702a-a54f-41181dbaf91d', '01a0c45a-0cd8-7024-9937-308aebbf0983', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7023-b163-d66b07bc1867","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7027-aae8-b4dd76512800","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-702b-b5e1-21ce54a29dfe', '01a0c45a-0cd8-7024-9937-308aebbf0983', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-702e-9ecc-f692f51fb827', '01a0c45a-0cd8-7024-9937-308aebbf0983', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7023-b163-d66b07bc1867","sessionId":"01a0c45a-0cd8-702d-9946-675cbb02663a"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7031-9037-ad1bf1f96f5b', '01a0c45a-0cd8-7024-9937-308aebbf0983', 'authenticator.created', 1790000631000, 'backend', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7030-8c96-42df28be07a3","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7038-bae4-464bf18562dd', '01a0c45a-0cd8-7033-9078-2af125567244', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703a-b95e-6da6f8d50f8e', '01a0c45a-0cd8-7033-9078-2af125567244', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703b-93de-1160fd40ea60', '01a0c45a-0cd8-7033-9078-2af125567244', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703c-b848-fbfafa2ae27b', '01a0c45a-0cd8-7033-9078-2af125567244', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7032-b90a-3fc97ebc50a0","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703f-889e-049982b9f53d', '01a0c45a-0cd8-7033-9078-2af125567244', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7032-b90a-3fc97ebc50a0","sessionId":"01a0c45a-0cd8-703e-8c93-4bae19d80d07"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7044-bcc8-bdfbeb20f328', '01a0c45a-0cd8-7033-9078-2af125567244', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7041-9dac-87e9420cc2ce","verificationMethod":"SMS"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7046-8d9d-84b3d593fb28', '01a0c45a-0cd8-7033-9078-2af125567244', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"phoneNumber phoneNumberVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-704c-90bc-59f4ecc8792c', '01a0c45a-0cd8-7033-9078-2af125567244', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-7047-a6dc-d274d0f968b3","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-704f-8259-fac29dbb2f6b', '01a0c45a-0cd8-7033-9078-2af125567244', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7047-a6dc-d274d0f968b3","sessionId":"01a0c45a-0cd8-704e-ac98-926189c4787a"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7055-a7ba-0efc18bbff26', '01a0c45a-0cd8-7033-9078-2af125567244', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-7050-91c9-ccbd75505e30","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7058-a8ac-20e691c4a448', '01a0c45a-0cd8-7033-9078-2af125567244', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c45a-0cd8-7050-91c9-ccbd75505e30","sessionId":"01a0c45a-0cd8-7057-bb00-83b4945bb54c"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-705b-beca-80620127444e', '01a0c45a-0cd8-7033-9078-2af125567244', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"notes","sessionId":"01a0c45a-0cd8-7059-8f31-0e79dfa68a60"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7007-87c5-4b2d16c95ea2', '01a0c45a-0cd8-7033-9078-2af125567244', 'action.passed', 1790001232000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c463-3880-7002-918c-4d36c726d248","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700a-992b-a9e1ec922b77', '01a0c45a-0cd8-7033-9078-2af125567244', 'session.created', 1790001232000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c463-3880-7002-918c-4d36c726d248","sessionId":"01a0c463-3880-7009-a8c9-4514b59a1531"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700d-b5c0-990de9076322', '01a0c45a-0cd8-7033-9078-2af125567244', 'session.created', 1790001232000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"reader","sessionId":"01a0c463-3880-700b-a31f-278ceda5a89f"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-7006-90c6-31f7951f9668', '01a0c45a-0cd8-7033-9078-2af125567244', 'action.passed', 1790001833000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c46c-6428-7001-8f0b-fad4699ee5b2","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-7009-af52-b5c44463a7eb', '01a0c45a-0cd8-7033-9078-2af125567244', 'session.created', 1790001833000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c46c-6428-7001-8f0b-fad4699ee5b2","sessionId":"01a0c46c-6428-7008-9de3-79537a809adc"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-700c-a49e-7500e3108fef', '01a0c45a-0cd8-7033-9078-2af125567244', 'session.created', 1790001833000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"reader","sessionId":"01a0c46c-6428-700a-97d8-6b3f17d76776"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7002-bb52-0d3063c5e656', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"withdraw","idempotencyKey":"01a0c475-8fd0-7001-a38c-378fe10d71e9","origin":"backend","state":"REVIEW_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7004-a805-b4ad31d3e8f9', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c475-8fd0-7003-b6d4-e968d68e204c","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7006-baee-cb6cb3673495', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c475-8fd0-7003-b6d4-e968d68e204c","origin":"backend","userAuthenticatorId":"01a0c450-6c00-7003-a4b8-b0557837b772","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7008-8e4b-45d9dec363e9', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700a-85da-44856cd37ef0', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'action.push_sent', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700d-a3f9-d44b221ec97b', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","userAuthenticatorId":"01a0c450-6c00-700b-92c6-9b091c15d722","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700f-ab2e-03401aa89522', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'action.consumed', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7014-a82e-8188a742895a', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'user.created', 1790002434000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7015-9456-9f3a81c7938e', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7013-9695-bb4182ec47cc","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7016-b0ba-ac6d9f88e58c', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c475-8fd0-7010-9b11-3ab115e7601b","origin":"signUp","userAuthenticatorId":"01a0c475-8fd0-7013-9695-bb4182ec47cc","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7019-9c82-f8f3e0e7b1f2', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'session.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c475-8fd0-7010-9b11-3ab115e7601b","sessionId":"01a0c475-8fd0-7018-bf5e-0e5f99927985"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-701e-948d-48623b9ac04d', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-701b-8c72-6e22dab6f50e","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-701f-8448-fec1d75869fc', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7025-a029-e45039b85187', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c475-8fd0-7020-b3a5-85d82a7c5dcf","origin":"signIn","userAuthenticatorId":"01a0c475-8fd0-701b-8c72-6e22dab6f50e","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7028-aff5-aca345e828ad', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'session.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c475-8fd0-7020-b3a5-85d82a7c5dcf","sessionId":"01a0c475-8fd0-7027-9c99-1559d043ff7d"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-702c-8efe-0f16f24203c5', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'recovery.started', 1790002434000, 'client', '127.0.0.1', NULL, '{"availableAt":"2026-09-24T14:53:54.000Z"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-702d-9f06-fe42af101186', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-702a-a2d3-fdc60576ce3d","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7030-893c-5d2f7b900b55', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'authenticator.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"mustBeChanged","userAuthenticatorId":"01a0c475-8fd0-702a-a2d3-fdc60576ce3d","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7032-bf8f-7ecc39dd65ac', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c475-8fd0-7031-b3c3-f4678bce3517","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7034-909c-685cffeca1eb', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'action.push_sent', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c475-8fd0-7031-b3c3-f4678bce3517","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-703a-9914-69f21859ea4c', '', 'admin.invited', 1790002434000, 'command', NULL, NULL, '{"name":"second"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-703f-a318-0d7bf75a549c', '01a0c475-8fd0-703c-b863-ba0d86ed7cc7', 'user.created', 1790002434000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7040-9839-1d750d9cfa7e', '01a0c475-8fd0-703c-b863-ba0d86ed7cc7', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-703e-9da3-6374d15b9bda","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7041-9567-a70ad8a12323', '01a0c475-8fd0-703c-b863-ba0d86ed7cc7', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c475-8fd0-703b-8e8e-3f411eb795e8","origin":"signUp","userAuthenticatorId":"01a0c475-8fd0-703e-9da3-6374d15b9bda","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7042-984a-1f31e58a3fb0', '01a0c475-8fd0-703c-b863-ba0d86ed7cc7', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7047-b04d-a10f47e2c1b0', '01a0c475-8fd0-703c-b863-ba0d86ed7cc7', 'session.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c475-8fd0-703b-8e8e-3f411eb795e8","sessionId":"01a0c475-8fd0-7046-b531-284e7a54eb13"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-704a-87ff-92739955d368', '01a0c475-8fd0-703c-b863-ba0d86ed7cc7', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7049-8661-1508e4a9b9a3","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7004-8b2f-bf8164acbb2c', '01a0c475-8fd0-703c-b863-ba0d86ed7cc7', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7005-8f3f-4ee6e8ae8aaf', '01a0c475-8fd0-703c-b863-ba0d86ed7cc7', 'authenticator.deleted', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-703e-9da3-6374d15b9bda","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7008-8a4b-c77e4b903bce', 'blocked', 'user.created', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700b-8712-8f52039b1a22', 'blocked', 'user.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"displayName custom"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700c-b218-c4a4138efb2e', 'blocked', 'user.blocked', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700d-beef-ac834b6232e5', 'blocked', 'session.ended', 1790002434000, 'backend', '127.0.0.1', NULL, '{"count":"0","reason":"user_blocked"}');
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7000-8ed5-09e9d0a780dc', 'imported', 'EMAIL_OTP', NULL, 'imported@example.com', NULL, 'null', NULL, 1790000000000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7001-8515-196360041337', 'imported', 'PASSWORD', NULL, NULL, NULL, 'null', '\x704467555a4c675f753573563a5f2ed1e7e23282cf760dcadd1ae018ccb61778b787f533fddbad965546884fc0b7c7b6fd23a433e46768fb46c425572bb3607fd70e267872cd6f6428269d8b9534f423f70c0fc8c4900410b400f1263923323b6b6f432b71a4a90e40', 1790000000000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7003-a4b8-b0557837b772', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790000000000, 1790002434000, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-700b-92c6-9b091c15d722', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'PUSH', NULL, NULL, 'device:PUSH:b14f55d05a2591d8163c6364946e48cbf8489fa4a12437f47281e39a58fc6a0c', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE8+SSFCOcUOWEIrw9NSH3fFvOrzg6chOLLXpTyNGfmsF29fCf41Wg7fVBASQMBdUgsprgsUSTakezzfLvTDYHVg=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":1,"environment":"development","point":"BCUA1ES3t5p995X1QgG7Jp2nG9rMgNZ21/cLFy/HTko/swBOsGcYlNgioqL0IYh8L+qPVwt1MboXD/FO/gc7w20=","receipt":"c2ltdWxhdGVk"},"device":{"id":"49ec9223e2918edac62bd5812ba32bd8","name":"iPhone","platform":"ios"},"polls":1,"protection":"BIOMETRICS","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE7Z4W45zeoXdj3jA8bn93LqBTNXt4mUSogckpYEhYnFk+JQ4niaZzeUr4L+gREukUETSlXnk0JU5x666zE+xqpQ=="},"push":{"environment":"sandbox","registeredAt":"2026-09-21T14:13:20.000Z","token":"0707070707070707070707070707070707070707070707070707070707070707","topic":"dev.latchkey.demo"}}', NULL, 1790000000000, 1790002434000, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-700f-98e0-fe59cee95891', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'QR_CODE', NULL, NULL, 'device:QR_CODE:bff37d46d9d6e76a3130c30060f19f332051fd167b5fa18e8005f5c3cf83480e', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE7K2ddDFHrnFjlhFcKd3gvIkj3SoDbPwtvQ45XO10KpJwVPyIccTHyFDIPuIA2zYnKMJuYen8Die/GfYsDqiRnQ=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BA3bqjdYcFD/xTKXzxHl/Neypqlos+cnVOzrE1gRnUo9/a/O9Y4PGnB36/LNoyueuvxVQSl1j0YmI1/1sJsrbUI=","receipt":"c2ltdWxhdGVk"},"device":{"id":"49ec9223e2918edac62bd5812ba32bd8","name":"iPhone","platform":"ios"},"polls":0,"protection":"NONE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEa2PGcVyImoRiH9olcK2jB8HjAYQEn1ZWDBBzAi/rYRYgEcojTWXQdI7dReJCR3Psrweux0ZkSk9f5VzCJtrKlA=="}}', NULL, 1790000000000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7013-b330-b8fbf1ec9881', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'IN_APP', NULL, NULL, 'device:IN_APP:61a5d23e8c8b0791f646cf2cc3a12a90b74bd4d86d2954e53f6dd4f81aa3a996', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEg75jTemVR6axvn2p2SoB1uzY19kocbRcc9RMcbx7MLoka0HnM1WijX8lelEbBh+ogAUUsiB2ozfkGDci2ddg0Q=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BAjiU/9dtwF0AlloTd97GeJA1/YXCPvpmydmjHKIF+OThH1h3PmHwLcIzYhsAqei9Oc5LuilRgjALQW13hBHJU0=","receipt":"c2ltdWxhdGVk"},"device":{"id":"49ec9223e2918edac62bd5812ba32bd8","name":"iPhone","platform":"ios"},"polls":0,"protection":"BIOMETRICS_OR_PASSCODE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEmSpt4roKiBEGJPsTrdlLsAjH+XZXkMESIBIhqhJoyrsKEBUzJ0QQ8+8BIQv+9rO2JhNA/vR7HpWUD+Ug8nW2Xg=="}}', NULL, 1790000000000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-701d-a7f4-e0829b2ba578', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'EMAIL_OTP', NULL, 'grace@example.com', NULL, 'null', NULL, 1790000000000, 1790000000000, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7022-8b95-77157c1ab6e0', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'PASSWORD', NULL, NULL, NULL, 'null', '\x704467555a4c675f753573563ad6ae965ae5777a37eb1eb61e2cd4aa6ef90df666daf6e369f77a273dfebacde544f5c80faa13fe5b8dcbdb2a69a894f07200d3415cd19129004848efaad54df85d9b12115d8f54008318eda54fa0d68344905c9edf237f9475e899ff9e11c206b0ec367d75f31db2363745b18fc589e4b0a0049b5e9047bc2fed73d645e5603e7b', 1790000000000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7028-8746-1b739baf2661', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'AUTHENTICATOR_APP', NULL, NULL, NULL, 'null', '\x704467555a4c675f753573563aae34011d2c2fa8d59159c8405d0135c8e43eab9905f332b25830657b08cd02fffc5ddd8dcc028a3855a73baafd6a5070d20b9f28e156d63436a64ae9284f0b5b728b2f7089a83faceef60b38c5c459c0e33787764563acf68912d627cc0c0d093c399ed86d291e8e72b371', 1790000030000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-7004-b6b6-0b3a1389cfb6', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'SECURITY_KEY', NULL, NULL, NULL, 'null', NULL, 1790000030000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-7008-8bd7-25cb05b13eb0', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'RECOVERY_CODE', NULL, NULL, NULL, '{"salt":"cPH7wNUESVC9DR-xU8i-0Q"}', '\x704467555a4c675f753573563a8e73a831fea1f04e682cabd185f4124a3671306d84e2783d9d8d5eef276227d99ed3cd0bdab8288c37f9f986cd00742498f582fce9802d9edb28d0656f1903a5df3d014606cdbec60c3c3f1161520850c79ee21947a8c2751474b51cad0c3a2772ee7ff9bc6e9b33a3030b59df67e11dda0e9b6c96c5a9e7277b8ca2c09722b5992300ba2fd58891eff56ec0005e29ac74abbf733712c290360170406e4f2ca965552d4db75a2816dc56516e85aa5c6f177d373934a58f7ec8567a7f0a808cf4fad652d9c69b2747cec49cf57576c683fd61241fdf75ef8f0fd11f9a7165d6651e51bcb0e9800fd5a9f770b426de05d49f55448c017907d6ad6d21d2610ba9766c61a02e601ff8a40375eac088b8a97bc64f44e41243c683f7019445802edd8aa75b4cefae0748ecb51ebe746a56aef7cf9a5e41ffc0bacdcdee7d0ccd78165f70d247ea942f98a524ff9db6aba9ca48893687a955df26ffeadf88505ac3bc5d2754298ecbe8ac440ec8854377c5e3a13204ff5c8315b9142891403425abb799675310480616da8af5ddd6b8fc7b5ea7d25137ecb3ebf83f311b4e2ed4a5c1dc41225dad04f30ae3dda7c982129c1ceb1e8660cafe793fc6dd648f621523e412e88af521da9a8c8675651182b61d58c8000539671b52887d47c4071be925c203416789832fb05ae354', 1790000030000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7003-b45e-651fcd8480ad', '01a0c45a-0cd8-7001-89f5-36dc8e7eb080', 'APPLE_ID_TOKEN', NULL, NULL, 'apple:001234.1df6528d1cf7098f1e9aa1c328abd23b.0042', '{"consentedAt":"2026-09-21T14:23:51.000Z","email":"d6562275d2@privaterelay.appleid.com","isPrivateEmail":true,"realUserStatus":2}', '\x41446b31314c3670533347633ac03c7a56c15fbcacbbed43078b9b9c182af40683d7ac4170ed3e31be05e24880c79bec7aa9ac6672f73e6233c0ba19ca9481150b38d167227f14be7d95233509b4f1f8f05b46c390f55a5bf931eda3f020fe5fe790842c4139a4d2bed9fc7092c31752691ba27c3097e748ba9c4d279a1da04a770a667838201f96465e93acacab483dc4ab81d72d409bf01304cbfe0eaed0ac6d790c81694405d6656c50f1f0e7ad6945fec97d1d786d42', 1790000631000, 1790000631000, 0);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7010-88ba-70a2a6c2daa6', '01a0c45a-0cd8-700e-8990-76f27a2f4fbd', 'GUEST', NULL, NULL, 'guest:nWNAWiUSmyd4yXJVsrbDv2ndmpN13OtjG11J2LREZJY', 'null', NULL, 1790000631000, 1790000631000, 0);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-701a-ab95-fe5ec458a042', '01a0c45a-0cd8-7018-938d-0e1dd70abdfe', 'GUEST', NULL, NULL, 'guest:4s4peQ3G4h_0kWl2p0sqBLbOGuLATyGjCJLkjn-jbhA', 'null', NULL, 1790000631000, 1790000631000, 0);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7027-aae8-b4dd76512800', '01a0c45a-0cd8-7024-9937-308aebbf0983', 'OIDC_PROVIDER', NULL, NULL, 'github:42', '{"email":"lin@example.com","name":"GitHub","provider":"github"}', NULL, 1790000631000, 1790000631000, 0);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7030-8c96-42df28be07a3', '01a0c45a-0cd8-7024-9937-308aebbf0983', 'OIDC_PROVIDER', NULL, NULL, 'oidc:https://localhost/acme lin at acme', '{"name":"acme","provider":"acme"}', NULL, 1790000631000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5', '01a0c45a-0cd8-7033-9078-2af125567244', 'EMAIL_MAGIC_LINK', NULL, 'max@example.com', NULL, 'null', NULL, 1790000631000, 1790001833000, 0);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7041-9dac-87e9420cc2ce', '01a0c45a-0cd8-7033-9078-2af125567244', 'SMS', NULL, '+447700900123', NULL, 'null', NULL, 1790000631000, NULL, 0);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7013-9695-bb4182ec47cc', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790002434000, 1790002434000, 0);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-701b-8c72-6e22dab6f50e', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'EMAIL_OTP', NULL, 'recovering@example.com', NULL, 'null', NULL, 1790002434000, 1790002434000, 0);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-702a-a2d3-fdc60576ce3d', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'PASSWORD', NULL, NULL, NULL, '{"isExpired":true}', '\x41446b31314c3670533347633a439a33edc52f80b7d58c5b03b4ad82feb54dbbcc063e8539430f86c2d9f24e2f8f8a52d35426142cd21a56cfbd11447d64f3b256230327dc5aebb0b1eaa969d347f15a2870d7b7438891cb2f0023c1a869aca3b2e628b04bc6cc6492518aab97cfd35493a16b2095d91662ccaf3f7e698d23f63593f65bdc5cae0ed28c1b0aae57', 1790002434000, NULL, 1);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7049-8661-1508e4a9b9a3', '01a0c475-8fd0-703c-b863-ba0d86ed7cc7', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790002434000, NULL, 0);
INSERT INTO public.codes VALUES ('01a0c475-8fd0-7035-98e5-638c3f1022c4:EMAIL_OTP', 'twoHdo32Dy7MzZjwWIpyHXnj', '01a0c45a-0cd8-7033-9078-2af125567244', 'ADk11L6pS3Gc', '\x7b22616374696f6e436f6465223a227369676e496e222c2261646472657373223a7b2274657874223a226d6178406578616d706c652e636f6d227d2c22637265617465644174223a22323032362d30392d32315431343a35333a35342e3030305a222c2265706f6368223a302c226964656d706f74656e63794b6579223a2230316130633437352d386664302d373033352d393865352d363338633366313032326334222c226973436f6e6669726d6564223a66616c73652c226d6574686f64223a22454d41494c5f4f5450222c226f726967696e223a7b22697041646472657373223a223132372e302e302e31227d2c22707572706f7365223a7b227369676e496e223a7b7d7d7d', 1790003034000);
INSERT INTO public.consumptions VALUES ('01a0c475-8fd0-7007-b005-07b8e95db53e', 1790002434000);
INSERT INTO public.counters VALUES ('sign-ups:site:127.0.0.1', 9, 1790003600000);
INSERT INTO public.counters VALUES ('sign-ups', 9, 1790003600000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000600000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790086400000);
INSERT INTO public.counters VALUES ('mail:anonymous:site:127.0.0.1', 8, 1790003600000);
INSERT INTO public.counters VALUES ('mail:anonymous', 8, 1790003600000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790000300000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790086400000);
INSERT INTO public.counters VALUES ('address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000001000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:app:user:a4b8e4d209df599c22d1936f608d8b38', 0, 1790000330000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:app:user:a4b8e4d209df599c22d1936f608d8b38', 0, 1790086430000);
INSERT INTO public.counters VALUES ('subject:eNzMCJZB36Dnnh-dQ3A8gA', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:guw7jnf5rC8UDjB-tUxbAQ', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:ZG0lG_83WiVUyJLMw6CamA', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:3nHiR0ddfZ4JQTxNany2Rw', 1, 1790000632000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:Ddk9j1fXI6K3l7PNJU0KZw', 6, 1790087031000);
INSERT INTO public.counters VALUES ('address:Ddk9j1fXI6K3l7PNJU0KZw', 1, 1790001834000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:user:75e13f279dd05e10221527508a2c6041', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sms:open', 1, 1790087031000);
INSERT INTO public.counters VALUES ('sms', 1, 1790087031000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:phone:user:75e13f279dd05e10221527508a2c6041', 0, 1790000931000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:phone:user:75e13f279dd05e10221527508a2c6041', 0, 1790087031000);
INSERT INTO public.counters VALUES ('all-guesses:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 0, 1790087031000);
INSERT INTO public.counters VALUES ('address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790000632000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790002133000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790087031000);
INSERT INTO public.counters VALUES ('pushes:backend:fe31f7f184e55d60765372ee9dee038f', 2, 1790003034000);
INSERT INTO public.counters VALUES ('sends:enrolment:email:user:61c3fe0e535cd6727d44b5db45f9e199', 1, 1790003034000);
INSERT INTO public.counters VALUES ('sends:enrolment:email:address:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:enrolment:ACACnTH7l6bzQlV9uqI4hQ', 1, 1790088834000);
INSERT INTO public.counters VALUES ('mail:enrolment:site:127.0.0.1', 1, 1790006034000);
INSERT INTO public.counters VALUES ('mail:enrolment', 1, 1790006034000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:email:user:61c3fe0e535cd6727d44b5db45f9e199', 0, 1790002734000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:email:user:61c3fe0e535cd6727d44b5db45f9e199', 0, 1790088834000);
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
INSERT INTO public.evidence VALUES ('01a0c475-8fd0-7007-b005-07b8e95db53e', '{"appAttest":{"appId":"TEAMID1234.dev.latchkey.demo","assertion":"omlzaWduYXR1cmVZAEYwRAIgR8zdKZbzhj3QH2vssoSsnY5iQmnjUskQNDhWvurNkb0CIBhreuo9yZWdDxs7pxQdISdjVMrk8QROM9DFkW4agyzDcWF1dGhlbnRpY2F0b3JEYXRhWQAl4+IUXgKMM4QET4hqqjY8LMYuV4pGybj4lqt6m3/0/EVAAAAAAQ==","environment":"development","publicKey":"BCUA1ES3t5p995X1QgG7Jp2nG9rMgNZ21/cLFy/HTko/swBOsGcYlNgioqL0IYh8L+qPVwt1MboXD/FO/gc7w20="},"keyProtection":"BIOMETRICS","publicKey":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE8+SSFCOcUOWEIrw9NSH3fFvOrzg6chOLLXpTyNGfmsF29fCf41Wg7fVBASQMBdUgsprgsUSTakezzfLvTDYHVg==","recordedAt":"2026-09-21T14:53:54.000Z","signature":"MEYCIQDYHEKU1ymlPbv4Twgpn104J1qh6BM5LUS2OtOEJHV7YAIhAN+CzElSub1cLWNA+9d5TpwHZukJxQ/rS2d2xzClopFQ","statement":"eyJhY3Rpb25Db2RlIjoidHJhbnNmZXIiLCJjaGFsbGVuZ2VJZCI6InB1c2hfX0U3NVVZeE9SU0JOWEtQZ05sS1BOQWdwUFRQWEtHN20iLCJkZWNpc2lvbiI6ImFwcHJvdmUiLCJkZXRhaWxzIjpbeyJsYWJlbCI6IkFtb3VudCIsInZhbHVlIjoiNTAwLjAwIEVVUiJ9LHsibGFiZWwiOiJUbyIsInZhbHVlIjoiWm/DqyJ9XSwiaWRlbXBvdGVuY3lLZXkiOiJjb25zdW1lZCIsImlzc3VlciI6Imh0dHBzOi8vbG9jYWxob3N0IiwidHlwZSI6ImxhdGNoa2V5LmFwcHJvdmFsLnYxIiwidXNlcklkIjoiMDFhMGM0NTAtNmMwMC03MDAxLWJkM2UtYTIzYmNkOTA0NDQ3In0=","userAuthenticatorId":"01a0c450-6c00-700b-92c6-9b091c15d722","verificationMethod":"PUSH"}');
INSERT INTO public.facts VALUES ('rp_id', 'localhost');
INSERT INTO public.latchkey_migrations VALUES (1);
INSERT INTO public.latchkey_migrations VALUES (2);
INSERT INTO public.marks VALUES ('\x611d6948b8f4bbe71f11d732582eb08b5612d34a2bec36cce810e07ecb1a05fa', 1790000300000);
INSERT INTO public.marks VALUES ('\xdbbbe91f1a0d9cddcd6ecbb5ecfb2ea8d789887507f118a9d3bad9199b3549f8', 1790000600000);
INSERT INTO public.marks VALUES ('\x55c7b8cc99b781bd85e76d5ccd516d05e9213b26b2fd052685dd64f4d1bb3dff', 1790000120000);
INSERT INTO public.marks VALUES ('\x7669c9043643fdacc9f3dc754c5463d8ff8061eb1dae975a2f709bf8bff42ed6', 1824560000000);
INSERT INTO public.marks VALUES ('\xaff68756652e162254dd3a93b66221cc67852017c34141128e69f0dbe6c6eae7', 1824560000000);
INSERT INTO public.marks VALUES ('\xbbeaf2bdad6dd099ee039adda3b876de72eaba1475ce877e28b36aca2cc93f9b', 1824560000000);
INSERT INTO public.marks VALUES ('\x5ea58e582483f184d26772f9352dd8217b293c56d75e613cee225585662343ad', 1790000120000);
INSERT INTO public.marks VALUES ('\x54c183c6999878a84568af9c97e4a01e1e26dbde83dbd49bc3866e7038aa2f1c', 1790000600000);
INSERT INTO public.marks VALUES ('\xc9cb4593433aa9d5c8eb2e3a563de556ceba56a203c95bf6f3064fc46321ec64', 1790000600000);
INSERT INTO public.marks VALUES ('\x7ab521044610081da7841be2cc3c647d88e70add3d65518c41273ae86fffb008', 1790000120000);
INSERT INTO public.marks VALUES ('\xfb45c0b763908221152238866aba063310c24e63227dd31b0a27e637767d481b', 1790000120000);
INSERT INTO public.marks VALUES ('\x487064e57c7ef78e56ff53dcc651b6b911f5c2d8a89e4e20303bbac168fda775', 1790000330000);
INSERT INTO public.marks VALUES ('\x88d06ed1ad65b9508ecbf1d2162e47dad806eb24cc9e1fe36262ed4fba16c19e', 1790000330000);
INSERT INTO public.marks VALUES ('\x3cda1a17ea33f98042d0e0d27d8cbb621e1ce063a90d8f3807aa702342c9e398', 1790000330000);
INSERT INTO public.marks VALUES ('\x3bfbee6c6f9d392cd3527d4d747a1741b226a87c41201eb3d07ad00f7555c02b', 1790000090000);
INSERT INTO public.marks VALUES ('\x0db3f84a006742b88c5716d00aaaa5079b4e42cb38e934b54e16a16ef01d055f', 1790000931000);
INSERT INTO public.marks VALUES ('\x0d129c3a14e1731b19591e2dc257ac76f4cbc571ed27143d8617bcdf32df89f8', 1790001231000);
INSERT INTO public.marks VALUES ('\x58b0001ae011e08f98bb3d5eee85ebd97e62c3d26e541e57772a4396238e224d', 1790000751000);
INSERT INTO public.marks VALUES ('\x9605399dc9c93550fbeb749f51628419aebd44b641c2816af543c4c392c90279', 1790000931000);
INSERT INTO public.marks VALUES ('\x3a44acd0a1f6f81a926edde9e938370cfd1a8aea39212963037bf38f95d705af', 1790001231000);
INSERT INTO public.marks VALUES ('\x42703961cee61bcf77099dd90cade179d16cf569ce4ee16fd29fb6832f7ebb53', 1790000751000);
INSERT INTO public.marks VALUES ('\xce1ffd4031b2baed50ff7d711cb0932a5de4105941009d45eaf7d640fdd9eea1', 1790000931000);
INSERT INTO public.marks VALUES ('\x09db9e882b74e25a9beead1ea2312badd9d91aa6ac5616114883c04e1f032286', 1790001231000);
INSERT INTO public.marks VALUES ('\xc635a8087ca5deb90cc7a468f9ba1b3c4a1926415193b1fa14c834014e9bc73b', 1790000751000);
INSERT INTO public.marks VALUES ('\x1e490c5fbc4ddae39f672319175177b9305e4442b1849e367db87c29fd6278ff', 1790001651000);
INSERT INTO public.marks VALUES ('\x48d6e75d7a6eba646334473ffc4f3da9b4ce78c377ba10866b58d15af1c58f0b', 1790001231000);
INSERT INTO public.marks VALUES ('\x31f77d116a289f7b67b9f52faa154cd73cb9404f7dba5c49b9fa7e22679f8d27', 1790000751000);
INSERT INTO public.marks VALUES ('\xd97e2aa0e8c828833277ba5c40301b3694855354a09ad2d9a4940c71bfac8287', 1790001231000);
INSERT INTO public.marks VALUES ('\x619731be5b1ab19d00afeae6b320ef48975718e3e40c4bfa0a8773527a1fe9eb', 1790001231000);
INSERT INTO public.marks VALUES ('\x8eefcbda1a80d843964a9ed53795e43bcfbc042fa976a2e0e8936608b47adfca', 1790000751000);
INSERT INTO public.marks VALUES ('\x39e7cc5dc89671ddbe36c245d61805ba44029218b46de7e44f31235fdc41d6f9', 1790001231000);
INSERT INTO public.marks VALUES ('\x0b44249d1273d85dbe10814df8230ea351a5d139b23f6ba0d5e0833b2d48e1f9', 1790000751000);
INSERT INTO public.marks VALUES ('\xf72bf00019de38d8654a3628e9713a34795bab3a55acb1a86927eed781c31238', 1790001231000);
INSERT INTO public.marks VALUES ('\x2a597293832f1d62252b3985cef2485d617152a68ef08d13faa7160840516ff0', 1790000751000);
INSERT INTO public.marks VALUES ('\xd651bd070477cc1563f53713ba4c4e598790021c615daf29d81afe3800e78ae0', 1790000691000);
INSERT INTO public.marks VALUES ('\x744f820fd89d5656d9e4b47701591551a9e3e1ebd2b79e7a4ab1b012d466c5cf', 1790001352000);
INSERT INTO public.marks VALUES ('\x3d32ee546fdc8d060c3714213ff5ff4a88aca5fd1fff70e56ef80667cbb5faaa', 1790001352000);
INSERT INTO public.marks VALUES ('\x93edcc0c3656d2d426d5850f92769e8d2d9fadd6957b2afa7aa22092ebaaccad', 1790001832000);
INSERT INTO public.marks VALUES ('\xcbfc24008dd56affcaf05f040a08a9760a6f1e255b809d6389022b79622cfc13', 1790001292000);
INSERT INTO public.marks VALUES ('\xb74374571755e82bbb1cc6a26f3f7c5d80426d04271e8050e8bce1b4b10f3637', 1790002433000);
INSERT INTO public.marks VALUES ('\xa66d0874f2a46cc676e2b0354821346d56c45af3551606ee4e39a0d6954d0dd7', 1790001893000);
INSERT INTO public.marks VALUES ('\x1a95fd0598db3dbf026a7f04eb5056244423b16b303530050e036bae091a189c', 1790002734000);
INSERT INTO public.marks VALUES ('\x617d8c5923784855deebaf5ca95bf22a7d91e8888be69d50d17f1fcb43a2d141', 1824562434000);
INSERT INTO public.marks VALUES ('\xd67bae064740bb21c30a9665667101838e3e2782a3ce35ce047c2baf7f81e067', 1790002734000);
INSERT INTO public.marks VALUES ('\x70e91f0f7101cf5ed309c8b9651a5e03e5fd943c742bb0bdf26c1a0ab6374914', 1790003034000);
INSERT INTO public.marks VALUES ('\x72dd66c886ba24f42586eb9a7c016153b1e844f465704cc9bb9ea50f551d8286', 1790002554000);
INSERT INTO public.marks VALUES ('\x5f2423ef0f59abf68dd3cbdbd9ad904acbae3771f3bd784a470b129d02d50acb', 1790003034000);
INSERT INTO public.marks VALUES ('\x8f6cc91bc60d0c561c8f4b61be84ac8112f7f7de45a0fe83bee0d03c88d54be4', 1790002554000);
INSERT INTO public.marks VALUES ('\x7b9728ac95acdbb72df3609ab35a90cc678b32bbad1cf33919942a11e6db788a', 1790002734000);
INSERT INTO public.marks VALUES ('\x8c07b0b2afef4e26077dca2def7cf656aa8f1f5ca439114244f0be166f6c50ff', 1790003034000);
INSERT INTO public.marks VALUES ('\xfcf10bb2032f7cfc79a3068527e05aa51d189ba63f1b9472051eb00ade911751', 1790002554000);
INSERT INTO public.marks VALUES ('\x49f768d7432796e456ccab59776bab845a67d65c7cd2a74bf03d14776d7d5cb6', 1790002734000);
INSERT INTO public.marks VALUES ('\xb05ce4dc9da3eb73509bccf6b4440015c75acd54856a1ac2f1bcf2dbb0724434', 1790002554000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7002-a8eb-e7621bc61148', 'email', 'email.notice', '01a0c475-8fd0-703c-b863-ba0d86ed7cc7', '\x41446b31314c3670533347633ab408e691ce7209e7ca740651865a10322e6b0f9ffb963d09975bf2021bc8690d2aec1fc15b4bcdae8c635dec7ec91271c282b2d56d3786c9cc894b957cec3ab6e4305ebf05e23a1a61cc146423ac0b5c460cf9cf05513253f643a8612be335217891d73a56e9693a641087e5d6928874ed068929fe826c69bbdc54dd675716ca26ef53c582a814ae3d527ddc2b19d3c4061bbd1f617ad6a4c390c8533ea7971227faf9018d37724f674530021628d6d8300b15b22e702202726265125b53efcca16152c1702c7e55759dd083ddcc73a4e0e382bdde240e585dba77bcc367287502179b995bd19be036632fcd7b7ca83db4468b2332cc2b1b7b11df49046ead001f96e4a7b144704a1be0c9a8bd52b5e691a24310e3594f23e05c18c25a87c6226e9f40611d3ce1ef7315baa1becb1e670ffe09bcefa524e292a7bbd9deaec058c4cc8ba18a57f0e707d01ba1a685b6adce4277d722976a7c845151683518ad3c856c740e8ac3c374d1f5995decb1fda12edd4ac4e6e0f0e2e3bbe2494ca25de1dcbf88c366aada4b3ffc208a0923dfe60d9ca1b6f80f6e828fcb003ed20cbb572061f93261ee84ce1ee4b57242025ed3c6b5b18056c108cd54a0771ffa86bdb8e47b6246eaf767079951d99c8dcaa6264de7e2168b220e004893c4ef4f434802ef10069207e37f76711ff0998b0c1dcf5169375cfd5a71d8ab857cbf882ef577b0b4e6cda42395ed45b94460ad32216a1337e34329ecc7f8a34c4beca02e9b44da72c0853416f4f218262b444084451ee1835915781f732c0309c12c77e23052acd0e8696682d4e5e1f7e15394b3352fde826b66b07eed607672dd49b5b814399bc420a4007d54ef0396d044821b53b8969fcee3268275575159e2f87461fb8350d902df5be429f57e8e867f73be7ceef781289cdcfef251df42555cdd18a00f44d66e418bfacd65434ea6b57b6a61711718ba0bef59ce2a9784faae6eb61f66cde4c64d1e10edd97bbb7804d67f39ffbc837055074543086f10b771a0a86b2fcfc4c54276e832b37c06f0bea347cffee9b60bc464e62d8b404f2ecef6272e16f5d77af34048b278a3bf70eb911ef8d94a3c1ed298cfe274e30c1e766b85e79bd15342d5859ff43df7ec7bee78f2bbcd54a65e1e915b0bfbbe92cf0af74b04ca9e30ca9902ba00f407803137038c7b4f0e3d646cf2281e4d375487db092681c9d346ef638e64e036796e0777433274e97b5aaa0e536afadbf9744096ec27a4b61ea87180ed4e7b1bb61ada617f242d5e529f95aa7e6483c60461b8e26968fe6636991fc347230dcca89dc90187ed0b81793c4804ca0566adafebd7d5c25a7ce83a8122f354623abcd6ef405725167eb4325b5b7ca08aa89d24736d89eef75d1749a9e95ed39a01ddfa4085adad6f71e198f2dbf9faee9d2bcb095197d2f4b476d03c444c823812a55a72705dd795e40d986a6050cfa42d201cddfd6681adfae5cf95f97840cf7f1450ca8698f6cfd9a7194a7d09645eb2066b0d18c8a26529e52426d4086f9df817e99dc1ce1f1524e429814ddee50caa3e71a723175a0d163a94f706aa44f5f826a4e9d76efc8e3c47235e5f818e0ee4582890d90ecaef5fcba2729ae74f3461fc8b9f3c05c7bd0d6d88c7c920fba4734b6b6d6aea23c5ee12dc67a71b312c31131f853e561f2eeb04702cba2fc28395cc11d60e90de9366419b485e187a9b9ac6c6f31424c319305e67ab606909003230e85ccf16bb4026c18fdaf0bfc25c37b21b1b4eac60750d2ba38178d8f0c8094132aec88c1a5573daa32b75ee43297c15eba0c091f68bfe3a0b957853c8b1b8f52b60ac08ac90584f675f7d4b9d7bd421b4631aac6dcd1f130adf1ef12fdc7a0d4ee3a010cafbbd9751d66bc0cee04fa503ea0831fda65ac5ccff77a2fba3806a05782ae6dbccb042795edf6ad371fa0642fa4285ddffe88924b7b38611874229e0dbc318ed7149d0455da2845a582b21ad324159aa51be396764d766b6473d90e170d62bc50d84bfbd527f489a080d6a4349178e80baf3603e46f5033fd94b918105599d17f9e25df6527872c82b513814673e4006d1d5b25aa90bcd04898b8f62ac6cd9cfba4866438795af3b3040ccdd0e19e4393c65013a2ed41c0f57a3555ed61b2e62d49eead9b83858c4a952c197d7ae12ca1484c2794599a74b595e8ffef9dbbcdf5490120e177555c18d3a60c086bc95473a14120d95d225e0f4111db769982776f111b37e0914765378fc9417859b987700d4119f1ff85dd2141e534ea9a71224a139a4cc9cd70bd27c24696af9bec538fa037ed39facc8c67caf15f9f4ca9e6897afe20c7489d82373c0f3779349b3d41f5ed50cec2db6a87f1babb08664adacfab167b340e960f5cd5a8dbcd1692a9a932838c6962a796bb4a98150e1787efe1cb41c442c998f8d5620c1a1ac6785a02ec69c3616a93cba3e1bea4e6b8da91cacfe775dd592a1ce6265d370e5f7bb2795e345523ef5c4f36ca2b27390d0fc018b0b401ad3425f959aeac7b90d8b5a035b8b4625c28545dce90efabbf7d0f30f18487c53fe56d282dd2db14226607dd41ed9bf2b8cc6a0979ce964300b28ec958385485c36ad766a108a51c0ddc6d0fa213c71af432085e3b05306148d76811ee779d7c5de48bdfbdef75a3a607e7ba355b15bdfb577d7bb57bf44120f795148e2dfd803a5ec63ff4579aee74dfcc4ead6b84f434cf588aa32c43358031800ff441344cb66bc8936c8f4f4bbdd6ceb0976c8c680fee50ae45c23bb5f02dea8f96eb02a02150f8e2bc980cb89db700cff3afbbf9a8840ce7142dceff8ae184e3280d4a9edf50c4b21d7a772c3e82e08d187cee74e0dfa204fdddb7c49ce806068ed3de1c3be5753bf1bb64c4e8a34d84eafd1226bc47ebb3721c9134c2e6dd50d1b68cf8d02be5292fd089e5bd1456b46ec4c40565a5e9b9cab10b0d932dbea3884103c567d46aa6d7c9b27820c3c0c9f5da348c0a783eca0ec020faabe09c4b24031c05bc736f75f7883c6c64197aa7bc33d99ab78d0ca5c939ed5e4e94ef22d274703737d97ea5d44adc5d9e8da9dcc56ccf4c23d0571f4b67e8500e837f91dd9678b27b671a514f4cddff969029bf1c0ebe449e329a901d65cb1d65465731d52563090bfdaa808af97afd0635c3fa3f18e8373965f8fb015b20183763d99396b3693135209db867a322adae48e8cc9ab05044d0bef88e9160f9a407bbc75e19475aa38344cedcbaed1ce19368c51b11c3eb4ba069b623eaab067a03eaedcc333a87246b9195d77f470dff6f5e586a439671190ce13d4067ed043f69648c3a14686ef5392705e2a2825b34d635c576a82226f01a83f0919210abb41ade006cfa7053699024a03147f90377d50e52245b81c0e23fa2fb5b22196dff8308a29f3fbb42ffaa7a6458b339d0f332baf5dd935ab5ceee795571c3393f8c0ca8ba7242447fc508d2e1e32d1e24e594fd2ad3934fb5ea01507e0be65404c743c33ae3228188f191699ebde6fc53c371b15b8f86dfc1d90b44a320db1ff54e7fff5838dd59f247f9d8f9a7c85ac2a3ef5fa5147d019a0f3e1d392cb71159f7d36e09d9a8917a96c25f24b05da41f6a6de2bc93d3885b75b80db4b3291ef2ba23dc663c41bdbd2699e13887e4a1afc2c67a7d7bb8e5a9040f862bcb03105b3704a50c5cf71b3db72b6adc8764087c4f4a3d838463e683210028a8062ae7b58b59988aad7472a9f9d01b0f714461323c8774e4f8867b412e9ca7c05b58d3d9d838a689ae67c60ae75bc5b7273ad4119258d52ca7fb26f3e8ed86059efe034d1a57e207adc6a2ad1414aeef019c08578819c194d1561c6760e27c06aba3dfbf8e89cbde3369fa6371f6f3df2cdc783c3b6410d7645f185301ac05d8731d896f54396d950b96a5c9d54909fa471f3ae3c5dc9694806f508a4386972095d52a4f21dc1f7d4dbfcab336d682c1c0829b10e46b69960b9d8f631afe58dbf249c5c41ae0207e34afe1e4d07b3a5b1b07ef6029a7298045e6e91144036cbc1cac7fa1ca54d75b4ef0bf8296741014f4ab1bb42989785c22a5fbf35330f02d63410b1bc8b93da9eb97c00035b737114b7f8d4fbb916b80874cebfe4bcb88d58f41e6a81f9c3e2788f285bf841c07092a025fb66465b1d09b961ff8d1cc3839ec444f425c849bf25aa589715d94d4f34b24c690a41ac8fa49c2df27526458d54c0dc7e7bb0fe8925277884f74b70755cbb1d7877c393dad84bef56c9a85057f6574a2e3dc978dd6e5be3120c811bca65a25d478c4fe5a537c13c36c41ca28b3036e1d7aeee99f97450f60daf80b24e4a98e5db26e8eed86209b631efbea44122debe5ca2b1029fe445a4e6a957b88c9bb8e7279340fd9646b7cf7a8b68f3c70f1f3aea7870baa861dd40988f64a6e9cb0a2fff128c7039d11a3ede40376f28ed57d0026983ddb267100b06a84a3401c27cc61a2edfea75723ea5457d555d8374266eeb5e17b3084a7dec56689f9fb0289041e1588639a7d7d8e4b536bbf072783e42b8476b75725e55e8d101c4a148985bae54e59190baccc03e3d5def1b7f6341ba7c06510d463e6997a7944511a32d87fa8834948d98042518a799f5304abba59c450a718795fdc583d20a23cf6679c68130720469fc9e370ded82be2b37abfe450b873d0079f0bea0a54d2e85bf8f437162d409303c6b36d18f8344caf947c9760175c9b7092715c7ca4da4d4f6c847da3a515fd0b036888b4529c4640d88ee1cff3e8bc2b482687e51f4bdc45c9761cbc51748e32b8d10a4aac7d2ef63dcf8c84a19e016ff126b8ae27ddf59c14a70cc0775e480900d26c05577c50b18ecfc56adc6ab0e350ffaba5993405912e6de19962881ef6965cad9a6d920d05fd6fdf71d04e3b7f032c4584014d2cf7a102d3f47c39b5a724b1d94180d7c08144295e4f06a3e7e08e8a0486f7e173864262f23a7f70412fcf6a09cf5579c36e3653fc4e6b77766a4f6c3a5c582fa35b8150a57fcc3d4308da474108acfb23a1de30172e65a589c55985b2c2808b5206aea249a4f879f09b065247380efd8b2c7bec394dc0d1cff17a41e78007f8cce0cb61d35e113149883c52d53beeb4ca04e28c2306147e447f74ffe9fe2a275e5833303cae17b00672cf005161ef26104361ec635ed9599d51376a7dc903178c80035cc9ae995454a3e436ae4d8a35524c212177dc4432239a51a0addb69a3185b8148a331fb211b41e1d78f9b98038bd4cfe2b308b07f6129d84fe0e9ff334373c13e4fd9918a9b6c32b97430e770b05edb8bc5a34d544818c0197853cf13a77c3fa2ba9cf8768d48080cd992b5345c7812f1c23eb4fa814fcc20b463ec78b73b23678baf3843187972128100af61ef84dd9ce06a07aa78e31ce53cd220ec8ef6f815be870817dfe5fda09b384a3a59a56be6c908199642b19c15945cd2d9ac6ebb4be97387ea709175c4b0bc01df3bd46ebfc23fd8416592a6db5309c0851a6e97e5aff86a2018b7d45916856a92403ff795b23d4d899cdf57955f705fe5b3982ce73c7f8f9ef2ae6380c6af0ab98357fe8822109ac12c0979d291ca69aa98dc73d6d9ab3a06615c54c5154d68be1263629cf3b0ebf13a3f705eec65dcd3741f55544295ed8e191759ada72812cd1b03477c9448a90d5530c8156e65cef7128c04deb39a0300c1a2115c1e435c71d72a8090922db887f36305f19161df36132edc75fad0d8fd6e967c1291d95a895c78167f93f19f5aab26acd285fd213b1343586d2834c8f5b7d3163fb4031cc7616ec35e670358f74129f67c002f7750c7d8c387bb463f9650a8521aabca8ee6fcdd98c569256cf6d50ba9cdaa6cef999694b9f4e19f21157eea33d27d42cb7f7dea5dbd0d2c07a95a724ccaf1b130270de53dfbb65becd030f5a37728c6a5d71df40da0ac5f750858f7246b1baf0963650784821920f4214836276e9630dfc85a34b98733cb06f6030d1275b5d72c1b6b7b7ec2a16af26c7fef9db6703f94d695199b5e4f17099efa844e5914a217051af6f653d7a600a7d0fc9712efea5b88477728044a1056f21cf624345e990303290f1cca5a02a88f37f970a9464fa9b74799bd0e35f7f671062595632457751b4820589d9c44470f55497d1b2f8eff5768131b8ac058ddaba0cbeddbe711d', 1790002434000, 1790002436000, 1790261634000, 1, 'The webhook at 127.0.0.1:38477 answered HTTP 503.', 1792594434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7003-a6f1-f369a2695526', 'apple', 'apple.revoke', '01a0c475-8fd0-703c-b863-ba0d86ed7cc7', '\x41446b31314c3670533347633a692e636964e6983eaab3e925593a8339424fabd9ffce397054a7e6951a2ef2d3a318a7311595df1aff11594491830b1b27c9feae5f12ac12e8c0c40175d3afaad45c85e933efc94faa7fcd1d7d91b91afbf78e1a6dba65e8a9c763a86a0a75b9b656a7f8280a1686156b188fdd6b916db9d54ea2d8704784fb1ee3031478f7a4892dd7cf63777db4ea4739f3d7ad9d057e08f23b2ae3b973fc7f44a55aaf425e4c7c94348b329fc583dc83c77f56df24d476ed7e85fdcce74f6b082c8d5e6c70c521dd78977cecfdb21eef67c9555d6f688b095ec3a6caa07b43ae2275088025dec53051839ab0b6b5d1af082b0cf1f3feffe228', 1790002434000, 1790002436000, 4943602434000, 1, 'Apple answered with HTTP 503.', 4946194434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7006-9e24-ab21abdea6de', 'webhook', 'authenticator.deleted', '01a0c475-8fd0-703c-b863-ba0d86ed7cc7', '\x41446b31314c3670533347633a4daec103b7ec64c97982e23bc20d40b28c9d0723c862d67c7ba4652c6c023c9c922e4b85a805dc412ef61d41d8aed616761d8d52a7d09d71cc3f9190e685a9caf55fe0f477b688bd1f7ebc383b7bf6fc329d3b99dda6d3f83f0c2972272bccb329a1a0fb85d1d6f3cb6e1f7c473a17af54da209113f475cae37e7983abdf6cae451cb76f1f4c23256d47dac23ad4fded4e8d494cc8c9a911631e69f5856140440ec713a2eeec5c486f16cddf5ba7686be452a77a41e8c96dac58063b5406afc2fd8ce2f3f8acda25164b2c63c9d903a910b705c34731d5235f9c23de7b783e414181dba524b13be924401e9523b85c6eb65b92a2e01e65320623c687e82d4ac63ae585f8168a435da1083d35b94db739c23fd034588bd020a874c015a11d1108a42a2b32e7cd2690382f0d3ae81fa30fdb429935c823843867cb28567007d206a425574d2dece7f68134d3118e57b55c6f99aea00252918e88ea8c29517755ea448bdab8c8947a58fbff1c346c12324140b3730e9fa9471bbe43788ac35fb4506000ebdc3e50f0b2b35992648d6ef19508b63370f96f02c454e24109862724740a1994a2435965ff6e555f0adb3e6851', 1790002434000, 1790002464000, 1790261634000, 1, 'The webhook at 127.0.0.1:38477 answered HTTP 503.', 1792594434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7009-b25f-b736330cfa98', 'webhook', 'user.created', 'blocked', '\x41446b31314c3670533347633a12e0deb603b7d6016855a9bdfde28a16a59b90d6e7a811d78e70906185e6de888a23c14ce31f982c82b9e3c075598c3e32b873c2be2a468c6cb99572b2b7633ad7713d8b77f558c2b621f22b4081ce42b9cb9e003e4c59c8e4d73de1abd131f82eda4788de38328b2625cdc663939a7199bf611feee24b3d5c806d2b78e39bbd61dd5c1f36c1472b1ce81f41cef1945faa5a72e4c380e94de806de2e2ac3a9f10f54c52b57ac168e216a4b9c746ab942b7d25be279e7a34f90d0fd8676a9e899f45a9bd0cc8ecde3a89fcd5341dcded8949d6c915f2b488c5f56a3606f361c3970c4426bae9ad4983960e4e721a02b150c50c8705daeda432c51ff4fc520f27204063b43b0bb5693da8a151242cd80b4a7a09fe89608f5d3f98578a45a5611a06e203f9879b5ba', 1790002434000, 1790002464000, 1790261634000, 1, 'The webhook at 127.0.0.1:38477 answered HTTP 503.', 1792594434000);
INSERT INTO public.passkeys VALUES ('01a0c450-6c00-7003-a4b8-b0557837b772', '\xe576a8764d2d05ed439c4f67704c6759eef7c137', '\xa5010203262001215820b2de4bf689c2435bd7e0e70ed29ed012b6aeeabb1fa77696cdcda7d031136e172258202e172ba52cba976e532c49af34dec5ff734a2361d67b7bcd76cc182701277c64', '\x6665333166376631383465353564363037363533373265653964656530333866', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","displayName":"Ada Lovelace","username":"ada"}');
INSERT INTO public.passkeys VALUES ('01a0c450-e130-7004-b6b6-0b3a1389cfb6', '\x08ab67ed4a078c71f14cf442fdd1c150c8368a5c', '\xa5010203262001215820e337399a8e7d501f7b5e10803f49e4661cdd60a123e647230587da8fc5a969d922582022eac5ef3e69d5c7eccd895688d44ccfa0413fc446878a0b7b9a2fcc92bba34e', '\x6134623865346432303964663539396332326431393336663630386438623338', 1, 0, 0, '{"aaguid":"00000000-0000-0000-0000-000000000000","attachment":"cross-platform","transports":["usb","nfc"]}');
INSERT INTO public.passkeys VALUES ('01a0c475-8fd0-7013-9695-bb4182ec47cc', '\x26aa513058018ffde6eb7c39ac386dc75220f5a8', '\xa50102032620012158205e0c0054ee80bc019c6a4e10526e7b40e5428f047a2c56b743f7dde67938c8d42258208f3ccab405fb1d8ced670dde8215a6b596c519b53d49f259de593c03394e0601', '\x3631633366653065353335636436373237643434623564623435663965313939', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","username":"recovering"}');
INSERT INTO public.passkeys VALUES ('01a0c475-8fd0-7049-8661-1508e4a9b9a3', '\x9783ceb7c1aeec87b083611a7213c0b3cf231d05', '\xa501020326200121582077fd62f2c8caa1c326c3cfed9a1db7ef1ccca607d93262afd93f35248ad397dd2258205aba10e8a3e7701d0a0b206099b2467bb18e45f520dd86650584dfd6146d86d9', '\x3338353336373563643637396532393338653237323238323164326166613665', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","displayName":"Ada Lovelace","username":"unlinked@example.com"}');
INSERT INTO public.server_keys VALUES ('zRSWOhp1nfTO', 'access-tokens', 1, '\xba3e46b3ad26bda8c6d14792604b0e79b047a185b57e9245e675e9bb3465b350fc6657598a74f54886ad91a46c81e0dd1d188a83d4911ff8e9f60669', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('pDgUZLg_u5sV', 'secrets', 1, '\x477677586666ecf0d9619962baeabb1e718d22c902b0b26ccc575b5ef0ac4cbccd4d5c0404e3dc5b9966fea8068c2cceaede224cf1e878b9364a07d2', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('sbvutDD0DFos', 'id-tokens', 1, '\x60904c5ab6c6c9a8a3825866b356c9c3323ce39253921e022f72d162d2a21678dec1324513783f3ead6d5b6e021516a5ef75898ddeb3293cf2c8fc08ea699a308a2f91e56b18466d29f183f2db58023fde1fd4c96b3206625d6744b847f62ece892b54c546f19faec9b94739db45f67e2ab7183593009a2ce89401e89549a396f63a7c7b4a4e796bd9e3081cb4739016845871f16f7a6b75773ee7c130ad00641d88c8503f28991ba7293e3a8f99e89594cd6ab39266f1713ef711e88fc17ff258272e48026dd0a44c666882e3bdf984982ae4498350aa5cd5568f85a59a813671dd355727bf6c6bb86826bbe1807b89a6ed2578b258d895c9fa0971746d1f80649f2651f8c9e9f1a2c8c49b671820f02b53a6130d7fb5f96bcbe994548ddf553be69514cbd5ab0c0e0e20ae0669df78576fa447b2f583683b8eab9618d4f50060f9269d58d8f74b55d734196f7ed31ebd86548d41ea0e89cc921cea204eacaf3b48ad2b3e673e9314e4fc02341f550126b4a31c76d9107bc216d087fb413be1e7c18fab0344f2f6f21bb92e4763542651af2f5791e603dfe509c59ea559d1f1d90a3ecc69ab19bc7fb319fc1a928814c4831a57d4451ae113841ee630a57db3f2a7079b9e9b7687bed1f48a1e3dd2775ac4a207a47b21b87c951e582c24b2186fc0956e729b9713eed3b28843b684b1219df651da4c5d43edca626d5218c360c238bb1b6cf6da15661146a3a0193a60418476d891986b16e0db3879b4f4a35dfa51b82708c45cbbe220f2b37c4fd398257c63ff2533d154dca1ddaea2f1b061f5354bb335c7b4360946c510abd69d2dabe41cde35a2bb5fd752b66e60d561baba4bb6d73a95d67bf124213f437215f3601e0638b9c755416846aecf0fc14b97d612b714b636aaa3109943ec6045567f6252543a013073689b274e27a6a818da3b308b9e3959caf674cb7059ae9e0f9727658140290b4635c320fa2b555e1a808aaea91bbc87ed528bfc2ac5ed210ab3ef2f845eb3d27004190340141f50b03b3ff4f4c3b328d0bfb99c5da0c4594e519c32319109abaa8117785fe148b22f4a90666db6516d20c6c4fec1d5a32365d2ab6b7ae7826268fe24fc5b3279f9374e058826b4c357e939387783f37dfce918b292e276670bd29b07f6628d60f3f2a678320ba98dcd980304361695a49575619671949309ed497cee985814678c10031cf4a8475323d5f628d82d04379f3bb4f993bdaa31ec69b17173d47df2b920dba4ac329633070da9329ae49f00da267455c4b4d0f496363f2bdc79927ed8348ae160af9a052135ec454a0a3d88b3839b74cc3083880d799d238aba4e358b0124b4415479332fe44d2a7275e24e62586f8e4ce53e211a17b1cf1353601bbf40675e7ec8fb44b7d04f012aa56cda4e6a52f4d55668cbd005468380a59acc6288dc740a3fdd004b72ef5da7d0dbcf37858b14d4760d2ac081524380bc7e181d2e413ee6b74d361b0fbd6049cc90d5040ce1037f28766c0d7a9da9d64ceddd9ff3b136a83c7d1785ced024900b917b9e999e649cb1138317780b99178b95a572fb5a9f6bdbfa1a12f17b8bc09f88bda578b99e7f8d2b366dc68f512475b453cfab56a20d314e878abe0df2a57c078cc83b57e840923d93223a63d5f4051447188477b3aa989dbca6f0d9f756062d04e50023f61eb688e3e2964c0a128375b3b313384da5', 1790000030000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('HSBtKD1czTXj', 'access-tokens', 2, '\x1fcaa6e998c7acda87d01e42da7aaec6be2ae9222fabf35e213f306af32306b6e9dfdfde0d0524d0f05bfc455851b49a6917655786627f8ebf9d15fc', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('cjGxSg1p-uMC', 'id-tokens', 2, '\xc3543a2f17a28278df792661185697d119aadf8c79c14791ad4dcf634eeecda76cb8a5c3d2b53b179025bf5469c76f56ca45f9169400560120f39f526f7faa39486e28ac3cec67594f0d4f3a68c41cc1a9ef6361e3d8f30758469f835f263bfdf95fd5a18a8329302da8759d7931c42c8c63b0e4c64e5a33dab96a800afb3ff2e904b0bb3562ec7dcfdc66910e320c01337648cbf2ef77499c7c4577c651b287303489829bc933a9552acc573824b8d40473a997929ba66f5bdcfcbcf6392ebbabc66125912ef90e78caec77ad10b58bc3896a9a03b2774294f6781a48a26ee5ec7951ad96e8f8584686ca971e774fa5641ea19873255c33078138d1c7560c50d05612594e509f4d8c2511faec328f7ba77fd26bc78c0481910af6afdad43e4fc3b2384dd28e2e88100194926882cc667e71cd0dc54ae95d9ac8a870b517c0da9c3fe16c0f3db5dbe2295cf43b91dd791e237388b16606aa15940903d46ae69abba1529c19bd2dbad777f739662a50d7e4fa06ec1a2275e5edc0c2bee1f2ede893c0842931b5609609fd2ef9b98d5cd7a8b93ea712c8c0f61b05e91286807f018a0afe9f838770e77aa04d980273ccf4d39190e9d7939bab0091d24b3991fa2378df29c851b48a02101eaecb680075df6b453ba0c34a4383e1aa51fe1838374e213cc491d123786428cfcf0bb3deeedf3e27dc30e41e58cd228b09a437bfa758442bf00fdd22554be6eebed74f14e8a7b135f156877537065380096c34466300da94cd0422da33f94a39f9a4cf7899b685aebe43f1d4ee5ff9885c405f4a5c5fd1a5d8923f3728a4bafb5eb17e7e031298006ee37883d6bde885cd7185be4770c775837a242f3b745702f5248bd7a1177fb9048ec33d6dc9daf123b714b1ca024a08be2bd2360298d607f81c5d84134f6bf28a27cc35b2b886b6c741bcff56fb399670e4ad5cb7b971194f51b12292f5137ae96a9db99d54833dfcc15c0a3f62a5446f99a885b82436f5f70926566251285ba7d2f31fc62f9f8226f30046fc12234ab30700b390446cf390a6f7e7cc08accf488febd2243f3ca9e7ccc282fc3e0c1c3f8d4e3034e2687d8c10c06c54c8e2b67498440345aacf28410eef74a16cc397f78e4b3c6b260474de45a1e84e9c482dee331cbfc899b919b8ca57efd968350516e012ff8fd3d86750c8af86fec743dc4fab3627cc7cc6f8d5f7c79e041830630932942fbb7448a46935707249d81b072a815f85ff44ed8025f8d58b760b421a03eb95cc62a58bc32ad9004a0d651448b4a60a20399554e8d6212ce9115342691a7bfc8a844cb2b2183de94432ee54a0eefeac8f1ef9a0a1bc8f40a4797b4cfb2606ec11542fc761b8540632aa527782bcef0f1ea452d221f2fc0be4730ff6afb626634e9986b33bdf2dce281a95c3098dd586d33c7393c55ade2bbf861f27d280595310074063ff9cbbc2470709ab7985331c18429eadb891389579e0f45edfedaa6114728dba08b0e4b16af76a6688e04fe644b2e9e7c2096010de61248427ee9b6e528f39f1098e47ab7900787dc5d5c36e3cf30f0dadc4d49dd3e53c26187fdce02dbb1e030e151132336211c4940da8c1c1a314c2ff5b8b941ad47017e1998e3e3e698b713786e0862ae3d484df028f58ee30c007f98ddf258b3c7825e3c54ef043345f362a23305a24e88677ed085a302fd3abbe093c02a9eeeade6e080868', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('ADk11L6pS3Gc', 'secrets', 2, '\xa11adcb06c1a40152b393233b08fa463bed4f9fdd2bef1d8c35dbe4111c3cc99ab69f17c0276a9483f6060f26a484b7c476243eaeaaddb1cfda98e63', 1790000030000, 1790000630000, NULL);
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-7008-ae25-632e04f3820e', '49ec9223e2918edac62bd5812ba32bd8', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-7026-910f-9a8fc6351acd', '2626fbb89270ea11499ce4744b31ad95', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-700b-a718-7e40f41b8c46', 'cd6cf01568bd725e52caecb1c0c912f6', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7015-ad88-ca52a76f814c', 'edeba67157eb773b1dc77710746512e9', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-702d-9946-675cbb02663a', '30965151880873b3c337d246d11b3c86', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-703e-8c93-4bae19d80d07', '6e5e632a6ff6965f75ac741b3c8860c3', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-704e-ac98-926189c4787a', '5373282b67e8cc4ecde28773f60ed063', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7018-bf5e-0e5f99927985', '8be7caed0e65a16bcd54c978a9cfdc6e', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7027-9c99-1559d043ff7d', '264d0750fc4112fb633201fd9f36c24d', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-7046-b531-284e7a54eb13', '83e921266d21ab6928fe38e34dd1ffde', 'iPhone', 'ios');
INSERT INTO public.sessions VALUES ('01a0c450-6c00-7008-ae25-632e04f3820e', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'client', NULL, '9qbVTnzVe40MsX3-5Gby9HLgiV5wmd3qe4dt6fxMbRw', '', 'pDgUZLg_u5sV', '\xbf7d7c2f868abb4370303ca2d062cdf7', 0, 'PASSKEY', '01a0c450-6c00-7003-a4b8-b0557837b772', NULL, 'pop user mfa', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c450-6c00-7026-910f-9a8fc6351acd', '01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'client', NULL, 'juc8J8CvFMlntyWdIjs7Qh2zZT52PpQDfAHLSJVocuY', '', 'pDgUZLg_u5sV', '\x43a9e440cdb892b155b650127ac0d2fe', 0, 'EMAIL_OTP', '01a0c450-6c00-701d-a7f4-e0829b2ba578', NULL, 'otp', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c450-e130-700e-bb71-633e71361776', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'pages', NULL, NULL, '', 'pDgUZLg_u5sV', '\x9a6cd7f81d04d6feb980a8e633c4d91b', 0, 'PASSKEY', '01a0c450-6c00-7003-a4b8-b0557837b772', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7013-9487-c3c5c7009919', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'server', 'web', NULL, '', 'pDgUZLg_u5sV', '\x7551234ef298913cf4d5277035dacb48', 0, 'PASSKEY', '01a0c450-6c00-7003-a4b8-b0557837b772', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, NULL, NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7015-8590-ca67fa323762', '01a0c450-6c00-7001-bd3e-a23bcd904447', 'openid', 'wiki', NULL, 'openid profile', 'pDgUZLg_u5sV', '\x36b0cdf38bc68afbae2a46a312bbb16f', 0, 'PASSKEY', '01a0c450-6c00-7003-a4b8-b0557837b772', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-700b-a718-7e40f41b8c46', '01a0c45a-0cd8-7001-89f5-36dc8e7eb080', 'client', NULL, 'HSW_ccIiyzAwjN_5Jl7dAm-VFLintp3nvzg5EYIysU8', '', 'ADk11L6pS3Gc', '\x09d6dac5ea3476a44959547a5173e5e9', 0, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7003-b45e-651fcd8480ad', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7015-ad88-ca52a76f814c', '01a0c45a-0cd8-700e-8990-76f27a2f4fbd', 'client', NULL, 'k7YfVCk7DS66EgfAkkR6rAn61AsTZrLGm39qNqdLSRg', '', 'ADk11L6pS3Gc', '\x1808b02bd31b10e0fb87541e8ea306f0', 0, 'GUEST', '01a0c45a-0cd8-7010-88ba-70a2a6c2daa6', NULL, 'pop', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 1);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-702d-9946-675cbb02663a', '01a0c45a-0cd8-7024-9937-308aebbf0983', 'client', NULL, 'M5AGFK2vlZF3NktolWnQbuK-2SmdiH4DJ1MLJhzwRl8', '', 'ADk11L6pS3Gc', '\xeb968b681cf080264009fc61d6b3a0cd', 0, 'OIDC_PROVIDER', '01a0c45a-0cd8-7027-aae8-b4dd76512800', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-703e-8c93-4bae19d80d07', '01a0c45a-0cd8-7033-9078-2af125567244', 'client', NULL, 'AyPRIGquLzBUdfXMxZLzsBgUXdKAGjmwzdP5EVYoHGw', '', 'ADk11L6pS3Gc', '\xe97048d5de42276590df1f11954d2f7e', 0, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-704e-ac98-926189c4787a', '01a0c45a-0cd8-7033-9078-2af125567244', 'client', NULL, 'LxY07_ZDqa5BTwd31xd4c6xAr7_khL93lvNEHT_gJ3E', '', 'ADk11L6pS3Gc', '\x7ea1750b93b4e57073ad99cb05032134', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7057-bb00-83b4945bb54c', '01a0c45a-0cd8-7033-9078-2af125567244', 'pages', NULL, NULL, '', 'ADk11L6pS3Gc', '\xe0108e36624fd7e6262d59fb51ca4b85', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7059-8f31-0e79dfa68a60', '01a0c45a-0cd8-7033-9078-2af125567244', 'openid', 'notes', 'UEin0SPFZLePsoMOEPTFsfMqYIDgssnWxE6YGaNDB5k', 'openid profile email offline_access', 'ADk11L6pS3Gc', '\x0e90b72934995ee67c23350b4c0ea370', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5', NULL, 'otp', 1790000631000, 1790000631000, 1790001232000, 1805553232000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c463-3880-7009-a8c9-4514b59a1531', '01a0c45a-0cd8-7033-9078-2af125567244', 'pages', NULL, NULL, '', 'ADk11L6pS3Gc', '\x9fef9373ee0beeaa468e7a1223fddca0', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5', NULL, 'otp', 1790001232000, 1790001232000, 1790001232000, 1805553232000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c463-3880-700b-a31f-278ceda5a89f', '01a0c45a-0cd8-7033-9078-2af125567244', 'openid', 'reader', NULL, 'openid profile email offline_access', 'ADk11L6pS3Gc', '\x97982ee969b0039689f257c3b3c9399a', 1, 'EMAIL_OTP', '01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5', NULL, 'otp', 1790001232000, 1790001232000, 1790001833000, 1805553833000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c46c-6428-7008-9de3-79537a809adc', '01a0c45a-0cd8-7033-9078-2af125567244', 'pages', NULL, NULL, '', 'ADk11L6pS3Gc', '\x4233fb3c75f81dfeeb37af19bade3a97', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5', NULL, 'otp', 1790001833000, 1790001833000, 1790001833000, 1805553833000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c46c-6428-700a-97d8-6b3f17d76776', '01a0c45a-0cd8-7033-9078-2af125567244', 'openid', 'reader', NULL, 'openid profile email offline_access', 'ADk11L6pS3Gc', '\x59699f7b85db07275ca880cb3c8a0e43', 1, 'EMAIL_OTP', '01a0c45a-0cd8-7039-aa9d-dec3e2e81dc5', NULL, 'otp', 1790001833000, 1790001833000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7018-bf5e-0e5f99927985', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'client', NULL, 'IoAJHVQ99QvPybTxJrM2PL3RgP53flBfPsSf6FIdtwU', '', 'ADk11L6pS3Gc', '\x92c3de746832ee4c33546c8dbfdab144', 0, 'PASSKEY', '01a0c475-8fd0-7013-9695-bb4182ec47cc', NULL, 'pop user mfa', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7027-9c99-1559d043ff7d', '01a0c475-8fd0-7011-921a-7aa46d5422ae', 'client', NULL, 'cQl5koPDa0KDvouMWyGurBYZrB3zhVT9eNFrSnK4mPc', '', 'ADk11L6pS3Gc', '\x5be626b877c0d10d7aa540c5df0e708e', 0, 'EMAIL_OTP', '01a0c475-8fd0-701b-8c72-6e22dab6f50e', NULL, 'otp', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-7046-b531-284e7a54eb13', '01a0c475-8fd0-703c-b863-ba0d86ed7cc7', 'client', NULL, 'a-4uxgcv7RtjTOwm27S55Jc-h_9BExIDFZ5naETRKas', '', 'ADk11L6pS3Gc', '\x2f0cf74a6158d6f37e85b40eb142ac5b', 0, 'APPLE_ID_TOKEN', '01a0c475-8fd0-703e-9da3-6374d15b9bda', NULL, 'fed', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL, 0);
INSERT INTO public.users VALUES ('imported', '679cecad9f2fd1b1b92b7dc3f39a6a84', 'imported@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'imported@example.com', NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c450-6c00-7001-bd3e-a23bcd904447', 'fe31f7f184e55d60765372ee9dee038f', NULL, 0, NULL, 0, 'ada', 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000000000, NULL, NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c450-6c00-7018-b2e2-9da3142ecc6a', 'a4b8e4d209df599c22d1936f608d8b38', 'grace@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'grace@example.com', NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7001-89f5-36dc8e7eb080', '7641b332844171e5df423c943a98ee59', 'd6562275d2@privaterelay.appleid.com', 1, NULL, 0, NULL, 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000631000, 'd6562275d2@privaterelay.appleid.com', NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-700e-8990-76f27a2f4fbd', '0ab12f51a3bf6aaa5da81ea3643540c9', NULL, 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, NULL, NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7018-938d-0e1dd70abdfe', '2d5bae3b17dcb037c8e2f8a4a87a64aa', NULL, 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, NULL, NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7024-9937-308aebbf0983', 'db8874ce0bb2f0471636ed983c3fc52e', 'lin@example.com', 1, NULL, 0, NULL, 'lin', NULL, 'null', NULL, 0, 0, 1790000631000, 'lin@example.com', NULL, NULL, 'null');
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7033-9078-2af125567244', '75e13f279dd05e10221527508a2c6041', 'max@example.com', 1, '+447700900123', 1, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, 'max@example.com', '+447700900123', NULL, 'null');
INSERT INTO public.users VALUES ('01a0c475-8fd0-7011-921a-7aa46d5422ae', '61c3fe0e535cd6727d44b5db45f9e199', 'recovering@example.com', 1, NULL, 0, 'recovering', NULL, NULL, 'null', NULL, 0, 0, 1790002434000, 'recovering@example.com', NULL, NULL, '{"added":["01a0c475-8fd0-702a-a2d3-fdc60576ce3d"],"amr":["otp"],"availableAt":"2026-09-24T14:53:54.000Z","methods":["EMAIL_OTP"],"startedAt":"2026-09-21T14:53:54.000Z"}');
INSERT INTO public.users VALUES ('01a0c475-8fd0-703c-b863-ba0d86ed7cc7', '3853675cd679e2938e2722821d2afa6e', 'unlinked@example.com', 0, NULL, 0, NULL, 'Ada Lovelace', NULL, 'null', NULL, 0, 1, 1790002434000, 'unlinked@example.com', NULL, 1790002434000, 'null');
INSERT INTO public.users VALUES ('blocked', 'd54d4ef303457294981eb2cbda5bee07', NULL, 0, NULL, 0, NULL, 'Zoë "😀"', NULL, '{"tier":3}', NULL, 1, 1, 1790002434000, NULL, NULL, 1790002434000, 'null');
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
