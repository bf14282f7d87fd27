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
CREATE TABLE public.activity_counts (
    challenge_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    shard integer NOT NULL,
    attempts integer NOT NULL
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
    place_expired boolean DEFAULT false NOT NULL,
    staff_ids text DEFAULT ''::text NOT NULL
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
CREATE TABLE public.database_identity (
    identity text,
    restored_at bigint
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
CREATE TABLE public.hidden_names (
    player_id text NOT NULL COLLATE pg_catalog."C",
    series_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.hints (
    game_id text NOT NULL COLLATE pg_catalog."C",
    "position" text NOT NULL,
    solution text NOT NULL
);
CREATE TABLE public.idempotency_keys (
    player_id text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    resource_id text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL,
    fingerprint text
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
    token_hash text COLLATE pg_catalog."C",
    expires_at bigint NOT NULL
);
CREATE TABLE public.period_exclusions (
    series_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    by text NOT NULL,
    reason text NOT NULL,
    at bigint NOT NULL,
    spared_until text COLLATE pg_catalog."C"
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
    departure integer,
    seen_at bigint DEFAULT '0'::bigint NOT NULL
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
    revision bigint DEFAULT '0'::bigint NOT NULL,
    handed_over_by text COLLATE pg_catalog."C",
    cohost_ids text DEFAULT ''::text NOT NULL,
    shows_external_ids boolean DEFAULT false NOT NULL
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
    expires_at bigint,
    label text,
    key_stamp text
);
CREATE TABLE public.tree_nodes (
    series_id text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    level integer NOT NULL,
    "position" integer NOT NULL,
    hash text NOT NULL,
    player_id text COLLATE pg_catalog."C"
);
CREATE TABLE public.trees (
    series_id text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    due_at bigint,
    build_id text COLLATE pg_catalog."C",
    root text,
    rows integer,
    proof_bytes bigint
);
CREATE TABLE public.uncounted_attempts (
    challenge_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    ended_at bigint NOT NULL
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
    lease text COLLATE pg_catalog."C",
    waiting_since bigint DEFAULT '0'::bigint NOT NULL
);
INSERT INTO public.absences VALUES ('x2lh6mhuwbe46zl6ivss2nt3', 1, 1769852310000);
INSERT INTO public.activity_counts VALUES ('a2lf2plo2kghz2sok2zca5i7', '2026-01', 8, 1);
INSERT INTO public.activity_counts VALUES ('a2lf2plo2kghz2sok2zca5i7', '2026-W05', 8, 1);
INSERT INTO public.activity_counts VALUES ('a2lf2plo2kghz2sok2zca5i7', 'all', 8, 1);
INSERT INTO public.activity_counts VALUES ('a2lf2plo2kghz2sok2zca5i7', 'started', 8, 1);
INSERT INTO public.activity_counts VALUES ('a2lf2plo2kghz2sok2zca5i7', 'lost', 0, 1);
INSERT INTO public.activity_counts VALUES ('niq2r234qoobhsjarir7p2lx', '2026-01', 6, 1);
INSERT INTO public.activity_counts VALUES ('niq2r234qoobhsjarir7p2lx', '2026-W05', 6, 1);
INSERT INTO public.activity_counts VALUES ('niq2r234qoobhsjarir7p2lx', 'all', 6, 1);
INSERT INTO public.activity_counts VALUES ('niq2r234qoobhsjarir7p2lx', 'started', 6, 1);
INSERT INTO public.activity_counts VALUES ('niq2r234qoobhsjarir7p2lx', 'resigned', 0, 1);
INSERT INTO public.activity_counts VALUES ('ltzqojy2khiqexngjjpxfkbv', '2026-01', 6, 1);
INSERT INTO public.activity_counts VALUES ('ltzqojy2khiqexngjjpxfkbv', '2026-W05', 6, 1);
INSERT INTO public.activity_counts VALUES ('ltzqojy2khiqexngjjpxfkbv', 'all', 6, 1);
INSERT INTO public.activity_counts VALUES ('ltzqojy2khiqexngjjpxfkbv', 'started', 6, 1);
INSERT INTO public.activity_counts VALUES ('ltzqojy2khiqexngjjpxfkbv', 'expired', 0, 1);
INSERT INTO public.alembic_version VALUES ('0012');
INSERT INTO public.analyses VALUES ('2j3p2nzwnw4mt75i76wj5tcu', 4, '{"verdict":"winnable","best_score":0,"line":["draw","2H-waste","AC-waste","draw","9H-waste","8H-waste","9D-waste","TC-waste","draw","AH-waste","2S-waste","AD-waste","draw","draw","5C-waste","6S-waste","7S-waste","8D-waste","9S-waste","TH-waste","JS-waste","QH-waste","KS-waste","draw","2C-waste","AS-waste","draw","draw","3D-waste","draw","draw","TD-waste","JH-waste","QC-waste","JD-waste","QS-waste","draw","draw","5D-waste","6H-waste","7H-waste","8S-waste","7C-waste","draw","4H-waste","3S-waste","4S-waste","draw","draw","draw","KD-waste"],"mistakes":[],"complete":true}');
INSERT INTO public.challenges VALUES ('niq2r234qoobhsjarir7p2lx', 'golf', '2026-01-30', '{"queens_on_kings":false,"wrap":false}', '{"seed":"hello"}', NULL, 'rlupneyipkrhpk7ogjskvn3w', 1769706000000, 'xwkcguksht3qamr2346dv7ug', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoicmx1cG5leWlwa3JocGs3b2dqc2t2bjN3IiwiY2hhbGxlbmdlX2lkIjoibmlxMnIyMzRxb29iaHNqYXJpcjdwMmx4IiwiZGF0ZSI6IjIwMjYtMDEtMzAiLCJ2YXJpYW50IjoiZ29sZiIsIm9wdGlvbnMiOnsicXVlZW5zX29uX2tpbmdzIjpmYWxzZSwid3JhcCI6ZmFsc2V9LCJjb21taXRtZW50IjoiMjFlMGIxNTM5OGRlMTFiYjliMWRkYzM2ZTZlZjI3YTQ4NGIxMTI4MjUwNGUyMTA3ZWVjZDc4ZmM2OGFjZDM2MiIsImRlYWx0X2J5IjoiaG9zdCIsIm9wZW5zX2F0IjoiMjAyNi0wMS0yOVQxNzowMDowMC4wMDBaIiwiY2xvc2VzX2F0IjoiMjAyNi0wMS0zMFQxNzowMDowMC4wMDBaIiwicGxhY2VfZXhwaXJlZCI6dHJ1ZSwiaXNzdWVkX2F0IjoiMjAyNi0wMS0zMVQwOTozMjoxMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiIwZTBhNTZiMTIzY2YxMDVhYjNjNTVhYmU3YzAxZmI0ZGY1OWU3NTRhZjIyZGQ3ZmY3MmFkNGQwY2RmYTlhNTE3IiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.ajH5y6NZi7xT7Ac3dB8t58JMy7_Bi0qh-ERbrGoLy-SIm8LV-fK8p2Wcarw38dOFYtaODrEeZMOsXSFEq0bHAA', false, true, 'xwkcguksht3qamr2346dv7ug');
INSERT INTO public.challenges VALUES ('ltzqojy2khiqexngjjpxfkbv', 'golf', '2026-01-30', '{"queens_on_kings":false,"wrap":false}', '{"seed":"1f617a73a8a4106173237ee8d5520356"}', NULL, '2qi2ecjsopavi2hs5ssan2bn', 1769731200000, NULL, 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoiMnFpMmVjanNvcGF2aTJoczVzc2FuMmJuIiwiY2hhbGxlbmdlX2lkIjoibHR6cW9qeTJraGlxZXhuZ2pqcHhma2J2IiwiZGF0ZSI6IjIwMjYtMDEtMzAiLCJ2YXJpYW50IjoiZ29sZiIsIm9wdGlvbnMiOnsicXVlZW5zX29uX2tpbmdzIjpmYWxzZSwid3JhcCI6ZmFsc2V9LCJjb21taXRtZW50IjoiMzg0MzIzYWJiM2VhMGZjY2VhY2FlYzVkNjc1MGE2MGE4NjU3ODk2NDMyZWVmY2RkNTFkNDY0OWMyMTE0ODdkNCIsImRlYWx0X2J5Ijoic2VydmVyIiwib3BlbnNfYXQiOiIyMDI2LTAxLTMwVDAwOjAwOjAwLjAwMFoiLCJjbG9zZXNfYXQiOiIyMDI2LTAxLTMxVDAwOjAwOjAwLjAwMFoiLCJvd25fc2h1ZmZsZSI6dHJ1ZSwicGxhY2VfZXhwaXJlZCI6dHJ1ZSwiaXNzdWVkX2F0IjoiMjAyNi0wMS0zMVQwOTozMjoxMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiIxNzQzYTU5ZDBhZGQxZmVhNWY0NWU3Mjc2YzZlNmM0MTcxYTgyYzFlNjMwNjgxYTI1MjRjYjMwOGUzNWFlYTY2IiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.qUXq6cbryKPVA_RB7YjKMwvQ4cQoCRCxPMaf_biWKylRE9rGfH3VY3yN-rxYq2_aZsk0kw3LaG2qwi2qypfhBg', true, true, '');
INSERT INTO public.challenges VALUES ('a2lf2plo2kghz2sok2zca5i7', 'golf', '2026-01-31', '{"queens_on_kings":false,"wrap":false}', '{"seed":"c8ef40812fd719e312d02a4de9ad2d58"}', 49, 'golf', 1769767200000, NULL, 'eyJhbGciOiJFZERTQSIsImtpZCI6Im5zWjZPZFRWM192VXhPZDFaTkxXb2Q0LUJFQnllTGJvcGZoNFRseG9lTWsiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoiZ29sZiIsImNoYWxsZW5nZV9pZCI6ImEybGYycGxvMmtnaHoyc29rMnpjYTVpNyIsImRhdGUiOiIyMDI2LTAxLTMxIiwidmFyaWFudCI6ImdvbGYiLCJvcHRpb25zIjp7InF1ZWVuc19vbl9raW5ncyI6ZmFsc2UsIndyYXAiOmZhbHNlfSwiY29tbWl0bWVudCI6ImY3NDcyZTcxMTdjNWNmN2MwMTU1NWM1YTYwYWQ1NmY2OTAzODJmOTBlYWQ0MGE3YmYyZDdmYjY0MjE0ZjQ4ZGMiLCJkZWFsdF9ieSI6InNlcnZlciIsIm9wZW5zX2F0IjoiMjAyNi0wMS0zMFQxMDowMDowMC4wMDBaIiwiY2xvc2VzX2F0IjoiMjAyNi0wMi0wMVQxMjowMDowMC4wMDBaIiwicGxhY2VfZXhwaXJlZCI6dHJ1ZSwiaXNzdWVkX2F0IjoiMjAyNi0wMi0wOVQwMDowMDowMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiJlNDUwOTViZDRkYzA4ZGVlNmIyNjJjOGU5Y2RlNmYyYWJmZTBmM2ZhNGQyMjM2NGZmNzc3ZmZhNjgwOTAzZTlmIiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.y04BBq-TGw7kdRMCeparAcoyeQROw_Op8ECOIxUlqqLzw0A5zjy8eiE5tD_kggSReAJ1nTE_jxLIZoX6N2NcAA', false, true, '');
INSERT INTO public.checked_attempts VALUES ('niq2r234qoobhsjarir7p2lx', '57ljlhn5qsiwltje4snbonaf', '4c457fc943c322ab1ccd8806b7882701e6ed6e513cab6a6922929fc1838ddea1');
INSERT INTO public.checked_attempts VALUES ('ltzqojy2khiqexngjjpxfkbv', 'pi62cwy5vdtctsddd4sw7dz5', '4e2c4c9a500d44a190778fba672e39c9f5dcc8d15d7ab00eeee58acae9c35aa0');
INSERT INTO public.checked_attempts VALUES ('a2lf2plo2kghz2sok2zca5i7', 'ngnzaxzo66oxwuanvoeidyum', '48134797a65bb2c82d5eaf152d1b843db8525794e441c0ea831f4a802d58fdfe');
INSERT INTO public.database_identity VALUES ('7726185060254815967 1 16900', NULL);
INSERT INTO public.entries VALUES ('jpgxbwkco3g7kdkyembloub5', 1, 1769851804000, 'draw', '97767b6c0c7608b4a6478929c7cde07c138b3cf3fd9d95fd7bab8c1fdf8dae43');
INSERT INTO public.entries VALUES ('jpgxbwkco3g7kdkyembloub5', 2, 1769851804000, '2H-waste', 'b46d5f02cbc7e26e04891fae5b8ec1cd1e23e0e0575ac0a56c65037fa8932ba9');
INSERT INTO public.entries VALUES ('jpgxbwkco3g7kdkyembloub5', 3, 1769851804000, 'undo', 'e79d6f3c677ec4a38a9145da44289453f50222bca37d2cf0961303f0a1535db1');
INSERT INTO public.entries VALUES ('jpgxbwkco3g7kdkyembloub5', 4, 1769851804000, 'resign', '17b31377778d7e103f9ecb4aeeb1d26b970d2569fb03393e5c330749a2a053fe');
INSERT INTO public.entries VALUES ('2j3p2nzwnw4mt75i76wj5tcu', 1, 1769851804000, 'draw', '45d74e02281c9f94a083148e4a15ba54a73a3e42fe15c05ea2213d25ba82487a');
INSERT INTO public.entries VALUES ('2j3p2nzwnw4mt75i76wj5tcu', 2, 1769851804000, '2H-waste', 'd52aa5d20dd936f10629cffc18c3a3e993b3366735c241adc81da332eeabe20a');
INSERT INTO public.entries VALUES ('2j3p2nzwnw4mt75i76wj5tcu', 3, 1769851804000, 'undo', '8134aebbe259a2875a9820feb16b54c70ef638f234fb9cd0fddf155da4ad1acf');
INSERT INTO public.entries VALUES ('2j3p2nzwnw4mt75i76wj5tcu', 4, 1769851804000, 'resign', 'c8d116095c7bc576fa6afa9e068b62f4d80d89747b53c5bd1f9a8255858fbf84');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 1, 1769851930000, '4D-waste', 'a938d4c8eab3f9d67a0e7e3713b410b1cf09a199ef18d15f17a7a19e55608332');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 2, 1769851930000, '5S-waste', '6d63c20a75f160b94ecf9d548c315df14384aac2d8b8bdb1cc72851f42d1dedd');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 3, 1769851930000, '6D-waste', '155a9b58e2c47db670569cacfd63c0bcae3ea1585b3cec4983c5271f841f58f3');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 4, 1769851930000, '7S-waste', '1416af5d129fd428411c74d75a76e90a222728a39414b34915993dead5fb651f');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 5, 1769851930000, '8H-waste', '34e5e44a633a8b57cf77f3b9208058151d35c951582b0db23644c21246489bf6');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 6, 1769851930000, '7D-waste', 'dfbf1bb89848188f36a7ab255ac10d7a1e1a11110cae46edf98ddfa5ac1c6a4e');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 7, 1769851930000, 'draw', '54845542852389139dbd7eceb7d61f7f9f1ac5164d74f83a151003b21040a6cc');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 8, 1769851930000, 'draw', 'b7e4a27e50a1f0dcd5edcd27beec41f75ae24000123cb4da69f0242f92706871');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 9, 1769851930000, 'draw', '0eb09c2097b63f971b1ad4be59fa794cff72fa13fb4bab09be7a44f474edb4a1');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 10, 1769851930000, 'JD-waste', '47ebfae3679fb6bb2cc9e67f3fd420485dab12c979a82d73a7e78ecdc927b431');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 11, 1769851930000, 'QC-waste', '4d85c8aa6e5854c873a2c9cb8cb145832bf98bf82c4144c92a6a362141f0c3a7');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 12, 1769851930000, 'KC-waste', 'c23a0427e86885ccadfaf7202ca8c64a1c9ef14d8080b44ef3730952a849ab71');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 13, 1769851930000, 'draw', 'ae1d3bd8b89cbcf66fcac6b5a80d18da0fe27f95942aca71b1d6c9e3b632f84f');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 14, 1769851930000, '4H-waste', 'f5cffe98d99fd7ff4cf03648a0942737ec361c6757effb8ff1cd9bd0fdfc2d78');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 15, 1769851930000, 'draw', 'e93fe3341b3cc2c578dd63e74409627476bc750f92488d97eba576b24c57abb7');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 16, 1769851930000, '2C-waste', '9740ccb3e6a15da98257df584d3c5d6080a5bd514803d2428ed2b030935c5082');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 17, 1769851930000, 'AD-waste', '315bfa50943642639a73236b3cb59c890874933785af18ae01fb2c9e55243d0d');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 18, 1769851930000, '2S-waste', 'ac5576cac5d0123227750ca175dd8deeb05afe1ea7a6c81cc69066bdf6664161');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 19, 1769851930000, 'draw', 'b7f031108cb1cc996be2300546747f4e1d768c5826ecd70348ca396de15a61e8');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 20, 1769851930000, 'draw', 'efd6aa862beecb8fe6bc63b2a85aef82b75704d12be9f8bc41ba84960b302609');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 21, 1769851930000, '8C-waste', '2ddaa694f9d828701b111662c83be04913af005a7465d6f18970262c38941d71');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 22, 1769851930000, '9D-waste', '27be7d4699102a0c5f9fe71794e07a8122ab383c9a91d3633cb1c54bc024585e');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 23, 1769851930000, 'TC-waste', 'bb233cd9474436253c42452edd37fdbdf0b13c7921b690a030048430a7c73b33');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 24, 1769851930000, '9H-waste', '8c273b24d368735d5f1ccaf5eb8420c6e88df2583c409bcdfb08353b77918a8e');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 25, 1769851930000, 'draw', '81a4cff59f15f0f6ffb97898a6fc1937b4406fa3a93643e37600254c9b79abb2');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 26, 1769851930000, '9C-waste', 'b12d76a70d022814801e136aeb9ec76cc4fe146d263174e71b1b644496572c7c');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 27, 1769851930000, 'draw', '46a9e18e5978682cc13dd74c130b28031584963999383272d13e2bc6ce213616');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 28, 1769851930000, 'QS-waste', '2a529bedac954a415e180237c45cc1cdfbd58ded2508d5256f8e20e2831bf447');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 29, 1769851930000, 'JS-waste', '8e43c07a7026c64baf282bc9c8c901b7a5e0114131f045845706104e3123a3f6');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 30, 1769851930000, 'draw', '1770c557b07bde3ea3c728f367feaf69d4db258b4694dbb6e5b026fc14965132');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 31, 1769851930000, '2H-waste', '7b1f426d95c0cd7641d7e4ca2e4991d12616f963435d976c3defa56c71da5a4c');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 32, 1769851930000, 'draw', '54a6e72869cfac7f20e6c43e32eada13589cfadcc684ec93a3c6c9f896a53da0');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 33, 1769851930000, 'draw', 'df19bac393d311f363f5f1d858932f9920b4acdef1efb1dbc91d12dec246cda2');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 34, 1769851930000, 'draw', '733bb2a83b1faf1665bb91d822e66b6683b138e484bbeb4bda706c1cf6086da7');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 35, 1769851930000, 'QH-waste', '5840710f08aa1e4561fdbad5089e5646f35e8439fd4f57f0e27da4ae6749185f');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 36, 1769851930000, 'draw', 'f5010656ae7ead414f0b8a12359855f36073e0f0af81b6f4bff2f446a556903f');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 37, 1769851930000, '5D-waste', '3de7b3312a73894a88e461b1cefaf506a810dbabd3d9c21cb54e9b237575110d');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 38, 1769851930000, '6C-waste', '60cd34ec2117007329de154a2d558783833027ddcf9163e397d894c18bea8ce9');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 39, 1769851930000, '5H-waste', 'c46613e804b9b6d129901f39b465c21acfcfdb1dd3366ff18cc97a098d955f34');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 40, 1769851930000, 'draw', '24bf398319ec60bfed43f93a0f2c5028d02af50acab30e1abf541836ee5ad7fe');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 41, 1769851930000, 'draw', '8e69ba11229bbaca859295162c16b33ab62887302917174b2b48adcc32cc61af');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 42, 1769851930000, '7H-waste', 'e387b91a5d7220c14e0d5dfb63601d88eafdb5135ccd7da32be293651151ead9');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 43, 1769851930000, '8S-waste', 'e846ba62280a0d947009935cf1a1a599e91861886421040f7268d1f5c9e16cf5');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 44, 1769851930000, '9S-waste', '404bc762c7e4952548c54b3b6b5547151337d6dc2fefe19ab64b587b0953b87d');
INSERT INTO public.entries VALUES ('ngnzaxzo66oxwuanvoeidyum', 45, 1769851930000, 'TD-waste', '48134797a65bb2c82d5eaf152d1b843db8525794e441c0ea831f4a802d58fdfe');
INSERT INTO public.entries VALUES ('57ljlhn5qsiwltje4snbonaf', 1, 1769765400000, 'draw', '6df463244ea1b280ac081ae3507d63cc30c82247831a3a3dd8e1be369ce598ff');
INSERT INTO public.entries VALUES ('57ljlhn5qsiwltje4snbonaf', 2, 1769765400000, '2H-waste', 'c19653458e09ebe2d695cfd5e655b4697aac2b2f3eaa1cd9014ec4bb700e0264');
INSERT INTO public.entries VALUES ('57ljlhn5qsiwltje4snbonaf', 3, 1769765400000, 'resign', '4c457fc943c322ab1ccd8806b7882701e6ed6e513cab6a6922929fc1838ddea1');
INSERT INTO public.entries VALUES ('pi62cwy5vdtctsddd4sw7dz5', 1, 1769765400000, 'draw', 'd1b8300ad6d1a17052c1c78f97cfe8b9c7d8bcf34045a2f7ba1eaec984c81b7a');
INSERT INTO public.entries VALUES ('pi62cwy5vdtctsddd4sw7dz5', 2, 1769817600000, 'expire', '4e2c4c9a500d44a190778fba672e39c9f5dcc8d15d7ab00eeee58acae9c35aa0');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 1, 1769852025000, '2C-waste', 'f99572b051dd6a924fc2be4729d4c449872a4000241ab80334b23b7246667804');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 2, 1769852025000, 'AH-waste', '99dc62905192fe295931e0b649636dda7d3b4c53a0e9c344c5df9b5a7a444f18');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 3, 1769852025000, '2H-waste', '2825c2bc52b056a511a36783939ca83ff0a8b99364114a0b379668d7d64a8f43');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 4, 1769852025000, '3D-waste', '1597deb9a092311c8f98f19a422c9a432e62afb565ceb3334886b0dc85c2dcda');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 5, 1769852025000, '4S-waste', '0dfee91c29611d9a703f4bdaac116de64682dc36b2ca18403e2e18b2ae83b186');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 6, 1769852025000, 'draw', 'a3a39586e15050fe9803bd624b3ea118cabf58dd93954a1575d6f1f3e0fa8068');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 7, 1769852025000, 'draw', 'c1b3abe8d254fdcc43be86e3c5677282132f40d06e24f5c3e9f65c161960d1b8');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 8, 1769852025000, 'TS-waste', '6f2e7116e310e05c0c8a5524de62ae01288c64dbfab58cedcc7832677279eff8');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 9, 1769852025000, '9D-waste', 'afc34b9957b930db415ba21452172347ac2c124db377dff8e284fd447f09d572');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 10, 1769852025000, 'TH-waste', 'd650fbd6d466af889ed936bade7cb907ffd459128d5723d661ed8deaa841e9db');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 11, 1769852025000, '9S-waste', '200d16976b19ea5877be7373d281c539a4fb6329bad1618228c1d29da8be68c3');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 12, 1769852025000, '8H-waste', '872c72a990a7c8d0da291e9128c3d9d96d425d891103486e01c178546207fa50');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 13, 1769852025000, '7C-waste', 'cb75abbdc70141e3b20bde4b1be22f7d1425805764dbdc71b61bb2f2f11ff029');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 14, 1769852025000, '6H-waste', 'bd10a6ab3654f923a5791d09e5be504f0faba72ee78fe3fabbfade4605d70a7f');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 15, 1769852025000, '5C-waste', 'f4cd16eea9daf5065b645dec57d56ed694e2d39983342288f1cd0ca16404a4c5');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 16, 1769852025000, 'draw', '252e87a690e3d300918515d25cbdac08bc26d8e093b2ffc5b240c187b2944e72');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 17, 1769852025000, 'KH-waste', 'b1ad0d732e7256db7f800278aab83f1b6c86ca556129ea2b9874d9dc4a1f1425');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 18, 1769852025000, 'draw', '64e092a08d7ef87f7ef303f74c489d891c4ec9bfea162b5d5032809b09fb7dfb');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 19, 1769852025000, 'draw', '3ffb1792e9f092a673bcd8fffbd4e09ffd904dbe197a8b333e690d01d58e1b79');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 20, 1769852025000, 'draw', 'dd7d8f69bb756144994fbbbca8c1664f0715c1a5590689d4203a7a7563b78de9');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 21, 1769852025000, '7S-waste', '3ab4cbba98a614b35b50a96be3fb4ec6b01ef78d5c49da16d73135b1713f07f0');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 22, 1769852025000, 'draw', '7a23b74581fff9603f304a420afb510fcfad149c4941efff9bb08c160082d5f2');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 23, 1769852025000, '2D-waste', '803d319a836f61d81ac7d9cebc87ba9b9952ee82db00359b667f3defce05b1c0');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 24, 1769852025000, 'AD-waste', 'c5f156a70c2f39c471403ef389528eb468fa1e19ec7823e2335fb6b4f9726740');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 25, 1769852025000, 'draw', 'ca964e55b1dd3c98425f54b5237faf4cec38106a3c4604cc926e3cd5247744ab');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 26, 1769852025000, '5S-waste', 'f324ccaebfb742b485ae076a5fb3e858d8ef251512d73fdd47efa714b7a870e1');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 27, 1769852025000, 'draw', 'de3678f59625d37631ba3f30bce5f017640b99eceee387b4556ccbc51eb84f10');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 28, 1769852025000, 'draw', '9d9e38f653129422d9826978676619508ae4c0e616cd6b5a8d4d1623208e82dc');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 29, 1769852025000, '8S-waste', '8e3dd6482540478f3f79a28b3ff9dbebd403faf12ff302cb2d41dc39b148ddff');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 30, 1769852025000, '7D-waste', '23c51c1f5fa2dd687e838b2f968026e4504accbfcdb02552c532a23783bdc57b');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 31, 1769852025000, 'draw', 'a716749f367e662ded28ae7583bc65cef49375fb6425bf811dfe1d33ec661391');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 32, 1769852025000, 'draw', 'a1add20461d7fb6dd01520f9195b17a995dd4828e4bf3727d8afcb153009d2e9');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 33, 1769852025000, 'QH-waste', '9f2b331a9f5044f0d615112e12b574efba0d753a18a6851aa7158ed2afbd0a0e');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 34, 1769852025000, 'JD-waste', 'ec6947f504ccf1df4aee9d9934ead958c381f3609fb580260c975fe9d93bf283');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 35, 1769852025000, 'QC-waste', 'ecc5f0d6e7dc7ac2c2374bd8179594a2b49a6fd6e29733ac2d04922a12dc6f41');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 36, 1769852025000, 'KD-waste', '074d9ecec71b056b9aa40448779ebe1962a5c73b362d0515137ed11247ff2333');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 37, 1769852025000, 'draw', 'e758f4ca2503b76a5aeccd9e835b61379ed9090b256ee0f12804b799fef03b63');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 38, 1769852025000, 'draw', '24ac75b839ac735cca222e67a9254b3944ab8d589f7615d0073851445c257c3c');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 39, 1769852025000, '5D-waste', '6de81a0ca5dea651f7a6e28d0379b9a27d3164d4aa8a357a9951748819114a15');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 40, 1769852025000, 'draw', 'e1bf7cfe1456c1f2318399b76ad0d66b570165e19ebac7d57f78171756e7a2cb');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 41, 1769852025000, '8D-waste', 'fab03b07d995c128f140666eb4a63db79abaf50dc7a482155dcd99f9650bd0d1');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 42, 1769852025000, '9C-waste', 'ad05e5d41b670a403c813db561ce69ba458a75966b6956d7124de7439953af6c');
INSERT INTO public.entries VALUES ('b3vjmejbw6ltul2q4fdiqsui', 43, 1769852025000, 'draw', 'e521bd058fc523f273f6cb2a9a7e7ed0303daba1013bd6eee158d3de0fa54f93');
INSERT INTO public.entries VALUES ('2oc4fkxabrr2djywpdztuav5', 1, 1769852055000, 'draw', '2487c06cb5c2100f47ec3df37e0075f391a763610b900fc9643c383b6820cb49');
INSERT INTO public.entries VALUES ('zxrdt4h3y7jiuezl4kakqqws', 1, 1769852055000, 'draw', 'd418aa761570ddb544a921399bec0559918ebb592906d462d6302ef73ad5b569');
INSERT INTO public.entries VALUES ('2oc4fkxabrr2djywpdztuav5', 2, 1769852055000, 'resign', 'eb9fde40cc70eef996acd3a62fe2669f73616fa2f2437c39df9dc2b73703aaa3');
INSERT INTO public.entries VALUES ('zxrdt4h3y7jiuezl4kakqqws', 2, 1769852055000, 'resign', '220b34f65b9c5537d246cb57f0a914d32b9549403b3395ba251459903d2961d9');
INSERT INTO public.entries VALUES ('axqctgfcu3b55zwwd2aps7l6', 1, 1769852115000, 'draw', 'eb11e76c27a5b34c0e4653a54baef4a43db9fb498c30fc55ca509717c3f0ac48');
INSERT INTO public.entries VALUES ('cbplwo62kpqiyfy6nzum4vej', 1, 1769852115000, 'draw', '54e073bec6267138847ae47c62a46005eebfc16293d9168b72119ab58894ded5');
INSERT INTO public.entries VALUES ('axqctgfcu3b55zwwd2aps7l6', 2, 1769852115000, 'resign', 'ea2e8cd5d429448c68e355d1f5059881265a65bbcd4270341e8c8a8c9126b763');
INSERT INTO public.entries VALUES ('cbplwo62kpqiyfy6nzum4vej', 2, 1769852115000, 'resign', 'a8b681b1969022123695525ef71a5051db7a25db92d8e5614019a0585c2794c8');
INSERT INTO public.entries VALUES ('im6km5rpiw7yecizkhyhju5m', 1, 1769852175000, 'draw', '891fea4d5780c010eac3337b5f1aabf8c256c200248d77b444a9e56e4587d36c');
INSERT INTO public.entries VALUES ('5oxx2dgezvouuvrkrv2gz2hz', 1, 1769852175000, 'draw', 'b65da5e0d49b77fc50ee54116c4c75a1954e772a7b8af2d87c02c7d71301645c');
INSERT INTO public.entries VALUES ('im6km5rpiw7yecizkhyhju5m', 2, 1769852175000, 'resign', '3f1bf038b3efeb177a53555be887d5f7d6080ce641aa83bc83ee139587a03dba');
INSERT INTO public.entries VALUES ('5oxx2dgezvouuvrkrv2gz2hz', 2, 1769852175000, 'resign', 'bdd701b9af76b4e4427dc24bab8aa9ac371b3a15bc254a812bd723b76a7f56e9');
INSERT INTO public.entries VALUES ('334cclvzqh7zlcrtdfc7vq5v', 1, 1769852235000, 'draw', 'f5959a95a29402d56d18a613e6ddd52071dfed34ec03ab2ff3deee3c8f1c083b');
INSERT INTO public.entries VALUES ('auja2xqt5sc4j2frk7elgfng', 1, 1769852235000, 'draw', '0708bc0bd041fc3904139092b1a871adb053002ef634aa6764c2096828e51c2b');
INSERT INTO public.entries VALUES ('334cclvzqh7zlcrtdfc7vq5v', 2, 1769852235000, 'resign', '18a387191b2079b16ae0d82e83a64ff92b73e9c307c4a7f9c333bd82435c7e34');
INSERT INTO public.entries VALUES ('auja2xqt5sc4j2frk7elgfng', 2, 1769852235000, 'resign', '08c7dbabb2b1906a66543eda2baaf5dab3c206ee8c3dc8f8b3252da061874d25');
INSERT INTO public.entries VALUES ('h4224o5bildfwxvfwiomkwcq', 1, 1769852295000, 'draw', 'ae73596c551e1d2fd81391a90f03e945a9d7578b7992e7084471644f16f57764');
INSERT INTO public.entries VALUES ('gg72nc47skmnao2o6bzi66ir', 1, 1769852295000, 'draw', '4f2bbf449f09e648c4f524459c01f8a653b76ca8b570ff78f184c292c860b993');
INSERT INTO public.entries VALUES ('h4224o5bildfwxvfwiomkwcq', 2, 1769852295000, 'resign', '231b1705bcdfdeb9fc167fa5fb9bfee78d6a82de5c14f05543193bfc9ce08bd1');
INSERT INTO public.entries VALUES ('gg72nc47skmnao2o6bzi66ir', 2, 1769852295000, 'resign', '1f527fde582b15d98d600778c1668cc00b54349dfa8cc6844da41d31f7cf33c0');
INSERT INTO public.entries VALUES ('q23r3pmdsdhcrk7xlur7h7gu', 1, 1769852310000, 'resign', '5fca50a66d0bd40a66f7b796e5981ec0a1ca087c56fba8c73cab0d8ca64d9075');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 1, 1769852310000, '6D-t2', 'fae3cfe852e6bc0cdde65a248d6819fb70afa34d555c51552df4981f5b9dce52');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 2, 1769852310000, 'QS-t4', 'e26a37b1b96261079e4581c5271617808fc59269f20e6f8dcc96075cbc86e26c');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 3, 1769852310000, 'KC-t1', '59ca9039e124d0c2cb77649581659d3fd3ddf95df47725c28c4a0a7e00dc5aa9');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 4, 1769852310000, 'JH-t1', 'e48702a63c1d2ea61d2b9d2b0ab8b4a6956c42d023a0f55037244a9f135363c1');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 5, 1769852310000, 'KS-t2', 'ea8650b10a9296bba15aa8bcfd45840fbeb83e60fd34bbab510f9064bd662a5f');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 6, 1769852310000, 'QD-t2', 'a7c21de53cbfedbac96961a0f7df95bd836080d0b936bbe2ead74c3b1d7cd966');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 7, 1769852310000, '3C-t6', '4213e4e220a03350584b718f4e4bf9dab10626abae3777873bad89b8436dde45');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 8, 1769852310000, 'TD-t2', '15fb6626f9a3662d2a469dff9104b2f51fb073512e369181c7434e4ef9f61804');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 9, 1769852310000, '8S-t5', 'ec436ac2c3d1e30ec9572408892406c6ae4a9582ac9fe123b0e2bba4434725e1');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 10, 1769852310000, '9C-t2', 'd23f64c20d010416d36424a981d96c037f6031abe190ea0c9264d6ea2ced0af9');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 11, 1769852310000, '4S-t6', '1a88c3112175f4f54e1913ac1eece66db24c6647e17387199a3a8f857ab5a240');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 12, 1769852310000, '8D-t2', '2ef63e179b97274e55501735f0902aa157d9425d6b756c000977e50a82263145');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 13, 1769852310000, 'TS-t3', '9d987d1b5adb4fe8462c651f59866db664da3898baaf0797f3609460e8a92f31');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 14, 1769852310000, '9D-t3', '91559b54a2677f050d70c64e79f247f42632f905246dbd8a125ffa7883b7356b');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 15, 1769852310000, 'KD-t4', '743a0d599ef2490b88480204dab0c1835e8cf9684deedfa38bee2af87c4d81f5');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 16, 1769852310000, '3H-t6', '33f2481686edf08e33d8cdd7b62ad21ac054201635df8ce2b8b9e292f51a396f');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 17, 1769852310000, '2H-fh', '7ffb6decdbc0aca8b1958c488c39bf82241a2683e676ec89b25449619d38a14b');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 18, 1769852310000, 'JS-t2', 'd7bd51599e263e4ebbe587683e43188dff820e4345d2e7f6e441c2fa71e7b221');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 19, 1769852310000, '3H-fh', '8011b76700c9fb24e38683f6575bc0564d181bc4b581fc74d86b9bf1b8bff1b7');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 20, 1769852310000, '3D-t6', 'a323339fa101f6ce9fd3ca74500a64037893b34ca8de1cdf1241db975aa88cc3');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 21, 1769852310000, '3C-t4', '0355bed1de78828acdbf35eb2f5a6739c4edc1d2954bf0e8561167ca93766ad6');
INSERT INTO public.entries VALUES ('hnav4idnxtorzub52rjlf54a', 22, 1769852310000, 'undo', '6ee73d8e53d26bf8f861e5a41a9ff72ceb7ff57bfbf4a6b41e9f98d0a4dbfe69');
INSERT INTO public.entries VALUES ('ovpzhnhd7fwxkemmlklazaax', 1, 1769852310000, 'draw', '52478464bc74377a3c947c2f367196c4e3f36f322482c4c197b1c410cf74567f');
INSERT INTO public.entries VALUES ('ovpzhnhd7fwxkemmlklazaax', 2, 1769938710000, 'expire', 'a3bc8fa680c6fb7783849bd1a37df7fbe67c2849eb8962abe80f854ea1fc07d9');
INSERT INTO public.erasures VALUES ('v7ncjdhn3ucqk7dmryg2ptyj', '163a6ded1c300915ad3d6d2ae86ab904f8082587bbf00aadd17b62f11be44d72', NULL);
INSERT INTO public.events VALUES ('golf', 1, 'oztsca6vs4yrxrhnn6sf4c2a', 'attempt.finished', 1769851930000, '{"series_id":"golf","date":"2026-01-31","game_id":"ngnzaxzo66oxwuanvoeidyum","player_id":"xwkcguksht3qamr2346dv7ug","status":"lost","score":6,"move_count":45}');
INSERT INTO public.events VALUES ('rlupneyipkrhpk7ogjskvn3w', 1, 'qppbey4qm6thinfaav3a5s56', 'attempt.finished', 1769765400000, '{"series_id":"rlupneyipkrhpk7ogjskvn3w","date":"2026-01-30","game_id":"57ljlhn5qsiwltje4snbonaf","player_id":"vm323fctqxskbezeksmv6p3w","status":"resigned","score":34,"move_count":2}');
INSERT INTO public.events VALUES ('rlupneyipkrhpk7ogjskvn3w', 2, 'x4gxisny5h253fb45lf7abvn', 'attempt.excluded', 1769765400000, '{"series_id":"rlupneyipkrhpk7ogjskvn3w","date":"2026-01-30","game_id":"57ljlhn5qsiwltje4snbonaf","player_id":"vm323fctqxskbezeksmv6p3w","by":"host"}');
INSERT INTO public.events VALUES ('rlupneyipkrhpk7ogjskvn3w', 3, '7iv6lpte27lqbmx5bqs4e6qv', 'attempt.restored', 1769765400000, '{"series_id":"rlupneyipkrhpk7ogjskvn3w","date":"2026-01-30","game_id":"57ljlhn5qsiwltje4snbonaf","player_id":"vm323fctqxskbezeksmv6p3w","by":"host"}');
INSERT INTO public.events VALUES ('rlupneyipkrhpk7ogjskvn3w', 4, '3p75kj6knhts6gnsufe4nak5', 'challenge.certified', 1769851930000, '{"series_id":"rlupneyipkrhpk7ogjskvn3w","date":"2026-01-30","certificate":"eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoicmx1cG5leWlwa3JocGs3b2dqc2t2bjN3IiwiY2hhbGxlbmdlX2lkIjoibmlxMnIyMzRxb29iaHNqYXJpcjdwMmx4IiwiZGF0ZSI6IjIwMjYtMDEtMzAiLCJ2YXJpYW50IjoiZ29sZiIsIm9wdGlvbnMiOnsicXVlZW5zX29uX2tpbmdzIjpmYWxzZSwid3JhcCI6ZmFsc2V9LCJjb21taXRtZW50IjoiMjFlMGIxNTM5OGRlMTFiYjliMWRkYzM2ZTZlZjI3YTQ4NGIxMTI4MjUwNGUyMTA3ZWVjZDc4ZmM2OGFjZDM2MiIsImRlYWx0X2J5IjoiaG9zdCIsIm9wZW5zX2F0IjoiMjAyNi0wMS0yOVQxNzowMDowMC4wMDBaIiwiY2xvc2VzX2F0IjoiMjAyNi0wMS0zMFQxNzowMDowMC4wMDBaIiwicGxhY2VfZXhwaXJlZCI6dHJ1ZSwiaXNzdWVkX2F0IjoiMjAyNi0wMS0zMVQwOTozMjoxMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiIwZTBhNTZiMTIzY2YxMDVhYjNjNTVhYmU3YzAxZmI0ZGY1OWU3NTRhZjIyZGQ3ZmY3MmFkNGQwY2RmYTlhNTE3IiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.ajH5y6NZi7xT7Ac3dB8t58JMy7_Bi0qh-ERbrGoLy-SIm8LV-fK8p2Wcarw38dOFYtaODrEeZMOsXSFEq0bHAA","finishers":1,"winners":[{"rank":1,"player_id":"vm323fctqxskbezeksmv6p3w","game_id":"57ljlhn5qsiwltje4snbonaf","score":34}]}');
INSERT INTO public.events VALUES ('rlupneyipkrhpk7ogjskvn3w', 5, 'nagwcvtc74qecc2ulxtmnzsn', 'attempt.excluded', 1769851930000, '{"series_id":"rlupneyipkrhpk7ogjskvn3w","date":"2026-01-30","game_id":"57ljlhn5qsiwltje4snbonaf","player_id":"vm323fctqxskbezeksmv6p3w","by":"host"}');
INSERT INTO public.events VALUES ('rlupneyipkrhpk7ogjskvn3w', 6, 'iq2wgkybkeayjc5sbyt3kvld', 'attempt.restored', 1769851930000, '{"series_id":"rlupneyipkrhpk7ogjskvn3w","date":"2026-01-30","game_id":"57ljlhn5qsiwltje4snbonaf","player_id":"vm323fctqxskbezeksmv6p3w","by":"host"}');
INSERT INTO public.events VALUES ('2qi2ecjsopavi2hs5ssan2bn', 1, '5o77fl36wl3jpwnzpn7ncmq6', 'attempt.finished', 1769851930000, '{"series_id":"2qi2ecjsopavi2hs5ssan2bn","date":"2026-01-30","game_id":"pi62cwy5vdtctsddd4sw7dz5","player_id":"vm323fctqxskbezeksmv6p3w","status":"expired","score":35,"move_count":1}');
INSERT INTO public.events VALUES ('2qi2ecjsopavi2hs5ssan2bn', 2, 'yufkyetqeys3ynng4d6qk4yy', 'challenge.certified', 1769851930000, '{"series_id":"2qi2ecjsopavi2hs5ssan2bn","date":"2026-01-30","certificate":"eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoiMnFpMmVjanNvcGF2aTJoczVzc2FuMmJuIiwiY2hhbGxlbmdlX2lkIjoibHR6cW9qeTJraGlxZXhuZ2pqcHhma2J2IiwiZGF0ZSI6IjIwMjYtMDEtMzAiLCJ2YXJpYW50IjoiZ29sZiIsIm9wdGlvbnMiOnsicXVlZW5zX29uX2tpbmdzIjpmYWxzZSwid3JhcCI6ZmFsc2V9LCJjb21taXRtZW50IjoiMzg0MzIzYWJiM2VhMGZjY2VhY2FlYzVkNjc1MGE2MGE4NjU3ODk2NDMyZWVmY2RkNTFkNDY0OWMyMTE0ODdkNCIsImRlYWx0X2J5Ijoic2VydmVyIiwib3BlbnNfYXQiOiIyMDI2LTAxLTMwVDAwOjAwOjAwLjAwMFoiLCJjbG9zZXNfYXQiOiIyMDI2LTAxLTMxVDAwOjAwOjAwLjAwMFoiLCJvd25fc2h1ZmZsZSI6dHJ1ZSwicGxhY2VfZXhwaXJlZCI6dHJ1ZSwiaXNzdWVkX2F0IjoiMjAyNi0wMS0zMVQwOTozMjoxMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiIxNzQzYTU5ZDBhZGQxZmVhNWY0NWU3Mjc2YzZlNmM0MTcxYTgyYzFlNjMwNjgxYTI1MjRjYjMwOGUzNWFlYTY2IiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.qUXq6cbryKPVA_RB7YjKMwvQ4cQoCRCxPMaf_biWKylRE9rGfH3VY3yN-rxYq2_aZsk0kw3LaG2qwi2qypfhBg","finishers":1,"winners":[{"rank":1,"player_id":"vm323fctqxskbezeksmv6p3w","game_id":"pi62cwy5vdtctsddd4sw7dz5","score":35}]}');
INSERT INTO public.events VALUES ('2qi2ecjsopavi2hs5ssan2bn', 3, 'uu7nfcugdfbif3yl564vlb4m', 'table.closed', 1769851930000, '{"series_id":"2qi2ecjsopavi2hs5ssan2bn","period":"2026-01","winners":[{"rank":1,"player_id":"vm323fctqxskbezeksmv6p3w","total":35}]}');
INSERT INTO public.events VALUES ('2qi2ecjsopavi2hs5ssan2bn', 4, 'ms2y2dgppzno32dzs72m6ism', 'table.closed', 1769851930000, '{"series_id":"2qi2ecjsopavi2hs5ssan2bn","period":"2026-W05","winners":[{"rank":1,"player_id":"vm323fctqxskbezeksmv6p3w","total":35}]}');
INSERT INTO public.events VALUES ('golf', 2, 'wroq3fnrvw5ncmdkl3qcyypg', 'challenge.certified', 1770595200000, '{"series_id":"golf","date":"2026-01-31","certificate":"eyJhbGciOiJFZERTQSIsImtpZCI6Im5zWjZPZFRWM192VXhPZDFaTkxXb2Q0LUJFQnllTGJvcGZoNFRseG9lTWsiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoiZ29sZiIsImNoYWxsZW5nZV9pZCI6ImEybGYycGxvMmtnaHoyc29rMnpjYTVpNyIsImRhdGUiOiIyMDI2LTAxLTMxIiwidmFyaWFudCI6ImdvbGYiLCJvcHRpb25zIjp7InF1ZWVuc19vbl9raW5ncyI6ZmFsc2UsIndyYXAiOmZhbHNlfSwiY29tbWl0bWVudCI6ImY3NDcyZTcxMTdjNWNmN2MwMTU1NWM1YTYwYWQ1NmY2OTAzODJmOTBlYWQ0MGE3YmYyZDdmYjY0MjE0ZjQ4ZGMiLCJkZWFsdF9ieSI6InNlcnZlciIsIm9wZW5zX2F0IjoiMjAyNi0wMS0zMFQxMDowMDowMC4wMDBaIiwiY2xvc2VzX2F0IjoiMjAyNi0wMi0wMVQxMjowMDowMC4wMDBaIiwicGxhY2VfZXhwaXJlZCI6dHJ1ZSwiaXNzdWVkX2F0IjoiMjAyNi0wMi0wOVQwMDowMDowMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiJlNDUwOTViZDRkYzA4ZGVlNmIyNjJjOGU5Y2RlNmYyYWJmZTBmM2ZhNGQyMjM2NGZmNzc3ZmZhNjgwOTAzZTlmIiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.y04BBq-TGw7kdRMCeparAcoyeQROw_Op8ECOIxUlqqLzw0A5zjy8eiE5tD_kggSReAJ1nTE_jxLIZoX6N2NcAA","finishers":1,"winners":[{"rank":1,"player_id":"xwkcguksht3qamr2346dv7ug","game_id":"ngnzaxzo66oxwuanvoeidyum","score":6}]}');
INSERT INTO public.events VALUES ('golf', 3, 'ktnbvcb2exc3czxx53kggbt2', 'table.closed', 1770595200000, '{"series_id":"golf","period":"2026-01","winners":[{"rank":1,"player_id":"xwkcguksht3qamr2346dv7ug","total":6}]}');
INSERT INTO public.events VALUES ('golf', 4, '7tklxcejt7omdg43wfmlulbj', 'table.closed', 1770595200000, '{"series_id":"golf","period":"2026-W05","winners":[{"rank":1,"player_id":"xwkcguksht3qamr2346dv7ug","total":6}]}');
INSERT INTO public.events VALUES ('rlupneyipkrhpk7ogjskvn3w', 7, 'imum2lxfnr3mwn3t4qccqsn6', 'table.closed', 1770595200000, '{"series_id":"rlupneyipkrhpk7ogjskvn3w","period":"2026-01","winners":[{"rank":1,"player_id":"vm323fctqxskbezeksmv6p3w","total":34}]}');
INSERT INTO public.events VALUES ('rlupneyipkrhpk7ogjskvn3w', 8, '2mg2rabwcxdutf6ra5m5oqnb', 'table.closed', 1770595200000, '{"series_id":"rlupneyipkrhpk7ogjskvn3w","period":"2026-W05","winners":[{"rank":1,"player_id":"vm323fctqxskbezeksmv6p3w","total":34}]}');
INSERT INTO public.games VALUES ('jpgxbwkco3g7kdkyembloub5', 'xwkcguksht3qamr2346dv7ug', 'golf', '{"queens_on_kings":false,"wrap":false}', 'casual', false, NULL, NULL, NULL, NULL, 1769851800000, NULL, '{"seed":"hello"}', '21e0b15398de11bb9b1ddc36e6ef27a484b11282504e2107eecd78fc68acd362', 'resigned', 4, 1, 35, 1769851804000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H 2H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H', '[]', '17b31377778d7e103f9ecb4aeeb1d26b970d2569fb03393e5c330749a2a053fe', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoianBneGJ3a2NvM2c3a2RreWVtYmxvdWI1IiwidmVyc2lvbiI6NCwiaGVhZCI6IjE3YjMxMzc3Nzc4ZDdlMTAzZjllY2I0YWVlYjFkMjZiOTcwZDI1NjlmYjAzMzkzZTVjMzMwNzQ5YTJhMDUzZmUiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI2ZWExMmExOWZjMGMyY2JhOWJkYjk0YTZjMmM5NDZkMzI4OTA2NWE5MTY5MGZjZWE5OGU0NmZiODE1MDFkMDYzIn0.5tE8wXPBYweUWY62VAB11BDdG6aC9Y0HZUZDxCK7R2Oe1gX21a7XI_sRbDmPp5XIfplqvwvh9LXVkj82l4M6DQ', false);
INSERT INTO public.games VALUES ('2j3p2nzwnw4mt75i76wj5tcu', 'xwkcguksht3qamr2346dv7ug', 'golf', '{"queens_on_kings":false,"wrap":false}', 'casual', false, NULL, NULL, NULL, NULL, 1769851804000, NULL, '{"seed":"hello"}', '21e0b15398de11bb9b1ddc36e6ef27a484b11282504e2107eecd78fc68acd362', 'resigned', 4, 1, 35, 1769851804000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H 2H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H', '[]', 'c8d116095c7bc576fa6afa9e068b62f4d80d89747b53c5bd1f9a8255858fbf84', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoiMmozcDJuendudzRtdDc1aTc2d2o1dGN1IiwidmVyc2lvbiI6NCwiaGVhZCI6ImM4ZDExNjA5NWM3YmM1NzZmYTZhZmE5ZTA2OGI2MmY0ZDgwZDg5NzQ3YjUzYzViZDFmOWE4MjU1ODU4ZmJmODQiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI3MGVjMjUyMDI5YzYyOTdjNTA5NTM2NzQxN2JmMzkyMWIxZmM4YjhhNDgzZjg3ZmU4ZmZmMWQwMTNkODgyNDE3In0.nXaEHtADFAF3SxWMH7R5Mi5s5sEWu4hMyBmJiYVg-w_TP9t1AMD4saiD1qiFEcJtA4d9li1lb3mVy9PKRg4BAA', false);
INSERT INTO public.games VALUES ('ngnzaxzo66oxwuanvoeidyum', 'xwkcguksht3qamr2346dv7ug', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', true, 'a2lf2plo2kghz2sok2zca5i7', '2026-01-31', NULL, NULL, 1769851804000, 1769947200000, '{"seed":"c8ef40812fd719e312d02a4de9ad2d58"}', 'f7472e7117c5cf7c01555c5a60ad56f690382f90ead40a7bf2d7fb64214f48dc', 'lost', 45, 45, 6, 1769851930000, 't1::/t2::/t3::2D KS/t4::6S/t5::5C/t6::AC TS/t7::/stock::/waste::3H 4D 5S 6D 7S 8H 7D KH 4S TH JD QC KC 3D 4H 3S 2C AD 2S KD 7C 8C 9D TC 9H 8D 9C JH QS JS AS 2H QD AH JC QH 4C 5D 6C 5H 3C 6H 7H 8S 9S TD', '[["move",["TD"],"t5","waste"]]', '48134797a65bb2c82d5eaf152d1b843db8525794e441c0ea831f4a802d58fdfe', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoibmduemF4em82Nm94d3VhbnZvZWlkeXVtIiwidmVyc2lvbiI6NDUsImhlYWQiOiI0ODEzNDc5N2E2NWJiMmM4MmQ1ZWFmMTUyZDFiODQzZGI4NTI1Nzk0ZTQ0MWMwZWE4MzFmNGE4MDJkNThmZGZlIiwic3RhdHVzIjoibG9zdCIsInNjb3JlIjo2LCJzdGF0ZSI6IjFkZTJiOWE3NTkwYTYzZDk2Y2M2MTk2MTgwYThmYTA5YWI0ODUzZTg0MTI2ODE5ZTdjZjI0ZTMwOGNiZTg2NTUifQ.I277Cg0jMt5OUInyjOYSi8tWvjkjJmyx0yzfV0TE115y8Fw6cdOAZvKuvCKcw3zTOgaoGbHVD_tREEOIR4VMBA', false);
INSERT INTO public.games VALUES ('57ljlhn5qsiwltje4snbonaf', 'vm323fctqxskbezeksmv6p3w', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, 'niq2r234qoobhsjarir7p2lx', NULL, NULL, NULL, 1769765400000, 1769792400000, '{"seed":"hello"}', '21e0b15398de11bb9b1ddc36e6ef27a484b11282504e2107eecd78fc68acd362', 'resigned', 3, 2, 34, 1769765400000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H 2H', '[]', '4c457fc943c322ab1ccd8806b7882701e6ed6e513cab6a6922929fc1838ddea1', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoiNTdsamxobjVxc2l3bHRqZTRzbmJvbmFmIiwidmVyc2lvbiI6MywiaGVhZCI6IjRjNDU3ZmM5NDNjMzIyYWIxY2NkODgwNmI3ODgyNzAxZTZlZDZlNTEzY2FiNmE2OTIyOTI5ZmMxODM4ZGRlYTEiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNCwic3RhdGUiOiI0NzM2NjU1ZDI0MTMxN2FiMDJkZWNhZDk2ZjY5OGU5NDIzYzY1OTlmZjA4N2M4MTc1ZWRhNzhiNDA3ZGY5YWVhIn0.vcHDOgNti_7WiQu2ulwelz3ai4HlgISjl-1Bgzaxxzre1Zf-yLMLklpmn_CEozoF6CcL6BIQyPG4G6eSjomMAQ', false);
INSERT INTO public.games VALUES ('pi62cwy5vdtctsddd4sw7dz5', 'vm323fctqxskbezeksmv6p3w', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, 'ltzqojy2khiqexngjjpxfkbv', NULL, NULL, NULL, 1769765400000, 1769817600000, '{"reshuffled":{"seed":"1f617a73a8a4106173237ee8d5520356","salt":"vm323fctqxskbezeksmv6p3w:5f1c9e0a7b3d4c68a2e4f6081b3d5f79"}}', '693c954c386468bb35f3424fe67f489a674ed65e384c7ebd90ace1cf742c8c52', 'expired', 2, 1, 35, 1769817600000, 't1::7D AD 3C 5H 9D/t2::AC JC 4H 3H 4C/t3::QD JH KC TS 6C/t4::2S 8C 8D 5S 4S/t5::6D KD 9C 2H 7S/t6::2C QH 9S 6S 7H/t7::AS QS 2D 9H KH/stock:AH JS KS 6H TC 4D 3D TH TD 7C 5D 5C QC 3S 8H:/waste::8S JD', '[]', '4e2c4c9a500d44a190778fba672e39c9f5dcc8d15d7ab00eeee58acae9c35aa0', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoicGk2MmN3eTV2ZHRjdHNkZGQ0c3c3ZHo1IiwidmVyc2lvbiI6MiwiaGVhZCI6IjRlMmM0YzlhNTAwZDQ0YTE5MDc3OGZiYTY3MmUzOWM5ZjVkY2M4ZDE1ZDdhYjAwZWVlZTU4YWNhZTljMzVhYTAiLCJzdGF0dXMiOiJleHBpcmVkIiwic2NvcmUiOjM1LCJzdGF0ZSI6IjYzYmNjZGE5MDgxNDFjYzIxZWU0YWY4NDFkZThlNWIwNWU2YzI1N2ViN2NkNDE0MzA5NjhmM2E3ZWI4ODk5MTcifQ.4TWq0qeqI9OaqvgC9HyLbfapOaqa8-oAITkUbvSpa_elJy0uWi4cYd9oVu-yGnWVdnH_o3a7UJGYCLnypFQSCA', false);
INSERT INTO public.games VALUES ('b3vjmejbw6ltul2q4fdiqsui', 'xwkcguksht3qamr2346dv7ug', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, '5pzckwtkw3bftxl5gvrus2ba', 1, 1769851930000, 1769852530000, '{"seed":"a81f0ff81187263dcd2716da81260d99"}', '9ef59a493e5046798c4a2860b3a17fadde722c09a1e5b4f86148d9565ecddc9e', 'lost', 43, 43, 8, 1769852025000, 't1::/t2::/t3::5H 4H 2S/t4::/t5::/t6::TC QS 3H/t7::TD AS/stock::/waste::3S 2C AH 2H 3D 4S 4C JS TS 9D TH 9S 8H 7C 6H 5C QD KH 3C KS 8C 7S AC 2D AD 6D 5S 4D 9H 8S 7D KC JH QH JD QC KD JC 6C 5D 7H 8D 9C 6S', '[["turn",["6S"],"stock","waste"]]', 'e521bd058fc523f273f6cb2a9a7e7ed0303daba1013bd6eee158d3de0fa54f93', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoiYjN2am1lamJ3Nmx0dWwycTRmZGlxc3VpIiwidmVyc2lvbiI6NDMsImhlYWQiOiJlNTIxYmQwNThmYzUyM2YyNzNmNmNiMmE5YTdlN2VkMDMwM2RhYmExMDEzYmQ2ZWVlMTU4ZDNkZTBmYTU0ZjkzIiwic3RhdHVzIjoibG9zdCIsInNjb3JlIjo4LCJzdGF0ZSI6ImMwMGYxOWYyYzJlMDg3ZmQxM2IwZTM4YWM3NTkwMDg1NDk5ZmY1NjcyOTZlMWE2YzVmYzgzY2QwNDY0Yzk4ZWQifQ.oVb6I0vhST4_XfjOcLSX8Xeyzc8iQbSb7tc2M7BgK8Ssp_WT3ARdEfKCjft5peQZwhH8sQW3_s1pQhSpZXEaAw', false);
INSERT INTO public.games VALUES ('2oc4fkxabrr2djywpdztuav5', 'hel5a3ln57xvavknrblzgcjr', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'co4q4ncvaqn5u6ygb2wdumxv', 1, 1769852055000, 1769852355000, '{"seed":"bca01c7de7993e086b6e246e976aab2a"}', '3231d7bab1c243be6be64c2225c69f050d215548da4056cfc8031e3eea179bbc', 'resigned', 2, 1, 35, 1769852055000, 't1::TC 2D 7D 7S TD/t2::8C 5C 4H 9C JC/t3::QH JS 5S 9H KH/t4::9D 3D KD 6S 5H/t5::8S 6H 8D QD JH/t6::6D AD 3S 2C AC/t7::8H AS KS 4D 6C/stock:4S 2S 7H QC QS TS JD 9S TH 4C 3C 2H AH 7C 3H:/waste::KC 5D', '[]', 'eb9fde40cc70eef996acd3a62fe2669f73616fa2f2437c39df9dc2b73703aaa3', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoiMm9jNGZreGFicnIyZGp5d3BkenR1YXY1IiwidmVyc2lvbiI6MiwiaGVhZCI6ImViOWZkZTQwY2M3MGVlZjk5NmFjZDNhNjJmZTI2NjlmNzM2MTZmYTJmMjQzN2MzOWRmOWRjMmI3MzcwM2FhYTMiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJmYjYwN2YwYjg4MDZhZmU5NDQzNzE5YTc5ZTkwMTY5NTljMTRmZmUxMDhjMDI2MzI2OTEzM2JlODY1MGRhYTdlIn0.I9i63ZMHwthXYRCjn0nWW4EVoTknPVYspT1tZdlUHqUJiXY514comsP1dkRVtr3Vfh3mJtRO-NDS9YDk60jcBw', false);
INSERT INTO public.games VALUES ('zxrdt4h3y7jiuezl4kakqqws', 'xwkcguksht3qamr2346dv7ug', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'co4q4ncvaqn5u6ygb2wdumxv', 1, 1769852055000, 1769852355000, '{"seed":"bca01c7de7993e086b6e246e976aab2a"}', '3231d7bab1c243be6be64c2225c69f050d215548da4056cfc8031e3eea179bbc', 'resigned', 2, 1, 35, 1769852055000, 't1::TC 2D 7D 7S TD/t2::8C 5C 4H 9C JC/t3::QH JS 5S 9H KH/t4::9D 3D KD 6S 5H/t5::8S 6H 8D QD JH/t6::6D AD 3S 2C AC/t7::8H AS KS 4D 6C/stock:4S 2S 7H QC QS TS JD 9S TH 4C 3C 2H AH 7C 3H:/waste::KC 5D', '[]', '220b34f65b9c5537d246cb57f0a914d32b9549403b3395ba251459903d2961d9', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoienhyZHQ0aDN5N2ppdWV6bDRrYWtxcXdzIiwidmVyc2lvbiI6MiwiaGVhZCI6IjIyMGIzNGY2NWI5YzU1MzdkMjQ2Y2I1N2YwYTkxNGQzMmI5NTQ5NDAzYjMzOTViYTI1MTQ1OTkwM2QyOTYxZDkiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI1M2NhMTg0MzU1OWEwNzg2Nzc2ZTRiNThiN2FlYjJmNjc2NmFkZjUwNWU5YTdlZmRmMWY0NjYzZDM1OTY3ZDRlIn0.qTjmwKGEZwZ5l2TKvyOg-x7PJuIhr7JCXpJ7Vy1XhZNjJFnzaX4TEfHm6D55KoQujZlgJVj6vGMGj_yZ44-IAg', false);
INSERT INTO public.games VALUES ('axqctgfcu3b55zwwd2aps7l6', 'ewcvbj56redlrvgiv4zmuzfm', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'bz7fgfc75i653tkhdszifaiu', 1, 1769852115000, 1769852415000, '{"seed":"cd01956b9813dbb5e9bf55ca0ec96a9a"}', 'a20fd790198b988a410d208260109e2b1c83c31868d65070455ccd2485cd854a', 'resigned', 2, 1, 35, 1769852115000, 't1::8S 8H QS KD QH/t2::5S 4D AH 8D 9D/t3::7H 8C 6C 2C TC/t4::5H 6H AC 7C 6S/t5::QD 5D KH 3D JS/t6::3C 9H 3S 4H TD/t7::TS 4S 2H 5C 9S/stock:AD 7D JD KS TH JH 2S QC AS 2D JC 9C 6D 3H 4C:/waste::7S KC', '[]', 'ea2e8cd5d429448c68e355d1f5059881265a65bbcd4270341e8c8a8c9126b763', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoiYXhxY3RnZmN1M2I1NXp3d2QyYXBzN2w2IiwidmVyc2lvbiI6MiwiaGVhZCI6ImVhMmU4Y2Q1ZDQyOTQ0OGM2OGUzNTVkMWY1MDU5ODgxMjY1YTY1YmJjZDQyNzAzNDFlOGM4YThjOTEyNmI3NjMiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJmNDQ5YzFkMDQ4MzlhNTA0ZTcyYzgxMTA4OWVmNzI1ZWU2Y2ZjZTQzOTNlOGQ2ODE0OTdiODNmNjYxMTU3ZDk0In0.8GrCB7CrxOmVhK2gIFVbJUUg1nmLf6SzSXLjNScyObnRUDA5Zas6zdzMNISiHHuTza-gJAzX3gyiUgSRZ5BDCg', false);
INSERT INTO public.games VALUES ('cbplwo62kpqiyfy6nzum4vej', 'xwkcguksht3qamr2346dv7ug', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'bz7fgfc75i653tkhdszifaiu', 1, 1769852115000, 1769852415000, '{"seed":"cd01956b9813dbb5e9bf55ca0ec96a9a"}', 'a20fd790198b988a410d208260109e2b1c83c31868d65070455ccd2485cd854a', 'resigned', 2, 1, 35, 1769852115000, 't1::8S 8H QS KD QH/t2::5S 4D AH 8D 9D/t3::7H 8C 6C 2C TC/t4::5H 6H AC 7C 6S/t5::QD 5D KH 3D JS/t6::3C 9H 3S 4H TD/t7::TS 4S 2H 5C 9S/stock:AD 7D JD KS TH JH 2S QC AS 2D JC 9C 6D 3H 4C:/waste::7S KC', '[]', 'a8b681b1969022123695525ef71a5051db7a25db92d8e5614019a0585c2794c8', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoiY2JwbHdvNjJrcHFpeWZ5Nm56dW00dmVqIiwidmVyc2lvbiI6MiwiaGVhZCI6ImE4YjY4MWIxOTY5MDIyMTIzNjk1NTI1ZWY3MWE1MDUxZGI3YTI1ZGI5MmQ4ZTU2MTQwMTlhMDU4NWMyNzk0YzgiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiIzMjU1OGRmYzAzNTFmY2VkNGRmMGUzZTc3NzViYWRlZmQ3ZWY1YWQyMmZhNjljZDgyNDA5ZjA5ZjRhNzg0NWIxIn0.ZxM4igtzCW_ZLIQJkvJr0jdoP6QroHNDdumVFXYXQ_8576FX3mHAkafcOP1vOeTsUg55dVu-4WUVoHvhgFy7CA', false);
INSERT INTO public.games VALUES ('im6km5rpiw7yecizkhyhju5m', 'h4eqpeorahfnscpwmi5dxrox', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'aqqbuxlxk7o4bjaxzc7jq3bg', 1, 1769852175000, 1769852475000, '{"seed":"486f6b5fe1739dfaaed88f8c8319e79d"}', '5f020be920ce3fe459b99bb6b47f8e82424c430e3463793d4c3cd1f038dab253', 'resigned', 2, 1, 35, 1769852175000, 't1::6S 9H 9S 5D 2C/t2::2H 4S JH 9D AD/t3::AC KD 9C 3C 4D/t4::3D 7S 2S JS 5H/t5::AS QC 6C 6H 7H/t6::JD TH 5S 6D 5C/t7::QH TD KC 8C QS/stock:3S KH 4H AH 8D 8H JC 8S 4C 7D TS 7C TC KS 3H:/waste::2D QD', '[]', '3f1bf038b3efeb177a53555be887d5f7d6080ce641aa83bc83ee139587a03dba', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoiaW02a201cnBpdzd5ZWNpemtoeWhqdTVtIiwidmVyc2lvbiI6MiwiaGVhZCI6IjNmMWJmMDM4YjNlZmViMTc3YTUzNTU1YmU4ODdkNWY3ZDYwODBjZTY0MWFhODNiYzgzZWUxMzk1ODdhMDNkYmEiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiIwNWZkZDA2MTVjYmVkODRmYTk5Y2QxM2Y1OWMxYzA0YTE4NjE2ZTNmMmM2NDEwZTVmNmY4NTZiMGNlMjNhNjc2In0.JM9MfFngACofqSzWUjRNBSkhaIQsyqD_eV9vyGYiX5Ebhz9Yo3h1YXY48lYB6WCtNX0qWnLzMwi7ly108Bd2CQ', false);
INSERT INTO public.games VALUES ('5oxx2dgezvouuvrkrv2gz2hz', 'xwkcguksht3qamr2346dv7ug', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'aqqbuxlxk7o4bjaxzc7jq3bg', 1, 1769852175000, 1769852475000, '{"seed":"486f6b5fe1739dfaaed88f8c8319e79d"}', '5f020be920ce3fe459b99bb6b47f8e82424c430e3463793d4c3cd1f038dab253', 'resigned', 2, 1, 35, 1769852175000, 't1::6S 9H 9S 5D 2C/t2::2H 4S JH 9D AD/t3::AC KD 9C 3C 4D/t4::3D 7S 2S JS 5H/t5::AS QC 6C 6H 7H/t6::JD TH 5S 6D 5C/t7::QH TD KC 8C QS/stock:3S KH 4H AH 8D 8H JC 8S 4C 7D TS 7C TC KS 3H:/waste::2D QD', '[]', 'bdd701b9af76b4e4427dc24bab8aa9ac371b3a15bc254a812bd723b76a7f56e9', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoiNW94eDJkZ2V6dm91dXZya3J2Mmd6Mmh6IiwidmVyc2lvbiI6MiwiaGVhZCI6ImJkZDcwMWI5YWY3NmI0ZTQ0MjdkYzI0YmFiOGFhOWFjMzcxYjNhMTViYzI1NGE4MTJiZDcyM2I3NmE3ZjU2ZTkiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI4ZGEwODE5NjFiOWQ3MTAyOWEwNzFkZGU3NmQxMjZkYTY3YzVmNWRmMGZlZDgwNWU1Mjg2MWNlZjljOGE0MmU0In0.FRo-ZZViwwbxwuIJpF-G2iT3DseQIm8EzJVNSxCRSxgSu4HIXNkY94VKNPIiEz7frqZcAja5ioU8xTdsaIoNBA', false);
INSERT INTO public.games VALUES ('334cclvzqh7zlcrtdfc7vq5v', 'ozttozxudwquwdgtezrx4m3x', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'yysri2b7xspu3nvxkzlv52jf', 1, 1769852235000, 1769852535000, '{"seed":"f1cab78c499955f183ed10aa0295372e"}', '1b5326a14617089ce7185b1521629980cb6ac4437c1c4f2423fdda2b8313703e', 'resigned', 2, 1, 35, 1769852235000, 't1::JD 5D 3H KD AD/t2::5H 8C QH TC 8S/t3::JH 2C JC JS 4H/t4::9C 5C AC 4D QC/t5::AH QS 6H 9D 6D/t6::3C 2D 4C 8D 7D/t7::AS 3S QD 7S 6C/stock:2S TH 8H 4S 9H TD 9S 6S KC 3D 7H 7C 2H KS TS:/waste::KH 5S', '[]', '18a387191b2079b16ae0d82e83a64ff92b73e9c307c4a7f9c333bd82435c7e34', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoiMzM0Y2NsdnpxaDd6bGNydGRmYzd2cTV2IiwidmVyc2lvbiI6MiwiaGVhZCI6IjE4YTM4NzE5MWIyMDc5YjE2YWUwZDgyZTgzYTY0ZmY5MmI3M2U5YzMwN2M0YTdmOWMzMzNiZDgyNDM1YzdlMzQiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI3M2E5MDQ4YzJkYmM4Y2I4MjFiMDg4YjYxNzMzODk3MjRhMjZjOTE4NmU2MTNhNmUxMDUyYWU3NmY2OGIwNzE0In0.Msp6CItQFG3-HRY0cDXuXoeNR4n5w6XGkyntIX0vvrcRAiIswCwupZSKYb7vhEr-o2FLwMRIJa6VklIBB59IAQ', false);
INSERT INTO public.games VALUES ('auja2xqt5sc4j2frk7elgfng', 'xwkcguksht3qamr2346dv7ug', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'yysri2b7xspu3nvxkzlv52jf', 1, 1769852235000, 1769852535000, '{"seed":"f1cab78c499955f183ed10aa0295372e"}', '1b5326a14617089ce7185b1521629980cb6ac4437c1c4f2423fdda2b8313703e', 'resigned', 2, 1, 35, 1769852235000, 't1::JD 5D 3H KD AD/t2::5H 8C QH TC 8S/t3::JH 2C JC JS 4H/t4::9C 5C AC 4D QC/t5::AH QS 6H 9D 6D/t6::3C 2D 4C 8D 7D/t7::AS 3S QD 7S 6C/stock:2S TH 8H 4S 9H TD 9S 6S KC 3D 7H 7C 2H KS TS:/waste::KH 5S', '[]', '08c7dbabb2b1906a66543eda2baaf5dab3c206ee8c3dc8f8b3252da061874d25', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoiYXVqYTJ4cXQ1c2M0ajJmcms3ZWxnZm5nIiwidmVyc2lvbiI6MiwiaGVhZCI6IjA4YzdkYmFiYjJiMTkwNmE2NjU0M2VkYTJiYWFmNWRhYjNjMjA2ZWU4YzNkYzhmOGIzMjUyZGEwNjE4NzRkMjUiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI5ZWFmYjZhMzA5NDc5NzM2NjQzZDdjNDYwNTU1ODQ5MzQ0MWE4ZjhiZWM2YTk2YTk1YWNmNTk4NTgwYzNlYjEzIn0.pZP-fM6LkHrZrtAK5Hj4knWMwQIaDJs3YE2Ho224yIXnkAQ1bXFZ5Bc3ZfqmW25mQ_b4vCfH5xNVqt79UYhcDg', false);
INSERT INTO public.games VALUES ('h4224o5bildfwxvfwiomkwcq', '5eif46lopx6gmut76ri3xdk6', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'uypywa4p3yi27blju7ttfsdh', 1, 1769852295000, 1769852595000, '{"seed":"21983f736c012d432847790a383638c7"}', '992c31e0461d2514acc2877c1757b9a27d5292ec40ff57355c02828f06c2fbdb', 'resigned', 2, 1, 35, 1769852295000, 't1::AH 9S 6H 9D AC/t2::5D 6C 3S 8D 9C/t3::5C 7S KC 8H 2C/t4::TC JS 7H 5S 9H/t5::QS 8C KD AS 3C/t6::TS 3H 2D 6S KS/t7::7D 4S 4C KH 5H/stock:3D TH JD QC 2S JC TD 4H QH 4D 2H 8S JH 7C 6D:/waste::QD AD', '[]', '231b1705bcdfdeb9fc167fa5fb9bfee78d6a82de5c14f05543193bfc9ce08bd1', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoiaDQyMjRvNWJpbGRmd3h2Zndpb21rd2NxIiwidmVyc2lvbiI6MiwiaGVhZCI6IjIzMWIxNzA1YmNkZmRlYjlmYzE2N2ZhNWZiOWJmZWU3OGQ2YTgyZGU1YzE0ZjA1NTQzMTkzYmZjOWNlMDhiZDEiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI0MjkxZjgwMWM0NGFkMGZiMzg0N2MwNzZmMzVmNmJlMjYzZmE3NDEwODY0M2RkNDM0YWM5ZmNjMzczNTFhNTdiIn0.sey3_M-EikoMgAJwsFZiVc_8iPGYSw3SmaIRybevZ76SCdNzGvKELahUDa-w5uHYilyRjXQgEXkIYr7yX4JyCQ', false);
INSERT INTO public.games VALUES ('gg72nc47skmnao2o6bzi66ir', 'xwkcguksht3qamr2346dv7ug', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'uypywa4p3yi27blju7ttfsdh', 1, 1769852295000, 1769852595000, '{"seed":"21983f736c012d432847790a383638c7"}', '992c31e0461d2514acc2877c1757b9a27d5292ec40ff57355c02828f06c2fbdb', 'resigned', 2, 1, 35, 1769852295000, 't1::AH 9S 6H 9D AC/t2::5D 6C 3S 8D 9C/t3::5C 7S KC 8H 2C/t4::TC JS 7H 5S 9H/t5::QS 8C KD AS 3C/t6::TS 3H 2D 6S KS/t7::7D 4S 4C KH 5H/stock:3D TH JD QC 2S JC TD 4H QH 4D 2H 8S JH 7C 6D:/waste::QD AD', '[]', '1f527fde582b15d98d600778c1668cc00b54349dfa8cc6844da41d31f7cf33c0', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoiZ2c3Mm5jNDdza21uYW8ybzZiemk2NmlyIiwidmVyc2lvbiI6MiwiaGVhZCI6IjFmNTI3ZmRlNTgyYjE1ZDk4ZDYwMDc3OGMxNjY4Y2MwMGI1NDM0OWRmYThjYzY4NDRkYTQxZDMxZjdjZjMzYzAiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJmYjgzNjMxNDJhYTliOWY5M2Y3MmU2MTc0MmIzNGQxMWMwYzliZjJhNzNkMGM5ZjBkZGZhMzc4Zjk1MGZmZDUwIn0.-SFULIYchP6I6nLoJrx_G8Knvyhif0U4FKsWClO2Tf_Pz6gXwCMvCufMLJWqUMh7UsiucpKKuio5Ao6sNZzLAA', false);
INSERT INTO public.games VALUES ('q23r3pmdsdhcrk7xlur7h7gu', 'vm323fctqxskbezeksmv6p3w', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'uhnhxygtlg3mdoukuhyaki57', 1, 1769852295000, 1769852595000, '{"seed":"fa880b234c8a6c2bdd7213f5398b519c"}', '1f073b67aa28dc00c7dac8641adc7dbc2e8ff9d0bfbb6c019d4eba304860c362', 'resigned', 1, 0, 35, 1769852310000, 't1::KC QS KH 7D AC/t2::9C QD 3S 2D 2H/t3::2S 5S 4S 8D 6D/t4::6H 6S AD KS 7C/t5::4D TD 5C TH QC/t6::5H TS AS 6C 9S/t7::3H JD 4H 9H JS/stock:8C 7H TC JH 8S JC QH 3C KD 8H 7S 5D 2C AH 3D 4C:/waste::9D', '[]', '5fca50a66d0bd40a66f7b796e5981ec0a1ca087c56fba8c73cab0d8ca64d9075', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoicTIzcjNwbWRzZGhjcms3eGx1cjdoN2d1IiwidmVyc2lvbiI6MSwiaGVhZCI6IjVmY2E1MGE2NmQwYmQ0MGE2NmY3Yjc5NmU1OTgxZWMwYTFjYTA4N2M1NmZiYThjNzNjYWIwZDhjYTY0ZDkwNzUiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJhZmE3ZGNmMWQ2MWQ3Mzk5M2U4ZjNkOTllMzYyMDk5ODM2MzFjNjE5N2ViNmJiN2ExN2U3YTBmMzU3MGE5MWZlIn0.YohuDUGhdvGz73NNT6GpCqH5UrHPiflaJDq4wO9Gwuhap9y3AOaP1RYMDnidhNVLUEIr9D4uudg_rdoKqjwXBQ', false);
INSERT INTO public.games VALUES ('hnav4idnxtorzub52rjlf54a', 'xwkcguksht3qamr2346dv7ug', 'yukon', '{"auto_aces":true}', 'casual', false, NULL, NULL, NULL, NULL, 1769852310000, NULL, '{"pysol":"27637"}', '4767e3a7c4ff5135ed03647d847c927d359ec574ff283b41fd4a64a51db9076d', 'playing', 22, 20, 47, 1769852310000, 't1::KC 7D QC JH JC 8C 5S 7S 6D/t2::KS QD JS TD 9C 8D/t3:7C:JD TS 9D 9S/t4::KD QS KH 4D/t5:2S QH:9H 8S/t6:4C 3S 2C 6C AC:5H 4H 3C 2D 5D 4S 3D/t7:6S 5C TC TH 8H 7H:6H/fc::/fd::AD/fh::AH 2H 3H/fs::AS', '[]', '6ee73d8e53d26bf8f861e5a41a9ff72ceb7ff57bfbf4a6b41e9f98d0a4dbfe69', 'eyJhbGciOiJFZERTQSIsImtpZCI6ImI1UFdKYUVEVklUMEs0dU5tNWFfenJiajJTclljamd6ZTRRUUlmU25vbnMifQ.eyJnYW1lX2lkIjoiaG5hdjRpZG54dG9yenViNTJyamxmNTRhIiwidmVyc2lvbiI6MjIsImhlYWQiOiI2ZWU3M2Q4ZTUzZDI2YmY4Zjg2MWU1YTQxYTlmZjcyY2ViN2ZmNTdiZmJmNGE2YjQxZTlmOThkMGE0ZGJmZTY5Iiwic3RhdHVzIjoicGxheWluZyIsInNjb3JlIjo0Nywic3RhdGUiOiIzZjU4MTU0MjAwNGFlNWIxOWMxMmNiYmJhMDk1NTE5N2ViZjk2YTY0ODc4Yzg4YTU2YmIzOTQ1MWUxNDFiZDAzIn0.fQIz5AFwhvb7M4_ibItPbw1TN_fmd65bA3WTi1yAx4IJ0cJFpGHuFPGXEJOGkz67WegddIgc4NUbfTvpn5vmDQ', false);
INSERT INTO public.games VALUES ('e2um5lpnmsyjntdr2iqi6nex', 'xwkcguksht3qamr2346dv7ug', 'golf', '{"queens_on_kings":false,"wrap":false}', 'casual', false, NULL, NULL, NULL, NULL, 1769852310000, NULL, '{"layout":{"t1":["6S","2S","TC","9D","AC"],"t2":["KD","4S","QS","8H","2H"],"t3":["JD","2C","KS","5C","9H"],"t4":["6H","JH","AS","JS","9S"],"t5":["3D","QH","8D","AD","AH"],"t6":["3S","7C","7H","5D","7S"],"t7":["4H","8S","QC","TD","TH"],"stock":["QD","6C","JC","5H","6D","KH","9C","8C","4C","5S","3C","4D","KC","2D","TS","3H","7D"]}}', 'a4e8df78e141d753100ca763a05d1b87a196a534df280813003e5c6a6b8c6cab', 'playing', 0, 0, 35, 1769852310000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H 2H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS 3H:/waste::7D', '[["turn",["7D"],"stock","waste"]]', '6e8b3007a2c88a8537f783235c03686bb70d726af2c9e74c24d46fed08333997', 'eyJhbGciOiJFZERTQSIsImtpZCI6Im5zWjZPZFRWM192VXhPZDFaTkxXb2Q0LUJFQnllTGJvcGZoNFRseG9lTWsifQ.eyJnYW1lX2lkIjoiZTJ1bTVscG5tc3lqbnRkcjJpcWk2bmV4IiwidmVyc2lvbiI6MCwiaGVhZCI6IjZlOGIzMDA3YTJjODhhODUzN2Y3ODMyMzVjMDM2ODZiYjcwZDcyNmFmMmM5ZTc0YzI0ZDQ2ZmVkMDgzMzM5OTciLCJzdGF0dXMiOiJwbGF5aW5nIiwic2NvcmUiOjM1LCJzdGF0ZSI6ImIzZDk1MTI0YjNjODRiMjkwNjczYWUxNGZmYzdhYTUzYmQ1NGMyNTFiYjgyNWU2OTUzMjU3ODJkMmJjZjYxMGEifQ.DyjfPV9boyDoEbEJZKRAuwt7LWc50yy9Uwu3YEFD-3atQjMYbTcE74aUmRK_c9rfzH0DIiPCo-SQr8zgEN2ABw', false);
INSERT INTO public.games VALUES ('ovpzhnhd7fwxkemmlklazaax', 'xwkcguksht3qamr2346dv7ug', 'golf', '{"queens_on_kings":true,"wrap":true}', 'ranked', false, NULL, NULL, NULL, NULL, 1769852310000, 1769938710000, '{"seed":"5368bac96eb83cfce200570ae1d14c28"}', 'f040b55bd57d38b13c50fe96372488d356f84501011c7ecfdebca8f3b2955383', 'expired', 2, 1, 35, 1769938710000, 't1::QS 9D 4H 3S TC/t2::6H 2C 2H KH JC/t3::AS 3H 5S AH QD/t4::3C 6D 3D 5C 6S/t5::9H 8D 5H 4S JH/t6::TS 9S 2S JS 7S/t7::KS QH 9C QC TH/stock:4C 8C 8H 8S 4D AD 2D AC 7H 7D TD KC 5D JD 7C:/waste::6C KD', '[]', 'a3bc8fa680c6fb7783849bd1a37df7fbe67c2849eb8962abe80f854ea1fc07d9', 'eyJhbGciOiJFZERTQSIsImtpZCI6Im5zWjZPZFRWM192VXhPZDFaTkxXb2Q0LUJFQnllTGJvcGZoNFRseG9lTWsifQ.eyJnYW1lX2lkIjoib3ZwemhuaGQ3Znd4a2VtbWxrbGF6YWF4IiwidmVyc2lvbiI6MiwiaGVhZCI6ImEzYmM4ZmE2ODBjNmZiNzc4Mzg0OWJkMWEzN2RmN2ZiZTY3YzI4NDllYjg5NjJhYmU4MGY4NTRlYTFmYzA3ZDkiLCJzdGF0dXMiOiJleHBpcmVkIiwic2NvcmUiOjM1LCJzdGF0ZSI6IjFhODgyNjRlNzAwMzQxM2I3ZWRlYmU2NDNmZGZiNzhkZmI3YTYxNWUyYzQ2OTIwMjY0ZDZmNGRjODE1YmY3YTMifQ.wDFMbqkb5paMGbXcFyywxwCVE2kXXBNy2OBEWx68wWjcdEcLJ3-tvrnrl4alI882xQXoEfA6_gj7K_DDZFqOBg', false);
INSERT INTO public.hints VALUES ('2j3p2nzwnw4mt75i76wj5tcu', 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H 2H', '["winnable",0,["AC-waste","draw","9H-waste","8H-waste","9D-waste","TC-waste","draw","AH-waste","2S-waste","AD-waste","draw","draw","5C-waste","6S-waste","7S-waste","8D-waste","9S-waste","TH-waste","JS-waste","QH-waste","KS-waste","draw","2C-waste","AS-waste","draw","draw","3D-waste","draw","draw","TD-waste","JH-waste","QC-waste","JD-waste","QS-waste","draw","draw","5D-waste","6H-waste","7H-waste","8S-waste","7C-waste","draw","4H-waste","3S-waste","4S-waste","draw","draw","draw","KD-waste"]]');
INSERT INTO public.matches VALUES ('5pzckwtkw3bftxl5gvrus2ba', 'golf', '{"queens_on_kings":false,"wrap":false}', 1, 8, 600, true, false, 'xwkcguksht3qamr2346dv7ug', 3, 1769851930000, 1769851930000, '[{"seed":"a81f0ff81187263dcd2716da81260d99"}]', NULL, false, false, NULL);
INSERT INTO public.matches VALUES ('js5fhaddsxb335k5neqjekk6', 'golf', '{"queens_on_kings":false,"wrap":false}', 1, 2, 600, false, false, 'xwkcguksht3qamr2346dv7ug', 0, 1769852025000, NULL, NULL, '5pzckwtkw3bftxl5gvrus2ba', false, false, NULL);
INSERT INTO public.matches VALUES ('uhnhxygtlg3mdoukuhyaki57', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'vm323fctqxskbezeksmv6p3w', 3, 1769852295000, 1769852295000, '[{"seed":"fa880b234c8a6c2bdd7213f5398b519c"},{"seed":"2ebc506186903e8e900a28e69becab89"}]', NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('co4q4ncvaqn5u6ygb2wdumxv', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'hel5a3ln57xvavknrblzgcjr', 4, 1769852040000, 1769852055000, '[{"seed":"bca01c7de7993e086b6e246e976aab2a"},{"seed":"defd89ae55894dce5c65c1134aae6542"}]', NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('bz7fgfc75i653tkhdszifaiu', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'ewcvbj56redlrvgiv4zmuzfm', 4, 1769852100000, 1769852115000, '[{"seed":"cd01956b9813dbb5e9bf55ca0ec96a9a"},{"seed":"4114d0e9d8ec87eff02132650fe9fd04"}]', NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('aqqbuxlxk7o4bjaxzc7jq3bg', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'h4eqpeorahfnscpwmi5dxrox', 4, 1769852160000, 1769852175000, '[{"seed":"486f6b5fe1739dfaaed88f8c8319e79d"},{"seed":"c8434cd92d38834f6b9af4c25da97fdb"}]', NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('yysri2b7xspu3nvxkzlv52jf', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'ozttozxudwquwdgtezrx4m3x', 4, 1769852220000, 1769852235000, '[{"seed":"f1cab78c499955f183ed10aa0295372e"},{"seed":"588f8fd8d7eeaebd8d160395b9350861"}]', NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('uypywa4p3yi27blju7ttfsdh', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, '5eif46lopx6gmut76ri3xdk6', 4, 1769852280000, 1769852295000, '[{"seed":"21983f736c012d432847790a383638c7"},{"seed":"352136835e203bd7a53fada594c756ff"}]', NULL, true, true, NULL);
INSERT INTO public.members VALUES ('golf', 'xwkcguksht3qamr2346dv7ug', 1769851804000, false, true);
INSERT INTO public.members VALUES ('rlupneyipkrhpk7ogjskvn3w', 'xwkcguksht3qamr2346dv7ug', 1769765400000, false, true);
INSERT INTO public.members VALUES ('2qi2ecjsopavi2hs5ssan2bn', 'xwkcguksht3qamr2346dv7ug', 1769765400000, false, true);
INSERT INTO public.members VALUES ('hvqqm72pevniada64n3jwxm4', 'xwkcguksht3qamr2346dv7ug', 1769851930000, false, true);
INSERT INTO public.members VALUES ('dd2ihf3dqvio6jgykgp6gxb3', 'xwkcguksht3qamr2346dv7ug', 1769852310000, false, true);
INSERT INTO public.placings VALUES ('a2lf2plo2kghz2sok2zca5i7', 6, 0, 126000, 'ngnzaxzo66oxwuanvoeidyum');
INSERT INTO public.placings VALUES ('niq2r234qoobhsjarir7p2lx', 34, 0, 0, '57ljlhn5qsiwltje4snbonaf');
INSERT INTO public.placings VALUES ('ltzqojy2khiqexngjjpxfkbv', 35, 0, 52200000, 'pi62cwy5vdtctsddd4sw7dz5');
INSERT INTO public.players VALUES ('xwkcguksht3qamr2346dv7ug', 'Ada', NULL, 1769851800000, false, false);
INSERT INTO public.players VALUES ('v7ncjdhn3ucqk7dmryg2ptyj', NULL, NULL, 1769851800000, false, true);
INSERT INTO public.players VALUES ('saugb4ywqpw2slydxo6q4dqx', 'Dee', 'user-2077', 1769851800000, false, false);
INSERT INTO public.players VALUES ('hel5a3ln57xvavknrblzgcjr', 'Cy', NULL, 1769852025000, false, false);
INSERT INTO public.players VALUES ('ewcvbj56redlrvgiv4zmuzfm', 'Di', NULL, 1769852055000, false, false);
INSERT INTO public.players VALUES ('h4eqpeorahfnscpwmi5dxrox', 'Ed', NULL, 1769852115000, false, false);
INSERT INTO public.players VALUES ('ozttozxudwquwdgtezrx4m3x', 'Flo', NULL, 1769852175000, false, false);
INSERT INTO public.players VALUES ('5eif46lopx6gmut76ri3xdk6', 'Gus', NULL, 1769852235000, false, false);
INSERT INTO public.players VALUES ('x2lh6mhuwbe46zl6ivss2nt3', 'Hal', NULL, 1769852295000, false, false);
INSERT INTO public.players VALUES ('vm323fctqxskbezeksmv6p3w', NULL, NULL, 1769851800000, false, false);
INSERT INTO public.rating_bands VALUES ('golf', 0, 1799, 1);
INSERT INTO public.rating_bands VALUES ('golf', 6, 28, 1);
INSERT INTO public.rating_changes VALUES ('hel5a3ln57xvavknrblzgcjr', 'golf', 1, 'co4q4ncvaqn5u6ygb2wdumxv', 'xwkcguksht3qamr2346dv7ug', 1769852055000, 1420.938315205785, 241.9770424063104, -79);
INSERT INTO public.rating_changes VALUES ('xwkcguksht3qamr2346dv7ug', 'golf', 1, 'co4q4ncvaqn5u6ygb2wdumxv', 'hel5a3ln57xvavknrblzgcjr', 1769852055000, 1579.061684794215, 241.9770424063104, 79);
INSERT INTO public.rating_changes VALUES ('ewcvbj56redlrvgiv4zmuzfm', 'golf', 1, 'bz7fgfc75i653tkhdszifaiu', 'xwkcguksht3qamr2346dv7ug', 1769852115000, 1428.0040482623501, 241.7438440637745, -72);
INSERT INTO public.rating_changes VALUES ('xwkcguksht3qamr2346dv7ug', 'golf', 2, 'bz7fgfc75i653tkhdszifaiu', 'ewcvbj56redlrvgiv4zmuzfm', 1769852115000, 1646.511275018631, 234.74414973202065, 68);
INSERT INTO public.rating_changes VALUES ('h4eqpeorahfnscpwmi5dxrox', 'golf', 1, 'aqqbuxlxk7o4bjaxzc7jq3bg', 'xwkcguksht3qamr2346dv7ug', 1769852175000, 1434.1954459284734, 241.66987701654418, -66);
INSERT INTO public.rating_changes VALUES ('xwkcguksht3qamr2346dv7ug', 'golf', 3, 'aqqbuxlxk7o4bjaxzc7jq3bg', 'h4eqpeorahfnscpwmi5dxrox', 1769852175000, 1704.5304188894288, 228.29126424078854, 58);
INSERT INTO public.rating_changes VALUES ('ozttozxudwquwdgtezrx4m3x', 'golf', 1, 'yysri2b7xspu3nvxkzlv52jf', 'xwkcguksht3qamr2346dv7ug', 1769852235000, 1439.573303728272, 241.70885344348048, -60);
INSERT INTO public.rating_changes VALUES ('xwkcguksht3qamr2346dv7ug', 'golf', 4, 'yysri2b7xspu3nvxkzlv52jf', 'ozttozxudwquwdgtezrx4m3x', 1769852235000, 1754.9194573305783, 222.55432887024773, 50);
INSERT INTO public.rating_changes VALUES ('5eif46lopx6gmut76ri3xdk6', 'golf', 1, 'uypywa4p3yi27blju7ttfsdh', 'xwkcguksht3qamr2346dv7ug', 1769852295000, 1444.2325811186784, 241.82302163882892, -56);
INSERT INTO public.rating_changes VALUES ('xwkcguksht3qamr2346dv7ug', 'golf', 5, 'uypywa4p3yi27blju7ttfsdh', '5eif46lopx6gmut76ri3xdk6', 1769852295000, 1799.1155616313592, 217.45021167321644, 44);
INSERT INTO public.ratings VALUES ('hel5a3ln57xvavknrblzgcjr', 'golf', 1420.938315205785, 241.9770424063104, 1421, 1, 1, false);
INSERT INTO public.ratings VALUES ('ewcvbj56redlrvgiv4zmuzfm', 'golf', 1428.0040482623501, 241.7438440637745, 1428, 1, 1, false);
INSERT INTO public.ratings VALUES ('h4eqpeorahfnscpwmi5dxrox', 'golf', 1434.1954459284734, 241.66987701654418, 1434, 1, 1, false);
INSERT INTO public.ratings VALUES ('ozttozxudwquwdgtezrx4m3x', 'golf', 1439.573303728272, 241.70885344348048, 1440, 1, 1, false);
INSERT INTO public.ratings VALUES ('5eif46lopx6gmut76ri3xdk6', 'golf', 1444.2325811186784, 241.82302163882892, 1444, 1, 1, false);
INSERT INTO public.ratings VALUES ('xwkcguksht3qamr2346dv7ug', 'golf', 1799.1155616313592, 217.45021167321644, 1799, 5, 5, true);
INSERT INTO public.reviews VALUES ('2j3p2nzwnw4mt75i76wj5tcu', 4, '{"expected_score":5.57,"cost":30.21,"luck":0.78,"score":35,"moves":[{"seq":4,"move":"resign","better":"2H-waste","cost":30.21}],"course":[{"seq":1,"expected_score":4.79,"luck":0.78},{"seq":4,"expected_score":35,"luck":0}]}');
INSERT INTO public.reviews VALUES ('57ljlhn5qsiwltje4snbonaf', 3, '{"expected_score":5.57,"cost":29.21,"luck":0.78,"score":34,"moves":[{"seq":3,"move":"resign","better":"AC-waste","cost":29.21}],"course":[{"seq":1,"expected_score":4.79,"luck":0.78},{"seq":2,"expected_score":4.79,"luck":0},{"seq":3,"expected_score":34,"luck":0}]}');
INSERT INTO public.rulings VALUES ('57ljlhn5qsiwltje4snbonaf', 1, 'host', 'Played on a friend''s account.', 1769765400000);
INSERT INTO public.rulings VALUES ('57ljlhn5qsiwltje4snbonaf', 2, 'host', NULL, 1769765400000);
INSERT INTO public.seals VALUES ('niq2r234qoobhsjarir7p2lx', 1769792400000, true, 'challenge', 1769851930000, 'vm323fctqxskbezeksmv6p3w', true);
INSERT INTO public.seals VALUES ('ltzqojy2khiqexngjjpxfkbv', 1769817600000, true, 'challenge', 1769851930000, 'vm323fctqxskbezeksmv6p3w', true);
INSERT INTO public.seals VALUES ('5pzckwtkw3bftxl5gvrus2ba', 1769852530000, true, 'match', 1769852025000, 'xwkcguksht3qamr2346dv7ug', true);
INSERT INTO public.seals VALUES ('co4q4ncvaqn5u6ygb2wdumxv', 1769852355000, true, 'match', 1769852055000, 'xwkcguksht3qamr2346dv7ug', true);
INSERT INTO public.seals VALUES ('bz7fgfc75i653tkhdszifaiu', 1769852415000, true, 'match', 1769852115000, 'xwkcguksht3qamr2346dv7ug', true);
INSERT INTO public.seals VALUES ('aqqbuxlxk7o4bjaxzc7jq3bg', 1769852475000, true, 'match', 1769852175000, 'xwkcguksht3qamr2346dv7ug', true);
INSERT INTO public.seals VALUES ('yysri2b7xspu3nvxkzlv52jf', 1769852535000, true, 'match', 1769852235000, 'xwkcguksht3qamr2346dv7ug', true);
INSERT INTO public.seals VALUES ('uypywa4p3yi27blju7ttfsdh', 1769852595000, true, 'match', 1769852295000, 'xwkcguksht3qamr2346dv7ug', true);
INSERT INTO public.seals VALUES ('uhnhxygtlg3mdoukuhyaki57', 1769852595000, true, 'match', 1769852310000, 'vm323fctqxskbezeksmv6p3w', true);
INSERT INTO public.seals VALUES ('js5fhaddsxb335k5neqjekk6', 1769938425000, true, 'match', 1770595200000, '', true);
INSERT INTO public.seals VALUES ('a2lf2plo2kghz2sok2zca5i7', 1769947200000, true, 'challenge', 1770595200000, 'xwkcguksht3qamr2346dv7ug', true);
INSERT INTO public.seats VALUES ('5pzckwtkw3bftxl5gvrus2ba', 'xwkcguksht3qamr2346dv7ug', 0, false, NULL, 1769851930000);
INSERT INTO public.seats VALUES ('5pzckwtkw3bftxl5gvrus2ba', 'vm323fctqxskbezeksmv6p3w', 1, true, 3, 1769851930000);
INSERT INTO public.seats VALUES ('js5fhaddsxb335k5neqjekk6', 'xwkcguksht3qamr2346dv7ug', 0, false, NULL, 1769852025000);
INSERT INTO public.seats VALUES ('co4q4ncvaqn5u6ygb2wdumxv', 'hel5a3ln57xvavknrblzgcjr', 0, true, 2, 1769852040000);
INSERT INTO public.seats VALUES ('co4q4ncvaqn5u6ygb2wdumxv', 'xwkcguksht3qamr2346dv7ug', 1, true, 3, 1769852055000);
INSERT INTO public.seats VALUES ('bz7fgfc75i653tkhdszifaiu', 'ewcvbj56redlrvgiv4zmuzfm', 0, true, 2, 1769852100000);
INSERT INTO public.seats VALUES ('bz7fgfc75i653tkhdszifaiu', 'xwkcguksht3qamr2346dv7ug', 1, true, 3, 1769852115000);
INSERT INTO public.seats VALUES ('aqqbuxlxk7o4bjaxzc7jq3bg', 'h4eqpeorahfnscpwmi5dxrox', 0, true, 2, 1769852160000);
INSERT INTO public.seats VALUES ('aqqbuxlxk7o4bjaxzc7jq3bg', 'xwkcguksht3qamr2346dv7ug', 1, true, 3, 1769852175000);
INSERT INTO public.seats VALUES ('yysri2b7xspu3nvxkzlv52jf', 'ozttozxudwquwdgtezrx4m3x', 0, true, 2, 1769852220000);
INSERT INTO public.seats VALUES ('yysri2b7xspu3nvxkzlv52jf', 'xwkcguksht3qamr2346dv7ug', 1, true, 3, 1769852235000);
INSERT INTO public.seats VALUES ('uypywa4p3yi27blju7ttfsdh', '5eif46lopx6gmut76ri3xdk6', 0, true, 2, 1769852280000);
INSERT INTO public.seats VALUES ('uypywa4p3yi27blju7ttfsdh', 'xwkcguksht3qamr2346dv7ug', 1, true, 3, 1769852295000);
INSERT INTO public.seats VALUES ('uhnhxygtlg3mdoukuhyaki57', 'vm323fctqxskbezeksmv6p3w', 0, true, 2, 1769852295000);
INSERT INTO public.seats VALUES ('uhnhxygtlg3mdoukuhyaki57', 'x2lh6mhuwbe46zl6ivss2nt3', 1, true, 3, 1769852295000);
INSERT INTO public.series VALUES ('yukon', 'Daily Yukon', 'yukon', '{"auto_aces":true}', NULL, 1, '1970-01-01', NULL, NULL, false, true, NULL, NULL, 1798892641024, NULL, false, false, NULL, false, true, NULL, 0, NULL, '', false);
INSERT INTO public.series VALUES ('hvqqm72pevniada64n3jwxm4', 'Evening Post', 'golf', '{"queens_on_kings":false,"wrap":false}', 'UTC', 1, '2026-01-31', NULL, NULL, false, false, 'xwkcguksht3qamr2346dv7ug', 'aajvyyvzlw3sspovkfhah6j5', 1769851930000, NULL, false, false, NULL, true, true, NULL, 1, NULL, '', false);
INSERT INTO public.series VALUES ('2qi2ecjsopavi2hs5ssan2bn', 'Prize', 'golf', '{"queens_on_kings":false,"wrap":false}', 'UTC', 1, '2026-01-30', '2026-01-30', NULL, false, false, 'xwkcguksht3qamr2346dv7ug', 'nphadvaovrfoxbpsk6qeap4q', 1769765400000, NULL, false, false, NULL, true, true, 20, 10, NULL, '', false);
INSERT INTO public.series VALUES ('dd2ihf3dqvio6jgykgp6gxb3', 'Hooked', 'yukon', '{"auto_aces":true}', 'UTC', 1, '2026-01-31', NULL, NULL, false, false, 'xwkcguksht3qamr2346dv7ug', 's2ylx2qhbxa45kswrl5hhusa', 1769852310000, NULL, false, false, NULL, true, true, NULL, 1, NULL, '', false);
INSERT INTO public.series VALUES ('rlupneyipkrhpk7ogjskvn3w', 'Riverside Club', 'golf', '{"queens_on_kings":false,"wrap":false}', 'Asia/Phnom_Penh', 1, '2026-01-30', NULL, NULL, true, true, 'xwkcguksht3qamr2346dv7ug', 'fvaiix2t7p2jxcsx43nfebte', 1769765400000, NULL, false, false, NULL, false, true, NULL, 26, NULL, '', false);
INSERT INTO public.series VALUES ('golf', 'Daily Golf', 'golf', '{"queens_on_kings":false,"wrap":false}', NULL, 1, '1970-01-01', NULL, NULL, false, true, NULL, NULL, 1798892641023, NULL, false, false, NULL, false, true, NULL, 8, NULL, '', false);
INSERT INTO public.standing_bands VALUES ('golf', '2026-01', 0, 1900544, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-01', 19, 3, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-01', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-W05', 0, 1900544, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-W05', 19, 3, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-W05', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('golf', 'all', 0, 1900544, 1);
INSERT INTO public.standing_bands VALUES ('golf', 'all', 19, 3, 1);
INSERT INTO public.standing_bands VALUES ('golf', 'all', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('rlupneyipkrhpk7ogjskvn3w', '2026-01', 0, 65536, 1);
INSERT INTO public.standing_bands VALUES ('rlupneyipkrhpk7ogjskvn3w', '2026-01', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('rlupneyipkrhpk7ogjskvn3w', '2026-01', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('rlupneyipkrhpk7ogjskvn3w', '2026-W05', 0, 65536, 1);
INSERT INTO public.standing_bands VALUES ('rlupneyipkrhpk7ogjskvn3w', '2026-W05', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('rlupneyipkrhpk7ogjskvn3w', '2026-W05', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('rlupneyipkrhpk7ogjskvn3w', 'all', 0, 65536, 1);
INSERT INTO public.standing_bands VALUES ('rlupneyipkrhpk7ogjskvn3w', 'all', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('rlupneyipkrhpk7ogjskvn3w', 'all', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('2qi2ecjsopavi2hs5ssan2bn', '2026-01', 0, 0, 1);
INSERT INTO public.standing_bands VALUES ('2qi2ecjsopavi2hs5ssan2bn', '2026-01', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('2qi2ecjsopavi2hs5ssan2bn', '2026-01', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('2qi2ecjsopavi2hs5ssan2bn', '2026-W05', 0, 0, 1);
INSERT INTO public.standing_bands VALUES ('2qi2ecjsopavi2hs5ssan2bn', '2026-W05', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('2qi2ecjsopavi2hs5ssan2bn', '2026-W05', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('2qi2ecjsopavi2hs5ssan2bn', 'all', 0, 0, 1);
INSERT INTO public.standing_bands VALUES ('2qi2ecjsopavi2hs5ssan2bn', 'all', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('2qi2ecjsopavi2hs5ssan2bn', 'all', 24, 0, 1);
INSERT INTO public.standings VALUES ('golf', 'all', 'xwkcguksht3qamr2346dv7ug', 29, 0, 1);
INSERT INTO public.standings VALUES ('golf', '2026-01', 'xwkcguksht3qamr2346dv7ug', 29, 0, 1);
INSERT INTO public.standings VALUES ('golf', '2026-W05', 'xwkcguksht3qamr2346dv7ug', 29, 0, 1);
INSERT INTO public.standings VALUES ('rlupneyipkrhpk7ogjskvn3w', 'all', 'vm323fctqxskbezeksmv6p3w', 1, 0, 1);
INSERT INTO public.standings VALUES ('rlupneyipkrhpk7ogjskvn3w', '2026-01', 'vm323fctqxskbezeksmv6p3w', 1, 0, 1);
INSERT INTO public.standings VALUES ('rlupneyipkrhpk7ogjskvn3w', '2026-W05', 'vm323fctqxskbezeksmv6p3w', 1, 0, 1);
INSERT INTO public.standings VALUES ('2qi2ecjsopavi2hs5ssan2bn', 'all', 'vm323fctqxskbezeksmv6p3w', 0, 0, 1);
INSERT INTO public.standings VALUES ('2qi2ecjsopavi2hs5ssan2bn', '2026-01', 'vm323fctqxskbezeksmv6p3w', 0, 0, 1);
INSERT INTO public.standings VALUES ('2qi2ecjsopavi2hs5ssan2bn', '2026-W05', 'vm323fctqxskbezeksmv6p3w', 0, 0, 1);
INSERT INTO public.streaks VALUES ('golf', 'xwkcguksht3qamr2346dv7ug', 20484, 20484);
INSERT INTO public.streaks VALUES ('rlupneyipkrhpk7ogjskvn3w', 'vm323fctqxskbezeksmv6p3w', 0, 0);
INSERT INTO public.streaks VALUES ('2qi2ecjsopavi2hs5ssan2bn', 'vm323fctqxskbezeksmv6p3w', 0, 0);
INSERT INTO public.tallies VALUES ('a2lf2plo2kghz2sok2zca5i7', 6, 0, 1);
INSERT INTO public.tallies VALUES ('niq2r234qoobhsjarir7p2lx', 34, 0, 1);
INSERT INTO public.tallies VALUES ('ltzqojy2khiqexngjjpxfkbv', 35, 0, 1);
INSERT INTO public.tokens VALUES ('12fb8c1e6ebb5306ff116ca774037acb6b7db27e44b4cee166f6baec43341492', 'fceqgkauvlhgvxnxya4isuwr', 'xwkcguksht3qamr2346dv7ug', 1769851800000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('d98c291d28efd1264aef993af54fbe52511ae6808de62a2295307430a484fada', 'oscuzqdnsszqohi2rmiils3u', 'xwkcguksht3qamr2346dv7ug', 1769851800000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('e11dc7bdf48542df535283441953e5dc289b89ef56a434bd4e1af104cff16d52', 'mqj4yqqxiofdoqsiv5jrkkom', 'saugb4ywqpw2slydxo6q4dqx', 1769851800000, 1769938200000, NULL, NULL);
INSERT INTO public.tokens VALUES ('33ef23e060eb34cc6118ac8085f551478854419047aa652b66f15ecda2d8b85f', 'tuanbfqi5qnyfl7g3lopzml4', 'hel5a3ln57xvavknrblzgcjr', 1769852025000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('f2bb756f7d0fbad369a51c1caa849d594763de968eb4c9c557979a97e22f6e27', 'mg73conno7noj5fbfbuivqqg', 'ewcvbj56redlrvgiv4zmuzfm', 1769852055000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('c11950bb6408c109bd64cc88461b7bc391c5909264392133da81910dba8e0eb3', 'mdw57snv2sfpey7ddg2z3wkv', 'h4eqpeorahfnscpwmi5dxrox', 1769852115000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('252e1236da1f8c3aeb16f139a088ca55845e09be97c467e4cf79c8b69ca7576c', 'tiyyffxqktyzptkides7uxk7', 'ozttozxudwquwdgtezrx4m3x', 1769852175000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('b91f0c0c0cc85b9704bc8be3a04569917dd856d2b0b7460eea3cc4cf8de77ccb', '3n4jnhjgur32hzzadh4j2ofo', '5eif46lopx6gmut76ri3xdk6', 1769852235000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('1213aac9b651b0ebb53605fadb3c10e297cbd538c57276ed59256d7a27730cfa', 'wytxy3q7vhaoeejiodli6mhq', 'x2lh6mhuwbe46zl6ivss2nt3', 1769852295000, NULL, NULL, NULL);
INSERT INTO public.tree_nodes VALUES ('2qi2ecjsopavi2hs5ssan2bn', 'all', 0, 0, '5aac0a254676b369c0da442e3c9936c7d77cc78dfdfb3e6c6c6e0bff7f144309', 'vm323fctqxskbezeksmv6p3w');
INSERT INTO public.tree_nodes VALUES ('2qi2ecjsopavi2hs5ssan2bn', '2026-01', 0, 0, '5aac0a254676b369c0da442e3c9936c7d77cc78dfdfb3e6c6c6e0bff7f144309', 'vm323fctqxskbezeksmv6p3w');
INSERT INTO public.tree_nodes VALUES ('2qi2ecjsopavi2hs5ssan2bn', '2026-W05', 0, 0, '5aac0a254676b369c0da442e3c9936c7d77cc78dfdfb3e6c6c6e0bff7f144309', 'vm323fctqxskbezeksmv6p3w');
INSERT INTO public.tree_nodes VALUES ('rlupneyipkrhpk7ogjskvn3w', '2026-01', 0, 0, '80368c0e31197a28800db872cb8024d27eb4843384deaabebcc9b49cfeab6c83', 'vm323fctqxskbezeksmv6p3w');
INSERT INTO public.tree_nodes VALUES ('rlupneyipkrhpk7ogjskvn3w', '2026-W05', 0, 0, '80368c0e31197a28800db872cb8024d27eb4843384deaabebcc9b49cfeab6c83', 'vm323fctqxskbezeksmv6p3w');
INSERT INTO public.tree_nodes VALUES ('golf', '2026-01', 0, 0, '3bfd7e9e08e4eb83d6813c35d88c90294f84e96ca7793620f81bcf5c91b81fb3', 'xwkcguksht3qamr2346dv7ug');
INSERT INTO public.tree_nodes VALUES ('golf', '2026-W05', 0, 0, '3bfd7e9e08e4eb83d6813c35d88c90294f84e96ca7793620f81bcf5c91b81fb3', 'xwkcguksht3qamr2346dv7ug');
INSERT INTO public.trees VALUES ('rlupneyipkrhpk7ogjskvn3w', 'all', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.trees VALUES ('2qi2ecjsopavi2hs5ssan2bn', 'all', NULL, 'b3xobh2y3qic45iaigzcl4zf', '5aac0a254676b369c0da442e3c9936c7d77cc78dfdfb3e6c6c6e0bff7f144309', 1, 3089);
INSERT INTO public.trees VALUES ('2qi2ecjsopavi2hs5ssan2bn', '2026-01', NULL, 'bc2htq5dhyrzrstyhrecdpob', '5aac0a254676b369c0da442e3c9936c7d77cc78dfdfb3e6c6c6e0bff7f144309', 1, 3089);
INSERT INTO public.trees VALUES ('2qi2ecjsopavi2hs5ssan2bn', '2026-W05', NULL, 'bm23yfvjmmfljjfhs45mgq4v', '5aac0a254676b369c0da442e3c9936c7d77cc78dfdfb3e6c6c6e0bff7f144309', 1, 3089);
INSERT INTO public.trees VALUES ('rlupneyipkrhpk7ogjskvn3w', '2026-01', NULL, 'prxtemepbtse5h3xsqyycq5r', '80368c0e31197a28800db872cb8024d27eb4843384deaabebcc9b49cfeab6c83', 1, 3063);
INSERT INTO public.trees VALUES ('rlupneyipkrhpk7ogjskvn3w', '2026-W05', NULL, 'xyizpyobgs6qeedllxvauf6h', '80368c0e31197a28800db872cb8024d27eb4843384deaabebcc9b49cfeab6c83', 1, 3063);
INSERT INTO public.trees VALUES ('golf', 'all', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.trees VALUES ('golf', '2026-01', NULL, '66cvujppzfrpjhnhgugasjkc', '3bfd7e9e08e4eb83d6813c35d88c90294f84e96ca7793620f81bcf5c91b81fb3', 1, 8781);
INSERT INTO public.trees VALUES ('golf', '2026-W05', NULL, '5wgsyephsaeds6l7lwva6ttb', '3bfd7e9e08e4eb83d6813c35d88c90294f84e96ca7793620f81bcf5c91b81fb3', 1, 8781);
INSERT INTO public.webhooks VALUES ('3kwjhfz5shq5w5tcvzgfdhfh', 'dd2ihf3dqvio6jgykgp6gxb3', 'xwkcguksht3qamr2346dv7ug', NULL, 'http://127.0.0.1:34769', NULL, 1769852310000, 'active', 0, NULL, 0, NULL, 1769852310000, NULL, 1769852310000);
ALTER TABLE ONLY public.absences
    ADD CONSTRAINT absences_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.account_changes
    ADD CONSTRAINT account_changes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.activity_counts
    ADD CONSTRAINT activity_counts_pkey PRIMARY KEY (challenge_id, kind, shard);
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
ALTER TABLE ONLY public.hidden_names
    ADD CONSTRAINT hidden_names_pkey PRIMARY KEY (player_id, series_id);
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
ALTER TABLE ONLY public.tree_nodes
    ADD CONSTRAINT tree_nodes_pkey PRIMARY KEY (series_id, period, level, "position");
ALTER TABLE ONLY public.trees
    ADD CONSTRAINT trees_pkey PRIMARY KEY (series_id, period);
ALTER TABLE ONLY public.uncounted_attempts
    ADD CONSTRAINT uncounted_attempts_pkey PRIMARY KEY (challenge_id, game_id);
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
CREATE INDEX tokens_to_stamp ON public.tokens USING btree (key_stamp) WHERE (key_stamp = ''::text);
CREATE INDEX tree_nodes_by_player ON public.tree_nodes USING btree (player_id, series_id, period);
CREATE INDEX trees_by_time ON public.trees USING btree (due_at);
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
ALTER TABLE ONLY public.hidden_names
    ADD CONSTRAINT hidden_names_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.hidden_names
    ADD CONSTRAINT hidden_names_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.series(id);
ALTER TABLE ONLY public.hints
    ADD CONSTRAINT hints_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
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
ALTER TABLE ONLY public.trees
    ADD CONSTRAINT trees_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.series(id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_series_id_fkey FOREIGN KEY (series_id) REFERENCES public.series(id);
