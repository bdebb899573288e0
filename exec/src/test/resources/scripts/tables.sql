-- The tables that every script can use.
TABLE hits BY country, ts AS
SELECT r AS id,
       TIMESTAMP '2023-12-30' + to_minutes(r * 37) AS ts,
       ['DE', 'US', 'US', 'FR', NULL, 'JP', 'US'][r % 7 + 1] AS country,
       'site' || r * 7 % 11 AS site,
       CASE WHEN r % 9 > 0 THEN r * 13 % 40 END AS user_id,
       [200, 200, 200, 404, 500][r * 3 % 5 + 1]::BIGINT AS status,
       CASE WHEN r % 5 > 0 THEN r * 31 % 97 / 4 END AS latency,
       (r % 17 * 1.25)::DECIMAL(8, 2) AS price,
       CASE WHEN r % 4 = 0 THEN 'n/a' ELSE (r % 10)::VARCHAR END AS code,
       r % 4 > 0 AS numeric_code,
       CASE WHEN r % 6 > 0 THEN ['a', 'b', 'c'][1:r % 4] END AS tags
FROM range(400) rows(r);

TABLE users BY plan AS
SELECT r + 5 AS user_id, ['free', 'pro', NULL][r % 3 + 1] AS plan, 18 + r * 7 % 30 AS age, DATE '2023-01-01' + (r * 11)::INTEGER AS joined
FROM range(45) rows(r);

TABLE sites AS
SELECT 'site' || r AS site, ['news', 'shop'][r % 2 + 1] AS category, CASE WHEN r > 1 THEN r * 3 END AS user_id FROM range(9) rows(r);

TABLE nothing AS SELECT 1::BIGINT AS a, 'x' AS s WHERE false;
