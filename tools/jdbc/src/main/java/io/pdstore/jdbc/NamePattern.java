package io.pdstore.jdbc;

import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A LIKE pattern of the metadata calls. As with names in SQL, case does not count; null matches everything. */
final class NamePattern {
    private NamePattern() {}

    static Predicate<String> of(@Nullable String pattern) {
        if (pattern == null) return _ -> true;
        StringBuilder regex = new StringBuilder();
        boolean escaped = false;
        for (int character : pattern.codePoints().toArray()) {
            if (!escaped && character == '%') regex.append(".*");
            else if (!escaped && character == '_') regex.append('.');
            else if (escaped || character != '\\') regex.append(Pattern.quote(Character.toString(character)));
            escaped = !escaped && character == '\\';
        }
        return Pattern.compile(regex.toString(), Pattern.CASE_INSENSITIVE | Pattern.DOTALL)
                .asMatchPredicate();
    }
}
