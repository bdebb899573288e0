SELECT url, count(*) c, sum(n) s FROM big WHERE NOT flag GROUP BY url ORDER BY c DESC, url LIMIT 50
SELECT count(*), sum(c), max(s), count(DISTINCT c) FROM (SELECT url, who, count(*) c, sum(wide) s FROM big GROUP BY ALL)
SELECT count(*), sum(c * length(k)) FROM (SELECT kind || url AS k, wide % 3 AS w, count(*) c FROM big GROUP BY ALL)
SELECT count(*), sum(c), min(lo), max(hi) FROM (SELECT wide, count(*) c, min(url || kind) lo, arg_max(x, id) hi FROM big GROUP BY wide)
SELECT kind, count(DISTINCT who), count(DISTINCT url), count(DISTINCT wide), sum(DISTINCT n), sum(rare), avg(rare) FROM big GROUP BY kind
SELECT who, count(DISTINCT url) u, sum(n) FILTER (WHERE flag) s FROM big GROUP BY who ORDER BY u DESC, who LIMIT 30
SELECT split_part(url, '/', 2) p, count(*), count(DISTINCT upper(who)), min(length(url)) FROM big GROUP BY p
SELECT ts::DATE d, hour(ts) h, count(*), avg(n), sum(n * 3 + 1), stddev_samp(x) FROM big WHERE kind <> 'k1' GROUP BY ALL
SELECT date_trunc('hour', exact) h, count(*), sum(rare) FROM big WHERE year(exact) = 2024 GROUP BY h
SELECT kind, median(n), quantile_cont(x, 0.3), quantile_disc(wide, 0.9), quantile_disc(url, 0.5) FROM big GROUP BY kind
SELECT sum(length(s)), max(s) FROM (SELECT string_agg(url, ',' ORDER BY id) s FROM big GROUP BY who)
SELECT count(*), sum(length(url)), sum(strpos(url, '7') * 1000), count(nullif(length(url), 14)) FROM big WHERE url LIKE '%12%' AND who NOT ILIKE '%W5%'
SELECT sum(split_part(url, '/', 3)::BIGINT) FROM big WHERE url NOT LIKE '%x'
SELECT id, url FROM big WHERE wide = (SELECT wide FROM big WHERE id = 77777)
SELECT id, url, n FROM big ORDER BY n DESC NULLS FIRST, url, id LIMIT 40 OFFSET 5000
SELECT id FROM big ORDER BY rare, url || kind DESC, id LIMIT 25
SELECT id, x, url FROM big ORDER BY kind DESC, flag, x, id
SELECT kind FROM big ORDER BY kind
SELECT count(*), sum(a.n + b.n), count(b.id) FROM big a LEFT JOIN big b ON a.url = b.url AND a.id < b.id
SELECT count(*), count(a.id), count(b.id), sum(b.n) FROM big a FULL JOIN big b ON a.wide = b.wide + 0 * b.n AND a.kind = b.kind
SELECT p.tier, count(*), sum(b.n), max(p.note) FROM big b JOIN people p USING (who) GROUP BY 1
SELECT count(*), sum(length(b.url)) FROM big b JOIN people p ON lower(b.who) = lower(p.who) AND b.n % 5 = p.tier
SELECT count(*) FROM people WHERE who NOT IN (SELECT who FROM big WHERE rare > 0 AND who IS NOT NULL)
SELECT count(*), sum(a.id * b.tier) FROM (FROM big WHERE id < 300) a, (FROM people WHERE tier < 2) b WHERE a.n > length(b.note) * 90
SELECT sum(id), count(*) FROM (SELECT id FROM big QUALIFY row_number() OVER (PARTITION BY who ORDER BY ts DESC, id) <= 2)
SELECT id FROM big QUALIFY row_number() OVER (PARTITION BY kind ORDER BY rare DESC, id) <= 3
SELECT sum(r), sum(d), sum(s), sum(l) FROM (SELECT rank() OVER w r, dense_rank() OVER w d, sum(n) OVER w s, lag(n) OVER (ORDER BY id) l FROM big WINDOW w AS (PARTITION BY flag ORDER BY ts))
SELECT sum(m), sum(s), sum(c) FROM (SELECT max(n) OVER (ORDER BY id ROWS BETWEEN 70000 PRECEDING AND 3 FOLLOWING) m, sum(n) OVER (ORDER BY id RANGE BETWEEN 5 PRECEDING AND 40000 FOLLOWING) s, count(DISTINCT n) OVER (PARTITION BY kind) c FROM big)
SELECT count(*) FILTER (WHERE sparse IS NULL), count(*) FILTER (WHERE sparse > 'a'), count(*) FILTER (WHERE sparse > 's5' OR sparse IS NULL) FROM big
SELECT kind, count(*), min(sparse) FROM big WHERE sparse IS NOT NULL GROUP BY kind
SELECT count(*), sum(length(url)) FROM big WHERE kind = 'k3' AND n < 40 AND url LIKE '%/1%x'
SELECT kind, count_if(starts_with(url, 'site/2')), sum(CASE WHEN url > 'site/3' THEN 2 WHEN url IS NULL THEN 5 END) FROM big GROUP BY kind
SELECT count(*) FROM big WHERE regexp_matches(url, '(1|22)/.*7x?$')
SELECT nullif(split_part(url, '/', 2), '7') AS part, kind, count(*), max(n) FROM big GROUP BY part, kind
SELECT who, median(n), quantile_cont(x, 0.3), quantile_disc(wide, 0.9), quantile_cont(rare, 0.99) FROM big GROUP BY who
SELECT kind, min(upper(url)), max(id::VARCHAR), arg_min(id, -wide), arg_max(url, exact) FROM big WHERE url IS NOT NULL GROUP BY kind
SELECT kind, who, id FROM big ORDER BY kind DESC, who NULLS FIRST, id
SELECT flag, exact, id FROM big ORDER BY flag, exact DESC, id
SELECT url, count(*) c FROM big GROUP BY url ORDER BY c DESC, url DESC LIMIT 300
SELECT count(*), count(url), count(DISTINCT url), min(url), max(url) FROM big WHERE url IS NULL OR url > 'site/3'
SELECT split_part(url, '/', 2) p, count(*) FROM big WHERE url LIKE '%7%' GROUP BY p
