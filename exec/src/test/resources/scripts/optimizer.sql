-- Conditions take the forms that skip chunks.
-- plan: Filter ts >= '2024-01-02T00:00' AND ts < '2024-01-03T00:00'
SELECT id FROM hits WHERE CAST(ts AS DATE) = '2024-01-02';
-- plan: Filter ts < '2024-01-01T00:00'
SELECT id FROM hits WHERE 2024 > year(ts);
-- not plan: date_trunc
SELECT id FROM hits WHERE date_trunc('hour', ts) IN (TIMESTAMP '2024-01-01 03:00', TIMESTAMP '2024-01-01 04:30');
-- plan: Filter status >= 405
SELECT id FROM hits WHERE status > 404.5;
-- plan: Filter country IN ('DE', 'FR', 'JP')
SELECT id FROM hits WHERE country = 'DE' OR country IN ('FR', 'JP') OR 1 = 2;
-- plan: Filter status = 200 AND (id < 9 OR latency > 20.0)
SELECT id FROM hits WHERE (status = 200 AND id < 9) OR (latency > 20 AND status = 200);
-- not plan: Scan
SELECT id FROM hits WHERE id = NULL;

-- Subqueries and projections leave no trace.
-- plan: Aggregate count(*) by upper(site)
-- plan: Scan hits [site, status]
SELECT s, count(*) FROM (SELECT upper(site) AS s, * FROM hits) WHERE status = 404 GROUP BY s;
-- plan: count(*) FILTER (status >= 400)
SELECT site, sum(CASE WHEN status >= 400 THEN 1 ELSE 0 END) FROM hits GROUP BY site;
-- plan: Sort by id DESC keep 7
SELECT site FROM hits ORDER BY id DESC LIMIT 5 OFFSET 2;

-- Joins
-- plan: Join inner
SELECT id FROM hits h LEFT JOIN users u USING (user_id) WHERE age > 30;
-- plan: Join right
SELECT id, age FROM users u LEFT JOIN hits h USING (user_id);
-- plan: Join semi
SELECT id FROM hits WHERE user_id IN (SELECT user_id FROM users WHERE plan = 'pro');
-- plan: Join right anti
SELECT age FROM users WHERE user_id NOT IN (SELECT id FROM hits);
-- plan: Join mark in
SELECT age FROM users WHERE user_id NOT IN (SELECT user_id FROM hits);
-- plan: Aggregate count(*), sum(price) by site
SELECT category, count(*), sum(price) FROM sites JOIN hits USING (site) GROUP BY category;
SELECT u.user_id, count(id), avg(latency), max(site) FROM users u LEFT JOIN hits h USING (user_id) GROUP BY 1;
-- not plan: Join inner where
SELECT count(*) FROM users u, sites s, hits h WHERE h.site = s.site AND h.user_id = u.user_id AND (age < 20 AND id < 99 OR age > 40 AND id > 300);

-- A value that the query excludes cannot make it fail.
SELECT sum(code::INT) FROM hits WHERE numeric_code;
-- as: SELECT id FROM hits WHERE TRY_CAST(code AS INT) > 5
SELECT id FROM hits WHERE code <> 'n/a' AND code::INT > 5;
-- as: SELECT id FROM hits WHERE TRY_CAST(code AS INT) > 5
SELECT id FROM (SELECT id, code::INT AS n FROM hits WHERE numeric_code) WHERE n > 5;
-- as: SELECT id FROM hits WHERE TRY_CAST(code AS INT) > 5
SELECT id FROM hits JOIN (SELECT id FROM hits WHERE numeric_code) USING (id) WHERE code::INT > 5;
-- as: SELECT id FROM hits WHERE TRY_CAST(code AS INT) > 5
SELECT id FROM hits WHERE id IN (SELECT id FROM hits WHERE numeric_code) AND code::INT > 5;
-- as: SELECT id FROM hits WHERE TRY_CAST(code AS INT) = 5
SELECT id FROM hits WHERE id IN (SELECT id FROM hits WHERE numeric_code) AND code::INT = 5;
-- as: SELECT DISTINCT code FROM hits WHERE TRY_CAST(code AS INT) > 5
SELECT code FROM (SELECT code FROM hits GROUP BY code HAVING bool_and(numeric_code)) WHERE code::INT > 5;
-- as: SELECT id FROM hits WHERE TRY_CAST(code AS INT) > 5 OR code = 'n/a'
SELECT id FROM hits WHERE code = 'n/a' OR code::INT > 5;
SELECT CASE WHEN code <> 'n/a' THEN code::INT END, CASE WHEN id < 0 THEN 'x'::INT END FROM hits;
SELECT sum(CASE WHEN numeric_code THEN code::INT END) FROM hits GROUP BY site;
-- as: SELECT sum(TRY_CAST(code AS INT)) FROM hits
SELECT sum(code::INT) FILTER (WHERE numeric_code) FROM hits;
-- as: SELECT sum(TRY_CAST(code AS INT)) OVER () FROM hits
SELECT sum(code::INT) FILTER (WHERE numeric_code) OVER () FROM hits;
-- error: n/a
SELECT code::INT FROM hits;

-- An aggregation makes only the groups that a few joined rows can match.
TABLE sales AS SELECT i AS id, CASE WHEN i % 17 > 0 THEN i % 120 END AS item, i * 7 % 31 AS amount FROM range(600) r(i);
TABLE picks AS SELECT * FROM (VALUES (3, '1'), (3, '2'), (40, '3'), (NULL, 'n/a'), (999, 'n/a')) v(item, code);
-- plan: Join semi on item = item
SELECT id FROM sales s WHERE id IN (17, 40, 99) AND amount >= (SELECT avg(amount) FROM sales WHERE item = s.item);
-- plan: Join semi on item = item
SELECT code, (SELECT count(*) FROM sales WHERE item = p.item) FROM picks p;
-- plan: Join semi on item = item
SELECT * FROM picks LEFT JOIN (SELECT item, sum(amount) FROM sales GROUP BY 1 HAVING count(*) > 1) USING (item);
-- plan: Join semi on item = item
SELECT * FROM picks ANTI JOIN (SELECT item, sum(amount) AS s FROM sales GROUP BY 1 HAVING s > 70) USING (item);
-- plan: Join semi on item = item
SELECT code, id FROM picks p JOIN sales s USING (item) WHERE amount = (SELECT min(amount) FROM sales WHERE item = s.item);
-- not plan: Join semi
SELECT * FROM picks FULL JOIN (SELECT item, sum(amount) FROM sales GROUP BY 1) USING (item);
-- not plan: Join semi
SELECT * FROM picks RIGHT JOIN (SELECT item, sum(amount) FROM sales GROUP BY 1) USING (item);
-- not plan: Join semi
SELECT * FROM picks p JOIN (SELECT item, sum(amount) FROM sales GROUP BY 1) s ON p.item IS NOT DISTINCT FROM s.item;
SELECT code, item IN (SELECT item FROM sales GROUP BY 1 HAVING count(*) > 4) FROM picks;
SELECT * FROM picks JOIN (SELECT item, sum(amount) FROM sales GROUP BY 1 ORDER BY 2, 1 LIMIT 90) USING (item);
-- not plan: Join semi
SELECT item, n, s FROM (SELECT item, item * 2 AS n FROM picks) JOIN (SELECT item, sum(amount) AS s FROM sales GROUP BY 1) USING (item);
