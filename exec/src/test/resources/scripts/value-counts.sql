TABLE visits BY page AS
SELECT i AS id,
    CASE WHEN i % 7 > 0 THEN 'p' || i * i % 23 END AS page,
    CASE WHEN i % 50 = 0 THEN 'many' ELSE (i % 9)::VARCHAR END AS code,
    (hash(i % 11) // 2)::BIGINT AS visitor,
    CASE WHEN i % 5 > 0 THEN sqrt(i % 6) END AS ratio,
    ['a', 'b' || i % 3] AS tags
FROM range(300) r(i);

-- One column's stored counts stand in for the rows.
-- plan: Scan value counts of visits
-- not plan: Aggregate
SELECT page, count(*) AS c, count(*) + 1 FROM visits GROUP BY page ORDER BY c DESC, page LIMIT 5;
-- plan: value counts
SELECT DISTINCT page FROM visits;
-- plan: value counts
SELECT visitor, count(*) FROM visits GROUP BY 1;
-- plan: value counts
SELECT ratio, ratio + 1, count(*) FROM visits GROUP BY ALL;
-- plan: value counts
SELECT tags, count(*) FROM visits GROUP BY 1;
-- plan: value counts
SELECT page, count(page), count(DISTINCT page), count(DISTINCT 1), min(page) FROM visits GROUP BY 1;
-- plan: value counts
SELECT count(*), count(page), count(DISTINCT page), count(DISTINCT length(page)), min(page), max(upper(page)) FROM visits;
-- plan: value counts
SELECT length(page), count(*), count(nullif(page, 'p1')), count(*) FILTER (page < 'p2'), arg_max(page, reverse(page)) FROM visits GROUP BY 1;
-- plan: value counts
SELECT sum(DISTINCT visitor), median(DISTINCT visitor % 4) FROM visits;
-- plan: value counts
SELECT count(*) FROM visits WHERE page IS NULL OR page LIKE '%1%';
-- plan: value counts
SELECT count(*), count(page), max(page) FROM visits WHERE page = 'absent';
-- plan: value counts
SELECT page, count(*) FROM visits WHERE page > (SELECT min(page) FROM visits) GROUP BY 1 HAVING count(*) > 21;
-- plan: value counts
SELECT c, count(*), sum(c), median(c) FROM (SELECT page, count(*) AS c FROM visits GROUP BY 1) GROUP BY 1;
-- plan: value counts
WITH n AS (SELECT page, count(*) AS c FROM visits GROUP BY 1) SELECT a.page, b.page, id FROM n a JOIN n b USING (c) JOIN visits ON id = c;
-- plan: value counts
SELECT page, count(*) FROM visits GROUP BY ROLLUP (page);

-- Only a value that the query reaches may raise an error.
-- plan: value counts
SELECT code::BIGINT % 2, count(*) FROM visits WHERE code <> 'many' GROUP BY 1;
-- as: SELECT count(*) FILTER (code <> 'many') FROM visits
SELECT count(code::BIGINT) FILTER (code <> 'many') FROM visits;
-- error: many
SELECT count(code::BIGINT) FROM visits;

-- These need the rows.
-- not plan: value counts
SELECT sum(length(page)), median(length(page)) FROM visits;
-- not plan: value counts
SELECT page, count(*) FROM visits WHERE code = '3' GROUP BY 1;
-- not plan: value counts
SELECT page, count(DISTINCT random()) FROM visits GROUP BY 1;
