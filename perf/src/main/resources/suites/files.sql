-- sections
SELECT section, count(*) AS files, avg(depth) AS depth FROM files GROUP BY section ORDER BY files DESC, section LIMIT 10;
-- extensions
SELECT extension, count(*) AS files, count(DISTINCT package) AS packages FROM files GROUP BY extension ORDER BY files DESC, extension LIMIT 10;
-- directories
SELECT directory, count(*) AS files FROM files GROUP BY directory ORDER BY files DESC, directory LIMIT 10;
-- names
SELECT name, count(*) AS files FROM files GROUP BY name ORDER BY files DESC, name LIMIT 10;
-- section-packages
SELECT package, count(*) AS files FROM files WHERE section = 'python' GROUP BY package ORDER BY files DESC, package LIMIT 10;
-- section-names
SELECT name, count(DISTINCT package) AS packages FROM files WHERE section IN ('python', 'perl', 'ruby') GROUP BY name ORDER BY packages DESC, name LIMIT 10;
-- section-substring
SELECT package, count(*) AS files FROM files WHERE section = 'games' AND path LIKE '%sound%' GROUP BY package ORDER BY files DESC, package LIMIT 10;
-- extension-directories
SELECT directory, count(*) AS files FROM files WHERE extension = 'png' AND depth > 4 GROUP BY directory ORDER BY files DESC, directory LIMIT 10;
-- owner
SELECT package, path FROM files WHERE name = 'zlib.h' ORDER BY package, path;
-- prefix
SELECT section, count(*) AS files FROM files WHERE path LIKE 'usr/share/man/%' GROUP BY section ORDER BY files DESC, section LIMIT 10;
-- suffix
SELECT count(*), count(DISTINCT package) FROM files WHERE path LIKE '%/copyright';
-- substring
SELECT section, count(*) AS files FROM files WHERE path LIKE '%test%' GROUP BY section ORDER BY files DESC, section LIMIT 10;
-- any-case
SELECT package, count(*) AS files FROM files WHERE name ILIKE '%readme%' GROUP BY package ORDER BY files DESC, package LIMIT 10;
-- regex
SELECT count(*) FROM files WHERE regexp_matches(path, 'lib[a-z]+\.so\.[0-9]+$');
-- top-folders
SELECT split_part(path, '/', 2) AS folder, count(*) AS files FROM files GROUP BY folder ORDER BY files DESC, folder LIMIT 10;
-- lower-case
SELECT lower(extension) AS kind, count(*) AS files FROM files GROUP BY kind ORDER BY files DESC, kind LIMIT 10;
-- lengths
SELECT section, avg(length(path)) AS length, max(length(name)) FROM files GROUP BY section ORDER BY length DESC, section LIMIT 10;
-- depths
SELECT section, median(depth), max(depth) FROM files GROUP BY section ORDER BY section;
-- clashes
SELECT path, count(*) AS owners FROM files GROUP BY path HAVING count(*) > 1 ORDER BY owners DESC, path LIMIT 10;
-- shared-names
SELECT b.section, count(*) AS files FROM files b WHERE b.name IN (SELECT name FROM files WHERE section = 'fonts') GROUP BY b.section ORDER BY files DESC, b.section LIMIT 10;
-- deepest
SELECT section, path FROM files QUALIFY row_number() OVER (PARTITION BY section ORDER BY depth DESC, path) = 1 ORDER BY section;
-- listing
SELECT * FROM files WHERE package LIKE 'python3-%' ORDER BY path, package, architecture LIMIT 100 OFFSET 1000;
