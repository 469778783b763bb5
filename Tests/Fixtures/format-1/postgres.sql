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
    last_verified_at bigint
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
    user_agent text COLLATE pg_catalog."C"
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
    phone_number_key text COLLATE pg_catalog."C"
);
INSERT INTO public.actions VALUES ('01a0c450-6c00-7000-b0f2-7a84985d165d', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'signUp', '01a0c450-6c00-7000-b0f2-7a84985d165d', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000000000, 1790000000000, 'PASSKEY', '01a0c450-6c00-7004-b1bd-3d48eb830518', 'pop user mfa', '01a0c450-6c00-7009-ad1f-09180180d1dc', 0);
INSERT INTO public.actions VALUES ('01a0c450-6c00-701c-9059-6fe14d0dfa7f', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'signUp', '01a0c450-6c00-701c-9059-6fe14d0dfa7f', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000000000, 1790000000000, 'EMAIL_OTP', '01a0c450-6c00-7022-90b3-a2f5fd6b79dc', 'otp', '01a0c450-6c00-702c-8e6c-e6a495137452', 0);
INSERT INTO public.actions VALUES ('01a0c450-e130-700f-a0dd-c3b926a90411', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'signIn', '01a0c450-e130-700f-a0dd-c3b926a90411', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7004-b1bd-3d48eb830518', 'pop user mfa', '01a0c450-e130-7012-9288-7ce504df2105', 0);
INSERT INTO public.actions VALUES ('01a0c450-e130-7015-a8d0-53e56fd9545f', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'signIn', '01a0c450-e130-7015-a8d0-53e56fd9545f', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7004-b1bd-3d48eb830518', 'pop user mfa', '01a0c450-e130-7018-8c4b-d99ee323be20', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7000-90e1-407d8b525104', '01a0c45a-0cd8-7001-b4a5-d15bfc1ddaa1', 'signUp', '01a0c45a-0cd8-7000-90e1-407d8b525104', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","realUserStatus":2}', 1790000631000, 1790000631000, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7003-b412-cc0a53135c4d', 'fed', '01a0c45a-0cd8-700b-aa88-3f4e0d3b0154', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-700e-ada7-9a5c63108f30', '01a0c45a-0cd8-700f-a0b8-d24402fb23cb', 'signUp', '01a0c45a-0cd8-700e-ada7-9a5c63108f30', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'GUEST', '01a0c45a-0cd8-7011-97f5-bcc0c7895793', 'pop', '01a0c45a-0cd8-7016-b701-96fe1ad4e089', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7019-a731-095c7dc97f38', '01a0c45a-0cd8-701a-b786-313a0b8bcb2a', 'signUp', '01a0c45a-0cd8-7019-a731-095c7dc97f38', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'OIDC_PROVIDER', '01a0c45a-0cd8-701d-bd85-b802d2e54964', 'fed', '01a0c45a-0cd8-7023-8c42-93ca0dadce3c', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7029-9707-04cc334df2f0', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'signUp', '01a0c45a-0cd8-7029-9707-04cc334df2f0', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7032-87f1-ad4d08613c6b', 'otp', '01a0c45a-0cd8-7037-b02a-f5b063d1461e', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7041-81f5-9aeb23cf1bc6', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'signIn', '01a0c45a-0cd8-7041-81f5-9aeb23cf1bc6', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7032-87f1-ad4d08613c6b', 'otp', '01a0c45a-0cd8-7048-98c0-93a4800d28c3', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-704b-860a-a72261bfc4a2', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'signIn', '01a0c45a-0cd8-704b-860a-a72261bfc4a2', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7032-87f1-ad4d08613c6b', 'otp', '01a0c45a-0cd8-7052-bf44-0f298556bf35', 0);
INSERT INTO public.actions VALUES ('01a0c463-3880-7002-aec9-c12394932b66', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'signIn', '01a0c463-3880-7002-aec9-c12394932b66', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790001232000, 1790001232000, 'EMAIL_OTP', '01a0c45a-0cd8-7032-87f1-ad4d08613c6b', 'otp', '01a0c463-3880-7009-8859-25bf414ac83c', 0);
INSERT INTO public.actions VALUES ('01a0c46c-6428-7002-91a4-5ded9b8220c3', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'signIn', '01a0c46c-6428-7002-91a4-5ded9b8220c3', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790001833000, 1790001833000, 'EMAIL_OTP', '01a0c45a-0cd8-7032-87f1-ad4d08613c6b', 'otp', '01a0c46c-6428-7009-97b6-64c473efb7a3', 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7002-91ee-8673c2fd24f1', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'withdraw', '01a0c475-8fd0-7002-91ee-8673c2fd24f1', 'backend', 'REVIEW_REQUIRED', '{"custom":{"amount":5000},"ruleIDs":["large"]}', 1790002434000, 1790002434000, NULL, NULL, '', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7004-8569-368f20e11855', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'view', '01a0c475-8fd0-7004-8569-368f20e11855', 'backend', 'CHALLENGE_SUCCEEDED', '{"deviceID":"tablet"}', 1790002434000, 1790002434000, 'PASSKEY', '01a0c450-6c00-7004-b1bd-3d48eb830518', 'pop user mfa', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-700a-aa6c-f7e68b21f8b9', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'transfer', 'consumed', 'backend', 'CHALLENGE_SUCCEEDED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}]}', 1790002434000, 1790002434000, 'PUSH', '01a0c450-6c00-700d-a345-9727ba3da08f', 'pop user mfa', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7018-b81e-c9383e631713', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'transfer', '01a0c475-8fd0-7018-b81e-c9383e631713', 'backend', 'CHALLENGE_REQUIRED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}]}', 1790002434000, 1790002434000, NULL, NULL, '', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c475-8fd0-7022-90ba-e1d0b3372da7', '01a0c475-8fd0-7023-90ba-55bacd61aff2', 'signUp', '01a0c475-8fd0-7022-90ba-e1d0b3372da7', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","realUserStatus":2}', 1790002434000, 1790002434000, 'APPLE_ID_TOKEN', '01a0c475-8fd0-7025-916f-df7b8a0a2b08', 'fed', '01a0c475-8fd0-702d-a95a-c9954cb68a8c', 0);
INSERT INTO public.admin_invitations VALUES ('\x455982fd48e541ae8cee89cfa0a3b64630181e93ab0fe7bc051af91d33e7a0b9', 'second', 1790003334000);
INSERT INTO public.admin_sessions VALUES ('\xdfd2c08509ac1161529fbc412905ec227ded2ff90818b495bb8b7dad78fde049', '01a0c450-e130-7021-bb2b-6542558fe563', 1790028830000);
INSERT INTO public.admins VALUES ('01a0c450-e130-7021-bb2b-6542558fe563', 'root', '\xe964c25b0e2af83222b7c6f6b982aacc64aaa564', '\xa5010203262001215820ec238292042d95540ec40aabe09e4cbb8fa434dd137efdacf3879e0c77dcb3f3225820147f66d1e690c90b3a157001f4f1bd5fd709827dd2681fe36782c109e353575d', '\xf8add3f0204065eba9c8771942b0bc23', 0, 1, 1790000030000, 1790000030000);
INSERT INTO public.apple_accounts VALUES ('01a0c45a-0cd8-7003-b412-cc0a53135c4d', NULL, 1790087031000);
INSERT INTO public.approvals VALUES ('push_-1RNB8eigTV9q7wp6msypw4811-50xt3', 'PUSH', '01a0c450-6c00-7001-ba95-dfe49b942e30', '\x7b2261757468656e74696361746f724944223a2230316130633435302d366330302d373030642d613334352d393732376261336461303866222c2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226e756d626572223a223731222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633437352d386664302d373030612d616136632d663765363862323166386239222c22757365724944223a2230316130633435302d366330302d373030312d626139352d646665343962393432653330227d7d7d', '\x6b7173394f32504f32584a6c3a5bcdae663382f554eaa9e62c9c31bc4c9262efa7e1298e2665bfbf80a91592ccf7d6f650bfb921ce5a71aff752dad412f869b6d476fff00ce1c479ec81b3d201c622ba1ee1a3f11f5bb3e5540258e0ceba104ea10642fa30479c98c1258b7087f1cbfed45df20872308ca58c738e5eab409d6c0aa93bca4bf10814cccc0c5318671ca50dfd69d524f6ee1cefe1c39087ead37fd10e192708c8d3fb5ff57b930423139da2cc27399cedec632bfbebb3dc439b5e7efeb9505b68b181259f56aa6caa21c30e2f59dab78e991dbf081f76c230f51110986c8db8dd3b0a54d3b66d24f5d5996dff0504ddc6dc7525760f467c6d3f5d21a3fd487e05d2751484d09455e51a9ce9274066ca311476671470d475289d35bf22c191a1c9a7739f2c0a61ce29722911d82c1158ae4bc4004d6c04989ef689ec84b60336622e61583664e2a74ba8f8a1fd66bd5d7bf8d830fefea610f932e577f2bd0caa3401135ac74c943f06c3df69e2167f80272769918e9c629c8b80932c9598043d64fff806d403961142e15710e4af532d6750e6686a18711f48974a694763e26651d994d6a2553974eafbe1c6d0bfe70d7e0901c8fb420d5b4e1347db1dcfd46ef048d7f62b34b103878435ef2a1f1a155d70deb1f1c7f2a91d8d1703fb4de84b0eba6e89bd894b8534966e41341e1cb734940d84bfd325ef679d739d090875bae59b1acff04235df8a24975a6cbce4124797b669ead76f1c649c72e9a08c5644fe136cceaf9977e1cd3fdc016f1e05c99ea0f7f2584455225736f0f98bd650265b503cae000a5be43eb9e12068b7da33b695fa1a458434f94a77609207e1c67706f5a93fbad4602540f2357dd4af16830ebba9aaf6d5e9bed3e2d604e3b558d63e4909ec41afe50c5dd0823f57e2064d53c35c4ea6cb4c9799ec6601225f644e2cca9b12433537bd6420092b8120b50cbfd85079fc4bf395047924eb4ccb9bcff02a539329498fe1589dc249194405307e1121d5f71d4af486f6d4989406f85e55b649ab29443c61dfba85f108d31bd99175a0c47b9da38378eb88afbe3d79dc61b3b4db1150c70914d3bb93b53d91ffc7596a0414b729b26da4ad658eddbec97dcc17393ae99dccbd3f162420fc75d3a2272eae2d09ece2d806f2a18e77d370433b9e8be508205c28f91b50b806f3f09529190b5565f3ae0d7d02c758fccfb63c920a9476fa72e05f925475c7c6374af74e614e7af60283d848ac80b0b3f3bec4ddfdbc18ae1187b829a9d94b9edb0dc26fc8f10120b1cb5d', 1790002734000);
INSERT INTO public.approvals VALUES ('push_ZOcxERRGJ8JfbylUpjlpq75b7IoyaLpL', 'PUSH', '01a0c450-6c00-7001-ba95-dfe49b942e30', '\x7b2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226e756d626572223a223631222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633437352d386664302d373031382d623831652d633933383365363331373133222c22757365724944223a2230316130633435302d366330302d373030312d626139352d646665343962393432653330227d7d7d', NULL, 1790002734000);
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7002-9c9b-12916a283e3c', '', 'server.imported', 1790000000000, 'command', NULL, NULL, '{"added":"1","extended":"0"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7005-b6bd-20b1a75f28be', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7006-93e3-d03c55438f69', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7004-b1bd-3d48eb830518","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7007-913a-2bc1baa2f86d', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'action.passed', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-7000-b0f2-7a84985d165d","origin":"signUp","userAuthenticatorId":"01a0c450-6c00-7004-b1bd-3d48eb830518","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-700a-bc7d-31089563a146', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'session.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c450-6c00-7000-b0f2-7a84985d165d","sessionId":"01a0c450-6c00-7009-ad1f-09180180d1dc"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-700f-8bee-834e26695237', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-700d-a345-9727ba3da08f","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7014-a3d1-dca58bdacd1f', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7012-8407-0af7dc051a11","verificationMethod":"QR_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7019-a9b3-b99c10a8c70a', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7017-8d9a-86faa6b11415","verificationMethod":"IN_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7021-b905-360af4699b21', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7023-be93-99fb4c8e7314', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7022-90b3-a2f5fd6b79dc","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7024-b644-a366d65f2dde', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'user.updated', 1790000000000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7025-89ec-ae625c68c8e2', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'action.passed', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-701c-9059-6fe14d0dfa7f","origin":"signUp","userAuthenticatorId":"01a0c450-6c00-7022-90b3-a2f5fd6b79dc","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7029-81c3-66d98e023778', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7028-bbf2-98f56c300be0","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-702d-980a-703fb724e363', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'session.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c450-6c00-701c-9059-6fe14d0dfa7f","sessionId":"01a0c450-6c00-702c-8e6c-e6a495137452"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7002-981a-8238cdec3b61', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-702e-babc-fcc5c5384437","verificationMethod":"AUTHENTICATOR_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7008-ab0e-f122398427ec', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-7007-94f3-774d54ae01e4","verificationMethod":"SECURITY_KEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-700c-99cb-722a2308b278', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-700b-8aae-067231a7dd69","verificationMethod":"RECOVERY_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7010-a86b-ca99ed212316', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-700f-a0dd-c3b926a90411","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7004-b1bd-3d48eb830518","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7013-a2e8-a1feb22b1487', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c450-e130-700f-a0dd-c3b926a90411","sessionId":"01a0c450-e130-7012-9288-7ce504df2105"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7016-a804-5dfee996e998', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-7015-a8d0-53e56fd9545f","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7004-b1bd-3d48eb830518","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7019-8317-03db59272f49', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'session.created', 1790000030000, 'backend', '127.0.0.1', NULL, '{"channel":"server","idempotencyKey":"01a0c450-e130-7015-a8d0-53e56fd9545f","sessionId":"01a0c450-e130-7018-8c4b-d99ee323be20"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701d-8f7d-11651760cd51', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"wiki","sessionId":"01a0c450-e130-701b-80f8-8248b791dd6e"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701f-8106-72ec2c5763ef', '', 'admin.invited', 1790000030000, 'command', NULL, NULL, '{"name":"root"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7023-99a7-576402a8aac3', '', 'admin.created', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-7021-bb2b-6542558fe563"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7024-9149-28da7db9df4c', '', 'admin.signed_in', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-7021-bb2b-6542558fe563"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7026-8e32-cdd6c7078ff8', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"activeAt":"2026-09-21T14:23:50.000Z","key":"signing"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7028-96cf-26d671024dbd', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"master"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-702a-9419-5006f181e672', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"secret","step":"begun"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7004-a8e6-8de5493bcc9a', '01a0c45a-0cd8-7001-b4a5-d15bfc1ddaa1', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7005-a5a0-7463656cf964', '01a0c45a-0cd8-7001-b4a5-d15bfc1ddaa1', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7003-b412-cc0a53135c4d","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7006-86d3-d182488004af', '01a0c45a-0cd8-7001-b4a5-d15bfc1ddaa1', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7000-90e1-407d8b525104","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7003-b412-cc0a53135c4d","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7007-a7a7-6d9b162730fb', '01a0c45a-0cd8-7001-b4a5-d15bfc1ddaa1', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-700c-a31a-10b07d4875d7', '01a0c45a-0cd8-7001-b4a5-d15bfc1ddaa1', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7000-90e1-407d8b525104","sessionId":"01a0c45a-0cd8-700b-aa88-3f4e0d3b0154"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7012-bcdc-837acb814ccd', '01a0c45a-0cd8-700f-a0b8-d24402fb23cb', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7013-8df6-f08a52219c29', '01a0c45a-0cd8-700f-a0b8-d24402fb23cb', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7011-97f5-bcc0c7895793","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7014-b166-5300674ba389', '01a0c45a-0cd8-700f-a0b8-d24402fb23cb', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-700e-ada7-9a5c63108f30","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7011-97f5-bcc0c7895793","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7017-8e3a-1203afea8b72', '01a0c45a-0cd8-700f-a0b8-d24402fb23cb', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-700e-ada7-9a5c63108f30","sessionId":"01a0c45a-0cd8-7016-b701-96fe1ad4e089"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701e-99fd-bead66f6ee6d', '01a0c45a-0cd8-701a-b786-313a0b8bcb2a', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701f-a0f8-054d88967917', '01a0c45a-0cd8-701a-b786-313a0b8bcb2a', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-701d-bd85-b802d2e54964","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7020-9025-f9c932658280', '01a0c45a-0cd8-701a-b786-313a0b8bcb2a', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7019-a731-095c7dc97f38","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-701d-bd85-b802d2e54964","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7021-ad32-46f70acae371', '01a0c45a-0cd8-701a-b786-313a0b8bcb2a', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7024-ba70-5d5d280096b5', '01a0c45a-0cd8-701a-b786-313a0b8bcb2a', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7019-a731-095c7dc97f38","sessionId":"01a0c45a-0cd8-7023-8c42-93ca0dadce3c"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7027-aca9-f88e834ec523', '01a0c45a-0cd8-701a-b786-313a0b8bcb2a', 'authenticator.created', 1790000631000, 'backend', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7026-8bd6-1d3996a14e1e","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7031-be28-88a3f5581045', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7033-967d-3df977f00b56', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7032-87f1-ad4d08613c6b","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7034-abd7-55d59470c7c9', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7035-a454-a6a915f3c9d6', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7029-9707-04cc334df2f0","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7032-87f1-ad4d08613c6b","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7038-9334-b19ec961d5b5', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7029-9707-04cc334df2f0","sessionId":"01a0c45a-0cd8-7037-b02a-f5b063d1461e"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703e-bf83-75fdbd636595', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-703a-8c04-070205340975","verificationMethod":"SMS"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7040-a77b-23b124d8b8c5', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"phoneNumber phoneNumberVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7046-beec-a39421a42fd6', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-7041-81f5-9aeb23cf1bc6","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7032-87f1-ad4d08613c6b","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7049-b31f-ba0a9c76d935', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7041-81f5-9aeb23cf1bc6","sessionId":"01a0c45a-0cd8-7048-98c0-93a4800d28c3"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7050-84f2-5c5cddd77e7c', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-704b-860a-a72261bfc4a2","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7032-87f1-ad4d08613c6b","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7053-9937-a17badbf3c36', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c45a-0cd8-704b-860a-a72261bfc4a2","sessionId":"01a0c45a-0cd8-7052-bf44-0f298556bf35"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7057-aefa-51ac46d061f3', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"notes","sessionId":"01a0c45a-0cd8-7055-94ff-9fd70d19f9d0"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7007-8da2-40a6480507d8', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'action.passed', 1790001232000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c463-3880-7002-aec9-c12394932b66","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7032-87f1-ad4d08613c6b","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700a-80e5-f1a4698ca8ac', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'session.created', 1790001232000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c463-3880-7002-aec9-c12394932b66","sessionId":"01a0c463-3880-7009-8859-25bf414ac83c"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700e-92c8-096cd55cbec3', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'session.created', 1790001232000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"reader","sessionId":"01a0c463-3880-700c-89be-e21f3da8c03d"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-7007-980c-fc559507318b', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'action.passed', 1790001833000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c46c-6428-7002-91a4-5ded9b8220c3","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7032-87f1-ad4d08613c6b","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-700a-af81-b0e8e96ff22e', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'session.created', 1790001833000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c46c-6428-7002-91a4-5ded9b8220c3","sessionId":"01a0c46c-6428-7009-97b6-64c473efb7a3"}');
INSERT INTO public.audit_events VALUES ('01a0c46c-6428-700e-a746-a40d6b3b9378', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'session.created', 1790001833000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"reader","sessionId":"01a0c46c-6428-700c-a70c-8f014c56cdf0"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7003-9883-0ea1494eac72', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"withdraw","idempotencyKey":"01a0c475-8fd0-7002-91ee-8673c2fd24f1","origin":"backend","state":"REVIEW_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7005-a926-ca5fa28979ed', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c475-8fd0-7004-8569-368f20e11855","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7009-a76b-13e125e97c12', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c475-8fd0-7004-8569-368f20e11855","origin":"backend","userAuthenticatorId":"01a0c450-6c00-7004-b1bd-3d48eb830518","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700b-8afa-e6f27d1e5df6', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700e-9f1b-28438bd52aeb', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'action.push_sent', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7014-9030-4781842ec6d7', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","userAuthenticatorId":"01a0c450-6c00-700d-a345-9727ba3da08f","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7017-9659-d4c4e43f68a6', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'action.consumed', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7019-927f-126f58b6ade8', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'action.started', 1790002434000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c475-8fd0-7018-b81e-c9383e631713","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-701b-8b9a-fed3d58f589e', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'action.push_sent', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c475-8fd0-7018-b81e-c9383e631713","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7021-96ec-ac78ecc7d37b', '', 'admin.invited', 1790002434000, 'command', NULL, NULL, '{"name":"second"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7026-bc01-003ce4e41401', '01a0c475-8fd0-7023-90ba-55bacd61aff2', 'user.created', 1790002434000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7027-8852-e32d3dcd0722', '01a0c475-8fd0-7023-90ba-55bacd61aff2', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7025-916f-df7b8a0a2b08","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7028-8b14-9f1864e89375', '01a0c475-8fd0-7023-90ba-55bacd61aff2', 'action.passed', 1790002434000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c475-8fd0-7022-90ba-e1d0b3372da7","origin":"signUp","userAuthenticatorId":"01a0c475-8fd0-7025-916f-df7b8a0a2b08","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7029-89fd-1a8e80e768c3', '01a0c475-8fd0-7023-90ba-55bacd61aff2', 'user.updated', 1790002434000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-702e-9cee-d1b78e7acf64', '01a0c475-8fd0-7023-90ba-55bacd61aff2', 'session.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c475-8fd0-7022-90ba-e1d0b3372da7","sessionId":"01a0c475-8fd0-702d-a95a-c9954cb68a8c"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7033-9656-312e67e26b98', '01a0c475-8fd0-7023-90ba-55bacd61aff2', 'authenticator.created', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7032-a915-3ac871a46d28","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7005-b0fe-bd86600a2d64', '01a0c475-8fd0-7023-90ba-55bacd61aff2', 'authenticator.deleted', 1790002434000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c475-8fd0-7025-916f-df7b8a0a2b08","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-7008-8010-a5a692d305b7', 'blocked', 'user.created', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700a-b355-aba3604caa5f', 'blocked', 'user.updated', 1790002434000, 'backend', '127.0.0.1', NULL, '{"fields":"displayName custom"}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700b-b4d2-3e09efda5bc0', 'blocked', 'user.blocked', 1790002434000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c475-8fd0-700c-8ae3-c474c76388df', 'blocked', 'session.ended', 1790002434000, 'backend', '127.0.0.1', NULL, '{"count":"0","reason":"user_blocked"}');
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7000-a744-ff390cfd5e33', 'imported', 'EMAIL_OTP', NULL, 'imported@example.com', NULL, 'null', NULL, 1790000000000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7001-a1ed-00cd673fc06c', 'imported', 'PASSWORD', NULL, NULL, NULL, 'null', '\x42514875574241796c5358383adffd7210c020955d13b40020faece5ae8a86d081622d248bb51d634ba6574eb3e650f93f383139a66814a57fb8b84e23d09c884e6024d7f0d7c342146c562fbafdc44ba67e39c9545b0f36c49d79a8774bb53220ae5467dce4948ac1', 1790000000000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7004-b1bd-3d48eb830518', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790000000000, 1790002434000);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-700d-a345-9727ba3da08f', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'PUSH', NULL, NULL, 'device:PUSH:e452c6b5169471ac317695f7e6ea3050e2e69c185031a2e42eb1c9d30a6de716', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEPilF62bCMlAV2sQs2i4iwR3lXcS+DjLqSzPvYDNWcymIHEGV+QSFd9w24s+xajrAZPRWZmkfzML+MCAVPBEaEA=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":1,"environment":"development","point":"BFvuoiSsjnevHa0SFJpImKjGCA89Hf5wMMhrh9soAXiUSZxCbOvO34wHO6VgDvL6EebMCQ+qw7Vmmj3yRNzAtA4=","receipt":"c2ltdWxhdGVk"},"device":{"id":"8c9d5f711e8a4ab9db5cbb93676684bb","name":"iPhone","platform":"ios"},"polls":1,"protection":"BIOMETRICS","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAECkxqV7+I7zpnABUaUn7rubdJBwdY3yAlTDpxBjvc2wtPNLVzJIpOeZ8Dhpua2B7jLtbhD2XVH6uZ+YjRr0BN9Q=="},"push":{"environment":"sandbox","registeredAt":"2026-09-21T14:13:20.000Z","token":"0707070707070707070707070707070707070707070707070707070707070707","topic":"dev.latchkey.demo"}}', NULL, 1790000000000, 1790002434000);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7012-8407-0af7dc051a11', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'QR_CODE', NULL, NULL, 'device:QR_CODE:263b500aba9bced0987cc5d7ebf5d8f733fdcb4d2d24abc75335ea0e22287320', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEa5uWWKdwkRvb0TQu23s3NIgXAIsn/F7GEuzE3NtSpYvbfAYxRgUVKMTGaxYiIOlk13hCJWKjYc6gjxnNCEryOA=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BIjsum9/Qg/Z/PJmRQ/YtfUPYs8oKo9RXeV2Kft0/+/HbgaSZ1BUyNOE0JOTIWTk8zVz00wg7UrhYNCyMtstyD8=","receipt":"c2ltdWxhdGVk"},"device":{"id":"8c9d5f711e8a4ab9db5cbb93676684bb","name":"iPhone","platform":"ios"},"polls":0,"protection":"NONE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE6WjxjRq3c9dHv5g1kILaP3gXort207ab2eTMUIp0VNEUXvGMt34IFy0Wd+VpMEeLhpq0oz2NuLmlvdHJXIiiAA=="}}', NULL, 1790000000000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7017-8d9a-86faa6b11415', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'IN_APP', NULL, NULL, 'device:IN_APP:f9a83c82b03a42db77e98f6aa6469153ec38163bae61d674e2c3c163afe657ca', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAExRL5RBXhbKsv7FjTwTVv2jrEgrJb06YiUwyD+G4HMHiES5LOmYHQLi0slb9M71ul3Wl5O3DJysq3yJVb+twnMw=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BHOBcAaITvahyIYuNVRnP54EQiLl2WRM6ChdH4vC/uepVD+tVRF0y8k0vKZqsjLcztdb4A8oqZmliHw4fARkwCU=","receipt":"c2ltdWxhdGVk"},"device":{"id":"8c9d5f711e8a4ab9db5cbb93676684bb","name":"iPhone","platform":"ios"},"polls":0,"protection":"BIOMETRICS_OR_PASSCODE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEh8S996L57NHKqzep3tqEBTVaxm6pMAQb9MhPBqD84vB0i6MvvUZyLx6OHNbJO2Cmj2V6Y5FiRY0F+Oqd5HGyYg=="}}', NULL, 1790000000000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7022-90b3-a2f5fd6b79dc', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'EMAIL_OTP', NULL, 'grace@example.com', NULL, 'null', NULL, 1790000000000, 1790000000000);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7028-bbf2-98f56c300be0', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'PASSWORD', NULL, NULL, NULL, 'null', '\x42514875574241796c5358383a1d6d8f7373f2570199bd547e725d3c1d057685b3147bc30d86ef2707cf6aae5f92c12c9a019805ae2d593bfc368ec8b0050968b022379c5f80d63ecc376c4e6aa5102f0b76efa6645eca22963bda9ad0120b6d79592b500df391c235f187c8879b98ec94afb3109eb29d6c59eac7077b735450b86c3c1ff37be94ba44063e47a19', 1790000000000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-702e-babc-fcc5c5384437', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'AUTHENTICATOR_APP', NULL, NULL, NULL, 'null', '\x42514875574241796c5358383a77381a46fde88e3c1c69e42ae6afba7d4c9a5960a1bb0df52479213335685989019229ddcaa48f388acb9d829cbbf5d016133a60ac88bff23a5f3311d01fdebb9a6419c5ade37d2c99de12de7930a0b60a65c943c77072b6e56ff9569faa9a1f8ddf2e7e9a25c276537c73', 1790000030000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-7007-94f3-774d54ae01e4', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'SECURITY_KEY', NULL, NULL, NULL, 'null', NULL, 1790000030000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-700b-8aae-067231a7dd69', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'RECOVERY_CODE', NULL, NULL, NULL, 'null', '\x42514875574241796c5358383a20b3f597078e8966099766501b8b00460c29cc82f4feac44442fd510d3fbf4df14e16a4d706a6b26e3b7cfab38cb33dcf5a8341491f8b642e2392299eeb3d4b51be4e705125cea2459666ca6fd6274ee4887236541e68abfa7916249a77cfd47056064be20ba5a8539e7285d4ef5af240dcb49a97eeec02989a436245a0ee842263d20be272062b44afb8faf09620b26831de182177b7d82f5573f9b19e3125f913cbaf471de23a34844b29ae9343f154db586a8a3bfed1c9b48bfd1842985b8cfaeea31a041c035b4cfc36ee48fdfc3e13913469fbddeea5ae666b5f82b2a74312d31eb83191eb494bcae011b54c6c3d67d92f339be6d0b90755234c9c9f2c0fc20d171fb4486268dca86e9414275bd0a20a4ea3d415ad530ccb8c7bdc091d255e5506e982b2187512bed8411636aad1f6cbe9c460bfdbde11c7dc48493fb69280ad2efd3b7f239a6b21437876a5dfffb357d6a7f05e048c2764d75b4b09b700a7054841fbc38d1ca924d3207c27885eb33c88bf1a109edc44b78e00eabbdc963a3e20dfd7e91ccb8df5241176301832666ea395049cdcbf0120ee52c95bd8e5d8681e81b9bb8e07e47fb756edf21e61cc9fc4492f138df3da15b127d7bff7fa8fef902c0890af25c84598e83735419a72cf53abfbf28f1fd9b1c34294269ac7c4a9944b3ddf2aec4', 1790000030000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7003-b412-cc0a53135c4d', '01a0c45a-0cd8-7001-b4a5-d15bfc1ddaa1', 'APPLE_ID_TOKEN', NULL, NULL, 'apple:001234.1df6528d1cf7098f1e9aa1c328abd23b.0042', '{"consentedAt":"2026-09-21T14:23:51.000Z","email":"d6562275d2@privaterelay.appleid.com","isPrivateEmail":true,"realUserStatus":2}', '\x6b7173394f32504f32584a6c3a4d6d85fa9d4f21ec857d12283a6b5a1cc8a68b171c1d77ce9345378eefc6cfdf26375f66646d8ddf98d656d332dd567a704c704a2e09a6229daa41015e8a1890876787867ecdd9d2df27d226d862469b121cc87a365ccba2a05411eb414dc6903316e429af4acb46bf65b0d3eb58dc4b42806d21b24e8d7ff3e770cf4033316379db94028b8f4035bed4d4bc56b0ecdde5a790af895c7b63264703e078f27cdfab0a6ae02a1a40771d1d72', 1790000631000, 1790000631000);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7011-97f5-bcc0c7895793', '01a0c45a-0cd8-700f-a0b8-d24402fb23cb', 'GUEST', NULL, NULL, 'guest:CREPAEN0nPmZwEX1xaRU8-ApJfecMJycZIyKLxfCdR4', 'null', NULL, 1790000631000, 1790000631000);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-701d-bd85-b802d2e54964', '01a0c45a-0cd8-701a-b786-313a0b8bcb2a', 'OIDC_PROVIDER', NULL, NULL, 'github:42', '{"email":"lin@example.com","name":"GitHub","provider":"github"}', NULL, 1790000631000, 1790000631000);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7026-8bd6-1d3996a14e1e', '01a0c45a-0cd8-701a-b786-313a0b8bcb2a', 'OIDC_PROVIDER', NULL, NULL, 'oidc:https://localhost/acme lin at acme', '{"name":"acme","provider":"acme"}', NULL, 1790000631000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7032-87f1-ad4d08613c6b', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'EMAIL_MAGIC_LINK', NULL, 'max@example.com', NULL, 'null', NULL, 1790000631000, 1790001833000);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-703a-8c04-070205340975', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'SMS', NULL, '+447700900123', NULL, 'null', NULL, 1790000631000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c475-8fd0-7032-a915-3ac871a46d28', '01a0c475-8fd0-7023-90ba-55bacd61aff2', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790002434000, NULL);
INSERT INTO public.codes VALUES ('01a0c475-8fd0-701c-8504-351229fb22a1:EMAIL_OTP', 'iNicsRRtmvn7ShoDn66UbVfw', NULL, 'kqs9O2PO2XJl', '\x7b22616374696f6e436f6465223a227369676e496e222c2261646472657373223a7b2274657874223a226d6178406578616d706c652e636f6d227d2c22637265617465644174223a22323032362d30392d32315431343a35333a35342e3030305a222c226964656d706f74656e63794b6579223a2230316130633437352d386664302d373031632d383530342d333531323239666232326131222c226973436f6e6669726d6564223a66616c73652c226d6574686f64223a22454d41494c5f4f5450222c226f726967696e223a7b22697041646472657373223a223132372e302e302e31227d2c22707572706f7365223a7b227369676e496e223a7b7d7d7d', 1790003034000);
INSERT INTO public.consumptions VALUES ('01a0c475-8fd0-700a-aa6c-f7e68b21f8b9', 1790002434000);
INSERT INTO public.counters VALUES ('sign-ups:site:127.0.0.1', 7, 1790003600000);
INSERT INTO public.counters VALUES ('sign-ups', 7, 1790003600000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000600000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790086400000);
INSERT INTO public.counters VALUES ('mail:anonymous:site:127.0.0.1', 7, 1790003600000);
INSERT INTO public.counters VALUES ('mail:anonymous', 7, 1790003600000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790000300000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790086400000);
INSERT INTO public.counters VALUES ('address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000001000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:app:user:01a0c450-6c00-701d-a55e-646d7cd722c3', 0, 1790000330000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:app:user:01a0c450-6c00-701d-a55e-646d7cd722c3', 0, 1790086430000);
INSERT INTO public.counters VALUES ('subject:eNzMCJZB36Dnnh-dQ3A8gA', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:6MF4ntbMXkCir2kvAJRD1Q', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:3nHiR0ddfZ4JQTxNany2Rw', 1, 1790000632000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 1, 1790003034000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:Ddk9j1fXI6K3l7PNJU0KZw', 6, 1790087031000);
INSERT INTO public.counters VALUES ('address:Ddk9j1fXI6K3l7PNJU0KZw', 1, 1790001834000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:user:01a0c45a-0cd8-702a-abcd-5d546ab6603f', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sms:open', 1, 1790087031000);
INSERT INTO public.counters VALUES ('sms', 1, 1790087031000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:phone:user:01a0c45a-0cd8-702a-abcd-5d546ab6603f', 0, 1790000931000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 0, 1790000931000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:phone:user:01a0c45a-0cd8-702a-abcd-5d546ab6603f', 0, 1790087031000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 0, 1790087031000);
INSERT INTO public.counters VALUES ('address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790000632000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790002133000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790087031000);
INSERT INTO public.counters VALUES ('pushes:01a0c450-6c00-7001-ba95-dfe49b942e30', 2, 1790003034000);
INSERT INTO public.counters VALUES ('subject:UK8M9FAive4y5RjrbOr_Gw', 2, 1790002435000);
INSERT INTO public.daily_attempts VALUES (20717, 'EMAIL_OTP', 'sign_in', 5);
INSERT INTO public.daily_attempts VALUES (20717, 'PASSKEY', 'sign_in', 3);
INSERT INTO public.daily_attempts VALUES (20717, 'APPLE_ID_TOKEN', 'sign_in', 2);
INSERT INTO public.daily_attempts VALUES (20717, 'EMAIL_MAGIC_LINK', 'sign_in', 1);
INSERT INTO public.daily_attempts VALUES (20717, 'GUEST', 'sign_in', 1);
INSERT INTO public.daily_attempts VALUES (20717, 'OIDC_PROVIDER', 'sign_in', 1);
INSERT INTO public.daily_attempts VALUES (20717, 'PASSKEY', 'step_up', 1);
INSERT INTO public.daily_attempts VALUES (20717, 'PUSH', 'step_up', 1);
INSERT INTO public.evidence VALUES ('01a0c475-8fd0-700a-aa6c-f7e68b21f8b9', '{"appAttest":{"appId":"TEAMID1234.dev.latchkey.demo","assertion":"omlzaWduYXR1cmVZAEcwRQIgOmpmjs97b3I6ztBwv3SBZjv9+WpIggeBuCwX9E/lTEUCIQDQRxMIhmovuOaNPh3y0fkPS4RECz63Zrfyn3LnyQ5lGnFhdXRoZW50aWNhdG9yRGF0YVkAJePiFF4CjDOEBE+Iaqo2PCzGLleKRsm4+Jarept/9PxFQAAAAAE=","environment":"development","publicKey":"BFvuoiSsjnevHa0SFJpImKjGCA89Hf5wMMhrh9soAXiUSZxCbOvO34wHO6VgDvL6EebMCQ+qw7Vmmj3yRNzAtA4="},"keyProtection":"BIOMETRICS","publicKey":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEPilF62bCMlAV2sQs2i4iwR3lXcS+DjLqSzPvYDNWcymIHEGV+QSFd9w24s+xajrAZPRWZmkfzML+MCAVPBEaEA==","recordedAt":"2026-09-21T14:53:54.000Z","signature":"MEQCIAbGg/j37/k0dZik0988vJ91SehYgHLiu/cYd/U5M7UfAiB3QShcZ5W3VJb4BOzbvb8aqnDMELiVw2TESSyvKn4mfg==","statement":"eyJhY3Rpb25Db2RlIjoidHJhbnNmZXIiLCJjaGFsbGVuZ2VJZCI6InB1c2hfLTFSTkI4ZWlnVFY5cTd3cDZtc3lwdzQ4MTEtNTB4dDMiLCJkZWNpc2lvbiI6ImFwcHJvdmUiLCJkZXRhaWxzIjpbeyJsYWJlbCI6IkFtb3VudCIsInZhbHVlIjoiNTAwLjAwIEVVUiJ9LHsibGFiZWwiOiJUbyIsInZhbHVlIjoiWm/DqyJ9XSwiaWRlbXBvdGVuY3lLZXkiOiJjb25zdW1lZCIsImlzc3VlciI6Imh0dHBzOi8vbG9jYWxob3N0IiwidHlwZSI6ImxhdGNoa2V5LmFwcHJvdmFsLnYxIiwidXNlcklkIjoiMDFhMGM0NTAtNmMwMC03MDAxLWJhOTUtZGZlNDliOTQyZTMwIn0=","userAuthenticatorId":"01a0c450-6c00-700d-a345-9727ba3da08f","verificationMethod":"PUSH"}');
INSERT INTO public.facts VALUES ('rp_id', 'localhost');
INSERT INTO public.latchkey_migrations VALUES (1);
INSERT INTO public.marks VALUES ('\x6395b746bb5b1674bd801b470a1b3b72c06e7816197719124d939d848f457d70', 1790000300000);
INSERT INTO public.marks VALUES ('\xcaf997f26288e52ce25c2c860d86b81441995c3bf20bf31ffdaf4433648069bd', 1790000600000);
INSERT INTO public.marks VALUES ('\x0c3fe746a5b8a9304292da80bf7c5872bc9c88bd6d2650578194b57136676ddc', 1790000120000);
INSERT INTO public.marks VALUES ('\xa8e49f3cbf9b2cefcc2566719d31cb9fe0cb3619bd448db128158a9ef597243a', 1824560000000);
INSERT INTO public.marks VALUES ('\xd6f8a846a5d8b865612055c9f831e690b59d2752b70de3ccdaa0083116af4dd5', 1824560000000);
INSERT INTO public.marks VALUES ('\x381d94500b87b4b149ac95ea7c7fc007fb17ce53571e14ce5bda20165e4a4e31', 1824560000000);
INSERT INTO public.marks VALUES ('\x94d8ef65923b590ed746b461decf29c31e4901c378d027e36e0ee978c8c2ffe8', 1790000120000);
INSERT INTO public.marks VALUES ('\x5b4786af43b419ad487ff1c39e2742fddca31b1a9de939b9083eb6a6795786bc', 1790000600000);
INSERT INTO public.marks VALUES ('\x3f2f275909bd4503d21fef6f10514cd284cde0c2c48778056c6dc29cb50617e2', 1790000600000);
INSERT INTO public.marks VALUES ('\x23f76003d18005975237bd640c333f3ea6180130da2ecfbbafb37addfbd632fd', 1790000120000);
INSERT INTO public.marks VALUES ('\x88e8bb4b06d7dbdd861c5c19aed6f768ac3e9fc0d91cf542544888dc054eb1b2', 1790000120000);
INSERT INTO public.marks VALUES ('\x35ac4a632e436d84d42b3f90ea2bd65ee9520c77d26c650a27f5e5c8c6589fff', 1790000330000);
INSERT INTO public.marks VALUES ('\xb10b079f70c6fc1b2de149744172a46e8b241ffc3d01b6eae67397c81b42fa9b', 1790000330000);
INSERT INTO public.marks VALUES ('\xd3f99b0e4b73245f65e62d507f9842da15715579e009cf7a60dfca1cd87658bd', 1790000330000);
INSERT INTO public.marks VALUES ('\xd30d7a1b779e17000c7f9eb36d3b6af9066ee98ccb1d79258d534230ecf36f69', 1790000090000);
INSERT INTO public.marks VALUES ('\x26af20243e0794326cb6d9f01f63e89a7466d90f02b2f6e739c6a10cfa460285', 1790000931000);
INSERT INTO public.marks VALUES ('\x773c5df713cc16ed8aae7360ad05da2b22500053dcdc9fed096c95f1213d0e93', 1790001231000);
INSERT INTO public.marks VALUES ('\xb08b1dffa3b598d25621ebd51b558afd454efe07cb6a13dcdb47c5e29ed54bfe', 1790000751000);
INSERT INTO public.marks VALUES ('\xea8270ba629d69c53e253d22fabe0acc38a94db35504014aef0161e0e6e3ccd3', 1790000931000);
INSERT INTO public.marks VALUES ('\x8c1f7df006f0de897b6f52814caeb0b151ba1b9ab223b012b29e12788b2e651e', 1790001231000);
INSERT INTO public.marks VALUES ('\x1aad0e9188a38731a6541e1125e4c80cadbe1a68e3bb157b28e028a2818cf7c5', 1790000751000);
INSERT INTO public.marks VALUES ('\x60e96ee777688bcee275b8bbd2031afba85b3e614d9df006201bcf9fb10bf2a6', 1790001651000);
INSERT INTO public.marks VALUES ('\x0bf2c121a90bf4e9c4d4676d8f503d49acb596f3f45875a05c1326397e013e7a', 1790001231000);
INSERT INTO public.marks VALUES ('\x5be1e1c5120326ddd13537290e22c0925ae717004a44d659e041fc503827cc35', 1790000751000);
INSERT INTO public.marks VALUES ('\xb88d51242f9a030a9444539556d2758bea39a1d80e0fa47ac8b12254ecf5df19', 1790001231000);
INSERT INTO public.marks VALUES ('\x0066bcf52d245499c0e2446a7d4111b55930b839febbbd22599933894f9207e3', 1790001231000);
INSERT INTO public.marks VALUES ('\x4ef2ad72e5e3159d4b0ab11858c2c20eca8bed02438477bb7cb0aee35c46e0bd', 1790000751000);
INSERT INTO public.marks VALUES ('\x6f2c0f598eeb56e047523fe8a539f0cbd278483c4ae9a5779dbceb5fb8bb2724', 1790001231000);
INSERT INTO public.marks VALUES ('\x40aa66519a07b6ebe6012ead3f8865e758888e5f8dbb5d616e6b9207fbc5c5e5', 1790000751000);
INSERT INTO public.marks VALUES ('\xf3fe0671da9c01ac4304c8499b3bdedb4af7c456463bffb8bd1302b421c0856d', 1790001231000);
INSERT INTO public.marks VALUES ('\x4282088beefa6220ba042180d1bf24f6b8fb382b0e907d595a696846c480c5ee', 1790000751000);
INSERT INTO public.marks VALUES ('\x0a45db2cc0002e1654cb264d04e6f1d305a884c5828655d0151a18a821197c3b', 1790000691000);
INSERT INTO public.marks VALUES ('\xf97f1e23c7fc7703d79fe0e58c1697e27ab6c1411d1bb02f200b95a084d698d0', 1790001352000);
INSERT INTO public.marks VALUES ('\x192a0829bd3d9a72b9bd86e0516b7774f6532acdc8be1a9feedd88e917bc2dc8', 1790001352000);
INSERT INTO public.marks VALUES ('\xf4188624b84ff0c978e21516958fa92e0f890397279015ef3c2223ffa0004028', 1790001832000);
INSERT INTO public.marks VALUES ('\xe8192da886afa9064937b46792744d0b0ce827d133a92c4e1a13cd0544f9d621', 1790001292000);
INSERT INTO public.marks VALUES ('\x3a3447fb9fda887e149971267a5effdc2b71322877b1a5883df93f8ab741b5d7', 1790002433000);
INSERT INTO public.marks VALUES ('\xfb200f3e9e174eba5a656e0c3ab611bf9342ccf390f56d6b7ebdca2a8598da9b', 1790001893000);
INSERT INTO public.marks VALUES ('\x0af5a294a47012015ad88cde1404a49aad27bc88099425a9a7d36d48a47e3b0e', 1790002734000);
INSERT INTO public.marks VALUES ('\x26939d0fd3a947e4ba68208005fceee1e604c18157460b257aa1bbfa1e54744f', 1824562434000);
INSERT INTO public.marks VALUES ('\xc5109c0c41028e98b6753e5d107ffdd4ff5a6c4dbc1d1cad1979b492176ab538', 1790002734000);
INSERT INTO public.marks VALUES ('\x4e740613b3399570e16e573f5250fe882a01620316fe8cef2f1acd8672fa83c7', 1790003034000);
INSERT INTO public.marks VALUES ('\xad19ad49620a952157aca6127fe55a82ed6d4e3dcd4403838ea1177fe3aaec2c', 1790002554000);
INSERT INTO public.marks VALUES ('\x040626dbc07a2381f49688cd7ed8c33c86d55eee7e17bf2a3205d419f764154c', 1790002734000);
INSERT INTO public.marks VALUES ('\xfaa3552dfb489dee3a8fb8c8fb8095e3850cfca8cc48eff6c4699942c2864567', 1790002554000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7003-947c-4c97202542b7', 'email', 'email.notice', '01a0c475-8fd0-7023-90ba-55bacd61aff2', '\x6b7173394f32504f32584a6c3ac000d83d175c5c293cc537aeadc97f6f89f8d88ffce1536b875b186853d2f3bc2e46c0eb941775eaca4b0d16df737c4f277950ff3ff2df6ac12c696822660d051a9318c76b4c5029b93eae9b0eef79935627671eeb684b2c08b551fcf28595de3666889dedcbc00621d6b28b4c7881da0007b2336b708b87cc52eda54d9747b85faf37e465eb3790f937d98b586aeb287894de01a4873431dadfd4ed716b89fce0a4cbfe342c77863464a49f0acf8498ec7bd75e77ec0ed8a3950828d2d41cf3733fb433cdcd5b4004fc2b7a196675e3a603b39e60a2f4cb2b179809ff8c42c7b0930cd8fb81c5a20e8d7c0928699431a1471f5a7df813eb61ff380271dee340825d8e4be7183c9c605f3a12212223415c7e98c92d9c81d9ea78438efa4e16ddd6d9cc6c3361749ef6424a3ebce5b13dadf42faf94d94f5b2916172923d9d70162870a615103d57f84d01aa8036e88826cd46dc334a4a55c10d5ef44145a19769063bcb83c014812fe760c08ae3ca8b54692293aa78159f7a9c39f6b3e9b685962542aaed9624093bb97426bc4f5f04fc0cc694820e36d7c4b259d1bbba0ece0bab1db5afa27961d3e0feb051716837e616c5531fe46486515648b2f648789e0de82cafb7be8f0234bc49e421f02ec2b545020a36b003b7e7b5c1c9569f45052f6ccba901bdeea94926521ca4f9edc6e80d60aa98568c8b8fa1d3e9574767b9967fe1df49b12ea2dc6f8b7833101e0f0802d3704b637c82d2121fcf06846523b6dc9020d7ceb720565251fadc9feffe6a6f107c25ab6341cef4f3c480e7d110c1aac887a0499caf65ea62a9ae7ea3284f37df8fbb9b3557de7a585ee80a988d378c3d8244e61ee847e5f6ead9f587781800e6cc58977755db21b76722260d5580015dfad41e6b772017c6f6a1d05fc9ed1ebf828f1d750adff7493d1eef71ba7e0fba173f4d96059b23669f325bd2591fcd5adb6b7d245be3507c2e66dba01cb28ef555858f62a1b997734984bf92d49bc942d0988797ecf785e7c99fc23be8d91301fdf29b84c1dc0c34d285bbc71e68cfa5f4d0d641a6a1df49c29ae21ed942d1f45baa2182fb57ee7c39ee46621341e1e3bf25761c928b4c0f4ec810c52579e940df2d9e74ad685db3e81b83f20364c746eb637c1397cf741335017acd0613b26072007b00afd2c66bfdb38ffec47639b55fd98b54c96a2c204011d16062c5b8b87ab0f988d2ecc4aafc327c8931551ca2c4da3954055b90fc1e469c671b8c7cc69828f0c2239c09a037c77c7b18dc4527be3ee9e9d72934ebcf0dbd212fb7368f3274c9c106157aa7fcc3c4b9c6ccb4e75171ff85639873d3d08c9afbe716adc131e7aa9ef43fc214e8bacf553d32ad51e7fcc300f8c6335cc4f90382c6ca41197ca69b40cac622913f793b2cbc92ea11084cb735e814dcdfdf57a99c8e5d70c0fe83c9c5bc10fe9e08dc2bc9fe32834380cf30446a133ab19c3990d31acb0e87985b034cd11253e416488cba46c2892690226fd242f505c2bb030b4cd83720c47bea2e713740c953cd3ab00ccddadcea54276636416a0bfc28985e6195d999a602bfd004fb0bac4aa4ab6564e0f7d0d5eeede31d4979051bd87c273dfae9430925bb479013c0e54d7742f0d0f25f77630202a0035c940f4df3d1f9109750b03686952918726ea12fb7b28e0d6feeeeff6b43b679b304ed3885025ccb69cd1368c588028fee43e12557225e99fd970df502cec06c9ab3f4efc71aa9297fae0673fb15dee3be8ae5ba94bb8e2fbc8dc76f2f52b4666745e096453e1524e0f7bc001a2bd917a560bbce504d105262abb8884da29a9fae38a7ab02a3660bb36e91be44ba8475b0000c047edfda984af9feb46a61bc85576313ee8985259aab70510d107a11f6b8e5045a1a852182f959f2c8ef1cc6fc8c20761870dc1ee8e14e76b66edb8a976c9301534485f44549223aff9a5ea7a92c8894e243d878431cfb8bcbaddbe985bf1d1f16390d0e841d222de3e88a3cc1b881af9ef603db64ef4dc339cebadea8a07861bba714ac0f19735feabc2785aa22459a21e748a1e5e8e02d3bc27e9ab5964ff7028635b3ffc8ea7b6e5982a86c8f31102c7e30ff6c2d6cce04cb1ad585f080adae770b40cc6a848329fd140ec6ef4804bab27768d0def3bf14ece58645aa8d4ab3f607442eb959c7f054c9c409a5ca17b322a93b539483cf74d5a0c77cbd55f7ae527dd1a12a87f06aeea9df0bfaf9b7540fd9aa639b231db887863837e81417cc9d963b4ab5bbf817a76ef3d93fc407aac1ffbbc3dc9895c615a45e4fbe7eece5e08de0da5deb994c1a5a06a7db5aa83574de2f2ce8f34b3da81b3854ea0bbaaa1ee9c25ed837eb3cac94afb88875e4b79e5c56969ff124d6fcfa8e62b701aad48a28123e73e2a46b170d018df59da31b270ae201ea1cfb5dc39bbb0e021674f336290b029a930aebebccb261d2824dbbaa5c9d1b51d90a4033c10d445c3fb5b1b6b060074a8b0f22ac5877f7869a63a94dc2b72e3429340d5f4e6080af7dd8ff99de31b501101373f69e3814a4b10491d4fc36e80ddff49d5d4bc3ae5aea79a6f6e9c23d9ccb3a18cf9fb129b4215680975e0362974c72e7736bc24b8adc077343d45e1814e2b57375736df352480873585abaa12edf6e14be13394933b78eb074c491b808b1cb51394b3de16a00526dd41f4799d501f5f534a4abecacd306001256af7a71b24f033d9502d745f3110aaf2cb974b7445180e2b6fc876c876230ff9c33727cbca2fec805e363edda632cdbdcb090a1fa09a2ca4ccd8579b944539224512325495ff4dc955fff1214798fd2376038917685e32be3debdb7f93bb3815202f5f5726a8bd012c1acc7e75a309ad9c5bf9714e1beeffb22f71b2f9dcec6b874b671de80b8f97555b11aff9979e9cb04ebbc5b21de106664c3eb73576c690ca51bcbf96ec928f66f6b432e81aa2f1d6043aaee0f22d5e76725f9a134d210e09cf148a079c0c4dd133ae425d67cb706800df2c10383d342bade23ff4774f08d039d95bf6852b3699f86fc881858ba32499f4c260251a85682564d9d4d2e84c5539c37642cf2f4b19f2b21c6b9c3ebfc60259556539d5c8a0e2eccfb474631e932121775c56a4be2dfb8684a23f114917ea2b95a6f13ab89f006905eede25a1e046ee8832d6cb6c6e2f24190293b744fabf6b39ae33592b3239b69aeeeb1a8381633c11c8ed79ef6e5ae1b90f54ff1098290c50b82823b2d5836a2bd29b08f58ac979813bc5182fff38d581f18b75b93dca5c9189550f76bf3dffaee04074342c56d2a4823e24eae6211949dc2a09317bb8af67df0e7054fa77943fc474965415c18e83572fc5ea2009a2d37604364cae5b1d37837d77df2860e9a08775265d712bf21cfee074d1771eafc023b1555c171bb9af94b73905e7d8543c938443cdf8ca6a9e3e75457875792ccd7d6fd0b3ea04c223b79c2f062b05282928e1d8e37fb7566d75882235176c6a85d77bb966b686706b9b4f855ab81582b453d789a937c216d989567940c5395666f1f585f002dfe3a649003ebcd81c4140da0a55fccc490de19b63c6b71dc3f0655b51b5ebb1f8dc4f93852906ae1bcbf717be77646cdd83642b78fbd8385f21029c150a105a903b6094539980384130bec8192c7741412fa4045583d15a131fafc2118ae5ce6b901bcbc6da52d68eccd727e2c603352177e7a03fd052dda43c2898f69259630c185bce25d7bb29f2155889dc49808a25fedf8bb60352afda79954c88d5b76f3d65f39726aff43f7c529f31dd86b2e7ed1eb4c06d8a3c964b2ca39166a43c465a0cf9ecd0693428c6d23a1b55a040e4912ff57450ed8cc742a4cb57547e1b255a0ac1a4d986309da962951d36455ba8b4a2b8986d4d6854cfde9780ac2b4b7c7e8d07b4b3b985b9ad0277d7bf68abd6f2d0b7c08bc538cd910e3a1cd9444688b8832e896965ebf7b348bc254783fbf95c2ecac5cc599fa1cdd9282d66b7f09a59bbef1a376b85059b4f92b825965010fe25158db1be01aed84c34688c7a5b4120a5cfd54331b595978f16547955d54ab46968e53e3e99991abd8bb637181eb6b4fb4f6f841063861997721d5a49df48d0f97485023c0eb46326236de02368d3f7c53d98c981faf0c4b4b634cfe522c069e177a93921b582e24d12c755b37a69a0eb237a632db91d1e7538463b31cc4e5e358505562a33313d95e5b96ef8cd666faad2a6404b295af7f3b556fc07d430e9670686e098dd3d9a40743d4a62db8fccc6dee6ccd03f5c16a52041c52ebee515deadf59f5b08f5e4d9dfebceba6ceb1d76b65f7f0c87150e0f90458579ce4c9696848c4bce589735677090025f96d64e50964c1a4640ff6703a91d1f62541f80857652a4fe7700e80515cfac950dfa7241de8a72df6807927aefdf9acd98216598e6c5ed9718f23a2c8914f03e3efc49a72e3722f3bcd74a8e2ff832bdbf50a3d339357199a9e7c9160e2594d5653203a74bc0e1b3cc873c22006e8bc2fca5d96b86f4bdf2f6fbe736c2fdb25014fae9939c68103d5209913e0bd518cd4b319fe53cfecf389966dc0d10436a222a76e4e772c1554407d2eb9c45c877019979ba2d00b3ae5ec015a90e181ecf7c361c2281ebf440efa0fc91de64bd59c6efea1897a35d67d5e7c79347f2c19972c3ccd532bc3a945588075e3a00aca47e3dd82a003749586b1329e531f037fb4382371d2266246522e1c48f81e15305757007f3395ed3873be0b6b7819ecf59423efd7603ddfcf958362cf3a27eeeab6db44db1815a6e5220f484659bd595baa3dbb5dd6a6bc395d931cbc36dfbfd215d37920a58b178e7601c6d1a029310a5f8f22521c6b93c947361ea4ee795ea3d77ae5d220f7624ea24366bfe2b19a5a13d15a922d6e166c3d5f3d4cdddbec8be3dff08ffc7901775247f6aa57c7d8f96cc97fd710e4de07ce9c94dc72ce694bdb2a79842a025c8dd8890c3f068342aee8a747c2b9667112a923d722d147fc9b215ef941c76d8321467210384e8f5325708c2ff207d603232df33a445a89492221dbb42d2034a1c10e5afea23b13afb5c3dc6a968ed265999c32bcdfe811c38f0099d6d8dd1c1a61c870e23d7ecaf80d8ef6b2f2c8a4395cde7c6122fbca72a1e9f194323aee7b64c4aa5e2c5fa07c64a84b0e6e51f86d182e7e2c12b5a5388118963010869a7ed538d692c27d0ad1e226384191a668091d21810e152b5869d3edaeccd2cfa88ed149c8c6322c6b534251978e628df515d955802fd5766a488bdb3bfec0d5e482239babee5b9b2ee9e23e4d5f78efe07db9e31c385492d524ab669949b4eaba87fbdb10a8ef8dd8d31e9d76d388d73c43bb88bc6963bb872afbf7ed91b1cd3af88d7d1120e2b48080dc82b229550d2350015a3d646798498d816e339d24de912501049e453dff69c269749168c2d014122f2db5c346b07c550d02530895c9025ebbe739d0fc121baa61931af62d8923da34bdc51714f7227adf26c86ac932594118edaea16f65bc455df7b64e01f668ebb836b24feaf6e1c032bbe1b1fa5504e496b92a8980a2bad20062a74c9c92cfced1036e4703f54af6443b4604af6eeeb4c59cc3c875914a17ed208eb2a29c706fc09f9472b46c44aab70e359430518414df4d646163b8c338a7fac1b3179bcbf066b8e4008ff043bf7f526a06f45de0e5dc5f5198353161723f1cffe022ec620bddda911a94a66c0698aa09b7a92a6932bcff5fdccf6fb23d00c3f6bb03e40605e5e9fc28eca9a9855979114b04b6d8d80d3a51655d8d7df05872914992b4e5c1aa090852e45ce2032115d824dc80c8ef5b9c59eccf4ee83ad32d736754f44f1e2a0c88437452fbb6a8e02e0950a925fde4a70d255d5cfd53ddf61bc16b440b62531788f6d577bc8c2b4ed7d15142e30e8f7434c07afb2f4ecc1a1ad746a14cc0594e5d10a64d102da19ff43ddc64cbee577fceb4b87ac9715cdb21e9aa94293277c95377d56b705b9ee1d1bb542b12ee8ee61c2be289d95ed6dc5bbd0f4648d945f30a6cb98ea518d18d3a2ba8313e8a0db583dfa4fe9e81223370419c60762797b474c2371b8f944a50d27190384e8b0bce7afedda3a90e2809220c7e29b248d62cfd5e0ea42143c11816a3f0292bb006c1bede7b361e8fb072ed23ad416', 1790002434000, 1790002436000, 1790261634000, 1, 'The webhook at 127.0.0.1:40561 answered HTTP 503.', 1792594434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7004-a665-ac3c923a68b3', 'apple', 'apple.revoke', '01a0c475-8fd0-7023-90ba-55bacd61aff2', '\x6b7173394f32504f32584a6c3a62984a09655e1b89c54a17ce822b0bca98b985982d4c111310395869c0e09c677c91bec7b78fae33280cf4637f6c61753f965c1782eece490ce9ce4e24e05cadd125cf1e1fed20632ef5238926fa8dc117317bea0c62b58ceed312b69660b0e44a0c731a224504b0c43c954b727cd7d0ee73a458a63bce858a07cb2cae9ebb2a4aa2b4903c8aebd1d3df44d28a4a262c4a5d2a00ea0f0f0d9b851595dca411a520d5ef2099d25a021a1cd4056cd06cc28821706d01ea425b3e4f789b61590b95f7e0ca353740110e0714d7c9a2eb63579524f0e90840121be9cb855fbfba0e43a31f60b9df017fc9c4396770513cd37cde5b1c9f', 1790002434000, 1790002436000, 4943602434000, 1, 'Apple answered with HTTP 503.', 4946194434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7006-8db5-92816c82ddf6', 'webhook', 'authenticator.deleted', '01a0c475-8fd0-7023-90ba-55bacd61aff2', '\x6b7173394f32504f32584a6c3aaa333341c9f9ea8efe16cba02189e5c58b82feafdd468a4772f0a1246942b039f0a37572957a27bdb52f79b128491bdd87ca87138968ae69660edaffee4ed11a1b8cbf57eea9d941af52c503fa5eb534e9499b79161e14a3cf24cea2298ccae2f9ca6374eb973ddfd21b51e82bd380279b77dbdc80d10a491ef13c42d311c50131179e44b65dda40aacd9337c7c690f82b738f0c215f400456fa3af0438dccb5207fac5c0c9294db6fb2d7c1b36dd82e3acc0c5297ceaf6df6c85d9c4d8343525e19b5f74d98c440c5ef1abf9aa3d185f9c7cb872380a9459d2426fe71035aac85d9c2c67465c4f2c1a371d5c51ca3d182da911a5f33fb872c28c836328ad11f9aecca659b897450a1351cb2a1606224ee1c4ff85e6536a9222bf94a12daf6198bf26e78db9d32d511e1422cda3c342798cdc1cd6a2a9f9afe3c15683d172d9cb6fa18c3625ab4bd33630c4a7a84c7991667ac55ee9a8c08c611c67cbb9f7837c29aca1f6a796d140302a1e644d4af26adf770c8163a86211c8054a86b86b9c0ee119d6457aa2ed8ec0d50f4a310f376069b80bc182cc94d3c8bfdfc33f0d1c7823d5252b31816b5254975cd6ba09353', 1790002434000, 1790002464000, 1790261634000, 1, 'The webhook at 127.0.0.1:40561 answered HTTP 503.', 1792594434000);
INSERT INTO public.outbox VALUES ('01a0c475-8fd0-7009-b953-90761f27bcd3', 'webhook', 'user.created', 'blocked', '\x6b7173394f32504f32584a6c3ae6f339687ba75649be92574499b9f4dcc9fc7ae035c02cb4ead818cee76689a189605c8cd4321ddf849341e9a71c9fe2477b715bbc098423f6772a160fe65ecfcc5b85c5d1741fcb483d50c5161455b52733ab6d4ead544315c46034de7a834941469198855d28bfafb64ef5508b40f3b53efc824d9b57325ac64cf428641adcabc28f5f5ccc0d29d49861d2b964aa8a1c0d5549351e06e3f8f7b3888e57bfc30f1262ff448bb0851c172674f9719c455d140f1d2182c47ab6eae325a70906638d3509090a4308f86ee129644059fcc8d0ccce51a1b2e77ba9396eb714dfb141c51ec9ad4e5d1b17bd9b7ddadb610aae04befd91f644ea9c81120a07a176a84c59acb7f21b2c059a3dc688b702a374498a8df0ba4888e3544dd05acbe50762daa9b8265647ed65', 1790002434000, 1790002464000, 1790261634000, 1, 'The webhook at 127.0.0.1:40561 answered HTTP 503.', 1792594434000);
INSERT INTO public.passkeys VALUES ('01a0c450-6c00-7004-b1bd-3d48eb830518', '\x0f1809b977dfaf5e8e4a7adafa76d3095ef9bd7e', '\xa501020326200121582092f39e23601dc45e4d21030f5397f39eabc28820f8c85fe08dac38db2482589222582092c5f8b3c4ee207942ce768e661a7a9ffa929e34e2c69221ad3a8dba2a46314e', '\x6537626336636665343366366465333135616566643666356538646530386631', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","displayName":"Ada Lovelace","username":"ada"}');
INSERT INTO public.passkeys VALUES ('01a0c450-e130-7007-94f3-774d54ae01e4', '\xb462cb1549d7425f2667d1c52b40814a44efd7af', '\xa5010203262001215820dfb830f7f9631ab029d80031e2963b88906623f9913c699aaa328ddbb2001440225820a95512a560ab9939828625bd855621f8ba17e42233ec8926811f5a2066e7d235', '\x6264343036396366323366613335333563613334356661386234636466363536', 1, 0, 0, '{"aaguid":"00000000-0000-0000-0000-000000000000","attachment":"cross-platform","transports":["usb","nfc"]}');
INSERT INTO public.passkeys VALUES ('01a0c475-8fd0-7032-a915-3ac871a46d28', '\x09c7f9aa8f99568416f760ac1f34559243fa3870', '\xa501020326200121582031fdd31f7abe4d092fe64acd99f119c040c9b6fe35853b43b3ca1e81a34afb302258200f322a6804adbcfce14a88a75b8c536902acf5baac7eaefd2a1a955a357e8109', '\x6332363239383030333861303238373835633230386363366631356662333263', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","displayName":"Ada Lovelace","username":"unlinked@example.com"}');
INSERT INTO public.server_keys VALUES ('mWM7O--WOmLZ', 'access-tokens', 1, '\x45c14252921d9b3346744932700d86950c609b5ccb5e1306f42d90293f6559dbdc1e78c5115045cfe9fcb48c686b43399339941b5458dee531608021', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('BQHuWBAylSX8', 'secrets', 1, '\x7110af2cbb1233a2d9de9e5ee862f90f12d7e0ba34ad7fa06d29ccd991c97d793b85f7e98be095a8cdf481a401c3a674b137e7866b0f08d09bfa8461', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('lim6Z7gsnwHA', 'id-tokens', 1, '\xfef2efcae608954e6056f65df124786602e053fc20cd7e511ff2b4d75aa6d937d52d08d49c165d649ce5370c610e36063cb7fa57fe98570d388d1b4c1744a069e70ce588fc1a90ade8863bfc728c71b65aed712ee1b3fd76c14c14bc3fff3e150a8fb8f6b36745897f72ddd097a6f5bdb7cc14816ecf8108e75604b94120234bd78bdfcdf44c4ccb68e0757ace537b9f9a1e21c8afee33ef470a0dfe1af0a7b2c9bc5275937f7710a07e8cf9dcbc1752dea7937389191cc427d962236aceb0b10b66b06b14f0ec339e9ab13754d4e2fd2e790c1991adeadfc6d08e461ebab1ed37a42287b50b9b01fa2978f24fc7ce37d9a99eb0965906260917a308314bcd302a68f54b7629367c9b0a9410aff595e9419a2e337904092a6add21f444913b914e0843627e362d8f4b51543bc58eaedc52776380fee7a6179dcbcf457f7d5951712a17f0f730f620320f037a606d8840df45b9e0d4186ae5ac63e8a80a0d9a08f6fca8df8b09d1f28038c338b0346c76c26df0b3d72db08252421c5ef0ed80ed68a33335e16e4d7caa02335adf948ad1026a379879b2da27cd9f46fdb9574f4cfb7f0f92000f427be240ca6f1cda7879b903ff4cd3ba5bcc63a0aae799870248a4c5799534c512b2201d5afd4aa3cf75f1fcde571f303a6c0f4b19290a8df8c7beb873e845408b598cb417e67467c5a49ef43eca0847610be07221dd162adf04de59d450b8f30fe14cbc25a9c04e103a032e211e26b0d8503724965c2d2f84176d6906c9f44e85f773e74db43334a74b4af821418c4b61fe44ae9efca16c38adbe4db9692b403aad1c0efe5ff36051f55dbc0f4f1ba53ce0afc391d968ce00e79aa8e48674941010267e22c99911ecdfbb1380b1d690d1d9c87984b905f1812b7882a479ddcf3f42447f9b32c449cfbb5fa4f4e0c0b752560c323b4b6a9e13b1d9467c92fac1f4e92a313822ce9548c374d747707fd4e0323834ac0fb801b10a59c5508f934d0264e8f302db3ed3898f2ab9fec48aca2c244bba7958af9dd3c4164955bf89dd4a6d4e69851008a474f58bc310f9e155e502191e36e80d3b6e1aa775a6ec47f1dd6b178a91c11c4a5bbc3592e7052252916014ff8f9b5e02bd9ab6d155a0409fd8d07e3cd30358c599dfbf5eb41c885daeb48084c7f639c85f7b6095b5c96f1781c16961f92e39f24f7aad47f8682572944876c0100b794af9b8f44b4294f467aa5d505c3f88f257819fb46b14ba1c304c3ba1958b4056b1e8541bea746b6d80e494f63511ceb1c46bee1285b51234e6113f76d9826cd672929b1563377e6181350d3cca5c9d752703d98d0dfc0236e1af502c2ce44cee9025b588a1cdc2f1026a7c042a55c5b967a38bb571050513682bf91cd4cb91765e44f9daf98a93134461f7b7c5eee3110fab623712e379360deb529411585f2517ec9efb6aae15856b7627fe829f7cab5415a9a08387c19fdb81c3c440d2565c3029463706a0f0f98746a6c3588fc74280faf9bb32c04a80d5b459d24c585d7ebdac1da67c8a297c86104bf49b3fd8abf0f2ab7e5b534752bed6af14b2fe7df118c4b7dfa85dde499d16dc8cd318e1efd39078e171161f9e965e28f337e563b06bfbefd6588e3e6570b5ec2ee3d933de01217aa19dff7198a11fb572e789a934d5154544d39168efd9b46b6deb55a9ff8d8dca1bd7ae0eaa3e2385a8a04c29ac7cc03f17e10f43', 1790000030000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('JEaGPNJ8UfZO', 'access-tokens', 2, '\xe7d0a5c9aa8ae9b2e6389b7a0c83c42a86c83897b2e5d19687ff4ae00781bcb12ccc309b1b9aa6623dbcbaa45f313be62b1e59419ce12d5254965c73', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('tPHTlJcDot1r', 'id-tokens', 2, '\x7648650f44e8062ab5d9b197f403855843b748cf169386fce8bd87789dcf7aa5e460e04506059a964a21d4a30a2005bc23a3756deb022d93b25e2b6933e7fe5436cd860fb4c4dbebc53256ca2a563030a22a1902ce854970e44af2c82a3bd2a7370a319967b421db622db0b28b597bac2cd464577e7366883cb32d79873cc2571da230b52d88e622bb5bfbc142cd84b47abf6843ef001ca5eaa9177030a43b26770ca80c3f62637dfdb28c93551dbf0a27fb0fee5764e8f31cd5139303db6163464e3791c5ae12680392dd3472482cbbcdc0240b8131bb48989d85e1ad2713c050fbd24eb16eb88de08a7c272b5227cd82bb11ae5740ef8ea0f9474bd5199fd3fa437d48c6a877552fca185c3106cd1af1c6b90a4c0b8b97277cefa1180510ca42a9b2667060ffce4c9a52c29b918581caaade7fd9306933af156cfc9d1d0171e96b14571d03478cea933b7b838633a35111900737106887031a05dc171978d2dbee6a91754ba31845b51701efe1722cc95709438e56f95add8f6fbf81c2f7e2178117e4560a8ecd3508e5da25f7b47e121f141eef88d9b462aea766aa93b0996364fda082e3db85d979f950caf54501af4c14f78b92df8c1afa881c953b66335f82433d8e3ddff0dee8aeb04f9d232a28fbba01799f1d77d5e9290f6f0b15fa4a122346620754b631d8e51eacf0117765a403488992d8529a0acce561be3604eef25a387344008c7e37dab07214e55e2b21d3eef824ec833887f1293986261cd92a81bb02cc2cc86a0f643696ec7260e2dd93a632f7a644fdceb9208e25fac7b435b1c605c2246fcf6320e4ec413c6a23fced1f477deaac6994d89d4e55c61a9b0529daae40fc55c3882a1dcfed2ea6879944b31c1dbc19ec33657c85423ba5657a7a9318506fda259d3bcd10fc636707bcf3ceeeba4e16622bc0391a4052093f1bdb644df116b88bb65e49748f1560e522aa4c5e42aa3cb6bba637bcdb96892c0e639d55a40147df5ffa62b12c63e8ecb886ca18fba4b4c202ccd392d47690f38a96cb0b6489d576a4e46f215b1c2011e5a40ef7924e6a16088faf657fa1b800eec34fe3f5057c4b673375b395502d23207f06eadc15d020dd0069ef6c3a8e7823edf7c8cf9d3e10a42e10cc923cfc4d86faa92b862379fdb5e89ed798fdade4cbf2eef438df01fce977e6eb2cb6af97cd7dcd8fd4470db216a74bb5fba0d98f5aed45f5b1a6303f65ab4e4da22101eb585b04e4a3c94d65499eca5740655a2fdd2aa454deb8fcd45f4ca48679a11fecbabbfce4be6c5057ab5ad89c0bdc6336be7b9a6aede75809ac6c97a159b0f64746ff169f95cf699665db66b076b7527a2a5f518bffdb736d855835c19b79f2993ebe0118190ba75a77d39863705f0acaa815fae8a15cc4beede1326d6bce80c8a66655a55ddf25d37707040303000bb9dc22d2895c3b05169538590a4bf55fd54622a2d9fdf772b9787d633cc8c8f513128b0ace8baa60949b46007c9bf86cd7252dee61e218b93d7b1bc6a4f2805b11083cbe92545f633016fd7cd16794565ce60656b6664cb9774dc247808fb310970f6cd124d3dea3032764f4e8956c6f4d9da8b0911421f40d59185640b27bc6c18d522abe1088a5d946c8ee83227d0b7cd9843ff993f8896f29222fd77de84cb6180c7a82e4e27bc29dd97dd9c5f30e11555a7deec2b6b6f388fe9e2124c3fc679f6274', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('kqs9O2PO2XJl', 'secrets', 2, '\x49a1080a54b44adf8f905667a8d3c46b551b137b3128e79cb3c9180ad8ae2437f6ed90b6aad4619042dab1f9adbc43c6a72e42a5fe6305567bd831f7', 1790000030000, 1790000630000, NULL);
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-7009-ad1f-09180180d1dc', '8c9d5f711e8a4ab9db5cbb93676684bb', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-702c-8e6c-e6a495137452', '52b06e2fdcfafe681295569b16efeca2', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-700b-aa88-3f4e0d3b0154', 'cdfd621d3ee5cc5eba18d61c5fa29770', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7016-b701-96fe1ad4e089', 'a0ad82051f9f8112c0bbff14efc400bc', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7023-8c42-93ca0dadce3c', 'a95f1b1af0ea00c90b07f019f3a6b3b4', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7037-b02a-f5b063d1461e', '60dcd24d99bceb493bdd9dc95508801f', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7048-98c0-93a4800d28c3', 'a98e3b48dd662b0277b63b1a8692ad45', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c475-8fd0-702d-a95a-c9954cb68a8c', '27530c3c17c927a3c978c6a447c3a821', 'iPhone', 'ios');
INSERT INTO public.sessions VALUES ('01a0c450-6c00-7009-ad1f-09180180d1dc', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'client', NULL, 'SMm3XN5kG3bSKUdngs_DQ4qhUFEe--a-txqCpPmb-N0', '', 'BQHuWBAylSX8', '\xdfaa6425766c65abd4d853f0abc9461a', 0, 'PASSKEY', '01a0c450-6c00-7004-b1bd-3d48eb830518', NULL, 'pop user mfa', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c450-6c00-702c-8e6c-e6a495137452', '01a0c450-6c00-701d-a55e-646d7cd722c3', 'client', NULL, 'RnGJhlq3zURtpGSVD1ka0Kncwpztwic1Og-EFLesQLI', '', 'BQHuWBAylSX8', '\x74e48aea922858c2011872aa50cea2e0', 0, 'EMAIL_OTP', '01a0c450-6c00-7022-90b3-a2f5fd6b79dc', NULL, 'otp', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7012-9288-7ce504df2105', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'pages', NULL, NULL, '', 'BQHuWBAylSX8', '\xbece31de75b2442c380c5b3e1b9b5f2b', 0, 'PASSKEY', '01a0c450-6c00-7004-b1bd-3d48eb830518', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7018-8c4b-d99ee323be20', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'server', 'web', NULL, '', 'BQHuWBAylSX8', '\x81bb4aa26d999bca417c4bcc712889c9', 0, 'PASSKEY', '01a0c450-6c00-7004-b1bd-3d48eb830518', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c450-e130-701b-80f8-8248b791dd6e', '01a0c450-6c00-7001-ba95-dfe49b942e30', 'openid', 'wiki', NULL, 'openid profile', 'BQHuWBAylSX8', '\xb4f353774ea8e2d7c61ab2ed0735608d', 0, 'PASSKEY', '01a0c450-6c00-7004-b1bd-3d48eb830518', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-700b-aa88-3f4e0d3b0154', '01a0c45a-0cd8-7001-b4a5-d15bfc1ddaa1', 'client', NULL, '6traIjZNb6g_PUfyv_h8lcsybEMh1078NU6wGxHSs_c', '', 'kqs9O2PO2XJl', '\x31a53a7e7ce575ed2e1d0624dc772799', 0, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7003-b412-cc0a53135c4d', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7016-b701-96fe1ad4e089', '01a0c45a-0cd8-700f-a0b8-d24402fb23cb', 'client', NULL, 'Gz-SUXxUY845w8zn7jmDeGcvQPAC6QfCGwIyDMB_kLw', '', 'kqs9O2PO2XJl', '\x2107b34358a85fe5c364e7258685452f', 0, 'GUEST', '01a0c45a-0cd8-7011-97f5-bcc0c7895793', NULL, 'pop', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7023-8c42-93ca0dadce3c', '01a0c45a-0cd8-701a-b786-313a0b8bcb2a', 'client', NULL, 'UIi3tECdj0jekn8rvQG_gB6eKm6UhRyiNgxFBVVsKCE', '', 'kqs9O2PO2XJl', '\x3797bd09ff3c8f9fd19a0c8a36673790', 0, 'OIDC_PROVIDER', '01a0c45a-0cd8-701d-bd85-b802d2e54964', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7037-b02a-f5b063d1461e', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'client', NULL, 'sliYFKgyvbYdMzm34gHyuGcMk5_C6MfQd2R6FMzeljA', '', 'kqs9O2PO2XJl', '\x54d4c71e5dad05b525e37114f55470f5', 0, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7032-87f1-ad4d08613c6b', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7048-98c0-93a4800d28c3', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'client', NULL, 'pNLEfRzhM7pu6aJALOd0TN5HESt7JxdlHEKnUqe-d4o', '', 'kqs9O2PO2XJl', '\xce8bf3493eb1aedc1aceda83aaa4756e', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-87f1-ad4d08613c6b', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7052-bf44-0f298556bf35', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'pages', NULL, NULL, '', 'kqs9O2PO2XJl', '\x495cf11a013a20eca60736499d96d2b2', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-87f1-ad4d08613c6b', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7055-94ff-9fd70d19f9d0', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'openid', 'notes', 'IJ7OW3graq67UuPyH9JfCQ28lZQkbkTqt7F1KO9i_ko', 'openid profile email offline_access', 'kqs9O2PO2XJl', '\xd1111e466fd40b0239713f7d895d7b85', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-87f1-ad4d08613c6b', NULL, 'otp', 1790000631000, 1790000631000, 1790001232000, 1805553232000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c463-3880-7009-8859-25bf414ac83c', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'pages', NULL, NULL, '', 'kqs9O2PO2XJl', '\xf72c6820dfcab2366d655826f92f573b', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-87f1-ad4d08613c6b', NULL, 'otp', 1790001232000, 1790001232000, 1790001232000, 1805553232000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c463-3880-700c-89be-e21f3da8c03d', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'openid', 'reader', NULL, 'openid profile email offline_access', 'kqs9O2PO2XJl', '\x7db81c8846d2fb892faa51eeaf13835c', 1, 'EMAIL_OTP', '01a0c45a-0cd8-7032-87f1-ad4d08613c6b', NULL, 'otp', 1790001232000, 1790001232000, 1790001833000, 1805553833000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c46c-6428-7009-97b6-64c473efb7a3', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'pages', NULL, NULL, '', 'kqs9O2PO2XJl', '\x30a88a715db720b983a782d708cbb1dd', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-87f1-ad4d08613c6b', NULL, 'otp', 1790001833000, 1790001833000, 1790001833000, 1805553833000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c46c-6428-700c-a70c-8f014c56cdf0', '01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'openid', 'reader', NULL, 'openid profile email offline_access', 'kqs9O2PO2XJl', '\x25017bb9706e5c018421765e21b3e244', 1, 'EMAIL_OTP', '01a0c45a-0cd8-7032-87f1-ad4d08613c6b', NULL, 'otp', 1790001833000, 1790001833000, 1790002434000, 1805554434000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c475-8fd0-702d-a95a-c9954cb68a8c', '01a0c475-8fd0-7023-90ba-55bacd61aff2', 'client', NULL, 'xq-9a0hYndS4B2niIChcT-JdG8cvLbwQLg8_bIdor-o', '', 'kqs9O2PO2XJl', '\x995238df9950738ade948d43de5648f8', 0, 'APPLE_ID_TOKEN', '01a0c475-8fd0-7025-916f-df7b8a0a2b08', NULL, 'fed', 1790002434000, 1790002434000, 1790002434000, 1805554434000, '127.0.0.1', NULL);
INSERT INTO public.users VALUES ('imported', 'b342d3aff3d2a6e197db56dd4798d08c', 'imported@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'imported@example.com', NULL);
INSERT INTO public.users VALUES ('01a0c450-6c00-7001-ba95-dfe49b942e30', 'e7bc6cfe43f6de315aefd6f5e8de08f1', NULL, 0, NULL, 0, 'ada', 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000000000, NULL, NULL);
INSERT INTO public.users VALUES ('01a0c450-6c00-701d-a55e-646d7cd722c3', 'bd4069cf23fa3535ca345fa8b4cdf656', 'grace@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'grace@example.com', NULL);
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7001-b4a5-d15bfc1ddaa1', '66684f6f020accec267e4341af34d704', 'd6562275d2@privaterelay.appleid.com', 1, NULL, 0, NULL, 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000631000, 'd6562275d2@privaterelay.appleid.com', NULL);
INSERT INTO public.users VALUES ('01a0c45a-0cd8-700f-a0b8-d24402fb23cb', 'cfe92aa1a16b47e55aaa2e614d7a1262', NULL, 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, NULL, NULL);
INSERT INTO public.users VALUES ('01a0c45a-0cd8-701a-b786-313a0b8bcb2a', '7d872a77c483799029a1b8dfcd668ce0', 'lin@example.com', 1, NULL, 0, NULL, 'lin', NULL, 'null', NULL, 0, 0, 1790000631000, 'lin@example.com', NULL);
INSERT INTO public.users VALUES ('01a0c45a-0cd8-702a-abcd-5d546ab6603f', 'ad33bc10295db79e10fe161b7a7ba6e1', 'max@example.com', 1, '+447700900123', 1, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, 'max@example.com', '+447700900123');
INSERT INTO public.users VALUES ('01a0c475-8fd0-7023-90ba-55bacd61aff2', 'c262980038a028785c208cc6f15fb32c', 'unlinked@example.com', 1, NULL, 0, NULL, 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790002434000, 'unlinked@example.com', NULL);
INSERT INTO public.users VALUES ('blocked', 'a7d16d2abbab963f4dab11db900c1908', NULL, 0, NULL, 0, NULL, 'Zoë "😀"', NULL, '{"tier":3}', NULL, 1, 1, 1790002434000, NULL, NULL);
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
