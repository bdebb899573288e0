SELECT id FROM hits WHERE latency > (SELECT avg(latency) FROM hits);
SELECT (SELECT a FROM nothing), EXISTS (SELECT * FROM nothing), EXISTS (FROM hits), NULL IN (SELECT a FROM nothing);
-- error: more than one row
SELECT (SELECT id FROM hits);
-- error: more than one row
SELECT (SELECT id FROM hits h WHERE h.site = s.site) FROM sites s;

-- IN, ANY and ALL
SELECT id, user_id IN (SELECT user_id FROM sites), user_id NOT IN (SELECT user_id FROM users) FROM hits;
SELECT id FROM hits WHERE user_id NOT IN (SELECT user_id FROM sites);
SELECT id FROM hits WHERE user_id NOT IN (SELECT user_id FROM sites WHERE user_id > 0);
SELECT id FROM hits WHERE user_id NOT IN (SELECT a FROM nothing);
SELECT id, user_id > ALL (SELECT user_id FROM sites), user_id <> ANY (SELECT user_id FROM sites), id < ALL (SELECT a FROM nothing) FROM hits;
SELECT id, (site, user_id) IN (SELECT site, user_id FROM sites) FROM hits;
SELECT id FROM hits WHERE (country, user_id) NOT IN (SELECT country, user_id FROM hits WHERE id < 30 AND user_id > 0);
SELECT id, user_id IN (SELECT user_id FROM sites s WHERE s.site = h.site) FROM hits h;
SELECT id FROM hits h WHERE user_id NOT IN (SELECT user_id FROM sites s WHERE s.site <= h.site AND category = 'shop');

-- Correlation
SELECT user_id FROM users u WHERE EXISTS (SELECT 1 FROM hits h WHERE h.user_id = u.user_id AND latency > age / 2) OR age = 18;
SELECT user_id, (SELECT count(*) FROM hits h WHERE h.user_id = u.user_id) FROM users u;
SELECT user_id, (SELECT count(*) + age FROM hits h WHERE h.user_id > u.user_id) FROM users u;
SELECT user_id, (SELECT count(*) FROM hits h WHERE h.user_id = u.user_id HAVING count(*) < 9) FROM users u;
SELECT id, (SELECT plan FROM users u WHERE h.user_id = u.user_id), (SELECT id + 1), (SELECT 1 WHERE status = 200) FROM hits h;
SELECT site, (SELECT id FROM hits h WHERE h.site = s.site ORDER BY ts DESC LIMIT 1 OFFSET 1) FROM sites s;
SELECT site, (SELECT sum(n) FROM (SELECT s.user_id AS n UNION ALL SELECT age FROM users u WHERE u.user_id < s.user_id)) FROM sites s;
SELECT site FROM sites s WHERE EXISTS (FROM users u WHERE u.user_id = s.user_id AND EXISTS (FROM hits h WHERE h.user_id = u.user_id AND h.site > s.site));
SELECT site, count(*), (SELECT category FROM sites s WHERE s.site = h.site) FROM hits h GROUP BY site;
SELECT site FROM hits h GROUP BY site HAVING min(id) IN (SELECT user_id FROM sites s WHERE s.site <> h.site);
SELECT (SELECT plan FROM users u WHERE u.user_id = h.user_id) AS p, sum((SELECT age FROM users u WHERE u.user_id = h.id)) FROM hits h GROUP BY p;
SELECT id, (SELECT count(*) FROM unnest(tags) t(tag) WHERE tag > 'a') FROM hits;

-- WITH
-- plan: Shared
WITH spend AS (SELECT user_id, sum(price) AS total, count(*) AS n FROM hits GROUP BY user_id)
SELECT user_id FROM spend WHERE total > (SELECT avg(total) FROM spend);
-- not plan: Shared
WITH a(n) AS (SELECT max(id) FROM hits), b AS (SELECT n + 1 AS n FROM a) SELECT * FROM b;
WITH hits AS (SELECT id FROM hits WHERE id < 3) SELECT * FROM hits a, hits b;
WITH r AS (SELECT random() AS x FROM hits) SELECT count(*) FROM r a JOIN r b USING (x);
SELECT (WITH own AS (SELECT id FROM hits h WHERE h.site = s.site) SELECT count(*) FROM own a, own b WHERE a.id < b.id) FROM sites s;
