package io.pdstore.storage.table;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Tables and columns keep their names as given, and are found in any case. */
public final class Names {
    private Names() {}

    public static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** From each folded name to its position. */
    public static Map<String, Integer> positions(List<Field> schema) {
        Map<String, Integer> positions = HashMap.newHashMap(schema.size());
        for (int i = 0; i < schema.size(); i++) {
            String name = schema.get(i).name();
            if (positions.put(fold(name), i) != null) {
                throw new PdStoreException("Two columns are called \"" + name + "\". Rename one of them.");
            }
        }
        return positions;
    }

    public static void checkColumns(List<Field> schema) {
        if (positions(schema).isEmpty()) throw new PdStoreException("A table needs at least one column");
    }
}
