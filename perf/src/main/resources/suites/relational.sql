-- by-category
SELECT category, count(*), sum(revenue) FROM events JOIN sites USING (site) GROUP BY category ORDER BY category;
-- by-plan
SELECT plan, avg(latency_ms) FROM events JOIN users USING (user_key) GROUP BY plan ORDER BY plan;
-- star
SELECT owner, count(DISTINCT e.user_key) AS people FROM events e JOIN users u ON u.user_key = e.user_key JOIN sites s ON s.site = e.site WHERE age > 60 AND category = 'news' GROUP BY owner ORDER BY people DESC, owner LIMIT 10;
-- buyers-pages
SELECT url, count(*) AS views FROM events WHERE visit_id IN (SELECT visit_id FROM events WHERE revenue > 250) GROUP BY url ORDER BY views DESC, url LIMIT 10;
-- never-failed
SELECT plan, count(*) FROM users u WHERE NOT EXISTS (SELECT 1 FROM events e WHERE e.user_key = u.user_key AND status = 500) GROUP BY plan ORDER BY plan;
-- visit-lengths
SELECT views, count(*) FROM (SELECT count(*) AS views FROM events GROUP BY visit_id) visits GROUP BY views ORDER BY views;
-- above-average
WITH pages AS (SELECT url, count(*) AS views FROM events GROUP BY url) SELECT count(*) FROM pages WHERE views > (SELECT avg(views) FROM pages);
-- last-record
SELECT device, count(*) FROM (SELECT device, row_number() OVER (PARTITION BY user_key ORDER BY ts DESC, event_id) AS age FROM events) ranked WHERE age = 1 GROUP BY device ORDER BY device;
-- top-sites
SELECT country, site, count(*) AS views FROM events GROUP BY country, site QUALIFY row_number() OVER (PARTITION BY country ORDER BY views DESC, site) <= 3 ORDER BY country, site;
-- subtotals
SELECT country, device, count(*) FROM events GROUP BY ROLLUP (country, device) ORDER BY country, device;
