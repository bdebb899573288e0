-- integer-division
SELECT sum(id // 7 + n % 13) FROM t;
-- rounding
SELECT sum(round(x, 1)), sum(floor(x)), sum(abs(n - 300)) FROM t;
-- powers
SELECT sum(sqrt(x)), sum(ln(1 + x)), sum(pow(n, 2)) FROM t;
-- trigonometry
SELECT sum(abs(sin(x))) FROM t;
-- decimal
SELECT sum(CAST(n AS DECIMAL(12, 2)) * 1.07) FROM t;
-- case
SELECT sum(CASE WHEN n < 100 THEN x WHEN n < 1000 THEN id ELSE 0 END) FROM t;
-- nulls
SELECT sum(coalesce(n, id)), count(nullif(n, 100)), sum(greatest(n, x)) FROM t;
-- to-text
SELECT max(CAST(id AS VARCHAR)) FROM t;
-- date-parts
SELECT sum(year(ts) + month(ts) + extract(hour FROM ts)) FROM t;
-- date-truncation
SELECT count(DISTINCT date_trunc('week', ts)) FROM t;
-- date-arithmetic
SELECT max(ts + INTERVAL 1 MONTH), sum(date_diff('day', TIMESTAMP '2025-01-01 00:00:00', ts)) FROM t;
-- date-format
SELECT count(DISTINCT strftime(ts, '%Y-%m-%d %H')) FROM t;
-- arrays
SELECT sum(len([n, id, 3])), count_if(list_contains([n, id], 100)) FROM t;
