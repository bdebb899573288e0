package io.pdstore.cli;

import io.pdstore.Database;
import io.pdstore.cli.text.Printable;
import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.exec.function.Aggregates;
import io.pdstore.exec.function.Functions;
import io.pdstore.exec.sql.Keywords;
import io.pdstore.storage.Table;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Offers tables, columns, functions and keywords. The database is read anew each time, as it may have changed. */
record ShellCompleter(Database database) implements Completer {
    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        String text = line.line().toLowerCase(Locale.ROOT);
        List<String> tables = database.store().tableNames();
        List<String> named = tables.stream()
                .filter(table -> text.contains(table.toLowerCase(Locale.ROOT)))
                .toList();
        for (String table : tables) offer(quoted(table), "tables", true, candidates);
        for (String table : named.isEmpty() ? tables : named) {
            try (Table opened = database.store().table(table)) {
                if (opened == null) continue;
                for (Field column : opened.schema()) offer(quoted(column.name()), "columns", false, candidates);
            } catch (PdStoreException _) {
                // A table that cannot be read has no columns to offer; querying it will say why.
            }
        }
        if (line.word().isEmpty()) return;
        Stream.concat(Functions.names().stream(), Aggregates.names().stream())
                .filter(name -> Character.isLetter(name.charAt(0)))
                .forEach(function -> offer(function + "(", "functions", false, candidates));
        for (String keyword : Keywords.all()) offer(keyword.toUpperCase(Locale.ROOT), "keywords", true, candidates);
    }

    private static void offer(String word, String group, boolean thenSpace, List<Candidate> candidates) {
        if (word.equals(Printable.line(word)))
            candidates.add(new Candidate(word, word, group, null, null, null, thenSpace));
    }

    private static String quoted(String name) {
        boolean plain = name.matches("[A-Za-z_]\\w*") && Keywords.all().stream().noneMatch(name::equalsIgnoreCase);
        return plain ? name : '"' + name.replace("\"", "\"\"") + '"';
    }
}
