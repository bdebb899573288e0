-- count
SELECT medium, count(*), count(n) FROM t GROUP BY medium ORDER BY medium LIMIT 20;
-- sum
SELECT medium, sum(n), sum(x) FROM t GROUP BY medium ORDER BY medium LIMIT 20;
-- avg
SELECT medium, avg(n), avg(x) FROM t GROUP BY medium ORDER BY medium LIMIT 20;
-- min-max
SELECT medium, min(n), max(x), max(ts) FROM t GROUP BY medium ORDER BY medium LIMIT 20;
-- min-max-key
SELECT medium, min(large), max(large) FROM t GROUP BY medium ORDER BY medium LIMIT 20;
-- count-distinct
SELECT medium, count(DISTINCT large) FROM t GROUP BY medium ORDER BY medium LIMIT 20;
-- sum-distinct
SELECT medium, sum(DISTINCT n) FROM t GROUP BY medium ORDER BY medium LIMIT 20;
-- filtered
SELECT medium, count(*) FILTER (WHERE n > 500), count_if(x < 100) FROM t GROUP BY medium ORDER BY medium LIMIT 20;
-- deviation
SELECT medium, stddev_samp(n), var_pop(x) FROM t GROUP BY medium ORDER BY medium LIMIT 20;
-- median
SELECT medium, median(n) FROM t GROUP BY medium ORDER BY medium LIMIT 20;
-- quantile
SELECT medium, quantile_cont(x, 0.9), quantile_disc(n, 0.25) FROM t GROUP BY medium ORDER BY medium LIMIT 20;
-- arg-min-max
SELECT medium, arg_min(large, id), arg_max(n, id) FROM t GROUP BY medium ORDER BY medium LIMIT 20;
-- any-value
SELECT medium, any_value(medium) FROM t GROUP BY medium ORDER BY medium LIMIT 20;
-- booleans
SELECT medium, bool_and(n > 2), bool_or(x > 9999) FROM t GROUP BY medium ORDER BY medium LIMIT 20;
-- array-agg
SELECT medium, array_agg(n ORDER BY id)[3] FROM t GROUP BY medium ORDER BY medium LIMIT 20;
-- string-agg
SELECT medium, length(string_agg(CAST(small AS VARCHAR), ',' ORDER BY id)) FROM t GROUP BY medium ORDER BY medium LIMIT 20;
