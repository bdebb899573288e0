-- Constants and operators
SELECT 1, -1, 1.50, .5, 1e3, 1_000, 'it''s', true, NULL, 9223372036854775807, -9223372036854775808, 9223372036854775808;
SELECT 1 + 2 * 3, (1 + 2) * 3, 7 / 2, 7 // 2, -7 % 3, 2 ^ 3 ^ 2, 2 ** 3, -2 ^ 2, 1 << 3 + 1, 6 & 3 | 8, ~5, +4, - -3, 1--2
;
SELECT NOT 1 = 2 AND false OR true, 1 = 1 IS NULL, 'a' || 'b' = 'ab', 1 BETWEEN 0 AND 2 AND false, NULL ISNULL, 1 NOTNULL;
SELECT DATE '2024-02-28' + INTERVAL 2 DAY, TIMESTAMP '2024-01-31 10:00' + INTERVAL '1 month', DATE '2024-01-01' - INTERVAL '3' MONTH;
SELECT DATE '2024-01-01' + INTERVAL (status) MINUTES FROM hits;
SELECT '12'::INT + 1, CAST('1.5' AS DOUBLE PRECISION), TRY_CAST('x' AS BIGINT), '[1, 2]'::BIGINT[], 1.25::DECIMAL(4, 1), -5::BIGINT;
SELECT extract(year FROM ts), extract('hour' FROM ts), substring(site FROM 2 FOR 3), substring(site FOR 2), position('t' IN site) FROM hits;
SELECT trim(BOTH 's' FROM site), trim(LEADING 'si' FROM site), trim(TRAILING FROM ' a '), trim(site, 's0'), left(site, 2) FROM hits;
SELECT tags[1], tags[-1], tags[2:], tags[:1], ARRAY[id, 2], 'a' IN tags, 'b' = ANY (tags) FROM hits;
SELECT CASE status WHEN 200 THEN 'ok' WHEN 404 THEN 'gone' END, CASE WHEN latency > 9 THEN 1 ELSE 0.5 END FROM hits;
SELECT site ~ 'e1', site !~ '1$', site SIMILAR TO 'site[1-3]', site NOT ILIKE 'SITE1%', 'a%' LIKE 'a!%' ESCAPE '!', site ~~ '%0' FROM hits;
SELECT /* a /* nested */ comment */ 1;

-- NULL logic
SELECT country IN ('DE', NULL), country NOT IN ('DE', NULL), country NOT IN ('DE', 'US'), user_id IN (id, 13) FROM hits;
SELECT (latency > 5) IS TRUE, (latency > 5) IS NOT FALSE, (latency > 5) IS UNKNOWN, country IS DISTINCT FROM 'US' FROM hits;
SELECT id FROM (FROM hits WHERE numeric_code LIMIT 1000) WHERE code IN (1, 3);
SELECT id FROM hits WHERE NOT (country = 'US' OR latency > 10);
SELECT id FROM hits WHERE (country, status) IN (('US', 404), (NULL, 200)) OR (user_id, status) = (13, 500);

-- Names
-- names
SELECT ID, h.Country, id + 1, -id, count(*), count(DISTINCT site), sum(price) FILTER (WHERE id > 1), CAST(ts AS DATE), year(ts), 'x' FROM hits h GROUP BY ALL;
-- names
SELECT id IS NOT NULL, id IN (1, 2), site NOT LIKE 'a', coalesce(id, 1), CASE WHEN id > 1 THEN 1 END, tags[1], rank() OVER (PARTITION BY site ORDER BY id DESC) FROM hits;
-- names
SELECT * FROM (SELECT id, id, id AS ID FROM hits);
SELECT date, timestamp, user, value, year, "select" FROM (SELECT 1 AS date, 2 AS timestamp, 3 AS user, 4 AS value, 5 AS year, 6 AS select);
-- as: SELECT site FROM sites
SELECT `site` FROM `sites`;
-- as: SELECT 1, 1
SELECT user.name, t.user.name FROM (SELECT 1 AS "user.name") t;
SELECT id + 1 AS next, next * 2 AS twice, FROM hits WHERE next < 5;
SELECT n, c FROM sites AS s(n, c);

-- Stars
-- names
SELECT * EXCLUDE (tags, h.ts) REPLACE (id * 2 AS id) FROM hits h;
-- as: SELECT * EXCLUDE (site) FROM sites
SELECT * EXCEPT (site) FROM sites;
SELECT s.*, u.* EXCLUDE user_id FROM sites s, users u WHERE s.user_id = u.user_id;
FROM sites;
FROM sites SELECT site WHERE user_id > 9;

-- ORDER BY, DISTINCT and LIMIT
SELECT country, id FROM hits ORDER BY country DESC, 2 LIMIT 70 OFFSET 330;
SELECT country, id FROM hits ORDER BY country NULLS FIRST, latency DESC NULLS FIRST, id;
SELECT -id AS id FROM hits ORDER BY id LIMIT 3;
SELECT -id AS id FROM hits ORDER BY id + 0 LIMIT 1 + 2;
SELECT category, site FROM sites ORDER BY ALL DESC;
SELECT site FROM sites ORDER BY site OFFSET 2 ROWS FETCH FIRST 3 ROWS ONLY;
SELECT site FROM sites ORDER BY site LIMIT ALL OFFSET 7;
SELECT site FROM sites LIMIT 0;
SELECT count(*) FROM (SELECT * FROM hits LIMIT 33);
SELECT DISTINCT country, status FROM hits ORDER BY 1, 2;
SELECT DISTINCT ON (country) country, id FROM hits ORDER BY country, latency DESC, id;
SELECT * FROM nothing;

-- Statements
-- names
DESCRIBE users;
DESCRIBE SELECT site, count(*) AS n, sum(price) FROM hits GROUP BY site;
CREATE TABLE copied (name, n) AS SELECT site, count(*) FROM hits GROUP BY site;
CREATE TABLE IF NOT EXISTS copied AS SELECT 1;
-- names
SELECT * FROM copied;
CREATE OR REPLACE TABLE copied AS SELECT n + 1 AS n, n FROM copied;
-- names
SELECT * FROM copied;
-- names
SHOW TABLES;
DROP TABLE copied;
DROP TABLE IF EXISTS copied;
