-- Names
-- error: there is no column "contry"; did you mean "country"?
SELECT contry FROM hits;
-- error: there is no column "h.stauts"; did you mean "h.status"?
SELECT h.stauts FROM hits h;
-- error: there is no table "hit"; did you mean "hits"?
SELECT * FROM hit;
-- error: there is no function "lenght"; did you mean "length"?
SELECT lenght(site) FROM hits;
-- error: there is no function "cuont"; did you mean "count"?
SELECT cuont(*) FROM hits;
-- error: there is no column "sit"
SELECT upper(sit || 1) FROM hits;
-- error: column "site" is ambiguous: it could be hits.site or sites.site
SELECT site FROM hits, sites;
-- error: "hits" stands twice
SELECT 1 FROM hits, hits;
-- error: on the right of this join there is no column "id"
SELECT 1 FROM hits JOIN users USING (id);
-- error: there is no column "ag"
SELECT * EXCLUDE (ag) FROM users;
-- error: there is no window "w"
SELECT rank() OVER w FROM hits;
-- error: there is no column 3
SELECT id, site FROM hits ORDER BY 3;

-- Clauses
-- error: column "site" must be in GROUP BY
SELECT site, count(*) FROM hits GROUP BY country;
-- error: column "id" must be in GROUP BY
SELECT (SELECT age FROM users WHERE user_id = id) FROM hits GROUP BY site;
-- error: an aggregate cannot be used in WHERE
SELECT count(*) AS n FROM hits WHERE n > 1;
-- error: an aggregate cannot be used in the arguments of sum
SELECT sum(count(*)) FROM hits;
-- error: an aggregate cannot be used in GROUP BY
SELECT count(*) FROM hits GROUP BY 1;
-- error: a window function cannot be used in WHERE
SELECT id FROM hits WHERE rank() OVER () = 1;
-- error: a new value each time
SELECT random() AS r, r + 1;
-- error: rank needs an OVER clause
SELECT rank() FROM hits;
-- error: upper is not an aggregate
SELECT upper(DISTINCT site) FROM hits;
-- error: must have 1 column, not 2
SELECT 1 IN (SELECT 1, 2);
-- error: the same number of columns
SELECT 1 UNION SELECT 1, 2;
-- error: LIMIT cannot be negative
SELECT 1 LIMIT -1;
-- error: this frame starts after it ends
SELECT sum(id) OVER (ROWS BETWEEN 1 FOLLOWING AND CURRENT ROW) FROM hits;
-- error: ordering by a constant
SELECT id FROM hits ORDER BY 'id';
-- error: 0x1F is not a number
SELECT 0x1F;

-- What is not supported is refused by name.
-- error: WITH RECURSIVE is not supported
WITH RECURSIVE r AS (SELECT 1) SELECT * FROM r;
-- error: INSERT is not supported
INSERT INTO hits VALUES (1);
-- error: CREATE VIEW is not supported
CREATE VIEW v AS SELECT 1;
-- error: CREATE TABLE without AS
CREATE TABLE t (a INT);
-- error: ASOF JOIN is not supported
SELECT 1 FROM hits ASOF JOIN users ON true;
-- error: UNION BY NAME is not supported
SELECT 1 UNION ALL BY NAME SELECT 1;
-- error: PIVOT is not supported
SELECT * FROM hits PIVOT (sum(id) FOR site IN ('a'));
-- error: COLLATE is not supported
SELECT site FROM hits ORDER BY site COLLATE nocase;
-- error: AT TIME ZONE is not supported
SELECT ts AT TIME ZONE 'UTC' FROM hits;
-- error: a GROUPS frame is not supported
SELECT sum(id) OVER (ORDER BY id GROUPS 1 PRECEDING) FROM hits;
-- error: the type TIME is not supported
SELECT ts::TIME FROM hits;
-- error: the table function read_csv is not supported
SELECT * FROM read_csv('x.csv');
-- error: LIMIT by percentage is not supported
SELECT * FROM hits LIMIT 10%;
-- error: only an enclosing query's columns
SELECT (SELECT max(id)) FROM hits;
