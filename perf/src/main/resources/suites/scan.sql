-- row-count
SELECT count(*) FROM events;
-- slow-failures
SELECT count(*), avg(bytes) FROM events WHERE status >= 400 AND latency_ms > 200;
-- throughput
SELECT device, sum(bytes / (1 + latency_ms)) FROM events GROUP BY device ORDER BY device;
-- error-share
SELECT os, browser, avg(CASE WHEN status = 200 THEN 0 ELSE 1 END) FROM events GROUP BY os, browser ORDER BY os, browser;
-- agents
SELECT user_agent, sum(bytes) AS sent FROM events GROUP BY user_agent ORDER BY sent DESC, user_agent LIMIT 10;
-- distinct-pages
SELECT count(DISTINCT url), count(DISTINCT visit_id) FROM events WHERE NOT is_bot;
-- heavy-users
SELECT user_key, count(*) AS views FROM events GROUP BY user_key ORDER BY views DESC, user_key LIMIT 10;
-- page-to-page
SELECT referrer, url, count(*) AS moves FROM events WHERE referrer IS NOT NULL GROUP BY referrer, url ORDER BY moves DESC, referrer, url LIMIT 10;
-- searches
SELECT search_query, count(DISTINCT user_key) AS people FROM events WHERE search_query LIKE 'caf%' GROUP BY search_query ORDER BY people DESC, search_query LIMIT 10;
-- busy-hours
SELECT date_trunc('hour', ts) AS hour, count(*) AS views FROM events GROUP BY hour ORDER BY views DESC, hour LIMIT 10;
-- substring
SELECT count(*) FROM events WHERE url LIKE '%sora%';
-- any-case
SELECT device, count(*) FROM events WHERE referrer ILIKE '%/BLOG/%' GROUP BY device ORDER BY device;
-- host-by-regex
SELECT regexp_extract(referrer, '//([^/]+)/', 1) AS host, count(*) AS views FROM events WHERE referrer IS NOT NULL GROUP BY host ORDER BY views DESC, host LIMIT 10;
-- id-range
SELECT event_id, ts, url FROM events WHERE event_id < 20000000000000 ORDER BY event_id;
-- latest
SELECT * FROM events WHERE status = 429 ORDER BY ts DESC, event_id LIMIT 25;
-- median-latency
SELECT os, median(latency_ms) FROM events GROUP BY os ORDER BY os;
