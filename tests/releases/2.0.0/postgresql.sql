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
INSERT INTO public.absences VALUES ('ovytzd7miib2agkrx6sgamkm', 1, 1769852310000);
INSERT INTO public.activity_counts VALUES ('ffakyepe57l7cuco4lsvpjhw', '2026-01', 8, 1);
INSERT INTO public.activity_counts VALUES ('ffakyepe57l7cuco4lsvpjhw', '2026-W05', 8, 1);
INSERT INTO public.activity_counts VALUES ('ffakyepe57l7cuco4lsvpjhw', 'all', 8, 1);
INSERT INTO public.activity_counts VALUES ('ffakyepe57l7cuco4lsvpjhw', 'started', 8, 1);
INSERT INTO public.activity_counts VALUES ('ffakyepe57l7cuco4lsvpjhw', 'lost', 0, 1);
INSERT INTO public.activity_counts VALUES ('qy7ozw3qahetzzfv44jncusm', '2026-01', 6, 1);
INSERT INTO public.activity_counts VALUES ('qy7ozw3qahetzzfv44jncusm', '2026-W05', 6, 1);
INSERT INTO public.activity_counts VALUES ('qy7ozw3qahetzzfv44jncusm', 'all', 6, 1);
INSERT INTO public.activity_counts VALUES ('qy7ozw3qahetzzfv44jncusm', 'started', 6, 1);
INSERT INTO public.activity_counts VALUES ('qy7ozw3qahetzzfv44jncusm', 'resigned', 0, 1);
INSERT INTO public.activity_counts VALUES ('56vahiquscnmvjmvbzuc5ojx', '2026-01', 6, 1);
INSERT INTO public.activity_counts VALUES ('56vahiquscnmvjmvbzuc5ojx', '2026-W05', 6, 1);
INSERT INTO public.activity_counts VALUES ('56vahiquscnmvjmvbzuc5ojx', 'all', 6, 1);
INSERT INTO public.activity_counts VALUES ('56vahiquscnmvjmvbzuc5ojx', 'started', 6, 1);
INSERT INTO public.activity_counts VALUES ('56vahiquscnmvjmvbzuc5ojx', 'expired', 0, 1);
INSERT INTO public.alembic_version VALUES ('0012');
INSERT INTO public.analyses VALUES ('vry5k4b4fd65qaobqr7vbawb', 4, '{"verdict":"winnable","best_score":0,"line":["draw","2H-waste","AC-waste","draw","9H-waste","8H-waste","9D-waste","TC-waste","draw","AH-waste","2S-waste","AD-waste","draw","draw","5C-waste","6S-waste","7S-waste","8D-waste","9S-waste","TH-waste","JS-waste","QH-waste","KS-waste","draw","2C-waste","AS-waste","draw","draw","3D-waste","draw","draw","TD-waste","JH-waste","QC-waste","JD-waste","QS-waste","draw","draw","5D-waste","6H-waste","7H-waste","8S-waste","7C-waste","draw","4H-waste","3S-waste","4S-waste","draw","draw","draw","KD-waste"],"mistakes":[],"complete":true}');
INSERT INTO public.challenges VALUES ('qy7ozw3qahetzzfv44jncusm', 'golf', '2026-01-30', '{"queens_on_kings":false,"wrap":false}', '{"seed":"hello"}', NULL, 'rqni7so4qktrfgwxgsmxnjbh', 1769706000000, 'xb56f2vuco6srsqsueebv2ob', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoicnFuaTdzbzRxa3RyZmd3eGdzbXhuamJoIiwiY2hhbGxlbmdlX2lkIjoicXk3b3p3M3FhaGV0enpmdjQ0am5jdXNtIiwiZGF0ZSI6IjIwMjYtMDEtMzAiLCJ2YXJpYW50IjoiZ29sZiIsIm9wdGlvbnMiOnsicXVlZW5zX29uX2tpbmdzIjpmYWxzZSwid3JhcCI6ZmFsc2V9LCJjb21taXRtZW50IjoiMjFlMGIxNTM5OGRlMTFiYjliMWRkYzM2ZTZlZjI3YTQ4NGIxMTI4MjUwNGUyMTA3ZWVjZDc4ZmM2OGFjZDM2MiIsImRlYWx0X2J5IjoiaG9zdCIsIm9wZW5zX2F0IjoiMjAyNi0wMS0yOVQxNzowMDowMC4wMDBaIiwiY2xvc2VzX2F0IjoiMjAyNi0wMS0zMFQxNzowMDowMC4wMDBaIiwicGxhY2VfZXhwaXJlZCI6dHJ1ZSwiaXNzdWVkX2F0IjoiMjAyNi0wMS0zMVQwOTozMjoxMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiI0MzE4ZmExZWMyZTg0YmZmYzc4YmE4YWVkZWNkYWVkZDhkZDJhNWI5ODVmMDc0YmFkZWQzMjNjMGUwNTM2NWQyIiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.mga4Mw-kn0LBrDJ_5Isd37I-AtjS42WPrTziqrkEQjqPSjwph-qsymLBEeDCmEKi1AT512NjNOxiMeu8OaL5BQ', false, true, 'xb56f2vuco6srsqsueebv2ob');
INSERT INTO public.challenges VALUES ('56vahiquscnmvjmvbzuc5ojx', 'golf', '2026-01-30', '{"queens_on_kings":false,"wrap":false}', '{"seed":"a9d58772e0b0c9c9892bf9127267f7fe"}', NULL, 'j6q5pzggvfcn5uglep4tlkgz', 1769731200000, NULL, 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoiajZxNXB6Z2d2ZmNuNXVnbGVwNHRsa2d6IiwiY2hhbGxlbmdlX2lkIjoiNTZ2YWhpcXVzY25tdmptdmJ6dWM1b2p4IiwiZGF0ZSI6IjIwMjYtMDEtMzAiLCJ2YXJpYW50IjoiZ29sZiIsIm9wdGlvbnMiOnsicXVlZW5zX29uX2tpbmdzIjpmYWxzZSwid3JhcCI6ZmFsc2V9LCJjb21taXRtZW50IjoiOTE4OWYzNzc3YmEyZjQ4ODJjZWU2ZDU2NGJjZjI2ZTg5ZGYzZWNlY2NiNTA4ZjUwMzkzMmI3ODc5ODg4MmUzOSIsImRlYWx0X2J5Ijoic2VydmVyIiwib3BlbnNfYXQiOiIyMDI2LTAxLTMwVDAwOjAwOjAwLjAwMFoiLCJjbG9zZXNfYXQiOiIyMDI2LTAxLTMxVDAwOjAwOjAwLjAwMFoiLCJvd25fc2h1ZmZsZSI6dHJ1ZSwicGxhY2VfZXhwaXJlZCI6dHJ1ZSwiaXNzdWVkX2F0IjoiMjAyNi0wMS0zMVQwOTozMjoxMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiI4OGM4Y2FiYTQyNGJhNTNlZTFmNTJjOTljMDVmMTY1OTcxNTgyNGFmMTE4OTczZmE1MGUyNDRiYmVmOTU5M2EzIiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.rVU-FUHAh9wlE1tFt-uxct0j_DSzaa6Nf_9csvvitqmtUXlSQrAgOJ2wpXm_f4x1Iy6TGfT77wYUGZRaDwK1AA', true, true, '');
INSERT INTO public.challenges VALUES ('ffakyepe57l7cuco4lsvpjhw', 'golf', '2026-01-31', '{"queens_on_kings":false,"wrap":false}', '{"seed":"4254f83dcfd484da0d12eff1b78b4d0b"}', 51, 'golf', 1769767200000, NULL, 'eyJhbGciOiJFZERTQSIsImtpZCI6Ik1lem4yOThTRXNRaG5BRHAycEFldnBfaWtKRktvRThBeEE1Z1FxckphVVUiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoiZ29sZiIsImNoYWxsZW5nZV9pZCI6ImZmYWt5ZXBlNTdsN2N1Y280bHN2cGpodyIsImRhdGUiOiIyMDI2LTAxLTMxIiwidmFyaWFudCI6ImdvbGYiLCJvcHRpb25zIjp7InF1ZWVuc19vbl9raW5ncyI6ZmFsc2UsIndyYXAiOmZhbHNlfSwiY29tbWl0bWVudCI6ImM2NDAyZTYzYzNiMDA1Y2I1YTZmNjIwYmIzZDg2YjE0NzIyYjBiN2U1ZTQ5YTg3MjUzNDJjOGIxMzMwZWExZDgiLCJkZWFsdF9ieSI6InNlcnZlciIsIm9wZW5zX2F0IjoiMjAyNi0wMS0zMFQxMDowMDowMC4wMDBaIiwiY2xvc2VzX2F0IjoiMjAyNi0wMi0wMVQxMjowMDowMC4wMDBaIiwicGxhY2VfZXhwaXJlZCI6dHJ1ZSwiaXNzdWVkX2F0IjoiMjAyNi0wMi0wM1QwMDowMDowMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiJjMDM0YzUxM2MzNDU1MDU1ZGQ5OTljZmVlOWQwNWU5OTdkYjcxYmRhYzM5MTc3NjA0NTlmN2RkY2Q5MmRiMGQ5IiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.d3o3iGGFFSG3zLDCHUnks4z_iM-7SzMT3iLfWOTS0fMl_OCSbZToBUXj5fwHjg4-kxhZGhlDevscER5KszpnDg', false, true, '');
INSERT INTO public.checked_attempts VALUES ('qy7ozw3qahetzzfv44jncusm', 'mkrtyseypo4ttzddeio7ot7h', 'dc4087990c16add00bd24e939a94f91d614d181346178834093ba224e95fb109');
INSERT INTO public.checked_attempts VALUES ('56vahiquscnmvjmvbzuc5ojx', 'zihj4hkynkynh5sl4ldmavrr', '05dc95755377ccfb4b90fc91373f3ad23a4c790ebd9ac52c70e2762897d58ea3');
INSERT INTO public.checked_attempts VALUES ('ffakyepe57l7cuco4lsvpjhw', 'erjw5ojf5tzndouexjtg6mlt', '2130af5d28d82bc68ef65a8db7e259e13c8b180736f0dbdb5116ccce7052d6d3');
INSERT INTO public.database_identity VALUES ('7726182641117562452 1 16900', NULL);
INSERT INTO public.entries VALUES ('khfw433zpklyqzcssrszjrnw', 1, 1769851804000, 'draw', 'fb84168bb70c27ce3472ecf405e749baf930d68a37abde789dd6c725c4bdc203');
INSERT INTO public.entries VALUES ('khfw433zpklyqzcssrszjrnw', 2, 1769851804000, '2H-waste', '449b906fc24a57bcd279c9c177beb145dbbda087201c7f77da44c8bb4c215a64');
INSERT INTO public.entries VALUES ('khfw433zpklyqzcssrszjrnw', 3, 1769851804000, 'undo', 'ff46de7c4d84f3a5955813de948ec15948c0e64aed64f692d21f3bee0d75aaf7');
INSERT INTO public.entries VALUES ('khfw433zpklyqzcssrszjrnw', 4, 1769851804000, 'resign', 'db5bcea44838d1b3b6fe5eb46e7009b41ab6730e7980fda3779020b381e4367d');
INSERT INTO public.entries VALUES ('vry5k4b4fd65qaobqr7vbawb', 1, 1769851804000, 'draw', '2d1204a912ba8374249ab67842cb267b8fa40aa73a5921b9530a15d73ef596c0');
INSERT INTO public.entries VALUES ('vry5k4b4fd65qaobqr7vbawb', 2, 1769851804000, '2H-waste', '775bafc22355b5d8594f2913a422d5632d25d1f4024156f9f9de25b197f78e0f');
INSERT INTO public.entries VALUES ('vry5k4b4fd65qaobqr7vbawb', 3, 1769851804000, 'undo', 'fcdc6c27125c2b6e1c8a780df59004b6b912a719317f39e8605c0d8cb0de7191');
INSERT INTO public.entries VALUES ('vry5k4b4fd65qaobqr7vbawb', 4, 1769851804000, 'resign', 'fea2b29a018752e1a13603e635874d3e6c3c1641ac8179776c85b1ab1c9fc538');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 1, 1769851930000, '8C-waste', '5ccc44f995c78188f2fedbd2adfd53a5e3fa79af5ec3f66c281e8a7801360827');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 2, 1769851930000, '9S-waste', 'ea8b067fa456699804ef28233518adb422217b8604e1fc45e316178e99cb4d87');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 3, 1769851930000, 'draw', 'dd3f74ec104bc91a0e4f0ab62f86238dc46b683471d66e85ac61ccdc68f35cec');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 4, 1769851930000, 'draw', '41a754af13429877663d72a974699b7e9f05b9943abf7b8ba17d2be3118b1575');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 5, 1769851930000, '2S-waste', '07d308239dc84f912db2c66625922a243f4d0db4d06b80378249f51f94cb4ad3');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 6, 1769851930000, '3C-waste', 'fb65ec301cab26737fbb682e008f18d686c7c8cdd26efd4b9f27801000498f14');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 7, 1769851930000, '4D-waste', 'e30b45b9aff1e437a98d67b62b3479307e043bb9d32e0efee256b4aa926d933d');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 8, 1769851930000, '5D-waste', 'e2b7c556e8bb3bac68442eea3c96e872d27db85813762a3e58ceb3e5dbf771d3');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 9, 1769851930000, '4C-waste', 'f9a8e0279ab129ea82ee66e92f1b43ee143aebf7cb2da419c19c708bbc4598a4');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 10, 1769851930000, '5S-waste', '8c30b1bfa0b641eaec898831e62d10e1587cc887860bcb006b91a49bfd255dbb');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 11, 1769851930000, 'draw', '87e84034ccee0d199949ad1ea5f9ed12e217e4efae83f30589205cbe8bfa9d60');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 12, 1769851930000, 'draw', '858960414ea4273bd33dd806d2ab98a079cc5b74fdbfed6491efd6c0510390ad');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 13, 1769851930000, 'draw', '63c92a997b654c46120b9fb2b8b39a33323e3a274cea9ab03ec01abe8eb12ad2');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 14, 1769851930000, 'draw', 'a78375485ebaa2fbebf83515da84b89bbe8d7bd28aa2a5abdd2ad11ab6cbadb4');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 15, 1769851930000, 'draw', '9108b756548944977c47ad5e581c8ef43e53559ae758a86f04bbeefc8d3f9d53');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 16, 1769851930000, 'JS-waste', 'c3a557473ce091b3d12793c52be9922975b768edcd0bf3bade5030e115c277f1');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 17, 1769851930000, 'QS-waste', '72bdbff2d06377a274b874f9bb9143834bd1a67650cba88b1496007e6a6d7be6');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 18, 1769851930000, 'KH-waste', 'd2445ae84536b2ea4bf452aefe2bcf0b2453bcac33d19d0e4c0e5c836625a287');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 19, 1769851930000, 'draw', 'cabc462547d9dedd5c13acd058907a163d8f0312499d867e465c9ca410947e6b');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 20, 1769851930000, 'QC-waste', '04747940992b5f140e4b451d42acaa231d1c3d7233118cc8bc286cad001e95ce');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 21, 1769851930000, 'KD-waste', 'f000cb0ea18607facdb3144534d96c6b546b00b9823fc84bf1219803c22512e1');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 22, 1769851930000, 'draw', '385158ca9df58f18b0c55f330c38f10b07f19ad1d7153f3ac63615a4d0e2ea6e');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 23, 1769851930000, 'draw', 'f1846efd239baf159ac0ae6996e6a11310c6ae9027fd51a2551d624cbb4495a8');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 24, 1769851930000, '2C-waste', 'e6a6ddfc6b6350bb41f4fa63ef937cc156a8b8fac55bc138bae7b685cb9ab891');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 25, 1769851930000, 'draw', '10ed5e7109831918aad19d65468089780496ba34ef1bfb7aa287d3bf26e2c0d0');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 26, 1769851930000, 'draw', '2223fedfd44203e5918f047e2f64ddd614897475c8b2e5dfa50e0740c8051576');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 27, 1769851930000, 'draw', '9fa7771f39794a5fc86c0879ce6b7b962ee604a4e98b7f456e010ca107572c74');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 28, 1769851930000, 'draw', 'f92da2c7b532754ad989117d826933d2d2813f22c1232fd9f3d51f667c031365');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 29, 1769851930000, '8D-waste', '2e897813e576221db08e4062be8be869dd8b9315b5b507c565c226c8d2698c1a');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 30, 1769851930000, '9D-waste', '9530fc92d6f819f1c4816782690d05fc5424977fe8db927bc377204cafde7cb0');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 31, 1769851930000, '8S-waste', '2062797083aa09ed78368a789a9a6e050208a59fe388b803f97a6f3e1392efdf');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 32, 1769851930000, 'draw', '12ec542c24f6b9d1b98a7c89d033f9afe709fbdad8a5abd0dd4f2681c9474424');
INSERT INTO public.entries VALUES ('erjw5ojf5tzndouexjtg6mlt', 33, 1769851930000, 'draw', '2130af5d28d82bc68ef65a8db7e259e13c8b180736f0dbdb5116ccce7052d6d3');
INSERT INTO public.entries VALUES ('mkrtyseypo4ttzddeio7ot7h', 1, 1769765400000, 'draw', '85fef9e21411b241721a31534e17c3747f9a43565a7d4974aaa63b0291d33192');
INSERT INTO public.entries VALUES ('mkrtyseypo4ttzddeio7ot7h', 2, 1769765400000, '2H-waste', '74b839a001e570a9dd96351a32a95a07e58252bd691aef0b88bc4652a7bdc983');
INSERT INTO public.entries VALUES ('mkrtyseypo4ttzddeio7ot7h', 3, 1769765400000, 'resign', 'dc4087990c16add00bd24e939a94f91d614d181346178834093ba224e95fb109');
INSERT INTO public.entries VALUES ('zihj4hkynkynh5sl4ldmavrr', 1, 1769765400000, 'draw', 'f8874fb6ab6272e13e4b7ef35f6a7454adba4050e4d62e1fc02aff3ff049fb9a');
INSERT INTO public.entries VALUES ('zihj4hkynkynh5sl4ldmavrr', 2, 1769817600000, 'expire', '05dc95755377ccfb4b90fc91373f3ad23a4c790ebd9ac52c70e2762897d58ea3');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 1, 1769852025000, '9S-waste', '19c23fda034731f1f1bee7e9576ff4d9fe72f49dbfbb38c72a02c4c756e4bfd6');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 2, 1769852025000, 'draw', 'a26288ee91444780cb5a2c29b16fbd30835b878ac247012767d19758f5565b73');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 3, 1769852025000, 'draw', '4f26305dd5649a6f843492db049c17c5ebd6f44134ff255a2c590e55d068b229');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 4, 1769852025000, 'AH-waste', 'cf444a2ebd24c1231ff3c646d1bd4a537c33eaa05ff844c2cb5d92bf28c4314d');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 5, 1769852025000, '2C-waste', '5afc538c5c43a9d8e5b150515e1691afb710d616b288b8e0b3e9c345e5dbb507');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 6, 1769852025000, '3S-waste', '3fbb5f076a4d368d13628804359df8fe15bf18d17ce32668cf7b077877b8ccb3');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 7, 1769852025000, '4D-waste', 'a9eebfc2b55d5e4c26f60e3e00f9d5b31cca1eecca26cb00e4ef0ed88df62515');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 8, 1769852025000, '5D-waste', '91176e85ac596aa4d2653cbfca3a6bdbc03956d3027d451b5db96ef2a75ceff4');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 9, 1769852025000, '6D-waste', '9c12eee218956e0eff3d7ce74057c54611358ded3cdef136f8a2ab5ead904848');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 10, 1769852025000, '5H-waste', '0993d7e202ac4107b291cfd92bb7d61e1527513bab733a30228fad4ef52da84c');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 11, 1769852025000, 'draw', '91e5ddf11cf6a5d8a4dc7b21959a43cf3357f4514517c08c701a992cc89339ed');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 12, 1769852025000, 'KD-waste', '2d85662634d4a597478a32ef60eb4755450509d2dcebd9a79c3a1eef652e54b4');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 13, 1769852025000, 'draw', '782b2c93522f867996b0b3f949a5d90e3e843fcfed6874269a4f352fcc8cb47c');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 14, 1769852025000, 'draw', 'd4f84b1d1e5aec823dc325daf54353a044a05f3c4e88c7c928f1bcc054c5b5cb');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 15, 1769852025000, 'draw', '7cfddbe69dbc94246549684bd8869eb11688c16b2b51535612dc9bb0c87eec65');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 16, 1769852025000, '7C-waste', '75089175e73dc4580cbcbf0656f3e1c631e6cfd9b6b98e840d4fdd07f2cb1af0');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 17, 1769852025000, '8H-waste', 'c4520c8dad27d494b2748886b3b588612ba566c7f5c8147da65554c5361beb24');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 18, 1769852025000, '9H-waste', 'a9e08dbe596e5389c3897486e96973f51d4c0dd67fc52734f00d260869a16b9a');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 19, 1769852025000, '8S-waste', 'f088bd5c83ca5d0480196d3c2cbc83c80d7df808689b549512eabc8b133ada0b');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 20, 1769852025000, '9C-waste', '6cd93be9694834ed5e5ec9ba8735c3865246757794f9b768518250aafce011d4');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 21, 1769852025000, 'draw', '5d5562d0266b496403057330f4b2e733d294cde34fffb90c5a254a852b3b4654');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 22, 1769852025000, 'AC-waste', '1b20668632903c26bd034db2762c8538d7e71da4f9c838a11656638abb939945');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 23, 1769852025000, '2D-waste', '88a460494360b299870cd41a7c286135994eb7ac061bdd93bd17b6b665f28223');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 24, 1769852025000, '3D-waste', '8a2a4c2f3ec3f829d3253755a4a7d9011e1ea047ed3392adcd368d76ec79f96e');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 25, 1769852025000, '4C-waste', '93ce8d1b4d14b09a48fd1936775f9c1c77b5b572943ff446951c5dc61fa4a02e');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 26, 1769852025000, '3C-waste', 'ec50d9797e92fc807cd954b3357fa05e9981ccf7e9782044158c8f61fadd3fa3');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 27, 1769852025000, '4H-waste', '8ef8e76613a4d38f663f86c884e4122fcec451a9e0497fb5e180ae8ee86ad6d2');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 28, 1769852025000, '3H-waste', '673b8a145a8ff7fb7b548cf9747db635e181ab36be1bbc9021ebb1254d8cbfe7');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 29, 1769852025000, 'draw', '3065aa482685e4be73f4eb7f1b0220ad59c52408c953c1aa3711a581e45b1c1a');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 30, 1769852025000, 'draw', '1329b9cccc8dbe134e662f99692d0e42eb1413e5bb177f4b0f414b60fa346330');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 31, 1769852025000, 'draw', '49fce4f26e3dba7252d62f391c51975cd19f831e8caa32981eb3f7190cbd32e0');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 32, 1769852025000, '8C-waste', '3f4b74ac8919e4dac3dc53de981499d2620c358aaf206fd7d41bd3b9d54ba1d7');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 33, 1769852025000, 'draw', 'cb8a10cf472edd5de967d5dafd7fa67f1bcda8f7f46811da1ea11e9a4f59fa4c');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 34, 1769852025000, '5C-waste', '45a0791d50e982b7ad38e111c1d6641c4f648a63452405be5444a6968ee12c59');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 35, 1769852025000, '6S-waste', 'c98b5138d35977e10cec49fd1199ccb8189db8fb6ab2c3c0e4cec49e5ffc4e09');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 36, 1769852025000, '5S-waste', 'db9d3bddbc6b540566439e92566e63da40233ae353a54f7ff18366e5f4d6fd8c');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 37, 1769852025000, 'draw', '6ed31d5f617e8533dcb433d69c5499a29f48d845177722883b595b7af6625613');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 38, 1769852025000, 'JH-waste', '736b209e06dcbe8952fb33f0e0d476f4fa00253e926869374679c682ff32f6ae');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 39, 1769852025000, 'QH-waste', '32a84cc6c90f1e2b341c11ea78ec816787f37b2009eb65e2d306e7b11eeba1bc');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 40, 1769852025000, 'KS-waste', '1636c7596fc96b6fd2c9afac85f6a2b7c82d2bddfb789dab8857b3cd7b708c0a');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 41, 1769852025000, 'draw', '520e3c8b240c98338e02a813ad0400bd09114f1a826a1c81c0339a6b83f85c7f');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 42, 1769852025000, 'draw', 'edd11d2e93c600c52a63cefc06693673b84ad038a5ed5706b68c4ab9c8d8b16e');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 43, 1769852025000, 'draw', '4471b903b14bc18a428b0cc821dc2a0b1cfc5f201040e925e0b293683f2c202c');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 44, 1769852025000, 'draw', '546569f72b375dcf30fd33cb3fb8441e7fc1419f0362ffeb8b5ec203d22a460e');
INSERT INTO public.entries VALUES ('inltjmlyy7smv6kxejs4zgz3', 45, 1769852025000, '7D-waste', '164f5b3b56abe0c6e626af6756ea0399843bb3498e725e5c88a2234473c0ce4b');
INSERT INTO public.entries VALUES ('ccmdl5vvaluuswxq6fc6s3qs', 1, 1769852055000, 'draw', 'd01c5d5f160a1a9cf585098e6e7024069b113f403836e64a0880d46698ec657f');
INSERT INTO public.entries VALUES ('whhdxe5fxhgucxg5tyynl6ux', 1, 1769852055000, 'draw', '8b6deb98ff7283dc805f9012e64aa7d8ab4e8991912a263e738c64023f9e5415');
INSERT INTO public.entries VALUES ('ccmdl5vvaluuswxq6fc6s3qs', 2, 1769852055000, 'resign', '26a471032589c5dd6baf18b48bbfa1e460ad5ea88eeb12aefcce6bd8aebb2188');
INSERT INTO public.entries VALUES ('whhdxe5fxhgucxg5tyynl6ux', 2, 1769852055000, 'resign', '71a683a2526562a32b865f2c3bf5ff23246e1fff152a036e0f210198cc9a8584');
INSERT INTO public.entries VALUES ('q7uomkifudnzs4b27yjp4fv5', 1, 1769852115000, 'draw', 'cb8770d64fb06e7a99fcd1808c8c0ad18366edddaf6e0b45315d7359849cab1f');
INSERT INTO public.entries VALUES ('m4laec5gjiuwetzfeazxsxho', 1, 1769852115000, 'draw', '1a5f66559e866d80a80fe4b151f6f6801e498c8d411c8e305fa6bcc4cab0ccff');
INSERT INTO public.entries VALUES ('q7uomkifudnzs4b27yjp4fv5', 2, 1769852115000, 'resign', '7e644c65ecc4281d55a7bcedffd39f0e9e90ab5471c4f651534a1c728599a440');
INSERT INTO public.entries VALUES ('m4laec5gjiuwetzfeazxsxho', 2, 1769852115000, 'resign', '6445958bd0e8a018a45c32c6cc661a67ade5a42ef6a4ef033c845827b5333523');
INSERT INTO public.entries VALUES ('jgsib66yvuthk552cd76jyju', 1, 1769852175000, 'draw', 'edbb7ca813d98a61562b42b273bcc0df60241a94afd7427e6e9933b669d2b708');
INSERT INTO public.entries VALUES ('wz5ycusymwika6mvhjasbx3w', 1, 1769852175000, 'draw', 'b2dd4db5a0c8c8ff094b211d8fe268c0304ed2dcdbaa8192dafb70ae0753409e');
INSERT INTO public.entries VALUES ('jgsib66yvuthk552cd76jyju', 2, 1769852175000, 'resign', 'fe0c8f8ab5780f1740894baf0547fc5680f3abbb891f8395cf20af1e9b352af4');
INSERT INTO public.entries VALUES ('wz5ycusymwika6mvhjasbx3w', 2, 1769852175000, 'resign', '6353c73cd2653ea84501181e4872386a15a1e0bb1b6c7ccb67471a08d2a26c3d');
INSERT INTO public.entries VALUES ('6b7ssfseys72oj3j46yfnrza', 1, 1769852235000, 'draw', 'ae6377974b1fa1f4c1f9af596296ab14e720d447ddae47caaa2b010211f2b621');
INSERT INTO public.entries VALUES ('mcwujrm6owg4fugk56riydsn', 1, 1769852235000, 'draw', '9ec255ce135bcff72b935523eaf87677e47f137a25415cfb8b9863d22365b36b');
INSERT INTO public.entries VALUES ('6b7ssfseys72oj3j46yfnrza', 2, 1769852235000, 'resign', '08a2ff04e5bdc8c1dd9e336ffa90e290cb913fad28d83b2e3242a9a9037f3623');
INSERT INTO public.entries VALUES ('mcwujrm6owg4fugk56riydsn', 2, 1769852235000, 'resign', '6ddb1308ab6fbd70e3cbb42ff1217f58842e6a21adcf6bfcfd33b96c4c3a1a89');
INSERT INTO public.entries VALUES ('efn3ajwsjh3pxunkjce3qxdu', 1, 1769852295000, 'draw', '2fe033e892e5ef772c85feb9241030fb33da027aaaa3becddd3b458deb2a110e');
INSERT INTO public.entries VALUES ('k7jiqttsaunjacwidsqy6n62', 1, 1769852295000, 'draw', '94f241be31b433e782b856d30d7daa2113ec9d16e011e2053cffa290df47daba');
INSERT INTO public.entries VALUES ('efn3ajwsjh3pxunkjce3qxdu', 2, 1769852295000, 'resign', '303d7d42db03ddb598f3e4f0a942c4867c0e7d011ddda3ff117aeebd74e6635e');
INSERT INTO public.entries VALUES ('k7jiqttsaunjacwidsqy6n62', 2, 1769852295000, 'resign', 'bf7ff44710d3710d0d9d776b1c9eb20b895cbfb55a78e6423f74e4bfe6f48004');
INSERT INTO public.entries VALUES ('antyue62acbjgm4xptmomdco', 1, 1769852310000, 'resign', 'e9acc9c1040c30398aa367dc72754e1a2d059f339fd9afdd6c7af42e5960d595');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 1, 1769852310000, '6D-t2', 'b9271f5d1027690a67e150fbd8197467cbbae82e2d0aaee155692a65cc2a7ae2');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 2, 1769852310000, 'QS-t4', '312a91686948db4c41f46e47653c54a60a7911e01dd77a001778da8d8bf57baa');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 3, 1769852310000, 'KC-t1', 'c372fc134e70573f2f5ce2585941c7d525c95a984000c556babce7540fd8e00f');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 4, 1769852310000, 'JH-t1', '5ebec24d84b56dd258efcac2a78802badb67bb0062f25f56e481c3f0a5e87258');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 5, 1769852310000, 'KS-t2', '1f1428738367a95106fdc2595c5585f15440196216855d4425aea4ec5bdf9033');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 6, 1769852310000, 'QD-t2', '6353ed0cf418d280147b86fcc3509d72fc1976239fce4e5122bee0de19b94450');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 7, 1769852310000, '3C-t6', 'd312bf9a369cfd7656497f1ec74061df054097ea58c0a969e899a729a4d40089');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 8, 1769852310000, 'TD-t2', '4bef97b76276bc15b8aba2ca19e6800d72bd257455cbe0cbba5769bf87ea5b4c');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 9, 1769852310000, '8S-t5', '1b7aba1789c690adfc6116b93ab86f431182410f7336b845b85b427a42c04976');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 10, 1769852310000, '9C-t2', '8e6b216f2c2e20954ac2b6532e62d1d3c4b00280c985628354cac2663b100f5d');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 11, 1769852310000, '4S-t6', 'cc0f034caf287f22281b72fc27374e170f17f5c7475823a60aefddb905b8369b');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 12, 1769852310000, '8D-t2', 'b53707cc57988b4db2177d6392f0b1e8ea780a8b666b79a1b96a36095440344d');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 13, 1769852310000, 'TS-t3', '8a7191107e8cccace581bc1ce8a6c9912751c7666ab1ef57adb3471ca9492f15');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 14, 1769852310000, '9D-t3', '53db53761c8da99b56e6d206c49ae54e51062564dd050d89c68a9e3370855559');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 15, 1769852310000, 'KD-t4', '4629bd09cfdca480fe9113bf4b8fe36bcd055e80f3aafff6dcea8cdf0ee221e8');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 16, 1769852310000, '3H-t6', '7e659911e43caa63e0a4913f8826962fc69a97ab33a78f47c39f81ae84d925ba');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 17, 1769852310000, '2H-fh', 'b2ad85254cfd01f00f5eb28b8a432ff0def21e51d06f42d90fea7a6a30c7f774');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 18, 1769852310000, 'JS-t2', '832c2e3ec959172811024acb508681bbd5f1d1e1ee2760f637849b9441658360');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 19, 1769852310000, '3H-fh', '6a157695fd2e64b9040db9f4cc66c5333572f3f2aa7f63352b6ae260c2cba9df');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 20, 1769852310000, '3D-t6', 'd8c32ed10fdf23bbaa68471dd54f57a1b6ad8052f5ca981d2873419d067481c6');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 21, 1769852310000, '3C-t4', '4b31ad930ee3cc2198d0e24c09afeb09f30de3187ca6285350c2b3c1400b49f2');
INSERT INTO public.entries VALUES ('p3qrb3n5somkvwtonn32mpu6', 22, 1769852310000, 'undo', 'f8ba540cbdd58e47ca323ab1628a0faecab9a88f94ea8c83f56b008081353e27');
INSERT INTO public.entries VALUES ('ob23eeoqzfksyz5whjcx3lcl', 1, 1769852310000, 'draw', '9ae75de974d362bfd07bfbbf6472bbd85cbec8c2739077826a83443f9d481cf6');
INSERT INTO public.entries VALUES ('ob23eeoqzfksyz5whjcx3lcl', 2, 1769938710000, 'expire', 'b32d3421872a820c6f02008952c3fc753f512b564e93e3711f3e2a13e0b0272d');
INSERT INTO public.erasures VALUES ('lf6e4pdavysx545p4vb62biu', '633ffe065a2b041acf02f661523fdd1184d3a59d7a9d9d9be60b3c0f434dd329', NULL);
INSERT INTO public.events VALUES ('golf', 1, 'buag4zngc4nczl5oi6zsb4lq', 'attempt.finished', 1769851930000, '{"series_id":"golf","date":"2026-01-31","game_id":"erjw5ojf5tzndouexjtg6mlt","player_id":"xb56f2vuco6srsqsueebv2ob","status":"lost","score":18,"move_count":33}');
INSERT INTO public.events VALUES ('rqni7so4qktrfgwxgsmxnjbh', 1, 'n5rax7nox4kqlgsxiamdbte4', 'attempt.finished', 1769765400000, '{"series_id":"rqni7so4qktrfgwxgsmxnjbh","date":"2026-01-30","game_id":"mkrtyseypo4ttzddeio7ot7h","player_id":"6yuuazoapqpawjbkap4lwqqr","status":"resigned","score":34,"move_count":2}');
INSERT INTO public.events VALUES ('rqni7so4qktrfgwxgsmxnjbh', 2, 'guebkpupawmuzct6iq6sywet', 'attempt.excluded', 1769765400000, '{"series_id":"rqni7so4qktrfgwxgsmxnjbh","date":"2026-01-30","game_id":"mkrtyseypo4ttzddeio7ot7h","player_id":"6yuuazoapqpawjbkap4lwqqr","by":"host"}');
INSERT INTO public.events VALUES ('rqni7so4qktrfgwxgsmxnjbh', 3, 'clib2yadmwupuu3img54j4tb', 'attempt.restored', 1769765400000, '{"series_id":"rqni7so4qktrfgwxgsmxnjbh","date":"2026-01-30","game_id":"mkrtyseypo4ttzddeio7ot7h","player_id":"6yuuazoapqpawjbkap4lwqqr","by":"host"}');
INSERT INTO public.events VALUES ('rqni7so4qktrfgwxgsmxnjbh', 4, 'iuouffmevftkw32z5rnxn5ba', 'challenge.certified', 1769851930000, '{"series_id":"rqni7so4qktrfgwxgsmxnjbh","date":"2026-01-30","certificate":"eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoicnFuaTdzbzRxa3RyZmd3eGdzbXhuamJoIiwiY2hhbGxlbmdlX2lkIjoicXk3b3p3M3FhaGV0enpmdjQ0am5jdXNtIiwiZGF0ZSI6IjIwMjYtMDEtMzAiLCJ2YXJpYW50IjoiZ29sZiIsIm9wdGlvbnMiOnsicXVlZW5zX29uX2tpbmdzIjpmYWxzZSwid3JhcCI6ZmFsc2V9LCJjb21taXRtZW50IjoiMjFlMGIxNTM5OGRlMTFiYjliMWRkYzM2ZTZlZjI3YTQ4NGIxMTI4MjUwNGUyMTA3ZWVjZDc4ZmM2OGFjZDM2MiIsImRlYWx0X2J5IjoiaG9zdCIsIm9wZW5zX2F0IjoiMjAyNi0wMS0yOVQxNzowMDowMC4wMDBaIiwiY2xvc2VzX2F0IjoiMjAyNi0wMS0zMFQxNzowMDowMC4wMDBaIiwicGxhY2VfZXhwaXJlZCI6dHJ1ZSwiaXNzdWVkX2F0IjoiMjAyNi0wMS0zMVQwOTozMjoxMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiI0MzE4ZmExZWMyZTg0YmZmYzc4YmE4YWVkZWNkYWVkZDhkZDJhNWI5ODVmMDc0YmFkZWQzMjNjMGUwNTM2NWQyIiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.mga4Mw-kn0LBrDJ_5Isd37I-AtjS42WPrTziqrkEQjqPSjwph-qsymLBEeDCmEKi1AT512NjNOxiMeu8OaL5BQ","finishers":1,"winners":[{"rank":1,"player_id":"6yuuazoapqpawjbkap4lwqqr","game_id":"mkrtyseypo4ttzddeio7ot7h","score":34}]}');
INSERT INTO public.events VALUES ('rqni7so4qktrfgwxgsmxnjbh', 5, '7m2uifi2fgski4jkelqcbbgw', 'attempt.excluded', 1769851930000, '{"series_id":"rqni7so4qktrfgwxgsmxnjbh","date":"2026-01-30","game_id":"mkrtyseypo4ttzddeio7ot7h","player_id":"6yuuazoapqpawjbkap4lwqqr","by":"host"}');
INSERT INTO public.events VALUES ('rqni7so4qktrfgwxgsmxnjbh', 6, 's4iwgs2bcfu5yhwvqd3zo4i5', 'attempt.restored', 1769851930000, '{"series_id":"rqni7so4qktrfgwxgsmxnjbh","date":"2026-01-30","game_id":"mkrtyseypo4ttzddeio7ot7h","player_id":"6yuuazoapqpawjbkap4lwqqr","by":"host"}');
INSERT INTO public.events VALUES ('j6q5pzggvfcn5uglep4tlkgz', 1, 'vrzlvwg7l227cwph4gr4sjc6', 'attempt.finished', 1769851930000, '{"series_id":"j6q5pzggvfcn5uglep4tlkgz","date":"2026-01-30","game_id":"zihj4hkynkynh5sl4ldmavrr","player_id":"6yuuazoapqpawjbkap4lwqqr","status":"expired","score":35,"move_count":1}');
INSERT INTO public.events VALUES ('j6q5pzggvfcn5uglep4tlkgz', 2, 'yider4ykfmadq6rqzhdv5jhg', 'challenge.certified', 1769851930000, '{"series_id":"j6q5pzggvfcn5uglep4tlkgz","date":"2026-01-30","certificate":"eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoiajZxNXB6Z2d2ZmNuNXVnbGVwNHRsa2d6IiwiY2hhbGxlbmdlX2lkIjoiNTZ2YWhpcXVzY25tdmptdmJ6dWM1b2p4IiwiZGF0ZSI6IjIwMjYtMDEtMzAiLCJ2YXJpYW50IjoiZ29sZiIsIm9wdGlvbnMiOnsicXVlZW5zX29uX2tpbmdzIjpmYWxzZSwid3JhcCI6ZmFsc2V9LCJjb21taXRtZW50IjoiOTE4OWYzNzc3YmEyZjQ4ODJjZWU2ZDU2NGJjZjI2ZTg5ZGYzZWNlY2NiNTA4ZjUwMzkzMmI3ODc5ODg4MmUzOSIsImRlYWx0X2J5Ijoic2VydmVyIiwib3BlbnNfYXQiOiIyMDI2LTAxLTMwVDAwOjAwOjAwLjAwMFoiLCJjbG9zZXNfYXQiOiIyMDI2LTAxLTMxVDAwOjAwOjAwLjAwMFoiLCJvd25fc2h1ZmZsZSI6dHJ1ZSwicGxhY2VfZXhwaXJlZCI6dHJ1ZSwiaXNzdWVkX2F0IjoiMjAyNi0wMS0zMVQwOTozMjoxMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiI4OGM4Y2FiYTQyNGJhNTNlZTFmNTJjOTljMDVmMTY1OTcxNTgyNGFmMTE4OTczZmE1MGUyNDRiYmVmOTU5M2EzIiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.rVU-FUHAh9wlE1tFt-uxct0j_DSzaa6Nf_9csvvitqmtUXlSQrAgOJ2wpXm_f4x1Iy6TGfT77wYUGZRaDwK1AA","finishers":1,"winners":[{"rank":1,"player_id":"6yuuazoapqpawjbkap4lwqqr","game_id":"zihj4hkynkynh5sl4ldmavrr","score":35}]}');
INSERT INTO public.events VALUES ('j6q5pzggvfcn5uglep4tlkgz', 3, 'napm6rn6munv4lsnmbom3dmj', 'table.closed', 1769851930000, '{"series_id":"j6q5pzggvfcn5uglep4tlkgz","period":"2026-01","winners":[{"rank":1,"player_id":"6yuuazoapqpawjbkap4lwqqr","total":35}]}');
INSERT INTO public.events VALUES ('j6q5pzggvfcn5uglep4tlkgz', 4, 'wkyu4wb5asknj7lshayzjdg7', 'table.closed', 1769851930000, '{"series_id":"j6q5pzggvfcn5uglep4tlkgz","period":"2026-W05","winners":[{"rank":1,"player_id":"6yuuazoapqpawjbkap4lwqqr","total":35}]}');
INSERT INTO public.events VALUES ('golf', 2, 'gabl6fqbdfmyhw6m4pwkzhz2', 'challenge.certified', 1770076800000, '{"series_id":"golf","date":"2026-01-31","certificate":"eyJhbGciOiJFZERTQSIsImtpZCI6Ik1lem4yOThTRXNRaG5BRHAycEFldnBfaWtKRktvRThBeEE1Z1FxckphVVUiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoiZ29sZiIsImNoYWxsZW5nZV9pZCI6ImZmYWt5ZXBlNTdsN2N1Y280bHN2cGpodyIsImRhdGUiOiIyMDI2LTAxLTMxIiwidmFyaWFudCI6ImdvbGYiLCJvcHRpb25zIjp7InF1ZWVuc19vbl9raW5ncyI6ZmFsc2UsIndyYXAiOmZhbHNlfSwiY29tbWl0bWVudCI6ImM2NDAyZTYzYzNiMDA1Y2I1YTZmNjIwYmIzZDg2YjE0NzIyYjBiN2U1ZTQ5YTg3MjUzNDJjOGIxMzMwZWExZDgiLCJkZWFsdF9ieSI6InNlcnZlciIsIm9wZW5zX2F0IjoiMjAyNi0wMS0zMFQxMDowMDowMC4wMDBaIiwiY2xvc2VzX2F0IjoiMjAyNi0wMi0wMVQxMjowMDowMC4wMDBaIiwicGxhY2VfZXhwaXJlZCI6dHJ1ZSwiaXNzdWVkX2F0IjoiMjAyNi0wMi0wM1QwMDowMDowMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiJjMDM0YzUxM2MzNDU1MDU1ZGQ5OTljZmVlOWQwNWU5OTdkYjcxYmRhYzM5MTc3NjA0NTlmN2RkY2Q5MmRiMGQ5IiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.d3o3iGGFFSG3zLDCHUnks4z_iM-7SzMT3iLfWOTS0fMl_OCSbZToBUXj5fwHjg4-kxhZGhlDevscER5KszpnDg","finishers":1,"winners":[{"rank":1,"player_id":"xb56f2vuco6srsqsueebv2ob","game_id":"erjw5ojf5tzndouexjtg6mlt","score":18}]}');
INSERT INTO public.events VALUES ('golf', 3, 'v2qdgy5tskae7pa5a7rmpwqy', 'table.closed', 1770076800000, '{"series_id":"golf","period":"2026-01","winners":[{"rank":1,"player_id":"xb56f2vuco6srsqsueebv2ob","total":18}]}');
INSERT INTO public.events VALUES ('golf', 4, 'fjxajqfcwhdodsuvaaeprhjb', 'table.closed', 1770076800000, '{"series_id":"golf","period":"2026-W05","winners":[{"rank":1,"player_id":"xb56f2vuco6srsqsueebv2ob","total":18}]}');
INSERT INTO public.events VALUES ('rqni7so4qktrfgwxgsmxnjbh', 7, 'i2ljea5ltep26uu7da45wt3c', 'table.closed', 1770076800000, '{"series_id":"rqni7so4qktrfgwxgsmxnjbh","period":"2026-01","winners":[{"rank":1,"player_id":"6yuuazoapqpawjbkap4lwqqr","total":34}]}');
INSERT INTO public.events VALUES ('rqni7so4qktrfgwxgsmxnjbh', 8, 'ptn3uhabujg2vh52lrnq7hcy', 'table.closed', 1770076800000, '{"series_id":"rqni7so4qktrfgwxgsmxnjbh","period":"2026-W05","winners":[{"rank":1,"player_id":"6yuuazoapqpawjbkap4lwqqr","total":34}]}');
INSERT INTO public.games VALUES ('khfw433zpklyqzcssrszjrnw', 'xb56f2vuco6srsqsueebv2ob', 'golf', '{"queens_on_kings":false,"wrap":false}', 'casual', false, NULL, NULL, NULL, NULL, 1769851800000, NULL, '{"seed":"hello"}', '21e0b15398de11bb9b1ddc36e6ef27a484b11282504e2107eecd78fc68acd362', 'resigned', 4, 1, 35, 1769851804000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H 2H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H', '[]', 'db5bcea44838d1b3b6fe5eb46e7009b41ab6730e7980fda3779020b381e4367d', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoia2hmdzQzM3pwa2x5cXpjc3Nyc3pqcm53IiwidmVyc2lvbiI6NCwiaGVhZCI6ImRiNWJjZWE0NDgzOGQxYjNiNmZlNWViNDZlNzAwOWI0MWFiNjczMGU3OTgwZmRhMzc3OTAyMGIzODFlNDM2N2QiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJhYzE1MDY0OWM4ZjIwODZlODExNzY2Mzk4Y2ZhODNhNDE2ZDVjYTYxNzUzOTYwMWYwZTJiNDUwZDdiMTAxZjcyIn0.yC7B4wELINfstfJQ3ujdrC8zpTLxARZgZp-dgGIbjbQ6yFoGsGpXeUx-4Z_b7vVaUzeZvbr_nnmKV3naIvw0Dw', false);
INSERT INTO public.games VALUES ('vry5k4b4fd65qaobqr7vbawb', 'xb56f2vuco6srsqsueebv2ob', 'golf', '{"queens_on_kings":false,"wrap":false}', 'casual', false, NULL, NULL, NULL, NULL, 1769851804000, NULL, '{"seed":"hello"}', '21e0b15398de11bb9b1ddc36e6ef27a484b11282504e2107eecd78fc68acd362', 'resigned', 4, 1, 35, 1769851804000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H 2H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H', '[]', 'fea2b29a018752e1a13603e635874d3e6c3c1641ac8179776c85b1ab1c9fc538', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoidnJ5NWs0YjRmZDY1cWFvYnFyN3ZiYXdiIiwidmVyc2lvbiI6NCwiaGVhZCI6ImZlYTJiMjlhMDE4NzUyZTFhMTM2MDNlNjM1ODc0ZDNlNmMzYzE2NDFhYzgxNzk3NzZjODViMWFiMWM5ZmM1MzgiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI2NGRmZWNiMGEzNGM2YzViMGZjOThlMGUzOGRiYTc3NDU4OTAyNWVjMDY1ZGFlNTg1ODAwNGRlNjBhNjU0MjYyIn0.3_Z5_OX-qKpu1SIlvHha-5ZqnpaO3xaOPCzb7zqisC8PB4AZmroTVSzcG3Ocbe3Ft8K9o8mMeORqruQZm1XvBg', false);
INSERT INTO public.games VALUES ('zihj4hkynkynh5sl4ldmavrr', '6yuuazoapqpawjbkap4lwqqr', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, '56vahiquscnmvjmvbzuc5ojx', NULL, NULL, NULL, 1769765400000, 1769817600000, '{"reshuffled":{"seed":"a9d58772e0b0c9c9892bf9127267f7fe","salt":"6yuuazoapqpawjbkap4lwqqr:5f1c9e0a7b3d4c68a2e4f6081b3d5f79"}}', '1ce97ed7da4d2158cecc778f4b85ec38df474aef057db07ebe9116c2f86028ec', 'expired', 2, 1, 35, 1769817600000, 't1::7H JC AC QS TH/t2::3S 8C 2H 7C 5C/t3::KH 4D 6C 6D 9H/t4::KC QH 4C KS 9S/t5::2D 9C QD 9D 6S/t6::2C AS TC JS 5S/t7::7S JH 4S 3H 4H/stock:JD AH AD KD QC TS 6H 3C 7D TD 8S 5H 8D 2S 3D:/waste::5D 8H', '[]', '05dc95755377ccfb4b90fc91373f3ad23a4c790ebd9ac52c70e2762897d58ea3', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoiemloajRoa3lua3luaDVzbDRsZG1hdnJyIiwidmVyc2lvbiI6MiwiaGVhZCI6IjA1ZGM5NTc1NTM3N2NjZmI0YjkwZmM5MTM3M2YzYWQyM2E0Yzc5MGViZDlhYzUyYzcwZTI3NjI4OTdkNThlYTMiLCJzdGF0dXMiOiJleHBpcmVkIiwic2NvcmUiOjM1LCJzdGF0ZSI6IjgwMjA3NGUzMTdhYWJlYjZiMTQ0MWM5NjllYzZjODY3OTYzNThhNDNjODA3NjYyNTlmMmQ5MzczZWIxMThkYzkifQ.gWokdk0dKHR9DnwQeHNBf-2l9WdifV1zCt1xqqW4-1oIAXd6cjjQp0ec9RCHkkQT4GtTxUvUwLQUDJ7ZVpBSDA', false);
INSERT INTO public.games VALUES ('mkrtyseypo4ttzddeio7ot7h', '6yuuazoapqpawjbkap4lwqqr', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, 'qy7ozw3qahetzzfv44jncusm', NULL, NULL, NULL, 1769765400000, 1769792400000, '{"seed":"hello"}', '21e0b15398de11bb9b1ddc36e6ef27a484b11282504e2107eecd78fc68acd362', 'resigned', 3, 2, 34, 1769765400000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H 2H', '[]', 'dc4087990c16add00bd24e939a94f91d614d181346178834093ba224e95fb109', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoibWtydHlzZXlwbzR0dHpkZGVpbzdvdDdoIiwidmVyc2lvbiI6MywiaGVhZCI6ImRjNDA4Nzk5MGMxNmFkZDAwYmQyNGU5MzlhOTRmOTFkNjE0ZDE4MTM0NjE3ODgzNDA5M2JhMjI0ZTk1ZmIxMDkiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNCwic3RhdGUiOiJlNDg2ZTE5OWNiNzc3MTNkMmE1ZjhhYmUxOWZlYjE5MTFhNGVmOWQwMGVmNmMwYjE2MDc1MmU4MmEyOTM5NTI4In0.vDlJ4OMawFdcTIxojTj8-8FAs8MOyNdwukKhBq3DxEj3ccEitSq1jcUFIQ5qO03UX3ZELM1-7nJSRWy0OkSqDg', false);
INSERT INTO public.games VALUES ('erjw5ojf5tzndouexjtg6mlt', 'xb56f2vuco6srsqsueebv2ob', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', true, 'ffakyepe57l7cuco4lsvpjhw', '2026-01-31', NULL, NULL, 1769851804000, 1769947200000, '{"seed":"4254f83dcfd484da0d12eff1b78b4d0b"}', 'c6402e63c3b005cb5a6f620bb3d86b14722b0b7e5e49a8725342c8b1330ea1d8', 'lost', 33, 33, 18, 1769851930000, 't1::/t2::JH KC/t3::3H 7H 4H/t4::TD QH 7C 8H/t5::9C AS 6S 6C/t6::6D 5C 7D QD KS/t7::/stock::/waste::7S 8C 9S TH AD 2S 3C 4D 5D 4C 5S 5H AC 2D 3D TS JS QS KH JD QC KD 4S 3S 2C 2H 6H JC 9H 8D 9D 8S AH TC', '[["turn",["TC"],"stock","waste"]]', '2130af5d28d82bc68ef65a8db7e259e13c8b180736f0dbdb5116ccce7052d6d3', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoiZXJqdzVvamY1dHpuZG91ZXhqdGc2bWx0IiwidmVyc2lvbiI6MzMsImhlYWQiOiIyMTMwYWY1ZDI4ZDgyYmM2OGVmNjVhOGRiN2UyNTllMTNjOGIxODA3MzZmMGRiZGI1MTE2Y2NjZTcwNTJkNmQzIiwic3RhdHVzIjoibG9zdCIsInNjb3JlIjoxOCwic3RhdGUiOiIwMDA2YTI2MTlmY2M4OTQ1YjZhMWFjZTVmNWEyOGZkNDZkZDkwNTkyMjdkMDg0NDg3MmUzYTAwNmNjNjg3N2QwIn0.lroep0HglZT63SkO6WVA9L9NcoASe_Ch3A-16RnNsUuSDqOwvhh5FKcziXnr1Qa_OiGMmkwgJ2KvXTiEyoJSBg', false);
INSERT INTO public.games VALUES ('inltjmlyy7smv6kxejs4zgz3', 'xb56f2vuco6srsqsueebv2ob', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'ie6h3lannrnoljbccromcrzi', 1, 1769851930000, 1769852530000, '{"seed":"0d64ee46a92d501a09321f16bd81db50"}', 'be3e34e77fba99d32e9d860ea00ef1b9bc64bfe73b58fa547bc484f9eaad5bbe', 'lost', 45, 45, 6, 1769852025000, 't1::/t2::/t3::/t4::/t5::AD KH TS/t6::JD JC AS/t7::/stock::/waste::TD 9S QD 2S AH 2C 3S 4D 5D 6D 5H QS KD JS TC 6C 7C 8H 9H 8S 9C 2H AC 2D 3D 4C 3C 4H 3H KC 6H 9D 8C 4S 5C 6S 5S TH JH QH KS 7H QC 7S 8D 7D', '[["move",["7D"],"t4","waste"]]', '164f5b3b56abe0c6e626af6756ea0399843bb3498e725e5c88a2234473c0ce4b', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoiaW5sdGptbHl5N3NtdjZreGVqczR6Z3ozIiwidmVyc2lvbiI6NDUsImhlYWQiOiIxNjRmNWIzYjU2YWJlMGM2ZTYyNmFmNjc1NmVhMDM5OTg0M2JiMzQ5OGU3MjVlNWM4OGEyMjM0NDczYzBjZTRiIiwic3RhdHVzIjoibG9zdCIsInNjb3JlIjo2LCJzdGF0ZSI6ImVmMTJlMTA4MTNlY2Y4NjdhYTY3YjkxNTI3M2E3NmQ1YWQ1NGM2MTdiN2ZjODg1MzFiM2M2MDdmY2Q3MzUxYzQifQ.7go7IdNZf3DBA1DhzX3nLOD-r-aMbqF3Qen1NoYypbKiRRVVq66lj6wVYzkcpVoErKApovgo_rKZHesWXfFZBA', false);
INSERT INTO public.games VALUES ('ccmdl5vvaluuswxq6fc6s3qs', 'vni3lafr55jnjw67amf4iolr', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'ajefuguvas74lxbejgs2lvop', 1, 1769852055000, 1769852355000, '{"seed":"0cc11822225fbe544286eecd2fb55d63"}', '9243689750d33957acd41bc7dc33d47c63df01976ff99e30730a379b12a267de', 'resigned', 2, 1, 35, 1769852055000, 't1::6C 7H 6H TC 5D/t2::9H 4C AD 8H AS/t3::6S TH 3C 4D JC/t4::JS QS QC 9S 2S/t5::KC 5S 7D KD QH/t6::8C 4H 2C 2D AC/t7::2H KS 5C 3S AH/stock:7S 4S 9D TD 5H JH TS 9C 7C QD 8D 6D JD KH 3H:/waste::8S 3D', '[]', '26a471032589c5dd6baf18b48bbfa1e460ad5ea88eeb12aefcce6bd8aebb2188', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoiY2NtZGw1dnZhbHV1c3d4cTZmYzZzM3FzIiwidmVyc2lvbiI6MiwiaGVhZCI6IjI2YTQ3MTAzMjU4OWM1ZGQ2YmFmMThiNDhiYmZhMWU0NjBhZDVlYTg4ZWViMTJhZWZjY2U2YmQ4YWViYjIxODgiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI2MmQ4M2M2NmExZDQ1NzIxNDEwZTIwMzdjZTY4MTAyM2I1MzQ1MDdjYTJiMjY5NjdjYWZjMDNjMDFiYmNmNTIyIn0.a1-xpNUST9-ECV6_NYrmbiyDJchnDy36w13ANID4EUtIqUolten6Sl94ChyzayTq9oo0W9tROJRJP5D3YdKDBw', false);
INSERT INTO public.games VALUES ('whhdxe5fxhgucxg5tyynl6ux', 'xb56f2vuco6srsqsueebv2ob', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'ajefuguvas74lxbejgs2lvop', 1, 1769852055000, 1769852355000, '{"seed":"0cc11822225fbe544286eecd2fb55d63"}', '9243689750d33957acd41bc7dc33d47c63df01976ff99e30730a379b12a267de', 'resigned', 2, 1, 35, 1769852055000, 't1::6C 7H 6H TC 5D/t2::9H 4C AD 8H AS/t3::6S TH 3C 4D JC/t4::JS QS QC 9S 2S/t5::KC 5S 7D KD QH/t6::8C 4H 2C 2D AC/t7::2H KS 5C 3S AH/stock:7S 4S 9D TD 5H JH TS 9C 7C QD 8D 6D JD KH 3H:/waste::8S 3D', '[]', '71a683a2526562a32b865f2c3bf5ff23246e1fff152a036e0f210198cc9a8584', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoid2hoZHhlNWZ4aGd1Y3hnNXR5eW5sNnV4IiwidmVyc2lvbiI6MiwiaGVhZCI6IjcxYTY4M2EyNTI2NTYyYTMyYjg2NWYyYzNiZjVmZjIzMjQ2ZTFmZmYxNTJhMDM2ZTBmMjEwMTk4Y2M5YTg1ODQiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI2OWFmZGY4Yzk0YzdmMzVmM2EzM2JkOGEyZjQ4NDhjOTgyYWNhNjRlNjNhMGFkNzY0MDhmNzFlOTgwODQyMDgxIn0.DeWB-9Efa6fJ9zOv3TnKLXd_3kZbKNXWIv8VUgVMMiduS2BjmSjmHZleHL5l5rehSi3IpAydR1Wmme-EZI9IAg', false);
INSERT INTO public.games VALUES ('q7uomkifudnzs4b27yjp4fv5', 'unpw44rzrohnuonjucgfggbl', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'tjwtev6dkfbus7fq437vhjks', 1, 1769852115000, 1769852415000, '{"seed":"308cc2e99b9dbcbebddbc08defd0f218"}', 'e190af7cc3e33b9f67d61d48bae3d8af8469d53e0ceaaa2dc55768b090b36821', 'resigned', 2, 1, 35, 1769852115000, 't1::TD 5S JD 7D QD/t2::6S JC KH AS 3C/t3::8S 7C 5C 2C 2S/t4::5H 4C 4D 5D 9D/t5::6H 3D 4H 8C JS/t6::6C 8H QH TC AD/t7::AH 8D KC 3S 7H/stock:9H QS KD AC JH 9S KS 6D 7S 4S 3H 9C 2D 2H QC:/waste::TH TS', '[]', '7e644c65ecc4281d55a7bcedffd39f0e9e90ab5471c4f651534a1c728599a440', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoicTd1b21raWZ1ZG56czRiMjd5anA0ZnY1IiwidmVyc2lvbiI6MiwiaGVhZCI6IjdlNjQ0YzY1ZWNjNDI4MWQ1NWE3YmNlZGZmZDM5ZjBlOWU5MGFiNTQ3MWM0ZjY1MTUzNGExYzcyODU5OWE0NDAiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI1YjczN2U3NThmMWY5OTAwYjMxNDdlOTk4YWVlYTJjODg4MWIxMDVlZjY0YmVkNTk3YzIzZWU0NGZiOWRmZTg4In0.sw84TOlOtk21XurnSDSzlkP3zcg5RcuScX5FaITi8QnT2mqzyKH7er0UM0cFxybXCtarXllgh00JyJZE2oIgBw', false);
INSERT INTO public.games VALUES ('m4laec5gjiuwetzfeazxsxho', 'xb56f2vuco6srsqsueebv2ob', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'tjwtev6dkfbus7fq437vhjks', 1, 1769852115000, 1769852415000, '{"seed":"308cc2e99b9dbcbebddbc08defd0f218"}', 'e190af7cc3e33b9f67d61d48bae3d8af8469d53e0ceaaa2dc55768b090b36821', 'resigned', 2, 1, 35, 1769852115000, 't1::TD 5S JD 7D QD/t2::6S JC KH AS 3C/t3::8S 7C 5C 2C 2S/t4::5H 4C 4D 5D 9D/t5::6H 3D 4H 8C JS/t6::6C 8H QH TC AD/t7::AH 8D KC 3S 7H/stock:9H QS KD AC JH 9S KS 6D 7S 4S 3H 9C 2D 2H QC:/waste::TH TS', '[]', '6445958bd0e8a018a45c32c6cc661a67ade5a42ef6a4ef033c845827b5333523', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoibTRsYWVjNWdqaXV3ZXR6ZmVhenhzeGhvIiwidmVyc2lvbiI6MiwiaGVhZCI6IjY0NDU5NThiZDBlOGEwMThhNDVjMzJjNmNjNjYxYTY3YWRlNWE0MmVmNmE0ZWYwMzNjODQ1ODI3YjUzMzM1MjMiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJlOGJiZDcwNjUyMjU2Y2MxZGJhYmVmYTg5MzgwOWY1OThlMTk0ZDdlMTg5Yzc4MjU0YTZiYjI3ODAyMjcxN2M2In0.VMxBSHNm_GPFg9aP9tDK2aGGZEGYPguTOCPIHFJilbmHB4Lao4jXH3CUXBFMAhQgmISF0-nyPQ2IaH8h9O5FDw', false);
INSERT INTO public.games VALUES ('jgsib66yvuthk552cd76jyju', 'fctoyctu4yhcgltepyv4ymth', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'zzxxyplq6enzbwfl2mrh7apx', 1, 1769852175000, 1769852475000, '{"seed":"fc062a1a2cecb5f4124935a5025890e6"}', 'ce7a652f8904c07953dbd665674850a528e0f8e043ea896507720f6a22eacabf', 'resigned', 2, 1, 35, 1769852175000, 't1::2C 7D 8S 9H QD/t2::AH 4S 6C 3S 5C/t3::8H 9D 2D TH QC/t4::7C 6S QS JS 7H/t5::6D 9S KD 2S QH/t6::3D TS KC 8D 2H/t7::5S 5H JD AD 5D/stock:JH 7S AS TC AC 3C KH 9C JC TD 4C 8C KS 3H 4H:/waste::4D 6H', '[]', 'fe0c8f8ab5780f1740894baf0547fc5680f3abbb891f8395cf20af1e9b352af4', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoiamdzaWI2Nnl2dXRoazU1MmNkNzZqeWp1IiwidmVyc2lvbiI6MiwiaGVhZCI6ImZlMGM4ZjhhYjU3ODBmMTc0MDg5NGJhZjA1NDdmYzU2ODBmM2FiYmI4OTFmODM5NWNmMjBhZjFlOWIzNTJhZjQiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiIyYjZkN2Q2ZWNlNjk1NGQ4ZWJkMjA3ZGE2NDQ5NzZhNjMxZTI2ZTE3ZmI0MDlmMTNlYTc2YThjNzNmOTU3Yjk3In0.Drh-94Vj66oOTeZBuvTZ87pmx7i_sldCIAPuwRiFl8n7jNknDqxy3n7Ip6O-nwTFv6Lnsc0d2fAnfwrpR4FEBQ', false);
INSERT INTO public.games VALUES ('wz5ycusymwika6mvhjasbx3w', 'xb56f2vuco6srsqsueebv2ob', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'zzxxyplq6enzbwfl2mrh7apx', 1, 1769852175000, 1769852475000, '{"seed":"fc062a1a2cecb5f4124935a5025890e6"}', 'ce7a652f8904c07953dbd665674850a528e0f8e043ea896507720f6a22eacabf', 'resigned', 2, 1, 35, 1769852175000, 't1::2C 7D 8S 9H QD/t2::AH 4S 6C 3S 5C/t3::8H 9D 2D TH QC/t4::7C 6S QS JS 7H/t5::6D 9S KD 2S QH/t6::3D TS KC 8D 2H/t7::5S 5H JD AD 5D/stock:JH 7S AS TC AC 3C KH 9C JC TD 4C 8C KS 3H 4H:/waste::4D 6H', '[]', '6353c73cd2653ea84501181e4872386a15a1e0bb1b6c7ccb67471a08d2a26c3d', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoid3o1eWN1c3ltd2lrYTZtdmhqYXNieDN3IiwidmVyc2lvbiI6MiwiaGVhZCI6IjYzNTNjNzNjZDI2NTNlYTg0NTAxMTgxZTQ4NzIzODZhMTVhMWUwYmIxYjZjN2NjYjY3NDcxYTA4ZDJhMjZjM2QiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiIyZTMwZWYwNTJhOTM4YmNjOTU0NzJkOTMxOGUxYzNkNTJhZGQyNjc4MmMwNDQ2YjRhN2QzNTBlZDMyZGJjZTYwIn0.1_Dy3V-bIjaXaV--jB3FqiNapH-nYMZcklhuyLl3NXuE-L4Du4WwCScBQe59jx_pZVs6dyaVMuso0O_upAnMBw', false);
INSERT INTO public.games VALUES ('6b7ssfseys72oj3j46yfnrza', 'd2774wmnycpwvtemlkels564', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 't5ozozszwx6okmelunspvjyj', 1, 1769852235000, 1769852535000, '{"seed":"3867b466f371ff12d288aa3b40d2107e"}', '27c64e187138a00061ac02b18599955de816248cace9889420181e5581c17fac', 'resigned', 2, 1, 35, 1769852235000, 't1::KD 5H JC 2S 6C/t2::7S AD KH 4S TH/t3::2D 2H 3S 9C 4H/t4::KC 8H 8C AC 6S/t5::TD 3D 8D AH 7H/t6::3C TS 4C 7C 6H/t7::3H 7D 9S 4D KS/stock:JH TC 2C 6D 9H JD 8S QS 5C AS QD JS 5D 5S QH:/waste::QC 9D', '[]', '08a2ff04e5bdc8c1dd9e336ffa90e290cb913fad28d83b2e3242a9a9037f3623', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoiNmI3c3Nmc2V5czcyb2ozajQ2eWZucnphIiwidmVyc2lvbiI6MiwiaGVhZCI6IjA4YTJmZjA0ZTViZGM4YzFkZDllMzM2ZmZhOTBlMjkwY2I5MTNmYWQyOGQ4M2IyZTMyNDJhOWE5MDM3ZjM2MjMiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI2OGJkNThkNzc1ZDgwNTdhZDcwZWIzY2I2OGJjY2I1YzY5OTA3YzVlZTU2MGJmYmNmNzllOGRmMTYwYjhjZTI0In0.eErwykArygx2wp6xhCRBffPQlsViJmkBfgZ0P-u_w9BzTlmoZ_5sIFVL9bxLpNlfErjS-5X3wiYexJ-GORIGDw', false);
INSERT INTO public.games VALUES ('mcwujrm6owg4fugk56riydsn', 'xb56f2vuco6srsqsueebv2ob', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 't5ozozszwx6okmelunspvjyj', 1, 1769852235000, 1769852535000, '{"seed":"3867b466f371ff12d288aa3b40d2107e"}', '27c64e187138a00061ac02b18599955de816248cace9889420181e5581c17fac', 'resigned', 2, 1, 35, 1769852235000, 't1::KD 5H JC 2S 6C/t2::7S AD KH 4S TH/t3::2D 2H 3S 9C 4H/t4::KC 8H 8C AC 6S/t5::TD 3D 8D AH 7H/t6::3C TS 4C 7C 6H/t7::3H 7D 9S 4D KS/stock:JH TC 2C 6D 9H JD 8S QS 5C AS QD JS 5D 5S QH:/waste::QC 9D', '[]', '6ddb1308ab6fbd70e3cbb42ff1217f58842e6a21adcf6bfcfd33b96c4c3a1a89', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoibWN3dWpybTZvd2c0ZnVnazU2cml5ZHNuIiwidmVyc2lvbiI6MiwiaGVhZCI6IjZkZGIxMzA4YWI2ZmJkNzBlM2NiYjQyZmYxMjE3ZjU4ODQyZTZhMjFhZGNmNmJmY2ZkMzNiOTZjNGMzYTFhODkiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJkYjcyNzUxMjA5MWQ2YTUzZTAzMzJjNzAwOTFhZjBiYzA5ZjYxNzliNWE2OGJkMmMxMDcyYWUxNDNlYWU0MjgyIn0.Zy82Uke5xuKFT-47qmq2DuiWSv4a9Kmp6jaOGtL9QHEHmpqSbTStv35R0iP79J4yzSRZhs0ORG5yiPjb0EErCg', false);
INSERT INTO public.games VALUES ('efn3ajwsjh3pxunkjce3qxdu', '7guv6dj56t5datihvlqpf4u3', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, '5stph22kfps2jy5r5xccck3r', 1, 1769852295000, 1769852595000, '{"seed":"4f41c30a41f9eb3bf327b7205f66f067"}', '7d81b512876afba50bf7e11cd38482dadf9222458630d3213adb25878689153d', 'resigned', 2, 1, 35, 1769852295000, 't1::4S AS TC 6H 5H/t2::3C 3H JH QC 6C/t3::7H 7C KC 9C 8S/t4::9H QD 5S 6S 3D/t5::8C JS TH 8H QS/t6::7D KD JC 2S KH/t7::AD 9S 4H 5C 9D/stock:6D 7S 5D 2C QH 4D TD KS TS AC 4C JD 2D 2H AH:/waste::3S 8D', '[]', '303d7d42db03ddb598f3e4f0a942c4867c0e7d011ddda3ff117aeebd74e6635e', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoiZWZuM2Fqd3NqaDNweHVua2pjZTNxeGR1IiwidmVyc2lvbiI6MiwiaGVhZCI6IjMwM2Q3ZDQyZGIwM2RkYjU5OGYzZTRmMGE5NDJjNDg2N2MwZTdkMDExZGRkYTNmZjExN2FlZWJkNzRlNjYzNWUiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJkNWYzODk3MmU3NjQ5NGRhMjMxNTU3ZTUwYTcyNjdmMWI5ZWUzMjQ3NGNjZGUyZGI2MTE3NDljOGY3Nzc0YzFmIn0.VJTTyWT_6WcK93muMM8KJu7y1Q0rzvSvrL0KUQbFtaAzZGZ1dei33gQMRZcaejboJrvsBZTj6QxR7lPm-fUMBw', false);
INSERT INTO public.games VALUES ('k7jiqttsaunjacwidsqy6n62', 'xb56f2vuco6srsqsueebv2ob', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, '5stph22kfps2jy5r5xccck3r', 1, 1769852295000, 1769852595000, '{"seed":"4f41c30a41f9eb3bf327b7205f66f067"}', '7d81b512876afba50bf7e11cd38482dadf9222458630d3213adb25878689153d', 'resigned', 2, 1, 35, 1769852295000, 't1::4S AS TC 6H 5H/t2::3C 3H JH QC 6C/t3::7H 7C KC 9C 8S/t4::9H QD 5S 6S 3D/t5::8C JS TH 8H QS/t6::7D KD JC 2S KH/t7::AD 9S 4H 5C 9D/stock:6D 7S 5D 2C QH 4D TD KS TS AC 4C JD 2D 2H AH:/waste::3S 8D', '[]', 'bf7ff44710d3710d0d9d776b1c9eb20b895cbfb55a78e6423f74e4bfe6f48004', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoiazdqaXF0dHNhdW5qYWN3aWRzcXk2bjYyIiwidmVyc2lvbiI6MiwiaGVhZCI6ImJmN2ZmNDQ3MTBkMzcxMGQwZDlkNzc2YjFjOWViMjBiODk1Y2JmYjU1YTc4ZTY0MjNmNzRlNGJmZTZmNDgwMDQiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI1OGM4YTNmZjhkZGQwNjViMTZhNTc4NzIyOTlkN2UwMjNlNDc0ODg2MjZhY2UwNThlMWRhNDViYzk0ODNjMGZjIn0.WO3E43dJlQYdpyFMEwj4L1P4c8sXNhKM8Wsi9tl3mqJKr-arcpsAjgbW6YDOxzknyzYNDNIXADaDMogMNmPpBQ', false);
INSERT INTO public.games VALUES ('antyue62acbjgm4xptmomdco', '6yuuazoapqpawjbkap4lwqqr', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'viuboufqnljbptafiitmvuxp', 1, 1769852295000, 1769852595000, '{"seed":"2983e252eb66acf21a99a1ec9d8650be"}', '0daf9b99d46f3eefd2eb471ddd276cbbac4692c7c51e074e7175067019d53509', 'resigned', 1, 0, 35, 1769852310000, 't1::AS JC 7H AH KH/t2::TH 4H TC 8H 6D/t3::JS 2H KC 2C 5H/t4::2D 5S 5D QD QC/t5::9C JD 4C KD 3D/t6::JH 8C TD 9S AC/t7::6H 6S 8S TS AD/stock:4S 9D QH 2S KS 3C QS 9H 3S 3H 7D 6C 7S 4D 5C 8D:/waste::7C', '[]', 'e9acc9c1040c30398aa367dc72754e1a2d059f339fd9afdd6c7af42e5960d595', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoiYW50eXVlNjJhY2JqZ200eHB0bW9tZGNvIiwidmVyc2lvbiI6MSwiaGVhZCI6ImU5YWNjOWMxMDQwYzMwMzk4YWEzNjdkYzcyNzU0ZTFhMmQwNTlmMzM5ZmQ5YWZkZDZjN2FmNDJlNTk2MGQ1OTUiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiIzNmE3YTZiN2IzNzU3MGJhY2MzNzc2OGFiNGYwNjExMjM3MmY3NmQ2NmY4NDJhYjBhMjBmZjZjYzdiODcxZmI3In0.XkYMIueUvu5xZhPsNa1SPMdbZ2kOUXIijzviiCmE8AWLwbOCMGyA9yHlzCCmiigCjqd1ql2hLQjWDVjrn3rcCg', false);
INSERT INTO public.games VALUES ('p3qrb3n5somkvwtonn32mpu6', 'xb56f2vuco6srsqsueebv2ob', 'yukon', '{"auto_aces":true}', 'casual', false, NULL, NULL, NULL, NULL, 1769852310000, NULL, '{"pysol":"27637"}', '4767e3a7c4ff5135ed03647d847c927d359ec574ff283b41fd4a64a51db9076d', 'playing', 22, 20, 47, 1769852310000, 't1::KC 7D QC JH JC 8C 5S 7S 6D/t2::KS QD JS TD 9C 8D/t3:7C:JD TS 9D 9S/t4::KD QS KH 4D/t5:2S QH:9H 8S/t6:4C 3S 2C 6C AC:5H 4H 3C 2D 5D 4S 3D/t7:6S 5C TC TH 8H 7H:6H/fc::/fd::AD/fh::AH 2H 3H/fs::AS', '[]', 'f8ba540cbdd58e47ca323ab1628a0faecab9a88f94ea8c83f56b008081353e27', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ild6TGh6aGN1NTRsRHBrWmhzWXRjS2VrcTJPelRuWEpiYXdTa2ZlVzc2V1UifQ.eyJnYW1lX2lkIjoicDNxcmIzbjVzb21rdnd0b25uMzJtcHU2IiwidmVyc2lvbiI6MjIsImhlYWQiOiJmOGJhNTQwY2JkZDU4ZTQ3Y2EzMjNhYjE2MjhhMGZhZWNhYjlhODhmOTRlYThjODNmNTZiMDA4MDgxMzUzZTI3Iiwic3RhdHVzIjoicGxheWluZyIsInNjb3JlIjo0Nywic3RhdGUiOiJjYmMwMWI3NWY5ZTZlNzQ1MDg3ZTQ4YTNiMjZkY2FhMjJiZDZhY2NjNmI1NzJhMmU3MmEyNzA0MTM1YmZhYTUzIn0.jJxvSywN8_fPGhI8xMUmhiDm4c2x66Vmc4PJn_qMzabjd3q8jwz8tY5_hfSlzZV6JdffZXW_yuapSy3eKsW5DQ', false);
INSERT INTO public.games VALUES ('winzmrltdhr6xtjocjrrdgcy', 'xb56f2vuco6srsqsueebv2ob', 'golf', '{"queens_on_kings":false,"wrap":false}', 'casual', false, NULL, NULL, NULL, NULL, 1769852310000, NULL, '{"layout":{"t1":["6S","2S","TC","9D","AC"],"t2":["KD","4S","QS","8H","2H"],"t3":["JD","2C","KS","5C","9H"],"t4":["6H","JH","AS","JS","9S"],"t5":["3D","QH","8D","AD","AH"],"t6":["3S","7C","7H","5D","7S"],"t7":["4H","8S","QC","TD","TH"],"stock":["QD","6C","JC","5H","6D","KH","9C","8C","4C","5S","3C","4D","KC","2D","TS","3H","7D"]}}', 'a4e8df78e141d753100ca763a05d1b87a196a534df280813003e5c6a6b8c6cab', 'playing', 0, 0, 35, 1769852310000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H 2H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS 3H:/waste::7D', '[["turn",["7D"],"stock","waste"]]', 'a95ed0fbe27ec2504efe6f78983d5c0aa914b6e41e8217709770eaadec0fd886', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ik1lem4yOThTRXNRaG5BRHAycEFldnBfaWtKRktvRThBeEE1Z1FxckphVVUifQ.eyJnYW1lX2lkIjoid2luem1ybHRkaHI2eHRqb2NqcnJkZ2N5IiwidmVyc2lvbiI6MCwiaGVhZCI6ImE5NWVkMGZiZTI3ZWMyNTA0ZWZlNmY3ODk4M2Q1YzBhYTkxNGI2ZTQxZTgyMTc3MDk3NzBlYWFkZWMwZmQ4ODYiLCJzdGF0dXMiOiJwbGF5aW5nIiwic2NvcmUiOjM1LCJzdGF0ZSI6ImEwYmYzYTRiMjk1Mjk4NzhjNDIyMDJjNGM4M2Q1YWIxYTc4NTRhMDZkNDdhZWFiMjg2YzYwNGVjYWRhNTM1NDMifQ.7E2oPrDbDB-1aCS_d7Eo3EWw05HcpaNtJrS0IlUmLKWP0LrqKjkO3_MGK2JjO7cAF_MEVOslKrzQOQzur-TTCg', false);
INSERT INTO public.games VALUES ('ob23eeoqzfksyz5whjcx3lcl', 'xb56f2vuco6srsqsueebv2ob', 'golf', '{"queens_on_kings":true,"wrap":true}', 'ranked', false, NULL, NULL, NULL, NULL, 1769852310000, 1769938710000, '{"seed":"3a7abdb250d70bb15127c754304b8018"}', '0da16e2a8005821bd8df1647ab76cb19e9b0e76d7708f2a4c4eaa9f2a6c5f50c', 'expired', 2, 1, 35, 1769938710000, 't1::5H 6S 2D 9H 9S/t2::QD AC KC KS TS/t3::5S 4H 3D QH JS/t4::5D KD 7D 4S 2S/t5::AD AS 7C 3S 7S/t6::3H 6D 9D 2C KH/t7::4D 8S 3C JC 8H/stock:5C 6C 8C QS JH 7H 2H TC 6H 4C QC 9C AH TD 8D:/waste::JD TH', '[]', 'b32d3421872a820c6f02008952c3fc753f512b564e93e3711f3e2a13e0b0272d', 'eyJhbGciOiJFZERTQSIsImtpZCI6Ik1lem4yOThTRXNRaG5BRHAycEFldnBfaWtKRktvRThBeEE1Z1FxckphVVUifQ.eyJnYW1lX2lkIjoib2IyM2Vlb3F6ZmtzeXo1d2hqY3gzbGNsIiwidmVyc2lvbiI6MiwiaGVhZCI6ImIzMmQzNDIxODcyYTgyMGM2ZjAyMDA4OTUyYzNmYzc1M2Y1MTJiNTY0ZTkzZTM3MTFmM2UyYTEzZTBiMDI3MmQiLCJzdGF0dXMiOiJleHBpcmVkIiwic2NvcmUiOjM1LCJzdGF0ZSI6ImEyMDA2ZTNmY2M4NTNhY2FlMjk0Y2U1OTJiYjllMGNlZTJlYzk0MDVlZTdiOTQxODkzZmJiMmZkZmQwMTk1MzAifQ.cikNrUfzxpLFkK5X-ajCoa5_vlcN9b4AjcvSK0-gDWngvfLhU2TXHGF-j0eX01XIAQQQFTEAsh40EJYDjtwQDQ', false);
INSERT INTO public.hints VALUES ('vry5k4b4fd65qaobqr7vbawb', 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H 2H', '["winnable",0,["AC-waste","draw","9H-waste","8H-waste","9D-waste","TC-waste","draw","AH-waste","2S-waste","AD-waste","draw","draw","5C-waste","6S-waste","7S-waste","8D-waste","9S-waste","TH-waste","JS-waste","QH-waste","KS-waste","draw","2C-waste","AS-waste","draw","draw","3D-waste","draw","draw","TD-waste","JH-waste","QC-waste","JD-waste","QS-waste","draw","draw","5D-waste","6H-waste","7H-waste","8S-waste","7C-waste","draw","4H-waste","3S-waste","4S-waste","draw","draw","draw","KD-waste"]]');
INSERT INTO public.matches VALUES ('ie6h3lannrnoljbccromcrzi', 'golf', '{"queens_on_kings":false,"wrap":false}', 1, 8, 600, true, false, 'xb56f2vuco6srsqsueebv2ob', 3, 1769851930000, 1769851930000, '[{"seed":"0d64ee46a92d501a09321f16bd81db50"}]', NULL, false, false, NULL);
INSERT INTO public.matches VALUES ('a5ez6rulksghdo2a3kywpfhw', 'golf', '{"queens_on_kings":false,"wrap":false}', 1, 2, 600, false, false, 'xb56f2vuco6srsqsueebv2ob', 0, 1769852025000, NULL, NULL, 'ie6h3lannrnoljbccromcrzi', false, false, NULL);
INSERT INTO public.matches VALUES ('viuboufqnljbptafiitmvuxp', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, '6yuuazoapqpawjbkap4lwqqr', 3, 1769852295000, 1769852295000, '[{"seed":"2983e252eb66acf21a99a1ec9d8650be"},{"seed":"bb8949329cb509be078401e657494918"}]', NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('ajefuguvas74lxbejgs2lvop', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'vni3lafr55jnjw67amf4iolr', 4, 1769852040000, 1769852055000, '[{"seed":"0cc11822225fbe544286eecd2fb55d63"},{"seed":"5ac2371265db0f343c4324710dce2cdc"}]', NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('tjwtev6dkfbus7fq437vhjks', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'unpw44rzrohnuonjucgfggbl', 4, 1769852100000, 1769852115000, '[{"seed":"308cc2e99b9dbcbebddbc08defd0f218"},{"seed":"a9b144dcf6f219a950c5159cd7fc5eee"}]', NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('zzxxyplq6enzbwfl2mrh7apx', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'fctoyctu4yhcgltepyv4ymth', 4, 1769852160000, 1769852175000, '[{"seed":"fc062a1a2cecb5f4124935a5025890e6"},{"seed":"81fc7d97a2b27e321f630505de426798"}]', NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('t5ozozszwx6okmelunspvjyj', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'd2774wmnycpwvtemlkels564', 4, 1769852220000, 1769852235000, '[{"seed":"3867b466f371ff12d288aa3b40d2107e"},{"seed":"f00e62b9f06cb1c91289bb9388dd40e8"}]', NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('5stph22kfps2jy5r5xccck3r', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, '7guv6dj56t5datihvlqpf4u3', 4, 1769852280000, 1769852295000, '[{"seed":"4f41c30a41f9eb3bf327b7205f66f067"},{"seed":"7bfe1be2ce10ac0a89d9327b152e7fbb"}]', NULL, true, true, NULL);
INSERT INTO public.members VALUES ('golf', 'xb56f2vuco6srsqsueebv2ob', 1769851804000, false, true);
INSERT INTO public.members VALUES ('rqni7so4qktrfgwxgsmxnjbh', 'xb56f2vuco6srsqsueebv2ob', 1769765400000, false, true);
INSERT INTO public.members VALUES ('j6q5pzggvfcn5uglep4tlkgz', 'xb56f2vuco6srsqsueebv2ob', 1769765400000, false, true);
INSERT INTO public.members VALUES ('scoa3jfr3j5jzcldxqylzwrl', 'xb56f2vuco6srsqsueebv2ob', 1769851930000, false, true);
INSERT INTO public.members VALUES ('jkuennwsbdvvxijaad6i633b', 'xb56f2vuco6srsqsueebv2ob', 1769852310000, false, true);
INSERT INTO public.placings VALUES ('ffakyepe57l7cuco4lsvpjhw', 18, 0, 126000, 'erjw5ojf5tzndouexjtg6mlt');
INSERT INTO public.placings VALUES ('qy7ozw3qahetzzfv44jncusm', 34, 0, 0, 'mkrtyseypo4ttzddeio7ot7h');
INSERT INTO public.placings VALUES ('56vahiquscnmvjmvbzuc5ojx', 35, 0, 52200000, 'zihj4hkynkynh5sl4ldmavrr');
INSERT INTO public.players VALUES ('xb56f2vuco6srsqsueebv2ob', 'Ada', NULL, 1769851800000, false, false);
INSERT INTO public.players VALUES ('lf6e4pdavysx545p4vb62biu', NULL, NULL, 1769851800000, false, true);
INSERT INTO public.players VALUES ('ksenkwl4w52qaaodhscayybq', 'Dee', 'user-2077', 1769851800000, false, false);
INSERT INTO public.players VALUES ('vni3lafr55jnjw67amf4iolr', 'Cy', NULL, 1769852025000, false, false);
INSERT INTO public.players VALUES ('unpw44rzrohnuonjucgfggbl', 'Di', NULL, 1769852055000, false, false);
INSERT INTO public.players VALUES ('fctoyctu4yhcgltepyv4ymth', 'Ed', NULL, 1769852115000, false, false);
INSERT INTO public.players VALUES ('d2774wmnycpwvtemlkels564', 'Flo', NULL, 1769852175000, false, false);
INSERT INTO public.players VALUES ('7guv6dj56t5datihvlqpf4u3', 'Gus', NULL, 1769852235000, false, false);
INSERT INTO public.players VALUES ('ovytzd7miib2agkrx6sgamkm', 'Hal', NULL, 1769852295000, false, false);
INSERT INTO public.players VALUES ('6yuuazoapqpawjbkap4lwqqr', NULL, NULL, 1769851800000, false, false);
INSERT INTO public.rating_bands VALUES ('golf', 0, 1799, 1);
INSERT INTO public.rating_bands VALUES ('golf', 6, 28, 1);
INSERT INTO public.rating_changes VALUES ('vni3lafr55jnjw67amf4iolr', 'golf', 1, 'ajefuguvas74lxbejgs2lvop', 'xb56f2vuco6srsqsueebv2ob', 1769852055000, 1420.938315205785, 241.9770424063104, -79);
INSERT INTO public.rating_changes VALUES ('xb56f2vuco6srsqsueebv2ob', 'golf', 1, 'ajefuguvas74lxbejgs2lvop', 'vni3lafr55jnjw67amf4iolr', 1769852055000, 1579.061684794215, 241.9770424063104, 79);
INSERT INTO public.rating_changes VALUES ('unpw44rzrohnuonjucgfggbl', 'golf', 1, 'tjwtev6dkfbus7fq437vhjks', 'xb56f2vuco6srsqsueebv2ob', 1769852115000, 1428.0040482623501, 241.7438440637745, -72);
INSERT INTO public.rating_changes VALUES ('xb56f2vuco6srsqsueebv2ob', 'golf', 2, 'tjwtev6dkfbus7fq437vhjks', 'unpw44rzrohnuonjucgfggbl', 1769852115000, 1646.511275018631, 234.74414973202065, 68);
INSERT INTO public.rating_changes VALUES ('fctoyctu4yhcgltepyv4ymth', 'golf', 1, 'zzxxyplq6enzbwfl2mrh7apx', 'xb56f2vuco6srsqsueebv2ob', 1769852175000, 1434.1954459284734, 241.66987701654418, -66);
INSERT INTO public.rating_changes VALUES ('xb56f2vuco6srsqsueebv2ob', 'golf', 3, 'zzxxyplq6enzbwfl2mrh7apx', 'fctoyctu4yhcgltepyv4ymth', 1769852175000, 1704.5304188894288, 228.29126424078854, 58);
INSERT INTO public.rating_changes VALUES ('d2774wmnycpwvtemlkels564', 'golf', 1, 't5ozozszwx6okmelunspvjyj', 'xb56f2vuco6srsqsueebv2ob', 1769852235000, 1439.573303728272, 241.70885344348048, -60);
INSERT INTO public.rating_changes VALUES ('xb56f2vuco6srsqsueebv2ob', 'golf', 4, 't5ozozszwx6okmelunspvjyj', 'd2774wmnycpwvtemlkels564', 1769852235000, 1754.9194573305783, 222.55432887024773, 50);
INSERT INTO public.rating_changes VALUES ('7guv6dj56t5datihvlqpf4u3', 'golf', 1, '5stph22kfps2jy5r5xccck3r', 'xb56f2vuco6srsqsueebv2ob', 1769852295000, 1444.2325811186784, 241.82302163882892, -56);
INSERT INTO public.rating_changes VALUES ('xb56f2vuco6srsqsueebv2ob', 'golf', 5, '5stph22kfps2jy5r5xccck3r', '7guv6dj56t5datihvlqpf4u3', 1769852295000, 1799.1155616313592, 217.45021167321644, 44);
INSERT INTO public.ratings VALUES ('vni3lafr55jnjw67amf4iolr', 'golf', 1420.938315205785, 241.9770424063104, 1421, 1, 1, false);
INSERT INTO public.ratings VALUES ('unpw44rzrohnuonjucgfggbl', 'golf', 1428.0040482623501, 241.7438440637745, 1428, 1, 1, false);
INSERT INTO public.ratings VALUES ('fctoyctu4yhcgltepyv4ymth', 'golf', 1434.1954459284734, 241.66987701654418, 1434, 1, 1, false);
INSERT INTO public.ratings VALUES ('d2774wmnycpwvtemlkels564', 'golf', 1439.573303728272, 241.70885344348048, 1440, 1, 1, false);
INSERT INTO public.ratings VALUES ('7guv6dj56t5datihvlqpf4u3', 'golf', 1444.2325811186784, 241.82302163882892, 1444, 1, 1, false);
INSERT INTO public.ratings VALUES ('xb56f2vuco6srsqsueebv2ob', 'golf', 1799.1155616313592, 217.45021167321644, 1799, 5, 5, true);
INSERT INTO public.reviews VALUES ('vry5k4b4fd65qaobqr7vbawb', 4, '{"expected_score":5.57,"cost":30.21,"luck":0.78,"score":35,"moves":[{"seq":4,"move":"resign","better":"2H-waste","cost":30.21}],"course":[{"seq":1,"expected_score":4.79,"luck":0.78},{"seq":4,"expected_score":35,"luck":0}]}');
INSERT INTO public.reviews VALUES ('mkrtyseypo4ttzddeio7ot7h', 3, '{"expected_score":5.57,"cost":29.21,"luck":0.78,"score":34,"moves":[{"seq":3,"move":"resign","better":"AC-waste","cost":29.21}],"course":[{"seq":1,"expected_score":4.79,"luck":0.78},{"seq":2,"expected_score":4.79,"luck":0},{"seq":3,"expected_score":34,"luck":0}]}');
INSERT INTO public.rulings VALUES ('mkrtyseypo4ttzddeio7ot7h', 1, 'host', 'Played on a friend''s account.', 1769765400000);
INSERT INTO public.rulings VALUES ('mkrtyseypo4ttzddeio7ot7h', 2, 'host', NULL, 1769765400000);
INSERT INTO public.seals VALUES ('qy7ozw3qahetzzfv44jncusm', 1769792400000, true, 'challenge', 1769851930000, '6yuuazoapqpawjbkap4lwqqr', true);
INSERT INTO public.seals VALUES ('56vahiquscnmvjmvbzuc5ojx', 1769817600000, true, 'challenge', 1769851930000, '6yuuazoapqpawjbkap4lwqqr', true);
INSERT INTO public.seals VALUES ('ie6h3lannrnoljbccromcrzi', 1769852530000, true, 'match', 1769852025000, 'xb56f2vuco6srsqsueebv2ob', true);
INSERT INTO public.seals VALUES ('ajefuguvas74lxbejgs2lvop', 1769852355000, true, 'match', 1769852055000, 'xb56f2vuco6srsqsueebv2ob', true);
INSERT INTO public.seals VALUES ('tjwtev6dkfbus7fq437vhjks', 1769852415000, true, 'match', 1769852115000, 'xb56f2vuco6srsqsueebv2ob', true);
INSERT INTO public.seals VALUES ('zzxxyplq6enzbwfl2mrh7apx', 1769852475000, true, 'match', 1769852175000, 'xb56f2vuco6srsqsueebv2ob', true);
INSERT INTO public.seals VALUES ('t5ozozszwx6okmelunspvjyj', 1769852535000, true, 'match', 1769852235000, 'xb56f2vuco6srsqsueebv2ob', true);
INSERT INTO public.seals VALUES ('5stph22kfps2jy5r5xccck3r', 1769852595000, true, 'match', 1769852295000, 'xb56f2vuco6srsqsueebv2ob', true);
INSERT INTO public.seals VALUES ('viuboufqnljbptafiitmvuxp', 1769852595000, true, 'match', 1769852310000, '6yuuazoapqpawjbkap4lwqqr', true);
INSERT INTO public.seals VALUES ('a5ez6rulksghdo2a3kywpfhw', 1769938425000, true, 'match', 1770076800000, '', true);
INSERT INTO public.seals VALUES ('ffakyepe57l7cuco4lsvpjhw', 1769947200000, true, 'challenge', 1770076800000, 'xb56f2vuco6srsqsueebv2ob', true);
INSERT INTO public.seats VALUES ('ie6h3lannrnoljbccromcrzi', 'xb56f2vuco6srsqsueebv2ob', 0, false, NULL, 1769851930000);
INSERT INTO public.seats VALUES ('ie6h3lannrnoljbccromcrzi', '6yuuazoapqpawjbkap4lwqqr', 1, true, 3, 1769851930000);
INSERT INTO public.seats VALUES ('a5ez6rulksghdo2a3kywpfhw', 'xb56f2vuco6srsqsueebv2ob', 0, false, NULL, 1769852025000);
INSERT INTO public.seats VALUES ('ajefuguvas74lxbejgs2lvop', 'vni3lafr55jnjw67amf4iolr', 0, true, 2, 1769852040000);
INSERT INTO public.seats VALUES ('ajefuguvas74lxbejgs2lvop', 'xb56f2vuco6srsqsueebv2ob', 1, true, 3, 1769852055000);
INSERT INTO public.seats VALUES ('tjwtev6dkfbus7fq437vhjks', 'unpw44rzrohnuonjucgfggbl', 0, true, 2, 1769852100000);
INSERT INTO public.seats VALUES ('tjwtev6dkfbus7fq437vhjks', 'xb56f2vuco6srsqsueebv2ob', 1, true, 3, 1769852115000);
INSERT INTO public.seats VALUES ('zzxxyplq6enzbwfl2mrh7apx', 'fctoyctu4yhcgltepyv4ymth', 0, true, 2, 1769852160000);
INSERT INTO public.seats VALUES ('zzxxyplq6enzbwfl2mrh7apx', 'xb56f2vuco6srsqsueebv2ob', 1, true, 3, 1769852175000);
INSERT INTO public.seats VALUES ('t5ozozszwx6okmelunspvjyj', 'd2774wmnycpwvtemlkels564', 0, true, 2, 1769852220000);
INSERT INTO public.seats VALUES ('t5ozozszwx6okmelunspvjyj', 'xb56f2vuco6srsqsueebv2ob', 1, true, 3, 1769852235000);
INSERT INTO public.seats VALUES ('5stph22kfps2jy5r5xccck3r', '7guv6dj56t5datihvlqpf4u3', 0, true, 2, 1769852280000);
INSERT INTO public.seats VALUES ('5stph22kfps2jy5r5xccck3r', 'xb56f2vuco6srsqsueebv2ob', 1, true, 3, 1769852295000);
INSERT INTO public.seats VALUES ('viuboufqnljbptafiitmvuxp', '6yuuazoapqpawjbkap4lwqqr', 0, true, 2, 1769852295000);
INSERT INTO public.seats VALUES ('viuboufqnljbptafiitmvuxp', 'ovytzd7miib2agkrx6sgamkm', 1, true, 3, 1769852295000);
INSERT INTO public.series VALUES ('yukon', 'Daily Yukon', 'yukon', '{"auto_aces":true}', NULL, 1, '1970-01-01', NULL, NULL, false, true, NULL, NULL, 1798892077825, NULL, false, false, NULL, false, true, NULL, 0, NULL, '', false);
INSERT INTO public.series VALUES ('scoa3jfr3j5jzcldxqylzwrl', 'Evening Post', 'golf', '{"queens_on_kings":false,"wrap":false}', 'UTC', 1, '2026-01-31', NULL, NULL, false, false, 'xb56f2vuco6srsqsueebv2ob', 'l3i3tfvqxkllutn2tpxi7ycu', 1769851930000, NULL, false, false, NULL, true, true, NULL, 1, NULL, '', false);
INSERT INTO public.series VALUES ('j6q5pzggvfcn5uglep4tlkgz', 'Prize', 'golf', '{"queens_on_kings":false,"wrap":false}', 'UTC', 1, '2026-01-30', '2026-01-30', NULL, false, false, 'xb56f2vuco6srsqsueebv2ob', 'tmytbsttw4uom36k76jxoztw', 1769765400000, NULL, false, false, NULL, true, true, 20, 10, NULL, '', false);
INSERT INTO public.series VALUES ('jkuennwsbdvvxijaad6i633b', 'Hooked', 'yukon', '{"auto_aces":true}', 'UTC', 1, '2026-01-31', NULL, NULL, false, false, 'xb56f2vuco6srsqsueebv2ob', 'pthzbslbrvdvqrlqxsfkymmi', 1769852310000, NULL, false, false, NULL, true, true, NULL, 1, NULL, '', false);
INSERT INTO public.series VALUES ('rqni7so4qktrfgwxgsmxnjbh', 'Riverside Club', 'golf', '{"queens_on_kings":false,"wrap":false}', 'Asia/Phnom_Penh', 1, '2026-01-30', NULL, NULL, true, true, 'xb56f2vuco6srsqsueebv2ob', '4sy2ebyqn72bbpgi6kgalmcr', 1769765400000, NULL, false, false, NULL, false, true, NULL, 26, NULL, '', false);
INSERT INTO public.series VALUES ('golf', 'Daily Golf', 'golf', '{"queens_on_kings":false,"wrap":false}', NULL, 1, '1970-01-01', NULL, NULL, false, true, NULL, NULL, 1798892077825, NULL, false, false, NULL, false, true, NULL, 8, NULL, '', false);
INSERT INTO public.standing_bands VALUES ('golf', '2026-01', 0, 1114112, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-01', 19, 2, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-01', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-W05', 0, 1114112, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-W05', 19, 2, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-W05', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('golf', 'all', 0, 1114112, 1);
INSERT INTO public.standing_bands VALUES ('golf', 'all', 19, 2, 1);
INSERT INTO public.standing_bands VALUES ('golf', 'all', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('rqni7so4qktrfgwxgsmxnjbh', '2026-01', 0, 65536, 1);
INSERT INTO public.standing_bands VALUES ('rqni7so4qktrfgwxgsmxnjbh', '2026-01', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('rqni7so4qktrfgwxgsmxnjbh', '2026-01', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('rqni7so4qktrfgwxgsmxnjbh', '2026-W05', 0, 65536, 1);
INSERT INTO public.standing_bands VALUES ('rqni7so4qktrfgwxgsmxnjbh', '2026-W05', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('rqni7so4qktrfgwxgsmxnjbh', '2026-W05', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('rqni7so4qktrfgwxgsmxnjbh', 'all', 0, 65536, 1);
INSERT INTO public.standing_bands VALUES ('rqni7so4qktrfgwxgsmxnjbh', 'all', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('rqni7so4qktrfgwxgsmxnjbh', 'all', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('j6q5pzggvfcn5uglep4tlkgz', '2026-01', 0, 0, 1);
INSERT INTO public.standing_bands VALUES ('j6q5pzggvfcn5uglep4tlkgz', '2026-01', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('j6q5pzggvfcn5uglep4tlkgz', '2026-01', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('j6q5pzggvfcn5uglep4tlkgz', '2026-W05', 0, 0, 1);
INSERT INTO public.standing_bands VALUES ('j6q5pzggvfcn5uglep4tlkgz', '2026-W05', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('j6q5pzggvfcn5uglep4tlkgz', '2026-W05', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('j6q5pzggvfcn5uglep4tlkgz', 'all', 0, 0, 1);
INSERT INTO public.standing_bands VALUES ('j6q5pzggvfcn5uglep4tlkgz', 'all', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('j6q5pzggvfcn5uglep4tlkgz', 'all', 24, 0, 1);
INSERT INTO public.standings VALUES ('golf', 'all', 'xb56f2vuco6srsqsueebv2ob', 17, 0, 1);
INSERT INTO public.standings VALUES ('golf', '2026-01', 'xb56f2vuco6srsqsueebv2ob', 17, 0, 1);
INSERT INTO public.standings VALUES ('golf', '2026-W05', 'xb56f2vuco6srsqsueebv2ob', 17, 0, 1);
INSERT INTO public.standings VALUES ('rqni7so4qktrfgwxgsmxnjbh', 'all', '6yuuazoapqpawjbkap4lwqqr', 1, 0, 1);
INSERT INTO public.standings VALUES ('rqni7so4qktrfgwxgsmxnjbh', '2026-01', '6yuuazoapqpawjbkap4lwqqr', 1, 0, 1);
INSERT INTO public.standings VALUES ('rqni7so4qktrfgwxgsmxnjbh', '2026-W05', '6yuuazoapqpawjbkap4lwqqr', 1, 0, 1);
INSERT INTO public.standings VALUES ('j6q5pzggvfcn5uglep4tlkgz', 'all', '6yuuazoapqpawjbkap4lwqqr', 0, 0, 1);
INSERT INTO public.standings VALUES ('j6q5pzggvfcn5uglep4tlkgz', '2026-01', '6yuuazoapqpawjbkap4lwqqr', 0, 0, 1);
INSERT INTO public.standings VALUES ('j6q5pzggvfcn5uglep4tlkgz', '2026-W05', '6yuuazoapqpawjbkap4lwqqr', 0, 0, 1);
INSERT INTO public.streaks VALUES ('golf', 'xb56f2vuco6srsqsueebv2ob', 20484, 20484);
INSERT INTO public.streaks VALUES ('rqni7so4qktrfgwxgsmxnjbh', '6yuuazoapqpawjbkap4lwqqr', 0, 0);
INSERT INTO public.streaks VALUES ('j6q5pzggvfcn5uglep4tlkgz', '6yuuazoapqpawjbkap4lwqqr', 0, 0);
INSERT INTO public.tallies VALUES ('ffakyepe57l7cuco4lsvpjhw', 18, 0, 1);
INSERT INTO public.tallies VALUES ('qy7ozw3qahetzzfv44jncusm', 34, 0, 1);
INSERT INTO public.tallies VALUES ('56vahiquscnmvjmvbzuc5ojx', 35, 0, 1);
INSERT INTO public.tokens VALUES ('f5294db1854ca6aef559e4a18513ad9696ec8248317b450b8378ddddfbeb7833', 'vullszjrlkuv42ulmg5q3qdv', 'xb56f2vuco6srsqsueebv2ob', 1769851800000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('5fca44d8f5f3356dc892c700f08716cd4208846db38838ffe0db5e2271d1eb7f', 'n6v4enrtjqu7lph2mec4et4r', 'xb56f2vuco6srsqsueebv2ob', 1769851800000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('fcd60fa9eaf49a63f084aee123aa91288820f025b0ad267d5785511199cef77f', 'bw74dm5sz6l7r2sgn5nb6hmf', 'ksenkwl4w52qaaodhscayybq', 1769851800000, 1769938200000, NULL, NULL);
INSERT INTO public.tokens VALUES ('27e9824c230362cc519aed2a8b48d3094b31140c94feb0555c7bd5bf4abbc5f8', '27c7gfkogecp377lxuenreim', 'vni3lafr55jnjw67amf4iolr', 1769852025000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('31ec1d6f2a1560a90086f913ed5e9447b233b547cc494a94073d13a43dcf2c8c', 'lg7u6ixag64w6xivwnyeyrzy', 'unpw44rzrohnuonjucgfggbl', 1769852055000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('ed4c8c207beec20f36ee58e6e872031553d9ba087db9a817aefce4d9ab789e38', 'scc2co4h72hjgwlzslcfut4x', 'fctoyctu4yhcgltepyv4ymth', 1769852115000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('80a78270adc0185cc7aad173fdabd8451946913fb5660c94ede4870c91f5b4f9', 'gcmmkly3vq363p74emdztmwy', 'd2774wmnycpwvtemlkels564', 1769852175000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('82cea970e03f51c778751c026c9d0026f474e7741481091883733d4f5c391709', 'wlq2vhrn3uppoqq52mlhphya', '7guv6dj56t5datihvlqpf4u3', 1769852235000, NULL, NULL, NULL);
INSERT INTO public.tokens VALUES ('db12d3a16a2e36a40ba7efb87e296fb70bb6eb9256d817826d1a1f9b519ad7c2', 'c32woejxhjfgjwdkddi6327q', 'ovytzd7miib2agkrx6sgamkm', 1769852295000, NULL, NULL, NULL);
INSERT INTO public.tree_nodes VALUES ('j6q5pzggvfcn5uglep4tlkgz', 'all', 0, 0, 'c2ceef277abf492c39357ec6e9f6af1387206bff858efac8df73147eb8393eae', '6yuuazoapqpawjbkap4lwqqr');
INSERT INTO public.tree_nodes VALUES ('j6q5pzggvfcn5uglep4tlkgz', '2026-01', 0, 0, 'c2ceef277abf492c39357ec6e9f6af1387206bff858efac8df73147eb8393eae', '6yuuazoapqpawjbkap4lwqqr');
INSERT INTO public.tree_nodes VALUES ('j6q5pzggvfcn5uglep4tlkgz', '2026-W05', 0, 0, 'c2ceef277abf492c39357ec6e9f6af1387206bff858efac8df73147eb8393eae', '6yuuazoapqpawjbkap4lwqqr');
INSERT INTO public.tree_nodes VALUES ('rqni7so4qktrfgwxgsmxnjbh', '2026-01', 0, 0, '994ddf450f85ae6aed46f8dea4592e810b8dd8dead06d0c2a79ef7ebc24b461c', '6yuuazoapqpawjbkap4lwqqr');
INSERT INTO public.tree_nodes VALUES ('rqni7so4qktrfgwxgsmxnjbh', '2026-W05', 0, 0, '994ddf450f85ae6aed46f8dea4592e810b8dd8dead06d0c2a79ef7ebc24b461c', '6yuuazoapqpawjbkap4lwqqr');
INSERT INTO public.tree_nodes VALUES ('golf', '2026-01', 0, 0, '86c4138dd6de9572ff05e0adc2858d3c2e17de95c18d0bc38894e73b539b7571', 'xb56f2vuco6srsqsueebv2ob');
INSERT INTO public.tree_nodes VALUES ('golf', '2026-W05', 0, 0, '86c4138dd6de9572ff05e0adc2858d3c2e17de95c18d0bc38894e73b539b7571', 'xb56f2vuco6srsqsueebv2ob');
INSERT INTO public.trees VALUES ('rqni7so4qktrfgwxgsmxnjbh', 'all', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.trees VALUES ('j6q5pzggvfcn5uglep4tlkgz', 'all', NULL, '4vjmktuhgpukiy5tzmsp6ipd', 'c2ceef277abf492c39357ec6e9f6af1387206bff858efac8df73147eb8393eae', 1, 3089);
INSERT INTO public.trees VALUES ('j6q5pzggvfcn5uglep4tlkgz', '2026-01', NULL, 'qhm3y3kebgieoc4hbxqfhstl', 'c2ceef277abf492c39357ec6e9f6af1387206bff858efac8df73147eb8393eae', 1, 3089);
INSERT INTO public.trees VALUES ('j6q5pzggvfcn5uglep4tlkgz', '2026-W05', NULL, 'dagext6j6ilssvs24abp4v5g', 'c2ceef277abf492c39357ec6e9f6af1387206bff858efac8df73147eb8393eae', 1, 3089);
INSERT INTO public.trees VALUES ('rqni7so4qktrfgwxgsmxnjbh', '2026-01', NULL, '2plwjqf43wzxy3hqkcbqhfho', '994ddf450f85ae6aed46f8dea4592e810b8dd8dead06d0c2a79ef7ebc24b461c', 1, 3063);
INSERT INTO public.trees VALUES ('rqni7so4qktrfgwxgsmxnjbh', '2026-W05', NULL, 'sdp4cta6o5r3nm6ehye5ng3x', '994ddf450f85ae6aed46f8dea4592e810b8dd8dead06d0c2a79ef7ebc24b461c', 1, 3063);
INSERT INTO public.trees VALUES ('golf', 'all', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.trees VALUES ('golf', '2026-01', NULL, 'rgyjbjtcmw62gyyfukdsrmlc', '86c4138dd6de9572ff05e0adc2858d3c2e17de95c18d0bc38894e73b539b7571', 1, 7139);
INSERT INTO public.trees VALUES ('golf', '2026-W05', NULL, 's2otszawusasasbbckvxm2in', '86c4138dd6de9572ff05e0adc2858d3c2e17de95c18d0bc38894e73b539b7571', 1, 7139);
INSERT INTO public.webhooks VALUES ('n34xyrjwlpkzwkp23tkwdnpr', 'jkuennwsbdvvxijaad6i633b', 'xb56f2vuco6srsqsueebv2ob', NULL, 'http://127.0.0.1:37881', NULL, 1769852310000, 'active', 0, NULL, 0, NULL, 1769852310000, NULL, 1769852310000);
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
