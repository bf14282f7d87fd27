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
CREATE FUNCTION public.fairdeal_now() RETURNS bigint
    LANGUAGE sql
    AS $$SELECT floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint$$;
CREATE FUNCTION public.mark_log_edited() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN UPDATE games SET log_edited = true WHERE id = OLD.game_id; RETURN NULL; END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.absences (
    player_id text NOT NULL COLLATE pg_catalog."C",
    in_a_row integer NOT NULL,
    last_at bigint NOT NULL
);
CREATE TABLE public.account_changes (
    id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    made_at bigint NOT NULL
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.analyses (
    game_id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    analysis text NOT NULL
);
CREATE TABLE public.challenges (
    id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL COLLATE pg_catalog."C",
    date text NOT NULL COLLATE pg_catalog."C",
    options text NOT NULL,
    deal text NOT NULL,
    par integer,
    series_id text NOT NULL COLLATE pg_catalog."C",
    opens_at bigint NOT NULL,
    dealer_id text COLLATE pg_catalog."C",
    certificate text,
    own_shuffle boolean DEFAULT false NOT NULL,
    place_expired boolean DEFAULT false NOT NULL
);
CREATE TABLE public.checked_attempts (
    challenge_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    head text
);
CREATE TABLE public.closing_periods (
    series_id text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    due_at bigint NOT NULL
);
CREATE TABLE public.entries (
    game_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    at bigint NOT NULL,
    action text NOT NULL,
    hash text NOT NULL
);
CREATE TABLE public.erasures (
    player_id text NOT NULL COLLATE pg_catalog."C",
    external_hash text NOT NULL COLLATE pg_catalog."C",
    successor_id text COLLATE pg_catalog."C"
);
CREATE TABLE public.events (
    series_id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    at bigint NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.exclusions (
    game_id text NOT NULL COLLATE pg_catalog."C",
    challenge_id text NOT NULL COLLATE pg_catalog."C",
    by text NOT NULL,
    reason text NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL COLLATE pg_catalog."C",
    options text NOT NULL,
    mode text NOT NULL,
    winnable boolean NOT NULL,
    challenge_id text COLLATE pg_catalog."C",
    challenge_date text COLLATE pg_catalog."C",
    match_id text COLLATE pg_catalog."C",
    round integer,
    created_at bigint NOT NULL,
    deadline bigint,
    deal text NOT NULL,
    commitment text NOT NULL,
    status text NOT NULL,
    version integer NOT NULL,
    move_count integer NOT NULL,
    score integer NOT NULL,
    updated_at bigint NOT NULL,
    "position" text NOT NULL,
    effects text NOT NULL,
    head text NOT NULL,
    receipt text NOT NULL,
    log_edited boolean NOT NULL
);
CREATE TABLE public.hints (
    game_id text NOT NULL COLLATE pg_catalog."C",
    "position" text NOT NULL,
    solution text NOT NULL
);
CREATE TABLE public.idempotency_keys (
    player_id text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL,
    resource_id text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL
);
CREATE TABLE public.matches (
    id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL COLLATE pg_catalog."C",
    options text NOT NULL,
    rounds integer NOT NULL,
    max_players integer NOT NULL,
    time_limit_s integer NOT NULL,
    public boolean NOT NULL,
    winnable boolean NOT NULL,
    host_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    created_at bigint NOT NULL,
    started_at bigint,
    deals text,
    rematch_of text COLLATE pg_catalog."C",
    host_seen_at bigint,
    auto_start boolean DEFAULT false NOT NULL,
    quick boolean DEFAULT false NOT NULL,
    barred_by text
);
CREATE TABLE public.members (
    series_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    joined_at bigint NOT NULL,
    removed boolean NOT NULL,
    has_accepted boolean DEFAULT false NOT NULL
);
CREATE TABLE public.pairings (
    hash text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    token_hash text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL
);
CREATE TABLE public.period_exclusions (
    series_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    by text NOT NULL,
    reason text NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE public.placings (
    challenge_id text NOT NULL COLLATE pg_catalog."C",
    score integer NOT NULL,
    tiebreak integer NOT NULL,
    elapsed_ms bigint NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.players (
    id text NOT NULL COLLATE pg_catalog."C",
    name text,
    external_id text COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    banned boolean NOT NULL,
    name_locked boolean DEFAULT false NOT NULL
);
CREATE TABLE public.rate_counters (
    key text NOT NULL COLLATE pg_catalog."C",
    used integer NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.rating_bands (
    variant text NOT NULL COLLATE pg_catalog."C",
    width integer NOT NULL,
    band integer NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.rating_changes (
    player_id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    match_id text NOT NULL COLLATE pg_catalog."C",
    opponent_id text NOT NULL COLLATE pg_catalog."C",
    rated_at bigint NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    change integer NOT NULL
);
CREATE TABLE public.ratings (
    player_id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL COLLATE pg_catalog."C",
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rating integer NOT NULL,
    matches integer NOT NULL,
    opponents integer NOT NULL,
    listed boolean NOT NULL
);
CREATE TABLE public.ready_deals (
    series_id text NOT NULL COLLATE pg_catalog."C",
    date text NOT NULL COLLATE pg_catalog."C",
    deal text,
    par integer,
    expires_at bigint NOT NULL
);
CREATE TABLE public.reviews (
    game_id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    review text NOT NULL
);
CREATE TABLE public.rulings (
    game_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    by text NOT NULL,
    reason text,
    at bigint NOT NULL
);
CREATE TABLE public.seals (
    id text NOT NULL COLLATE pg_catalog."C",
    ends_at bigint NOT NULL,
    opened boolean NOT NULL,
    kind text DEFAULT 'match'::text NOT NULL,
    opened_at bigint,
    checked_up_to text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    settled boolean DEFAULT false NOT NULL
);
CREATE TABLE public.seats (
    match_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    arrival integer NOT NULL,
    has_left boolean NOT NULL,
    departure integer
);
CREATE TABLE public.series (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    variant text NOT NULL COLLATE pg_catalog."C",
    options text NOT NULL,
    tz text,
    period_days integer NOT NULL,
    starts_on text NOT NULL COLLATE pg_catalog."C",
    ends_on text COLLATE pg_catalog."C",
    difficulty text,
    invite_only boolean NOT NULL,
    public boolean NOT NULL,
    host_id text COLLATE pg_catalog."C",
    invite text,
    created_at bigint NOT NULL,
    handed_over_at bigint,
    name_locked boolean DEFAULT false NOT NULL,
    public_locked boolean DEFAULT false NOT NULL,
    banned_host_id text COLLATE pg_catalog."C",
    own_shuffle boolean DEFAULT false NOT NULL,
    place_expired boolean DEFAULT false NOT NULL,
    best integer,
    revision bigint DEFAULT '0'::bigint NOT NULL
);
CREATE TABLE public.standing_bands (
    series_id text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    width integer NOT NULL,
    band bigint NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.standings (
    series_id text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    cleared integer NOT NULL,
    won integer NOT NULL,
    played integer NOT NULL
);
CREATE TABLE public.streaks (
    series_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    first integer NOT NULL,
    last integer NOT NULL
);
CREATE TABLE public.tallies (
    challenge_id text NOT NULL COLLATE pg_catalog."C",
    score integer NOT NULL,
    tiebreak integer NOT NULL,
    finishers integer NOT NULL
);
CREATE TABLE public.tickets (
    player_id text NOT NULL COLLATE pg_catalog."C",
    match_id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL COLLATE pg_catalog."C",
    rating integer NOT NULL,
    created_at bigint NOT NULL,
    asked_at bigint
);
CREATE TABLE public.tokens (
    hash text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint
);
CREATE TABLE public.webhooks (
    id text NOT NULL COLLATE pg_catalog."C",
    series_id text NOT NULL COLLATE pg_catalog."C",
    owner_id text COLLATE pg_catalog."C",
    handed_over_at bigint,
    url text NOT NULL,
    types text,
    created_at bigint NOT NULL,
    status text NOT NULL,
    delivered_seq bigint NOT NULL,
    last_error text,
    failures integer NOT NULL,
    failing_since bigint,
    next_try_at bigint NOT NULL,
    lease text COLLATE pg_catalog."C"
);
INSERT INTO public.absences VALUES ('lalkq55ov4mjgfmkc5issecj', 1, 1769852310000);
INSERT INTO public.alembic_version VALUES ('0011');
INSERT INTO public.analyses VALUES ('h4f25ue3lkybyd5t4xeqomrq', 4, '{"verdict":"winnable","best_score":0,"line":["draw","2H-waste","AC-waste","draw","9H-waste","8H-waste","9D-waste","TC-waste","draw","AH-waste","2S-waste","AD-waste","draw","draw","5C-waste","6S-waste","7S-waste","8D-waste","9S-waste","TH-waste","JS-waste","QH-waste","KS-waste","draw","2C-waste","AS-waste","draw","draw","3D-waste","draw","draw","TD-waste","JH-waste","QC-waste","JD-waste","QS-waste","draw","draw","5D-waste","6H-waste","7H-waste","8S-waste","7C-waste","draw","4H-waste","3S-waste","4S-waste","draw","draw","draw","KD-waste"],"mistakes":[],"complete":true}');
INSERT INTO public.challenges VALUES ('7tjrbpnp4zqiyrw2yyzjck2e', 'golf', '2026-01-30', '{"queens_on_kings":false,"wrap":false}', '{"seed":"hello"}', NULL, 'm4fakhkvqlutyshisxw32qze', 1769706000000, '5snujowg4lgmcbuhc5rtdj56', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoibTRmYWtoa3ZxbHV0eXNoaXN4dzMycXplIiwiY2hhbGxlbmdlX2lkIjoiN3RqcmJwbnA0enFpeXJ3Mnl5empjazJlIiwiZGF0ZSI6IjIwMjYtMDEtMzAiLCJ2YXJpYW50IjoiZ29sZiIsIm9wdGlvbnMiOnsicXVlZW5zX29uX2tpbmdzIjpmYWxzZSwid3JhcCI6ZmFsc2V9LCJjb21taXRtZW50IjoiMjFlMGIxNTM5OGRlMTFiYjliMWRkYzM2ZTZlZjI3YTQ4NGIxMTI4MjUwNGUyMTA3ZWVjZDc4ZmM2OGFjZDM2MiIsImRlYWx0X2J5IjoiaG9zdCIsIm9wZW5zX2F0IjoiMjAyNi0wMS0yOVQxNzowMDowMC4wMDBaIiwiY2xvc2VzX2F0IjoiMjAyNi0wMS0zMFQxNzowMDowMC4wMDBaIiwiaXNzdWVkX2F0IjoiMjAyNi0wMS0zMVQwOTozMjoxMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiJhMGQ3NmZjNzkyZDk2OWY5NDg1NjkxNzhjMjUwYmNlYTVhMjMxYTA4YmEyOWVkZjc1OGVlZTIzNjA5OTk3NWJhIiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.xW2TqMnahPwELYYEV-xZjtdgchK3QjZW9w9FsOwo2yRW3j5dU2SuaYMvhnlMkn5MvgX1whngvxuUaggGKNQOCw', false, false);
INSERT INTO public.challenges VALUES ('6jrtpoc33pqfkouchsweprcv', 'golf', '2026-01-30', '{"queens_on_kings":false,"wrap":false}', '{"seed":"1e8052fa7d1b81a474a51bd0f529fe5d"}', NULL, 'txmma3r7d4k3p3wgbbfcywyp', 1769731200000, NULL, 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoidHhtbWEzcjdkNGszcDN3Z2JiZmN5d3lwIiwiY2hhbGxlbmdlX2lkIjoiNmpydHBvYzMzcHFma291Y2hzd2VwcmN2IiwiZGF0ZSI6IjIwMjYtMDEtMzAiLCJ2YXJpYW50IjoiZ29sZiIsIm9wdGlvbnMiOnsicXVlZW5zX29uX2tpbmdzIjpmYWxzZSwid3JhcCI6ZmFsc2V9LCJjb21taXRtZW50IjoiNjk5YzYyMTZiOTI3ZDRhMjNhYWMxNTBhYjY5YjYwNWQ5ZTcxMDdlZWIzMWRhMDJiY2JiMGU3ZDE0YjJmZjM4MiIsImRlYWx0X2J5Ijoic2VydmVyIiwib3BlbnNfYXQiOiIyMDI2LTAxLTMwVDAwOjAwOjAwLjAwMFoiLCJjbG9zZXNfYXQiOiIyMDI2LTAxLTMxVDAwOjAwOjAwLjAwMFoiLCJvd25fc2h1ZmZsZSI6dHJ1ZSwicGxhY2VfZXhwaXJlZCI6dHJ1ZSwiaXNzdWVkX2F0IjoiMjAyNi0wMS0zMVQwOTozMjoxMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiJlY2UyYThjZjY0YWQ1NTQ0OGJhZTdkODNhMzIwNzRlNjRhNGQzYWQzNmIzZWUwMjA4ZTU0NWEwMmM2NGM1ZWI2IiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.4UoJHHRZIzTCIEvEf070BftGAbeo1rflAMiwiCVLDf2198yB_SGNcLc7VAztelZ7nzhsf3oh4B9BYg3DAaWiBw', true, true);
INSERT INTO public.challenges VALUES ('psvclsn4ebemhrtsx5rmaamw', 'golf', '2026-01-31', '{"queens_on_kings":false,"wrap":false}', '{"seed":"71221d6a43c7cedc6471d0568e07ae14"}', 51, 'golf', 1769767200000, NULL, 'eyJhbGciOiJFZERTQSIsImtpZCI6InEtb3NBYW5yTEtpOUpRQXRFeVpYSE9aUGo2bV9zaVI3YlcwQXpVYTNCM3MiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoiZ29sZiIsImNoYWxsZW5nZV9pZCI6InBzdmNsc240ZWJlbWhydHN4NXJtYWFtdyIsImRhdGUiOiIyMDI2LTAxLTMxIiwidmFyaWFudCI6ImdvbGYiLCJvcHRpb25zIjp7InF1ZWVuc19vbl9raW5ncyI6ZmFsc2UsIndyYXAiOmZhbHNlfSwiY29tbWl0bWVudCI6ImE2NjMwZWJjMDA1YmU1OThmOWNjNzJkZmQwNzM2NjViNDQ0ZTcwMTgxOTk2NzZjOGUxMjY1NjMzNzhlY2M3OWUiLCJkZWFsdF9ieSI6InNlcnZlciIsIm9wZW5zX2F0IjoiMjAyNi0wMS0zMFQxMDowMDowMC4wMDBaIiwiY2xvc2VzX2F0IjoiMjAyNi0wMi0wMVQxMjowMDowMC4wMDBaIiwiaXNzdWVkX2F0IjoiMjAyNi0wMi0wM1QwMDowMDowMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiIwMGRkMDkwM2E4MGIxYmY0OTQ3M2ZjOGE3ZDE4ZjRiNTg3MGM4ZGQ5MDFmNTAyOTRjYmNkOWM2MWI3ODYwNDVjIiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.iw5Ibh7AbI9eQ4KI8bHeVqi1HiZYV05nyRUrtZBk57xsSGFOgNWlGeYF0NPEnjpc6uQRuQpgkvYFomos6dKcAg', false, false);
INSERT INTO public.checked_attempts VALUES ('7tjrbpnp4zqiyrw2yyzjck2e', 'mz4ujdkt5vakztg47trvqf2u', '727b81b20726e1829f2fe09af06debf3d91015533de5318370684578d0f5a0e7');
INSERT INTO public.checked_attempts VALUES ('6jrtpoc33pqfkouchsweprcv', 'jzcn2rwsdh7tu65vmskj7t37', '53483334e44c8fcd79681b887529752a92b740c63b7a9583455f853f7afc67ef');
INSERT INTO public.checked_attempts VALUES ('psvclsn4ebemhrtsx5rmaamw', 'royblirbgrawdng6vxlwr6jv', 'f4b67b90307f64e2f64904fd47d20a0710af707b76394b2a7853eb962ba0b743');
INSERT INTO public.closing_periods VALUES ('m4fakhkvqlutyshisxw32qze', '2026-01', 1769878800000);
INSERT INTO public.closing_periods VALUES ('m4fakhkvqlutyshisxw32qze', '2026-W05', 1769965200000);
INSERT INTO public.entries VALUES ('iv5yp3fxi7ithgdgigvorzwx', 1, 1769851804000, 'draw', '9ab1082f7233c3a0d121c5f45c322fc39e5974dd623c8308445f7f921b88ce25');
INSERT INTO public.entries VALUES ('iv5yp3fxi7ithgdgigvorzwx', 2, 1769851804000, '2H-waste', 'ede98a74bc10ffeb2885116f2f9b7b3a8fa4c8937bb6df0b0a90afba7bdd889d');
INSERT INTO public.entries VALUES ('iv5yp3fxi7ithgdgigvorzwx', 3, 1769851804000, 'undo', 'c8dc04cd092f61d9df00d6f6d9578c500d49a11a099dc03d51839e35c8778d4a');
INSERT INTO public.entries VALUES ('iv5yp3fxi7ithgdgigvorzwx', 4, 1769851804000, 'resign', 'b4e4a0462be9934670699c409b84c05e871182e46ab6fc33ba040b2d0c8a4073');
INSERT INTO public.entries VALUES ('h4f25ue3lkybyd5t4xeqomrq', 1, 1769851804000, 'draw', 'e9ff3a46615146396983256ec063b3f5be5e5c461311125889b059991c592fe0');
INSERT INTO public.entries VALUES ('h4f25ue3lkybyd5t4xeqomrq', 2, 1769851804000, '2H-waste', 'db9263e91a4093f6671f78c093a33852f1fe886c2f9533d34d032705e8dc8764');
INSERT INTO public.entries VALUES ('h4f25ue3lkybyd5t4xeqomrq', 3, 1769851804000, 'undo', 'ef9b77ddab53999133eacc1391364db7a25229ab0981f63fe4ca74e14e286d50');
INSERT INTO public.entries VALUES ('h4f25ue3lkybyd5t4xeqomrq', 4, 1769851804000, 'resign', '65aaf5dd8ae738f2a50f0014cba6605d019f35f8f447902664c85eaf97fc6d65');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 1, 1769851930000, '6H-waste', '3d1912b2284ee47568a05a487a0c2663d18093caf9aff97a7a0a018dc4abc8ba');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 2, 1769851930000, '5H-waste', 'ff0c594e688c15fa8c0666747b4362b30ed348ed8d2bb53b601b06871ae65708');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 3, 1769851930000, 'draw', 'c6e0db6efa5824f65eb43c04f82cb83a47dd781e07d3bbf70ed7a78e5749ab90');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 4, 1769851930000, 'draw', '9680fd4262771ffc5767c3e542da4dcde52304b4e1bcd78b9bb1421a5c49f078');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 5, 1769851930000, 'JH-waste', 'dd742f988b858bacd60af27bca0587c9349029ac05bd313138b88c2358fc31e3');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 6, 1769851930000, 'QC-waste', '41864d6419609c946bfa168c5280916e299652143605f5518fdda019598f2c24');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 7, 1769851930000, 'draw', 'abc3890f0d1e4d72afed98e07ff28dc823809016c3e37e84d27026168a2c237b');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 8, 1769851930000, '2C-waste', '0058855b5f6f73f6f912e001b80dc2c2aad8eae17f63fd68f5f8cb51d4f064e5');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 9, 1769851930000, '3D-waste', '19e516b269885a2371fe5c9b51af4ce8ef4baf4805e61f889a71937f04c39ef9');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 10, 1769851930000, 'draw', 'b74cd323ae158b6ca31b66286de65d6c03f93a1ab55e3d6b72e39df533c0251d');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 11, 1769851930000, '3S-waste', '484e2dc2a5c05af1968e81a8186884372ce3cd87055f886efdab631f92da20b9');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 12, 1769851930000, '2H-waste', 'fa37e45b75aa4fd1cb034802b92424ba688e725d5db08715cb5e3715161da801');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 13, 1769851930000, 'AD-waste', '3bcf368ef61a44f65511e42b65f5478f46bf12ae97781bf478b19a1afcd5b7f2');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 14, 1769851930000, 'draw', 'ae4e88106e5382386a139f878592f34d98808e9cbd2c94cf25609b67b7a428bc');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 15, 1769851930000, '7D-waste', '3a88a40266123b0e1b94e65400398f51dfd655938952e2adc4571d3606fa5369');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 16, 1769851930000, '8H-waste', '2ae8f0bc24f810b9fcf0ce9c358c3d4744055676c584e0c6a63e993c79debcd0');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 17, 1769851930000, 'draw', 'd574f323592447b582d5c4ed1620e41cb3aa37b0fea20ea3fec1dc5877d1d40d');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 18, 1769851930000, 'draw', '40e9bc2f165b48122e3235576197221a303662bbe64b3b9009b19f7aaf6faeb7');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 19, 1769851930000, 'AS-waste', '8f3832b137e51478e908aa0cfc7113a4ec991024abe91b7dad6bbe20451c51d1');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 20, 1769851930000, 'draw', '95db81aaf93e04d119063b8d7a8ed14f589aa84b224e29ef8dce9cabc6446745');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 21, 1769851930000, 'TS-waste', '4d6c0c488e3c51c65b278817bcdc0cb1240482df791254fc69dd8c3ff18e017d');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 22, 1769851930000, 'JS-waste', '571d1664bd1e37dc3f04a741a60bf679bd1007f4c91100ed1ef56340a62b3cf1');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 23, 1769851930000, 'QH-waste', '629438b2e381b9a6db27c1305a4e09f0d9b6bf626d1680919fe2f19a4e723690');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 24, 1769851930000, 'draw', '84ed7788d96383766fee8550f711050256b905ec81205a1406080f5fe57f7818');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 25, 1769851930000, 'draw', '13f52600d5d59cc991a154d9cc9fa92ce90deb0cab405085f6fb775246bbf149');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 26, 1769851930000, 'QS-waste', '214c8e3b18817a6ef07ea5cd9229501e7cab3dc320640623232819647106d2f8');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 27, 1769851930000, 'draw', '9f020b3fc64e2f4e1f1e74fe3d5f91b4c51718b26df85de6ffbf634b141c34d8');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 28, 1769851930000, 'draw', 'eeb3fc3f8d3cf196fd92425404cfdc67283c365e3eafd823aae4b46a82869e2a');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 29, 1769851930000, 'draw', '334d164afd5461bc603a066377232f38df539223fa1641401a59b879c27628c4');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 30, 1769851930000, '8C-waste', 'a111686aff228eec9cf3cf333f3410d74e4bf7a9cbb4d269a18a699a6e73326a');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 31, 1769851930000, '9D-waste', '810ffe9a77f70586293986429f8c07820718e7a157df33eb19bd6fff6662744a');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 32, 1769851930000, 'draw', 'e0ec0833451501a7b6bbed4bcf160a09ec4c010d1199846262673dccf9f4e00c');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 33, 1769851930000, '5S-waste', '6b734b4376b60f9fe0d0f15c6d35944b5e7d901f346dea26edb4159f0606afad');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 34, 1769851930000, '4H-waste', 'bef690d9de4e6ff5b7a22fb0c7b729d0fe38be55f73c90bc465e1c72c35b9988');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 35, 1769851930000, '3H-waste', '3e3c49ccf16375443d3b0135cc1ee9a341498ac6035c9324f2fe76e6900b5c17');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 36, 1769851930000, '4C-waste', 'af1a7e365d7a471c78b5dd1484349cd038195f855f31858a8f2dc135defe31c9');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 37, 1769851930000, 'draw', 'd9ebb0565a5e9afb979f6838932156f99a3f29c7f8d2cbc398e62be6ac9090cd');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 38, 1769851930000, '9C-waste', '176ba59cdb46f83bfe0173bd81f54de3ab248e806129d134fc09d863738e5f8b');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 39, 1769851930000, 'draw', '148cc5797ff9056baf99764d1d7e0e6d58e7bab135ba8d4787dda5900ad7a44f');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 40, 1769851930000, '5C-waste', '23b0ba3f01e78aafb6568a90958324a9af8de512760e69da141b778a959ce8fe');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 41, 1769851930000, '6D-waste', '71ef3dbdb7ddc659bfe3cfbaf02d8a8e4df62bd614bff2ed5e813ff75c38e6ec');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 42, 1769851930000, '7C-waste', '3ee6a00ed47fbc4319c21c3c0314445c090a0c8ef97813174f7a1998bf7fd193');
INSERT INTO public.entries VALUES ('royblirbgrawdng6vxlwr6jv', 43, 1769851930000, '8S-waste', 'f4b67b90307f64e2f64904fd47d20a0710af707b76394b2a7853eb962ba0b743');
INSERT INTO public.entries VALUES ('mz4ujdkt5vakztg47trvqf2u', 1, 1769765400000, 'draw', '34b59f150d70c03306bafb57bcca1e6271002cd76e19b4b97032210c4bb562b6');
INSERT INTO public.entries VALUES ('mz4ujdkt5vakztg47trvqf2u', 2, 1769765400000, '2H-waste', 'f696120a2c32c5949ca00c5ebba7df71e56d75a63ecf93f565bcf9c5a3e8f888');
INSERT INTO public.entries VALUES ('mz4ujdkt5vakztg47trvqf2u', 3, 1769765400000, 'resign', '727b81b20726e1829f2fe09af06debf3d91015533de5318370684578d0f5a0e7');
INSERT INTO public.entries VALUES ('jzcn2rwsdh7tu65vmskj7t37', 1, 1769765400000, 'draw', '9caa18a88674af1df87f6a7f9b3ff9749be02464667ace24477fe19288bc21e6');
INSERT INTO public.entries VALUES ('jzcn2rwsdh7tu65vmskj7t37', 2, 1769817600000, 'expire', '53483334e44c8fcd79681b887529752a92b740c63b7a9583455f853f7afc67ef');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 1, 1769852025000, 'draw', '4fbd3677a5e8c702b750e484f8aad0eb96eef47b8f06273524f21d694c19d630');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 2, 1769852025000, '6S-waste', '9fc5c8321d15c09f1ceb8e964897093c26058434d17e84a056333002e3eab7bd');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 3, 1769852025000, 'draw', 'ec016cc2fe65c5b6806b98d3be13c99bc3183b34a732bbf1abca08c8f1be2c56');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 4, 1769852025000, 'draw', '4b489fe9a152d84a47d374f06309a39e0b7889b900a29e817d33eebde8c23d26');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 5, 1769852025000, 'draw', '6279dd7184843a5f1e7f3b24cb6ea119fa4415fc651faae73dc78e8544801d6b');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 6, 1769852025000, 'JH-waste', '30f3ad557b52a42bb57fdd273655ca642543cb76274492f34bd189e2059ec540');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 7, 1769852025000, 'TS-waste', '01d54f968846f77fe3000d7f68d858dc298885fa527e1d240885c80980760920');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 8, 1769852025000, 'JS-waste', 'adc5bdc40672a4f66bcb6a749c41d00ca5d976f23371e4c06b51fae9b838761d');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 9, 1769852025000, 'TD-waste', '68b540ca19aee8165f243bc37b7fef810f5c69a606509f8242763167397f595d');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 10, 1769852025000, '9H-waste', 'e2f94582f4150d639663d56323be62b9158c9c8a010555f45fee251f8c1fd9b2');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 11, 1769852025000, '8D-waste', '932319ffc5974f5db17790baff7c2d2b2289da373a981fad7bf5314ba12c595e');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 12, 1769852025000, '9C-waste', '89e100dcd81cb80bce6c4a1bc192c10e9ffafed6f0d9f60a5f420ab574681e54');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 13, 1769852025000, 'draw', '9262c7d3108e1489e3f83445f5cae353ef934f08173de19156b83732fed62b35');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 14, 1769852025000, '6H-waste', 'd7964c6cc34f27e92cf876352e51ede9cd9b67477e269cb9195e4d638b5a51c6');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 15, 1769852025000, '5D-waste', '4c39795338257d321f8b0eeb64a89e2363a201091716c875998b0b347604825b');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 16, 1769852025000, '4S-waste', '0835ad140bf6663cc15adeb18db279a77d7537d89b1762e8c67050204e9a63e1');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 17, 1769852025000, '3D-waste', '2ac7e08d1dcfda00f10edfddf7e0f08e6a1341c75586d879ae7f9d2df8b04804');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 18, 1769852025000, '2D-waste', '67b30978530c4c60bb5d84ed31f802b3b311363fab0ffa74539aaec8e7447c2c');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 19, 1769852025000, 'AH-waste', '80102421489f9e36cbef8350defd6a6b9ea7248eeb5e32ac7e71975e6838ba28');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 20, 1769852025000, '2H-waste', '83535222a631195fc3fee153d05c2fe42cacb82b75dafd0b0722de55254cc326');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 21, 1769852025000, '3H-waste', '3c81859164e7ba6eeecc0ae0a30efb41535fc5ba55c9f77876c7dce69424febd');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 22, 1769852025000, 'draw', '8ba2f92f2db3a32eee2b09e61b06d57a1189b5a3e58d8efc3a98c50b07ba8623');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 23, 1769852025000, 'draw', '2f1d09a4eab67f80aaa37388bb506c63608b940889ee6d76522a2e80d4edc5f6');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 24, 1769852025000, '6C-waste', 'b98e06d7dd8ca4e841f1d25d973f2bfdb3abcc8234e3009679052e3a736dc7e6');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 25, 1769852025000, '5H-waste', '7688d4c692b18ccfdb2aaccc9d0d0a80a16fcaa833db1dcef03ddf739b79e147');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 26, 1769852025000, 'draw', '3863300bb2f91b5e77037c37ac9a3cb4ca5442345f220c854b6dedbdf9f0450c');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 27, 1769852025000, 'draw', '61c12b847ee36279cfded9180f1123c9da3e246d9568e5176814dab11b878041');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 28, 1769852025000, '3C-waste', '6a651c6e319b44b2aa48d7a9f70f519e123d2910cf10d5889d2ee1108b1421d3');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 29, 1769852025000, 'draw', '30cae8c0f7b35b00182f0a7bdcc0e8a72b5d131f1191c0c2fca1a547cca60bd3');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 30, 1769852025000, 'draw', 'c738510224f63299cd24275cdc0d49e88b852cd27ab00cb9488389ca46ffebea');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 31, 1769852025000, 'draw', '1dc024af450537586a810ef2bb3debf1f5fdd7c094fcca644c46670b3d56db24');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 32, 1769852025000, 'draw', '4ac017b3efda30d60d57566c712428a91ca57c3838c55a25f6b744a81dd4e3bd');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 33, 1769852025000, 'draw', '30549fa818eeab61523c936e8aba18610e5cd6cf599432313cd31f38303e26eb');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 34, 1769852025000, 'draw', '61aa43fe6ba1bb0bbec9ce2439825e4f0d206537e96fa7b7a0a177307be65fdd');
INSERT INTO public.entries VALUES ('xmmcvoexhf6hm5qipzw6io3q', 35, 1769852025000, 'draw', '36d4d558c3c9e67cbcf929da85ce66fcc8c535ee60834fb8ae4af2346950c3b8');
INSERT INTO public.entries VALUES ('yjxer3yi4bxfxxnisxv45ozn', 1, 1769852055000, 'draw', '0279df8102ea1fdf3df704d00a48fc5867a9366012aa27638f9227f8caa70c5c');
INSERT INTO public.entries VALUES ('mgpwenw3wkiqto7vzpyafdsb', 1, 1769852055000, 'resign', '8b06ea1ffd628178a9dfafc4cec00a458e034c3ccce33ee31f1f6870a2b5b73e');
INSERT INTO public.entries VALUES ('yjxer3yi4bxfxxnisxv45ozn', 2, 1769852055000, 'resign', '030763cf707d1931b10c70727d22490591a067c746b83719544a0f0a7d06ebf1');
INSERT INTO public.entries VALUES ('yz2iiz5hltljywexxpnqrq6h', 1, 1769852115000, 'draw', '6b24da3a91f7a9f3c1030dd07183d5106e4439c9586102c68c687c453c575649');
INSERT INTO public.entries VALUES ('h4cum34fbuea6s4qm3trkphs', 1, 1769852115000, 'resign', '443be949fb3416a94c743bb4cd2b79f9dc86e5f9a23d762f4bd9b3d5789ebce4');
INSERT INTO public.entries VALUES ('yz2iiz5hltljywexxpnqrq6h', 2, 1769852115000, 'resign', 'a79bb8d7953fc597ce9f0fd7ccef92385cebffb154256b000958feb11e481671');
INSERT INTO public.entries VALUES ('rifisr7dshgk2iwhrhbctqma', 1, 1769852175000, 'draw', '83672c94fbc6474c4cd80f828e6d8f48188d8b2b8f7f824808ae5cdd9ac4af95');
INSERT INTO public.entries VALUES ('52nsf6k5qw2hckngbcuasuhg', 1, 1769852175000, 'resign', '5ceac825fc95af71ce1ed28d06a30a3edeefab23601b2e06b4200f4cb879d4e9');
INSERT INTO public.entries VALUES ('rifisr7dshgk2iwhrhbctqma', 2, 1769852175000, 'resign', 'dbe27515dd3eff040a560ff99aed4ab7a6b8cfe41ca412606234da1a7ffe3120');
INSERT INTO public.entries VALUES ('4dlqqdlpry663toi7ig7iwnx', 1, 1769852235000, 'draw', '0cd6e938e6e95411bfd9d4bcdb87ca6cb49d8d3e43a67187ee62e97b43ef47d9');
INSERT INTO public.entries VALUES ('zhztfpgnyrormkccomlzw6bm', 1, 1769852235000, 'resign', 'bd55bbade95ab623dfc043c63a276081538bbd8c9663db98a23282be030ae42a');
INSERT INTO public.entries VALUES ('4dlqqdlpry663toi7ig7iwnx', 2, 1769852235000, 'resign', 'b939d9e58e1e5c3c5b049101e76f991fba619995675a551c47c029e0a13d6a88');
INSERT INTO public.entries VALUES ('kkdnfx3st6ldevtevrvbb4na', 1, 1769852295000, 'draw', '6014dd4381b4ed4f4f449736728f13c2e2de124d03e4802efade12e4d1474a6a');
INSERT INTO public.entries VALUES ('aq7zk4ohwu3zcmadwo3yu4nj', 1, 1769852295000, 'resign', '6c793aa8952b4e33d52be092b74200a84ff60b215667430d4e5b9deff32d37df');
INSERT INTO public.entries VALUES ('kkdnfx3st6ldevtevrvbb4na', 2, 1769852295000, 'resign', '38b241e8bf46243e1cbe9debbfec63276fdfe851d04548335b7f96c2fde4de78');
INSERT INTO public.entries VALUES ('cydggb55hs6rxjspklpvzva6', 1, 1769852310000, 'resign', 'ba274bafaa96b5258c2bc9aed8741df321cae13409457a9ae9d7b68194f9170f');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 1, 1769852310000, '6D-t2', '3646936318cd26bd040830ba9134faaab0e04b636b8c46da0ed9211244bf68bf');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 2, 1769852310000, 'QS-t4', '879139d73ee13486d1556c9d1d5d737c1281a483c5294d8b6598933e0c897d90');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 3, 1769852310000, 'KC-t1', 'c89a6a4b95104171a740b983d6d1cd87efd68bd0234c89cb50ab7f789c6a12c3');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 4, 1769852310000, 'JH-t1', '2ce5de42e596d0665ff767b63d7a373152e0d4b68186bb0b1e5af633eb3afece');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 5, 1769852310000, 'KS-t2', '251237ff80662b71ded4fa3ed9c4770c8866367c87226acc776cbde533e6390c');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 6, 1769852310000, 'QD-t2', 'bd2748521444d1fab2a2016a7f7959dcb04c87f9181904218a73fcbd8ce6685e');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 7, 1769852310000, '3C-t6', '6170841764d2bb81abbc7b0da630f398335cf64633357c966181ce2805239a75');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 8, 1769852310000, 'TD-t2', '5263e600872832cd6cdd399e96007095e80bf63999ad379cc4235d3114f6e81c');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 9, 1769852310000, '8S-t5', '2d00baa14f5f1400d55ab40f95dade8b5dfbc155c85037b66274594cb996a132');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 10, 1769852310000, '9C-t2', '482d47eee06c682247d232a3f84d52525ff0317a195270ab2cdbe7fa2932096e');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 11, 1769852310000, '4S-t6', 'c10f861d6e8ccb300b7a4758bb1c6e0661feeffe54074310f1d2db7808b5e448');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 12, 1769852310000, '8D-t2', 'f6f47fd3b0504778c7bab974143357d5a1bf48901fd5bcb27fb970c0eaf6c49c');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 13, 1769852310000, 'TS-t3', '4da9bc40bf057cb2572c673c1dbf697572cca866138747c5967e90a05add32f1');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 14, 1769852310000, '9D-t3', '17251c9994204a0916c8eb7db5fffb2acd42514304976ad71ff1ea6e6e5f1b33');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 15, 1769852310000, 'KD-t4', 'bcc7be6612c193ab8ef8e46de0f67a8a008c3c56e705d317d1da2da9e1104c7f');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 16, 1769852310000, '3H-t6', '32ffaed86e35a1818336fa0b45caaf6471255a08c2e0216dab80d0f8a4e89405');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 17, 1769852310000, '2H-fh', 'd9d8e147022e9d2beccb5af379cb974dc0068e1115026313f9319989cec2048c');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 18, 1769852310000, 'JS-t2', 'a2fd4475895d3f5d66cf59411dec059693b5d0de3126a1b356ba43c198d3c4cc');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 19, 1769852310000, '3H-fh', '1550920b1eeb2334f8db2b5e2aa1e3034b113d21d793406e0bde3a742e5d7bd6');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 20, 1769852310000, '3D-t6', '2cb772f38a38605c6b1e587d1271b7d88261274a62bf8644d4ea5482beb879b1');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 21, 1769852310000, '3C-t4', 'b8fef79f67c17340fa94b52805ab20d96eef6e1d0cffaf1f8d1f075de348a38a');
INSERT INTO public.entries VALUES ('5rxnuycggdqaworgjxq7754a', 22, 1769852310000, 'undo', 'cedb8cd337975676507abb2965e962b8df7a06da26bdd12124ed6d1f0a389f50');
INSERT INTO public.entries VALUES ('ibz7qw44ffnophl4pzcnmexo', 1, 1769852310000, 'draw', '5aa205b5ed1783a6399c276c1c99a6aed8913b5bc52f76e9ea28a0af67bd6ca3');
INSERT INTO public.entries VALUES ('ibz7qw44ffnophl4pzcnmexo', 2, 1769938710000, 'expire', '54b1171d236336773b537316b6c677dd7e2bae4f2fb2603d209b0b2370ff87c3');
INSERT INTO public.erasures VALUES ('szxhgwkn2hpowtddaimj74qc', 'dde8a1e96237fc34a45a7c77a83e66c5a28854731dc890b1d763984b4b7a4f26', NULL);
INSERT INTO public.events VALUES ('golf', 1, 'oc6tpu2wondij4blkdi37i6i', 'attempt.finished', 1769851930000, '{"series_id":"golf","date":"2026-01-31","game_id":"royblirbgrawdng6vxlwr6jv","player_id":"5snujowg4lgmcbuhc5rtdj56","status":"lost","score":8,"move_count":43}');
INSERT INTO public.events VALUES ('m4fakhkvqlutyshisxw32qze', 1, '5bkwf4auqkfb4zh6hwtslyuz', 'attempt.finished', 1769765400000, '{"series_id":"m4fakhkvqlutyshisxw32qze","date":"2026-01-30","game_id":"mz4ujdkt5vakztg47trvqf2u","player_id":"zjjdu7t3l4qgafpwpr4uyz7c","status":"resigned","score":34,"move_count":2}');
INSERT INTO public.events VALUES ('m4fakhkvqlutyshisxw32qze', 2, '4wh53ws3sgalqnb3wy5k7tob', 'attempt.excluded', 1769765400000, '{"series_id":"m4fakhkvqlutyshisxw32qze","date":"2026-01-30","game_id":"mz4ujdkt5vakztg47trvqf2u","player_id":"zjjdu7t3l4qgafpwpr4uyz7c","by":"host"}');
INSERT INTO public.events VALUES ('m4fakhkvqlutyshisxw32qze', 3, 'ty27ia7rwpw5nukjltd5vmox', 'attempt.restored', 1769765400000, '{"series_id":"m4fakhkvqlutyshisxw32qze","date":"2026-01-30","game_id":"mz4ujdkt5vakztg47trvqf2u","player_id":"zjjdu7t3l4qgafpwpr4uyz7c","by":"host"}');
INSERT INTO public.events VALUES ('m4fakhkvqlutyshisxw32qze', 4, 'znmmhxknl2yosj6wksxcygdb', 'challenge.certified', 1769851930000, '{"series_id":"m4fakhkvqlutyshisxw32qze","date":"2026-01-30","certificate":"eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoibTRmYWtoa3ZxbHV0eXNoaXN4dzMycXplIiwiY2hhbGxlbmdlX2lkIjoiN3RqcmJwbnA0enFpeXJ3Mnl5empjazJlIiwiZGF0ZSI6IjIwMjYtMDEtMzAiLCJ2YXJpYW50IjoiZ29sZiIsIm9wdGlvbnMiOnsicXVlZW5zX29uX2tpbmdzIjpmYWxzZSwid3JhcCI6ZmFsc2V9LCJjb21taXRtZW50IjoiMjFlMGIxNTM5OGRlMTFiYjliMWRkYzM2ZTZlZjI3YTQ4NGIxMTI4MjUwNGUyMTA3ZWVjZDc4ZmM2OGFjZDM2MiIsImRlYWx0X2J5IjoiaG9zdCIsIm9wZW5zX2F0IjoiMjAyNi0wMS0yOVQxNzowMDowMC4wMDBaIiwiY2xvc2VzX2F0IjoiMjAyNi0wMS0zMFQxNzowMDowMC4wMDBaIiwiaXNzdWVkX2F0IjoiMjAyNi0wMS0zMVQwOTozMjoxMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiJhMGQ3NmZjNzkyZDk2OWY5NDg1NjkxNzhjMjUwYmNlYTVhMjMxYTA4YmEyOWVkZjc1OGVlZTIzNjA5OTk3NWJhIiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.xW2TqMnahPwELYYEV-xZjtdgchK3QjZW9w9FsOwo2yRW3j5dU2SuaYMvhnlMkn5MvgX1whngvxuUaggGKNQOCw","finishers":1,"winners":[{"rank":1,"player_id":"zjjdu7t3l4qgafpwpr4uyz7c","game_id":"mz4ujdkt5vakztg47trvqf2u","score":34}]}');
INSERT INTO public.events VALUES ('m4fakhkvqlutyshisxw32qze', 5, 'lrqxekey4b32rnfywi4m4bpa', 'attempt.excluded', 1769851930000, '{"series_id":"m4fakhkvqlutyshisxw32qze","date":"2026-01-30","game_id":"mz4ujdkt5vakztg47trvqf2u","player_id":"zjjdu7t3l4qgafpwpr4uyz7c","by":"host"}');
INSERT INTO public.events VALUES ('m4fakhkvqlutyshisxw32qze', 6, 'fe3wxcl6f6d5ujs6panbcf4o', 'attempt.restored', 1769851930000, '{"series_id":"m4fakhkvqlutyshisxw32qze","date":"2026-01-30","game_id":"mz4ujdkt5vakztg47trvqf2u","player_id":"zjjdu7t3l4qgafpwpr4uyz7c","by":"host"}');
INSERT INTO public.events VALUES ('txmma3r7d4k3p3wgbbfcywyp', 1, 'jdeyoabvuodgdkyyntjc7omn', 'attempt.finished', 1769851930000, '{"series_id":"txmma3r7d4k3p3wgbbfcywyp","date":"2026-01-30","game_id":"jzcn2rwsdh7tu65vmskj7t37","player_id":"zjjdu7t3l4qgafpwpr4uyz7c","status":"expired","score":35,"move_count":1}');
INSERT INTO public.events VALUES ('txmma3r7d4k3p3wgbbfcywyp', 2, 'agga35hdk2a2fabcxt5cnum5', 'challenge.certified', 1769851930000, '{"series_id":"txmma3r7d4k3p3wgbbfcywyp","date":"2026-01-30","certificate":"eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoidHhtbWEzcjdkNGszcDN3Z2JiZmN5d3lwIiwiY2hhbGxlbmdlX2lkIjoiNmpydHBvYzMzcHFma291Y2hzd2VwcmN2IiwiZGF0ZSI6IjIwMjYtMDEtMzAiLCJ2YXJpYW50IjoiZ29sZiIsIm9wdGlvbnMiOnsicXVlZW5zX29uX2tpbmdzIjpmYWxzZSwid3JhcCI6ZmFsc2V9LCJjb21taXRtZW50IjoiNjk5YzYyMTZiOTI3ZDRhMjNhYWMxNTBhYjY5YjYwNWQ5ZTcxMDdlZWIzMWRhMDJiY2JiMGU3ZDE0YjJmZjM4MiIsImRlYWx0X2J5Ijoic2VydmVyIiwib3BlbnNfYXQiOiIyMDI2LTAxLTMwVDAwOjAwOjAwLjAwMFoiLCJjbG9zZXNfYXQiOiIyMDI2LTAxLTMxVDAwOjAwOjAwLjAwMFoiLCJvd25fc2h1ZmZsZSI6dHJ1ZSwicGxhY2VfZXhwaXJlZCI6dHJ1ZSwiaXNzdWVkX2F0IjoiMjAyNi0wMS0zMVQwOTozMjoxMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiJlY2UyYThjZjY0YWQ1NTQ0OGJhZTdkODNhMzIwNzRlNjRhNGQzYWQzNmIzZWUwMjA4ZTU0NWEwMmM2NGM1ZWI2IiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.4UoJHHRZIzTCIEvEf070BftGAbeo1rflAMiwiCVLDf2198yB_SGNcLc7VAztelZ7nzhsf3oh4B9BYg3DAaWiBw","finishers":1,"winners":[{"rank":1,"player_id":"zjjdu7t3l4qgafpwpr4uyz7c","game_id":"jzcn2rwsdh7tu65vmskj7t37","score":35}]}');
INSERT INTO public.events VALUES ('txmma3r7d4k3p3wgbbfcywyp', 3, 'cdfxwmbtbi4wplz4bj7zktf4', 'table.closed', 1769851930000, '{"series_id":"txmma3r7d4k3p3wgbbfcywyp","period":"2026-01","winners":[{"rank":1,"player_id":"zjjdu7t3l4qgafpwpr4uyz7c","total":35}]}');
INSERT INTO public.events VALUES ('txmma3r7d4k3p3wgbbfcywyp', 4, 'kagegm7ndqqjdv23kiv577tz', 'table.closed', 1769851930000, '{"series_id":"txmma3r7d4k3p3wgbbfcywyp","period":"2026-W05","winners":[{"rank":1,"player_id":"zjjdu7t3l4qgafpwpr4uyz7c","total":35}]}');
INSERT INTO public.events VALUES ('golf', 2, 'ozm46mv5zcvqrwlt7yvmpxuk', 'challenge.certified', 1770076800000, '{"series_id":"golf","date":"2026-01-31","certificate":"eyJhbGciOiJFZERTQSIsImtpZCI6InEtb3NBYW5yTEtpOUpRQXRFeVpYSE9aUGo2bV9zaVI3YlcwQXpVYTNCM3MiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoiZ29sZiIsImNoYWxsZW5nZV9pZCI6InBzdmNsc240ZWJlbWhydHN4NXJtYWFtdyIsImRhdGUiOiIyMDI2LTAxLTMxIiwidmFyaWFudCI6ImdvbGYiLCJvcHRpb25zIjp7InF1ZWVuc19vbl9raW5ncyI6ZmFsc2UsIndyYXAiOmZhbHNlfSwiY29tbWl0bWVudCI6ImE2NjMwZWJjMDA1YmU1OThmOWNjNzJkZmQwNzM2NjViNDQ0ZTcwMTgxOTk2NzZjOGUxMjY1NjMzNzhlY2M3OWUiLCJkZWFsdF9ieSI6InNlcnZlciIsIm9wZW5zX2F0IjoiMjAyNi0wMS0zMFQxMDowMDowMC4wMDBaIiwiY2xvc2VzX2F0IjoiMjAyNi0wMi0wMVQxMjowMDowMC4wMDBaIiwiaXNzdWVkX2F0IjoiMjAyNi0wMi0wM1QwMDowMDowMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiIwMGRkMDkwM2E4MGIxYmY0OTQ3M2ZjOGE3ZDE4ZjRiNTg3MGM4ZGQ5MDFmNTAyOTRjYmNkOWM2MWI3ODYwNDVjIiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.iw5Ibh7AbI9eQ4KI8bHeVqi1HiZYV05nyRUrtZBk57xsSGFOgNWlGeYF0NPEnjpc6uQRuQpgkvYFomos6dKcAg","finishers":1,"winners":[{"rank":1,"player_id":"5snujowg4lgmcbuhc5rtdj56","game_id":"royblirbgrawdng6vxlwr6jv","score":8}]}');
INSERT INTO public.events VALUES ('golf', 3, 'foxl2mzyesxtxjh4etsjusiv', 'table.closed', 1770076800000, '{"series_id":"golf","period":"2026-01","winners":[{"rank":1,"player_id":"5snujowg4lgmcbuhc5rtdj56","total":8}]}');
INSERT INTO public.events VALUES ('golf', 4, 'liqisduudqcrr2r5shzda7dg', 'table.closed', 1770076800000, '{"series_id":"golf","period":"2026-W05","winners":[{"rank":1,"player_id":"5snujowg4lgmcbuhc5rtdj56","total":8}]}');
INSERT INTO public.games VALUES ('iv5yp3fxi7ithgdgigvorzwx', '5snujowg4lgmcbuhc5rtdj56', 'golf', '{"queens_on_kings":false,"wrap":false}', 'casual', false, NULL, NULL, NULL, NULL, 1769851800000, NULL, '{"seed":"hello"}', '21e0b15398de11bb9b1ddc36e6ef27a484b11282504e2107eecd78fc68acd362', 'resigned', 4, 1, 35, 1769851804000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H 2H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H', '[]', 'b4e4a0462be9934670699c409b84c05e871182e46ab6fc33ba040b2d0c8a4073', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoiaXY1eXAzZnhpN2l0aGdkZ2lndm9yend4IiwidmVyc2lvbiI6NCwiaGVhZCI6ImI0ZTRhMDQ2MmJlOTkzNDY3MDY5OWM0MDliODRjMDVlODcxMTgyZTQ2YWI2ZmMzM2JhMDQwYjJkMGM4YTQwNzMiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJmNGQ1NGQwMjg2OWU1ZTAyZjZmMWM2NjIyYzMyY2JlNDcxZDI4OTFhZDA4YWY3YzE0ZjEyMDQyYTAwZDJlOGIxIn0.pBUPfsu-Y52cnWQCUDU8O3y6kUuZ1Nstmft9rS_v8tK-83R5jxCrdevCbCjeOHf7BrP9GVLO8hUMk34fJ6xsDg', false);
INSERT INTO public.games VALUES ('h4f25ue3lkybyd5t4xeqomrq', '5snujowg4lgmcbuhc5rtdj56', 'golf', '{"queens_on_kings":false,"wrap":false}', 'casual', false, NULL, NULL, NULL, NULL, 1769851804000, NULL, '{"seed":"hello"}', '21e0b15398de11bb9b1ddc36e6ef27a484b11282504e2107eecd78fc68acd362', 'resigned', 4, 1, 35, 1769851804000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H 2H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H', '[]', '65aaf5dd8ae738f2a50f0014cba6605d019f35f8f447902664c85eaf97fc6d65', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoiaDRmMjV1ZTNsa3lieWQ1dDR4ZXFvbXJxIiwidmVyc2lvbiI6NCwiaGVhZCI6IjY1YWFmNWRkOGFlNzM4ZjJhNTBmMDAxNGNiYTY2MDVkMDE5ZjM1ZjhmNDQ3OTAyNjY0Yzg1ZWFmOTdmYzZkNjUiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJkZGRlN2VhZTNkYTBkMjVmNTRhMGZkMWZkYzc3ZTllNDdhMzE0OWNhYzliOWRkMWY2YTQzZmM1YjFhNGUzMDM1In0.-JnKzfQGJJ2ROGuH75XnRLYLcFi9jtWJUxAQcU2Cx_80KVMW3HA_5yG_zbrYv5oVpOYadIermyRHktm01M6dAA', false);
INSERT INTO public.games VALUES ('jzcn2rwsdh7tu65vmskj7t37', 'zjjdu7t3l4qgafpwpr4uyz7c', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, '6jrtpoc33pqfkouchsweprcv', NULL, NULL, NULL, 1769765400000, 1769817600000, '{"reshuffled":{"seed":"1e8052fa7d1b81a474a51bd0f529fe5d","salt":"zjjdu7t3l4qgafpwpr4uyz7c:5f1c9e0a7b3d4c68a2e4f6081b3d5f79"}}', '37f4e933a87e06be222b6d1c3b6541e6cb04e45cc2aafdda9100903ee1224a80', 'expired', 2, 1, 35, 1769817600000, 't1::2S 8D 6S 4C TD/t2::5C KC TS 7D QH/t3::AS 9H 3H JD TC/t4::5H 2C 4S 2D 8S/t5::5S 3C 9D 8H 7H/t6::AD 4H 9S JH 9C/t7::3D 6D 7S 6C JC/stock:8C QD 4D KD 6H AH QS QC AC 3S 7C 2H KH JS KS:/waste::TH 5D', '[]', '53483334e44c8fcd79681b887529752a92b740c63b7a9583455f853f7afc67ef', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoianpjbjJyd3NkaDd0dTY1dm1za2o3dDM3IiwidmVyc2lvbiI6MiwiaGVhZCI6IjUzNDgzMzM0ZTQ0YzhmY2Q3OTY4MWI4ODc1Mjk3NTJhOTJiNzQwYzYzYjdhOTU4MzQ1NWY4NTNmN2FmYzY3ZWYiLCJzdGF0dXMiOiJleHBpcmVkIiwic2NvcmUiOjM1LCJzdGF0ZSI6ImIyZmE1YTQ3ODMyYjk2NDM5ZWMwMjU3M2Y4Zjc5Yzg0YTQ2ODQ5ZGZhNzhhN2E4NjY0YTI5ZTRiYzU5ZmYzMmUifQ.91SH4aQieKLdH9nDbIGUEN5WQUMOd4BKNIAb4ZISIu1qSANLoAfJZ-wMj9rVvIuLqwLqwMdKSWGucsgxMMqZAQ', false);
INSERT INTO public.games VALUES ('mz4ujdkt5vakztg47trvqf2u', 'zjjdu7t3l4qgafpwpr4uyz7c', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, '7tjrbpnp4zqiyrw2yyzjck2e', NULL, NULL, NULL, 1769765400000, 1769792400000, '{"seed":"hello"}', '21e0b15398de11bb9b1ddc36e6ef27a484b11282504e2107eecd78fc68acd362', 'resigned', 3, 2, 34, 1769765400000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H 2H', '[]', '727b81b20726e1829f2fe09af06debf3d91015533de5318370684578d0f5a0e7', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoibXo0dWpka3Q1dmFrenRnNDd0cnZxZjJ1IiwidmVyc2lvbiI6MywiaGVhZCI6IjcyN2I4MWIyMDcyNmUxODI5ZjJmZTA5YWYwNmRlYmYzZDkxMDE1NTMzZGU1MzE4MzcwNjg0NTc4ZDBmNWEwZTciLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNCwic3RhdGUiOiJjYTBkN2YzODE3NWE3NTBkZjkyOWI2NTJlYThhN2VhNDFlMzk3YzZlMDU2NDE3MTBiYTI3M2VmZmRiNWI2MGFjIn0.gFsFYqoOTngR5tQN4XPOEXptKcmECTu1a3fbY343seAtwC0HjizzKAvZEuDBXnsz88g5_8P6MnpESwcp6N2mAQ', false);
INSERT INTO public.games VALUES ('royblirbgrawdng6vxlwr6jv', '5snujowg4lgmcbuhc5rtdj56', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', true, 'psvclsn4ebemhrtsx5rmaamw', '2026-01-31', NULL, NULL, 1769851804000, 1769947200000, '{"seed":"71221d6a43c7cedc6471d0568e07ae14"}', 'a6630ebc005be598f9cc72dfd073665b444e7018199676c8e126563378ecc79e', 'lost', 43, 43, 8, 1769851930000, 't1::/t2::/t3::6S/t4::/t5::JD 9S 6C/t6::3C TH AH/t7::KD/stock::/waste::5D 6H 5H KS TC JH QC AC 2C 3D 2D 3S 2H AD 8D 7D 8H 7S 2S AS 9H TS JS QH KH JC QS KC QD 7H 8C 9D 4D 5S 4H 3H 4C TD 9C 4S 5C 6D 7C 8S', '[["move",["8S"],"t3","waste"]]', 'f4b67b90307f64e2f64904fd47d20a0710af707b76394b2a7853eb962ba0b743', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoicm95YmxpcmJncmF3ZG5nNnZ4bHdyNmp2IiwidmVyc2lvbiI6NDMsImhlYWQiOiJmNGI2N2I5MDMwN2Y2NGUyZjY0OTA0ZmQ0N2QyMGEwNzEwYWY3MDdiNzYzOTRiMmE3ODUzZWI5NjJiYTBiNzQzIiwic3RhdHVzIjoibG9zdCIsInNjb3JlIjo4LCJzdGF0ZSI6ImYxMDYxMjY3ZjczZjc1N2ZmMjE0ZDFmYWI2NWE4N2I2ZjVmNjdiNzMwY2IxZGViY2E0MjBiY2IwOTg0MDYyNWUifQ.BP04YI5QntlNWhjtGG1qfxI_HcOb5AipLP78MxGkNFm3Lustqqy0qJTB3e1rjDkYz3XFxbAZXTIBhAjp3rg8Dw', false);
INSERT INTO public.games VALUES ('xmmcvoexhf6hm5qipzw6io3q', '5snujowg4lgmcbuhc5rtdj56', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'u5ecaonlytzg5sgff7xyz7vb', 1, 1769851930000, 1769852530000, '{"seed":"b1ab1174141cc5fd4710e8f1d77aad67"}', '992554f306f39baca3367844a1d046064859dc857cbac7afc29f9d7af157db91', 'lost', 35, 35, 16, 1769852025000, 't1::2S JD TC/t2::3S AC QC/t3::9D 7S QD/t4::JC/t5::/t6::9S AD QS/t7::4H QH 5C/stock::/waste::4D 7C 6S 6D 5S TH JH TS JS TD 9H 8D 9C 7D 6H 5D 4S 3D 2D AH 2H 3H AS 7H 6C 5H 8H 4C 3C 8S 8C KH KD KC 2C KS', '[["turn",["KS"],"stock","waste"]]', '36d4d558c3c9e67cbcf929da85ce66fcc8c535ee60834fb8ae4af2346950c3b8', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoieG1tY3ZvZXhoZjZobTVxaXB6dzZpbzNxIiwidmVyc2lvbiI6MzUsImhlYWQiOiIzNmQ0ZDU1OGMzYzllNjdjYmNmOTI5ZGE4NWNlNjZmY2M4YzUzNWVlNjA4MzRmYjhhZTRhZjIzNDY5NTBjM2I4Iiwic3RhdHVzIjoibG9zdCIsInNjb3JlIjoxNiwic3RhdGUiOiI1ZjczNzIwZmE4M2QxNDhiZjNkYjc1N2EzNGIzODgyY2E5MGIwZGQwNzNiMWZmMjhlNTdjYjQ3YjlkMzVhMDAxIn0.4BuWAW5LvnTWUOWljjdNT8L9k1H9cvF3SEwfx1iddmmNQVCTZxFqyjkxUKng3ecaF4-PdSE08uB-bOG1YdeMBA', false);
INSERT INTO public.games VALUES ('mgpwenw3wkiqto7vzpyafdsb', '3gdjil22jpqngfejuyeqxdql', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, '66pxvd46s56xo5e5ucopom6y', 1, 1769852055000, 1769852355000, '{"seed":"033237e54416361d3be1079fe1c0e08f"}', 'c959f9de71fe2b4b4dd560169cc85fe9e2a95e13493b0f0ea6c22653279a170d', 'resigned', 1, 0, 35, 1769852055000, 't1::AS 5D JH 2S TC/t2::2C 9C 5S 2D QD/t3::QC 9S JS 9D 7H/t4::8D 5H 6D 4D KD/t5::3C 4S KH TD 2H/t6::8C 3D 3S 7C KS/t7::5C 6S AD 7D 7S/stock:JC JD KC AC QS TH AH 3H 6C QH 6H 4H 8H TS 4C 8S:/waste::9H', '[]', '8b06ea1ffd628178a9dfafc4cec00a458e034c3ccce33ee31f1f6870a2b5b73e', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoibWdwd2VudzN3a2lxdG83dnpweWFmZHNiIiwidmVyc2lvbiI6MSwiaGVhZCI6IjhiMDZlYTFmZmQ2MjgxNzhhOWRmYWZjNGNlYzAwYTQ1OGUwMzRjM2NjY2UzM2VlMzFmMWY2ODcwYTJiNWI3M2UiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI1YjI4YWRhZWFhYzc5ZjAzN2MzZjMyNDExODkzMjhiOWJlMzZlZGJlMmEzM2I1MTZlMmUxODBmNjcyMWQyOWE5In0.vAjCtZlKmrZEH0n1W0cQn1Zu7JzCM8HPpgiG0Fzqr0m9Q5a5H74dYTV206-ULHSVO1VwXe48p38HCbwkz1HIBg', false);
INSERT INTO public.games VALUES ('yjxer3yi4bxfxxnisxv45ozn', '5snujowg4lgmcbuhc5rtdj56', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, '66pxvd46s56xo5e5ucopom6y', 1, 1769852055000, 1769852355000, '{"seed":"033237e54416361d3be1079fe1c0e08f"}', 'c959f9de71fe2b4b4dd560169cc85fe9e2a95e13493b0f0ea6c22653279a170d', 'resigned', 2, 1, 35, 1769852055000, 't1::AS 5D JH 2S TC/t2::2C 9C 5S 2D QD/t3::QC 9S JS 9D 7H/t4::8D 5H 6D 4D KD/t5::3C 4S KH TD 2H/t6::8C 3D 3S 7C KS/t7::5C 6S AD 7D 7S/stock:JC JD KC AC QS TH AH 3H 6C QH 6H 4H 8H TS 4C:/waste::9H 8S', '[]', '030763cf707d1931b10c70727d22490591a067c746b83719544a0f0a7d06ebf1', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoieWp4ZXIzeWk0YnhmeHhuaXN4djQ1b3puIiwidmVyc2lvbiI6MiwiaGVhZCI6IjAzMDc2M2NmNzA3ZDE5MzFiMTBjNzA3MjdkMjI0OTA1OTFhMDY3Yzc0NmI4MzcxOTU0NGEwZjBhN2QwNmViZjEiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiIzMDRmNjRiN2I3NTgzZWQ0NzNjMjYxYWJlZTVjNWFlNTUzMjQ1YWU3NjhmMmJmZGQ5YmVmM2I4NzU3M2U2MjE4In0.zc4qx1Z5up0-p9r-iuQ3HvkswG7dUAax37_ELIy0FZk466CRLX24BCsPO2tg7hhtirIdn4pzqEVaQuuvAqYpAg', false);
INSERT INTO public.games VALUES ('52nsf6k5qw2hckngbcuasuhg', '6wgpxim7e7kboop2x7n4snuq', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'i2qowwtv6dczujadh5htxh2z', 1, 1769852175000, 1769852475000, '{"seed":"b3d68176a3588ae09729225000a34a83"}', '1b8f5db43982d2f62dbe5aa726e5afbd1b8cdefff0f683b53c37b4f8f89828ea', 'resigned', 1, 0, 35, 1769852175000, 't1::6S 4H JS TC TH/t2::7S AD QD 5H 9S/t3::2C AS KS 4D AH/t4::JD 8C 5C QC AC/t5::9H KH 8S TS 5S/t6::2S QS 9C 3C 5D/t7::TD 7C 2D 6H 3S/stock:4S KD 6D 7D 3H QH 4C JH 8H 3D KC 6C 2H 7H JC 9D:/waste::8D', '[]', '5ceac825fc95af71ce1ed28d06a30a3edeefab23601b2e06b4200f4cb879d4e9', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoiNTJuc2Y2azVxdzJoY2tuZ2JjdWFzdWhnIiwidmVyc2lvbiI6MSwiaGVhZCI6IjVjZWFjODI1ZmM5NWFmNzFjZTFlZDI4ZDA2YTMwYTNlZGVlZmFiMjM2MDFiMmUwNmI0MjAwZjRjYjg3OWQ0ZTkiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJjY2Q3NzkyM2Q0NmE3MDY1ZjM2NjUwNjhiMmI3NWY4NWE5MGE5NGVhY2VjMzhlZDBiOTc1MWE5OGE4NzhiNDkyIn0.PXCutIBWfhYKdDlWXtbzQRgQGCuRvA48724HIFG3tI7ipHp8fQh7BUwsRkqQgPVhq9VFayvXY-keykbzMizqAA', false);
INSERT INTO public.games VALUES ('h4cum34fbuea6s4qm3trkphs', '5jzygk3a5mtof5pedunsru7p', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'iskbedcaqwzfpo2mjyoyqztt', 1, 1769852115000, 1769852415000, '{"seed":"99510e3c45f3eccd2240ed6b1e1830bb"}', '4b0add64fa6a04835ba4070be4ae0e1680cc32648119ec365f537bb6c417c949', 'resigned', 1, 0, 35, 1769852115000, 't1::5D 6D 6S 2D 4C/t2::5H TD JH 5S 8C/t3::KS 3H 2C 3C 3D/t4::3S 9D 9H 7C TH/t5::QS 7H 4D 4S TS/t6::JC JS AS KH 9S/t7::AD TC 6H AC QD/stock:QH JD KD 8D 5C 7D KC 2H AH 8H 6C 9C 7S 2S 8S QC:/waste::4H', '[]', '443be949fb3416a94c743bb4cd2b79f9dc86e5f9a23d762f4bd9b3d5789ebce4', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoiaDRjdW0zNGZidWVhNnM0cW0zdHJrcGhzIiwidmVyc2lvbiI6MSwiaGVhZCI6IjQ0M2JlOTQ5ZmIzNDE2YTk0Yzc0M2JiNGNkMmI3OWY5ZGM4NmU1ZjlhMjNkNzYyZjRiZDliM2Q1Nzg5ZWJjZTQiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJjMTlhYmJkMGZiY2MwYTA1NDYyNWU4NGM1NDgxYjJkNTEyMDFjNDJjMGFmMmYxZGM1Y2Y4ZjdlMmY4MTNiMGJlIn0.jZY_oR-OYyWLXn4X4YzeZrn4Kkz-5p2pc681cnzWFPNKWLfLa0goVHU2iTUPcsod02SSbFI2jDa_nMougvPSBw', false);
INSERT INTO public.games VALUES ('yz2iiz5hltljywexxpnqrq6h', '5snujowg4lgmcbuhc5rtdj56', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'iskbedcaqwzfpo2mjyoyqztt', 1, 1769852115000, 1769852415000, '{"seed":"99510e3c45f3eccd2240ed6b1e1830bb"}', '4b0add64fa6a04835ba4070be4ae0e1680cc32648119ec365f537bb6c417c949', 'resigned', 2, 1, 35, 1769852115000, 't1::5D 6D 6S 2D 4C/t2::5H TD JH 5S 8C/t3::KS 3H 2C 3C 3D/t4::3S 9D 9H 7C TH/t5::QS 7H 4D 4S TS/t6::JC JS AS KH 9S/t7::AD TC 6H AC QD/stock:QH JD KD 8D 5C 7D KC 2H AH 8H 6C 9C 7S 2S 8S:/waste::4H QC', '[]', 'a79bb8d7953fc597ce9f0fd7ccef92385cebffb154256b000958feb11e481671', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoieXoyaWl6NWhsdGxqeXdleHhwbnFycTZoIiwidmVyc2lvbiI6MiwiaGVhZCI6ImE3OWJiOGQ3OTUzZmM1OTdjZTlmMGZkN2NjZWY5MjM4NWNlYmZmYjE1NDI1NmIwMDA5NThmZWIxMWU0ODE2NzEiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiIzZDQwM2UwYzJjNWFjZDk0MTZlNmM0ZDY5MWYxOTRmYzdhYTE5MjFjODJkY2RmODgxMGZiZGEyODhiMzgyNTliIn0.k2YfgFXZwt9WpYC5t69wjh1EwL2oB73io2DlZFcnl-tOqLVuCQ7fltA40NUUzVUJb1yYV0YN3-Ju0Dtgr6FeDg', false);
INSERT INTO public.games VALUES ('rifisr7dshgk2iwhrhbctqma', '5snujowg4lgmcbuhc5rtdj56', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'i2qowwtv6dczujadh5htxh2z', 1, 1769852175000, 1769852475000, '{"seed":"b3d68176a3588ae09729225000a34a83"}', '1b8f5db43982d2f62dbe5aa726e5afbd1b8cdefff0f683b53c37b4f8f89828ea', 'resigned', 2, 1, 35, 1769852175000, 't1::6S 4H JS TC TH/t2::7S AD QD 5H 9S/t3::2C AS KS 4D AH/t4::JD 8C 5C QC AC/t5::9H KH 8S TS 5S/t6::2S QS 9C 3C 5D/t7::TD 7C 2D 6H 3S/stock:4S KD 6D 7D 3H QH 4C JH 8H 3D KC 6C 2H 7H JC:/waste::8D 9D', '[]', 'dbe27515dd3eff040a560ff99aed4ab7a6b8cfe41ca412606234da1a7ffe3120', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoicmlmaXNyN2RzaGdrMml3aHJoYmN0cW1hIiwidmVyc2lvbiI6MiwiaGVhZCI6ImRiZTI3NTE1ZGQzZWZmMDQwYTU2MGZmOTlhZWQ0YWI3YTZiOGNmZTQxY2E0MTI2MDYyMzRkYTFhN2ZmZTMxMjAiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiIxZDU0MGQxZWI2MmQ1MTU2MTJkNDJiZTM4MDljMTNkMDI3ZTkzNjc2NWEzMWE3OTVjNTk2MTQwYjYzMDEyOTI2In0.hF66U14uKV9hoGqMuAsdvFKZ3REfsu8iUPdPDbKbePRq41GHvojY3To70Cy6jdrOsM_wCiQ0D5B7TLDD86g1Bw', false);
INSERT INTO public.games VALUES ('zhztfpgnyrormkccomlzw6bm', 'molf4npuk7ft64saz256x33c', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, '22ntq2oawvxqx43jrf23vfzk', 1, 1769852235000, 1769852535000, '{"seed":"3f46f0a06367880e85d727d2949bd754"}', '1827cca365a51ebe87ba1c9c8cf040ab2d439bb1a2877f36464644eabafd97ab', 'resigned', 1, 0, 35, 1769852235000, 't1::AH 4H JC 6D 5D/t2::QC 8C KD JS 9S/t3::8S 7C AD AC QS/t4::5H TD 2H KS 2C/t5::TH 6C 3S 4C QH/t6::5C 4S JH 8H TS/t7::3C 5S 8D 4D QD/stock:6S 3H 6H KC TC 7D 9C 2D 7H AS 2S KH 3D 9H 7S JD:/waste::9D', '[]', 'bd55bbade95ab623dfc043c63a276081538bbd8c9663db98a23282be030ae42a', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoiemh6dGZwZ255cm9ybWtjY29tbHp3NmJtIiwidmVyc2lvbiI6MSwiaGVhZCI6ImJkNTViYmFkZTk1YWI2MjNkZmMwNDNjNjNhMjc2MDgxNTM4YmJkOGM5NjYzZGI5OGEyMzI4MmJlMDMwYWU0MmEiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJiYmFiNGE0YjliOGZhMGE2MTY2ZDJiOWY5M2IyZWFlNGM3YjViZDlhOGUyNmNmODdhNTVlMWQ1NTBhNzcwNzlmIn0.2RW3hcyokWl22HRIkA49ZSD85qNj8QV6KHqF2sj5hTTj_RAiIie8V6z-tIbfHRjxGl_pEJf4_wrndcke_TRQBw', false);
INSERT INTO public.games VALUES ('4dlqqdlpry663toi7ig7iwnx', '5snujowg4lgmcbuhc5rtdj56', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, '22ntq2oawvxqx43jrf23vfzk', 1, 1769852235000, 1769852535000, '{"seed":"3f46f0a06367880e85d727d2949bd754"}', '1827cca365a51ebe87ba1c9c8cf040ab2d439bb1a2877f36464644eabafd97ab', 'resigned', 2, 1, 35, 1769852235000, 't1::AH 4H JC 6D 5D/t2::QC 8C KD JS 9S/t3::8S 7C AD AC QS/t4::5H TD 2H KS 2C/t5::TH 6C 3S 4C QH/t6::5C 4S JH 8H TS/t7::3C 5S 8D 4D QD/stock:6S 3H 6H KC TC 7D 9C 2D 7H AS 2S KH 3D 9H 7S:/waste::9D JD', '[]', 'b939d9e58e1e5c3c5b049101e76f991fba619995675a551c47c029e0a13d6a88', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoiNGRscXFkbHByeTY2M3RvaTdpZzdpd254IiwidmVyc2lvbiI6MiwiaGVhZCI6ImI5MzlkOWU1OGUxZTVjM2M1YjA0OTEwMWU3NmY5OTFmYmE2MTk5OTU2NzVhNTUxYzQ3YzAyOWUwYTEzZDZhODgiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI4ZTNhYmEwYWE2Yjg4MTI2NjVkYzVlOWNjOTZiNGZiOTRmODk3NWRkYmM5MGM2YmJmZGFlOGE5YTEwYWExYmU2In0.5ApNxbKLmtskJ2q-NdJKqXel96GLVbnkskqx8olGF4YxEHJ_HDe31-RmEuSQf2ZzSk1XxaOD4OPs-l3CTDVJCw', false);
INSERT INTO public.games VALUES ('aq7zk4ohwu3zcmadwo3yu4nj', 'owft6nil37n7xe5alwozgmak', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 's2ibv4blrtqms4axjea3even', 1, 1769852295000, 1769852595000, '{"seed":"98b3a265fba6f04d24cbc14a52384c70"}', '661167160f081927973745383bd64b91aec29392bb31686be23dcb0b706317a3', 'resigned', 1, 0, 35, 1769852295000, 't1::KC 5S 5C TD 4H/t2::6S TS 8C 9D 7D/t3::AH 2C KD QS 8S/t4::KH AC 6C 2S 5H/t5::7C QH 8D 9H QC/t6::TH 3D JD 3H 4C/t7::AS JS 7S KS QD/stock:TC 4S 9S 5D 3S 8H AD 2H 4D 6D JC JH 2D 3C 9C 6H:/waste::7H', '[]', '6c793aa8952b4e33d52be092b74200a84ff60b215667430d4e5b9deff32d37df', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoiYXE3ems0b2h3dTN6Y21hZHdvM3l1NG5qIiwidmVyc2lvbiI6MSwiaGVhZCI6IjZjNzkzYWE4OTUyYjRlMzNkNTJiZTA5MmI3NDIwMGE4NGZmNjBiMjE1NjY3NDMwZDRlNWI5ZGVmZjMyZDM3ZGYiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiIwMTMzYjhhMjMxNTllZmUyNmFiMzI5MmQzYjA5YzA2NTczOGEzZDk3Mjg5YWM0MDNjMDkwZGY3YzNhZWMyZDE4In0.w8-QaqJVR4kI609PAbSrMZHLNgAUU0HmK6VVOLh9gEYLQFAgCu23Xg4IznNISyXWWbXPEXAjKfPp8-TRMGDmBw', false);
INSERT INTO public.games VALUES ('kkdnfx3st6ldevtevrvbb4na', '5snujowg4lgmcbuhc5rtdj56', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 's2ibv4blrtqms4axjea3even', 1, 1769852295000, 1769852595000, '{"seed":"98b3a265fba6f04d24cbc14a52384c70"}', '661167160f081927973745383bd64b91aec29392bb31686be23dcb0b706317a3', 'resigned', 2, 1, 35, 1769852295000, 't1::KC 5S 5C TD 4H/t2::6S TS 8C 9D 7D/t3::AH 2C KD QS 8S/t4::KH AC 6C 2S 5H/t5::7C QH 8D 9H QC/t6::TH 3D JD 3H 4C/t7::AS JS 7S KS QD/stock:TC 4S 9S 5D 3S 8H AD 2H 4D 6D JC JH 2D 3C 9C:/waste::7H 6H', '[]', '38b241e8bf46243e1cbe9debbfec63276fdfe851d04548335b7f96c2fde4de78', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoia2tkbmZ4M3N0NmxkZXZ0ZXZydmJiNG5hIiwidmVyc2lvbiI6MiwiaGVhZCI6IjM4YjI0MWU4YmY0NjI0M2UxY2JlOWRlYmJmZWM2MzI3NmZkZmU4NTFkMDQ1NDgzMzViN2Y5NmMyZmRlNGRlNzgiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiIwZGFlNWMwNTNmN2Q3ZjU0NDA4NmI5MGY2ZTI3YmZlN2QzODcyZjgwODJjNTI0MjJmMjNlOTI0Mjg2ZDJhZjFjIn0.cHbJJkethJRumla1PNQnWa8_qX_QaPBHQPC4LAm6K0ADXjsR1Q9hVbKCXSIronYf506TjCbrW7l7n3gL_nt7Dg', false);
INSERT INTO public.games VALUES ('cydggb55hs6rxjspklpvzva6', 'zjjdu7t3l4qgafpwpr4uyz7c', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, '63xm7mq276iqdcamttzeuv2s', 1, 1769852295000, 1769852595000, '{"seed":"7a8d1429bb7be6c913e5e39fb026df5f"}', '5cde030ad31563cb80346f04416d48993087313bbdfa54ad041f332185464318', 'resigned', 1, 0, 35, 1769852310000, 't1::5H AS 4S 6S 9C/t2::QS 3S 5D 2S 7S/t3::9D 7H AC 2H JD/t4::QH 9H 6D TH AH/t5::8D TS 3D 4H 7D/t6::3C 8H KD QC 7C/t7::4D TD KC 2D 5C/stock:AD KH 3H TC 5S JC 2C QD 8C 4C 6C KS 8S 9S JH JS:/waste::6H', '[]', 'ba274bafaa96b5258c2bc9aed8741df321cae13409457a9ae9d7b68194f9170f', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoiY3lkZ2diNTVoczZyeGpzcGtscHZ6dmE2IiwidmVyc2lvbiI6MSwiaGVhZCI6ImJhMjc0YmFmYWE5NmI1MjU4YzJiYzlhZWQ4NzQxZGYzMjFjYWUxMzQwOTQ1N2E5YWU5ZDdiNjgxOTRmOTE3MGYiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiIxYmEyNGM5NWZlODZlNTc3MDgwZGQ0NzFiOTE2NjczMmU2ZGI1NmM4N2RiYmFiNGMzMWM0ODE5MDY2MDJhOTljIn0.rAFUcmu7vSmgWrMGJZwIqS_b294YYKX4HEVDCKn-9ggwP9_S-T_NfLkT4fwXnqNUW2vYeY8mYFWGLdX54FcBBw', false);
INSERT INTO public.games VALUES ('5rxnuycggdqaworgjxq7754a', '5snujowg4lgmcbuhc5rtdj56', 'yukon', '{"auto_aces":true}', 'casual', false, NULL, NULL, NULL, NULL, 1769852310000, NULL, '{"pysol":"27637"}', '4767e3a7c4ff5135ed03647d847c927d359ec574ff283b41fd4a64a51db9076d', 'playing', 22, 20, 47, 1769852310000, 't1::KC 7D QC JH JC 8C 5S 7S 6D/t2::KS QD JS TD 9C 8D/t3:7C:JD TS 9D 9S/t4::KD QS KH 4D/t5:2S QH:9H 8S/t6:4C 3S 2C 6C AC:5H 4H 3C 2D 5D 4S 3D/t7:6S 5C TC TH 8H 7H:6H/fc::/fd::AD/fh::AH 2H 3H/fs::AS', '[]', 'cedb8cd337975676507abb2965e962b8df7a06da26bdd12124ed6d1f0a389f50', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkpVaUdFbFpINllaSWtSOHFCOWFta0NEb3gtbEZ1V202STQ4U2pUTW1ub0kifQ.eyJnYW1lX2lkIjoiNXJ4bnV5Y2dnZHFhd29yZ2p4cTc3NTRhIiwidmVyc2lvbiI6MjIsImhlYWQiOiJjZWRiOGNkMzM3OTc1Njc2NTA3YWJiMjk2NWU5NjJiOGRmN2EwNmRhMjZiZGQxMjEyNGVkNmQxZjBhMzg5ZjUwIiwic3RhdHVzIjoicGxheWluZyIsInNjb3JlIjo0Nywic3RhdGUiOiJjMjNiNTE1YmE1Zjk4OWUyMWNiNzE4ODkzYTg5NGVkZjQ4NmMyYWRiNjQ2ZGYzYzI5MjRlM2UyYzRlNWVjYmM3In0.C12n1GV4YWFaEiHYSl_2sOXzXdPC1564aQ7JQxlA2sIvIdmomCrUh2IL-y5_13B8Z1nf_Hlx_AJbbZJnre9RBA', false);
INSERT INTO public.games VALUES ('7lclnev4hs7lpk7muqrdeose', '5snujowg4lgmcbuhc5rtdj56', 'golf', '{"queens_on_kings":false,"wrap":false}', 'casual', false, NULL, NULL, NULL, NULL, 1769852310000, NULL, '{"layout":{"t1":["6S","2S","TC","9D","AC"],"t2":["KD","4S","QS","8H","2H"],"t3":["JD","2C","KS","5C","9H"],"t4":["6H","JH","AS","JS","9S"],"t5":["3D","QH","8D","AD","AH"],"t6":["3S","7C","7H","5D","7S"],"t7":["4H","8S","QC","TD","TH"],"stock":["QD","6C","JC","5H","6D","KH","9C","8C","4C","5S","3C","4D","KC","2D","TS","3H","7D"]}}', 'a4e8df78e141d753100ca763a05d1b87a196a534df280813003e5c6a6b8c6cab', 'playing', 0, 0, 35, 1769852310000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H 2H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS 3H:/waste::7D', '[["turn",["7D"],"stock","waste"]]', '06db9dc9e6b8326a3b0d932137b6ce7f16e86468a70c641a2b6feb0ab58ff831', 'eyJhbGciOiJFZERTQSIsImtpZCI6InEtb3NBYW5yTEtpOUpRQXRFeVpYSE9aUGo2bV9zaVI3YlcwQXpVYTNCM3MifQ.eyJnYW1lX2lkIjoiN2xjbG5ldjRoczdscGs3bXVxcmRlb3NlIiwidmVyc2lvbiI6MCwiaGVhZCI6IjA2ZGI5ZGM5ZTZiODMyNmEzYjBkOTMyMTM3YjZjZTdmMTZlODY0NjhhNzBjNjQxYTJiNmZlYjBhYjU4ZmY4MzEiLCJzdGF0dXMiOiJwbGF5aW5nIiwic2NvcmUiOjM1LCJzdGF0ZSI6ImQ1YWNiNjY3OTY5ZDc4NDdmNzkxNWNlYmU0OWYxMzJiOWFiZDlhOWIyODNmMDExNTNmZmM1NTRiM2RhZDQ3NWUifQ.oXBVXm0ftxRz1RjuFR9oz5z28mnvczIIikmelQ9YPZjEYlSGiZxP0TQd8u8dJ2GLyA_4tLqCoh7GWFVM4_wvCw', false);
INSERT INTO public.games VALUES ('ibz7qw44ffnophl4pzcnmexo', '5snujowg4lgmcbuhc5rtdj56', 'golf', '{"queens_on_kings":true,"wrap":true}', 'ranked', false, NULL, NULL, NULL, NULL, 1769852310000, 1769938710000, '{"seed":"f3c776db7cba16b6d1420fcc644a1a5e"}', '8512c147c09403a422866d23094a146d092bc19b1d649edefa190eb17700bc0d', 'expired', 2, 1, 35, 1769938710000, 't1::6H KH QD 7H QC/t2::9C AH 2S JH JC/t3::6C TC 4C 8D 4S/t4::6S 3D 3S 3H AD/t5::4H KD 2H 7C 9S/t6::7D QH 2C 4D 6D/t7::TS 5S KC 9D 5C/stock:8C 5D AC 2D QS 9H TD JD AS 8S KS TH 7S 3C 8H:/waste::5H JS', '[]', '54b1171d236336773b537316b6c677dd7e2bae4f2fb2603d209b0b2370ff87c3', 'eyJhbGciOiJFZERTQSIsImtpZCI6InEtb3NBYW5yTEtpOUpRQXRFeVpYSE9aUGo2bV9zaVI3YlcwQXpVYTNCM3MifQ.eyJnYW1lX2lkIjoiaWJ6N3F3NDRmZm5vcGhsNHB6Y25tZXhvIiwidmVyc2lvbiI6MiwiaGVhZCI6IjU0YjExNzFkMjM2MzM2NzczYjUzNzMxNmI2YzY3N2RkN2UyYmFlNGYyZmIyNjAzZDIwOWIwYjIzNzBmZjg3YzMiLCJzdGF0dXMiOiJleHBpcmVkIiwic2NvcmUiOjM1LCJzdGF0ZSI6IjkyMDMyYjUxNGVkMzY2M2E5OTM1NjZjYTMwMmU1MGZhYzUyMzM4YmFiMTg0NmQyMGI1ZDU2OTk2MDY2MmUxZTcifQ.n-5Nhdsa7rV4AS-rLnhlCOloDMhzrfkblrSB72jdu4jDNcphF5veFgPJLFL1N5Ue6CZyJ689vFShvWiSuPcFBw', false);
INSERT INTO public.hints VALUES ('h4f25ue3lkybyd5t4xeqomrq', 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H 2H', '["winnable",0,["AC-waste","draw","9H-waste","8H-waste","9D-waste","TC-waste","draw","AH-waste","2S-waste","AD-waste","draw","draw","5C-waste","6S-waste","7S-waste","8D-waste","9S-waste","TH-waste","JS-waste","QH-waste","KS-waste","draw","2C-waste","AS-waste","draw","draw","3D-waste","draw","draw","TD-waste","JH-waste","QC-waste","JD-waste","QS-waste","draw","draw","5D-waste","6H-waste","7H-waste","8S-waste","7C-waste","draw","4H-waste","3S-waste","4S-waste","draw","draw","draw","KD-waste"]]');
INSERT INTO public.matches VALUES ('u5ecaonlytzg5sgff7xyz7vb', 'golf', '{"queens_on_kings":false,"wrap":false}', 1, 8, 600, true, false, '5snujowg4lgmcbuhc5rtdj56', 3, 1769851930000, 1769851930000, '[{"seed":"b1ab1174141cc5fd4710e8f1d77aad67"}]', NULL, NULL, false, false, NULL);
INSERT INTO public.matches VALUES ('hktu3a2guesfnxt2s6esbkuy', 'golf', '{"queens_on_kings":false,"wrap":false}', 1, 2, 600, false, false, '5snujowg4lgmcbuhc5rtdj56', 0, 1769852025000, NULL, NULL, 'u5ecaonlytzg5sgff7xyz7vb', NULL, false, false, NULL);
INSERT INTO public.matches VALUES ('63xm7mq276iqdcamttzeuv2s', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'zjjdu7t3l4qgafpwpr4uyz7c', 3, 1769852295000, 1769852295000, '[{"seed":"7a8d1429bb7be6c913e5e39fb026df5f"},{"seed":"5bec2b19f9899ba31ab327b623594404"}]', NULL, NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('66pxvd46s56xo5e5ucopom6y', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, '3gdjil22jpqngfejuyeqxdql', 4, 1769852040000, 1769852055000, '[{"seed":"033237e54416361d3be1079fe1c0e08f"},{"seed":"ef40ebf3ad51b144ae6839555536f1e5"}]', NULL, NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('iskbedcaqwzfpo2mjyoyqztt', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, '5jzygk3a5mtof5pedunsru7p', 4, 1769852100000, 1769852115000, '[{"seed":"99510e3c45f3eccd2240ed6b1e1830bb"},{"seed":"b7789a9959a18d37d2c0b4f39eb66535"}]', NULL, NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('i2qowwtv6dczujadh5htxh2z', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, '6wgpxim7e7kboop2x7n4snuq', 4, 1769852160000, 1769852175000, '[{"seed":"b3d68176a3588ae09729225000a34a83"},{"seed":"3887f90f74e976c02cbd5478e716f788"}]', NULL, NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('22ntq2oawvxqx43jrf23vfzk', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'molf4npuk7ft64saz256x33c', 4, 1769852220000, 1769852235000, '[{"seed":"3f46f0a06367880e85d727d2949bd754"},{"seed":"01ff45b5aba175de47ed90fa72c775f6"}]', NULL, NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('s2ibv4blrtqms4axjea3even', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'owft6nil37n7xe5alwozgmak', 4, 1769852280000, 1769852295000, '[{"seed":"98b3a265fba6f04d24cbc14a52384c70"},{"seed":"0ab3e0737c72c0911930e91ba9c373c4"}]', NULL, NULL, true, true, NULL);
INSERT INTO public.members VALUES ('golf', '5snujowg4lgmcbuhc5rtdj56', 1769851804000, false, true);
INSERT INTO public.members VALUES ('m4fakhkvqlutyshisxw32qze', '5snujowg4lgmcbuhc5rtdj56', 1769765400000, false, true);
INSERT INTO public.members VALUES ('txmma3r7d4k3p3wgbbfcywyp', '5snujowg4lgmcbuhc5rtdj56', 1769765400000, false, true);
INSERT INTO public.members VALUES ('czd5aumkaag6lr2issr7g6hw', '5snujowg4lgmcbuhc5rtdj56', 1769851930000, false, true);
INSERT INTO public.members VALUES ('c5x77hl5nnllw5hqxe2txsi5', '5snujowg4lgmcbuhc5rtdj56', 1769852310000, false, true);
INSERT INTO public.placings VALUES ('psvclsn4ebemhrtsx5rmaamw', 8, 0, 126000, 'royblirbgrawdng6vxlwr6jv');
INSERT INTO public.placings VALUES ('7tjrbpnp4zqiyrw2yyzjck2e', 34, 0, 0, 'mz4ujdkt5vakztg47trvqf2u');
INSERT INTO public.placings VALUES ('6jrtpoc33pqfkouchsweprcv', 35, 0, 52200000, 'jzcn2rwsdh7tu65vmskj7t37');
INSERT INTO public.players VALUES ('5snujowg4lgmcbuhc5rtdj56', 'Ada', NULL, 1769851800000, false, false);
INSERT INTO public.players VALUES ('szxhgwkn2hpowtddaimj74qc', NULL, NULL, 1769851800000, false, true);
INSERT INTO public.players VALUES ('lui432py6tf77kssukvnbuqu', 'Dee', 'user-2077', 1769851800000, false, false);
INSERT INTO public.players VALUES ('3gdjil22jpqngfejuyeqxdql', 'Cy', NULL, 1769852025000, false, false);
INSERT INTO public.players VALUES ('5jzygk3a5mtof5pedunsru7p', 'Di', NULL, 1769852055000, false, false);
INSERT INTO public.players VALUES ('6wgpxim7e7kboop2x7n4snuq', 'Ed', NULL, 1769852115000, false, false);
INSERT INTO public.players VALUES ('molf4npuk7ft64saz256x33c', 'Flo', NULL, 1769852175000, false, false);
INSERT INTO public.players VALUES ('owft6nil37n7xe5alwozgmak', 'Gus', NULL, 1769852235000, false, false);
INSERT INTO public.players VALUES ('lalkq55ov4mjgfmkc5issecj', 'Hal', NULL, 1769852295000, false, false);
INSERT INTO public.players VALUES ('zjjdu7t3l4qgafpwpr4uyz7c', NULL, NULL, 1769851800000, false, false);
INSERT INTO public.rating_bands VALUES ('golf', 0, 1799, 1);
INSERT INTO public.rating_bands VALUES ('golf', 6, 28, 1);
INSERT INTO public.rating_changes VALUES ('3gdjil22jpqngfejuyeqxdql', 'golf', 1, '66pxvd46s56xo5e5ucopom6y', '5snujowg4lgmcbuhc5rtdj56', 1769852055000, 1420.938315205785, 241.9770424063104, -79);
INSERT INTO public.rating_changes VALUES ('5snujowg4lgmcbuhc5rtdj56', 'golf', 1, '66pxvd46s56xo5e5ucopom6y', '3gdjil22jpqngfejuyeqxdql', 1769852055000, 1579.061684794215, 241.9770424063104, 79);
INSERT INTO public.rating_changes VALUES ('5jzygk3a5mtof5pedunsru7p', 'golf', 1, 'iskbedcaqwzfpo2mjyoyqztt', '5snujowg4lgmcbuhc5rtdj56', 1769852115000, 1428.0040482623501, 241.7438440637745, -72);
INSERT INTO public.rating_changes VALUES ('5snujowg4lgmcbuhc5rtdj56', 'golf', 2, 'iskbedcaqwzfpo2mjyoyqztt', '5jzygk3a5mtof5pedunsru7p', 1769852115000, 1646.511275018631, 234.74414973202065, 68);
INSERT INTO public.rating_changes VALUES ('5snujowg4lgmcbuhc5rtdj56', 'golf', 3, 'i2qowwtv6dczujadh5htxh2z', '6wgpxim7e7kboop2x7n4snuq', 1769852175000, 1704.5304188894288, 228.29126424078854, 58);
INSERT INTO public.rating_changes VALUES ('6wgpxim7e7kboop2x7n4snuq', 'golf', 1, 'i2qowwtv6dczujadh5htxh2z', '5snujowg4lgmcbuhc5rtdj56', 1769852175000, 1434.1954459284734, 241.66987701654418, -66);
INSERT INTO public.rating_changes VALUES ('5snujowg4lgmcbuhc5rtdj56', 'golf', 4, '22ntq2oawvxqx43jrf23vfzk', 'molf4npuk7ft64saz256x33c', 1769852235000, 1754.9194573305783, 222.55432887024773, 50);
INSERT INTO public.rating_changes VALUES ('molf4npuk7ft64saz256x33c', 'golf', 1, '22ntq2oawvxqx43jrf23vfzk', '5snujowg4lgmcbuhc5rtdj56', 1769852235000, 1439.573303728272, 241.70885344348048, -60);
INSERT INTO public.rating_changes VALUES ('5snujowg4lgmcbuhc5rtdj56', 'golf', 5, 's2ibv4blrtqms4axjea3even', 'owft6nil37n7xe5alwozgmak', 1769852295000, 1799.1155616313592, 217.45021167321644, 44);
INSERT INTO public.rating_changes VALUES ('owft6nil37n7xe5alwozgmak', 'golf', 1, 's2ibv4blrtqms4axjea3even', '5snujowg4lgmcbuhc5rtdj56', 1769852295000, 1444.2325811186784, 241.82302163882892, -56);
INSERT INTO public.ratings VALUES ('3gdjil22jpqngfejuyeqxdql', 'golf', 1420.938315205785, 241.9770424063104, 1421, 1, 1, false);
INSERT INTO public.ratings VALUES ('5jzygk3a5mtof5pedunsru7p', 'golf', 1428.0040482623501, 241.7438440637745, 1428, 1, 1, false);
INSERT INTO public.ratings VALUES ('6wgpxim7e7kboop2x7n4snuq', 'golf', 1434.1954459284734, 241.66987701654418, 1434, 1, 1, false);
INSERT INTO public.ratings VALUES ('molf4npuk7ft64saz256x33c', 'golf', 1439.573303728272, 241.70885344348048, 1440, 1, 1, false);
INSERT INTO public.ratings VALUES ('5snujowg4lgmcbuhc5rtdj56', 'golf', 1799.1155616313592, 217.45021167321644, 1799, 5, 5, true);
INSERT INTO public.ratings VALUES ('owft6nil37n7xe5alwozgmak', 'golf', 1444.2325811186784, 241.82302163882892, 1444, 1, 1, false);
INSERT INTO public.reviews VALUES ('h4f25ue3lkybyd5t4xeqomrq', 4, '{"expected_score":5.57,"cost":30.21,"luck":0.78,"score":35,"moves":[{"seq":4,"move":"resign","better":"2H-waste","cost":30.21}],"course":[{"seq":1,"expected_score":4.79,"luck":0.78},{"seq":4,"expected_score":35,"luck":0}]}');
INSERT INTO public.reviews VALUES ('mz4ujdkt5vakztg47trvqf2u', 3, '{"expected_score":5.57,"cost":29.21,"luck":0.78,"score":34,"moves":[{"seq":3,"move":"resign","better":"AC-waste","cost":29.21}],"course":[{"seq":1,"expected_score":4.79,"luck":0.78},{"seq":2,"expected_score":4.79,"luck":0},{"seq":3,"expected_score":34,"luck":0}]}');
INSERT INTO public.rulings VALUES ('mz4ujdkt5vakztg47trvqf2u', 1, 'host', 'Played on a friend''s account.', 1769765400000);
INSERT INTO public.rulings VALUES ('mz4ujdkt5vakztg47trvqf2u', 2, 'host', NULL, 1769765400000);
INSERT INTO public.seals VALUES ('7tjrbpnp4zqiyrw2yyzjck2e', 1769792400000, true, 'challenge', 1769851930000, 'zjjdu7t3l4qgafpwpr4uyz7c', true);
INSERT INTO public.seals VALUES ('6jrtpoc33pqfkouchsweprcv', 1769817600000, true, 'challenge', 1769851930000, 'zjjdu7t3l4qgafpwpr4uyz7c', true);
INSERT INTO public.seals VALUES ('u5ecaonlytzg5sgff7xyz7vb', 1769852530000, true, 'match', 1769852025000, '5snujowg4lgmcbuhc5rtdj56', true);
INSERT INTO public.seals VALUES ('66pxvd46s56xo5e5ucopom6y', 1769852355000, true, 'match', 1769852055000, '5snujowg4lgmcbuhc5rtdj56', true);
INSERT INTO public.seals VALUES ('iskbedcaqwzfpo2mjyoyqztt', 1769852415000, true, 'match', 1769852115000, '5snujowg4lgmcbuhc5rtdj56', true);
INSERT INTO public.seals VALUES ('i2qowwtv6dczujadh5htxh2z', 1769852475000, true, 'match', 1769852175000, '6wgpxim7e7kboop2x7n4snuq', true);
INSERT INTO public.seals VALUES ('22ntq2oawvxqx43jrf23vfzk', 1769852535000, true, 'match', 1769852235000, 'molf4npuk7ft64saz256x33c', true);
INSERT INTO public.seals VALUES ('s2ibv4blrtqms4axjea3even', 1769852595000, true, 'match', 1769852295000, 'owft6nil37n7xe5alwozgmak', true);
INSERT INTO public.seals VALUES ('63xm7mq276iqdcamttzeuv2s', 1769852595000, true, 'match', 1769852310000, 'zjjdu7t3l4qgafpwpr4uyz7c', true);
INSERT INTO public.seals VALUES ('hktu3a2guesfnxt2s6esbkuy', 1769938425000, true, 'match', 1770076800000, '', true);
INSERT INTO public.seals VALUES ('psvclsn4ebemhrtsx5rmaamw', 1769947200000, true, 'challenge', 1770076800000, '5snujowg4lgmcbuhc5rtdj56', true);
INSERT INTO public.seats VALUES ('u5ecaonlytzg5sgff7xyz7vb', '5snujowg4lgmcbuhc5rtdj56', 0, false, NULL);
INSERT INTO public.seats VALUES ('u5ecaonlytzg5sgff7xyz7vb', 'zjjdu7t3l4qgafpwpr4uyz7c', 1, true, 3);
INSERT INTO public.seats VALUES ('hktu3a2guesfnxt2s6esbkuy', '5snujowg4lgmcbuhc5rtdj56', 0, false, NULL);
INSERT INTO public.seats VALUES ('66pxvd46s56xo5e5ucopom6y', '3gdjil22jpqngfejuyeqxdql', 0, true, 2);
INSERT INTO public.seats VALUES ('66pxvd46s56xo5e5ucopom6y', '5snujowg4lgmcbuhc5rtdj56', 1, true, 3);
INSERT INTO public.seats VALUES ('iskbedcaqwzfpo2mjyoyqztt', '5jzygk3a5mtof5pedunsru7p', 0, true, 2);
INSERT INTO public.seats VALUES ('iskbedcaqwzfpo2mjyoyqztt', '5snujowg4lgmcbuhc5rtdj56', 1, true, 3);
INSERT INTO public.seats VALUES ('i2qowwtv6dczujadh5htxh2z', '6wgpxim7e7kboop2x7n4snuq', 0, true, 2);
INSERT INTO public.seats VALUES ('i2qowwtv6dczujadh5htxh2z', '5snujowg4lgmcbuhc5rtdj56', 1, true, 3);
INSERT INTO public.seats VALUES ('22ntq2oawvxqx43jrf23vfzk', 'molf4npuk7ft64saz256x33c', 0, true, 2);
INSERT INTO public.seats VALUES ('22ntq2oawvxqx43jrf23vfzk', '5snujowg4lgmcbuhc5rtdj56', 1, true, 3);
INSERT INTO public.seats VALUES ('s2ibv4blrtqms4axjea3even', 'owft6nil37n7xe5alwozgmak', 0, true, 2);
INSERT INTO public.seats VALUES ('s2ibv4blrtqms4axjea3even', '5snujowg4lgmcbuhc5rtdj56', 1, true, 3);
INSERT INTO public.seats VALUES ('63xm7mq276iqdcamttzeuv2s', 'lalkq55ov4mjgfmkc5issecj', 1, true, 2);
INSERT INTO public.seats VALUES ('63xm7mq276iqdcamttzeuv2s', 'zjjdu7t3l4qgafpwpr4uyz7c', 0, true, 3);
INSERT INTO public.series VALUES ('yukon', 'Daily Yukon', 'yukon', '{"auto_aces":true}', NULL, 1, '1970-01-01', NULL, NULL, false, true, NULL, NULL, 1798616223029, NULL, false, false, NULL, false, false, NULL, 0);
INSERT INTO public.series VALUES ('czd5aumkaag6lr2issr7g6hw', 'Evening Post', 'golf', '{"queens_on_kings":false,"wrap":false}', 'UTC', 1, '2026-01-31', NULL, NULL, false, false, '5snujowg4lgmcbuhc5rtdj56', 'g57fg7d3m6eta6h7qnbj5i4q', 1769851930000, NULL, false, false, NULL, false, false, NULL, 1);
INSERT INTO public.series VALUES ('txmma3r7d4k3p3wgbbfcywyp', 'Prize', 'golf', '{"queens_on_kings":false,"wrap":false}', 'UTC', 1, '2026-01-30', '2026-01-30', NULL, false, false, '5snujowg4lgmcbuhc5rtdj56', 'q65llm2rpvvi6d7s3hnsx2gs', 1769765400000, NULL, false, false, NULL, true, true, 20, 4);
INSERT INTO public.series VALUES ('m4fakhkvqlutyshisxw32qze', 'Riverside Club', 'golf', '{"queens_on_kings":false,"wrap":false}', 'Asia/Phnom_Penh', 1, '2026-01-30', NULL, NULL, true, true, '5snujowg4lgmcbuhc5rtdj56', 'udjjduan5l3pbeq5taisv5zu', 1769765400000, NULL, false, false, NULL, false, false, NULL, 13);
INSERT INTO public.series VALUES ('c5x77hl5nnllw5hqxe2txsi5', 'Hooked', 'yukon', '{"auto_aces":true}', 'UTC', 1, '2026-01-31', NULL, NULL, false, false, '5snujowg4lgmcbuhc5rtdj56', 'uxmtogibpkorsfi2eonrctqy', 1769852310000, NULL, false, false, NULL, false, false, NULL, 1);
INSERT INTO public.series VALUES ('golf', 'Daily Golf', 'golf', '{"queens_on_kings":false,"wrap":false}', NULL, 1, '1970-01-01', NULL, NULL, false, true, NULL, NULL, 1798616223028, NULL, false, false, NULL, false, false, NULL, 3);
INSERT INTO public.standing_bands VALUES ('golf', '2026-01', 0, 1769472, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-01', 19, 3, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-01', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-W05', 0, 1769472, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-W05', 19, 3, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-W05', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('golf', 'all', 0, 1769472, 1);
INSERT INTO public.standing_bands VALUES ('golf', 'all', 19, 3, 1);
INSERT INTO public.standing_bands VALUES ('golf', 'all', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('m4fakhkvqlutyshisxw32qze', '2026-01', 0, 65536, 1);
INSERT INTO public.standing_bands VALUES ('m4fakhkvqlutyshisxw32qze', '2026-01', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('m4fakhkvqlutyshisxw32qze', '2026-01', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('m4fakhkvqlutyshisxw32qze', '2026-W05', 0, 65536, 1);
INSERT INTO public.standing_bands VALUES ('m4fakhkvqlutyshisxw32qze', '2026-W05', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('m4fakhkvqlutyshisxw32qze', '2026-W05', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('m4fakhkvqlutyshisxw32qze', 'all', 0, 65536, 1);
INSERT INTO public.standing_bands VALUES ('m4fakhkvqlutyshisxw32qze', 'all', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('m4fakhkvqlutyshisxw32qze', 'all', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('txmma3r7d4k3p3wgbbfcywyp', '2026-01', 0, 0, 1);
INSERT INTO public.standing_bands VALUES ('txmma3r7d4k3p3wgbbfcywyp', '2026-01', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('txmma3r7d4k3p3wgbbfcywyp', '2026-01', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('txmma3r7d4k3p3wgbbfcywyp', '2026-W05', 0, 0, 1);
INSERT INTO public.standing_bands VALUES ('txmma3r7d4k3p3wgbbfcywyp', '2026-W05', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('txmma3r7d4k3p3wgbbfcywyp', '2026-W05', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('txmma3r7d4k3p3wgbbfcywyp', 'all', 0, 0, 1);
INSERT INTO public.standing_bands VALUES ('txmma3r7d4k3p3wgbbfcywyp', 'all', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('txmma3r7d4k3p3wgbbfcywyp', 'all', 24, 0, 1);
INSERT INTO public.standings VALUES ('golf', 'all', '5snujowg4lgmcbuhc5rtdj56', 27, 0, 1);
INSERT INTO public.standings VALUES ('golf', '2026-01', '5snujowg4lgmcbuhc5rtdj56', 27, 0, 1);
INSERT INTO public.standings VALUES ('golf', '2026-W05', '5snujowg4lgmcbuhc5rtdj56', 27, 0, 1);
INSERT INTO public.standings VALUES ('m4fakhkvqlutyshisxw32qze', 'all', 'zjjdu7t3l4qgafpwpr4uyz7c', 1, 0, 1);
INSERT INTO public.standings VALUES ('m4fakhkvqlutyshisxw32qze', '2026-01', 'zjjdu7t3l4qgafpwpr4uyz7c', 1, 0, 1);
INSERT INTO public.standings VALUES ('m4fakhkvqlutyshisxw32qze', '2026-W05', 'zjjdu7t3l4qgafpwpr4uyz7c', 1, 0, 1);
INSERT INTO public.standings VALUES ('txmma3r7d4k3p3wgbbfcywyp', 'all', 'zjjdu7t3l4qgafpwpr4uyz7c', 0, 0, 1);
INSERT INTO public.standings VALUES ('txmma3r7d4k3p3wgbbfcywyp', '2026-01', 'zjjdu7t3l4qgafpwpr4uyz7c', 0, 0, 1);
INSERT INTO public.standings VALUES ('txmma3r7d4k3p3wgbbfcywyp', '2026-W05', 'zjjdu7t3l4qgafpwpr4uyz7c', 0, 0, 1);
INSERT INTO public.streaks VALUES ('golf', '5snujowg4lgmcbuhc5rtdj56', 20484, 20484);
INSERT INTO public.streaks VALUES ('m4fakhkvqlutyshisxw32qze', 'zjjdu7t3l4qgafpwpr4uyz7c', 0, 0);
INSERT INTO public.streaks VALUES ('txmma3r7d4k3p3wgbbfcywyp', 'zjjdu7t3l4qgafpwpr4uyz7c', 0, 0);
INSERT INTO public.tallies VALUES ('psvclsn4ebemhrtsx5rmaamw', 8, 0, 1);
INSERT INTO public.tallies VALUES ('7tjrbpnp4zqiyrw2yyzjck2e', 34, 0, 1);
INSERT INTO public.tallies VALUES ('6jrtpoc33pqfkouchsweprcv', 35, 0, 1);
INSERT INTO public.tokens VALUES ('45566a472afb3a99329791137f853df7f3bf0d43ad0f1652a0e8d244f72a61f0', 'quoqrm53xjecqwqi7jijfjm5', '5snujowg4lgmcbuhc5rtdj56', 1769851800000, NULL);
INSERT INTO public.tokens VALUES ('362e0f38cc9baf7d8ab9059dd7504a9df4dba9de7ecfcca7375da37ac01fb019', 'iqzkdsxbssymntrhhjlp2f5q', '5snujowg4lgmcbuhc5rtdj56', 1769851800000, NULL);
INSERT INTO public.tokens VALUES ('a1158aae0c014a3d14a020e4c9436b19645fc7d1725781e54e91603be36662d7', 'npiafrgzn3jj7c5nbm2zjcjw', 'lui432py6tf77kssukvnbuqu', 1769851800000, 1769938200000);
INSERT INTO public.tokens VALUES ('212f0f3c8c9a1f7a91c5dd07c4607e2b7836da3d1a21d374596b44e9216c3cb1', 'a2rghnmaon3rng2qxdt3yfia', '3gdjil22jpqngfejuyeqxdql', 1769852025000, NULL);
INSERT INTO public.tokens VALUES ('1f41673340203e5a42e610e716c875fa3c00288bd8f7b496a131f1c6330ea27f', 'pgcfm3gl6ldpk76bywe4nni3', '5jzygk3a5mtof5pedunsru7p', 1769852055000, NULL);
INSERT INTO public.tokens VALUES ('f914ffe85783628036549b49a1221188092f11ec9ad8926e78b7c845246542c1', '4es6lhvyah2jhnk5jiwbwfcs', '6wgpxim7e7kboop2x7n4snuq', 1769852115000, NULL);
INSERT INTO public.tokens VALUES ('75af56e5230a82bfb191fbce7993e44a40968dead0232587a40822c0ef3982f4', 'pv7jebneitgntdlba6kzl6lc', 'molf4npuk7ft64saz256x33c', 1769852175000, NULL);
INSERT INTO public.tokens VALUES ('4e1219cf287ef97f0c577f919353dbe687dd4a5b4805e6382d0b842a82422a93', '2mkmjpr6ybdmtifs6wiphloe', 'owft6nil37n7xe5alwozgmak', 1769852235000, NULL);
INSERT INTO public.tokens VALUES ('c70b9a0f6270c66a7d6736ecdec3b3d907c48e59f789745959801ef685b3b193', 'rqjzqnkzy6hbj4yjc54hnstc', 'lalkq55ov4mjgfmkc5issecj', 1769852295000, NULL);
INSERT INTO public.webhooks VALUES ('4whcfjy2kkptmyi2pezgsni6', 'c5x77hl5nnllw5hqxe2txsi5', '5snujowg4lgmcbuhc5rtdj56', NULL, 'http://127.0.0.1:36893', NULL, 1769852310000, 'active', 0, NULL, 0, NULL, 1769852310000, NULL);
ALTER TABLE ONLY public.absences
    ADD CONSTRAINT absences_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.account_changes
    ADD CONSTRAINT account_changes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_by_date UNIQUE (series_id, date);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.checked_attempts
    ADD CONSTRAINT checked_attempts_pkey PRIMARY KEY (challenge_id, game_id);
ALTER TABLE ONLY public.closing_periods
    ADD CONSTRAINT closing_periods_pkey PRIMARY KEY (series_id, period);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (series_id, seq);
ALTER TABLE ONLY public.exclusions
    ADD CONSTRAINT exclusions_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hints
    ADD CONSTRAINT hints_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_by_original UNIQUE (rematch_of);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (series_id, player_id);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.period_exclusions
    ADD CONSTRAINT period_exclusions_pkey PRIMARY KEY (series_id, player_id, period);
ALTER TABLE ONLY public.placings
    ADD CONSTRAINT placings_by_game UNIQUE (game_id);
ALTER TABLE ONLY public.placings
    ADD CONSTRAINT placings_pkey PRIMARY KEY (challenge_id, score, tiebreak, elapsed_ms, game_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_by_external_id UNIQUE (external_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rate_counters
    ADD CONSTRAINT rate_counters_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.rating_bands
    ADD CONSTRAINT rating_bands_pkey PRIMARY KEY (variant, width, band);
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_by_match UNIQUE (match_id, player_id);
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_pkey PRIMARY KEY (player_id, variant, number);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player_id, variant);
ALTER TABLE ONLY public.ready_deals
    ADD CONSTRAINT ready_deals_pkey PRIMARY KEY (series_id, date);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT rulings_pkey PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.seals
    ADD CONSTRAINT seals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (match_id, player_id);
ALTER TABLE ONLY public.series
    ADD CONSTRAINT series_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.standing_bands
    ADD CONSTRAINT standing_bands_pkey PRIMARY KEY (series_id, period, width, band);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (series_id, period, player_id);
ALTER TABLE ONLY public.streaks
    ADD CONSTRAINT streaks_pkey PRIMARY KEY (series_id, player_id, first);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (challenge_id, score, tiebreak);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (player_id, match_id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
CREATE INDEX challenges_by_dealer ON public.challenges USING btree (dealer_id);
CREATE INDEX closing_periods_by_time ON public.closing_periods USING btree (due_at);
CREATE INDEX erasures_by_hash ON public.erasures USING btree (external_hash);
CREATE INDEX erasures_by_successor ON public.erasures USING btree (successor_id);
CREATE INDEX events_by_age ON public.events USING btree (at);
CREATE INDEX exclusions_by_challenge ON public.exclusions USING btree (challenge_id);
CREATE UNIQUE INDEX games_by_challenge ON public.games USING btree (challenge_id, player_id) WHERE (challenge_id IS NOT NULL);
CREATE UNIQUE INDEX games_by_match ON public.games USING btree (match_id, player_id, round) WHERE (match_id IS NOT NULL);
CREATE INDEX games_by_player ON public.games USING btree (player_id, created_at, id);
CREATE INDEX idempotency_keys_by_expiry ON public.idempotency_keys USING btree (expires_at);
CREATE INDEX matches_by_age ON public.matches USING btree (public, created_at, id);
CREATE INDEX matches_by_start ON public.matches USING btree (started_at);
CREATE INDEX members_by_age ON public.members USING btree (series_id, joined_at, player_id);
CREATE INDEX members_by_player ON public.members USING btree (player_id);
CREATE INDEX pairings_by_player ON public.pairings USING btree (player_id);
CREATE INDEX period_exclusions_by_player ON public.period_exclusions USING btree (player_id);
CREATE INDEX players_by_name ON public.players USING btree (name);
CREATE INDEX rating_changes_by_pair ON public.rating_changes USING btree (player_id, opponent_id, rated_at);
CREATE INDEX ratings_by_merit ON public.ratings USING btree (variant, listed, rating, player_id);
CREATE INDEX seals_unsettled ON public.seals USING btree (settled, ends_at);
CREATE INDEX seats_by_player ON public.seats USING btree (player_id);
CREATE INDEX seats_in_order ON public.seats USING btree (player_id, match_id);
CREATE INDEX series_by_age ON public.series USING btree (public, created_at, id);
CREATE INDEX series_by_banned_host ON public.series USING btree (banned_host_id);
CREATE INDEX series_by_host ON public.series USING btree (host_id);
CREATE INDEX series_by_host_and_end ON public.series USING btree (host_id, ends_on);
CREATE INDEX standings_by_merit ON public.standings USING btree (series_id, period, cleared, won, player_id);
CREATE INDEX tickets_by_match ON public.tickets USING btree (match_id);
CREATE INDEX tickets_waiting ON public.tickets USING btree (variant, asked_at);
CREATE INDEX tokens_by_expiry ON public.tokens USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX tokens_by_player ON public.tokens USING btree (player_id, created_at, id);
CREATE INDEX webhooks_by_owner ON public.webhooks USING btree (owner_id);
CREATE INDEX webhooks_by_series ON public.webhooks USING btree (series_id);
CREATE TRIGGER entry_edited AFTER DELETE OR UPDATE ON public.entries FOR EACH ROW EXECUTE FUNCTION public.mark_log_edited();
ALTER TABLE ONLY public.absences
    ADD CONSTRAINT absences_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.account_changes
    ADD CONSTRAINT account_changes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_dealer_id_fkey FOREIGN KEY (dealer_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_id_fkey FOREIGN KEY (id) REFERENCES public.seals(id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.series(id);
ALTER TABLE ONLY public.checked_attempts
    ADD CONSTRAINT checked_attempts_challenge_id_fkey FOREIGN KEY (challenge_id) REFERENCES public.challenges(id);
ALTER TABLE ONLY public.closing_periods
    ADD CONSTRAINT closing_periods_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.series(id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_successor_id_fkey FOREIGN KEY (successor_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.series(id);
ALTER TABLE ONLY public.exclusions
    ADD CONSTRAINT exclusions_challenge_id_fkey FOREIGN KEY (challenge_id) REFERENCES public.challenges(id);
ALTER TABLE ONLY public.exclusions
    ADD CONSTRAINT exclusions_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_challenge_id_fkey FOREIGN KEY (challenge_id) REFERENCES public.challenges(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.hints
    ADD CONSTRAINT hints_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_id_fkey FOREIGN KEY (id) REFERENCES public.seals(id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_rematch_of_fkey FOREIGN KEY (rematch_of) REFERENCES public.matches(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.series(id);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.period_exclusions
    ADD CONSTRAINT period_exclusions_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.period_exclusions
    ADD CONSTRAINT period_exclusions_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.series(id);
ALTER TABLE ONLY public.placings
    ADD CONSTRAINT placings_challenge_id_fkey FOREIGN KEY (challenge_id) REFERENCES public.challenges(id);
ALTER TABLE ONLY public.placings
    ADD CONSTRAINT placings_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.ready_deals
    ADD CONSTRAINT ready_deals_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.series(id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT rulings_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.series
    ADD CONSTRAINT series_banned_host_id_fkey FOREIGN KEY (banned_host_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.series
    ADD CONSTRAINT series_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.standing_bands
    ADD CONSTRAINT standing_bands_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.series(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.series(id);
ALTER TABLE ONLY public.streaks
    ADD CONSTRAINT streaks_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.series(id);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_challenge_id_fkey FOREIGN KEY (challenge_id) REFERENCES public.challenges(id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.series(id);
