package io.pdstore.formats.infer;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Type;
import io.pdstore.codec.vector.BytesVector;
import io.pdstore.codec.vector.LongVector;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.VectorBuilder;
import io.pdstore.exec.function.text.FormattedTimeParser;
import io.pdstore.exec.function.text.TimeFormat;
import java.util.Locale;
import java.util.stream.Stream;

/** A format of dates that the user has given, as for SQL's {@code strptime}. Thread-safe. */
public final class DateFormat {
    private final String pattern;
    private final TimeFormat format;

    /** @throws PdStoreException if this is no format */
    public DateFormat(String pattern) {
        if (!pattern.contains("%")) {
            throw new PdStoreException(
                    "'" + pattern + "' is not a date format: write it like %d/%m/%Y or '%m/%d/%y %H:%M'");
        }
        this.pattern = pattern.replace("%-", "%");
        this.format = TimeFormat.of(pattern);
        FormattedTimeParser.checkReadable(format);
    }

    boolean gives(Reading reading, boolean lenient) {
        boolean hasTime = Stream.of("%H", "%I", "%T", "%X", "%c").anyMatch(pattern::contains);
        return reading == Reading.TIMESTAMP || (reading == Reading.DATE && (lenient || !hasTime));
    }

    /** The order also settles other columns, whose dates have a time as well, say. */
    boolean isDayFirst() {
        return pattern.indexOf("%d")
                < Math.max(
                        pattern.indexOf("%m"), pattern.toLowerCase(Locale.ROOT).indexOf("%b"));
    }

    /** Timestamps, with NULL for text in any other format. */
    LongVector parse(BytesVector text, Scratch scratch) {
        VectorBuilder times = new VectorBuilder(Type.TIMESTAMP, text.count(), scratch);
        for (int i = 0; i < text.count(); i++) {
            if (text.isNull(i)
                    || !FormattedTimeParser.parse(format, text.data(), text.starts()[i], text.ends()[i], times))
                times.addNull();
        }
        return (LongVector) times.build();
    }
}
