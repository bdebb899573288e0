SELECT id, row_number() OVER (PARTITION BY country ORDER BY id DESC), rank() OVER (ORDER BY status), dense_rank() OVER (ORDER BY country) FROM hits;
SELECT id, percent_rank() OVER w, cume_dist() OVER w, ntile(7) OVER (PARTITION BY site ORDER BY id) FROM hits WINDOW w AS (ORDER BY latency);
SELECT id, lag(site) OVER w, lead(latency, 2, -1) OVER w, lag(id, -1) OVER w FROM hits WINDOW w AS (PARTITION BY status ORDER BY id);
SELECT id, first_value(site) OVER w, last_value(latency IGNORE NULLS) OVER w, nth_value(id, 3) OVER w FROM hits WINDOW w AS (PARTITION BY country ORDER BY id);
SELECT id, sum(price) OVER (w ROWS 2 PRECEDING), avg(latency) OVER (w ROWS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING) FROM hits WINDOW w AS (ORDER BY id);
SELECT id, count(*) OVER (ORDER BY user_id DESC RANGE BETWEEN 2 PRECEDING AND 1 FOLLOWING), max(id) OVER (ORDER BY ts RANGE INTERVAL 2 HOUR PRECEDING) FROM hits;
SELECT user_id, count(*) OVER (ORDER BY joined RANGE BETWEEN INTERVAL 1 MONTH PRECEDING AND CURRENT ROW) FROM users;
SELECT id, count(DISTINCT site) OVER (PARTITION BY status), sum(id) FILTER (WHERE numeric_code) OVER (), median(id) OVER (ORDER BY id ROWS 4 PRECEDING) FROM hits;
SELECT id, string_agg(site, ',') OVER (ORDER BY id ROWS 2 PRECEDING), stddev(latency) OVER (PARTITION BY site) FROM hits;
SELECT site, count(*) / sum(count(*)) OVER (), rank() OVER (ORDER BY sum(price)) FROM hits GROUP BY site;
SELECT id FROM hits ORDER BY row_number() OVER (ORDER BY site, id DESC) LIMIT 5;
SELECT a, row_number() OVER () FROM nothing;
-- plan: keep 1
SELECT id FROM hits QUALIFY row_number() OVER (PARTITION BY user_id ORDER BY ts DESC) = 1;
-- plan: keep 2
SELECT * FROM (SELECT id, site, row_number() OVER (PARTITION BY site ORDER BY latency, id) AS n FROM hits) WHERE n < 3 AND id > 100 AND site > 'site3';
SELECT id, rank() OVER (PARTITION BY country ORDER BY status) AS r FROM hits QUALIFY r > 1 AND id < 90;
