-- all-days
SELECT CAST(ts AS DATE) AS day, count(*) AS views, avg(latency_ms) AS latency FROM events GROUP BY day ORDER BY day;
-- all-browsers
SELECT browser, sum(revenue) AS earned FROM events GROUP BY browser ORDER BY browser;
-- all-cities
SELECT city, count(DISTINCT user_key) AS people FROM events GROUP BY city ORDER BY people DESC, city LIMIT 10;
-- all-urls
SELECT url, count(*) AS views FROM events GROUP BY url ORDER BY views DESC, url LIMIT 10;
-- country-days
SELECT CAST(ts AS DATE) AS day, count(*) AS views, avg(latency_ms) AS latency FROM events WHERE country = 'DE' GROUP BY day ORDER BY day;
-- country-browsers
SELECT browser, sum(revenue) AS earned FROM events WHERE country = 'DE' GROUP BY browser ORDER BY browser;
-- country-cities
SELECT city, count(DISTINCT user_key) AS people FROM events WHERE country = 'DE' GROUP BY city ORDER BY people DESC, city LIMIT 10;
-- country-urls
SELECT url, count(*) AS views FROM events WHERE country = 'DE' GROUP BY url ORDER BY views DESC, url LIMIT 10;
-- site-days
SELECT CAST(ts AS DATE) AS day, count(*) AS views, avg(latency_ms) AS latency FROM events WHERE country = 'US' AND site = 'bali.example' GROUP BY day ORDER BY day;
-- site-browsers
SELECT browser, sum(revenue) AS earned FROM events WHERE country = 'US' AND site = 'bali.example' GROUP BY browser ORDER BY browser;
-- site-cities
SELECT city, count(DISTINCT user_key) AS people FROM events WHERE country = 'US' AND site = 'bali.example' GROUP BY city ORDER BY people DESC, city LIMIT 10;
-- site-urls
SELECT url, count(*) AS views FROM events WHERE country = 'US' AND site = 'bali.example' GROUP BY url ORDER BY views DESC, url LIMIT 10;
-- week-days
SELECT CAST(ts AS DATE) AS day, count(*) AS views, avg(latency_ms) AS latency FROM events WHERE country IN ('US', 'IN') AND ts >= '2026-03-09' AND ts < '2026-03-16' GROUP BY day ORDER BY day;
-- week-browsers
SELECT browser, sum(revenue) AS earned FROM events WHERE country IN ('US', 'IN') AND ts >= '2026-03-09' AND ts < '2026-03-16' GROUP BY browser ORDER BY browser;
-- week-cities
SELECT city, count(DISTINCT user_key) AS people FROM events WHERE country IN ('US', 'IN') AND ts >= '2026-03-09' AND ts < '2026-03-16' GROUP BY city ORDER BY people DESC, city LIMIT 10;
-- week-urls
SELECT url, count(*) AS views FROM events WHERE country IN ('US', 'IN') AND ts >= '2026-03-09' AND ts < '2026-03-16' GROUP BY url ORDER BY views DESC, url LIMIT 10;
-- errors-days
SELECT CAST(ts AS DATE) AS day, count(*) AS views, avg(latency_ms) AS latency FROM events WHERE status >= 500 AND NOT is_bot GROUP BY day ORDER BY day;
-- errors-browsers
SELECT browser, sum(revenue) AS earned FROM events WHERE status >= 500 AND NOT is_bot GROUP BY browser ORDER BY browser;
-- errors-cities
SELECT city, count(DISTINCT user_key) AS people FROM events WHERE status >= 500 AND NOT is_bot GROUP BY city ORDER BY people DESC, city LIMIT 10;
-- errors-urls
SELECT url, count(*) AS views FROM events WHERE status >= 500 AND NOT is_bot GROUP BY url ORDER BY views DESC, url LIMIT 10;
-- section-days
SELECT CAST(ts AS DATE) AS day, count(*) AS views, avg(latency_ms) AS latency FROM events WHERE country = 'BR' AND url LIKE '%/news/%' GROUP BY day ORDER BY day;
-- section-browsers
SELECT browser, sum(revenue) AS earned FROM events WHERE country = 'BR' AND url LIKE '%/news/%' GROUP BY browser ORDER BY browser;
-- section-cities
SELECT city, count(DISTINCT user_key) AS people FROM events WHERE country = 'BR' AND url LIKE '%/news/%' GROUP BY city ORDER BY people DESC, city LIMIT 10;
-- section-urls
SELECT url, count(*) AS views FROM events WHERE country = 'BR' AND url LIKE '%/news/%' GROUP BY url ORDER BY views DESC, url LIMIT 10;
