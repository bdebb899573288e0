package io.pdstore.exec.cache;

import io.pdstore.codec.vector.Dictionary;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LinearDictionary;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import io.pdstore.codec.vector.VectorDictionary;
import io.pdstore.exec.batch.Shape;
import io.pdstore.exec.key.KeyHash;
import io.pdstore.storage.Table;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Names what the ids of some shapes stand for. An append may renumber ids, and then partial results that hold them, or
 * sums of them, must no longer be found; where it has not, they still are.
 */
final class Fingerprints {
    private static final int MAX_HASHED_IDS = 1 << 12;
    private static final long MULTIPLIER = 0x9E37_79B9_7F4A_7C15L;

    /** Saves reading a stored dictionary for every query. */
    private static final Map<Dictionary, String> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    private Fingerprints() {}

    static String of(List<Shape> shapes, Table table) {
        StringBuilder text = new StringBuilder();
        for (Shape shape : shapes) text.append(shape.nullable() ? " ?" : " !").append(of(shape.dictionary(), table));
        return text.append(" where ").toString();
    }

    private static String of(@Nullable Dictionary dictionary, Table table) {
        if (dictionary == null) return "flat";
        if (dictionary instanceof LinearDictionary linear)
            return linear.base() + "+" + linear.step() + "/" + linear.decimals();
        if (dictionary.size() > MAX_HASHED_IDS) return "commit " + table.commitId();
        if (dictionary instanceof VectorDictionary) return hash(dictionary);
        String known = KNOWN.get(dictionary);
        if (known == null) {
            known = hash(dictionary);
            KNOWN.put(dictionary, known);
        }
        return known;
    }

    private static String hash(Dictionary dictionary) {
        long hash = 0;
        for (int id = 1; id < dictionary.size(); ) {
            FlatVector values = dictionary.range(id, dictionary.size(), Scratch.UNPOOLED);
            long[] hashes = KeyHash.hashes(new Vector[] {values}, 1, values.count(), Scratch.UNPOOLED);
            for (int i = 0; i < values.count(); i++) hash = (Long.rotateLeft(hash, 29) + hashes[i]) * MULTIPLIER;
            id += values.count();
        }
        return dictionary.size() + " values " + hash;
    }
}
