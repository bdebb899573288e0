-- Batches long enough for the paths that a few rows do not take, and rows enough for functions to get loops of their own.
SELECT sum(i // 7), sum(i % 13), sum((i - 9000) // 7), sum((i * 40009 - 5) % 1000), sum(i * 100003 // 4294967297) FROM (SELECT unnest(range(300000)) i);
SELECT sum(abs(i - 77) & 1023), sum(floor(i / 3)), max(substr(i::VARCHAR || '-' || i, 3, 6)), sum(pow(i % 100, 2)) FROM (SELECT unnest(range(300000)) i);
SELECT t, year(t), week(t), day(t::DATE), minute(t), second(t), t + INTERVAL 1 MONTH, t - INTERVAL 13 MONTH, date_trunc('week', t), date_trunc('quarter', t),
    date_diff('hour', TIMESTAMP '1970-01-01', t), t::VARCHAR, strftime(t, '%Y-%m-%d é %H:%M:%S'), strftime(t::DATE, '%d/%m/%Y %H')
FROM (SELECT CASE WHEN i % 11 > 0 THEN make_timestamp((i - 1000) * 9876543210) END t FROM (SELECT unnest(range(3000)) i));
SELECT printf('%.2f %.0f %f|%d|%07d|%s', i / 8, i / 2, i / 7, i, i, 'é' || i), (i * 99999999977)::VARCHAR FROM (SELECT unnest(range(-500, 500)) i);

-- Arrays
SELECT id, len([latency, id, NULL]), list_contains([status, NULL, id], 200), list_contains([id, 7], nullif(id % 9, 0)), [latency / 3, NULL] FROM hits;
SELECT count(*), sum(i * v), count(v) FROM (SELECT i, unnest([nullif(i % 5, 0), i, -i]) v FROM (SELECT unnest(range(20000)) i));
SELECT id, unnest(range(id % 3)), unnest(tags), unnest([latency / 3]), unnest([site][2:]), unnest(CASE WHEN id < 0 THEN [id] END) FROM hits;

-- The value at one end of an order
SELECT status, first(country ORDER BY id), last(country ORDER BY id), first(tags ORDER BY id DESC), last(ts ORDER BY id DESC) FILTER (id < 9), any_value(country ORDER BY id) FROM hits GROUP BY 1;
SELECT first(v ORDER BY k), last(v ORDER BY k), first(v ORDER BY k DESC), last(v ORDER BY k DESC), first(v ORDER BY k NULLS FIRST), first(v ORDER BY k DESC NULLS FIRST)
FROM (VALUES (1, 2.5::DOUBLE), (2, NULL), (3, -'nan'::DOUBLE), (NULL, -1)) t(v, k);
SELECT first(a ORDER BY s), last(s ORDER BY a) FROM nothing;
