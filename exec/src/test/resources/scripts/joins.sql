SELECT id, plan FROM hits h JOIN users u ON h.user_id = u.user_id;
SELECT id, plan FROM hits h LEFT JOIN users u ON h.user_id = u.user_id AND age > 30 AND status = 200;
SELECT id, age FROM hits h RIGHT OUTER JOIN users u ON h.user_id = u.user_id AND latency > age / 2;
SELECT id, age FROM hits h FULL JOIN users u ON h.user_id = u.user_id AND status = 404;
SELECT s.site, age FROM sites s FULL JOIN users u ON s.user_id > u.age;
SELECT id FROM hits SEMI JOIN users USING (user_id);
SELECT id FROM hits h ANTI JOIN users u ON h.user_id = u.user_id AND plan = 'pro';
SELECT count(*) FROM hits CROSS JOIN sites, nothing;
SELECT count(*) FROM hits a, hits b WHERE a.country IS NOT DISTINCT FROM b.country AND a.status = b.status;
SELECT id, age FROM hits h JOIN users u ON h.user_id + 1 = u.age OR h.id = u.user_id;
SELECT id, age FROM hits h JOIN users u ON h.latency = u.age;
-- names
SELECT * FROM sites JOIN users USING (user_id);
SELECT user_id, s.user_id, u.user_id FROM sites s FULL JOIN users u USING (user_id);
SELECT * FROM users u RIGHT JOIN sites s USING (user_id) LEFT JOIN (SELECT user_id, id FROM hits) h USING (user_id);
SELECT * FROM hits NATURAL JOIN sites;
SELECT id, age FROM hits h LEFT JOIN (sites s JOIN users u USING (user_id)) ON h.site = s.site;
SELECT id, one FROM hits h LEFT JOIN (SELECT site, 1 AS one FROM sites) s USING (site) WHERE one IS NULL;
SELECT s.site, age FROM sites s LEFT JOIN users u ON s.user_id = u.user_id AND u.user_id IN (SELECT user_id FROM hits WHERE status = 500);
SELECT s.site, top.id FROM sites s, LATERAL (SELECT id FROM hits h WHERE h.site = s.site ORDER BY latency DESC, id LIMIT 2) top;
SELECT s.site, n FROM sites s, (SELECT count(*) AS n FROM hits h WHERE h.user_id = s.user_id);

-- Set operations and VALUES
SELECT user_id FROM hits UNION SELECT user_id FROM sites UNION ALL SELECT 1.5 ORDER BY 1;
SELECT user_id FROM hits INTERSECT SELECT user_id FROM sites;
SELECT user_id FROM hits EXCEPT SELECT user_id FROM sites INTERSECT SELECT user_id FROM users;
SELECT country, status FROM hits INTERSECT ALL SELECT country, status FROM hits WHERE id < 50;
SELECT country FROM hits EXCEPT ALL SELECT country FROM hits WHERE id < 350;
(SELECT site FROM sites ORDER BY site LIMIT 2) UNION ALL (SELECT plan FROM users ORDER BY plan LIMIT 1) ORDER BY site DESC;
SELECT * FROM ((SELECT 1) UNION (SELECT NULL)) t WHERE 1 IN ((SELECT 1) UNION (SELECT 2)) AND ((SELECT 1) + 1) = 2;
-- names
VALUES (1, 'a'), (2.5, NULL);
SELECT label, count(*) FROM hits JOIN (VALUES (200, 'ok'), (404, 'gone')) v(status, label) USING (status) GROUP BY label;
