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
INSERT INTO public.actions VALUES ('01a0c450-6c00-7000-bb8d-2a729b11485b', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'signUp', '01a0c450-6c00-7000-bb8d-2a729b11485b', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000000000, 1790000000000, 'PASSKEY', '01a0c450-6c00-7004-ab13-b07540c9418d', 'pop user mfa', '01a0c450-6c00-7009-b135-cc41f18c4acf', 0);
INSERT INTO public.actions VALUES ('01a0c450-6c00-701c-9e7c-e353747e3983', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'signUp', '01a0c450-6c00-701c-9e7c-e353747e3983', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000000000, 1790000000000, 'EMAIL_OTP', '01a0c450-6c00-7022-aa88-20775bd09ac5', 'otp', '01a0c450-6c00-702c-8992-9c64a73b74c8', 0);
INSERT INTO public.actions VALUES ('01a0c450-e130-700f-a5c0-0d90c88a7b45', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'signIn', '01a0c450-e130-700f-a5c0-0d90c88a7b45', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7004-ab13-b07540c9418d', 'pop user mfa', '01a0c450-e130-7012-890d-e4dbf494fa67', 0);
INSERT INTO public.actions VALUES ('01a0c450-e130-7015-a813-2b43981c0552', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'signIn', '01a0c450-e130-7015-a813-2b43981c0552', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000030000, 1790000030000, 'PASSKEY', '01a0c450-6c00-7004-ab13-b07540c9418d', 'pop user mfa', '01a0c450-e130-7018-9f30-efb14088da63', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7000-9afa-ad743e2c006c', '01a0c45a-0cd8-7001-8e88-420bb1f20c4e', 'signUp', '01a0c45a-0cd8-7000-9afa-ad743e2c006c', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1","realUserStatus":2}', 1790000631000, 1790000631000, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7003-9d24-039ad297188d', 'fed', '01a0c45a-0cd8-700b-acd4-ea2dc54eca85', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-700e-bfc0-b0e7f2a3c081', '01a0c45a-0cd8-700f-af3d-4fa87ae0d335', 'signUp', '01a0c45a-0cd8-700e-bfc0-b0e7f2a3c081', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'GUEST', '01a0c45a-0cd8-7011-b8bc-d9750f370472', 'pop', '01a0c45a-0cd8-7016-83ae-d3b9eadb1554', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7019-b1f0-5e0440dc23e4', '01a0c45a-0cd8-701a-90c5-6a672c4fcad4', 'signUp', '01a0c45a-0cd8-7019-b1f0-5e0440dc23e4', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'OIDC_PROVIDER', '01a0c45a-0cd8-701d-86cf-d3e3afa4d985', 'fed', '01a0c45a-0cd8-7023-9729-0e831edc4d69', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7029-86b1-760b12995e2a', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'signUp', '01a0c45a-0cd8-7029-86b1-760b12995e2a', 'signUp', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7032-81c5-0f50f6762ae2', 'otp', '01a0c45a-0cd8-7037-80a3-a980dfa2d537', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-7041-9fa7-cb8d68c73705', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'signIn', '01a0c45a-0cd8-7041-9fa7-cb8d68c73705', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7032-81c5-0f50f6762ae2', 'otp', '01a0c45a-0cd8-7048-bc66-3ecbbb2b8045', 0);
INSERT INTO public.actions VALUES ('01a0c45a-0cd8-704b-ad86-2619f131d10a', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'signIn', '01a0c45a-0cd8-704b-ad86-2619f131d10a', 'signIn', 'CHALLENGE_SUCCEEDED', '{"ipAddress":"127.0.0.1"}', 1790000631000, 1790000631000, 'EMAIL_OTP', '01a0c45a-0cd8-7032-81c5-0f50f6762ae2', 'otp', '01a0c45a-0cd8-7052-8939-cd141f082863', 0);
INSERT INTO public.actions VALUES ('01a0c463-3880-7002-8ab4-bfecd8fa893c', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'withdraw', '01a0c463-3880-7002-8ab4-bfecd8fa893c', 'backend', 'REVIEW_REQUIRED', '{"custom":{"amount":5000},"ruleIDs":["large"]}', 1790001232000, 1790001232000, NULL, NULL, '', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c463-3880-7004-9783-3d5c6868b327', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'view', '01a0c463-3880-7004-9783-3d5c6868b327', 'backend', 'CHALLENGE_SUCCEEDED', '{"deviceID":"tablet"}', 1790001232000, 1790001232000, 'PASSKEY', '01a0c450-6c00-7004-ab13-b07540c9418d', 'pop user mfa', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c463-3880-700a-9bb0-5f1bf2da6bfb', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'transfer', 'consumed', 'backend', 'CHALLENGE_SUCCEEDED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}]}', 1790001232000, 1790001232000, 'PUSH', '01a0c450-6c00-700d-bec3-0153d1359e4b', 'pop user mfa', NULL, 0);
INSERT INTO public.actions VALUES ('01a0c463-3880-7018-80f7-f958808ca4dc', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'transfer', '01a0c463-3880-7018-80f7-f958808ca4dc', 'backend', 'CHALLENGE_REQUIRED', '{"allowedMethods":["PASSKEY","PUSH","QR_CODE","IN_APP"],"details":[{"label":"Amount","value":"500.00 EUR"},{"label":"To","value":"Zoë"}]}', 1790001232000, 1790001232000, NULL, NULL, '', NULL, 0);
INSERT INTO public.admin_invitations VALUES ('\x457027afc634fc2bd2ca00129ddec86766e7239f9569d166ddedbc77904274da', 'second', 1790002132000);
INSERT INTO public.admin_sessions VALUES ('\xa0eaeab40286df6d6f91549dc4af361010e0980e11f04bd203efb2ad5265e831', '01a0c450-e130-7021-97de-6a3570b529d0', 1790028830000);
INSERT INTO public.admins VALUES ('01a0c450-e130-7021-97de-6a3570b529d0', 'root', '\x72cfcad950409a86336eb1b551db4264494fb2b8', '\xa5010203262001215820850d7686bbbbd62a4c53a592d02d597497f9c63228ae81e7c58b8a02d50baf6d2258203d9e12ba249cdbbe9d85b9f42576ac03874ea369e087458cab3cfb2554c94a31', '\xac198a76af282d67917207d66350ac1b', 0, 1, 1790000030000, 1790000030000);
INSERT INTO public.apple_accounts VALUES ('01a0c45a-0cd8-7003-9d24-039ad297188d', NULL, 1790087031000);
INSERT INTO public.approvals VALUES ('push_TRkuU7mS6279K3Xt7stut0lGbIm_BYhr', 'PUSH', '01a0c450-6c00-7001-8f5a-40151cdb18ac', '\x7b2261757468656e74696361746f724944223a2230316130633435302d366330302d373030642d626563332d303135336431333539653462222c2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226e756d626572223a223737222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633436332d333838302d373030612d396262302d356631626632646136626662222c22757365724944223a2230316130633435302d366330302d373030312d386635612d343031353163646231386163227d7d7d', '\x324a5f396b68514844544c333ac90e0c350bcbe33b8cf27eb9de982225257a916747dd3fe016ce1463247e7ed624603bb68385475c379a0f54925189440897daecf1c6f7905739244c4d7095916a91e75a9d18ded6c6175a0a6e2dbbcdd4430c0000ac289991bbd30cf00fbf75ad77fedec3b796723a807c2149856cc1019f9ee0e1cd63693c63c21ee64270b5c61576c8b014948a115c375acf2696256e2ccca97452c34587a7495a147584486a006e05b8103f225780647cee810917a3fdd3369cec9a3b1c82b281ef25758764694744257674e7a92d387737c93d0ee180b97224b1ed25d867eafea7b4824856c6a5af3c423cf6a3b46d5b15a6729fcb14d54ecc350ae19be5071b6df1131d7c38167518b3c4056e982c95c2098c0d76eae74398d03db9b2747935a09d9934c8d022d902ed1a16a07602b4fad9cea887caa6cbe0dc57872bd445beaa4df3752557de3f2051b27611bf7fba53eeab0df1cfa1667614f27ecec6e2ec8b7affc08fe691164be5efa31f1d5266cab4e912b98dca8a89351fc4c3dd02e2f1a3d2d1f9e9750c90a518c8af9a84114b3ad8f559ae838b537a609ba0efa456b3bc3b35de5c3800cf570300ffbe00d7b7b854170b6a5b403178874625a0fd78a5abf82decf9f4076d76cded7faf0dccb208f483e279ff2a817bd91f9060ada5014461844953b6e15fc2bda5bc660df257f0b1d6ac040538b29bc36cdc10a46b478961d5f53c74be691e7547ea5e1a8c3f908db1632c792eedea19f01724f2ffc6433964b8ec890ef7a1cfcccf583f8ed8235ed172f1fdfaeba62b5582c427e95873a0818433891ad9961078bda9c5b0eb7789c94d773ce68d7697611f1d33dd378acda5d5554a3240e3a57950886fb60c6fe7179eb43cec8e908ef495471a2d32e8595c8b564146d261784511ebab6a195c7a0f25d62d0cfda92335e34d76847e66275d91c0aa15baccc03fc199eb73cef5738898bab32b93a3883026f2de7ebadf6632c2eb0a1c94993e5ed9f48a4b6b12c97f6f46018b52b4dd743ca76d2ebdd803e305d461e622ecea5a43fc7de7bee2cfd24e6c64c8575e565a2d9c70a0a91e22d2a9ee653f72198a42b3ccebe3abf63fe004da2f476104e581ec94c5b3006f80c169c9e910576598f0a7469a636697e5d8c1b2d0dfdbb7dcb26393fbb04037cf212d70ce940ce35999ebda2cee03332649a09c5874a5458ca896743ce84133aa405ed508c650efe8a07eb439d9ce89ed172d5efd008a23791b115e71ae5b4ea86ce66e264198f801d3af554b946ff32928e3', 1790001532000);
INSERT INTO public.approvals VALUES ('push_B-N1nEWTtDxbF6jFNU34cXNM9jzR3lvY', 'PUSH', '01a0c450-6c00-7001-8f5a-40151cdb18ac', '\x7b2265706f6368223a302c22697041646472657373223a223132372e302e302e31222c226e756d626572223a223236222c22746172676574223a7b226b6e6f776e223a7b22616374696f6e4944223a2230316130633436332d333838302d373031382d383066372d663935383830386361346463222c22757365724944223a2230316130633435302d366330302d373030312d386635612d343031353163646231386163227d7d7d', NULL, 1790001532000);
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7002-86cb-421a1f7dc084', '', 'server.imported', 1790000000000, 'command', NULL, NULL, '{"added":"1","extended":"0"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7005-bacc-1ed4bdf9bde3', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7006-a481-285078db8764', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7004-ab13-b07540c9418d","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7007-a36e-85a60f00f323', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'action.passed', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-7000-bb8d-2a729b11485b","origin":"signUp","userAuthenticatorId":"01a0c450-6c00-7004-ab13-b07540c9418d","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-700a-84c4-20b0b7bbae20', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'session.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c450-6c00-7000-bb8d-2a729b11485b","sessionId":"01a0c450-6c00-7009-b135-cc41f18c4acf"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-700f-8e6a-10c1d6dc2b2d', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-700d-bec3-0153d1359e4b","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7014-89d4-b0eb9cc75e48', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7012-9e60-d182c671b3ef","verificationMethod":"QR_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7019-9384-e38935f7bfd3', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7017-98f2-4df064a0ce2b","verificationMethod":"IN_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7021-abda-e68ac77d112e', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'user.created', 1790000000000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7023-8b5a-8de63805cf31', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7022-aa88-20775bd09ac5","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7024-bb7d-1b45a2571699', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'user.updated', 1790000000000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7025-9023-10b4f7964883', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'action.passed', 1790000000000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c450-6c00-701c-9e7c-e353747e3983","origin":"signUp","userAuthenticatorId":"01a0c450-6c00-7022-aa88-20775bd09ac5","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-7029-bff4-41f7b3792306', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'authenticator.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-7028-b470-d93920b374ad","verificationMethod":"PASSWORD"}');
INSERT INTO public.audit_events VALUES ('01a0c450-6c00-702d-9e53-495b88097349', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'session.created', 1790000000000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c450-6c00-701c-9e7c-e353747e3983","sessionId":"01a0c450-6c00-702c-8992-9c64a73b74c8"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7002-985a-bd01b5d09725', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-6c00-702e-b336-7276df7aae96","verificationMethod":"AUTHENTICATOR_APP"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7008-8c96-b22a8a5882e9', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-7007-80ed-40574514b99b","verificationMethod":"SECURITY_KEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-700c-9344-8046ef407f47', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'authenticator.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c450-e130-700b-8508-19df51f091c3","verificationMethod":"RECOVERY_CODE"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7010-9f2c-0b94edb73f58', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-700f-a5c0-0d90c88a7b45","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7004-ab13-b07540c9418d","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7013-bd8e-eb68ce045bef', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c450-e130-700f-a5c0-0d90c88a7b45","sessionId":"01a0c450-e130-7012-890d-e4dbf494fa67"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7016-a9b7-9858eb9a51ea', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'action.passed', 1790000030000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c450-e130-7015-a813-2b43981c0552","origin":"signIn","userAuthenticatorId":"01a0c450-6c00-7004-ab13-b07540c9418d","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7019-9e52-79e141de2dd5', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'session.created', 1790000030000, 'backend', '127.0.0.1', NULL, '{"channel":"server","idempotencyKey":"01a0c450-e130-7015-a813-2b43981c0552","sessionId":"01a0c450-e130-7018-9f30-efb14088da63"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701d-bdd8-26bb78c2e4e3', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'session.created', 1790000030000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"wiki","sessionId":"01a0c450-e130-701b-b903-87706a355f74"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-701f-8870-04884e8a6fb4', '', 'admin.invited', 1790000030000, 'command', NULL, NULL, '{"name":"root"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7023-8efc-d8fac102459a', '', 'admin.created', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-7021-97de-6a3570b529d0"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7024-b2dc-359529c18e5c', '', 'admin.signed_in', 1790000030000, 'admin', '127.0.0.1', NULL, '{"admin":"root","passkeyId":"01a0c450-e130-7021-97de-6a3570b529d0"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7026-80ad-5a25ff258a31', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"activeAt":"2026-09-21T14:23:50.000Z","key":"signing"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-7028-a4eb-007bcfdd8f0e', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"master"}');
INSERT INTO public.audit_events VALUES ('01a0c450-e130-702a-a066-4499fc31f7bc', '', 'server.key_rotated', 1790000030000, 'command', NULL, NULL, '{"key":"secret","step":"begun"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7004-bc0f-92f7455489aa', '01a0c45a-0cd8-7001-8e88-420bb1f20c4e', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7005-8093-a26d9e504cc3', '01a0c45a-0cd8-7001-8e88-420bb1f20c4e', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7003-9d24-039ad297188d","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7006-b8b9-962c780ca497', '01a0c45a-0cd8-7001-8e88-420bb1f20c4e', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7000-9afa-ad743e2c006c","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7003-9d24-039ad297188d","verificationMethod":"APPLE_ID_TOKEN"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7007-b5e9-263052052c0c', '01a0c45a-0cd8-7001-8e88-420bb1f20c4e', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-700c-a780-edcbb817411b', '01a0c45a-0cd8-7001-8e88-420bb1f20c4e', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7000-9afa-ad743e2c006c","sessionId":"01a0c45a-0cd8-700b-acd4-ea2dc54eca85"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7012-95d9-61872066a306', '01a0c45a-0cd8-700f-af3d-4fa87ae0d335', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7013-9178-bd615d593ffc', '01a0c45a-0cd8-700f-af3d-4fa87ae0d335', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7011-b8bc-d9750f370472","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7014-8b34-a2352ffa8ea8', '01a0c45a-0cd8-700f-af3d-4fa87ae0d335', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-700e-bfc0-b0e7f2a3c081","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7011-b8bc-d9750f370472","verificationMethod":"GUEST"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7017-8c7b-16c87591051d', '01a0c45a-0cd8-700f-af3d-4fa87ae0d335', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-700e-bfc0-b0e7f2a3c081","sessionId":"01a0c45a-0cd8-7016-83ae-d3b9eadb1554"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701e-9ad9-36fe29968e57', '01a0c45a-0cd8-701a-90c5-6a672c4fcad4', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-701f-aec6-e1e9a3c8909e', '01a0c45a-0cd8-701a-90c5-6a672c4fcad4', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-701d-86cf-d3e3afa4d985","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7020-8bee-244a605f0ada', '01a0c45a-0cd8-701a-90c5-6a672c4fcad4', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7019-b1f0-5e0440dc23e4","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-701d-86cf-d3e3afa4d985","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7021-baaa-421a004de071', '01a0c45a-0cd8-701a-90c5-6a672c4fcad4', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email displayName emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7024-95c2-eeef8869e079', '01a0c45a-0cd8-701a-90c5-6a672c4fcad4', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7019-b1f0-5e0440dc23e4","sessionId":"01a0c45a-0cd8-7023-9729-0e831edc4d69"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7027-a24d-5ccda702aed2', '01a0c45a-0cd8-701a-90c5-6a672c4fcad4', 'authenticator.created', 1790000631000, 'backend', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7026-94e8-eebb37826f66","verificationMethod":"OIDC_PROVIDER"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7031-95db-3740e7fb8d0d', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'user.created', 1790000631000, 'client', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7033-81d5-7fb8c52fa173', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-7032-81c5-0f50f6762ae2","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7034-a393-6aca48d44d5b', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"email emailVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7035-9825-18bb497b167f', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signUp","idempotencyKey":"01a0c45a-0cd8-7029-86b1-760b12995e2a","origin":"signUp","userAuthenticatorId":"01a0c45a-0cd8-7032-81c5-0f50f6762ae2","verificationMethod":"EMAIL_MAGIC_LINK"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7038-b59f-2169c63eaff2', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7029-86b1-760b12995e2a","sessionId":"01a0c45a-0cd8-7037-80a3-a980dfa2d537"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-703e-b617-feb4ebab36be', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'authenticator.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"userAuthenticatorId":"01a0c45a-0cd8-703a-9da2-c89e10e78da1","verificationMethod":"SMS"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7040-879e-fee21ad7a429', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'user.updated', 1790000631000, 'client', '127.0.0.1', NULL, '{"fields":"phoneNumber phoneNumberVerified"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7046-8327-93b9085ad2b7', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-7041-9fa7-cb8d68c73705","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7032-81c5-0f50f6762ae2","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7049-86dc-39d420680ef7', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"client","idempotencyKey":"01a0c45a-0cd8-7041-9fa7-cb8d68c73705","sessionId":"01a0c45a-0cd8-7048-bc66-3ecbbb2b8045"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7050-8558-cbe6b015ccfe', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'action.passed', 1790000631000, 'client', '127.0.0.1', NULL, '{"action":"signIn","idempotencyKey":"01a0c45a-0cd8-704b-ad86-2619f131d10a","origin":"signIn","userAuthenticatorId":"01a0c45a-0cd8-7032-81c5-0f50f6762ae2","verificationMethod":"EMAIL_OTP"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7053-a44c-13aae1b2626a', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"pages","idempotencyKey":"01a0c45a-0cd8-704b-ad86-2619f131d10a","sessionId":"01a0c45a-0cd8-7052-8939-cd141f082863"}');
INSERT INTO public.audit_events VALUES ('01a0c45a-0cd8-7057-8587-8d9c22d049eb', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'session.created', 1790000631000, 'client', '127.0.0.1', NULL, '{"channel":"openid","clientId":"notes","sessionId":"01a0c45a-0cd8-7055-bf4b-0a5ff796d39c"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7003-81c7-692d982b5b7d', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'action.started', 1790001232000, 'backend', '127.0.0.1', NULL, '{"action":"withdraw","idempotencyKey":"01a0c463-3880-7002-8ab4-bfecd8fa893c","origin":"backend","state":"REVIEW_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7005-b4f4-7e411a5b9f0a', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'action.started', 1790001232000, 'backend', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c463-3880-7004-9783-3d5c6868b327","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7009-bd3b-8a486efde7ca', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'action.passed', 1790001232000, 'client', '127.0.0.1', NULL, '{"action":"view","idempotencyKey":"01a0c463-3880-7004-9783-3d5c6868b327","origin":"backend","userAuthenticatorId":"01a0c450-6c00-7004-ab13-b07540c9418d","verificationMethod":"PASSKEY"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700b-8589-524558a80281', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'action.started', 1790001232000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-700e-affd-3a200ffdf4d0', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'action.push_sent', 1790001232000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7014-9563-d879118fe10b', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'action.passed', 1790001232000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend","userAuthenticatorId":"01a0c450-6c00-700d-bec3-0153d1359e4b","verificationMethod":"PUSH"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7017-9f75-e58879ccc3f6', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'action.consumed', 1790001232000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"consumed","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7019-afb4-25ab225ae7c3', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'action.started', 1790001232000, 'backend', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c463-3880-7018-80f7-f958808ca4dc","origin":"backend","state":"CHALLENGE_REQUIRED"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-701b-af9b-24946ab35eba', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'action.push_sent', 1790001232000, 'client', '127.0.0.1', NULL, '{"action":"transfer","idempotencyKey":"01a0c463-3880-7018-80f7-f958808ca4dc","origin":"backend"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7021-9a6e-474dd1cadd4b', '', 'admin.invited', 1790001232000, 'command', NULL, NULL, '{"name":"second"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7001-8d55-e279c7d95853', 'blocked', 'user.created', 1790001232000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7003-a3d1-36fc6e21bd27', 'blocked', 'user.updated', 1790001232000, 'backend', '127.0.0.1', NULL, '{"fields":"displayName custom"}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7004-b068-11ea8d6132c6', 'blocked', 'user.blocked', 1790001232000, 'backend', '127.0.0.1', NULL, '{}');
INSERT INTO public.audit_events VALUES ('01a0c463-3880-7005-ab0a-c32a62f35161', 'blocked', 'session.ended', 1790001232000, 'backend', '127.0.0.1', NULL, '{"count":"0","reason":"user_blocked"}');
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7000-8e67-60bb5588fbb8', 'imported', 'EMAIL_OTP', NULL, 'imported@example.com', NULL, 'null', NULL, 1790000000000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7001-b26b-3d89913ccfa7', 'imported', 'PASSWORD', NULL, NULL, NULL, 'null', '\x6e706a38425f4944704278793a2def9ec38316cd17f8ac62758edec2ddd8c7884415eb8154d8fc509e582de140b688ddedae70313aadd8449c47be771a9bc3f8841cf8bfe60c6804f0a18f27c019ebd28462e5552e59fd404b2c4c5d27c12c403c3d1ccf18d6a9f2a6', 1790000000000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7004-ab13-b07540c9418d', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'PASSKEY', NULL, NULL, NULL, 'null', NULL, 1790000000000, 1790001232000);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-700d-bec3-0153d1359e4b', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'PUSH', NULL, NULL, 'device:PUSH:e29291fe2b51dc35bc2f1bee520e83748943d6ff3affe35421da79f4112145ac', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEg1uDX/9yZzqZCtTBqLz6rCpBYHEMKo25/9xDCqENfQg0ZSf8Pl38zxF6GZ7rZsD1wQexV10GDmOURaLtSciGuQ=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":1,"environment":"development","point":"BNaxLw6R5Dfnbcjugzps3ltKoO6sSspqJjC14UFggdXGVrIMPXeJjxRI/aUZcWCdnRj1SxZBmtqJf4jSjLhzHog=","receipt":"c2ltdWxhdGVk"},"device":{"id":"7bde1c074e237b478a6a6e1b89a8e330","name":"iPhone","platform":"ios"},"polls":1,"protection":"BIOMETRICS","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE6sXYt/vOgS2Ohrb0mYofAug6l5LJ9jxjx8YVcKVweQEOalppdiaxSUnrG3wIDGUWlJ38vIhtb9pKPwgjwcJxhg=="},"push":{"environment":"sandbox","registeredAt":"2026-09-21T14:13:20.000Z","token":"0707070707070707070707070707070707070707070707070707070707070707","topic":"dev.latchkey.demo"}}', NULL, 1790000000000, 1790001232000);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7012-9e60-d182c671b3ef', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'QR_CODE', NULL, NULL, 'device:QR_CODE:501a1ed53b7cc44a4c3673d8b1557c67303758654c66152d792d1800b05fad2d', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEQkXd7ULmkuS8r0xtAiEu2rPXU0bw7KkvP0n6CdTunpxFvqGXwCAko5xWSqNkrNZpjr8vxf3ji4vj+s+CwxsgTA=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BJZ6lb0geSALpBLhs6O6fmdxJGbU7jGOUyR9Y+Yy6jV/FuYDf0RLfw5qtf0RptElHt9mKAl7bl5n4C12tRJE2Ng=","receipt":"c2ltdWxhdGVk"},"device":{"id":"7bde1c074e237b478a6a6e1b89a8e330","name":"iPhone","platform":"ios"},"polls":0,"protection":"NONE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAECOViA8cPIeeQ50nEFvxVxgjOc7Eda5OJz6K5MM/pAN3DDb8MDRStIBAnFf//pLqmP6EeKc+bhKKsnPOWuCXYTA=="}}', NULL, 1790000000000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7017-98f2-4df064a0ce2b', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'IN_APP', NULL, NULL, 'device:IN_APP:1bfcacbdb24bc2690d40ead2299e5246edbd2413ac994a1fad6d7dddc0d07396', '{"approvalKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAErUvv8Izm7gJUyBbrVTYRAF6Po6WyGWu7dWUFLl7/pw6OgiQgW5sCsk1+OoXlpQjqTaclLohmFLQ4oZNfFlFiLw=="},"attestation":{"appID":"TEAMID1234.dev.latchkey.demo","counter":0,"environment":"development","point":"BPFgBbDMKrfYduKfuunjh7Tb7ZZOFihHErwO/Iz5WcKCv7QLsdATExJ21lfjgpZi/0lrFQUZLTxj8OUe9GCdpGc=","receipt":"c2ltdWxhdGVk"},"device":{"id":"7bde1c074e237b478a6a6e1b89a8e330","name":"iPhone","platform":"ios"},"polls":0,"protection":"BIOMETRICS_OR_PASSCODE","publicKey":{"der":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEK0XB/cTFPUzB/d6UOdQyu1UmvuZnIAlQAGPexB56MrkI2RIyQUyt35oPLBNEerOyV5DmeRQqckOa60UxMSizdQ=="}}', NULL, 1790000000000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7022-aa88-20775bd09ac5', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'EMAIL_OTP', NULL, 'grace@example.com', NULL, 'null', NULL, 1790000000000, 1790000000000);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-7028-b470-d93920b374ad', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'PASSWORD', NULL, NULL, NULL, 'null', '\x6e706a38425f4944704278793a152391d46707aad36bd283c5091902309ddb89e51108439a9e12b011bdedb39ef8201d1c193b2d3e8dda203697b7e714a9f8730f26604531970b20d4cc58a910b7cc87e7edf98289a326ea2f10efdb608c6cd43e429d47afc5388f133769afee04acf99b20d2d527f46f6692dbc34cee944d4a890b55f9544fd1217bec0290bb92', 1790000000000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-6c00-702e-b336-7276df7aae96', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'AUTHENTICATOR_APP', NULL, NULL, NULL, 'null', '\x6e706a38425f4944704278793ac435ebee9683a0b10a84ebe8ceab3b71e89d1e2ebb63a3a159e6553def19db79ee30e2cc0321d09efe930fb7c631d28065070cec86487023c48b3eb88207454468cfe458a306b103b951c834bb910b91e0de3309e9136f4e814d41995b099d0965917878f258eb085fb508', 1790000030000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-7007-80ed-40574514b99b', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'SECURITY_KEY', NULL, NULL, NULL, 'null', NULL, 1790000030000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c450-e130-700b-8508-19df51f091c3', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'RECOVERY_CODE', NULL, NULL, NULL, 'null', '\x6e706a38425f4944704278793a6b5661baa75687f4ecef1333902167d949f884076e2b32d9529b39f728b6d05d8f5e0ecc702ecfa41e1a917510f39d766321297267eb049f236ce86276edc0f5a069e81e7359af553bb8ee2f632fc30eb64ae33765b569df9990b0d951bcc4f8a99bcabc31bac1ff3b6cd5996429fdb33e1358274fb22d7129f52cf1bec70055e2c6d801ee3bea52fb022b23b6addebe1b279e72bc8a2b9eff7721936c39be430c0f73c34803c54927c88958f131ed14727b3f6fcdc496333c6742f14a9ae5d1244298f6bdba4fa20d1094da48058fcda451294b1971d882656335a14e06635a45a7653c5c7c2cbf49c67ce5abf39f0e8141c7e6338d859bcef68f6a2fbcf6d7f7633282ae099fdaf4cf2441214f06b9083186161cfbd399ad17de75798f1020fe1b76f112d7e51946e10cd97eb6e95e6fd343bc2f093837e5a9b7a89e44375797d66d13676a9bf4fca5c2342479bf5e86100c46dcdfcf4e7b2884c374c966e1aa70845ee36902416f22acdfc83640745d7b277beb336ca3a54bdd495136e337db3f069685ee28e92d5536976d1c3dd471dc4356cafab8cf8a7f32e2321cde3c9530f975dd1f28ca690c56df92eedad59c66a4db9b2fa227ddc9f83560b479f361c872c4e7ab6eeb7c3531a38590d7dca237191ca81540438cf13b0c89cbc7a9e5474dbaf3268c5acf', 1790000030000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7003-9d24-039ad297188d', '01a0c45a-0cd8-7001-8e88-420bb1f20c4e', 'APPLE_ID_TOKEN', NULL, NULL, 'apple:001234.1df6528d1cf7098f1e9aa1c328abd23b.0042', '{"consentedAt":"2026-09-21T14:23:51.000Z","email":"d6562275d2@privaterelay.appleid.com","isPrivateEmail":true,"realUserStatus":2}', '\x324a5f396b68514844544c333a619de85828b358a5809558d12b6d2ad0a19e7b602ba0b0b40dea9a9327f5f1139c0e9dfe4cfca8ca7861e7d3b62c52ebfb076b60c7761458bf4a61745401cec06942d2e766618e4143c5b23ca0643b1aab0b5870f1d8702c1909571f312c9944485baf90e9145cf5bf7dc031d4f80a0e50aae00d3b360a793c7bc950825d47e3ccf4175632d53e075389d6e0a5d950b02cf7fbe770d41976c8790d3490b2313ac7cc56505be94442470232', 1790000631000, 1790000631000);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7011-b8bc-d9750f370472', '01a0c45a-0cd8-700f-af3d-4fa87ae0d335', 'GUEST', NULL, NULL, 'guest:BwV1UmH9wDGMzGJnx_P8WBmfbymAxLPF0WzPFvIchKk', 'null', NULL, 1790000631000, 1790000631000);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-701d-86cf-d3e3afa4d985', '01a0c45a-0cd8-701a-90c5-6a672c4fcad4', 'OIDC_PROVIDER', NULL, NULL, 'github:42', '{"email":"lin@example.com","name":"GitHub","provider":"github"}', NULL, 1790000631000, 1790000631000);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7026-94e8-eebb37826f66', '01a0c45a-0cd8-701a-90c5-6a672c4fcad4', 'OIDC_PROVIDER', NULL, NULL, 'oidc:https://localhost/acme lin at acme', '{"name":"acme","provider":"acme"}', NULL, 1790000631000, NULL);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-7032-81c5-0f50f6762ae2', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'EMAIL_MAGIC_LINK', NULL, 'max@example.com', NULL, 'null', NULL, 1790000631000, 1790000631000);
INSERT INTO public.authenticators VALUES ('01a0c45a-0cd8-703a-9da2-c89e10e78da1', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'SMS', NULL, '+447700900123', NULL, 'null', NULL, 1790000631000, NULL);
INSERT INTO public.codes VALUES ('01a0c463-3880-701c-b336-a2bd140b4006:EMAIL_OTP', 'RKmntiCfQN-hUpyiRoqU7P74', NULL, '2J_9khQHDTL3', '\x7b22616374696f6e436f6465223a227369676e496e222c2261646472657373223a7b2274657874223a226d6178406578616d706c652e636f6d227d2c22637265617465644174223a22323032362d30392d32315431343a33333a35322e3030305a222c226964656d706f74656e63794b6579223a2230316130633436332d333838302d373031632d623333362d613262643134306234303036222c226973436f6e6669726d6564223a66616c73652c226d6574686f64223a22454d41494c5f4f5450222c226f726967696e223a7b22697041646472657373223a223132372e302e302e31227d2c22707572706f7365223a7b227369676e496e223a7b7d7d7d', 1790001832000);
INSERT INTO public.consumptions VALUES ('01a0c463-3880-700a-9bb0-5f1bf2da6bfb', 1790001232000);
INSERT INTO public.counters VALUES ('sign-ups:network:127.0.0.1', 6, 1790003600000);
INSERT INTO public.counters VALUES ('sign-ups', 6, 1790003600000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000600000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790086400000);
INSERT INTO public.counters VALUES ('mail:anonymous:network:127.0.0.1', 5, 1790003600000);
INSERT INTO public.counters VALUES ('mail:anonymous', 5, 1790003600000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790000300000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:tTPUVH6qWg-pVZZaHKOTzA', 0, 1790086400000);
INSERT INTO public.counters VALUES ('address:tTPUVH6qWg-pVZZaHKOTzA', 1, 1790000001000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:app:user:01a0c450-6c00-701d-82d3-b37f66b0622f', 0, 1790000330000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:app:user:01a0c450-6c00-701d-82d3-b37f66b0622f', 0, 1790086430000);
INSERT INTO public.counters VALUES ('subject:eNzMCJZB36Dnnh-dQ3A8gA', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:VXZ1pqFug8iBIpuijNxaJQ', 2, 1790000632000);
INSERT INTO public.counters VALUES ('subject:3nHiR0ddfZ4JQTxNany2Rw', 1, 1790000632000);
INSERT INTO public.counters VALUES ('sends:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 1, 1790001832000);
INSERT INTO public.counters VALUES ('daily-mail:anonymous:Ddk9j1fXI6K3l7PNJU0KZw', 4, 1790087031000);
INSERT INTO public.counters VALUES ('address:Ddk9j1fXI6K3l7PNJU0KZw', 3, 1790000632000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:user:01a0c45a-0cd8-702a-9822-18003dcb4f5d', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sends:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790001231000);
INSERT INTO public.counters VALUES ('sms:open', 1, 1790087031000);
INSERT INTO public.counters VALUES ('sms', 1, 1790087031000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:phone:user:01a0c45a-0cd8-702a-9822-18003dcb4f5d', 0, 1790000931000);
INSERT INTO public.counters VALUES ('guesses0:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 0, 1790000931000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:phone:user:01a0c45a-0cd8-702a-9822-18003dcb4f5d', 0, 1790087031000);
INSERT INTO public.counters VALUES ('guesses1:enrolment:phone:address:qKzDqQp7Tk3GXpPbkkDtJg', 0, 1790087031000);
INSERT INTO public.counters VALUES ('address:qKzDqQp7Tk3GXpPbkkDtJg', 1, 1790000632000);
INSERT INTO public.counters VALUES ('guesses0:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790000931000);
INSERT INTO public.counters VALUES ('guesses1:anonymous:email:address:Ddk9j1fXI6K3l7PNJU0KZw', 0, 1790087031000);
INSERT INTO public.counters VALUES ('pushes:01a0c450-6c00-7001-8f5a-40151cdb18ac', 2, 1790001832000);
INSERT INTO public.daily_attempts VALUES (20717, 'EMAIL_OTP', 'sign_in', 3);
INSERT INTO public.daily_attempts VALUES (20717, 'PASSKEY', 'sign_in', 3);
INSERT INTO public.daily_attempts VALUES (20717, 'APPLE_ID_TOKEN', 'sign_in', 1);
INSERT INTO public.daily_attempts VALUES (20717, 'EMAIL_MAGIC_LINK', 'sign_in', 1);
INSERT INTO public.daily_attempts VALUES (20717, 'GUEST', 'sign_in', 1);
INSERT INTO public.daily_attempts VALUES (20717, 'OIDC_PROVIDER', 'sign_in', 1);
INSERT INTO public.daily_attempts VALUES (20717, 'PASSKEY', 'step_up', 1);
INSERT INTO public.daily_attempts VALUES (20717, 'PUSH', 'step_up', 1);
INSERT INTO public.evidence VALUES ('01a0c463-3880-700a-9bb0-5f1bf2da6bfb', '{"appAttest":{"appId":"TEAMID1234.dev.latchkey.demo","assertion":"omlzaWduYXR1cmVZAEcwRQIgUb/sGNJIDGfZEP6YZqc8BzB2qcAMS8xVTaWZ+tcjlNQCIQDXICXF18SNFPks0cBW4LDaQMvUhP3R8AYqpEd28RhRA3FhdXRoZW50aWNhdG9yRGF0YVkAJePiFF4CjDOEBE+Iaqo2PCzGLleKRsm4+Jarept/9PxFQAAAAAE=","environment":"development","publicKey":"BNaxLw6R5Dfnbcjugzps3ltKoO6sSspqJjC14UFggdXGVrIMPXeJjxRI/aUZcWCdnRj1SxZBmtqJf4jSjLhzHog="},"keyProtection":"BIOMETRICS","publicKey":"MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEg1uDX/9yZzqZCtTBqLz6rCpBYHEMKo25/9xDCqENfQg0ZSf8Pl38zxF6GZ7rZsD1wQexV10GDmOURaLtSciGuQ==","recordedAt":"2026-09-21T14:33:52.000Z","signature":"MEQCIFBR+Bebm22uAiU6vF7xcPVEqE7iMEYRjxW65D7szOroAiAWvXeLMHYLQ+ORQWt078ejkfYP/g8ES5abJ7wXeB/d5Q==","statement":"eyJhY3Rpb25Db2RlIjoidHJhbnNmZXIiLCJjaGFsbGVuZ2VJZCI6InB1c2hfVFJrdVU3bVM2Mjc5SzNYdDdzdHV0MGxHYkltX0JZaHIiLCJkZWNpc2lvbiI6ImFwcHJvdmUiLCJkZXRhaWxzIjpbeyJsYWJlbCI6IkFtb3VudCIsInZhbHVlIjoiNTAwLjAwIEVVUiJ9LHsibGFiZWwiOiJUbyIsInZhbHVlIjoiWm/DqyJ9XSwiaWRlbXBvdGVuY3lLZXkiOiJjb25zdW1lZCIsImlzc3VlciI6Imh0dHBzOi8vbG9jYWxob3N0IiwidHlwZSI6ImxhdGNoa2V5LmFwcHJvdmFsLnYxIiwidXNlcklkIjoiMDFhMGM0NTAtNmMwMC03MDAxLThmNWEtNDAxNTFjZGIxOGFjIn0=","userAuthenticatorId":"01a0c450-6c00-700d-bec3-0153d1359e4b","verificationMethod":"PUSH"}');
INSERT INTO public.facts VALUES ('rp_id', 'localhost');
INSERT INTO public.latchkey_migrations VALUES (1);
INSERT INTO public.marks VALUES ('\xdc1d3d920cb3b5a8f21507bcbcb300c43e42c6a184f2b1e8f3dcfb857d2ce071', 1790000300000);
INSERT INTO public.marks VALUES ('\xda2069bf0135266d0c5734fb509e026e6bf4b70dd5ce3873ef7e2924edd69307', 1790000600000);
INSERT INTO public.marks VALUES ('\x714b11ab0409fd6326333c838e2786921e142c57d611c37ee8e83ddb567b1c4d', 1790000120000);
INSERT INTO public.marks VALUES ('\xaafc3ef9645841429b0322c78c904690e9fb1ad4692dcb93b2ec960980b865cc', 1824560000000);
INSERT INTO public.marks VALUES ('\x2c29ede97ec1430f971d4cc487e743b9950ad4580f1ed3ab5d05e8065bdcbcd7', 1824560000000);
INSERT INTO public.marks VALUES ('\x29a7faa3fa61c000f377f8a6be1b4737d22f5672291a03787f01ae8783dddfda', 1824560000000);
INSERT INTO public.marks VALUES ('\x180d775cc3c0aec4adf7140e921979bd1bea60df6709080a9ef499ddd96180ee', 1790000120000);
INSERT INTO public.marks VALUES ('\x7574324e583aa8511b0bd1cd8df150d856051b4b85fc03f6e3007689e4130740', 1790000600000);
INSERT INTO public.marks VALUES ('\xbb768e524b6fe94e808556543e1f26752874030e2861e642127be7fe72f7f4b8', 1790000600000);
INSERT INTO public.marks VALUES ('\x69ae54abbd40540580cfe6f3d0e63b53ec9faacfd21eab87c30e6091207494fb', 1790000120000);
INSERT INTO public.marks VALUES ('\x49150e65b66e1db845443da165c9032848c30ef5f02d8ebfe0e0052eb6cc74e6', 1790000120000);
INSERT INTO public.marks VALUES ('\xc38f2e4cd93df0b8aa9fbbdda58830cb2216e57518793f9eae54590daeca71ad', 1790000330000);
INSERT INTO public.marks VALUES ('\xb8b22ec9fb53c4e12d1c5824f814e7126ac6acdb40a9d7fecfd82e6b7cb3c49a', 1790000330000);
INSERT INTO public.marks VALUES ('\xb910406bf1726b5e0b27521a4e0080985550fcf87ce1f24c283ee647d6d0c7d9', 1790000330000);
INSERT INTO public.marks VALUES ('\x05354295b4c3368c315c7b9e6cf71d9ced83b76d9a3e1f5fbe12b0245b6243af', 1790000090000);
INSERT INTO public.marks VALUES ('\x2b10c23e43c1112a949c56cee835f26dc6fbb45a6a4860660e8a41a3183f01ae', 1790000931000);
INSERT INTO public.marks VALUES ('\x3e3163ccb913d592072815aab602c02169e293fa9c7490839f3b7b970a978207', 1790001231000);
INSERT INTO public.marks VALUES ('\xa2655f26d0e8fa465a95722cbed2b6afbf4d1fbec465b6bfed3b3e0c36398016', 1790000751000);
INSERT INTO public.marks VALUES ('\x90e348a5b437cf6f5b4562e87e98aa16f8c388e0a5de86102eac9a7bbf13c6c4', 1790000931000);
INSERT INTO public.marks VALUES ('\x67a54f5bb8421acce27e33b69de82adfc9b07256056fbb0bd922294fd526b0e4', 1790001231000);
INSERT INTO public.marks VALUES ('\x17f96db3134f64e82d2f4c7cb8040d41d11449d8210638cd7042425399510c76', 1790000751000);
INSERT INTO public.marks VALUES ('\xc5d82919eaa13152303251401d821c914da3eefb56682334ee2380a0aa43bf6f', 1790001651000);
INSERT INTO public.marks VALUES ('\x8b87f0533062f9be07e58f3f9934fd2f9db9cb56a8add99b1a1dbcb05ea143ad', 1790001231000);
INSERT INTO public.marks VALUES ('\x0318f2ab5b9a066a84b5de9ab3edfc0c8b869cfc169f02fdd1de48c2cfc3181f', 1790000751000);
INSERT INTO public.marks VALUES ('\x17e6457479cb8e883437ba2b236efbb5fc5e57bb25816b11ae2661cfa644860e', 1790001231000);
INSERT INTO public.marks VALUES ('\x3ebce1febb83f7c557a9dbca9c8cfbe6721fb9aa3de8d63b41da019b930cee06', 1790001231000);
INSERT INTO public.marks VALUES ('\x4bcbb9f9aee9569cfa42fc4078bef591d3906f2bed839c4fdc68d342c45fe25f', 1790000751000);
INSERT INTO public.marks VALUES ('\x5a383631dfe4da9d36dbc61c4347d51cfe0fe2a9c22e7f2ae7dd68e58cdb0b93', 1790001231000);
INSERT INTO public.marks VALUES ('\xefbc446aae0a57893d5db369bfe57ff73f7f893b94de79787aacd7deedd887a2', 1790000751000);
INSERT INTO public.marks VALUES ('\x6cbf1e650afd9c8307dbd1a3f708f1e66b57167172b9ada3ff8e1cd2cb2efbd4', 1790001231000);
INSERT INTO public.marks VALUES ('\x0daa258d84e84b55ce45ed60c249c2b99fc1aac387b351dfd1c88962a44d58aa', 1790000751000);
INSERT INTO public.marks VALUES ('\x0806aab3b49a20e0d72b991d90b0ddc658bd314533e5d8b341f91e910bb679de', 1790000691000);
INSERT INTO public.marks VALUES ('\x5bb6d331dcae16a654a6efd94202463b5282fc7a18576867c3b2c25c8a1cb87a', 1790001352000);
INSERT INTO public.marks VALUES ('\x5c2eace4bfc924b83db1dd4b64449496eff83693e8ef8c11946293e48f50045b', 1790001352000);
INSERT INTO public.marks VALUES ('\x122ff88146dc2ac2b9e47f7244637473de342c005cf0de6aee6835f650813e77', 1790001532000);
INSERT INTO public.marks VALUES ('\x0496845d6a6d6710583f31124b5e3d838521755e2f7c79112cc266658c438f32', 1824561232000);
INSERT INTO public.outbox VALUES ('01a0c463-3880-7002-829d-08d8df07f83e', 'webhook', 'user.created', 'blocked', '\x324a5f396b68514844544c333a1432fc89d8aa9b40f7abfe047ee6cb168822a92be984a0447e08b98eab698c6d8d572269a23e8fff63b711e7df74bfe13ea70892c3ea4ba50557c677b45d22bed7e650c6773268410e362e78cb3a2ed87b7ab20beb71810977bd4c5d29724066142e2dfceebf31901947e72776943887feffa4171c15a2f1bb6bbc88ed56e8e4b729e6bdf745d5504679fd47b02edd1b3ec26b0429a8bf164cacececb238bff0d160b42ca2cbe4f1ccf129daded1bbdc78bcde06b79d5c03f0b1d4ce7df4b4dcfe33c859d812bc5748275189b251fe6edd9d5c8cebd4770e04a5fbdf593377c58e3048d68fbc3a273967bfa201cfe96c37a5fd21f96f733208d34b49e6816b3c970dd4d715376cae220c61e845825f9a35e49eebf2b6c310316a14aa642ff90a9e871b653a2c93', 1790001232000, 1790001262000, 1790260432000, 1, 'The webhook at 127.0.0.1:36301 answered HTTP 503.', 1792593232000);
INSERT INTO public.passkeys VALUES ('01a0c450-6c00-7004-ab13-b07540c9418d', '\x28f9be46b528ba6625e1c5595d9cca865f355fdb', '\xa50102032620012158204347060c6a84f9d464c9b3632df4034d770810b570b570d23c822868afb93c7e225820667dcfc04a460759d44303e52ec81337f764fa406855bc36859a37ebd8e60084', '\x6364366663396439323234306566616461316235643463346532386637356261', 0, 1, 1, '{"aaguid":"fbfc3007-154e-4ecc-8c0b-6e020557d7bd","attachment":"platform","displayName":"Ada Lovelace","username":"ada"}');
INSERT INTO public.passkeys VALUES ('01a0c450-e130-7007-80ed-40574514b99b', '\x2e1f3a90c3f87d27cae667bd20d6a70599ce13c1', '\xa50102032620012158203c091cb244c41764d43931e17628d984c6a593d944dd4892935caa525c79cdd122582065610aa5fb322ed61d22af11601264ecff9d253ac2c0fce144d38ab19ab51a23', '\x6630343139363066636365363064613735313034343561353739363430303731', 1, 0, 0, '{"aaguid":"00000000-0000-0000-0000-000000000000","attachment":"cross-platform","transports":["usb","nfc"]}');
INSERT INTO public.server_keys VALUES ('3sy587iUMxWH', 'access-tokens', 1, '\x8921e1a4ef7c608c74f8a8362308ad70f91197bebc51d501b12d7641c61936d99fedc0b48f4d688e7728017e1a3cbe08b26837eeb24a80ff58d26051', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('npj8B_IDpBxy', 'secrets', 1, '\xc3456aed60a616e862adf539b3945f5d72d91e6f9078a28ef95f8e920020736d79eac6d80b4dc6b1e76acd34e28670a0aab86ba7ab0105b390c7336c', 1790000000000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('mJ8b3L3jSjpX', 'id-tokens', 1, '\x398a14edbf9e6a1260aaacd38655c78a8a6eb53403fe17f0a9f86e33130cefe9c26be9043b26b5674540cc262220fc51562d122b6525551f178c076b0a1e21df035678881b7cf4e2665a4cc7f4c697c74927b7872d299d1353466b936fc53a02dbad4f4b28aa70350718dfba49726e308a9fc10cd80b7427588fc29ff9336fbd8ff8b58a986506ab6e56e2566279aff118630fce762b2eb25b340f9ba5165ec1d6b118d47ae5b0ff75f8c1e4b196125f4a26251e0bb69fda6a3bda820417d52b4acf608997e549be12e76d0e459f2da052772b12245b8d7f5d6ac5ff1252a2b8ebde2bc28206b1d697e9901933933cc24e72b65d8178015b12ab27893f9c42ea35ed4d19692527f3f0a2e860633afa916b144406a190fdaf12006263b1a7d74ced9c54da6bbdc379f8b7216bc4c6314ea81dac9feafa91f20892b288232b7a334da7ac73c372d9611cb30f969c85352f291d54d9eb5ed14fa92ec34d9d77010553e708d5325bb3d8ac76dcb1c862d5441b7ba4b2d6bbd8c184450eef8137ab56adfad0b2d7c8193b4e3e28bb4b97afa7903b1b4afbff1cd2fe2bbe8199259fd125da67efc0426139de2fa730e02ec3572a084e2e8e5ba5ac0c1f76048c43f6255878a53a6ffde5fa27beb9a9c77aff5a9197267dd9d2f3227e52caf71a14795fa21defa532d0087c7c88882337b8734f8e1bb6e30064ca72ab832a0be4174e0d3a55e32b4c84a87710d4c87ecc655695e40e092c0e3587874b608538db44be2d43ccfe373d82f18ee6141619f16d2a2187c97a6bd336d6fb376f0c7959f20192ee2246772d193bf12b5ace7d9c66b22f6402c48bd1b5c3a82c3460e2d8c9cb6a30ad71b61fa288a1476d861af23a849823250258f14d2cfe5c337f4cdd529aae6c1f38f91175c85179d1a163e550fe91a3df512d1c84d41df6537c7fab1af71d323e05a7215dbff4d3ec7d0a45881fd592cc54a110d51b34e3e46536a1ef895f077b95705225f5f3dc4c3324741c786cee3b0c8888ae44b8609ca4cfce20b313d0c528867c9cee743b86d7de96bb758396112f9b2e6989c1ae586b9098155a140b7e70b97bc7fe7e59fff2cf06e1e2d15204102c6d574cfa0bbee6098394e3b10a853e5bf7982eac4224965ede8534f018d92009769cbc02495a3fe4636863fc0fcdc3b06267fe0988173c78efb6d38cc4c68b7621462a4a9ef417a846b47cf4776f1362ad0a698365b9b847d19a25d6248e41b09059d69b181d4f04001a3684747b44d216a1c1cb462a3b8bd109afee101303e9ea7a1eaae8b12c744ad14187892bd9d15fc3efd74eacf561f6c80d7704b4e16b195a6c07ae8e833331b45bab8c41c29c482581a6daa547389f596131790ce7c2b92d7fe5be20e2613b2f8315f02938c7dda613d313735945195a1c18c4ddebeb5bc2055832fe9b74f873bee370b52063ce973ee41e85a03c675d2a02268b542f1119539f8656c9e9e968e5c771cbe5eb325b068e546de98923da398d205c47078d5335cb24df9abbf9e4ea770babd5aa46d49f708fb2d11e15189e8bc8f30dda476b97789a1aabe2348a1fea82b9d21fc12955b4048efc7e4d7aa9bd83655cfdd3a7b14ffbb0cfc8aece935a020017c9228a1f31f160c9fdef49e7e153c04545eb76851abdd96076f8cad0ac5f8413844000792ff04f2fba5ba142aab2de9f1584e3b6229b8d70710a333d049a62fac4', 1790000030000, 0, 1790090630000);
INSERT INTO public.server_keys VALUES ('23WuokY1Lexf', 'access-tokens', 2, '\xf4cc769236b3a11e5c1392980edb869c8d5695ea067863b6ba13a63fa2f21aab138d813f4f44fd72eb160dd1ff5af94b3f489018678aac15a8621ea2', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('4YqOfycNRNXZ', 'id-tokens', 2, '\x48c9f42e11addacdf270493a1131478b575034d0d50195bad41fee3dcae23243b5b0476212e6b66fb05c18446861845a4b20459ef992a7b39f347beb596785ff732dff72ea6d1811bbed25420b2a225d13e54823f6de36e61f83bd941dfe70dc6d8582b2b21dd808405da6bafdd65c1ebecbfa590e5075b4f6a02886e5cb8c02d951be9b16de24c13529b9252d417785b6cb664fb57fe5206e6b50c762c114cadff3ba781ed7b187fc6bf4a6c0201eef6435e8d3ea47431fe609b0127f35710e6bb07a49c494f3924ef86d133c0e30386fcbe22145606c285d1b77ac5a4f3ac3617d172ad54add4716d812f62a64d91083a53649e6c220611bbc0a211106b79a758f3fcf45761e72e8bcd9ee9f5eacc6ae835ad9a2b760efb433e1b9a6e2de72019fe593a7efda80cc46c09a86d3b8503536503a8f1f82297238daf7672a082a3c777a3606b151fd7d9692bd4dc7316035b7ea3987948a7755493e7a95427a5176bbc3b97b7664a4e3d196bbe51378b9893cdc0b36d329c28bba91b88220a0a1cce7f770c8c4fc19f9d1efc73ecd576c315f8c53b6eed71b9add51d2c1a5ecc5009036ab73e87133cdf5c181b98ee4651a14bba6b44e5e8f259c82f179590f0d27c7029b6ce81145c9e383af01039755c03ea3cc3d16348201ffed57fc1d5c4f37ad6a5bc0ece3897e6c505b66caf8d6a830d8c78a02fe5e81797415d9db32c5aac55ca8c756aa88d051f559231bfcdbc467e31d127c6191b1c526d489741b728d6182d0aa7e6334fc796240994d35a17824495aca12874371e0e8fbc6b07ac9fa355ff92b39597c1ed35af0f9b743982195e938ee781eaac7ba2ea6135bdcfd0ff9e4e45215f3aa608a3cfafea1c3a79254f18eaf2bc1f021e1f47c026976debdf8b53d67675f0ac5f67f092588250a0abb2f0d982dc8131f12b00eb4e740635faada102bdcf6a36341892e7607db679b086d074b34365fbe58ff797195fb05f33595995d522d1289d0ed679d9706715b8a1889eade4a7cfcfef7366bf03203c96e82e07107f42442e127c2f7cf5903aedd271679867a56fd7f0d6bd5d4b871f9edbb09ca011325025c6b3164d108917df4916dbfd45724d018beec6c1b5f288ae87b8827df6ef1b995f8fa09fb2bf06aff95a50c259048cc3b89bc7f96ca3111c1eb19b87ee538739272497f35f705d0306dc9692e0665a701d45a2ca39012860cb5a5ef9ce3e380ab0a56ea41ddc8ca187d7fa1975caa505a5cd0e60bd802715416dd7652729ee1316e0360f7142495d68e2f9b8d20fa2454861c22924e7407833c2d8ef6a8fff9e8ab23e185e50c5cfaf697358933cb2a87254af60527f90424d94ff6afb3be03f7b9cda7143e9e30f74a3d98ebde4440b77a517a63b776a6d8ac45f8aca67c871d9072eae836e25143af57499ca3f2b98e23856a79a272cd9f4f2daea97f37c23c04ceed6784cec2a6dc6637374bd4af88cb24e33522918dd3b064155328aebe6dbc63a3eb38a5a27cf136260e40b7552a82970027ec39b2cff7a5792772f62275d51c7ed84cd823d37cfe81055875201906c1e7296f1654df6bd732740d4adc5ed46eb8f1197e5043572d7899db64c1817c39a17aae2159223d62e78a243633c940cc044e8f17a64f11ff568ba3ddaa786887a396f4c4502f7d38befa3a64620b2007a4c033fad2de76a7a31955f5bccb215d42e9d78dc61940', 1790000030000, 1790000630000, NULL);
INSERT INTO public.server_keys VALUES ('2J_9khQHDTL3', 'secrets', 2, '\x8f756708b64dcfdebf681fca4e141e41889f5b84082e5663a66a033e8606eb736ad693d261f12a06d956ac357c8cf56fc999549c6fc96f20429e7f0d', 1790000030000, 1790000630000, NULL);
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-7009-b135-cc41f18c4acf', '7bde1c074e237b478a6a6e1b89a8e330', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c450-6c00-702c-8992-9c64a73b74c8', 'd5cb1d1dbb9aedb787939786d8470e83', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-700b-acd4-ea2dc54eca85', '33e056b88b5496385695ec4353403abf', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7016-83ae-d3b9eadb1554', 'e936b030775dfd0104cec2557733b113', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7023-9729-0e831edc4d69', 'f7f0bb86b70489462f5e92b2011fdc61', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7037-80a3-a980dfa2d537', 'e321a1b58cd7640bb985d74844096f9c', 'iPhone', 'ios');
INSERT INTO public.session_devices VALUES ('01a0c45a-0cd8-7048-bc66-3ecbbb2b8045', '1c637f817701dd8981d003e6788f729f', 'iPhone', 'ios');
INSERT INTO public.sessions VALUES ('01a0c450-6c00-7009-b135-cc41f18c4acf', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'client', NULL, 'QW-eg_JX2Xxqvkzf1LlN-YgHM5s4-aoypAy2aJA-Ink', '', 'npj8B_IDpBxy', '\x71154b5d9ad95840827ac7b014424e84', 0, 'PASSKEY', '01a0c450-6c00-7004-ab13-b07540c9418d', NULL, 'pop user mfa', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c450-6c00-702c-8992-9c64a73b74c8', '01a0c450-6c00-701d-82d3-b37f66b0622f', 'client', NULL, '5O8gUuTZmGPIMVNBcR3QG-eTwH4c8AtpoTMj8LzRK8s', '', 'npj8B_IDpBxy', '\x28f7cac2c56c9bbfd1efb5ba90114cd0', 0, 'EMAIL_OTP', '01a0c450-6c00-7022-aa88-20775bd09ac5', NULL, 'otp', 1790000000000, 1790000000000, 1790000000000, 1805552000000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7012-890d-e4dbf494fa67', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'pages', NULL, NULL, '', 'npj8B_IDpBxy', '\x32332261042a2a699c7eaa006b43f963', 0, 'PASSKEY', '01a0c450-6c00-7004-ab13-b07540c9418d', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c450-e130-7018-9f30-efb14088da63', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'server', 'web', NULL, '', 'npj8B_IDpBxy', '\x90ef89e4b67939e8b2e13d7498fbe99d', 0, 'PASSKEY', '01a0c450-6c00-7004-ab13-b07540c9418d', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, NULL, NULL);
INSERT INTO public.sessions VALUES ('01a0c450-e130-701b-b903-87706a355f74', '01a0c450-6c00-7001-8f5a-40151cdb18ac', 'openid', 'wiki', NULL, 'openid profile', 'npj8B_IDpBxy', '\x798e505f83ea31cf26b7e3d68af98147', 0, 'PASSKEY', '01a0c450-6c00-7004-ab13-b07540c9418d', NULL, 'pop user mfa', 1790000030000, 1790000030000, 1790000030000, 1805552030000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-700b-acd4-ea2dc54eca85', '01a0c45a-0cd8-7001-8e88-420bb1f20c4e', 'client', NULL, 'SP09zthfkEnenNeglOEh6oYCpgimAr6E14KRELXeZ6g', '', '2J_9khQHDTL3', '\x1c027967219f725bd98e3b81a7a27b6c', 0, 'APPLE_ID_TOKEN', '01a0c45a-0cd8-7003-9d24-039ad297188d', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7016-83ae-d3b9eadb1554', '01a0c45a-0cd8-700f-af3d-4fa87ae0d335', 'client', NULL, '8bOZzFfkpxXoQrCB2srvYnre7y6lt3799PN7YaWqRos', '', '2J_9khQHDTL3', '\xf6e96bc6d56aab76a901aa4ad68539d3', 0, 'GUEST', '01a0c45a-0cd8-7011-b8bc-d9750f370472', NULL, 'pop', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7023-9729-0e831edc4d69', '01a0c45a-0cd8-701a-90c5-6a672c4fcad4', 'client', NULL, '97_XHnYM6bBcKQyY01JywdF8eszvtSyza7X9zI-5nMI', '', '2J_9khQHDTL3', '\x1cd29e84a1850837d43f575760bec4c9', 0, 'OIDC_PROVIDER', '01a0c45a-0cd8-701d-86cf-d3e3afa4d985', NULL, 'fed', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7037-80a3-a980dfa2d537', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'client', NULL, 'ScBA7sxyW8vWT8v-yy14cbPwulfVjap5-TuDedrl214', '', '2J_9khQHDTL3', '\x8d7c9ff6f42477bca3089cf7b235e8ba', 0, 'EMAIL_MAGIC_LINK', '01a0c45a-0cd8-7032-81c5-0f50f6762ae2', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7048-bc66-3ecbbb2b8045', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'client', NULL, 'tyq7HoNIyjj0xSmwRKITRUdPJojDvS82dxbBT1n2PYY', '', '2J_9khQHDTL3', '\x8a17fca01b552f1aa0472efc82a45c84', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-81c5-0f50f6762ae2', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7052-8939-cd141f082863', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'pages', NULL, NULL, '', '2J_9khQHDTL3', '\xac2f5afcd24318e762f8f49b80ee4c41', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-81c5-0f50f6762ae2', NULL, 'otp', 1790000631000, 1790000631000, 1790000631000, 1805552631000, '127.0.0.1', NULL);
INSERT INTO public.sessions VALUES ('01a0c45a-0cd8-7055-bf4b-0a5ff796d39c', '01a0c45a-0cd8-702a-9822-18003dcb4f5d', 'openid', 'notes', 'h1ncGsLbYM5y5SQ-1i8LwAeeUs7GDF-AjM8qgO8zA0w', 'openid profile email offline_access', '2J_9khQHDTL3', '\x770927e59f914e7ffaef54985c3d31fb', 0, 'EMAIL_OTP', '01a0c45a-0cd8-7032-81c5-0f50f6762ae2', NULL, 'otp', 1790000631000, 1790000631000, 1790001232000, 1805553232000, '127.0.0.1', NULL);
INSERT INTO public.users VALUES ('imported', '29882e24312c0a454751eeb8c5eafea6', 'imported@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'imported@example.com', NULL);
INSERT INTO public.users VALUES ('01a0c450-6c00-7001-8f5a-40151cdb18ac', 'cd6fc9d92240efada1b5d4c4e28f75ba', NULL, 0, NULL, 0, 'ada', 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000000000, NULL, NULL);
INSERT INTO public.users VALUES ('01a0c450-6c00-701d-82d3-b37f66b0622f', 'f041960fcce60da7510445a579640071', 'grace@example.com', 1, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000000000, 'grace@example.com', NULL);
INSERT INTO public.users VALUES ('01a0c45a-0cd8-7001-8e88-420bb1f20c4e', '20b5b428c327675de48fd362b64eb42d', 'd6562275d2@privaterelay.appleid.com', 1, NULL, 0, NULL, 'Ada Lovelace', NULL, 'null', NULL, 0, 0, 1790000631000, 'd6562275d2@privaterelay.appleid.com', NULL);
INSERT INTO public.users VALUES ('01a0c45a-0cd8-700f-af3d-4fa87ae0d335', 'fa398d453f3a3dacc869732d68ba5424', NULL, 0, NULL, 0, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, NULL, NULL);
INSERT INTO public.users VALUES ('01a0c45a-0cd8-701a-90c5-6a672c4fcad4', 'd67aa05e11ec4bf5a37865f29450aeef', 'lin@example.com', 1, NULL, 0, NULL, 'lin', NULL, 'null', NULL, 0, 0, 1790000631000, 'lin@example.com', NULL);
INSERT INTO public.users VALUES ('01a0c45a-0cd8-702a-9822-18003dcb4f5d', '46c9d88e04a3be8d62fa888ca9fd6559', 'max@example.com', 1, '+447700900123', 1, NULL, NULL, NULL, 'null', NULL, 0, 0, 1790000631000, 'max@example.com', '+447700900123');
INSERT INTO public.users VALUES ('blocked', '7d0c83e7b75a35e154f91847e5e4fa0d', NULL, 0, NULL, 0, NULL, 'Zoë "😀"', NULL, '{"tier":3}', NULL, 1, 1, 1790001232000, NULL, NULL);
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
