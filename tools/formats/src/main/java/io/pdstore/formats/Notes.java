package io.pdstore.formats;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects remarks for the user, each once, and no more than anyone would read. Thread-safe. */
final class Notes {
    private static final int LIMIT = 30;

    private final Set<String> notes = new LinkedHashSet<>();

    synchronized void add(String note) {
        if (notes.size() < LIMIT) notes.add(note);
        else if (!notes.contains(note)) notes.add("Further notes are left out");
    }

    synchronized List<String> toList() {
        return List.copyOf(notes);
    }
}
