package io.pdstore.storage.commit;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import io.pdstore.storage.Widening;
import io.pdstore.storage.table.Names;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What an append makes of a table's columns. */
public final class Schemas {
    private Schemas() {}

    /** The stored columns, widened where need be, and then the new ones. */
    public static List<Field> unite(List<Field> stored, List<Field> appended, Widening widening) {
        Map<String, Integer> positions = Names.positions(stored);
        List<Field> united = new ArrayList<>(stored);
        for (Field field : appended) {
            Integer position = positions.get(Names.fold(field.name()));
            if (position == null) united.add(field);
            else united.set(position, widen(stored.get(position), field.type(), widening));
        }
        return List.copyOf(united);
    }

    private static Field widen(Field stored, Type appended, Widening widening) {
        if (appended.equals(stored.type()) || appended.equals(Type.NULL)) return stored;
        Type common = stored.type().equals(Type.NULL)
                ? appended
                : widening.commonType(stored.name(), stored.type(), appended);
        return new Field(stored.name(), common);
    }

    /** Spells partition keys as the schema does, each once. */
    public static List<String> resolveKeys(List<Field> schema, List<String> keys) {
        Map<String, Integer> positions = Names.positions(schema);
        Set<String> resolved = new LinkedHashSet<>();
        for (String key : keys) {
            Integer position = positions.get(Names.fold(key));
            if (position == null) {
                String names = schema.stream().limit(30).map(Field::name).collect(Collectors.joining(", "));
                throw new PdStoreException(
                        "Cannot partition by \"" + key + "\": there is no such column. The columns are " + names
                                + (schema.size() > 30 ? " and more." : "."));
            }
            resolved.add(schema.get(position).name());
        }
        return List.copyOf(resolved);
    }
}
