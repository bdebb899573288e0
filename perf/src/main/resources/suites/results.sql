-- million-csv via csv
SELECT * FROM t WHERE id < 1000000;
-- million-json via json
SELECT * FROM t WHERE id < 1000000;
-- million-jdbc
SELECT * FROM t WHERE id < 1000000;
-- million-api via api
SELECT * FROM t WHERE id < 1000000;
