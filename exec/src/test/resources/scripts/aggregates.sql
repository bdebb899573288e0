SELECT count(*), count(country), count(DISTINCT country), sum(price), avg(latency), min(ts), max(site) FROM hits;
SELECT count(*), sum(a), min(s), avg(a), sum(CASE WHEN a > 0 THEN 1 ELSE 0 END), array_agg(a) FROM nothing;
SELECT s, count(*) FROM nothing GROUP BY s;
SELECT 1 FROM nothing HAVING count(*) = 0;
SELECT CAST(ts AS DATE) AS d, count(*) FROM hits GROUP BY d ORDER BY d;
SELECT status // 100 + 1, count(*) FROM hits GROUP BY status // 100;
SELECT 'x', country, upper(site), sum(id) + 1 FROM hits GROUP BY ALL;
SELECT status, status - 1, 1, round(avg(latency), 1) FROM hits GROUP BY 1, 2, 3;
SELECT site || '/' || status || '!', count(*) FROM hits GROUP BY site || '/' || status;
SELECT tags, count(*) FROM hits GROUP BY tags;
SELECT site, sum(id) AS id FROM hits GROUP BY site HAVING id > 7200 AND max(id) > 390 ORDER BY id;
SELECT status + 1000 AS status FROM hits GROUP BY status HAVING status > 300;
SELECT site FROM hits GROUP BY site ORDER BY sum(latency) DESC, site;
SELECT country, count(*) FILTER (WHERE status = 404), sum(id) FILTER (numeric_code), count_if(latency > 9) FROM hits GROUP BY country;
SELECT status, median(latency), quantile_cont(id, 0.9), quantile_disc(site, 0.5), stddev(latency), var_pop(id) FROM hits GROUP BY status;
SELECT percentile_cont(0.25) WITHIN GROUP (ORDER BY latency), percentile_disc(0.25) WITHIN GROUP (ORDER BY id) FROM hits;
SELECT country, arg_max(site, id), arg_min(ts, id), bool_and(numeric_code), bool_or(status = 500), any_value(country) FROM hits GROUP BY country;
SELECT status, string_agg(site, '|' ORDER BY id % 7, id DESC), array_agg(DISTINCT country ORDER BY country), first(id ORDER BY ts DESC) FROM hits GROUP BY 1;

-- Grouping sets
SELECT country, status, grouping(country, status), count(*), avg(latency), min(site) FROM hits GROUP BY ROLLUP (country, status);
SELECT country, status, count(DISTINCT site), median(id) FROM hits GROUP BY CUBE (country, status);
SELECT site, country, status, sum(price) FROM hits GROUP BY site, GROUPING SETS ((country, status), country, (), ()) HAVING grouping(status) = 1;
SELECT country, count(*) FROM hits GROUP BY ROLLUP (country) HAVING country IS NULL;
SELECT s, count(*), sum(a) FROM nothing GROUP BY ROLLUP (s);
SELECT status, sum(status) FROM hits GROUP BY ROLLUP (status) ORDER BY grouping(status), status;

-- Arrays
SELECT id, unnest(tags) FROM hits;
SELECT unnest([1, 2, 3]) + 1, unnest(['a']), unnest(NULL);
SELECT tag, count(*) FROM hits, unnest(tags) AS t(tag) WHERE tag <> 'b' AND status = 200 GROUP BY tag;
SELECT id, tag FROM hits LEFT JOIN unnest(tags) AS t(tag) ON true;
SELECT status, unnest(array_agg(DISTINCT country)) FROM hits GROUP BY status;
SELECT n FROM range(2, 9, 3) n;
-- names
SELECT * FROM unnest(string_split('a,b', ','));
