package io.pdstore.spark.table;

import io.pdstore.codec.PdStoreException;
import io.pdstore.codec.value.Field;
import io.pdstore.codec.value.Type;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.util.DateTimeUtils;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.ByteType;
import org.apache.spark.sql.types.CalendarIntervalType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.DoubleType;
import org.apache.spark.sql.types.FloatType;
import org.apache.spark.sql.types.IntegerType;
import org.apache.spark.sql.types.LongType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.ShortType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.types.TimestampNTZType;
import org.apache.spark.sql.types.TimestampType;

/** Types in both directions. Spark's narrower ones widen, and what would lose its meaning is refused. */
public final class SparkTypes {
    private SparkTypes() {}

    public static StructType toSpark(List<Field> fields) {
        return DataTypes.createStructType(fields.stream()
                .map(field -> DataTypes.createStructField(field.name(), toSpark(field.type()), true))
                .toList());
    }

    public static DataType toSpark(Type type) {
        return switch (type.kind()) {
            case NULL -> DataTypes.NullType;
            case BOOLEAN -> DataTypes.BooleanType;
            case BIGINT -> DataTypes.LongType;
            case HUGEINT -> DataTypes.createDecimalType(Type.MAX_PRECISION, 0);
            case DECIMAL -> DataTypes.createDecimalType(type.precision(), type.scale());
            case DOUBLE -> DataTypes.DoubleType;
            case DATE -> DataTypes.DateType;
            case TIMESTAMP -> SQLConf.get().timestampType();
            case INTERVAL -> DataTypes.CalendarIntervalType;
            case VARCHAR -> DataTypes.StringType;
            case ARRAY -> DataTypes.createArrayType(toSpark(type.element()));
        };
    }

    public static List<Field> fromSpark(StructType schema) {
        return Stream.of(schema.fields())
                .map(field -> new Field(field.name(), fromSpark(field.name(), field.dataType())))
                .toList();
    }

    private static Type fromSpark(String column, DataType type) {
        return switch (type) {
            case NullType _ -> Type.NULL;
            case BooleanType _ -> Type.BOOLEAN;
            case ByteType _, ShortType _, IntegerType _, LongType _ -> Type.BIGINT;
            case DecimalType decimal -> Type.decimal(decimal.precision(), decimal.scale());
            case FloatType _, DoubleType _ -> Type.DOUBLE;
            case DateType _ -> Type.DATE;
            case TimestampType _, TimestampNTZType _ -> Type.TIMESTAMP;
            case CalendarIntervalType _ -> Type.INTERVAL;
            case StringType text when text.isUTF8BinaryCollation() -> Type.VARCHAR;
            case ArrayType array -> Type.arrayOf(fromSpark(column, array.elementType()));
            default ->
                throw new PdStoreException(
                        "Column \"" + column + "\" holds " + type.sql()
                                + ", which pdstore cannot store. Select a struct's fields as columns, or cast it to another type.");
        };
    }

    /** Whether Spark now finds the same day and hour in a stored timestamp as pdstore does. */
    public static boolean timestampsAreUtc() {
        SQLConf session = SQLConf.get();
        return session.timestampType() instanceof TimestampNTZType
                || DateTimeUtils.getZoneId(session.sessionLocalTimeZone())
                        .normalized()
                        .equals(ZoneOffset.UTC);
    }
}
