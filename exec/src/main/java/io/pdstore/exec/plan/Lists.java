package io.pdstore.exec.plan;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** List operations for planning, where a stream would cost a cold process more than the work itself. */
public final class Lists {
    private Lists() {}

    public static <T, R> List<R> map(Collection<? extends T> list, Function<? super T, ? extends R> change) {
        List<R> changed = new ArrayList<>(list.size());
        for (T element : list) changed.add(change.apply(element));
        return changed;
    }

    public static <T> List<T> filter(Collection<? extends T> list, Predicate<? super T> test) {
        List<T> kept = new ArrayList<>();
        for (T element : list) {
            if (test.test(element)) kept.add(element);
        }
        return kept;
    }

    public static <T> boolean any(Collection<? extends T> list, Predicate<? super T> test) {
        for (T element : list) {
            if (test.test(element)) return true;
        }
        return false;
    }

    public static <T> List<T> concat(Collection<? extends T> first, Collection<? extends T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    public static <T> List<T> pick(List<? extends T> list, List<Integer> positions) {
        return map(positions, list::get);
    }

    /** The value of each key, all of which the map must have. */
    public static <K, V> List<V> lookUp(Map<K, V> map, List<K> keys) {
        return map(keys, key -> requireNonNull(map.get(key)));
    }

    /** Maps each key to the value at the same position. */
    public static <K, V> Map<K, V> zip(List<? extends K> keys, List<? extends V> values) {
        Map<K, V> map = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) map.put(keys.get(i), values.get(i));
        return map;
    }
}
