-- filter
SELECT count(*) FROM t WHERE n BETWEEN 100 AND 400 AND x < 5000;
-- filter-or
SELECT count(*) FROM t WHERE n IN (3, 30, 300, 3000) OR x > 9990 OR n IS NULL;
-- filter-two-columns
SELECT count(*) FROM t WHERE n > x;
-- project
SELECT sum(n * x + id) FROM t;
-- group-small
SELECT small, count(*) FROM t GROUP BY small ORDER BY small;
-- group-large
SELECT large, sum(n) AS total FROM t GROUP BY large ORDER BY total DESC, large LIMIT 10;
-- group-two-large
SELECT large, medium, count(*) AS found FROM t GROUP BY large, medium ORDER BY found DESC, large, medium LIMIT 10;
-- group-unique
SELECT id, max(x) AS most FROM t GROUP BY id ORDER BY most DESC, id LIMIT 10;
-- cube
SELECT small, n IS NULL AS missing, count(*) FROM t GROUP BY CUBE (small, missing) ORDER BY small, missing;
-- distinct
SELECT count(*) FROM (SELECT DISTINCT medium, n FROM t) pairs;
-- top-n
SELECT * FROM t ORDER BY x DESC, id LIMIT 100;
-- sort
SELECT id, large FROM t ORDER BY large, id LIMIT 10 OFFSET 400000;
-- join-small
SELECT count(*), sum(a.n) FROM t a JOIN (SELECT medium, min(x) AS least FROM t GROUP BY medium) b ON a.medium = b.medium WHERE a.x < least + 100;
-- join-large
SELECT count(*), sum(a.x - b.x) FROM t a JOIN t b ON a.id = b.id + 1;
-- left-join
SELECT count(b.id) FROM t a LEFT JOIN (SELECT id FROM t WHERE x < 1000) b ON a.id = b.id;
-- semi-join
SELECT count(*) FROM t WHERE large IN (SELECT large FROM t WHERE n > 2000);
-- anti-join
SELECT count(*) FROM t a WHERE NOT EXISTS (SELECT 1 FROM t b WHERE b.large = a.large AND b.x < 100);
-- window-rank
SELECT sum(place) FROM (SELECT rank() OVER (PARTITION BY medium ORDER BY n) AS place FROM t) ranked;
-- window-lag
SELECT sum(abs(step)) FROM (SELECT n - lag(n) OVER (PARTITION BY small ORDER BY id) AS step FROM t) steps;
-- window-frame
SELECT max(recent) FROM (SELECT sum(n) OVER (PARTITION BY medium ORDER BY id ROWS 10 PRECEDING) AS recent FROM t) sums;
-- union
SELECT count(*) FROM (SELECT large FROM t WHERE x < 3000 UNION SELECT large FROM t WHERE n > 500) either;
-- except
SELECT count(*) FROM (SELECT large FROM t EXCEPT SELECT large FROM t WHERE n > 500) rest;
-- unnest
SELECT sum(v) FROM (SELECT unnest([n, id]) AS v FROM t) elements;
