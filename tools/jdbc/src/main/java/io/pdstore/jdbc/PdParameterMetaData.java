package io.pdstore.jdbc;

import java.sql.ParameterMetaData;
import java.sql.Types;

/** A parameter has no type until it has a value, so only their number is known. */
final class PdParameterMetaData extends Unwrappable implements ParameterMetaData {
    private final int count;

    PdParameterMetaData(int count) {
        this.count = count;
    }

    @Override
    public int getParameterCount() {
        return count;
    }

    @Override
    public int isNullable(int index) {
        return parameterNullable;
    }

    @Override
    public boolean isSigned(int index) {
        return true;
    }

    @Override
    public int getPrecision(int index) {
        return 0;
    }

    @Override
    public int getScale(int index) {
        return 0;
    }

    @Override
    public int getParameterType(int index) {
        return Types.JAVA_OBJECT;
    }

    @Override
    public String getParameterTypeName(int index) {
        return "ANY";
    }

    @Override
    public String getParameterClassName(int index) {
        return Object.class.getName();
    }

    @Override
    public int getParameterMode(int index) {
        return parameterModeIn;
    }
}
