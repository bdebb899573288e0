-- like
SELECT count_if(large LIKE '%ra%') FROM t;
-- like-pieces
SELECT count_if(large LIKE '%a/_o%i%') FROM t;
-- ilike
SELECT count_if(large ILIKE '%RA%') FROM t;
-- prefix
SELECT count_if(starts_with(large, 'ba')) FROM t;
-- length
SELECT sum(length(large)) FROM t;
-- case-change
SELECT max(upper(large)) FROM t;
-- substring
SELECT count(DISTINCT substr(large, 3, 5)) FROM t;
-- position
SELECT sum(strpos(large, 'ko')) FROM t;
-- replace
SELECT min(replace(large, '/', '::')) FROM t;
-- trim-pad
SELECT max(lpad(trim(medium, 'a'), 12, '*')) FROM t;
-- concatenate
SELECT max(small || '-' || large) FROM t;
-- split-part
SELECT count(DISTINCT split_part(large, '/', 2)) FROM t;
-- split
SELECT sum(len(string_split(large, '/'))) FROM t;
-- regex-match
SELECT count_if(regexp_matches(large, '[aeiou]/[k-n].*o')) FROM t;
-- regex-extract
SELECT count(DISTINCT regexp_extract(large, '/([a-z]+)/', 1)) FROM t;
-- regex-replace
SELECT max(regexp_replace(large, '[aeiou]', '', 'g')) FROM t;
-- from-text
SELECT count(TRY_CAST(substr(large, 25, 6) AS BIGINT)) FROM t;
