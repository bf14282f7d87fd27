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
    certificate text
);
CREATE TABLE public.checked_attempts (
    challenge_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    head text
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
    removed boolean NOT NULL
);
CREATE TABLE public.pairings (
    hash text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    token_hash text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint NOT NULL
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
    created_at bigint NOT NULL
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
INSERT INTO public.alembic_version VALUES ('0006');
INSERT INTO public.analyses VALUES ('ntyvwgnomf5n4tke6vybjawh', 4, '{"verdict":"winnable","best_score":0,"line":["draw","2H-waste","AC-waste","draw","9H-waste","8H-waste","9D-waste","TC-waste","draw","AH-waste","2S-waste","AD-waste","draw","draw","5C-waste","6S-waste","7S-waste","8D-waste","9S-waste","TH-waste","JS-waste","QH-waste","KS-waste","draw","2C-waste","AS-waste","draw","draw","3D-waste","draw","draw","TD-waste","JH-waste","QC-waste","JD-waste","QS-waste","draw","draw","5D-waste","6H-waste","7H-waste","8S-waste","7C-waste","draw","4H-waste","3S-waste","4S-waste","draw","draw","draw","KD-waste"],"mistakes":[],"complete":true}');
INSERT INTO public.challenges VALUES ('o3fys3mlut6l25sz5hrmltpg', 'golf', '2026-01-30', '{"queens_on_kings":false,"wrap":false}', '{"seed":"hello"}', NULL, '6jyspamozlhggesaybb6kt6c', 1769706000000, 'wcyjm2lmqigsi4d4ks2rmgqo', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoiNmp5c3BhbW96bGhnZ2VzYXliYjZrdDZjIiwiY2hhbGxlbmdlX2lkIjoibzNmeXMzbWx1dDZsMjVzejVocm1sdHBnIiwiZGF0ZSI6IjIwMjYtMDEtMzAiLCJ2YXJpYW50IjoiZ29sZiIsIm9wdGlvbnMiOnsicXVlZW5zX29uX2tpbmdzIjpmYWxzZSwid3JhcCI6ZmFsc2V9LCJjb21taXRtZW50IjoiMjFlMGIxNTM5OGRlMTFiYjliMWRkYzM2ZTZlZjI3YTQ4NGIxMTI4MjUwNGUyMTA3ZWVjZDc4ZmM2OGFjZDM2MiIsImRlYWx0X2J5IjoiaG9zdCIsIm9wZW5zX2F0IjoiMjAyNi0wMS0yOVQxNzowMDowMC4wMDBaIiwiY2xvc2VzX2F0IjoiMjAyNi0wMS0zMFQxNzowMDowMC4wMDBaIiwiaXNzdWVkX2F0IjoiMjAyNi0wMS0zMVQwOTozMjoxMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiJiOTEyYzI1NTdhNzc0YzQwMDAxYTI0MzEzN2JiOWQyYjU3Nzg0MDJkNmZkMjFlMzVmNjc5M2ViZTk3ZjMwNTBlIiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.VeqMNigIrDUdmdKmwWiL4ool7I14jiyUJaoVc8_xjrmY57OuVcShdrRIkl0F9ZQ7_mt9G_JraZi8VlfNLpByBg');
INSERT INTO public.challenges VALUES ('gbe3xkzqcqysegcg5vvffqcw', 'golf', '2026-01-31', '{"queens_on_kings":false,"wrap":false}', '{"seed":"a2c7cca40c4492ac7b1e933d3631ed1c"}', 49, 'golf', 1769767200000, NULL, 'eyJhbGciOiJFZERTQSIsImtpZCI6InU4VUg4UDR4TDJxaVJkWXVaM1c5aVdzYklubnBHSTJoRGNVd1FJZnBETzgiLCJ0eXAiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZSJ9.eyJmb3JtYXQiOiJmYWlyZGVhbC1jZXJ0aWZpY2F0ZS8xIiwic2VyaWVzX2lkIjoiZ29sZiIsImNoYWxsZW5nZV9pZCI6ImdiZTN4a3pxY3F5c2VnY2c1dnZmZnFjdyIsImRhdGUiOiIyMDI2LTAxLTMxIiwidmFyaWFudCI6ImdvbGYiLCJvcHRpb25zIjp7InF1ZWVuc19vbl9raW5ncyI6ZmFsc2UsIndyYXAiOmZhbHNlfSwiY29tbWl0bWVudCI6ImE4ODU3M2EwOTI3NjI3NDYzNmUxMzVlMWJlMzE4MDUwYmRkNmI2YTQ0ZTU2NGI2NDNkMzVlZTQyNTgzZDQzNjUiLCJkZWFsdF9ieSI6InNlcnZlciIsIm9wZW5zX2F0IjoiMjAyNi0wMS0zMFQxMDowMDowMC4wMDBaIiwiY2xvc2VzX2F0IjoiMjAyNi0wMi0wMVQxMjowMDowMC4wMDBaIiwiaXNzdWVkX2F0IjoiMjAyNi0wMi0wM1QwMDowMDowMC4wMDBaIiwiZ2FtZXMiOjEsImdhbWVzX2hhc2giOiJmMzY0Mzc1Njg0MDhmMGQ1Yzc4NzA2MmY5MzBmM2NmY2JmMTdlNzE1NjBkN2NiNGUwM2E3NDQ3ODM1YWQwNjFiIiwiZGFtYWdlZCI6W10sInByZXZpb3VzIjpudWxsfQ.CeLt0WKRHqhz7OvtDNogQRGf6X9hHoi6IXVkGAEzSGZo6PvSqqjipoNj7v99kUQ1nDGo_IVORIQEGju2S6bcCw');
INSERT INTO public.checked_attempts VALUES ('o3fys3mlut6l25sz5hrmltpg', 'kkovhg44726q7exgqal7agw4', '93aa4f51014f4b090a960141d27a92bccc36f382d3a18a01e68a0769b19fd489');
INSERT INTO public.checked_attempts VALUES ('gbe3xkzqcqysegcg5vvffqcw', 'uoip4t3cq4zbocfgfkmyordb', '087cc6e44961877d78b65692b9e7a8230a3e7bf909af8aab7f3fbadc8d314119');
INSERT INTO public.entries VALUES ('7ee4cwgwliden3htoctpm7sz', 1, 1769851804000, 'draw', '1c377949ee687182355e70b3929999237f68222114367cb14113245e216f2309');
INSERT INTO public.entries VALUES ('7ee4cwgwliden3htoctpm7sz', 2, 1769851804000, '2H-waste', 'f53e7a8be54eefb269f0acde6744cb78467d50a3afc0f739ac44543aa970c80c');
INSERT INTO public.entries VALUES ('7ee4cwgwliden3htoctpm7sz', 3, 1769851804000, 'undo', '8356027a1152dd768868413a6304af81c80a14f515a14bc7ef68a35683073693');
INSERT INTO public.entries VALUES ('7ee4cwgwliden3htoctpm7sz', 4, 1769851804000, 'resign', '3f2ac6ff0051813a9a7fd9995fcc1c797785d50145aaafa14f4a794ad58ffdab');
INSERT INTO public.entries VALUES ('ntyvwgnomf5n4tke6vybjawh', 1, 1769851804000, 'draw', 'ae614f0a96bb3d5c0cabf6e4d8974efd7c6789fb1db52bc5d65f7afb3798e6a3');
INSERT INTO public.entries VALUES ('ntyvwgnomf5n4tke6vybjawh', 2, 1769851804000, '2H-waste', '8506190bcb63a5465fbf16b019f66daaf534794cae7f4f4475aaf8b5a0ff88b6');
INSERT INTO public.entries VALUES ('ntyvwgnomf5n4tke6vybjawh', 3, 1769851804000, 'undo', 'afbfc3cd29ca0bd56504b1de3c7c505f8ed574a9dcdf6cb86137421880c22cd4');
INSERT INTO public.entries VALUES ('ntyvwgnomf5n4tke6vybjawh', 4, 1769851804000, 'resign', '56ed25cc8b0aa361f7bf6068a8620ec948a2f45c269bb3209c2709353ae75766');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 1, 1769851930000, 'AS-waste', 'acc40d8417ccac490a66540688148bb71eab94be0bd8582f2c0a01ee4b0f69ff');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 2, 1769851930000, 'draw', '3e44d967e2a8c987e48a7e8df5fdea6da0e1a031b823a0d32c2df1187183f958');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 3, 1769851930000, '6D-waste', 'b64403030b30fca3734b518479244b724cf6a2c12fd3246bcaaaa9f85217e2e8');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 4, 1769851930000, 'draw', '98c0dfb62dc4d35b83493019b3fc7cda0a26fe7bc38b841062f3d96e51b28bb4');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 5, 1769851930000, '8S-waste', 'b4efb7035b347dba124d5b3c166d748306b30b055e522b26fc2048de79e631aa');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 6, 1769851930000, '9H-waste', 'de0a16e3db99ee9602c8259564221c43d60e3e967a61594a6aa840aadda30f73');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 7, 1769851930000, 'TC-waste', 'abac9c9c84b4d9db7d288d65ff613244f292ea9c2b4e317673e3c47909564085');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 8, 1769851930000, 'JH-waste', '4db2321b2ba8533ec3a2221122cdd9b0dac138e055201653cbfde95a5440c7e2');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 9, 1769851930000, 'QC-waste', 'da6ed0ec0dcca0c1ab79cea5fc118d8a9fe0c47e1b486a91ceb65c5a7801ab27');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 10, 1769851930000, 'KD-waste', 'fd3b56505bbf15bb66b9e0a5f77fc0ffd574ce87a6f4e7b6e7d809a021f44e9c');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 11, 1769851930000, 'draw', 'a54476d9b5381d28dc00a0e06f6d09aab0088942ea8d34e08933ec7dc01cd943');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 12, 1769851930000, 'draw', 'ce4cecd25a6dc26cb665647ef56d53ad0346a78c698b3a08c6db3cdf1cc1b79c');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 13, 1769851930000, '5D-waste', '3213a894d90e70836759a9499730a1bc19aaf66f515dbee05992760ac4649a5f');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 14, 1769851930000, 'draw', '426c9ec3b61f4e3219c52fad8d65e72cad51b2690023142e3bc34c9681f671c1');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 15, 1769851930000, '3D-waste', 'a38e10d6a0b68f775bf09590c7d8ce17f047d67f9c8ad5a29fe0de5284c46c0b');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 16, 1769851930000, '2S-waste', '4fd54f2efde63db1f228906c9dab854269fddfc070087dede589be1b581842ac');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 17, 1769851930000, 'AC-waste', '4c1d95de7843fccbc5653d9751b63aa992d102be5ac887c8ce15c566bdaabb2e');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 18, 1769851930000, '2C-waste', '8cd9e7e71c9457fdb224f02a306d3e6e86ad86a758779480353928509910779d');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 19, 1769851930000, 'draw', '22744e9ecbf5eb9a8da6b35346d0dbec1fab26d845218baa4bbb1370bebd930f');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 20, 1769851930000, 'TD-waste', 'd47e88a760b28cf80867e3acc329b9f18bbc80fd398c4a30d736e68fee92fb89');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 21, 1769851930000, '9C-waste', '0807d005db11c4174fe5657d90ed2c5cd5a4aa30267aa519faee98b447ebdf83');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 22, 1769851930000, 'draw', '5c214e09b4528293e2e1c333f2f9dfe99d2951dce9192675e1f7b7c97171c045');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 23, 1769851930000, '4S-waste', '3c6ff546d7727541a40ca6167f769be73efa116fe15094c21a3ed9a7c0a58fc2');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 24, 1769851930000, '5H-waste', 'b8a655605b615f631ac34b0141893b6eab8764a766911c00715ff8ad239f3317');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 25, 1769851930000, '6C-waste', 'c6e4d543b73534befea7f6ef55c14b8d9e36ce08383b3ffd798edb94f9e3fb63');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 26, 1769851930000, '7S-waste', '0d023eb6dcc3239415e1bcb7537b5e0988787fbd08deb0add9b6e67a9d9aaddf');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 27, 1769851930000, '6H-waste', 'd62f4cc724f025e162480551b5ef5c4f1053ccd1ceaec628427ba72f8c657388');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 28, 1769851930000, '5C-waste', 'b21bc736595142d34cfc342dd84e2cf508cd9ea8150750764956b42bebe5ac2b');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 29, 1769851930000, 'draw', '6a6e52e919883c9ec5c20dd574f3dd12349f87922d4b58b1d0abf0063db7c28c');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 30, 1769851930000, 'draw', '5ed77619fab5a7bf317dc0c622051c25e07fd77d4159a9b370d0ec18f4af6d94');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 31, 1769851930000, 'KC-waste', 'cadbb88e5716cb2f20fed52684a468868cc81a89d2071b6807284f12e67c6554');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 32, 1769851930000, 'draw', 'eb75cb95bfc3eae7f6d60e935df3880c2056562ca2d675230dddd5867a9d9f98');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 33, 1769851930000, 'draw', '09d67ce9f26f4deeee0216e8bb869df587be2e0fdcb827ebc78fbc2b28d7087b');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 34, 1769851930000, 'draw', 'cd5fb34e233018f240b4e50db185c32a39002a6ee1946424456a7d12dc4b62a1');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 35, 1769851930000, 'draw', '8713a11857fa2e47c42259f1aec1b1b2d823aa3187d355608750bf3413626cbc');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 36, 1769851930000, 'KH-waste', 'd7e882ae6e9168b43f47df875bcf154e154b5bef8cbb810ff314edb23aa41748');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 37, 1769851930000, 'draw', '032c26a88afda1bd0ecf0407bddf9ac9a4dba6e99322dd9bc430bddafdef0c85');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 38, 1769851930000, 'TH-waste', 'e0b7068d77378d7649e40554f62f0cca2a885c3ffe1cc2791c7e10a61372a761');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 39, 1769851930000, '9D-waste', 'ed008cc44648d61f3e311bc4a3f484d1604c1ff42aba9aaedd331d8052dd1e01');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 40, 1769851930000, 'TS-waste', 'ce9fc5baec62277328724b6bde7fe74763554477d8e2182a93e004c671a00c21');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 41, 1769851930000, 'JD-waste', 'cc7a6b93c82ff427afb6135b110ca44b64be79c121f84a803980482ba07fbdb9');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 42, 1769851930000, 'QH-waste', '505571eb507701bb2fb610b4426d23ef241850395f1f9fbc671ddac32215e4d0');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 43, 1769851930000, 'JC-waste', '900508abb0ab222dbff0b1b6eab1584957b2fe2a0d0fe4b8ae73c565ae8fc748');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 44, 1769851930000, 'draw', '0a6c9ded44bcf9290694cd153f2519387061a5fad77329d64af2ac060f73914d');
INSERT INTO public.entries VALUES ('uoip4t3cq4zbocfgfkmyordb', 45, 1769851930000, 'draw', '087cc6e44961877d78b65692b9e7a8230a3e7bf909af8aab7f3fbadc8d314119');
INSERT INTO public.entries VALUES ('kkovhg44726q7exgqal7agw4', 1, 1769765400000, 'draw', '9ccc9dab3deb4b893d4f11b5cb27d97dc04b91ddd515ad9cd78ac330158866af');
INSERT INTO public.entries VALUES ('kkovhg44726q7exgqal7agw4', 2, 1769765400000, '2H-waste', '0ad0656b1de4c9d8a62660026cf272e166583c5e1e71e84d29abcf919a82e46c');
INSERT INTO public.entries VALUES ('kkovhg44726q7exgqal7agw4', 3, 1769765400000, 'resign', '93aa4f51014f4b090a960141d27a92bccc36f382d3a18a01e68a0769b19fd489');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 1, 1769852025000, '2C-waste', '6a2bb0199e6700fa3b67dc13476b2eede02b6e0c800599e08d98d88ede41d62b');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 2, 1769852025000, 'draw', 'bfa682e69cdd4eabfe5879fba557e7f14451fd42494e6c2cd0f4b7925f3cdee8');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 3, 1769852025000, '5S-waste', '7b97d0a4a4d28c7702aa72f9c54af12f8650329cea6666267d87af59bc67e104');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 4, 1769852025000, '4C-waste', 'f3c9adaaf1ed3fc3f29e4b96fc1a12c538a8ac0ff51adfebccf9eb62ea948bb7');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 5, 1769852025000, 'draw', '636864332485e30c86091c051d607e2416383657105ce2ebcbaee9f07faaece1');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 6, 1769852025000, '9D-waste', 'fa2a613a389b025ebeacb821fa4c6fe4c432aa8c04cd77d30656caabe5243358');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 7, 1769852025000, 'TC-waste', '1cc4a75427bf07a659c502d35cf3d51c58a357321e9661786344da952bf8b014');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 8, 1769852025000, '9C-waste', '9c131f98f9ae84f433a11316747a403d9adcf606f05487e8e77d50d1a265ad40');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 9, 1769852025000, 'draw', 'dad93b5a5434388c341d2dae958efc6cef35291162c646e2b8a2fb5afce4d504');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 10, 1769852025000, '2D-waste', 'b885cad140ac56da998b87b42f3f6733ba2870293243a8d34a517a9fbda867f8');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 11, 1769852025000, 'draw', '2aacf526fe602afc626e213bdb1a044e4032a0964895ee882fe0ccfd0b962387');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 12, 1769852025000, '9S-waste', 'c80c7dd9600cf7fb228b361df446a63634b214ba53d64af46f80b23eac5e23c9');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 13, 1769852025000, '8S-waste', 'db35f3ac4d7497f581c041418ae590fc4f186c356626a63c440794770a47d43d');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 14, 1769852025000, 'draw', '35adbf379878b1d11fd075ab591e59d9b61f3ed6cad6261cd4eabd225243e0f9');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 15, 1769852025000, 'draw', 'a4e6990c5268548e24232e125a914bf908eafdee0d80c61bfdd2f576d13235a7');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 16, 1769852025000, 'draw', '2218e640f093419262a48da2c82b12fe6b2fbb4c96c94b95fdb10b39670defa0');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 17, 1769852025000, 'draw', '7f7814658dcd104377afe10949b4ad8ca7dcd9928e91e2da5c37919aa91427ff');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 18, 1769852025000, '6D-waste', 'f4d516b5fadf6c989479fc9fa1275436cb22900c1fc06728a069838f1810b964');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 19, 1769852025000, 'draw', 'a50a39bbbe5475c7c3ddfc265088ab4d241453cab86ddbe314bf24c17b72df65');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 20, 1769852025000, '2H-waste', '93f960438d5944394ef3a32029567a1ae5836f9a922517c83f2496b496d78be6');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 21, 1769852025000, 'draw', '78c9d52739e627c0a40883061f962ed31c67cace9bd70228ad70c132575b2c0d');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 22, 1769852025000, '6S-waste', '189092fc58cfc65763e6271869bd1ed67d3c16b727262966ce3b0a1ce743bfa9');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 23, 1769852025000, 'draw', 'bfaaf8f07c16e3bc298e5ccffaf169a9dcb982d6ab8d9d79cf22b3d6ccb6cc52');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 24, 1769852025000, '4H-waste', 'f32527d5192c911bba0eb18b92b9d5412760bd141a61f783564097c6079a4545');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 25, 1769852025000, 'draw', '560ca97cf12010e842581cfe6e0bc9c695e5fc451fab73544d17df1d02de64e4');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 26, 1769852025000, 'draw', 'ba1bd362f2c8c21692488df63c40632354622989e2de75a907b250583ceefd97');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 27, 1769852025000, 'draw', '80e08e68c4a9c49b1abd9117a04737b8fe09407f31772f37689fcb732a244ebc');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 28, 1769852025000, 'JS-waste', 'ba5c8224dda660789e17bdf629359c2b8a44d2eb7cf73d0fe1d5db2a5a63055d');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 29, 1769852025000, 'QH-waste', '0fbe86367d9d795fbb590a297065991883580de8ea1944ecd347bda94cb68d78');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 30, 1769852025000, 'KS-waste', 'c82ac91b37d74c14c06059b633a8ccb6c7ff153bf6206e7fe4e55e79b9a7154b');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 31, 1769852025000, 'draw', '6527464bb17d69b60c1e293979853df5a9a02dc09ff65ae17c836c32a0b29d52');
INSERT INTO public.entries VALUES ('t2ahjzokzpas75uwjuj3yz4o', 32, 1769852025000, 'draw', 'd27f04c400b55733f7205c06d59d89e32057d826d7e9ccf50df523e99a0c7c9d');
INSERT INTO public.entries VALUES ('6cjnsko4kzpm2rtqibmkblls', 1, 1769852055000, 'resign', '9f01d6280a185da21ccb16f8da4ab03b1f50202bc54ecfcca5414484baf4f657');
INSERT INTO public.entries VALUES ('joxchlwfngclh6elks4ehusj', 1, 1769852055000, 'resign', 'ad3ab17c36f717f0d0f0963bc8d88baef93dccf6ba898516625a31fa54a585e8');
INSERT INTO public.entries VALUES ('llidkcja52f3hbhna7gnc4ol', 1, 1769852115000, 'resign', 'efe5139661c2590331a1b73e389ba0bbde7406b84ac6aaf26e61d64217c99012');
INSERT INTO public.entries VALUES ('hk2rxbrberyihlkm22z23wbv', 1, 1769852115000, 'resign', '9ef67c52033e79244866aceaba934f8a6b2c13e52a51635c8f9fd40ec29e5483');
INSERT INTO public.entries VALUES ('5hxethaysd753ecbn6e4gqxr', 1, 1769852175000, 'resign', '097cd3d38ad39797fa1be88de8746e4eae4b237d38a66d343e7c68bd8074717b');
INSERT INTO public.entries VALUES ('5yvfa72rei553t2ds6bbpspz', 1, 1769852175000, 'resign', 'f4d3774aa57ddbe792f41813cadc9c5c19cc0f5ba865dcbffa0318042bfc0f08');
INSERT INTO public.entries VALUES ('e3q2qnnyp5hdtrschmbngowl', 1, 1769852235000, 'resign', 'd2117557e5ed5c2a93e4346a83962790e5c3b250a4bae556c18bc3b005c305d4');
INSERT INTO public.entries VALUES ('turwlcix6gvjq2mw5n7jbauf', 1, 1769852235000, 'resign', '45f91c7ed428b5457890abac3436e386acb28c6764f853f4f3fc4f1aa04c624e');
INSERT INTO public.entries VALUES ('brttcdkzemym46ik5itq34fv', 1, 1769852295000, 'resign', '282026504a2cb13a11e475d64ade177743a6a316504f2cabce40e30c827637a5');
INSERT INTO public.entries VALUES ('tqgpml64pr2mrdz3cj3n7ivq', 1, 1769852295000, 'resign', '75b42a6edda34742a75544850500ba425868d2d597b71411019d79757c1259b5');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 1, 1769852295000, '6D-t2', '6ccc99241f7fffbe747a1251d1dadd8a96fc2343bd5ef1d1bd40845d785283c1');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 2, 1769852295000, 'QS-t4', 'e0ce17a5e29f6964fba2f2f8e5edfaefa0105ba78667425f564098ca79aabace');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 3, 1769852295000, 'KC-t1', 'd7d378175e11c9ba6a486ec627ce65c49c3d6fab34e9f1e18e60f76e769fa076');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 4, 1769852295000, 'JH-t1', '29fc4a06ffe41dfd58aec9c29f11025d8ffe5d78f9a7d575678d538030f1124c');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 5, 1769852295000, 'KS-t2', 'ce2854fa7489fb8ac0976cea14383d53243ca01b6190072c8027131ae9f53d24');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 6, 1769852295000, 'QD-t2', '4d636b015708cb3a130389422e9cbdaa2f706f7918aefc2efc4c4121302f4353');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 7, 1769852295000, '3C-t6', 'c7a767a9e4daabfac7145155a5387789580c01f7145c588ce70728509c138148');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 8, 1769852295000, 'TD-t2', '564c20870cc3bbc6a19c997dc62257bb47a9c3a6cefb2847d7ba79877d203ef7');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 9, 1769852295000, '8S-t5', '97d67286067e003c49bc727dcdcd9572958fbe718e5a7b31040efa20093c104b');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 10, 1769852295000, '9C-t2', '992dfbd3085859631adcaf21456972f3da96f8eee6c1996edb034e35d785b731');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 11, 1769852295000, '4S-t6', '5ad7ed59f8c0ac2f680b153a7dcb7c380f73991e7510dd48a22e5738cd68a937');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 12, 1769852295000, '8D-t2', '0c01fa926973591397f6a6aca3a72d987c1b8357e08c177fff51744257982d3c');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 13, 1769852295000, 'TS-t3', '631c03341ccf9533c65d9c7202316579d5c26348215168494b4be38c78bc2d7c');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 14, 1769852295000, '9D-t3', '02f220b2884475aa3022705b28d4d9234715a3b00d1605c6b6ce7a286ff25027');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 15, 1769852295000, 'KD-t4', '2f2a644b3dd3b2361716d0c2f00cd255bd8b9a5894798162ae6eb3fe786e186d');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 16, 1769852295000, '3H-t6', '4acb6ca559cec9f3325aa1b45984506c27d2ef7d88564bd2298ca3f7d589d8b6');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 17, 1769852295000, '2H-fh', 'c5770baf2d7442ffcaf74d96fd982ccae61cd602c51a73432072c6e490330715');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 18, 1769852295000, 'JS-t2', '707fde55ba33d13217bcfadd542032e97809a763e28ed6e983780182e0a74289');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 19, 1769852295000, '3H-fh', 'f68b23020ee84e6b971dd1238898b95b8db7e7b9f8e8fda3e3675cc8eb7f9a89');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 20, 1769852295000, '3D-t6', 'ce11cdc01440c988d6096a0bfb58e08e67e6a9bf9020843df7908ab6db265e4e');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 21, 1769852295000, '3C-t4', 'cacba772c14f3baf2916a5e80382603cddff0a9eb996ae972cb0acb988630de2');
INSERT INTO public.entries VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 22, 1769852295000, 'undo', 'e3984afdc6e53114cbb569255925cbd8a7ed6fb70710f8ab762e42791a677b9b');
INSERT INTO public.entries VALUES ('27ebw3o4n7zvlnfnduajrvta', 1, 1769852295000, 'draw', 'ffa351207aaed45e5104ba2b9003d267636c835c6b1b49d59e24ff82d03c177e');
INSERT INTO public.entries VALUES ('27ebw3o4n7zvlnfnduajrvta', 2, 1769938695000, 'expire', '839a38d3619048fb5d68c05b132252af3750e89de4082e89ec70d41b069ca38c');
INSERT INTO public.erasures VALUES ('qvknhoibn2tmp6abpqt5yllt', '8c090d8010c0e81832c136a6629988100280d7903ec563372cee244bd3e78e35', NULL);
INSERT INTO public.games VALUES ('7ee4cwgwliden3htoctpm7sz', 'wcyjm2lmqigsi4d4ks2rmgqo', 'golf', '{"queens_on_kings":false,"wrap":false}', 'casual', false, NULL, NULL, NULL, NULL, 1769851800000, NULL, '{"seed":"hello"}', '21e0b15398de11bb9b1ddc36e6ef27a484b11282504e2107eecd78fc68acd362', 'resigned', 4, 1, 35, 1769851804000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H 2H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H', '[]', '3f2ac6ff0051813a9a7fd9995fcc1c797785d50145aaafa14f4a794ad58ffdab', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoiN2VlNGN3Z3dsaWRlbjNodG9jdHBtN3N6IiwidmVyc2lvbiI6NCwiaGVhZCI6IjNmMmFjNmZmMDA1MTgxM2E5YTdmZDk5OTVmY2MxYzc5Nzc4NWQ1MDE0NWFhYWZhMTRmNGE3OTRhZDU4ZmZkYWIiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJmNDFlZjZmZWE5M2UyOGUzYTYxNTc1ZmY0ZmNmOGUzY2NlMTQzNTVmYmIxZWI4YzllOTRmODZjN2I1ZmY5MmNlIn0.V-cwzP9N0IGH8sIJ_cGMdKeiCoDDr77fcMsJgQr-rvcLC9-vilzq4KOTORmg8GiHgSCqQo2S0_17yUI0wCcOAA', false);
INSERT INTO public.games VALUES ('ntyvwgnomf5n4tke6vybjawh', 'wcyjm2lmqigsi4d4ks2rmgqo', 'golf', '{"queens_on_kings":false,"wrap":false}', 'casual', false, NULL, NULL, NULL, NULL, 1769851804000, NULL, '{"seed":"hello"}', '21e0b15398de11bb9b1ddc36e6ef27a484b11282504e2107eecd78fc68acd362', 'resigned', 4, 1, 35, 1769851804000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H 2H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H', '[]', '56ed25cc8b0aa361f7bf6068a8620ec948a2f45c269bb3209c2709353ae75766', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoibnR5dndnbm9tZjVuNHRrZTZ2eWJqYXdoIiwidmVyc2lvbiI6NCwiaGVhZCI6IjU2ZWQyNWNjOGIwYWEzNjFmN2JmNjA2OGE4NjIwZWM5NDhhMmY0NWMyNjliYjMyMDljMjcwOTM1M2FlNzU3NjYiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJmOTM5YjhiZTczMDMyYzRmOGVjYzFkZmY5OWQ5YjBiMjg0NjEwYzNjYmUxOTM3MWRmMzZjNTI1ZjNjNmVmNDBlIn0.0VMFD611no-SFPJjHosYN3Y0yt5Hag21t8FhwYz1A2wYgh5a7Dlrd8l33xqFmUu7LRQ3_9Wx2QAG43nO5NuMCQ', false);
INSERT INTO public.games VALUES ('6cjnsko4kzpm2rtqibmkblls', 'soglul5i6cawgpx2bv6uavto', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'lkt5ekq2gzjr6jpchwo5szlz', 1, 1769852055000, 1769852355000, '{"seed":"eca3e4acf723e6682e1879fbf7a17b71"}', 'c871e2bf0a82cd607a61f04026943c44bc34678f97172c87f1390a99695066ed', 'resigned', 1, 0, 35, 1769852055000, 't1::TS TD 4S 7C 5S/t2::QD 2D AH 5C 2C/t3::QC 7D KH AS KC/t4::8C QS 3S 9S 9H/t5::3D 3H AC JC 6H/t6::AD 5H 6C 4H 4D/t7::QH 8D 6D TC 4C/stock:8S 6S 9C 5D 8H JS 3C 9D KS JH KD 7H 2H TH 7S 2S:/waste::JD', '[]', '9f01d6280a185da21ccb16f8da4ab03b1f50202bc54ecfcca5414484baf4f657', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoiNmNqbnNrbzRrenBtMnJ0cWlibWtibGxzIiwidmVyc2lvbiI6MSwiaGVhZCI6IjlmMDFkNjI4MGExODVkYTIxY2NiMTZmOGRhNGFiMDNiMWY1MDIwMmJjNTRlY2ZjY2E1NDE0NDg0YmFmNGY2NTciLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI0OGJiZmYyNmQzMjUzODQ0YjA0ZjcyOWYyYTk0ZmEyZjNkZThjM2FkNjBkOGY0MDI5OGI1OTcyZGYzOTAyZjczIn0.8ccLx3TnbZyhZORsttLufXMDweBoWVKCaSnp-A-t6kKwJ4lFU2bUBmCzDVov8JnT91QSnzCfRMWcEFXYDTpICQ', false);
INSERT INTO public.games VALUES ('uoip4t3cq4zbocfgfkmyordb', 'wcyjm2lmqigsi4d4ks2rmgqo', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', true, 'gbe3xkzqcqysegcg5vvffqcw', '2026-01-31', NULL, NULL, 1769851804000, 1769947200000, '{"seed":"a2c7cca40c4492ac7b1e933d3631ed1c"}', 'a88573a09276274636e135e1be318050bdd6b6a44e564b643d35ee42583d4365', 'lost', 45, 45, 6, 1769851930000, 't1::/t2::8D/t3::6S/t4::3S/t5::/t6::8C/t7::8H 7H/stock::/waste::2H AS 5S 6D 7D 8S 9H TC JH QC KD 7C 4C 5D 2D 3D 2S AC 2C JS TD 9C 3C 4S 5H 6C 7S 6H 5C 4H QD KC AH KS 4D QS KH 9S TH 9D TS JD QH JC AD 3H', '[["turn",["3H"],"stock","waste"]]', '087cc6e44961877d78b65692b9e7a8230a3e7bf909af8aab7f3fbadc8d314119', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoidW9pcDR0M2NxNHpib2NmZ2ZrbXlvcmRiIiwidmVyc2lvbiI6NDUsImhlYWQiOiIwODdjYzZlNDQ5NjE4NzdkNzhiNjU2OTJiOWU3YTgyMzBhM2U3YmY5MDlhZjhhYWI3ZjNmYmFkYzhkMzE0MTE5Iiwic3RhdHVzIjoibG9zdCIsInNjb3JlIjo2LCJzdGF0ZSI6IjNlZDhhM2RjNTU5Zjg5MjllMDQ1ODA3MTU1N2UwMTI4NmQ4ZjQ0ZmY0YWVkNWQ0MWFlM2NhYjYwMzg1YWMzNWIifQ.OmhVmoLnRAh0EOI5HqLWSAHfuYDGrlA-RgThszrRLxlX34aJtqXqy2Ujbq6Kob667jwLOf3t0LuL0j6L_DzyDw', false);
INSERT INTO public.games VALUES ('kkovhg44726q7exgqal7agw4', '2mrqn5exicpoevby23z25dug', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, 'o3fys3mlut6l25sz5hrmltpg', NULL, NULL, NULL, 1769765400000, 1769792400000, '{"seed":"hello"}', '21e0b15398de11bb9b1ddc36e6ef27a484b11282504e2107eecd78fc68acd362', 'resigned', 3, 2, 34, 1769765400000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H 2H', '[]', '93aa4f51014f4b090a960141d27a92bccc36f382d3a18a01e68a0769b19fd489', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoia2tvdmhnNDQ3MjZxN2V4Z3FhbDdhZ3c0IiwidmVyc2lvbiI6MywiaGVhZCI6IjkzYWE0ZjUxMDE0ZjRiMDkwYTk2MDE0MWQyN2E5MmJjY2MzNmYzODJkM2ExOGEwMWU2OGEwNzY5YjE5ZmQ0ODkiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNCwic3RhdGUiOiJjZDk2YWZkMTFlZTcwMmFhYTA0MTU1MGI2ZDFjMTQ4Y2MwZGRhNTI1MmU0OGNhNGI3NDU2OTljMjVmZTA2ODk1In0.QvYCCD7-3EBu9Lk4lOnPWLhz7gqoNge_I5CEGnicF9L9Tk4eH8fHjQb--cSgj4lNd9vm5J3GSWF5M0l6csNiDQ', false);
INSERT INTO public.games VALUES ('t2ahjzokzpas75uwjuj3yz4o', 'wcyjm2lmqigsi4d4ks2rmgqo', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'b6fpgjanm4ke7x4rorqfrulf', 1, 1769851930000, 1769852530000, '{"seed":"7734c796bfe35f8060b107fc5daa4219"}', 'd57d7bd783081c9acf78ea71cc15712b73ec41a21f2b05efcb255408d46b66d4', 'lost', 32, 32, 19, 1769852025000, 't1::/t2::QD/t3::KC/t4::7C 7H 8D 6H/t5::7S JD 3C 6C/t6::QC 9H QS TH KH/t7::5H 3D AC AD/stock::/waste::3S 2C 4D 5S 4C TS 9D TC 9C AH 2D 8C 9S 8S 2S JH JC 5D 6D AS 2H 7D 6S 5C 4H 8H 4S TD JS QH KS KD 3H', '[["turn",["3H"],"stock","waste"]]', 'd27f04c400b55733f7205c06d59d89e32057d826d7e9ccf50df523e99a0c7c9d', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoidDJhaGp6b2t6cGFzNzV1d2p1ajN5ejRvIiwidmVyc2lvbiI6MzIsImhlYWQiOiJkMjdmMDRjNDAwYjU1NzMzZjcyMDVjMDZkNTlkODllMzIwNTdkODI2ZDdlOWNjZjUwZGY1MjNlOTlhMGM3YzlkIiwic3RhdHVzIjoibG9zdCIsInNjb3JlIjoxOSwic3RhdGUiOiI2NjVkNmYxYzVjMGM2MTA5YjBlMGU0ZWQyMTIzNTY1MzVlYmZiZWQ0NjM4YzNiYTM2YzM0MTY1MzA3MjIxYTRmIn0.Sx6J3M4NT-j9fUq2AVF3w1mXOEoh6bk14_kfj_tRtzbpArluxtQQ2d57NYs8hTBfv65QNsXX49Cgs7r1qRFaAw', false);
INSERT INTO public.games VALUES ('joxchlwfngclh6elks4ehusj', 'wcyjm2lmqigsi4d4ks2rmgqo', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'lkt5ekq2gzjr6jpchwo5szlz', 1, 1769852055000, 1769852355000, '{"seed":"eca3e4acf723e6682e1879fbf7a17b71"}', 'c871e2bf0a82cd607a61f04026943c44bc34678f97172c87f1390a99695066ed', 'resigned', 1, 0, 35, 1769852055000, 't1::TS TD 4S 7C 5S/t2::QD 2D AH 5C 2C/t3::QC 7D KH AS KC/t4::8C QS 3S 9S 9H/t5::3D 3H AC JC 6H/t6::AD 5H 6C 4H 4D/t7::QH 8D 6D TC 4C/stock:8S 6S 9C 5D 8H JS 3C 9D KS JH KD 7H 2H TH 7S 2S:/waste::JD', '[]', 'ad3ab17c36f717f0d0f0963bc8d88baef93dccf6ba898516625a31fa54a585e8', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoiam94Y2hsd2ZuZ2NsaDZlbGtzNGVodXNqIiwidmVyc2lvbiI6MSwiaGVhZCI6ImFkM2FiMTdjMzZmNzE3ZjBkMGYwOTYzYmM4ZDg4YmFlZjkzZGNjZjZiYTg5ODUxNjYyNWEzMWZhNTRhNTg1ZTgiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI2MzQ0MDk4ZmFjN2UwMGQ2N2Q0NjU4NzI5Y2EyZTA3ZjZlMDkyMTUxMGZjYzUyZDAwMTA1MTZlN2M4ZTk1OTU4In0.Ddi7h59hriHcDrAjL2fpQExTnIc3qshBcBQ85QO8JrTovn6MA5Dy42j0aWCJe4J2Av99CPDQsG8A7fVk9qJ3Aw', false);
INSERT INTO public.games VALUES ('llidkcja52f3hbhna7gnc4ol', 'blaajxzurdablwrip3u3eif5', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, '33xi3wsath2misgks7pwiyyz', 1, 1769852115000, 1769852415000, '{"seed":"9769bfb5dbe9f2aea730bad933ac491f"}', 'edbfc87a64fc65fa8c0ae833f0c381887003db41031f2fddd4644dee4cb4cff9', 'resigned', 1, 0, 35, 1769852115000, 't1::6S 8D 4H 9H KC/t2::9S 6D 5C 8H JH/t3::JC 5S TC 7H 3H/t4::AC QS KD 3D AH/t5::TD 7S 6H 8C 3S/t6::QC 7C QD TH 3C/t7::5D 4S 6C 9C 2S/stock:KS 5H 9D 2C TS 7D KH AD 4C AS JD 2D 8S 4D JS 2H:/waste::QH', '[]', 'efe5139661c2590331a1b73e389ba0bbde7406b84ac6aaf26e61d64217c99012', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoibGxpZGtjamE1MmYzaGJobmE3Z25jNG9sIiwidmVyc2lvbiI6MSwiaGVhZCI6ImVmZTUxMzk2NjFjMjU5MDMzMWExYjczZTM4OWJhMGJiZGU3NDA2Yjg0YWM2YWFmMjZlNjFkNjQyMTdjOTkwMTIiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI0NzZlNTM0M2I4ZDhhMDgxZjBmYmJlNjBkNTQ3YTRmMzE1YjAzZTc5MjdhNzJhYzIzNWZhNzVjNzMzMzY0OWEwIn0.SSUeJuazM3hDjHp9q8BxJzq9cqWMJmf8oNSevniGCj98M5l79bEccms8fzxzV5l2KikiwsQe0hDDaooW-XbeAg', false);
INSERT INTO public.games VALUES ('hk2rxbrberyihlkm22z23wbv', 'wcyjm2lmqigsi4d4ks2rmgqo', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, '33xi3wsath2misgks7pwiyyz', 1, 1769852115000, 1769852415000, '{"seed":"9769bfb5dbe9f2aea730bad933ac491f"}', 'edbfc87a64fc65fa8c0ae833f0c381887003db41031f2fddd4644dee4cb4cff9', 'resigned', 1, 0, 35, 1769852115000, 't1::6S 8D 4H 9H KC/t2::9S 6D 5C 8H JH/t3::JC 5S TC 7H 3H/t4::AC QS KD 3D AH/t5::TD 7S 6H 8C 3S/t6::QC 7C QD TH 3C/t7::5D 4S 6C 9C 2S/stock:KS 5H 9D 2C TS 7D KH AD 4C AS JD 2D 8S 4D JS 2H:/waste::QH', '[]', '9ef67c52033e79244866aceaba934f8a6b2c13e52a51635c8f9fd40ec29e5483', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoiaGsycnhicmJlcnlpaGxrbTIyejIzd2J2IiwidmVyc2lvbiI6MSwiaGVhZCI6IjllZjY3YzUyMDMzZTc5MjQ0ODY2YWNlYWJhOTM0ZjhhNmIyYzEzZTUyYTUxNjM1YzhmOWZkNDBlYzI5ZTU0ODMiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiIxYWNlZjQxZjAwNDQwNjY2OTY1NDhlMzY4MjkzMjg2N2ViNmQ4YWI1YzQ1MWFiOWJjMGZhNjNlMmY1MDcyZjI4In0.vGQ2v1BLHqIZqZmZpz_1qQGe2iC2xSr76G1hlhIRMcMdU3kYy3qyJdUOldkt9ESh3ysew6-eBNreetWdnIpYBg', false);
INSERT INTO public.games VALUES ('5hxethaysd753ecbn6e4gqxr', 'scw4uyvyxip45bqbltiq6wj6', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'k2ww4pk2crhh6dhtnkab4dr4', 1, 1769852175000, 1769852475000, '{"seed":"e4fe6895ce8e2fc46048f01477083c05"}', 'b1107f17dc57e5f0d85f5c4595f37eb1c2a5e388d41fa0949d3e9968ce24225a', 'resigned', 1, 0, 35, 1769852175000, 't1::AH 9H 3C 4S 6C/t2::AD 8S 5H 3S JC/t3::2S 4C TS 7D 3H/t4::AC JS 6D 5D 9S/t5::5C KS 4H 9C QS/t6::8C 8D QD 2H JH/t7::KH 9D 5S TC 3D/stock:8H TD 7S 6H KD KC QC 4D QH AS 7H TH 2C 7C JD 6S:/waste::2D', '[]', '097cd3d38ad39797fa1be88de8746e4eae4b237d38a66d343e7c68bd8074717b', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoiNWh4ZXRoYXlzZDc1M2VjYm42ZTRncXhyIiwidmVyc2lvbiI6MSwiaGVhZCI6IjA5N2NkM2QzOGFkMzk3OTdmYTFiZTg4ZGU4NzQ2ZTRlYWU0YjIzN2QzOGE2NmQzNDNlN2M2OGJkODA3NDcxN2IiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI0NzAwMWRjYTMyOTEzNzNmZTczOGU0NTc3NjkxZDUxNDEzYjRlNDlmNmE2MjZhODFkZjI1ZTU2MjI1MjlhNDA2In0.zIkFk8iNOCZIzSWrFPGV5o0jmyi_dwHnjiqlxPUCYeE4_cgohpusjjuuJi4N-xyg3b4ve5iDoF2_fxcvYbgUBw', false);
INSERT INTO public.games VALUES ('5yvfa72rei553t2ds6bbpspz', 'wcyjm2lmqigsi4d4ks2rmgqo', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'k2ww4pk2crhh6dhtnkab4dr4', 1, 1769852175000, 1769852475000, '{"seed":"e4fe6895ce8e2fc46048f01477083c05"}', 'b1107f17dc57e5f0d85f5c4595f37eb1c2a5e388d41fa0949d3e9968ce24225a', 'resigned', 1, 0, 35, 1769852175000, 't1::AH 9H 3C 4S 6C/t2::AD 8S 5H 3S JC/t3::2S 4C TS 7D 3H/t4::AC JS 6D 5D 9S/t5::5C KS 4H 9C QS/t6::8C 8D QD 2H JH/t7::KH 9D 5S TC 3D/stock:8H TD 7S 6H KD KC QC 4D QH AS 7H TH 2C 7C JD 6S:/waste::2D', '[]', 'f4d3774aa57ddbe792f41813cadc9c5c19cc0f5ba865dcbffa0318042bfc0f08', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoiNXl2ZmE3MnJlaTU1M3QyZHM2YmJwc3B6IiwidmVyc2lvbiI6MSwiaGVhZCI6ImY0ZDM3NzRhYTU3ZGRiZTc5MmY0MTgxM2NhZGM5YzVjMTljYzBmNWJhODY1ZGNiZmZhMDMxODA0MmJmYzBmMDgiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiI0YjcxODE4Njk4YjNjOGY5ODg4NDkyZTljODZjMzBjMDNiNzE5NWRjMjQ5YzBjOWNkMTFiZjgzZGM0NTQyMGZhIn0.DhFXXqyVh3QYy4_835k-xojh65BTwWLxE4jeE-NWk_oXs8MSB_CFED3Ck67cWkzLbQevhbMBlVoYGl5tjLb3Ag', false);
INSERT INTO public.games VALUES ('e3q2qnnyp5hdtrschmbngowl', 'l2qkivivuuvzgr7fkmsbfgw2', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'n3qosjlulvhanpogcnsc2vqt', 1, 1769852235000, 1769852535000, '{"seed":"a296284e4f0cdeceaee5f58db983aa9b"}', 'b7b3b5ac5dce56a6433c504de64ba14f3832dabc04bed68c8a8cc90bc148dfb7', 'resigned', 1, 0, 35, 1769852235000, 't1::AH 2D TS 6H 7C/t2::TC 8H 6D KD AS/t3::QH 9S 8C 4C 3S/t4::5D 4S 9C KH 5H/t5::8D JS 6S JD AD/t6::AC JH 7H TD 3C/t7::3H 7S 3D KC QS/stock:2S 5C 4H TH 5S QD 4D KS 9D 8S 7D QC 2H 6C JC 9H:/waste::2C', '[]', 'd2117557e5ed5c2a93e4346a83962790e5c3b250a4bae556c18bc3b005c305d4', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoiZTNxMnFubnlwNWhkdHJzY2htYm5nb3dsIiwidmVyc2lvbiI6MSwiaGVhZCI6ImQyMTE3NTU3ZTVlZDVjMmE5M2U0MzQ2YTgzOTYyNzkwZTVjM2IyNTBhNGJhZTU1NmMxOGJjM2IwMDVjMzA1ZDQiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJhMWViNDQzOTBhYmNkNmQ3YTRlNzE4ZGFmM2MzNmMxMTE4MDA1NmE5ZjkzZDJjOGY5Y2M3NTgzMmNiMDZlOTYyIn0.1PT3yTK9mfzHtByPnwo1djYwvfnnApi1TXhWfEaBPLPXy8m8r98nXltPezgD0SJXpHsNynuqb0QsDjPkAwBQCg', false);
INSERT INTO public.games VALUES ('turwlcix6gvjq2mw5n7jbauf', 'wcyjm2lmqigsi4d4ks2rmgqo', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, 'n3qosjlulvhanpogcnsc2vqt', 1, 1769852235000, 1769852535000, '{"seed":"a296284e4f0cdeceaee5f58db983aa9b"}', 'b7b3b5ac5dce56a6433c504de64ba14f3832dabc04bed68c8a8cc90bc148dfb7', 'resigned', 1, 0, 35, 1769852235000, 't1::AH 2D TS 6H 7C/t2::TC 8H 6D KD AS/t3::QH 9S 8C 4C 3S/t4::5D 4S 9C KH 5H/t5::8D JS 6S JD AD/t6::AC JH 7H TD 3C/t7::3H 7S 3D KC QS/stock:2S 5C 4H TH 5S QD 4D KS 9D 8S 7D QC 2H 6C JC 9H:/waste::2C', '[]', '45f91c7ed428b5457890abac3436e386acb28c6764f853f4f3fc4f1aa04c624e', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoidHVyd2xjaXg2Z3ZqcTJtdzVuN2piYXVmIiwidmVyc2lvbiI6MSwiaGVhZCI6IjQ1ZjkxYzdlZDQyOGI1NDU3ODkwYWJhYzM0MzZlMzg2YWNiMjhjNjc2NGY4NTNmNGYzZmM0ZjFhYTA0YzYyNGUiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJjYTFhNjBhOThlOGU4NTJiNmYyNjIxMDJkYmQyNTE0N2U4NzRmNWRmOTk4NGJlMTVmYTJhZWFjMjRlMDdiYjFlIn0.qtvQhuj_y2XavJJeJk6-0ZI1ity_b82y4xrdJAbg1y-IajrodX-pd4SPWJm_0pXNLh_WJTqOxI9zfjvlcmN0Cw', false);
INSERT INTO public.games VALUES ('brttcdkzemym46ik5itq34fv', 'zeqwrqrken7xmhzfcnx3fvke', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, '5w5becn2wg3balurjo2c36hp', 1, 1769852295000, 1769852595000, '{"seed":"b37cb5ee885ba9d67efc44f9559bdff0"}', '7ce9361c6088a8b2330f0ae7edade38a441c477a8805f6e055d13683e80aa4fa', 'resigned', 1, 0, 35, 1769852295000, 't1::TC 7D 7H 8H KD/t2::KH 8D 8C 9D 5C/t3::AH 6S 9C 7S 6H/t4::9S JC TS 4H JH/t5::4D 2C 3S 5D 2D/t6::KS 3C JD 6C 3D/t7::5H 3H 5S 4C AS/stock:8S 9H AD 6D 7C JS 2H 2S QC KC TH AC TD 4S QH QD:/waste::QS', '[]', '282026504a2cb13a11e475d64ade177743a6a316504f2cabce40e30c827637a5', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoiYnJ0dGNka3plbXltNDZpazVpdHEzNGZ2IiwidmVyc2lvbiI6MSwiaGVhZCI6IjI4MjAyNjUwNGEyY2IxM2ExMWU0NzVkNjRhZGUxNzc3NDNhNmEzMTY1MDRmMmNhYmNlNDBlMzBjODI3NjM3YTUiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiJjZjAyM2Y4ODYyZmMyYzc5YTc5YzE3Y2Y1YWRhYmQ2MTc4YzM2MTk5MDM1YjdkMDE0N2ZiN2E2NTM3ZjVkZDZiIn0.B3VTe2Ry8cMuTjOCQmjyxAgL17W7h1C7q2wfFWecsXpuX8A9Eq9woVNCjK2lVjfwBvB2NGou1t2nLvBrb2yVAg', false);
INSERT INTO public.games VALUES ('tqgpml64pr2mrdz3cj3n7ivq', 'wcyjm2lmqigsi4d4ks2rmgqo', 'golf', '{"queens_on_kings":false,"wrap":false}', 'ranked', false, NULL, NULL, '5w5becn2wg3balurjo2c36hp', 1, 1769852295000, 1769852595000, '{"seed":"b37cb5ee885ba9d67efc44f9559bdff0"}', '7ce9361c6088a8b2330f0ae7edade38a441c477a8805f6e055d13683e80aa4fa', 'resigned', 1, 0, 35, 1769852295000, 't1::TC 7D 7H 8H KD/t2::KH 8D 8C 9D 5C/t3::AH 6S 9C 7S 6H/t4::9S JC TS 4H JH/t5::4D 2C 3S 5D 2D/t6::KS 3C JD 6C 3D/t7::5H 3H 5S 4C AS/stock:8S 9H AD 6D 7C JS 2H 2S QC KC TH AC TD 4S QH QD:/waste::QS', '[]', '75b42a6edda34742a75544850500ba425868d2d597b71411019d79757c1259b5', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoidHFncG1sNjRwcjJtcmR6M2NqM243aXZxIiwidmVyc2lvbiI6MSwiaGVhZCI6Ijc1YjQyYTZlZGRhMzQ3NDJhNzU1NDQ4NTA1MDBiYTQyNTg2OGQyZDU5N2I3MTQxMTAxOWQ3OTc1N2MxMjU5YjUiLCJzdGF0dXMiOiJyZXNpZ25lZCIsInNjb3JlIjozNSwic3RhdGUiOiIwNzE0ZGZkMDQ3ZmNmMDc3YmViYWIwYTIyN2I2YjQzNjAzMmFhNGY2ZDY3MTY4MWFlMDJiMjMwMDM2ZjIzNDMyIn0.D4PwQC7On-_eXJaBw7hnW3ggK8YsAiKbdGL6_6MIkrZLCmA2OegsN_UGLYhYTqdvzlnwAdQI1KabT4SzGJ6_Cw', false);
INSERT INTO public.games VALUES ('uj7sfgx7k4tz3r7zlg7s6evo', 'wcyjm2lmqigsi4d4ks2rmgqo', 'yukon', '{"auto_aces":true}', 'casual', false, NULL, NULL, NULL, NULL, 1769852295000, NULL, '{"pysol":"27637"}', '4767e3a7c4ff5135ed03647d847c927d359ec574ff283b41fd4a64a51db9076d', 'playing', 22, 20, 47, 1769852295000, 't1::KC 7D QC JH JC 8C 5S 7S 6D/t2::KS QD JS TD 9C 8D/t3:7C:JD TS 9D 9S/t4::KD QS KH 4D/t5:2S QH:9H 8S/t6:4C 3S 2C 6C AC:5H 4H 3C 2D 5D 4S 3D/t7:6S 5C TC TH 8H 7H:6H/fc::/fd::AD/fh::AH 2H 3H/fs::AS', '[]', 'e3984afdc6e53114cbb569255925cbd8a7ed6fb70710f8ab762e42791a677b9b', 'eyJhbGciOiJFZERTQSIsImtpZCI6IkM4NElEb0djV3ozOFAxX2tOQWVXOHlGMTZPZE5LejFoRkNsWHBWUGJRVkUifQ.eyJnYW1lX2lkIjoidWo3c2ZneDdrNHR6M3I3emxnN3M2ZXZvIiwidmVyc2lvbiI6MjIsImhlYWQiOiJlMzk4NGFmZGM2ZTUzMTE0Y2JiNTY5MjU1OTI1Y2JkOGE3ZWQ2ZmI3MDcxMGY4YWI3NjJlNDI3OTFhNjc3YjliIiwic3RhdHVzIjoicGxheWluZyIsInNjb3JlIjo0Nywic3RhdGUiOiI5YWVhZDAxMGY5MTk2YzMxMjgwNjVmYjBiN2VjZmYwOTc2ZTQxZDhlYjkwZDBmMWQ1MzNmOGQ5YzE0ZDUwNzQ0In0.-WSYoL_bEpCWtHB7LqHZmCag9FS5LvEflXNyzUT1EwB5t-kkyoat2lOC2_91fe4ael_JkShIlz4hTNCOzwHBBg', false);
INSERT INTO public.games VALUES ('b762sbaunrcbkb5nnhehcec4', 'wcyjm2lmqigsi4d4ks2rmgqo', 'golf', '{"queens_on_kings":false,"wrap":false}', 'casual', false, NULL, NULL, NULL, NULL, 1769852295000, NULL, '{"layout":{"t1":["6S","2S","TC","9D","AC"],"t2":["KD","4S","QS","8H","2H"],"t3":["JD","2C","KS","5C","9H"],"t4":["6H","JH","AS","JS","9S"],"t5":["3D","QH","8D","AD","AH"],"t6":["3S","7C","7H","5D","7S"],"t7":["4H","8S","QC","TD","TH"],"stock":["QD","6C","JC","5H","6D","KH","9C","8C","4C","5S","3C","4D","KC","2D","TS","3H","7D"]}}', 'a4e8df78e141d753100ca763a05d1b87a196a534df280813003e5c6a6b8c6cab', 'playing', 0, 0, 35, 1769852295000, 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H 2H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS 3H:/waste::7D', '[["turn",["7D"],"stock","waste"]]', '0bd55d70e89b6289f873aaa2d37c9b20e536a3d9d92b747835cf56e19599a252', 'eyJhbGciOiJFZERTQSIsImtpZCI6InU4VUg4UDR4TDJxaVJkWXVaM1c5aVdzYklubnBHSTJoRGNVd1FJZnBETzgifQ.eyJnYW1lX2lkIjoiYjc2MnNiYXVucmNia2I1bm5oZWhjZWM0IiwidmVyc2lvbiI6MCwiaGVhZCI6IjBiZDU1ZDcwZTg5YjYyODlmODczYWFhMmQzN2M5YjIwZTUzNmEzZDlkOTJiNzQ3ODM1Y2Y1NmUxOTU5OWEyNTIiLCJzdGF0dXMiOiJwbGF5aW5nIiwic2NvcmUiOjM1LCJzdGF0ZSI6IjNiMzE3ZGYzMGM2ZjVhY2E3NWVhMzdlODI5YzU3MjUwNWUyMmVlZDVmMDYyNGRjM2U1OTMwYzg3M2NkMDk2ODUifQ.NJGXvZife4dfudpbKn2_pw9mUtLyYVDUw33yQxojkzwqJb9OxSvNS7WQ37HIz0ijvQOKN8dCavyu0wcN37rhAg', false);
INSERT INTO public.games VALUES ('27ebw3o4n7zvlnfnduajrvta', 'wcyjm2lmqigsi4d4ks2rmgqo', 'golf', '{"queens_on_kings":true,"wrap":true}', 'ranked', false, NULL, NULL, NULL, NULL, 1769852295000, 1769938695000, '{"seed":"55d652349ef997c83d5f817b4641f2c7"}', 'c0ab9f6b12bb94af4e0e64aaf274c0bc3c0287a7a896ae4d08b33587dde0999b', 'expired', 2, 1, 35, 1769938695000, 't1::JS 9C KD 9S 7D/t2::5S 9D 5C 8C 7H/t3::JH TD AS 8D 3H/t4::TS AC AD KC 4C/t5::3D QD 7S 6D 6S/t6::2S 4H 4S 6H 8H/t7::AH TH QH 2D 3C/stock:6C KH TC 2C 7C QS JD 5H 2H 9H KS 4D JC QC 5D:/waste::3S 8S', '[]', '839a38d3619048fb5d68c05b132252af3750e89de4082e89ec70d41b069ca38c', 'eyJhbGciOiJFZERTQSIsImtpZCI6InU4VUg4UDR4TDJxaVJkWXVaM1c5aVdzYklubnBHSTJoRGNVd1FJZnBETzgifQ.eyJnYW1lX2lkIjoiMjdlYnczbzRuN3p2bG5mbmR1YWpydnRhIiwidmVyc2lvbiI6MiwiaGVhZCI6IjgzOWEzOGQzNjE5MDQ4ZmI1ZDY4YzA1YjEzMjI1MmFmMzc1MGU4OWRlNDA4MmU4OWVjNzBkNDFiMDY5Y2EzOGMiLCJzdGF0dXMiOiJleHBpcmVkIiwic2NvcmUiOjM1LCJzdGF0ZSI6ImVkZjgxNjdhNzk5OGM2NzVhNzc3MWE2ODQ3OTdmOGRmZTQxMDc0MDkzMWEyODhhYmU4NzQ4NzQyMjYxMDk5YjQifQ.KJXKOcLQ2vlOhnyw3aV8iknJq6Uzin60CVIB8EvPHHl_LzxZMIwRV4e0OOLPmB7-FLSkznc51B_YM6X3fEhVDA', false);
INSERT INTO public.hints VALUES ('ntyvwgnomf5n4tke6vybjawh', 't1::6S 2S TC 9D AC/t2::KD 4S QS 8H/t3::JD 2C KS 5C 9H/t4::6H JH AS JS 9S/t5::3D QH 8D AD AH/t6::3S 7C 7H 5D 7S/t7::4H 8S QC TD TH/stock:QD 6C JC 5H 6D KH 9C 8C 4C 5S 3C 4D KC 2D TS:/waste::7D 3H 2H', '["winnable",0,["AC-waste","draw","9H-waste","8H-waste","9D-waste","TC-waste","draw","AH-waste","2S-waste","AD-waste","draw","draw","5C-waste","6S-waste","7S-waste","8D-waste","9S-waste","TH-waste","JS-waste","QH-waste","KS-waste","draw","2C-waste","AS-waste","draw","draw","3D-waste","draw","draw","TD-waste","JH-waste","QC-waste","JD-waste","QS-waste","draw","draw","5D-waste","6H-waste","7H-waste","8S-waste","7C-waste","draw","4H-waste","3S-waste","4S-waste","draw","draw","draw","KD-waste"]]');
INSERT INTO public.matches VALUES ('b6fpgjanm4ke7x4rorqfrulf', 'golf', '{"queens_on_kings":false,"wrap":false}', 1, 8, 600, true, false, 'wcyjm2lmqigsi4d4ks2rmgqo', 3, 1769851930000, 1769851930000, '[{"seed":"7734c796bfe35f8060b107fc5daa4219"}]', NULL, NULL, false, false, NULL);
INSERT INTO public.matches VALUES ('tfaftujkazzfzreiaguxrgcf', 'golf', '{"queens_on_kings":false,"wrap":false}', 1, 8, 600, false, false, 'wcyjm2lmqigsi4d4ks2rmgqo', 0, 1769852025000, NULL, NULL, 'b6fpgjanm4ke7x4rorqfrulf', NULL, false, false, NULL);
INSERT INTO public.matches VALUES ('lkt5ekq2gzjr6jpchwo5szlz', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'soglul5i6cawgpx2bv6uavto', 4, 1769852040000, 1769852055000, '[{"seed":"eca3e4acf723e6682e1879fbf7a17b71"},{"seed":"84e7ccd1388da09b9784070fbadfea09"}]', NULL, NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('33xi3wsath2misgks7pwiyyz', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'blaajxzurdablwrip3u3eif5', 4, 1769852100000, 1769852115000, '[{"seed":"9769bfb5dbe9f2aea730bad933ac491f"},{"seed":"522778e785e984962a469ce144843ad2"}]', NULL, NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('k2ww4pk2crhh6dhtnkab4dr4', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'scw4uyvyxip45bqbltiq6wj6', 4, 1769852160000, 1769852175000, '[{"seed":"e4fe6895ce8e2fc46048f01477083c05"},{"seed":"2a5d55c33f0e11433ea5695d97be915c"}]', NULL, NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('n3qosjlulvhanpogcnsc2vqt', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'l2qkivivuuvzgr7fkmsbfgw2', 4, 1769852220000, 1769852235000, '[{"seed":"a296284e4f0cdeceaee5f58db983aa9b"},{"seed":"404b18e9a0f132d392071899a7769e86"}]', NULL, NULL, true, true, NULL);
INSERT INTO public.matches VALUES ('5w5becn2wg3balurjo2c36hp', 'golf', '{"queens_on_kings":false,"wrap":false}', 2, 2, 300, false, false, 'zeqwrqrken7xmhzfcnx3fvke', 4, 1769852280000, 1769852295000, '[{"seed":"b37cb5ee885ba9d67efc44f9559bdff0"},{"seed":"db64b98315de8ccaf5709110090e12f9"}]', NULL, NULL, true, true, NULL);
INSERT INTO public.members VALUES ('golf', 'wcyjm2lmqigsi4d4ks2rmgqo', 1769851804000, false);
INSERT INTO public.members VALUES ('6jyspamozlhggesaybb6kt6c', 'wcyjm2lmqigsi4d4ks2rmgqo', 1769765400000, false);
INSERT INTO public.placings VALUES ('gbe3xkzqcqysegcg5vvffqcw', 6, 0, 126000, 'uoip4t3cq4zbocfgfkmyordb');
INSERT INTO public.placings VALUES ('o3fys3mlut6l25sz5hrmltpg', 34, 0, 0, 'kkovhg44726q7exgqal7agw4');
INSERT INTO public.players VALUES ('wcyjm2lmqigsi4d4ks2rmgqo', 'Ada', NULL, 1769851800000, false, false);
INSERT INTO public.players VALUES ('qvknhoibn2tmp6abpqt5yllt', NULL, NULL, 1769851800000, false, true);
INSERT INTO public.players VALUES ('soglul5i6cawgpx2bv6uavto', 'Cy', NULL, 1769852025000, false, false);
INSERT INTO public.players VALUES ('blaajxzurdablwrip3u3eif5', 'Di', NULL, 1769852055000, false, false);
INSERT INTO public.players VALUES ('scw4uyvyxip45bqbltiq6wj6', 'Ed', NULL, 1769852115000, false, false);
INSERT INTO public.players VALUES ('l2qkivivuuvzgr7fkmsbfgw2', 'Flo', NULL, 1769852175000, false, false);
INSERT INTO public.players VALUES ('zeqwrqrken7xmhzfcnx3fvke', 'Gus', NULL, 1769852235000, false, false);
INSERT INTO public.players VALUES ('2mrqn5exicpoevby23z25dug', NULL, NULL, 1769851800000, false, false);
INSERT INTO public.rating_bands VALUES ('golf', 0, 1799, 1);
INSERT INTO public.rating_bands VALUES ('golf', 6, 28, 1);
INSERT INTO public.rating_changes VALUES ('soglul5i6cawgpx2bv6uavto', 'golf', 1, 'lkt5ekq2gzjr6jpchwo5szlz', 'wcyjm2lmqigsi4d4ks2rmgqo', 1769852055000, 1420.938315205785, 241.9770424063104, -79);
INSERT INTO public.rating_changes VALUES ('wcyjm2lmqigsi4d4ks2rmgqo', 'golf', 1, 'lkt5ekq2gzjr6jpchwo5szlz', 'soglul5i6cawgpx2bv6uavto', 1769852055000, 1579.061684794215, 241.9770424063104, 79);
INSERT INTO public.rating_changes VALUES ('blaajxzurdablwrip3u3eif5', 'golf', 1, '33xi3wsath2misgks7pwiyyz', 'wcyjm2lmqigsi4d4ks2rmgqo', 1769852115000, 1428.0040482623501, 241.7438440637745, -72);
INSERT INTO public.rating_changes VALUES ('wcyjm2lmqigsi4d4ks2rmgqo', 'golf', 2, '33xi3wsath2misgks7pwiyyz', 'blaajxzurdablwrip3u3eif5', 1769852115000, 1646.511275018631, 234.74414973202065, 68);
INSERT INTO public.rating_changes VALUES ('scw4uyvyxip45bqbltiq6wj6', 'golf', 1, 'k2ww4pk2crhh6dhtnkab4dr4', 'wcyjm2lmqigsi4d4ks2rmgqo', 1769852175000, 1434.1954459284734, 241.66987701654418, -66);
INSERT INTO public.rating_changes VALUES ('wcyjm2lmqigsi4d4ks2rmgqo', 'golf', 3, 'k2ww4pk2crhh6dhtnkab4dr4', 'scw4uyvyxip45bqbltiq6wj6', 1769852175000, 1704.5304188894288, 228.29126424078854, 58);
INSERT INTO public.rating_changes VALUES ('l2qkivivuuvzgr7fkmsbfgw2', 'golf', 1, 'n3qosjlulvhanpogcnsc2vqt', 'wcyjm2lmqigsi4d4ks2rmgqo', 1769852235000, 1439.573303728272, 241.70885344348048, -60);
INSERT INTO public.rating_changes VALUES ('wcyjm2lmqigsi4d4ks2rmgqo', 'golf', 4, 'n3qosjlulvhanpogcnsc2vqt', 'l2qkivivuuvzgr7fkmsbfgw2', 1769852235000, 1754.9194573305783, 222.55432887024773, 50);
INSERT INTO public.rating_changes VALUES ('wcyjm2lmqigsi4d4ks2rmgqo', 'golf', 5, '5w5becn2wg3balurjo2c36hp', 'zeqwrqrken7xmhzfcnx3fvke', 1769852295000, 1799.1155616313592, 217.45021167321644, 44);
INSERT INTO public.rating_changes VALUES ('zeqwrqrken7xmhzfcnx3fvke', 'golf', 1, '5w5becn2wg3balurjo2c36hp', 'wcyjm2lmqigsi4d4ks2rmgqo', 1769852295000, 1444.2325811186784, 241.82302163882892, -56);
INSERT INTO public.ratings VALUES ('soglul5i6cawgpx2bv6uavto', 'golf', 1420.938315205785, 241.9770424063104, 1421, 1, 1, false);
INSERT INTO public.ratings VALUES ('blaajxzurdablwrip3u3eif5', 'golf', 1428.0040482623501, 241.7438440637745, 1428, 1, 1, false);
INSERT INTO public.ratings VALUES ('scw4uyvyxip45bqbltiq6wj6', 'golf', 1434.1954459284734, 241.66987701654418, 1434, 1, 1, false);
INSERT INTO public.ratings VALUES ('l2qkivivuuvzgr7fkmsbfgw2', 'golf', 1439.573303728272, 241.70885344348048, 1440, 1, 1, false);
INSERT INTO public.ratings VALUES ('wcyjm2lmqigsi4d4ks2rmgqo', 'golf', 1799.1155616313592, 217.45021167321644, 1799, 5, 5, true);
INSERT INTO public.ratings VALUES ('zeqwrqrken7xmhzfcnx3fvke', 'golf', 1444.2325811186784, 241.82302163882892, 1444, 1, 1, false);
INSERT INTO public.reviews VALUES ('ntyvwgnomf5n4tke6vybjawh', 4, '{"expected_score":5.57,"cost":30.21,"luck":0.78,"score":35,"moves":[{"seq":4,"move":"resign","better":"2H-waste","cost":30.21}],"course":[{"seq":1,"expected_score":4.79},{"seq":4,"expected_score":35}]}');
INSERT INTO public.reviews VALUES ('kkovhg44726q7exgqal7agw4', 3, '{"expected_score":5.57,"cost":29.21,"luck":0.78,"score":34,"moves":[{"seq":3,"move":"resign","better":"AC-waste","cost":29.21}],"course":[{"seq":1,"expected_score":4.79},{"seq":2,"expected_score":4.79},{"seq":3,"expected_score":34}]}');
INSERT INTO public.rulings VALUES ('kkovhg44726q7exgqal7agw4', 1, 'host', 'Played on a friend''s account.', 1769765400000);
INSERT INTO public.rulings VALUES ('kkovhg44726q7exgqal7agw4', 2, 'host', NULL, 1769765400000);
INSERT INTO public.seals VALUES ('o3fys3mlut6l25sz5hrmltpg', 1769792400000, true, 'challenge', 1769851930000, '2mrqn5exicpoevby23z25dug', true);
INSERT INTO public.seals VALUES ('b6fpgjanm4ke7x4rorqfrulf', 1769852530000, true, 'match', 1769852025000, 'wcyjm2lmqigsi4d4ks2rmgqo', true);
INSERT INTO public.seals VALUES ('lkt5ekq2gzjr6jpchwo5szlz', 1769852355000, true, 'match', 1769852055000, 'wcyjm2lmqigsi4d4ks2rmgqo', true);
INSERT INTO public.seals VALUES ('33xi3wsath2misgks7pwiyyz', 1769852415000, true, 'match', 1769852115000, 'wcyjm2lmqigsi4d4ks2rmgqo', true);
INSERT INTO public.seals VALUES ('k2ww4pk2crhh6dhtnkab4dr4', 1769852475000, true, 'match', 1769852175000, 'wcyjm2lmqigsi4d4ks2rmgqo', true);
INSERT INTO public.seals VALUES ('n3qosjlulvhanpogcnsc2vqt', 1769852535000, true, 'match', 1769852235000, 'wcyjm2lmqigsi4d4ks2rmgqo', true);
INSERT INTO public.seals VALUES ('5w5becn2wg3balurjo2c36hp', 1769852595000, true, 'match', 1769852295000, 'zeqwrqrken7xmhzfcnx3fvke', true);
INSERT INTO public.seals VALUES ('tfaftujkazzfzreiaguxrgcf', 1769938425000, true, 'match', 1770076800000, '', true);
INSERT INTO public.seals VALUES ('gbe3xkzqcqysegcg5vvffqcw', 1769947200000, true, 'challenge', 1770076800000, 'wcyjm2lmqigsi4d4ks2rmgqo', true);
INSERT INTO public.seats VALUES ('b6fpgjanm4ke7x4rorqfrulf', 'wcyjm2lmqigsi4d4ks2rmgqo', 0, false, NULL);
INSERT INTO public.seats VALUES ('b6fpgjanm4ke7x4rorqfrulf', '2mrqn5exicpoevby23z25dug', 1, true, 3);
INSERT INTO public.seats VALUES ('tfaftujkazzfzreiaguxrgcf', 'wcyjm2lmqigsi4d4ks2rmgqo', 0, false, NULL);
INSERT INTO public.seats VALUES ('lkt5ekq2gzjr6jpchwo5szlz', 'soglul5i6cawgpx2bv6uavto', 0, true, 2);
INSERT INTO public.seats VALUES ('lkt5ekq2gzjr6jpchwo5szlz', 'wcyjm2lmqigsi4d4ks2rmgqo', 1, true, 3);
INSERT INTO public.seats VALUES ('33xi3wsath2misgks7pwiyyz', 'blaajxzurdablwrip3u3eif5', 0, true, 2);
INSERT INTO public.seats VALUES ('33xi3wsath2misgks7pwiyyz', 'wcyjm2lmqigsi4d4ks2rmgqo', 1, true, 3);
INSERT INTO public.seats VALUES ('k2ww4pk2crhh6dhtnkab4dr4', 'scw4uyvyxip45bqbltiq6wj6', 0, true, 2);
INSERT INTO public.seats VALUES ('k2ww4pk2crhh6dhtnkab4dr4', 'wcyjm2lmqigsi4d4ks2rmgqo', 1, true, 3);
INSERT INTO public.seats VALUES ('n3qosjlulvhanpogcnsc2vqt', 'l2qkivivuuvzgr7fkmsbfgw2', 0, true, 2);
INSERT INTO public.seats VALUES ('n3qosjlulvhanpogcnsc2vqt', 'wcyjm2lmqigsi4d4ks2rmgqo', 1, true, 3);
INSERT INTO public.seats VALUES ('5w5becn2wg3balurjo2c36hp', 'zeqwrqrken7xmhzfcnx3fvke', 0, true, 2);
INSERT INTO public.seats VALUES ('5w5becn2wg3balurjo2c36hp', 'wcyjm2lmqigsi4d4ks2rmgqo', 1, true, 3);
INSERT INTO public.series VALUES ('golf', 'Daily Golf', 'golf', '{"queens_on_kings":false,"wrap":false}', NULL, 1, '1970-01-01', NULL, NULL, false, true, NULL, NULL, 1798199459650);
INSERT INTO public.series VALUES ('yukon', 'Daily Yukon', 'yukon', '{"auto_aces":true}', NULL, 1, '1970-01-01', NULL, NULL, false, true, NULL, NULL, 1798199459652);
INSERT INTO public.series VALUES ('6jyspamozlhggesaybb6kt6c', 'Riverside Club', 'golf', '{"queens_on_kings":false,"wrap":false}', 'Asia/Phnom_Penh', 1, '2026-01-30', NULL, NULL, true, true, 'wcyjm2lmqigsi4d4ks2rmgqo', 'gs6b7nqk5v3h3uqhiyduj4aa', 1769765400000);
INSERT INTO public.standing_bands VALUES ('golf', '2026-01', 0, 1900544, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-01', 19, 3, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-01', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-W05', 0, 1900544, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-W05', 19, 3, 1);
INSERT INTO public.standing_bands VALUES ('golf', '2026-W05', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('golf', 'all', 0, 1900544, 1);
INSERT INTO public.standing_bands VALUES ('golf', 'all', 19, 3, 1);
INSERT INTO public.standing_bands VALUES ('golf', 'all', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('6jyspamozlhggesaybb6kt6c', '2026-01', 0, 65536, 1);
INSERT INTO public.standing_bands VALUES ('6jyspamozlhggesaybb6kt6c', '2026-01', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('6jyspamozlhggesaybb6kt6c', '2026-01', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('6jyspamozlhggesaybb6kt6c', '2026-W05', 0, 65536, 1);
INSERT INTO public.standing_bands VALUES ('6jyspamozlhggesaybb6kt6c', '2026-W05', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('6jyspamozlhggesaybb6kt6c', '2026-W05', 24, 0, 1);
INSERT INTO public.standing_bands VALUES ('6jyspamozlhggesaybb6kt6c', 'all', 0, 65536, 1);
INSERT INTO public.standing_bands VALUES ('6jyspamozlhggesaybb6kt6c', 'all', 19, 0, 1);
INSERT INTO public.standing_bands VALUES ('6jyspamozlhggesaybb6kt6c', 'all', 24, 0, 1);
INSERT INTO public.standings VALUES ('golf', 'all', 'wcyjm2lmqigsi4d4ks2rmgqo', 29, 0, 1);
INSERT INTO public.standings VALUES ('golf', '2026-01', 'wcyjm2lmqigsi4d4ks2rmgqo', 29, 0, 1);
INSERT INTO public.standings VALUES ('golf', '2026-W05', 'wcyjm2lmqigsi4d4ks2rmgqo', 29, 0, 1);
INSERT INTO public.standings VALUES ('6jyspamozlhggesaybb6kt6c', 'all', '2mrqn5exicpoevby23z25dug', 1, 0, 1);
INSERT INTO public.standings VALUES ('6jyspamozlhggesaybb6kt6c', '2026-01', '2mrqn5exicpoevby23z25dug', 1, 0, 1);
INSERT INTO public.standings VALUES ('6jyspamozlhggesaybb6kt6c', '2026-W05', '2mrqn5exicpoevby23z25dug', 1, 0, 1);
INSERT INTO public.streaks VALUES ('golf', 'wcyjm2lmqigsi4d4ks2rmgqo', 20484, 20484);
INSERT INTO public.streaks VALUES ('6jyspamozlhggesaybb6kt6c', '2mrqn5exicpoevby23z25dug', 0, 0);
INSERT INTO public.tallies VALUES ('gbe3xkzqcqysegcg5vvffqcw', 6, 0, 1);
INSERT INTO public.tallies VALUES ('o3fys3mlut6l25sz5hrmltpg', 34, 0, 1);
INSERT INTO public.tokens VALUES ('f6a73f4ca89b8dd677b10501dd6535c69562e3b654ec53bfadbd16d5fb1242db', 'ivn3oxgrlonvt3xrii7w37f2', 'wcyjm2lmqigsi4d4ks2rmgqo', 1769851800000, NULL);
INSERT INTO public.tokens VALUES ('8df8c19134350b3730f96991f3e6dc939488ec28a43e219b054e760eea52a217', 'dobhzgwktyhhldc7v7duapqh', 'wcyjm2lmqigsi4d4ks2rmgqo', 1769851800000, NULL);
INSERT INTO public.tokens VALUES ('9b38c018613d00cad87421309c3d102f0da5e477ac02c6eeaa57cc9d6a222a72', 'nqy2crv2fxjvazezkq5os22i', 'soglul5i6cawgpx2bv6uavto', 1769852025000, NULL);
INSERT INTO public.tokens VALUES ('d5a20262405ec23e4790f9a1324996e4e0ebb854521f984fbfc22a203f1d9706', 'cdojqcdognefyr42bsy2uf56', 'blaajxzurdablwrip3u3eif5', 1769852055000, NULL);
INSERT INTO public.tokens VALUES ('e37259dbcccb8bf51f429a0e1eff9c4eb5f02a41e0982ca115675f57342ddc7e', 'ygmetmcloir3hnhd2qjbopvf', 'scw4uyvyxip45bqbltiq6wj6', 1769852115000, NULL);
INSERT INTO public.tokens VALUES ('f8008c69b9ff5eaaa71677b289accfc65e4b066cfd218559c281e5390880244a', '4ovdzgwppyx6adcwqbpkjkj3', 'l2qkivivuuvzgr7fkmsbfgw2', 1769852175000, NULL);
INSERT INTO public.tokens VALUES ('c5fa35e28d3719ed48e2494b01f68b4aecd391a4ac3136edafec932bba937bd8', 'okrindnuyxgozxyq63plhuef', 'zeqwrqrken7xmhzfcnx3fvke', 1769852235000, NULL);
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
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (player_id);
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
CREATE INDEX challenges_by_dealer ON public.challenges USING btree (dealer_id);
CREATE INDEX erasures_by_hash ON public.erasures USING btree (external_hash);
CREATE INDEX erasures_by_successor ON public.erasures USING btree (successor_id);
CREATE INDEX exclusions_by_challenge ON public.exclusions USING btree (challenge_id);
CREATE UNIQUE INDEX games_by_challenge ON public.games USING btree (challenge_id, player_id) WHERE (challenge_id IS NOT NULL);
CREATE UNIQUE INDEX games_by_match ON public.games USING btree (match_id, player_id, round) WHERE (match_id IS NOT NULL);
CREATE INDEX games_by_player ON public.games USING btree (player_id, created_at, id);
CREATE INDEX idempotency_keys_by_expiry ON public.idempotency_keys USING btree (expires_at);
CREATE INDEX matches_by_age ON public.matches USING btree (public, created_at, id);
CREATE INDEX members_by_age ON public.members USING btree (series_id, joined_at, player_id);
CREATE INDEX members_by_player ON public.members USING btree (player_id);
CREATE INDEX pairings_by_player ON public.pairings USING btree (player_id);
CREATE INDEX players_by_name ON public.players USING btree (name);
CREATE INDEX rating_changes_by_pair ON public.rating_changes USING btree (player_id, opponent_id, rated_at);
CREATE INDEX ratings_by_merit ON public.ratings USING btree (variant, listed, rating, player_id);
CREATE INDEX seals_unsettled ON public.seals USING btree (settled, ends_at);
CREATE INDEX seats_by_player ON public.seats USING btree (player_id);
CREATE INDEX series_by_age ON public.series USING btree (public, created_at, id);
CREATE INDEX series_by_host ON public.series USING btree (host_id);
CREATE INDEX standings_by_merit ON public.standings USING btree (series_id, period, cleared, won, player_id);
CREATE INDEX tickets_by_match ON public.tickets USING btree (match_id);
CREATE INDEX tickets_waiting ON public.tickets USING btree (variant, asked_at);
CREATE INDEX tokens_by_expiry ON public.tokens USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX tokens_by_player ON public.tokens USING btree (player_id, created_at, id);
CREATE TRIGGER entry_edited AFTER DELETE OR UPDATE ON public.entries FOR EACH ROW EXECUTE FUNCTION public.mark_log_edited();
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
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_successor_id_fkey FOREIGN KEY (successor_id) REFERENCES public.players(id);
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
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rulings
    ADD CONSTRAINT rulings_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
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
