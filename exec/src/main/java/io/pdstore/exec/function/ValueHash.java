package io.pdstore.exec.function;

import io.pdstore.codec.value.Interval;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.FlatVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.ValueOrder;
import io.pdstore.codec.vector.Vector;
import io.pdstore.exec.key.KeyHash;
import io.pdstore.exec.plan.Expr;
import io.pdstore.exec.plan.ScalarFunction;
import java.util.List;
import java.util.Set;

/** Hashes values for a sketch. As a call of its own it is computed once per dictionary entry, like any other. */
final class ValueHash {
    private ValueHash() {}

    static Expr of(Expr value) {
        Type type = value.type();
        ScalarFunction.Body body = (arguments, count, scratch) -> hash(type, arguments[0], count, scratch);
        return Calls.of(
                "value_hash",
                List.of(value),
                Type.BIGINT,
                new ScalarFunction(body, Set.of(ScalarFunction.Trait.STRICT), 0));
    }

    private static FlatVector hash(Type type, FlatVector values, int count, Scratch scratch) {
        long[] hashes = KeyHash.hashes(new Vector[] {comparedPart(type, values, count, scratch)}, 1, count, scratch);
        // A sketch needs every bit to be even, which is more than a hash table does. This is SplitMix64's finalizer.
        for (int i = 0; i < count; i++) {
            long mixed = (hashes[i] ^ (hashes[i] >>> 30)) * 0xBF58_476D_1CE4_E5B9L;
            mixed = (mixed ^ (mixed >>> 27)) * 0x94D0_49BB_1331_11EBL;
            hashes[i] = (mixed ^ (mixed >>> 31)) + 0x9E37_79B9_7F4A_7C15L;
        }
        return new LongVector(hashes, values.nulls(), count);
    }

    /** Equal values must hash alike, such as 0.0 and -0.0, or a month and 30 days. */
    private static Vector comparedPart(Type type, FlatVector values, int count, Scratch scratch) {
        if (values instanceof LongVector longs)
            return new LongVector(ValueOrder.keys(type, longs, scratch), null, count);
        if (type.kind() != Type.Kind.INTERVAL) return values;
        BytesVector bytes = (BytesVector) values;
        int[] ends = scratch.ints(count);
        for (int i = 0; i < count; i++) ends[i] = Math.min(bytes.ends()[i], bytes.starts()[i] + Interval.LENGTH_BYTES);
        return new BytesVector(bytes.data(), bytes.starts(), ends, null, count);
    }
}
